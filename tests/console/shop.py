"""An agent with something for every view of the console, and a model that acts on the first word of a request."""

import asyncio
import json

from teashi import Agent, Context, File, Table, tool
from teashi.core.messages import AssistantMessage, Usage
from teashi.core.model import Reply
from teashi.examples.sales import aggregate_sales
from teashi.examples.weather.farms import build_tree
from teashi.testing import ScriptedModel, call

BIG = 9007199254740993
MARKUP = '<img src=x onerror="document.title=1"><script>document.title=1</script><b>bold</b>'
AGAINST_BUDGET = (
    'SELECT 地域, 予算, sum(金額) AS 実績 FROM v1."受注" JOIN v1."予算.年" USING (地域) '
    "GROUP BY 地域, 予算 ORDER BY 実績 DESC"
)
REMOTE = "http://127.0.0.1:9/pixel.png"


class Shop:
    def __init__(self):
        self.refunds = []
        self.release = asyncio.Event()
        self.outages = []
        """Errors for the model to raise, once it has a refund's result."""

    def agent(self, *workers, approvers=None):
        @tool(approval=True, **({"approvers": approvers} if approvers else {}))
        def refund(order: int, reason: str) -> str:
            """Refund an order."""
            self.refunds.append(order)
            return f"Refunded order {order}."

        def get_assets() -> str:
            """The whole device tree."""
            return json.dumps(build_tree(), ensure_ascii=False)

        def stock(product: str) -> dict:
            """How many are in stock."""
            return {"product": product, "count": 1284, "serial": BIG}

        def review() -> list:
            """A customer's words."""
            return [MARKUP, Table([MARKUP, "n"], [[MARKUP, BIG], ["=1+1", 2]]), File("page.html", MARKUP.encode())]

        def ledger() -> Table:
            """Every entry."""
            return Table(["entry_id", "amount"], [[f"E{n}", n * 1000] for n in range(1, 121)])

        def deliver(ctx: Context) -> str:
            """Arrange a delivery."""
            return f"Delivery to {ctx.ask('Which city?')}."

        return Agent(
            name="shop",
            description="Answers questions on sales, stock and orders.",
            instructions="Use the tools. Shipping costs 480 yen.",
            model=_Model(self.release, self.outages),
            tools=[aggregate_sales, refund, get_assets, stock, review, ledger, deliver, *workers],
        )


def _thinking(reasoning, move):
    return Reply(AssistantMessage(calls=(move,), reasoning=reasoning), Usage(1, 1200, 34))


SCRIPTS = {
    "sales": [
        call("aggregate_sales", target_status="completed", group_by=["date", "product"]),
        "Here are the totals.\n\n{{v2}}",
    ],
    "refund": [call("refund", order=BIG, reason="Arrived broken"), lambda request: request.messages[-1].text],
    "settle": [call("ledger"), call("refund", order=7, reason="Late"), "Settled."],
    "both": [[call("refund", order=1, reason="a"), call("refund", order=2, reason="b")], "Both settled."],
    "tree": [call("get_assets"), "I have the tree."],
    "stock": [
        _thinking("The stock tool knows this.", call("stock", product="mug")),
        *["😀 We have **1,284** mugs, shipped for 480 yen, and expect 777 more."] * 2,
    ],
    "again": ["Still 1,284."],
    "review": [call("review"), f"They wrote {MARKUP} ![pixel]({REMOTE}) [run](javascript:alert())\n\n{{{{v1}}}}"],
    "ledger": [call("ledger"), "{{v1}}"],
    "deliver": [call("deliver"), lambda request: request.messages[-1].text],
    "delegate": [call("helper", request="hello there"), "The helper said hello."],
    "budget": [
        call("sql", query=AGAINST_BUDGET),
        call("chart", ref="v2", kind="bar", x="地域", y=["予算", "実績"]),
        "関東の実績は 5,002,000 円でした。\n\n{{v3}}\n\n{{v2}}",
    ],
    "quote": [call("find", ref="v1", text="notice"), 'It says "either party may end this with thirty days of notice".'],
    "echo": [call("stock", product="5150"), "Item 5150 is in stock."],
    "hello": ["Hello."],
    "break": [RuntimeError("broken")],
}


class _Model:
    name, context_tokens = "scripted", 128_000

    def __init__(self, release, outages=()):
        self._release, self._outages = release, outages

    async def complete(self, request, on_delta=None):
        word = request.words.split()[0]
        if self._outages and request.messages[-1].text.startswith("Refunded"):
            raise self._outages.pop()
        if word == "slow":
            on_delta("text", "A first thought")
            await self._release.wait()
            return Reply(AssistantMessage("The **final** answer."))
        asked = max(
            i for i, message in enumerate(request.messages) if message.role == "user" and not message.correction
        )
        step = sum(message.role == "assistant" for message in request.messages[asked:])
        return await ScriptedModel(SCRIPTS[word][step]).complete(request, on_delta)


def helper():
    return Agent(name="helper", description="Says hello.", examples=["Greet me"], model=_Model(None))
