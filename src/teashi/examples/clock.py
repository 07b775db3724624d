"""A worker with no model: a plain function that answers with a sentence and with data.

teashi serve teashi.examples.clock --port 3001
"""

import os
from datetime import datetime
from zoneinfo import ZoneInfo

from teashi import Context, ToolResult, tool


@tool(examples={"今日は何日？": {}, "時刻を教えて": {}, "What time is it?": {}, "Tell me today's date": {}})
def clock(ctx: Context) -> ToolResult:
    """Tells the current time, date and day of the week."""
    zone = os.environ.get("CLOCK_TIMEZONE") or "Asia/Tokyo"
    now = datetime.now(ZoneInfo(zone))
    if ctx.message.isascii():
        sentence = f"It is {now:%H:%M:%S} on {now:%A}, {now:%Y-%m-%d} ({zone})."
    else:
        day = f"{now.year}年{now.month}月{now.day}日（{'月火水木金土日'[now.weekday()]}曜日）"
        sentence = f"現在は{day} {now:%H:%M:%S} です（{zone}）。"
    data = {"iso": now.isoformat(timespec="milliseconds"), "epoch_ms": int(now.timestamp() * 1000), "timezone": zone}
    return ToolResult(sentence, [data])


agent = clock
