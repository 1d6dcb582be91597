// The browser's side of pore/screens/session.py: one message at a time, followed up until answered.
import { currentAddress, markGuestsAddress } from "./address.js";
import { Line } from "./line.js";
import { changesSince, isGuest, put, writeAll } from "./storage.js";
import { forgetTap, keepTap, keptTap } from "./unanswered.js";

const MOMENT_MILLISECONDS = 300; // Two taps within one answer this quick are an accident.
const FIRST_WAIT_MILLISECONDS = 2000;
const LONGEST_WAIT_MILLISECONDS = 30_000;
const SLOWEST_BYTES_PER_MILLISECOND = 10; // 80 kbit/s

// A page that comes back from the back-forward cache has slept through what the tab did meanwhile:
// another page may have sent its tap, or erased the guest whose work it shows.
function reloadIfOutdated(isWaiting) {
  let wasGuest = false;
  addEventListener("pagehide", () => {
    wasGuest = isGuest();
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && (isWaiting() || keptTap() || wasGuest !== isGuest())) location.reload();
  });
}

export class Connection {
  #listener;
  #line;
  #session = null;
  #known = new Map(); // what the server believes that the storage holds
  #address = null; // and where it believes that the tab is
  #sent = 0;
  #seen = 0;
  #pending = null;
  #tappedAt = 0;
  #isRefused = false;
  #timer;

  constructor(listener) {
    this.#listener = listener;
    addEventListener("storage", () => this.#sync());
    document.addEventListener("visibilitychange", () => this.#sync());
    reloadIfOutdated(() => this.isWaiting);
    const kept = keptTap();
    if (kept) {
      this.#address = kept.address;
      this.#pending = { action: kept.action }; // It is sent once the server has greeted the page.
    }
    this.#line = new Line({
      opened: () => this.#pending && this.#doubt(FIRST_WAIT_MILLISECONDS),
      received: (reply) => this.#receive(reply),
      lost: () => listener.showOffline(),
      refused: (reason, isFinal) => this.#refuse(reason, isFinal),
      nudged: (length) => listener.nudged(length),
    });
  }

  // While this holds, the page is locked.
  get isWaiting() {
    return Boolean(this.#pending?.action.length);
  }

  get isPending() {
    return Boolean(this.#pending);
  }

  send(action = []) {
    markGuestsAddress();
    if (action.length && !this.#isRefused) {
      keepTap({ action, address: currentAddress() });
      this.#tappedAt = performance.now();
    }
    this.#start(action, currentAddress());
  }

  // A tap that comes while the page is locked was made on an outdated screen, so it cannot be kept.
  ignoreTap() {
    const { action } = this.#pending;
    const tell = () => this.#pending?.action === action && this.#listener.showIgnoredTap();
    const delay = this.#tappedAt + MOMENT_MILLISECONDS - performance.now();
    if (delay > 0) setTimeout(tell, delay);
    else tell();
  }

  watch(room) {
    this.#line.watch(room);
  }

  // Returns whether it asked. An answer that is already on its way may be from before a change.
  refresh() {
    if (this.#pending || !this.#line.isOpen) return false;
    this.send();
    return true;
  }

  // The address has changed. An unanswered tap goes first, at the address where it was made.
  arrive() {
    markGuestsAddress();
    if (this.#session && !this.isWaiting) this.send();
  }

  #receive(reply) {
    if (reply.session !== this.#session) return this.#greet(reply.session);
    if (reply.number <= this.#seen) return;
    if (this.#pending && this.#pending.number !== reply.answered) {
      if (this.#pending.isInDoubt) this.#deliver();
      return;
    }
    // The server repeats a message's effects until the next one. They count in the first answer.
    const { saves, goto, beats } = this.#pending ? reply.screen : { saves: [], beats: [] };
    this.#store(reply);
    const isStillThere = this.#address === currentAddress();
    this.#listener.perform(saves, isStillThere && goto);
    this.#sync();
    // The answer to a newer message, which may tell of a refused write, will be truer.
    if (!this.#pending || (beats.length && isStillThere)) this.#listener.show({ ...reply.screen, beats });
  }

  #store(reply) {
    for (const [key, text] of Object.entries(this.#pending?.changes ?? {})) put(this.#known, key, text);
    if (this.isWaiting) forgetTap();
    this.#pending = null;
    clearTimeout(this.#timer);
    const writes = reply.writes.filter(([number]) => number > this.#seen).map(([, key, text]) => [key, text]);
    writeAll(writes);
    for (const [key, text] of writes) put(this.#known, key, text);
    this.#seen = reply.number;
  }

  // A new session knows nothing: it gets the whole storage, and the tap that went unanswered.
  #greet(session) {
    this.#session = session;
    this.#known = new Map();
    this.#seen = 0;
    if (this.isWaiting) this.#start(this.#pending.action, this.#address);
    else this.send();
  }

  #refuse(reason, isFinal) {
    if (isFinal) forgetTap(); // It would be refused again after every reload.
    this.#isRefused = isFinal;
    this.#listener.showRefusal(reason);
  }

  #sync() {
    if (this.#pending || !this.#session) return;
    markGuestsAddress();
    const hasMoved = this.#address !== currentAddress();
    if (hasMoved || (!document.hidden && Object.keys(changesSince(this.#known)).length)) this.send();
  }

  #start(action, address) {
    this.#address = address;
    this.#pending = { number: ++this.#sent, action, wait: FIRST_WAIT_MILLISECONDS };
    this.#deliver();
  }

  #deliver() {
    const pending = this.#pending;
    pending.isInDoubt = false;
    pending.changes = changesSince(this.#known);
    const { number, changes, action, wait } = pending;
    const surroundings = {
      address: this.#address,
      base_url: new URL(".", location.href).href,
      clock: Date.now() / 1000,
      utc_offset: -new Date().getTimezoneOffset(),
    };
    const text = JSON.stringify({ session: this.#session, seen: this.#seen, number, changes, action, ...surroundings });
    this.#line.send(text);
    this.#awaitAnswer(wait + text.length / SLOWEST_BYTES_PER_MILLISECOND);
  }

  #awaitAnswer(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const { wait, isInDoubt } = this.#pending;
      if (isInDoubt || !this.#line.isOpen) this.#listener.showOffline();
      this.#line.send("");
      this.#doubt(Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS));
    }, milliseconds);
  }

  // The next reply tells whether the message came. Only if it did not is it sent again.
  #doubt(wait) {
    Object.assign(this.#pending, { wait, isInDoubt: true });
    this.#awaitAnswer(wait);
  }
}
