"""Every screen, at the smallest and largest tables and at every size."""

from pathlib import Path

import pytest

from gamenight.games import GAMES
from tests.browser.devices import TV
from tests.browser.tour import LONGEST_NAMES, NAMES, STILL, Tour, front_pages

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
  for (const target of targets ? root.querySelectorAll("button, a, input, textarea") : []) {
    if (Math.min(target.offsetWidth, target.offsetHeight) < 44) tell("under 44 px", target);
  }
  return faults;
}"""

TURNS = {"steal", "peek", "switch", "columns", "draw", "place"}


@pytest.fixture
def timing():
    return STILL


def faults_of(scenes):
    faults = []
    for scene, pages in scenes:
        for role, page in pages.items():
            page.locator(".banner").wait_for(state="hidden")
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
    return "\n".join(faults)


@pytest.mark.parametrize(("size", "scheme"), [("smallest", "dark"), ("largest", "light")])
def test_a_games_screens(devices, url, game, size, scheme):
    players = GAMES[game].players
    names = NAMES[: players[0]] if size == "smallest" else LONGEST_NAMES[: players[-1]]
    faults = faults_of(Tour(devices, url, game, names, color_scheme=scheme))
    assert not faults, faults


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_front_pages(devices, url, scheme):
    faults = faults_of(front_pages(devices, url, color_scheme=scheme))
    assert not faults, faults
