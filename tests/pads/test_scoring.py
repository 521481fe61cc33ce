"""What a pad makes of the rounds that it is given."""

from random import Random

from gamenight import Match, make_bot
from gamenight.games.krazywordz.topics.packs import pack_topics
from tests.engine.hidden import KITS
from tests.pads.keeper import NAMES, NOBODY_RIGHT, Keeper, cells, counts, refused


def rounds_of(match, move, rng):
    """Plays the match, and yields the spectator's view at the end of each round."""
    played = 0
    while waiting := match.waiting_on():
        match.apply(match.chance(rng) if waiting == ["chance"] else move(waiting[0]))
        if len(match.summary()["rounds"]) > played:
            played += 1
            yield match.view(None)


def assert_same_result(sheet, match):
    summary = match.summary()
    assert [played["scores"] for played in sheet["rounds"]] == summary["rounds"]
    assert (sheet["totals"], sheet["winners"], sheet["starter"]) == (
        summary["totals"],
        summary["winners"],
        None,
    )


def test_knuknfutz_scores_as_the_engine_does(http):
    rng, seen = Random(1), set()
    for players, ties, turn_limit in [
        (2, "lowest", 50),
        (4, "going_out", 50),
        (8, "lowest", 50),
        (3, "lowest", 2),
    ]:
        options = {"rounds": 12, "first": 1, "ties": ties}
        deck = {"-2": 20, "1": 30, "2": 30, "steal": 6}
        match = Match("knuknfutz", NAMES[:players], {**options, "turn_limit": turn_limit, "deck": deck})
        keeper, bot = (
            Keeper(http, "knuknfutz", NAMES[:players], **options),
            make_bot("knuknfutz", "easy", seed=1),
        )

        def move(seat, match=match, bot=bot):
            return rng.choice(match.legal_moves(seat)) if rng.random() < 0.5 else bot.choose(match.view(seat))

        for view in rounds_of(match, move, rng):
            count = view["count"]
            assert keeper.sheet["starter"] == view["layout"]["dealer"]
            rest = {"out": count["out"], "called": not count["penalty"]}
            assert keeper.score(counts(*count["grids"], **rest))["rounds"][-1]["result"] == count
            keeper.score(counts(*count["counts"], **rest), view["round"])
            seen |= {
                count["outcome"],
                count["penalty"],
                *("removed" for columns in count["removed"] if columns),
            }
        assert_same_result(keeper.sheet, match)
    assert seen == {"lowest", "tie", "inherited", "nobody_out", 0, 5, "removed"}


def test_krazy_wordz_scores_as_the_engine_does(http):
    rng = Random(1)
    for players in (3, 7):
        match = Match("krazywordz", NAMES[:players], {"first": 2})
        keeper = Keeper(http, "krazywordz", NAMES[:players], first=2)
        for view in rounds_of(
            match, lambda seat, match=match: KITS["krazywordz"].move(match, seat, rng), rng
        ):
            assert keeper.sheet["starter"] == view["revealed"][0]["maker"]
            words = sorted(view["revealed"], key=lambda word: word["maker"])
            fouls = [word["maker"] for word in words[1:] if word["right"]][:1]
            for maker in fouls:
                match.apply({"by": 0, "type": "foul", "maker": maker})
            keeper.score({"right": [word["right"] for word in words], "fouls": fouls})
        assert_same_result(keeper.sheet, match)
        assert any(keeper.sheet["totals"])


def test_a_correction_can_change_the_winner_and_playing_again_keeps_the_game(http):
    keeper = Keeper(http, "knuknfutz", ["=1+1", 'Zoë, "Z"'], rounds=2)
    keeper.score(counts(-7, 10))
    assert refused(keeper.attempt("again")) == "bad_sheet"
    assert keeper.score(counts(3, 4))["winners"] == [0]
    sheet = keeper.score(counts(-7, -9, called=False), 1)
    assert (sheet["totals"], sheet["winners"]) == ([-8, 4], [0])
    assert keeper.score(counts(30, 4), 2)["winners"] == [1]
    sheet = keeper.do("again")
    assert (sheet["match"], sheet["rounds"], sheet["wins"], sheet["starter"]) == (2, [], [0, 1], 1)
    keeper.score(counts(-2, 0))
    assert cells(keeper.post("export").content) == [
        ["Player", "Game", "Total", "Round 1", "Round 2"],
        ["'=1+1", 1, 23, -11, 34],
        ['Zoë, "Z"', 1, 0, 0, 0],
        ["'=1+1", 2, -2, -2, ""],
        ['Zoë, "Z"', 2, 0, 0, ""],
    ]


def test_names_and_rules_can_change(http):
    keeper = Keeper(http, "knuknfutz")
    keeper.score(counts(9, 2, 2))
    assert keeper.score(counts(1, 2, 3))["totals"] == [10, 4, 5]
    sheet = keeper.do("arrange", players=[" Ann ", "Bo", "Cy"], options={"ties": "going_out"})
    assert (sheet["players"][0], sheet["totals"]) == ("Ann", [14, 2, 3])
    assert refused(keeper.attempt("arrange", options={"rounds": 1})) == "bad_sheet"
    assert refused(keeper.attempt("arrange", players=["Ann", "Bo"])) == "bad_sheet"
    assert refused(keeper.attempt("arrange", players=["Bo", "BO", "Cy"])) == "bad_name"
    assert keeper.do("arrange", options={"rounds": 2})["winners"] == [1]


def test_finishing_early_shortens_only_that_game(http):
    keeper = Keeper(http, "krazywordz", rounds=6)
    keeper.do("arrange", options={"rounds": 4})
    keeper.score(NOBODY_RIGHT)
    assert keeper.do("arrange", options={"rounds": 1})["starter"] is None
    keeper.do("arrange", options={"rounds": 1, "open_totals": True})
    assert keeper.do("again")["options"]["rounds"] == 4


def test_a_new_name_gets_none_of_the_games_that_are_over(http):
    keeper = Keeper(http, "knuknfutz", ["Ada", "Bo"], rounds=1)
    keeper.score(counts(1, 9))
    keeper.do("again")
    assert keeper.do("arrange", players=["Cy", "Bo"])["wins"] == [0, 0]
    assert keeper.do("arrange", players=["Cy", "ADA"])["wins"] == [0, 1]
    assert keeper.score(counts(2, 5))["wins"] == [1, 1]
    rows = [row[:3] for row in cells(keeper.post("export").content)[1:]]
    assert rows == [["Ada", 1, 1], ["Bo", 1, 9], ["Cy", 2, 2], ["ADA", 2, 5]]


def test_what_cannot_have_happened_is_refused(http):
    knuk, krazy = Keeper(http, "knuknfutz"), Keeper(http, "krazywordz")
    for keeper, entry in [
        (knuk, counts(1, 2)),
        (knuk, counts(1, 2, 1000)),
        (knuk, counts(1, 2, [3] * 8)),
        (knuk, counts(1, 2, 3, out=3)),
        (knuk, counts(1, 2, 3, out=-1)),
        (krazy, {"right": [[0], [], []]}),
        (krazy, {"right": [[1, 1], [], []]}),
        (krazy, {"right": [[-1], [], []]}),
        (krazy, {"right": [[], []]}),
        (krazy, {**NOBODY_RIGHT, "fouls": [3]}),
    ]:
        assert refused(keeper.attempt("score", round=1, entry=entry)) == "bad_sheet", entry
    assert refused(knuk.attempt("score", round=2, entry=counts(1, 2, 3))) == "bad_sheet"
    assert refused(knuk.attempt("deal")) == refused(krazy.attempt("lay_out")) == "bad_sheet"
    assert knuk.board().json()["seq"] == krazy.board().json()["seq"] == 1
    for code, body in [
        ("not_found", {"game": "chess", "players": NAMES}),
        ("bad_sheet", {"game": "krazywordz", "players": NAMES}),
        ("bad_sheet", {"game": "knuknfutz", "players": NAMES[:2], "options": {"first": 2}}),
        ("bad_name", {"game": "knuknfutz", "players": ["Ada", " "]}),
    ]:
        assert refused(http.post("/api/pads", json=body)) == code


def test_the_scoreboard_is_kept_from_secrets(http):
    keeper = Keeper(http, "krazywordz", ["Bo", "Aurélie", "Cy"], rounds=3)
    assert keeper.sheet["starter"] == 1
    deal = keeper.do("deal")["deal"]
    assert len(set(deal["layout"])) == 6
    assert len(set(deal["secrets"]) & set(deal["layout"])) == 3
    assert keeper.board().json()["deal"] == {"laid_out": False, "layout": None, "secrets": None}
    keeper.do("lay_out")
    assert keeper.board().json()["deal"] == {"laid_out": True, "layout": deal["layout"], "secrets": None}
    keeper.do("deal")
    assert keeper.board().json()["deal"]["layout"] is None
    keeper.score({"right": [[1, 2], [], []]})
    assert keeper.score({"right": [[], [2], []]})["totals"] == [2, 2, 2]
    board = keeper.board().json()
    assert (board["totals"], board["deal"], board["rounds"][0]) == (None, None, None)
    assert board["rounds"][1]["scores"] == [0, 1, 1]
    keeper.do("arrange", options={"open_totals": True})
    assert keeper.board().json()["totals"] == [2, 2, 2]
    keeper.do("arrange", options={"open_totals": False})
    assert keeper.score(NOBODY_RIGHT) == keeper.board().json()


def test_no_topic_comes_twice_on_a_pad(http):
    keeper, dealt = Keeper(http, "krazywordz", rounds=1), []
    source = {"packs": ["food"], "topics": ["Gran’s  sauce", "GRAN’S SAUCE", pack_topics("food")[0].upper()]}
    for _ in range((len(pack_topics("food")) + 1) // 6):
        dealt += keeper.do("deal", source=source)["deal"]["layout"]
        keeper.score(NOBODY_RIGHT)
        keeper.do("again")
    assert len({topic.lower() for topic in dealt}) == len(dealt)
    assert set(dealt) <= {*pack_topics("food"), "GRAN’S SAUCE"}
    assert "Add a pack" in keeper.attempt("deal", source=source).json()["message"]
    assert refused(keeper.attempt("deal", source={"packs": ["nonesuch"]})) == "bad_sheet"
    own = [f"our joke {letter}" for letter in "abcdef"]
    assert sorted(keeper.do("deal", source={"packs": [], "topics": own})["deal"]["layout"]) == own


def own_topics_dealt(http, count):
    """For each of six rounds, how many secrets and how many decoys were the players' own."""
    keeper, own = Keeper(http, "krazywordz"), {f"our joke {number}" for number in range(count)}
    for _ in range(6):
        deal = keeper.do("deal", source={"topics": sorted(own)})["deal"]
        secrets, layout = set(deal["secrets"]), set(deal["layout"])
        assert (len(secrets & layout), len(layout)) == (3, 6)
        yield len(secrets & own), len((layout - secrets) & own)
        keeper.score(NOBODY_RIGHT)


def test_own_topics_come_first_as_secrets_and_only_those_to_spare_are_decoys(http):
    assert list(own_topics_dealt(http, 10)) == [(3, 0), (3, 0), (3, 0), (1, 0), (0, 0), (0, 0)]
    assert list(own_topics_dealt(http, 22)) == [(3, 3), (3, 1), (3, 0), (3, 0), (3, 0), (3, 0)]


def test_too_many_own_topics_are_refused_in_a_players_words(http):
    answer = Keeper(http, "krazywordz").attempt("deal", source={"topics": [*map(str, range(10_001))]})
    assert "up to 10,000 of your own topics, not 10,001. Use fewer packs." in answer.json()["message"]


def test_questions_are_settled(http):
    def ask(keeper, **question):
        return keeper.post("ask", question=question).json()["answer"]

    krazy = Keeper(http, "krazywordz")
    assert ask(krazy, word="solo") == {
        "allowed": False,
        "reason": "SOLO is a real word or name.",
        "wording": {"id": "{word} is a real word or name.", "values": {"word": "SOLO"}},
    }
    assert ask(krazy, word="skary")["allowed"]
    assert not ask(krazy, word="skary", topic="scary movie title")["allowed"]
    cards = [7, -2, "steal", 7, -2, 3, 7, -2, 1]
    assert ask(Keeper(http, "knuknfutz"), cards=cards) == {"count": -2, "removed": [0]}
    assert refused(krazy.post("ask", question={"cards": cards})) == "bad_sheet"
