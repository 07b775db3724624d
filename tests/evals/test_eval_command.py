import json
from pathlib import Path

import pytest

from teashi.cli.main import main

TARGET = '''
import asyncio
from teashi import Agent, Table, tool
from teashi.testing import ScriptedModel, call

def distance(speed: float, hours: float) -> float:
    """Distance in km."""
    print("noise")
    return speed * hours

def stock(shelf: str) -> Table:
    """The stock."""
    return Table(["item", "n"], [("pen", 1800), ("mug", 7)])

@tool(approval=True)
def wipe() -> str:
    """Deletes."""
    return "gone"

async def wait() -> str:
    """Never ends."""
    await asyncio.Event().wait()

CALLS = {
    "far": call("distance", speed=600, hours=2.5), "stock": call("stock", shelf="top"), "wipe": call("wipe"),
    "wait": call("wait"), "both": [call("distance", speed=1, hours=2), call("distance", speed=3, hours=4)],
    "ask": call("helper", request="hi"),
}

def step(request):
    last = request.messages[-1]
    if last.role == "tool":
        return "See {{v1}}" if last.values else f"It is {last.text}"
    return CALLS.get(last.text, "Hello.")

helper = Agent(name="helper", model=ScriptedModel(*[step] * 99))
agent = Agent(model=ScriptedModel(*[step] * 99), tools=[distance, stock, wipe, wait, helper])
'''


@pytest.fixture
def evaluate(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("evaluated.py").write_text(TARGET)
    Path("stock.csv").write_text("name,count\nmug,7\npen,1800\n")

    def run(cases, *flags, target="evaluated.py"):
        Path("cases.yaml").write_text(cases if "cases:" in cases else f"cases:\n  - {{{cases}}}\n", encoding="utf-8")
        return main(["eval", target, "cases.yaml", *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "case",
    [
        "prompt: far, calls: [{tool: distance, arguments: {speed: 600.0}}], answer: 1500, max_steps: 2",
        "prompt: far, calls: [distance], exact_calls: true, answer: ['1,500', IT IS], answer_excludes: 150",
        "prompt: both, calls: [distance, {tool: distance, arguments: {speed: 1}}]",
        "prompt: hi, calls: [], answer_matches: ^Hel",
        "prompt: stock, table: stock.csv, answer: 1800",
        "prompt: hi, files: stock.csv, answer: Hello",
        "prompt: wipe, status: input_required, calls: [wipe]",
        "prompt: wipe, replies: [approve], calls: [wipe], exact_calls: true, answer: gone, max_steps: 2",
    ],
)
def test_a_met_case_passes(evaluate, case):
    code, out, err = evaluate(case)
    assert (code, "100%" in out, "noise" in out, "[1/1] pass" in err) == (0, True, False, True)


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        ("prompt: far, answer: 150", "answer lacks '150': 'It is 1500.0'"),
        (
            "prompt: far, calls: [{tool: distance, arguments: {hours: 2}}]",
            'got distance({"speed": 600.0, "hours": 2.5})',
        ),
        ("prompt: far, calls: [distance, distance]", "expected distance()"),
        ("prompt: far, calls: []", "expected no call"),
        ("prompt: both, calls: [distance], exact_calls: true", "expected only distance"),
        ("prompt: far, forbidden_calls: distance", "called distance"),
        ("prompt: far, max_steps: 1", "took 2 steps"),
        ("prompt: far, table: stock.csv", "no table has the rows of stock.csv"),
        ("prompt: far, output: {km: 1}", "output is null"),
        ("prompt: stock, answer: top", "answer lacks 'top'"),
        ("prompt: wipe", "status is input_required"),
    ],
)
def test_a_missed_case_fails_with_its_reason(evaluate, case, reason):
    code, out, _ = evaluate(case)
    assert code == 1 and reason in out


def test_a_run_can_time_out(evaluate):
    code, out, _ = evaluate("prompt: wait", "--timeout", "0.05")
    assert code == 1 and "no answer within 0.05 s" in out


def test_repeats_are_reported_as_json_in_the_files_order(evaluate):
    cases = "repeats: 3\ncases:\n  - {prompt: far}\n  - {prompt: hi, answer: bye}\n"
    code, out, _ = evaluate(cases, "--json", "--jobs", "6", "--min-pass-rate", "0.5")
    report = json.loads(out)["cases"]
    assert code == 0
    assert [(name, [run["steps"] for run in runs]) for name, runs in report.items()] == [
        ("far", [2] * 3),
        ("hi", [1] * 3),
    ]


def test_a_case_that_got_worse_fails_the_comparison(evaluate):
    assert evaluate("name: a, prompt: far", "--save", "before.json")[0] == 0
    code, out, _ = evaluate("name: a, prompt: far, answer: 9", "--compare", "before.json", "--min-pass-rate", "0")
    assert (code, "(-100%)" in out, "Worse than before: a" in out) == (1, True, True)


def test_a_planner_and_its_worker_are_replayed_without_models(evaluate):
    assert evaluate("prompt: ask, answer: Hello", "--record", "tapes")[0] == 0
    Path("mute.py").write_text(TARGET.replace("*[step] * 99", ""))
    assert evaluate("prompt: ask, answer: Hello", target="mute.py")[0] == 1
    assert evaluate("prompt: ask, answer: Hello", "--replay", "tapes", target="mute.py")[0] == 0


@pytest.mark.parametrize(
    ("cases", "flags", "message"),
    [
        ("cases:\n  - prompt: hi\n    anwser: x\n", [], "cases.yaml:3"),
        ("cases:\n  - prompt: hi\n    answer_matches: '('\n", [], "cases.yaml:3"),
        ("cases:\n  - prompt: hi\n    files: [absent.csv]\n", [], "cases.yaml:3"),
        ("cases:\n  - {name: a, prompt: hi}\n  - {name: a, prompt: far}\n", [], "cases.yaml:3"),
        ("cases: []", [], "cases.yaml:1"),
        ("prompt: hi", ["--only", "zzz"], "No case"),
        ("prompt: hi", ["--repeats", "0"], "--repeats"),
        ("prompt: hi", ["--compare", "stock.csv"], "not a report"),
        ("prompt: hi", ["--save", "stock.csv"], "not a report"),
        ("prompt: hi", ["--replay", "none"], "--record first"),
    ],
)
def test_bad_input_is_refused_before_any_run(evaluate, cases, flags, message):
    code, out, err = evaluate(cases, *flags)
    assert (code, out) == (2, "") and message in err
