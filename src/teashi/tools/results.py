"""Turns what a tool returned into what the model is shown, and the values that it is not."""

import re
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, is_dataclass, replace
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json, to_json

from teashi.core.budget import Budget, tokens
from teashi.core.lineage import Lineage
from teashi.core.messages import Usage, well_formed
from teashi.core.result import CallStatus, Waiting, WorkerContext
from teashi.data.frame.files import File
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.plumbing.redact import mask
from teashi.text.fences import Fence, find_fences

if TYPE_CHECKING:
    from teashi.data.frame.frame import Origin
    from teashi.data.table import Table

NO_USAGE = Usage()
MAY_HAVE_ACTED = "may or may not have taken effect"
MAY_STILL_ACT = "may still take effect"
"""The error of a call whose reply was lost says one of these two, by which a stored conversation still knows it."""
LOST_BY_GATEWAY = (502, 504)
"""HTTP statuses that leave open whether the server behind the gateway acted."""
# A worker's names are its own. Relayed as it stands, its {{v1}} would place our v1.
_FOREIGN_NAME = re.compile(r"\{\{\s{0,8}(v\d{1,9})\s{0,8}\}\}", re.IGNORECASE)
_SEARCHED_ITEMS = 50
_DESCRIBED = 12
_SCALARS = frozenset((str, int, float, bool, type(None)))


@dataclass(frozen=True)
class ToolResult:
    """Text with data beside it: Tables, Files, or anything that can be JSON."""

    text: str = ""
    data: Sequence[Any] = ()


@dataclass(frozen=True)
class WorkerResult(ToolResult):
    _: KW_ONLY
    failed: bool = False
    unverified: Sequence[str] = ()
    usage: Usage = NO_USAGE
    by_teashi: bool = False
    """The worker sends every table that it computed as data, so any other table in its text was typed by a model."""
    invented: Sequence[str] | None = None
    """Numbers inside `data` that some model made up. None if the worker does not say."""


@dataclass(slots=True)
class Outcome:
    """How a call ended; the journalled step. Its values have no names yet, so its texts hold a `slot` for each."""

    status: CallStatus
    text: str = ""
    display: str | None = None
    result: Any = None
    values: tuple[Value, ...] = ()
    record: dict[str, Any] | None = None
    """The JSON object that the tool returned, if it was small."""
    used: tuple[str, ...] = ()
    doubted: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    usage: Usage = NO_USAGE
    waiting: Waiting | None = None
    lineage: Lineage | None = None
    worker: WorkerContext | None = None
    """Where the call left its worker."""


def slot(index: int) -> str:
    return f"\ue000{index}\ue001"


def describe(name: str, value: Value, limit: int, *, whole: bool = True, sql: bool = True) -> str:
    """A value as the model first meets it."""
    about = f"{value.kind} {value.label}".strip()
    hint = (
        f" To show it, write {{{{{name}}}}} in your answer; do not retype it."
        if whole and (value.kind == "table" or _is_chart(value))
        else ""
    )
    return f"[{name}: {about}.{hint}]\n{mask(value.named(name).preview(limit, whole=whole, sql=sql))}"


def _is_chart(value: Value) -> bool:
    if not value.media_type.startswith("image/"):
        return False
    from teashi.data.charts.embedding import chart_of

    return chart_of(value) is not None


def plain_outcome(returned: Any, budget: Budget) -> Outcome | None:
    """The outcome of a number, a short line or a small flat object, which needs no parsing and so no thread."""
    kind = type(returned)
    if kind is str:
        if len(returned) > budget.result or "|" in returned:
            return None
        text = well_formed(mask(returned))
        return Outcome("completed", text or "(empty)", result=text)
    if kind is dict:
        if len(returned) > _SEARCHED_ITEMS or not _SCALARS.issuperset(map(type, (*returned, *returned.values()))):
            return None
        if sum(len(item) for item in returned.values() if type(item) is str) > budget.result:
            return None
    elif kind not in _SCALARS:
        return None
    if len(text := _encode(returned)) > budget.result:
        return None
    result = _decode(text)
    return Outcome("completed", text, result=result, record=result if type(result) is dict else None)


def build_outcome(returned: Any, origin: "Origin", budget: Budget, *, sql: bool = True) -> Outcome:
    if not isinstance(returned, ToolResult):
        returned = ToolResult(returned) if isinstance(returned, str) else ToolResult(data=[returned])
    worker = returned if isinstance(returned, WorkerResult) else WorkerResult()
    parts = _Parts(origin, budget)
    for item in returned.data if isinstance(returned.data, list | tuple) else [returned.data]:
        parts.take(item)
    text = well_formed(mask(returned.text))
    if worker is returned:
        text = _FOREIGN_NAME.sub(r"[\1]", text)
    shown, display = parts.prose(text, whole=worker is returned, typed=worker.by_teashi)
    inline = [to_json(item).decode() for item in parts.inline]
    shown = "\n".join(filter(None, [shown, *inline]))
    display = display or "\n".join(item if isinstance(item, str) else to_json(item).decode() for item in parts.inline)
    limit = max(budget.page // max(len(parts.values) - 1, 1), 300)
    hidden = range(_DESCRIBED, len(parts.values) - 1)
    for index, value in enumerate(parts.values):
        if index not in hidden:
            shown += "\n\n" + describe(slot(index), value, limit, sql=sql)
        elif index == hidden[0]:
            shown += f"\n\n[{slot(index)} to {slot(hidden[-1])}: more values, which browse shows.]"
        if slot(index) not in display:
            display += "\n\n{{" + slot(index) + "}}"
    shown, display = shown.strip() or "(empty)", display.strip()
    only_data = len(parts.inline) == 1 and not returned.text
    return Outcome(
        "failed" if worker.failed else "completed",
        shown,
        None if display == shown else display,
        parts.inline[0] if only_data else (display if returned.text and not parts.values else None),
        tuple(parts.values),
        next((item for item in parts.inline if isinstance(item, dict)), None),
        doubted=tuple(worker.unverified),
        usage=worker.usage,
        lineage=None if worker.invented is None else Lineage("worker", invented=tuple(worker.invented)),
    )


@dataclass
class _Parts:
    origin: "Origin"
    budget: Budget
    values: list[Value] = field(default_factory=list)
    inline: list[Any] = field(default_factory=list)
    spent: int = 0

    def take(self, item: Any) -> None:
        from teashi.data.values.intake import from_text

        if self._take_whole(item):
            return
        encoded = _encode(self._lift(item))
        if self.spent + tokens(encoded) > self.budget.result:
            self.values.append(from_text(encoded))
        else:
            self.spent += tokens(encoded)
            self.inline.append(_decode(encoded))

    def _take_whole(self, item: Any) -> bool:
        from teashi.data.documents.document import Document, written
        from teashi.data.table import as_table
        from teashi.data.values.intake import from_file

        if (table := as_table(item)) is not None:
            self._add_table(table)
        elif isinstance(item, File | bytes | bytearray):
            self.values.append(from_file(item if isinstance(item, File) else File("result", bytes(item))))
        elif isinstance(item, Document):
            self.values.append(Value("text" if item.is_text else "json", written(item).encode(errors="replace"), item))
        elif isinstance(item, Value):
            self.values.append(item)
        else:
            return False
        return True

    def _lift(self, item: Any, depth: int = 3) -> Any:
        """A table or file inside a small dict, list or object becomes a value of its own."""
        if self._take_whole(item):
            return f"<{self.values[-1].kind}, returned beside this>"
        if is_dataclass(item) and not isinstance(item, type):
            item = {part.name: getattr(item, part.name) for part in fields(item)}
        if not depth or not isinstance(item, dict | list | tuple):
            return item
        if len(item) > _SEARCHED_ITEMS and not _is_whole(next(iter(item.values() if isinstance(item, dict) else item))):
            return item
        if isinstance(item, dict):
            return {key: self._lift(inner, depth - 1) for key, inner in item.items()}
        return [self._lift(inner, depth - 1) for inner in item]

    def _add_table(self, table: "Table") -> int:
        from teashi.data.frame.frame import with_origin
        from teashi.data.values.intake import from_table

        known = table.origin
        if known is None:
            table = with_origin(table, self.origin)
        elif not known.tool:
            table = with_origin(
                table, replace(known, tool=self.origin.tool, arguments=self.origin.arguments, agent=self.origin.agent)
            )
        self.values.append(from_table(table))
        return len(self.values) - 1

    def _unfenced(self, fence: Fence) -> str | None:
        """Other frameworks' agents often put their table in a code fence."""
        from teashi.data.values.intake import from_paste

        if not (fence.closed and fence.body):
            return None
        if fence.language in ("markdown", "md"):
            return fence.body if all(line.startswith("|") for line in fence.body.splitlines()) else None
        if fence.language not in ("csv", "tsv") or (value := from_paste(fence.body)).kind != "table":
            return None
        self._add_table(value.table())
        return value.table().to_markdown(0)  # a header alone stands for the exact table that has it

    def prose(self, text: str, *, whole: bool, typed: bool) -> tuple[str, str]:
        """The text for the model and for a person, with its Markdown tables taken out.

        A worker's answer stays `whole` for a person, however long, since it may be relayed. In `typed` text, only a
        table that stands for one of the exact tables is taken out.
        """
        from teashi.data.read import read_found
        from teashi.data.render.export import headings_of
        from teashi.data.render.markdown import find_tables, render
        from teashi.data.values.intake import from_text

        if whole and not typed:
            pieces, at = [], 0
            for fence in find_fences(text):
                if table := self._unfenced(fence):
                    pieces += [text[at : fence.start], table]
                    at = fence.end
            text = "".join(pieces) + text[at:]
        exact = {index: value.table() for index, value in enumerate(self.values) if value.kind == "table"}
        shown, display, end = "", "", 0
        for found in find_tables(text):
            alike = [
                index
                for index, table in exact.items()
                if typed or found.header in (list(table.columns), headings_of(table))
            ]
            written = text[found.start : found.end]
            index = next((i for i in alike if mask(render(exact[i], len(found.cells))) == written), None)
            if index is None and typed:
                continue
            if index is None:
                index = alike[0] if alike else self._add_table(read_found(found))
            exact.pop(index, None)
            shown += f"{text[end : found.start]}[{slot(index)}]\n"
            display += f"{text[end : found.start]}{{{{{slot(index)}}}}}\n"
            end = found.end
        shown, display = shown + text[end:], display + text[end:]
        if self.spent + tokens(shown) <= self.budget.result:
            return shown, display
        self.values.append(Value("text", text.encode()) if typed else from_text(text))
        return "", display if whole else ""


def _encode(item: Any) -> str:
    try:
        try:
            return mask(_write(item).decode())
        except ValueError as error:
            if "surrogates" not in str(error):
                raise
            return mask(_write(_mended(item)).decode())
    except (ValueError, RecursionError) as error:
        raise DataError(f"The result cannot be JSON. Is it circular, or nested over 200 deep? {error}") from None


def _decode(encoded: str) -> Any:
    """Masking a secret that is all digits, such as an account number in a header, can leave text that is not JSON."""
    try:
        return from_json(encoded)
    except ValueError:
        return encoded


def _write(item: Any) -> bytes:
    return to_json(item, fallback=_plain, bytes_mode="base64", inf_nan_mode="null")


def _mended(item: Any) -> Any:
    if isinstance(item, dict):
        return {_mended(key): _mended(inner) for key, inner in item.items()}
    if isinstance(item, list | tuple | set):
        return [_mended(inner) for inner in item]
    return well_formed(str(item)) if isinstance(item, str | PurePath) else item


def _is_whole(item: Any) -> bool:
    from teashi.data.table import as_table

    return isinstance(item, File) or as_table(item) is not None


def _plain(item: Any) -> Any:
    """numpy's arrays and numbers as Python's, and anything else that is not JSON as text."""
    return item.tolist() if hasattr(item, "tolist") else str(item)
