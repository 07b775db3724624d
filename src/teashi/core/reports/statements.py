"""Laying out a SQL statement for reading, with not one of its characters changed."""

import re

_TOKEN = re.compile(
    r"""'[^']*'?|"[^"]*"?|`[^`]*`?|--.*|/\*.*?(?:\*/|$)|(?P<open>\()|(?P<close>\))|(?<![\w.])(?P<clause>select|from|where"""
    r"|(?:group|order) +by|having|qualify|window|limit|union|except|intersect"
    r"|(?:(?:left|right|full|inner|outer|cross|asof|anti|semi) +){0,3}join)\b",
    re.IGNORECASE,
)


def clauses(statement: str) -> list[tuple[int, str]]:
    """Pieces to show one to a line, each with its depth. A statement that has its own lines is one piece."""
    if "\n" in statement.strip():
        return [(0, statement)]
    starts = [(0, 0)]
    # For each open bracket, whether it holds a query. The FROM of extract(year FROM day) starts no clause.
    queries = [True]
    for token in _TOKEN.finditer(statement):
        if token["open"]:
            queries.append(False)
        elif token["close"] and len(queries) > 1:
            queries.pop()
        elif token["clause"]:
            queries[-1] |= token["clause"].lower() == "select"
            if queries[-1] and token.start():
                starts.append((min(len(queries) - 1, 6), token.start()))
    ends = [start for _, start in starts[1:]] + [len(statement)]
    return [(depth, statement[start:end]) for (depth, start), end in zip(starts, ends, strict=True)]
