"""Reviews tools as a model sees them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any, Literal

from jsonschema import Draft202012Validator, SchemaError
from jsonschema.validators import validator_for

from teashi.core.budget import Budget
from teashi.core.model import ToolSpec
from teashi.models import schemas
from teashi.run.toolbox import size
from teashi.text.ranking import fold

Level = Literal["error", "warning", "hint"]

NO_DESCRIPTION = "It has no description. Say what it does, and when to use it."

_COSTLY = 800
_OVERLAP = 0.75
_CHOICE_NAME = r"(?:^|_)(?:status|state|type|kind|mode|unit|format|order|sort|level|priority|direction|granularity)$"
_CHOICE_WORDS = (
    r"(?i)\bone of\b|\beither\b|\b(?:allowed|valid|possible) values\b|いずれか|どちらか"
    r"""|[`"'」]\s*(?:,?\s*or|[,、/|]|または|か)\s*[`"'「]|^[\w-]+(?:, [\w-]+)*,? or [\w-]+\.?$"""
)
_EXAMPLE_WORDS = r"(?i)such as|e\.g\.|for example|例|など"


@dataclass(frozen=True)
class ToolFinding:
    level: Level
    """An error fails requests, a warning makes a model choose wrongly, and a hint may help."""
    tool: str
    rule: str
    message: str


def review(tools: Sequence[ToolSpec], budget: Budget) -> list[ToolFinding]:
    findings = [ToolFinding(level, tool.name, *rest) for tool in tools for level, *rest in _review_tool(tool)]
    findings += _overlaps(tools)
    if (total := sum(map(size, tools))) > budget.tools:
        message = (
            f"The tools take about {total:,} tokens, over a third of the model's context of {budget.context:,}. "
            "Offer fewer, shorten them, or set the model's context_tokens if it has more."
        )
        findings.append(ToolFinding("warning", "", "token-cost", message))
    return sorted(findings, key=lambda finding: ("error", "warning", "hint").index(finding.level))


def _review_tool(tool: ToolSpec) -> Iterator[tuple[Level, str, str]]:
    if not _letters(tool.description) or _letters(tool.description) == _letters(tool.name):
        yield "warning", "no-description", NO_DESCRIPTION
    if not tool.examples:
        yield "hint", "no-examples", "It has no examples. Two or three help a small model more than anything else."
    if size(tool) > _COSTLY:
        yield "hint", "token-cost", f"It adds about {size(tool):,} tokens to every request. Shorten or split it."
    checker = validator_for(tool.parameters, Draft202012Validator)
    try:
        checker.check_schema(tool.parameters)
    except SchemaError as error:
        yield "error", "schema", f"Its schema is not valid JSON Schema at {error.json_path}: {error.message}."
        return
    rejected = list(_schema_faults(tool))
    yield from rejected
    if tool.kind == "agent" or any(level == "error" for level, _, _ in rejected):
        return
    for request, arguments in tool.examples.items():
        if fault := next(checker(tool.parameters).iter_errors(dict(arguments)), None):
            yield "warning", "bad-example", f"The example {request!r} does not fit the schema: {fault.message}."
    properties = {k: v for k, v in schemas.parameters(tool)["properties"].items() if isinstance(v, dict)}
    explained = ("description", "enum", "const", "$ref")
    if bare := [k for k, v in properties.items() if not any(map(v.get, explained)) and k not in tool.description]:
        yield "hint", "no-parameter-description", f"Nothing describes {', '.join(bare)}. Give meaning, unit and format."
    for name, shape in properties.items():
        if _could_be_enum(name, shape):
            yield (
                "warning",
                "free-string",
                f"{name} takes any string but looks like a choice. Make it a Literal or enum.",
            )


def _schema_faults(tool: ToolSpec) -> Iterator[tuple[Level, str, str]]:
    sent = schemas.parameters(tool)
    if tool.parameters.get("type", "object") != "object":
        yield "error", "schema", "Its arguments are not an object, and every provider sends an object."
    if odd := [name for name in sent["properties"] if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", name)]:
        yield (
            "warning",
            "schema",
            f"Anthropic rejects the parameter names {', '.join(odd)}. Use up to 64 of A-Z a-z 0-9 _.",
        )
    if lost := [key for key in ("anyOf", "oneOf", "not", "enum") if key in tool.parameters and key not in sent]:
        message = f"Providers reject {', '.join(lost)} at the top of a schema, so the model is not shown that rule."
        yield "warning", "schema", message + " Describe it in words, or split the tool."
    for node in _nodes(sent):
        if "$ref" in node and not _resolves(node["$ref"], sent):
            yield "error", "schema", f"Its schema refers to {node['$ref']}, which it does not contain. Inline that."
        if "properties" in node and (absent := [k for k in node.get("required", ()) if k not in node["properties"]]):
            yield "error", "schema", f"{', '.join(absent)} is required but not among the properties. Define it."
        if node.get("type") == "array" and node.get("items") == {} and "prefixItems" not in node:
            yield "hint", "schema", "An array does not say what it holds. Give its items a type."


def _nodes(schema: Any) -> Iterator[dict[str, Any]]:
    """Every schema within a schema. Only keywords that hold schemas are followed, so defaults are skipped."""
    stack = [schema]
    while stack:
        node = stack.pop()
        if isinstance(node, list):
            stack += node
        elif isinstance(node, dict):
            yield node
            stack += (each for key in ("properties", "$defs", "definitions") for each in node.get(key, {}).values())
            stack += (
                node.get(key) for key in ("items", "prefixItems", "additionalProperties", "allOf", "anyOf", "oneOf")
            )


def _resolves(reference: str, root: Any) -> bool:
    for step in reference.split("/")[1:]:
        listed = dict(zip(map(str, range(len(root))), root, strict=True)) if isinstance(root, list) else root
        root = listed.get(step.replace("~1", "/").replace("~0", "~")) if isinstance(listed, dict) else None
    return reference.startswith("#") and root is not None


def _could_be_enum(name: str, shape: Mapping[str, Any]) -> bool:
    strings = [node for node in _nodes({**shape, "properties": {}}) if node.get("type") == "string"]
    if not strings or any(key in node for node in [shape, *strings] for key in ("enum", "const", "format", "pattern")):
        return False
    about = str(shape.get("description", ""))
    snake = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return bool(re.search(_CHOICE_NAME, snake) or re.search(_CHOICE_WORDS, about)) and not re.search(
        _EXAMPLE_WORDS, about
    )


def _overlaps(tools: Sequence[ToolSpec]) -> Iterator[ToolFinding]:
    """Tools whose descriptions share most pairs of letters, or that share an example. Each is reported once."""
    pairs = {tool: set(pairwise(_letters(tool.description))) for tool in tools}
    reported = set()
    for first, second in combinations(tools, 2):
        shared = len(pairs[first] & pairs[second])
        if second in reported:
            continue
        if shared and shared / (len(pairs[first]) + len(pairs[second]) - shared) >= _OVERLAP:
            message = f"Its description is nearly that of {first.name}. Say what sets them apart."
        elif both := [request for request in second.examples if request in first.examples]:
            message = f"{first.name} has the example {both[0]!r} too. Give each request to one tool."
        else:
            continue
        reported.add(second)
        yield ToolFinding("warning", second.name, "overlap", message)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", fold(text))
