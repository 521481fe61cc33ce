"""People beyond the seats, who play along."""

import pytest

from gamenight import replay
from gamenight.tables import limits
from tests.support.clients import Party, play
from tests.support.databases import both_databases, locked, on_postgres
from tests.support.servers import threaded_server

PLAYERS = ("Ada", "Bo", "Cy")
QUICK = {"tally": 0.02}


@pytest.fixture
def timing():
    return QUICK


def in_phase(phase):
    return lambda state: state["view"] and state["view"]["phase"] == phase


def to_guessing(table):
    """The players, and the number of each one's topic."""
    players = table.start(*PLAYERS)
    play(players, in_phase("guess"))
    return players, [player.view["secrets"]["number"] for player in players]


def lock_in(players):
    for player in players:
        player.move()


def other_than(number):
    return number % 6 + 1


@both_databases
def test_the_crowd_guesses_every_word_for_points_of_its_own(party):
    table = party("krazywordz", {"rounds": 1})
    early = table.join("Di")
    assert (early.state["seat"], early.state["prompt"], early.state["crowd"]["size"]) == (None, None, 1)
    players, truth = to_guessing(table)
    late, tv = table.join("Ed"), table.connect()
    assert late.state["prompt"] == early.until(in_phase("guess"))["prompt"] is not None
    assert late.view == tv.view
    assert tv.state["prompt"] is None

    early.guess(*map(other_than, truth))
    early.guess(*truth)
    late.guess(truth[0], other_than(truth[1]), None)
    assert tv.latest("tally", lambda tally: (tally["question"] or {}).get("guessed") == 2)["splits"] == {}
    final = play(players)

    assert early.until(lambda state: state["finished"])["crowd"]["points"] == 3
    crowd = late.until(lambda state: state["finished"])["crowd"]
    assert (crowd["points"], crowd["own"]["place"], late.state["prompt"]) == (1, 2, None)
    assert [(each["name"], each["points"]) for each in crowd["tally"]["leaders"]] == [("Di", 3), ("Ed", 1)]
    assert final["crowd"]["tally"]["splits"]["words"] == [
        {str(truth[0]): 2},
        {str(truth[1]): 1, str(other_than(truth[1])): 1},
        {str(truth[2]): 1},
    ]
    watched = [state["view"] for state in tv.sync() and tv.all_of("state")]
    assert all(state["view"] in watched for state in late.all_of("state"))
    record = table.record().json()
    assert {entry["type"] for entry in record["log"]} == {"deal", "word", "layout", "guess", "reveal"}
    assert (record["players"], replay(record).summary()["totals"]) == ([*PLAYERS], final["view"]["totals"])
    players[0].do("start")
    assert early.until(lambda state: not state["finished"])["crowd"]["points"] == 0


def test_a_split_and_its_points_wait_for_the_word_and_a_foul_takes_them_back(party):
    table = party("krazywordz")
    (players, truth), di = to_guessing(table), table.join("Di")
    di.guess(*truth)
    prompt = di.state["prompt"]
    lock_in(players)
    assert di.until(in_phase("reveal"))["crowd"]["points"] == 0
    maker = di.view["up"]["maker"]
    players[maker].until(in_phase("reveal"))
    players[maker].move()
    crowd = di.until(lambda state: state["view"]["revealed"])["crowd"]
    assert crowd["points"] == 1
    assert [part is not None for part in crowd["tally"]["splits"]["words"]] == [s == maker for s in range(3)]
    assert di.refused("crowd_guess", prompt=prompt, numbers=truth) == "stale_prompt"
    for voter in (player for seat, player in enumerate(players) if seat != maker):
        voter.do("second", motion=f"0.{maker}")
    assert di.until(lambda state: state["view"]["revealed"][0]["foul"])["crowd"]["points"] == 0


@pytest.mark.parametrize("numbers", [[], [1, 2], [1, 2, 3, 4], [0, 1, 2], [1, 2, 7], [None] * 3])
def test_a_guess_must_fit_the_words_and_topics(party, numbers):
    table = party("krazywordz")
    to_guessing(table)
    di = table.join("Di")
    assert di.refused("crowd_guess", prompt=di.state["prompt"], numbers=numbers) == "illegal_move"


def test_the_crowd_can_do_nothing_that_takes_a_seat(party):
    table = party("krazywordz", chat=True)
    ((ada, *_), truth), di = to_guessing(table), table.join("Di")
    ada.do("say", text="for the table")
    assert ada.refused("crowd_guess", prompt=di.state["prompt"], numbers=truth) == "bad_request"
    for kind, fields in [
        ("move", {"prompt": di.state["prompt"], "move": ada.choice()}),
        ("say", {"text": "hello"}),
        ("reopen", {}),
        ("pause", {}),
        ("delete", {}),
        ("remove", {"member": ada.member}),
        ("stand_in", {"member": ada.member}),
        ("second", {"motion": "0.0"}),
    ]:
        assert di.refused(kind, **fields) == "not_seated", kind
    assert di.all_of("chat") == []


def test_one_guests_tap_sends_nobody_else_a_state(party):
    table = party("krazywordz")
    players, truth = to_guessing(table)
    crowd = [table.join(f"Guest {number}") for number in range(40)]
    for guest in crowd:
        guest.send({"type": "crowd_guess", "id": "g", "prompt": guest.state["prompt"], "numbers": truth})
    acks = [guest.latest("ack")["seq"] for guest in crowd]
    before = len(players[0].all_of("state"))
    players[0].latest("tally", lambda tally: tally["question"]["guessed"] == 40)
    assert len(players[0].all_of("state")) == before
    for guest, seq in zip(crowd, acks, strict=True):
        assert guest.sync()["seq"] >= seq
        assert len(guest.all_of("state")) == 2
    # A request that stores nothing is not left waiting for a state that will not come.
    players[0].do("react", feeling="wow")
    play(players, lambda state: state["view"]["round"] == 2)
    assert {guest.until(lambda state: state["view"]["round"] == 2)["crowd"]["points"] for guest in crowd} == {
        3
    }


@both_databases
def test_points_and_guesses_outlast_a_restart_and_a_repeated_request_changes_nothing(database):
    with threaded_server(database) as url, Party(url, "krazywordz", {"rounds": 2}) as table:
        (players, truth), di = to_guessing(table), table.join("Di")
        di.guess(*truth)
        play(players, lambda state: state["view"]["round"] == 2 and in_phase("guess")(state))
        prompt = di.until(lambda state: state["view"]["round"] == 2 and state["prompt"])["prompt"]
        ack = di.do("crowd_guess", id="once", prompt=prompt, numbers=[1, 2, 3])
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        di = table.connect(di.token)
        assert di.do("crowd_guess", id="once", prompt=prompt, numbers=[4, 5, 6]) == ack
        assert (di.state["prompt"], di.state["crowd"]["points"]) == (prompt, 3)
        assert di.state["crowd"]["own"]["guesses"] == {"words": [1, 2, 3]}


def test_a_guess_that_is_not_saved_says_so_and_can_be_sent_again(party, database):
    table = party("krazywordz")
    (_, truth), di = to_guessing(table), table.join("Di")
    with locked(database):
        assert di.refused("crowd_guess", id="g", prompt=di.state["prompt"], numbers=truth) == "not_saved"
    di.do("crowd_guess", id="g", prompt=di.state["prompt"], numbers=truth)
    assert di.state["crowd"]["own"]["guesses"] == {"words": truth}


@pytest.mark.parametrize("timing", [{**QUICK, "beats": 100}])
def test_the_table_gives_the_crowd_a_moment_which_ends_when_all_who_are_there_have_guessed(party):
    table = party("krazywordz", pace="normal")
    (players, truth), di, ed = to_guessing(table), table.join("Di"), table.join("Ed")
    table.post_crowd("Never came").raise_for_status()
    lock_in(players)
    assert di.until(in_phase("reveal"))["pulse"]["pause"]["name"] == "crowd"
    di.guess(*truth)
    assert players[0].sync()["pulse"]["pause"]["name"] == "crowd"
    ed.guess(*truth)
    players[0].until(lambda state: state["pulse"]["pause"] is None)


@pytest.mark.parametrize("timing", [{**QUICK, "beats": 0.02}])
def test_the_table_waits_no_longer_for_a_crowd_that_does_not_guess(party):
    table = party("krazywordz", pace="normal")
    (players, _), di = to_guessing(table), table.join("Di")
    lock_in(players)
    assert di.until(in_phase("reveal"))["pulse"]["pause"]["ms"] == 200
    di.until(lambda state: state["pulse"]["pause"] is None)


def test_at_knuknfutz_they_pick_who_takes_the_round_and_call_the_backfire(party):
    table = party("knuknfutz", {"rounds": 1})
    players, crowd = table.start("Ada", "Bo"), [table.join("Di"), table.join("Ed")]
    for seat, guest in enumerate(crowd):
        guest.guess(seat)
    play(players, lambda state: state["view"]["layout"]["out"] is not None)
    for answer, guest in enumerate(crowd):
        guest.until(lambda state: state["prompt"].endswith("backfire"))
        guest.guess(answer)
    count = play(players)["view"]["count"]
    for number, guest in enumerate(crowd):
        took, called = count["counts"][number] == min(count["counts"]), count["outcome"] == "inherited"
        points = guest.until(lambda state: state["finished"])["crowd"]["points"]
        assert points == 3 * took + 2 * (called == number)


def test_somebody_who_waits_for_the_next_game_plays_along_but_gets_no_prompt_of_a_seat(party):
    table = party("krazywordz", {"rounds": 1})
    (players, truth), di = to_guessing(table), table.sit("Di", wait=True)
    assert di.state["prompt"] is None
    di.guess(*truth)
    play(players)
    assert di.until(lambda state: state["finished"])["crowd"]["points"] == 3


def test_the_crowd_reacts_and_votes_for_a_favourite(party):
    table = party("krazywordz", {"rounds": 1})
    players, di, ed = table.start(*PLAYERS), table.join("Di"), table.join("Ed")
    di.do("react", feeling="laugh")
    assert players[0].latest("cheers")["counts"] == {"laugh": 1}
    assert di.refused("vote", choice="0.0") == "not_finished"
    play(players)
    for guest, choice in (di, "0.0"), (di, "0.1"), (ed, "0.1"), (players[0], "0.2"):
        guest.do("vote", choice=choice)
    assert players[0].sync()["crowd"]["tally"]["votes"] == {"0.1": 2}
    players[0].do("start")
    votes = table.http.get(f"/api/tables/{table.code}/matches/1/replay").json()["votes"]
    assert sorted(votes) == ["0.1", "0.1", "0.2"]


def test_a_name_is_one_persons_in_the_seats_and_the_crowd(party, monkeypatch):
    table = party("krazywordz")
    ada, key = table.sit("Ada"), "k" * 32
    assert table.post_crowd("Di", key=key).json() == table.post_crowd("Di", key=key).json()
    for answer in table.post_crowd("ADA"), table.post_crowd("di"), table.post_seat("Di", reclaim=True):
        assert (answer.status_code, answer.json()["code"]) == (409, "name_taken")
    assert table.post_crowd(" ").json()["code"] == "bad_name"
    monkeypatch.setattr(limits, "CROWD", 1)
    assert table.post_crowd("Ed").json()["code"] == "table_full"
    ada.do("amend", settings={"locked": True})
    assert table.post_crowd("Ed").json()["code"] == "table_locked"


def test_seats_rotate_to_those_who_have_waited_longest(party):
    table = party("krazywordz", {"rounds": 1})
    players = table.start(*"ABCDEFG")
    assert table.post_seat("H", wait=True).json()["code"] == "table_full"
    table.post_crowd("Gone home").raise_for_status()
    h, _, _ = map(table.join, "HIJ")
    assert players[0].refused("rotate") == "in_progress"
    play(players)
    players[0].do("rotate")
    assert (players[0].state["players"], players[0].view) == ([*"AEFGHIJ"], None)
    assert h.until(lambda state: state["seat"] is not None)["seat"] == 4
    assert players[1].until(lambda state: state["seat"] is None)["crowd"]["own"]["name"] == "B"
    players[0].do("rotate")
    assert players[0].state["players"] == [*"AHIJBCD"]
    players[0].do("start")
    assert h.until(in_phase("word"))["view"]["secrets"]
    assert players[4].until(in_phase("word"))["view"]["secrets"] is None


def test_somebody_in_the_crowd_takes_a_seat_that_falls_free(party):
    table = party("krazywordz")
    (a, b, *_), h = table.start(*"ABCDEFG"), table.join("H")
    assert h.refused("reseat", member=h.member) == "table_full"
    a.do("remove", member=b.member)
    h.do("reseat", member=h.member)
    h.do("claim", member=b.member)
    a.do("answer", member=h.member, granted=True)
    assert h.until(lambda state: state["seat"] == 1)["view"]["secrets"]


def test_a_place_in_the_crowd_moves_to_another_device_or_is_given_up(party):
    table = party("knuknfutz")
    ada, di = table.sit("Ada"), table.join("Di")
    body = {"token": di.token, "key": "k" * 32}
    moved = table.connect(table.http.post(f"/api/tables/{table.code}/move-seat", json=body).json()["token"])
    assert (di.latest("error")["code"], moved.member) == ("bad_token", di.member)
    moved.send({"type": "remove", "id": "bye", "member": moved.member})
    assert moved.latest("error")["message"] == "You have left the table."
    ada.latest("tally", lambda tally: tally["size"] == 0)


def test_a_crowd_that_has_stored_all_it_may_does_not_stop_the_game(party, monkeypatch):
    table = party("krazywordz", {"rounds": 1})
    (players, truth), di = to_guessing(table), table.join("Di")
    monkeypatch.setattr(limits, "CROWD_BYTES", 0)
    assert di.refused("crowd_guess", prompt=di.state["prompt"], numbers=truth) == "too_large"
    assert play(players)["finished"]


def test_one_guest_cannot_use_up_what_the_crowd_may_store(party, monkeypatch):
    table = party("knuknfutz")
    table.start("Ada", "Bo")
    di, ed = table.join("Di"), table.join("Ed")
    monkeypatch.setattr(limits, "CROWD_TAPS", 2)
    for guest, seat in (di, 0), (di, 1), (ed, 0):
        guest.guess(seat)
    assert di.refused("crowd_guess", prompt=di.state["prompt"], numbers=[0]) == "too_large"


@on_postgres
def test_a_crowd_on_another_server_is_waited_for_heard_and_scored(database):
    timing = {**QUICK, "beats": 100}
    with (
        threaded_server(database, **timing) as one,
        threaded_server(database, **timing) as other,
        Party(one, "krazywordz", pace="normal") as near,
        Party(other, code=near.code) as far,
    ):
        players, truth = to_guessing(near)
        di = far.join("Di")
        # A reaction is passed on with the tally, and so is who is there.
        di.do("react", feeling="love")
        assert players[0].latest("cheers")["counts"] == {"love": 1}
        # The other server's notes come together, so with Flo's arrival it is known that Di is there.
        extra = far.sit("Flo", wait=True)
        players[0].until(lambda state: extra.member in state["pulse"]["present"])
        lock_in(players)
        assert players[0].until(in_phase("reveal"))["pulse"]["pause"]["name"] == "crowd"
        di.guess(*truth)
        players[0].until(lambda state: state["pulse"]["pause"] is None)
        maker = players[players[0].view["up"]["maker"]]
        maker.until(in_phase("reveal"))
        maker.move()
        assert di.until(lambda state: state["view"]["revealed"])["crowd"]["points"] == 1
