// Buttons that a key presses from anywhere on the page, as a presenter's clicker needs.

const MOST_WAITING = 40;
const waiting = []; // presses made before the last one was answered

const buttonFor = (key, within) =>
  [...within.querySelectorAll("[data-keys]")].find((each) => JSON.parse(each.dataset.keys).includes(key));

function isShortcut(event, within) {
  const isTyping = event.target.closest("input:not([readonly])") && !event.key.startsWith("Page");
  return !(event.ctrlKey || event.metaKey || event.altKey || isTyping) && buttonFor(event.key, within);
}

// A clicker has no Esc, so a key of the page under a dialog closes it. The dialog keeps those that it needs.
export const isMeantForPage = (event, page) =>
  ![" ", "ArrowUp", "ArrowDown"].includes(event.key) && isShortcut(event, page);

// Returns whether `event` was such a key.
export function takeShortcut(event, within) {
  if (!isShortcut(event, within)) return false;
  event.preventDefault();
  if (!event.repeat && waiting.length < MOST_WAITING) waiting.push(event.key);
  return true;
}

// Each press goes to the screen that the one before it brought.
export function pressWaiting(root, within) {
  while (waiting.length && root.ariaBusy !== "true") {
    buttonFor(waiting.shift(), within)?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
}
