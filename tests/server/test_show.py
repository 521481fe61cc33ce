"""What the table does for the show: characters, the demonstration, the reveal, and the TV."""

import pytest

from gamenight.tables.state.characters import CHARACTERS
from tests.support.clients import Party, play
from tests.support.databases import on_postgres
from tests.support.servers import threaded_server

QUICK = {"beats": 0.02}


@pytest.fixture
def timing():
    return {"beats": 1000}


def pause_of(state):
    return state["pulse"]["pause"] or {"name": None}


def characters(state):
    return [member["character"] for member in state["table"]["members"]]


def test_everybody_has_a_character_of_their_own_and_keeps_it(database):
    with threaded_server(database) as url, Party(url, "knuknfutz") as table:
        ada, bo = table.sit("Ada"), table.sit("Bo")
        ada.do("add_bot")
        assert characters(ada.state) == [*CHARACTERS[:3]]
        assert ada.ask("pick", character=CHARACTERS[1])["message"] == "Bo has that character."
        assert ada.refused("pick", character="unicorn") == "bad_request"
        bo.do("pick", character="ghost")
        # A bot gives its own up, and takes the one that is left.
        ada.do("pick", character=CHARACTERS[2])
        wanted = [CHARACTERS[2], "ghost", CHARACTERS[0]]
        assert characters(ada.state) == wanted
        ada.do("configure", game="krazywordz")
        new_phone = table.sit("Bo", reclaim=True)
        ada.do("answer", member=new_phone.member, granted=True)
    with threaded_server(database) as url, Party(url, code=table.code) as again:
        assert characters(again.connect().state) == wanted


def test_a_character_goes_with_its_player_to_a_rooms_table(party):
    room = party("knuknfutz", room=True, pace="normal")
    ada, bo = room.sit("Ada"), room.sit("Bo")
    for client in ada, bo:
        client.do("pick", character="cactus")
    ada.do("start", demo=True)
    state = party(code=ada.state["go_to"]).connect(ada.token).state
    assert (characters(state), pause_of(state)["name"]) == (["cactus", "cactus"], "demo")


def test_the_demonstration_comes_before_each_games_first_deal_and_only_when_asked_for(party):
    table = party("knuknfutz", pace="normal")
    ada, bo, cy = map(table.sit, ("Ada", "Bo", "Cy"))
    ada.do("start", demo=True)
    key = pause_of(ada.state)["key"]
    assert (pause_of(ada.state)["name"], ada.state["waiting_on"]) == ("demo", ["chance"])
    bo.do("ready", pause=key, everybody=True)
    ada.do("ready", pause=key)
    assert pause_of(ada.sync())["ready"] == [0, 1]
    cy.do("ready", pause=key)
    ada.until(lambda state: state["view"]["round"] == 1)

    ada.do("reopen")
    ada.do("start", demo=True)
    assert ada.state["pulse"]["pause"] is None
    ada.do("reopen")
    ada.do("configure", game="krazywordz")
    ada.do("start", demo=True)
    ada.do("ready", pause=pause_of(ada.state)["key"], everybody=True)
    assert ada.until(lambda state: state["view"]["round"] == 1)["view"]["game"] == "krazywordz"

    (program, _) = party("knuknfutz", pace="normal").start("Ada", "Bo")
    assert all(frame["pulse"]["pause"] is None for frame in program.all_of("state"))


@pytest.mark.parametrize("timing", [QUICK])
def test_a_reveal_runs_by_itself_and_leaves_the_usual_record(party):
    table = party("krazywordz", {"rounds": 1}, pace="normal", auto_reveal=True)
    people = table.start("Ada", "Bo", "Cy")
    play(people, lambda state: state["view"]["phase"] in ("reveal", "over"))
    people[0].until(lambda state: state["finished"] and not state["pulse"]["pause"])
    pulses = [frame.get("pulse", frame) for frame in people[0].frames if frame["type"] in ("state", "pulse")]
    beats = {pulse["pause"]["key"]: pulse["pause"]["name"] for pulse in pulses if pulse["pause"]}
    assert [*beats.values()] == ["up", "guess", "guess", "truth"] * 3 + ["points"]
    assert [set(entry) for entry in table.record().json()["log"][-3:]] == [{"by", "type"}] * 3


def test_any_player_holds_a_reveal_and_any_other_lets_it_go_on(party):
    table = party("krazywordz", {"rounds": 1, "first": 0}, pace="normal", auto_reveal=True)
    ada, bo, cy = people = table.start("Ada", "Bo", "Cy")
    fan = table.join("Di")
    fan.socket.close()
    up = pause_of(play(people, lambda state: pause_of(state)["name"] == "up"))
    cy.do("ready", pause=up["key"])
    table.connect(fan.token).do("hold", pause=up["key"])
    assert pause_of(ada.sync())["key"] == up["key"]
    bo.do("hold", pause=up["key"])
    held = pause_of(bo.sync())
    assert (held["name"], held["held"], held["ms"]) == ("up", True, 60_000_000)
    # A tap that was on its way when the hold came must not undo it.
    ada.do("ready", pause=up["key"])
    assert pause_of(ada.sync())["held"]
    cy.do("ready", pause=held["key"])
    assert "held" not in pause_of(ada.until(lambda state: pause_of(state)["name"] == "guess"))


@pytest.mark.parametrize("timing", [QUICK])
def test_a_bot_says_how_it_meant_its_word_only_with_the_truth(party):
    table = party("krazywordz", {"rounds": 1})
    (ada,) = table.start("Ada", bots=6)
    play([ada], lambda state: state["view"]["phase"] == "guess")
    ada.until(lambda state: state["waiting_on"] == [0])
    ada.do("amend", settings={"pace": "brisk", "auto_reveal": True})
    ada.move()
    ada.until(lambda state: state["finished"] and not state["pulse"]["pause"])
    pauses = [frame.get("pulse", frame).get("pause") or {} for frame in ada.frames]
    told = {(pause["name"], pause["lead"]) for pause in pauses if "meant" in pause}
    assert set() < told <= {("truth", seat) for seat in range(1, 7)}
    assert "meant" not in table.record().text


def test_hints_are_on_for_somebody_alone_with_bots_if_the_table_asks_for_that(party):
    def answer(*names, **house):
        people = party("knuknfutz", house=house).start(*names, bots=1)
        play(people, lambda state: state["prompt"])
        return people[0].ask("hint")["type"]

    assert answer("Ada", hints_alone=True) == "hint"
    assert answer("Ada", "Bo", hints_alone=True) == answer("Ada") == "error"


def test_the_players_are_told_while_a_tv_is_watching(party):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    table.connect()
    assert "tv" not in ada.sync()["pulse"]
    tv = table.connect(tv=True)
    ada.until(lambda state: state["pulse"].get("tv"))
    tv.socket.close()
    ada.until(lambda state: "tv" not in state["pulse"])


@on_postgres
def test_a_hold_and_a_tv_count_on_every_server(party, database, timing):
    table = party("krazywordz", {"rounds": 1}, pace="normal", auto_reveal=True)
    ada, bo, _ = people = table.start("Ada", "Bo", "Cy")
    key = pause_of(play(people, lambda state: pause_of(state)["name"] == "up"))["key"]
    with threaded_server(database, **timing) as url, Party(url, code=table.code) as other:
        other.connect(tv=True)
        far = other.connect(bo.token)
        far.until(lambda state: pause_of(state).get("key") == key)
        far.do("hold", pause=key)
        ada.until(lambda state: state["pulse"].get("tv") and pause_of(state).get("held"))
