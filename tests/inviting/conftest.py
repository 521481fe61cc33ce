import pytest

from tests.inviting.stand_ins import Cloudflared


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """It is all that the PATH has, so that a real one can never be run."""
    stand_in = Cloudflared(tmp_path)
    stand_in.install()
    monkeypatch.setenv("PATH", str(tmp_path))
    return stand_in
