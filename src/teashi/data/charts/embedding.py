"""A chart's picture holds the chart's data, so that whoever receives it as an ordinary file can draw it again."""

import base64
import json
import re
import zlib
from typing import TYPE_CHECKING, Protocol

from teashi.data.frame.files import File
from teashi.errors import DataError

if TYPE_CHECKING:
    from teashi.data.charts.chart import Chart

PNG, SVG = "image/png", "image/svg+xml"

_MARK = b"teashi-chart-1:"
_DESCRIPTION = re.compile(_MARK + rb"([A-Za-z0-9+/=]{1,8000000});")


class _Filed(Protocol):
    media_type: str

    @property
    def file(self) -> File | None: ...


def with_description(file: File, chart: "Chart") -> File:
    """Only the cells that are drawn go into the file, and nothing of where they came from."""
    from teashi.data.table import table_of

    fields = {name: getattr(chart, name) for name in ("kind", "x", "y", "series", "title")}
    text = _MARK + base64.b64encode(json.dumps({**fields, "table": table_of(chart.table).to_json()}).encode()) + b";"
    if file.media_type == SVG:
        return File(file.name, file.data.removesuffix(b"</svg>") + b"<metadata>%b</metadata></svg>" % text, SVG)
    chunk = b"tEXtComment\0" + text
    framed = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return File(file.name, file.data[:-12] + framed + file.data[-12:], PNG)  # the last 12 bytes end a PNG


def chart_of(value: _Filed | File) -> "Chart | None":
    """The chart that a value or file shows. The description may be anyone's, so it is checked like a new one."""
    if value.media_type not in (PNG, SVG):
        return None
    file = value if isinstance(value, File) else value.file
    if file is None or (found := _DESCRIPTION.search(file.data)) is None:
        return None
    from teashi.data.charts.chart import make_chart
    from teashi.data.table import Table

    try:
        match json.loads(base64.b64decode(found[1])):
            case {"kind": "bar" | "line" | "scatter" | "pie" as kind, "x": str(x), "y": list(y)} as fields:
                table, series, title = Table.from_json(fields["table"]), str(fields["series"]), str(fields["title"])
                return make_chart(table, kind, x, list(map(str, y)), series, title)
    except (DataError, ValueError, KeyError, RecursionError):
        pass
    return None
