"""`teashi serve` and `teashi runs`."""

import asyncio
import json
import sys

import pytest

from teashi.cli.main import main
from teashi.cli.serve import _tokens
from teashi.errors import ConfigError
from tests.a2a.server.helper import Failure, message, said, serving, state, until
from tests.tasks.servers import launch, served


async def test_serve_takes_tokens_from_flags_the_environment_and_a_file_and_logs_none(shop):
    (shop.folder / "tokens").write_bytes("\ufeff# callers\r\n\r\n秋 file-token-1\r\n".encode())
    options = ("--token", "flag-token-1", "--token-file", "tokens", "-v")
    async with served(shop, *options, TEASHI_TOKENS="env-token-1,env-token-2") as caller:
        tokens = ("flag-token-1", "env-token-1", "env-token-2", "file-token-1")
        names = [said(await caller.using(token).send(f"whoami # {token}")) for token in tokens]
        with pytest.raises(Failure):
            await caller.send("whoami")
        assert await (await launch(shop)).wait() == 2
    assert (len(set(names)), names[-1]) == (4, "Done. 秋")
    log = (shop.folder / "stderr").read_text("utf-8")
    assert "SendMessage" in log
    assert "Another teashi server" in log
    assert not any(token in log for token in tokens)


@pytest.mark.parametrize(("text", "words"), [("# none\n", "no token"), ("ok\na b c\n", "line 2")])
def test_a_bad_token_file_never_leaves_the_server_open(tmp_path, text, words):
    (tmp_path / "tokens").write_text(text)
    with pytest.raises(ConfigError, match=words):
        _tokens([], str(tmp_path / "tokens"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
async def test_sigterm_refuses_new_work_and_lets_running_tasks_finish(shop):
    async def unready():
        return (await caller.http.get(f"{caller.url}/readyz")).status == 503

    async with served(shop) as caller:
        stream = caller.stream("SendStreamingMessage", message=message("hold"))
        await anext(stream)
        caller.process.terminate()
        await until(unready)
        assert (await caller.post("SendMessage", {"message": message("add")})).status == 503
        shop.open()
        assert state([event async for event in stream][-1]["statusUpdate"]) == "completed"
        assert await caller.process.wait() == 0
    assert "Traceback" not in (shop.folder / "stderr").read_text()


async def test_runs_lists_and_shows_while_the_server_is_up(shop, tmp_path, monkeypatch, capsys):
    async def runs(*arguments):
        code = await asyncio.to_thread(main, ["runs", *arguments])
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    monkeypatch.chdir(tmp_path)
    assert (await runs())[0] == 2
    async with serving(shop.agent, db=None) as caller:
        done, waiting = (await caller.send("add # 売上\x1b[2J"))["id"], (await caller.send("pay"))["id"]
        _, listing = await runs()
        assert [line.split()[0] for line in listing.splitlines()] == ["ID", waiting, done]
        assert "売上\\x1b[2J" in listing
        assert [run["id"] for run in json.loads((await runs("list", "--json", "--search", "売上"))[1])] == [done]
        _, shown = await runs("show", done[:8])
        assert 'add({"a": 2, "b": 3})' in shown
        assert shown.endswith("Done. 5\n")
        (turn,) = json.loads((await runs(waiting, "--json"))[1])["turns"]
        assert turn["result"]["pending"][0]["arguments"] == {"amount": 1200}
        assert await runs("nothing") == (2, "teashi: No run has an id that starts with nothing.\n")
