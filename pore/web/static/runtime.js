// Starting Pyodide from a release's bundles.
import { fetchBundle } from "./bundles.js";

const HOME = new URL("../../../", import.meta.url);
const EMPTY_ZIP = "data:;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA=="; // The standard library comes in our bundles.

/** @typedef {import("./bundles.js").Part} Part */

/**
 * @typedef {object} Release as pore/static/build.py describes it
 * @property {string} scripts the folder of Pyodide's JavaScript
 * @property {object} lock
 * @property {Part[]} runtime
 * @property {Part[][]} first the standard library, without which Python cannot start
 * @property {Part[][]} packages
 * @property {Part[][]} later
 */

/**
 * @param {any} fileSystem Emscripten's
 * @param {Map<string, Uint8Array>} files
 */
export function install(fileSystem, files) {
  let madeFolder = "";
  for (const [name, content] of files) {
    const path = `/libraries/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== madeFolder) fileSystem.mkdirTree(folder);
    madeFolder = folder;
    fileSystem.writeFile(path, content, { canOwn: true });
  }
}

/**
 * @param {Release} release
 * @param {import("./bundles.js").Watcher} watcher
 * @returns {Promise<any>} Pyodide
 */
export async function startPython(release, watcher) {
  const bundles = release.first.map((parts) => fetchBundle(parts, watcher));
  const compiled = fetchBundle(release.runtime, watcher).then((files) =>
    WebAssembly.compile(files.get("wasm") ?? new Uint8Array()),
  );
  // Pyodide would fetch the module itself, in one piece, and only from a server that names its type.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: await compiled,
    instance: await WebAssembly.instantiate(await compiled, imports),
  });
  const [{ loadPyodide }, emscripten] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(new URL(`${release.scripts}/${name}`, HOME).href)),
  );
  const starting = loadPyodide({
    createPyodideModule: emscripten.default,
    indexURL: "data:,",
    stdLibURL: EMPTY_ZIP,
    lockFileContents: { info: release.lock, packages: {} },
    env: {
      PYTHONPATH: "/libraries:/libraries/site-packages",
      PYTHONOPTIMIZE: "2",
      PYDANTIC_DISABLE_PLUGINS: "__all__",
    },
    /** @param {any} fileSystem */
    async fsInit(fileSystem) {
      for (const files of bundles) install(fileSystem, await files);
    },
  });
  // Pyodide itself would wait for ever for a bundle or a module that has failed.
  const [pyodide] = await Promise.all([starting, compiled, ...bundles]);
  return pyodide;
}
