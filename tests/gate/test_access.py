import json

import httpx2
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from teashi import Agent
from teashi.a2a import RemoteAgent, create_app
from teashi.errors import ConfigError
from teashi.server.hosting import listening
from tests.a2a.server.helper import Failure, message, said, serving, state, until
from tests.tasks.servers import free_port
from tests.tasks.shop import Puppet

TOKENS = {"aki-secret-token": "aki", "ben-secret-token": "ben"}


async def test_only_the_card_and_health_are_public(shop):
    async with serving(shop.agent, tokens=TOKENS) as caller:
        for path in ("/healthz", "/readyz", "/.well-known/agent.json"):
            response = await caller.http.get(caller.url + path)
            assert response.status == 200
        card = await response.json()
        assert card["securitySchemes"]["bearer"]["httpAuthSecurityScheme"]["scheme"] == "Bearer"
        assert card["security"] == [{"bearer": []}]
        for route in ("POST /", "POST /tasks", "GET /tasks/x", "GET /v1/card", "POST /mcp", "GET /console/api/runs"):
            method, path = route.split()
            for headers in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer "}):
                response = await caller.http.request(method, caller.url + path, headers=headers)
                assert (route, response.status, response.headers["WWW-Authenticate"]) == (route, 401, "Bearer")


async def test_no_operation_is_reachable_below_a_public_path(shop):
    async with serving(shop.agent, tokens=TOKENS) as caller:
        for path in ("/console/tasks", "/console/extendedAgentCard", "/healthz/tasks"):
            assert (await caller.http.get(caller.url + path, headers=caller.headers)).status in (401, 404)


async def test_the_wire_log_masks_a_webhooks_credentials(caller, caplog):
    caplog.set_level("DEBUG", "teashi.wire")
    with pytest.raises(Failure):
        config = {"token": 'hush"hush', "authentication": {"credentials": "hush"}}
        await caller.call("CreateTaskPushNotificationConfig", taskId="none", url=caller.url, **config)
    assert "authentication" in caplog.text
    assert "hush" not in caplog.text


async def test_a_caller_sees_only_their_own_tasks_and_contexts(shop):
    async with serving(shop.agent, tokens=TOKENS) as anyone:
        aki, ben = map(anyone.using, TOKENS)
        assert said(await aki.send("whoami", contextId="shared", id="same")) == "Done. aki"
        assert said(await ben.send("recall", contextId="shared")) == "recall"
        assert said(await ben.send("whoami", contextId="shared", id="same")) == "Done. ben"
        task_id = (await aki.send("pay"))["id"]
        for attempt in (
            ben.get(task_id),
            ben.send("approve", taskId=task_id),
            ben.call("CancelTask", id=task_id),
            anext(ben.stream("SubscribeToTask", id=task_id)),
            ben.call("CreateTaskPushNotificationConfig", taskId=task_id, url=anyone.url),
            ben.call("ListTaskPushNotificationConfigs", taskId=task_id),
        ):
            with pytest.raises(Failure, match="Task not found"):
                await attempt
        polled = await ben.http.get(
            f"{ben.url}/tasks/{task_id}", headers={"Authorization": ben.headers["Authorization"]}
        )
        assert (polled.status, await ben.count("input_required")) == (404, 0)
        assert state(await aki.get(task_id)) == "input_required"


async def test_tokens_are_not_stored(shop, tmp_path):
    async with serving(shop.agent, tmp_path / "t.db", tokens=["an-unnamed-token"]) as caller:
        assert said(await caller.using("an-unnamed-token").send("whoami")).startswith("Done. token-")
    assert all(b"unnamed" not in file.read_bytes() for file in tmp_path.glob("t.db*"))


async def test_the_users_own_function_names_the_caller(shop):
    async def authenticate(headers):
        return {"good": "chie", "careless": True}[headers["x-key"]]

    scheme = {"apiKeySecurityScheme": {"location": "header", "name": "X-Key"}}
    async with serving(shop.agent, authenticate=authenticate, security_scheme=scheme) as caller:
        card = await (await caller.http.get(f"{caller.url}/.well-known/agent.json")).json()
        assert list(card["securitySchemes"]) == ["custom"]
        for key in ("bad", "careless"):
            assert (await caller.post("ListTasks", {}, **{"X-Key": key})).status == 401
        caller.headers["X-Key"] = "good"
        assert said(await caller.send("whoami")) == "Done. chie"


@pytest.mark.parametrize(
    "options", [{"tokens": [""]}, {"tokens": ["two words"]}, {"rate": 0}, {"url": "agents.test"}, {"temporal": "x:1"}]
)
def test_settings_that_cannot_work_are_refused(shop, options):
    with pytest.raises(ConfigError):
        create_app(shop.agent, db="memory", **options)


async def test_a_public_bind_without_auth_needs_a_flag(shop):
    with pytest.raises(ConfigError, match="--no-auth"):
        async with listening(create_app(shop.agent, db="memory"), "0.0.0.0"):
            pass


@pytest.mark.parametrize(("no_auth", "status"), [(False, 403), (True, 200)])
async def test_under_another_host_the_same_rule_holds_for_each_request(shop, no_auth, status):
    # No socket is opened: the address only tells the app where the request arrived.
    app = create_app(shop.agent, db="memory", no_auth=no_auth)
    async with (
        app,
        httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://192.0.2.1") as http,
    ):
        assert (await http.get("/healthz")).status_code == status


async def test_web_pages_cannot_reach_a_loopback_server(caller):
    port = caller.url.rpartition(":")[2]
    for headers, status in [
        ({"Host": f"page.test:{port}"}, 403),
        ({"Host": f"localhost.page.test:{port}"}, 403),
        ({"Host": "a/b@c"}, 400),
        ({"Origin": "http://page.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Origin": caller.url}, 200),
        ({"Host": f"localhost:{port}"}, 200),
    ]:
        assert (headers, (await caller.post("ListTasks", {}, **headers)).status) == (headers, status)


async def test_a_body_over_the_limit_is_refused_declared_or_not(shop):
    async def chunks():
        for _ in range(20):
            yield b" " * 1000

    async with serving(shop.agent, max_body_mb=0.01) as caller:
        for body in (b" " * 20_000, chunks()):
            assert (await caller.http.post(caller.url, data=body)).status == 413
        assert state(await caller.send("add")) == "completed"


async def test_the_rate_is_limited_for_each_caller(shop):
    async with serving(shop.agent, tokens=TOKENS, rate=2) as anyone:
        aki, ben = map(anyone.using, TOKENS)
        responses = [await who.post("ListTasks", {}) for who in (aki, aki, aki, ben)]
    assert [response.status for response in responses] == [200, 200, 429, 200]
    assert int(responses[2].headers["Retry-After"]) > 0


async def test_running_tasks_are_limited_and_waiting_ones_do_not_count(shop):
    async with serving(shop.agent, max_tasks=1) as caller:
        await caller.send("pay")
        task_id = await caller.start("hold", id="held")
        assert (await caller.post("SendStreamingMessage", {"message": message("add")})).status == 429
        assert await caller.start("hold", id="held") == task_id
        shop.open()
        await caller.settled(task_id)
        assert state(await caller.send("add")) == "completed"


async def test_a_cycle_of_agents_ends():
    port = free_port()
    model = Puppet(arguments={"again": {"request": "again"}})
    agent = Agent(name="again", model=model, tools=[RemoteAgent(f"http://127.0.0.1:{port}")])
    async with serving(agent, port=port) as caller:
        assert "delegated 8 times" in said(await caller.send("again"))
        assert await caller.count() == 9
        with pytest.raises(Failure, match="8 times, which is the depth limit"):
            await caller.send("again", metadata={"teashi": {"depth": 9}})


@pytest.fixture
async def site():
    """Serves a file, and takes webhooks: `/flaky` fails once and `/moved` redirects."""
    seen = []

    async def handle(request):
        seen.append((request.path, request.headers, await request.read()))
        if request.path == "/moved":
            raise web.HTTPTemporaryRedirect("/elsewhere")
        return web.Response(text="a,b\n1,2\n", status=503 if request.path == "/flaky" and len(seen) == 1 else 200)

    app = web.Application()
    app.router.add_route("*", "/{name}", handle)
    async with TestServer(app, host="127.0.0.1") as server:
        server.seen = seen
        yield server


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "127.1", "[::ffff:127.0.0.1]"])
async def test_private_urls_are_refused(caller, site, host):
    url = f"http://{host}:{site.port}/x.csv"
    with pytest.raises(Failure, match="not fetched"):
        await caller.send("sizes", {"url": url})
    with pytest.raises(Failure, match="private"):
        await caller.send("add", configuration={"taskPushNotificationConfig": {"url": url}})
    assert (site.seen, await caller.count()) == ([], 0)


async def test_a_file_url_is_fetched_once_without_the_callers_token(shop, site):
    async with serving(shop.agent, tokens=["secret"], allow_private_urls=True) as caller:
        for _ in range(2):
            task = await caller.using("secret").send("sizes", {"url": f"{site.make_url('/x.csv')}?key=signed"}, id="m")
    assert said(task) == "Done. x.csv=8"
    assert "signed" not in json.dumps(task)
    assert ["Authorization" in headers for _, headers, _ in site.seen] == [False]


async def test_a_webhook_hears_of_each_pause_and_the_end(shop, site):
    config = {
        "url": str(site.make_url("/hook")),
        "token": "t",
        "authentication": {"scheme": "Bearer", "credentials": "c"},
    }
    async with serving(shop.agent, allow_private_urls=True) as caller:
        task = await caller.send("pay", configuration={"taskPushNotificationConfig": config})
        await until(lambda: site.seen)
        await caller.send("approve", taskId=task["id"])
        await until(lambda: len(site.seen) == 2)
    assert [state(json.loads(body)["task"]) for *_, body in site.seen] == ["input_required", "completed"]
    assert {(h["X-A2A-Notification-Token"], h["Authorization"]) for _, h, _ in site.seen} == {("t", "Bearer c")}


async def test_webhooks_can_be_added_read_and_deleted(shop, site):
    async with serving(shop.agent, allow_private_urls=True) as caller:
        key = {"taskId": await caller.start("hold")}
        for name in ("kept", "gone"):
            made = await caller.call("CreateTaskPushNotificationConfig", **key, id=name, url=str(site.make_url(name)))
        assert await caller.call("GetTaskPushNotificationConfig", **key, id="gone") == made
        await caller.call("DeleteTaskPushNotificationConfig", **key, id="gone")
        assert [c["id"] for c in (await caller.call("ListTaskPushNotificationConfigs", **key))["configs"]] == ["kept"]
        await caller.call("CancelTask", id=key["taskId"])
        await until(lambda: site.seen)
    assert [(path, state(json.loads(body)["task"])) for path, _, body in site.seen] == [("/kept", "canceled")]


async def test_webhooks_with_no_id_are_told_apart_by_their_urls(shop, site):
    async with serving(shop.agent, allow_private_urls=True) as caller:
        key = {"taskId": await caller.start("hold")}
        for name in ("one", "two", "one"):
            await caller.call("CreateTaskPushNotificationConfig", **key, url=str(site.make_url(name)))
        assert await caller.call("GetTaskPushNotificationConfig", **key, id="default")
        shop.open()
        await until(lambda: len(site.seen) == 2)
        assert len((await caller.call("ListTaskPushNotificationConfigs", **key))["configs"]) == 2
    assert {path for path, *_ in site.seen} == {"/one", "/two"}


async def test_a_webhook_set_over_0_3_gets_a_bare_0_3_task(shop, site):
    sent = {"kind": "message", "messageId": "m", "role": "user", "parts": [{"kind": "text", "text": "add"}]}
    configuration = {"pushNotificationConfig": {"url": str(site.make_url("/hook"))}}
    async with serving(shop.agent, allow_private_urls=True) as caller:
        caller.headers.clear()
        await caller.call("message/send", message=sent, configuration=configuration)
        ((_, headers, body),) = await until(lambda: site.seen)
    task = json.loads(body)
    assert (headers["Content-Type"], task["kind"], task["status"]["state"]) == ("application/json", "task", "completed")


async def test_a_resend_registers_its_webhook_which_hears_what_it_missed(shop, site):
    configuration = {"taskPushNotificationConfig": {"url": str(site.make_url("/hook"))}}
    async with serving(shop.agent, allow_private_urls=True) as caller:
        task = await caller.send("pay", id="m")
        assert (await caller.send("pay", id="m", configuration=configuration))["id"] == task["id"]
        await until(lambda: site.seen)
    assert state(json.loads(site.seen[0][2])["task"]) == "input_required"


async def test_a_webhook_is_not_followed_through_a_redirect(shop, site, caplog):
    async with serving(shop.agent, allow_private_urls=True) as caller:
        await caller.send("add", configuration={"taskPushNotificationConfig": {"url": str(site.make_url("/moved"))}})
        await until(lambda: "HTTP 307" in caplog.text)
    assert [path for path, *_ in site.seen] == ["/moved"]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_failed_report_is_sent_again(shop, site, tmp_path, monkeypatch, restart):
    monkeypatch.setattr("teashi.a2a.server.push._PAUSES", [600 if restart else 0])
    async with serving(shop.agent, tmp_path / "t.db", allow_private_urls=True) as caller:
        await caller.send("add", configuration={"taskPushNotificationConfig": {"url": str(site.make_url("/flaky"))}})
        await until(lambda: len(site.seen) == (1 if restart else 2))
    async with serving(shop.agent, tmp_path / "t.db", allow_private_urls=True):
        await until(lambda: len(site.seen) >= 2)
    assert said(json.loads(site.seen[1][2])["task"]) == "Done. 5"


async def test_a_webhooks_address_is_checked_again_when_it_is_used(shop, site, tmp_path, caplog):
    async with serving(shop.agent, tmp_path / "t.db", allow_private_urls=True) as caller:
        task_id = await caller.start("hold")
        await caller.call("CreateTaskPushNotificationConfig", taskId=task_id, url=str(site.make_url("/hook")))
    shop.open()
    async with serving(shop.agent, tmp_path / "t.db"):
        await until(lambda: "not allowed" in caplog.text)
    assert site.seen == []
