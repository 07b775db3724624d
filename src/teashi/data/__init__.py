"""Tables and documents: data that code works on while the model sees only a name and a preview."""

from typing import TYPE_CHECKING

from teashi.plumbing.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.data.documents.document import Document
    from teashi.data.documents.search import Hit
    from teashi.data.read import read_table
    from teashi.data.table import Table, sql

__all__ = ["Document", "Hit", "Table", "read_table", "sql"]

__getattr__ = lazy_names(
    __name__,
    {
        "documents.document": ["Document"],
        "read": ["read_table"],
        "documents.search": ["Hit"],
        "table": ["Table", "sql"],
    },
)
