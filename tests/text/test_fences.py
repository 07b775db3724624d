import random

from markdown_it import MarkdownIt

from teashi.text.fences import find_fences


def test_a_block_has_its_place_language_and_body():
    text = "Here:\n```JSON\n{}\n```\nand\n~~~\nopen"
    first, second = find_fences(text)
    assert (text[first.start : first.end], first.language, first.body) == ("```JSON\n{}\n```", "json", "{}\n")
    assert (first.closed, second.closed, second.body, second.end) == (True, False, "open", len(text))


def test_blocks_are_those_that_a_markdown_parser_finds():
    chance, parser = random.Random(1), MarkdownIt()
    lines = ["```", "````", "~~~", "```csv", "~~~~ sql", "``` a ```", "a,b", "`x`", ""]
    for _ in range(300):
        text = "".join(f"{line}\n" for line in chance.choices(lines, k=8))
        expected = [(token.info.strip(), token.content) for token in parser.parse(text) if token.type == "fence"]
        assert [(fence.language, fence.body) for fence in find_fences(text)] == expected, text
