from random import Random

from playwright.sync_api import expect

from gamenight.games.knuknfutz import coach
from tests.browser.devices import button, catch_up, confirm
from tests.browser.players import host_a_table


def test_a_hint_says_why_and_chooses_its_move_without_making_it(devices, party):
    table = party("knuknfutz", {"deck": {str(number): 4 for number in range(13)}}, house={"hints": True})
    _, bo = table.start("Ada", "Bo")
    bo.move({"type": "draw", "from": "deck"})
    page, advice, seq = devices.seat(table, bo), coach.advise(bo.view), bo.state["seq"]
    button(page, "Hint").click()
    expect(page.get_by_role("note")).to_have_text(advice.reason.english)
    expect(page.locator(".own [aria-pressed=true]")).to_have_attribute("data-slot", str(advice.move["slot"]))
    assert bo.sync()["seq"] == seq


def test_a_careless_player_is_shown_their_costliest_decisions(devices, party):
    table, rng = party("knuknfutz", {"rounds": 2}), Random(0)
    (ada,) = table.start("Ada", bots=1)
    while not ada.until(lambda state: state["legal"] or state["finished"])["finished"]:
        ada.move(rng.choice(ada.state["legal"]))
    page = devices.seat(table, ada)
    catch_up(page, ada.state["seq"])
    button(page, "Review my game").click()
    mistakes = coach.review(table.record().json(), 0, lambda done: None)["mistakes"]
    assert mistakes
    expect(page.locator(".lesson")).to_contain_text([mistake["better"] for mistake in mistakes])
    expect(page.locator(".chart .mark")).to_have_count(len(mistakes))
    expect(page.locator(".lesson .bad").first).to_contain_text("It cut your chance of winning from")


def test_the_counts_of_a_real_box_are_checked_and_kept(devices, party):
    page = devices.open()
    host_a_table(page, "KnukNFutz", "Ada")
    page.get_by_role("radio", name="Our box").click()
    page.get_by_label("How many of −2").fill("6")
    page.get_by_label("How many of Steal").fill("two")
    button(page, "Use these").click()
    expect(page.locator("dialog .bad")).to_contain_text("The count for Steal must be a whole number")
    page.get_by_label("How many of Steal").fill("2")
    button(page, "Use these 8 cards").click()
    expect(page.locator("dialog .bad")).to_contain_text(
        "The deck has 8 cards, and 2 players need at least 22"
    )
    page.get_by_label("Another number").fill("25")
    button(page, "Add", exact=True).click()
    page.get_by_label("How many of 25").fill("20")
    button(page, "Use these 28 cards").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.goto(devices.url)
    watcher = party(code=host_a_table(page, "KnukNFutz", "Ada")).connect()
    page.get_by_role("radio", name="Our box").click()
    expect(button(page, "Change the card counts")).to_be_visible()
    page.get_by_role("radio", name="25").click()
    state = watcher.until(lambda state: "turn_limit" in state["table"]["options"])
    assert state["table"]["options"] == {"deck": {"-2": 6, "25": 20, "steal": 2}, "turn_limit": 25}


def test_the_deck_editor_keeps_a_draft_and_never_swaps_the_box_for_too_few_cards(devices, party):
    table, box = party("knuknfutz"), {"1": 30, "2": 30}
    ada, *_ = map(table.sit, ["Ada", "Bo", "Cy"])
    ada.do("amend", options={"deck": box})
    stored = {
        "gamenight.visits": [{"code": table.code, "tokens": [ada.token]}],
        "gamenight.knuknfutz.deck": box,
    }
    page = devices.open(f"#/{table.code}", stored=stored)
    twos = page.get_by_label("How many of 2", exact=True)
    button(page, "Change the card counts").click()
    twos.fill("-33")
    expect(button(page, "Use these cards")).to_be_visible()
    twos.fill("0")
    page.keyboard.press("Escape")
    page.reload()
    button(page, "Change the card counts").click()
    button(page, "Use these 30 cards").click()
    expect(page.locator("dialog .bad")).to_have_text("The deck has 30 cards, and 3 players need at least 31.")
    assert page.evaluate("JSON.parse(localStorage['gamenight.knuknfutz.deck'])") == box
    assert ada.sync()["table"]["options"] == {"deck": box}
    confirm(page, "Undo my changes")
    expect(twos).to_have_value("30")
