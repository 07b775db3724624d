import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.a2a.server.helper import serving
from tests.console.browsing import CHROMIUM, visiting
from tests.console.shop import Shop

QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def shop():
    return Shop()


@pytest_asyncio.fixture(loop_scope="module")
async def server(shop):
    async with serving(shop.agent(), console=True, max_body_mb=1) as caller:
        yield caller


@pytest_asyncio.fixture(loop_scope="module")
async def page(browser, server):
    async with visiting(browser, f"{server.url}/console") as page:
        yield page
