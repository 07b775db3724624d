"""printf and format, which take a number as a DOUBLE and round a half to even, so that 2.675 would print as 2.67."""

import re
from collections.abc import Callable

from sqlglot import exp

from teashi.data.engine.statement.kinds import Kind, Kinds, written
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.trees import call_name
from teashi.errors import DataError

_FIELDS = {
    "printf": re.compile(r"%%|%(?:(?P<index>\d+)\$)?[^a-zA-Z%]*?(?:\.(?P<places>\d+))?[hlL]*(?P<type>[a-zA-Z])"),
    "format": re.compile(r"\{\{|\{(?P<index>\d*)(?::[^{}]*?(?:\.(?P<places>\d+))?(?P<type>[a-zA-Z])?)?\}"),
}
_TOO_LONG = "printf and format keep only 15 digits of a number. Write round(x, 2)::TEXT."


def round_arguments(call: exp.Expr, kind: Kinds, rounded: Callable[[exp.Expr, int], exp.Expr]) -> None:
    """Round each number to the places that it is printed with."""
    name, (pattern, *given) = call_name(call), call.expressions
    fields = [found for found in _FIELDS[name].finditer(pattern.name) if found[0] not in ("%%", "{{")]
    if not pattern.is_string or re.search(r"%[-+,.\d]*\*|:[^{}]*\{", pattern.name):
        if any(kind(part).scale or kind(part).type == "DOUBLE" for part in given):
            raise DataError(f"With decimals, {name} takes one fixed format, such as '%.2f' or '{{:.2f}}'.")
        return
    uses: dict[int, set[tuple[str, str | None]]] = {}
    for position, found in enumerate(fields):
        at = int(found["index"]) - (name == "printf") if found["index"] else position
        uses.setdefault(at, set()).add(((found["type"] or "").lower(), found["places"]))
    for at, part in enumerate(given):
        if at not in uses or not kind(part).is_number:
            continue
        (letter, places), *others = uses[at]
        if others and any(letter == "f" or places for letter, places in uses[at]):
            raise DataError(f"Give {name} a number once for each way in which it is printed.")
        if letter == "f":
            digits = min(int(places or 6), 38)
            exact = rounded(part.copy(), digits)
            text = sql_of(exact)
            number = f"({text})::DOUBLE"
            if kind(exact).size:
                changed = f"printf('%.{digits}f', {number})::DECIMAL(38,{kind(exact).scale}) <> {text}"
                number = f"CASE WHEN {changed} THEN error('{_TOO_LONG}') ELSE {number} END"
            part.replace(written(number, Kind("DOUBLE")))
        elif places or letter in ("e", "g"):
            part.replace(outward(part))
        elif kind(part).size and not kind(part).scale:  # round(x) is a DECIMAL, which would print as 3.0
            part.replace(written(f"({sql_of(part)})::HUGEINT", Kind("HUGEINT")))


def outward(number: exp.Expr) -> exp.Expr:
    """In binary, 1.005 is just below 1.005. Two steps outward make it round as it reads."""
    return written(f"(({sql_of(number)})::DOUBLE * (1 + 4.5e-16))", Kind("DOUBLE"))
