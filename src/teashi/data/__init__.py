"""Tables and documents: data that code works on while the model sees only a name and a preview."""

from typing import TYPE_CHECKING

from teashi.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.data.document import Document
    from teashi.data.reading import read_table
    from teashi.data.search import Hit
    from teashi.data.table import Table

__all__ = ["Document", "Hit", "Table", "read_table"]

__getattr__ = lazy_names(
    __name__, {"document": ["Document"], "reading": ["read_table"], "search": ["Hit"], "table": ["Table"]}
)
