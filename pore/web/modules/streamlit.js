// Every reach into Streamlit's own page. tests/browser/test_streamlit.py notices when that changes.

const STATE = "data-test-connection-state";
const app = () => /** @type {Element} */ (document.querySelector(`[${STATE}]`));

/** @returns {boolean} */
export const isConnected = () => app().getAttribute(STATE) === "CONNECTED";

/** @param {() => void} listener */
export function onReconnect(listener) {
  new MutationObserver(() => isConnected() && listener()).observe(app(), { attributeFilter: [STATE] });
}

/**
 * After a while without a connection, Streamlit opens a dialog that makes the page inert. It is
 * closed, so that taps still count.
 * @param {() => void} listener
 */
export function onLongOutage(listener) {
  new MutationObserver(() => {
    const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
    if (!(close instanceof HTMLElement)) return;
    close.click();
    listener();
  }).observe(document.body, { subtree: true, attributeFilter: ["inert"] });
}

class Rerun extends PopStateEvent {}
let historyListener = () => {};

// Chromium calls a window's listeners in the order of adding, so the page runs this before Streamlit.
addEventListener("popstate", (event) => {
  if (event instanceof Rerun) return;
  event.stopImmediatePropagation();
  historyListener();
});

/**
 * Back and Forward reach `listener` alone: Streamlit's rerun could abort the message that it sends.
 * @param {() => void} listener
 */
export function onHistoryMove(listener) {
  historyListener = listener;
}

/**
 * A component can only rerun its fragment, which a restarted server does not know, and ignores.
 * Streamlit reruns the whole app when the history moves, unless the address has an anchor.
 */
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
  window.setTimeout = (task, delay, ...rest) => {
    if (delay || typeof task === "string") return usual(task, delay, ...rest);
    queueMicrotask(() => task(...rest));
    return 0;
  };
  try {
    transmit();
  } finally {
    window.setTimeout = usual;
  }
}
