// The tab's address. pore/screens/address.py reads it.
import { hasLeftGuestMode, isGuest } from "./storage.js";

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

/**
 * So does the address bar, for whoever copies it. Once the guest has left, Back to an address that
 * they visited must not make a guest of the owner, though opening such a link anew still does.
 */
export function markGuestsAddress() {
  const wasVisitedByGuest = Boolean(history.state?.wasVisitedByGuest);
  if (isGuest()) {
    const marked = keepingGuest(currentAddress());
    if (wasVisitedByGuest && marked === currentAddress()) return;
    history.replaceState({ wasVisitedByGuest: true }, "", marked + location.hash);
  } else if (wasVisitedByGuest && hasLeftGuestMode()) {
    history.replaceState(null, "", addressWithoutGuest());
  }
}

function addressWithoutGuest() {
  const address = new URL(location.href);
  const params = address.search.slice(1).split("&");
  address.search = params.filter((param) => !/^[^=]*guest/i.test(param)).join("&");
  return address;
}

/** @returns {HTMLElement | null} what the address's anchor names, even if sending has spoilt it */
export function anchored() {
  const id = location.hash.slice(1);
  return document.getElementById(id) ?? document.getElementById(id.toLowerCase().replace(/(%\w\w|\W)+$/, ""));
}
