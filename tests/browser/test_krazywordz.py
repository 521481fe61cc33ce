import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, catch_up, confirm
from tests.support.clients import play

RACKS = ["SLKRMNOOA", "BCDFGHAEI", "PQTVWXAEI"]


@pytest.fixture
def timing():
    return {"beats": 1000}


@pytest.fixture
def table(party, monkeypatch):
    monkeypatch.setattr("gamenight.games.krazywordz.rules.chance.draw_racks", lambda *_: RACKS)
    topics = {f"topic {n}": f"topic {n}" for n in range(40)}
    monkeypatch.setattr("gamenight.games.krazywordz.rules.chance._pack", lambda *_: topics)
    table = party("krazywordz", {"first": 0, "rounds": 1}, pace="normal")
    table.people = table.start("Ada", "Bo", "Cy")
    return table


def rack(page, letter):
    return page.locator(".rack").get_by_role("button", name=letter, exact=True, disabled=False).first


def spells(page, word):
    expect(page.locator(".word-board button")).to_have_text(list(word))
    assert page.get_by_label("Type your word").input_value().upper() == word


def test_a_word_is_built_by_tapping_dragging_and_typing(devices, table):
    ada = table.people[0]
    page = devices.seat(table, ada)
    expect(page.locator(".secret")).to_contain_text(ada.view["secrets"]["topic"])
    board = page.locator(".word-board button")
    for letter in ("K", "space", "O"):
        rack(page, letter).click()
    spells(page, "K O")
    rack(page, "S").drag_to(board.first, target_position={"x": 2, "y": 20})
    spells(page, "SK O")
    board.last.drag_to(board.nth(1), target_position={"x": 2, "y": 20})
    spells(page, "SOK ")
    board.first.drag_to(page.locator(".rack"))
    spells(page, "OK ")
    board.first.click()
    page.keyboard.type("lzo")
    spells(page, "K LO")
    expect(page.get_by_role("alert")).to_have_text("You have no Z.")
    page.reload()
    spells(page, "K LO")
    page.get_by_label("Type your word").fill("ŠKÖLÁ")
    spells(page, "SKOLA")
    assert page.evaluate("[...document.querySelectorAll('.tile:not(.space)')].every((t) => !t.translate)")
    turk = devices.seat(table, table.people[1])
    for typed in ("İ", "Í", "ı"):
        turk.get_by_label("Type your word").fill(f"b{typed}")
        spells(turk, "BI")


def test_the_referee_says_why_and_a_word_takes_two_taps(devices, table):
    ada, bo, _ = table.people
    page, tv = devices.seat(table, ada), devices.tv(table)
    page.get_by_label("Type your word").fill("solo")
    expect(page.locator(".objection")).to_contain_text("SOLO is a real")
    expect(button(page, "Hand in")).to_be_disabled()
    page.get_by_label("Type your word").fill("smolka")
    button(page, "Add how to say it").click()
    page.get_by_label("Say it like").fill("smoal-kah")
    button(page, "Hand in").click()
    assert ada.sync()["view"]["words"][0] is None
    button(page, "It’s final").click()
    expect(tv.locator(".word-boards li")).to_contain_text(["SMOLKA", "thinking", "thinking"])
    assert "smoal" not in str(bo.sync()) + tv.content()
    assert ada.view["secrets"]["topic"] not in tv.content()
    tv.evaluate("() => { spoken = []; speechSynthesis.speak = ({ text }) => spoken.push(text); }")
    button(tv, "Menu").click()
    tv.get_by_role("radiogroup", name="Read words aloud").get_by_role("radio", name="On").check()
    button(tv, "Close").click()
    play(table.people, lambda state: state["view"]["up"])
    expect(tv.locator(".star")).to_contain_text("Say it like “smoal-kah”")
    button(tv, "Read the word aloud").click()
    assert tv.evaluate("spoken") == ["smoal-kah", "smoal-kah"]


def test_others_acting_disturbs_no_choice_scroll_focus_or_speech(devices, table):
    ada, bo, _ = table.people
    play(table.people, lambda state: state["view"]["phase"] == "guess")
    page = devices.seat(table, ada, size=(320, 480))
    expect(page.locator("button.topic:disabled")).to_contain_text(ada.view["secrets"]["topic"])
    page.locator("button.topic:enabled").last.click()
    expect(page.locator("[role=log]")).to_contain_text("Next word")
    look = """() => [
      document.querySelector(".picks").innerHTML,
      document.querySelector(".matching").scrollTop,
      document.activeElement.textContent,
      [...document.querySelectorAll("[role=status], [role=log], [role=alert], [aria-live]")]
        .map((region) => region.textContent),
    ]"""
    before = page.evaluate(look)
    assert before[1] > 0
    bo.sync()
    catch_up(page, bo.move()["seq"])
    assert page.evaluate(look) == before


def test_the_maker_steps_the_same_reveal_on_every_screen(devices, table):
    ada, bo, _ = table.people
    play(table.people, lambda state: state["view"]["up"])
    screens = maker, other, tv = devices.seat(table, ada), devices.seat(table, bo), devices.tv(table)
    expect(maker.locator(".prompt")).to_have_text("Say your word aloud, the way you mean it!")
    expect(tv.locator(".prompt")).to_have_text("Ada, say your word aloud!")
    assert "Your turn" in maker.title()
    assert "Your turn" not in other.title()
    button(maker, "Reveal the guesses").click()
    for turned, press in enumerate(["Said it?", "Turn the next card", "Show my topic"], 1):
        button(maker, press).click()
        for page in screens:
            expect(page.locator(".star .tile")).to_have_text(list(ada.view["words"][0].replace(" ", "")))
            expect(page.locator(".guesses [data-up=true]")).to_have_count(min(turned, 2))
            expect(page.locator(".stage .topic-card")).to_have_text(
                ada.view["secrets"]["topic"] if turned > 2 else "?"
            )
    button(other, "Laugh").click()
    expect(tv.locator(".reaction-sky")).to_have_text("Bo")


def test_a_curtain_guards_each_secret_on_a_shared_phone(devices, table):
    ada, bo, _ = table.people
    page = devices.seat(table, ada, bo)
    secrets = {"Ada": ada.view["secrets"]["topic"], "Bo": bo.view["secrets"]["topic"]}
    for name, word in (("Ada", "SMOLKA"), ("Bo", "BEFGA")):
        expect(page.locator(".curtain")).to_contain_text(f"Pass to {name}")
        page.reload()
        button(page, f"I’m {name}").click()
        assert "topic" not in page.locator("main").inner_text()
        button(page, "Show me").click()
        expect(page.locator(".secret b")).to_have_text(secrets[name])
        page.get_by_label("Type your word").fill(word)
        confirm(page, "Hand in")
        page.locator(".notice .primary").click()
        expect(page.locator(".secret")).to_have_count(0)
        assert not any(topic in page.locator("body").text_content() for topic in secrets.values())
    assert ada.sync()["view"]["words"] == ["SMOLKA", "BEFGA", None]

    button(page.locator(".notice"), "Bo").click()
    expect(page.locator(".curtain")).to_contain_text("Pass to Bo")
    button(page, "Never mind").click()
    ada.send({"type": "remove", "member": ada.member})
    expect(page.get_by_role("alert")).to_have_text("Ada: The host has removed you.")
    expect(page.locator(".notice button")).to_have_text(["Bo"])
    expect(page.locator(".secret")).to_have_count(0)


def test_a_half_made_word_is_handed_in_when_time_runs_out(devices, table):
    ada, bo, _ = table.people
    typist, dreamer = devices.seat(table, ada), devices.seat(table, bo)
    typist.get_by_label("Type your word").fill("smolka")
    ada.do("configure", settings={"timer": 5})
    expect(dreamer.get_by_role("alert")).to_contain_text("Time’s up!")
    assert ada.until(lambda state: state["view"]["words"][0])["view"]["words"][0] == "SMOLKA"


def test_a_spark_advice_and_a_foul(devices, table):
    ada, bo, cy = table.people
    ada.do("configure", settings={"house": {"referee": "advisory"}})
    maker, rival, tv = devices.seat(table, ada), devices.seat(table, bo), devices.tv(table)
    button(maker, "Stuck?").click()
    expect(maker.locator(".prompt")).not_to_contain_text("Make up a word.")
    maker.get_by_label("Type your word").fill("solo")
    confirm(maker, "Hand it in anyway")
    ada.until(lambda state: state["view"]["words"][0] == "SOLO")
    play(table.people, lambda state: (state["pulse"]["pause"] or {}).get("name") == "truth")
    button(rival, "Foul?").click()
    button(rival, "Void it?").click()
    expect(tv.locator(".foul")).to_have_text("Foul? 1 of 2")
    expect(button(maker, "Foul")).to_have_count(0)
    cy.do("second", motion="0.0")
    for page in (maker, rival, tv):
        expect(page.locator(".prompt")).to_have_text("Foul! That word scores nothing.")
