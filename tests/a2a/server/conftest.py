import pytest

from tests.a2a.server.helper import serving
from tests.tasks.shop import Shop


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "shop")


@pytest.fixture
async def caller(shop):
    async with serving(shop.agent) as caller:
        yield caller
