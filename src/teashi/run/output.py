"""Structured output: an answer that is an instance of the caller's type."""

import json
from contextlib import suppress
from typing import Any

from pydantic_core import ValidationError, from_json, to_json

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.hints import for_pydantic
from teashi.text.fences import find_fences
from teashi.tools.arguments import by_schema, describe_faults
from teashi.tools.schema import check_schema, exact_number, tidy


class OutputType:
    def __init__(self, shape: Any) -> None:
        """`shape` is a type, or a JSON Schema, in which case the output is plain JSON."""
        from pydantic import PydanticUserError, TypeAdapter

        if isinstance(shape, dict):
            check_schema(shape)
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
        text, data = _json_in(text)
        if self._wrapped and isinstance(data, dict) and list(data) == ["result"]:
            text, data = text[text.index(":") + 1 : -1].strip(), data["result"]
        try:
            if self._check:
                return text, self._check(from_json(text))
            # pydantic reads a fraction as a float first, and would round a Decimal.
            with suppress(ValidationError):
                return text, self._adapter.validate_json(json.dumps(data))
            return text, self._adapter.validate_json(text)
        except (ValidationError, ToolError) as error:
            faults = describe_faults(error) if isinstance(error, ValidationError) else error
            raise ValueError(f"The answer does not fit the schema: {faults}") from None


def _json_in(answer: str) -> tuple[str, Any]:
    """The whole answer, or else its code block, or else the one object among its words."""
    fenced = (fence.body for fence in find_fences(answer) if fence.closed and fence.language in ("", "json"))
    faults = []
    for text in (next(fenced, answer), answer[answer.find("{") : answer.rfind("}") + 1]):
        try:
            return text.strip(), json.loads(text, parse_float=exact_number, parse_constant=_refuse)
        except (ValueError, RecursionError, ArithmeticError) as error:
            faults.append(error)
    raise ValueError(f"The answer is not JSON ({faults[0]}). Give the JSON alone.")


def _refuse(constant: str) -> None:
    raise ValueError(f"{constant} is not a number")
