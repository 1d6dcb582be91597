// The twin of modules/line.js, which the page's import map replaces: replies come from worker.js.
import { tell, word } from "./edition.js";
import { takeWorker } from "./launch.js";

const FIRST_PAUSE_MILLISECONDS = 100;
const LONGEST_PAUSE_MILLISECONDS = 4000;
const FIRST_PATIENCE_MILLISECONDS = 30_000; // Checking a large file on a cheap phone takes long.
const MOST_DEATHS = 3; // in a row, without an answer to any message in between
const FAILED_DOWNLOADS = ["TypeError", "SyntaxError"]; // what fetch, import and json throw

export class Line {
  /** @type {import("../modules/line.js").Listener} */
  #listener;
  /** @type {Worker | null} */
  #worker = null;
  #pause = FIRST_PAUSE_MILLISECONDS;
  #patience = FIRST_PATIENCE_MILLISECONDS;
  #deaths = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #watchdog;
  isOpen = false;

  /** @param {import("../modules/line.js").Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#start();
  }

  /** @param {string} text is dropped while Python is starting */
  send(text) {
    if (!this.isOpen) return;
    this.#worker?.postMessage(text);
    if (this.#watchdog === undefined) this.#expectAnswer();
  }

  // There are no rooms to watch.
  watch() {}

  #start() {
    if (!globalThis.WebAssembly) return queueMicrotask(() => this.#listener.refused(word("cannot-run"), true));
    const { worker, port, hasDied } = takeWorker();
    hasDied.then(() => worker === this.#worker && this.#restart());
    port.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    this.#worker = worker;
  }

  /** @param {any} heard */
  #hear(heard) {
    if ("reply" in heard) return this.#receive(JSON.parse(heard.reply));
    if (heard.fault === "CompileError") return this.#refuse("cannot-run");
    if ("fault" in heard) return this.#restart({ isPythonsFault: !FAILED_DOWNLOADS.includes(heard.fault) });
    if (this.#watchdog !== undefined) this.#expectAnswer(); // It is alive, and waits for a download.
    if ("progress" in heard) tell("progress", heard.progress);
    else tell(heard.isStalled ? "stalled" : "downloaded");
  }

  /** @param {any} reply */
  #receive(reply) {
    this.#expectNothing();
    if (reply.screen) [this.#deaths, this.#pause] = [0, FIRST_PAUSE_MILLISECONDS];
    if (!this.isOpen) {
      this.isOpen = true;
      this.#listener.opened();
    }
    this.#listener.received(reply);
    if (reply.screen) tell("shown");
  }

  #expectAnswer() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => {
      this.#patience *= 2;
      this.#restart();
    }, this.#patience);
  }

  #expectNothing() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #stop() {
    this.#expectNothing();
    this.#worker?.terminate();
    this.#worker = null;
    this.isOpen = false;
  }

  // A new worker is a new session, which the page brings up to date as after a server's restart.
  #restart({ isPythonsFault = this.isOpen } = {}) {
    if (!isPythonsFault) tell("stalled");
    else if (++this.#deaths >= MOST_DEATHS) return this.#refuse("stopped");
    this.#stop();
    setTimeout(() => this.#start(), this.#pause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MILLISECONDS);
  }

  /** @param {string} reason names one of the page's words */
  #refuse(reason) {
    this.#stop();
    this.#listener.refused(word(reason), true);
  }
}
