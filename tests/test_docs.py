"""The manual's examples run, and its links lead somewhere.

In the README, the tutorials and the recipes, a block with a `title` is saved as that file. Each command in a `console`
block is run against a scripted model, and must print the lines that stand below it.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import uuid
from contextlib import ExitStack
from pathlib import Path

import httpx2
import pytest

from teashi.testing import call
from tests.support import FIXTURES, ChatServer
from tests.tasks.conftest import postgres  # noqa: F401
from tests.test_public import PUBLIC

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
RUNNER = """
import ast, asyncio, sys
code = compile(sys.stdin.buffer.read(), sys.argv[1], "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
if waiting := eval(code, globals()):
    asyncio.run(waiting)
"""


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(page, info):
    return re.findall(rf"^```{info}\n(.*?)^```$", read(page), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    shutil.copy(FIXTURES / "sales.csv", tmp_path)
    source = "\n".join(blocks(page, "python")).encode()
    run = subprocess.run([sys.executable, "-c", RUNNER, page.name], input=source, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_import_only_public_names(page):
    for block in blocks(page, r"python[^\n]*"):
        for module, names in re.findall(r"^from (teashi[\w.]*) import (.+)$", block, re.MULTILINE):
            assert set(names.split(", ")) <= set(PUBLIC[module].split())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", read(page), flags=re.DOTALL)
    targets = re.findall(r"""(?:\]\(|src=")(?!https?:)([^)#"]+)""", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_api_reference_has_each_public_name_once():
    listed = re.findall(r"^::: ([\w.]+)\.(\w+)$", read("docs/reference.md"), re.MULTILINE)
    assert all(name in PUBLIC[module].split() for module, name in listed)
    assert sorted(name for _, name in listed) == sorted({name for names in PUBLIC.values() for name in names.split()})


class Reader:
    """Follows a page in a copy of the sample files. Servers take free ports in place of those that the page names."""

    def __init__(self, folder, stack):
        self.folder, self.stack, self.ports = folder, stack, {}

    def follow(self, text, *steps):
        self.model = self.stack.enter_context(ChatServer(*steps))
        self.printed = []
        for info, body in re.findall(r"^```([^\n]+)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL):
            if title := re.search(r'title="(.+)"', info):
                (self.folder / title[1]).write_text(self._ported(body), encoding="utf-8")
            elif info == "console":
                for session in re.split(r"^\$ ", body.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
                    command, *shown = session.splitlines()
                    self.printed.append(printed := self._run(command))
                    assert [line for line in shown if self._ported(line) not in printed] == [], printed
        assert self.printed, "the text has no commands"

    def _ported(self, text):
        return re.sub(r"\b\d{4}\b", lambda port: self.ports.get(port[0], port[0]), text)

    def _run(self, command):
        program, *arguments = shlex.split(self._ported(command))
        line = [sys.executable, *{"teashi": ["-m", "teashi"], "python": []}[program], *arguments]
        environment = os.environ | {"TEASHI_MODEL": "scripted", "TEASHI_BASE_URL": self.model.url, "PYTHONUTF8": "1"}
        options = {"cwd": self.folder, "env": environment, "encoding": "utf-8", "stdin": subprocess.DEVNULL}
        if arguments[0] != "serve":
            run = subprocess.run(line, capture_output=True, **options)
            assert run.returncode == 0, run.stderr
            assert not re.search("unverified|未検証", run.stdout), run.stdout
            return run.stdout + run.stderr
        server = self.stack.enter_context(subprocess.Popen([*line, "--port", "0"], stdout=subprocess.PIPE, **options))
        self.stack.callback(server.kill)
        printed = "".join(server.stdout.readline() for _ in range(1 + ("--console" in arguments)))
        self.ports[arguments[arguments.index("--port") + 1]] = re.search(r":(\d+)", printed)[1]
        return printed


@pytest.fixture
def reader(tmp_path):
    shutil.copytree(ROOT / "docs/samples", tmp_path, dirs_exist_ok=True)
    with ExitStack() as stack:
        yield Reader(tmp_path, stack)


def recipe(heading):
    return read("docs/recipes.md").split(f"\n## {heading}\n")[1].split("\n## ")[0]


def sql(query):
    return call("sql", query=query)


BUDGET = [
    sql(
        "SELECT region, sum(amount) AS sales, budget FROM v1 JOIN v2 USING (region) "
        "WHERE status = 'completed' GROUP BY ALL ORDER BY sales DESC"
    ),
    call("chart", ref="v3", kind="bar", x="region", y=["sales", "budget"], title="Sales and budget"),
    "West and Central missed their budgets.\n\n{{v3}}\n\n{{v4}}",
]
REGIONS = sql("SELECT region, sum(amount) AS sales FROM v1 WHERE status = 'completed' GROUP BY region")
REGIONS_JA = sql("SELECT 地域, sum(金額) AS 売上 FROM v1 WHERE 状態 = '完了' GROUP BY 地域 ORDER BY 売上 DESC")
LARGEST_JA = "一番多いのは東日本で、2,427,810円です。\n\n{{v2}}"
CHART_JA = [REGIONS_JA, call("chart", ref="v2", kind="bar", x="地域", y=["売上"], title="地域別の売上"), LARGEST_JA]


@pytest.mark.parametrize(("page", "steps"), [("README.md", BUDGET), ("README.ja.md", CHART_JA)], ids=["en", "ja"])
def test_the_readme_shows_what_its_command_prints(reader, page, steps):
    shutil.copytree(ROOT / "docs/samples", reader.folder / "docs/samples")
    reader.follow(read(page), *steps)
    assert [path for path in reader.folder.iterdir() if path.suffix in (".png", ".svg")]


@pytest.mark.parametrize(
    ("page", "first"),
    [
        ("tutorial.md", [REGIONS, "East sold the most, 2,427,810.\n\n{{v2}}"]),
        ("tutorial.ja.md", [REGIONS_JA, LARGEST_JA]),
    ],
    ids=["en", "ja"],
)
def test_the_tutorial_leads_to_a_served_planner(reader, page, first):
    commission = [call("commission", sales="v1"), "{{v2}}"]
    reader.follow(read(f"docs/{page}"), *first, *commission * 2, call("analyst", request="Commission?"), *commission)
    assert (reader.folder / "report.html").exists()
    assert (reader.folder / "commission.xlsx").exists()


def test_a_monthly_close_is_rerun_with_no_model(reader):
    reader.follow(recipe("A monthly close and its rerun"), *BUDGET)
    assert len(reader.model.requests) == len(BUDGET)
    assert "3,865,470" in read(reader.folder / "october.html")


def test_each_user_gets_only_their_own_rows(reader, postgres):  # noqa: F811
    import psycopg

    server = f"postgresql://teashi@127.0.0.1:{postgres.port}"
    with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
        connection.execute("CREATE DATABASE shop")
    with psycopg.connect(f"{server}/shop") as connection:
        connection.execute(*blocks("docs/recipes.md", 'sql title="shop.sql"'))
    reader.ports["5432"] = str(postgres.port)
    steps = [call("db_sql", query="SELECT region, sum(amount) AS sales FROM orders GROUP BY region"), "{{v1}}"]
    reader.follow(recipe("A database with each user's credentials"), *steps * 2)
    _, east, west = reader.printed
    assert "| west" not in east
    assert "| east" not in west


def test_a_quotation_from_the_rules_gets_its_page(reader):
    pytest.importorskip("pdfplumber", reason="the documents extra is not installed")
    reader.follow(
        recipe("A rules PDF with quotations"),
        'You have 14 days: "A claim must be submitted within 14 days of the last day of the trip."',
        sql("""SELECT "Limit per night (yen)" * 3 AS most FROM v1.t1 WHERE City = 'Osaka'"""),
        "You can claim up to 36,000 yen: the limit for Osaka is 12,000 yen a night.",
        call("travel_rules"),
        'Rarely: "A taxi is paid only when no train or bus is running."',
    )


def test_only_the_manager_approves_a_large_refund(reader):
    reader.follow(recipe("Manager approval"), call("refund", order="A09007", yen=128_400), "Done.")

    def send(who, text, **ids):
        return httpx2.post(
            f"http://127.0.0.1:{reader.ports['8003']}/message:send",
            headers={"Authorization": f"Bearer change-this-{who}-token"},
            json={"message": {"messageId": uuid.uuid4().hex, "role": "ROLE_USER", "parts": [{"text": text}], **ids}},
            timeout=None,
            trust_env=False,
        )

    task = send("clerk", "Refund 128,400 yen on order A09007").json()["task"]
    assert task["status"]["state"] == "TASK_STATE_INPUT_REQUIRED"
    assert send("clerk", "approve", taskId=task["id"]).is_client_error
    assert send("manager", "approve", taskId=task["id"]).json()["task"]["status"]["state"] == "TASK_STATE_COMPLETED"
    assert "Refunded 128400 yen on A09007 for clerk." in reader.model.requests[-1]["messages"][-1]["content"]


@pytest.fixture
def analyst(reader):
    (reader.folder / "analyst.py").write_text(*blocks("docs/tutorial.md", 'python title="analyst.py"'), "utf-8")


def test_a_front_end_reaches_the_agent_as_a_model(reader, analyst):
    reader.follow(recipe("An existing chat front end"), "Hello.")
    reply = httpx2.post(
        f"http://127.0.0.1:{reader.ports['8005']}/v1/chat/completions",
        headers={"Authorization": "Bearer change-this-portal-token"},
        json={"model": "analyst", "messages": [{"role": "user", "content": "Hi"}]},
        timeout=None,
        trust_env=False,
    )
    assert reply.json()["choices"][0]["message"]["content"] == "Hello."


def test_a_deployed_server_is_ready_and_wants_a_token(reader, analyst):
    (reader.folder / "tokens.txt").write_text("sales-team a-long-random-token\n")
    reader.follow(recipe("Deployment"), "Hello.")
    with httpx2.Client(base_url=f"http://127.0.0.1:{reader.ports['8004']}", timeout=None, trust_env=False) as client:
        assert client.get("/readyz").status_code == 200
        assert client.get("/metrics").status_code == 401
        assert "https://agents.example.com" in client.get("/.well-known/agent-card.json").text
