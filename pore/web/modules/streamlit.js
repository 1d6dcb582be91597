// What the connection needs from Streamlit's own page.

const STATE = "data-test-connection-state";
const app = document.querySelector(`[${STATE}]`);

class Rerun extends PopStateEvent {}

/** @returns {boolean} */
export const isConnected = () => app.getAttribute(STATE) === "CONNECTED";

/** @param {() => void} listener */
export function onReconnect(listener) {
  new MutationObserver(() => isConnected() && listener()).observe(app, { attributeFilter: [STATE] });
}

/**
 * After a while without a connection, Streamlit opens a dialog that makes the page inert. It is
 * closed, so that taps still count.
 * @param {() => void} listener
 */
export function onLongOutage(listener) {
  new MutationObserver(() => {
    const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
    close?.click();
    if (close) listener();
  }).observe(document.body, { subtree: true, attributeFilter: ["inert"] });
}

/**
 * Back and Forward reach `listener` alone: Streamlit's rerun could abort the message that it sends.
 * @param {() => void} listener
 */
export function onHistoryMove(listener) {
  const intercept = (/** @type {PopStateEvent} */ event) => {
    if (event instanceof Rerun) return;
    event.stopImmediatePropagation();
    listener();
  };
  addEventListener("popstate", intercept, { capture: true });
}

/** Streamlit reruns the app when the history moves, unless the address has an anchor. */
export function rerun() {
  const { href, pathname, search } = location;
  history.replaceState(null, "", pathname + search);
  dispatchEvent(new Rerun("popstate"));
  history.replaceState(null, "", href);
}

/**
 * Streamlit sends from a zero timer, and after a tap the browser holds timers back until it has
 * painted. As a microtask, the message leaves first, and the server works during that frame.
 * @param {() => void} transmit
 */
export function withoutZeroTimers(transmit) {
  const usual = window.setTimeout;
  window.setTimeout = (task, delay, ...rest) => (delay ? usual(task, delay, ...rest) : queueMicrotask(task));
  try {
    transmit();
  } finally {
    window.setTimeout = usual;
  }
}
