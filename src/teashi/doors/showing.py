"""A task's outcome for a front end: as Markdown for a person, and as JSON for a program."""

import base64
from collections.abc import Sequence
from typing import Any

from teashi.core.result import Result
from teashi.data.frame.files import PICTURES, File
from teashi.data.render.export import to_csv
from teashi.data.render.markdown import escape
from teashi.doors.desk import Exchange, next_to_answer, reference
from teashi.plumbing.redact import mask
from teashi.run.approvals import describe_pending
from teashi.run.stopping import CANCELED
from teashi.tasks.failures import why_stopped
from teashi.tasks.types import Snapshot
from teashi.text.language import is_japanese

_MOST_CELLS = 50_000
# Files in a reply are limited, since a front end sends the whole chat back with every message.
_MOST_INLINE_BYTES = 1 << 20
# Indexed by whether the user writes Japanese.
_DECIDE = ("Reply `approve` or `deny`.", "`承認` か `拒否` と返信してください。")
_WAIT = (
    "You cannot approve this yourself. Write again to see the decision, or reply `cancel` to withdraw the request.",
    "ご自身では承認できません。結果を見るにはもう一度送信し、取り下げるには `キャンセル` と返信してください。",
)
_MORE = ("{} more will be asked after this.", "このあと、さらに{}件を確認します。")
_STILL_WAITING = (
    "That message was not passed on, since this is waiting:",
    "次の件が保留中のため、そのメッセージは送られていません。",
)
_TOO_LATE = (
    "This had already been decided, so that message changed nothing.",
    "すでに決定済みのため、そのメッセージは反映されていません。",
)
_WITHDRAWN = (CANCELED, "依頼を取り下げました。")


def failure_in(exchange: Exchange) -> tuple[str, str] | None:
    """The kind of failure, and what the caller may be told of it, with whatever had already run."""
    run = exchange.snapshot.run
    if exchange.closing or (run.state != "failed" and (run.state != "canceled" or exchange.withdrawn)):
        return None
    return run.failure or run.state, why_stopped(exchange.snapshot)


def as_markdown(exchange: Exchange, *, typed_answers: bool = True) -> str:
    """The reply that a person reads. Structured output stays plain JSON, with nothing around it."""
    run, result = exchange.snapshot.run, exchange.snapshot.result or Result("failed")
    if result.output is not None and run.state == "completed" and result.text.startswith(("{", "[")):
        return result.text
    japanese, waits = is_japanese(result.state.words), run.state == "input_required"
    blocks = [block for missed in exchange.missed for block in (*_outcome(missed), "---")]
    if exchange.ignored:
        blocks.append((_STILL_WAITING if waits else _TOO_LATE)[japanese])
    if run.state == "canceled":
        blocks += [_WITHDRAWN[japanese], *_quoted(result.notices)]
    elif not waits:
        blocks += _outcome(exchange.snapshot)
    elif typed_answers:
        blocks += [*_quoted(result.notices), *_asking(exchange.snapshot, result, japanese)]
    else:
        blocks += [*_quoted(result.notices), describe_pending(result.pending, japanese)]
    return "\n\n".join(blocks)


def attachments(result: Result[Any]) -> dict[str, list[dict[str, Any]]]:
    """The whole tables and files. A table too large for JSON goes as a CSV file. Slow, so not for the event loop."""
    tables, files = [], result.files
    for name, table in zip(result.state.tables, result.tables, strict=True):
        if len(table) * len(table.columns) <= _MOST_CELLS:
            tables.append({"name": name, **table.to_json()})
        else:
            files.append(File(f"{name}.csv", to_csv(table)))
    encoded = [{"name": file.name, "media_type": file.media_type, "base64": _base64(file)} for file in files]
    return {"tables": tables, "files": encoded}


def findings(snapshot: Snapshot) -> dict[str, Any]:
    run, result = snapshot.run, snapshot.result or Result("failed")
    return {
        "task_id": run.id,
        "conversation_id": run.context_id,
        "status": run.state,
        "unverified": [{"text": span.text, "reason": span.reason} for span in result.unverified],
        "notices": [mask(notice) for notice in result.notices],
    }


def _outcome(snapshot: Snapshot) -> list[str]:
    result = snapshot.result
    return _answer(result) if result and snapshot.run.state == "completed" else [why_stopped(snapshot)]


def _answer(result: Result[Any]) -> list[str]:
    blocks, room = [result.text], _MOST_INLINE_BYTES
    for file in result.files:
        if len(file.data) <= room:
            room -= len(file.data)
            # Any other type is only saved, so that a browser runs no page or script that a tool made.
            mark, kind = ("!", file.media_type) if file.media_type in PICTURES else ("", "application/octet-stream")
            blocks.append(f"{mark}[{escape(file.name)}](data:{kind};base64,{_base64(file)})")
    return blocks + _quoted(result.notices)


def _asking(snapshot: Snapshot, result: Result[Any], japanese: bool) -> list[str]:
    item = next_to_answer(result.pending)
    if item.approvers:
        return [describe_pending(result.pending, japanese), f"{_WAIT[japanese]} ({reference(snapshot.run)})"]
    blocks = [describe_pending([item], japanese)]
    if item.kind == "approval":
        blocks.append(f"{_DECIDE[japanese]} ({reference(snapshot.run)})")
    if more := sum(not other.approvers for other in result.pending) - 1:
        blocks.append(_MORE[japanese].format(more))
    return blocks


def _quoted(notices: Sequence[str]) -> list[str]:
    return [f"> {escape(mask(notice))}" for notice in notices]


def _base64(file: File) -> str:
    return base64.b64encode(file.data).decode()
