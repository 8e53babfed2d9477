// node snapshot.mjs PYODIDE LIBRARY OUT: start Python and save its memory (see snapshot.py).
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const SITE = "/lib/python3.14/site-packages";
const [home, library, out] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(home, name)));
const [{ loadPyodide }, { default: create }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
let module, untouched;

const pyodide = await loadPyodide({
  _makeSnapshot: true,
  _sysExecutable: "/python", // or else this script's path
  stdLibURL: join(out, "empty.zip"),
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONPATH: SITE },
  createPyodideModule: (settings) => create((module = settings)),
  fsInit(FS) {
    untouched = module.HEAPU8.slice();
    FS.mkdirTree(SITE);
    for (const name of readdirSync(library, { recursive: true })) {
      const [from, to] = [join(library, name), `${SITE}/${name.replaceAll(sep, "/")}`];
      if (statSync(from).isDirectory()) FS.mkdirTree(to);
      else FS.writeFile(to, readFileSync(from));
    }
  },
});
writeFileSync(join(out, "imported.json"), pyodide.runPython(readFileSync(join(out, "prepare.py"), "utf8"), { globals: pyodide.runPython("{}") }));
writeFileSync(join(out, "untouched"), untouched);
writeFileSync(join(out, "snapshot"), pyodide.makeMemorySnapshot());
writeFileSync(join(out, "stack.json"), JSON.stringify([module._emscripten_stack_get_end(), module._emscripten_stack_get_base()]));
