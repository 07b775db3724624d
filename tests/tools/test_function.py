from datetime import date
from decimal import Decimal
from enum import Enum
from functools import partial
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from teashi import Agent, ConfigError, Tool, ToolError, tool
from teashi.testing import ScriptedModel, call
from teashi.tools.arguments import validate


class Size(Enum):
    SMALL = "small"
    LARGE = "large"


class Line(BaseModel):
    title: str
    size: Size


class Node(BaseModel):
    children: list["Node"] = []


@tool(examples={"a mug": {"lines": [{"title": "mug", "size": "small"}], "day": date(2026, 8, 1)}})
def order(
    lines: list[Line], day: date, pay: Literal["cash", "card"] = "cash", count: Annotated[int, Field(gt=0)] = 1
) -> str:
    """Place an order.

    Args:
        day: When to deliver.
    """
    return "ordered"


def test_the_schema_comes_from_the_signature_and_docstring():
    properties = order.parameters["properties"]
    assert (order.name, order.description, order.parameters["required"]) == (
        "order",
        "Place an order.",
        ["lines", "day"],
    )
    assert properties["day"] == {"type": "string", "format": "date", "description": "When to deliver."}
    assert properties["pay"]["enum"] == ["cash", "card"]
    assert properties["lines"]["items"]["properties"] == {
        "title": {"type": "string"},
        "size": {"type": "string", "enum": ["small", "large"]},
    }


def test_a_tool_stays_callable():
    assert order([], date(2026, 8, 1)) == "ordered"


def test_arguments_arrive_as_their_types():
    given = {"lines": '[{"title": "mug", "size": "large"}]', "day": "2026-08-01", "pay": None, "count": "2"}
    assert validate(order, given) == {
        "lines": [Line(title="mug", size=Size.LARGE)],
        "day": date(2026, 8, 1),
        "pay": "cash",
        "count": 2,
    }


def test_numbers_keep_every_digit():
    def book(code: str, amount: Decimal, count: int) -> None: ...

    given = {"code": "0600001", "amount": 0.1, "count": 9007199254740993}
    assert validate(tool(book), given) == {**given, "amount": Decimal("0.1")}


def test_reserved_names_and_recursive_types_are_parameters_like_any_other():
    def save(schema: str, _id: int, tree: Node) -> None: ...

    saved = tool(save)
    assert validate(saved, {"schema": "a", "_id": 1, "tree": {"children": [{}]}})["tree"] == Node(children=[Node()])
    assert list(saved.parameters["$defs"]) == ["Node"]


def test_what_a_partial_binds_is_hidden_from_the_model():
    def fetch(path: str, key: str) -> None: ...

    assert list(tool(partial(fetch, key="secret")).parameters["properties"]) == ["path"]


def test_an_example_must_fit_the_parameters():
    with pytest.raises(ConfigError, match=r"'two'.*n: Input should be"):

        @tool(examples={"two": {"n": "two"}})
        def count(n: int) -> None: ...


def test_parameters_that_a_model_cannot_write_are_refused_with_advice():
    class Connection: ...

    def run(connection: Connection) -> None: ...

    with pytest.raises(ConfigError, match="deps"):
        tool(run)
    with pytest.raises(ConfigError, match="Name each"):
        tool(lambda *items: None)


async def echo(arguments, context):
    return arguments


def test_a_tool_made_from_a_schema_is_validated_against_it():
    made = Tool("days", "", {"type": "object", "properties": {"n": {"type": "integer", "maximum": 7}}}, echo)
    assert validate(made, {"n": "3"}) == {"n": 3}
    with pytest.raises(ToolError, match="n: 9 is greater"):
        validate(made, {"n": 9})


async def test_a_schema_that_cannot_be_followed_fails_its_own_calls_only():
    made = Tool("odd", "", {"type": "object", "properties": {"n": {"$ref": "other.json"}}}, echo)
    result = await Agent(model=ScriptedModel(call("odd", n=1), "Sorry."), tools=[made]).run("go")
    assert (result.status, result.calls[0].status) == ("completed", "failed")


def test_a_schema_without_properties_is_offered_with_them():
    assert Tool("ping", "", {"type": "object"}, echo).spec.parameters == {"type": "object", "properties": {}}


def test_a_schemas_numbers_are_judged_and_passed_on_exactly():
    properties = {"usd": {"type": "number", "multipleOf": 0.01}, "lat": {"type": "number"}, "id": {"type": "string"}}
    made = Tool("pay", "", {"type": "object", "properties": properties}, echo)
    given = {"usd": 19.99, "lat": "33.56666666666666666666", "id": 7}
    assert validate(made, given) == {"usd": 19.99, "lat": pytest.approx(33.5666666666667), "id": "7"}
    for usd in (19.995, "12345678901234567.89"):
        with pytest.raises(ToolError, match="usd"):
            validate(made, {"usd": usd})
