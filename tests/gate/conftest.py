from tests.a2a.server.conftest import caller, shop  # noqa: F401
