"""Reading a person's answers, and telling them what is waiting."""

import hashlib
import json
from collections.abc import Sequence

from teashi.result import Pending
from teashi.turn import Turn

_VERDICTS = {"approve": True, "deny": False}


def fingerprint(about: object) -> str:
    return hashlib.sha256(json.dumps(about, sort_keys=True, default=str).encode()).hexdigest()


def read_answers(turn: Turn, pending: Sequence[Pending]) -> dict[str, bool | str]:
    """The answers that fit what is pending. Nothing but a plain yes approves."""
    given = turn.answers or ({pending[0].id: turn.prompt} if len(pending) == 1 and turn.prompt.strip() else {})
    answers: dict[str, bool | str] = {}
    for item in pending:
        answer = given.get(item.id)
        if item.kind == "approval" and isinstance(answer, str):
            answer = _VERDICTS.get(answer.strip().lower())
        if isinstance(answer, bool) or (item.kind == "question" and isinstance(answer, str)):
            answers[item.id] = answer
    return answers


def describe_pending(pending: Sequence[Pending], japanese: bool) -> str:
    blocks = []
    for item in pending:
        if item.kind == "question":
            blocks.append(item.text)
            continue
        lead = "承認が必要です" if japanese else "Approval needed"
        arguments = json.dumps(item.arguments, ensure_ascii=False)
        # A fence cannot be closed from within one line, whatever the arguments hold.
        blocks.append(f"{lead}: {' → '.join([*item.agents, item.tool])} {item.text}".strip())
        blocks.append(f"```json\n{arguments}\n```")
    return "\n\n".join(blocks)
