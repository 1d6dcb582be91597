// The browser's side of pore/screens/session.py: one message at a time, sent until answered.
import { changesSince, put, write } from "./storage.js";

const RETRY_MILLISECONDS = 1200;
const TRIES_BEFORE_WARNING = 3;

// Streamlit reruns the app, at the current address, whenever the history moves.
export const rerun = () => dispatchEvent(new PopStateEvent("popstate"));

// Streamlit sends from a zero timer, and after a tap the browser holds timers back until it has
// painted. As a microtask, the message leaves first, and the server works during that frame.
function withoutZeroTimers(transmit) {
  const usual = window.setTimeout;
  window.setTimeout = (task, delay, ...rest) => (delay ? usual(task, delay, ...rest) : queueMicrotask(task));
  try {
    transmit();
  } finally {
    window.setTimeout = usual;
  }
}

export class Connection {
  #listener;
  #transmit;
  #session = null;
  #known = new Map(); // what the server believes that the storage holds
  #sent = 0;
  #seen = 0;
  #pending = null;
  #timer;

  constructor(listener) {
    this.#listener = listener;
    addEventListener("storage", () => this.#sync());
    document.addEventListener("visibilitychange", () => this.#sync());
  }

  // While this holds, the page is locked.
  get isWaiting() {
    return Boolean(this.#pending?.action.length);
  }

  get isPending() {
    return Boolean(this.#pending);
  }

  send(action = []) {
    this.#pending = { number: ++this.#sent, action, address: location.href };
    this.#deliver(0);
  }

  receive(reply, transmit) {
    this.#transmit = transmit;
    if (reply.session !== this.#session) return this.#greet(reply.session);
    if (reply.number <= this.#seen || !reply.screen) return;
    if (this.#pending?.number === reply.answered) {
      for (const [key, text] of Object.entries(this.#pending.changes)) put(this.#known, key, text);
      this.#pending = null;
      clearTimeout(this.#timer);
    }
    for (const [, key, text] of reply.writes.filter(([number]) => number > this.#seen)) {
      write(key, text);
      put(this.#known, key, text);
    }
    this.#seen = reply.number;
    this.#sync();
    this.#listener.show(reply.screen);
  }

  // A new session knows nothing: it gets the whole storage, and the tap that went unanswered.
  #greet(session) {
    this.#session = session;
    this.#known = new Map();
    this.#seen = 0;
    this.send(this.#pending?.action);
  }

  #sync() {
    if (this.#pending || !this.#session || document.hidden) return;
    if (Object.keys(changesSince(this.#known)).length) this.send();
  }

  #deliver(tries) {
    const pending = this.#pending;
    if (pending.address !== location.href) pending.action = [];
    // A restarted server knows nothing of the fragment that a message is addressed to.
    if (tries % 2) rerun();
    else {
      pending.changes = changesSince(this.#known);
      const { number, changes, action } = pending;
      const surroundings = {
        base_url: new URL(".", location.href).href,
        clock: Date.now() / 1000,
        utc_offset: -new Date().getTimezoneOffset(),
      };
      const message = { session: this.#session, seen: this.#seen, number, changes, action, ...surroundings };
      withoutZeroTimers(() => this.#transmit(message));
    }
    if (tries === TRIES_BEFORE_WARNING) this.#listener.showOffline();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#deliver(tries + 1), RETRY_MILLISECONDS);
  }
}
