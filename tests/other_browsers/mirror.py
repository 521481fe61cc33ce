"""Shows what is on a page of today's Chromium in an old one as well, so that the two layouts can be compared."""

COPY = """() => ({ data: { ...document.documentElement.dataset }, html: document.body.innerHTML })"""

PASTE = """async ({ data, html }) => {
  const root = document.documentElement;
  for (const name of Object.keys(root.dataset)) delete root.dataset[name];
  Object.assign(root.dataset, data);
  // The page's policy refuses a style that comes as markup.
  document.body.innerHTML = html.replace(/ style="/g, ' data-style="');
  for (const element of document.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.removeAttribute("open");
    dialog.showModal();
  }
  await document.fonts.ready;
}"""

BOXES = """() => [...document.querySelectorAll("#app *")]
  .filter((element) => !element.closest("svg *, option, .sky, .unseen, .toast, .banner, .countdown"))
  .map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [element.cloneNode().outerHTML.slice(0, 80), width && height ? [x, y, width, height] : [0, 0, 0, 0]];
  })"""


def mirror(page, window):
    """How far each element is from where it should be, in pixels, the furthest first."""
    size = page.viewport_size
    window.call("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)
    window.call("Emulation.setScrollbarsHidden", hidden=True)
    window.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
    unscroll = "for (const box of document.querySelectorAll('*')) box.scrollTop = box.scrollLeft = 0"
    copy, wanted = page.evaluate(f"() => {{ {unscroll}; return [({COPY})(), ({BOXES})()] }}")
    window.evaluate(PASTE, copy)
    pairs = zip(wanted, window.evaluate(BOXES), strict=True)
    return [
        (round(max(abs(a - b) for a, b in zip(new, old, strict=True))), element, new, old)
        for (element, new), (_, old) in pairs
    ]
