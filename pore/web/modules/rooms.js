// Hearing that a room has changed. pore/server/room_changes.py is the other side.

// A nudge can be lost. Asking also tells the others that this member is still here.
const POLL_MILLISECONDS = 10_000;
const SOONEST_MILLISECONDS = 60; // between two requests, so that a burst of answers is drawn at once

/** @typedef {{ href: string, length: number }} Watch what a screen was drawn from */

export class RoomWatcher {
  /** @type {() => boolean} */
  #ask;
  /** @type {Watch | null} */
  #watch = null;
  /** @type {EventSource | null} */
  #source = null;
  #heard = 0;
  #askedAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => boolean} ask asks for the screen, unless a message is already on its way */
  constructor(ask) {
    this.#ask = ask;
    // Browsers allow six connections to a host, so a hidden tab gives its own up.
    document.addEventListener("visibilitychange", () => {
      this.#listen();
      if (this.#watch && !document.hidden) this.#request();
    });
  }

  /** @param {Watch | null} watch of the screen that has just been shown */
  follow(watch) {
    const isSame = watch?.href === this.#watch?.href;
    this.#watch = watch;
    if (!isSame || this.#source?.readyState === EventSource.CLOSED) this.#listen();
    this.#plan();
  }

  #listen() {
    this.#source?.close();
    this.#heard = 0;
    this.#source = this.#watch && !document.hidden ? new EventSource(this.#watch.href) : null;
    this.#source?.addEventListener("message", ({ data }) => {
      this.#heard = Number(data) < 0 ? Number.POSITIVE_INFINITY : Number(data);
      this.#plan();
    });
  }

  #plan() {
    clearTimeout(this.#timer);
    if (!this.#watch) return;
    const pause = this.#heard > this.#watch.length ? SOONEST_MILLISECONDS : POLL_MILLISECONDS;
    this.#timer = setTimeout(() => this.#request(), this.#askedAt + pause - performance.now());
  }

  #request() {
    this.#askedAt = performance.now();
    if (this.#ask()) this.#heard = 0;
    this.#plan();
  }
}
