import random
from pathlib import Path

import pytest

from teashi.data.pasted import split_pasted

SALES = (Path(__file__).parents[1] / "fixtures" / "sales.csv").read_text(encoding="utf-8").strip()
TABLES = [
    SALES,
    SALES.replace("\n", "\r\n"),
    SALES.replace(",", "\t"),
    SALES.replace(",", ", "),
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
