"""Visits every screen of a game, for the layout tests and the screenshots.

Each tour yields a scene's name and the pages that show it. Programs play the seats, and the server's
pauses must be stretched so that a scene holds still.
"""

from playwright.sync_api import expect

from tests.browser.devices import button, catch_up, leave_the_podium
from tests.support.clients import Party, play

STILL = {"beats": 1000}
NAMES = ["Ada", "Bo", "Grandpa Joe", "Mei", "Sam", "Zoë", "Ravi", "Nia"]
LONGEST_NAMES = [
    "Maximiliana Wolfgang",
    "WWWWWWWWWWWWWWWWWWWW",
    "<b>Bo</b> & 'Cy' 🎉🎉",
    "アレクサンドラ・ヴィクトリア",
    "عبد الرحمن بن محمد",
    "Grandpa Bartholomew!",
    "Zoë-Éloïse Ångström",
    "Nia Nia Nia Nia Nia!",
]
# Rich enough in word cards and matches that every kind of turn soon comes up.
LIVELY_DECK = {"-2": 20, "3": 30, "11": 30, "steal": 12, "peek": 12, "switch": 12, "lose_turn": 4}


class Tour:
    def __init__(self, devices, url, game, names, **device):
        self.devices, self.game, self.names, self.device = devices, game, names, device
        self.party = devices.enter_context(Party(url, game, {"rounds": 2}, pace="normal"))

    def __iter__(self):
        self.clients = [self.party.sit(name) for name in self.names]
        self.me = self.clients[0]
        self.phone = self.devices.seat(self.party, self.me, **self.device)
        self.tv = self.devices.tv(self.party, **self.device)
        yield self.scene("lobby")
        yield from self.dialog("How to play")
        yield from self.dialog("Pick your character")
        yield from getattr(self, self.game)()

    def scene(self, name, tv=True):
        pages = {"player": self.phone, "tv": self.tv} if tv else {"player": self.phone}
        for page in pages.values():
            catch_up(page, self.me.sync()["seq"])
        return name, pages

    def dialog(self, name):
        button(self.phone, name).click()
        yield self.scene(name.lower().replace(" ", "-"), tv=False)
        button(self.phone, "Close").click()

    def play_until(self, wanted):
        play(self.clients, lambda state: wanted(state["view"], (state["pulse"]["pause"] or {}).get("name")))

    def wait_for(self, selector):
        for page in (self.phone, self.tv):
            expect(page.locator(selector).first).to_be_visible()

    def finale(self):
        button(self.phone, "Skip").click()
        self.wait_for(".ceremony[data-done=true]")
        yield self.scene("podium")
        button(self.phone, "Share a picture").click()
        expect(self.phone.locator(".result-picture")).to_be_visible()
        yield self.scene("picture", tv=False)
        button(self.phone, "Close").click()
        leave_the_podium(self.phone, self.tv)

    def krazywordz(self):
        button(self.phone, "Your own packs").click()
        self.phone.get_by_label("Paste topics").fill(
            "1. Grandma's secret sauce\n2. our cat's band\nOur cat's band"
        )
        yield self.scene("own-packs", tv=False)
        button(self.phone, "Read my list").click()
        expect(self.phone.locator(".understood")).to_be_visible()
        yield self.scene("understood", tv=False)
        button(self.phone, "Close").click()
        self.me.do("start")
        self.play_until(lambda view, _: view["phase"] == "word")
        for client in self.clients[2:]:
            client.sync()
            client.move()
        yield self.scene("topic")
        word = self.me.choice()["word"]
        self.phone.get_by_label("Type your word").fill(self.me.view["secrets"]["rack"])
        yield self.scene("all-tiles", tv=False)
        self.phone.get_by_label("Type your word").fill(word)
        self.phone.get_by_label("Type your word").blur()
        yield self.scene("making", tv=False)
        self.me.move({"type": "word", "word": word})
        yield self.scene("handed-in", tv=False)
        self.play_until(lambda view, _: view["phase"] == "guess")
        self.phone.locator("button.topic:enabled").nth(1).click()
        yield self.scene("guessing")
        self.play_until(lambda view, pause: view["up"] and view["up"]["maker"] == 0 and not pause)
        self.wait_for(".stage:not(:has([data-up=true]))")
        yield self.scene("word-up")
        self.play_until(lambda _, pause: pause == "truth")
        self.wait_for(".topic-card[data-down=false]")
        yield self.scene("truth")
        self.play_until(lambda _, pause: pause == "points")
        self.wait_for(".recap")
        yield self.scene("points")
        yield from self.dialog("Menu")
        self.play_until(lambda view, pause: view["phase"] == "over" and not pause)
        yield from self.finale()
        self.phone.locator("button.exhibit").nth(1).click()
        self.wait_for("[data-favourite=true]")
        yield self.scene("finale")

    def knuknfutz(self):
        self.me.do(
            "configure", options={"deck": LIVELY_DECK, "rounds": 50}, settings={"house": {"hints": True}}
        )
        yield from self.dialog("Change the card counts")
        self.me.do("start")
        steps = {"steal", "peek", "switch", "columns"}
        while steps:
            self.play_until(lambda view, _: self.me.state["prompt"] and view["layout"]["step"] in steps)
            step = self.me.view["layout"]["step"]
            steps.remove(step)
            yield self.scene(step, tv=False)
        self.phone.locator(".rivals .board-heading").first.click()
        yield self.scene("close-up", tv=False)
        button(self.phone, "Close").click()

        self.me.do("reopen")
        self.me.do("configure", options={"rounds": 2}, settings={})
        self.me.do("start")
        self.play_until(
            lambda view, _: self.me.state["prompt"] and view["layout"]["grids"][0].count("down") < 8
        )
        self.play_until(lambda view, _: self.me.state["prompt"] and view["layout"]["step"] == "draw")
        yield self.scene("draw", tv=False)
        self.play_until(lambda view, _: self.me.state["prompt"] and view["layout"]["step"] == "place")
        catch_up(self.phone, self.me.state["seq"])
        self.phone.locator(".own [aria-disabled=false]").last.click()
        yield self.scene("place")
        self.play_until(lambda _, pause: pause == "count")
        self.wait_for(".counted:not([data-outcome=counting])")
        yield self.scene("count")
        yield from self.dialog("Scores")
        self.play_until(lambda view, pause: view["phase"] == "over" and not pause)
        yield from self.finale()
        yield self.scene("finale")
        button(self.phone, "Review my game").click()
        expect(self.phone.locator(".chart")).to_be_visible()
        yield self.scene("review", tv=False)


def front_pages(devices, url, **device):
    """The screens that are not about one game's play."""
    party = devices.enter_context(Party(url, "krazywordz", pace="normal"))
    page = devices.open(**device)
    expect(page.get_by_text("3–7 players")).to_be_visible()
    yield "home", {"player": page}
    page.goto(f"{devices.url}/#/{party.code}")
    expect(page.get_by_label("What’s your name?")).to_be_visible()
    yield "join", {"player": page}
    clients = party.start(*LONGEST_NAMES[:3])
    shared = devices.seat(party, *clients[:2], **device)
    expect(shared.locator(".curtain")).to_be_visible()
    yield "curtain", {"player": shared}
    party.sit(LONGEST_NAMES[1], reclaim=True)
    host = devices.seat(party, clients[0], **device)
    expect(button(host, "Allow")).to_be_visible()
    yield "claim", {"player": host}
