"""Structured output: an answer that is an instance of the caller's type."""

import re
from contextlib import suppress
from typing import Any

from pydantic_core import ValidationError, from_json, to_json

from teashi.errors import ConfigError, ToolError
from teashi.tools.arguments import by_schema, describe_faults
from teashi.tools.hints import for_pydantic
from teashi.tools.schema import tidy

_FENCED = re.compile(r"^```(?:json)?[ \t]*\n(.*?)\n?```", re.DOTALL | re.MULTILINE | re.IGNORECASE)


class OutputType:
    def __init__(self, shape: Any) -> None:
        """`shape` is a type, or a JSON Schema, in which case the output is plain JSON."""
        from pydantic import PydanticUserError, TypeAdapter

        self._check = by_schema(shape) if isinstance(shape, dict) else None
        try:
            self._adapter: TypeAdapter[Any] = TypeAdapter(Any if self._check else for_pydantic(shape))
            schema = dict(shape) if self._check else tidy(self._adapter.json_schema())
        except PydanticUserError as error:
            raise ConfigError(f"{shape} cannot be an output type: {error.message}") from None
        # Providers take only an object at the top.
        self._wrapped = schema.get("type") != "object"
        if self._wrapped:
            definitions = {"$defs": schema.pop("$defs")} if "$defs" in schema else {}
            schema = {"type": "object", "properties": {"result": schema}, "required": ["result"], **definitions}
        self.schema = schema
        self.instructions = f"Give your final answer as JSON alone, of this schema: {to_json(schema).decode()}"

    def parse(self, text: str) -> tuple[str, Any]:
        """The JSON in the answer, and the instance. Raises a ValueError that tells the model what is wrong."""
        text = text.strip()
        if fenced := _FENCED.search(text):
            text = fenced[1]
        if self._wrapped:
            with suppress(ValueError):
                if isinstance(data := from_json(text), dict) and list(data) == ["result"]:
                    text = to_json(data["result"]).decode()
        try:
            output = self._adapter.validate_json(text)
            return text, self._check(output) if self._check else output
        except (ValidationError, ToolError) as error:
            faults = describe_faults(error) if isinstance(error, ValidationError) else error
            raise ValueError(f"The answer does not fit the schema: {faults}") from None
