"""A2A: remote agents as tools, and an agent as a server."""

from typing import TYPE_CHECKING

from teashi.plumbing.lazy import lazy_names

if TYPE_CHECKING:
    from teashi.a2a.remote import RemoteAgent
    from teashi.server.app import create_app

__all__ = ["RemoteAgent", "create_app"]

__getattr__ = lazy_names("teashi", {"server.app": ["create_app"], "a2a.remote": ["RemoteAgent"]})
