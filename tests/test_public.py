# ruff: noqa: E501
"""The public names. Each is supported for ever, so this list only grows, and slowly. Everything else is private."""

import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import teashi

PUBLIC = {
    "teashi": "Agent ConfigError Context DataError File ModelError Result Table TeashiError Tool ToolError ToolResult tool",
    "teashi.a2a": "RemoteAgent create_app",
    "teashi.config": "load_agent",
    "teashi.data": "Document Hit Table read_table sql",
    "teashi.errors": "ConfigError ContextTooLong DataError ModelError Refused TeashiError ToolError",
    "teashi.events": "CallFinished CallStarted Discard Draft Event ModelFinished ModelStarted Notice Reasoning Repair TaskState",
    "teashi.mcp": "MCPTools",
    "teashi.models": "Anthropic Gemini LocalModel Model OpenAIChat OpenAIResponses Reply Request ToolSpec",
    "teashi.testing": "Recorded ScriptedModel call",
    "teashi.tools": "ask_user calculate",
    "teashi.tools.database": "Database",
    "teashi.tools.http": "http_tool",
    "teashi.tools.openapi": "openapi_tools",
}
HEAVY = "a2a anthropic duckdb sqlglot google mcp numpy openai opentelemetry rich sqlalchemy starlette temporalio uvicorn xllamacpp"


@pytest.mark.parametrize("name", PUBLIC)
def test_a_module_exports_exactly_its_listed_names(name):
    module = import_module(name)
    assert sorted(module.__all__) == PUBLIC[name].split()
    assert all(getattr(module, exported) is not None for exported in module.__all__)


def test_no_other_module_declares_public_names():
    root = Path(teashi.__file__).parent
    declaring = [p for p in root.rglob("*.py") if re.search(r"^__all__", p.read_text(encoding="utf-8"), re.MULTILINE)]
    names = {".".join(p.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__") for p in declaring}
    assert names == set(PUBLIC)


def test_the_examples_use_only_public_names():
    for path in (Path(teashi.__file__).parent / "examples").rglob("*.py"):
        for module, names in re.findall(r"from (teashi[\w.]*) import (.+)", path.read_text(encoding="utf-8")):
            assert module.startswith("teashi.examples") or set(names.split(", ")) <= set(PUBLIC[module].split()), path


def test_defining_an_agent_loads_no_server_database_runtime_or_sdk():
    program = """
import sys
from teashi import Agent, Context, Table, tool
from teashi.models import OpenAIChat
def add(a: int, table: Table, context: Context) -> int: ...
Agent(model=OpenAIChat("m", base_url="http://127.0.0.1/v1"), tools=[add])
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert set(loaded) & set(HEAVY.split()) == set()
