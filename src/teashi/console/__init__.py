"""The web console: a static page, and read-only views of an agent and its runs. Chat goes through A2A."""

from starlette.routing import BaseRoute

from teashi.agent import Agent
from teashi.console.api import api_routes
from teashi.console.shell import shell_routes
from teashi.tasks.store import TaskStore


def routes(agent: Agent, store: TaskStore) -> list[BaseRoute]:
    """The server in front must admit callers to `/console/api/`, and name them in `request.state.caller`."""
    return [*api_routes(agent, store), *shell_routes()]
