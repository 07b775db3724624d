"""Values: data that stays outside the prompt, under a name that the model can use."""

import copy
import threading
import weakref
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from pydantic_core import from_json, to_json

from teashi.data.frame.files import File
from teashi.data.values.blobs import SPILL_BYTES, Blob
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.documents.document import Document
    from teashi.data.table import Table

Kind: TypeAlias = Literal["table", "json", "text", "binary"]
Content: TypeAlias = "Table | Document | File"

# Parsed data is many times the size of its bytes, so only the latest few spilled values stay parsed.
_KEPT_PARSED = 8
_parsed: deque[weakref.ref["_Body"]] = deque()
_lock = threading.Lock()


class _Body:
    """Shared by a value's copies, so that handing it to a local worker parses nothing again."""

    def __init__(self, blob: Blob | None) -> None:
        self.blob = blob
        self.content: Content | None = None

    def keep(self, content: Content) -> None:
        self.content = content
        if self.blob and self.blob.size > SPILL_BYTES:
            with _lock:
                _parsed.append(weakref.ref(self))
                if len(_parsed) > _KEPT_PARSED and (oldest := _parsed.popleft()()):
                    oldest.content = None


class Value:
    """Made from `data`, from `content` (a Table needs no bytes), or from both when it has been parsed already."""

    def __init__(
        self,
        kind: Kind,
        data: bytes | None = None,
        content: "Content | None" = None,
        *,
        name: str = "",
        label: str = "",
        media_type: str = "",
        problem: str | None = None,
    ) -> None:
        self.name = name
        self.kind = kind
        self.label = label
        self.media_type = media_type
        """Set when the bytes are a file, whose name is then `label`."""
        self.problem = problem
        """Why a file that should be a table or JSON could only be kept as it is."""
        self._body = _Body(None if data is None else Blob(data))
        if content is not None:
            self._body.keep(content)

    def named(self, name: str) -> "Value":
        renamed = copy.copy(self)
        renamed.name = name
        return renamed

    @property
    def blob(self) -> Blob:
        if self._body.blob is None:
            self._body.blob = Blob(to_json(self.table().to_json()))
        return self._body.blob

    @property
    def file(self) -> File | None:
        """The original file, byte for byte, if the value came from one."""
        return File(self.label, self.blob.read(), self.media_type) if self.media_type else None

    @property
    def content(self) -> Content:
        content = self._body.content
        if content is None:
            content = self._parse()
            self._body.keep(content)
        return content

    def table(self) -> "Table":
        """The value as a table, which JSON records can be too."""
        from teashi.data.documents.document import Document

        content = self.content
        if self.problem or isinstance(content, File) or self.kind == "text":
            raise DataError(self.problem or f"{self.name} is {self.kind}, not a table.")
        return content.query() if isinstance(content, Document) else content

    def preview(self, limit: int, *, whole: bool = True) -> str:
        """What the model is shown in the value's place, in about `limit` characters at most.

        A small table is listed if `whole`, since the model must quote from a result; otherwise it is only profiled.
        """
        from teashi.data.documents.document import Document, outline
        from teashi.data.render.profile import preview

        if self.kind == "binary":
            shown = f"{self.media_type}, {self.blob.size:,} bytes"
        elif isinstance(content := self.content, Document):
            shown = outline(content, limit)
        else:
            shown = preview(self.table(), limit, whole=whole)
        return f"{self.problem}\n{shown}" if self.problem else shown

    def _parse(self) -> Content:
        from teashi.data.documents.document import Document
        from teashi.data.read import read_table
        from teashi.data.table import Table

        if self.kind in ("json", "text"):
            return Document.parse(self.blob.read())
        file = self.file
        if file is None:
            return Table.from_json(from_json(self.blob.read()))
        return read_table(file) if self.kind == "table" else file

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and (self.name, self.blob.digest) == (other.name, other.blob.digest)

    def __repr__(self) -> str:
        return f"<Value {self.name}: {self.kind} {self.label}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from teashi.data.values.stored import value_schema

        return value_schema(cls)


class Values(Mapping[str, Value]):
    """One conversation's values, named in order. Nothing else can be reached through a name."""

    def __init__(self, values: Iterable[Value] = ()) -> None:
        self._values = {value.name: value for value in values}
        self.used: set[str] = set()
        """Names that have been picked."""

    def add(self, value: Value) -> str:
        name = f"v{len(self) + 1}"
        self._values[name] = value.named(name)
        return name

    def view(self) -> "Values":
        """The same values, with a record of its own of what is picked."""
        view = Values()
        view._values = self._values
        return view

    def pick(self, ref: str | None, kinds: Collection[Kind] = ("table", "json", "text", "binary")) -> Value:
        """The value that the model named, or the only one of these kinds if it named none."""
        if ref:
            bare = ref.strip("{} ")
            found = self.get(bare.lower()) or next(
                (v for v in reversed(self._values.values()) if v.label == bare), None
            )
            if found is None:
                raise DataError(f"There is no value named {ref[:80]!r}. {self.listing()}")
        else:
            fitting = [value for value in self.values() if value.kind in kinds]
            fitting = fitting or [value for value in self.values() if value.problem]
            if len(fitting) != 1:
                raise DataError(f"Name the value to use. {self.listing()}" if self else self.listing())
            found = fitting[0]
        if found.kind not in kinds:
            raise DataError(found.problem or f"{found.name} is {found.kind}, not {' or '.join(kinds)}.")
        self.used.add(found.name)
        return found

    def listing(self) -> str:
        if not self:
            return "No data has been attached or returned yet."
        latest = list(self.values())[-20:]
        return "Values: " + ", ".join(f"{v.name} ({f'{v.kind} {v.label}'.strip()})" for v in latest) + "."

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)
