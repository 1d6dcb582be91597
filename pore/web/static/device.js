// Tells Python what this device can do, along with the tab's storage. pore/screens/kit/device.py reads it.
import { setDeviceFacts } from "../modules/storage.js";

/** @type {Set<string>} */
const facts = new Set();
/** @type {any} the browser's own offer to install the app */
let offer = null;

/**
 * @param {"works-offline" | "can-install" | "ios-browser" | "ios-app"} fact
 * @param {boolean} isTrue
 */
export function noteFact(fact, isTrue) {
  if (isTrue) facts.add(fact);
  else facts.delete(fact);
  setDeviceFacts([...facts]);
  dispatchEvent(new Event("storage")); // A page does not hear of its own changes otherwise.
}

// An iPad says that it is a Mac.
const isIos =
  /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
const isInstalled = /** @type {any} */ (navigator).standalone || matchMedia("(display-mode: standalone)").matches;
noteFact(isInstalled ? "ios-app" : "ios-browser", isIos);

addEventListener("beforeinstallprompt", (event) => {
  offer = event;
  noteFact("can-install", true);
});

// A browser shows its offer only in answer to a tap, and only once.
addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest(`[data-action='["install"]']`))) return;
  offer?.prompt().finally(() => noteFact("can-install", false));
  offer = null;
});
