"""Schemathesis against a real server: no server error, and every answer is as the description says."""

import collections

import hypothesis
import pytest
import requests
import schemathesis
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from gamenight.games import GAMES
from gamenight.server.api.routes import ENDPOINTS
from tests.fuzz.damage import as_json, assert_clear, mutated, spliced, trying
from tests.fuzz.test_frames import HOUSE, OPTIONS, SHORT
from tests.pads.keeper import NAMES, Keeper
from tests.support.clients import play

SETTINGS = hypothesis.settings(
    max_examples=15, database=None, deadline=None, suppress_health_check=list(hypothesis.HealthCheck)
)
OWNER_KEY = "OPEN-SESAME-PLEASE"
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


@pytest.fixture
def config():
    return {"owner_key": OWNER_KEY}


@pytest.fixture
def codes(party):
    """Tables in the lobby, in play and after a game."""
    lobby, playing, finished = party("krazywordz"), party("knuknfutz"), party("knuknfutz", SHORT["knuknfutz"])
    playing.start("Ada", "Bo")
    play(finished.start("Ada", "Bo"))
    return [finished.code, lobby.code, playing.code]


@pytest.fixture
def session():
    with requests.Session() as session:
        # Neither a proxy nor a redirect may take a request anywhere but to the test's own server.
        session.trust_env = False
        session.max_redirects = 0
        yield session


def fields_of_a_new_pad(http, pick):
    keeper = Keeper(http, list(GAMES)[pick % len(GAMES)])
    fields = {"pad": keeper.code, "token": keeper.token, "seq": 1}
    if pick % 3 == 0:
        fields |= {
            "players": NAMES[:3],
            "options": {},
            "question": {"word": "X"},
            "change": {"type": "arrange"},
        }
    return {name: [value] for name, value in fields.items()}


# The clients' pings and the server draw on `random` in other threads, and Hypothesis blames its strategies.
@pytest.mark.filterwarnings("ignore:Do not use the `random` module inside strategies")
@pytest.mark.long
def test_requests_made_from_the_description(url, http, party, codes, session, rng):
    description = session.get(f"{url}/openapi.json").json()
    schema = schemathesis.openapi.from_dict(description, config=schemathesis.Config())
    schema.config.update(base_url=url)
    real = {"code": codes, "game": list(GAMES), "match": ["1"], "owner_key": [OWNER_KEY]}
    record = session.get(f"{url}/api/tables/{codes[0]}/record").content
    token = http.post(f"/api/tables/{codes[1]}/seats", json={"name": "Ada"}).json()["token"]
    mover = http.post(f"/api/tables/{codes[1]}/seats", json={"name": "Mo"}).json()["token"]
    succeeded = collections.Counter()
    room = party("knuknfutz", room=True)
    room.sit("Ada").do("start")

    def check(operation, mode):
        @hypothesis.seed(rng.getrandbits(64))
        @hypothesis.settings(SETTINGS)
        @hypothesis.given(operation.as_strategy(mode), st.integers(0, 29))
        def run(case, pick):
            # Made-up names would all end at a 404, and too many wrong codes at a 429.
            known = real | (fields_of_a_new_pad(http, pick) if "/pads" in operation.path else {})
            if operation.path == "/api/tables/{code}/grant":
                known |= {"code": codes[1:2], "token": [token]}
            if operation.path == "/api/tables/{code}/move-seat":
                known |= {"code": codes[1:2], "token": [mover]}
            if operation.path.endswith("/standings.csv") and pick % 2 == 0:
                known, case.query = known | {"code": [room.code]}, {}
            for fields in (case.path_parameters, case.body):
                if isinstance(fields, dict) and pick % 5 != 4:
                    fields |= {name: known[name][pick % len(known[name])] for name in known.keys() & fields}
            if operation.path.endswith(("/replay", "/matches")) and pick % 2 == 0:
                case.query = {}
                case.body = record if operation.method.upper() == "POST" else case.body
            if operation.path.endswith("/translations") and pick % 2 == 0:
                case.path_parameters, case.query = {"game": "krazywordz"}, {"from": "de", "to": "fr"}
            response = case.call(session=session, allow_redirects=False)
            case.validate_response(response, checks=CHECKS)
            assert response.status_code < 500
            succeeded[operation.label] += response.status_code < 300

        run()

    for result in schema.get_all_operations():
        operation = result.ok()
        check(operation, GenerationMode.POSITIVE)
        if operation.method.upper() == "POST":
            check(operation, GenerationMode.NEGATIVE)
    assert set(+succeeded) >= {f"{endpoint.method} {endpoint.path}" for endpoint in ENDPOINTS}


def test_bodies_that_are_nearly_right(url, codes, session, rng):
    """The description leaves options and house rules open, and cannot describe broken JSON."""
    statuses = set()
    for _ in range(200):
        game = rng.choice(list(GAMES))
        settings = {"pace": "brisk", "timer": 30, "locked": True, "house": HOUSE[game]}
        seat = {"name": "Zoë", "key": rng.randbytes(16).hex(), "wait": True, "reclaim": rng.random() < 0.3}
        path, body = rng.choice(
            [
                ("/api/tables", {"game": game, "options": OPTIONS[game], "settings": settings}),
                (f"/api/tables/{rng.choice(codes)}/seats", seat),
                (f"/api/tables/{rng.choice(codes)}/crowd", seat | {"browser": "mine", "appeal": True}),
                ("/api/games/krazywordz/write-list", {"items": ["Ghost café", "=1+1"]}),
            ]
        )
        data = as_json(rng, mutated(rng, body)).encode()
        data = spliced(rng, data) if rng.random() < 0.15 else data
        with trying(path, data):
            response = session.post(url + path, data, headers={"content-type": "application/json"})
            assert response.status_code < 500
            if not response.ok:
                assert_clear(response.json()["message"])
        statuses.add(response.status_code)
    assert {200, 201, 400} <= statuses
