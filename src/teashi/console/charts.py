"""A chart for the page: the one that a value is, or one that suits a table."""

from typing import Any
from xml.etree.ElementTree import Element

from teashi.console.spelling import excerpt
from teashi.data.charts.drawing import draw
from teashi.data.charts.embedding import chart_of
from teashi.data.charts.suggesting import suggest_charts
from teashi.data.values.value import Value

_NARROWEST, _WIDEST = 280, 1200


def chart_view(value: Value, measure: str, width: int, japanese: bool) -> dict[str, Any] | None:
    charts = [chart] if (chart := chart_of(value)) else suggest_charts(value.table())
    if not charts:
        return None
    # The last measure is the default, since a table usually has its count first and its total last.
    chosen = next((chart for chart in charts if chart.y[0] == measure), charts[-1])
    return {
        "measures": [chart.y[0] for chart in charts],
        "measure": chosen.y[0],
        "caption": excerpt(chosen.caption(japanese)),
        "drawing": _tree(draw(chosen, min(max(width, _NARROWEST), _WIDEST))),
    }


def _tree(element: Element) -> list[Any]:
    """The page parses no markup, so SVG reaches it as a name, attributes and children."""
    return [element.tag, element.attrib, *([excerpt(element.text)] if element.text else []), *map(_tree, element)]
