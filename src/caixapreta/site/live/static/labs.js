// The site's host for labs: native inputs call the lab's function in the worker.
import { enliven, latest, offer, say } from "../../../labs/kit/interact.js";
import { pictureOf } from "../../../labs/kit/picture.js";
import { readFragment, writeFragment } from "./link.js";
import { patch } from "./patch.js";
import { ask, sizeOf } from "./python.js";
import { address, button, fromDisk, frugal, megabytes, number, whenNear, word } from "./settings.js";

const labs = new Map(); // by key: a lab's name and, for its second copy on a page, "-2"
let addressTimer;

const withFragment = (url, fragment) => url.split("#")[0] + fragment;
const pageFragment = () => writeFragment(Object.fromEntries([...labs].map(([key, lab]) => [key, lab.changes()])));

function writeAddress() {
  const fragment = pageFragment();
  if (fragment || readFragment(location.hash).size) history.replaceState(history.state, "", withFragment(location.href, fragment));
}

/** Keep the address up to date, but not at every step of a slider: browsers limit that. */
function updateAddress() {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 350);
}

class PageLab {
  constructor(root, key, cells) {
    Object.assign(this, { root, key, cells });
    this.start = JSON.parse(root.dataset.start);
    this.values = { ...this.start };
    this.link = null; // a link's values, until Python has checked them
    this.packs = [root.dataset.model === "small" && "small", cells && "cells"].filter(Boolean);
    this.view = root.querySelector("[data-view]");
    this.inputs = new Map([...root.querySelectorAll(".cp-controls [name]")].map((input) => [input.name, input]));
    this.moves = 0;
    this.redraw = latest(() => this.draw());
    this.show(this.values); // a browser may have restored the inputs of an earlier visit

    root.querySelector(".cp-controls").addEventListener("input", ({ target }) => {
      this.set({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
    });
    enliven(root, {
      values: () => this.current(),
      set: (changes) => this.set(changes),
      reset: () => this.set(this.start),
      shared: () => withFragment(location.href, writeFragment({ [key]: this.current() })),
      picture: async ({ dataset }) => {
        const css = await (await fetch(address("styles"), { cache: "force-cache" })).text();
        offer(await pictureOf(root, css, dataset.credit), `${dataset.file}.png`);
      },
    });
  }

  current() {
    const known = Object.entries(this.link ?? {}).filter(([name]) => this.inputs.has(name));
    return { ...this.values, ...Object.fromEntries(known) };
  }

  /** The values that differ from the starting ones. The others follow the page's language. */
  changes() {
    const moved = ([name, value]) => `${value}` !== `${this.start[name]}`;
    return Object.fromEntries(Object.entries(this.current()).filter(moved));
  }

  show(values) {
    for (const [name, value] of Object.entries(values)) {
      const input = this.inputs.get(name);
      if (input?.type === "checkbox") input.checked = `${value}` === "true";
      else if (input && input.value !== `${value}`) input.value = value;
      const readout = input?.closest("label")?.querySelector("[data-decimals]");
      if (!readout || !Number.isFinite(Number(value))) continue;
      readout.textContent = number(Number(value), Number(readout.dataset.decimals));
      input.setAttribute("aria-valuetext", readout.textContent);
    }
  }

  set(changes) {
    Object.assign(this.values, changes);
    for (const name in changes) delete this.link?.[name];
    this.show(changes);
    this.root.dataset.moved = "";
    updateAddress();
    return this.wake();
  }

  open(link) {
    this.values = { ...this.start };
    this.link = link;
    this.show(this.current());
    this.root.dataset.moved = "";
    this.wake();
  }

  wake() {
    this.moves++;
    this.stateBefore ??= this.root.dataset.state;
    this.root.dataset.state = this.alive ? "busy" : "loading";
    if (!this.alive) this.progress(word("starting"), 0);
    return this.redraw();
  }

  progress(text, share) {
    this.reporting = Boolean(text);
    say(this.root, text);
    this.root.querySelector(".cp-status").style.setProperty("--cp-progress", `${100 * share}%`);
  }

  async draw() {
    const { moves, link, cells, root } = this;
    const request = { lab: root.dataset.lab, model: root.dataset.model, cells, values: this.values, link: link ?? undefined };
    const failed = ({ message }) => ({ error: message, broken: true });
    const answering = ask(request, (text, share) => this.progress(text, share), this.packs).catch(failed);
    if (this.alive) {
      // Lay out the moved control while Python works, without starting to dim the view.
      root.dataset.state = this.stateBefore;
      void root.offsetHeight;
      root.dataset.state = "busy";
    }
    this.stateBefore = null;
    const answer = await answering;
    this.alive = !answer.broken;
    if (this.reporting) this.progress("", 0);
    if (link && link === this.link && !answer.broken) {
      for (const name in link) if (Object.hasOwn(answer.link ?? {}, name)) this.values[name] = answer.link[name];
      this.link = null;
      this.show(this.values);
    }
    if (answer.view !== undefined) patch(this.view, answer.view);
    if (moves === this.moves) this.settle(answer); // or else the reader has moved on, and another answer is coming
    if (answer.view !== undefined) root.dispatchEvent(new Event("redrawn")); // last, since it may lay the page out
  }

  settle(answer) {
    const { root } = this;
    const line = root.querySelector(".cp-error");
    if (line.textContent !== (answer.error ?? "")) line.textContent = answer.error ?? "";
    if (answer.broken && !fromDisk) line.append(button("retry", () => this.wake(), "cp-chip"));
    root.dataset.state = answer.error ? "error" : "ready";
  }
}

/** Start hosting a lab. One that cannot be rebuilt from its name needs the `cells` that make it. */
export function mountLab(root, cells) {
  const fixed = "fixed" in root.dataset;
  if (fixed && !cells) return;
  if (fixed) {
    root.querySelector(".cp-controls").disabled = false;
    root.querySelector(":scope > .cp-note").remove();
  }
  let key = root.dataset.lab;
  for (let copy = 2; labs.get(key)?.root.isConnected; copy++) key = `${root.dataset.lab}-${copy}`;
  const lab = new PageLab(root, key, fixed ? cells : undefined);
  labs.set(key, lab);
  if (frugal && !fromDisk) lab.progress(word("touch", { total: megabytes(sizeOf(lab.packs)) }), 0);
  else whenNear(root, () => lab.moves || lab.wake());
}

/** Open the labs as the address says, now and when it changes, and take them to the other language. */
export function followLinks() {
  function follow() {
    const named = [...readFragment(location.hash)].filter(([key]) => labs.has(key));
    for (const [key, values] of named) labs.get(key).open(values);
    const reloaded = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
    if (named.length && !(reloaded && document.readyState !== "complete")) labs.get(named[0][0]).root.scrollIntoView({ behavior: "instant" });
  }
  function carry({ target }) {
    const link = target.closest?.("a[hreflang]");
    if (!link) return;
    writeAddress();
    link.hash = location.hash;
  }
  follow();
  addEventListener("hashchange", follow);
  for (const type of ["click", "auxclick", "contextmenu"]) addEventListener(type, carry, true);
}
