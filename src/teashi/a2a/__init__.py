"""A2A: remote agents as tools, and an agent as a server."""

from typing import TYPE_CHECKING

from teashi.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.a2a.app import create_app
    from teashi.a2a.remote import RemoteAgent

__all__ = ["RemoteAgent", "create_app"]

__getattr__ = lazy_names(__name__, {"app": ["create_app"], "remote": ["RemoteAgent"]})
