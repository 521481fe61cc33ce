"""Every screen, at the smallest and largest tables and at every size."""

import pytest

from gamenight.games import GAMES
from tests.browser.group_tour import crowd_tour, room_tour, stream_tour
from tests.browser.layout import faults_of
from tests.browser.tour import LONGEST_NAMES, NAMES, STILL, Tour, front_pages


@pytest.fixture
def timing():
    return STILL


@pytest.mark.parametrize(
    ("size", "scheme"), [("smallest", "dark"), pytest.param("largest", "light", marks=pytest.mark.long)]
)
def test_a_games_screens(devices, url, game, size, scheme):
    players = GAMES[game].players
    names = NAMES[: players[0]] if size == "smallest" else LONGEST_NAMES[: players[-1]]
    faults = faults_of(Tour(devices, url, game, names, color_scheme=scheme))
    assert not faults, faults


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_front_pages(devices, url, scheme):
    faults = faults_of(front_pages(devices, url, color_scheme=scheme))
    assert not faults, faults


@pytest.mark.long
def test_the_crowds_screens(devices, url, game):
    faults = faults_of(crowd_tour(devices, url, game, color_scheme="dark"))
    assert not faults, faults


@pytest.mark.parametrize("tour", [room_tour, stream_tour])
@pytest.mark.long
def test_the_screens_of_a_host_in_charge(devices, url, tour):
    faults = faults_of(tour(devices, url))
    assert not faults, faults
