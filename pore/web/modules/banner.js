// The strip that tells of trouble with the line. It works without the server.
import { element } from "./dom.js";

const IGNORED_MILLISECONDS = 5000; // It must be read even if the line comes back at once.

export class Banner {
  #node = element("div", { class: "p-offline", role: "alert", hidden: true });
  /** @type {() => Element} */
  #place;
  /** @type {{ offline: string, ignored: string } | null} */
  #words = null;
  #refusal = "";
  #isOffline = false;
  #isIgnoring = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => Element} place where it can be seen, since a dialog covers all that is outside it */
  constructor(place) {
    this.#place = place;
  }

  /** @param {{ offline: string, ignored: string }} words of the screen that has just come */
  showOnline(words) {
    this.#words = words;
    this.#isOffline = false;
    this.#refusal = "";
    this.#draw();
  }

  showOffline() {
    this.#isOffline = true;
    this.#draw();
  }

  /** @param {string} reason */
  showRefusal(reason) {
    this.#refusal = reason;
    this.#draw();
  }

  showIgnoredTap() {
    this.#isIgnoring = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#isIgnoring = false;
      this.#draw();
    }, IGNORED_MILLISECONDS);
    this.#draw();
  }

  #draw() {
    const trouble = this.#refusal || (this.#isOffline && this.#words?.offline);
    const text = [this.#isIgnoring && this.#words?.ignored, trouble].filter(Boolean).join(" ");
    if (this.#node.parentNode !== this.#place()) this.#place().append(this.#node);
    if (this.#node.textContent === text) return;
    this.#node.textContent = text;
    this.#node.hidden = !text;
  }
}
