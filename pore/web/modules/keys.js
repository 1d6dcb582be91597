// Buttons that a key presses from anywhere on the page, as a presenter's clicker needs.

const MOST_WAITING = 40;
const waiting = []; // presses made before the last one was answered

const USELESS_IN_A_FIELD = ["PageUp", "PageDown", "ArrowUp", "ArrowDown"];

/**
 * On a layout without Latin letters, such as Russian or Greek, a key goes by its place.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key);
  return isOtherScript && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}

// A page's own keys come before those of the frame around it.
function buttonFor(key, within) {
  const frame = within.matches("dialog") ? [] : document.querySelectorAll(".p-top [data-keys]");
  return [...within.querySelectorAll("[data-keys]"), ...frame].find((each) => JSON.parse(each.dataset.keys).includes(key));
}

function isShortcut(event, within) {
  const isTyping = event.target.closest("textarea, input:not([readonly])") && !USELESS_IN_A_FIELD.includes(event.key);
  return !(event.ctrlKey || event.metaKey || event.altKey || isTyping) && buttonFor(keyOf(event), within);
}

function dialogNeeds({ key, target }) {
  const { scrollTop, scrollHeight, clientHeight } = document.querySelector("dialog[open]");
  if (key === "ArrowDown") return scrollHeight - clientHeight - scrollTop >= 1;
  if (key === "ArrowUp") return scrollTop >= 1;
  return key === " " && target.matches("button");
}

// A clicker has no Esc, so a key of the page under a dialog closes it. The dialog keeps those that it needs.
export const isMeantForPage = (event, page) => !dialogNeeds(event) && isShortcut(event, page);

// Returns whether `event` was such a key.
export function takeShortcut(event, within) {
  // A field that has been sent or given up hands → and space back to the clicker.
  const endsTyping = ["Enter", "Escape"].includes(event.key) && event.target.matches("input");
  if (endsTyping && buttonFor("ArrowRight", within)) within.focus({ preventScroll: true });
  if (!isShortcut(event, within)) return false;
  event.preventDefault();
  if (!event.repeat && waiting.length < MOST_WAITING) waiting.push(keyOf(event));
  return true;
}

// Each press goes to the screen that the one before it brought.
export function pressWaiting(root, within) {
  while (waiting.length && root.ariaBusy !== "true") {
    const button = buttonFor(waiting.shift(), within);
    if (!button?.disabled) button?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  }
}
