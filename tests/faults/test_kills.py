"""The short form of the fault test. `python -m tests.faults` is the long one."""

import pytest

from tests.faults.figures import counts
from tests.faults.storm import storm


def check(outcome):
    assert outcome.faults() == []
    # A run in which nothing was interrupted, or no bot or timer played, would prove nothing.
    assert [name for name, count in counts(outcome).items() if not count] == []
    assert all(kill.moves_before for kill in outcome.kills)


@pytest.mark.long
def test_nothing_is_lost_when_the_one_server_is_killed(tmp_path):
    check(storm(f"sqlite:///{tmp_path / 'tables.sqlite3'}", servers=1, kills=5, seed=1))


@pytest.mark.long
def test_nothing_is_lost_when_either_of_two_servers_is_killed(postgres):
    check(storm(postgres.new_database(), servers=2, kills=5, seed=1))
