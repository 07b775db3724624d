"""What guided mode needs to know of the conversation so far."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from teashi.core.messages import AssistantMessage, Message, ToolCall, ToolMessage, UserMessage


@dataclass
class History:
    """A user's message and what came of it."""

    message: UserMessage
    steps: list[tuple[ToolCall, ToolMessage]] = field(default_factory=list)
    answer: str = ""
    plans: dict[str, AssistantMessage] = field(default_factory=dict)
    """By the id of a call that runs a statement: what it computes, as the text, and what the model wrote."""

    def attaches(self, name: str) -> bool:
        return f"[{name}: " in self.message.text

    @property
    def words(self) -> str:
        """The message without the notes on values that follow it."""
        return re.split(r"(?:^|\n\n)\[v\d+: ", self.message.text, maxsplit=1)[0]


def turns(messages: Sequence[Message]) -> list[History]:
    found: list[History] = []
    calls: dict[str, ToolCall] = {}
    for message in messages:
        if isinstance(message, UserMessage):
            if not (message.correction and found):
                found.append(History(message))
        elif isinstance(message, AssistantMessage):
            calls |= {call.id: call for call in message.calls}
            if not message.calls:
                found[-1].answer = message.text
            elif message.text and message.reasoning:
                found[-1].plans[message.calls[0].id] = message
        else:
            found[-1].steps.append((calls[message.call_id], message))
    return found
