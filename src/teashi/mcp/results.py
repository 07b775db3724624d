"""What an MCP tool returned, as a tool's result. No I/O."""

import base64
import binascii
import json
import mimetypes
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from teashi.core.messages import Usage
from teashi.data.frame.files import File
from teashi.errors import ToolError
from teashi.plumbing.redact import mask
from teashi.tools.http.sending import parsed
from teashi.tools.results import ToolResult, WorkerResult

META = "teashi"
"""The `_meta` key under which a served agent sends what its caller's model need not read."""
_ERROR_CHARACTERS = 2000


def read_result(result: Mapping[str, Any]) -> ToolResult:
    parts = [_read_block(block) for block in result.get("content") or ()]
    texts = [part for part in parts if isinstance(part, str) and part.strip()]
    files = [part for part in parts if isinstance(part, File)]
    structured, text = result.get("structuredContent"), "\n".join(texts)
    if isinstance(extra := (result.get("_meta") or {}).get(META), dict):
        return _from_teashi(text, files, extra, bool(result.get("isError")))
    if result.get("isError"):
        reason = text or (json.dumps(structured, ensure_ascii=False) if structured else "It gave no reason.")
        raise ToolError(mask(reason)[:_ERROR_CHARACTERS])

    items = [parsed(part) for part in texts]
    if structured is not None and not _repeats(structured, texts, result.get("content") or []):
        # The protocol asks servers to repeat structured content as text, which only older clients need.
        return ToolResult("" if _is_copy(structured, texts) else text, [structured, *files])
    if items and not any(isinstance(item, str) for item in items):
        return ToolResult(data=[items[0] if len(items) == 1 else items, *files])
    return ToolResult(text, files)


def _repeats(structured: Any, texts: list[str], content: list[Any]) -> bool:
    """Whether it is only the content in a wrapper, as SDKs make for a tool that returns a string or an image."""
    inner = _unwrapped(structured)
    if isinstance(inner, list) and inner and all(isinstance(item, dict) and "type" in item for item in inner):
        return [item["type"] for item in inner] == [block["type"] for block in content]
    return isinstance(inner, str) and inner == "\n".join(texts)


def _is_copy(structured: Any, texts: list[str]) -> bool:
    try:
        items = [json.loads(text) for text in texts]
    except (ValueError, RecursionError):
        items = texts
    inner = _unwrapped(structured)
    return items in ([structured], [inner], inner)


def _unwrapped(structured: Any) -> Any:
    return next(iter(structured.values())) if isinstance(structured, dict) and len(structured) == 1 else structured


def _read_block(block: Mapping[str, Any]) -> str | File:
    kind, block = block["type"], block.get("resource") or block
    if kind == "resource_link":
        return " ".join(filter(None, [f"{block['name']}: {block['uri']}", block.get("description")]))
    media_type = block.get("mimeType") or ""
    name = unquote(block.get("uri") or "").rpartition("/")[2] or kind + (mimetypes.guess_extension(media_type) or "")
    if (text := block.get("text")) is not None:
        return File(name, mask(text).encode(errors="replace"), media_type) if media_type == "text/csv" else str(text)
    try:
        return File(name, base64.b64decode(block.get("data") or block.get("blob") or ""), media_type)
    except (binascii.Error, ValueError):
        return f"({name} could not be decoded)"


def _from_teashi(text: str, files: list[File], extra: Mapping[str, Any], failed: bool) -> WorkerResult:
    from teashi.answer import strip_added
    from teashi.data.table import Table
    from teashi.data.values.intake import from_file

    tables = [Table.from_json(table) for table in extra.get("tables", ())]
    # A table that was returned as a file comes both ways, and is kept once, as that file.
    in_files = [value.table() for value in map(from_file, files) if value.kind == "table"]
    return WorkerResult(
        strip_added(text),
        [*(table for table in tables if table not in in_files), *files],
        failed=failed,
        by_teashi=True,
        invented=[str(number) for number in extra["invented"]] if "invented" in extra else None,
        unverified=[str(number) for number in extra.get("unverified", ())],
        usage=Usage(**{key: int(count) for key, count in extra.get("usage", {}).items() if key in Usage.__slots__}),
    )
