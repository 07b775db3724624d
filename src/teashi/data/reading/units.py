"""The unit of a column's numbers, where the file shows one outside the cells."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from teashi.text.labels import fold, names_identifier, names_year, quote, some, words
from teashi.text.lexicon import KANJI_SCALES, WORD_SCALES
from teashi.text.numbers import UNIT

_SCALE = f"(?:{'|'.join(WORD_SCALES)})s?"
_OF = r"(?: of)?(?: (?:[a-z.]+ )?(?:dollars|yen|euros|pounds|units|persons|people|tons|tonnes|usd|jpy|eur|gbp))?"
_UNIT = (
    rf"(?:[{''.join(KANJI_SCALES)}]{{1,2}}|1,?000)(?:[円人件個台戸株本枚tｔ]|ドル|世帯|トン|kwh?)"
    rf"|(?:(?:{UNIT}) ?)?(?:in )?{_SCALE}{_OF}"
    rf"|(?:[$€£¥]|usd|eur|gbp|jpy) ?(?:'?000s?|m|mn|mm|bn|k)|'000s?|000'?s|{UNIT}"
)
_WHOLE = re.compile(rf"(?:in )?({_UNIT})", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[【]([^()\[\]【】]{1,60})[)\]】]")
_DECLARED = re.compile(r"(?:単 ?位 ?(?:[:=は]| )|\bunits? ?:) ?([^()\[\]【】。]{1,40})", re.IGNORECASE)
_IN_SCALE = re.compile(rf"\bin ({_SCALE}{_OF})", re.IGNORECASE)
_KANJI_SCALE = re.compile(f"[{''.join(KANJI_SCALES)}]")
_MONEY = re.compile(r"[円$€£¥]|ドル|dollar|yen|euro|pound|usd|jpy|eur|gbp", re.IGNORECASE)
_RATIO = re.compile(
    r"[率比%]|割合|順位|指数|倍|当た?り|あたり|\b(?:rate|ratio|percent|share|margin|rank|index|per|growth)"
)
_COUNT = re.compile(r"[数量]|単価|\b(?:count|qty|quantity|units|number|headcount|employees|price)\b")


class Shown(NamedTuple):
    """What a workbook's number format shows that the stored number does not."""

    unit: str
    power: int = 0  # the cell shows the stored number times this power of ten


def shown_by(code: str) -> Shown | None:
    """The unit or scale that a number format shows, such as `#,##0"円"` or `0.0%`."""
    section = code.partition(";")[0]
    literals = "".join("".join(found) for found in re.findall(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)|[_*].|([$€£¥])', section))
    bare = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", section)
    if not re.search("[0#]", bare) or re.search("[ydhs]", bare):
        return None
    if "%" in bare:
        return Shown("%", 2)
    thousands = re.search(r"[0#](,+)(?![0#,])", bare)
    unit = _WHOLE.fullmatch(unicodedata.normalize("NFKC", literals).strip().replace("\\", "¥"))
    return Shown("", -3 * len(thousands[1])) if thousands else Shown(unit[1].replace("¥", "円")) if unit else None


def find_units(
    columns: Mapping[str, tuple[str, Mapping[Shown, bool]]], remarks: Iterable[str]
) -> tuple[dict[str, str], list[str]]:
    """The unit of each column of numbers that has one, and notes on those that the table itself does not show.

    `columns` gives, for each name, the unit written in its cells and its number formats. A format maps to True if all
    the column's numbers have it.
    """
    declared, units, said = table_unit(remarks), {}, dict[str, list[str]]()
    for name, (written, formats) in columns.items():
        scaled = next((shown for shown in formats if shown.power), None)
        formatted = next((shown.unit for shown, whole in formats.items() if whole), None)
        if scaled:
            extent = "numbers" if formats[scaled] else "some numbers"
            example = "0.25 is shown as 25%" if scaled.power > 0 else f"{10**-scaled.power:,} is shown as 1"
            said.setdefault(f"the sheet shows {extent} in another scale than they have here ({example})", []).append(
                name
            )
        elif own := written or heading_unit(name):
            units[name] = own
        elif unit := formatted or (declared if declared and takes_unit(name, declared) else None):
            units[name] = unit
            said.setdefault(f"the unit is {unit}", []).append(name)
    return units, [f"In {some(map(quote, names), 8)}, {what}." for what, names in said.items()]


def scaled_unit(name: str, remarks: Iterable[str]) -> str | None:
    """The unit that a heading or a title gives the column, if it has a scale as 千円 does."""
    unit = heading_unit(name)
    if unit is None and (declared := table_unit(remarks)) and takes_unit(name, declared):
        unit = declared
    return unit if unit and has_scale(unit) else None


def has_scale(text: str) -> bool:
    return _KANJI_SCALE.search(text) is not None


def declared_unit(text: str) -> str | None:
    """The unit in a title or remark: （単位：千円）, "(in thousands)", "Sales (£m)"."""
    text = unicodedata.normalize("NFKC", text[:300])
    if match := _DECLARED.search(text) or _IN_SCALE.search(text):
        return match[1].strip()
    return heading_unit(text)


def is_unit_remark(cell: str) -> bool:
    return len(cell) < 60 and bool(_DECLARED.match(unicodedata.normalize("NFKC", cell).lstrip("([【 ")))


def heading_unit(name: str) -> str | None:
    for inside in _BRACKETED.findall(unicodedata.normalize("NFKC", name[:300])):
        if match := _WHOLE.fullmatch(inside.strip()):
            return str(match[1])
    return None


def table_unit(remarks: Iterable[str]) -> str | None:
    """The one unit that the text around a table declares. 単位：人、円 gives None, as either could be a column's."""
    units = {unit for remark in remarks if (unit := declared_unit(remark))}
    unit = units.pop() if len(units) == 1 else None
    return None if unit is None or re.search(r"[、・/;]|,(?!000)", unit) else unit


def takes_unit(name: str, unit: str) -> bool:
    """Whether a unit declared for the whole table applies to this column. 千円 does not apply to 前年比 or 数量."""
    if names_identifier(name) or names_year(name) or re.fullmatch(r"column \d+", name):
        return False
    if "%" in unit:
        return not _COUNT.search(words(name))
    return not _RATIO.search(fold(name)) and not (_MONEY.search(unit) and _COUNT.search(words(name)))
