"""The type of an expression, as DuckDB itself gives it, and how many of its digits mean something."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

import duckdb
from sqlglot import exp

from teashi.data.engine.statement.flow import slot_of, value_parts
from teashi.data.engine.statement.parsing import sql_of
from teashi.data.frame.cells import WIDEST_DECIMAL
from teashi.text.decimals import EXACT, places

QUOTIENT_PLACES = 10
"""How many more places than its input a quotient is shown with."""
FEWEST_PLACES = 4

_INTEGER_DIGITS = {"TINYINT": 3, "SMALLINT": 5, "INTEGER": 10, "BIGINT": 19, "HUGEINT": 38}


@dataclass(frozen=True)
class Kind:
    type: str = ""
    """Empty if it is not known."""
    places: int = 0
    """The most places among the numbers that it was computed from."""
    least: int = 0
    """Zeros at the end are shown up to this place."""
    inexact: bool = False
    """A quotient went into it, so its last digits may be off."""
    rounded: int | None = None
    """The places that a DOUBLE was rounded to."""
    error_place: int = WIDEST_DECIMAL
    """Where the error of a quotient is now, if multiplying or summing has moved it up from the last place."""
    pattern: str = ""
    """The format, if it is text that strftime wrote."""
    mixed: bool = False
    """It is text, in part because a UNION made text of numbers."""

    @property
    def trusted(self) -> int:
        """The places that are right, if it is inexact."""
        return max(min(max(self.scale - 6, 12), self.error_place - 3), FEWEST_PLACES)

    @property
    def size(self) -> tuple[int, int] | None:
        """The digits before and after the point, if it is an exact type of number."""
        if decimal := re.fullmatch(r"DECIMAL\((\d+), ?(\d+)\)", self.type):
            return int(decimal[1]) - int(decimal[2]), int(decimal[2])
        digits = _INTEGER_DIGITS.get(self.type.removeprefix("U"))
        return None if digits is None else (digits, 0)

    @property
    def scale(self) -> int:
        return (self.size or (0, 0))[1]

    @property
    def is_number(self) -> bool:
        return self.size is not None or self.type in ("DOUBLE", "FLOAT")


def combined(kinds: list[Kind], type: str = "") -> Kind:
    most, least = max((kind.places for kind in kinds), default=0), max((kind.least for kind in kinds), default=0)
    error_place = min((kind.error_place for kind in kinds), default=WIDEST_DECIMAL)
    return Kind(type, most, least, any(kind.inexact for kind in kinds), error_place=error_place)


def written(sql: str, kind: Kind) -> exp.Expr:
    """A node that holds finished SQL of a known type, which later steps leave as it is."""
    node = exp.Var(this=sql)
    node.meta["kind"] = kind
    return node


def known_kind(node: exp.Expr) -> Kind | None:
    kind: Kind | None = slot.kind if (slot := slot_of(node)) else node.meta.get("kind")
    return kind


class Kinds:
    """Asks DuckDB for an expression's type, with an empty column in the place of each that it reads."""

    def __init__(self, connection: duckdb.DuckDBPyConnection) -> None:
        self._connection = connection
        self._types: dict[str, str] = {}

    def __call__(self, node: exp.Expr) -> Kind:
        if kind := known_kind(node):
            return kind
        if isinstance(node, exp.Paren):
            return self(node.this)
        kind = replace(_digits(node), type="VARCHAR" if node.is_string else self._probe(node))
        if not kind.inexact:
            kind = replace(kind, places=kind.places if isinstance(node, exp.Literal) else kind.scale)
        node.meta["kind"] = kind
        return kind

    def _probe(self, node: exp.Expr) -> str:
        if isinstance(node, exp.Literal):  # its type depends only on how many digits it has, below the size of a BIGINT
            return self.type_of(f"SELECT {node.name if len(node.name) > 9 else re.sub('[0-9]', '1', node.name)}")
        types: list[str] = []

        def outline(part: exp.Expr) -> exp.Expr:
            kind = known_kind(part)
            if kind and (slot_of(part) or part.find(exp.Column, exp.Var)):
                types.append(kind.type)
                stand_in = f"(SELECT p{len(types)})" if isinstance(part, exp.Query) else f"p{len(types)}"
                return exp.Var(this=stand_in[1:-1] if isinstance(part, exp.Select | exp.SetOperation) else stand_in)
            if isinstance(part, exp.Window):
                for name in ("alias", "spec", "partition_by", "order"):
                    part.set(name, None)
            return part

        text = sql_of(exp.Paren(this=node.copy()).transform(outline, copy=False))
        columns = "".join(f", NULL::{kind} AS p{i}" for i, kind in enumerate(types, 1))
        groups = "".join(f", p{i}" for i in range(1, len(types) + 1))
        return self.type_of(f"SELECT {text} FROM (SELECT 0 AS p0{columns}) GROUP BY p0{groups}")

    def type_of(self, select: str) -> str:
        """The type of the first column. Empty if DuckDB refuses the SELECT: the statement's own error will say why."""
        if select not in self._types:
            if len(self._types) > 10_000:
                self._types.clear()
            try:
                self._types[select] = str(self._connection.sql(select).types[0])
            except duckdb.Error:
                return ""
        return self._types[select]


def _digits(node: exp.Expr) -> Kind:
    if kind := known_kind(node):
        return kind
    if isinstance(node, exp.Literal) and node.is_number:
        return Kind(places=places(Decimal(node.name).normalize(EXACT)))
    return combined([_digits(part) for part in value_parts(node)])


def shown(sql: str, kind: Kind) -> str:
    """SQL for the text of an exact number: a quotient is rounded, and needless zeros are dropped."""
    places = min(kind.scale, kind.places + QUOTIENT_PLACES) if kind.inexact else kind.scale
    if kind.inexact and kind.error_place < WIDEST_DECIMAL:
        places = min(places, max(kind.error_place - 3, FEWEST_PLACES))
    if places < kind.scale:  # but a tiny quotient does not become 0
        usual, finer = f"round({sql}, {places})", f"round({sql}, {max(places, kind.trusted)})"
        sql = f"CASE {usual} WHEN 0 THEN {finer}::VARCHAR ELSE {usual}::VARCHAR END"
    return f"({sql})::VARCHAR" if kind.least >= kind.scale else trimmed(f"({sql})::VARCHAR", kind.least)


def trimmed(text: str, least: int) -> str:
    """SQL for a number's text without the zeros at its end, beyond `least` places."""
    pattern = rf"(\.[0-9]{{{least}}}[0-9]*?)0*$" if least else r"\.0*$|(\.[0-9]*?)0*$"
    return f"regexp_replace({text}, '{pattern}', '\\1')"
