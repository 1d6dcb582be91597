// What has been typed and not yet saved. It outlasts the tab, except for a guest.
import { isGuest } from "./storage.js";

const PREFIX = "pore-writing/"; // outside the records, which the server is sent

const WRITER_KEY = "pore-writer";

/** Names this tab, by a name that outlasts a reload. */
function thisTab() {
  if (!sessionStorage.getItem(WRITER_KEY)) sessionStorage.setItem(WRITER_KEY, String(Math.random()));
  return sessionStorage.getItem(WRITER_KEY);
}

const area = () => (isGuest() ? sessionStorage : localStorage);

/**
 * @param {string} action
 * @param {string} text
 * @param {{isLeft?: boolean}} options `isLeft` tells the other tabs that this one will not send it.
 */
export function keepWriting(action, text, { isLeft = false } = {}) {
  try {
    area().setItem(PREFIX + action, JSON.stringify({ text, isLeft, tab: thisTab() }));
  } catch {
    // The box still holds it.
  }
}

/**
 * @param {string} action
 * @returns {{text?: string, tab?: string}}
 */
function kept(action) {
  try {
    return JSON.parse(area().getItem(PREFIX + action) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} action */
export const keptWriting = (action) => kept(action).text ?? null;

/** @param {string} action */
export const isFromOtherTab = (action) => kept(action).tab !== thisTab();

/** @param {string} action */
export function forgetWriting(action) {
  area().removeItem(PREFIX + action);
}

/**
 * Tells of each text that was there before this page, and of each that another tab leaves later.
 * @param {(action: string) => void} listener
 */
export function onLeftover(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key?.startsWith(PREFIX) && JSON.parse(newValue ?? "{}").isLeft) listener(key.slice(PREFIX.length));
  });
  try {
    for (const key of Object.keys(area())) if (key.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  } catch {
    // This browser keeps nothing.
  }
}
