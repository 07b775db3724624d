"""One value, and the named values of a conversation."""

import copy
import threading
import weakref
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from teashi.data.frame.files import File
from teashi.data.values.blobs import SPILL_BYTES, Blob
from teashi.data.values.parts import Content, Opened, Part, match_part
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.table import Table

Kind: TypeAlias = Literal["table", "json", "text", "binary"]

# Parsed data is many times the size of its bytes, so only the latest few spilled values stay parsed.
_KEPT_PARSED = 8
_parsed: deque[weakref.ref["_Body"]] = deque()
_lock = threading.Lock()


class _Body:
    """Shared by a value's copies, so that handing it to a local worker parses nothing again."""

    def __init__(self, blob: Blob | None, part: Part | None = None) -> None:
        self.blob = blob
        self.part = part
        self.opened: Opened | None = None
        self.parts: dict[str, Value] | None = None

    def keep(self, opened: Opened) -> None:
        self.opened = opened
        if self.blob and self.blob.size > SPILL_BYTES:
            with _lock:
                _parsed.append(weakref.ref(self))
                if len(_parsed) > _KEPT_PARSED and (oldest := _parsed.popleft()()):
                    oldest.opened = oldest.parts = None


class Value:
    """Made from `data`, from `content` (a Table needs no bytes), or from both when it has been parsed already."""

    def __init__(
        self,
        kind: Kind,
        data: bytes | Blob | None = None,
        content: "Content | Opened | Part | None" = None,
        *,
        name: str = "",
        label: str = "",
        media_type: str = "",
        problem: str | None = None,
        details: Mapping[str, Any] | None = None,
    ) -> None:
        self.name = name
        self.kind = kind
        self.label = label
        self.media_type = media_type
        """Set when the bytes are a file, whose name is then `label`."""
        self.problem = problem
        """Why a file that should be a table or JSON could only be kept as it is."""
        self.details = details or {}
        """JSON that is stored with the value: whatever decides how its bytes are read, or says what they show."""
        self._body = _Body(
            Blob(data) if isinstance(data, bytes | bytearray) else data, content if isinstance(content, Part) else None
        )
        if content is not None and not isinstance(content, Part):
            self._body.keep(content if isinstance(content, Opened) else Opened(content))

    def named(self, name: str) -> "Value":
        renamed = copy.copy(self)
        renamed.name = name
        return renamed

    @property
    def blob(self) -> Blob:
        if self._body.blob is None:
            from teashi.data.table import packed

            self._body.blob = Blob(packed(self.table()))
        return self._body.blob

    @property
    def file(self) -> File | None:
        """The original file, byte for byte, if the value came from one."""
        return File(self.label, self.blob.read(), self.media_type) if self.media_type else None

    @property
    def opened(self) -> Opened:
        opened = self._body.opened
        if opened is None:
            opened = self._parse()
            self._body.keep(opened)
        return opened

    @property
    def content(self) -> Content:
        return self.opened.content

    @property
    def parts(self) -> dict[str, "Value"]:
        """The tables inside the file, in its order. Each is loaded when first used, and is named like `v1.予算`."""
        if not self.media_type or not (self.kind == "table" or (self.kind == "text" and "format" in self.details)):
            return {}
        parts = self._body.parts
        if parts is None:
            parts = self._body.parts = {
                name: Value("table", content=part, label=self.label, problem=part.problem, details={"part": name})
                for name, part in self.opened.parts.items()
            }
        return {name: part.named(f"{self.name}.{name}") for name, part in parts.items()}

    @property
    def part(self) -> str:
        """Which sheet or table of the file `label` this is. A workbook's bare name stands for one of its sheets."""
        return self.details.get("part") or (self.opened.main if self.media_type and self.kind == "table" else "")

    def pick_part(self, name: str) -> "Value":
        """The part that the model named. The error lists the nearest names."""
        from teashi.text.labels import nearest, quote

        parts = self.parts
        if (found := match_part(name, parts)) is not None:
            return parts[found]
        if not parts:
            raise self.refusal(f"{self.name} has no parts. Use {self.name} itself.")
        near = ", ".join(map(quote, parts if len(parts) <= 12 else nearest(name, parts, 12)))
        raise DataError(f"{self.name} has no part {quote(name)}. Its parts include {near}.")

    @property
    def notices(self) -> list[str]:
        """What the person who attached it is told."""
        from teashi.text.advice import for_person

        return [for_person(text) for text in (self.problem, *self.details.get("warnings", ())) if text]

    def refusal(self, otherwise: str) -> DataError:
        """The error for a model that cannot use this value: its `problem` if it has one, or else `otherwise`."""
        from teashi.text.advice import for_model

        return DataError(for_model(self.problem, self.name) if self.problem else otherwise)

    def table(self) -> "Table":
        """The value as a table, which JSON records and a document with one table can be too."""
        from teashi.data.documents.document import Document

        if self.kind == "text" and (parts := list(self.parts.values())):
            if len(parts) == 1:
                return parts[0].table()
            raise DataError(f"{self.name} is a document. Name one of its tables, {parts[0].name} to {parts[-1].name}.")
        if self.problem or self.kind == "text" or isinstance(content := self.content, File):
            raise self.refusal(f"{self.name} is {self.kind}, not a table.")
        return content.query() if isinstance(content, Document) else content

    def preview(self, limit: int, *, whole: bool = True, sql: bool = True) -> str:
        """What the model is shown in the value's place, in about `limit` characters at most.

        A small table is listed if `whole`, since the model must quote from a result; otherwise it is only profiled.
        Without `sql`, the model has `query`, which keeps total rows.
        """
        from teashi.data.values.previews import preview_opened
        from teashi.text.advice import for_model

        lines = [str(self.refusal(""))] if self.problem else []
        if warnings := self.details.get("warnings"):
            lines.append(for_model(" ".join(warnings), self.name))
            limit = max(limit - len(lines[-1]), limit // 2)
        if self.kind == "binary":
            lines.append(self.details.get("summary") or f"{self.media_type}, {self.blob.size:,} bytes")
        elif not (self.problem and self.kind == "table"):
            lines.append(preview_opened(self.name, self.opened, limit, whole=whole, sql=sql))
        return "\n".join(lines)

    def _parse(self) -> Opened:
        from teashi.data.documents.document import Document
        from teashi.data.table import unpacked
        from teashi.data.values.opening import open_file

        if self._body.part:
            return Opened(self._body.part.load())
        if self.kind in ("json", "text") and "format" not in self.details:
            return Opened(Document.parse(self.blob.read()))
        file = self.file
        if file is None:
            if (table := unpacked(self.blob.read())) is None:
                raise DataError(f"The stored table {self.name} is damaged.")
            return Opened(table)
        return Opened(file) if self.kind == "binary" else open_file(file, self.blob, self.details)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Value) and (self.name, self.blob.digest) == (other.name, other.blob.digest)

    def __repr__(self) -> str:
        return f"<Value {self.name}: {self.kind} {self.label}>"

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: Any) -> Any:
        from teashi.data.values.stored import value_schema

        return value_schema(cls)


class Values(Mapping[str, Value]):
    """One conversation's values, named in order. Nothing else can be reached through a name.

    Looking up also finds parts (`v1.予算`) and small JSON results (`r1`). Iterating gives only v1, v2 and so on.
    """

    def __init__(self, values: Iterable[Value] = ()) -> None:
        self._values: dict[str, Value] = {}
        self.records: dict[str, Value] = {}
        """JSON results that the model was shown whole, named r1, r2 and so on."""
        for value in values:
            (self.records if value.name.startswith("r") else self._values)[value.name] = value
        self.used: set[str] = set()
        """Names that have been picked. A part counts under its own name and its file's."""

    def add(self, value: Value) -> str:
        name = f"v{len(self) + 1}"
        self._values[name] = value.named(name)
        return name

    def add_records(self, value: Value) -> str:
        name = f"r{len(self.records) + 1}"
        self.records[name] = value.named(name)
        return name

    def stored(self) -> tuple[Value, ...]:
        """What the constructor needs to make the same Values again."""
        return (*self._values.values(), *self.records.values())

    def view(self) -> "Values":
        """The same values with an empty `used`, to learn which of them one call picks."""
        view = object.__new__(Values)
        view._values, view.records, view.used = self._values, self.records, set()
        return view

    def pick(self, ref: str | None, kinds: Collection[Kind] = ("table", "json", "text", "binary")) -> Value:
        """The value or part that the model named, or the only value of these kinds if it named none."""
        if ref:
            found = self._named(ref.strip("{} "))
        else:
            fitting = [value for value in self.values() if value.kind in kinds]
            fitting = fitting or [v for v in self.values() if v.problem or ("table" in kinds and v.parts)]
            if len(fitting) != 1:
                raise DataError(f"Name the value to use. {self.listing()}" if self else self.listing())
            found = fitting[0]
        if found.kind not in kinds and not ("table" in kinds and found.parts):
            raise found.refusal(f"{found.name} is {found.kind}, not {' or '.join(kinds)}.")
        self.used |= {found.name, found.name.partition(".")[0]}
        return found

    def _named(self, ref: str) -> Value:
        head, dot, part = ref.partition(".")
        found = self._values.get(head.lower()) or self.records.get(head.lower())
        if labelled := next((v for v in reversed(self._values.values()) if v.label == ref), None):
            return found if found and not dot else labelled
        if found is None:
            raise DataError(f"There is no value named {ref[:80]!r}. {self._parts_named(ref) or self.listing()}")
        return found.pick_part(part) if dot else found

    def _parts_named(self, name: str) -> str:
        """Advice for a sheet that was named without its workbook."""
        from teashi.data.values.previews import part_ref

        files = [value for value in list(self.values())[-20:] if value.label]
        refs = [part_ref(v.name, part) for v in files if (part := match_part(name, v.parts)) is not None]
        return f"Write {' or '.join(refs)}." if refs else ""

    def listing(self) -> str:
        if not self and not self.records:
            return "No data has been attached or returned yet."
        latest = [*list(self.values())[-20:], *list(self.records.values())[-5:]]
        return "Values: " + ", ".join(f"{v.name} ({f'{v.kind} {v.label}'.strip()})" for v in latest) + "."

    def __getitem__(self, name: str) -> Value:
        head, dot, part = name.partition(".")
        found = self._values.get(head) or self.records[head]
        try:
            return found.pick_part(part) if dot else found
        except DataError:
            raise KeyError(name) from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def unread_notices(self, read: Iterable[Value], *, cited: bool = True) -> list[str]:
        """What the user is told when a call computes on some sheets of a workbook, and others hold data too.

        With `cited`, the answer's source line names the sheets. If they were chosen by name, the notice then lists only
        the unread sheets that resemble them.
        """
        from teashi.data.values.notices import unread_notice

        files: dict[str, list[Value]] = {}
        for value in read:
            files.setdefault(value.name.partition(".")[0], []).append(value)
        notices = []
        for name, used in files.items():
            if (file := self[name]).media_type and any(sheets := [value.part for value in used]):
                alike = cited and all(value.name != name for value in used)
                notices.append(unread_notice(file.label, file.opened, sheets, file.details, only_alike=alike))
        return list(filter(None, notices))
