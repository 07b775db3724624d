"""All of teashi's data tools."""

from teashi.tools.builtin import chart, data, explore, read, sql
from teashi.tools.tool import Tool

DATA_TOOLS: dict[str, Tool] = {
    tool.name: tool
    for tool in (explore.browse, explore.find, sql.sql, data.query, data.calculate, data.join, read.read, chart.chart)
}
"""By name, in the order in which they are offered."""
