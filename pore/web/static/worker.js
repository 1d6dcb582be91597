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

/** @param {{ release: string, language: string, lock: string, replies: MessagePort }} start */
async function begin({ release: releaseUrl, language, lock, replies }) {
  port = replies;
  // The lock is held for life, and launch.js learns of this worker's death when it comes free.
  navigator.locks?.request(lock, () => new Promise(() => postMessage("locked")));
  /** @type {import("./runtime.js").Release} */
  const release = await (await fetch(releaseUrl)).json();
  const total = [release.runtime, ...release.first].flat().reduce((sum, part) => sum + part.bytes, 0);
  let arrived = 0;
  const watcher = {
    /** @param {number} bytes */
    arrived(bytes) {
      arrived += bytes;
      tell({ progress: Math.min(1, arrived / total) });
    },
    failed: () => tell({ isStalled: true }),
  };
  pyodide = await startPython(release, watcher);
  host = pyodide.pyimport("pore.static.start").start(language);
  await answer("");
  fetchLaterBundles(release, watcher);
}

/**
 * @param {import("./runtime.js").Release} release
 * @param {import("./bundles.js").Watcher} watcher
 */
function fetchLaterBundles(release, watcher) {
  let earlier = new Promise((resolve) => setTimeout(resolve, IDLE_MILLISECONDS));
  for (const parts of release.later) {
    earlier = earlier.then(async () => {
      install(pyodide.FS, await fetchBundle(parts, watcher));
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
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
