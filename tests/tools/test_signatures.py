"""Functions as people really write them. Hints here are postponed, as in many code bases."""

from __future__ import annotations

import functools
import inspect
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, NotRequired, Optional, TypedDict

import pytest
from pydantic import AfterValidator, BaseModel, Field

from teashi import Agent, ConfigError, Context, Result, Tool, tool
from teashi.testing import ScriptedModel, call

if TYPE_CHECKING:
    from sqlite3 import Connection


async def called(function, **arguments):
    """The Call, when a model calls the function so."""
    model = ScriptedModel(lambda request: call(request.tools[0].name, **arguments), "Done.")
    result = await Agent(model=model, tools=[function]).run("go", deps="deps")
    assert Result.from_json(result.to_json()).calls[0].result == result.calls[0].result
    return result.calls[0]


async def test_types_defined_inside_a_function_are_found():
    class Item(BaseModel):
        day: date

    @dataclass
    class Box:
        items: list[Item]

    def ship(box: Box, extra: Optional[Item] = None) -> int:  # noqa: UP045
        return box.items[0].day.year

    assert (await called(tool(ship), box={"items": [{"day": "2026-08-01"}]})).result == 2026


async def test_types_imported_for_the_checker_matter_only_where_the_model_must_write_one():
    def read(context: Context[Connection]) -> Connection:
        return context.deps

    def write(connection: Connection) -> None: ...

    assert (await called(read)).result == "deps"
    with pytest.raises(ConfigError, match=r"'Connection'.*TYPE_CHECKING"):
        tool(write)


class Line(TypedDict):
    day: date
    note: NotRequired[str]


class Order(TypedDict, total=False):
    lines: list[Line] | None
    rush: bool


async def test_a_typed_dict_is_a_parameter_and_an_output():
    def first(order: Order) -> int:
        return order["lines"][0]["day"].year

    assert (await called(first, order={"lines": [{"day": "2026-08-01"}]})).result == 2026
    assert "day: Field required" in (await called(first, order={"lines": [{}]})).result
    result = await Agent(model=ScriptedModel('{"day": "2026-08-01"}'), output=Line).run("go")
    assert result.output == Result.from_json(result.to_json(), output=Line).output == {"day": date(2026, 8, 1)}


async def test_descriptions_limits_and_defaults_can_come_from_fields():
    def search(
        text: Annotated[str, "What to look for"],
        page: Annotated[int, Field(gt=0, description="From 1")] = 1,
        size: int = Field(10, le=50, description="Rows"),
        tags: list[str] = Field(default_factory=list),  # noqa: B008
        since: str = Field(alias="from"),
    ) -> list:
        return [page, size, tags, since]

    schema = tool(search).parameters
    assert [each.get("description") for each in schema["properties"].values()][:3] == [
        "What to look for",
        "From 1",
        "Rows",
    ]
    assert schema["required"] == ["text", "since"]
    assert (await called(search, text="a", since="b")).result == [1, 10, [], "b"]
    assert "size" in (await called(search, text="a", since="b", size=51)).result


def wrapped(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


class Calendar:
    def __call__(self, day: date) -> list:
        """The year."""
        return [day.year]

    async def method(self, day: date) -> list:
        return [day.year]

    @classmethod
    def of_class(cls, day: date) -> list:
        return [day.year]

    @wrapped
    async def decorated(self, day: date) -> list:
        return [day.year]

    def generator(self, day: date):
        yield day.year

    async def async_generator(self, day: date):
        yield day.year


@pytest.mark.parametrize("name", [None, "method", "of_class", "decorated", "generator", "async_generator"])
async def test_any_kind_of_callable_is_a_tool(name):
    function = getattr(Calendar(), name) if name else Calendar()
    assert (await called(function, day="2026-08-01")).result == [2026]
    assert (await called(functools.partial(function), day="2026-08-01")).result == [2026]
    assert tool(function).description == ("" if name else "The year.")


def pay(amount: float, to: str = "shop") -> None:
    """Pay."""


def test_a_tool_still_looks_like_its_function_and_can_be_given_options_later():
    made = tool(tool(pay), approval=True)
    assert (made.__name__, made.__doc__, made.approval) == ("pay", "Pay.", True)
    assert inspect.signature(made) == inspect.signature(pay)


@pytest.mark.parametrize("amount", [True, float("nan"), "Infinity", "\ud800"])
async def test_what_is_no_number_is_not_taken_for_one(amount):
    model = ScriptedModel(call("pay", amount=amount), "Sorry.")
    assert (await Agent(model=model, tools=[pay]).run("go")).calls[0].status == "failed"


async def test_an_authors_validator_that_crashes_fails_only_the_call():
    def look(code: Annotated[str, AfterValidator(lambda code: {"a": 1}[code])]) -> None: ...

    assert "KeyError" in (await called(look, code="b")).result


@pytest.mark.parametrize(
    "predicate",
    [
        lambda to, watched=("bank",): to in watched,
        functools.partial(lambda to, watched: to in watched, watched=["bank"]),
        lambda arguments, watched=("bank",): arguments["to"] in watched,
    ],
)
@pytest.mark.parametrize(("to", "status"), [("bank", "input_required"), ("shop", "completed")])
async def test_a_predicate_may_have_settings_of_its_own(predicate, to, status):
    assert (await called(tool(pay, approval=predicate), amount=1, to=to)).status == status


def test_a_predicate_that_could_never_see_its_argument_is_refused():
    with pytest.raises(ConfigError, match="approval predicate of pay"):
        tool(pay, approval=lambda amont: amont == 1)


async def test_a_tool_that_changes_its_arguments_leaves_the_transcript_alone():
    async def take(arguments, context):
        return arguments["items"].pop()

    model = ScriptedModel(call("take", items=[1, 2]), "Done.")
    await Agent(model=model, tools=[Tool("take", "", {"type": "object"}, take)]).run("go")
    assert model.requests[1].messages[1].calls[0].arguments == {"items": [1, 2]}


@pytest.mark.parametrize(
    ("returned", "kept"),
    [
        ("a\udcff", "a\ufffd"),
        ("a|\udcff", "a|\ufffd"),
        ({"a\udcff": "b"}, {"a\ufffd": "b"}),
        ([{"name": "a\udcff"}], [{"name": "a\ufffd"}]),
        (float("nan"), None),
        ({"km": 1.5, 2: None}, {"km": 1.5, "2": None}),
    ],
    ids=range(6),
)
async def test_a_result_that_json_cannot_hold_is_mended(returned, kept):
    made = await called(lambda: returned)
    assert (made.status, made.result) == ("completed", kept)
