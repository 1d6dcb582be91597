// Text boxes that save themselves: after a pause in typing, and before a tap on anything else.
import { sketch } from "./dom.js";

const PAUSE_MILLISECONDS = 700;
const KEPT = "pore-writing"; // outside the records, which the server is sent

/**
 * What has been typed and not yet answered, by box. It outlasts a reload, and Back.
 * @type {Map<string, string>}
 */
const typed = new Map(readKept());
/** @type {Set<string>} */
const sent = new Set();
let typedAt = 0;

function readKept() {
  try {
    return Object.entries(JSON.parse(sessionStorage.getItem(KEPT) ?? "{}"));
  } catch {
    return [];
  }
}

function keep() {
  try {
    if (typed.size) sessionStorage.setItem(KEPT, JSON.stringify(Object.fromEntries(typed)));
    else sessionStorage.removeItem(KEPT);
  } catch {
    // The box still holds it.
  }
}

/** @param {HTMLTextAreaElement} box */
const nameOf = (box) => `${box.dataset.key} ${box.dataset.write}`;

/** @param {HTMLTextAreaElement} box */
const isUnsent = (box) => typed.has(nameOf(box)) && !sent.has(nameOf(box));

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement && target.dataset.write)) return;
  typed.set(nameOf(target), target.value);
  sent.delete(nameOf(target));
  typedAt = performance.now();
  keep();
});

/** @param {{label: string, action: unknown[], key: string, value?: string, placeholder?: string}} block */
export function writing({ label, action, key, value = "", placeholder }) {
  const attributes = { class: "p-writing", rows: 2, maxlength: 10_000, placeholder, "aria-label": label };
  return sketch("textarea", { ...attributes, "data-key": key, "data-write": JSON.stringify(action) }, value);
}

/** @param {Element} within */
const boxes = (within) => [...within.querySelectorAll("textarea")].filter((box) => box.dataset.write);

/** @param {Element} within */
export const hasUnsentWriting = (within) => boxes(within).some(isUnsent);

export const hasPaused = () => performance.now() - typedAt > PAUSE_MILLISECONDS;

/**
 * The action for one box that has changed. The caller must send it.
 * @param {Element} within
 */
export function takeWriting(within) {
  const box = boxes(within).find(isUnsent);
  if (!box) return null;
  sent.add(nameOf(box));
  return [...JSON.parse(box.dataset.write ?? ""), box.value];
}

/**
 * After an answer. A box that has been typed in no longer follows its markup, but an undo must show in it.
 * @param {Element} within
 */
export function refreshWriting(within) {
  for (const name of sent) typed.delete(name);
  if (sent.size) keep();
  sent.clear();
  for (const box of boxes(within)) {
    const text = typed.get(nameOf(box)) ?? box.defaultValue;
    if (box.value.trim() !== text.trim()) box.value = text;
  }
}
