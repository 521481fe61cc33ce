import pytest

from tests.push.stand_in import StandIn


@pytest.fixture
def service():
    with StandIn() as service:
        yield service
