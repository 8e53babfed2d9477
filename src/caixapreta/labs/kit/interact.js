// What a lab does in the same way on the site and in Jupyter: tools, buttons, drags and typing.
// It imports nothing, because Jupyter receives it, picture.js and bridge.js as one module.

const TYPING_PAUSE = 1500; // ms without a keystroke, after which a text counts as finished
const PLAY_TIME = 6000; // ms for a played slider to cross its range, if the lab keeps up

/** A function that gathers changes while `send` is busy, and then sends only the latest. */
export function latest(send) {
  let waiting = null;
  let last = Promise.resolve();
  return (changes) => {
    if (!waiting) {
      const next = () => {
        const gathered = waiting;
        waiting = null;
        return send(gathered);
      };
      last = last.then(next, next);
    }
    waiting = { ...waiting, ...changes };
    return last;
  };
}

/** Say something in the lab's status line; for a moment only, if it is `passing`. */
export function say(root, text, passing = false) {
  const line = root.querySelector(".cp-status span");
  if (line.textContent !== text) line.textContent = text;
  if (passing) setTimeout(() => line.textContent === text && (line.textContent = ""), 2500);
}

/** Hand the reader a file. */
export function offer(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A slider's [low, high, step]. */
const range = (root, name) => JSON.parse(root.querySelector("[data-ranges]").dataset.ranges)[name];

function snap(value, [low, high, step]) {
  const stepped = low + Math.round((value - low) / step) * step;
  return Number(Math.min(high, Math.max(low, stepped)).toFixed(10));
}

/** Keep the keyboard's focus and each sideways scroll when the view is replaced. */
function keepPlace(root) {
  const view = () => root.querySelector(".cp-result")?.parentElement;
  const pathTo = (node) =>
    node === view() ? [] : [...pathTo(node.parentElement), [...node.parentElement.children].indexOf(node)];
  const nearest = (path) => path.reduce((node, i) => node.children[i] ?? node.lastElementChild ?? node, view());
  const scrolls = new Map();
  const pressed = new Map();
  let focused = null;

  root.addEventListener("focusin", ({ target }) => (focused = view()?.contains(target) ? pathTo(target) : null));
  root.addEventListener("focusout", ({ target }) => {
    const left = focused;
    setTimeout(() => target.isConnected && focused === left && (focused = null));
  });
  const scrolled = ({ target }) => view()?.contains(target) && scrolls.set(`${pathTo(target)}`, target.scrollLeft);
  root.addEventListener("scroll", scrolled, true);

  function restore() {
    for (const box of view()?.querySelectorAll(".cp-scroll") ?? []) {
      const chip = box.querySelector('[aria-pressed="true"]');
      if (!chip && !scrolls.size) continue;
      const place = `${pathTo(box)}`;
      if (scrolls.get(place)) box.scrollLeft = scrolls.get(place);
      if (!chip || pressed.get(place) === chip.outerHTML) continue;
      pressed.set(place, chip.outerHTML); // a newly pressed chip comes into view
      const [inner, outer] = [chip, box].map((node) => node.getBoundingClientRect());
      box.scrollLeft += Math.min(0, inner.left - outer.left - 8) + Math.max(0, inner.right - outer.right + 8);
    }
    if (focused && !root.contains(document.activeElement)) {
      const focusable = "button, a, [tabindex]";
      const node = nearest(focused);
      const stand = node.matches(focusable) ? node : (node.querySelector(focusable) ?? node.closest(focusable));
      stand?.focus({ preventScroll: true });
    }
  }
  root.addEventListener("redrawn", restore); // the site patches a view, and Jupyter replaces it
  const redrawn = (record) => [...record.addedNodes].some((node) => node.matches?.(".cp-result"));
  new MutationObserver((records) => records.some(redrawn) && restore()).observe(root, { childList: true, subtree: true });
}

/** Mark the lab while the reader types, so that the style sheet holds back an error. */
function watchTyping(root) {
  let pause;
  const finished = () => delete root.dataset.typing;
  const typed = ({ target }) => {
    clearTimeout(pause);
    if (!target.matches("textarea, [type=text], [type=number]")) return finished();
    root.dataset.typing = "";
    pause = setTimeout(finished, TYPING_PAUSE);
  };
  root.addEventListener("input", typed, true);
  root.addEventListener("keydown", (event) => event.key === "Enter" && finished(), true);
}

/** Dragging on a chart sets two sliders. The lab holds the pointer, since the chart is redrawn. */
function watchDrags(root, host) {
  let move = null;
  root.addEventListener("pointerdown", (event) => {
    const surface = event.target.closest("[data-drag]");
    if (!surface || event.button) return;
    const box = surface.getBoundingClientRect();
    const axes = JSON.parse(surface.dataset.drag);
    move = ({ clientX, clientY }) => {
      const shares = [(clientX - box.left) / box.width, (box.bottom - clientY) / box.height];
      const values = axes.map(([name, low, high], i) => [name, snap(low + shares[i] * (high - low), range(root, name))]);
      host.set(Object.fromEntries(values));
    };
    event.preventDefault();
    root.setPointerCapture(event.pointerId);
    move(event);
  });
  root.addEventListener("pointermove", (event) => move?.(event));
  root.addEventListener("lostpointercapture", ({ target }) => target === root && (move = null));
}

const stopPlaying = (root) => root.querySelector('[data-tool=play][aria-pressed="true"]')?.setAttribute("aria-pressed", "false");

async function play(root, host, button) {
  const playing = () => button.getAttribute("aria-pressed") === "true";
  const wasPlaying = playing();
  stopPlaying(root);
  if (wasPlaying) return;
  button.setAttribute("aria-pressed", "true");
  const run = (button.run = Symbol());
  const name = button.dataset.control;
  const [low, high, step] = range(root, name);
  const stride = step * Math.ceil((high - low) / step / 200);
  const pause = Math.min(700, (PLAY_TIME * stride) / (high - low));
  let value = Number((await host.values())[name]);
  value = value < high ? value + stride : low;
  for (; playing() && button.run === run && root.isConnected; value += stride) {
    const shown = host.set({ [name]: snap(value, [low, high, step]) });
    await Promise.all([shown, new Promise((done) => setTimeout(done, pause))]);
    if (value >= high - step / 2 && button.run === run) stopPlaying(root);
  }
}

async function copy(root, text, done) {
  try {
    await navigator.clipboard.writeText(text);
    say(root, done, true);
  } catch {
    prompt("", text); // plain HTTP and iframes have no clipboard: the reader copies it from here
  }
}

/** Fill the screen or, where a browser does not allow that, the window. */
function watchFullScreen(root) {
  const fill = (on) => {
    root.classList.toggle("cp-full", on);
    root.querySelector("[data-tool=full]").setAttribute("aria-pressed", on);
    if (on) root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === root) document.exitFullscreen();
  };
  root.addEventListener("fullscreenchange", () => document.fullscreenElement || fill(false));
  root.addEventListener("keydown", (event) => event.key === "Escape" && fill(false));
  return () => fill(!root.classList.contains("cp-full"));
}

/**
 * Bring a lab's markup to life. The host gives:
 *   values()       the controls' values
 *   set(changes)   moves controls; resolves once the view is drawn
 *   reset(), shared() (the text to copy) and picture(button)
 */
export function enliven(root, host) {
  const tools = {
    reset: host.reset,
    copy: async (button) => copy(root, await host.shared(), button.dataset.done),
    picture: host.picture,
    full: watchFullScreen(root),
    play: (button) => play(root, host, button),
    again: async ({ dataset: { control } }) => {
      const [low, high] = range(root, control);
      const seed = Math.floor((await host.values())[control]);
      host.set({ [control]: seed >= low && seed < high ? seed + 1 : low });
    },
  };
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-set], [data-tool]");
    if (button?.matches("[data-set], [data-tool=reset]")) stopPlaying(root);
    if (button?.dataset.set) host.set(JSON.parse(button.dataset.set));
    else if (button) tools[button.dataset.tool](button);
  });
  const takeOver = ({ target }) => {
    const button = target.closest(".cp-control")?.querySelector("[data-tool=play]");
    if (button && !button.contains(target)) stopPlaying(root);
  };
  root.addEventListener("pointerdown", takeOver, true);
  root.addEventListener("keydown", takeOver, true);
  keepPlace(root);
  watchTyping(root);
  watchDrags(root, host);
  root.dataset.live = "";
}
