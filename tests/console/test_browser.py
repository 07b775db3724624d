"""The console in real Chromium, against a real server."""

import asyncio
import csv
import re

import pytest
import uvicorn
from playwright.async_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

from teashi.a2a import RemoteAgent, create_app
from teashi.server.hosting import _Server
from tests.a2a.server.helper import serving, until
from tests.console.browsing import IN_BROWSER, button, say, sign_in, visiting
from tests.console.shop import BIG, MARKUP, helper
from tests.support import FIXTURES

PHONE = {"width": 360, "height": 700}

pytestmark = IN_BROWSER


async def tab_to(page, target):
    await target.wait_for()
    for _ in range(40):
        if await target.evaluate("element => element === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    pytest.fail("The keyboard does not reach it.")


async def test_an_uploaded_csv_gives_the_table_its_chart_its_source_and_a_download(page):
    expected = list(csv.reader((FIXTURES / "sales-expected.csv").read_text("utf-8").splitlines()))
    await page.get_by_label("Attach files").set_input_files(FIXTURES / "sales.csv")
    await say(page, "sales by date and product")

    chart = page.get_by_role("img", name="Chart: 売上金額（円） by 日付 and 商品")
    await expect(chart.locator("path:has(title)")).to_have_count(19)
    rows = await page.get_by_role("row").all_inner_texts()
    assert [row.replace(",", "").split("\t") for row in rows] == expected
    await page.get_by_label("Column to chart").select_option("決済件数")
    await expect(page.get_by_role("img", name="Chart: 決済件数 by 日付")).to_contain_text("2026-08-01 ノート: 2")

    async with page.expect_download() as saving:
        await button(page, "Download CSV").click()
    assert list(csv.reader((await (await saving.value).path()).read_text("utf-8-sig").splitlines())) == expected

    await page.get_by_role("cell").first.click()
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile("aggregate_sales.*33 rows read · 31 matched"))


async def test_a_call_runs_only_once_approved_with_its_exact_arguments_in_view(page, shop):
    await say(page, f"refund {BIG}")
    await expect(page.locator(".pending")).to_contain_text(re.compile(f"refund.*order{BIG}.*Arrived broken"))
    await page.reload()
    assert shop.refunds == []
    await button(page, "Approve").dblclick()
    await expect(page.locator(".answer")).to_have_text(f"Refunded order {BIG}.")
    assert shop.refunds == [BIG]


async def test_each_of_several_calls_is_decided_by_itself(page, shop):
    await say(page, "both")
    await button(page, "Deny").first.click()
    await expect(page.locator(".pending")).to_have_count(1)
    await button(page, "Approve").click()
    await expect(page.locator(".answer")).to_have_text("Both settled.")
    assert shop.refunds == [2]


async def test_a_question_is_answered_in_its_form_or_in_the_chat(page):
    await say(page, "deliver")
    await page.get_by_label("Your answer").fill("Kochi")
    await button(page, "Reply").click()
    await expect(page.locator(".answer")).to_have_text("Delivery to Kochi.")
    await say(page, "deliver again")
    await page.get_by_label("Your answer").wait_for()
    await say(page, "Nankoku")
    await expect(page.locator(".answer").last).to_have_text("Delivery to Nankoku.")


async def test_the_draft_streams_and_the_checked_answer_replaces_it(page, shop):
    await say(page, "slow")
    await expect(page.locator(".draft")).to_have_text("A first thought")
    shop.release.set()
    await expect(page.locator(".answer strong")).to_have_text("final")
    await expect(page.get_by_text("A first thought")).to_have_count(0)


async def test_a_run_is_followed_on_its_own_page_and_canceled(page, server):
    task = await server.start("slow")
    await page.goto(f"{server.url}/console/runs/{task}")
    await expect(page.locator(".step")).to_contain_text("Working")
    await button(page, "Cancel").click()
    await expect(page.get_by_text("This run was canceled.")).to_be_visible()
    await expect(page.locator(".step")).to_contain_text("Unfinished")
    assert await server.count("canceled") == 1


async def test_the_chat_picks_up_a_run_after_the_server_restarts(browser, shop, tmp_path):
    first = serving(shop.agent(), tmp_path / "tasks.db", console=True)
    url = (await first.__aenter__()).url
    async with visiting(browser, f"{url}/console") as page:
        await say(page, "slow")
        await page.get_by_text("A first thought").wait_for()
        await first.__aexit__(None, None, None)
        await page.get_by_text("Reconnecting").wait_for()
        shop.release.set()
        async with serving(shop.agent(), tmp_path / "tasks.db", port=int(url.rpartition(":")[2]), console=True):
            await expect(page.locator(".answer")).to_have_text("The final answer.")


async def test_the_large_tree_is_browsed_and_searched_without_being_sent_whole(page):
    replies = []
    page.on("response", lambda response: "/api/" in response.url and replies.append(response))
    await say(page, "tree")
    await page.get_by_role("button", name="JSON · 3.2 MB").click()
    branch = page.get_by_role("dialog")
    for name in ("高知県", "中央西地域", "南国市", "第1農場", "圃場1", "センサー2", "温度"):
        branch = branch.locator("details").filter(has=page.locator("summary", has_text=name)).first
        await branch.locator("summary").first.click()
    await expect(branch).to_contain_text("dataIdST000017-1-5")
    assert sum(int(reply.headers["content-length"]) for reply in replies) < 50_000
    await page.get_by_role("searchbox").fill("南国市 湿度")
    await expect(page.locator(".hit").first).to_contain_text(re.compile("南国市.*humidity"))


async def test_markup_from_users_tools_and_models_stays_text(page):
    await page.get_by_label("Attach files").set_input_files({"name": "<b>.txt", "mimeType": "", "buffer": b""})
    await button(page, "Remove <b>.txt").click()
    await say(page, f"review {MARKUP}")
    await expect(page.locator(".words")).to_contain_text(MARKUP)
    await expect(page.locator(".answer > p").first).to_contain_text(MARKUP)
    await expect(page.get_by_role("cell").first).to_have_text(MARKUP)
    await expect(page.get_by_role("cell").nth(1)).to_have_text(f"{BIG:,}")
    await expect(page.locator(".answer a")).to_have_text(["pixel"])
    injected = page.locator("main :is(img, script, b), dialog :is(img, script, b)")
    await expect(injected).to_have_count(0)

    await page.get_by_role("link", name="Timeline").click()
    await expect(page.locator(".step[data-kind=tool] summary")).to_contain_text("<img src=x onerror=")
    await page.get_by_role("button", name="page.html").click()
    await expect(page.locator("dialog .sheet, dialog .tree")).to_contain_text("bold")
    await expect(injected).to_have_count(0)
    await page.get_by_role("link", name="Runs").click()
    await expect(page.locator(".run")).to_contain_text(MARKUP)
    await expect(injected).to_have_count(0)


async def test_by_keyboard_a_number_leads_to_its_call_and_an_unverified_one_stands_out(page):
    await tab_to(page, page.get_by_label("Message"))
    await page.keyboard.type("stock\n")
    await tab_to(page, button(page, "1,284"))
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile(f"stock.*productmug.*{BIG}"))
    await expect(page.locator("dialog mark")).to_have_text("1284")
    await page.keyboard.press("Escape")
    await expect(button(page, "1,284")).to_be_focused()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("Shipping costs 480 yen")
    await expect(page.locator(".unverified")).to_have_text(["777"])
    await expect(page.locator(".unverified")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


async def test_a_run_is_found_and_shows_its_timeline_and_prompts(page, server):
    for text in ("stock of mugs", "hello", "break"):
        await server.send(text)
    await page.get_by_role("link", name="Runs").click()
    await expect(page.locator(".run .badge")).to_have_text(["Failed", "Completed", "Completed"])
    await page.get_by_role("searchbox").fill("MUGS")
    await expect(page.locator(".run")).to_have_count(1)
    await page.locator(".run").click()
    await expect(page.locator(".step .kind")).to_have_text(["Model", "Tool", "Model", "Repair", "Model"])
    await expect(page.locator(".step summary").first).to_contain_text(re.compile("1,200 → 34.*The stock tool knows"))
    await page.locator(".step summary").last.click()
    await button(page, "Show prompt").click()
    await expect(page.get_by_role("dialog")).to_contain_text(
        re.compile("Use the tools.*of mugs.*1284.*Correction", re.DOTALL)
    )
    await page.go_back()
    await expect(page.get_by_role("searchbox")).to_have_value("MUGS")


async def test_a_long_table_is_paged(page):
    await say(page, "ledger")
    await button(page, "Source").click()
    panel = page.get_by_role("dialog")
    await button(panel, "Next").click()
    await expect(panel.get_by_role("status")).to_have_text("51–100 of 120 rows")
    await panel.get_by_label("Page").fill("9")
    await page.keyboard.press("Enter")
    await expect(panel.get_by_role("cell").last).to_have_text("120,000")


async def test_a_refused_message_says_why_and_keeps_its_text_and_dropped_file(page):
    dropped = await page.evaluate_handle(
        "() => { const d = new DataTransfer(); d.items.add(new File([new Uint8Array(9e5)], 'big.csv')); return d; }"
    )
    await page.locator(".chat").dispatch_event("drop", {"dataTransfer": dropped})
    await say(page, "hello")
    await expect(page.get_by_role("alert")).to_contain_text("limit of about 786.4 kB")
    await expect(page.get_by_label("Message")).to_have_value("hello")
    await button(page, "Remove big.csv").click()
    await button(page, "Send").click()
    await expect(page.locator(".answer")).to_have_text("Hello.")


async def test_the_enter_that_confirms_a_conversion_does_not_send(page, server):
    await page.get_by_label("Message").fill("hello にほん")
    await page.get_by_label("Message").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await say(page, "hello 日本")
    await expect(page.locator(".answer")).to_have_text("Hello.")
    await expect(page.locator(".words")).to_have_text(["hello 日本"])


async def test_under_a_prefix_it_asks_for_the_token_and_shows_only_that_callers_runs(browser, shop):
    app = create_app(shop.agent(), db="memory", console=True, tokens=["ann-token", "bob-token"])
    host = Starlette(routes=[Mount("/agents/shop", app)], lifespan=lambda _: app)
    server = _Server(uvicorn.Config(host, port=0, log_config=None))
    running = asyncio.create_task(server.serve())
    await until(lambda: server.started)
    port = server.servers[0].sockets[0].getsockname()[1]

    try:
        async with visiting(browser, f"http://127.0.0.1:{port}/agents/shop/console") as page:
            await sign_in(page, "wrong")
            await expect(page.get_by_role("alert")).to_have_text("That token was not accepted.")
            await sign_in(page, "ann-token")
            await say(page, "ledger")
            await page.get_by_role("link", name="Timeline").click()
            await page.reload()
            async with page.expect_download() as saving:
                await button(page, "Download Excel").click()
            assert (await saving.value).suggested_filename == "ledger.xlsx"
            address = page.url
            await button(page, "Sign out").click()
            await sign_in(page, "bob-token")
            await page.get_by_label("Message").wait_for()
            await page.goto(address)
            await expect(page.get_by_role("alert")).to_contain_text("Not found")
    finally:
        server.should_exit = True
        await running


async def test_on_a_dark_japanese_phone_every_view_fits(browser, shop):
    async def fits():
        boxes = page.locator("html, header, main, .scroller, .panel-body")
        assert await boxes.evaluate_all("all => all.filter((e) => e.scrollWidth > e.clientWidth).length") == 0

    async with (
        serving(helper()) as worker,
        serving(shop.agent(RemoteAgent(worker.url)), console=True) as server,
        visiting(browser, f"{server.url}/console", locale="ja-JP", color_scheme="dark", viewport=PHONE) as page,
    ):
        await page.get_by_label("メッセージ").fill(f"review {'長' * 100} {'x' * 100}")
        await button(page, "送信").click()
        await button(page, "出典").click()
        await page.locator("dialog table").wait_for()
        await fits()
        await button(page, "閉じる").click()
        for link, sign in [("タイムライン", "所要時間"), ("実行履歴", "1件"), ("エージェント", "応答あり")]:
            await page.get_by_role("link", name=link).click()
            await page.get_by_text(sign, exact=True).wait_for()
            await fits()
        await expect(page.locator("html")).to_have_attribute("lang", "ja")
        await expect(page.locator("html")).to_have_css("background-color", re.compile(r"rgb\(\d\d, \d\d, \d\d\)"))
