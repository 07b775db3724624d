import json
import pickle
import random
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal

import pytest

from teashi.data import Table, read_table
from teashi.data.frame.frame import Origin, amended, with_origin
from teashi.data.read import read_found
from teashi.data.render.markdown import find_tables
from teashi.data.render.profile import preview, profile
from teashi.data.table import as_table, packed, unpacked
from teashi.errors import DataError
from teashi.plumbing.decode import decode

EVERY_TYPE = Table(
    ["text", "int", "decimal", "date", "time", "flag"],
    [("007", 9007199254740993, 0.1, date(2026, 8, 1), datetime(2026, 8, 1, 9, tzinfo=UTC), True), [None] * 6],
    notes=["a note"],
)


def test_cells_take_one_exact_type_per_column():
    assert EVERY_TYPE.types == ("text", "integer", "decimal", "date", "datetime", "boolean")
    table = Table(["a", "b", "c"], [(1, 1, float("nan")), (0.1, "x", {"k": 1})])
    assert table.rows == ((1, "1", None), (Decimal("0.1"), "x", '{"k": 1}'))


def test_a_table_survives_json_and_pickle():
    table = with_origin(EVERY_TYPE, Origin("query", {"limit": 1}, 2, 2, "worker"))
    for copy in (Table.from_json(json.loads(json.dumps(table.to_json()))), pickle.loads(pickle.dumps(table))):
        assert (copy, copy.types, copy.notes, copy.origin) == (table, table.types, table.notes, table.origin)
    assert table.to_json()["rows"][0][1] == "9007199254740993"


@pytest.mark.parametrize(
    "build",
    [
        lambda: Table(["a", "b"], [(1,)]),
        lambda: Table(["a"], [{"a": 1}]),
        lambda: Table(["a"], [[Decimal("1e999999999")]]),
        lambda: Table.from_json({"columns": ["a"], "types": ["integer"], "rows": [["x"]]}),
        lambda: Table.from_json({"columns": ["a"]}),
    ],
)
def test_what_is_not_a_table_is_refused(build):
    with pytest.raises(DataError):
        build()


def test_a_table_cannot_be_changed():
    with pytest.raises(AttributeError):
        EVERY_TYPE.columns = ()


def test_a_small_table_needs_no_duckdb():
    code = "from teashi.data import read_table; read_table(b'a,b\\n1,2').to_markdown()"
    code += "; import sys; sys.exit('duckdb' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_pandas_frames_keep_exact_values_and_group_keys():
    pd = pytest.importorskip("pandas")
    frame = pd.DataFrame(
        {"k": ["a", None], "n": pd.array([9007199254740993, None]), "f": pd.array([0.1, 2], "float32")}
    )
    frame["t"] = pd.to_datetime(["2026-08-01 09:00", None])
    assert as_table(frame).rows == (
        ("a", 9007199254740993, Decimal("0.1"), datetime(2026, 8, 1, 9)),
        (None, None, 2, None),
    )
    assert as_table(frame.groupby("k")["n"].sum()) == Table(["k", "n"], [("a", 9007199254740993)])
    assert as_table([1]) is None


def test_polars_frames_keep_exact_values():
    pl = pytest.importorskip("polars")
    frame = pl.DataFrame({"n": [9007199254740993], "f": pl.Series([0.1], dtype=pl.Float32)})
    assert as_table(frame.lazy()).rows == ((9007199254740993, Decimal("0.1")),)


def test_markdown_groups_and_aligns_quantities_only():
    table = Table(
        ["西暦（年）", "customer_id", "年間売上", "max(year)", "avg"],
        [(2026, 12345, 1234567, 2026, Decimal("1234.50"))],
    )
    assert table.to_markdown().splitlines()[1:] == [
        "| --- | --- | ---: | --- | ---: |",
        "| 2026 | 12345 | 1,234,567 | 2026 | 1,234.50 |",
    ]


def test_any_text_stays_in_its_markdown_cell():
    rng = random.Random(0)
    for _ in range(500):
        cell = "".join(rng.choices([*"|\\*_`[]<>&#~{a\n", "<br>", "&amp;"], k=rng.randint(1, 8)))
        [found] = find_tables(Table(["a", "b"], [(cell, "end")]).to_markdown())
        assert found.cells == [[cell, "end"]]
    assert Table(["a"], [["<b>\x1b"]]).to_markdown().endswith("| \\<b>  |")


def test_tables_are_found_outside_code_only():
    table = "| k | **n** | share |\n|:--|--:|---|\n| a | **1,800** | 12% |"
    text = f"Before\n\n{table}\nAfter\n```\n{table}\n```\n"
    [found] = find_tables(text)
    assert text[found.start : found.end] == table
    assert read_found(found) == Table(["k", "n", "share"], [("a", 1800, "12%")])


def test_a_small_table_is_previewed_whole_and_a_large_one_in_bounded_space():
    assert "9007199254740993" in preview(EVERY_TYPE, 1000)
    assert "a note" in preview(EVERY_TYPE, 1000)
    large = Table(["n", "city"], [(n, "Oslo" if n % 3 else None) for n in range(5000)])
    small = Table(["n"], [[n] for n in range(100, 120)])
    assert "110" in preview(small, 1000)
    assert "110" not in preview(small, 1000, whole=False)
    assert "0 to 4999" in preview(large, 1000)
    assert profile(large).columns[1].common == (("Oslo", 3333),)
    wide = Table([f"column {i}" for i in range(300)], [["x" * 500] * 300], notes=["n" * 999])
    assert all(len(preview(table, limit)) <= limit for table in (large, wide) for limit in (0, 10, 100, 2000))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("a,b\n¥1,¥2\n", "utf-8"),
        ("商品,金額\nﾉｰﾄ,▲300\n", "cp932"),
        ("県,値\n東京,1\n", "euc_jp"),
        ("a;b\nMüller;1,5 €\n", "cp1252"),
    ],
)
def test_short_files_decode(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_records_with_differing_keys_make_one_table():
    table = Table.from_records([{"item": "mug", "yen": 1800}, {"note": "gift", "item": "pen"}])
    assert (table.columns, table.rows) == (("item", "yen", "note"), (("mug", 1800, None), ("pen", None, "gift")))


def test_a_large_table_is_packed_as_parquet_and_loses_nothing():
    zone = timezone(timedelta(hours=9))
    cells = [
        "007",
        -(10**45),
        Decimal("-0.50"),
        Decimal("1e-40"),
        date(2026, 1, 2),
        datetime(2026, 1, 2, tzinfo=zone),
        True,
    ]
    large = Table(["a", "A", 'b"', "c", "d", "e", "f"], [cells, [None] * 7] * 1500, notes=["Noted."])
    large = amended(large, units={"A": "円"}, origin=Origin("sql", statement="FROM v1", sources=("a.csv",)))
    data = packed(large)
    assert data.startswith(b"PAR1")
    assert unpacked(data).to_json() == large.to_json()
    assert read_table(data).rows[0][2] == Decimal("-0.50")
    assert unpacked(packed(Table(["a"], [[1]]))) == Table(["a"], [[1]])


def test_a_damaged_parquet_file_is_refused():
    data = packed(Table(["a"], [[n] for n in range(30_000)]))
    for damaged in (data[:-100], data.replace(b'["integer", 0, 0, 5,', b'["integer", 0, 0,"",')):
        with pytest.raises(DataError, match="Parquet"):
            unpacked(damaged)
