// The WebSocket to pore/server/taps.py. It opens itself again for as long as the page lasts.

const OUTDATED = 4000; // The server has been upgraded.
const TOO_LARGE = 1009; // The server would not read a message to its end.
const FIRST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;
const FIRST_PATIENCE_MILLISECONDS = 6000;
const LONGEST_PATIENCE_MILLISECONDS = 120_000;
const SLOWEST_BYTES_PER_MILLISECOND = 10; // 80 kbit/s

/**
 * @typedef {object} Listener
 * @property {() => void} opened The server then replies without being asked.
 * @property {(reply: any) => void} received
 * @property {() => void} lost It has been closed for some seconds.
 * @property {(reason: string, isFinal: boolean) => void} refused After a final refusal it stays closed.
 * @property {(length: number) => void} nudged The watched room's log is so long, or -1 if it is gone.
 */

/** @typedef {{ channel: string, every_event?: boolean }} Room */

export class Line {
  /** @type {Listener} */
  #listener;
  /** @type {WebSocket} */
  #socket;
  #listening = new AbortController();
  /** @type {string[]} */
  #session = [];
  /** @type {Room | null} */
  #room = null;
  #pause = FIRST_PAUSE_MILLISECONDS;
  #patience = FIRST_PATIENCE_MILLISECONDS;
  /** @type {number | null} */
  #answerDueAt = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #wasTooLarge = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = this.#open();
    // A socket of the network that was left would never be heard from again.
    addEventListener("online", () => this.#listening.signal.aborted || this.#reopen());
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @param {string} text is dropped if the line is closed */
  send(text) {
    if (!this.isOpen) return;
    this.#socket.send(text);
    this.#expectAnswer(text.length);
  }

  /** @param {Room | null} room whose changes the listener is told of from now on */
  watch(room) {
    this.#room = room;
    if (!this.isOpen) return;
    this.#socket.send(room ? `watch ${room.channel} ${room.every_event ? "every" : "shared"}` : "watch");
  }

  #open() {
    const query = new URLSearchParams({
      files: String(document.documentElement.dataset.files),
      language: navigator.language,
      shown_language: document.documentElement.lang,
    });
    // The server words every refusal, but had no chance to word this one.
    if (this.#wasTooLarge) query.set("was_too_large", "1");
    const address = new URL(`socket/taps?${query}`, location.href).href.replace(/^http/, "ws");
    const socket = new WebSocket(address, this.#session);
    this.#listening = new AbortController();
    const untilClosed = { signal: this.#listening.signal };
    socket.addEventListener("open", () => this.#begin(), untilClosed);
    socket.addEventListener("message", ({ data }) => this.#hear(JSON.parse(data)), untilClosed);
    socket.addEventListener("close", ({ code }) => this.#end(code), untilClosed);
    this.#expectAnswer(0);
    return socket;
  }

  #begin() {
    if (this.#room) this.watch(this.#room);
    this.#listener.opened();
  }

  /** @param {any} heard a reply, a nudge, a refusal or a place to knock at */
  #hear(heard) {
    if ("knock" in heard) {
      // This shows the server that we are on its computer. Its reply says so if the knock failed.
      fetch(heard.knock, { method: "POST", mode: "no-cors", referrerPolicy: "origin" }).catch(() => {});
      return;
    }
    this.#expectNothing();
    if ("nudge" in heard) {
      if (heard.nudge === this.#room?.channel) this.#listener.nudged(heard.length);
    } else if ("refusal" in heard) {
      this.#pause = LONGEST_PAUSE_MILLISECONDS;
      if (heard.is_final) this.#close();
      else this.#reopen();
      this.#listener.refused(heard.refusal, heard.is_final);
    } else {
      this.#session = [heard.session];
      this.#pause = FIRST_PAUSE_MILLISECONDS;
      this.#patience = FIRST_PATIENCE_MILLISECONDS;
      this.#listener.received(heard);
    }
  }

  /** @param {number} code */
  #end(code) {
    if (code === TOO_LARGE) this.#wasTooLarge = true;
    if (code === OUTDATED) location.reload();
    else this.#reopen();
  }

  /**
   * A socket can die without closing, as after a change of Wi-Fi. Only its silence shows that.
   * @param {number} bytes that the server has to read first
   */
  #expectAnswer(bytes) {
    this.#answerDueAt ??= performance.now() + this.#patience;
    this.#answerDueAt += bytes / SLOWEST_BYTES_PER_MILLISECOND;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#giveUp(), this.#answerDueAt - performance.now());
  }

  #expectNothing() {
    this.#answerDueAt = null;
    clearTimeout(this.#timer);
  }

  #giveUp() {
    // An open socket may only have been slow with a long reply, so the next one gets more time.
    if (this.isOpen) this.#patience = Math.min(2 * this.#patience, LONGEST_PATIENCE_MILLISECONDS);
    this.#listener.lost();
    this.#reopen();
  }

  #close() {
    this.#expectNothing();
    this.#listening.abort();
    this.#socket.close();
  }

  #reopen() {
    this.#close();
    if (this.#pause === LONGEST_PAUSE_MILLISECONDS) this.#listener.lost();
    setTimeout(() => {
      this.#socket = this.#open();
    }, this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MILLISECONDS);
  }
}
