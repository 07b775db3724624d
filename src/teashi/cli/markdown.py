"""Markdown for the terminal, rendered so that nothing in an answer is dropped, cut short or obeyed."""

import re
from itertools import pairwise
from typing import ClassVar

from markdown_it import MarkdownIt
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, MarkdownElement, TableElement
from rich.segment import Segment
from rich.table import Table

from teashi.cli.terminal import printable

# Rich would silently leave out anything that looks like HTML.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
# Rich wraps only at white space, of which Japanese has none. This character counts as such, and has no width.
_BREAK = "\x1f"
_BETWEEN_JAPANESE = re.compile("(?<=[、。ぁ-ヿ一-鿿）])(?=[ぁ-ヺ一-鿿（「])")


class _WholeTable(TableElement):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            if isinstance(table, Table):
                for column in table.columns:
                    column.overflow = "fold"  # The default would end a long number with an ellipsis.
            yield table


class AnswerMarkdown(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {**Markdown.elements, "table_open": _WholeTable}

    def __init__(self, text: str) -> None:
        # A link shows its address, since its text may say anything.
        super().__init__("", hyperlinks=False, code_theme="ansi_dark")
        self.parsed = _PARSER.parse(printable(text))
        for opening, block in pairwise(self.parsed):
            for token in block.children or ():
                if token.type == "softbreak":
                    token.type = "hardbreak"
                elif token.type == "text" and opening.type == "paragraph_open":
                    token.content = _BETWEEN_JAPANESE.sub(_BREAK, token.content)
                elif token.type == "text" and opening.type in ("th_open", "td_open"):
                    token.content = token.content.replace("<br>", "\n")

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for piece in super().__rich_console__(console, options):
            for segment in [piece] if isinstance(piece, Segment) else console.render(piece, options):
                # A character reference can spell a control character.
                yield Segment(printable(segment.text.replace(_BREAK, "")), segment.style)
