// Keeping Pore in the browser, and moving to a new release when no tab is in the middle of anything.
// pore/static/service_worker.js is the other side.
import { currentAddress } from "../modules/address.js";
import { noteFact } from "./device.js";
import { edition, news } from "./edition.js";

const RETRY_MILLISECONDS = 15_000;
const UPDATE_MILLISECONDS = 3_600_000;
const BUSY_LOCK = `pore busy ${new URL(".", location.href)}`;
// On these pages nobody is playing, answering or writing.
const RESTING_ADDRESS = /^\.\/(|learn|rules|family|teach|progress)(\?((lang|guest)=\w+&?)+)?$/;

// Service workers need HTTPS, or this computer.
const workers = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {AbortController | null} */
let busy = null;
let shownAddress = "";
let isWhole = false;
let isDownloaded = false;
let checkedAt = 0;

const isResting = () => RESTING_ADDRESS.test(currentAddress()) && !document.querySelector(".p-stage, dialog[open]");

// Every busy tab shares one lock, which a browser frees when the tab closes.
function markIfBusy() {
  if (isResting()) {
    busy?.abort();
    busy = null;
  } else if (!busy) {
    busy = new AbortController();
    const isOver = new Promise((resolve) => busy?.signal.addEventListener("abort", resolve));
    return navigator.locks.request(BUSY_LOCK, { mode: "shared" }, () => isOver);
  }
}

async function takeOverIfResting() {
  await new Promise((resolve) => setTimeout(resolve, 50)); // This tab's own lock comes free first.
  if (!registration?.waiting || !workers.controller || !isResting()) return;
  navigator.locks.request(
    BUSY_LOCK,
    { ifAvailable: true },
    (lock) => lock && registration?.waiting?.postMessage("take over"),
  );
}

function watchInstallation() {
  const installing = registration?.installing;
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant") checkedAt = 0; // It failed, and is tried again soon.
    if (installing.state === "installed" && (document.hidden || currentAddress() === "./")) takeOverIfResting();
  });
}

async function checkRelease() {
  if (!isDownloaded) return; // The worker's own downloads come first.
  checkedAt = Date.now();
  registration?.active?.postMessage("is it whole?");
  try {
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    registration.onupdatefound = watchInstallation;
    watchInstallation();
    if (!registration.installing) await registration.update();
  } catch {
    checkedAt = 0; // There is no network just now.
  }
}

// A page that was loaded before a new release was published asks for files that are gone.
async function reloadIfWithdrawn() {
  if (workers?.controller) return;
  const response = await fetch(`${edition.release}/release.json`, { cache: "no-store" }).catch(() => null);
  if (response?.status !== 404) return;
  const home = await fetch(".", { cache: "reload" });
  if (home.ok && !(await home.text()).includes(edition.release)) location.reload();
}

news.addEventListener("stalled", reloadIfWithdrawn);

if (workers) {
  let wasControlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (wasControlled) return location.reload();
    wasControlled = true;
    workers.controller?.postMessage("is it whole?");
  });
  workers.addEventListener("message", ({ data }) => {
    isWhole = data.isWhole;
    noteFact("works-offline", isWhole);
  });
  workers.startMessages();
  workers.getRegistration().then((found) => {
    // A site above this one on the same server has a registration of its own.
    if (found?.scope !== new URL(".", location.href).href) wasControlled = false;
    else registration ??= found;
    registration?.active?.postMessage("is it whole?");
    takeOverIfResting();
  });
  markIfBusy();
  news.addEventListener("shown", () => {
    markIfBusy();
    if (shownAddress !== currentAddress()) takeOverIfResting();
    shownAddress = currentAddress();
  });
  news.addEventListener("downloaded", () => {
    isDownloaded = true;
    checkRelease();
  });
  addEventListener("online", checkRelease);
  document.addEventListener("visibilitychange", () => (document.hidden ? takeOverIfResting() : checkRelease()));
  setInterval(() => (!isWhole || Date.now() - checkedAt > UPDATE_MILLISECONDS) && checkRelease(), RETRY_MILLISECONDS);
}
