"""What release 4db82f2 wrote still opens and goes on, and what was written for it still runs.

Only public names, the command and HTTP routes are used. When one of these fails, change teashi and not the fixture.
"""

import ast
import inspect
import json
import pickle
import pkgutil
import re
import runpy
import shutil
import subprocess
import sys
import threading
from contextlib import asynccontextmanager
from datetime import date, datetime
from decimal import Decimal
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from uuid import uuid4

import httpx2
import pytest

from teashi import Result, Table, tool
from teashi.a2a import create_app
from teashi.config import load_agent
from teashi.testing import Recorded, ScriptedModel, call
from tests.support import ChatServer

RELEASE = Path(__file__).with_name("4db82f2")
SIGNATURES = json.loads((RELEASE / "signatures.json").read_bytes())
COMMANDS = json.loads((RELEASE / "commands.json").read_bytes())
TOTALS = {"ノート": 3300, "ボールペン": 2100, "マグカップ": 10800}
RUNNER = """
import ast, asyncio, sys
code = compile(sys.stdin.buffer.read(), sys.argv[1], "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
if waiting := eval(code, globals()):
    asyncio.run(waiting)
"""

shop = runpy.run_path(str(RELEASE / "shop.py"))["shop"]


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "release"))


def command(*arguments, stdin="", code=0):
    line = [sys.executable, "-m", "teashi", *arguments]
    run = subprocess.run(line, input=stdin, capture_output=True, encoding="utf-8")
    assert run.returncode == code, run.stdout + run.stderr
    return run.stdout


def finished(result):
    assert (result.status, result.error, result.unverified) == ("completed", None, [])
    assert [each for each in result.calls if each.status != "completed"] == []
    return result


def stored(name):
    return Result.from_json(Path(name).read_bytes())


def replaying(name):
    return Recorded(f"recordings/{name}.jsonl", mode="replay")


def echo(request):
    return request.messages[-1].text


def only(product, ref):
    return call("query", ref=ref, where=[{"column": "商品", "op": "=", "value": product}])


async def test_a_recorded_query_of_a_csv_replays():
    result = finished(await shop(replaying("csv")).run("商品別の売上は？", files=["sales.csv"]))
    assert dict(result.tables[-1].rows) == TOTALS
    assert "10,800" in result.text


async def test_two_recorded_turns_with_a_join_big_json_and_a_worker_replay():
    agent = shop(replaying("two-turns"), replaying("two-turns-driver"))
    first = finished(await agent.run("原価の合計は？", files=["sales.csv"]))
    assert [each.tool for each in first.calls] == ["costs", "join", "query"]
    assert (first.text.splitlines()[0], first.tables[-1].rows) == ("原価は6,900円です。", ((6900,),))

    second = finished(await agent.run("南国倉庫の在庫と、時速60kmで2.5時間の距離は？", after=first))
    results = {each.tool: str(each.result) for each in second.calls}
    assert list(results) == ["depots", "find", "browse", "driver"]
    assert "/depots/1234" in results["find"]
    assert "3702" in results["browse"]
    assert "150 km" in results["driver"]
    assert second.text == "3,702箱あり、150 km先です。"


async def test_a_recorded_query_of_a_workbook_replays_on_its_first_sheet():
    result = finished(await shop(replaying("xlsx")).run("売上の合計は？", files=["book.xlsx"]))
    assert (result.text.splitlines()[0], result.tables[-1].rows) == ("1,540円です。", ((1540,),))


async def test_an_approved_tool_gets_the_stored_table():
    paused = stored("approval.json")
    [pending] = paused.pending
    assert (pending.kind, pending.tool, pending.arguments["fee"]) == ("approval", "pay", 500)
    done = finished(await shop(ScriptedModel(echo)).run(after=paused, answers={pending.id: True}))
    assert done.calls[-1].result == "paid 9007199254741500"


async def test_a_stored_approval_can_be_denied():
    done = await shop(ScriptedModel("やめました。")).run("deny", after=stored("approval.json"))
    assert (done.status, done.calls[-1].tool, done.calls[-1].status) == ("completed", "pay", "denied")


async def test_a_stored_question_is_answered_and_its_attachment_is_still_there():
    paused = stored("question.json")
    assert [(each.kind, each.text) for each in paused.pending] == [("question", "どの商品ですか？")]
    model = ScriptedModel(lambda request: only(echo(request), "v1"), "{{v2}}")
    done = finished(await shop(model).run("マグカップ", after=paused))
    assert [row[0] for row in done.tables[-1].rows] == ["T001", "T006", "T009", "T017", "T022", "T025", "T033"]


async def test_a_stored_large_table_can_be_queried_again():
    earlier = stored("large.json")
    assert earlier.tables[-1].rows == ((200_000,),)
    sums = call("query", ref="v1", group_by=["area"], measures=[{"fn": "sum", "column": "amount"}])
    done = finished(await shop(ScriptedModel(sums, "{{v3}}")).run("And by area?", after=earlier))
    assert dict(done.tables[-1].rows) == {"east": sum(range(150_000)), "west": sum(range(150_000, 200_000))}


@pytest.mark.parametrize("name", ["tables.pickle", "tables.json"])
def test_saved_tables_keep_their_cells_notes_and_origin(name):
    data = Path(name).read_bytes()
    typed, queried = pickle.loads(data) if name.endswith("pickle") else map(Table.from_json, json.loads(data))
    row = ("高知", 2**60 + 1, Decimal("0.10"), date(2026, 8, 1), datetime(2026, 8, 1, 9, 30), True)
    assert (typed.rows, typed.notes) == ((row, (None,) * 6), ("税込",))
    assert typed.types == ("text", "integer", "decimal", "date", "datetime", "boolean")
    assert (dict(queried.rows), queried.origin.rows_read, queried.origin.rows_matched) == (TOTALS, 33, 31)
    assert queried.query(measures=[{"fn": "sum", "column": "売上"}]).rows == ((16200,),)


@asynccontextmanager
async def serving(*steps):
    app = create_app(shop(ScriptedModel(*steps)), db="tasks.sqlite")
    async with app, httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://127.0.0.1") as http:

        async def rpc(method, **params):
            body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            reply = await http.post("/", json=body, headers={"A2A-Version": "1.0"})
            assert "result" in reply.json(), reply.text
            return reply.json()["result"]

        async def send(text, **fields):
            message = {"messageId": str(uuid4()), "role": "ROLE_USER", "parts": [{"text": text}], **fields}
            return (await rpc("SendMessage", message=message))["task"]

        yield {task["contextId"]: task for task in (await rpc("ListTasks", includeArtifacts=True))["tasks"]}, send


def data(holder):
    return [part["data"] for part in holder["parts"] if "data" in part]


async def test_a_stored_task_takes_its_approval():
    async with serving(echo) as (tasks, send):
        status = tasks["waiting"]["status"]
        assert (status["state"], data(status["message"])[0]["arguments"]["fee"]) == ("TASK_STATE_INPUT_REQUIRED", 500)
        done = await send("approve", taskId=tasks["waiting"]["id"])
    assert done["status"]["state"] == "TASK_STATE_COMPLETED"
    assert "paid 9007199254741500" in done["artifacts"][0]["parts"][0]["text"]


async def test_a_served_conversation_goes_on_with_its_table():
    async with serving(call("query", ref="v1", measures=[{"fn": "sum", "column": "円"}]), "{{v2}}") as (tasks, send):
        assert data(tasks["finished"]["artifacts"][0])[0]["rows"][0][:2] == ["高知", "9007199254740993"]
        done = await send("合計は？", contextId="finished")
    assert data(done["artifacts"][0])[0]["rows"] == [["9007199254741000"]]


def test_stored_runs_are_listed_by_the_command():
    listed = command("runs", "--db", "tasks.sqlite", "--state", "input_required")
    assert ("支払って" in listed, "未払いは？" in listed) == (True, False)


def test_a_saved_chat_resumes_at_its_question_with_its_table():
    with ChatServer(lambda body: only(body["messages"][-1]["content"], "v2"), "{{v3}}") as server:
        options = ["--model", "scripted", "--base-url", server.url, "--session", "chat.json"]
        command("chat", "shop.py", *options, stdin="ノート\n/out one.csv\n")
    assert Path("one.csv").read_text(encoding="utf-8-sig").splitlines() == ["商品,売上", "ノート,3300"]
    assert "商品別の売上は？" in json.dumps(server.requests[0], ensure_ascii=False)


def test_recorded_cases_pass_and_match_their_saved_report():
    options = ["--replay", "evaluated", "--compare", "report.json", "--json"]
    cases = json.loads(command("eval", "shop.py", "cases.yaml", *options))["cases"]
    steps = {"totals": 2, "delivery": 4, "payment": 3, "small talk": 1}
    ran = {name: [(run["faults"], run["steps"]) for run in runs] for name, runs in cases.items()}
    assert ran == {name: [([], count)] * 2 for name, count in steps.items()}


def test_a_saved_report_shows_up_a_case_that_got_worse():
    Path("totals.csv").write_text("商品,売上\nノート,1\n", encoding="utf-8")
    options = ["--replay", "evaluated", "--compare", "report.json", "--min-pass-rate", "0"]
    assert "Worse than before: totals\n" in command("eval", "shop.py", "cases.yaml", *options, code=1)


@pytest.fixture
def api():
    class Counts(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("content-type", "application/json")
            self.end_headers()
            self.wfile.write(b'{"count": 42}')
            server.seen.append((self.path, self.headers["X-Shop"]))

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Counts) as server:
        server.seen = []
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


async def test_a_yaml_agent_keeps_its_settings_and_uses_each_kind_of_tool(api, monkeypatch):
    pytest.importorskip("mcp")
    trip = {"speed": 60, "hours": 2.5}
    van = call("van_distance", request=json.dumps(trip))
    tools = [call("stock", item="pen"), call("list_orders"), van, call("unit_costs")]
    with ChatServer(tools, call("driver", request="60, 2.5"), call("distance", **trip), "150", '{"km": 150}') as server:
        monkeypatch.setenv("DESK_MODEL_URL", server.url)
        monkeypatch.setenv("DESK_MODEL_KEY", "placeholder-for-a-key")
        monkeypatch.setenv("DESK_API_URL", f"http://127.0.0.1:{api.server_port}")
        monkeypatch.setenv("DESK_PYTHON", sys.executable)
        agent = load_agent("desk.yaml")
        paused = await agent.run("時速60kmで2.5時間走ると？")
        assert [each.tool for each in paused.pending] == ["unit_costs"]
        done = finished(await agent.run("approve", after=paused))

    assert (agent.name, agent.max_steps, agent.token_limit, agent.tool_timeout) == ("desk", 8, 100_000, 90)
    assert (done.output, done.tables[0].rows[0]) == ({"km": 150}, ("ノート", 120))
    results = {each.tool: each.result for each in done.calls}
    assert (results["stock"], results["list_orders"]) == ({"count": 42}, {"count": 42})
    assert "150" in str(results["van_distance"])
    assert sorted((path.partition("?")[0], "region=shikoku" in path, name) for path, name in api.seen) == [
        ("/orders", True, "kochi"),
        ("/stock/pen", True, "kochi"),
    ]
    first = server.requests[0]
    settings = [first[key] for key in ("model", "temperature", "seed", "tool_choice")]
    assert settings == ["desk-model", 0.2, 7, "required"]
    assert "Greet with hello. Write ${amount} as it is." in first["messages"][0]["content"]
    assert not {"cancel_orders", "list_staff"} & {each["function"]["name"] for each in first["tools"]}


@pytest.mark.parametrize("page", sorted(RELEASE.glob("manual/*.txt")), ids=lambda page: page.stem)
def test_the_released_manuals_examples_run(page, tmp_path):
    shutil.copy("sales.csv", tmp_path)
    line = [sys.executable, "-c", RUNNER, page.name]
    run = subprocess.run(line, input=page.read_bytes(), cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()


def accepts(signature, spelled):
    """Binds the fewest arguments, all of them by name, and all that can be by position."""
    old = ast.parse(f"def f({spelled.replace('=', '=None')}): ...").body[0].args
    ahead, either, named = ([each.arg for each in names] for names in (old.posonlyargs, old.args, old.kwonlyargs))
    needed = [name for name in either + named if f"{name}=" not in spelled.split(", ")]
    extra = ["any_other_name"] if old.kwarg else []
    signature.bind(*ahead, **dict.fromkeys(needed))
    signature.bind(*ahead, **dict.fromkeys(either + named + extra))
    bound = signature.bind(*ahead, *either, *["more"] * bool(old.vararg), **dict.fromkeys(named))
    assert [name for name in either if name != "self" and bound.arguments.get(name) != name] == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_released_name_imports_and_accepts_its_arguments(name):
    target = pkgutil.resolve_name(name)
    if SIGNATURES[name] is not None:
        accepts(inspect.signature(target), SIGNATURES[name])


def test_the_tool_decorator_takes_its_released_options():
    def wait() -> str: ...

    options = {"name": "n", "description": "d", "examples": {"e": {}}}
    options |= {"approval": True, "timeout": 5, "idempotent": True}
    made = tool(**options)(wait)
    assert {name: getattr(made, name) for name in options} == options


@pytest.mark.parametrize("name", COMMANDS)
def test_a_released_command_still_has_its_flags(name):
    spellings = re.findall(r"^  (-\S.*?)(?:  |$)", command(name, "--help"), re.MULTILINE)
    assert set(COMMANDS[name].split()) <= set(re.findall(r"--?[\w-]+", " ".join(spellings)))


def test_the_command_still_tells_its_version():
    assert re.match(r"teashi \d+\.\d+", command("--version"))
