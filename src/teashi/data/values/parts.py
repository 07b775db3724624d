"""The tables inside one file: a workbook's sheets, a database's tables, or the tables of a document."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

from teashi.data.frame.files import File
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.documents.document import Document
    from teashi.data.documents.formats.extracted import Grid
    from teashi.data.table import Table

Content: TypeAlias = "Table | Document | File"


@dataclass(frozen=True)
class Part:
    """One table of a file. `load` raises a DataError if the part cannot be read."""

    load: Callable[[], "Table"]
    shape: tuple[int, tuple[str, ...]] | None = None
    """Its number of rows and its columns, where loading it to learn them would be costly."""
    place: str = ""
    """Where a document has it, such as "page 3"."""
    about: str = ""
    """The title that stands above it."""
    problem: str | None = None
    options: Mapping[str, str | None] = field(default_factory=dict)
    """The `sheet` and `cells` that single it out when it is read again."""
    grid: "Grid | None" = None
    """A document's table as it is written, from which it is read again."""
    stored: Callable[[], Iterable[Sequence[Any]]] | None = None
    """A database's rows as they are stored, from which they are read again."""

    @classmethod
    def of(cls, table: "Table") -> "Part":
        return cls(lambda: table)

    @classmethod
    def refused(cls, problem: str) -> "Part":
        def load() -> "Table":
            raise DataError(problem)

        return cls(load, problem=problem)

    @property
    def rows(self) -> int:
        return self._shape()[0]

    @property
    def columns(self) -> tuple[str, ...]:
        return self._shape()[1]

    def _shape(self) -> tuple[int, tuple[str, ...]]:
        try:
            return self.shape or (len(table := self.load()), table.columns)
        except DataError:
            return 0, ()

    @property
    def holds_data(self) -> bool:
        """False for an empty part or one column of text, such as a cover sheet. True for an unreadable part."""
        if self.problem or not self.rows:
            return self.problem is not None
        return len(self.columns) > 1 or self.load().types != ("text",)


@dataclass(frozen=True)
class Opened:
    """A value's bytes, parsed."""

    content: Content
    parts: dict[str, Part] = field(default_factory=dict)
    main: str = ""
    """The part that `content` is, if it is one."""
    warnings: tuple[str, ...] = ()
    """What of the file could not be read, or was guessed."""


def match_part(wanted: str, names: Collection[str]) -> str | None:
    """The part with this name, or else the only one that differs from it in quotes, case, width or spacing."""
    from teashi.text.labels import fold

    bare = wanted.strip()
    if len(bare) > 1 and bare[0] + bare[-1] in ('""', "''", "``", "[]"):
        bare = bare[1:-1].replace('""', '"')
    for spelling in (wanted, bare):
        if spelling in names:
            return spelling
    alike = [name for name in names if fold(name).replace(" ", "") == fold(bare).replace(" ", "")]
    return alike[0] if len(alike) == 1 else None
