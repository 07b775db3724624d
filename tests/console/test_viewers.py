"""Tables, charts, documents and reports in the browser."""

import io
import re

import openpyxl
from playwright.async_api import expect

from tests.console.browsing import IN_BROWSER, attach, button, saved, say
from tests.data.documents.making import pdf, ruled, workbook

pytestmark = IN_BROWSER


async def test_a_workbook_of_several_sheets_becomes_a_table_a_chart_and_two_reports(page):
    orders = [[f"A{n:04}", "関西" if n % 2 else "関東", n] for n in range(1, 5001)]
    orders[-1][2] = -1_245_500  # a refund
    sheets = {
        "受注": [["注文番号", "地域", "金額"], *orders],
        "予算.年": [["地域", "予算"], ["関東", 48], ["関西", 61]],
    }
    await attach(page, "sales.xlsx", workbook(sheets).data)
    await say(page, "budget 地域別の予算と実績")
    chart, panel = page.locator(".answer").get_by_role("img"), page.get_by_role("dialog")
    await expect(chart.locator("title")).to_have_text(
        ["関西 予算: 61", "関東 予算: 48", "関西 実績: 6,250,000", "関東 実績: 5,002,000"]
    )

    await button(page, "5,002,000").click()
    await expect(panel.locator(".pointed")).to_have_text("関東485,002,000")
    await expect(panel.locator(".pointed mark")).to_have_text("5,002,000")
    await expect(panel.locator(".statement span").nth(2)).to_have_text('JOIN v1."予算.年" USING (地域)')

    await page.locator(".request").get_by_role("button", name="sales.xlsx").click()
    await panel.get_by_label("Search all rows").fill("a4321")
    await expect(panel.locator("tbody tr")).to_have_text(["A4321関西4,321"])
    await expect(panel.get_by_role("status")).to_have_text("1 row, out of 5,000")
    await panel.get_by_label("Search all rows").fill("")
    await button(panel, "Filter").click()
    await panel.get_by_label("Filter 金額").fill("<3")
    await button(panel, "金額").click()
    await expect(panel.locator("tbody td:first-child")).to_have_text(["A5000", "A0001", "A0002"])
    await panel.get_by_role("button", name="予算.年").click()
    await expect(panel.locator("tbody tr")).to_have_text(["関東48", "関西61"])
    assert (await saved(page, button(panel, "Download CSV"))).decode("utf-8-sig").split()[1] == "関東,48"

    book = openpyxl.load_workbook(
        io.BytesIO(await saved(page, page.get_by_role("button", name="Download the workbook")))
    )
    assert list(book.active.values)[1:] == [("関西", 61, 6_250_000), ("関東", 48, 5_002_000)]
    assert len(book["Chart 1"]._charts) == 1
    report = (await saved(page, page.get_by_role("button", name="Download the report"))).decode()
    assert "<title>関東 実績: 5,002,000</title>" in report


async def test_a_quotation_leads_to_its_page_and_a_documents_tables_are_its_parts(page):
    terms = "Either party may end this with thirty days of notice."
    fees = ruled([["Plan", "Fee"], ["Basic", "1,200"], ["Plus", "3,400"]])
    await attach(page, "terms.pdf", pdf("Welcome.", None, terms, None, fees).data)
    await say(page, "quote")
    panel = page.get_by_role("dialog")
    await page.locator(".answer .sourced").click()
    await expect(panel.locator(".sheet mark")).to_have_text(terms[:-1])
    await expect(panel.locator("option:checked")).to_have_text("Page 2")
    await page.locator(".request").get_by_role("button", name="terms.pdf").click()
    await panel.get_by_label("Search this document").fill("basic")
    await expect(panel.locator(".hit")).to_contain_text("Page 3")
    await panel.get_by_role("button", name="t1 Page 3").click()
    await expect(panel.locator("tbody tr")).to_have_text(["Basic1,200", "Plus3,400"])


async def test_a_long_table_in_the_chat_says_how_many_rows_are_folded_away(page):
    await say(page, "ledger")
    await button(page, "Show 38 more rows").click()
    await expect(page.get_by_role("row")).to_have_count(51)
    await expect(page.locator(".notes")).to_contain_text("First 50 of 120 rows")


async def test_a_call_that_only_echoes_its_argument_is_explained_as_that(page):
    await say(page, "echo 5150")
    await button(page, "5150").click()
    await expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("user’s message.*Passed as an argument to.*stock", re.S)
    )


async def test_a_search_of_json_says_when_no_match_is_exact(page):
    await attach(page, "farm.json", b'{"farm": {"name": "Kochi", "sensors": {"humidity": 40}}}')
    await say(page, "hello")
    await page.locator(".request").get_by_role("button", name="farm.json").click()
    await page.get_by_role("searchbox").fill("Kochi pressure")
    await expect(page.locator("dialog .notice")).to_have_text("No match is exact: the best one lacks pressure.")


async def test_going_back_returns_to_the_same_place_in_the_runs(page, server):
    for number in range(55):
        await server.send(f"hello {number}")
    await page.get_by_role("link", name="Runs").click()
    await button(page, "Show more").click()
    oldest = page.locator(".run").nth(54)
    await oldest.click()
    await page.get_by_role("heading", name="hello 0").wait_for()
    await page.go_back()
    await expect(oldest).to_be_in_viewport()
    await expect(oldest).to_be_focused()
