"""One environment for each contestant, made on first use under bench/.venvs (or $BENCH_VENVS)."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = {
    "mock": ["uvloop", "httptools", "orjson"],
    "floor_aiohttp": ["aiohttp", "msgspec"],
    "floor_openai": ["openai"],
    "openai_agents": ["openai-agents"],
    "pydantic_ai": ["pydantic-ai-slim[openai]"],
    "agno": ["agno", "openai"],
    "langgraph": ["langchain", "langchain-openai"],
    "strands": ["strands-agents[openai]"],
    "a2a_sdk": ["openai-agents", "a2a-sdk[http-server,sqlite]", "uvicorn"],
    "teashi": ["-e", str(ROOT)],
}


def python_for(name):
    folder = Path(os.environ.get("BENCH_VENVS", ROOT / "bench/.venvs")) / name
    python = folder / "bin/python"
    if not (folder / "ready").exists():
        uv = [sys.executable, "-m", "uv"]
        subprocess.run([*uv, "venv", "-q", "--allow-existing", "--python", sys.executable, folder], check=True)
        packages = PACKAGES.get(name) or [f"teashi @ git+{ROOT.as_uri()}@{name.removeprefix('teashi@')}"]
        subprocess.run([*uv, "pip", "install", "-q", "--compile-bytecode", "-p", python, *packages], check=True)
        (folder / "ready").touch()
    if name == "teashi":  # an editable install has no bytecode, and every other contestant has
        subprocess.run([python, "-m", "compileall", "-q", ROOT / "src"], check=True)
    return python
