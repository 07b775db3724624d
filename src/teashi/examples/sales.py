"""Exact sales totals. The model only picks the arguments; code reads the original CSV and computes the table.

teashi run teashi.examples.sales "completed の決済を日付と商品ごとに集計して" --file sales.csv
"""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from teashi import Agent, Context, File, Table, ToolError, tool
from teashi.data import read_table

SAMPLE = Path(__file__).with_name("sales.csv")
GROUPS = {"date": "日付", "product": "商品"}
AMOUNT = "金額（円）"
HEADER = ["取引ID", *GROUPS.values(), AMOUNT, "status"]


@tool(
    examples={
        "商品別の売上を集計して": {"target_status": "completed", "group_by": ["product"]},
        "キャンセル分を日別に集計": {"target_status": "cancelled", "group_by": ["date"]},
        "Total completed sales by date and product": {"target_status": "completed", "group_by": ["date", "product"]},
        "Cancelled payments per product": {"target_status": "cancelled", "group_by": ["product"]},
    }
)
def aggregate_sales(
    target_status: Literal["completed", "cancelled"],
    group_by: Annotated[list[Literal["date", "product"]], Field(min_length=1)],
    ctx: Context,
) -> Table:
    """Count and total the payments in the user's CSV."""
    if len(ctx.files) != 1:
        raise ToolError(f"Attach or paste one CSV with the columns {', '.join(HEADER)}. A sample is {SAMPLE.name}.")
    return payments(ctx.files[0]).query(
        where=[{"column": "status", "op": "=", "value": target_status}],
        group_by=[column for group, column in GROUPS.items() if group in group_by],
        measures=[{"fn": "count", "name": "決済件数"}, {"fn": "sum", "column": AMOUNT, "name": "売上金額（円）"}],
    )


def payments(file: File) -> Table:
    # read_table names the line of a row of the wrong length or of a word among amounts, and select a missing column.
    table = read_table(file)
    for row in table.query(select=HEADER).rows:
        if None in row:
            raise ToolError(f"{file.name}, {place(file, row[0])}: {HEADER[row.index(None)]} is empty.")
    return table


def place(file: File, payment: object) -> str:
    lines = file.text.splitlines() if file.media_type.startswith("text/") and payment else []
    return next((f"line {n}" for n, line in enumerate(lines, 1) if str(payment) in line), f"payment {payment or '?'}")


agent = Agent(
    name="sales",
    description="Counts and totals the payments in a sales CSV, by date or product.",
    instructions="Call aggregate_sales, then introduce its table in one sentence in the user's language.",
    tools=[aggregate_sales],
    tool_choice="required",
)
