import pytest

from crunching.running import BASICS, switch_on


@pytest.fixture(scope="module", params=BASICS.values(), ids=BASICS)
def bbc(request):
    with switch_on(request.param) as machine:
        yield machine
