"""Finds the Python object that `file.py:name` or `module:name` stands for."""

import importlib
import importlib.machinery
import importlib.util
import os
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from teashi.errors import ConfigError, TeashiError

_FORMS = "Write file.py:name or module:name."


def find_object(reference: str, folder: str | os.PathLike[str] = ".", default: str | None = None) -> Any:
    """A relative file, or a module that is not installed, is looked for in `folder`."""
    where, colon, name = reference.rpartition(":")
    if not colon or not name.isidentifier():  # In C:\agent.py, the colon does not come before a name.
        if default is None:
            raise ConfigError(f"{reference!r} does not say which object to use. {_FORMS}")
        where, name = reference, default
    module = _import(where, Path(folder))
    if not hasattr(module, name):
        raise ConfigError(f"{where} has nothing named {name!r}. {_advice(module, where)}")
    return getattr(module, name)


def _advice(module: ModuleType, where: str) -> str:
    from teashi.agent import Agent
    from teashi.tools.tool import Tool

    public = {name: item for name, item in vars(module).items() if not name.startswith("_")}
    names = [name for name, item in public.items() if isinstance(item, Agent)]
    names += [n for n, item in public.items() if isinstance(item, Tool) or _is_from(item, module)]
    return f"Try {' or '.join(f'{where}:{name}' for name in names[:8])}." if names else "Define it there."


def _is_from(item: Any, module: ModuleType) -> bool:
    return callable(item) and getattr(item, "__module__", None) == module.__name__


def _import(where: str, folder: Path) -> ModuleType:
    is_file = where.lower().endswith(".py")
    path = (folder / where).resolve()
    if is_file and not path.is_file():
        raise ConfigError(f"There is no file {folder / where}.")
    if not is_file and not all(part.isidentifier() for part in where.split(".")):
        raise ConfigError(f"{where!r} is neither a Python file nor a module. {_FORMS}")
    # As with `python file.py` and `python -m module`, the code can import its neighbours.
    home = str(path.parent if is_file else folder.resolve())
    if home not in sys.path:
        sys.path.insert(0, home)
    try:
        return _execute(path) if is_file else importlib.import_module(where)
    except TeashiError:
        raise
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{where}.".startswith(f"{error.name}."):
            raise ConfigError(f"There is no module {where}. {_FORMS}") from None
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
        raise ConfigError(f"Loading {where} failed{place}: {type(error).__name__}: {error}") from error


def _execute(path: Path) -> ModuleType:
    """Runs a file once, so that tools taken from it share its state."""
    # A file called json.py, or a second tools.py, must not replace the module of that name.
    name = path.stem
    while name in sys.modules or name in sys.stdlib_module_names:
        if getattr(sys.modules.get(name), "__file__", None) == str(path):
            return sys.modules[name]
        name += "_"
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(name, loader, origin=str(path)))
    module.__file__ = str(path)
    sys.modules[name] = module  # Dataclasses and pydantic look their module up.
    try:
        loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module
