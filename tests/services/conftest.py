import pytest

from tests.services.playing import race_clock


@pytest.fixture
def pass_time():
    with race_clock() as moves_the_clock:
        yield moves_the_clock
