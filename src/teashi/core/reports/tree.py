"""An answer as a tree for a page to build, with every checked number and placed value as a node of its own.

A node is text, or a dict with a `tag` and `children`. No HTML is written or read anywhere.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from teashi.core.reports.contents import Answered, is_file

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

Node: TypeAlias = str | dict[str, Any]

_LONGEST_PARSED = 300_000
_DEEPEST = 40
# Noncharacters stand in for the marks while the text is parsed. Markdown refuses them as entities.
_OPEN, _CLOSE, _GLUE = "\ufdd0", "\ufdd1", "\ufdd2"
_STAND_IN = re.compile(f"{_OPEN}([0-9]+){_CLOSE}")
# CommonMark does not end bold after punctuation unless a space follows, and Japanese has none: **150円（税込）**です.
_UNSPACED_BOLD = re.compile(r"(?<=[）」』】。、！？：％℃%)])(?=\*\*\w)|(?<=\w\*\*)(?=[「『（【¥￥])")
_LINK = re.compile(r"(?i)https?://|mailto:")
_BREAK = re.compile("<br ?/?>")


class _Mark(NamedTuple):
    start: int
    end: int
    node: dict[str, Any]


def answer_tree(result: Answered) -> list[Node]:
    """A checked number's node has its `index` in `result.sourced` or `result.unverified`."""
    text = re.sub(f"[{_OPEN}-{_GLUE}]", "\ufffd", result.text)
    files = {value.name for value in result.state.values if is_file(value)}
    blocks = [each for each in result.state.placed if each.name in files or "\n" in text[each.start : each.end]]
    marks = [
        *(_Mark(span.start, span.end, {"tag": "unverified", "index": n}) for n, span in enumerate(result.unverified)),
        *(_Mark(span.start, span.end, {"tag": "sourced", "index": n}) for n, span in enumerate(result.sourced)),
    ]
    # A value placed inside a sentence gets a link to its table, unless a mark of the number check is already there.
    marks += [
        _Mark(placed.start, placed.end, {"tag": "value", "name": placed.name})
        for placed in result.state.placed
        if placed not in blocks and not any(placed.start <= mark.start < placed.end for mark in marks)
    ]
    builder = _Builder(text, sorted(marks, key=lambda mark: mark.start))
    if len(text) > _LONGEST_PARSED or (result.output is not None and text.lstrip()[:1] in ("{", "[") and not blocks):
        return [{"tag": "pre", "children": builder.plain()}]
    nodes: list[Node] = []
    at = 0
    for block in blocks:
        nodes += builder.parse(at, block.start)
        nodes.append({"tag": "placed", "name": block.name, "children": builder.parse(block.start, block.end)})
        at = block.end
    return nodes + builder.parse(at, len(text))


class _Builder:
    def __init__(self, text: str, marks: Sequence[_Mark]) -> None:
        self._text, self._marks = text, marks

    def plain(self) -> list[Node]:
        return self._restored(self._with_stand_ins(0, len(self._text)))

    def parse(self, start: int, end: int) -> list[Node]:
        return self._nest(_parser().parse(_UNSPACED_BOLD.sub(_GLUE, self._with_stand_ins(start, end))))

    def _with_stand_ins(self, at: int, end: int) -> str:
        pieces = []
        for number, mark in enumerate(self._marks):
            if at <= mark.start and mark.end <= end:
                pieces += [self._text[at : mark.start], f"{_OPEN}{number}{_CLOSE}"]
                at = mark.end
        return "".join([*pieces, self._text[at:end]])

    def _restored(self, text: str) -> list[Node]:
        nodes: list[Node] = []
        for position, piece in enumerate(_STAND_IN.split(text.replace(_GLUE, ""))):
            if position % 2:
                mark = self._marks[int(piece)]
                written = self._text[mark.start : mark.end]
                children = self._nest(_parser().parseInline(written)) if "name" in mark.node else [written]
                nodes.append({**mark.node, "children": children})
            elif piece:
                nodes.append(piece)
        return nodes

    def _nest(self, tokens: Iterable["Token"]) -> list[Node]:
        stack: list[list[Node]] = [[]]
        for token in tokens:
            if token.nesting < 0:
                stack.pop()
            elif token.nesting == 0:
                stack[-1] += self._leaf(token)
            elif token.hidden or len(stack) > _DEEPEST:
                stack.append(stack[-1])
            else:
                node = self._element(token, [])
                stack[-1].append(node)
                stack.append(node["children"])
        return stack[0]

    def _leaf(self, token: "Token") -> list[Node]:
        match token.type:
            case "inline":
                return self._nest(token.children or ())
            case "image":  # Fetching one would tell its host what the model put in the address.
                return [self._element(token, self._restored(token.content or str(token.attrs["src"])))]
            case "fence" | "code_block":
                return [{"tag": "pre", "children": self._restored(token.content.removesuffix("\n"))}]
            case "code_inline":
                return [{"tag": "code", "children": self._restored(token.content)}]
            case "softbreak" | "hardbreak" | "hr":
                return [{"tag": token.tag, "children": []}]
        return self._restored(token.content)

    def _element(self, token: "Token", children: list[Node]) -> dict[str, Any]:
        if token.tag in ("a", "img"):
            pieces = self._restored(str(token.attrs.get("href") or token.attrs.get("src") or ""))
            href = "".join(piece if isinstance(piece, str) else str(piece["children"][0]) for piece in pieces)
            return {"tag": "a", "href": href, "children": children} if _LINK.match(href) else _span(children)
        node: dict[str, Any] = {"tag": token.tag, "children": children}
        if style := token.attrs.get("style"):
            node["align"] = str(style).removeprefix("text-align:")
        if "start" in token.attrs:
            node["start"] = token.attrs["start"]
        return node


def _span(children: list[Node]) -> dict[str, Any]:
    return {"tag": "span", "children": children}


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            """Left as written, or a stand-in inside an address would be percent-encoded and lost."""
            return url

    parser = Parser("js-default")
    parser.inline.ruler.push("cell_break", _cell_break)
    return parser


def _cell_break(state: "StateInline", silent: bool) -> bool:
    """`<br>` is the only way to break a line in a table's cell. Every other tag stays text."""
    if found := _BREAK.match(state.src, state.pos):
        if not silent:
            state.push("hardbreak", "br", 0)
        state.pos = found.end()
    return found is not None
