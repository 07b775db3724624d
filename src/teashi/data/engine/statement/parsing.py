"""From a statement's text to a tree that holds one SELECT, and only what is allowed in one."""

from difflib import get_close_matches
from typing import Any, ClassVar

from sqlglot import exp
from sqlglot.dialects.duckdb import DuckDB
from sqlglot.errors import ErrorLevel, ParseError, SqlglotError
from sqlglot.parsers.duckdb import DuckDBParser
from sqlglot.tokenizer_core import Token, TokenType

from teashi.data.engine.statement.allowed import FUNCTIONS, SYNTAX, TABLE_FUNCTIONS
from teashi.data.engine.statement.messages import Reference
from teashi.data.engine.statement.trees import call_name, cte_of, swap
from teashi.errors import DataError
from teashi.text.labels import quote, shorten

TOO_DEEP = "The SQL is nested too deeply. Split it into steps with WITH."

_DIALECT = DuckDB()
_ONLY_SELECT = "Only one SELECT can run here, over the tables that you were shown"
_QUOTING = "Put a heading that has spaces or signs, or that is an SQL word, in double quotes."


class _Tokenizer(DuckDB.Tokenizer):
    IDENTIFIERS: ClassVar = ['"', "`"]


class _Parser(DuckDBParser):
    """Leaves every call as it was written. sqlglot would otherwise translate it to its own function and back."""

    FUNCTIONS: ClassVar = {}
    EXTRACT_FUNCTIONS: ClassVar = {}
    TYPE_CONVERTERS: ClassVar = {}
    FUNCTION_PARSERS: ClassVar = {
        name: DuckDBParser.FUNCTION_PARSERS[name]
        for name in ("CAST", "TRY_CAST", "EXTRACT", "TRIM", "SUBSTRING", "POSITION")
    }

    def _parse_simplified_pivot(self, is_unpivot: bool | None = None) -> Any:
        """A SELECT from the PIVOT. sqlglot's own takes no ORDER BY, no formula in USING and no AS inside IN."""
        source = self._parse_table()
        keys = self._parse_csv(self._parse_pivot_key) if self._match(TokenType.ON) else []
        into = self._parse_unpivot_columns()
        using = self._parse_csv(self._parse_expression) if self._match(TokenType.USING) else []
        parts = {"expressions": keys, "into": into, "using": using, "group": self._parse_group()}
        pivot = exp.Subquery(this=exp.Pivot(this=source, unpivot=is_unpivot, **parts))
        return self._parse_query_modifiers(exp.Select(expressions=[exp.Star()], from_=exp.From(this=pivot)))

    def _parse_pivot_key(self) -> exp.Expr | None:
        key = self._parse_bitwise()
        if self._match(TokenType.IN):
            return exp.In(this=key, expressions=self._parse_wrapped_csv(self._parse_expression))
        return self._parse_alias(key, explicit=True)


def parse(text: str) -> exp.Expr:
    try:
        trees = [tree for tree in _Parser(dialect=_DIALECT).parse(_tokens(text), text) if tree]
    except ParseError as error:
        if isinstance(error.__cause__, RecursionError):
            raise DataError(TOO_DEEP) from None
        at = error.errors[0] if error.errors else {}
        near = f"{str(at.get('start_context') or '')[-30:]}{at.get('highlight') or ''}"
        raise DataError(f"The SQL has a syntax error at the end of {quote(near)}. {_QUOTING}") from None
    except SqlglotError:
        raise DataError("The SQL has a quote or a comment that is not closed.") from None
    trees = [tree for tree in trees if not isinstance(tree, exp.Semicolon)]
    if len(trees) != 1:
        raise DataError(f"{_ONLY_SELECT}, and this has {len(trees)} statements.")
    tree = trees[0]
    if isinstance(tree, exp.Values):
        tree = exp.select("*").from_(tree)
    if not isinstance(tree, exp.Select | exp.SetOperation | exp.Subquery):
        raise DataError(f"{_ONLY_SELECT}. Its result gets a name, which the next one can use.")
    for call in reversed(list(tree.find_all(exp.WithinGroup, exp.Anonymous, exp.Extract))):
        swap(call, _plainer(call))
    for node in tree.walk():
        _check(node)
    return tree


def _plainer(node: exp.Expr) -> exp.Expr:
    """Another spelling of the same, so that later steps need to know only one."""
    if isinstance(node, exp.Extract) and node.name.lower() == "epoch":
        return exp.Anonymous(this="epoch", expressions=[node.expression])
    if call_name(node) == "try":
        # Around a formula, it would hide the overflow that makes a statement run again with wider types.
        if len(node.expressions) != 1 or not isinstance(cast := node.expressions[0], exp.Cast):
            raise DataError("try() takes only a cast here. There are also number(x) and try_strptime(x, format).")
        return exp.TryCast(this=cast.this, to=cast.to)
    if isinstance(node, exp.WithinGroup) and node.expression.expressions:
        name, ordered = call_name(node.this), node.expression.expressions[0]
        if name == "mode" and not node.this.expressions:
            return exp.Anonymous(this=name, expressions=[ordered.this])
        if name in ("percentile_cont", "percentile_disc") and node.this.expressions:
            share = node.this.expressions[0]
            if ordered.args.get("desc") and (name == "percentile_cont" or (share.is_number and not share.to_py())):
                share = exp.Literal.number(1) - share
            elif ordered.args.get("desc"):  # DuckDB counts a negative share from the top
                share = exp.Neg(this=exp.paren(share))
            return exp.Anonymous(this=name.replace("percentile", "quantile"), expressions=[ordered.this, share])
    return node


def _tokens(text: str) -> list[Token]:
    """`4月` is a heading. As SQL has it, it would be the number 4 under the name 月."""
    tokens: list[Token] = []
    for token in _Tokenizer(dialect=_DIALECT).tokenize(text):
        last = tokens[-1] if tokens else None
        joined = last and last.token_type == TokenType.NUMBER and token.start <= last.end + 1
        if last and joined and token.token_type == TokenType.VAR:
            last.token_type, last.text, last.end = TokenType.IDENTIFIER, text[last.start : token.end + 1], token.end
        else:
            tokens.append(token)
    return tokens


def _check(node: exp.Expr) -> None:
    name = call_name(node)
    if type(node).__name__ not in SYNTAX or (isinstance(node, exp.Dot) and call_name(node.expression)):
        raise DataError(f"{quote(shorten(node.sql(_DIALECT), 60))} is not allowed. {_ONLY_SELECT}.")
    if isinstance(node, exp.Table | exp.Lateral) and (called := call_name(node.this)):
        if called not in (*TABLE_FUNCTIONS, "unnest", "records", "with_totals"):
            raise DataError(f"{quote(called)} is not allowed. {_ONLY_SELECT}.")
    elif isinstance(node, exp.Anonymous) and name not in FUNCTIONS and not _names_table(node):
        near = ", ".join(get_close_matches(name[:50], FUNCTIONS, 4, 0.5)) or "none"
        hint = "The dialect is DuckDB's, with strftime(day, '%Y-%m') for dates." if name.isascii() else _QUOTING
        raise DataError(f"There is no function {quote(name)} here. The nearest are: {near}. {hint}")


def _names_table(call: exp.Expr) -> bool:
    """Whether this is records() or with_totals(), in the place of a table."""
    inside = call.parent if call_name(call.parent) == "with_totals" else call
    return call_name(call) in ("records", "with_totals") and inside is not None and isinstance(inside.parent, exp.Table)


def references(tree: exp.Expr) -> list[Reference]:
    """The tables that a statement reads, in the order in which it names them."""
    found = (reference(table) for table in tree.find_all(exp.Table, bfs=False) if not cte_of(table))
    return list(dict.fromkeys(filter(None, found)))


def reference(table: exp.Table) -> Reference | None:
    """None for a table that a function such as range() makes up."""
    if not call_name(table.this):
        return _named([part.name for part in table.parts])
    return _called(table.this) if call_name(table.this) in ("records", "with_totals") else None


def _named(names: list[str]) -> Reference:
    return Reference(names[0], ".".join(names[1:]))


def _called(call: exp.Expr) -> Reference:
    name, (first, *rest) = call_name(call), call.expressions or [None]
    if call_name(first) == "records" and name == "with_totals":
        found = _called(first)
    elif isinstance(first, exp.Column | exp.Literal):
        found = _named([part.name for part in first.parts] if isinstance(first, exp.Column) else [first.name])
    else:
        found = None
    if found and name == "with_totals" and not rest:
        return Reference(found.name, found.part, found.path, with_totals=True)
    if found and name == "records" and len(rest) < 2 and all(isinstance(path, exp.Literal) for path in rest):
        return Reference(found.name, found.part, rest[0].name if rest else "")
    raise DataError("Write with_totals(v1), or records('v1', '/path/to/items').")


def sql_of(node: exp.Expr, *, quoted: bool = True) -> str:
    """DuckDB's SQL for a tree. sqlglot is not allowed to drop what it cannot write."""
    if isinstance(node, exp.Var):
        return node.name
    node = node.copy()
    for nulls in list(node.find_all(exp.IgnoreNulls, exp.RespectNulls)):
        # sqlglot writes these only for the functions that it has translated.
        words = "IGNORE NULLS" if isinstance(nulls, exp.IgnoreNulls) else "RESPECT NULLS"
        inner = sql_of(nulls.this, quoted=quoted)
        text = f"{inner[:-1]} {words})" if isinstance(nulls.parent, exp.Window) else f"{inner} {words}"
        nulls.replace(exp.Var(this=text))
    options: dict[str, Any] = {"identify": quoted, "comments": False, "normalize_functions": "lower"}
    try:
        return _DIALECT.generate(node, copy=False, unsupported_level=ErrorLevel.IMMEDIATE, **options)
    except SqlglotError as error:
        raise DataError(f"This SQL cannot run here: {error}") from None
