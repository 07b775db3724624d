import pytest

from tests.tasks import servers
from tests.tasks.shop import Shop


@pytest.fixture
def shop(tmp_path):
    return Shop(tmp_path / "shop")


def started(server, module):
    pytest.importorskip(module, reason="the cluster extra is not installed")
    try:
        with server() as running:
            yield running
    except servers.Missing as missing:
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def postgres():
    yield from started(servers.postgres, "psycopg")


@pytest.fixture(scope="module")
def temporal():
    yield from started(servers.temporal, "temporalio")


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return str(tmp_path / "t.db") if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
