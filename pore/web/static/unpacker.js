// A short-lived worker that fetches and unpacks the packages, while worker.js is starting Python.
import { fetchBundle } from "./bundles.js";

addEventListener("message", async ({ data: { release: releaseUrl, packages: port } }) => {
  const watcher = {
    /** @param {number} bytes */
    arrived: (bytes) => port.postMessage({ bytes }),
    failed: () => port.postMessage({}),
  };
  try {
    /** @type {import("./runtime.js").Release} */
    const release = await (await fetch(releaseUrl)).json();
    const bundles = await Promise.all(release.packages.map((parts) => fetchBundle(parts, watcher)));
    // The files of one bundle share one buffer, which is handed over without a copy.
    const buffers = bundles.map((files) => [...files.values()][0].buffer);
    port.postMessage({ bundles }, buffers);
  } catch (error) {
    port.postMessage({ error });
  }
  close();
});
