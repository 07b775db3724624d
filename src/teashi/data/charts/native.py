"""A chart as a spreadsheet's own, drawn from cells beside it, so that its reader can restyle or reuse it."""

from datetime import date, datetime, timedelta
from decimal import Decimal
from typing import Any

from teashi.data.charts.chart import Chart
from teashi.data.charts.lettering import drawable, fit, width_of
from teashi.data.charts.spec import COLOURS, has_upright_bars, shows_zero
from teashi.data.frame.cells import Cell, cell_text, midnight
from teashi.data.render.export import HEADING, heading_of, write_cell
from teashi.text.decimals import places
from teashi.text.labels import shorten

_WIDTH = 760
_FONT = {"size": 10, "color": "#44484f", "bold": False}
_GRID = {"visible": True, "line": {"color": "#e6e6e6"}}


def write_chart(book: Any, sheet: Any, chart: Chart, japanese: bool) -> None:
    """Fill an xlsxwriter worksheet with a column for x and one for each series, and the chart to their right."""
    numeric_x = chart.axis.scale == "number"
    digits = min(4, max(places(cell) for _, _, cell in chart.marks))
    numbers = f"#,##0.{'0' * digits}".rstrip(".")
    rows = _grid(chart)
    headings = [heading_of(chart.table, chart.x), *(trace.name for trace in chart.traces)]
    dated = chart.kind == "scatter" and chart.table.types[0] in ("date", "datetime")
    x_format = "yyyy-mm-dd" if dated else "General"
    _write_grid(book, sheet, headings, rows, (x_format, numbers))

    kind: dict[str, str] = {"type": chart.kind}
    if chart.kind == "bar" and has_upright_bars(chart, _WIDTH):
        kind = {"type": "column"}
    elif chart.kind == "line" and numeric_x:
        kind = {"type": "scatter", "subtype": "straight_with_markers"}
    drawn = book.add_chart(kind)
    for column in range(1, len(headings)):
        # The cached cells let a previewer that computes nothing show the chart too.
        cells = {
            "name": [sheet.name, 0, column],
            "name_data": [drawable(headings[column])],
            "categories": [sheet.name, 1, 0, len(rows), 0],
            "categories_data": [drawable(row[0]) if isinstance(row[0], str) else row[0] for row in rows],
            "values": [sheet.name, 1, column, len(rows), column],
            "values_data": [row[column] for row in rows],
        }
        drawn.add_series(cells | _look(chart, COLOURS[column - 1], numbers))
    drawn.set_title({"name": _words(chart.caption(japanese)), "name_font": {"size": 14, "color": "#1e2126"}})
    alone = len(chart.traces) == 1 and not chart.series and chart.kind != "pie"
    drawn.set_legend({"none": alone, "position": "right" if chart.kind == "pie" else "bottom", "font": _FONT})
    if chart.kind != "pie":
        _set_axes(drawn, chart, kind["type"], headings[0], x_format)
    drawn.set_chartarea({"border": {"color": "#d9d9d9"}})
    height = 120 + 24 * len(chart.marks) if kind["type"] == "bar" else 0
    drawn.set_size({"width": _WIDTH, "height": (height := max(420, min(height, 4000)))})
    sheet.print_area(0, 0, max(len(rows), height // 16), len(headings) + _WIDTH // 56)
    sheet.insert_chart(1, len(headings) + 1, drawn)


def _grid(chart: Chart) -> list[list[Any]]:
    scale, labels, positions = chart.axis
    xs: list[str | float] = list(positions if scale == "number" else labels)
    if scale == "category":  # A spreadsheet gives long names all the room, and leaves none for the chart.
        xs = [line for (line,) in fit(labels, 400, 1)]
    elif chart.kind == "scatter":
        xs = [_serial(row[0]) for row in chart.table.rows if row[0] is not None]
    rows: list[list[Any]] = [
        [x, *(_plain(trace.cells.get(slot)) for trace in chart.traces)] for slot, x in enumerate(xs)
    ]
    if chart.kind != "line" or scale != "time" or positions[-1] < len(positions):
        return rows
    # These times are too uneven to have a row for each period, so one empty row stands for each gap.
    joined = {slot for trace in chart.traces for run in chart.axis.runs(trace.cells) for slot in range(run[0], run[-1])}
    gap: list[Any] = ["", *(None for _ in chart.traces)]
    return [each for slot, row in enumerate(rows) for each in ([row] if slot in joined else [row, gap])][:-1]


def _serial(x: Cell) -> float:
    """A number as it is, and a date as the days that a spreadsheet counts."""
    if isinstance(x, date):
        return (midnight(x).replace(tzinfo=None) - datetime(1899, 12, 30)) / timedelta(days=1)
    return float(cell_text(x))


def _plain(cell: Decimal | None) -> float | None:
    return None if cell is None else float(cell)


def _write_grid(book: Any, sheet: Any, headings: list[str], rows: list[list[Any]], formats: tuple[str, str]) -> None:
    sheet.hide_gridlines(2)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.set_column(0, 0, max([16, *(2 + width_of(row[0], 2) for row in rows if isinstance(row[0], str))]))
    sheet.set_column(1, len(headings) - 1, 16)
    sheet.set_column(len(headings), len(headings), 3)
    for column, text in enumerate(headings):
        write_cell(sheet, 0, column, text, book.add_format(HEADING | {"align": "right" if column else "left"}))
    xs, amounts = (
        book.add_format({"align": "left", "num_format": formats[0]}),
        book.add_format({"num_format": formats[1]}),
    )
    for number, row in enumerate(rows, 1):
        for column, cell in enumerate(row):
            if isinstance(cell, str):
                write_cell(sheet, number, column, cell, xs)
            elif cell is not None:
                sheet.write_number(number, column, cell, amounts if column else xs)


def _look(chart: Chart, colour: str, numbers: str) -> dict[str, Any]:
    fill, few = {"color": colour}, len(chart.marks) * max(len(f"{cell:,f}") + 2 for _, _, cell in chart.marks) <= 80
    if chart.kind == "pie":
        points = [{"fill": {"color": each}, "border": {"color": "#ffffff"}} for each in COLOURS]
        labels = {"percentage": True, "position": "outside_end", "num_format": "0.0%", "font": _FONT}
        return {"points": points[: len(chart.axis.labels)], "data_labels": labels}
    if chart.kind == "bar":
        few = few or not has_upright_bars(chart, _WIDTH)
        shown = {"data_labels": {"value": True, "num_format": numbers, "font": _FONT | {"size": 9}}} if few else {}
        return {"fill": fill, "gap": 60, "overlap": -5, **shown}
    marker = {"type": "circle", "size": 6 if len(chart.marks) <= 150 else 3, "fill": fill, "border": fill}
    return {"marker": marker, **({"line": {"color": colour, "width": 2}} if chart.kind == "line" else {})}


def _set_axes(drawn: Any, chart: Chart, kind: str, x_name: str, x_format: str) -> None:
    style = {"name_font": _FONT, "num_font": _FONT, "major_tick_mark": "none"}
    x = {**style, "line": {"color": "#b5b5b5"}, "label_position": "low", "num_format": x_format}
    y: dict[str, Any] = {**style, "line": {"none": True}, "major_gridlines": _GRID}
    y |= {"name": _words(heading_of(chart.table, chart.y[0]))} if len(chart.y) == 1 else {}
    y |= {"num_format": "#,##0"} if max(abs(cell) for _, _, cell in chart.marks) >= 1000 else {}
    # Left to itself, a spreadsheet starts bars of like height above zero, which overstates their differences.
    y |= {"min": 0} if shows_zero(chart) and min(cell for _, _, cell in chart.marks) >= 0 else {}
    # xlsxwriter calls the horizontal axis x, whichever of the two it is.
    drawn.set_x_axis(y | {"label_position": "high"} if kind == "bar" else x | {"name": _words(x_name)})
    drawn.set_y_axis(x | {"reverse": True} if kind == "bar" else y)


def _words(text: str) -> str:
    """xlsxwriter takes a name such as Sheet1!A1 for a formula."""
    return shorten(drawable(text), 250).replace("!", "！")
