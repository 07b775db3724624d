"""Approvers and erasure in the browser."""

import re
from contextlib import AsyncExitStack

from playwright.async_api import expect

from tests.a2a.server.helper import serving
from tests.console.browsing import IN_BROWSER, button, say, sign_in, visiting
from tests.console.shop import BIG

pytestmark = IN_BROWSER
TOKENS = {f"{name}-token": name for name in ("clerk", "manager", "ben")}


async def test_a_clerk_asks_cannot_approve_and_a_manager_approves_after_a_restart(browser, shop, tmp_path):
    def start(port=0):
        agent = shop.agent(approvers=["manager", "clerk"])
        return serving(agent, tmp_path / "tasks.db", port=port, console=True, tokens=TOKENS)

    async with AsyncExitStack() as windows:

        async def window(name, path=""):
            page = await windows.enter_async_context(visiting(browser, f"{url}/console{path}"))
            await sign_in(page, f"{name}-token")
            return page

        async with start() as server:
            url = server.url
            clerk = await window("clerk")
            await say(clerk, "hello in private")
            await clerk.locator(".answer").wait_for()
            await say(clerk, f"refund the broken mug {BIG}")
            await expect(clerk.locator(".pending")).to_contain_text("Waiting for manager to decide.")
            await expect(clerk.locator(".exchange").last.get_by_role("button")).to_have_text(["Cancel"])
            await say(clerk, "approve")
            await expect(clerk.get_by_role("alert")).to_have_text("Waiting for manager to decide.")
            run = await clerk.get_by_role("link", name="Timeline").last.get_attribute("href")

        async with start(int(url.rpartition(":")[2])):
            ben = await window("ben", "/inbox")
            await expect(ben.get_by_text("Nothing is waiting for you.")).to_be_visible()
            manager = await window("manager")
            await manager.get_by_role("link", name="Approvals 1").click()
            shown = f"clerk asks.*refund the broken mug.*refundorder{BIG}reasonArrived broken"
            await expect(manager.locator(".referral")).to_have_text(re.compile(shown))
            assert shop.refunds == []
            await button(manager, "Approve").dblclick()
            await expect(manager.locator(".decision .badge")).to_have_text("Approved")
            await expect(manager.locator("body")).not_to_contain_text(re.compile("private|Refunded"))

            await expect(clerk.locator(".answer").last).to_have_text(f"Refunded order {BIG}.")
            await expect(clerk.locator(".decision .actions")).to_have_text(re.compile(r"Approvedmanager · \w+ \d+, \d"))
            for other in (ben, manager):
                await other.goto(run)
                await expect(other.get_by_role("alert")).to_contain_text("Not found")
    assert shop.refunds == [BIG]


async def test_a_conversation_is_erased_only_once_that_is_confirmed(page, server):
    await server.send("hello elsewhere")
    await say(page, "ledger")
    await page.locator(".answer").wait_for()
    await button(page, "Erase").click()
    await page.keyboard.press("Enter")
    assert await server.count() == 2
    await button(page, "Erase").click()
    await button(page, "Erase for good").click()
    await expect(page.get_by_role("heading", name="shop")).to_be_visible()
    assert await server.count() == 1
    await page.go_back()
    await expect(page.get_by_role("alert")).to_contain_text("It was deleted")
