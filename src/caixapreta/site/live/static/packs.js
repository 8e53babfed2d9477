// Downloading the packs that site/runtime/packs.py writes. The page does it, while Python starts.

const TURNS = [["loader"], ["interpreter", "memory"]]; // and then all others: the worker uses each while the next arrive
const REPORT_EVERY = 150; // ms: each report repaints the page, which slows Python's start

/** A function that fetches a pack, once, and posts it through `deliver`. It reports the bytes received. */
export function downloader({ home, files, afresh, signal }, report, deliver) {
  const started = new Map();
  const progress = { done: 0, total: 0 };
  let nextReport = 0;

  async function download(name) {
    progress.total += files[name].bytes;
    for (const turn of TURNS) {
      if (turn.includes(name)) break;
      await Promise.all(turn.map(once));
    }
    // A file's name holds its hash, so a cached copy is always right, however old it is.
    const response = await fetch(home + files[name].file, { cache: afresh ? "no-cache" : "force-cache", signal });
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    const counting = new TransformStream({
      transform(chunk, output) {
        progress.done += chunk.length;
        if (progress.done === progress.total || performance.now() > nextReport) {
          nextReport = performance.now() + REPORT_EVERY;
          report(progress);
        }
        output.enqueue(chunk);
      },
    });
    const inflated = response.body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
    const content = new Response(inflated, { headers: { "Content-Type": "application/wasm" } });
    if (name === "interpreter") return deliver({ pack: name, module: await WebAssembly.compileStreaming(content) });
    const buffer = await content.arrayBuffer();
    deliver({ pack: name, buffer }, [buffer]);
  }

  const once = (name) => started.get(name) ?? started.set(name, download(name)).get(name);
  return once;
}
