"""When two spellings are the same label, and what a column's name says about it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice

from teashi.errors import DataError

MAX_LABELS = 50_000  # a column with more different values holds identifiers or free text

SPACES = " \t\r\n\v\f\x00\xa0\u2002\u2003\u2009\u200b\u200e\u200f\u202f\u3000\ufeff"

_IDENTIFIER_NAME = re.compile(
    r"(?:(?<![a-z])(?:ids?|code|cd|key|no|sku|uuid|guid|isbn|jan cd|ean|upc|zip|zipcode|postcode|phone|tel|fax|token"
    r"|hash|sha|serial|ref|slug|url|path|password|version|identifier|barcode|account|e ?mail|user ?name|login"
    r"|(?:user|order|item|product|customer)id)"
    r"|[a-z] number|コード|番号|品番|型番|識別子|電話|#)[ .\d]*$|^id "
)
_YEAR_NAME = re.compile(r"(?:(?<![a-z])(?:year|yr|fy|yyyy)|(?<![前昨今本当翌来/\d元])年度?|西暦|年次|年月日?)$")
_AMOUNT_OF_A_YEAR = re.compile(r"\b(?:per|last|this|next|prior|previous|current|full|half) (?:year|yr|fy)$")
_LABEL_NAME = re.compile(
    r"(?:product|item|name|category|status|type|brand|store|city|region|商品|製品|品目|名|区分|店舗?)$"
)
_BRACKETS = re.compile(r"\s*[(\[【][^()\[\]【】]*[)\]】]$")
_CODE = re.compile(r"(?=.*\d|.*[a-z][A-Z].*[a-z][A-Z])[!-~]{3,}")


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.strip(SPACES))


def fold(text: str) -> str:
    """The same for all spellings that differ only in case, width or spacing."""
    return " ".join(unicodedata.normalize("NFKC", text.strip(SPACES)).casefold().split())


def words(name: str) -> str:
    """A column's name as lower-case words, without a unit in brackets: `unitPrice (JPY)` is `unit price`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", name[:200])
    return _BRACKETS.sub("", fold(spaced))


def names_identifier(name: str) -> bool:
    return _IDENTIFIER_NAME.search(words(name)) is not None


def names_year(name: str) -> bool:
    return bool(_YEAR_NAME.search(words(name))) and not _AMOUNT_OF_A_YEAR.search(words(name))


def holds_identifiers(name: str, values: Collection[str]) -> bool:
    """Whether `aB3x` and `Ab3X` would be different things in this column."""
    if names_identifier(name) or len(values) > MAX_LABELS:
        return True
    codes = sum(_CODE.fullmatch(value) is not None for value in values)
    return (2 * codes > len(values) and not _LABEL_NAME.search(words(name))) or _case_tells_apart(values)


def _case_tells_apart(values: Collection[str]) -> bool:
    """Whether the values are nearly all unique, and some differ only in case, as a and A or mW and MW do."""
    if not isinstance(values, Mapping) or 10 * len(values) < 9 * sum(values.values()):
        return False
    cased = [value for value, count in Counter(value.casefold() for value in values).items() if count > 1]
    return len(cased) > 2 or any(len(value) <= 2 for value in cased)


def merge_labels(name: str, counts: Mapping[str, int]) -> tuple[dict[str, str], list[str]]:
    """Map each rarer spelling of a label to its commonest one, and say so in a note."""
    if len(counts) > MAX_LABELS:
        return {}, []
    groups: dict[str, list[str]] = {}
    for label in counts:
        groups.setdefault(fold(label).removesuffix(".").removesuffix("。") or label, []).append(label)
    alike = sorted(
        sorted(group, key=lambda label: (-counts[label], _oddness(label), label))
        for group in groups.values()
        if len(group) > 1
    )
    if not alike:
        return {}, []
    if holds_identifiers(name, counts):
        pairs = some(" and ".join(map(quote, group[:3])) for group in alike)
        return {}, [f"Column {quote(name)} holds identifiers, so these were kept apart: {pairs}."]
    merged = {other: group[0] for group in alike for other in group[1:]}
    changes = some((f"{quote(other)} into {quote(label)}" for other, label in merged.items()), 8)
    return merged, [f"Column {quote(name)}: merged {changes}."]


def _oddness(label: str) -> tuple[bool, bool, bool]:
    """Breaks a tie between spellings, against odd widths, a final period and capitals."""
    return label != unicodedata.normalize("NFKC", label.strip(SPACES)), label.endswith((".", "。")), label.isupper()


def nearest(text: str, candidates: Iterable[str], count: int = 5, cutoff: float = 0.0) -> list[str]:
    wanted = fold(text)[:100]
    matcher = SequenceMatcher(b=wanted, autojunk=False)

    def likeness(candidate: str, quick: bool = False) -> float:
        folded = fold(candidate)[:100]
        matcher.set_seq1(folded)
        inside = bool(folded and wanted) and (wanted in folded or folded in wanted)
        return (matcher.quick_ratio() if quick else matcher.ratio()) + 0.3 * inside

    shortlist = sorted(candidates, key=lambda candidate: -likeness(candidate, quick=True))[:200]
    return [found for found in sorted(shortlist, key=lambda c: -likeness(c))[:count] if likeness(found) >= cutoff]


def find_column(columns: Sequence[str], name: str) -> int | None:
    """The column with this name, or else the only one that differs from it in case, width, spaces or a unit."""
    if name in columns:
        return columns.index(name)
    wanted = re.sub(r"[ _]", "", fold(name).strip("\"'`"))
    for form in (fold, words):
        found = [i for i, column in enumerate(columns) if re.sub(r"[ _]", "", form(column)) == wanted]
        if len(found) == 1:
            return found[0]
    return None


def column_index(columns: Sequence[str], name: str) -> int:
    index = find_column(columns, name)
    if index is None:
        near = ", ".join(map(quote, nearest(name, columns, 8)))
        raise DataError(f"There is no column {quote(name)}. The nearest are: {near or 'none'}.")
    return index


def unique_names(names: Iterable[str]) -> tuple[str, ...]:
    """Number the repeats of a name, and name the columns that have none."""
    wanted = [name or f"column {i}" for i, name in enumerate(names, 1)]
    taken, repeats, unique = set(wanted), dict[str, int](), []
    for name in wanted:
        repeats[name] = repeats.get(name, 0) + 1
        while repeats[name] > 1 and f"{name} {repeats[name]}" in taken:
            repeats[name] += 1
        unique.append(name if repeats[name] == 1 else f"{name} {repeats[name]}")
        taken.add(unique[-1])
    return tuple(unique)


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(0, limit - 1)] + "…"[:limit]


def quote(text: str) -> str:
    """A cell or name for a message: short, on one line, with no control characters."""
    return '"' + re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", shorten(text, 80)) + '"'


def some(items: Iterable[str], count: int = 5) -> str:
    first = list(islice(items, count + 1))
    return ", ".join(first[:count]) + (" and more" if len(first) > count else "")
