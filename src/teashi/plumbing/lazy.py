"""Public names are imported on first use, so that a program pays only for what it touches."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def lazy_names(package: str, modules: dict[str, list[str]]) -> Callable[[str], Any]:
    """Make a package's `__getattr__` from the names that each of its modules supplies."""
    homes = {name: module for module, names in modules.items() for name in names}

    def load(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"teashi has no public name {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return load
