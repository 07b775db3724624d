"""A report as a workbook: every table, a native chart for each chart, the answer's words, and a sheet of sources."""

import io
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from teashi.core.reports.contents import Answered, ReportContents
from teashi.core.reports.tree import Node, answer_tree
from teashi.core.spans import explain
from teashi.data.charts.lettering import width_of
from teashi.data.charts.native import write_chart
from teashi.data.render.export import HEADING, XLSX_TEXT, write_cell, write_sheet
from teashi.text.labels import shorten

_BLOCKS = ("p", "li", "tr", "pre", "h1", "h2", "h3", "h4", "h5", "h6")


def to_workbook(result: Answered, japanese: bool) -> bytes:
    """The first sheet is the last table and nothing else, so that a program can read it as it reads any table."""
    import xlsxwriter

    contents, output = ReportContents(result, japanese), io.BytesIO()
    words, sheets = contents.words, dict[str, str]()
    with xlsxwriter.Workbook(output, {"constant_memory": True}) as book:
        for number, name in enumerate([*contents.tables[-1:], *contents.tables[:-1]], 1):
            sheet = book.add_worksheet(f"{words('table')} {number}" if sheets else None)
            write_sheet(book, sheet, contents.values[name].table())
            sheets[name] = sheet.name
        for number, (name, chart) in enumerate(contents.charts.items(), 1):
            sheets[name] = f"{words('chart')} {number}"
            write_chart(book, book.add_worksheet(sheets[name]), chart, japanese)
        answer = _Prose(book, words("answer"), [100])
        answer.add([contents.title], heading=True)
        for line in [*contents.notices, *_paragraphs(answer_tree(result), sheets, words("sheet"))]:
            answer.add([line])
        _write_sources(_Prose(book, words("sources"), [20, 24, 70, 16, 44]), contents, sheets)
    return output.getvalue()


class _Prose:
    """A sheet of wrapped text. Spreadsheets do not all fit a row to its text on opening, so heights are set."""

    def __init__(self, book: Any, name: str, widths: Sequence[int]) -> None:
        self._sheet, self._widths, self._row = book.add_worksheet(name), widths, 0
        wrapped = {"text_wrap": True, "valign": "top"}
        self._styles = book.add_format(wrapped), book.add_format(wrapped | HEADING)
        self._sheet.hide_gridlines(2)
        self._sheet.set_landscape()
        self._sheet.fit_to_pages(1, 0)
        for column, width in enumerate(widths):
            self._sheet.set_column(column, column, width)

    def add(self, cells: Sequence[str], *, heading: bool = False) -> None:
        self._row += heading and self._row > 0
        texts = [shorten(cell, XLSX_TEXT) for cell in cells]
        lines = (
            sum(math.ceil((1 + width_of(line, 2.1)) / width) for line in text.split("\n"))
            for text, width in zip(texts, self._widths, strict=False)
        )
        self._sheet.set_row(self._row, min(409, 4 + 16 * max(lines)))
        for column, text in enumerate(texts):
            write_cell(self._sheet, self._row, column, text, self._styles[heading])
        self._row += 1

    def add_list(self, headings: Iterable[str], rows: Sequence[Sequence[str]]) -> None:
        for number, row in enumerate([list(headings), *rows] if rows else []):
            self.add(row, heading=not number)


def _paragraphs(nodes: Iterable[Node], sheets: dict[str, str], word: str) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str) or node["tag"] in _BLOCKS:
            yield _text(node).strip()
        elif node["tag"] == "placed" and node["name"] in sheets:
            yield f"→ {word}: {sheets[node['name']]}"
        else:
            yield from _paragraphs(node["children"], sheets, word)


def _text(node: Node) -> str:
    if isinstance(node, str):
        return node
    before = {"li": "\n• ", "br": "\n", "td": " | ", "th": " | "}.get(node["tag"], "")
    return before + "".join(map(_text, node["children"]))


def _write_sources(sheet: _Prose, contents: ReportContents, sheets: dict[str, str]) -> None:
    result, words, steps = contents.result, contents.words, contents.steps(sheets)

    def source(id: str) -> str:
        return words("step", steps[id].number) if id in steps else words(id if id == "instructions" else "user")

    calls = [
        [
            f"{source(id)} → {', '.join(step.values)}" if step.values else source(id),
            step.tool,
            "\n".join(filter(None, [step.statement, *(f"{name}: {text}" for name, text in step.arguments)])),
            ", ".join(sheets[name] for name in step.values if name in sheets),
            "\n".join(step.facts),
        ]
        for id, step in steps.items()
    ]
    sheet.add_list(map(words, ("steps", "tool", "statement", "sheet", "notes")), calls)
    figures = [[figure.text, source(figure.source), contents.whereabouts(figure)] for figure in result.sourced]
    figures += [
        [span.text, words("unverified"), explain(span, words.japanese) or words("no reason")]
        for span in result.unverified
    ]
    sheet.add_list(map(words, ("figure", "comes from", "place")), figures)
    attached = [[f"{v.name} {v.label}", f"{v.blob.size:,}", v.blob.digest] for v in contents.attachments()]
    sheet.add_list([words("file"), words("size"), "SHA-256"], attached)
