"""A GBNF grammar of one SELECT in which only real tables and columns can be written."""

import json
from collections.abc import Iterable

from teashi.models.guided.tables.schema import TableLayout

UNANSWERABLE = "NONE"

_SELECT = r"""
comment ::= "-- " [^\n]{1,240} "\n"
query ::= select (" " ("UNION" | "INTERSECT" | "EXCEPT") " " select)?
select ::= "SELECT " "DISTINCT "? items " FROM " from (" WHERE " row-test)? group? order? limit?
limit ::= " LIMIT " digits (" OFFSET " digits)?
items ::= item (", " item){0,7}
item ::= "*" | group-sum
from ::= table joins | "(" query ")"
group ::= " GROUP BY " row-sum (", " row-sum){0,3} (" HAVING " group-test)?
order ::= " ORDER BY " sorted (", " sorted){0,2}
sorted ::= group-sum (" DESC" | " ASC")?
row-term ::= column | value | date | "(" query ")" | row-compound
group-term ::= column | value | date | "(" query ")" | group-compound | aggregate (" OVER (" partition? ")")?
aggregate ::= "COUNT(*)" | "COUNT(" "DISTINCT "? row-sum ")" | statistic "(" row-sum ")" | "SUM(" aggregate ") OVER ()"
statistic ::= "SUM" | "AVG" | "MIN" | "MAX" | "MEDIAN"
partition ::= "PARTITION BY " column
value ::= text | "-"? digits ("." digits)? | "TRUE" | "FALSE"
text ::= "'" ([^'\n] | "''"){0,80} "'"
digits ::= [0-9]{1,15}
"""
_DATE = r"""
date ::= "strftime('" format "', " calendar ")" | "DATEDIFF(" calendar ", " calendar ")"
format ::= "%Y" | "%Y-%m" | "%Y-%m-%d" | "%m" | "%w" | "%H"
"""
# Written once for a row, where no aggregate may stand, and once for a group.
_EXPRESSION = r"""
@-test ::= "NOT "? (@-sum @-predicate | "(" @-test ")") ((" AND " | " OR ") @-test)?
@-predicate ::= " " ("=" | "!=" | "<>" | "<" | "<=" | ">" | ">=") " " @-sum | " IS " "NOT "? "NULL" | " NOT"? @-member
@-member ::= " IN (" (query | value (", " value){0,19}) ")" | " BETWEEN " @-sum " AND " @-sum | " LIKE " text
@-sum ::= @-term (" " [-+*/] " " @-term){0,7}
@-compound ::= "(" @-sum ")" | "ROUND(" @-sum (", " digits)? ")" | "ABS(" @-sum ")" | @-case
@-case ::= "CASE" (" WHEN " @-test " THEN " @-sum){1,6} (" ELSE " @-sum)? " END"
"""


def grammar(layout: TableLayout, *, comment: bool) -> str:
    """With `comment`, the statement follows a line in which the model restates the question."""
    joins = '(" JOIN " table " ON " column " = " column){0,3}' if layout.needs_joins else '""'
    rules = [
        f'root ::= {"comment " * comment}(query ";" | "{UNANSWERABLE}")',
        f"table ::= {_one_of(relation.name for relation in layout.relations)}",
        'column ::= (table ".")? name',
        f"name ::= {_one_of(each.name for each in layout.fields)}",
        f"joins ::= {joins}",
    ]
    # A database may keep its dates in a column that it declares as text.
    calendar = [each.name for each in layout.fields if each.is_calendar or (each.kind == "text" and not each.values)]
    rules.append(f"calendar ::= {_one_of(calendar)}{_DATE}" if calendar else "date ::= column")
    return "\n".join(rules) + _SELECT + _EXPRESSION.replace("@", "row") + _EXPRESSION.replace("@", "group")


def _one_of(names: Iterable[str]) -> str:
    return " | ".join(json.dumps(name, ensure_ascii=False) for name in dict.fromkeys(names))
