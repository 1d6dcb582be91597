// Keeping Pore in the browser, and moving to a new release when no tab is in the middle of anything.
// pore/static/service_worker.js is the other side.
import { currentAddress } from "../modules/address.js";
import { noteFact } from "./device.js";
import { edition, news } from "./edition.js";

const RETRY_MILLISECONDS = 15_000;
const UPDATE_MILLISECONDS = 3_600_000;
const HOME = new URL(".", location.href).href;
const BUSY_LOCK = `pore busy ${HOME}`;
// On these pages nobody is playing, answering or writing.
const RESTING_ADDRESS = /^\.\/(|learn|rules|family|teach|progress)(\?((lang|guest)=\w+&?)+)?$/;

// Service workers need HTTPS, or this computer.
const workers = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {AbortController | null} */
let busy = null;
/** @type {Promise<unknown> | undefined} */
let lockHeld;
let shownAddress = "";
let isWhole = false;
let isDownloaded = false;
let isOutdated = false;
let checkedAt = 0;

const isResting = () => RESTING_ADDRESS.test(currentAddress()) && !document.querySelector(".p-stage, dialog[open]");

// Every busy tab shares one lock, which the browser frees when the tab closes.
function markIfBusy() {
  if (isResting()) {
    busy?.abort();
    busy = null;
  } else if (!busy) {
    busy = new AbortController();
    const isOver = new Promise((resolve) => busy?.signal.addEventListener("abort", resolve));
    lockHeld = navigator.locks.request(BUSY_LOCK, { mode: "shared" }, () => isOver);
  }
}

async function moveOnIfResting() {
  if (!isResting() || busy) return;
  if (isOutdated) return location.reload();
  await lockHeld;
  if (!registration?.waiting) return;
  navigator.locks.request(BUSY_LOCK, { ifAvailable: true }, (lock) => {
    if (lock) registration?.waiting?.postMessage("take over");
  });
}

// Someone who is reading another page is left in peace until they move.
function moveOnIfUnnoticed() {
  if (document.hidden || currentAddress() === "./") moveOnIfResting();
}

const askAboutRelease = () => registration?.active?.postMessage({ release: edition.release });

function watchInstallation() {
  const installing = registration?.installing;
  installing?.addEventListener("statechange", () => {
    if (installing.state === "redundant") checkedAt = 0; // It failed, and is tried again soon.
    if (installing.state === "installed") moveOnIfUnnoticed();
  });
}

async function checkRelease() {
  if (!isDownloaded) return; // The worker's own downloads come first.
  checkedAt = Date.now();
  askAboutRelease();
  try {
    registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    registration.onupdatefound = watchInstallation;
    watchInstallation();
    if (!registration.installing) await registration.update();
    moveOnIfUnnoticed(); // The browser may have installed a release by itself meanwhile.
  } catch {
    checkedAt = 0; // There is no network just now.
  }
}

// A page that was loaded just before a new release was published asks for files that are gone.
async function reloadIfWithdrawn() {
  const response = await fetch(`${edition.release}/release.json`, { cache: "no-store" }).catch(() => null);
  if (response?.status !== 404) return;
  if (registration?.active) {
    // The browser has lost some of its copy, which only the new release can replace.
    await registration.update();
    registration.waiting?.postMessage("take over");
    if (isOutdated) location.reload();
    return;
  }
  const home = await fetch(".", { cache: "reload" });
  if (home.ok && !(await home.text()).includes(edition.release)) location.reload();
}

news.addEventListener("stalled", reloadIfWithdrawn);

if (workers) {
  workers.addEventListener("controllerchange", askAboutRelease);
  workers.addEventListener("message", ({ data, source }) => {
    isWhole = data.isWhole;
    noteFact("works-offline", isWhole);
    isOutdated = data.release !== edition.release && source === workers.controller;
    if (isOutdated) moveOnIfResting();
  });
  workers.startMessages();
  workers.getRegistration().then((found) => {
    if (found?.scope !== HOME) return; // A site above this one may have a registration too.
    registration ??= found;
    askAboutRelease();
    moveOnIfResting();
  });
  markIfBusy();
  news.addEventListener("shown", () => {
    markIfBusy();
    if (shownAddress !== currentAddress()) moveOnIfResting();
    shownAddress = currentAddress();
  });
  news.addEventListener("downloaded", () => {
    isDownloaded = true;
    checkRelease();
  });
  addEventListener("online", checkRelease);
  document.addEventListener("visibilitychange", () => (document.hidden ? moveOnIfResting() : checkRelease()));
  setInterval(() => (!isWhole || Date.now() - checkedAt > UPDATE_MILLISECONDS) && checkRelease(), RETRY_MILLISECONDS);
}
