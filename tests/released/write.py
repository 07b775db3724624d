"""Writes what a release stores, for the tests here to open: `python -m tests.released.write COMMIT`.

Run it on that commit's source. The folder COMMIT starts with what a user writes (shop.py and the YAML and CSV files,
which a new release can copy from the last). Nothing that has been written is ever replaced.
"""

import asyncio
import inspect
import json
import os
import pickle
import re
import runpy
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import chdir, closing
from datetime import date, datetime
from decimal import Decimal
from importlib import import_module
from pathlib import Path

import duckdb
import httpx2
import xlsxwriter

import teashi
from teashi import Table
from teashi.a2a import create_app
from teashi.data import read_table
from teashi.testing import Recorded, ScriptedModel, call
from tests.support import ChatServer

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
INPUTS = ("shop.py", "sales.csv", "totals.csv", "cases.yaml", "desk.yaml", "driver.yaml", "orders.yaml")
TOTALS = call(
    "query",
    ref="v1",
    where=[{"column": "status", "op": "=", "value": "completed"}],
    group_by=["商品"],
    measures=[{"fn": "sum", "column": "金額（円）", "name": "売上"}],
)
DRIVE = [call("distance", speed=60, hours=2.5), "150 km"]
PAY = [call("ledger"), call("pay", invoices="v1", fee=500)]
ASK = call("ask_user", question="どの商品ですか？")


def command(*arguments, server=None, stdin="", code=0):
    # Unlike --model, the environment also reaches the worker.
    model = {"TEASHI_MODEL": "scripted", "TEASHI_BASE_URL": server.url} if server else {}
    line = [sys.executable, "-m", "teashi", *arguments]
    run = subprocess.run(line, input=stdin, env=os.environ | model, capture_output=True, encoding="utf-8")
    assert run.returncode == code, run.stdout + run.stderr
    return run.stdout


def save(name, text):
    Path(name).write_text(text, encoding="utf-8", newline="\n")


def sound(result, status="completed"):
    assert (result.status, result.unverified) == (status, []), result
    assert all(each.status != "failed" for each in result.calls), result.calls
    return result


def recordings(shop):
    def recorded(name, *steps):
        return Recorded(f"recordings/{name}.jsonl", ScriptedModel(*steps), mode="record")

    sound(shop(recorded("csv", TOTALS, "{{v2}}")).run_sync("商品別の売上は？", files=["sales.csv"]))

    planner = recorded(
        "two-turns",
        call("costs"),
        call("join", left="v1", right="v2", on="商品"),
        call("query", ref="v3", measures=[{"fn": "sum", "column": "原価", "name": "原価計"}]),
        "原価は6,900円です。",
        call("depots"),
        call("find", ref="v5", text="南国倉庫"),
        call("browse", ref="v5", path="/depots/1234/stock"),
        call("driver", request="時速60kmで2.5時間走ると？", refs=[]),
        "3,702箱あり、150 km先です。",
    )
    agent = shop(planner, recorded("two-turns-driver", *DRIVE))
    first = sound(agent.run_sync("原価の合計は？", files=["sales.csv"]))
    sound(agent.run_sync("南国倉庫の在庫と、時速60kmで2.5時間の距離は？", after=first))

    with xlsxwriter.Workbook("book.xlsx") as book:
        for name, amounts in {"7月": (1200, 340), "8月": (5000, 60)}.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate([("店", "売上"), *zip(("高知", "南国"), amounts, strict=True)]):
                sheet.write_row(number, 0, row)
    total = call("query", ref="v1", measures=[{"fn": "sum", "column": "売上"}])
    sound(shop(recorded("xlsx", total, "1,540円です。")).run_sync("売上の合計は？", files=["book.xlsx"]))


def results(shop):
    save("approval.json", sound(shop(ScriptedModel(*PAY)).run_sync("支払って"), "input_required").to_json())
    asking = shop(ScriptedModel(ASK)).run_sync("売上は？", files=["sales.csv"])
    save("question.json", sound(asking, "input_required").to_json())

    # Parquet stays in DuckDB whatever its size, and these rows take a few kilobytes of it.
    rows = "SELECT range AS amount, ['east', 'west'][range // 150000 + 1] AS area FROM range(200000)"
    duckdb.sql(f"COPY ({rows}) TO 'large.parquet' (PARQUET_VERSION V2, COMPRESSION zstd)")
    count = call("query", ref="v1", measures=[{"fn": "count"}])
    large = shop(ScriptedModel(count, "200,000 rows.")).run_sync("How many rows?", files=["large.parquet"])
    save("large.json", sound(large).to_json())
    Path("large.parquet").unlink()


def tables():
    row = ("高知", 2**60 + 1, Decimal("0.10"), date(2026, 8, 1), datetime(2026, 8, 1, 9, 30), True)
    typed = Table(["店", "円", "率", "日", "時", "済"], [row, [None] * 6], notes=["税込"])
    queried = read_table("sales.csv").query(**{key: value for key, value in TOTALS.arguments.items() if key != "ref"})
    Path("tables.pickle").write_bytes(pickle.dumps([typed, queried], protocol=4))
    save("tables.json", json.dumps([typed.to_json(), queried.to_json()], ensure_ascii=False))


async def tasks(shop):
    with tempfile.TemporaryDirectory() as scratch:
        app = create_app(shop(ScriptedModel(call("ledger"), "{{v1}}", *PAY)), db=Path(scratch, "tasks.db"))
        async with app, httpx2.AsyncClient(transport=httpx2.ASGITransport(app), base_url="http://127.0.0.1") as http:
            for context, text in {"finished": "未払いは？", "waiting": "支払って"}.items():
                message = {"messageId": context, "contextId": context, "role": "ROLE_USER", "parts": [{"text": text}]}
                body = {"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": message}}
                reply = await http.post("/", json=body, headers={"A2A-Version": "1.0"})
                assert "result" in reply.json(), reply.text
        with closing(sqlite3.connect(Path(scratch, "tasks.db"))) as db:
            db.execute("VACUUM INTO 'tasks.sqlite'")


def chat():
    with ChatServer(TOTALS, "{{v2}}", ASK) as server:
        options = ["--session", "chat.json", "--file", "sales.csv"]
        command("chat", "shop.py", *options, server=server, stdin="商品別の売上は？\nひとつだけ見せて\n", code=3)


def evaluation():
    delegate = call("driver", request="時速60kmで2.5時間走ると？")
    cases = [[TOTALS, "{{v2}}"], [delegate, *DRIVE, "150 km"], [*PAY, "9007199254741500円払いました。"], ["Hello."]]
    with ChatServer(*(step for steps in cases for step in steps * 2)) as server:
        options = ["--record", "evaluated", "--save", "report.json"]
        command("eval", "shop.py", "cases.yaml", *options, server=server)


def manual():
    Path("manual").mkdir()
    for page in PAGES:
        if blocks := re.findall(r"^```python\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL):
            save(f"manual/{page.stem}.txt", "\n".join(blocks))


def parameters(target):
    """Spelled as in a signature: `name=` may be left out, and `/` and `*` end the positional ones."""
    try:
        signature = inspect.signature(target)
    except (TypeError, ValueError):
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else None)
        for each in signature.parameters.values()
        if not each.name.startswith("_")
    ]
    return str(inspect.Signature(bare))[1:-1].replace("=None", "=")


def interface():
    """Every exported name, and those methods and properties of a class that the manual names."""
    text = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    documented = set(re.findall(r"[`.]([a-z]\w*)", text))
    source, names = ROOT / "src", {}
    for path in sorted(source.rglob("*.py")):
        if not re.search(r"^__all__", path.read_text(encoding="utf-8"), re.MULTILINE):
            continue
        module = import_module(".".join(path.relative_to(source).with_suffix("").parts).removesuffix(".__init__"))
        for name in module.__all__:
            target = getattr(module, name)
            protocol = getattr(target, "_is_protocol", False)
            called = inspect.isfunction(target) or (inspect.isclass(target) and not protocol)
            names[f"{module.__name__}:{name}"] = parameters(target) if called else None
            for member in sorted(documented & set(dir(target))) if inspect.isclass(target) else ():
                found = getattr(target, member)
                if isinstance(found, property) or inspect.isfunction(found) or inspect.ismethod(found):
                    names[f"{module.__name__}:{name}.{member}"] = parameters(found)
    save("signatures.json", json.dumps(names, indent=1) + "\n")

    commands = {}
    for name in re.findall(r"^    ([a-z]+) ", command("--help"), re.MULTILINE):
        spellings = re.findall(r"^  (-\S.*?)(?:  |$)", command(name, "--help"), re.MULTILINE)
        commands[name] = " ".join(re.findall(r"(?<!\S)--?[\w-]+", " ".join(spellings)))
    save("commands.json", json.dumps(commands, indent=1) + "\n")


def main(commit):
    folder = Path(__file__).resolve().with_name(commit)
    if written := sorted({path.name for path in folder.iterdir()} - {*INPUTS, "__pycache__"}):
        sys.exit(f"{commit} already has {', '.join(written)}. What a release wrote is never replaced.")
    changed = subprocess.run(["git", "diff", "--quiet", commit, "--", "src", *PAGES], cwd=ROOT).returncode
    if changed or not Path(teashi.__file__).resolve().is_relative_to(ROOT / "src"):
        sys.exit(f"The teashi in use is not {commit}. Check that commit out, and put its src on PYTHONPATH.")
    # Elsewhere first, so that a failure leaves no half-written set.
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        for name in INPUTS:
            shutil.copy(folder / name, name)
        shop = runpy.run_path("shop.py")["shop"]
        recordings(shop)
        results(shop)
        tables()
        asyncio.run(tasks(shop))
        chat()
        evaluation()
        manual()
        interface()
        Path(scratch).chmod(folder.stat().st_mode)  # copytree copies the mode too
        shutil.copytree(".", folder, ignore=shutil.ignore_patterns(*INPUTS, "__pycache__"), dirs_exist_ok=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
