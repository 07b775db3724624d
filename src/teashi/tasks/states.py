"""A task's states, and every way from one to another."""

from typing import Literal, TypeAlias

State: TypeAlias = Literal["submitted", "working", "input_required", "completed", "failed", "canceled"]
Change: TypeAlias = Literal["send", "answer", "cancel", "take", "input_required", "completed", "failed"]
"""What a caller does, a worker taking a turn, or the status of the Result with which the turn ends."""

ACTIVE = ("submitted", "working")
ENDED = ("completed", "failed", "canceled")

TRANSITIONS: dict[State | None, dict[Change, State]] = {
    None: {"send": "submitted"},
    "submitted": {"take": "working", "cancel": "canceled"},
    "working": {
        "take": "working",  # After a crash, or from another replica.
        "input_required": "input_required",
        "completed": "completed",
        "failed": "failed",
        "cancel": "canceled",
    },
    "input_required": {"answer": "submitted", "cancel": "canceled"},
    "completed": {},
    "failed": {},
    # A turn that was under way is still taken and ended, so that the conversation keeps what it had done.
    "canceled": {"take": "canceled", "input_required": "canceled", "completed": "canceled", "failed": "canceled"},
}


def moves(change: Change) -> dict[State, State]:
    """Where this change leads from each state that allows it."""
    return {state: ways[change] for state, ways in TRANSITIONS.items() if state and change in ways}
