// The WebSocket to pore/server/taps.py. It opens itself again for as long as the page lasts.

const OUTDATED = 4000; // The server has been upgraded.
const FIRST_PAUSE_MILLISECONDS = 250;
const LONGEST_PAUSE_MILLISECONDS = 4000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened The server then replies without being asked.
 * @property {(reply: any) => void} received
 * @property {() => void} lost It has been closed for some seconds.
 */

export class Line {
  /** @type {Listener} */
  #listener;
  /** @type {WebSocket} */
  #socket;
  /** @type {string[]} */
  #session = [];
  #pause = FIRST_PAUSE_MILLISECONDS;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#socket = this.#open();
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** @param {string} text is dropped if the line is closed */
  send(text) {
    if (this.isOpen) this.#socket.send(text);
  }

  #open() {
    const query = new URLSearchParams({
      files: String(document.documentElement.dataset.files),
      language: navigator.language,
    });
    const address = new URL(`socket/taps?${query}`, location.href).href.replace(/^http/, "ws");
    const socket = new WebSocket(address, this.#session);
    socket.addEventListener("open", () => this.#listener.opened());
    socket.addEventListener("message", ({ data }) => {
      const reply = JSON.parse(data);
      this.#session = [reply.session];
      this.#pause = FIRST_PAUSE_MILLISECONDS;
      this.#listener.received(reply);
    });
    socket.addEventListener("close", ({ code }) => (code === OUTDATED ? location.reload() : this.#reopen()));
    return socket;
  }

  #reopen() {
    if (this.#pause === LONGEST_PAUSE_MILLISECONDS) this.#listener.lost();
    setTimeout(() => {
      this.#socket = this.#open();
    }, this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MILLISECONDS);
  }
}
