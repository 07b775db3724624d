"""The tool with which a model draws a table."""

import re
import unicodedata
from typing import Literal

from teashi.data.frame.cells import cell_text
from teashi.data.table import Table
from teashi.errors import DataError
from teashi.text.language import is_japanese
from teashi.tools.builtin.defining import data_tool
from teashi.tools.context import Context
from teashi.tools.results import ToolResult

_NUMBER = re.compile(r"(\d(?:,?\d)*(?:\.\d+)?) ?(%|[倍割万億千円]|[kKMBx]\b|percent|million|billion)?")
_ORDINAL_OR_YEAR = re.compile(r"\d\d?|(?:19|20)\d\d")


@data_tool("chart")
def chart(
    ctx: Context,
    ref: str,
    kind: Literal["bar", "line", "scatter", "pie"],
    x: str,
    y: str | list[str],
    series: str = "",
    title: str = "",
) -> ToolResult:
    """Draw a table. Each mark is one cell, so total first.

    Args:
        series: Column to colour by
    """
    from teashi.data.charts.chart import make_chart
    from teashi.data.charts.drawing import picture

    table = ctx.scope.values.pick(ref, ("table", "json")).table()
    if isinstance(y, str):
        y = [y] if y in table.columns or "," not in y else y.split(",")
    made = make_chart(table, kind, x, y, series, title)
    _check_title(made.title, table, ctx.message)
    japanese = is_japanese(ctx.message)
    file = picture(made, japanese)
    ctx.scope.notices += [f"{file.name}: {note}" for note in made.omissions(japanese)]
    return ToolResult(" ".join(["Drawn.", *made.omissions(False)]), [file])


def _check_title(title: str, table: Table, message: str) -> None:
    """The number check cannot mark a figure inside a picture, so a title may hold only those that are given."""
    claimed = [(number, unit) for number, unit in _numbers(title) if unit or not _ORDINAL_OR_YEAR.fullmatch(number)]
    if not claimed:
        return
    texts = [message, *table.columns, *(cell_text(cell) for row in table.rows for cell in row)]
    given = {number for number, _ in _numbers(" ; ".join(texts))} | {str(len(table))}
    if unknown := [number + unit for number, unit in claimed if number not in given]:
        raise DataError(f"The title has {unknown[0]}, which is not in the table. Give a title without figures.")


def _numbers(text: str) -> list[tuple[str, str]]:
    return [(number.replace(",", ""), unit) for number, unit in _NUMBER.findall(unicodedata.normalize("NFKC", text))]
