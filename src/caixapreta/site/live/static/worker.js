// The worker: it starts Pyodide from the packs, and passes each request to the book's Python.
import { filesOf, installer, receive } from "./files.js";

async function interpreter() {
  const files = await filesOf("loader"); // small, so its scripts are read while the WebAssembly arrives
  const module = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const [{ loadPyodide }, compiled] = await Promise.all([module("pyodide.mjs"), module("pyodide.asm.mjs")]);

  // Pyodide fetches its library and its WebAssembly by name, and this worker has both.
  const indexURL = new URL("unpacked/", location).href;
  const network = fetch.bind(self);
  self.fetch = async (url, options) => {
    if (!`${url}`.startsWith(indexURL)) return network(url, options);
    return new Response(`${url}`.endsWith(".zip") ? (await filesOf("library"))["python_stdlib.zip"] : null);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const { module } = await filesOf("interpreter");
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const { info } = JSON.parse(new TextDecoder().decode(files["pyodide-lock.json"]));
  return loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents: { info, packages: {} },
    createPyodideModule: compiled.default,
    stdin: () => null, // input() meets the end of its file
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}

async function start() {
  const pyodide = await interpreter();
  const { install, wanted } = installer(pyodide.FS);
  for (const name of ["numpy", "book"]) await install(name);
  const answer = pyodide.pyimport("caixapreta.site.worker.requests").answer;
  const gc = pyodide.pyimport("gc"); // off until here, since imports make many objects and no garbage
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
