"""Turns the TARGET of a command into an agent."""

import importlib
import importlib.machinery
import importlib.util
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from teashi.errors import ConfigError, TeashiError

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.models.base import Model

TARGET_HELP = "file.py[:name] (default name: agent), module:name, a YAML file or an A2A URL"


def is_url(target: str) -> bool:
    return target.lower().startswith(("http://", "https://"))


def load_target(target: str, model: "Model | None" = None, *, token: str | None = None) -> "Agent":
    """The agent that `target` names, on `model` if one is given. `token` is for a URL."""
    from teashi.agent import as_agent

    if is_url(target):
        from teashi.a2a.client.direct import direct_agent

        return direct_agent(target, token)
    if target.lower().endswith((".yaml", ".yml")):
        from teashi.config import load_agent

        return load_agent(target, model=model)
    found = _find(target)
    agent = as_agent(found)
    return agent.replace(model=model) if model is not None and agent is found else agent


def _find(target: str) -> Any:
    where, colon, name = target.rpartition(":")
    if not colon or not name.isidentifier():  # The colon of a Windows drive is not the one.
        where, name = target, "agent"
    module = _import(where)
    if not hasattr(module, name):
        from teashi.agent import Agent

        agents = [key for key, item in vars(module).items() if isinstance(item, Agent)]
        advice = f"Try {' or '.join(f'{where}:{key}' for key in agents)}." if agents else "Define an Agent there."
        raise ConfigError(f"{where} has nothing named {name!r}. {advice}")
    return getattr(module, name)


def _import(where: str) -> ModuleType:
    is_file = where.lower().endswith(".py")
    if is_file and not os.path.isfile(where):
        raise ConfigError(f"There is no file {where}. A target is {TARGET_HELP}.")
    if not is_file and not all(part.isidentifier() for part in where.split(".")):
        raise ConfigError(f"{where!r} is not a target. A target is {TARGET_HELP}.")
    # As with `python file.py` and `python -m module`, the target can import its neighbours.
    folder = str(Path(where).resolve().parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.insert(0, folder)
    try:
        return _execute(Path(where).resolve()) if is_file else importlib.import_module(where)
    except TeashiError:
        raise
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{where}.".startswith(f"{error.name}."):
            raise ConfigError(f"There is no module {where}. A target is {TARGET_HELP}.") from None
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
        raise ConfigError(f"Loading {where} failed{place}: {type(error).__name__}: {error}") from error


def _execute(path: Path) -> ModuleType:
    # A file called json.py must not replace the module of that name.
    name = f"_teashi_target_{path.stem}" if path.stem in {*sys.modules, *sys.stdlib_module_names} else path.stem
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, loader, origin=str(path)))
    module.__file__ = str(path)
    sys.modules[name] = module  # Dataclasses and pydantic look their module up.
    loader.exec_module(module)
    return module
