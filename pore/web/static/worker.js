// The web worker that runs pore/static/host.py. worker_line.js is the other end.
import { fetchBundle } from "./bundles.js";
import { install, startPython } from "./runtime.js";

const IDLE_MILLISECONDS = 150; // After a reply, the page has the processor for this long.

/** @param {{ reply?: string, progress?: number, isStalled?: boolean, isDownloaded?: boolean, fault?: string }} news */
const tell = (news) => port.postMessage(news);

/** @type {MessagePort} */
let port;
/** @type {any} */
let pyodide;
/** @type {any} */
let host;
/** @type {Promise<void>[]} the later bundles that Python does not have yet, in order */
const awaited = [];
let turn = Promise.resolve();
let isWarm = false;
let hasPrepared = true;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let idleTimer;

/** @param {any} error */
const isForWantOfBundle = (error) => error.type === "NotYetHere" && awaited.length > 0;

/** @param {any} error */
function giveUp(error) {
  console.error(error);
  tell({ fault: error.name });
}

/** @param {{ release: string, language: string, lock: string, replies: MessagePort, unpacked: MessagePort }} start */
async function begin({ release: releaseUrl, language, lock, replies, unpacked }) {
  port = replies;
  // The lock is held for life, and launch.js learns of this worker's death when it comes free.
  navigator.locks?.request(lock, () => new Promise(() => postMessage("locked")));
  /** @type {import("./runtime.js").Release} */
  const release = await (await fetch(releaseUrl)).json();
  const needed = [release.runtime, ...release.first, ...release.packages].flat();
  const total = needed.reduce((sum, part) => sum + part.bytes, 0);
  let arrived = 0;
  const watcher = {
    /** @param {number} bytes */
    arrived(bytes) {
      arrived += bytes;
      tell({ progress: Math.min(1, arrived / total) });
    },
    failed: () => tell({ isStalled: true }),
  };
  const [python, packages] = await Promise.all([startPython(release, watcher), packagesFrom(unpacked, watcher)]);
  pyodide = python;
  for (const files of packages) addFiles(files);
  host = pyodide.pyimport("pore.static.start").start(language);
  await answer("");
  fetchLaterBundles(release, watcher);
}

/**
 * @param {MessagePort} unpacker leads to unpacker.js
 * @param {import("./bundles.js").Watcher} watcher
 * @returns {Promise<Map<string, Uint8Array>[]>}
 */
function packagesFrom(unpacker, watcher) {
  return new Promise((resolve, reject) => {
    unpacker.onmessage = ({ data }) => {
      if (data.bundles) resolve(data.bundles);
      else if (data.error) reject(data.error);
      else if (data.bytes) watcher.arrived(data.bytes);
      else watcher.failed();
    };
  });
}

/** @param {Map<string, Uint8Array>} files */
function addFiles(files) {
  install(pyodide.FS, files);
  pyodide.pyimport("importlib").invalidate_caches();
}

/**
 * @param {import("./runtime.js").Release} release
 * @param {import("./bundles.js").Watcher} watcher
 */
function fetchLaterBundles(release, watcher) {
  let earlier = new Promise((resolve) => setTimeout(resolve, IDLE_MILLISECONDS));
  for (const parts of release.later) {
    earlier = earlier.then(async () => {
      addFiles(await fetchBundle(parts, watcher));
      awaited.shift();
      workWhenIdle(0);
    });
    awaited.push(earlier);
  }
  earlier.then(() => tell({ isDownloaded: true }), giveUp);
}

/** @param {string} message */
async function answer(message) {
  try {
    tell({ reply: host.answer(message) });
  } catch (error) {
    if (!isForWantOfBundle(error)) throw error;
    await awaited[0];
    tell({ reply: host.answer("") });
  }
  host.tidy();
  hasPrepared = false;
  workWhenIdle(IDLE_MILLISECONDS);
}

/** @param {number} delay */
function workWhenIdle(delay) {
  clearTimeout(idleTimer);
  if (!hasPrepared || !isWarm) idleTimer = setTimeout(takeOneStep, delay);
}

// Messages are let in between two steps.
function takeOneStep() {
  try {
    if (hasPrepared) isWarm = !host.warm_up();
    else host.prepare();
    hasPrepared = true;
    workWhenIdle(0);
  } catch (error) {
    if (!isForWantOfBundle(error)) giveUp(error);
  }
}

addEventListener("message", ({ data }) => {
  turn = turn.then(() => (typeof data === "string" ? answer(data) : begin(data))).catch(giveUp);
});
