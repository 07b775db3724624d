import sqlite3
from datetime import date
from decimal import Decimal

import pytest

from teashi import Agent, File, Result, Table
from teashi.data.values import opening
from teashi.testing import ScriptedModel, call
from tests.data.documents.making import ask, database, workbook

APRIL = [["店", "売上"], ["東京", 7100], ["大阪", 820]]
MAY = [["店", "売上"], ["東京", 30], ["札幌", 4]]
BOOK = workbook({"表紙": [["月次報告"]], "4月": APRIL, "5月 v2.1": MAY})


def total(table: Table) -> int:
    return sum(row[-1] for row in table.rows)


def totals(tables: list[Table]) -> list[int]:
    return list(map(total, tables))


@pytest.mark.parametrize("ref", ["v1.5月 v2.1", 'v1."5月 v2.1"', "V1.５月V2.1", "{{v1.5月 v2.1}}"])
def test_a_tool_gets_the_sheet_that_the_model_names(ref):
    assert ask([BOOK], call("total", table=ref), tools=[total])[0].calls[0].result == 34


def test_a_wrong_name_gets_the_right_ones():
    _, _, [reply] = ask([BOOK], call("total", table="v1.6月"), tools=[total])
    assert '"4月", "5月 v2.1"' in reply


@pytest.mark.parametrize(("prompt", "said"), [("Sum it", "also data in"), ("合計は？", "にもデータがあります")])
def test_the_user_is_told_when_a_tool_gets_one_sheet_of_several(prompt, said):
    result, _, _ = ask([BOOK], call("total"), tools=[total], prompt=prompt)
    [notice] = result.notices
    assert result.calls[0].result == 7920
    assert all(word in notice for word in (said, "book.xlsx", "4月", "5月"))
    assert "表紙" not in notice


def test_nothing_is_told_when_every_sheet_with_data_is_used():
    result, _, _ = ask([BOOK], call("totals", tables=["v1.4月", "v1.5月 v2.1"]), tools=[totals])
    assert (result.calls[0].result, result.notices) == ([7920, 34], [])


def test_lists_of_tables_and_files_default_to_what_the_user_sent_last():
    def names(files: list[File]) -> list[str]:
        return [file.name for file in files]

    old, _, _ = ask([File("old.csv", b"a,b\nx,9\n")])
    sent = [File("a.csv", b"a,b\nx,1\n"), File("b.csv", b"a,b\nx,2\n")]
    result, _, _ = ask(
        sent, call("totals"), call("names"), call("names", files=["v1"]), tools=[totals, names], after=old
    )
    assert [made.result for made in result.calls] == [[1, 2], ["a.csv", "b.csv"], ["old.csv"]]
    assert ask(sent[:1], call("total"), tools=[total], after=old)[0].calls[0].result == 1


def test_a_list_of_tables_never_goes_on_without_a_file_that_could_not_be_read():
    result, _, [reply] = ask([BOOK, File("b.xlsx", b"PK\x03\x04 cut")], call("totals"), tools=[totals])
    assert result.calls[0].status == "failed"
    assert "b.xlsx" in reply


def test_a_worker_is_sent_one_sheet():
    worker = Agent(name="adder", description="Adds.", model=ScriptedModel(call("total"), "34"), tools=[total])
    _, _, [reply] = ask([BOOK], call("adder", request="Add.", refs=["v1.5月 v2.1"]), tools=[worker])
    assert reply == "34"
    assert worker.model.requests[1].messages[-1].text == "34"


def test_parts_are_reached_after_reopening():
    after = Result.from_json(ask([BOOK])[0].to_json())
    assert ask([], call("total", table="v1.5月 v2.1"), tools=[total], after=after)[0].calls[0].result == 34


def test_many_sheets_fit_the_preview_and_browse_and_find_cover_the_rest():
    sheets = {f"branch{n}": [["item", "yen"], [f"thing{n}x", n], ["other", 1]] for n in range(120)}
    steps = call("browse", ref="v1", path="parts", offset=110), call("find", ref="v1", text="thing117x")
    _, shown, (listed, found) = ask([workbook(sheets)], *steps)
    assert len(shown) < 4200
    assert "120 tables" in shown
    assert 'path="parts"' in shown
    assert "branch119" in listed
    assert found.startswith("In v1.branch117:")
    assert "thing117x | 117" in found


def test_sqlite_tables_are_parts_with_exact_values(tmp_path):
    with sqlite3.connect(path := tmp_path / "shop.db") as database:
        database.executescript(
            """CREATE TABLE "a ""b" (id, day TEXT, price REAL, zip TEXT, photo);
            INSERT INTO "a ""b" VALUES (9007199254740993, '2026-04-01', 0.1, '0010', x'0000');
            CREATE TABLE 在庫 (item, qty); INSERT INTO 在庫 VALUES ('mug', 3), ('pot', 4);
            CREATE VIEW endless AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n;"""
        )
    database.close()
    result, shown, _ = ask([path], call("total", table="v1.在庫"), tools=[total])
    assert (result.calls[0].result, result.notices) == (7, [])
    assert "endless" not in shown
    first = result.state.values[0].pick_part('"a ""b"').table()
    assert first.rows == ((9007199254740993, date(2026, 4, 1), Decimal("0.1"), "0010", "(2 bytes)"),)


def test_duckdb_tables_are_parts_with_exact_values(tmp_path):
    import duckdb

    with duckdb.connect(path := tmp_path / "shop.duckdb") as database:
        database.execute("CREATE TABLE a AS SELECT 1 AS n; CREATE SCHEMA s")
        database.execute(
            "CREATE TABLE s.b AS SELECT '12' AS c, 12.50::DECIMAL(9, 2) AS d, 0.1::FLOAT AS f, [1, 2] AS l"
        )
    parts = ask([path])[0].state.values[0].parts
    assert parts["s.b"].table().rows == (("12", Decimal("12.50"), Decimal("0.1"), "[1, 2]"),)


def test_a_file_over_a_limit_fails_alone(monkeypatch):
    monkeypatch.setattr(opening, "MEMORY", 1 << 20)
    big = workbook({"s": [["n", "m"], *([n, n] for n in range(5000))]}, "big.xlsx")
    result, _, _ = ask([big, File("a.csv", b"a,b\nx,1\n")], call("total"), tools=[total])
    assert result.calls[0].result == 1
    assert "big.xlsx" in result.notices[0]
    assert "limit" in result.notices[0]


def test_sql_reads_sheets_and_a_documents_table():
    page = File("rates.html", "<table><tr><th>店<th>率<tr><td>東京<td>2<tr><td>札幌<td>3</table>".encode())
    result, _, _ = ask(
        [BOOK, page], call("sql", query='SELECT sum(売上 * 率) FROM v1."5月 v2.1" JOIN v2.t1 USING (店)')
    )
    assert result.tables[0].rows == ((72,),)
    assert "4月" in result.notices[0]


def test_tables_stacked_in_a_csv_file_are_parts():
    stacked = File("two.csv", b"April\nshop,yen\na,1\nb,2\n\n\nMay\nitem,kind,count\nc,x,30\nd,y,40\n")
    result, _, _ = ask([stacked], call("total", table="v1.t2"), tools=[total])
    assert result.calls[0].result == 70
    assert result.notices == ['Used the table "t2" of two.csv. There is also data in "t1".']


def test_find_prefers_the_sheet_with_every_word_even_if_a_label_is_spaced_out():
    book = workbook(
        {"全国": [["項目", "数"], ["死者", 9], ["負傷者", 8]], "県別": [["県", "項目"], ["高　知", "死者"]]}
    )
    assert ask([book], call("find", ref="v1", text="高知 死者"))[2][0].startswith('In v1."県別":')


@pytest.mark.parametrize(("table", "told"), [('v1."実績"', False), ("v1", True)])
def test_a_statement_that_names_its_sheet_gets_no_notice_about_unlike_ones(table, told):
    book = workbook({"実績": APRIL, "担当": [["氏名", "部署"], ["佐藤", "営業"], ["鈴木", "経理"]]})
    assert bool(ask([book], call("sql", query=f"SELECT sum(売上) FROM {table}"))[0].notices) is told


def test_an_answer_can_place_a_part_and_a_worker_hands_it_on():
    worker = Agent(name="clerk", description="Shows.", model=ScriptedModel("{{v1.4月}}"))
    result, _, _ = ask([BOOK], call("clerk", request="Show April."), tools=[worker])
    assert [table.rows for table in result.tables] == [(("東京", 7100), ("大阪", 820))]
    direct = Agent(model=ScriptedModel("{{v1.4月}}")).run_sync("Show April.", files=[BOOK])
    assert Result.from_json(direct.to_json()).tables == result.tables


@pytest.mark.parametrize("name", ["a.db", "a.duckdb"])
@pytest.mark.parametrize(
    ("kind", "rows"),
    [
        ("INT", "('東京', 7100), ('大阪', 820), ('合計', 7920)"),
        ("INT", "('2026-04-01', 7100), ('2026-04-02', 820), ('計', 7920)"),
        ("INT", "('Tokyo', 7100), ('Osaka', 820), (NULL, 7920)"),
        ("TEXT", "('Tokyo', '¥7,100'), ('Osaka', '¥820'), ('Total', '¥7,920')"),
    ],
)
def test_a_databases_total_row_is_left_out_of_a_sum(tmp_path, name, kind, rows):
    path = database(tmp_path / name, f"CREATE TABLE t (k TEXT, v {kind}); INSERT INTO t VALUES {rows}")
    result, shown, _ = ask([path], call("sql", query="SELECT sum(v) FROM v1.t"))
    assert (result.tables[0].rows, result.tables[0].origin.totals_left_out) == (((7920,),), 1)
    assert "looks like a total" in shown
