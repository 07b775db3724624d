import csv
import io
import json
import random
import zipfile
from datetime import UTC, date, datetime
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest
import xlsxwriter

from teashi.data import Table, read_table, reading
from teashi.data.frame.files import File
from teashi.data.frame.frame import page
from teashi.data.render.profile import profile
from teashi.errors import DataError
from tests.data.reading.books import workbook

FIXTURES = Path(__file__).parents[2] / "fixtures"
SALES = (FIXTURES / "sales.csv").read_text(encoding="utf-8")
HEADER, *ROWS = list(csv.reader(SALES.splitlines()))
WIDE = str.maketrans("0123456789,", "０１２３４５６７８９，")


def saved(separator=",", amount=str, day=str, above=(), rows=ROWS, **options):
    text = io.StringIO()
    body = [[a, day(date.fromisoformat(b)), c, amount(int(d)), e] for a, b, c, d, e in rows]
    csv.writer(text, delimiter=separator, **options).writerows([*above, HEADER, *body])
    return text.getvalue()


def inserted(line, text):
    lines = SALES.splitlines()
    return "\n".join([*lines[: line - 1], text, *lines[line - 1 :]])


CLEAN = Table(HEADER, [(a, date.fromisoformat(b), c, int(d), e) for a, b, c, d, e in ROWS])
RECORDS = [dict(zip(HEADER, [a, b, c, int(d), e], strict=True)) for a, b, c, d, e in ROWS]
SAVED = {
    **{name: SALES.encode(name) for name in ("utf-8", "utf-8-sig", "cp932", "utf-16", "euc_jp")},
    **{f"separator {s!r}": saved(s) for s in "\t;| "},
    "quoted": saved(quoting=csv.QUOTE_ALL),
    "spaces around quotes": saved(quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "old mac": SALES.replace("\n", "\r"),
    "sep line": "sep=;\n" + saved(";"),
    "fence": f"```csv\n{SALES}```\n",
    "markdown": CLEAN.to_markdown(),
    "title": saved(above=[["売上一覧, 8月"], []]),
    "padded title": saved(above=[["売上一覧", "", "", "", ""], [""] * 5]),
    "metadata": saved(above=[["出力日", "2026/9/1"], ["担当", "経理部"], ["件数", "33"]]),
    "two metadata pairs": saved(above=[["出力日", "2026/9/1", "", "件数", "33"], []]),
    "group names": saved(above=[["取引", "", "明細", "", ""]]),
    "repeated group names": saved(above=[["取引", "取引", "明細", "明細", "状態"]]),
    "units": inserted(2, ",,,(円),"),
    "english header too": inserted(2, "id,date,product,amount,state"),
    "repeated header": inserted(12, ",".join(HEADER)),
    "concatenated": inserted(12, "\ufeff" + ",".join(HEADER)),
    "blank rows": inserted(5, "\n,,,,\n  \n"),
    "footnote": SALES + "\n※金額は税込,,,,\n出典: 経理部\n",
    "margin": "".join(f",{line},\n" for line in SALES.splitlines()),
    "separator after data only": SALES.replace("ed\n", "ed,\n"),
    "separator after header only": SALES.replace("status", "status,"),
    "yen": saved(amount=lambda n: f"¥{n:,}"),
    "yen in cp932": saved(amount=lambda n: f"\\{n:,}").encode("cp932"),
    "yen and semicolons": saved(";", amount=lambda n: f"{n:,}円"),
    "full width": saved(amount=lambda n: f"￥{n:,}".translate(WIDE), day=lambda d: str(d).translate(WIDE)),
    "decimal commas": saved(";", amount=lambda n: f"{n:,}".replace(",", ".") + ",00"),
    "thousands points": saved(";", amount=lambda n: f"{n:,}".replace(",", ".")),
    "floats": saved(amount=float),
    "slashes": saved(day=lambda d: f"{d.year}/{d.month}/{d.day}"),
    "kanji": saved(day=lambda d: f"{d.year}年{d.month}月{d.day}日(土)"),
    "era": saved(day=lambda d: f"令和{d.year - 2018}年{d.month}月{d.day}日"),
    "short era": saved(day=lambda d: f"R{d.year - 2018}.{d.month}.{d.day}"),
    "compact": saved(day=lambda d: f"{d:%Y%m%d}"),
    "month names": saved(day=lambda d: f"Aug {d.day}, {d.year}"),
    "labels": SALES.replace("completed", " Completed", 2).replace("ノート", "ﾉｰﾄ　", 3),
    "json": json.dumps(RECORDS, indent=1),
    "wrapped json": json.dumps({"total": 33, "data": {"items": RECORDS}}),
    "json by column": json.dumps({name: [record[name] for record in RECORDS] for name in HEADER}),
    "json lines": "\n".join(map(json.dumps, RECORDS)).encode("utf-16"),
    "xlsx": workbook(表紙=[["売上報告"]], 明細=[["8月"], [], HEADER, *CLEAN.rows]),
}


@pytest.mark.parametrize("how", SAVED)
def test_sales_reads_the_same_however_it_was_saved(read, how):
    assert read(SAVED[how]) == CLEAN


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["▲300", "(1,200)", "△5", "7-", "−2", "-"], [-300, -1200, -5, -7, -2, None]),
        (["¥1,800-", "-¥5", "¥-6", "(¥7)", "128万4500円", "3千円"], [1800, -5, -6, -7, 1284500, 3000]),
        (["1.234,5", "2.000", "1 000,25"], [Decimal("1234.5"), 2000, Decimal("1000.25")]),
        (["9007199254740993", "0.1", "1e-3"], [9007199254740993, Decimal("0.1"), Decimal("0.001")]),
        (["1" * 60, "0." + "0" * 50 + "1"], [int("1" * 60), Decimal("1e-51")]),
        (["007", "12", "12"], ["007", "12", "12"]),
        (["090-1234-5678", "+819012345678"], ["090-1234-5678", "+819012345678"]),
        (["192.168.100.200", "10.100.100.100"], ["192.168.100.200", "10.100.100.100"]),
        (["1E5", "2E3"], ["1E5", "2E3"]),
        (['="007"', '="012"'], ["007", "012"]),
        (["NA", "US", "-"], ["NA", "US", None]),
        (["TRUE", "false"], [True, False]),
        (["13/01/2026", "01/02/2026"], [date(2026, 1, 13), date(2026, 2, 1)]),
        (["令和元年5月1日", "H31.4.30"], [date(2019, 5, 1), date(2019, 4, 30)]),
        (["2026/8/1 9:05", "2026-08-02"], [datetime(2026, 8, 1, 9, 5), datetime(2026, 8, 2)]),
        (["2026/8/1 9:05", "2026/8/1 9:06", "2026/8/1 9:07"], [datetime(2026, 8, 1, 9, m) for m in (5, 6, 7)]),
        *(
            (
                [f"2026-08-01T09:0{m}:00{zone}" for zone in zones for m in range(3)],
                [datetime(2026, 8, 1, h, m, tzinfo=UTC) for h in hours for m in range(3)],
            )
            for zones, hours in [(["Z"], [9]), (["+09:00"], [0]), (["+01:00", "-02:00"], [8, 11])]
        ),
        (
            ["2026-08-01 09:00:00.5", "2026-08-01T10:00:00"],
            [datetime(2026, 8, 1, 9, 0, 0, 500000), datetime(2026, 8, 1, 10)],
        ),
    ],
)
def test_cells_mean_what_their_writer_meant(read, cells, expected):
    table = read("k\tv\n" + "".join(f"r{i}\t{cell}\n" for i, cell in enumerate(cells)))
    assert [row[1] for row in table.rows] == expected


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (inserted(7, "T9,2026-08-01,ノート,1,800,completed"), ["Line 7", "6 cells", "quotes"]),
        (inserted(7, "T9,2026-08-01,ノート,1,800,"), ["Line 7", "6 cells"]),
        (inserted(2, "T9,2026-08-01,ノート"), ["Line 2", "金額（円）"]),
        (SALES + "T9", ["Line 35", "日付"]),
        (inserted(2, "T9,2026-08-01,ノート,未定,completed"), ["Line 2", "column 4", "金額（円）", "未定", "types="]),
        (inserted(9, "T9,2026-02-30,ノート,1,completed"), ["Line 9", "日付", "2026-02-30"]),
        (inserted(9, 'T9,2026-08-01,ノート,1,"completed'), ["Line 9", "quote"]),
        ('name,amount\n"two\nlines",1\n\nb,2\nc,x\n', ["Line 6", "amount", '"x"']),
        ("name,amount\na,abc\nb,2\n", ["Line 2", '"abc"']),
        ("name,amount\na,1,800\nb,2,500\nc,3,100\n", ["Line 2", "3 cells"]),
        ("name,amount\na,1\n\nb,oops\nc,5\nd,6\n", ["Line 4", "oops"]),
        ("name,qty,price\na,x,y\nb,1,2\nc,3,4\n", ["Line 2", "qty"]),
        ("a\0,\0b\0\n\0", ["byte order mark"]),
        ("a,b\nx,y\nx,y,z\nx,y\n", ["Line 3"]),
        ("a,b,c\nx,y\nx,y,z\nx,y,z\n", ["Line 2"]),
        ("amount\n1,800\n2,500\n", ["Line 2"]),
        ("k,day\na,01/02/2026\n", ["Line 2", '"day"', "01/02/2026", 'date_order="dmy"']),
        ("k,day\na,13/02/2026\nb,02/13/2026\n", ["Line 3", "02/13/2026"]),
        ("k;weight\na;1,234\nb;5\n", ["Line 2", "weight", "1,234", 'decimal=","']),
        ('k,price\na,"1,800"\nb,"2,500"\nc,"1,80"\n', ["price", "decimal="]),
        ("k,price\na,$5\nb,$6\nc,€7\n", ["Line 4", "€7", "unit"]),
        ('{"a": 1}\n{"a": }\n', ["Line 2", "JSON"]),
        ('[{"a": 1, "a": 2}]', ['"a" twice']),
        ('{"x": [{"a": 1}], "y": [{"b": 1}]}', ["/x", "/y"]),
        ("[" * 100_000, ["nested"]),
        ("", ["empty"]),
        ("%PDF-1.7", ["PDF"]),
        ("PK\x03\x04junk", ["workbook"]),
        ("PAR1\x15junk", ["Parquet"]),
        (",".join(f"c{i}" for i in range(2001)), ["2,000"]),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_fault_is_named_with_its_place(read, text, parts):
    with pytest.raises(DataError) as raised:
        read(text, name="in.txt")
    assert all(part in str(raised.value) for part in ["in.txt", *parts]), raised.value


def test_each_option_settles_what_its_message_says(read):
    assert read("k,d\na,01/02/2026\n", date_order="mdy").rows == (("a", date(2026, 1, 2)),)
    assert read("k;w\na;1.234\nb;5.678\n", decimal=",").rows == (("a", 1234), ("b", 5678))
    assert read("k,amount\na,1\nb,x\n", types={"Amount": "text"}).rows == (("a", "1"), ("b", "x"))
    assert read("k,code\na,007\n", types={"code": "number"}).rows == (("a", 7),)
    assert read("a:b\n1:2\n", separator=":").rows == ((1, 2),)
    assert read("a,b\nc,d\ne,f\n", header=2).columns == ("c", "d")
    assert len(read("a,b\nc,d\n", header=0)) == 2


@pytest.mark.parametrize(
    ("text", "columns", "count"),
    [
        ("region,2024,2025\neast,10,20\nwest,30,40\n", ("region", "2024", "2025"), 2),
        ("item,1,2,3\na,10,20,30\nb,5,5,5\n", ("item", "1", "2", "3"), 2),
        (
            ",2024,,2025,\n店,売上,原価,売上,原価\nA,1,2,3,4\nB,5,6,7,8\n",
            ("店", "2024 売上", "2024 原価", "2025 売上", "2025 原価"),
            2,
        ),
        (
            "店,売上,,原価,\n,上期,下期,上期,下期\nA,1,2,3,4\n",
            ("店", "売上 上期", "売上 下期", "原価 上期", "原価 下期"),
            1,
        ),
        (",name,city\n0,Ann,Oslo\n1,Bob,Rome\n", ("column 1", "name", "city"), 2),
        (",name,city\nx,Ann,Oslo\ny,Bob,Rome\n", ("column 1", "name", "city"), 2),
        (",amount\napple,1\npear,2\n", ("column 1", "amount"), 2),
        ("apple,10\npear,25\n", ("column 1", "column 2"), 2),
        ("Staff list\n\nname,city\nAnn,Oslo\nBob,Rome\n", ("name", "city"), 2),
        ("Exported,2026-01-01\n\nname,amount\nAnn,1\nBob,2\n", ("name", "amount"), 2),
        ("name,city,age\nAnn,,\nBob,Rome,40\nCy,Oslo,31\n", ("name", "city", "age"), 3),
        ("name\nAnn Lee\nBob; Jr\nCy\n", ("name",), 3),
        ("a,a,b\n1,2,3\n", ("a", "a 2", "b"), 1),
        ("a,b\n", ("a", "b"), 0),
        ("Sales report, August 2026\nname,amount\na,100\nb,200\n", ("name", "amount"), 2),
        ("Sales report, August, 2026\nname,amount\na,100\nb,200\n", ("name", "amount"), 2),
        ("売上表,単位:円\n商品,金額\na,100\nb,200\n", ("商品", "金額"), 2),
    ],
)
def test_the_header_is_found_and_no_row_is_lost(read, text, columns, count):
    table = read(text)
    assert (table.columns, len(table)) == (columns, count)


def test_labels_merge_and_identifiers_do_not(read):
    table = read("user_id,token2,city\nab,aB3x,Tokyo\nAB,Ab3X,ＴＯＫＹＯ\nab,zz91,Tokyo\n")
    assert table.rows == (("ab", "aB3x", "Tokyo"), ("AB", "Ab3X", "Tokyo"), ("ab", "zz91", "Tokyo"))
    assert any('"ＴＯＫＹＯ" into "Tokyo"' in note for note in table.notes)
    assert len(table.query(group_by="user_id")) == 2


def test_a_mixed_column_that_is_no_amount_stays_text_and_says_why(read):
    table = read("item,size\na,36\nb,38\nc,XL\n")
    assert table.types == ("text", "text")
    assert "Line 4" in table.notes[0]


@pytest.mark.parametrize("total", ["合計,,,18300,", ",Total,,18300,", ",,,18300,", ",,総計,18300,"])
def test_a_total_row_is_kept_and_pointed_out_wherever_it_is_summed(read, total):
    table = Table.from_json(json.loads(json.dumps(read(SALES + total).to_json())))
    assert len(table) == 34
    assert "looks like a total" in table.notes[0]
    assert table.notes[0] in table.query(measures="sum(金額（円）)").notes
    assert table.notes[0] in table.query(select="金額（円）").query(measures="sum(金額（円）)").notes
    assert not table.query(where=[("status", "=", "completed")], measures="sum(金額（円）)").notes


def test_subtotals_with_odd_codes_are_pointed_out_once_the_total_is_filtered_away(read):
    areas = "".join(f"{code},県{code},1\n" for code in range(1, 21))
    table = read(f"コード,地域,人口\n0,全国,20\n0A,都市部,15\n{areas}")
    assert '"0A"' in table.query(where=[("地域", "!=", "全国")], measures="sum(人口)").notes[0]
    assert table.query(where=[("コード", "between", [1, 20])], measures="sum(人口)").rows == ((20,),)


def test_names_that_only_resemble_totals_are_left_alone(read):
    assert not read("item,price\n時計,1\n会計ソフト,2\nTotal Recall,3\nTotalEnergies,6\n").notes


def test_random_files_read_alike_by_both_paths(monkeypatch):
    pools = [
        ["1", "-20", "300", "", "-", "1,800", "▲5", "12345678901234567890123"],
        ["0.5", "10.25", "3", "n/a", "1.0", "-0.125", "1e2", "2.50"],
        ["1.0", "2.0", "35.0", "4.5", "11", "007", "x"],
        ["2026-08-01", "2026/8/2", "", "2026-08-03 10:00:00", "2026-08-03T11:00:00"],
        ["a", "A", " a", "b,c", 'q"q', "x\ny", "", "合計", "é", "e\u0301"],
    ]
    for seed in range(40):
        rng = random.Random(seed)
        columns = [rng.sample(pool, rng.randint(1, 5)) for pool in rng.choices(pools, k=3)]
        text = io.StringIO()
        rows = [[rng.choice(column) for column in columns] for _ in range(rng.randint(1, 25))]
        csv.writer(text, delimiter=rng.choice(",;\t")).writerows([["p", "q", "r"], *rows])
        outcomes = []
        for threshold in (1 << 20, 0):
            monkeypatch.setattr(reading, "BULK_BYTES", threshold)
            try:
                table = read_table(text.getvalue().encode())
                outcomes.append((profile(table), table.types, table.notes, table.rows))
            except DataError as error:
                outcomes.append(str(error))
        assert outcomes[0] == outcomes[1], seed


@pytest.mark.parametrize("row", ["T,a,1,800,", "T,a,1", 'T,a,1,"m\nT,b,2,m', "T,a,x,m"])
def test_a_fault_far_below_the_header_is_found(read, row):
    with pytest.raises(DataError, match="Line 1502"):
        read("id,name,amount,memo\n" + "T,a,1,m\n" * 1500 + row + "\n")


@pytest.mark.parametrize("rows", ['T,  "a",1,m', "T,a,1,m\r\n\n,,,", "id,name,amount,memo\nT,a,1,m", "T,a,1,m\n※注,,,"])
def test_an_oddity_far_below_the_header_is_read(read, rows):
    table = read("id,name,amount,memo\n" + "T,a,1,m\n" * 1500 + rows + "\n")
    assert table.rows == (("T", "a", 1, "m"),) * 1501


def test_a_large_file_stays_in_duckdb_and_still_names_the_line(tmp_path):
    lines = ["id,name,amount", *(f"T{i},name {i},{i}.5" for i in range(60_000))]
    lines[55_000] = "T,  padded ,▲1"
    path = tmp_path / "sales [1].csv"
    path.write_text("\n".join([*lines, "Total,,5"]), encoding="utf-8")
    table = read_table(path)
    assert page(table, 54_999, 1) == [("T", "padded", -1)]
    assert "Line 60002 looks like a total" in table.notes[0]
    assert table.query(where=[("id", "=", "T7")]).rows == (("T7", "name 7", Decimal("7.5")),)
    with pytest.raises(DataError, match='"T59999"'):
        table.query(where=[("id", "=", "t59999")])
    assert table.body.rows is None
    path.write_text("\n".join([*lines, "T,x,unknown"]), encoding="utf-8")
    with pytest.raises(DataError, match="Line 60002, column 3"):
        read_table(path)


def test_parquet_keeps_exact_values_and_codes(tmp_path):
    import duckdb

    row = "9007199254740993 AS n, 0.1::DOUBLE AS f, 1.50::DECIMAL(30, 2) AS d, '12' AS code, DATE '2026-08-01' AS day"
    duckdb.execute(
        f"COPY (SELECT {row}, [1, 2] AS tags, TIMESTAMPTZ '2026-08-01 09:00+09' AS t) TO '{tmp_path}/t.parquet'"
    )
    exact = (9007199254740993, Decimal("0.1"), Decimal("1.50"), "12", date(2026, 8, 1), "[1,2]")
    assert read_table(File.load(tmp_path / "t.parquet")).rows == ((*exact, datetime(2026, 8, 1, tzinfo=UTC)),)


def test_nested_json_becomes_dotted_columns():
    table = read_table(b'[{"id": "1", "at": {"x": 0.1}}, {"id": "2", "at": null, "n": 9007199254740993}]')
    assert table == Table(["id", "at.x", "n"], [("1", Decimal("0.1"), None), ("2", None, 9007199254740993)])


def test_a_sheet_is_chosen_by_name_or_position_and_the_others_are_mentioned():
    data = workbook(July=[["k", "v"], ["a", 1]], August=[["k", "v"], ["a", 0.1 + 0.2]])
    assert "August" in read_table(data).notes[0]
    assert read_table(data, sheet="august").rows == read_table(data, sheet=1).rows == (("a", Decimal("0.3")),)
    with pytest.raises(DataError, match=r"July.*August"):
        read_table(data, sheet="May")


@pytest.mark.parametrize(("cell", "shown"), [("#DIV/0!", "#DIV/0!"), ("=B2*2", "not calculated")])
def test_a_workbook_cell_without_a_value_is_not_taken_for_empty(cell, shown):
    with pytest.raises(DataError, match=f"Row 3.*{shown}"):
        read_table(workbook(S=[["k", "amount"], ["a", 1], ["b", cell]]))


def test_a_workbook_keeps_long_integers_and_spreads_merged_labels():
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["region", "amount"])
        sheet.merge_range(1, 0, 2, 0, "east")
        sheet.write_column(1, 1, [12345, 2])
    with zipfile.ZipFile(data) as source, zipfile.ZipFile(data := io.BytesIO(), "w") as edited:  # writers round it
        for name in source.namelist():
            edited.writestr(name, source.read(name).replace(b">12345<", b">9007199254740993<"))
    assert read_table(data.getvalue()).rows == (("east", 9007199254740993), ("east", 2))


def test_a_small_workbook_cannot_claim_all_memory(monkeypatch):
    with xlsxwriter.Workbook(data := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write(0, 0, "a")
        sheet.write(1_000_000, 16_000, 1)
    with pytest.raises(DataError, match="limit"):
        read_table(data.getvalue())
    monkeypatch.setattr("teashi.data.reading.xlsx.MAX_UNPACKED", 1 << 20)
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (2 << 20))
    with pytest.raises(DataError, match="unpacks"):
        read_table(data.getvalue())


def test_a_missing_file_or_a_folder_is_a_data_error(tmp_path):
    for path in (tmp_path / "absent.csv", tmp_path):
        with pytest.raises(DataError, match="Cannot read"):
            read_table(path)


def test_any_text_gives_a_table_or_a_data_error():
    pieces = [*',;\t|"\n\n\n -.#:/()', "a", "1", "2026", "合計", "1,5", "¥", "\r", "\x00", "```", "---", "e9", "万"]
    rng, tables = random.Random(0), 0
    for _ in range(1500):
        try:
            table = read_table("".join(rng.choices(pieces, k=rng.randint(1, 30))).encode())
        except DataError:
            continue
        assert all(len(row) == len(table.columns) for row in table.rows)
        tables += 1
    assert tables > 100


@pytest.mark.parametrize(
    ("cells", "amounts"),
    [
        (["1800円-", "￥３００－"], [1800, 300]),
        (["1.200,-", "12,50", "300,--"], [1200, Decimal("12.50"), 300]),
        (["1'200.50", "12.–"], [Decimal("1200.50"), 12]),
        ([" $ (1,200.00)", " $ -   ", " $ 3.50 "], [-1200, 0, Decimal("3.50")]),
        (["△300", "±0", "+200"], [-300, 0, 200]),
        (["1 200,00 kr", "12,50 kr"], [1200, Decimal("12.50")]),
    ],
)
def test_price_tags_and_accounting_formats(read, cells, amounts):
    table = read("item;value\n" + "".join(f"x{n};{cell}\n" for n, cell in enumerate(cells)))
    assert [row[1] for row in table.rows] == amounts


def test_january_and_october_stay_apart(read):
    assert len(read("年月,金額\n2026.1,300\n2026.10,200\n").query(group_by=["年月"])) == 2


def test_an_era_may_be_one_kanji(read):
    assert read("日付,金額\n令8.8.1,300\n").rows[0][0] == date(2026, 8, 1)


@pytest.mark.parametrize("label", ["注文品", "資料代", "#3"])
def test_a_short_last_row_is_not_taken_for_a_footnote(read, label):
    with pytest.raises(DataError, match="Line 4"):
        read(f"name,item,amount\nx,A,100\ny,B,200\n{label},C\n")


@pytest.mark.parametrize(
    ("rows", "pointed_out"),
    [
        ("A,100\nB,200\n東京計,300\nC,7", True),
        ("A,100\nB,200\nGesamtergebnis,300", True),
        ("A,100\nB,200\nC,50\nAlles,350", True),
        (",350\nA,100\nB,200\nC,50", True),
        ("A,100\nB,200\nC,300", False),
        ("時計,100\n温度計,200\n会計,50", False),
    ],
)
def test_totals_are_known_by_label_or_by_arithmetic(read, rows, pointed_out):
    summed = read(f"item,amount\n{rows}\n").query(measures=[{"fn": "sum", "column": "amount"}])
    assert any("looks like a total" in note for note in summed.notes) == pointed_out


def test_a_json_number_has_a_decimal_point():
    table = read_table('[{"重さ": 1.250, "単価（円）": 1.500}, {"重さ": 300, "単価（円）": 20}]'.encode())
    assert table.rows[0] == (Decimal("1.250"), Decimal("1.500"))


def test_a_workbooks_number_has_a_decimal_point():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["単価（円）", "memo"], [1.125, "1,5"], [4, "a"]):
        book.active.append(row)
    book.save(saved)
    assert read_table(saved.getvalue()).rows[0][0] == Decimal("1.125")


@pytest.mark.parametrize(("name", "encoding"), [("田中", "cp932"), ("ペン", "cp932"), ("Müller", "cp1252")])
def test_one_foreign_word_in_an_english_file(read, name, encoding):
    text = "name,amount\r\n" + "London office,300\r\n" * 40 + f"{name},1\r\n"
    table = read(text.encode(encoding))
    assert table.rows[-1] == (name, 1)
    assert f'guessed to be {encoding}, which gives "{name}"' in table.notes[0]


def test_bytes_that_are_valid_cp932_are_read_as_that_and_the_note_says_how_to_correct_it(read):
    data = "name,amount\r\n£5,1\r\n".encode("cp1252")
    assert 'gives "｣5". If that is garbled, pass encoding="cp1252"' in read(data).notes[0]
    table = read(data, encoding="cp1252", types={"name": "text"})
    assert (table.rows, table.notes) == ((("£5", 1),), ())


def test_a_parquet_number_with_three_places_is_never_thousands(tmp_path):
    import duckdb

    duckdb.execute(f"COPY (SELECT '1,5' AS size, 1.125::DOUBLE AS f, 1.250 AS d) TO '{tmp_path}/t.parquet'")
    for decimal in (None, ","):
        assert read_table(tmp_path / "t.parquet", decimal=decimal).rows[0][1:] == (Decimal("1.125"), Decimal("1.250"))


def test_json_arrays_with_no_header_keep_their_first_row():
    data = b'[["a", 1], ["b", 3], ["c", 5]]'
    assert read_table(data).rows == (("a", 1), ("b", 3), ("c", 5))
    assert read_table(data, header=1).columns == ("a", "1")
    assert read_table(b'[["shop", 2024, 2025], ["a", 1, 2], ["b", 3, 4]]').columns == ("shop", "2024", "2025")


def test_json_columns_keep_an_index_that_is_more_than_row_numbers():
    assert read_table(b'{"east": {"2024": 1, "2025": 2}}').rows == (("2024", 1), ("2025", 2))
    assert read_table(b'{"east": {"0": 1, "1": 2}}').rows == ((1,), (2,))


def test_json_keys_that_flatten_to_one_name_are_both_kept():
    table = read_table(b'[{"a.b": 1, "a": {"b": 2}}]')
    assert (table.columns, table.rows) == (("a.b", "a.b 2"), ((1, 2),))


def test_a_total_label_may_be_in_full_width_letters(read):
    assert [total.sure for total in read("name,amount\na,100\nb,200\nＴＯＴＡＬ,300\n").totals] == [True]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2025-03-01 09:00 (JST)", "2025-03-01 09:00:00+09:00"),
        ("2025年3月1日(土) 9時00分（JST）", "2025-03-01 09:00:00+09:00"),
        ("2025-03-01 (Sat) 9:00 PM (UTC)", "2025-03-01 21:00:00+00:00"),
        ("Sat 1 Mar 2025 09:00:00 -0500 (EST)", "2025-03-01 09:00:00-05:00"),
        ("2025-03-01 09:00 (CST)", "2025-03-01 09:00 (CST)"),
        ("2025-03-01 (TBD)", "2025-03-01 (TBD)"),
    ],
)
def test_brackets_after_a_date_are_dropped_only_around_a_weekday(written, read):
    assert str(read_table(f"at,n\n{written},1\n".encode()).rows[0][0]) == read
