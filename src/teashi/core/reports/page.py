"""A report as one HTML file, with no script and nothing to fetch. It is built as a tree, so text stays text."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from importlib.resources import files
from typing import Any
from xml.etree.ElementTree import Element, tostring

from teashi.core.reports.contents import Answered, ReportContents, ReportStep, is_file
from teashi.core.reports.statements import clauses
from teashi.core.reports.tree import Node, answer_tree
from teashi.core.spans import explain
from teashi.data.charts.drawing import draw
from teashi.data.frame.cells import Cell, cell_text
from teashi.data.frame.frame import page
from teashi.data.render.export import heading_of
from teashi.data.render.markdown import is_quantity
from teashi.plumbing.redact import mask
from teashi.text.advice import for_person

_MOST_ROWS = 1000
_MOST_SUPPORTING_ROWS = 31
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"


def to_html(result: Answered, japanese: bool) -> bytes:
    return b"<!doctype html>\n" + tostring(_Page(result, japanese).build(), "unicode", method="html").encode(
        errors="replace"
    )


def _tag(selector: str, *children: Any, **attributes: str) -> Element:
    """`_tag("p.note", "text", [elements])`. Lists are flattened, and what is empty is skipped."""
    name, _, kind = selector.partition(".")
    element = Element(name, {key: value for key, value in {"class": kind, **attributes}.items() if value})
    pending = list(reversed(children))
    while pending:
        if isinstance(child := pending.pop(), Element):
            element.append(child)
        elif isinstance(child, list):
            pending += reversed(child)
        elif child and len(element):
            element[-1].tail = (element[-1].tail or "") + child
        elif child:
            element.text = (element.text or "") + child
    return element


def _listing(headings: Iterable[str], rows: Iterable[Iterable[Any]]) -> Element:
    head = _tag("thead", _tag("tr", [_tag("th", heading) for heading in headings]))
    return _tag("table.listing", head, _tag("tbody", [_tag("tr", [_tag("td", cell) for cell in row]) for row in rows]))


class _Page:
    def __init__(self, result: Answered, japanese: bool) -> None:
        self.result, self.contents = result, ReportContents(result, japanese)
        self.words = self.contents.words
        self.supporting = self.contents.supporting_tables()
        self.steps = self.contents.steps([*self.contents.placed, *self.contents.charts, *self.supporting])

    def build(self) -> Element:
        contents, words = self.contents, self.words
        body, title = [self.node(node) for node in answer_tree(self.result)], contents.title
        heading, request = _tag("h1.long" if len(title) > 70 else "h1", title), None
        if body and isinstance(body[0], Element) and body[0].get("class") == "title":
            heading, request = _tag("h1", body[0].text, list(body[0])), _tag("p.request", title)
            body, title = body[1:], "".join(heading.itertext())
        names = [value.label for value in contents.attachments()]
        facts = _tag("p.facts", " · ".join([words("saved", date.today()), *names]))
        doubts = [words("doubts")] if self.result.unverified else []
        main = _tag(
            "main",
            _tag("header", heading, request, facts),
            [_tag("p.notice", text) for text in doubts],
            [_tag("p.remark", text) for text in contents.notices],
            _tag("article", body, [self.chart(name) for name in contents.charts if name not in contents.placed]),
            self.supporting
            and _tag("section", _tag("h2", words("supporting")), list(map(self.support, self.supporting))),
            self.method(),
        )
        head = _tag(
            "head",
            _tag("meta", charset="utf-8"),
            _tag("meta", content=_POLICY, **{"http-equiv": "Content-Security-Policy"}),
            _tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            _tag("title", title),
            _tag("style", (files(__package__) / "page.css").read_text("utf-8")),
        )
        return _tag("html", head, _tag("body", main), lang="ja" if words.japanese else "en")

    def node(self, node: Node) -> Element | str:
        if isinstance(node, str):
            return node
        children = [self.node(child) for child in node["children"]]
        match tag := node["tag"]:
            case "placed":
                return self.placed(node["name"], children)
            case "sourced":
                return _tag("a.sourced", children, href=f"#figure-{node['index']}")
            case "unverified":
                return _tag("mark", children, title=self.reason(node["index"]))
            case "value":
                return _tag("span", children)
            case "a":
                return _tag("a", children, href=node["href"], rel="noopener noreferrer")
            case "table":
                return _tag("div.scroll", _tag("table", children))
            case "h1" | "h2" | "h3" | "h4" | "h5" | "h6":
                return _tag({"h1": "h2.title", "h2": "h2"}.get(tag, "h3"), children)
        return _tag(f"{tag}.{node.get('align', '')}", children, start=str(node.get("start", "")))

    def placed(self, name: str, written: list[Element | str]) -> Element:
        value = self.contents.values[name]
        if name in self.contents.charts:
            return self.chart(name)
        if is_file(value):
            return _tag("div.file", written)
        # A table as the answer wrote it has the marks on any cells that a worker could not verify.
        if value.kind != "table" or _tag("div", written).find(".//mark") is not None:
            return _tag("figure", written)
        return self.table(name)

    def chart(self, name: str) -> Element:
        chart = self.contents.charts[name]
        caption, drawing = chart.caption(self.words.japanese), draw(chart)
        drawing.attrib |= {"role": "img", "aria-label": caption}
        return _tag("figure.chart", _tag("h3", caption), drawing, self.caption(name, []))

    def support(self, name: str) -> list[Element]:
        """A table behind a chart takes the chart's caption. It is kept short, unless it is all that there is."""
        contents = self.contents
        captions = [c.caption(self.words.japanese) for n, c in contents.charts.items() if name in contents.read_by(n)]
        most = _MOST_SUPPORTING_ROWS if contents.placed else _MOST_ROWS
        return [*(_tag("h3", caption) for caption in captions[:1]), self.table(name, most)]

    def table(self, name: str, most: int = _MOST_ROWS) -> Element:
        table = self.contents.values[name].table()
        kinds = [".right" if is_quantity(*column) else "" for column in zip(table.columns, table.types, strict=True)]
        head = [_tag(f"th{kind}", mask(heading_of(table, n))) for n, kind in zip(table.columns, kinds, strict=True)]
        rows = [_tag("tr", list(map(_cell, row, kinds))) for row in page(table, 0, most)]
        notes = [self.words("first rows", most, len(table))] if len(table) > most else []
        notes += [for_person(mask(note)) for note in table.notes]
        grid = _tag("table.wide" if len(kinds) > 7 else "table", _tag("thead", _tag("tr", head)), _tag("tbody", rows))
        return _tag(
            "figure.short" if len(table) <= 15 else "figure", _tag("div.scroll", grid), self.caption(name, notes)
        )

    def caption(self, name: str, notes: list[str]) -> Element:
        source = self.words("source", ", ".join(self.contents.origins(name)))
        link = [" · ", self.link(maker)] if (maker := self.contents.maker(name)) else []
        return _tag("figcaption", [_tag("p", note) for note in notes], _tag("p", source, link))

    def link(self, source: str) -> Element | str:
        if (step := self.steps.get(source)) is None:
            return self.words("instructions" if source == "instructions" else "user")
        return _tag("a", self.words("step", step.number), href=f"#step-{step.number}", title=step.statement)

    def reason(self, index: int) -> str:
        return explain(self.result.unverified[index], self.words.japanese) or self.words("no reason")

    def method(self) -> Element | None:
        result, words, parts = self.result, self.words, []
        figures: list[tuple[int, list[Any]]] = [
            (f.start, [_tag("span", f.text, id=f"figure-{n}"), self.link(f.source), self.contents.whereabouts(f)])
            for n, f in enumerate(result.sourced)
        ]
        figures += [
            (span.start, [_tag("mark", span.text), words("unverified"), self.reason(n)])
            for n, span in enumerate(result.unverified)
        ]
        if figures:
            rows = (row for _, row in sorted(figures, key=lambda figure: figure[0]))
            parts += [_tag("h3", words("figures")), _listing(map(words, ("figure", "comes from", "place")), rows)]
        if self.steps:
            parts += [_tag("h3", words("steps")), _tag("ol.steps", list(map(self.step, self.steps.values())))]
        if attached := self.contents.attachments():
            rows = (
                [[_tag("code", v.name), " ", v.label], f"{v.blob.size:,}", _tag("code", v.blob.digest)]
                for v in attached
            )
            parts += [_tag("h3", words("files")), _listing([words("file"), words("size"), "SHA-256"], rows)]
        closing = _tag("p.facts", words("caveat"))
        return _tag("section.method", _tag("h2", words("method")), parts, closing) if parts else None

    def step(self, step: ReportStep) -> Element:
        lines = [_tag(f"span.depth{depth}", text) for depth, text in clauses(step.statement)]
        return _tag(
            "li",
            _tag("p", _tag("strong", step.tool), step.values and _tag("code", f" → {', '.join(step.values)}")),
            step.statement and _tag("pre.statement", lines),
            step.arguments and _tag("dl", [[_tag("dt", name), _tag("dd", text)] for name, text in step.arguments]),
            step.facts and _tag("p.facts", " ".join(step.facts)),
            id=f"step-{step.number}",
        )


def _cell(cell: Cell, kind: str) -> Element:
    text = format(Decimal(cell), ",f") if kind and isinstance(cell, int | Decimal) else mask(cell_text(cell))
    return _tag(f"td{kind or ('.long' if len(text) > 20 else '')}", text)
