"""A conversation is one line of turns, although a task in it may wait while later ones run.

A later task sees the waiting calls as set aside. When the waiting task is answered, its messages move to the end of
the line, so that it goes on with everything that was said meanwhile.
"""

from dataclasses import dataclass, replace
from itertools import groupby, zip_longest
from operator import itemgetter
from typing import Any

from teashi.core.messages import AssistantMessage, Message, UserMessage
from teashi.core.result import Result
from teashi.run.stopping import CANCELED
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.run.window import latest_request
from teashi.tasks.types import Submission

_SET_ASIDE = (
    "This was waiting for a person when the conversation went on, and it can still be answered or cancelled in its "
    "own task. Do not call it again unless the user asks."
)
_BRIEFING = "From the application in which I am writing:\n\n"


@dataclass(frozen=True, slots=True)
class Past:
    """What comes before a turn."""

    latest: Result[Any] | None = None
    """The Result of the conversation's previous turn."""
    canceled: bool = False
    """Whether that turn's task was canceled."""
    paused: Result[Any] | None = None
    """For an answer, the Result that it answers, if other turns have come since."""
    files: tuple[str, ...] = ()
    """Names of the conversation's newest files. After a late answer, `latest` names that task's older ones."""


def given_up(agent: str, paused: Result[Any], reason: str = CANCELED) -> Result[Any]:
    """A paused Result whose waiting calls have each been told why they did not run."""
    return Transcript(agent, Turn(after=paused), None).failed(reason, "canceled")


def starting_point(agent: str, past: Past, sent: Submission) -> Result[Any] | None:
    """The Result that the turn goes on from."""
    latest = past.latest
    if latest is None or (sent.answers and past.paused is None):
        return past.paused or latest
    if latest.state.waiting:
        asked = "".join(f" It asked: {item.text}" for item in latest.pending if item.kind == "question")
        latest = given_up(agent, latest, CANCELED if past.canceled else _SET_ASIDE + asked)
    if past.paused:
        return _moved_to_end(past.paused, latest)
    return latest if sent.retry else replace(latest, state=replace(latest.state, attachments=past.files))


def with_client_history(after: Result[Any] | None, sent: Submission) -> Result[Any] | None:
    """Add the earlier messages and the system prompt that a front end sent.

    A client can send any history. Marking it `correction=True` keeps the number check from taking it as a source.
    """
    if not (sent.history or sent.briefing):
        return after
    after = after or Result("completed")
    briefing = UserMessage(_BRIEFING + sent.briefing, correction=True)
    added: list[Message] = []
    if sent.briefing and briefing != next(filter(_is_briefing, reversed(after.state.messages)), None):
        added += [briefing, AssistantMessage("Understood.")]
    # Some servers refuse two messages of one role in a row, or a conversation that the assistant begins.
    texts = ["\n\n".join(text for _, text in group) for _, group in groupby(sent.history, key=itemgetter(0))]
    if texts and sent.history[0][0] == "assistant":
        texts.insert(0, "(no message)")
    for asked, answered in zip_longest(texts[::2], texts[1::2], fillvalue="(no answer)"):
        added += [UserMessage(asked, correction=True), AssistantMessage(answered)]
    return replace(after, state=replace(after.state, messages=(*after.state.messages, *added)))


def _is_briefing(message: Message) -> bool:
    return message.role == "user" and message.correction and message.text.startswith(_BRIEFING)


def _moved_to_end(paused: Result[Any], latest: Result[Any]) -> Result[Any]:
    """The paused Result, with its request moved after everything that `latest` has said since."""
    own, line = paused.state, latest.state
    call_id, messages = own.waiting[0].call_id, line.messages
    found = (n for n, m in enumerate(messages) if m.role == "assistant" and any(c.id == call_id for c in m.calls))
    # Format 1 let conversations fork. On two branches one name can mean two values, so they cannot be joined.
    if (index := next(found, None)) is None or line.values[: len(own.values)] != own.values:
        return paused
    start = latest_request(messages[:index])
    requests = (n for n, m in enumerate(messages) if n > index and m.role == "user" and not m.correction)
    end = next(requests, len(messages))
    mine = own.messages[latest_request(own.messages) :]
    if messages[start] != mine[0]:
        return paused

    def shifted(place: int) -> int:
        return place if place <= start else max(start, place - (end - start))

    state = replace(
        own,
        messages=messages[:start] + messages[end:] + mine,
        values=line.values,
        workers=line.workers,
        shrunk=shifted(line.shrunk),
        dropped=shifted(line.dropped),
    )
    return replace(paused, state=state)
