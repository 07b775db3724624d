"""JSON or text of any size, read a page at a time."""

import json
import re
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from teashi.data.documents.browsing import browse_json, browse_lines
from teashi.data.documents.excerpts import PAGE, bounded
from teashi.data.documents.pointers import CONTAINERS, NoSuchPath, shown_path
from teashi.data.documents.search import Hits, TreeIndex
from teashi.data.documents.sections import Section
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.table import Table

MAX_SIZE = 256 * 1024 * 1024
MAX_DEPTH = 200

# Comment lines and a Markdown fence may stand around JSON. Possessive, so that a long text cannot backtrack.
_AROUND = r"(?>(?:\s++|//.*+|```(?:json\w*+)?)*)"
_OPENS_JSON = re.compile(_AROUND + r"[\[{]")
_AFTER_JSON = re.compile(_AROUND + ".")
_SURELY_JSON = re.compile(_AROUND + r'(?:\{\s*"|\[\s*[{\["])')
_TOO_DEEP = f"The JSON is nested more than {MAX_DEPTH} levels deep, which is the limit. Flatten it at its source."


class Document:
    """Parsed JSON, or lines of text, with the `browse`, `find` and `query` that a model gets as tools.

    `data` is not copied, and must not change afterwards: the first `find` indexes it.
    """

    def __init__(self, data: Any) -> None:
        if isinstance(data, CONTAINERS):
            _check_depth(data, MAX_DEPTH)
        self.data = data
        self.is_text = False
        """Whether `data` is the list of a text's lines."""
        self.sections: tuple[Section, ...] = ()
        """The pages of a PDF, the slides of a deck, or what stands under each heading of a Word or HTML file."""
        self._fault = ""
        self._index: TreeIndex | None = None
        self._records: tuple[str, Table] | None = None

    @classmethod
    def parse(cls, source: str | bytes) -> "Document":
        """Read JSON or JSON Lines. Anything else becomes lines of text."""
        check_size(source)
        if isinstance(source, bytes):
            from teashi.plumbing.decode import decode

            source = decode(source)
        text, fault = source.removeprefix("\ufeff"), ""
        if _OPENS_JSON.match(text):
            try:
                return cls(_load(text))
            except json.JSONDecodeError as error:
                if _SURELY_JSON.match(text):
                    fault = f"Read as text, since it is not valid JSON: {error}.\n"
        document = cls(None)
        document.data, document.is_text, document._fault = _lines(text), True, fault
        return document

    def browse(self, path: str = "", offset: int = 0, *, size: int = PAGE) -> str:
        """One level of JSON at a JSON Pointer, or lines of text, in at most `size` characters."""
        if self.is_text:
            return bounded(self._fault + browse_lines(self.data, path, offset, size - len(self._fault)), size)
        try:
            return bounded(browse_json(self.data, path, offset, size), size)
        except NoSuchPath as error:
            raise self._with_leads(error, size) from None

    def find(self, text: str, *, size: int = PAGE) -> Hits:
        """The nodes that match `text`, best first. Its words may lie anywhere along a node's path."""
        if self._index is None:
            self._index = TreeIndex(self.data)
        return self._index.find(text, size, lines=self.is_text)

    def query(self, path: str = "", **arguments: Any) -> "Table":
        """`Table.query`, with the same keyword arguments, over the records at `path`."""
        from teashi.data.documents.records import query_records, records_at

        if self.is_text:
            raise DataError(f"{self._fault}This is text, which has no records to query. Use find or browse.")
        cached = self._records
        if cached is None or cached[0] != path:
            try:
                cached = self._records = path, records_at(self.data, path)
            except NoSuchPath as error:
                raise self._with_leads(error, PAGE) from None
        return query_records(cached[1], arguments)

    def _with_leads(self, error: NoSuchPath, size: int) -> DataError:
        """Add where else the missing key occurs, since a wrong path has often only skipped a level."""
        hits = self.find(error.segment)[:3] if error.segment.strip() and not error.segment.isdigit() else []
        paths = [shown_path(self.data, [step.key for step in hit.trail]) for hit in hits if hit.trail]
        leads = [path for path in paths if path not in str(error)]
        return DataError(bounded(f"{error}\nElsewhere: {', '.join(leads)}" if leads else str(error), size))


def check_size(source: str | bytes) -> None:
    if len(source) > MAX_SIZE:
        raise DataError(f"The data is over the limit of {MAX_SIZE >> 20} MB. Fetch or attach it in parts.")


def written(document: Document) -> str:
    """The document as text that parses to the same data."""
    if document.is_text:
        return "\n".join(document.data)
    # json cannot write a Decimal as a number, so each goes in as a tagged string, and loses its quotes after.
    text = json.dumps(
        document.data, ensure_ascii=False, default=lambda x: f"\ue002{x}" if isinstance(x, Decimal) else str(x)
    )
    return re.sub('"\ue002(-?[0-9][0-9.E+-]*)"', r"\1", text)


def _check_depth(node: Any, allowed: int) -> None:
    if not allowed:
        raise DataError(_TOO_DEEP)
    for child in node.values() if isinstance(node, dict) else node:
        if isinstance(child, CONTAINERS):
            _check_depth(child, allowed - 1)


def _fraction(text: str) -> float | Decimal:
    """A float where that loses no digit, as a Decimal is four times its size."""
    number = float(text)
    if (len(text) <= 15 and "e" not in text and "E" not in text) or repr(number) == text:
        return number
    exact = Decimal(text)
    return number if Decimal(repr(number)) == exact else exact


def _load(text: str) -> Any:
    decoder = json.JSONDecoder(parse_float=_fraction, strict=False)
    values, at = [], 0
    try:
        # One value after another covers JSON Lines, and the indented form of it that jq prints.
        while opening := _OPENS_JSON.match(text, at):
            value, at = decoder.raw_decode(text, opening.end() - 1)
            values.append(value)
    except RecursionError:
        raise DataError(_TOO_DEEP) from None
    except json.JSONDecodeError:
        raise
    except (ValueError, ArithmeticError):
        raise DataError("The JSON holds a number too long to read. Send it as a string.") from None
    if rest := _AFTER_JSON.match(text, at):
        raise json.JSONDecodeError("Extra data", text, rest.end() - 1)
    return values[0] if len(values) == 1 else values


def _lines(text: str) -> list[str]:
    # Not str.splitlines, which also breaks at form feeds and so would number lines unlike any editor.
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    return lines if lines[-1] else lines[:-1]
