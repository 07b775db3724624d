import asyncio
import json
import socket
import threading
from contextlib import asynccontextmanager

import httpx2
import pytest
import uvicorn
from a2a.client import ClientConfig, ClientFactory
from a2a.client.card_resolver import A2ACardResolver
from a2a.types import a2a_pb2 as pb
from google.protobuf import json_format
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from teashi import Agent
from teashi.a2a import RemoteAgent, create_app
from tests.a2a.server.helper import Caller, message, said, serving, session, state, until
from tests.tasks.shop import Puppet


def request(text, task_id=""):
    sent = pb.Message(message_id=text, role=pb.ROLE_USER, parts=[pb.Part(text=text)], task_id=task_id)
    return pb.SendMessageRequest(message=sent)


async def connect(http, url, binding, version, streaming=True):
    grpc = pytest.importorskip("grpc") if binding == "GRPC" else None
    card = await A2ACardResolver(http, url).get_agent_card()
    chosen = [i for i in card.supported_interfaces if (i.protocol_binding, i.protocol_version) == (binding, version)]
    del card.supported_interfaces[:]
    card.supported_interfaces.extend(chosen)
    config = ClientConfig(
        httpx_client=http,
        streaming=streaming,
        supported_protocol_bindings=[binding],
        grpc_channel_factory=grpc and grpc.aio.insecure_channel,
    )
    return ClientFactory(config).create(card)


@pytest.mark.parametrize("version", ["1.0", "0.3"])
@pytest.mark.parametrize("binding", ["JSONRPC", "HTTP+JSON", "GRPC"])
async def test_the_official_client_streams_approves_and_gets(shop, binding, version):
    grpc = pytest.importorskip("grpc") if binding == "GRPC" else None
    async with serving(shop.agent, grpc_port=0 if grpc else None) as caller, httpx2.AsyncClient(timeout=60) as http:
        client = await connect(http, caller.url, binding, version)
        async with client:
            events = [event async for event in client.send_message(request("pay"))]
            assert events[-1].status_update.status.state == pb.TASK_STATE_INPUT_REQUIRED
            task_id = events[0].task.id
            events = [event async for event in client.send_message(request("approve", task_id))]
            assert events[-1].status_update.status.state == pb.TASK_STATE_COMPLETED
            assert (await client.get_task(pb.GetTaskRequest(id=task_id))).artifacts[0].parts[0].text == "Done. paid"


@pytest.mark.parametrize("streaming", [False, True])
@pytest.mark.parametrize("version", ["1.0", "0.3"])
@pytest.mark.parametrize("binding", ["JSONRPC", "HTTP+JSON", "GRPC"])
async def test_big_data_is_converted_beside_the_event_loop(shop, monkeypatch, binding, version, streaming):
    """The client has a thread of its own, so any conversion on this one is the server's."""
    grpc = pytest.importorskip("grpc") if binding == "GRPC" else None
    on_loop, loops_thread = [], threading.current_thread()
    for holder, name in (
        (json_format._Parser, "_ConvertValueMessage"),
        (json_format._Printer, "_ValueMessageToJsonObject"),
    ):

        def counted(*arguments, convert=getattr(holder, name)):  # noqa: B008
            on_loop.append(threading.current_thread() is loops_thread)
            return convert(*arguments)

        monkeypatch.setattr(holder, name, counted)

    async def send(url):
        sent = request("ledger ledger")
        sent.message.parts.add().data.struct_value.update({"items": [f"item {n}" for n in range(2000)]})
        async with (
            httpx2.AsyncClient(timeout=60) as http,
            await connect(http, url, binding, version, streaming) as client,
        ):
            return [event async for event in client.send_message(sent)]

    async with serving(shop.agent, grpc_port=0 if grpc else None) as caller:
        events = await asyncio.to_thread(asyncio.run, send(caller.url))
    assert str(2**60 + 299) in str(events)
    assert sum(on_loop) < 100


async def test_a_wrong_content_type_gets_the_specifications_error(caller):
    body = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ListTasks", "params": {}})
    for kind, refused in [
        ("text/plain", True),
        ("application/x-www-form-urlencoded", False),
        ("application/a2a+json", False),
    ]:
        reply = await caller.http.post(caller.url, data=body, headers={**caller.headers, "Content-Type": kind})
        assert ((await reply.json()).get("error", {}).get("code") == -32005) == refused
    reply = await caller.http.post(f"{caller.url}/message:send", data="{}", headers=caller.headers)
    assert (reply.status, "CONTENT_TYPE_NOT_SUPPORTED" in await reply.text()) == (415, True)


async def test_grpc_is_behind_the_same_tokens_and_limits(shop):
    grpc = pytest.importorskip("grpc")
    from a2a.types.a2a_pb2_grpc import A2AServiceStub

    async with serving(shop.agent, grpc_port=0, tokens={"secret": "aki"}, max_tasks=1) as caller:
        card = await (await caller.http.get(f"{caller.url}/.well-known/agent-card.json")).json()
        address = next(i["url"] for i in card["supportedInterfaces"] if i["protocolBinding"] == "GRPC")
        async with grpc.aio.insecure_channel(address) as channel:
            stub, key = A2AServiceStub(channel), [("authorization", "Bearer secret")]
            for call in (stub.SendMessage(request("whoami")), stub.SendStreamingMessage(request("whoami"))):
                assert await call.code() == grpc.StatusCode.UNAUTHENTICATED
            reply = await stub.SendMessage(request("whoami"), metadata=key)
            assert reply.task.artifacts[0].parts[0].text == "Done. aki"
            await caller.using("secret").start("hold")
            assert await stub.SendMessage(request("add"), metadata=key).code() == grpc.StatusCode.RESOURCE_EXHAUSTED


async def test_both_card_paths_give_a_card_that_1_0_and_0_3_clients_read(caller):
    cards = [
        await (await caller.http.get(f"{caller.url}/.well-known/{n}.json")).json() for n in ("agent", "agent-card")
    ]
    assert cards[0] == cards[1]
    assert (cards[0]["name"], cards[0]["description"]) == ("shop", "Runs a shop.")
    assert cards[0]["url"] == cards[0]["supportedInterfaces"][0]["url"] == f"{caller.url}/"
    assert [skill["examples"] for skill in cards[0]["skills"]] == [["2たす3は？"]]
    assert {"add", "pay"} < {skill["id"] for skill in (await caller.call("GetExtendedAgentCard"))["skills"]}


async def test_the_card_has_the_agents_own_examples_and_the_public_url():
    agent = Agent(name="時計", model=Puppet(), examples=["今何時？"])
    async with serving(agent, url="https://agents.test/clock/") as caller:
        response = await caller.http.get(f"{caller.url}/.well-known/agent.json", headers={"Host": "agents.test"})
        card = await response.json()
    assert (card["url"], card["skills"][0]["examples"]) == ("https://agents.test/clock/", ["今何時？"])


@pytest.mark.parametrize(("accept", "given"), [("*/*", "application/json"), ("application/a2a+json",) * 2])
async def test_http_json_replies_in_the_media_type_that_the_client_knows(caller, accept, given):
    for path in ("/tasks", "/tasks/none"):
        response = await caller.http.get(caller.url + path, headers={**caller.headers, "Accept": accept})
        assert response.content_type == given


async def test_a_request_that_names_no_version_is_taken_as_its_method_implies(caller):
    caller.headers.clear()
    task = await caller.send("add")
    assert (await caller.call("tasks/get", id=task["id"]))["status"]["state"] == "completed"
    assert (await (await caller.http.get(f"{caller.url}/tasks")).json())["totalSize"] == 1
    assert (await (await caller.post("ListTasks", {}, **{"A2A-Version": "2.0"})).json())["error"]["code"] == -32009
    assert (await (await caller.http.post(caller.url, data="{")).json())["error"]["code"] == -32700


async def poll(caller, instruction):
    body = {"jsonrpc": "2.0", "method": "tasks.create", "params": {"instruction": instruction}}
    created = await (await caller.http.post(f"{caller.url}/tasks", json=body)).json()
    task_id = created["id"]
    assert created == {"jsonrpc": "2.0", "id": task_id, "result": {"task_id": task_id, "status": "submitted"}}
    await caller.settled(task_id)
    return (await (await caller.http.get(f"{caller.url}/tasks/{task_id}")).json())["result"]


async def test_the_polling_dialect(caller):
    done = await poll(caller, "add")
    assert (done["status"], done["result"]["answer"], done["result"]["model"]) == ("completed", "Done. 5", "puppet")
    assert done["result"]["usage"]["total_tokens"] == 30
    for instruction, words in [("bug", "internal error"), ("pay", "approval")]:
        failed = await poll(caller, instruction)
        assert failed["status"] == "failed"
        assert words in failed["result"]["error"]
    assert (await caller.http.get(f"{caller.url}/tasks/none")).status == 404


@pytest.mark.parametrize("body", [b"", b"[]", b"[" * 9999, b'{"method": "tasks.create", "params": {"instruction": 1}}'])
async def test_the_polling_dialect_explains_a_bad_request(caller, body):
    response = await caller.http.post(f"{caller.url}/tasks", data=body)
    assert response.status == 400
    assert "instruction" in (await response.json())["error"]["message"]


@asynccontextmanager
async def hosted(host):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(host, log_config=None, ws="none"))
        running = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            await running


async def test_the_app_mounts_in_a_host_that_forwards_no_lifespan(shop):
    host = Starlette(routes=[Mount("/agents/shop", create_app(shop.agent, db="memory", tokens=["secret"]))])
    async with hosted(host) as url, session() as http:
        assert (await http.get(f"{url}/agents/shop/readyz")).status == 200
        assert (await http.get(f"{url}/agents/shop/tasks")).status == 401
        worker = RemoteAgent(f"{url}/agents/shop", token="secret")
        planner = Agent(name="planner", model=Puppet(arguments={"shop": {"request": "add"}}), tools=[worker])
        assert "Done. 5" in (await planner.run("shop")).text


@pytest.mark.parametrize("mounted", [False, True])
async def test_the_lifespan_resumes_tasks_before_any_request(shop, tmp_path, mounted):
    async with serving(shop.agent, tmp_path / "t.db") as caller:
        task_id = await caller.start("hold note")
    shop.open()
    app = create_app(shop.agent, db=tmp_path / "t.db")
    host = Starlette(routes=[Mount("", app)], lifespan=lambda _: app) if mounted else app
    async with hosted(host) as url, session() as http:
        await until(lambda: shop.logged("note"))
        assert state(await Caller(url, http).settled(task_id)) == "completed"


def test_the_app_survives_a_host_that_gives_each_request_a_new_loop(shop, tmp_path):
    client = TestClient(create_app(shop.agent, db=tmp_path / "t.db"), headers={"A2A-Version": "1.0"})
    task = client.post("/message:send", json={"message": message("add")}).json()["task"]
    assert said(client.get(f"/tasks/{task['id']}").json()) == "Done. 5"
