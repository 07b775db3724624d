"""A value in JSON: its bytes as base64, or their digest when the caller keeps big ones elsewhere."""

import base64
from typing import Any, Protocol

from pydantic_core import core_schema

from teashi.data.values import Value

_INLINE_BYTES = 4096
_FIELDS = ("name", "label", "media_type", "problem")


class Blobs(Protocol):
    """Bytes by their SHA-256. A dict will do."""

    def __getitem__(self, digest: str, /) -> bytes: ...

    def __setitem__(self, digest: str, data: bytes, /) -> None: ...


def _dump(value: Value, info: core_schema.SerializationInfo[Any]) -> dict[str, Any]:
    stored = {"kind": value.kind, **{name: getattr(value, name) for name in _FIELDS}}
    blobs: Blobs | None = info.context["blobs"]
    if blobs is None or value.blob.size <= _INLINE_BYTES:
        return {**stored, "base64": base64.b64encode(value.blob.read()).decode()}
    blobs[value.blob.digest] = value.blob.read()
    return {**stored, "sha256": value.blob.digest}


def _load(stored: Any, info: core_schema.ValidationInfo[Any]) -> Value:
    try:
        data = base64.b64decode(stored["base64"]) if "base64" in stored else info.context["blobs"][stored["sha256"]]
        return Value(stored["kind"], data, **{name: stored[name] for name in _FIELDS})
    except (KeyError, TypeError) as error:
        raise ValueError(f"a stored value is incomplete ({error})") from None


VALUE_SCHEMA = core_schema.with_info_plain_validator_function(
    _load, serialization=core_schema.plain_serializer_function_ser_schema(_dump, info_arg=True)
)
