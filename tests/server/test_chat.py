"""A table's chat."""

from gamenight.tables import limits
from tests.support.clients import Party, play
from tests.support.databases import on_postgres
from tests.support.servers import threaded_server


def heard(client):
    client.sync()
    return [line["text"] for frame in client.frames if frame["type"] == "chat" for line in frame["lines"]]


def test_it_is_off_until_the_host_turns_it_on_and_off_again_empties_it(party):
    table = party("knuknfutz")
    ada = table.sit("Ada")
    assert ada.refused("say", text="hi") == "bad_request"
    ada.do("amend", settings={"chat": True})
    ada.do("say", text="hi")
    assert heard(table.sit("Bo")) == ["hi"]
    ada.do("amend", settings={"chat": False})
    ada.do("amend", settings={"chat": True})
    assert heard(table.sit("Cy")) == []


def test_only_members_have_it_and_the_game_is_untouched(party):
    table = party("knuknfutz", {"rounds": 1, "first": 1, "turn_limit": 2}, chat=True)
    ada, bo = table.start("Ada", "Bo")
    before, outsiders = ada.sync(), [table.connect(), table.sit("Bo", reclaim=True)]
    bo.do("say", text="  psst\n<b>you</b> ")
    assert [who.refused("say", text="hi") for who in outsiders] == ["not_seated"] * 2
    assert [heard(who) for who in (ada, *outsiders)] == [["psst <b>you</b>"], [], []]
    assert (ada.state["prompt"], ada.state["table"]["stage"]) == (before["prompt"], before["table"]["stage"])
    assert "psst" not in str(play([ada, bo])) + table.record().text
    assert len(heard(ada)) == 1


def test_its_bounds(party, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_BURST_SECONDS", 1000)
    monkeypatch.setattr(limits, "CHAT_LINES", 6)
    table = party("knuknfutz", chat=True)
    ada, bo = table.sit("Ada"), table.sit("Bo")
    unfit = ["x" * 301, " \u200b", "a\u202eb", "a\0"]
    assert [ada.refused("say", text=text) for text in unfit] == ["too_large", *["bad_request"] * 3]
    for text in "12345":
        ada.do("say", text=text)
    assert table.connect(ada.token).refused("say", text="6") == "too_fast"
    bo.do("say", text="6")
    bo.do("say", text="7")
    assert heard(table.sit("Cy")) == list("234567")
    monkeypatch.setattr(limits, "CHAT_BYTES", 100)
    assert bo.refused("say", text="8") == "too_large"
    ada.do("start")


@on_postgres
def test_it_reaches_another_server_both_from_the_log_and_live(party, database):
    table = party("knuknfutz", chat=True)
    ada = table.sit("Ada")
    ada.do("say", text="before")
    with threaded_server(database) as url, Party(url, code=table.code) as other:
        bo = other.sit("Bo")
        seq = ada.do("say", text="after")["seq"]
        bo.until(lambda state: state["seq"] >= seq)
        assert heard(bo) == ["before", "after"]
