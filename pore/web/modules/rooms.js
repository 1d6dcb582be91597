// Hearing that a room has changed. pore/server/room_changes.py is the other side.

// A nudge can be lost. Asking also tells the others that this member is still here.
const POLL_MILLISECONDS = 10_000;
const SOONEST_MILLISECONDS = 60; // between two requests, so that a burst of answers is drawn at once

/** @typedef {import("./line.js").Room & { length: number }} Watch what a screen was drawn from */

/**
 * @typedef {object} Server
 * @property {() => boolean} refresh asks for the screen, unless a message is already on its way
 * @property {(room: Watch | null) => void} watch
 */

export class RoomWatcher {
  /** @type {Server} */
  #server;
  /** @type {Watch | null} */
  #watch = null;
  #heard = 0;
  #askedAt = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Server} server */
  constructor(server) {
    this.#server = server;
    // A hidden tab is not drawn again at every change.
    document.addEventListener("visibilitychange", () => {
      if (!this.#watch) return;
      this.#listen();
      if (!document.hidden) this.#request();
    });
  }

  /** @param {Watch | null} watch of the screen that has just been shown */
  follow(watch) {
    const isSame = watch?.channel === this.#watch?.channel && watch?.every_event === this.#watch?.every_event;
    this.#watch = watch;
    if (!isSame) this.#listen();
    this.#plan();
  }

  /** @param {number} length of the room's log, or -1 if the room is gone */
  hear(length) {
    this.#heard = length < 0 ? Number.POSITIVE_INFINITY : length;
    this.#plan();
  }

  #listen() {
    this.#heard = 0;
    this.#server.watch(document.hidden ? null : this.#watch);
  }

  #plan() {
    clearTimeout(this.#timer);
    if (!this.#watch) return;
    const pause = this.#heard > this.#watch.length ? SOONEST_MILLISECONDS : POLL_MILLISECONDS;
    this.#timer = setTimeout(() => this.#request(), this.#askedAt + pause - performance.now());
  }

  #request() {
    this.#askedAt = performance.now();
    if (this.#server.refresh()) this.#heard = 0;
    this.#plan();
  }
}
