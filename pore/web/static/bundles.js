// Downloading and unpacking the bundles of pore/static/bundles.py.

const FIRST_PAUSE_MILLISECONDS = 500;
const LONGEST_PAUSE_MILLISECONDS = 5000;
const PART_MILLISECONDS = 180_000; // A connection can die without closing.
const HOME = new URL("../../../", import.meta.url);

/** @typedef {{ href: string, bytes: number, integrity: string }} Part */

/**
 * @typedef {object} Watcher
 * @property {(bytes: number) => void} arrived
 * @property {() => void} failed The part is then tried again, for as long as it takes.
 */

// The service worker keeps its files in the same cache. Plain HTTP and some private windows have none.
const openedCache = globalThis.caches?.open(`pore ${HOME}`).catch(() => undefined);

/**
 * @param {Part} part
 * @param {Watcher} watcher
 * @returns {Promise<Blob>}
 */
async function download({ href, integrity }, watcher) {
  const [url, cache] = [new URL(href, HOME), await openedCache];
  /** @type {RequestCache} */
  let httpCache = "force-cache";
  for (let pause = FIRST_PAUSE_MILLISECONDS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
    try {
      const kept = httpCache === "force-cache" && (await cache?.match(url, { ignoreVary: true }));
      if (kept) return await kept.blob();
      const signal = AbortSignal.timeout(PART_MILLISECONDS);
      const content = await (await fetch(url, { integrity, cache: httpCache, signal })).blob();
      await cache?.put(url, new Response(content)).catch(() => undefined); // A full disk only costs working offline.
      return content;
    } catch {
      httpCache = "reload"; // The browser may have kept the bad answer.
      watcher.failed();
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

/**
 * @param {Part[]} parts
 * @param {Watcher} watcher
 * @returns {Promise<Map<string, Uint8Array<ArrayBuffer>>>} the files, by path
 */
export async function fetchBundle(parts, watcher) {
  const contents = [];
  for (const part of parts) {
    contents.push(await download(part, watcher));
    watcher.arrived(part.bytes);
  }
  const unpacked = new Blob(contents).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unpacked).arrayBuffer());
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const files = new Map();
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    files.set(path, bytes.subarray(offset, offset + size));
    offset += size;
  }
  return files;
}
