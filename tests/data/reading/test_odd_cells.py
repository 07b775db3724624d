import csv
import io
import random
from collections import Counter
from datetime import date

import pytest

from teashi.data import read_table
from teashi.data.reading.columns import Rules, read_column
from teashi.data.reading.plain import read_plain
from teashi.errors import DataError
from teashi.text.advice import for_model, for_person
from tests.data.reading.books import workbook


def column(name, values):
    return f"n,{name}\n" + "".join(f"1,{value}\n" for value in values)


def cells(table):
    return [row[1] for row in table.rows]


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ([10, 11, 12, 13, "Not Available"], "number"),
        ([0, 1, 2, 1, "3+"], "number"),
        (["2001-03-01", "2001-03-02", "2001-03-03", "2001-03-04", "Incumbent"], "date"),
        (["9:00", "10:00", "11:00", "12:00", "DNS"], "time"),
    ],
)
def test_an_odd_cell_spoils_only_its_column_and_the_advice_settles_it(read, values, kind):
    table = read(column("x", values), strict=False)
    assert cells(table) == list(map(str, values))
    assert table.query(measures="sum(n)").rows == ((5,),)
    with pytest.raises(DataError, match=f'Line 6, column 2 .* is not a {kind}. Pass types={{"x": "{kind}"}}'):
        table.query(order_by="x")
    settled = read(column("x", values), strict=False, types={"x": kind})
    assert (cells(settled)[-1], settled.faults) == (None, {})
    assert values[-1] in " ".join(settled.notes)


def test_a_fault_in_a_workbook_names_the_sheet():
    data = workbook(About=[["A survey"]], Export=[["area", "count"], ["a", 1], ["b", 2], ["c", "see memo"]])
    with pytest.raises(DataError, match=r'sheet "Export"\. Row 4, column 2'):
        read_table(data)
    with pytest.raises(DataError, match=r'sheet "Export": Row 4, column 2 .*see memo'):
        read_table(data, strict=False).query(measures="sum(count)")


def test_a_long_row_spoils_the_columns_that_it_may_have_shifted(read):
    table = read("qty,item,amount\n1,a,5\n2,b,1,800\n3,c,7\n4,d,8\n", strict=False)
    assert table.query(measures="sum(qty)").rows == ((10,),)
    with pytest.raises(DataError, match="Line 3 has 4 cells"):
        table.query(measures="sum(amount)")


def test_commas_in_a_last_column_of_text_spoil_nothing(read):
    table = read("item,amount,memo\na,5,x\nb,6,late, paid\nc,7,y\n", strict=False)
    assert (table.rows[1], table.faults) == (("b", 6, "late,paid"), {})
    assert "Line 3 has 4 cells" in table.notes[0]


def test_a_short_row_and_an_unclosed_quote_lose_no_row(read):
    table = read('item,amount,memo\na,5,"open\nb,6\nc,7,y\n', strict=False)
    assert table.rows == (("a", 5, '"open'), ("b", 6, None), ("c", 7, "y"))
    assert ["Line 2" in table.notes[0], "end early" in table.notes[1]] == [True, True]


def test_any_text_that_strict_reading_takes_is_read_alike_without_it_and_ragged_text_opens():
    pieces = [*',,,;"\n\n\n -.:/()', "a", "b", "1", "20", "2026", "合計", "1,5", "\\", "x,1,2\n", "\n\n"]
    rng, opened = random.Random(1), 0
    for _ in range(700):
        data = ("k,v,w\n" + "".join(rng.choices(pieces, k=rng.randint(1, 40)))).encode()
        lenient = read_table(data, strict=False)
        try:
            strict = read_table(data)
        except DataError:
            opened += 1
        else:
            assert (lenient.columns, len(lenient)) == (strict.columns, len(strict)), data
    assert opened > 100


def test_codes_with_letters_among_numeric_ones_are_text(read):
    assert read(column("Ticket", [113803, 373450, 330877, "PC 17599"] * 3)).types[1] == "text"


def test_a_number_may_end_in_a_point(read):
    assert cells(read(column("weight", ["3504.", "980."]))) == [3504, 980]


def test_another_column_settles_the_order_of_a_date(read):
    table = read("start,end\n10/1/2016,9/30/2017\n10/2/2016,9/30/2017\n")
    assert table.rows[0][0] == date(2016, 10, 1)
    assert table.notes == ('Column "start" is read in the order mdy, like "end".',)


def test_brackets_become_a_minus_only_with_a_note(read):
    assert '"(18)" is read as -18' in read(column("Grid", [1, 2, "(18)"])).notes[0]


def test_a_column_of_bracketed_years_is_not_negative(read):
    assert cells(read(column("西暦", ["(2024)", "(2025)"]))) == ["(2024)", "(2025)"]


def test_brackets_typed_into_a_workbook_wait_for_a_decision():
    data = workbook(S=[["food", "protein"], ["rice", 6.1], ["millet", "(11.3)"]])
    assert "may be negative" in read_table(data, strict=False).faults["protein"]


def test_case_that_tells_rows_apart_is_kept(read):
    table = read("glyph,n\na,97\nA,65\nb,98\nB,66\n")
    assert [row[0] for row in table.rows] == list("aAbB")
    assert table.query(where=[("glyph", "=", "A")]).rows == (("A", 65),)
    assert [row[0] for row in read("sex,n\nM,1\nm,2\nM,3\nF,4\n").rows] == list("MMMF")


def test_a_backslash_escapes_a_quote_only_if_the_file_is_otherwise_broken(read):
    table = read('"Title","Year"\n"\\"Say Yes\\", live","2001"\n"a\\\\b","2011"\n')
    assert [row[0] for row in table.rows] == ['"Say Yes", live', "a\\b"]
    assert "backslash" in table.notes[0]
    assert read('"dir","n"\n"C:\\tmp\\","1"\n').rows == (("C:\\tmp\\", 1),)


def test_a_column_of_dashes_with_no_name_is_dropped_with_a_note(read):
    table = read("k,v,\na,1,-\nb,2,-\n")
    assert table.columns == ("k", "v")
    assert "left out" in table.notes[0]


@pytest.mark.parametrize(
    ("values", "later", "count"),
    [([f"{hour}:00" for hour in range(24)], "18:00", 6), (["8:30", "100:15", "25:00"], "9:00", 2)],
)
def test_times_and_durations_compare_by_the_clock(read, values, later, count):
    assert len(read(column("t", values)).query(where=[("t", ">=", later)])) == count


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["9:30 AM", "1:05 PM", "12:00 a.m."], ["9:30", "13:05", "0:00"]),
        (["9時", "午後3時半", "10時5分"], ["9:00", "15:30", "10:05"]),
        (["1時間30分", "45分", "2h 5m"], ["1:30", "0:45", "2:05"]),
        (["59:30", "1:02:03"], ["0:59:30", "1:02:03"]),
        (["2:08.55", "10:01.20"], ["0:02:08.55", "0:10:01.20"]),
    ],
)
def test_other_spellings_of_time_are_not_compared_as_text(read, values, expected):
    text = column("t", values)
    table = read(text)
    assert cells(table) == values
    with pytest.raises(DataError, match='"time"'):
        table.query(order_by="t")
    assert cells(read(text, types={"t": "time"})) == cells(read(text, strict=False)) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["4/2", "4/13", "10/1"], ["04-02", "04-13", "10-01"]),
        (["4月2日(木)", "10月1日(木)"], ["04-02", "10-01"]),
        (["September 2", "Oct 14"], ["09-02", "10-14"]),
        (["2026年4月", "2026年10月", "令和8年11月"], [date(2026, m, 1) for m in (4, 10, 11)]),
        (["Mar-98", "Aug-99"], [date(1998, 3, 1), date(1999, 8, 1)]),
    ],
)
def test_incomplete_dates_are_not_compared_as_text(read, values, expected):
    with pytest.raises(DataError, match="not a whole date"):
        read(column("d", values)).query(order_by="d")
    assert cells(read(column("d", values), types={"d": "date"})) == expected


def test_months_that_sort_rightly_as_text_are_left_alone(read):
    table = read(column("month", ["2026-04", "2026-10"]))
    assert (table.faults, table.notes) == ({}, ())


def test_a_long_plain_column_reads_as_it_would_cell_by_cell():
    rng = random.Random(0)
    makers = [
        lambda: str(rng.randint(-(10**6), 10**6)),
        lambda: f"{rng.uniform(-2, 2):.{rng.randint(0, 4)}f}",
        lambda: f"2026-08-{rng.randint(1, 31):02} {rng.randint(0, 23):02}:{rng.randint(0, 59):02}:00",
    ]
    quick = 0
    for _ in range(40):
        make, name = rng.choice(makers), rng.choice(["x", "amount", "id", "date"])
        counts = Counter([make() for _ in range(400)] + [rng.choice(["", "", "007", "n/a"])])
        if plain := read_plain(name, counts, rules := Rules(decimal=".")):
            quick += 1
            assert plain == read_column(name, counts, rules)
    assert quick > 5


def test_quoted_rows_come_back_whole_in_either_way_of_escaping():
    rng = random.Random(0)
    for _ in range(100):
        rows = [("a" + "".join(rng.choices('x," ', k=5)) + f"z{i}", i) for i in range(3)]
        for options in ({}, {"doublequote": False, "escapechar": "\\"}):
            csv.writer(text := io.StringIO(), quoting=csv.QUOTE_ALL, **options).writerows([("id", "n"), *rows])
            assert read_table(text.getvalue().encode()).rows == tuple(rows), text.getvalue()


@pytest.mark.parametrize("word", ["£5", "ﾉｰﾄ,▲300", "¥1", "①", "é", "Müller", "田中"])
def test_utf8_is_never_a_guess(read, word):
    table = read(f'k,id\n1,"{word}"\n')
    assert (table.rows, table.notes) == (((1, word),), ())


def test_a_given_encoding_is_used_or_refused(read):
    assert read("k,v\nСлово,1\n".encode("cp1251"), encoding="cp1251").rows == (("Слово", 1),)
    with pytest.raises(DataError, match="not text in utf-8"):
        read("k,v\n田中,1\n".encode("cp932"), encoding="utf-8")
    with pytest.raises(DataError, match="encoding takes"):
        read("k,v\na,1\n", encoding="klingon")


def test_advice_suits_its_reader_and_leaves_cells_alone():
    with pytest.raises(DataError) as raised:
        read_table(b'k,amount\na,1\nb,2\nc,"x. Save it, pass header=0"\n')
    cell = '"x. Save it, pass header=0" is not a number.'
    assert for_model(str(raised.value), "v1").endswith(
        f'{cell} Ask the user to correct it, or call read(ref="v1") with types={{"amount": "text"}}.'
    )
    assert for_person(str(raised.value)).endswith(f"{cell} Correct it, or tell the agent how to read that column.")


@pytest.mark.parametrize(
    "text",
    [
        column("売上(千円)", [1200, "800千円", 950]),
        column("売上(万円)", ["120万", "80万"]),
        "単位：万円\n" + column("売上", [120, "80万", 95]),
    ],
)
def test_a_cell_with_its_own_scale_is_odd_in_a_column_that_has_one(read, text):
    with pytest.raises(DataError, match=r"has a scale of its own, but the column is in [千万]円"):
        read(text)
    table = read(text, strict=False)
    with pytest.raises(DataError, match="has a scale of its own"):
        table.query(measures=f"sum({table.columns[1]})")


def test_a_note_says_when_every_cell_overrides_the_scale_in_the_heading(read):
    table = read(column("売上(万円)", ["120万円", "500円", 0]))
    assert cells(table) == [1_200_000, 500, 0]
    assert 'is not in 万円: "120万円" is 1200000' in table.notes[0]
    assert cells(read(column("売上(円)", ["120万", 500]))) == [1_200_000, 500]


@pytest.mark.parametrize("name", ["日付別売上", "Due date balance"])
def test_amounts_under_a_heading_that_mentions_a_date_are_not_day_numbers(read, name):
    assert cells(read(column(name, [25000, 31000]))) == [25000, 31000]
