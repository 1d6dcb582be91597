// Buttons that a key presses from anywhere on the page, as a presenter's clicker needs.

// Returns whether `event` was such a key.
export function pressShortcut(event, within) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input")) return false;
  const buttons = [...within.querySelectorAll("[data-keys]")];
  const button = buttons.find((each) => JSON.parse(each.dataset.keys).includes(event.key));
  if (!button) return false;
  event.preventDefault();
  if (!event.repeat) button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  return true;
}
