// In the worker: receiving packs from the page, and putting their files where Python finds them.

const SITE = "/lib/python3.14/site-packages";
const [FILE, FOLDER] = [0o100666, 0o40777];
const STAND_IN = /^\0deferred:(\w+)$/;
const awaited = new Map(); // by name: {files, arrive}

function place(name) {
  if (!awaited.has(name)) {
    const entry = {};
    entry.files = new Promise((resolve) => (entry.arrive = resolve));
    awaited.set(name, entry);
  }
  return awaited.get(name);
}

/** Take in a pack that the page has sent: its bytes or, for the interpreter, its compiled module. */
export function receive({ pack: name, buffer, module }) {
  if (module) return place(name).arrive({ module });
  let end = 4 + new DataView(buffer).getUint32(0, true);
  const index = JSON.parse(new TextDecoder().decode(buffer.slice(4, end)));
  place(name).arrive(Object.fromEntries(index.map(([path, size]) => [path, new Uint8Array(buffer, (end += size) - size, size)])));
}

/** A pack's files, as {path: bytes}, once the page has sent it. */
export const filesOf = (name) => place(name).files;

/** `install` puts a pack in Python's files. Opening a stand-in fails, and adds its pack to `wanted`. */
export function installer(FS) {
  const deferred = new Map();
  const wanted = new Set();
  const installed = new Set();
  const nodes = new Map([[SITE, FS.lookupPath(SITE).node]]);
  const open = FS.open;
  FS.open = (path, ...rest) => {
    if (!deferred.has(path)) return open(path, ...rest);
    wanted.add(deferred.get(path));
    throw new FS.ErrnoError(29); // EIO
  };

  function nodeAt(path, mode) {
    if (!nodes.has(path)) {
      const cut = path.lastIndexOf("/");
      const folder = nodeAt(path.slice(0, cut), FOLDER);
      nodes.set(path, folder.node_ops.mknod(folder, path.slice(cut + 1), mode, 0));
    }
    return nodes.get(path);
  }

  async function install(name) {
    const files = await filesOf(name);
    if (installed.has(name)) return;
    installed.add(name);
    for (const [inside, bytes] of Object.entries(files)) {
      const path = `${SITE}/${inside}`;
      deferred.delete(path);
      // As FS.writeFile, which would walk each of a thousand paths several times.
      Object.assign(nodeAt(path, FILE), { contents: bytes, usedBytes: bytes.length });
      const pack = bytes.length < 40 && String.fromCharCode(...bytes).match(STAND_IN)?.[1];
      if (pack) deferred.set(path, pack);
    }
  }

  return { install, wanted };
}
