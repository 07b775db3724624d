"""Small workbooks, databases and documents, written by the libraries that people's programs use."""

import io
import sqlite3
from contextlib import closing

from teashi import Agent, File
from teashi.testing import ScriptedModel


def workbook(sheets, name="book.xlsx"):
    import openpyxl

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(out := io.BytesIO())
    return File(name, out.getvalue())


def database(path, script):
    """A DuckDB file if its name says so, and otherwise a SQLite file."""
    import duckdb

    with closing((duckdb if path.suffix == ".duckdb" else sqlite3).connect(path)) as made:
        for statement in script.split(";"):
            made.execute(statement)
        made.commit()
    return path


def pdf(*items, name="report.pdf", **settings):
    """A string is a paragraph, None a page break, and anything else one of reportlab's own."""
    from reportlab.lib.styles import ParagraphStyle
    from reportlab.platypus import PageBreak, Paragraph, SimpleDocTemplate

    style = ParagraphStyle("body", fontName=_font(), wordWrap="CJK", spaceAfter=6)
    story = [PageBreak() if i is None else Paragraph(i, style) if isinstance(i, str) else i for i in items]
    SimpleDocTemplate(out := io.BytesIO(), **settings).build(story)
    return File(name, out.getvalue())


def ruled(rows, *style, lines="GRID", **settings):
    from reportlab.platypus import Table

    drawn = [(lines, (0, 0), (-1, -1), 0.5, "black")] if lines else []
    return Table(rows, style=[("FONT", (0, 0), (-1, -1), _font()), *drawn, *style], **settings)


def _font():
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.cidfonts import UnicodeCIDFont

    pdfmetrics.registerFont(UnicodeCIDFont("HeiseiKakuGo-W5"))
    return "HeiseiKakuGo-W5"


def ask(files, *steps, prompt="go", after=None, **settings):
    """The Result, the first message that the model got, and the text of each call's result."""
    model = ScriptedModel(*steps, "Done.", "Done.")
    result = Agent(model=model, **settings).run_sync(prompt, files=files, after=after)
    replies = [message.text for message in model.requests[-1].messages if message.role == "tool"]
    return result, model.requests[0].messages[-1].text, replies
