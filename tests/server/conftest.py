from tests.tasks.conftest import db, postgres, shop  # noqa: F401
