// What the page says about itself (see settings.py), and small helpers for its markup.

export const settings = JSON.parse(document.getElementById("cp-settings").textContent);
export const home = new URL(".", document.currentScript.src).href;
export const address = (name) => home + settings.files[name].file;
export const fromDisk = location.protocol === "file:";

/** Whether the reader pays for data, so that nothing large is fetched unasked. */
export const frugal = Boolean(navigator.connection?.saveData) || navigator.connection?.type === "cellular";

export const word = (key, values = {}) => settings.words[key].replace(/{(\w+)}/g, (_, name) => values[name]);

/** A number as `caixapreta.locale.number` writes it. */
export function number(value, decimals) {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, settings.decimalMark === "," ? "." : ",");
  return (Number(value.toFixed(decimals)) < 0 ? "−" : "") + grouped + (fraction ? settings.decimalMark + fraction : "");
}

export const megabytes = (bytes) => number(bytes / 1e6, 1);

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

export const button = (key, onclick, className = "") => element("button", { type: "button", textContent: word(key), onclick, className });

const NEAR = 300; // pixels

/** Call `arrive` once, when the element comes near the screen. */
export function whenNear(node, arrive) {
  // On a fresh page that will not scroll by itself, there is no need to wait for the first frame.
  const staying = !location.hash && performance.getEntriesByType("navigation")[0]?.type === "navigate";
  const { top, height } = node.getBoundingClientRect();
  if (staying && height && top >= 0 && top < innerHeight + NEAR) return void queueMicrotask(arrive);
  const watch = (entries) => entries.some((entry) => entry.isIntersecting) && (observer.disconnect(), arrive());
  const observer = new IntersectionObserver(watch, { rootMargin: `${NEAR}px` });
  observer.observe(node);
}
