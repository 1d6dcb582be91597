// Buttons that a key presses from anywhere on the page, as a presenter's clicker needs.

const MOST_WAITING = 40;
const waiting = []; // presses made before the last one was answered

const buttonFor = (key, within) =>
  [...within.querySelectorAll("[data-keys]")].find((each) => JSON.parse(each.dataset.keys).includes(key));

// Returns whether `event` was such a key.
export function takeShortcut(event, within) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input")) return false;
  if (!buttonFor(event.key, within)) return false;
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
