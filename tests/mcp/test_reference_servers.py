"""The npm reference servers, found on PATH or in the folder that TEASHI_TEST_MCP_BIN names."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from teashi.mcp import MCPTools
from tests.tools.http_service import use


def program(name):
    found = shutil.which(f"mcp-server-{name}", path=os.environ.get("TEASHI_TEST_MCP_BIN"))
    return found or pytest.skip(f"needs `npm install -g @modelcontextprotocol/server-{name}`")


@contextmanager
def everything_on(port, transport):
    # It has no setting for its address, and would listen on every interface.
    loopback = (
        "import net from 'node:net'; const listen = net.Server.prototype.listen;"
        "net.Server.prototype.listen = function (port, done) { return listen.call(this, +port, '127.0.0.1', done) }"
    )
    command = [
        "node",
        "--import",
        f"data:text/javascript,{loopback}",
        os.path.realpath(program("everything")),
        transport,
    ]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env={**os.environ, "PORT": str(port)}, stdout=quiet, stderr=quiet) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.05)
            yield
        finally:
            process.kill()


async def test_everything_gives_text_structure_images_and_resources():
    with MCPTools([program("everything"), "stdio"]) as source:
        assert (await use([source], "echo", message="こんにちは"))[1] == "Echo: こんにちは"
        assert "5" in (await use([source], "get-sum", a=2, b=3))[1]
        weather, _ = await use([source], "get-structured-content", location="Chicago")
        assert "temperature" in weather.calls[0].result
        assert "image.png" in (await use([source], "get-tiny-image"))[1]
        assert "demo://" in (await use([source], "get-resource-links", count=2))[1]
        assert (await use([source], "get-sum", a="two", b=3))[0].calls[0].status == "failed"


async def test_filesystem_reads_a_big_file_as_a_table_and_writes_only_when_approved(tmp_path):
    (tmp_path / "売上.csv").write_text("商品,金額\n" + "".join(f"茶,{n}\n" for n in range(5000)), encoding="utf-8")
    with MCPTools([program("filesystem"), tmp_path], approval=["write_file"]) as source:
        assert (await use([source], "list_directory", path=str(tmp_path)))[1] == "[FILE] 売上.csv"
        read, _ = await use([source], "read_text_file", path=str(tmp_path / "売上.csv"))
        assert len(read.tables[0]) == 5000
        missing, _ = await use([source], "read_text_file", path=str(tmp_path / "nothing"))
        assert missing.calls[0].status == "failed"
        write, _ = await use([source], "write_file", path=str(tmp_path / "new"), content="x")
    assert write.status == "input_required"
    assert not (tmp_path / "new").exists()


@pytest.mark.skipif(os.name == "nt", reason="npm installs a .cmd wrapper there, not a link to the script")
@pytest.mark.parametrize(("transport", "kind", "path"), [("streamableHttp", "http", "mcp"), ("sse", "sse", "sse")])
async def test_a_restarted_http_server_is_joined_again(tmp_path, unused_tcp_port, transport, kind, path):
    entry = f'{{"type": "{kind}", "url": "http://127.0.0.1:{unused_tcp_port}/{path}"}}'
    (tmp_path / "mcp.json").write_text(f'{{"mcpServers": {{"everything": {entry}}}}}')
    with MCPTools(tmp_path / "mcp.json") as source:
        with everything_on(unused_tcp_port, transport):
            tools = source.bind(await source.discover())
            assert (await use(tools, "echo", message="one"))[1] == "Echo: one"
        with everything_on(unused_tcp_port, transport):
            assert (await use(tools, "get-sum", a=1, b=2))[0].calls[0].status == "completed"
