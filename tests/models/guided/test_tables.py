import json
import random
from datetime import datetime

import pytest

from teashi import Agent, File, Table
from teashi.data import read_table
from teashi.models.guided import Guided
from teashi.models.guided.questions import Questioner
from teashi.models.guided.tables import plan
from teashi.testing import ScriptedModel

LOANS = File(
    "loans.csv",
    """貸出日,支店,担当,日数,料金,state
2026-01-05,東京都,佐藤,3,300,open
2026-01-20,京都,鈴木,10,1000,closed
2026-02-01,京都,佐藤,1,150,closed
2026-02-01,東京都,高橋,7,900,open
2026-03-15,札幌,佐藤,2,200,closed
""".encode(),
)


async def rows(question, *answers, file=LOANS):
    inner = ScriptedModel(*map(json.dumps, answers))
    result = await Agent(model=Guided(inner)).run(question, files=[file])
    assert (result.status, len(inner.requests)) == ("completed", len(answers)), result.error
    return [tuple(map(str, row)) for row in result.tables[-1].rows]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("支店別の料金の合計", {("東京都", "1200"), ("京都", "1150"), ("札幌", "200")}),
        ("東京都の件数", {("2",)}),
        ("東京の料金の合計", {("1200",)}),
        ("京都と札幌以外の件数", {("2",)}),
        ("日数が7以上の料金の合計", {("1900",)}),
        ("料金が200から900の件数", {("3",)}),
        ("2月の料金の合計", {("1050",)}),
        ("1月20日より後の件数", {("3",)}),
        ("2026/1/20から2026/2/1までの件数", {("3",)}),
        ("1月5日と3月15日の料金の合計", {("500",)}),
        ("2月以外の件数", {("3",)}),
        ("月別の件数", {("2026-01", "2"), ("2026-02", "2"), ("2026-03", "1")}),
        ("担当は何人？", {("3",)}),
        ("料金の合計が一番多い支店は？", {("東京都", "1200")}),
        ("料金が高い担当トップ2", {("鈴木", "1000"), ("高橋", "900")}),
        ("京都の売上は？", {("1150",)}),
        ("日数が最も長い支店は？", {("京都", "10")}),
        ("どんな担当がいる？", {("佐藤", "3"), ("鈴木", "1"), ("高橋", "1")}),
        ("total price in Q1 2026", {("2550",)}),
        ("How many are not open?", {("3",)}),
        ("total price by state", {("open", "1200"), ("closed", "1350")}),
        ("How many in February?", {("2",)}),
    ],
)
async def test_a_question_with_one_reading_needs_no_generation(question, expected):
    assert set(await rows(question)) == expected


async def test_the_model_chooses_among_the_columns_that_could_be_meant():
    assert await rows("What is the maximum?", {"column": "日数"}) == [("10",)]


async def test_a_japanese_word_reaches_an_english_value_by_translation():
    assert await rows("クローズの件数", {"english": "Close"}) == [("3",)]


async def test_a_day_covers_all_its_times():
    table = Table(["at", "n"], [(datetime(2026, 8, day, 23, 30), day) for day in (1, 2, 3)])
    assert await rows("total n on 2026-08-02", file=table) == [("2",)]


async def test_a_rare_value_of_a_long_column_is_found():
    table = Table(["name", "score"], [(f"user{n}x", n) for n in range(500)])
    assert await rows("user499x", file=table) == [("user499x", "499")]


async def test_part_of_a_value_selects_it():
    table = Table(["商品", "金額"], [("ボールペン", 150), ("ノート", 300), ("ボールペン", 150)])
    assert await rows("ペンの金額の合計", file=table) == [("300",)]


async def test_a_word_that_the_table_lacks_is_pointed_out():
    model = Guided(ScriptedModel('{"english": "Osaka"}'))
    result = await Agent(model=model).run("大阪の料金の合計", files=[LOANS])
    assert result.notices[0].endswith("絞り込みには使っていません: 大阪")


async def test_asking_for_a_total_does_not_select_the_total_row():
    table = Table(["商品", "金額"], [("ペン", 150), ("ノート", 300), ("合計", 450)])
    assert ("ノート", "300") in await rows("商品別の金額の合計", file=table)


async def test_a_vague_question_shows_the_first_rows():
    assert len(await rows("What is this?")) == 5


async def test_a_follow_up_is_about_the_file_and_not_the_last_result():
    agent = Agent(model=Guided(ScriptedModel()))
    result = await agent.run("件数は？", after=await agent.run("支店別の件数", files=[LOANS]))
    assert result.tables[-1].rows[0] == (5,)


async def test_a_faulty_file_fails_with_its_line():
    file = File("bad.csv", b"item,amount\na,1\nb,2,3,4\nc,5\n")
    result = await Agent(model=Guided(ScriptedModel())).run("total amount", files=[file])
    assert result.status == "failed"
    assert "line 3" in result.error.lower()


async def test_any_question_gives_a_query_that_runs():
    def first_choice(request):
        return json.dumps(
            {name: each.get("enum", ["word"])[0] for name, each in request.output_schema["properties"].items()}
        )

    japanese = "支店 担当 日数 料金 貸出日 京都 別 ごと の と 以外 以上 から"
    japanese += " 合計 平均 件数 種類 割合 最大 一番 安い 最新 月別 2月 3 上位 誰 順 空欄 何個"
    words = [
        *japanese.split(),
        *(f" {word} " for word in ["by", "state", "open", "top", "which", "min", "how much", "over", "zzz"]),
    ]
    rng = random.Random(0)
    for table in (
        read_table(LOANS),
        read_table(LOANS).query(select=["支店"]),
        read_table(LOANS).query(select=["日数"]),
    ):
        for _ in range(80):
            question = "".join(rng.choices(words, k=rng.randint(1, 7)))
            if arguments := await plan(question, {"v1": table}, Questioner(ScriptedModel(*[first_choice] * 30))):
                assert arguments.pop("ref") == "v1"
                assert table.query(**arguments).columns, question
