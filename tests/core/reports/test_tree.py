import json
import random

import pytest

from teashi.answer import Placed, Sourced, Span
from teashi.core.reports.tree import answer_tree
from teashi.core.result import ConversationState, Result


def tree(text, sourced=(), unverified=(), placed=(), output=None):
    def at(piece):
        return text.index(piece), text.index(piece) + len(piece)

    return answer_tree(
        Result(
            "completed",
            text,
            output,
            sourced=[Sourced(number, *at(number), "call1") for number in sourced],
            unverified=[Span(number, *at(number)) for number in unverified],
            state=ConversationState(placed=tuple(Placed("v1", *at(piece)) for piece in placed)),
        )
    )


def words(nodes):
    return "".join(node if isinstance(node, str) else words(node["children"]) for node in nodes)


def tagged(nodes, tag):
    elements = [node for node in nodes if isinstance(node, dict)]
    return [found for node in elements for found in [node] * (node["tag"] == tag) + tagged(node["children"], tag)]


@pytest.mark.parametrize("text", ["😀 a 1,284 b", "**1,284**", "`n=1,284`", "```\n1,284\n```", "|a|\n|-|\n|1,284|"])
def test_a_sourced_number_is_a_node_wherever_it_stands(text):
    assert tagged(tree(text, ["1,284"]), "sourced") == [{"tag": "sourced", "index": 0, "children": ["1,284"]}]


def test_a_number_in_an_address_stays_in_it():
    (link,) = tagged(tree("[order](https://example.com/42?q=日本)", ["42"]), "a")
    assert link["href"] == "https://example.com/42?q=日本"


def test_bold_ends_after_japanese_punctuation():
    nodes = tree("合計は**「777円（※未検証）」**です。", unverified=["777"])
    assert words(tagged(nodes, "strong")) == "「777円（※未検証）」"
    assert words(nodes) == "合計は「777円（※未検証）」です。"


def test_html_is_text_except_a_break():
    nodes = tree("<script>x</script> a<br>b \\<br>")
    assert words(nodes) == "<script>x</script> ab <br>"
    assert len(tagged(nodes, "br")) == 1


def test_an_image_is_a_link_and_only_web_and_mail_addresses_are_links():
    nodes = tree(
        "![logo](https://example.com/a.png) [a](/console/runs) [b](//example.com) [c](javascript:x) [d](tel:1)"
    )
    assert [(link["href"], words([link])) for link in tagged(nodes, "a")] == [("https://example.com/a.png", "logo")]
    assert not tagged(nodes, "img")


def test_text_cannot_pose_as_a_checked_number():
    nodes = tree("5 \ufdd00\ufdd1 &#xFDD0;0&#xFDD1;", ["5"])
    assert len(tagged(nodes, "sourced")) == 1


def test_a_placed_table_keeps_its_notes_and_doubts():
    block = "| a |\n| ---: |\n| 777 |\n\n*Source: `f()`*"
    (placed,) = tagged(tree(f"Before.\n\n{block}\n\nAfter.", unverified=["777"], placed=[block]), "placed")
    assert [node["tag"] for node in placed["children"]] == ["table", "p"]
    assert words(tagged([placed], "unverified")) == "777"
    assert tagged([placed], "td")[0]["align"] == "right"


def test_a_cell_placed_in_a_sentence_leads_to_its_value():
    assert tagged(tree("It is a\\_b here.", placed=["a\\_b"]), "value") == [
        {"tag": "value", "name": "v1", "children": ["a_b"]}
    ]


def test_structured_output_is_not_read_as_markdown():
    text = '{"note": "*a*", "n": 12}'
    nodes = tree(text, ["12"], output={"n": 12})
    assert (nodes[0]["tag"], words(nodes), words(tagged(nodes, "sourced"))) == ("pre", text, "12")


@pytest.mark.parametrize("text", ["*" * 3000 + "x" + "*" * 3000, "> " * 60 + "x", "[" * 2000 + "x", "x " * 200_000])
def test_deep_or_long_text_still_arrives(text):
    assert "x" in words(json.loads(json.dumps(tree(text))))


def test_any_text_gives_a_tree_without_stand_ins():
    chance = random.Random(8)
    pieces = [*"*_`[]()|<>!#\\\n 「」あa-", "**", "\n\n", "```", "\n|-|-|\n", "https://a.example/", "<br>", "&amp;"]
    for _ in range(400):
        before, after = ("".join(chance.choices(pieces, k=chance.randrange(15))) for _ in range(2))
        written = json.dumps(tree(f"{before}123{after}", ["123"]), ensure_ascii=False)
        assert not {"\ufdd0", "\ufdd1", "\ufdd2"} & set(written)
