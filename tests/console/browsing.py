"""Real Chromium, against a real server."""

import re
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
IN_BROWSER = [
    pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH"),
    pytest.mark.asyncio(loop_scope="module"),
]
expect.set_options(timeout=30_000)


@asynccontextmanager
async def visiting(browser, url, **options):
    """Fails on a script error, a breach of the content security policy, or a request to anywhere else."""
    async with await browser.new_context(**{"locale": "en-US", **options}) as context:
        page, faults = await context.new_page(), []
        origin = re.match(r"http://[^/]+/", url)[0]
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: origin in request.url or faults.append(request.url))
        await page.goto(url)
        yield page
        assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def say(page, text):
    await page.get_by_label("Message").fill(text)
    await button(page, "Send").click()


async def sign_in(page, token):
    await page.get_by_label("Access token").fill(token)
    await button(page, "Sign in").click()


async def attach(page, name, data):
    await page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": data})


async def saved(page, control):
    async with page.expect_download() as saving:
        await control.click()
    return (await (await saving.value).path()).read_bytes()
