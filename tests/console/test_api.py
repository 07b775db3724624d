import base64
import io
import json

import openpyxl
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.console.spelling import arguments
from teashi.errors import ModelError
from teashi.testing import ScriptedModel, call
from teashi.tools.http import http_tool
from tests.a2a.server.helper import serving
from tests.console.shop import BIG, MARKUP, Shop, helper


@pytest.fixture
async def caller():
    async with serving(Shop().agent(helper()), console=True, tokens={"ann-token": "ann", "bob-token": "bob"}) as server:
        yield server.using("ann-token")


def fetch(caller, path, /, **query):
    return caller.http.get(f"{caller.url}/console/api/{path}", params=query, headers=caller.headers)


async def read(caller, path, /, **query):
    response = await fetch(caller, path, **query)
    assert response.status == 200, await response.text()
    return await response.json()


async def attached(caller, name, data):
    task = await caller.send("hello", {"raw": base64.b64encode(data.encode()).decode(), "filename": name})
    return f"runs/{task['id']}/values/v1"


async def test_nothing_of_a_run_reaches_another_caller_even_once_it_is_cached(caller):
    run = f"runs/{(await caller.send('review'))['id']}"
    views = ["", "/prompt?key=m0", "/values/v1/rows", "/values/v1/chart", "/values/v2/tree", "/values/v2/download"]
    views += ["/report?format=json", "/values/v2/outline", "/values/v2/sections?text=a"]
    for path in (run + view for view in views):
        statuses = [(await fetch(caller.using(token), path)).status for token in ("ann-token", "bob-token", None)]
        assert (path, statuses) == (path, [200, 404, 401])
    assert (await read(caller.using("bob-token"), "runs"))["runs"] == []


async def test_the_page_is_public_strict_and_says_nothing_of_the_agent(caller):
    for path in ("/console", "/console/", "/console/runs/anything", "/console/static/main.js"):
        response = await caller.http.get(caller.url + path)
        policy = response.headers["Content-Security-Policy"]
        assert (response.status, "shop" in await response.text()) == (200, False)
        assert "default-src 'none'" in policy and "unsafe" not in policy
    again = await caller.http.get(caller.url + path, headers={"If-None-Match": response.headers["ETag"]})
    assert (response.content_type, again.status) == ("text/javascript", 304)


async def test_there_is_no_console_unless_asked_for():
    async with serving(helper()) as server:
        assert (await server.http.get(f"{server.url}/console")).status == 404


async def test_runs_are_searched_and_paged(caller):
    for number in range(52):
        await caller.send(f"hello 第{number}便")
    first = await read(caller, "runs")
    rest = await read(caller, "runs", before=first["next"])
    assert [run["title"] for run in rest["runs"]] == ["hello 第1便", "hello 第0便"]
    assert (len(first["runs"]), first["total"], rest["next"]) == (50, 52, None)
    assert (await read(caller, "runs", search="第7便"))["total"] == 1
    assert (await read(caller, "runs", state="failed"))["total"] == 0


async def test_bad_parameters_are_told_apart_from_missing_things(caller):
    run = f"runs/{(await caller.send('review'))['id']}"
    expected = {
        "runs?before=x": 400,
        "runs/%00": 404,
        f"{run}/prompt?key=m9": 404,
        f"{run}/values/v9/rows": 404,
        f"{run}/values/v1/rows?offset=-1": 400,
        f"{run}/values/v1/tree": 400,
        f"{run}/values/v1/download?format=exe": 400,
        f"{run}/values/v2/rows": 400,
        f"{run}/values/v1/rows?part=none": 400,
        f"{run}/values/v2/section?index=99": 400,
        f"{run}/report?format=pdf": 400,
        f"{run}/values/v2/tree?path=/nowhere": 400,
    }
    assert {path: (await fetch(caller, path)).status for path in expected} == expected


async def test_a_local_workers_steps_lie_under_its_call(caller):
    run = await read(caller, f"runs/{(await caller.send('delegate'))['id']}")
    rows = [(step["kind"], step["agent"], step["depth"]) for step in run["turns"][0]["steps"]]
    assert rows == [("model", "shop", 0), ("worker", "shop", 0), ("model", "helper", 1), ("model", "shop", 0)]
    prompt = await read(caller, f"runs/{run['id']}/prompt", key="m0.0/m0")
    assert [message["text"] for message in prompt["messages"]] == ["hello there"]


async def test_a_function_served_without_a_model_shows_no_model_call():
    def greet() -> str:
        return "Hello."

    async with serving(greet, console=True) as server:
        run = await read(server, f"runs/{(await server.send('hi'))['id']}")
    assert [step.get("coded") for step in run["turns"][0]["steps"]] == [True, None, True]


async def test_a_call_has_no_result_in_the_turn_that_it_paused(caller):
    task = await caller.send(f"refund {BIG}")
    await caller.send("approve", taskId=task["id"])
    turns = (await read(caller, f"runs/{task['id']}"))["turns"]
    calls = [(step["status"], step["text"]) for turn in turns for step in turn["steps"] if step["kind"] == "tool"]
    assert calls == [("input_required", ""), ("completed", f"Refunded order {BIG}.")]


async def test_a_number_from_an_earlier_task_leads_to_that_tasks_call(caller):
    first = await caller.send("stock")
    run = await read(caller, f"runs/{(await caller.send('again', contextId=first['contextId']))['id']}")
    assert run["sources"][run["sourced"][run["answer"][0]["children"][1]["index"]]["source"]]["tool"] == "stock"


async def test_a_tree_keeps_every_digit_and_reaches_under_any_key(caller):
    value = await attached(caller, "a.json", f'{{"a/b~": {{"": {{" x": [{BIG}, 0.1234567890123456789012, null]}}}}}}')
    path = ""
    for _ in range(3):
        path = (await read(caller, f"{value}/tree", path=path))["nodes"][0]["path"]
    leaves = (await read(caller, f"{value}/tree", path=path))["nodes"]
    assert [leaf["text"] for leaf in leaves] == [str(BIG), "0.1234567890123456789012", "null"]


async def test_a_text_is_paged_and_searched_by_line(caller):
    value = await attached(caller, "log.txt", "".join(f"entry number {n}\n" for n in range(1, 251)) + "disk full\n")
    page = await read(caller, f"{value}/tree", offset=200)
    assert (page["total"], page["nodes"][0]["key"], page["nodes"][0]["text"]) == (251, "201", "entry number 201")
    hit = (await read(caller, f"{value}/find", text="disk"))["nodes"][0]
    assert (hit["key"], hit["text"]) == ("251", "disk full")


async def test_downloads_hold_no_formula_and_never_open_as_a_page(caller):
    table = await attached(caller, "売上.csv", f"name,n\n=1+1,{BIG}\n")
    response = await fetch(caller, f"{table}/download", format="csv")
    assert (await response.read()).decode("utf-8-sig").split() == ["name,n", f"'=1+1,{BIG}"]
    assert response.content_disposition.filename == "売上.csv"
    book = openpyxl.load_workbook(io.BytesIO(await (await fetch(caller, f"{table}/download", format="xlsx")).read()))
    assert [(cell.value, cell.data_type) for cell in book.active[2]] == [("=1+1", "s"), (str(BIG), "s")]
    page = await fetch(caller, f"{await attached(caller, 'page.html', MARKUP)}/download")
    assert (page.content_type, page.content_disposition.type) == ("application/octet-stream", "attachment")


def test_an_argument_hides_nothing_from_whoever_approves():
    shown = dict(arguments({"to": "a\u202eb\u200b", "blank": " ", "body": "一行目\n二行目", "n": [BIG]}))
    assert shown == {"to": "a\\u{202e}b\\u{200b}", "blank": '" "', "body": "一行目\n二行目", "n": f"[{BIG}]"}


@pytest.mark.parametrize(("method", "ran"), [("POST", [("pay", True)]), ("GET", [])])
async def test_a_failed_run_lists_a_write_whose_reply_was_lost_as_one_that_may_have_run(method, ran):
    async def hang_up(request):
        request.transport.close()
        return web.Response()

    bank = web.Application()
    bank.router.add_route(method, "/pay", hang_up)
    async with TestServer(bank, host="127.0.0.1") as mock:
        pay = http_tool("pay", "Pay.", str(mock.make_url("/pay")), method=method, approval=False)
        agent = Agent(model=ScriptedModel(call("pay"), ModelError("down")), tools=[pay])
        async with serving(agent, console=True) as server:
            run = await read(server, f"runs/{(await server.send('pay'))['id']}")
    assert (run["state"], [(each["tool"], each["unsure"]) for each in run["ran"]]) == ("failed", ran)


async def test_tools_are_shown_as_the_model_was_offered_them():
    def 在庫(product: str) -> int:
        """Stock."""
        return 1

    model = ScriptedModel("Hello.")
    async with serving(Agent(model=model, tools=[在庫, helper()]), console=True) as server:
        await server.send("hello")
        tools = (await read(server, "tools"))["tools"]
    for shown, spec in zip(tools, model.requests[0].tools, strict=True):
        assert (shown["name"], json.loads(shown["schema"])) == (spec.name, spec.parameters)
        assert shown["description"].startswith(spec.description)


async def test_a_workers_health_is_checked_anew_each_time_and_its_token_is_not_shown():
    worker = serving(helper(), tokens=["a-workers-own-token"])
    remote = RemoteAgent((await worker.__aenter__()).url, token="a-workers-own-token")
    agent = Agent(model=ScriptedModel(call("helper", request="hello"), "Done."), tools=[remote])
    async with serving(agent, console=True) as server:
        run = await read(server, f"runs/{(await server.send('go'))['id']}")
        well = await read(server, "tools")
        await worker.__aexit__(None, None, None)
        gone = await read(server, "tools")
    assert run["turns"][0]["steps"][1]["states"][-1]["state"] == "completed"
    assert [view["workers"][0]["health"] for view in (well, gone)] == ["up", "down"]
    assert json.loads(well["workers"][0]["card"])["description"] == "Says hello."
    assert "a-workers-own-token" not in json.dumps([run, well, gone])
