"""Writes a Result: rendered for a terminal, as Markdown for a pipe, or as JSON."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from pydantic_core import to_jsonable_python

from teashi.cli.progress import say
from teashi.cli.terminal import printable
from teashi.core.result import Result
from teashi.core.spans import Span
from teashi.plumbing.redact import mask
from teashi.text.advice import for_person
from teashi.text.language import is_japanese

EXIT_CODES = {"completed": 0, "failed": 1, "input_required": 3}


def show(result: Result[Any]) -> None:
    """The answer on standard output, and what the person should know about it on standard error."""
    if result.text and result.status == "completed":
        _show_text(result)
    warn(result)


def _show_text(result: Result[Any]) -> None:
    if not sys.stdout.isatty():
        print(printable(result.text), flush=True)
        return
    from rich.console import Console

    from teashi.cli.markdown import AnswerMarkdown

    console = Console()
    try:
        structured = result.output is not None and isinstance(json.loads(result.text), dict | list)
    except ValueError:
        structured = False
    if structured:
        console.print(printable(result.text), markup=False, emoji=False, soft_wrap=True)
    else:
        console.print(AnswerMarkdown(result.text))


def show_notices(result: Result[Any]) -> None:
    for notice in result.notices:
        say(f"Note: {for_person(notice)}", "yellow")


def warn(result: Result[Any]) -> None:
    show_notices(result)
    if unexplained := [span.text for span in result.unverified if not span.reason]:
        say(f"Unverified, as no tool or message gave them: {', '.join(dict.fromkeys(unexplained))}", "yellow")
    reasons: dict[str, dict[str, None]] = {}
    for span in result.unverified:
        if span.reason:
            reasons.setdefault(span.reason, {})[span.text] = None
    for reason, texts in reasons.items():
        say(f"{'未検証' if is_japanese(result.state.words) else 'Unverified'}: {', '.join(texts)}. {reason}", "yellow")
    if result.status == "failed":
        say(f"teashi: {result.error}", "red")
    elif result.pending and all(item.approvers for item in result.pending):
        names = dict.fromkeys(name for item in result.pending for name in item.approvers)
        say(f"teashi: the request is waiting for {' or '.join(names)} to approve it.", "yellow")
    elif result.status == "input_required":
        say("teashi: the agent needs an answer. Run it at a terminal, or put the answer in the prompt.", "red")


def to_json(result: Result[Any]) -> dict[str, Any]:
    return {
        "status": result.status,
        "text": result.text,
        "tables": [table.to_json() for table in result.tables],
        "unverified": [_span_json(span) for span in result.unverified],
        "calls": [asdict(call) for call in result.calls],
        "usage": {**asdict(result.usage), "total_tokens": result.usage.total_tokens},
        "output": to_jsonable_python(result.output, fallback=str),
        "files": [{"name": file.name, "media_type": file.media_type, "size": len(file.data)} for file in result.files],
        "pending": [asdict(pending) for pending in result.pending],
        "notices": [mask(notice) for notice in result.notices],
        "error": result.error and mask(result.error),
    }


def _span_json(span: Span, shift: int = 0) -> dict[str, Any]:
    return {"text": span.text, "start": span.start + shift, "end": span.end + shift, "reason": span.reason}


def merged_json(results: Sequence[Result[Any]]) -> dict[str, Any]:
    """Several answers as one object of the same shape, with each also under `results`."""
    each = [to_json(result) for result in results]
    merged = dict(next((item for item in each if item["status"] != "completed"), each[-1]))
    for key in ("tables", "files", "calls", "pending", "notices"):
        merged[key] = [x for item in each for x in item[key]]
    merged["usage"] = {key: sum(item["usage"][key] for item in each) for key in merged["usage"]}
    text, unverified = "", []
    for result in results:
        at = len(text)
        unverified += [_span_json(span, at) for span in result.unverified]
        text += f"{result.text}\n\n"
    return merged | {"text": text.rstrip(), "unverified": unverified, "results": each}
