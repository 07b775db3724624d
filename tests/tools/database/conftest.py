import pytest

from tests.tasks.conftest import postgres, started  # noqa: F401
from tests.tools.database import servers


@pytest.fixture(scope="session")
def mysql():
    yield from started(servers.mariadb, "pymysql")


@pytest.fixture(scope="session")
def new_shop(request, tmp_path_factory):
    def make(dialect):
        if dialect == "sqlite":
            url = f"sqlite:///{tmp_path_factory.mktemp('shop') / 'shop.db'}"
        else:
            url = request.getfixturevalue(dialect).new_database()
        servers.execute(url, servers.SHOP)
        return url

    return make


@pytest.fixture(scope="session", params=["sqlite", "postgres", "mysql"])
def dialect(request):
    return request.param


@pytest.fixture(scope="session")
def url(new_shop, dialect):
    """A shop that tests share, and so leave as it is."""
    return new_shop(dialect)
