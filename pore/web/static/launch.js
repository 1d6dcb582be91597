// Starts the first worker at once. The page loads this on its own, so that Python need not wait for the rest.
import { edition } from "./edition.js";

/**
 * @typedef {object} Launched
 * @property {Worker} worker
 * @property {MessagePort} port It keeps what the worker says until someone listens.
 * @property {Promise<unknown>} hasDied
 */

/** @returns {Launched} */
function launch() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  const { port1: port, port2: replies } = new MessageChannel();
  const lock = `pore worker ${Math.random()}`;
  const release = new URL(`${edition.release}/release.json`, location.href).href;
  const unpacker = new Worker(new URL("unpacker.js", import.meta.url), { type: "module" });
  const { port1: packages, port2: unpacked } = new MessageChannel();
  unpacker.postMessage({ release, packages }, [packages]);
  worker.postMessage({ release, language: navigator.language, lock, replies, unpacked }, [replies, unpacked]);
  const hasDied = new Promise((resolve) => {
    for (const each of [worker, unpacker]) each.addEventListener("error", resolve);
    // A worker that the browser ends says nothing, but it lets go of the lock that it has announced.
    worker.addEventListener("message", () => navigator.locks.request(lock, resolve));
  });
  return { worker, port, hasDied };
}

/** @type {Launched | null} */
let early = globalThis.WebAssembly ? launch() : null;

export function takeWorker() {
  const taken = early ?? launch();
  early = null;
  return taken;
}
