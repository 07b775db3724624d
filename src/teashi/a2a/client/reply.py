"""Reads what a worker's task came to, whichever framework wrote it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from a2a.types import a2a_pb2 as pb

from teashi.a2a import parts
from teashi.core.messages import Usage
from teashi.data.frame.cells import NUMERIC
from teashi.data.frame.files import file_of, suffix_for
from teashi.data.render.markdown import find_tables
from teashi.data.table import Table
from teashi.errors import DataError
from teashi.run.turn import MAX_FILES
from teashi.tools.results import WorkerResult


@dataclass
class WorkerReply:
    text: str = ""
    data: list[Any] = field(default_factory=list)
    """Tables, Files, FileLinks and JSON data."""
    usage: Usage = field(default_factory=Usage)
    model: str = ""
    unverified: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    by_teashi: bool = False
    invented: list[str] | None = None

    def result(self, data: list[Any]) -> WorkerResult:
        """`data` is the reply's own, with its links fetched."""
        return WorkerResult(
            self.text,
            data,
            unverified=self.unverified,
            usage=self.usage,
            by_teashi=self.by_teashi,
            invented=self.invented,
        )


def read_reply(task: pb.Task) -> WorkerReply:
    made, said = [part for artifact in task.artifacts for part in artifact.parts], list(task.status.message.parts)
    completed = task.status.state == pb.TASK_STATE_COMPLETED
    if completed and not said and not made:
        said = next((list(message.parts) for message in reversed(task.history) if message.role == pb.ROLE_AGENT), [])
    first, second = (made, said) if completed else (said, made)
    found = first if prose(first) else [*second, *first]
    reply = WorkerReply(prose(found))
    for metadata in (task.metadata, task.status.message.metadata, *(artifact.metadata for artifact in task.artifacts)):
        _read_metadata(parts.plain(metadata), reply)
    others = [part for part in found if completed and part.WhichOneof("content") and not _is_prose(part)]
    if len(others) > MAX_FILES:
        reply.notices.append(f"Only the first {MAX_FILES} of its {len(others):,} files and data parts were read.")
    for part in others[:MAX_FILES]:
        if part.HasField("text"):
            reply.data.append(file_of(part.filename, part.text.encode(), part.media_type))
        elif part.HasField("data") and not parts.own(part.metadata):
            reply.data += _foreign(parts.read_part(part), reply)
        else:
            reply.data.append(parts.read_part(part))
    return reply


def prose(pieces: Iterable[pb.Part]) -> str:
    return "\n\n".join(piece.text.strip("\n") for piece in pieces if _is_prose(piece) and piece.text.strip()).strip()


def _is_prose(part: pb.Part) -> bool:
    return part.HasField("text") and suffix_for(part.media_type) not in (".csv", ".tsv")


def _read_metadata(metadata: dict[str, Any], reply: WorkerReply) -> None:
    if isinstance(model := metadata.get("model"), str):
        reply.model = model[:100]
    if isinstance(usage := metadata.get("usage"), dict):
        counts = {key.replace("Tokens", "_tokens"): n for key, n in usage.items() if isinstance(n, int) and n >= 0}
        reply.usage = Usage(
            counts.get("requests", 1 if counts else 0),
            counts.get("input_tokens", counts.get("prompt_tokens", 0)),
            counts.get("output_tokens", counts.get("completion_tokens", 0)),
            counts.get("cached_tokens", 0),
        )
    match metadata.get("teashi"):
        case {"unverified": list(spans), "notices": list(notices)}:
            from teashi.answer import strip_added

            reply.text, reply.by_teashi = strip_added(reply.text), True
            if isinstance(invented := metadata["teashi"].get("invented"), list):
                reply.invented = list(map(str, invented))
            reply.unverified = [str(span.get("text")) for span in spans if isinstance(span, dict)]
            reply.notices += [str(notice)[:1000] for notice in notices[:20]]


def _foreign(data: Any, reply: WorkerReply) -> list[Any]:
    """The tables in another framework's data part, and whatever else it holds."""
    if isinstance(data, Table):
        return [data]
    if rounded := list(dict.fromkeys(f"{number:.0f}" for number in _rounded(data))):
        reply.unverified += rounded
        reply.notices.append(
            f"{rounded[0]} came as an A2A number, so its last digits may be wrong. Send it as a string."
        )
    if (table := parts.grid(data)) is not None:
        rest = {key: item for key, item in data.items() if key not in ("columns", "rows", "types", "notes", "origin")}
        return [table, rest] if rest else [table]
    if not isinstance(data, dict):
        table = _records(data, reply.text)
        return [data if table is None else table]
    found = {key: parts.grid(item) or _records(item, reply.text) for key, item in data.items()}
    rest = {key: item for key, item in data.items() if found[key] is None}
    return [*(table for table in found.values() if table is not None), *([rest] if rest else [])]


def _records(data: Any, text: str) -> Table | None:
    from teashi.data.read import read_records

    if not isinstance(data, list) or not all(isinstance(record, dict) and record for record in data) or not data:
        return None
    if any(isinstance(item, dict | list) for record in data for item in record.values()):
        return None
    try:
        table = read_records(data)
    except DataError:
        return None
    # The order of the keys was lost on the way. A copy of the table in the text has it; otherwise labels go first.
    order = sorted(table.columns, key=lambda name: table.types[table.columns.index(name)] in NUMERIC)
    order = next((found.header for found in find_tables(text) if sorted(found.header) == sorted(order)), order)
    places = [table.columns.index(name) for name in order]
    return Table(order, ([row[place] for place in places] for row in table.rows), notes=table.notes)


def _rounded(data: Any) -> Iterator[float]:
    if isinstance(data, float) and parts.EXACT_INTEGERS <= abs(data) < 1e21:
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _rounded(item)
