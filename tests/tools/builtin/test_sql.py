"""The sql tool, as a model and a user meet it."""

import asyncio
import io
import json
import subprocess
import sys
from decimal import Decimal

import openpyxl
import psutil

from teashi import Agent, File, Result, Table
from teashi.models.chat.encode import Encoder
from teashi.plumbing import child
from teashi.testing import ScriptedModel, call

ORDERS = File(
    "orders.csv",
    """日付,商品,数量,Unit Price
2026-01-05,ノート,3,120
2026-01-20,ペン,10,80
2026-02-03,ペン,7,80
2026-02-11,ノート,2,120
2026-02-12,ペン,1,80
合計,,23,
""".encode(),
)


def sql(query):
    return call("sql", query=query)


async def run(*steps, files=(ORDERS,), after=None, **options):
    model = ScriptedModel(*steps)
    return await Agent(model=model, **options).run("売上を教えて", files=files, after=after), model.requests


async def test_a_result_is_a_table_that_the_next_statement_can_read():
    monthly = """SELECT strftime(日付, '%Y-%m') AS 月, sum(数量 * "Unit Price") AS 売上 FROM v1 GROUP BY 1"""
    change = "SELECT 月, round((売上 / lag(売上) OVER (ORDER BY 月) - 1) * 100, 1) AS 前月比 FROM v2"
    result, _ = await run(sql(monthly), sql(change), "{{v3}}")
    table = result.tables[-1]
    assert table.rows == (("2026-01", None), ("2026-02", Decimal("-24.1")))
    assert (table.origin.tool, table.origin.statement, table.origin.sources) == ("sql", change, ("orders.csv",))
    assert not result.unverified


async def test_the_preview_has_what_a_statement_needs_and_the_first_request_is_small():
    _, [request] = await run("Done.")
    preview = request.messages[0].text
    assert '- "Unit Price": integer; 80 to 120' in preview
    assert "sql leaves total rows out. with_totals(v1) has them" in preview
    assert [tool.name for tool in request.tools] == ["browse", "find", "sql", "calculate", "read", "chart"]
    assert len(Encoder("", {}, {}).body(request).decode()) <= 2800


async def test_the_tools_do_not_change_in_mid_run_and_query_still_runs():
    steps = [sql("FROM v1"), call("query", ref="v2", measures=["sum(数量)"]), call("join", left="v1", right="v2")]
    result, requests = await run(*steps, "Done.")
    assert [made.status for made in result.calls] == ["completed"] * 3
    assert all(request.tools == requests[0].tools for request in requests)


async def test_without_sql_there_are_query_and_join_and_no_statement_runs():
    result, requests = await run(sql("FROM v1"), call("query", ref="v1", measures=["sum(数量)"]), "Done.", sql=False)
    offered = [{tool.name for tool in request.tools} & {"sql", "query", "join"} for request in requests]
    assert offered == [{"query"}, {"query"}, {"query", "join"}]
    assert "no tool named 'sql'" in result.calls[0].result
    assert "It is kept as a row" in requests[-1].messages[-1].text
    assert "It is kept as a row" in requests[0].messages[0].text
    assert "with_totals" not in requests[0].messages[0].text


async def test_a_sheet_that_is_named_alone_gets_its_full_name():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name in ("上期", "下期"):
        sheet = book.create_sheet(name)
        for row in (["部門", "金額"], ["営業", 1]):
            sheet.append(row)
    book.save(saved)
    result, _ = await run(sql("FROM 上期"), "Done.", files=[File("year.xlsx", saved.getvalue())])
    assert 'Write v1."上期".' in result.calls[0].result


async def test_sheets_are_tables_and_the_origin_names_them():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, name, amount in ((book.active, "実績", 90), (book.create_sheet(), "予算", 120)):
        sheet.title = name
        for row in (["部門", "金額"], ["営業", amount], ["開発", amount * 2]):
            sheet.append(row)
    book.save(saved)
    query = 'SELECT sum(a.金額) / sum(予算.金額) FROM v1 a JOIN v1."予算" USING (部門)'
    result, _ = await run(sql(query), "{{v2}}", files=[File("plan.xlsx", saved.getvalue())])
    assert result.tables[-1].rows == ((Decimal("0.75"),),)
    assert result.tables[-1].origin.sources == ("plan.xlsx (実績)", "plan.xlsx (予算)")


async def test_a_small_json_result_stays_inline_and_its_records_get_a_name():
    def rates() -> dict:
        """Rates."""
        return {"data": {"items": [{"商品": "ペン", "率": 0.1}, {"商品": "ノート", "率": 0.08}]}}

    def weather() -> dict:
        """No records."""
        return {"sky": ["clear"], "wind": {"speed": 2}}

    first, requests = await run(call("weather"), call("rates"), "Done.", files=(), tools=[rates, weather])
    assert [len(request.tools) > 2 for request in requests] == [False, False, True]
    inline, named = requests[-1].messages[-1].text.splitlines()
    assert json.loads(inline) == rates()
    assert "records('r1', '/data/items')" in named
    query = "SELECT sum(数量 * 率) FROM v1 JOIN records('r1', '/data/items') USING (商品)"
    result, _ = await run(sql(query), "{{v2}}", after=Result.from_json(first.to_json()))
    assert result.tables[-1].rows == ((Decimal("2.2"),),)
    assert result.tables[-1].origin.sources == ("orders.csv", "rates")


async def test_a_number_typed_into_a_statement_is_no_source():
    query = "SELECT sum(数量) AS 個数, 98765 AS 目標 FROM v1 WHERE 数量 < 5000"
    answer = "個数は23、目標は98,765です。"
    result, _ = await run(sql(query), answer, answer)
    assert {span.text for span in result.unverified} >= {"98,765"}
    assert "23" not in {span.text for span in result.unverified}


async def test_a_fault_gives_advice_that_the_model_can_follow():
    prices = File("p.csv", b"item,price\na,100\nb,200\nc,ask\nd,300\ne,400\n")
    result, _ = await run(
        sql("SELECT sum(price) FROM v1"), sql("SELECT sum(number(price)) FROM v1"), "{{v2}}", files=[prices]
    )
    assert all(part in result.calls[0].result for part in ("Line 4", '"ask"', 'number("price")'))
    assert "pass " not in result.calls[0].result.lower()
    assert result.tables[-1].rows == ((1000,),)


async def test_another_conversations_tables_cannot_be_named():
    await run(sql("FROM v2"), "Done.", files=[ORDERS, Table(["salary"], [[1]])])
    result, _ = await run(sql("FROM v2"), sql("SELECT salary FROM v1"), "Done.")
    assert [made.status for made in result.calls] == ["failed", "failed"]


async def test_cancelling_a_run_kills_its_statement(monkeypatch):
    running, call_child = [], child.Child.call

    def watched(self, function, *arguments, **options):
        running.extend([self.pid] * (function == "run"))
        return call_child(self, function, *arguments, **options)

    monkeypatch.setattr(child.Child, "call", watched)
    monkeypatch.setenv("TEASHI_SQL_SECONDS", "600")
    task = asyncio.create_task(run(sql("SELECT sum(hash(i)) FROM range(1000000000000000) t(i)")))
    async with asyncio.timeout(100):
        while not running:
            await asyncio.sleep(0.02)
        task.cancel()
        while psutil.pid_exists(running[0]):
            await asyncio.sleep(0.02)
    assert task.cancelled()


def test_no_process_starts_and_no_parser_loads_until_a_statement_runs():
    program = """
import sys, psutil
from teashi import Agent, Table
from teashi.testing import ScriptedModel
Agent(model=ScriptedModel("Done.")).run_sync("Look.", files=[Table(["a"], [[1]])])
print(psutil.Process().children(), {"sqlglot", "duckdb", "numpy"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[] set()"
