"""Ready-made tools."""

from typing import TYPE_CHECKING

from teashi.plumbing.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.tools.builtin.ask import ask_user
    from teashi.tools.builtin.data import calculate

__all__ = ["ask_user", "calculate"]

__getattr__ = lazy_names(__name__, {"builtin.ask": ["ask_user"], "builtin.data": ["calculate"]})
