import json
import os
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import teashi.examples.weather
from teashi.config import load_agent
from teashi.config.__main__ import editor_schema
from teashi.errors import ConfigError
from teashi.examples.weather.server import StandIn
from teashi.testing import ScriptedModel, call
from tests.mcp.test_client import COMMAND
from tests.tools.http_service import Service

WEATHER = Path(teashi.examples.weather.__file__).with_name("agent.yaml")
TOOLS = '''
from pydantic import BaseModel

notes = []

def note(text: str) -> int:
    """Keep a note."""
    notes.append(text)
    return len(notes)

def count() -> int:
    return len(notes)

class Verdict(BaseModel):
    ok: bool
'''
EVERY_KIND = """
name: 案内係
instructions: |
  丁寧に答える。
  推測しない。
max_steps: ${STEPS:-7}
tools:
  - python: farm_tools.py:note
  - python: farm_tools.py:count
    name: how_many
  - http: ${FARM_URL}/farms/{id}
    name: get_farm
    description: 農場を調べる。
    parameters: {id: integer}
    headers:
      X-Farm: ${FARM_PASS}
  - openapi: api.json
    base_url: ${FARM_URL}
  - mcp: MCP_COMMAND
    include: [state]
  - agent: helpers/clerk.yaml
""".replace("MCP_COMMAND", json.dumps(COMMAND))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "farm_tools.py").write_text(TOOLS)
    return tmp_path


def write(folder, text, name="agent.yaml"):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp932", "\r\n")]
)
def test_tools_of_every_kind_work_however_the_file_was_saved(folder, encoding, newline):
    write(folder, "description: Files things.", "helpers/clerk.yaml")
    write(folder, json.dumps({"openapi": "3.1.0", "paths": {"/crops": {"get": {}}}}), "api.json")
    (folder / "agent.yaml").write_text(EVERY_KIND, encoding=encoding, newline=newline)
    model = ScriptedModel(
        call("note", text="a"),
        [call("how_many"), call("get_farm", id=3), call("state")],
        call("get_crops"),
        call("clerk", request="File it."),
        "Filed.",
        "Done.",
    )
    with Service() as service:
        write(folder, f"FARM_URL={service.url}\nFARM_PASS=open-sesame-1", ".env")
        agent = load_agent(folder / "agent.yaml", model)
        result = agent.run_sync("Go.")
    assert (agent.name, agent.instructions, agent.max_steps) == ("案内係", "丁寧に答える。\n推測しない。\n", 7)
    assert [made.status for made in result.calls] == ["completed"] * 6
    assert result.calls[1].result == 1
    assert [(seen.target, seen.headers["X-Farm"]) for seen in service.seen] == [
        ("/farms/3", "open-sesame-1"),
        ("/crops", None),
    ]
    assert "open-sesame" not in repr(model.requests) + result.to_json()


def test_the_weather_file_reaches_a_reading_through_its_three_tools():
    os.environ["WEATHER_URL"] = StandIn().start().url
    model = ScriptedModel(
        call("get_models"),
        call("get_assets", model_id="farms"),
        call("find", ref="v1", text="南国市 温度"),
        call("get_data", data_id="ST000017-1-5"),
        "Found.",
    )
    result = load_agent(WEATHER, model).run_sync("南国市の気温を教えて")
    assert [spec.name for spec in model.requests[0].tools] == ["get_models", "get_assets", "get_data"]
    assert [made.status for made in result.calls] == ["completed"] * 4
    assert "nankoku" in model.requests[3].messages[-1].text
    assert sum(len(message.text) for message in model.requests[-1].messages) < 20_000


def test_a_model_on_a_server_is_used_and_inherited(folder):
    def says(**message):
        return 200, {}, {"choices": [{"message": {"role": "assistant", **message}, "finish_reason": "stop"}]}

    ask = {"id": "c", "type": "function", "function": {"name": "clerk", "arguments": '{"request": "File it."}'}}
    write(folder, "description: Files things.", "clerk.yaml")
    with Service(says(tool_calls=[ask]), says(content="Filed."), says(content="Done.")) as service:
        model = f"model: {{name: 4.10, base_url: '{service.url}', api_key: k, stream: false}}"
        load_agent(write(folder, f"{model}\ntools:\n- agent: clerk.yaml")).run_sync("Go.")
    assert [json.loads(seen.body)["model"] for seen in service.seen[:2]] == ["4.10", "4.10"]


@pytest.mark.parametrize(
    "output", ["{type: object, properties: {ok: {type: boolean}}, required: [ok]}", "farm_tools.py:Verdict"]
)
def test_the_answer_must_fit_the_output(folder, output):
    model = ScriptedModel('{"okay": true}', '{"ok": true}')
    assert dict(load_agent(write(folder, f"output: {output}"), model).run_sync("Go.").output) == {"ok": True}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: a\n\ninstrctions: b", r"agent.yaml:3: unknown key 'instrctions'. Did you mean 'instructions'\?$"),
        ("tools:\n- mcp: [a]\n  aproval: true", r":3: tools\[0\]: unknown key 'aproval'. Did you mean 'approval'\?$"),
        ("tools:\n- mcp: [a]\n- mpc: [a]", r":3: tools\[1\]: unknown key 'mpc'. Did you mean 'mcp'\?$"),
        ("tools:\n- search", r":2: tools\[0\]: A tool starts with one of `python:`"),
        ("tools:\n- http: GET http://a/\n  name: a", r":2: tools\[0\]: 'description' is missing.$"),
        ("model:\n  name: a\n  baseurl: b", r"^[^\n]*:3: model: unknown key 'baseurl'. Did you mean 'base_url'\?$"),
        ("name: a\nmodel: gtp:4", r":2: Unknown model"),
        ("max_steps: 0", r":1: max_steps: Expected greater than 0"),
        ("tools:\n- python: farm_tools.py:nite", r":2: .*Try farm_tools.py:note"),
        ("tools:\n- python: farm_tools.py:notes\n- python: gone.py:a", r":3: There is no file"),
        ("tools:\n- agent: agent.yaml", r":2: these files include each other: agent.yaml -> agent.yaml"),
        ("tools:\n- agent: b.yaml\n  token: t", r":2: token is only for an agent at a URL"),
        ("tools:\n- agent: http://127.0.0.1:1\n  token: ${NO_SUCH_TOKEN}", r":3: NO_SUCH_TOKEN is not set"),
        ("name: a\noutput:\n  type: object\n  propertes: {}", r":2: .*Did you mean 'properties'"),
        ("output: {place: string}", r":1: output is a JSON Schema"),
        ("- name: a", r":1: Expected keys with values"),
    ],
)
def test_a_fault_names_its_line(folder, text, message):
    with pytest.raises(ConfigError, match=message):
        load_agent(write(folder, text))


def test_a_quoted_approval_is_not_taken_for_a_tool_name(folder):
    path = write(folder, f"tools:\n- mcp: {json.dumps(COMMAND)}\n  approval: ${{ASK:-yes}}")
    assert load_agent(path, ScriptedModel(call("state"))).run_sync("Go.").status == "input_required"


def test_the_editor_schema_accepts_good_files_and_marks_slips():
    checker = jsonschema.Draft202012Validator(editor_schema())
    checker.validate(yaml.safe_load(EVERY_KIND))
    checker.validate(yaml.safe_load(WEATHER.read_text(encoding="utf-8")))
    assert not checker.is_valid({"tools": [{"mcp": ["a"], "aproval": True}]})
    assert not checker.is_valid({"max_steps": "many"})


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "agent.schema.json"
    assert json.loads(published.read_text()) == editor_schema(), "Run: python -m teashi.config > docs/agent.schema.json"
