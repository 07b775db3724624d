"""Ready-made tools."""

from typing import TYPE_CHECKING

from teashi.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.tools.ask import ask_user
    from teashi.tools.data import calculate

__all__ = ["ask_user", "calculate"]

__getattr__ = lazy_names(__name__, {"ask": ["ask_user"], "data": ["calculate"]})
