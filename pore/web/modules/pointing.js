// Tells a finger or a mouse from a keyboard or a screen reader. No browser says which it is.

let isPointing = false;

export const usesPointer = () => isPointing;

/**
 * A screen reader's tap has no size, or is a mouse's that presses nothing.
 * @param {PointerEvent} event
 */
function isMadeUp({ width, height, pressure, detail, pointerType }) {
  return (!width && !height) || (pointerType === "mouse" && !pressure && !detail);
}

/** @param {HTMLElement} root */
export function watchPointing(root) {
  /** @param {boolean} isNow */
  const note = (isNow) => {
    isPointing = isNow;
    root.classList.toggle("p-pointing", isNow);
  };
  root.addEventListener("pointerdown", (event) => note(!isMadeUp(event)));
  root.addEventListener("click", (event) => event.isTrusted && !event.detail && note(false));
  root.addEventListener("keydown", () => note(false));
}
