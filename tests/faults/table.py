"""One table, from making it to fetching its record, with servers dying at any step."""

import asyncio
import contextlib
import time
from random import Random

import httpx

from tests.faults.history import History
from tests.faults.person import SEND_AGAIN, Person, back_off

PATIENCE = 60


async def play_table(fleet, http, game, timer, rng):
    history = History(game, people=rng.randint(2, 3), bots=rng.randint(1, 2), timer=timer)
    people, began = [], time.monotonic()

    async def call(method, path, body=None):
        while True:
            with contextlib.suppress(httpx.TransportError):
                url = rng.choice(fleet.servers).url
                response = await http.request(method, f"{url}/api/tables{path}", json=body)
                if response.is_success:
                    return response.json()
                assert response.json()["code"] in SEND_AGAIN, f"{method} {path}: {response.text}"
            await back_off(rng)

    async def watch_for_a_stall():
        while time.monotonic() - max([began, *history.first_seen[-1:]]) < PATIENCE:  # noqa: ASYNC110
            await asyncio.sleep(1)
        states = [p.state and {key: p.state[key] for key in ("seq", "waiting_on", "pulse")} for p in people]
        reached = len(history.first_seen) - 1
        raise AssertionError(f"{game} {history.code} reached seq {reached} and stalled. People see {states}")

    async with asyncio.TaskGroup() as tasks, contextlib.AsyncExitStack() as stack:
        stack.callback(tasks.create_task(watch_for_a_stall()).cancel)
        options = {"rounds": rng.randint(1, 2)} | ({"turn_limit": 6} if game == "knuknfutz" else {})
        body = {"game": game, "options": options, "settings": {"pace": "instant", "timer": timer}}
        history.code = (await call("POST", "", body))["code"]
        for seat, name in enumerate(["Ada", "Bo", "Cy"][: history.people]):
            sat = await call("POST", f"/{history.code}/seats", {"name": name, "key": rng.randbytes(16).hex()})
            dozes = bool(timer) and seat == 1
            people.append(Person(fleet, history, seat, sat["token"], Random(rng.random()), dozes))
            stack.push_async_callback(people[-1].leave)
        # The others connect after the start, so that none of them can become the host before it.
        for kind in ["add_bot"] * history.bots + ["start"]:
            assert await people[0].ask(kind), history.requests[-1]
        await asyncio.gather(*(tasks.create_task(person.play()) for person in people))
        history.record = await call("GET", f"/{history.code}/record")
    return history
