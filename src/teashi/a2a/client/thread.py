"""Keeps an A2A context between turns."""

from dataclasses import dataclass


@dataclass
class Thread:
    """Passed as `deps` by a person who talks to a remote agent directly, to keep its A2A context between turns.

    A planner's requests are complete in themselves, and each gets a context of its own.
    """

    context_id: str = ""
