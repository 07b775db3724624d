"""A stored task as the page shows it: what was asked, what was done, the answer, and where its parts came from."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from itertools import takewhile
from typing import Any

from teashi.console.spelling import arguments, excerpt, statement_of, statement_view
from teashi.console.steps import steps
from teashi.core.messages import ToolMessage, Usage
from teashi.core.reports.tree import answer_tree
from teashi.core.result import Pending, Result
from teashi.core.spans import Sourced, explain
from teashi.data.charts.embedding import chart_of
from teashi.data.values.value import Value
from teashi.tasks.timeline import Timeline
from teashi.tasks.types import Referral, TaskRecord, TurnRecord, now
from teashi.text.advice import for_person

_USER_MESSAGES = 20
# How a call's error says that it may have acted all the same: it timed out, or an HTTP or MCP server's reply was lost.
_MAY_HAVE_ACTED = re.compile(r"may (still take|or may not have taken) effect")


def summary(run: TaskRecord) -> dict[str, Any]:
    prose = next((line for line in run.summary.splitlines() if line.strip() and line[0] not in "|`"), "")
    return {
        "id": run.id,
        "context": run.context_id,
        "state": run.state,
        "turn": run.turn,
        "title": excerpt(run.title.strip().partition("\n")[0], 200),
        "summary": excerpt(re.sub(r"\*\*|`|^#+ |^\*|\*$", "", prose), 200),
        "created": run.created // 1000,
        "updated": run.updated // 1000,
    }


def latest_result(turns: Sequence[TurnRecord]) -> Result[Any] | None:
    return next((turn.result for turn in reversed(turns) if turn.result), None)


def detail(
    run: TaskRecord, turns: Sequence[TurnRecord], timelines: Sequence[Timeline], workers: Sequence[str], japanese: bool
) -> dict[str, Any]:
    known = latest_result(turns) or Result("failed")
    outcome = turns[-1].result if run.state in ("completed", "failed", "input_required") else None
    results = {message.call_id: message for message in known.state.messages if message.role == "tool"}
    made_by = {name: call_id for call_id, message in results.items() for name in message.values}
    shown = {call_id: message.text for call_id, message in results.items()}
    asked = {item.id: item for turn in turns if turn.result for item in turn.result.pending}
    cited = {id for figure in known.sourced for id in (figure.source, *figure.others, *figure.echoes)}
    request = turns[0].submission
    ran = _ran(known, results) if run.state in ("failed", "canceled") else []
    return {
        **summary(run),
        "prompt": excerpt(request.prompt),
        "retry": request.retry,
        "files": [
            {"label": file.label, "value": _name_of(file, known)} for turn in turns for file in turn.submission.files
        ],
        "turns": [_turn(run, turn, line, asked, shown) for turn, line in zip(turns, timelines, strict=True)],
        "answer": answer_tree(outcome) if outcome and run.state == "completed" else None,
        "error": excerpt((outcome and outcome.error) or run.summary) if run.state == "failed" else None,
        "pending": [_pending(item, run.requester) for item in outcome.pending] if outcome else [],
        "sourced": [_figure(figure) for figure in known.sourced],
        "unverified": [{"text": span.text, "reason": excerpt(explain(span, japanese))} for span in known.unverified],
        "failure": {"kind": run.failure or known.state.failure, "status": run.failure_status},
        "ran": ran,
        "settling": run.ended and bool(run.owed),
        "notices": _notices(known, timelines[0], workers, ran),
        "usage": asdict(outcome.usage if outcome else _spent(timelines)),
        "values": [_value(value, made_by.get(value.name), known) for value in known.state.values],
        "sources": _sources(known, results, {*made_by.values(), *cited}, timelines),
    }


def _turn(
    run: TaskRecord, turn: TurnRecord, timeline: Timeline, asked: dict[str, Pending], shown: dict[str, str]
) -> dict[str, Any]:
    ended = turn.finished or (now() if run.active else run.updated)
    answers, decided = turn.submission.answers, {"by": turn.sender, "at": turn.created // 1000}
    return {
        "milliseconds": max(0, ended - turn.created) / 1000,
        "answers": [
            {**_pending(asked[id]), "answer": answer, **decided} for id, answer in answers.items() if id in asked
        ],
        # A call that waited has its result by now, but had none in the turn that it paused.
        "steps": steps(timeline.events, turn.created, _finished_in(turn, shown)),
    }


def _finished_in(turn: TurnRecord, shown: dict[str, str]) -> dict[str, str]:
    waiting = {waiting.call_id for waiting in turn.result.state.waiting} if turn.result else set()
    return {call_id: text for call_id, text in shown.items() if call_id not in waiting}


def _ran(result: Result[Any], results: dict[str, ToolMessage]) -> list[dict[str, Any]]:
    """The calls that may have changed something: those that finished, and those whose outcome is unknown."""
    ran = []
    for call in result.calls:
        message = results.get(call.id)
        if message and (message.lineage is None or message.lineage.maker in ("tool", "worker")):
            unsure = message.failed and (message.text in result.notices or bool(_MAY_HAVE_ACTED.search(message.text)))
            if unsure or call.status == "completed":
                ran.append({"tool": call.tool, "arguments": arguments(call.arguments), "unsure": unsure})
    return ran


def _notices(
    result: Result[Any], timeline: Timeline, workers: Sequence[str], ran: Sequence[dict[str, Any]]
) -> list[dict[str, Any]]:
    """The run's notices. One that came before the first step and names a worker says that the worker was down."""
    early = [event["text"] for event in takewhile(lambda event: event["type"] == "notice", timeline.events)]
    # The page lists what ran with its arguments, so the notice that only names those tools is left out.
    listed = ": " + ", ".join(dict.fromkeys(call["tool"] for call in ran if not call["unsure"]))
    repeated = {message.text for message in result.state.messages if ran and message.role == "tool"}

    def down(notice: str) -> str | None:
        named = (name for name in workers if notice.startswith(f"{name}: ") or ("://" in name and name in notice))
        return next(named, None) if notice in early else None

    return [
        {"text": excerpt(for_person(notice)), "worker": down(notice)}
        for notice in result.notices
        if notice not in repeated and not notice.removesuffix(".").endswith(listed)
    ]


def _figure(figure: Sourced) -> dict[str, Any]:
    return {name: value for name, value in asdict(figure).items() if name not in ("text", "start", "end")}


def referral_view(referral: Referral) -> dict[str, Any]:
    return {
        "id": referral.task_id,
        "requester": referral.requester,
        "request": excerpt(referral.request),
        "updated": referral.updated // 1000,
        "pending": [_pending(item) for item in referral.pending],
    }


def _pending(item: Pending, requester: str = "") -> dict[str, Any]:
    """The requester is left out of the approvers, since nobody decides their own request."""
    others = [name for name in item.approvers if name != requester] or item.approvers
    return {**asdict(item), "arguments": arguments(item.arguments), "text": excerpt(item.text), "approvers": others}


def _spent(timelines: Sequence[Timeline]) -> Usage:
    """Without a Result, what is known of the cost is that of the model steps so far."""
    replies = (event["reply"] for line in timelines for event in line.events if event["type"] == "model_finished")
    return sum((Usage(**reply["usage"]) for reply in replies), Usage())


def _name_of(file: Value, result: Result[Any]) -> str | None:
    return next((v.name for v in reversed(result.state.values) if v.blob.digest == file.blob.digest), None)


def _value(value: Value, source: str | None, result: Result[Any]) -> dict[str, Any]:
    """Only what is known without parsing a table or a document."""
    return {
        "name": value.name,
        "kind": value.kind,
        "label": value.label,
        "bytes": value.blob.size if value.media_type or value.kind != "table" else None,
        "chart": chart_of(value) is not None,
        "source": source,
        "fresh": value.name in result.state.fresh and value.name not in result.state.interim,
    }


def _sources(
    result: Result[Any], results: dict[str, ToolMessage], wanted: set[str], timelines: Sequence[Timeline]
) -> dict[str, Any]:
    """The calls and messages that the answer cites. The timeline will not do, since they may be an earlier task's."""
    messages = result.state.messages
    calls = {call.id: call for message in messages if message.role == "assistant" for call in message.calls}
    sources: dict[str, Any] = {
        id: {
            "tool": calls[id].name,
            **statement_view(calls[id].arguments, statement_of(calls[id].name, calls[id].arguments)),
            "text": excerpt(results[id].text),
            "values": results[id].values,
        }
        for id in wanted & calls.keys() & results.keys()
    }
    if "user" in wanted:
        said = [message.text for message in messages if message.role == "user" and not message.correction]
        sources["user"] = {"text": excerpt("\n\n".join(said[-_USER_MESSAGES:]))}
    if "instructions" in wanted:
        prompt = timelines[0].prompt("m0")
        sources["instructions"] = {"text": excerpt(prompt["instructions"]) if prompt else ""}
    return sources
