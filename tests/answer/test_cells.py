import json
import random
from datetime import date, timedelta
from decimal import Decimal
from itertools import pairwise

import pytest
from pydantic import BaseModel

from bench import number_check_cells
from teashi import Agent, File, Table
from teashi.answer import strip_added
from teashi.core.spans import explain
from teashi.data.frame.frame import amended
from teashi.testing import ScriptedModel, call
from tests.answer.conversation import Conversation, after

GOODS = Table(
    ["商品名", "売上（円）", "予算（千円）", "数量", "前月比(%)"],
    [("ノートPC", 41340000, 39500, 265, Decimal("12.3")), ("トナー", 2138400, 2400, 243, Decimal("-2.4"))],
)


def goods() -> Table:
    """Sales by product."""
    return GOODS


def agent(*steps, name="agent", tools=(goods,), **settings):
    return Agent(name=name, model=ScriptedModel(*steps), tools=tools, **settings)


def texts(spans):
    return [span.text for span in spans]


def test_a_number_is_bound_to_its_cell():
    sourced = after(GOODS).answer("トナーは243個、予算は240万円です。").sourced
    assert [(s.source, s.value, s.row, s.column) for s in sourced] == [
        ("c1", "v1", 1, "数量"),
        ("c1", "v1", 1, "予算（千円）"),
    ]


def test_a_number_that_two_cells_hold_is_bound_only_when_the_sentence_says_which():
    twins = after(Table(["shop", "orders"], [("North", 40), ("South", 40)]))
    assert [s.row for s in twins.answer("Some had 40 orders. South had 40.").sourced] == [None, 1]


@pytest.mark.parametrize(
    ("draft", "english", "japanese"),
    [
        ("トナーの売上は41,340,000円です。", '"トナー" is 2,138,400', "これは「ノートPC」の「売上（円）」の値です"),
        ("トナーの予算は2,138,400円です。", "2,400,000 JPY", "「トナー」の「売上（円）」"),
        ("トナーは243円です。", "The unit differs", "単位が違います"),
        ("トナーの売上は2,138,400ドルです。", "The unit differs", "単位が違います"),
        ("トナーの予算は2,400円です。", "The scale differs", "桁が違います"),
        ("ノートPCは12.3%減です。", "+12.3%", "増減が逆です"),
        ("数量が最も多いのはトナーの243個です。", '"ノートPC" has it, at 265', "その順位ではありません"),
        ("トナーの数量は234個です。", '"トナー" is 243', "ツールの結果にもない"),
    ],
)
def test_the_reason_and_the_correction_give_the_right_cell(draft, english, japanese):
    answer = Conversation(japanese=True).called("goods", {}, GOODS).answer(draft)
    [span] = answer.unverified
    assert japanese in span.reason == explain(span, japanese=True)
    assert english in explain(span, japanese=False)
    assert english in answer.correction


def test_a_unit_may_come_from_a_note_or_from_the_cells():
    table = Table(["地域", "予算", "人数"], [("関東", 19300, 42), ("関西", 20800, 58)])
    for declared in (amended(table, notes=("単位：千円",)), amended(table, units={"予算": "千円", "人数": "千円"})):
        assert after(declared).flagged("関東の予算は1,930万円で42人、関西の予算は20,800円です。") == ["20,800"]


@pytest.mark.parametrize(
    ("note", "right", "wrong"),
    [
        ("USD, thousands", "$500,000", "$500"),
        ("Use in kWh.", "500 kWh", "500 MWh"),
        ("売上は百万円、利益は千円", "5億円", "500千円"),
        ("Rows are in order.", "$500", "$500,000"),
    ],
)
def test_notes_declare_units_in_many_ways(note, right, wrong):
    conversation = after(Table(["shop", "売上", "利益"], [("North", 500, 7), ("South", 600, 8)], notes=[note]))
    assert conversation.flagged(f"North: {right}") == []
    assert conversation.flagged(f"North: {wrong}")


def test_durations_are_compared_as_lengths_of_time():
    conversation = after(Table(["queue", "wait"], [("Billing", "1h 15m"), ("Login", "48m")]))
    assert conversation.flagged("Billing waits 75 minutes, or 1.25 hours, and Login 48 minutes.") == []
    assert conversation.flagged("Login waits 48 hours. Billing waits 48 minutes.") == ["48", "48"]


def test_a_formula_as_a_heading_implies_no_unit():
    assert after(Table(["sum(単価 * 数量)", "revenue from orders"], [(8700, 950)])).flagged("8,700円、$950") == []


def test_the_question_may_name_the_row():
    conversation = Conversation("トナーの売上は？").called("goods", {}, GOODS)
    assert conversation.flagged("41,340,000円です。") == ["41,340,000"]
    assert conversation.flagged("2,138,400円です。") == []


def test_a_number_that_another_source_has_for_itself_is_not_held_against_a_cell():
    conversation = after(GOODS).called("calculate", {"expression": "243+12+10"}, "265")
    assert [s.source for s in conversation.answer("トナーは265個になります。").sourced] == ["c3"]


def test_every_call_that_holds_a_number_is_listed_with_the_best_first():
    conversation = after(GOODS).called("note", {}, "About 243.2 or so").called("count", {}, "243")
    [sourced] = conversation.called("echo", {"n": 243}, "Saved 243").answer("トナーは243個です。").sourced
    assert (sourced.source, sourced.others[0], sourced.echoes) == ("c1", "c5", ("c7",))


def test_records_are_bound_by_their_path():
    shops = json.dumps({"data": {"shops": [{"name": "Ginza", "yen": 500}, {"name": "Ueno", "yen": 700}]}})
    answer = after(shops).answer("Ueno took 700 yen, and Ginza took 700 yen.")
    assert [(s.row, s.column, s.path) for s in answer.sourced] == [(1, "yen", "/data/shops/1/yen")]
    assert texts(answer.unverified) == ["700"]


def test_results_of_one_tool_are_known_by_their_arguments():
    conversation = Conversation()
    for city, degrees in (("Tokyo", 21), ("Osaka", 24)):
        conversation.called("weather", {"city": city}, json.dumps({"temperature": degrees}))
    assert conversation.flagged("It is 21 degrees in Tokyo and 24 in Osaka.") == []
    assert conversation.flagged("It is 24 degrees in Tokyo and 21 in Osaka.") == ["24", "21"]


async def test_structured_output_is_bound_by_its_keys_and_neighbours():
    class Line(BaseModel):
        product: str
        quantity: int
        budget_yen: int

    lines = [
        {"product": "トナー", "quantity": 265, "budget_yen": 2400000},
        {"product": "ノートPC", "quantity": 265, "budget_yen": 39500},
    ]
    draft = json.dumps({"result": lines})
    result = await agent(call("goods"), draft, draft, output=list[Line]).run("Go.")
    assert [(span.text, span.start < result.text.index("}")) for span in result.unverified] == [
        ("265", True),
        ("39500", False),
    ]


async def test_binding_holds_across_workers():
    right, wrong = "ノートPCの売上は41,340,000円です。", "トナーの売上は41,340,000円です。"
    worker = agent(call("goods"), right, name="worker")
    result = await agent(call("worker", request="売上は？"), wrong, wrong, tools=[worker]).run("売上は？")
    assert texts(result.unverified) == ["41,340,000"]


@pytest.mark.parametrize("relay", [False, True])
async def test_a_workers_misplaced_number_spoils_its_words_and_not_its_table(relay):
    wrong = "トナーの売上は41,340,000円です。"
    worker = agent(call("goods"), wrong, wrong, name="worker")
    result = await agent(call("worker", request="売上は？"), wrong, wrong, tools=[worker], relay=relay).run("売上は？")
    assert texts(result.unverified) == ["41,340,000"]
    assert GOODS.to_markdown() in result.text


async def test_a_workers_doubt_outlives_the_words_that_showed_the_number_to_be_misplaced():
    worker = agent(call("goods"), "41,340,000円です。", "41,340,000円です。", name="worker")
    draft = "41,340,000円とのことです。"
    result = await agent(call("worker", request="トナーの売上は？"), draft, draft, tools=[worker]).run("例の件は？")
    assert texts(result.unverified) == ["41,340,000"]


async def test_a_row_that_was_found_in_a_large_table_is_bound():
    table = Table(["name", "score"], [(f"Player{n}x", 1000 + n) for n in range(3000)])
    draft = "Player2500x scored 3,500, and Player2501x scored 3,500."
    result = await agent(call("find", ref="v1", text="Player2500x"), draft, draft, tools=()).run("Go.", files=[table])
    assert [(s.value, s.row) for s in result.sourced] == [("v1", 2500)]
    assert texts(result.unverified) == ["3,500"]


def test_a_rescaled_table_stays_and_is_checked_cell_by_cell():
    draft = (
        "| 商品名 | 売上（万円） | 予算（万円） |\n|---|---|---|\n| ノートPC | 4,134 | 3,950 |\n| トナー | 214 | 240 |"
    )
    answer = after(GOODS).answer(draft)
    assert (answer.text, answer.unverified) == (draft, ())
    assert after(GOODS).flagged(draft.replace("214", "3,950")) == ["3,950"]


def test_a_table_with_a_calculated_column_stays():
    conversation = after(GOODS)
    for _, sales, _, quantity, _ in GOODS.rows:
        conversation.called("calculate", {"expression": f"{sales}/{quantity}"}, str(sales // quantity))
    draft = "| 商品名 | 売上（円） | 数量 | 単価 |\n|-|-|-|-|\n"
    draft += "| ノートPC | 41,340,000 | 265 | 156,000 |\n| トナー | 2,138,400 | 243 | 8,800 |"
    answer = conversation.answer(draft)
    assert (answer.text, answer.unverified) == (draft, ())


@pytest.mark.parametrize(
    ("shown", "right", "wrong"),
    [
        ("18353750", "18,353千円（千円未満切捨て）", "18,352千円（千円未満切捨て）"),
        ("18353250", "1,836万円（万円未満切上げ）", "1,836万円"),
        ("-2.4", "2.4%のマイナスです", "2.4%です"),
        ("nothing", "次の3点を提案します。Here are 3 options.", "3点でした"),
        ("00:01:45", "1分45秒、つまり105秒", "45件"),
        ("No rows matched.", "0件です", "2件です"),
        ("null", "0円です", "5円です"),
    ],
)
def test_no_false_alarm(shown, right, wrong):
    assert after(shown).flagged(right) == []
    assert after(shown).flagged(wrong)


def test_the_parts_of_a_time_can_be_calculated_with():
    assert after("00:00:45").called("calculate", {"expression": "45/60"}, "0.75").flagged("0.75分") == []


def test_a_row_that_a_table_lacks_may_be_called_zero():
    assert after(GOODS).flagged("プリンターの数量は0個です。") == []
    assert after(GOODS).flagged("トナーの数量は0個です。") == ["0"]


async def test_a_figure_from_an_image_is_attributed_to_it():
    receipt = File("receipt.png", b"\x89PNG\r\n\x1a\n\0\0\0\0")
    steps = call("goods"), call("calculate", expression="4980*3"), "4,980円が3つで14,940円。トナーの数量は234個です。"
    result = await agent(*steps, steps[-1]).run("いくら？", files=[receipt])
    assert (result.sourced[0].text, result.sourced[0].source, result.sourced[0].value) == ("4,980", "user", "v1")
    assert texts(result.unverified) == ["234"]


@pytest.mark.parametrize("path", sorted(number_check_cells.CASES.iterdir()), ids=lambda path: path.stem)
def test_a_corpus_meets_the_targets(path):
    count, _ = number_check_cells.score(path)
    assert count["caught"] >= 0.9 * count["wrong"] > 0
    assert count["flagged"] <= 0.02 * count["right"]


def test_no_draft_and_no_table_breaks_the_check():
    rng = random.Random(5)
    words = [
        *"、。はのがと（）() ,:|*\n-%円0123",
        "\n## ",
        "\n- ",
        "\n|-|-|\n",
        "関東",
        "A",
        "7月",
        "3日",
        "それぞれ",
        "最も多い",
        "2位",
    ]
    words += [
        " and ",
        " in ",
        "'s ",
        "highest ",
        "up ",
        "over ",
        "12.5",
        "万",
        "Q1",
        "2026",
        "売上",
        "İ",
        "May ",
        "$",
        '"',
        "減",
    ]
    cells = [
        "関東",
        "A",
        "",
        None,
        "7月",
        "12.5%",
        "Q1",
        0,
        1,
        -3,
        2026,
        Decimal("12.5"),
        10**30,
        date(2026, 7, 3),
        True,
        "(",
        "İ",
    ]
    headings = ["売上（千円）", "month", "年", "単位", "(", "a", "sum(x)", "前月比", "7月", "id", "$"]
    for _ in range(250):
        columns = rng.sample(headings, rng.randint(1, 4))
        pools = [rng.sample(cells, 2) for _ in columns]
        rows = [[rng.choice(pool) for pool in pools] for _ in range(rng.randint(0, 4))]
        records = json.dumps({"a": [dict(zip(columns, row, strict=True)) for row in rows]}, default=str)
        conversation = after(rng.choice([Table(columns, rows), records]))
        conversation.fresh.clear()
        draft = "".join(rng.choices(words, k=rng.randint(1, 20))).strip()
        answer = conversation.answer(draft)
        assert answer.placed or strip_added(answer.text) == draft
        conversation.answer(json.dumps({"名": draft, "売上": [1, 12.5]}), structured=True)


def test_a_short_slip_is_caught_when_its_row_is_named():
    rng = random.Random(3)
    days = [(date(2026, 7, 1) + timedelta(n), rng.randint(3, 60)) for n in range(50)]
    conversation = after(Table(["date", "orders"], days))
    conversation.fresh.clear()
    for (day, orders), (_, other) in pairwise(days[:13]):
        assert conversation.flagged(f"{day.month}月{day.day}日の注文は{other}件でした。") == [str(other)] * (
            other != orders
        )
