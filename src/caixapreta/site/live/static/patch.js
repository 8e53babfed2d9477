// Redrawing a view by comparing its markup with the last, so that the browser parses and lays out little.

const TAG = /<(\/?)([a-zA-Z][\w-]*)((?: [\w-]+="[^"]*")*)>/y; // as labs/kit/markup.py writes them
const VOID = new Set(["input", "br", "img"]);
const ESCAPES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };
const FOR_THE_PARSER = /&(?!amp;|lt;|gt;|quot;)|[\r\0]|<(?:pre|textarea|style|script|template)\b/;
const drawn = new WeakMap(); // each view's outline

const unescaped = (text) => text.replace(/&\w+;/g, (escape) => ESCAPES[escape]);

/** The markup as a tree of {name, attributes, source, children}, or null if it is not so plain.
 *  A branch that reads as it did in the `last` tree is taken from there, unread. */
function outline(markup, last) {
  if (FOR_THE_PARSER.test(markup)) return null;
  const open = [{ children: [], before: last?.children }];
  for (let at = 0; at < markup.length; ) {
    const parent = open.at(-1);
    const old = parent.before?.[parent.children.length];
    let part = old?.children && markup.startsWith(old.source, at) && old;
    if (!part && markup[at] !== "<") {
      const end = markup.indexOf("<", at);
      part = { name: "#text", source: markup.slice(at, end < 0 ? undefined : end) };
    } else if (!part) {
      TAG.lastIndex = at;
      const [source, closing, name, attributes] = TAG.exec(markup) ?? [];
      if (!source || (closing && name !== parent.name)) return null;
      if (closing) {
        at += source.length;
        Object.assign(open.pop(), { source: markup.slice(parent.start, at), before: null });
        continue;
      }
      part = { name, attributes, source, children: [], start: at, before: old?.children };
      if (!VOID.has(name)) open.push(part);
    }
    parent.children.push(part);
    at += part.source.length;
  }
  return open.length === 1 ? { children: open[0].children } : null;
}

function patchAttributes(element, old, fresh) {
  const [before, after] = [old.split('"'), fresh.split('"')]; // [' name=', 'value', ..., '']
  const alike = before.length === after.length && before.every((piece, i) => i % 2 || piece === after[i]);
  if (!alike) for (const name of element.getAttributeNames()) element.removeAttribute(name);
  for (let i = 1; i < after.length; i += 2) {
    if (!alike || before[i] !== after[i]) element.setAttribute(after[i - 1].slice(1, -1), unescaped(after[i]));
  }
}

function patchChildren(parent, old, fresh) {
  const nodes = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) nodes.push(node);
  const sources = (from) => fresh.slice(from).reduce((all, { source }) => all + source, "");
  // The parser may have added an element, such as <tbody>, or a translator may have rewritten some.
  if (nodes.length !== old.length || nodes.some((node, i) => (node.localName ?? node.nodeName) !== old[i].name)) {
    return void (parent.innerHTML = sources(0));
  }
  let i = 0;
  for (; i < old.length && old[i].name === fresh[i]?.name; i++) {
    if (old[i].source === fresh[i].source) continue;
    if (!fresh[i].children) nodes[i].data = unescaped(fresh[i].source);
    else {
      if (old[i].attributes !== fresh[i].attributes) patchAttributes(nodes[i], old[i].attributes, fresh[i].attributes);
      patchChildren(nodes[i], old[i].children, fresh[i].children);
    }
  }
  for (const node of nodes.slice(i)) node.remove();
  if (i < fresh.length) parent.insertAdjacentHTML("beforeend", sources(i));
}

/** As `node.innerHTML = markup`, for validly nested markup and a node that nothing else redraws. */
export function patch(node, markup) {
  const old = drawn.get(node) ?? outline(node.innerHTML);
  const fresh = outline(markup, old);
  if (old && fresh) patchChildren(node, old.children, fresh.children);
  else node.innerHTML = markup;
  drawn.set(node, fresh);
}
