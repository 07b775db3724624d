"""Markdown for the terminal, rendered so that nothing in an answer is dropped, cut short or obeyed."""

from typing import ClassVar

from markdown_it import MarkdownIt
from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, MarkdownElement, TableElement
from rich.segment import Segment
from rich.table import Table

from teashi.cli.terminal import printable

# Rich would silently leave out anything that looks like HTML.
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


class _WholeTable(TableElement):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for table in super().__rich_console__(console, options):
            if isinstance(table, Table):
                for column in table.columns:
                    column.overflow = "fold"  # The default would end a long number with an ellipsis.
            yield table


class Answer(Markdown):
    elements: ClassVar[dict[str, type[MarkdownElement]]] = {**Markdown.elements, "table_open": _WholeTable}

    def __init__(self, text: str) -> None:
        # A link shows its address, since its text may say anything.
        super().__init__("", hyperlinks=False, code_theme="ansi_dark")
        self.parsed = _PARSER.parse(printable(text))
        for block in self.parsed:
            for token in block.children or ():
                if token.type == "softbreak" or (token.type == "text" and token.content == "<br>"):
                    token.type = "hardbreak"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for piece in super().__rich_console__(console, options):
            for segment in [piece] if isinstance(piece, Segment) else console.render(piece, options):
                # A character reference can spell a control character.
                yield Segment(printable(segment.text), segment.style)
