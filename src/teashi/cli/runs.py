"""`teashi runs`"""

import argparse
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Any

from teashi.cli.serve import DB_HELP
from teashi.cli.terminal import as_json, print_json, printable
from teashi.errors import ConfigError, DataError
from teashi.text.labels import shorten

if TYPE_CHECKING:
    from teashi.tasks.store import TaskStore
    from teashi.tasks.types import TaskRecord, TurnRecord

_STATES = ("submitted", "working", "input_required", "completed", "failed", "canceled")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [options] [ID]"
    parser.add_argument("words", nargs="*", metavar="ID", help="a task's id, or its start, to show that run")
    parser.add_argument("--db", metavar="URL", help=DB_HELP)
    parser.add_argument("--state", choices=_STATES)
    parser.add_argument("--search", default="", metavar="TEXT", help="in the start of the request or of the answer")
    parser.add_argument("--limit", type=int, default=50, metavar="N", help="(default: 50)")
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    import asyncio

    # People also type `runs list` and `runs show ID`.
    ids = args.words[1:] if args.words[:1] in (["list"], ["show"]) else args.words
    if len(ids) > 1 or args.limit < 1 or args.words == ["show"]:
        raise ConfigError("Give one task id, or none to list the runs, and a --limit above zero.")
    asyncio.run(_show(ids[0], args) if ids else _list(args))
    return 0


@asynccontextmanager
async def _stores(location: str | None) -> AsyncIterator[list["TaskStore"]]:
    from teashi.tasks.database import FOLDER, TaskDatabase
    from teashi.tasks.store import TaskStore

    location = location or os.environ.get("TEASHI_DB")
    databases = [TaskDatabase(location)] if location else [TaskDatabase(path) for path in sorted(FOLDER.glob("*.db"))]
    if not databases:
        raise ConfigError("No runs are stored under ./.teashi/. Go to where `teashi serve` ran, or give its --db.")
    async with AsyncExitStack() as stack:
        for db in databases:
            await stack.enter_async_context(db.opened("reader"))
        yield [TaskStore(db) for db in databases]


async def _list(args: argparse.Namespace) -> None:
    async with _stores(args.db) as stores:
        pages = [await store.runs(None, search=args.search, state=args.state, limit=args.limit) for store in stores]
    runs = sorted((run for page, _ in pages for run in page), key=lambda run: -run.updated)[: args.limit]
    if args.json:
        print_json([_fields(run) for run in runs], indent=2)
        return
    from rich.cells import cell_len, set_cell_size

    rows = [("ID", "UPDATED", "STATE", "AGENT", "CALLER", "REQUEST")]
    rows += [
        (r.id, _clock(r.updated), r.state, _line(r.agent), _line(r.owner) or "-", _line(r.title, 40)) for r in runs
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows if runs else ():
        print("  ".join(map(set_cell_size, row, widths)).rstrip())
    total = sum(total for _, total in pages)
    if total > len(runs) or not runs:
        print(f"{len(runs)} of {total} runs. --limit shows more." if runs else "No runs.")


async def _show(start: str, args: argparse.Namespace) -> None:
    async with _stores(args.db) as stores:
        found = [(store, run) for store in stores for run in (await store.runs(None, id_prefix=start, limit=2))[0]]
        if len(found) != 1:
            raise DataError(f"{'Several runs have' if found else 'No run has'} an id that starts with {start}.")
        store, run = found[0]
        turns = await store.turns(run.owner, run.id)
        timelines = [(await store.timeline(run.owner, run.id, turn.turn)).events for turn in turns]
    if args.json:
        shown = [_turn_fields(turn, events) for turn, events in zip(turns, timelines, strict=True)]
        print_json({**_fields(run), "turns": shown}, indent=2)
        return
    lines = [f"{name + ':':<12}{value}" for name, value in _fields(run).items() if value and name not in _IN_TURNS]
    for turn, events in zip(turns, timelines, strict=True):
        lines += ["", *_turn_lines(turn, events)]
    if run.state == "failed":
        lines += ["", f"Failed: {run.summary}"]
    print(printable("\n".join(lines)))


_IN_TURNS = ("request", "summary")


def _fields(run: "TaskRecord") -> dict[str, Any]:
    return {
        "id": run.id,
        "context_id": run.context_id,
        "agent": run.agent,
        "caller": run.caller or None,
        "user": run.requester or None,
        "state": run.state,
        "failure": run.failure or None,
        "created": _moment(run.created).isoformat(timespec="seconds"),
        "updated": _moment(run.updated).isoformat(timespec="seconds"),
        "request": run.title,
        "summary": run.summary,
    }


def _turn_fields(turn: "TurnRecord", events: list[dict[str, Any]]) -> dict[str, Any]:
    sent, result = turn.submission, turn.result
    fields: dict[str, Any] = {
        "request": sent.prompt,
        "files": [file.label for file in sent.files],
        "answers": sent.answers,
    }
    fields |= {"sender": turn.sender or None, "sent": _moment(turn.created).isoformat(timespec="seconds")}
    if result is None:
        return {**fields, "result": None, "events": events}
    outcome = {
        "status": result.status,
        "text": result.text,
        "error": result.error,
        "tables": [table.to_json() for table in result.tables],
        "usage": asdict(result.usage),
        **{name: [asdict(item) for item in getattr(result, name)] for name in ("calls", "unverified", "pending")},
    }
    return {**fields, "result": outcome, "events": events}


def _turn_lines(turn: "TurnRecord", events: list[dict[str, Any]]) -> list[str]:
    sent, result = turn.submission, turn.result
    lines = [f"> {line}" for line in sent.prompt.splitlines()]
    lines += [f"> [{file.label or 'table'}]" for file in sent.files]
    for key, answer in sent.answers.items():
        who = f" by {turn.sender}" if turn.sender else ""
        verdict = f"{'approved' if answer else 'denied'}{who} at {_clock(turn.created)}"
        lines.append(f"> {key}: {answer if isinstance(answer, str) else verdict}")
    for event in events:
        if text := _describe(event):
            lines.append(f"{(event['at'] - turn.created) / 1e6:8.2f} s  {event['key']:<8} {_line(text, 200)}")
    if result:
        lines += [
            f"Waiting for {p.kind} {p.id}: {p.tool}({as_json(p.arguments)}) {p.text}".strip() for p in result.pending
        ]
        if result.status == "completed":
            lines += ["", result.text]
    return lines


def _describe(event: dict[str, Any]) -> str:
    match event:
        case {"type": "model_finished", "reply": {"usage": usage}}:
            return f"model: {usage['input_tokens']} tokens in, {usage['output_tokens']} out"
        case {"type": "call_started"}:
            return f"{event['tool']}({as_json(event['arguments'])})"
        case {"type": "call_finished", "call": call} if call["status"] != "input_required":
            return f"{call['tool']} {call['status']}: {call['value'] or as_json(call['result'])}"
        case {"type": "task_state"}:
            return f"{event['worker']} is {event['state']}"
        case {"type": "notice" | "repair"}:
            return f"{event['type']}: {event['text']}"
    return ""


def _line(text: str, length: int = 30) -> str:
    return shorten(printable(" ".join(text.split())), length)


def _moment(microseconds: int) -> datetime:
    return datetime.fromtimestamp(microseconds / 1e6).astimezone()


def _clock(microseconds: int) -> str:
    return f"{_moment(microseconds):%Y-%m-%d %H:%M:%S}"
