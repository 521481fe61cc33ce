"""Copies a page of today's Chromium into an old one, and compares the two layouts."""

import re

COPY = """() => ({ data: { ...document.documentElement.dataset }, html: document.body.innerHTML })"""

PASTE = """async ({ data, html }) => {
  const root = document.documentElement;
  for (const name of Object.keys(root.dataset)) delete root.dataset[name];
  Object.assign(root.dataset, data);
  // The page's policy refuses a style that comes as markup.
  document.body.innerHTML = html.replace(/ style="/g, ' data-style="');
  for (const box of document.querySelectorAll("[data-style]")) box.style.cssText = box.dataset.style;
  for (const dialog of document.querySelectorAll("dialog[open]")) {
    dialog.removeAttribute("open");
    dialog.showModal();
  }
  await document.fonts.ready;
}"""

BOXES = """() => [...document.querySelectorAll("#app *")]
  .filter((element) => !element.closest("svg *, option, .unseen, .countdown"))
  .filter((element) => !element.closest(".sky, .toast, .banner, .round-title"))
  .map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const tag = element.cloneNode().outerHTML.slice(0, 80);
    return [tag, width && height ? [x, y, width, height] : [0, 0, 0, 0]];
  })"""

# The engines measure letters a little differently, so lines may break elsewhere and move what follows.
PIECE = re.compile(r'class="(tile|slot|grid|qr)[ "]')
PIECE_SLACK = 0.08
PART = re.compile(r"<(main|header|dialog|section)")
PART_SLACK = 0.15


def mirror(page, window):
    """Each element, with its box in today's engine and in the old one."""
    size = page.viewport_size
    window.call("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=False)
    window.call("Emulation.setScrollbarsHidden", hidden=True)
    window.call(
        "Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}]
    )
    unscroll = "for (const box of document.querySelectorAll('*')) box.scrollTop = box.scrollLeft = 0"
    copy, wanted = page.evaluate(f"() => {{ {unscroll}; return [({COPY})(), ({BOXES})()] }}")
    window.evaluate(PASTE, copy)
    pairs = zip(wanted, window.evaluate(BOXES), strict=True)
    return [(element, new, old) for (element, new), (_, old) in pairs]


def misfits(page, window):
    """The pieces that are of another size, and the parts of the page that are of another width or place."""
    for element, new, old in mirror(page, window):
        moved, _, wider, taller = (abs(one - other) for one, other in zip(new, old, strict=True))
        if PIECE.search(element) and max(wider, taller) > 2 + PIECE_SLACK * new[3]:
            yield f"{element} is {old}, not {new}"
        if PART.match(element) and max(moved, wider) > 2 + PART_SLACK * new[2]:
            yield f"{element} is {old}, not {new}"
        if element.startswith("<dialog") and abs(old[1] * 2 + old[3] - page.viewport_size["height"]) > 4:
            yield f"{element} is off centre, at {old}"
