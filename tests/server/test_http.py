import json
import re

import pytest
from openapi_spec_validator import validate

from gamenight import replay
from gamenight.server.api.openapi import describe
from tests.support.clients import play


def refusal(response):
    assert set(response.json()) == {"code", "message", "wording"}
    return response.status_code, response.json()["code"]


def test_the_app_and_the_health_check_are_served(http):
    assert http.get("/healthz").status_code == 200
    page = http.get("/")
    assert "<title>gamenight</title>" in page.text
    assert "default-src 'self'" in page.headers["content-security-policy"]


def test_the_openapi_description_is_valid_and_whole(http):
    description = http.get("/openapi.json").json()
    validate(description)
    assert description == json.loads(json.dumps(describe()))
    assert {"/api/tables", "/api/tables/{code}/seats", "/api/tables/{code}/record"} < set(
        description["paths"]
    )
    assert {"ClientFrame", "ServerFrame", "knuknfutz.View"} < set(description["components"]["schemas"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, '"game"'),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "knuknfutz", "options": {"rounds": 51}}, "at most 50"),
        ({"game": "knuknfutz", "options": {"deck": {"1": 5}}}, "5 cards"),
        ({"game": "krazywordz", "options": {"deck": "classic"}}, 'no field "deck"'),
        ({"game": "krazywordz", "options": {"first": 7}}, '"first"'),
        ({"game": "krazywordz", "settings": {"pace": "warp"}}, "settings.pace"),
        ([], "expected an object"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(http, body, cause):
    response = http.post("/api/tables", json=body)
    assert refusal(response)[0] == 400
    assert cause in response.json()["message"]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"\xff\xfe", b'{"game":"\\ud800"}', b'{"options":{"a":' + b"[" * 50_000]
)
def test_an_unreadable_body_is_refused(http, content):
    assert refusal(http.post("/api/tables", content=content)) == (400, "bad_request")


def test_every_refusal_has_the_same_shape(http):
    assert refusal(http.post("/api/tables", content=b" " * 1_100_000)) == (413, "too_large")
    assert refusal(http.get("/api/tables/NOPE/record")) == (404, "no_table")
    assert refusal(http.post("/api/tables/%00é/seats", json={"name": "Ada"})) == (404, "no_table")
    assert refusal(http.get("/nowhere")) == refusal(http.get("/assets/nothing.js")) == (404, "not_found")
    assert refusal(http.delete("/api/tables"))[0] == 405


def test_seats_are_numbered_in_order_until_the_table_is_full(party):
    table = party("krazywordz")
    seats = [table.post_seat(f"Player {number}") for number in range(7)]
    assert [(seat.status_code, seat.json()["seat"]) for seat in seats] == [(201, n) for n in range(7)]
    assert len({seat.json()["token"] for seat in seats}) == 7
    assert refusal(table.post_seat("One too many")) == (409, "table_full")


def test_the_record_is_kept_back_until_the_match_is_over(party, game):
    table = party(game, {"rounds": 1})
    assert refusal(table.record()) == (409, "not_finished")
    (ada,) = table.start("Ada", bots=2)
    assert refusal(table.record()) == (409, "not_finished")
    final = play([ada])
    record = table.record().json()
    assert record["players"] == final["players"]
    assert replay(record).view(0) == final["view"]
    ada.do("reopen")
    assert table.record().json() == record
    ada.do("start")
    assert refusal(table.record()) == (409, "not_finished")


def test_files_are_compressed_cached_and_kept_to_their_folder(http):
    page = http.get("/")
    script = http.get(re.search(r'"\./(assets/[^"]+\.js)"', page.text)[1])
    assert (page.headers["cache-control"], script.headers["content-encoding"]) == ("no-cache", "gzip")
    assert "javascript" in script.headers["content-type"]
    assert "immutable" in script.headers["cache-control"]
    assert http.get("/", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    assert "content-encoding" not in http.get("/", headers={"accept-encoding": "identity"}).headers
    assert http.get("/openapi.json").headers["content-encoding"] == "gzip"
    for name in "..%2Findex.html", "%2e%2e", "%00", "a" * 300:
        assert refusal(http.get(f"/assets/{name}")) == (404, "not_found")
