"""What goes into composing an answer, and what comes out. Offsets index the answer's final text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from teashi.core.lineage import UNKNOWN, Lineage
from teashi.core.spans import Placed, Sourced, Span

if TYPE_CHECKING:
    from teashi.core.messages import Message
    from teashi.core.model import ToolKind
    from teashi.data.values.value import Value


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Evidence:
    """Everything the model was shown."""

    instructions: str
    messages: Sequence["Message"]
    """The whole conversation, without the draft."""
    values: Mapping[str, "Value"]
    fresh: Sequence[str]
    """Names of the values that tools made in this turn, in order."""
    kinds: Mapping[str, "ToolKind"]
    """Only for calls that were stored without a lineage."""
    japanese: bool
    by_code: bool = False
    """Code wrote the draft, as in guided mode. So no number is in the wrong row, and some may be a call's arguments."""


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    placed: tuple[Placed, ...] = ()
    unverified: tuple[Span, ...] = ()
    sourced: tuple[Sourced, ...] = ()
    correction: str | None = None
    """What to tell the model so that it can do better. `text` can be delivered either way."""
    invented: tuple[str, ...] | None = None
    """Numbers inside this turn's values that some model made up, for the agent above. None if nothing was checked."""


def with_lineage(evidence: Evidence) -> Evidence:
    """A conversation that was stored before calls declared their lineage gets it from its tools' kinds."""
    if all(message.lineage for message in evidence.messages if message.role == "tool"):
        return evidence
    arguments = {call.id: call.arguments for m in evidence.messages if m.role == "assistant" for call in m.calls}

    def inferred(kind: str, given: Mapping[str, object]) -> Lineage:
        if kind in ("browse", "find", "query", "join"):
            read = re.findall(r"v\d+", " ".join(str(given.get(key)) for key in ("ref", "left", "right")).lower())
            return Lineage("reader", tuple(read), aggregated=bool(given.get("measures")))
        return {"calculate": Lineage("formula"), "agent": Lineage("worker")}.get(kind, UNKNOWN)

    messages = [
        replace(m, lineage=inferred(evidence.kinds.get(m.name, ""), arguments.get(m.call_id, {})))
        if m.role == "tool" and not m.lineage
        else m
        for m in evidence.messages
    ]
    return replace(evidence, messages=messages)
