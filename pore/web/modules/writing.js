// Text boxes that save themselves: after a pause in typing, and before a tap on anything else.
import { currentAddress } from "./address.js";
import { sketch } from "./dom.js";
import { forgetWriting, isFromOtherTab, keepWriting, keptWriting, onLeftover } from "./unsent-writing.js";

const PAUSE_MILLISECONDS = 700;

/**
 * What has been typed here and not yet answered, by the action that saves it.
 * @type {Map<string, string>}
 */
const typed = new Map();
/**
 * The actions whose text was left unsent by an earlier page, or by a tab that has been closed.
 * @type {Set<string>}
 */
const leftovers = new Set();
/** @type {Map<string, string>} */
const sent = new Map();
let typedAt = 0;

onLeftover((action) => leftovers.add(action));

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLTextAreaElement && target.dataset.write)) return;
  typed.set(target.dataset.write, target.value);
  sent.delete(target.dataset.write);
  typedAt = performance.now();
  keepWriting(target.dataset.write, target.value);
});

addEventListener("pagehide", () => {
  for (const [action, text] of typed) keepWriting(action, text, { isLeft: true });
});

/** @param {{label: string, action: unknown[], value?: string, placeholder?: string}} block */
export function writing({ label, action, value = "", placeholder }) {
  const attributes = { class: "p-writing", rows: 2, maxlength: 10_000, dir: "auto", placeholder, "aria-label": label };
  const purpose = JSON.stringify(action);
  return sketch("textarea", { ...attributes, "data-key": purpose, "data-write": purpose }, value);
}

/**
 * A leftover is read afresh each time, since another tab may have sent it meanwhile.
 * @param {string} action
 */
const textFor = (action) => typed.get(action) ?? (leftovers.has(action) ? keptWriting(action) : null);

// Only the teacher's page knows these actions. Elsewhere they wait.
const nextUnsent = () =>
  currentAddress().toLowerCase().startsWith("./teach")
    ? [...typed.keys(), ...leftovers].find((action) => !sent.has(action) && textFor(action) !== null)
    : undefined;

export const hasUnsentWriting = () => nextUnsent() !== undefined;

export const hasPaused = () => performance.now() - typedAt > PAUSE_MILLISECONDS;

/** The action for one text that has changed, whether or not its box is on show. The caller must send it. */
export function takeWriting() {
  const action = nextUnsent();
  if (action === undefined) return null;
  const text = textFor(action) ?? "";
  sent.set(action, text);
  return [...JSON.parse(action), text, !typed.has(action) && isFromOtherTab(action)];
}

/**
 * After an answer. A box that has been typed in no longer follows its markup, but an undo must show in it.
 * @param {Element} within
 */
export function refreshWriting(within) {
  for (const [action, text] of sent) {
    typed.delete(action);
    leftovers.delete(action);
    if (keptWriting(action) === text) forgetWriting(action);
  }
  sent.clear();
  for (const box of within.querySelectorAll("textarea")) {
    if (!box.dataset.write) continue;
    const text = textFor(box.dataset.write) ?? box.defaultValue;
    if (box.value.trim() !== text.trim()) box.value = text;
  }
}
