// Small behaviours of the page: theme, language switch, contents, copying, and wide content.
(() => {
  const root = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];

  document.querySelector("[data-theme-switch]")?.addEventListener("click", () => {
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    try {
      localStorage.setItem("caixapreta-theme", root.dataset.theme);
    } catch {
      // With storage blocked, the choice lasts for this page alone.
    }
  });

  // The other edition opens where the reader is, unless the labs have put their values in the link.
  function keepPlace({ currentTarget: link }) {
    if (link.hash.startsWith("#labs=")) return;
    const begun = (node) => node.getBoundingClientRect().top < innerHeight / 3;
    const inSight = (node) => begun(node) && node.getBoundingClientRect().top > 0;
    link.hash = (all(":target").find(inSight) ?? all("section section").findLast(begun))?.id ?? "";
  }
  for (const link of all("a[data-language-switch]")) {
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, keepPlace);
  }

  const contents = document.querySelector("#contents");
  const centre = () => {
    const current = contents.querySelector("[aria-current]");
    contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 2;
  };
  contents?.addEventListener("toggle", centre);
  contents?.addEventListener("click", ({ target }) => target.closest(".cp-sections") && contents.hidePopover?.());
  if (contents) requestAnimationFrame(centre); // not now: it would lay the page out an extra time

  const reading = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) {
      for (const link of all(`.cp-sections a[href="#${target.id}"]`)) link.classList.toggle("cp-here", isIntersecting);
    }
  }, { rootMargin: "-20% 0px -79% 0px" });
  all("article > section > section").forEach((section) => reading.observe(section));

  for (const block of navigator.clipboard ? all("article .highlight") : []) {
    const { copy, copied } = document.body.dataset;
    const button = Object.assign(document.createElement("button"), { className: "cp-copy" });
    button.textContent = copy;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(block.querySelector("pre").textContent);
      button.textContent = copied;
      setTimeout(() => (button.textContent = copy), 1500);
    });
    block.append(button);
  }

  // Whatever scrolls sideways must be within a keyboard's reach.
  const overflow = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
      else target.removeAttribute("tabindex");
    }
  });
  document.fonts.ready.then(() => {
    all("article pre, .cp-wide, .katex-display").forEach((box) => overflow.observe(box));
  });

  addEventListener("beforeprint", () => all("details.cp-hint, details.cp-solution").forEach((folded) => {
    if (folded.open) return;
    folded.open = true;
    addEventListener("afterprint", () => (folded.open = false), { once: true });
  }));
})();
