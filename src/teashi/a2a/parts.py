"""How teashi's text, files, tables, results, approvals and answers are written as A2A parts, and read back.

A data part is a protobuf Struct, which turns integers into doubles and forgets the order of keys. So tables hold their
numbers as strings, and other data carries its exact JSON in the part's metadata.
"""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from a2a.types import a2a_pb2 as pb
from google.protobuf.struct_pb2 import Struct, Value
from pydantic_core import to_json

from teashi.a2a.answers import how_to_answer, match_answers
from teashi.answer import invented_numbers
from teashi.core.result import Pending, Result
from teashi.data.frame.files import File, file_of
from teashi.data.table import Table, packed, unpacked
from teashi.errors import DataError
from teashi.plumbing.redact import mask

TABLE = "application/vnd.teashi.table+json"
INPUT_MODES = ["text/plain", "text/csv", "application/json", TABLE, "*/*"]
OUTPUT_MODES = ["text/plain", "text/markdown", "application/json", TABLE]
EXACT_INTEGERS = 2**53
_PARQUET = "application/vnd.apache.parquet"

# Beyond this a Struct takes seconds to build and to parse, so the table goes as a Parquet file.
_MOST_CELLS = 50_000
# Protobuf parsers stop at 100 messages, and each level of JSON takes up to three.
_DEEPEST = 25


@dataclass(frozen=True)
class FileLink:
    """A file part that has a URL in place of bytes."""

    url: str
    name: str = ""
    media_type: str = ""


@dataclass(frozen=True)
class Incoming:
    text: str
    files: list[File | Table] = field(default_factory=list)
    links: list[FileLink] = field(default_factory=list)
    depth: int = 0


# Single parts


def data_part(data: Any) -> pb.Part:
    exact = to_json(data, bytes_mode="base64", inf_nan_mode="null", fallback=str)
    try:
        value = _value(_portable(json.loads(exact), _DEEPEST))
    except RecursionError:
        return file_part(File("data.json", exact))
    return pb.Part(data=value, media_type="application/json", metadata=_struct({"teashi": {"json": exact.decode()}}))


def table_part(table: Table) -> pb.Part:
    """Slow for a large table, so not for the event loop."""
    if len(table) * len(table.columns) > _MOST_CELLS:
        ours = _struct({"teashi": {"table": True}})
        return pb.Part(raw=packed(table), filename="table.parquet", media_type=_PARQUET, metadata=ours)
    data = table.to_json()
    origin = to_json(data["origin"]).decode()
    value = _value(data | {"origin": _portable(json.loads(origin), None)})
    return pb.Part(data=value, media_type=TABLE, metadata=_struct({"teashi": {"origin": origin}}))


def file_part(file: File) -> pb.Part:
    return pb.Part(raw=file.data, filename=file.name, media_type=file.media_type)


def read_part(part: pb.Part) -> Any:
    """A part that is not text, as a FileLink, a File, a Table of ours, or JSON data."""
    kind, ours = part.WhichOneof("content"), own(part.metadata)
    try:
        if kind == "url":
            return FileLink(part.url, part.filename, part.media_type)
        if kind == "raw" and part.media_type == TABLE:
            return Table.from_json(json.loads(part.raw))
        if kind == "raw" and ours.get("table") and (table := unpacked(part.raw)) is not None:
            return table
        if kind == "raw":
            return file_of(part.filename, part.raw, part.media_type)
        if "json" in ours:
            return json.loads(ours["json"])
        if "origin" in ours:  # 0.3 has no media type on a data part
            return Table.from_json(plain(part.data) | {"origin": json.loads(ours["origin"])})
        return Table.from_json(plain(part.data)) if part.media_type == TABLE else plain(part.data)
    except (ValueError, TypeError, RecursionError) as error:
        raise DataError(f"A part of the message cannot be read: {error}") from None


def plain(value: Value | Struct) -> Any:
    """As JSON data, with keys sorted, and doubles that are surely whole numbers as integers."""
    if isinstance(value, Struct):
        return {key: plain(value.fields[key]) for key in sorted(value.fields)}
    match value.WhichOneof("kind"):
        case "string_value":
            return value.string_value
        case "number_value":
            number = value.number_value
            if not math.isfinite(number):
                return None
            return int(number) if number.is_integer() and abs(number) < EXACT_INTEGERS else number
        case "bool_value":
            return value.bool_value
        case "list_value":
            return [plain(item) for item in value.list_value.values]
        case "struct_value":
            return plain(value.struct_value)
    return None


def own(metadata: Struct) -> dict[str, Any]:
    """What a teashi at the other end put in the metadata."""
    found = plain(metadata.fields["teashi"]) if "teashi" in metadata.fields else None
    return found if isinstance(found, dict) else {}


# Requests


def request_message(message_id: str, parts: Sequence[pb.Part], depth: int) -> pb.Message:
    metadata = _struct({"teashi": {"depth": depth}})
    return pb.Message(message_id=message_id, role=pb.ROLE_USER, parts=parts, metadata=metadata)


def read_request(message: pb.Message) -> Incoming:
    depth = own(message.metadata).get("depth")
    incoming = Incoming(text_of(message), depth=max(depth, 0) if isinstance(depth, int) else 0)
    for part in message.parts:
        if part.WhichOneof("content") in ("text", None):
            continue
        item = read_part(part)
        if isinstance(item, FileLink):
            incoming.links.append(item)
        elif isinstance(item, File | Table):
            incoming.files.append(item)
        else:
            table = grid(item)
            incoming.files.append(File("data.json", to_json(item)) if table is None else table)
    return incoming


def grid(data: Any) -> Table | None:
    """The table in `{"columns": [...], "rows": [...]}` as anyone might write it, or None for other data."""
    match data:
        case {"columns": list(columns), "rows": list(rows)} if columns and all(isinstance(c, str) for c in columns):
            rows = [[r[c] for c in columns] if isinstance(r, dict) and r.keys() == {*columns} else r for r in rows]
        case _:
            return None
    if not all(isinstance(row, list) and len(row) == len(columns) for row in rows):
        return None
    from teashi.data.read import read_records

    names = Table(columns, []).columns
    try:
        if "types" in data or not rows:
            return Table.from_json({**data, "rows": rows})
        return read_records([dict(zip(names, row, strict=True)) for row in rows])
    except DataError:
        return None


# Results


def to_artifact(result: Result[Any], artifact_id: str, model: str = "") -> pb.Artifact:
    state = result.state
    files = {value.name: file for value in state.values if value.name in state.fresh and (file := value.file)}
    parts = [pb.Part(text=result.text, media_type="text/markdown")]
    # A table that a tool returned as a file goes once, as that file, from which the same table is read.
    for name, table in zip(state.tables, result.tables, strict=True):
        parts.append(file_part(files.pop(name)) if name in files else table_part(table))
    parts += map(file_part, files.values())
    if result.output is not None:
        parts.append(data_part(result.output))
    return pb.Artifact(artifact_id=artifact_id, name="answer", parts=parts, metadata=_metadata(result, model))


def to_status_message(result: Result[Any], message_id: str, task_id: str, context_id: str) -> pb.Message:
    """What a task that waits for a person, or has failed, says."""
    if result.pending:
        lines = [*map(mask, result.notices), *map(_ask, result.pending), how_to_answer(result.pending)]
        parts = [pb.Part(text="\n\n".join(lines)), *(data_part(asdict(pending)) for pending in result.pending)]
    else:
        parts = [pb.Part(text=mask(result.error or result.text))]
    return pb.Message(
        message_id=message_id,
        task_id=task_id,
        context_id=context_id,
        role=pb.ROLE_AGENT,
        parts=parts,
        metadata=_metadata(result, ""),
    )


def _metadata(result: Result[Any], model: str) -> Struct:
    ours = {
        "version": 1,
        "unverified": [{"text": s.text, "start": s.start, "end": s.end, "reason": s.reason} for s in result.unverified],
        "invented": list(invented_numbers(result)),
        "notices": [mask(notice) for notice in result.notices],
    }
    ours |= {"failure": result.state.failure} if result.state.failure else {}
    usage = {key.replace("_tokens", "Tokens"): count for key, count in asdict(result.usage).items()}
    return _struct({"teashi": ours, "usage": usage, **({"model": model} if model else {})})


# Approvals and questions


def read_pending(message: pb.Message) -> list[Pending]:
    """What a teashi worker waits for. Empty for other workers, which ask in words alone."""
    found = []
    for part in message.parts if own(message.metadata) else ():
        match read_part(part) if part.HasField("data") else None:
            case {
                "id": str(id),
                "tool": str(tool),
                "arguments": dict(arguments),
                "agents": list(agents),
                "kind": "approval" | "question" as kind,
                "text": str(text),
                **rest,
            }:
                approvers = tuple(map(str, names)) if isinstance(names := rest.get("approvers"), list) else ()
                found.append(Pending(id, tool, arguments, tuple(map(str, agents)), kind, text, approvers))
    return found


def answer_part(id: str, answer: bool | str) -> pb.Part:
    return pb.Part(data=_value({"id": id, "approved" if isinstance(answer, bool) else "answer": answer}))


def read_answers(message: pb.Message, pending: Sequence[Pending]) -> dict[str, bool | str]:
    if any(part.HasField("raw") or part.HasField("url") for part in message.parts):
        raise DataError(f"An answer cannot have files. Send them once this task has ended. {how_to_answer(pending)}")
    data = [plain(part.data) for part in message.parts if part.HasField("data")]
    # A client that echoes the arguments has them as a data part showed them.
    shown = [replace(item, arguments=plain(data_part(item.arguments).data)) for item in pending]
    return match_answers(text_of(message).strip(), data, shown)


def _ask(pending: Pending) -> str:
    if pending.kind == "question":
        return pending.text
    call = f"{pending.tool} {to_json(pending.arguments).decode()}"
    who = f" from {' or '.join(pending.approvers)}" if pending.approvers else ""
    return f"Approval needed{who} ({' > '.join(pending.agents)}): {call} {pending.text}".strip()


def text_of(message: pb.Message) -> str:
    return "\n\n".join(part.text for part in message.parts if part.text)


def _portable(data: Any, room: int | None) -> Any:
    """Integers that a double would round become strings."""
    if room is not None and (room := room - 1) < 0:
        raise RecursionError
    if isinstance(data, dict):
        return {key: _portable(item, room) for key, item in data.items()}
    if isinstance(data, list):
        return [_portable(item, room) for item in data]
    return str(data) if isinstance(data, int) and abs(data) >= EXACT_INTEGERS else data


def _value(data: Any) -> Value:
    return _struct({"": data}).fields[""]


def _struct(data: dict[str, Any]) -> Struct:
    struct = Struct()
    struct.update(data)
    return struct
