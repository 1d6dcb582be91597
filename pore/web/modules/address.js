// The tab's address. pore/screens/address.py reads it.
import { isGuest } from "./storage.js";

/** @returns {string} relative to the home page, without the anchor */
export const currentAddress = () => `./${location.pathname.split("/").pop()}${location.search}`;

/**
 * A guest's links say so, since a new tab starts without this one's storage.
 * @param {string | undefined} href
 */
export function keepingGuest(href) {
  if (!href?.startsWith("./") || /[?&]guest=1(&|#|$)/.test(href) || !isGuest()) return href;
  return href.replace(/#|$/, `${href.includes("?") ? "&" : "?"}guest=1$&`);
}

/** So does the address bar, for whoever copies it or comes Back to it. */
export function markGuestsAddress() {
  const marked = keepingGuest(currentAddress());
  if (marked !== currentAddress()) history.replaceState(null, "", marked + location.hash);
}

/** @returns {HTMLElement | null} what the address's anchor names, even if sending has spoilt it */
export function anchored() {
  const id = location.hash.slice(1);
  return document.getElementById(id) ?? document.getElementById(id.toLowerCase().replace(/(%\w\w|\W)+$/, ""));
}
