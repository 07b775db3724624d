import io
import random
from decimal import Decimal

import pytest

from teashi import File, Result
from teashi.data import Document
from teashi.data.documents.formats.html import read_html
from teashi.data.values.intake import from_file
from teashi.testing import call
from tests.data.documents.making import ask, pdf, ruled

SALES = [["店舗", "売上"], ["東京", "1,200"], ["大阪", "△300"]]
ROWS = (("東京", 1200), ("大阪", -300))


def tables(file):
    return [part.table() for part in from_file(file).parts.values()]


def page(body):
    return File("page.html", f"<html><body>{body}</body></html>".encode())


def picture():
    from PIL import Image
    from reportlab.platypus import Image as Placed

    Image.new("L", (20, 20)).save(out := io.BytesIO(), "PNG")
    return Placed(out, 400, 600)


def test_find_gives_a_pdfs_page_and_browse_reads_it():
    pages = [item for n in range(1, 31) for item in (f"第{n}条 " + "通常の勤務について定める。" * 20, None)]
    pages[32] = "第17条 年次有給休暇は20日とする。"
    steps = call("find", ref="v1", text="有給休暇"), call("browse", ref="v1", path="/17")
    _, shown, (found, read) = ask([pdf(*pages)], *steps)
    assert "30 pages" in shown
    assert found.splitlines()[1] == "page 17 (path=/17 offset=0):"
    assert read.startswith("[/17 page 17]\n第17条 年次有給休暇は20日とする。")


def test_a_word_that_a_line_break_cuts_is_found():
    document = from_file(pdf("あ" * 41 + "育児休業給付金" + "い" * 30, None, "休業")).content
    assert "育児休業給付金" not in document.sections[0].text
    assert "育児休業給付金" in document.find("育児休業給付金")[0].node


def test_browsing_from_the_start_reaches_every_character_within_the_room():
    generator = random.Random(4)
    texts = [" ".join(f"w{n}x{i}" for i in range(generator.choice([1, 20, 400]))) for n in range(12)]
    document = from_file(page("".join(f"<h2>H{n}</h2><p>{text}</p>" for n, text in enumerate(texts)))).content
    seen = ""
    for number in range(1, 13):
        offset = 0
        while True:
            shown = document.browse(f"/{number}", offset, size=600)
            assert len(shown) <= 600
            if "offset=" not in shown:
                seen += shown.partition("\n")[2]
                break
            body, _, more = shown.partition("\n")[2].rpartition("\n")
            seen, offset = seen + body, int(more.partition("offset=")[2])
    assert all(text in seen for text in texts)


@pytest.mark.parametrize("lines", ["GRID", "INNERGRID"])
def test_a_pdfs_table_is_a_part_with_its_unit_with_or_without_a_frame(lines):
    [table] = tables(pdf("売上高（単位：千円）", ruled(SALES, lines=lines)))
    assert (table.columns, table.rows) == (("店舗", "売上"), ROWS)
    assert table.units == {"売上": "千円"}


@pytest.mark.parametrize("repeated", [0, 1])
def test_a_table_over_several_pages_is_one_table(repeated):
    rows = [["item", "yen"], *([f"item {n}", str(n)] for n in range(120))]
    [table] = tables(pdf("Stock", ruled(rows, repeatRows=repeated, colWidths=[90, 90])))
    assert [row[1] for row in table.rows] == list(range(120))


def test_tables_with_titles_of_their_own_stay_apart_and_point_to_each_other():
    first, second = tables(pdf("2024年度", ruled(SALES), None, "2025年度", ruled(SALES)))
    assert first.rows == second.rows == ROWS
    assert "t2" in " ".join(first.notes)


def test_rows_and_columns_with_no_lines_between_them_are_parted():
    rows = [["area", "men", "women"], ["north", "120", "340"], ["south", "560", "780"], ["west", "9", "10"]]
    lines = [("BOX", (0, 0), (-1, -1), 1, "black"), ("LINEBELOW", (0, 0), (-1, 0), 1, "black")]
    [table] = tables(pdf(ruled(rows, *lines, ("LINEAFTER", (0, 0), (0, -1), 1, "black"), lines=None)))
    assert table.columns == ("area", "men", "women")
    assert table.rows == (("north", 120, 340), ("south", 560, 780), ("west", 9, 10))


def test_a_page_that_is_turned_reads_upright():
    import pypdfium2

    upright = pypdfium2.PdfDocument(pdf(ruled(SALES)).data)
    turned = pypdfium2.PdfDocument.new()
    sheet, drawing = turned.new_page(842, 595), upright.page_as_xobject(0, turned).as_pageobject()
    drawing.transform(pypdfium2.PdfMatrix().rotate(90, ccw=True).translate(842, 0))
    sheet.insert_obj(drawing)
    sheet.gen_content()
    sheet.set_rotation(90)
    turned.save(out := io.BytesIO())
    assert tables(File("turned.pdf", out.getvalue()))[0].rows == ROWS


def test_a_footnote_mark_never_becomes_a_digit():
    from reportlab.platypus import Paragraph

    marked = [["area", "yen"], ["north", Paragraph("120<super>3</super>")], ["south", "560"]]
    html = "<table><tr><th>area<th>yen<tr><td>north<td>120<sup>3</sup><tr><td>south<td>560</table>"
    for file in (pdf(ruled(marked, colWidths=[90, 90])), page(html)):
        assert str(tables(file)[0].rows[0][1]) in ("120^3", "120")


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: pdf(picture()), "scanned"),
        (lambda: pdf("secret", encrypt="password"), "encrypted"),
        (lambda: File("cut.pdf", pdf("text").data[:200]), "damaged"),
        (lambda: pdf("A page of text.", None, picture()), "Page 2 has no text"),
        (lambda: File("a.docx", b"PK\x03\x04 cut short"), "Save it again"),
        (lambda: File("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600)), "Save it as .docx"),
        (lambda: File("a.docx", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")), "encrypted"),
    ],
)
def test_the_user_and_the_model_are_told_what_could_not_be_read(make, said):
    result, shown, _ = ask([file := make()])
    assert said in result.notices[0]
    assert file.name in result.notices[0]
    assert said.removeprefix("Save") in shown


def test_a_word_file_has_headings_and_tables_that_survive_reopening():
    import docx

    word = docx.Document()
    word.add_heading("第1章 総則", 1)
    word.add_paragraph("この規程は旅費を定める。")
    word.add_heading("第2章 日当", 1)
    grid = word.add_table(3, 2)
    for row, texts in zip(grid.rows, SALES, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    word.save(out := io.BytesIO())

    def outline(document: Document) -> list[str]:
        return [section.name for section in document.sections]

    first, shown, _ = ask([File("規程.docx", out.getvalue())])
    assert 'v1.t1: 2 rows, under "第2章 日当"' in shown
    steps = call("outline"), call("browse", ref="v1", path="第2章 日当"), call("browse", ref="v1.t1")
    result, _, replies = ask([], *steps, after=Result.from_json(first.to_json()), tools=[outline])
    assert result.calls[0].result == ["第1章 総則", "第2章 日当"]
    assert "[table t1]" in replies[1]
    assert "大阪 | -300" in replies[2]


def test_a_deck_gives_its_slides_notes_tables_and_the_data_of_its_charts():
    from pptx import Presentation
    from pptx.chart.data import CategoryChartData
    from pptx.enum.chart import XL_CHART_TYPE

    deck = Presentation()
    first, second = (deck.slides.add_slide(deck.slide_layouts[5]) for _ in range(2))
    first.shapes.title.text, first.notes_slide.notes_text_frame.text = "実績", "速報値です"
    grid = first.shapes.add_table(3, 2, 0, 900_000, 4_000_000, 900_000).table
    for i, row in enumerate(SALES):
        for j, text in enumerate(row):
            grid.cell(i, j).text = text
    data = CategoryChartData()
    data.categories = ["east", "west"]
    data.add_series("share", (0.1, 0.25))
    second.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 900_000, 900_000, data)
    deck.save(out := io.BytesIO())
    file = File("deck.pptx", out.getvalue())
    assert [table.rows for table in tables(file)] == [ROWS, (("east", Decimal("0.1")), ("west", Decimal("0.25")))]
    assert "slide 1 " in from_file(file).content.find("速報値")


def test_merged_cells_name_columns_and_label_rows():
    [table] = tables(
        page(
            "<table><tr><th rowspan=2>area<th rowspan=2>shop<th colspan=2>sales<tr><th>2024<th>2025"
            "<tr><td rowspan=2>east<td>a<td>1<td>2<tr><td>b<td>3<td>4</table>"
        )
    )
    assert table.columns == ("area", "shop", "sales 2024", "sales 2025")
    assert table.rows == (("east", "a", 1, 2), ("east", "b", 3, 4))


def test_a_page_gives_only_what_a_reader_sees():
    body = "<script>a()</script><p>One <b>two</b><span style='display: none'>0042</span>.<br>Three &amp; four</p>"
    assert [section.text for section in read_html(body).sections] == ["One two.\nThree & four"]


def test_a_page_saved_as_xls_is_a_table():
    cells = "".join(f"<tr><td>{shop}<td>{amount}" for shop, amount in SALES)
    assert from_file(File("export.xls", f"<table>{cells}</table>".encode("cp932"))).table().rows == ROWS


def test_no_word_of_a_page_is_lost_however_its_tags_are_nested():
    generator = random.Random(7)
    tags = ["p", "div", "b", "h2", "table", "tr", "td", "td rowspan=2", "th colspan=2", "ul", "li", "pre", "caption"]
    for _ in range(300):
        picked = generator.choices(tags, k=30)
        body = "".join(f"<{generator.choice(['', '', '/'])}{tag}> w{n}x " for n, tag in enumerate(picked))
        text = " ".join(section.text for section in read_html(body).sections)
        assert [n for n in range(30) if f"w{n}x" not in text] == [], body


@pytest.mark.parametrize(
    "cells",
    ["<td rowspan=1000 colspan=1000>x" * 50, "<td rowspan=1000>" + "w " * 50_000],
    ids=["cells", "characters"],
)
def test_merged_cells_cannot_make_a_small_page_huge(cells):
    assert "the limit" in from_file(page(f"<table><tr>{cells}<td>1" + "<tr><td>2" * 999)).problem


def test_words_automatic_numbers_are_written_out():
    import docx
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    word = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{n}"><w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for n, (form, text) in enumerate([("decimal", "第%1条"), ("decimalEnclosedCircle", "%2")])
    )
    numbering = word.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'))
    articles = numbering.add_num(90).numId
    for depth, text in [(0, "目的"), (1, "甲"), (1, "乙"), (0, "日当"), (1, "丙")]:
        setting = word.add_paragraph(text).paragraph_format.element.get_or_add_pPr().get_or_add_numPr()
        setting.get_or_add_ilvl().val, setting.get_or_add_numId().val = depth, articles
    word.add_paragraph("by style", "List Number")
    word.add_paragraph("bullet", "List Bullet")
    word.save(out := io.BytesIO())
    lines = from_file(File("a.docx", out.getvalue())).content.data
    assert lines == ["第1条 目的", "① 甲", "② 乙", "第2条 日当", "① 丙", "1. by style", "bullet"]


def test_a_pages_text_has_its_table_row_by_row_with_empty_cells_in_place():
    file = pdf("Before.", ruled([["shop", "May", "June"], ["east", "", "7"], ["west", "8", "9"]]), "After.")
    assert from_file(file).content.data == [
        "Before.",
        "[table t1]",
        "shop | May | June",
        "east |  | 7",
        "west | 8 | 9",
        "After.",
    ]


def test_rows_of_a_heading_and_a_value_have_no_header():
    [table] = tables(page("<table><tr><th>owner<td>Sato<tr><th>place<td>Kochi</table>"))
    assert table.rows == (("owner", "Sato"), ("place", "Kochi"))
