import csv
from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest

from teashi.data import Table, read_table
from teashi.errors import DataError

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", " =1", "＝1", "{=1}", "<r>x</r>"]


@pytest.mark.parametrize("name", ["t.csv", "t.TSV", "t.xlsx"])
def test_a_saved_table_reads_back_exactly(tmp_path, name):
    table = Table(
        ["商品", "code", "n", "price", "day", "at", "paid"],
        [
            ('a,"b"\nc', "007", 9007199254740993, Decimal("0.1234567890123456789"), date(2026, 8, 1), None, True),
            ("ノート", "012", -5, Decimal("-1.5"), date(1890, 1, 1), datetime(2026, 8, 1, 9, 30), False),
        ],
    )
    table.save(tmp_path / name)
    assert read_table(tmp_path / name) == table


def test_no_cell_becomes_a_formula(tmp_path):
    table = Table(["=heading"], [[text] for text in FORMULAS])
    table.save(tmp_path / "t.xlsx")
    cells = [row[0] for row in openpyxl.load_workbook(tmp_path / "t.xlsx").active]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in ["=heading", *FORMULAS]]
    table.save(tmp_path / "t.csv")
    written = csv.reader((tmp_path / "t.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [cell[0] for (cell,) in written] == [*"'''''''{<"]


@pytest.mark.parametrize("name", ["t.pdf", "absent/t.csv"])
def test_a_path_that_cannot_be_used_is_named(tmp_path, name):
    with pytest.raises(DataError, match=r"t\."):
        Table(["a"], [[1]]).save(tmp_path / name)


def test_a_late_decimal_place_or_large_number_still_shows(tmp_path):
    Table(["rate"], [[Decimal("0.1")]] * 150 + [[Decimal("0.125")], [Decimal(10**11)]]).save(tmp_path / "t.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "t.xlsx").active
    assert sheet["A152"].number_format == "#,##0.000"
    assert sheet.column_dimensions["A"].width > len("100,000,000,000.000")


def test_dashes_alone_are_saved_as_they_are(tmp_path):
    Table(["a"], [["-"], ["--"], ["－"], ["-A1"]]).save(tmp_path / "t.csv")
    assert (tmp_path / "t.csv").read_text("utf-8-sig").split() == ["a", "-", "--", "－", "'-A1"]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("（単位：千円）\n店,売上\na,1\nb,2", "売上（千円）"),
        ("Sales (in thousands)\nshop,sales\na,1\nb,2", "sales (thousands)"),
        ("Unit: t\nshop,weight\na,1\nb,2", "weight (t)"),
        ('店,売上\na,"¥1,800"\nb,¥2', "売上"),
        ("店,売上(千円)\na,800千円\nb,2千円", "売上(千円)（円）"),
        ("店,売上(千円)\na,1\nb,2", "売上(千円)"),
        ("店,率（％）\na,1\nb,2", "率（％）"),
    ],
)
def test_a_scale_or_a_titles_unit_that_the_name_lacks_is_written_in_the_heading(tmp_path, text, heading):
    table = read_table(text.encode())
    table.save(tmp_path / "t.csv")
    again = read_table(tmp_path / "t.csv")
    assert (again.columns[1], again.rows) == (heading, table.rows)
    assert f"| {heading} |" in table.to_markdown()
