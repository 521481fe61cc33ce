"""A host in charge: sitting out, pausing, the family filter, approval, blanking and the watch link."""

import json

import pytest

from tests.support.clients import Party, play
from tests.support.servers import threaded_server


@pytest.fixture
def timing():
    return {"tally": 0.02, "host_grace": 0}


def problem(answer):
    return answer.status_code, answer.json()["code"]


def test_a_host_who_does_not_play_keeps_the_role_even_when_away(party, game):
    table = party(game, {"rounds": 1})
    teacher, *pupils = map(table.sit, ["Ms Lee", "Ada", "Bo", "Cy"])
    assert pupils[0].refused("sit_out") == "not_host"
    teacher.do("sit_out")
    teacher.do("start")
    assert (teacher.state["seat"], teacher.state["players"]) == (None, ["Ada", "Bo", "Cy"])
    for pupil in pupils:
        pupil.until(lambda state: state["view"])
    assert pupils[0].refused("stand_in", member=teacher.member) == "bad_request"
    teacher.socket.close()
    pupils[0].until(lambda state: teacher.member not in state["pulse"]["present"])
    assert play(pupils)["pulse"]["host"] == teacher.member
    assert pupils[0].refused("start") == "not_host"
    teacher = table.connect(teacher.token)
    teacher.do("sit_out", on=False)
    teacher.do("start")
    assert teacher.state["seat"] == 0


def test_a_pause_stops_moves_bots_and_timers_and_outlasts_a_restart(database):
    with threaded_server(database) as url, Party(url, "krazywordz", timer=600) as table:
        ada, bo, _ = table.start("Ada", "Bo", "Cy")
        assert bo.refused("pause") == "not_host"
        ada.do("pause")
        ada.do("stand_in", member=ada.member)
        assert (ada.state["table"]["paused"], ada.state["pulse"]["countdowns"]) == (True, [])
    with threaded_server(database) as url, Party(url, code=table.code) as table:
        bo, ada = table.connect(bo.token), table.connect(ada.token)
        assert bo.refused("move", prompt=bo.state["prompt"], move=bo.choice()) == "paused"
        assert bo.view["words"] == [None] * 3
        ada.do("pause", on=False)
        assert len(ada.state["pulse"]["countdowns"]) == 3
        bo.move()


@pytest.mark.parametrize(
    "rude", ["fuck you", "Arschloch", "hijo de puta", "sale connard", "you are an idiot"]
)
def test_the_family_filter_covers_all_that_a_guest_types(party, rude):
    table = party("krazywordz", chat=True)
    ada, *others = map(table.sit, ["Ada", "Dick", "Fanny"])
    assert problem(table.post_seat(rude)) == problem(table.post_crowd(rude)) == (400, "filtered")
    assert ada.refused("slip", items=["a small dog", rude]) == "filtered"
    assert ada.refused("say", text=f"{'well ' * 40}{rude}") == "filtered"
    ada.do("start")
    ada.until(lambda state: state["prompt"])
    assert ada.refused("move", prompt=ada.state["prompt"], move=ada.choice() | {"say": rude}) == "referee"
    assert rude not in json.dumps([other.sync() and other.frames for other in others])
    ada.do("amend", settings={"house": {"family_filter": False}})
    ada.do("say", text=rude)


def test_knuknfutz_has_the_filter_when_it_is_asked_for(party):
    assert party("knuknfutz").post_seat("Shithead").status_code == 201
    assert party("knuknfutz", house={"family_filter": True}).post_seat("Shithead").status_code == 400


def test_the_filter_stays_on_when_the_game_changes(party):
    table = party("krazywordz", house={"family_filter": True, "sparks": False})
    table.sit("Ada").do("configure", game="knuknfutz")
    assert problem(table.post_crowd("Shithead")) == (400, "filtered")


def test_the_host_lets_a_name_by_that_the_filter_stopped(party):
    table = party("krazywordz")
    ada, tv = table.sit("Ada"), table.connect()
    guest = table.sit("Shitface", appeal=True)
    assert (guest.state["seat"], guest.state["crowd"]["own"]["held"]) == (None, True)
    assert guest.refused("reseat", member=guest.member) == "not_seated"
    assert ada.latest("guests")["crowd"] == [
        {"id": guest.member, "name": "Shitface", "held": True, "filtered": True}
    ]
    assert tv.latest("tally")["size"] == 1
    assert "Shitface" not in json.dumps(tv.frames)
    ada.do("approve", members=[guest.member])
    assert guest.until(lambda state: state["seat"] == 1)["players"] == ["Ada", "Shitface"]


def test_names_wait_for_the_host_while_their_owners_play_along(party):
    table = party("krazywordz", {"rounds": 1}, approve=True)
    ada, bo, cy = map(table.sit, ["Ada", "Bo", "Cy"])
    di, ed = table.join("Dinah"), table.join("Edwin")
    assert bo.refused("approve", members=[bo.member]) == "not_seated"
    ada.do("approve", members=[bo.member, cy.member])
    ada.do("remove", member=ed.member)
    assert ed.latest("error")["message"] == "The host did not allow that name."
    ada.do("start")
    for player in bo, cy:
        player.until(lambda state: state["view"])
    play([ada, bo, cy], lambda state: state["view"]["phase"] == "guess")
    di.guess(*(player.view["secrets"]["number"] for player in (ada, bo, cy)))
    assert play([bo, ada, cy])["crowd"]["tally"]["leaders"] == [{"place": 1, "name": None, "points": 3}]
    assert "Dinah" not in json.dumps(bo.frames)
    assert bo.all_of("guests") == []
    ada.do("approve", members=[di.member])
    assert bo.sync()["crowd"]["tally"]["leaders"][0]["name"] == "Dinah"


def topics_of_a_game(players):
    players[0].do("start")
    play(players)
    players[0].do("reopen")
    return {
        topic
        for state in players[0].all_of("state")[-12:]
        for topic in (state["view"] or {}).get("topics", ())
    }


def test_slips_wait_for_the_host_or_are_turned_off(party):
    table = party("krazywordz", {"rounds": 1})
    ada, bo, _ = players = [*map(table.sit, ["Ada", "Bo", "Cy"])]
    slips = {"a shy volcano", "our head teacher", "a tired comet"}
    bo.do("slip", items=sorted(slips))
    ada.do("amend", settings={"approve": True})
    assert {slip["text"] for slip in ada.latest("guests")["slips"]} == slips
    ada.do("approve", slips=["a shy volcano"])
    ada.do("refuse_slip", member=bo.member, text="our head teacher")
    assert topics_of_a_game(players) & slips == {"a shy volcano"}
    assert bo.sync()["slips"] == ["a tired comet"]
    ada.do("amend", settings={"approve": False, "slips": False})
    assert bo.refused("slip", items=["a tired comet", "a loud snail"]) == "bad_list"
    assert "a tired comet" not in topics_of_a_game(players)


def test_a_blanked_word_leaves_every_screen_and_the_replay_but_not_the_record(party):
    table = party("krazywordz", {"rounds": 1})
    ada, bo, _ = players = table.start("Ada", "Bo", "Cy")
    ada.do("amend", settings={"house": {"referee": "off", "family_filter": False}})
    word, others = bo.view["secrets"]["rack"][:0:-1], [table.connect(), table.join("Di")]
    assert ada.refused("blank", word=word) == "bad_request"
    bo.move({"type": "word", "word": word.lower(), "say": "you know how"})
    assert bo.refused("blank", word=word) == "not_host"
    ada.do("blank", word=word)
    for client in [*players, *others]:
        client.until(lambda state: state["view"]["words"][1] == "???")
        client.frames.clear()
    play(players)
    base = f"/api/tables/{table.code}"
    shown = [json.dumps(client.sync() and client.frames) for client in [*players, *others]]
    shown += [table.http.get(f"{base}/{path}").text for path in ("matches/1/replay?seat=all", "recap")]
    for text in shown:
        assert "???" in text
        assert f'"{word}"' not in text.upper()
        assert "you know how" not in text
    assert word.lower() in table.record().text


@pytest.mark.parametrize("come", [Party.sit, Party.join])
def test_a_removed_guest_is_kept_out_by_name_and_by_browser(party, come):
    table = party("knuknfutz")
    ada, pest = table.sit("Ada"), come(table, "Pest", browser="one")
    ada.do("remove", member=pest.member, keep_out=True)
    assert pest.latest("error")["code"] == "bad_token"
    for post in table.post_seat, table.post_crowd:
        assert (
            problem(post("PEST", browser="two")) == problem(post("Saint", browser="one")) == (403, "kept_out")
        )
    assert problem(table.post_seat("Ada", browser="one", reclaim=True)) == (403, "kept_out")
    assert table.post_seat("Bo", browser="two").status_code == 201
    assert ada.latest("guests", lambda guests: guests["kept_out"])["kept_out"] == 1
    ada.do("readmit")
    assert table.post_seat("Pest", browser="one").status_code == 201


def test_a_watch_link_shows_the_table_and_gives_no_way_in(party):
    table = party("knuknfutz", {"rounds": 1})
    ada, bo = table.start("Ada", "Bo")
    assert bo.refused("watch_link") == "not_host"
    ada.do("watch_link")
    link = party(code=ada.state["table"]["watch_code"])
    watcher = link.connect()
    play([ada, bo])
    assert watcher.until(lambda state: state["finished"])["view"] == table.connect().view
    assert table.code not in json.dumps(watcher.frames)
    assert problem(link.post_seat("Cy")) == problem(link.post_crowd("Cy")) == (404, "no_table")
    assert link.connect(ada.token).frames[0]["code"] == "no_table"
    ada.do("watch_link")
    assert watcher.latest("error")["code"] == link.connect().frames[0]["code"] == "no_table"
