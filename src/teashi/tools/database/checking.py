"""Parses a model's statement, refuses all but one SELECT, and ties each name in it to an allowed table.

The database never gets the model's text, but this tree written out again without comments, since MySQL runs some.
"""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

import sqlglot
from sqlglot import exp
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError

from teashi.errors import ConfigError, ToolError
from teashi.text.labels import nearest, quote, shorten
from teashi.tools.database.functions import FUNCTIONS
from teashi.tools.database.tables import Place, Tables

MAX_CHARACTERS = 50_000

_ALLOWED = (
    *(exp.Select, exp.SetOperation, exp.Subquery, exp.With, exp.CTE, exp.From, exp.Join, exp.Lateral, exp.Values),
    *(exp.Where, exp.Group, exp.Rollup, exp.Cube, exp.GroupingSets, exp.Having, exp.Order, exp.Ordered, exp.Distinct),
    *(exp.Limit, exp.Offset, exp.Fetch, exp.LimitOptions, exp.Window, exp.WindowSpec, exp.Filter, exp.WithinGroup),
    *(exp.Table, exp.TableAlias, exp.Alias, exp.Column, exp.Identifier, exp.Star, exp.Var, exp.Tuple, exp.Bracket),
    *(exp.Literal, exp.RawString, exp.National, exp.Boolean, exp.Null, exp.Interval, exp.AtTimeZone, exp.Slice),
    *(exp.DataType, exp.DataTypeParam, exp.JSONPath, exp.JSONPathPart, exp.JSONKeyValue),
    *(exp.Func, exp.Binary, exp.Unary, exp.Predicate),
)
# Subclasses of those: a function of some schema, an operator by name, an assignment, and a sequence's next value.
_REFUSED = (exp.Dot, exp.Operator, exp.PropertyEQ, exp.NextValueFor)
_REWRITTEN = ("SUM", "AVG", "MEDIAN", "COUNT", "MOD", "ROUND", "FLOOR", "CEIL", "CEILING", "TRUNC", "TRUNCATE", "ARRAY")
_CALLED = re.compile(r"(\w+)\(")
_ONLY_READS = "Only one SELECT can run, and it may only read."


def parse(query: str, dialect: str, functions: Collection[str]) -> Any:
    if len(query) > MAX_CHARACTERS:
        raise ToolError(f"A statement can have {MAX_CHARACTERS:,} characters at most.")
    if sqlglot.Dialect.get(dialect) is None:
        raise ConfigError(f"teashi cannot parse the SQL of {dialect}, so it cannot check a statement for it.")
    # sqlglot logs what it cannot parse of other statements, so those are refused before it tries.
    try:
        tokens = sqlglot.tokenize(query, dialect)
        if not tokens or tokens[0].text.upper() not in ("SELECT", "WITH", "(", "VALUES"):
            raise ToolError(_ONLY_READS)
        if any(token.token_type.name == "SEMICOLON" for token in tokens[:-1]):
            raise ToolError(f"{_ONLY_READS} Make one call for each statement.")
        tree = _parser(dialect)(dialect=dialect).parse(tokens, query)[0]
    except ParseError as error:
        first = error.errors[0] if error.errors else {}
        place = f" at {quote(first['highlight'])}, line {first['line']}" if first.get("highlight") else ""
        fault = str(first.get("description", error)).partition(" but got <")[0]
        raise ToolError(f"This is not a {dialect} SELECT: {fault}{place}.") from None
    except SqlglotError:
        raise ToolError("The statement cannot be read. Is a quotation or a comment left open?") from None
    if not isinstance(tree, exp.Query):
        raise ToolError(_ONLY_READS)
    for node in tree.walk():
        _check(node, dialect, functions)
    if dialect == "postgres":
        _check_attributes(tree)
    return tree


@cache
def _parser(dialect: str) -> Any:
    """One that leaves calls as they were written. sqlglot's own would turn MySQL's stddev into another function."""
    base: Any = sqlglot.Dialect.get_or_raise(dialect).parser_class
    rewritten = {name: build for name, build in base.FUNCTIONS.items() if name in _REWRITTEN}
    return type("Parser", (base,), {"FUNCTIONS": rewritten})


def write(tree: Any, dialect: str) -> str:
    try:
        return str(tree.sql(dialect, comments=False, unsupported_level=ErrorLevel.RAISE))
    except SqlglotError as error:
        raise ToolError(f"This is not {dialect}: {error}") from None


def _check(node: Any, dialect: str, functions: Collection[str]) -> None:
    is_in_table = isinstance(node, exp.In) and node.args.get("field")  # SQLite's `x IN table`
    if not isinstance(node, _ALLOWED) or isinstance(node, _REFUSED) or is_in_table:
        written = node.sql(dialect, comments=False, unsupported_level=ErrorLevel.IGNORE) or node.key
        raise ToolError(f"{_ONLY_READS} {quote(written)} is not allowed in it.")
    if isinstance(node, exp.DataType) and node.this == exp.DataType.Type.USERDEFINED:
        raise ToolError(f"Only built-in types can be named, not {quote(node.sql(dialect))}. Compare with a string.")
    if isinstance(node, exp.Join) and node.side == "FULL" and dialect == "mysql":
        # sqlglot would write it as a UNION, in which every aggregate is computed twice over half of the rows.
        raise ToolError("MySQL has no FULL JOIN. LEFT JOIN both tables to a UNION of their keys.")
    if (name := function_name(node, dialect)) and name not in FUNCTIONS and name not in functions:
        near = ", ".join(nearest(name, FUNCTIONS.union(functions), 4))
        raise ToolError(f"The function {shorten(name, 80)} is not allowed. The nearest that are: {near}.")


def function_name(node: Any, dialect: str) -> str:
    """As the database will read it. Empty for an operator, and for all that is no function."""
    if isinstance(node, exp.Anonymous):
        return node.name.lower()
    if not isinstance(node, exp.Func) or isinstance(node, exp.Connector | exp.Case | exp.Median):
        return ""
    if isinstance(node, exp.If) and isinstance(node.parent, exp.Case):
        return ""
    called = _CALLED.match(write(node, dialect))
    return called[1].lower() if called else ""


def _check_attributes(tree: Any) -> None:
    """Postgres reads `x.f` as the call `f(x)` if x has no such column, and a function in FROM can make x any text."""
    declared = []
    for source in tree.find_all(exp.Table, exp.Lateral, exp.Unnest):
        if isinstance(source, exp.Unnest) and not isinstance(source.parent, exp.From | exp.Join):
            continue
        if isinstance(source, exp.Unnest) or not isinstance(source.this, exp.Identifier | exp.Subquery):
            if not source.alias:
                raise ToolError("Give each function in FROM a name and columns, as in generate_series(1, 3) AS g(n).")
            names = [source.alias, "key", "value", "ordinality", "*", *source.alias_column_names]
            declared.append((source.alias.lower(), {name.lower() for name in names}))
    for column in tree.find_all(exp.Column):
        if any(column.table.lower() == alias and column.name.lower() not in names for alias, names in declared):
            raise ToolError(f"Name the columns of {column.table} where it is defined, as in AS {column.table}(a, b).")


def resolve(tree: Any, tables: Tables, dialect: str) -> list[tuple[Any, Place]]:
    """Point every table's name at one allowed table or one WITH query, in place. Returns those that are tables.

    WITH queries get names that no table has. So if the database scopes a name differently from this code, the
    statement fails, and cannot read a table that is not allowed.
    """
    names = {id(cte): f"teashi_{number}" for number, cte in enumerate(tree.find_all(exp.CTE), 1)}
    real = []
    for node in list(tree.find_all(exp.Table)):
        if not isinstance(node.this, exp.Identifier):
            if node.db or not isinstance(node.this, exp.Func):
                raise ToolError(f"{_ONLY_READS} {quote(node.sql(dialect))} is not allowed in it.")
            continue
        if dialect == "mysql" and node.name.lower() == "dual" and not (node.db or node.this.quoted):
            node.replace(exp.select("1").subquery("one"))  # sqlglot would quote the name
            continue
        cte = None if node.db else _visible_query(node, exists=tables.find("", node.name) is not None)
        if not node.alias:
            node.set("alias", exp.TableAlias(this=node.this.copy()))
        if cte is not None:
            node.set("this", exp.to_identifier(names[id(cte)]))
            continue
        place = tables.require(node.db, node.name)
        node.set("this", exp.to_identifier(place.table, quoted=True))
        node.set("db", exp.to_identifier(place.schema, quoted=True))
        node.set("catalog", None)
        real.append((node, place))
    for cte in tree.find_all(exp.CTE):
        cte.args["alias"].set("this", exp.to_identifier(names[id(cte)]))
    for column in tree.find_all(exp.Column):
        column.set("db", None)
        column.set("catalog", None)
    return real


def _visible_query(table: Any, *, exists: bool) -> Any:
    """The WITH query that the name means. Inside its own definition, it means a real table unless it is RECURSIVE."""
    node, inside = table, None
    while (node := node.parent) is not None:
        if isinstance(node, exp.CTE):
            inside = node
        clause = next((child for child in node.iter_expressions() if isinstance(child, exp.With)), None)
        for cte in clause.expressions if clause else ():
            if cte is inside and exists and not clause.args.get("recursive"):  # type: ignore[union-attr]
                break
            if cte.alias.lower() == table.name.lower():
                return cte
    return None
