import io
import random
import zipfile
from decimal import Decimal

import pytest
import xlsxwriter

from teashi.data import read_table, sql
from teashi.data.reading import read_frame, read_grid, read_parts
from teashi.data.reading.options import Options
from teashi.errors import DataError
from tests.data.reading.books import workbook

SALES = [["item", "amount"], ["pen", 110], ["mug", 1800], ["ink", 350]]
STAFF = [["name", "age", "days"], ["Ann", 31, 12], ["Bob", 45, 20], ["Cy", 28, 9]]
AGES = [["区分", "男", "女"], ["若年", 10, 12], ["壮年", 31, 33], ["高齢", 20, 27]]


def tables(data, **options):
    parts = read_parts(data, "book", Options(strict=False, **options))
    return {part.name: [list(part.frame.columns), *map(list, part.frame.rows)] for part in parts}


def test_every_sheet_is_a_part_and_the_main_one_is_what_read_table_gives():
    data = workbook(Cover=[["Report"]], Empty=[], Sales=SALES, Staff=STAFF)
    parts = read_parts(data, "book", Options())
    assert [(part.name, part.main) for part in parts] == [("Cover", False), ("Sales", True), ("Staff", False)]
    assert parts[1].frame == read_table(data)


@pytest.mark.parametrize(
    "rows",
    [
        [*SALES, [], *STAFF],
        [["Sales"], *SALES, ["Source: till"], [], ["Staff"], [], *STAFF],
        [*SALES, ["Staff"], *STAFF],
        [[*a, None, *b] for a, b in zip([*SALES, [None] * 2], [[None] * 3, *STAFF], strict=True)],
    ],
)
def test_tables_below_or_beside_each_other_are_apart(rows):
    data = workbook(S=rows)
    assert tables(data) == {"S": SALES, "S_2": STAFF}
    second = read_parts(data, "book", Options())[1]
    assert f'pass cells="{second.cells}"' in read_table(data).notes[0]
    assert read_frame(data, "book", Options(sheet=second.sheet, cells=second.cells)) == second.frame


def test_one_header_under_another_title_is_another_table_but_not_under_a_page_number():
    assert list(tables(workbook(S=[["2025"], *SALES, [], ["2026"], *SALES]))) == ["S", "S_2"]
    assert tables(workbook(S=[["Page 1"], *SALES, [], ["Page 2"], *SALES])) == {"S": [*SALES, *SALES[1:]]}


def test_a_text_file_may_hold_several_tables():
    text = "\n".join(",".join(map(str, row)) for row in [*SALES, [], *STAFF])
    assert tables(text.encode()) == {"t1": SALES, "t2": STAFF}


def test_empty_rows_and_columns_do_not_cut_one_table():
    rng = random.Random(0)
    for _ in range(30):
        rows = [[f"item {i}", rng.randint(1, 3000), rng.choice("xy"), rng.randint(1, 3000)] for i in range(8)]
        lines = [["item", "qty", "kind", "price"], *rows]
        at = rng.randint(0, 4)
        spaced = [[*row[:at], "", *row[at:]] for row in lines]
        text = "".join(",".join(map(str, row)) + "\n" * rng.choice([1, 1, 2, 3]) for row in spaced)
        assert tables(text.encode()) == {"t1": lines}, text


def test_cells_choose_a_range_and_messages_keep_the_files_own_places(read):
    text = "x,x,x,x\nx,item,amount,x\nx,pen,110,x\nx,mug,1800,x\nx,ink,soon,x\n"
    assert read(text, cells="b2:C4").rows == (("pen", 110), ("mug", 1800))
    with pytest.raises(DataError, match="Line 5, column 3"):
        read(text, cells="B2:C")
    with pytest.raises(DataError, match="cells takes"):
        read(text, cells="C4:B2")


def test_a_header_may_end_in_a_row_of_years():
    head = [["表1"], [], ["年", "令和", "令和"], [None, "6年", "7年"], ["区分", "(2024)", "(2025)", "増減数"]]
    table = read_table(workbook(S=[*head, *([f"地区{i}", 10, 12 + i, 2 + i] for i in range(6))]))
    assert (table.columns[1:], len(table)) == (("令和 6年 (2024)", "令和 7年 (2025)", "増減数"), 6)


def test_a_group_name_reaches_the_columns_under_it():
    head = [["県", "事故", None, "死者", None], [None, None, "増減", None, "増減"]]
    table = read_table(workbook(S=[*head, ["青森", 312, -27, 7, 1], ["岩手", 25, -5, 1, 0]]))
    assert table.columns == ("県", "事故", "事故 増減", "死者", "死者 増減")


@pytest.mark.parametrize(
    "below",
    [
        [[], ["各年10月1日現在の推計であり,内訳は一致しない."], ["1) 外国人を含む."]],
        [["1) 外国人を含む。"]],
        [[], ["統計課"], ["2026-01-05"]],
        [[], [None, None, None, None, 7]],
    ],
)
def test_what_follows_a_table_is_a_note_and_no_row(below):
    table = read_table(workbook(S=[*AGES, *below]))
    assert (table.columns, len(table)) == (tuple(AGES[0]), 3)
    assert "Below the table" in table.notes[0]


@pytest.mark.parametrize("header", [None, 0])
def test_a_short_first_line_above_rows_with_no_header_is_a_title(read, header):
    table = read("見本 様,0000-****,カード\n2026/7/3,電気,1100,1,1,1100,\n2026/7/4,書店,60,1,1,60,\n", header=header)
    assert [row[2] for row in table.rows] == [1100, 60]


def test_a_short_total_line_is_left_out_with_a_note(read):
    table = read("day,item,amount\n2026-08-01,pen,110\n2026-08-02,mug,1800\n合計,1910\n")
    assert len(table) == 2
    assert "合計 1910" in table.notes[0]


def test_a_row_with_only_a_label_is_pointed_out(read):
    assert '"2035年" (line 5)' in read("age,men,women\n2030年,,\nyoung,1,2\nold,3,4\n2035年,,\nyoung,5,7\n").notes[0]


@pytest.mark.parametrize(
    ("title", "unit"),
    [
        (["売上表", None, None, "（単位：千円）"], "千円"),
        (["Sales (in thousands of dollars)"], "thousands of dollars"),
        (["Sales (£m)"], "£m"),
    ],
)
def test_a_declared_unit_belongs_to_the_amounts_and_not_to_counts_or_rates(title, unit):
    table = read_table(workbook(S=[title, ["店", "売上", "件数", "前年比"], ["東", 120, 3, 1.5], ["西", 90, 4, 0.5]]))
    assert (table.columns[0], table.units) == ("店", {"売上": unit})
    assert f'In "売上", the unit is {unit}.' in table.notes


def test_a_row_of_units_and_a_caption_give_units():
    assert read_table(b",wages,tax\n,$m,$m\na,1,2\nb,3,4\n").units == {"wages ($m)": "$m", "tax ($m)": "$m"}
    rows = [["部門", "売上"], ["東", "120"]]
    assert read_grid(rows, Options(), above=["表1（単位：百万円）"]).units == {"売上": "百万円"}


def test_a_format_that_scales_a_number_is_noted_and_overrules_the_title():
    rows = [
        ["（単位：千円）"],
        ["group", "rate", "sales", "fee"],
        ["north", 0.96, 120_000, 5],
        ["south", 0.005, 90_000, 6],
    ]
    codes = {"B": "0.0%", "C": "#,##0,", "D": '"$"#,##0'}
    table = read_table(workbook({f"{c}{r}": code for c, code in codes.items() for r in (3, 4)}, S=rows))
    assert (table.rows[0], table.units) == (("north", Decimal("0.96"), 120_000, 5), {"fee": "$"})
    assert ["0.25 is shown as 25%" in table.notes[1], "1,000 is shown as 1" in table.notes[2]] == [True, True]


@pytest.mark.parametrize(
    ("rows", "sure", "unsure"),
    [
        ("A,10,1\nB,25,2\n総\u3000数,35,3", ["総\u3000数"], []),
        ("A,10,1\nB,25,2\n【合 計】（税込）,35,3", ["【合 計】（税込）"], []),
        ("A,10,1\nB,25,2\nT O T A L,35,3", ["T O T A L"], []),
        ("A,10,1\nB,25,2\n東北計,35,3\nC,7,1", ["東北計"], []),
        ("A,10,1\n万歩式計,25,2\nC,7,1", [], ["万歩式計"]),
        ("Shell,380,9\nTotal,240,7\nBP,250,8", [], ["Total"]),
        ("All regions,35,3\nA,10,1\nB,25,2", [], ["All regions"]),
        ("A,1234,517\nB,2511,206\nEast,3745,723\nC,7,1", [], ["East"]),
        ("A,100,10\nB,200,20\nC,300,30\nD,50,5", [], []),
        ("A,10,1\nB,25,2\nC,7,6\nAverage,14,3", ["Average"], []),
        ("A,10,1\nB,25,2\nC,7,6\nAverage,19,5", [], ["Average"]),
        ("Best,5,5\nGood,10,10\nAverage,15,15\nPoor,30,30", [], ["Average"]),
        ("ペン,100,1\n万歩式計,100,1\n紙,50,3\n合計,250,5", ["合計"], ["万歩式計"]),
    ],
)
def test_a_total_is_sure_only_by_a_plain_label_or_by_adding_up(read, rows, sure, unsure):
    totals = read(f"name,sales,profit\n{rows}\n").totals
    assert [[total.cells["name"] for total in totals if total.sure == is_sure] for is_sure in (True, False)] == [
        sure,
        unsure,
    ]


def test_a_total_known_only_by_a_blank_that_other_rows_share_is_not_sure(read):
    [total] = read("item,amount,memo\nA,100,x\nB,200,\nC,300,\n").totals
    assert not total.sure


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("日付,売上 2026-01-01,100 2026-01-02,200 1月計,300 2026-02-01,5 2026-02-02,7 2月計,12", 312),
        ("日付,売上 2026-01-01,100 2026-01-02,200 1月計,300 2026-02-01,5 2月計,5 合計,305", 305),
        ("area,shop,売上 East,a,100 East,b,200 East_Total,,300 West,c,5 West_Total,,5 Grand_Total,,305", 305),
        ("地域,店,売上 関西,c,5 関西計,,5 関東,a,100 関東,b,200 関東計,,300", 305),
        ("店,売上 a,100 b,200 関東計,300 c,5 関西計,5 合計,305", 305),
        ("店,売上 a,100 b,200 合計,300 平均,150", 300),
        ("店,売上 a,100 b,200 c,401 平均,233.7 中央値,200 合計,701", 701),
        ("店,単価,売上 a,10,100 b,20,200 合計,15,300", 300),
    ],
)
def test_subtotals_and_averages_that_their_rows_bear_out_are_left_out(read, text, total):
    summed = sql("SELECT sum(売上) FROM t", t=read(text.replace(" ", "\n").replace("_", " ")))
    assert (summed.rows, summed.notes) == (((total,),), ())


def test_subtotals_among_dates_are_kept_if_another_row_has_no_date(read):
    table = read("日付,売上\n2026-01-01,100\n2026-01-02,200\n1月計,300\n,5\n2026-02-02,7\n2月計,12\n")
    assert [total.sure for total in table.totals] == [False, False]


@pytest.mark.parametrize(("total", "said"), [(180, "more"), (441, "less"), (900, "less")])
def test_a_total_that_disagrees_with_its_rows_gives_both_figures(read, total, said):
    summed = sql("SELECT sum(sales) FROM t", t=read(f"company,sales\nShell,100\nBP,250\nEni,90\nTotal,{total}\n"))
    assert f"adds up to 440, which is {said} than its total of {total}." in summed.notes[0]


def test_rows_that_exceed_their_total_are_noted(read):
    table = read("age,2025年\nyoung,100\nold,70\n合計,170\nof which over 80,30\n")
    summed = sql('SELECT sum("2025年") FROM t', t=table)
    assert summed.rows == ((200,),)
    assert "adds up to 200, which is more than its total of 170" in " ".join(summed.notes)


@pytest.mark.parametrize(("total", "kept"), [(210, 20), (225, 21)])
def test_a_row_with_an_odd_code_is_a_subtotal_if_the_total_adds_up_without_it(read, total, kept):
    areas = "".join(f"{code},県{code},{code}\n" for code in range(1, 21))
    table = read(f"コード,地域,人口\n0,全国,{total}\n0A,都市部,15\n{areas}")
    assert sql("SELECT count(*) FROM t", t=table).rows == ((kept,),)


def edited(data, part, change):
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out := io.BytesIO(), "w") as target:
        for name in source.namelist():
            target.writestr(name, change(source.read(name)) if name.endswith(part) else source.read(name))
    return out.getvalue()


@pytest.mark.parametrize(
    "far",
    [
        b'<row r="1048576"><c r="AU1048576"><v>1</v></c></row>',
        b"<row r='1048576'><c t='n' r='AU1048576'><v>1</v></c></row>",
        b'<row r="1048576">' + b"<c><v>1</v></c>" * 40 + b"</row>",
    ],
    ids=["plain", "other quotes", "no places"],
)
def test_a_far_cell_fails_only_its_sheet_whatever_size_the_sheet_declares(far):
    data = edited(
        workbook(A=SALES, B=STAFF), "sheet1.xml", lambda xml: xml.replace(b"</sheetData>", far + b"</sheetData>")
    )
    first, second = read_parts(data, "book", Options())
    assert ('sheet "A"' in first.problem, "limit" in first.problem, len(second.frame)) == (True, True, 3)


def test_a_shared_string_counts_for_every_cell_that_uses_it(monkeypatch):
    monkeypatch.setattr("teashi.data.reading.xlsx.MAX_TEXT", 1 << 20)

    def book(rows):
        with xlsxwriter.Workbook(data := io.BytesIO()) as writer:
            writer.add_worksheet().write_column(0, 0, ["k", *["x" * 30_000] * rows])
        return data.getvalue()

    assert len(read_table(book(20))) == 20
    with pytest.raises(DataError, match="1 MiB of text"):
        read_table(book(40))
