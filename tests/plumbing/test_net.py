import asyncio
import os
import subprocess
import sys

import pytest
from aiohttp import web

from teashi import ConfigError
from teashi.plumbing import net
from tests.models.standin import serving, whole


def test_each_loop_has_one_client_that_closes_with_it():
    async def twice():
        assert net.session() is net.session()
        return net.session()

    first, second = asyncio.run(twice()), asyncio.run(twice())
    assert first is not second
    assert first.closed and second.closed


def test_a_loop_that_is_never_closed_leaves_no_warning():
    script = (
        "import asyncio\nfrom teashi.plumbing import net\nasync def f(): net.session()\n"
        "asyncio.new_event_loop().run_until_complete(f())"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


async def test_one_agent_run_from_many_threads_leaves_nothing_open():
    script = (
        "import sys; from concurrent.futures import ThreadPoolExecutor; import teashi, teashi.models\n"
        "agent = teashi.Agent(name='a', model=teashi.models.OpenAIChat('m', base_url=sys.argv[1]))\n"
        "with ThreadPoolExecutor(4) as pool: print(*{result.text for result in pool.map(agent.run_sync, 'abcdefgh')})"
    )
    async with serving(whole("ok")) as server:
        command = [sys.executable, "-W", "always::ResourceWarning", "-c", script, server.url]
        done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("ok\n", "")


async def test_a_socks_proxy_is_refused_by_name(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    async with serving(web.Response()) as proxy:
        monkeypatch.setenv("all_proxy", proxy.url.replace("http", "socks5"))
        with pytest.raises(ConfigError, match="SOCKS"):
            await net.session().get("http://models.test/v1")


async def test_cookies_are_not_kept():
    async with serving(web.Response(headers={"set-cookie": "user=a"})) as server:
        for _ in range(2):
            async with net.session().get(server.url.replace("127.0.0.1", "localhost")):
                pass
    assert "cookie" not in server.requests[1].headers


@pytest.mark.parametrize("variable", ["http_proxy", "all_proxy"])
async def test_the_proxy_is_used_except_for_loopback(monkeypatch, variable):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    async with serving(web.Response(text="proxy")) as proxy, serving(web.Response(text="direct")) as server:
        monkeypatch.setenv(variable, proxy.url.replace("://", "://me:pw@"))
        for url, text in [("http://models.test/v1", "proxy"), (server.url, "direct")]:
            async with net.session().get(url) as response:
                assert await response.text() == text
    assert proxy.requests[0].headers["proxy-authorization"] == "Basic bWU6cHc="
