"""The cases file of `teashi eval`, and whether a run met a case."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import to_jsonable_python

from teashi.answer import strip_added
from teashi.answer.matching import Facts
from teashi.answer.scanning import facts_in
from teashi.config.document import YamlFile
from teashi.core.result import Call, Result
from teashi.data.read import read_table
from teashi.data.table import Table
from teashi.errors import ConfigError
from teashi.text.labels import shorten
from teashi.text.ranking import fold

# Arguments of `query` and `join` whose values need not appear in the SQL statement that does the same work.
_NOT_IN_SQL = ("ref", "left", "right", "how", "op", "name")


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class ExpectedCall(_Strict):
    tool: str
    arguments: dict[str, Any] = {}


def _named(given: Any) -> Any:
    return {"tool": given} if isinstance(given, str) else given


class Case(_Strict):
    name: str = ""
    prompt: str
    files: list[str] | str = []
    replies: list[str] = []
    calls: list[Annotated[ExpectedCall, BeforeValidator(_named)]] | None = None
    exact_calls: bool = False
    forbidden_calls: str | list[str] = []
    answer: str | list[str] = []
    answer_excludes: str | list[str] = []
    answer_matches: re.Pattern[str] | None = None
    table: str | None = None
    output: Any = None
    status: Literal["completed", "input_required", "failed"] = "completed"
    max_steps: int | None = Field(None, ge=0)
    allow_unverified: bool = False


class Suite(_Strict):
    version: Literal[1] = 1
    repeats: int = Field(1, ge=1, le=1000)
    cases: list[Case] = Field(min_length=1)


def load_suite(path: Path) -> Suite:
    """Every file that it names is looked for now, beside it, rather than after an hour of other cases."""
    document = YamlFile(path)
    suite = document.read(Suite)
    names: set[str] = set()
    for number, case in enumerate(suite.cases):
        if case.name in names:
            raise ConfigError(f"{document.where('cases', number)}: two cases are named {case.name!r}. Rename one.")
        case.name = case.name or shorten(" ".join(case.prompt.split()), 40)
        case.name += f" ({number + 1})" if case.name in names else ""
        names.add(case.name)
        case.files = [str(path.parent / name) for name in _listed(case.files)]
        case.table = case.table and str(path.parent / case.table)
        for key, file in [*(("files", file) for file in case.files), ("table", case.table)]:
            if file and not Path(file).is_file():
                raise ConfigError(f"{document.where('cases', number, key)}: there is no file {file}.")
        if case.table:
            read_table(case.table)
    return suite


def faults(case: Case, result: Result[Any], calls: Sequence[Call], steps: int) -> Iterator[str]:
    """Each way in which the run differs from what the case expects."""
    if result.status != case.status:
        yield f"status is {result.status}, not {case.status}" + (f": {result.error}" if result.error else "")
    yield from _call_faults(case, calls)
    # A note under a table repeats the call's arguments, which must not pass for the answer.
    text = strip_added(result.text)
    quoted = repr(shorten(text, 120))
    yield from (f"answer lacks {e!r}: {quoted}" for e in _listed(case.answer) if not _contains(text, e))
    yield from (f"answer contains {e!r}" for e in _listed(case.answer_excludes) if _contains(text, e))
    if case.answer_matches and not case.answer_matches.search(text):
        yield f"answer does not match {case.answer_matches.pattern!r}: {quoted}"
    if case.table and not any(_same_rows(read_table(case.table), table) for table in result.tables):
        yield f"no table has the rows of {Path(case.table).name}; got {', '.join(map(repr, result.tables)) or 'none'}"
    if case.output is not None and not _fits(case.output, output := to_jsonable_python(result.output)):
        yield f"output is {_shown(output)}, not {_shown(case.output)}"
    if case.max_steps is not None and steps > case.max_steps:
        yield f"took {steps} steps, more than {case.max_steps}"
    if result.unverified and not case.allow_unverified:
        yield f"unverified numbers: {'; '.join(span.text for span in result.unverified)}"


def _call_faults(case: Case, calls: Sequence[Call]) -> Iterator[str]:
    for tool in _listed(case.forbidden_calls):
        if any(call.tool == tool or _does_as_sql(ExpectedCall(tool=tool), call) for call in calls):
            yield f"called {tool}"
    if case.calls is None:
        return
    made = [call for call in calls if call.status != "failed"]
    got = ", ".join(f"{c.tool}({_shown(c.arguments)}){' (failed)' * (c.status == 'failed')}" for c in calls[:5])
    got = f"got {got or 'no call'}{', ...' * (len(calls) > 5)}"
    options = [
        [n for n, c in enumerate(made) if c.tool == e.tool and _fits(e.arguments, c.arguments)] for e in case.calls
    ]
    # One statement can do the work of several `join` and `query` calls, so it is not used up by one of them.
    as_sql = [[n for n, c in enumerate(made) if _does_as_sql(e, c)] for e in case.calls]
    if not case.calls and calls:
        yield f"expected no call; {got}"
    elif missing := [n for n in _unmatched(options) if not as_sql[n]]:
        for expected in (case.calls[n] for n in missing):
            yield f"expected {expected.tool}({_shown(expected.arguments) if expected.arguments else ''}); {got}"
    elif case.exact_calls and not _in_order(options, as_sql, len(made)):
        yield f"expected only {', '.join(e.tool for e in case.calls)}, in that order; {got}"


def _in_order(options: list[list[int]], as_sql: list[list[int]], count: int) -> bool:
    """Whether the expectations take the calls one after another, and leave none over."""
    reached = {-1}
    for own, shared in zip(options, as_sql, strict=True):
        reached = {n for n in own + shared if n - 1 in reached} | reached.intersection(shared)
    return count - 1 in reached


def _does_as_sql(expected: ExpectedCall, call: Call) -> bool:
    """A model that is offered `sql` is not offered `query` or `join`, so a statement that says the same counts."""
    if call.tool != "sql" or expected.tool not in ("query", "join"):
        return False
    statement = fold(str(call.arguments.get("query")))
    words = ["join"] * (expected.tool == "join") + list(_words(expected.arguments))
    return all(_contains(statement, word) for word in words if word not in ("", "asc"))


def _words(given: Any) -> Iterator[str]:
    """The columns, values and functions in a query's arguments, which SQL spells the same way."""
    if isinstance(given, dict):
        yield from _words([value for key, value in given.items() if key not in _NOT_IN_SQL])
    elif isinstance(given, list):
        for item in given:
            yield from _words(item)
    elif given not in (None, "share"):
        yield from re.split(r"[()]| (?=asc$|desc$)", str(given).replace("count_distinct", "count(distinct)"))


def _unmatched(options: list[list[int]]) -> list[int]:
    """The expectations left over when as many as possible are each matched to a different call.

    `options` lists, for each expectation, the calls that fit it.
    """
    owner: dict[int, int] = {}

    def assign(expected: int, tried: set[int]) -> bool:
        for call in options[expected]:
            if call not in tried:
                tried.add(call)
                if call not in owner or assign(owner[call], tried):
                    owner[call] = expected
                    return True
        return False

    return [expected for expected in range(len(options)) if not assign(expected, set())]


def _fits(expected: Any, actual: Any) -> bool:
    """Objects may have further keys, and a number may be spelled either way: 60, 60.0 or "60"."""
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(k in actual and _fits(v, actual[k]) for k, v in expected.items())
    if isinstance(expected, list):
        return isinstance(actual, list) and len(expected) == len(actual) and all(map(_fits, expected, actual))
    if isinstance(expected, bool | str | None) or isinstance(actual, bool):
        return type(expected) is type(actual) and bool(expected == actual)
    try:
        return Decimal(str(expected)) == Decimal(str(actual))
    except InvalidOperation:
        return False


def _contains(text: str, expected: str) -> bool:
    """A number or date is compared by value, so that 1800 is in "1,800円" and 150 is not in "1500"."""
    for mention in facts_in(expected):
        if (mention.start, mention.end) == (0, len(expected)):
            return Facts(facts_in(text)).has_exactly(mention)
    wanted = fold(expected)
    before = r"(?<!\d)(?<!\d[.,])" if wanted[:1].isdigit() else ""
    after = r"(?![.,]?\d)" if wanted[-1:].isdigit() else ""
    return re.search(before + re.escape(wanted) + after, fold(text)) is not None


def _same_rows(expected: Table, actual: Table) -> bool:
    """Column names are the model's to choose, and so is the order of the rows."""
    return len(expected) == len(actual) and Counter(expected.rows) == Counter(actual.rows)


def _listed(given: str | list[str]) -> list[str]:
    return [given] if isinstance(given, str) else given


def _shown(data: Any) -> str:
    return shorten(json.dumps(data, ensure_ascii=False, default=str), 200)
