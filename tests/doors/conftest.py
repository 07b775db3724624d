import pytest

from tests.doors.office import Office
from tests.tasks.conftest import db, postgres  # noqa: F401


@pytest.fixture
async def office():
    async with Office().open() as opened:
        yield opened
