import pytest

from teashi.data import read_table, reading


@pytest.fixture(params=["small", "large"])
def read(request, monkeypatch):
    """Reads text by the path for small files, and by the one for files that stay in DuckDB."""
    if request.param == "large":
        monkeypatch.setattr(reading, "BULK_BYTES", 0)
    return lambda data, **options: read_table(data.encode() if isinstance(data, str) else data, **options)
