"""Ends a cycle of agents.

A depth limit alone does not: if the model at each level tries again after a failed call, the tasks multiply. So the run
that reaches the limit fails at once, and so does each run above it, up to the one that a person started.
"""

from teashi.core.journal import Diverged
from teashi.tools.agents import MAX_DEPTH

_REASON = f"This request has been delegated {MAX_DEPTH} times, which is the depth limit. Do the agents form a cycle?"


class TooDeep(Diverged):
    """Like any Diverged, it fails the run without the model being asked again."""


def check_depth(depth: int) -> None:
    if depth >= MAX_DEPTH:
        raise TooDeep(_REASON)


def pass_on(failure: str, depth: int) -> None:
    if depth and _REASON in failure:
        raise TooDeep(_REASON)
