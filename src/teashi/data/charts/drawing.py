"""A chart as SVG for a page, or as a picture file."""

import json
import re
import unicodedata
from typing import Any
from xml.etree import ElementTree

from teashi.data.charts.chart import Chart
from teashi.data.charts.embedding import PNG, SVG, with_description
from teashi.data.charts.spec import vega_lite
from teashi.data.frame.files import File
from teashi.errors import DataError
from teashi.plumbing.child import ChildFailed, confined

WIDTH = 720
_UNUSED = ("class", "role", "aria-roledescription", "aria-hidden", "aria-label", "pointer-events", "version")


def draw(chart: Chart, width: int = WIDTH, heading: str = "") -> ElementTree.Element:
    """Shapes and text only, on no background, and in the text colour of the page. A mark's `title` is its cell."""
    root = ElementTree.fromstring(_convert("to_svg", json.dumps(vega_lite(chart, width, heading))))
    for element in list(root.iter()):
        element.tag = element.tag.rpartition("}")[2]
        element[:] = [child for child in element if child.get("class") not in ("background", "foreground")]
        if element.tag == "path" and (about := element.get("aria-label")):
            ElementTree.SubElement(element, "title").text = about
        element.attrib = {name: value for name, value in element.items() if name not in _UNUSED}
    return root


def picture(chart: Chart, japanese: bool, media_type: str = "") -> File:
    """A PNG, unless this machine has no font for the labels. An SVG keeps them as text for the reader's fonts."""
    caption = chart.caption(japanese)
    root = draw(chart, heading=caption)
    root.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "color": "#1e2126"}
    root.insert(0, ElementTree.Element("rect", width="100%", height="100%", fill="#fff"))
    svg = ElementTree.tostring(root, "unicode")
    # The first word of a character's name is its script, and one character of each is enough to try.
    scripts = {unicodedata.name(c, "").partition(" ")[0]: c for c in set(svg) if c.isalpha() and not c.isascii()}
    if media_type != SVG and scripts and not _convert("has_glyphs", "".join(scripts.values())):
        if media_type == PNG:
            raise DataError(
                "This machine has no font for the chart's labels. Save it as .svg, or install Noto Sans CJK."
            )
        media_type = SVG
    stem = re.sub(r"\W+", "-", caption)[:60].strip("-") or "chart"
    if media_type == SVG:
        return with_description(File(f"{stem}.svg", svg.encode(), SVG), chart)
    return with_description(File(f"{stem}.png", _convert("to_png", svg), PNG), chart)


def _convert(function: str, given: str) -> Any:
    try:
        return confined(f"teashi.data.charts.converting:{function}", given)
    except ChildFailed as error:
        raise DataError(f"Drawing the chart {error}") from None
