// Text boxes that save themselves: after a pause in typing, and before a tap on anything else.
import { sketch } from "./dom.js";

const PAUSE_MILLISECONDS = 700;

/** @type {WeakSet<EventTarget>} */
const unsent = new WeakSet();
let typedAt = 0;

document.addEventListener("input", ({ target }) => {
  if (target) unsent.add(target);
  typedAt = performance.now();
});

/** @param {{label: string, action: unknown[], key: string, value?: string, placeholder?: string}} block */
export function writing({ label, action, key, value = "", placeholder }) {
  const attributes = { class: "p-writing", rows: 2, maxlength: 10_000, placeholder, "aria-label": label };
  return sketch("textarea", { ...attributes, "data-key": key, "data-write": JSON.stringify(action) }, value);
}

/** @param {Element} within */
const boxes = (within) => [...within.querySelectorAll("textarea")].filter((box) => box.dataset.write);

/** @param {Element} within */
export const hasUnsentWriting = (within) => boxes(within).some((box) => unsent.has(box));

export const hasPaused = () => performance.now() - typedAt > PAUSE_MILLISECONDS;

/**
 * The action for one box that has changed. The caller must send it.
 * @param {Element} within
 */
export function takeWriting(within) {
  const box = boxes(within).find((each) => unsent.has(each));
  if (!box) return null;
  unsent.delete(box);
  return [...JSON.parse(box.dataset.write ?? ""), box.value];
}

/**
 * A box that has been typed in no longer follows its markup, but an undo must show in it.
 * @param {Element} within
 */
export function refreshWriting(within) {
  for (const box of boxes(within)) {
    if (!unsent.has(box) && box.value.trim() !== box.defaultValue.trim()) box.value = box.defaultValue;
  }
}
