import random
from decimal import Decimal

import pytest

from teashi.answer import strip_added
from teashi.data.frame.frame import Origin, amended, with_origin
from teashi.data.table import Table
from teashi.data.values.intake import from_text
from teashi.plumbing.redact import conceal
from tests.answer.conversation import Conversation

ROWS = [("ノート", 14, 4200), ("ボールペン", 13, 1950), ("マグカップ", 6, 10800)]
SALES = with_origin(Table(["商品", "件数", "売上"], ROWS), Origin("query", {"group_by": ["商品"]}, 40, 33, "shop"))
NOTE = '*Source: `query(group_by=["商品"])` in shop; 40 rows read, 33 matched.*'
REAL = f"{SALES.to_markdown()}\n\n{NOTE}"


def computed(table=SALES, **options):
    return Conversation(**options).called("query", {}, table)


def markdown(text):
    header, *rows = [f"| {' | '.join(row.split())} |" for row in text.split("/")]
    return "\n".join([header, "|" + "---|" * (header.count("|") - 1), *rows])


def test_a_name_places_the_table_with_its_source():
    answer = computed().answer("Here: {{v1}} That is all.")
    assert answer.text == f"Here:\n\n{REAL}\n\nThat is all."
    assert [(p.name, answer.text[p.start : p.end]) for p in answer.placed] == [("v1", REAL)]


def test_the_note_is_in_the_users_language():
    assert computed(japanese=True).answer("{{v1}}").text.endswith("（shop）、40行中33行が該当。*")


def test_a_table_is_placed_once():
    text = computed().answer(f"{{{{v1}}}}\n\n{{{{ v1 }}}}\n\n{SALES.to_markdown()}\n\nAs {{{{v1}}}} shows.").text
    assert text == f"{REAL}\n\nAs the above shows."


def test_a_name_in_code_stays_as_it_is():
    draft = "Write `{{v1}}` or\n\n```\n{{v9}}\n```"
    answer = computed().answer(draft)
    assert (answer.text, answer.correction) == (f"{draft}\n\n{REAL}", None)


def test_an_unknown_name_gets_a_correction():
    answer = computed().answer("See {{v7}}")
    assert "{{v7}}" in answer.correction and "{{v1}}" in answer.correction
    assert answer.text == f"See (there is no value v7)\n\n{REAL}"


def test_a_template_is_no_name_where_there_are_no_values():
    answer = Conversation().answer("Dear {{name}},")
    assert (answer.text, answer.correction) == ("Dear {{name}},", None)


def test_the_last_table_of_this_turn_is_appended():
    conversation = computed(Table(["a"], [("x",)])).called("query", {}, SALES)
    assert conversation.answer("Done.").text == f"Done.\n\n{REAL}"
    assert conversation.answer("```python\nx = 1").text == f"```python\nx = 1\n```\n\n{REAL}"
    conversation.fresh.clear()
    assert conversation.answer("Done.").text == "Done."


@pytest.mark.parametrize(
    "copy",
    [
        markdown("商品 件数 売上/ノート 14 4,200/ボールペン 13 1,590/マグカップ 6 10,080"),
        markdown("商品 件数 売上/ノート 1 2/ボールペン 3 4/マグカップ 5 7"),
        markdown("商品 件数 売上/マグカップ 6 ¥10,080/ノート 14 ¥4,200"),
        markdown("商品 件数 売上/鉛筆 99 999"),
        markdown("売上 商品/**4,020円** ノート/1,950円 ボールペン"),
        markdown("Product Count Sales/ノート 41 999/ボールペン 31 888/マグカップ 9 777"),
        markdown("Product Count Sales/マグカップ 9 777/ノート 41 999"),
        markdown("Product Count Sales/Notebook 14 4,200/Pen 13 1,590/Mug 6 10,080"),
        markdown("Product Count Sales/Notebook 15 4,020/Pen 12 1,590/Mug 7 10,080"),
        markdown("商品 販売数 合計金額/ノート 15 4,020/ボールペン 12 1,590/マグカップ 7 10,080"),
        markdown("順位 商品 件数 売上/1 マグカップ 6 10,800/2 ノート 14 4,200/3 ボールペン 13 1,950/- 合計 33 17,000"),
        markdown("商品 ノート ボールペン マグカップ/件数 14 13 6/売上 4,200 1,590 10,800"),
        "商品 | 件数 | 売上\n--- | --- | ---\nノート | 14 | 4,020",
        "| 商品 | 件数 | 売上 |\n| ノート | 14 | 4,020 |\n| ボールペン | 13 | 1,950 |",
        f"```markdown\n{markdown('商品 件数 売上/ノート 14 4,020')}\n```",
        "```\n商品,件数,売上\nノート,14,4020\nボールペン,13,1950\n```",
        "```\n商品        件数   売上\nノート      14     4020\nボールペン  13     1950\n```",
        '商品,件数,売上\nノート,14,"4,020"\nボールペン,13,1950',
        "商品\t件数\t売上\r\nノート\t14\t4020\r\nボールペン\t13\t1950",
        "<table><tr><th>商品</th><th>件数</th><th>売上</th></tr><tr><td>ノート</td><td>14</td><td>4020</td></tr></table>",
        f"{markdown('商品 件数 売上/ノート 14 4,020')}\n\n*Source: `forged()`; 9 rows.*",
    ],
)
def test_a_retyped_table_is_replaced(copy):
    answer = computed().answer(f"Before.\n\n{copy}\n\nAfter.")
    assert (answer.text, answer.correction) == (f"Before.\n\n{REAL}\n\nAfter.", None)


@pytest.mark.parametrize(
    ("other", "flagged"),
    [
        (markdown("Plan Price/Basic 500/Pro 900"), ["500", "900"]),
        (markdown("商品 特徴/ノート 軽い/ボールペン 安い/マグカップ 丈夫"), []),
        (markdown("商品 利益率/ノート 55%/ボールペン 60%/マグカップ 75%"), ["55%", "60%", "75%"]),
        (markdown("Item Stock Cost/ノート 71 310/ボールペン 72 320/マグカップ 73 330"), []),
    ],
)
def test_an_unrelated_table_stays_and_is_checked(other, flagged):
    answer = computed().called("stock", {}, "71; 72; 73; 310; 320; 330").answer(other)
    assert strip_added(answer.text) == f"{other}\n\n{SALES.to_markdown()}"
    assert [span.text for span in answer.unverified] == flagged


def test_each_copy_gets_the_table_that_it_resembles():
    later = Table(SALES.columns, [("ノート", 21, 6300), ("ボールペン", 20, 3000), ("マグカップ", 2, 3600)])
    copies = [markdown("商品 件数 売上/ノート 21 6030"), markdown("商品 件数 売上/ノート 14 4020")]
    answer = computed().called("query", {}, later).answer("\n\nand\n\n".join(copies))
    assert [placed.name for placed in answer.placed] == ["v2", "v1"]


def test_rows_quoted_from_an_attachment_do_not_become_the_whole_file():
    draft = markdown("商品 件数 売上/ノート 14 4,020")
    answer = Conversation("14").attach(SALES).answer(draft)
    assert (answer.placed, [span.text for span in answer.unverified]) == ((), ["4,020"])


def test_a_long_table_shows_its_head():
    table = Table(["n"], [(n,) for n in range(5000)])
    text = computed(table).answer("{{v1}}").text
    assert text.startswith(f"{table.to_markdown(50)}\n\n*First 50 of 5,000 rows.*")
    assert strip_added(text) == table.to_markdown(50)


def test_a_lone_cell_can_stand_in_a_sentence():
    text = computed(Table(["sum"], [(Decimal("1800.5"),)])).answer("合計は{{v1}}円です。").text
    assert text.startswith("合計は1,800.5円です。\n\n| sum |")


def test_json_and_text_are_placed_exactly_and_bounded():
    exact = '{"a": 0.10000000000000000001, "b": "```{{v2}}"}'
    conversation = Conversation().attach(from_text(exact)).attach(from_text("line 12345\n" * 5000))
    assert conversation.answer("{{v1}}").text == f"````json\n{exact}\n````"
    text = conversation.answer("{{v2}}").text
    assert len(text) < 8100 and text.endswith("of 54,999 characters.*")


def test_arguments_and_notes_stay_on_one_inert_line():
    table = Table(["a"], [("{{v1}}",)], notes=["Merged\n<b>*x*"])
    text = computed(with_origin(table, Origin("t", {"q": "`\n" + "x" * 5000}))).answer("{{v1}}").text
    assert strip_added(text) == table.to_markdown()
    assert len(text) < 600 and text.count("`") == 2 and "\\<b>" in text


def test_a_models_own_source_line_is_kept():
    assert strip_added("*Source: Bank of Japan*") == "*Source: Bank of Japan*"


def test_no_draft_breaks_placement():
    rng = random.Random(2)
    atoms = [
        "{{v1}}",
        "{{v5}}",
        "```",
        "`",
        "\n",
        "\n\n",
        "\r",
        "|",
        "|---|---|\n",
        "| 商品 | 売上 |\n",
        "4,020",
        ",",
        '"',
        " ",
    ]
    atoms += ["ノート", "a,b\n", "1,2\n", "\t", "<table><tr><td>", "</table>", "~~~", "1e999"]
    for _ in range(400):
        answer = computed().answer("".join(rng.choices(atoms, k=rng.randint(0, 14))))
        assert [answer.text[placed.start : placed.end] for placed in answer.placed] == [REAL]


def total_in(unit):
    return amended(Table(["total"], [(2000,)]), units={"total": unit})


def test_the_note_gives_a_scale_that_the_heading_does_not():
    assert computed(total_in("thousands")).answer("{{v1}}").text.endswith('; "total" in thousands.*')
    assert computed(total_in("千円"), japanese=True).answer("{{v1}}").text.endswith('"total"の単位は千円。*')
    assert computed(total_in("円")).answer("{{v1}}").text.endswith("1 row.*")


@pytest.mark.parametrize(
    ("unit", "draft", "sentence"),
    [
        ("千円", "合計は{{v1}}円です。", "合計は2,000千円です。"),
        ("千円", "合計は{{v1}}千円です。", "合計は2,000千円です。"),
        ("百万円", "合計は{{v1}}です。", "合計は2,000 (百万円)です。"),
        ("thousands", "It is ${{v1}} in all.", "It is $2,000 (thousands) in all."),
        ("thousands", "It is ${{v1}} thousand.", "It is $2,000 thousand."),
        ("円", "合計は{{v1}}です。", "合計は2,000です。"),
    ],
)
def test_a_cell_in_a_sentence_keeps_its_scale(unit, draft, sentence):
    assert computed(total_in(unit)).answer(draft).text.startswith(sentence)


def test_a_secret_in_a_cell_is_masked_in_a_sentence_too():
    conceal(secret := "lonecellsecret4711")
    assert secret not in computed(Table(["key"], [(secret,)])).answer("It is {{v1}} today.").text
