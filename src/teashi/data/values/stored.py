"""A value in JSON: its bytes as base64, or their digest when the caller keeps big ones elsewhere."""

import base64
from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic_core import core_schema

from teashi.plumbing.codec import Blobs

_INLINE_BYTES = 4096
_FIELDS = ("name", "label", "media_type", "problem")


def _dump(value: Any, info: core_schema.SerializationInfo[Any]) -> dict[str, Any]:
    stored = {"kind": value.kind, **{name: getattr(value, name) for name in _FIELDS}}
    if value.details:
        stored["details"] = value.details
    blobs: Blobs | None = info.context["blobs"]
    if blobs is None or value.blob.size <= _INLINE_BYTES:
        return {**stored, "base64": base64.b64encode(value.blob.read()).decode()}
    blobs[value.blob.digest] = value.blob.read()
    return {**stored, "sha256": value.blob.digest}


def _load(make: Callable[..., Any], stored: Any, info: core_schema.ValidationInfo[Any]) -> Any:
    try:
        data = base64.b64decode(stored["base64"]) if "base64" in stored else info.context["blobs"][stored["sha256"]]
        return make(stored["kind"], data, details=stored.get("details"), **{name: stored[name] for name in _FIELDS})
    except (KeyError, TypeError) as error:
        raise ValueError(f"a stored value is incomplete ({error})") from None


def value_schema(make: Callable[..., Any]) -> core_schema.CoreSchema:
    dump = core_schema.plain_serializer_function_ser_schema(_dump, info_arg=True)
    return core_schema.with_info_plain_validator_function(partial(_load, make), serialization=dump)
