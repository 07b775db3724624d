from tests.doors.conftest import office  # noqa: F401
