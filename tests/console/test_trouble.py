"""Failures, outages and interruptions in the browser."""

import asyncio
import re

from playwright.async_api import expect

from teashi import ModelError
from teashi.a2a import RemoteAgent
from tests.a2a.server.helper import serving
from tests.console.browsing import IN_BROWSER, attach, button, say, sign_in, visiting
from tests.console.shop import BIG, helper

pytestmark = IN_BROWSER
TOKENS = {"ann-token": "ann", "bob-token": "bob"}


async def test_a_failed_turn_says_in_japanese_why_and_what_ran_and_a_retry_does_not_repeat_it(browser, server, shop):
    shop.outages.append(ModelError("overloaded", kind="server", status=503))
    async with visiting(browser, f"{server.url}/console", locale="ja-JP") as page:
        await page.get_by_label("メッセージ").fill("settle")
        await button(page, "送信").click()
        await button(page, "承認").click()
        await expect(page.get_by_role("alert").locator("p")).to_have_text(
            "モデルのサーバーでエラーが起きました。 (HTTP 503)"
        )
        await expect(page.locator(".stopped .call")).to_have_text([re.compile("^ledger"), "refundorder7reasonLate"])
        await expect(page.locator(".notice")).to_have_count(0)
        await page.get_by_role("button", name="v1 ledger").click()
        await expect(page.locator("dialog tbody tr")).to_have_count(50)
        await button(page, "ここから再試行").click()
        await expect(page.locator(".answer > p")).to_have_text("Settled.")
        await expect(button(page, "ここから再試行")).to_be_hidden()
    assert shop.refunds == [7]


async def test_typing_at_a_waiting_approval_decides_nothing_and_loses_nothing(page, shop):
    await say(page, "refund it")
    await button(page, "Approve").wait_for()
    await say(page, "stock of mugs")
    await expect(page.locator(".pending")).to_contain_text("Later messages did not decide this", use_inner_text=True)
    await page.locator(".answer").wait_for()
    assert shop.refunds == []
    await button(page, "Approve").click()
    await expect(page.locator(".answer")).to_have_count(2)
    await expect(page.locator(".decision .call")).to_have_text(f"shop › refundorder{BIG}reasonArrived broken")
    await expect(page.locator(".decision dd").first).to_be_visible()
    await say(page, "again")
    await expect(page.locator(".answer").nth(2).locator(".sourced")).to_have_text("1,284")


async def test_a_file_goes_with_the_answer_to_a_question(page, server):
    await say(page, "deliver")
    await page.get_by_label("Your answer").wait_for()
    await attach(page, "cities.csv", b"city,n\nKochi,1\n")
    await say(page, "Kochi")
    await expect(page.locator(".answer")).to_have_text("Delivery to Kochi.")
    await expect(page.get_by_role("button", name="cities.csv")).to_be_visible()
    assert await server.count() == 1


async def test_sending_again_after_a_lost_reply_makes_no_second_task(page, server):
    async def lose_the_reply(route):
        await route.fetch()
        await route.abort()

    await page.route(f"{server.url}/", lose_the_reply, times=1)
    await say(page, "hello")
    await expect(page.get_by_role("status")).to_contain_text("The server is back")
    await expect(page.get_by_role("alert")).to_have_count(0)
    await page.reload()
    await button(page, "Send").click()
    await expect(page.locator(".answer")).to_have_text("Hello.")
    assert await server.count() == 1


async def test_a_draft_and_its_file_outlive_navigation_and_its_text_a_reload(page):
    await page.get_by_label("Message").fill("half a thought")
    await attach(page, "notes.txt", b"x")
    await page.get_by_role("link", name="Runs").click()
    await page.get_by_role("link", name="Chat").click()
    await expect(button(page, "Remove notes.txt")).to_be_visible()
    await page.reload()
    await expect(page.get_by_label("Message")).to_have_value("half a thought")


async def test_a_view_that_met_an_outage_loads_when_it_is_over(page):
    await page.get_by_label("Message").wait_for()
    await page.route("**/*", lambda route: route.abort())
    await page.get_by_role("link", name="Agent").click()
    await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    await page.unroute("**/*")
    await expect(page.get_by_role("heading", name="Data tools")).to_be_visible()
    await expect(page.get_by_role("alert")).to_have_count(0)


async def test_signing_out_in_an_outage_leaves_nothing_and_the_next_person_is_told_whose_chat_it_is(browser, shop):
    async with (
        serving(shop.agent(), console=True, tokens=TOKENS) as server,
        visiting(browser, f"{server.url}/console") as page,
    ):
        await sign_in(page, "ann-token")
        await say(page, "ledger of secrets")
        await button(page, "Source").click()
        await page.get_by_label("Message").fill("more secrets")
        anns = page.url
        await page.route("**/*", lambda route: route.abort())
        await button(page, "Sign out").click()
        await expect(page.locator("body")).not_to_contain_text(re.compile("secrets|E1|shop"))
        await page.unroute("**/*")
        await sign_in(page, "bob-token")
        await page.get_by_label("Message").wait_for()
        await page.goto(anns)
        await expect(page.get_by_role("alert")).to_contain_text("belongs to someone else")
        await expect(page.get_by_label("Message")).to_have_value("")


async def test_a_worker_that_is_down_keeps_its_name_while_it_is_checked_and_after(browser, shop):
    worker, checked = serving(helper()), asyncio.Event()
    remote = RemoteAgent((await worker.__aenter__()).url)

    async def hold(route):
        await checked.wait()
        await route.continue_()

    async with (
        serving(shop.agent(remote), console=True) as server,
        visiting(browser, f"{server.url}/console/agent", locale="ja-JP") as page,
    ):
        await expect(page.locator(".worker .title")).to_have_text("helper応答あり")
        await worker.__aexit__(None, None, None)
        await page.route("**/api/tools", hold, times=1)
        await button(page, "再確認").click()
        await expect(page.locator(".worker .title")).to_have_text("helper確認中…")
        checked.set()
        await expect(page.locator(".worker .title")).to_have_text("helper応答なし")
        await page.get_by_role("link", name="チャット").click()
        await page.get_by_label("メッセージ").fill("hello")
        await button(page, "送信").click()
        await expect(page.locator(".notice")).to_contain_text("helper に接続できなかった")
