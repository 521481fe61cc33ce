"""The project installs and plays outside the checkout. These tests download its dependencies."""

import os
import re
import shutil
import sys
import sysconfig
from functools import partial

import httpx
import pytest

from tests.builds.building import ROOT, run, snapshot, uv
from tests.support.clients import Party, play
from tests.support.servers import server_process

SYSTEMS = {
    "Alpine": "x86_64-unknown-linux-musl",
    "Alpine on ARM": "aarch64-unknown-linux-musl",
    "64-bit Raspberry Pi OS 11": "aarch64-manylinux_2_31",
    "macOS 11 on Intel": "x86_64-apple-darwin",
    "macOS 11 on ARM": "aarch64-apple-darwin",
    "Windows": "x86_64-pc-windows-msvc",
}
LISTS = {
    "party.ods": (ROOT / "tests/krazywordz/workbooks/party.ods").read_bytes(),
    "party.md": "# Topics\n- a café for cats\n- a rude robot\n".encode("cp1252"),
}


@pytest.fixture
def pip(tmp_path):
    """Installs into a new environment."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    return partial(run, tmp_path / "venv/bin/pip", "install")


def play_what_is_installed(folder, database=None):
    command = folder / "venv/bin/gamenight"
    flags = ("--database", database or f"sqlite:///{folder / 'tables.sqlite3'}")
    assert "--port" in run(command, "serve", "--help", env=os.environ | {"TERM": "dumb"})
    with server_process(*flags, command=[command], cwd=folder) as server:
        for game in ("krazywordz", "knuknfutz"):
            with Party(server.url, game, {"rounds": 1}) as table:
                assert play(table.start("Ada", bots=2))["view"]["winners"]
                assets = re.findall(r'"\./(assets/[^"]+)"', table.http.get("/").text)
                assert [table.http.get(asset).status_code for asset in assets] == [200] * len(assets) != []
                assert table.http.post(f"/api/games/{game}/print", json={}, timeout=60).content[:4] == b"%PDF"
        for name, data in LISTS.items():
            path = f"/api/games/krazywordz/read-list?filename={name}"
            assert httpx.post(server.url + path, content=data, trust_env=False, timeout=60).json()["items"]
        server.terminate()
        assert server.stderr.read() == ""
    run(command, "backup", folder / "backup.sqlite3", *flags)
    assert "expert" in run(command, "simulate", "knuknfutz", "--bots", "easy,expert", "--games", "2")


def ranks_with_the_model(folder):
    """Only the model knows that these words go with the last topic. One alone might be right by luck."""
    topics = ["a lawyer's car", "a Belgian holiday", "a kettle's dream", "an oncologist's notebook"]
    words = ["BIOPSEE", "TUMORRA", "LEUKEMIO"]
    script = f"import gamenight; print(*{{gamenight.rank_topics(word, {topics})[0] for word in {words}}})"
    environment = os.environ | {"GAMENIGHT_MODEL": "on"}
    return run(folder / "venv/bin/python", "-c", script, env=environment, cwd=folder).strip() == "3"


@pytest.mark.timeout(600)
def test_a_plain_install_is_small_and_plays_without_the_model(wheel, pip, tmp_path):
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    empty = size_of(installed)
    pinned = re.findall(r"^(\w.*?) \\$", (ROOT / "requirements/run.txt").read_text(), re.M)
    (tmp_path / "pinned.txt").write_text("\n".join(pinned))
    pip("--no-compile", "--constraint", tmp_path / "pinned.txt", wheel)
    assert size_of(installed) - empty < 170e6
    play_what_is_installed(tmp_path)
    assert not ranks_with_the_model(tmp_path)
    command = [tmp_path / "venv/bin/gamenight"]
    with server_process("--database", "sqlite:///push.sqlite3", command=command, cwd=tmp_path) as server:
        with Party(server.url, "knuknfutz") as table:
            refused = table.http.get(f"/api/tables/{table.code}/push-key")
        assert "This server cannot send notifications." in refused.text
        server.terminate()
        assert "gamenight's push extra" in server.stderr.read()


def size_of(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


@pytest.mark.timeout(600)
@pytest.mark.parametrize("resolution", ["lowest-direct", "highest"])
def test_with_every_extra_at_each_end_of_the_allowed_versions(wheel, resolution, postgres, tmp_path):
    versions = tmp_path / "versions.txt"
    choose = ("--resolution", resolution, "--all-extras", "--only-binary", ":all:")
    versions.write_text(uv("pip", "compile", "pyproject.toml", "--python", sys.executable, *choose))
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv("pip", "install", "--python", tmp_path / "venv", "--compile-bytecode", "-r", versions, wheel)
    play_what_is_installed(tmp_path)
    (tmp_path / "backup.sqlite3").unlink()
    play_what_is_installed(tmp_path, postgres.new_database())
    assert ranks_with_the_model(tmp_path)
    script = "from gamenight.envs import knuknfutz_v0; knuknfutz_v0.env().reset(seed=1)"
    run(tmp_path / "venv/bin/python", "-c", script, cwd=tmp_path)


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_plain_install_needs_no_compiler(system, python):
    """The wheels exist. Nothing is run on these systems."""
    target = ("--python", sys.executable, "--python-platform", system, "--python-version", python)
    for requirements in ("pyproject.toml", "requirements/run.txt"):
        chosen = uv(
            "pip", "compile", requirements, *target, "--only-binary", ":all:", MACOSX_DEPLOYMENT_TARGET="11.0"
        )
        assert "aiohttp==" in chosen
        assert "onnxruntime" not in chosen


@pytest.mark.timeout(600)
def test_from_a_git_url_where_node_is_too_old(pip, tmp_path):
    source = snapshot(tmp_path / "source")
    old_node = tmp_path / "old/node"
    old_node.parent.mkdir()
    old_node.write_text("#!/bin/sh\necho v12.0.0\n")
    old_node.chmod(0o755)
    path = f"{old_node.parent}{os.pathsep}{os.environ['PATH']}"
    pip("--no-deps", f"git+{source.as_uri()}", env=os.environ | {"PATH": path})
    shutil.rmtree(source)
    # The other tests prove the dependencies, so this one borrows them.
    (installed,) = tmp_path.glob("venv/lib/*/site-packages")
    (installed / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    play_what_is_installed(tmp_path)
