// Keeps one whole release in the browser, so that Pore works with no network.
// The build puts `self.release` before this text. web/static/releases.js is the page's side.

/** @typedef {{ href: string, integrity: string }} ReleaseFile */

/** @type {any} */
const worker = self;
/** @type {{ name: string, files: ReleaseFile[], shell: string, pages: string[] }} */
const { name: release, files, shell, pages } = worker.release;
/** @type {string} */
const home = worker.registration.scope;
const DOWNLOADS_AT_ONCE = 4;

// Several sites can share one origin. A file's address holds its fingerprint, so releases share a cache.
const openCache = () => caches.open(`pore ${home}`);

/** @param {ReleaseFile} file */
const urlOf = (file) => new URL(file.href, home).href;

// What has arrived stays, so an interrupted download goes on where it stopped.
async function downloadMissingFiles() {
  const cache = await openCache();
  const kept = new Set((await cache.keys()).map((request) => request.url));
  const missing = files.filter((file) => !kept.has(urlOf(file)));
  const downloadInTurn = async () => {
    for (let file = missing.shift(); file; file = missing.shift()) {
      const { integrity } = file;
      const url = urlOf(file);
      const response = await fetch(url, { integrity, cache: "force-cache" }).catch(() =>
        fetch(url, { integrity, cache: "reload" }),
      );
      await cache.put(url, response);
    }
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, downloadInTurn));
}

async function removeOtherReleases() {
  // A newer release needs its files, and another tab may still be running an older one.
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  const [cache, wanted] = [await openCache(), new Set(files.map(urlOf))];
  const others = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/**
 * @param {{ postMessage: (message: object) => void }} page
 * @param {{ release: string }} asked names the release that the page is running
 */
async function tellAboutRelease(page, asked) {
  // A browser may have thrown files away since the installation.
  const isWhole = await downloadMissingFiles().then(
    () => true,
    () => false,
  );
  if (asked.release === release) await removeOtherReleases();
  page.postMessage({ release, isWhole });
}

const shellResponse = () => new Response(shell, { headers: { "Content-Type": "text/html; charset=utf-8" } });

/**
 * @param {Request} request
 * @param {string} name the last part of its path
 */
async function openPage(request, name) {
  if (name === "" || pages.includes(name.replace(/\.html$/, ""))) return shellResponse();
  // It is another file of this server, or a mistyped link, which the app explains.
  const response = await fetch(request).catch(() => null);
  return response && response.status !== 404 ? response : shellResponse();
}

/** @param {Request} request */
async function openFile(request) {
  return (await (await openCache()).match(request, { ignoreVary: true })) ?? fetch(request);
}

// If any file fails, so does the installation, and the release before it stays in use.
worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(downloadMissingFiles()));

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tellAboutRelease(event.source, event.data)),
);

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/, "");
  // A deeper address may belong to another site on this server.
  if (request.mode === "navigate" && !path.includes("/")) event.respondWith(openPage(request, path));
  else if (path.startsWith("files/")) event.respondWith(openFile(request));
});
