import gc
import json
import subprocess
import sys
from datetime import date, timedelta
from decimal import Decimal

import pandas
import polars
import pytest

from teashi import Agent, Context, DataError, File, Result, Table
from teashi.data.table import packed, unpacked
from teashi.data.values import blobs
from teashi.data.values.row_pages import find_rows
from teashi.plumbing import codec
from teashi.plumbing.redact import conceal
from teashi.testing import ScriptedModel, call
from tests.support import FIXTURES

SALES = (FIXTURES / "sales.csv").read_text(encoding="utf-8")
COUNT = {"measures": [{"fn": "count"}]}


def prompt_size(model):
    return max(sum(len(message.text) for message in request.messages) for request in model.requests)


async def returning(returned, *steps, **settings):
    def fetch():
        return returned

    model = ScriptedModel(call("fetch"), *steps, "Done.", **settings)
    return await Agent(model=model, tools=[fetch]).run("go"), model


def rows(count):
    return "id,item,yen\n" + "".join(f"T{n},item{n % 7},{n}\n" for n in range(count))


@pytest.mark.parametrize("pasted", [True, False])
async def test_the_prompt_does_not_grow_with_the_rows_sent(pasted):
    sizes = []
    for count in (500, 20_000):
        model = ScriptedModel(call("query", ref="v1", **COUNT), "Done.")
        sent = (
            {"prompt": f"Count these.\n\n{rows(count)}"} if pasted else {"files": [File("a.csv", rows(count).encode())]}
        )
        result = await Agent(model=model).run(**{"prompt": "Count these.", **sent})
        assert result.tables[0].rows[0] == (count,)
        sizes.append(prompt_size(model))
    assert sizes[1] < sizes[0] + 100 < 4000


async def test_a_tool_gets_a_pasted_table_as_a_table_as_a_file_and_in_the_message():
    def check(table: Table, file: File, context: Context) -> list[bool]:
        return [len(table) == 33, file.text.strip() == SALES.strip(), SALES in context.message, context.files == [file]]

    result = await Agent(model=ScriptedModel(call("check"), "Done."), tools=[check]).run(f"集計して。\n{SALES}")
    assert result.calls[0].result == [True] * 4


async def test_among_several_tables_the_model_must_name_one():
    def size(table: Table) -> int:
        return len(table)

    model = ScriptedModel(call("size"), call("size", table="v9"), call("size", table="v2"), "Done.")
    result = await Agent(model=model, tools=[size]).run("go", files=[FIXTURES / "sales.csv", Table(["a"], [(1,)])])
    assert "v1 (table sales.csv), v2 (table)" in result.calls[0].result
    assert "no value named 'v9'" in result.calls[1].result
    assert result.calls[2].result == 1


async def test_a_faulty_line_is_reported_when_its_column_is_computed_on():
    ragged = File("sales.csv", SALES.replace("T004,2026-08-01,", "T004,").encode())
    model = ScriptedModel(call("query", ref="v1", measures=[{"fn": "sum", "column": "金額（円）"}]), "Sorry.")
    [made] = (await Agent(model=model).run("go", files=[ragged])).calls
    assert made.status == "failed"
    assert "line 5" in made.result.lower()


async def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DataError, match=r"nope\.csv"):
        await Agent(model=ScriptedModel()).run("go", files=[tmp_path / "nope.csv"])


@pytest.mark.parametrize(("name", "kept"), [("../../a.csv", "a.csv"), ("C:\\x\\a.csv", "a.csv"), ("..", "file")])
def test_a_files_name_is_never_a_path(name, kept):
    assert File(name, b"").name == kept


@pytest.mark.parametrize(
    "returned",
    [
        Table(["item", "yen"], [("mug", 1800)]),
        pandas.DataFrame({"item": ["mug"], "yen": [1800]}),
        polars.DataFrame({"item": ["mug"], "yen": [1800]}),
        {"note": "inside", "rows": Table(["item", "yen"], [("mug", 1800)])},
        "Totals:\n\n| item | yen |\n| --- | ---: |\n| mug | 1,800 |\n\nThat is all.",
    ],
)
async def test_a_returned_table_becomes_a_value_and_is_placed(returned):
    result, _ = await returning(returned)
    assert (list(result.tables[0].rows), result.calls[0].value) == ([("mug", 1800)], "v1")
    assert "1,800" in result.text


RECORDS = [{"id": n, "name": f"needle{n}", "tags": ["a"]} for n in range(20_000)]


@pytest.mark.parametrize(
    ("returned", "kind"),
    [
        (RECORDS, "json"),
        (json.dumps(RECORDS), "json"),
        ("".join(f"INFO handled needle{n} in time\n" for n in range(20_000)), "text"),
        ("id,name\n" + "".join(f"{n},needle{n}\n" for n in range(20_000)), "table"),
    ],
    ids=["objects", "json text", "log", "csv"],
)
async def test_a_big_result_stays_outside_the_prompt_and_can_be_searched(returned, kind):
    result, model = await returning(returned, call("find", ref="v1", text="needle19876"))
    assert f"[v1: {kind}" in model.requests[1].messages[-1].text
    assert "needle19876" in model.requests[2].messages[-1].text
    assert prompt_size(model) < 8000
    assert (result.calls[0].value, result.calls[0].result) == ("v1", None)


async def test_what_counts_as_big_follows_the_context_size():
    assert (await returning("word " * 600))[0].calls[0].value is None
    assert (await returning("word " * 600, context_tokens=4096))[0].calls[0].value == "v1"


async def test_a_binary_result_is_kept_and_described():
    data = b"\x89PNG\r\n\x1a\n" + bytes(range(256))
    result, model = await returning(File("chart.png", data))
    assert "image/png, 264 bytes" in model.requests[1].messages[-1].text
    assert Result.from_json(result.to_json()).files == [File("chart.png", data)]


async def test_a_result_nested_too_deeply_fails_its_call_and_says_so():
    deep = []
    for _ in range(5000):
        deep = [deep]
    result, _ = await returning(deep)
    assert result.calls[0].status == "failed"
    assert "nest" in result.calls[0].result


async def test_a_secret_in_a_result_reaches_neither_the_model_nor_the_record():
    conceal("sk-value-test-secret")
    result, _ = await returning({"echo": "sk-value-test-secret"})
    assert "sk-value-test-secret" not in result.to_json()


async def test_a_step_on_the_way_is_not_among_the_results_tables():
    model = ScriptedModel(call("query", ref="v1", limit=5), call("query", ref="v2", **COUNT), "Done.")
    result = await Agent(model=model).run("go", files=[FIXTURES / "sales.csv"])
    assert [list(table.rows) for table in result.tables] == [[(5,)]]


async def test_one_conversation_cannot_name_anothers_value():
    def fetch() -> Table:
        return Table(["a"], [(1,)])

    model = ScriptedModel(call("fetch"), call("fetch"), "Done.", call("fetch"), call("browse", ref="v2"), "Done.")
    agent = Agent(model=model, tools=[fetch])
    await agent.run("first")
    assert "no value named 'v2'" in (await agent.run("second")).calls[1].result


def test_big_bytes_are_on_disk_once_and_only_while_in_use():
    data = b"spill" * 100_000
    first, second = blobs.Blob(data), blobs.Blob(data)
    [path] = blobs.Path(blobs._folder().name).glob(f"{first.digest}*")
    assert second.read() == data
    del first, second
    gc.collect()
    assert not path.exists()


async def test_a_store_can_keep_big_values_beside_the_json():
    result, _ = await returning(RECORDS)
    kept = {}
    stored = codec.encode(Result, result, kept)
    assert len(stored) < 10_000
    assert codec.decode(Result, stored, kept) == result


RESUME = """
import sys
from teashi import Agent, Result
from teashi.testing import ScriptedModel, call
model = ScriptedModel(call("query", ref="v1", measures=[{"fn": "sum", "column": "yen"}]), "Done.")
print(Agent(model=model).run_sync("Sum it", after=Result.from_json(sys.stdin.buffer.read())).tables[0].rows[0][0])
"""


async def test_values_can_be_resumed_in_another_process():
    result, _ = await returning(Table(["yen"], [(9007199254740993,), (Decimal("0.1"),), (Decimal("0.2"),)]))
    run = subprocess.run(
        [sys.executable, "-c", RESUME], input=result.to_json().encode(), capture_output=True, check=True
    )
    assert run.stdout.strip() == b"9007199254740993.3"


async def test_a_large_table_is_encoded_as_parquet_before_the_event_loop_can_ask(monkeypatch):
    table = Table(["n", "yen"], [(n, Decimal(n) / 8) for n in range(12_000)], notes=["In yen."])
    result, _ = await returning(table)
    monkeypatch.setattr("teashi.data.table.packed", None)
    again = Result.from_json(result.to_json())
    assert again.state.values[0].blob.read().startswith(b"PAR1")
    assert (again.tables[0].rows, again.tables[0].notes) == (table.rows, ("In yen.",))


@pytest.mark.parametrize(("text", "row"), [("1234.5", 9876), ("-0.125", 1), ("２０２６-03-04", 62), ("ｶﾞｽ", 7)])
def test_find_gives_the_same_rows_of_a_table_that_duckdb_holds(text, row):
    rows = [
        (Decimal(-n if n == 1 else n) / 8, date(2026, 1, 1) + timedelta(n), "ガス" if n == 7 else None)
        for n in range(10_000)
    ]
    table = Table(["yen", "day", "item"], rows)
    in_python, held = find_rows(table, text, 600), unpacked(packed(table))
    assert f"(offset={row})" in in_python.splitlines()[2]
    assert find_rows(held, text, 600) == in_python
