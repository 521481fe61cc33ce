"""Settings, logs and metrics."""

import json
import os
import re

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Client, Party, play
from tests.support.commands import complaint, gamenight
from tests.support.databases import both_databases
from tests.support.postgres import free_port
from tests.support.servers import database_url, server_process


def metrics(http):
    families = text_string_to_metric_families(http.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


def test_metrics_count_play_and_name_nobody(party, http):
    before = metrics(http)
    table = party("knuknfutz", {"rounds": 1})
    people = _, bo = table.start("Ada", "Bo")
    final = play(people)
    bo.refused("start")
    after = metrics(http)
    grown = {name: value - before.get(name, 0) for name, value in after.items()}
    assert grown["gamenight_changes_total",] == final["seq"]
    assert grown["gamenight_refusals_total", "not_host"] == 1
    assert [after[f"gamenight_{name}",] for name in ("sockets", "live_tables", "stored_tables")] == [2, 1, 1]
    assert not re.search(f"Ada|{table.code}", http.get("/metrics").text)
    assert http.get("/metrics", headers={"x-forwarded-for": "192.0.2.1"}).status_code == 403


@both_databases
def test_settings_come_from_the_environment_and_json_logs_hold_no_secret(database):
    settings = {"DATABASE": database_url(database), "PASSWORD": "hunter2", "KEEP_DAYS": "9", "PORT": "1"}
    settings |= {"LOG_FORMAT": "json", "LOG_LEVEL": "info"}
    environment = os.environ | {f"GAMENIGHT_{name}": value for name, value in settings.items()}
    # The --port flag that this adds wins over the environment.
    with server_process(env=environment) as server:
        body = {"game": "knuknfutz", "password": "hunter2"}
        code = httpx.post(f"{server.url}/api/tables", json=body, trust_env=False).json()["code"]
        with Party(server.url, code=code) as table:
            assert table.http.post("/api/tables", json={"game": "knuknfutz"}).status_code == 403
            (ada,) = table.start("Ada", bots=1)
            assert Client(table.socket(), [ada.token]).receive()["type"] == "error"
        server.terminate()
        logged = server.stderr.read()
    assert "for 9 days" in server.welcome
    lines = [json.loads(line) for line in logged.splitlines()]
    assert all({"time", "level", "message"} <= set(line) for line in lines)
    assert [line["table"] for line in lines if line["message"] == "A table was made."] == [code]
    for secret in ada.token, "hunter2", *re.findall(r":(\w+)@", database_url(database)):
        assert secret not in logged + server.welcome


def test_every_flag_has_its_variable_and_is_in_the_manual(request):
    text = " ".join(gamenight("serve", "--help").stdout.split())
    flags = set(re.findall(r"--[a-z][a-z-]+", text)) - {"--help"}
    manual = (request.config.rootpath / "docs/hosting.md").read_text()
    assert len(flags) > 10
    assert [flag for flag in flags if "GAMENIGHT_" + flag[2:].upper().replace("-", "_") not in text] == []
    assert [flag for flag in flags if f"`{flag}`" not in manual] == []


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [("--trusted-proxy", "nginx", "takes an address"), ("--keep-days", "-1", "Invalid value")],
)
def test_a_bad_setting_is_named(database, flag, value, cause):
    said = complaint("serve", "--host", "127.0.0.1", "--database", database_url(database), flag, value)
    assert flag in said
    assert cause in said


def test_a_postgres_that_is_not_there_or_says_no_is_explained_without_the_password(postgres):
    for port in free_port(), postgres.port:
        url = f"postgresql://gamenight:hunter2@127.0.0.1:{port}/games"
        said = complaint("serve", "--host", "127.0.0.1", "--port", "0", "--database", url)
        assert "Check that PostgreSQL is running" in said
        assert "hunter2" not in said
