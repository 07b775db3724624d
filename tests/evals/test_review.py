import json

import pytest

from teashi.cli.main import main
from teashi.core.budget import Budget
from teashi.core.model import ToolSpec
from teashi.evals.review import review

CITY = {"type": "string", "description": "A city, such as Kochi or Tokyo"}


def spec(name="weather", description="Today's forecast for a city.", examples=None, city=CITY, **schema):
    examples = {f"{name} in Kochi": {}} if examples is None else examples
    return ToolSpec(name, description, {"type": "object", "properties": {"city": city}, **schema}, examples)


def found(*tools, context=128_000):
    return [(finding.level, finding.rule) for finding in review(tools, Budget(context))]


def test_good_tools_have_no_findings():
    assert found(spec(), spec("clock", "The time in a city.", city={"type": "string", "enum": ["a", "b"]})) == []


@pytest.mark.parametrize(
    ("tool", "finding"),
    [
        (spec(description=""), ("warning", "no-description")),
        (spec(description="Weather."), ("warning", "no-description")),
        (spec(examples={}), ("hint", "no-examples")),
        (spec(examples={"x": {"city": 3}}), ("warning", "bad-example")),
        (spec(description="Forecast.", city={"type": "string"}), ("hint", "no-parameter-description")),
        (spec(city={"type": "string", "description": "'kochi' or 'tokyo'"}), ("warning", "free-string")),
        (spec(city={"type": "string", "description": "高知か東京のいずれか"}), ("warning", "free-string")),
        (spec(properties={"status": {"type": "string", "description": "Its status"}}), ("warning", "free-string")),
        (spec(city={"type": "str"}), ("error", "schema")),
        (spec(city={"$ref": "#/$defs/Gone"}), ("error", "schema")),
        (spec(city={"$ref": "other.json"}), ("error", "schema")),
        (spec(required=["town"]), ("error", "schema")),
        (spec(properties={"都市": CITY}), ("warning", "schema")),
        (spec(anyOf=[{"required": []}]), ("warning", "schema")),
        (spec(city={"type": "array", "description": "Cities"}), ("hint", "schema")),
        (spec(description="A city " * 500), ("hint", "token-cost")),
    ],
)
def test_each_fault_is_found(tool, finding):
    assert found(tool) == [finding]


def test_tools_that_a_model_cannot_tell_apart_are_found():
    assert found(spec("a", "都市の今日の天気を調べる"), spec("b", "都市の今日の天気を調べる。")) == [
        ("warning", "overlap")
    ]
    assert found(spec(examples={"x": {}}), spec("clock", "A city's time.", {"x": {}})) == [("warning", "overlap")]


def test_tools_too_large_for_the_context_are_found():
    assert found(spec(), context=100) == [("warning", "token-cost")]


def test_the_command_reviews_an_agent_and_its_local_workers(tmp_path, monkeypatch, capsys):
    monkeypatch.syspath_prepend(tmp_path)
    target = tmp_path / "reviewed.py"
    target.write_text(
        "from teashi import Agent\nfrom teashi.testing import ScriptedModel\ndef orders(status: str): ...\n"
        "shop = Agent(name='shop', model=ScriptedModel(), tools=[orders])\n"
        "agent = Agent(model=ScriptedModel(), tools=[shop])\n"
    )
    assert main(["check", str(target), "--show"]) == 0
    out = capsys.readouterr().out
    assert "status takes any string" in out and '"required": ["status"]' in out and "0 errors, 3 warnings" in out
    assert main(["check", str(target), "--strict", "--json"]) == 1
    assert [agent["name"] for agent in json.loads(capsys.readouterr().out)["agents"]] == ["agent", "shop"]


def test_what_the_target_writes_by_any_means_stays_out_of_the_json(tmp_path, monkeypatch, capfd):
    monkeypatch.syspath_prepend(tmp_path)
    target = tmp_path / "noisy.py"
    target.write_text(
        "import os\nfrom teashi import Agent\nfrom teashi.testing import ScriptedModel\n"
        "os.write(1, b'noise')\nagent = Agent(model=ScriptedModel())\n"
    )
    assert main(["check", str(target), "--json"]) == 0
    assert json.loads(capfd.readouterr().out)["agents"][0]["name"] == "agent"
