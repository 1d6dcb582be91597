// Every reach into Streamlit's own page. tests/browser/test_streamlit.py notices when that changes.

// After a while without a connection, Streamlit opens a dialog that makes the page inert. It is
// closed, so that taps still count.
new MutationObserver(() => {
  const close = document.querySelector('[data-testid="stDialog"] button[aria-label="Close"]');
  if (close instanceof HTMLElement) close.click();
}).observe(document.body, { subtree: true, attributeFilter: ["inert"] });

let historyListener = () => {};

// Chromium calls a window's listeners in the order of adding, so the page runs this before Streamlit.
addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  historyListener();
});

/**
 * Back and Forward reach `listener` alone: Streamlit would rerun its script for nothing.
 * @param {() => void} listener
 */
export function onHistoryMove(listener) {
  historyListener = listener;
}
