"""Reads a person's answers to what a task waits for. Clients spell them in many ways, and doubt never approves."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic_core import to_json

from teashi.core.result import Pending
from teashi.errors import DataError

_TYPED = {"approve": True, "承認": True, "deny": False, "拒否": False}
_YES = ("approve", "approved", "approval", "allow", "allowed", "accept", "accepted", "confirm", "confirmed", "yes")
_NO = ("deny", "denied", "reject", "rejected", "decline", "declined", "no")
_WORDS = _TYPED | dict.fromkeys(_YES, True) | dict.fromkeys(_NO, False)
# Keys are compared in lower case, without `_`.
_ID_KEYS = ("id", "approvalid", "pendingid", "questionid")
_REPLY_KEYS = ("answer", "decision", "verdict", "action", "response", "reply", "value")


def match_answers(text: str, data: list[Any], pending: Sequence[Pending]) -> dict[str, bool | str]:
    """Raises DataError unless the text and data plainly answer something, and nothing in them says otherwise."""

    def unclear(why: str) -> DataError:
        return DataError(f"{why} {how_to_answer(pending)}")

    by_id = {item.id: item for item in pending}
    found = [list(_statements(item, by_id)) for item in data if item]
    if not all(found):
        raise unclear("A data part must have the id of what it answers.")
    given = [statement for each in found for statement in each]
    if not given and len(pending) == 1:
        given = [(pending[0].id, {})]
    answers: dict[str, bool | str] = {}
    for id, fields in given:
        if (asked := by_id.get(id)) is None:
            raise unclear(f"Nothing with the id {id[:80]!r} is pending.")
        if (fields.get("tool", asked.tool), fields.get("arguments", asked.arguments)) != (asked.tool, asked.arguments):
            raise unclear("An answer cannot change the tool or its arguments.")
        answer = _decision(fields, text) if asked.kind == "approval" else _reply(fields, text)
        if answer is None or answers.setdefault(id, answer) != answer:
            raise unclear("This task is waiting for a clear answer.")
    if not answers:
        raise unclear("This message answers nothing that is pending.")
    return answers


def how_to_answer(pending: Sequence[Pending]) -> str:
    forms = [
        f'{{"id": "{item.id}", "approved": true or false}}'
        if item.kind == "approval"
        else f'{{"id": "{item.id}", "answer": TEXT}}'
        for item in pending
    ]
    named = "Only the approvers may decide where there are some. " if any(item.approvers for item in pending) else ""
    if len(pending) != 1:
        return f"{named}Reply with a data part for each: {', '.join(forms)}."
    words = "`approve` or `deny`" if pending[0].kind == "approval" else "with the answer as text"
    who = f"Only {' or '.join(pending[0].approvers)} may reply:" if named else "Reply"
    return f"{who} {words}, or with the data part {forms[0]}."


def _statements(data: Any, ids: Mapping[str, Pending]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each id that the data names, with what is said of it."""
    if isinstance(data, list):
        for item in data:
            yield from _statements(item, ids)
    elif isinstance(data, dict):
        fields = _fields(data)
        if named := [str(fields[key]) for key in _ID_KEYS if key in fields]:
            yield from ((id, fields) for id in named)
            return
        for key, value in data.items():
            if key in ids:  # {ID: true}
                yield key, _fields(value) if isinstance(value, dict) else {"answer": value}
            elif key in _TYPED and isinstance(value, str):  # {"approve": ID}
                yield value, {"answer": key}
            elif key not in _NO:  # {"answers": [...]}
                yield from _statements(value, ids)


def _fields(data: dict[str, Any]) -> dict[str, Any]:
    return {key.replace("_", "").lower(): value for key, value in data.items()}


def _decision(fields: dict[str, Any], text: str) -> bool | None:
    """What all of it says, if it agrees."""
    said = {_word(fields[key], _WORDS) for key in (*_YES, *_REPLY_KEYS) if key in fields}
    refused = any(fields.get(key) for key in _NO) or any(
        isinstance(value, str) and _word(value, _WORDS) is False for value in (text, *fields.values())
    )
    said |= {False} if refused and fields else set()
    said |= {_word(text, _TYPED)} - {None}
    return said.pop() if len(said) == 1 else None


def _word(said: Any, words: Mapping[str, bool]) -> bool | None:
    if isinstance(said, str):
        return words.get(unicodedata.normalize("NFKC", said).strip().lower())
    return said if isinstance(said, bool) else None


def _reply(fields: dict[str, Any], text: str) -> bool | str | None:
    """False declines to answer."""
    said = next((fields[key] for key in (*_REPLY_KEYS, "approved") if key in fields), text)
    return None if said in ("", None) else said if isinstance(said, str | bool) else to_json(said).decode()
