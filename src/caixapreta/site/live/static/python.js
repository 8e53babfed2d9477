// The page's one Python, in a worker that starts at the first request.
import { downloader } from "./packs.js";
import { address, fromDisk, home, megabytes, settings, word } from "./settings.js";

const STARTING_PACKS = ["loader", "interpreter", "memory", "library", "numpy", "book"];
const pending = new Map(); // by id: {request, progress, resolve, reject}
let running = null; // {worker, need(pack), end()}
let ids = 0;
let failedBefore = false;

/** The bytes to download before a request that needs these further packs can be answered. */
export const sizeOf = (packs) => [...STARTING_PACKS, ...packs].reduce((sum, name) => sum + settings.files[name].bytes, 0);

function fail(key) {
  running.end();
  failedBefore = true;
  for (const { reject } of pending.values()) reject(new Error(word(key)));
  pending.clear();
}

function report({ done, total }) {
  const text = done < total ? word("downloading", { done: megabytes(done), total: megabytes(total) }) : word("starting");
  for (const { progress } of pending.values()) progress(text, done / total);
}

function receive({ data }) {
  if (data.failed) return fail(data.failed);
  if (data.need) return running.need(data.need);
  pending.get(data.id)?.resolve(data.answer);
  pending.delete(data.id);
}

function start() {
  const worker = new Worker(address("worker"), { type: "module" });
  const downloads = new AbortController();
  const { signal } = downloads;
  const deliver = worker.postMessage.bind(worker);
  const download = downloader({ home, files: settings.files, afresh: failedBefore, signal }, report, deliver);
  const failed = () => signal.aborted || fail("failed");
  Object.assign(worker, { onmessage: receive, onerror: failed });
  running = {
    worker,
    need: (pack) => download(pack).catch(failed),
    end() {
      downloads.abort();
      worker.terminate();
      running = null;
    },
  };
  STARTING_PACKS.forEach(running.need);
}

function post(id) {
  if (!running) start();
  const { request, packs } = pending.get(id);
  packs.forEach(running.need);
  running.worker.postMessage({ id, packs, request: JSON.stringify({ language: settings.language, ...request }) });
}

/** Ask `caixapreta.site.worker.requests.answer`. `packs` are fetched at once, and others on need. */
export function ask(request, progress, packs = []) {
  if (fromDisk) return Promise.reject(new Error(word("fromDisk")));
  return new Promise((resolve, reject) => {
    pending.set(++ids, { request, progress, packs, resolve, reject });
    post(ids);
  });
}

/** End whatever is running by replacing the worker. Labs that were waiting ask the new one. */
export function stop() {
  running?.end();
  for (const [id, { request, reject }] of pending) {
    if (request.lab) {
      post(id);
    } else {
      pending.delete(id);
      reject(new Error(word("stopped")));
    }
  }
}
