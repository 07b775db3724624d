"""A chart as a Vega-Lite specification.

The data holds only numbers of ours and finished text, so no heading is ever read as a field's name or an expression.
"""

import json
import re
from bisect import bisect_left
from decimal import Decimal
from typing import Any, TypeAlias

from teashi.data.charts.chart import Chart
from teashi.data.charts.lettering import FONT_SIZE, drawable, fit, width_of, wrap
from teashi.data.render.export import heading_of
from teashi.text.labels import shorten

Spec: TypeAlias = dict[str, Any]

# Each is clear on white and on near-black. Text and rules take the colour of the page around them.
COLOURS = (
    *("#4470cf", "#dd8f2e", "#2f9e8a", "#c9587c", "#8e6fd0", "#86a033"),
    *("#52aede", "#93847a", "#d2603a", "#c9b037", "#d98fc4", "#5f7f93"),
)
_INK = "currentColor"
_FONT = "Noto Sans CJK JP, Noto Sans JP, Hiragino Sans, Yu Gothic UI, Meiryo, IPAexGothic, IPAGothic, sans-serif"
_LINE_HEIGHT = 15
_MOST_DOTS = 150
_LABELS = {"labelColor": _INK, "labelOpacity": 0.8, "labelFontSize": FONT_SIZE, "labelLimit": 0}
_TITLES = {"titleColor": _INK, "titleOpacity": 0.7, "titleFontSize": FONT_SIZE, "titleFontWeight": "normal"}
_RULES = {"gridColor": _INK, "gridOpacity": 0.11, "domainColor": _INK, "domainOpacity": 0.35, "ticks": False}
_CONFIG = {
    "font": _FONT,
    "view": {"stroke": None},
    "axis": {**_LABELS, **_TITLES, **_RULES, "labelPadding": 7, "titlePadding": 10, "labelLineHeight": _LINE_HEIGHT},
    "legend": {**_LABELS, "title": None, "symbolOpacity": 1, "symbolStrokeWidth": 0, "columnPadding": 16},
    "title": {"color": _INK, "fontSize": 16, "fontWeight": 700, "anchor": "start", "offset": 14, "lineHeight": 22},
    "text": {"color": _INK, "fontSize": 11.5},
}


def vega_lite(chart: Chart, width: int, heading: str = "") -> Spec:
    """`width` is that of the whole picture, in pixels."""
    if chart.kind == "pie":
        drawing = _pie(chart, width)
    elif chart.kind != "bar":
        drawing = _points(chart, width)
    else:
        drawing = _bars(chart, width, upright=has_upright_bars(chart, width))
    title = {"title": wrap(heading, width - 20, 16)} if heading else {}
    size = {"width": width, "autosize": {"type": "fit-x", "contains": "padding"}, "padding": 16 if heading else 4}
    return {**drawing, **title, **size, "background": "transparent", "config": _CONFIG}


def has_upright_bars(chart: Chart, width: int) -> bool:
    """Time runs from left to right. Names do so only if each fits under its bars."""
    labels = chart.axis.labels
    return chart.axis.scale == "time" or (max(map(width_of, labels)) + 10) * len(labels) <= width - 90


def shows_zero(chart: Chart) -> bool:
    """Bars start at zero. A line's axis does too, unless that would squeeze every change into a sliver."""
    cells = [cell for _, _, cell in chart.marks]
    spread = max(cells) - min(cells)
    return chart.kind == "bar" or not spread or (chart.kind == "line" and 4 * spread >= max(map(abs, cells)))


def _exact(cell: Decimal) -> str:
    return shorten(format(cell, ",f"), 40)


def _marks(chart: Chart) -> list[Spec]:
    def about(trace: int, slot: int, cell: Decimal) -> str:
        names = [chart.axis.labels[slot], *([chart.traces[trace].name] if len(chart.traces) > 1 else [])]
        return f"{shorten(drawable(' '.join(names)), 300)}: {_exact(cell)}"

    return [
        {"trace": trace, "slot": slot, "value": float(cell), "text": _exact(cell), "about": about(trace, slot, cell)}
        for trace, slot, cell in chart.marks
    ]


def _lookup(texts: Any) -> str:
    """An expression that gives the text for a tick or a legend entry, whose value is an index."""
    return f"{json.dumps(texts)}[datum.value]"


def _colour(chart: Chart, width: int) -> Spec:
    if len(chart.traces) == 1 and not chart.series:
        return {"value": COLOURS[0]}
    names = [line for (line,) in fit([trace.name for trace in chart.traces], width - 140, 1)]
    columns = max(1, int((width - 80) // (max(map(width_of, names)) + 36)))
    legend = {"orient": "top", "columns": columns, "offset": 12, "symbolType": "circle", "labelExpr": _lookup(names)}
    return {"field": "trace", "type": "nominal", "scale": _palette(len(names)), "legend": legend}


def _palette(count: int) -> Spec:
    return {"domain": list(range(count)), "range": COLOURS[:count]}


def _title(text: str, room: int) -> str:
    return fit([text], room, 1)[0][0]


def _values(chart: Chart, room: int) -> Spec:
    """The axis of the measures. It has no fractions if the cells have none."""
    whole = all(cell == cell.to_integral_value() for _, _, cell in chart.marks)
    title = _title(heading_of(chart.table, chart.y[0]), room) if len(chart.y) == 1 else None
    axis = {"title": title, "domain": False, "tickCount": 5, "labelOverlap": True, "labelSeparation": 8}
    axis |= {"tickMinStep": 1} if whole else {}
    return {
        "field": "value",
        "type": "quantitative",
        "axis": axis,
        "scale": {"zero": shows_zero(chart), "nice": 5},
        "stack": None,
    }


def _bars(chart: Chart, width: int, *, upright: bool) -> Spec:
    marks, labels, traces = _marks(chart), chart.axis.labels, len(chart.traces)
    longest = max(width_of(mark["text"], 11.5) for mark in marks)
    slots: Spec = {"field": "slot", "type": "ordinal", "scale": {"domain": list(range(len(labels)))}}
    slots["scale"] |= {"paddingInner": 0.5 if len(labels) * traces < 5 and upright else 0.25, "paddingOuter": 0.2}
    if upright:
        height, (along, across) = 260, "xy"
        slots["axis"] = _ticks(chart, width)
        values = _values(chart, height)
        numbered = longest <= (width - 90) / len(labels) * (1 if traces == 1 else 0.75 / traces) - 2
    else:
        lines, (along, across) = fit(labels, width * 0.38, 3), "yx"
        height = len(labels) * max(26, 8 + _LINE_HEIGHT * max(map(len, lines)), 20 * traces)
        # Vega centres a label's first line on its bar, so one of several lines is moved up.
        offset = {"expr": _lookup([-_LINE_HEIGHT * (len(label) - 1) / 2 for label in lines])}
        extent = max(width_of(line) for label in lines for line in label) + 8
        slots["axis"] = {"title": None, "labelExpr": _lookup(lines), "labelOffset": offset, "minExtent": extent}
        values = _values(chart, width // 2)
        values["axis"]["tickCount"] = max(2, min(5, int((width - extent) // (longest + 50))))
        numbered = True
    encoding = {along: slots, across: values}
    if traces > 1:
        scale = {"domain": list(range(traces)), "paddingInner": 0.08}
        encoding[f"{along}Offset"] = {"field": "trace", "type": "nominal", "scale": scale}
    bars = {"color": _colour(chart, width), "description": {"field": "about"}}
    layers = [{"mark": {"type": "bar"}, "encoding": bars}, *([_bar_numbers(upright)] if numbered else [])]
    if upright and numbered and (lowest := min(mark["value"] for mark in marks)) < 0:
        # Room for the number under the lowest bar, which would otherwise fall on the names.
        values["scale"] = {"domainMin": lowest - 0.1 * (max(0, *(mark["value"] for mark in marks)) - lowest)}
    return {"data": {"values": marks}, "height": height, "encoding": encoding, "layer": layers}


def _bar_numbers(upright: bool) -> Spec:
    if upright:
        place: Spec = {"baseline": "middle", "dy": {"expr": "datum.value < 0 ? 10 : -9"}}
        return {"mark": {"type": "text", "aria": False, **place}, "encoding": {"text": {"field": "text"}}}
    # A negative bar's number stands across the zero line from it, where it cannot run into the names.
    return {
        "transform": [{"calculate": "max(datum.value, 0)", "as": "value"}],
        "mark": {"type": "text", "aria": False, "align": "left", "dx": 5},
        "encoding": {"text": {"field": "text"}},
    }


def _ticks(chart: Chart, width: int) -> Spec:
    """As many of the slots' own labels as fit. Names are wrapped before any is left out."""
    scale, labels, positions = chart.axis
    title = _title(heading_of(chart.table, chart.x), width // 2)
    if scale == "category":
        lines = fit(labels, max(60, (width - 90) / len(labels) - 10), 3)
    else:
        # Dates within one year drop it, and the title has it instead.
        if len(years := {label[:5] for label in labels if label}) == 1 and re.match(r"\d{4}-\d\d-", max(labels)):
            title, labels = f"{title} ({years.pop()[:4]})", tuple(label[5:] for label in labels)
        if all(re.search(r"\d:\d\d:00$", label) for label in labels if label):
            labels = tuple(label[:-3] for label in labels)
        lines = [label.split(" ") for label in labels]
    texts = {position: text for position, text in zip(positions, lines, strict=True) if any(text)}
    ordered = sorted(texts)
    widest = max(width_of(line) for text in lines for line in text)
    apart = (widest + 14) / (width - 110) * (ordered[-1] - ordered[0])
    if scale == "category" and (chart.kind == "bar" or len(labels) <= width // 80):
        apart = 0
    values, at = [], 0
    while at < len(ordered):
        values.append(ordered[at])
        at = bisect_left(ordered, ordered[at] + apart, at + 1)
    text = f"{json.dumps([texts[value] for value in values])}[indexof({json.dumps(values)}, datum.value)]"
    plain = {"labelAngle": 0, "labelFlush": False, "labelOverlap": False, "grid": False}
    return {"title": title, "values": values, "labelExpr": text, **plain}


def _points(chart: Chart, width: int) -> Spec:
    marks, axis = _marks(chart), chart.axis
    runs = [(trace, run) for trace, (_, cells) in enumerate(chart.traces) for run in axis.runs(cells)]
    run_of = {(trace, slot): number for number, (trace, run) in enumerate(runs) for slot in run}
    scatter = chart.kind == "scatter"
    for mark in marks:
        run = run_of[mark["trace"], mark["slot"]]
        # Among many points the line is enough, but a point with no neighbour has no line.
        dotted = scatter or len(marks) <= _MOST_DOTS or len(runs[run][1]) == 1
        mark |= {"at": axis.positions[mark["slot"]], "run": run, "seen": (0.75 if scatter else 1) if dotted else 0}
    x: Spec = {"field": "at", "type": "quantitative", "scale": {"zero": False, "nice": False, "padding": 18}}
    if axis.scale == "number":
        x["axis"] = {
            "title": _title(heading_of(chart.table, chart.x), width // 2),
            "grid": scatter,
            "tickCount": max(2, width // 110),
        }
        x["axis"] |= {"labelFlush": False, "labelOverlap": True, "labelSeparation": 8}
        x["axis"] |= {"tickMinStep": 1} if all(float(at).is_integer() for at in axis.positions) else {}
    else:
        x["axis"] = _ticks(chart, width)
    y = _values(chart, 260)
    line = {"mark": {"type": "line", "strokeJoin": "round", "aria": False}, "encoding": {"detail": {"field": "run"}}}
    dots = {
        "mark": {"type": "circle", "size": 18 if len(marks) > 500 else 60 if scatter else 42},
        "encoding": {
            "opacity": {"field": "seen", "type": "quantitative", "scale": None},
            "description": {"field": "about"},
        },
    }
    return {
        "data": {"values": marks},
        "height": 320 if scatter else 260,
        "encoding": {"x": x, "y": y, "color": _colour(chart, width)},
        "layer": [dots] if scatter else [line, dots],
    }


def _pie(chart: Chart, width: int) -> Spec:
    marks, beside = _marks(chart), width >= 560
    whole = sum(cell for _, _, cell in chart.marks)
    figures = [f"{_exact(cell)} ({_share(cell, whole)})" for _, _, cell in chart.marks]
    room = (width - 340 if beside else width - 50) - max(map(width_of, figures))
    names = fit([chart.axis.labels[mark["slot"]] for mark in marks], max(room, 60), 1)
    entries = [f"{name}: {figure}" for (name,), figure in zip(names, figures, strict=True)]
    legend: Spec = {"labelExpr": _lookup(entries), "symbolType": "circle", "rowPadding": 6, "direction": "vertical"}
    legend |= {"orient": "none", "legendX": 290, "legendY": 130 - 9 * len(marks)} if beside else {"orient": "bottom"}
    centre = {"x": {"value": 135 if beside else width / 2}, "y": {"value": 130}}
    return {
        "data": {"values": [mark | {"slice": number} for number, mark in enumerate(marks)]},
        "height": 260,
        "mark": {"type": "arc", "outerRadius": 124, "innerRadius": 58, "padAngle": 0.012},
        "encoding": {
            **centre,
            "theta": {"field": "value", "type": "quantitative", "stack": True},
            "order": {"field": "slice"},
            "color": {"field": "slice", "type": "nominal", "scale": _palette(len(marks)), "legend": legend},
            "description": {"field": "about"},
        },
    }


def _share(cell: Decimal, whole: Decimal | int) -> str:
    return f"{(100 * cell / whole).quantize(Decimal('0.1'), 'ROUND_HALF_UP')}%"
