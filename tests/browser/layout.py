"""What must hold on every screen: at each size, with large text, in long words, and for a screen reader."""

import re
from pathlib import Path

from tests.browser.devices import TV
from tests.browser.languages import MADE_UP, catalogue, reading

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
SIZES = [(320, 568), (390, 844), (844, 390), TV]

ACCESSIBILITY = """async () => {
  // axe cannot judge contrast over a pattern, so the table's faint dots go while it looks.
  document.body.style.backgroundImage = "none";
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`));
}"""

LAYOUT = """([mustFit, targets]) => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const tell = (what, element) => faults.push(`${what}: ${element.outerHTML.slice(0, 120)}`);
  for (const box of [document.documentElement, ...root.querySelectorAll(".room, .scroll")]) {
    if (box.scrollWidth > box.clientWidth + 1) tell("too wide", box);
    if (mustFit && box.scrollHeight > box.clientHeight + 1) tell("needs scrolling", box);
  }
  for (const box of root.querySelectorAll(".prompt, .button, .topic, .topic-card")) {
    if (box.scrollHeight > box.clientHeight + 4) tell("text spills", box);
  }
  // What is folded away keeps whatever size it last had.
  const isFolded = (box) => box.closest("details:not([open]) > :not(summary)");
  for (const box of root.querySelectorAll(".prompt, .button, .topic, label, h1, h2, h3, p")) {
    if (isFolded(box)) continue;
    const cutShort = getComputedStyle(box).textOverflow === "ellipsis" || box.closest(".unseen");
    if (!cutShort && box.scrollWidth > box.clientWidth + 4) tell("text sticks out", box);
  }
  for (const target of targets ? root.querySelectorAll("button, a, input, textarea") : []) {
    if (isFolded(target) || !target.getClientRects().length) continue;
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) tell("under 44 px", target);
  }
  return faults;
}"""

# All but names, tiles, topics, what people typed, and any more that is named.
TEXTS = """(more) => {
  const kept = ["[translate=no], [lang]:not(html), bdi, script, style, textarea, noscript", ...(more ?? [])];
  const spoken = ["aria-label", "alt", "title", "placeholder"];
  const texts = [];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(kept.join()) || !element.checkVisibility()) continue;
    texts.push(...[...element.childNodes].map((node) => node.data ?? ""));
    texts.push(...spoken.map((name) => element.getAttribute(name) ?? ""));
  }
  return texts;
}"""

# These are not said again when the language changes.
ALREADY_SAID = ["[role=log]", "[role=alert]"]
TURNS = {"steal", "peek", "switch", "columns", "draw", "place"}


def wait_for_calm(page):
    for passing in (".banner", ".round-title"):
        page.locator(passing).wait_for(state="hidden")


def in_long_words(page, scene, role):
    if role == "player":
        page.set_viewport_size({"width": SIZES[0][0], "height": SIZES[0][1]})
    english = set(page.evaluate(TEXTS))
    with reading(page, MADE_UP):
        faults = page.evaluate(LAYOUT, [role == "tv" or scene in TURNS, role == "player"])
        unchanged = english & set(page.evaluate(TEXTS, ALREADY_SAID)) & catalogue("en").keys()
    faults += [f"still in English: {text}" for text in unchanged if re.search("[aeiou]", text)]
    return faults


def faults_of(scenes):
    faults = []
    for scene, pages in scenes:
        for role, page in pages.items():
            wait_for_calm(page)
            if not page.evaluate("'axe' in window"):
                page.evaluate(AXE.read_text())
            for size in [TV] if role == "tv" else SIZES:
                page.set_viewport_size({"width": size[0], "height": size[1]})
                found = page.evaluate(LAYOUT, [role == "tv" or scene in TURNS, role == "player"])
                if size == SIZES[0] or role == "tv":
                    found += page.evaluate(ACCESSIBILITY)
                faults += [f"{scene}, {role}, {size}: {fault}" for fault in found]
            if role == "player":
                page.set_viewport_size({"width": 390, "height": 844})
                page.evaluate("document.documentElement.style.fontSize = '200%'")
                faults += [
                    f"{scene} with 200% text: {fault}" for fault in page.evaluate(LAYOUT, [False, True])
                ]
                page.evaluate("document.documentElement.style.fontSize = ''")
            faults += [f"{scene}, {role}, made-up: {fault}" for fault in in_long_words(page, scene, role)]
    return "\n".join(faults)
