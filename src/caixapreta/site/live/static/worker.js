// The worker: it starts Pyodide from the packs, and passes each request to the book's Python.
import { filesOf, installer, receive } from "./files.js";

/** Pyodide's WebAssembly, with the memory of a Python that has started (see site/runtime/snapshot.py). */
async function restored(create, settings, statics, heap) {
  settings.preRun.push(({ HEAPU8 }) => {
    for (let at = 0; at < statics.length; at++) statics[at] ^= HEAPU8[at];
  });
  const module = await create(settings);
  module.HEAPU8.set(statics);
  module.HEAPU8.set(heap, module._emscripten_stack_get_base());
  return module;
}

async function interpreter() {
  const files = await filesOf("loader"); // small, so its scripts are read while the WebAssembly arrives
  const module = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, compiled] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);

  // Pyodide fetches its WebAssembly and a zip of its library by name, and neither comes that way.
  const indexURL = new URL("unpacked/", location).href;
  const network = fetch.bind(self);
  self.fetch = async (url, options) => (`${url}`.startsWith(indexURL) ? new Response() : network(url, options));
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const { module } = await filesOf("interpreter");
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const { header, statics, heap } = await filesOf("memory");
  const { info } = JSON.parse(new TextDecoder().decode(files["pyodide-lock.json"]));
  return loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: { info, packages: {} },
    createPyodideModule: (settings) => restored(compiled.default, settings, statics, heap),
    _loadSnapshot: header.slice(), // with no memory after it, since that is in place already
    stdin: () => null, // input() meets the end of its file
  });
}

async function start() {
  const pyodide = await interpreter();
  const { install, wanted } = installer(pyodide.FS);
  for (const name of ["library", "numpy", "book"]) await install(name);
  const answer = pyodide.pyimport("caixapreta.site.worker.requests").answer;
  const gc = pyodide.pyimport("gc"); // off until here
  gc.freeze();
  gc.enable();

  // A request that touched a deferred file is answered again once that file's pack is here.
  return async function respond(request, needed) {
    for (const name of needed) await install(name);
    wanted.clear();
    const first = answer(request);
    for (const need of wanted) postMessage({ need });
    return wanted.size ? respond(request, [...wanted]) : first;
  };
}

const started = start();

self.onmessage = async ({ data }) => {
  const { id, request, packs } = data;
  try {
    if (data.pack) return receive(data);
    const respond = await started;
    postMessage({ id, answer: JSON.parse(await respond(request, packs)) });
  } catch (error) {
    console.error(error);
    postMessage({ failed: error.pyodide_fatal_error ? "crashed" : "failed" });
  }
};
