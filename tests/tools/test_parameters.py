import json
import random
import subprocess
import sys
from typing import Literal, Optional

import pytest
from pydantic_core import ValidationError

from teashi.tools.arguments import describe_faults
from teashi.tools.parameters import REQUIRED, ShownParameter, by_core, by_pydantic

SIMPLE = [str, int, float, bool, Literal["cash", "card"]]
HINTS = [*SIMPLE, *(list[hint] for hint in SIMPLE), *(hint | None for hint in SIMPLE)]
HINTS += [Optional[list[int]], list[str | None], list[list[float]]]  # noqa: UP045
GIVEN = ["", "cash", "3", " 4 ", "1.5", "yes", "nan", "1e999", 0, 1, -7, 10**30, 2.0, 2.5, float("inf"), True, None, {}]
GIVEN += [[], ["card"], [1, "2"], [None], [[1, "nan"]], [float("nan")]]


def judged(validate, arguments):
    try:
        return repr(validate(json.dumps(arguments).encode()))
    except ValidationError as error:
        return describe_faults(error)


def test_everyday_types_get_the_schema_and_the_verdicts_that_pydantic_gives():
    pick = random.Random(0)
    for _ in range(120):
        names = pick.sample(["a", "title", "schema", "_id", "type", "名前"], pick.randrange(4))
        defaults, notes = [REQUIRED, REQUIRED, None, 0, "x", 1.5, False], [None, "A note."]
        shown = [ShownParameter(name, pick.choice(HINTS), pick.choice(defaults), pick.choice(notes)) for name in names]
        (schema, validate), (reference, reference_validate) = by_core(shown), by_pydantic("f", shown, {})
        assert json.dumps(schema) == json.dumps(reference)
        for _ in range(40):
            arguments = {name: pick.choice(GIVEN) for name in names if pick.random() < 0.8}
            arguments |= {"other": 1} if pick.random() < 0.1 else {}
            assert judged(validate, arguments) == judged(reference_validate, arguments), shown


@pytest.mark.parametrize(
    ("hint", "default"),
    [(dict[str, int], REQUIRED), (int | str, REQUIRED), (Literal[1, 2], REQUIRED), (list, REQUIRED), (list[int], [])],
)
def test_any_other_type_or_default_is_left_to_pydantic(hint, default):
    assert by_core([ShownParameter("a", hint, default, None)]) is None


def test_an_agent_whose_tools_take_everyday_types_runs_without_loading_pydantic():
    program = """
import sys
from teashi import Agent
from teashi.testing import ScriptedModel, call

def total(prices: list[float], currency: str | None = None) -> float:
    return sum(prices)

result = Agent(model=ScriptedModel(call("total", prices=[1, "2.5"]), "3.5"), tools=[total]).run_sync("Total?")
print(result.calls[0].result, "pydantic" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["3.5", "False"]
