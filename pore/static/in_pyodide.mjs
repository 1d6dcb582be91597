// Runs a Python script in Pyodide: node in_pyodide.mjs RUNTIME SCRIPT WORK [LIBRARIES]
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, script, work, libraries] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);

const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0", // The same sources then give the same files, which a browser need not fetch again.
    PYTHONNODEBUGRANGES: "1", // Bytecode is smaller without the column of each instruction.
    PYTHONDONTWRITEBYTECODE: "1",
    PYDANTIC_DISABLE_PLUGINS: "__all__", // The browser has this too, so that the same modules load.
    PYTHONPATH: libraries ? "/libraries:/libraries/site-packages:/work/site-packages" : "",
  },
  /** @param {any} files */
  async fsInit(files) {
    for (const [name, root] of Object.entries({ "/work": work, "/libraries": libraries })) {
      if (!root) continue;
      files.mkdir(name);
      files.mount(files.filesystems.NODEFS, { root }, name);
    }
  },
});

try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
