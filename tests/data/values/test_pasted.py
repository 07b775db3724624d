import random
from pathlib import Path

import pytest

from teashi import Agent
from teashi.data import read_table
from teashi.data.values.pasted import split_pasted
from teashi.testing import ScriptedModel, call

SALES = (Path(__file__).parents[2] / "fixtures" / "sales.csv").read_text(encoding="utf-8").strip()
TABLES = [
    SALES,
    SALES.replace("\n", "\r\n"),
    SALES.replace(",", "\t"),
    SALES.replace(",", ", "),
    SALES.replace(",", "，"),
    SALES.replace("T001,", "T001,extra,"),
    SALES.replace("T005,2026-08-02,ボールペン,150,completed", "T005"),
    SALES.replace("T005,2026-08-02,ボールペン,150,completed", "T005 2026-08-02 ボールペン 150 completed"),
    SALES.replace("\nT005", "\n\nT005"),
    SALES.replace("\nT005", "\n\n\nT005"),
    SALES.replace("\n", "\n\n"),
    SALES + "\nT034,2026-08-09",
    SALES + "\nT034,2026-08-09,ノート,未定,completed",
    'name,memo,n\nAnn,"one\n\ntwo, three.",1\nBob,Fine. Thanks!,2',
    "name,city\nAnn,Oslo\nBob,Rome",
    "name,comment\nAnn,Great product.\nBob,Too slow!\nCy,It broke.",
    "k,v\na,1",
    "region,2024,2025\neast,1,2",
    "| k | v |\n|---|---|\n| a | 1 |",
]


@pytest.mark.parametrize("table", TABLES, ids=range(len(TABLES)))
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("集計してください。", ""),
        ("Hi, please sum this", "Thanks, and see you."),
        ("date,product ごとに集計して", "以上です"),
    ],
)
@pytest.mark.parametrize("frame", ["{}\n{}\n{}", "{}\n\n{}\n\n{}", "{}\n```\n{}\n```\n{}"])
def test_the_table_comes_out_whole_and_the_words_remain(table, before, after, frame):
    assert split_pasted(frame.format(before, table, after)) == (f"{before}\n\n{after}".strip(), [table])


@pytest.mark.parametrize(
    "text",
    [
        "Hello, world\nGoodbye, world",
        "First, open it.\nThen, close it.\nLast, leave.",
        "Dear team,\nSales were 1,800 on Monday\nand 2,500 on Tuesday",
        "売上は1,800円\n原価は1,200円\n利益は3,000円\n税は1,000円",
        "- apples, 3\n- pears, 4",
        "```python\na,b\n1,2\n```",
        "print(a, b)\nprint(1, 2, 3)\nprint(c, d)",
        '{"a": 1, "b": 2}\n{"a": 3, "b": 4}',
        "import os, sys\nx, y = 1, 2",
    ],
)
def test_prose_and_code_are_left_alone(text):
    assert split_pasted(text) == (text, [])


def test_two_tables_stay_two():
    assert split_pasted("Join:\na,b\nx,1\ny,2\n\nb,c\n1,p\n2,q")[1] == ["a,b\nx,1\ny,2", "b,c\n1,p\n2,q"]


def test_no_text_is_ever_lost():
    rng = random.Random(0)
    for _ in range(1000):
        text = "".join(rng.choices(["a,b\n", "1,2\n", "\n", "x", '"', "\t", "|", "-|-\n", "Hi.", ",", "\r"], k=12))
        words, tables = split_pasted(text)
        assert sorted("".join("".join([words, *tables]).split())) == sorted("".join(text.split()))


def opened(text):
    model = ScriptedModel("Done.")
    values = Agent(model=model).run_sync(text).state.values
    return model.requests[0].messages[0].text, values


@pytest.mark.parametrize(
    "text",
    [
        "Roses are red, violets are blue\nSugar is sweet, and so are you\nThe sun is hot, the sea is wide\nSo, there",
        "Fix this:\nint a, b;\nint c, d;\nfloat e, f;\nchar g, h;",
        "cat a | grep x\ncat b | grep y\ncat c | wc -l\nls | head",
        "Traceback:\n" + '  File "a.py", line 3, in f\n' * 30 + "ValueError: x",
        "First, load the file\nSecond, filter by status\nThird, sum the amounts\nFinally, show the top 3",
    ],
)
def test_lines_that_only_have_commas_make_no_value(text):
    assert opened(text) == (text, ())


@pytest.mark.parametrize(
    "text",
    [
        "まず,ファイルを読む\n次に,statusで絞る\n最後に,合計を出す",
        "SELECT name, price\nFROM t, u\nGROUP BY 1, 2\nORDER BY 1, 2",
        "Explain:\nmov eax, 1\nmov ebx, 2\nadd eax, 4",
        "Why?\n2026-08-01 12:00:00,123 INFO started\n2026-08-01 12:00:01,456 ERROR failed",
        "Translate:\nname,city\nAnn,Oslo\nBob,Rome",
    ],
)
def test_what_may_be_a_table_or_not_stays_in_the_message(text):
    assert opened(text)[0].startswith(text)


@pytest.mark.parametrize(
    ("frame", "words"),
    [
        ("次のCSVを集計してください。{}", "次のCSVを集計してください。"),
        ("Hi, sum this: {}", "Hi, sum this:"),
        ("データ：{}", "データ："),
        ("{}\n日付,商品ごとに集計", "日付,商品ごとに集計"),
        ("```text\nPlease sum it.\n{}\nOnly completed.\n```", "Only completed."),
        ('Sum:\n"""\n{}\n"""', "Sum:"),
    ],
)
def test_words_that_touch_the_table_are_parted_from_it(frame, words):
    message, [value] = opened(frame.format(SALES))
    assert words in message.partition("[v1")[0]
    assert value.table() == read_table(SALES.encode())


@pytest.mark.parametrize("name", ["Paid?", "Qty.", "How satisfied are you with our service overall"])
def test_a_header_may_hold_a_question(name):
    _, [value] = opened("Sum it\n" + SALES.replace("status", name))
    assert value.table().columns[-1] == name


def test_the_total_row_of_a_markdown_table_is_not_added_in():
    text = "合計は？\n\n| 店 | 売上 |\n|---|--:|\n| 東京 | 100 |\n| 大阪 | 250 |\n| **合計** | **350** |"
    model = ScriptedModel(call("sql", query="SELECT sum(売上) FROM v1"), "{{v2}}")
    assert Agent(model=model).run_sync(text).tables[-1].rows == ((350,),)
