"""Reading a person's answers, and telling them what is waiting."""

import hashlib
import json
import unicodedata
from collections.abc import Sequence

from teashi.core.messages import well_formed
from teashi.core.result import Pending
from teashi.run.turn import Turn

_VERDICTS = {"approve": True, "deny": False}
# Indexed by whether the user writes Japanese.
_NEEDED = ("Approval needed", "承認が必要です")
_APPROVERS = ("To be decided by", "承認者")
_IGNORED = (
    "That message answered nothing, so it was not passed on. Reply `approve` or `deny`; "
    "if several are waiting, answer each by its id.",
    "そのメッセージは回答ではないため、送られていません。`approve` か `deny` で答えてください。"
    "複数ある場合は id ごとに答えてください。",
)


def fingerprint(about: object) -> str:
    return hashlib.sha256(json.dumps(about, sort_keys=True, default=str).encode()).hexdigest()


def read_answers(turn: Turn, pending: Sequence[Pending]) -> dict[str, bool | str]:
    """The answers that fit what is pending. Nothing but a plain yes approves."""
    words = turn.prompt if turn.prompt.strip() else "See the attached files." if turn.files else ""
    given = turn.answers or ({pending[0].id: words} if len(pending) == 1 and words else {})
    answers: dict[str, bool | str] = {}
    for item in pending:
        answer = given.get(item.id) if _may_answer(turn, item) else None
        if item.kind == "approval" and isinstance(answer, str):
            answer = _VERDICTS.get(unicodedata.normalize("NFKC", answer).strip().lower())
        if isinstance(answer, bool):
            answers[item.id] = answer
        elif item.kind == "question" and isinstance(answer, str | int | float):
            answers[item.id] = well_formed(str(answer))
    return answers


def _may_answer(turn: Turn, item: Pending) -> bool:
    if not turn.served:
        return True
    requester = turn.user or turn.caller
    if item.approvers:
        return turn.decided_by in item.approvers and turn.decided_by != requester
    return turn.decided_by in (None, requester, turn.caller)


def describe_pending(pending: Sequence[Pending], japanese: bool, *, ignored: bool = False) -> str:
    blocks = [_IGNORED[japanese]] if ignored else []
    for item in pending:
        if item.kind == "question":
            blocks.append(item.text)
            continue
        blocks.append(f"{_NEEDED[japanese]}: {' → '.join([*item.agents, item.tool])} {item.text}".strip())
        if item.approvers:
            blocks.append(f"{_APPROVERS[japanese]}: {', '.join(item.approvers)}")
        # A fence cannot be closed from within one line, whatever the arguments hold.
        blocks.append(f"```json\n{_visible(json.dumps(item.arguments, ensure_ascii=False))}\n```")
    return "\n\n".join(blocks)


def _visible(text: str) -> str:
    """With escapes for what would hide or reorder the text that a person approves."""
    return "".join(c if c.isprintable() or c == "\u3000" else json.dumps(c)[1:-1] for c in text)
