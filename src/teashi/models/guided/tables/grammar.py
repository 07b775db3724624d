"""A GBNF grammar of one SELECT in which only real tables and columns can be written."""

import json
from collections.abc import Iterable

from teashi.models.guided.tables.schema import TableLayout

UNANSWERABLE = "NONE"

# A small model puts WHERE after GROUP BY, and a total in WHERE. Mending both works better than forbidding them.
_SELECT = r"""
comment ::= "-- " [^\n]{1,240} "\n"
query ::= select (" " ("UNION" | "INTERSECT" | "EXCEPT") " " select)?
select ::= "SELECT" first-item (", " item){0,7} " FROM " from (where group? | group where?)? order? limit?
where ::= " WHERE " any-test
limit ::= " LIMIT " digits (" OFFSET " digits)?
item ::= "*" | any-sum
from ::= table joins | "(" query ")"
group ::= " GROUP BY " row-sum (", " row-sum){0,3} having
order ::= " ORDER BY " sorted (", " sorted){0,2}
sorted ::= any-sum (" DESC" | " ASC")?
members ::= "SELECT " "DISTINCT "? column " FROM " table joins (" WHERE " row-test)?
figure ::= "(SELECT " aggregate " FROM " table joins (" WHERE " row-test)? ")"
extreme ::= "(SELECT " ("MIN(" | "MAX(") row-sum ") FROM " table (" WHERE " row-test)? ")"
row-thing ::= column | date | subquery | row-compound
any-thing ::= column | date | subquery | any-compound | aggregate (" OVER (" partition? ")")?
aggregate ::= "COUNT(*)" | "COUNT(" "DISTINCT "? row-sum ")" | ("MIN(" | "MAX(") row-sum ")" | statistic
statistic ::= ("SUM(" | "AVG(" | "MEDIAN(") number-sum ")" | "SUM(" aggregate ") OVER ()"
number-sum ::= number-term (" " [-+*/] " " number-term){0,7}
number-term ::= (table ".")? number | digits ("." digits)? | days | "ABS"? "(" number-sum ")" | row-case | figure
partition ::= "PARTITION BY " column
value ::= text | "-"? digits ("." digits)? | "TRUE" | "FALSE"
text ::= "'" ([^'\n] | "''"){0,80} "'"
gap ::= "[" [^\]\n]{1,40} "]"
digits ::= [0-9]{1,15}
date ::= "strftime('" ("%Y" | "%Y-%m" | "%Y-%m-%d" | "%m" | "%w" | "%H") "', " calendar ")" | part | days
part ::= ("YEAR(" | "MONTH(" | "DATE(") calendar ")"
"""
# Written once for a row, where no aggregate may stand, and once for anywhere else.
_EXPRESSION = r"""
@-test ::= "NOT "? (@-subject @-predicate | "(" @-test ")") ((" AND " | " OR ") @-test)?
@-predicate ::= " " ("=" | "!=" | "<>" | "<" | "<=" | ">" | ">=") " " @-sum | " IS " "NOT "? "NULL" | " NOT"? @-member
@-member ::= " IN (" (members | value (", " value){0,19}) ")" | " BETWEEN " @-sum " AND " @-sum | " LIKE " text
@-subject ::= ("100 * " | "100.0 * ")? @-thing (" " [-+*/] " " @-term){0,7}
@-term ::= value | @-thing
@-sum ::= @-term (" " [-+*/] " " @-term){0,7}
@-compound ::= "(" @-sum ")" | "ROUND(" @-sum (", " digits)? ")" | "ABS(" @-sum ")" | @-case
@-case ::= "CASE" (" WHEN " @-test " THEN " @-sum){1,6} (" ELSE " @-sum)? " END"
"""


def grammar(layout: TableLayout, *, comment: bool = False, only_ranks: bool = False, gaps: bool = False) -> str:
    """With `comment`, the statement follows a line in which the model restates the question.

    With `only_ranks` there is no HAVING, and no subquery but an extreme. With those, a small model
    finds a winner wrongly. With `gaps`, words in brackets may stand for a column that the tables lack.
    """
    joins = '(" JOIN " table " ON " column " = " column){0,3}' if layout.needs_joins else '""'
    # A database may keep its dates in a column that it declares as text.
    calendar = [each for each in layout.fields if each.is_calendar or (each.kind == "text" and not each.values)]
    has_two_dates = any(sum(each in calendar for each in layout.view(table)) > 1 for table in layout.relations)
    numbers = [each for each in layout.fields if each.may_hold_numbers]
    gap = " | gap" * gaps
    # The model may leave out the space in SELECT 氏名. Made to write one, it turns to another column.
    unspaced = _one_of(each.name for each in layout.fields if not each.name[0].isascii())
    rules = [
        f'root ::= {"comment " * comment}(query ";" | "{UNANSWERABLE}")',
        f"table ::= {_one_of(relation.name for relation in layout.relations)}",
        'first-item ::= " " "DISTINCT "? item' + f" | {unspaced}" * bool(unspaced),
        'column ::= (table ".")? name',
        f"name ::= {_one_of(each.name for each in layout.fields)}{gap}",
        f"calendar ::= {_one_of(each.name for each in calendar or layout.fields)}{gap}",
        f"number ::= {_one_of(each.name for each in numbers or layout.fields)}{gap}",
        'days ::= "DATEDIFF(" calendar ", " calendar ")"' if has_two_dates else "days ::= number",
        f"joins ::= {joins}",
        'having ::= ""' if only_ranks else 'having ::= (" HAVING " any-test)?',
        "subquery ::= extreme" if only_ranks else "subquery ::= figure",
    ]
    return "\n".join(rules) + _SELECT + _EXPRESSION.replace("@", "row") + _EXPRESSION.replace("@", "any")


def _one_of(names: Iterable[str]) -> str:
    return " | ".join(json.dumps(name, ensure_ascii=False) for name in dict.fromkeys(names))
