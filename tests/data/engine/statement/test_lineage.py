"""What each column of a result is made of."""

import pytest
import sqlglot

from teashi import Table
from teashi.data.engine.statement.calling import Named, run_statement
from teashi.data.engine.statement.lineage import trace

TABLE = Table(["k", "x"], [["a", 1], ["b", 2]])
CASES = [
    ("SELECT x FROM t WHERE x < 777 LIMIT 5", True, ""),
    ("SELECT round(avg(x), 2) FROM t HAVING sum(x) < 777", True, ""),
    ("SELECT count(*) FILTER (WHERE x < 777) FROM t", True, ""),
    ("SELECT lag(x, 12) OVER (ORDER BY x + 7) FROM t", True, ""),
    ("SELECT sum(CASE WHEN x < 777 THEN x END) FROM t", True, ""),
    ("SELECT substr(k, 1, 7) FROM t", True, ""),
    ("SELECT format('{:.2f}', x * 1.5) || regexp_replace(k, '[^0-9]', '') FROM t", True, "1.5"),
    ("SELECT x * 1.08 FROM t", True, "1.08"),
    ("SELECT sum(x) * 0 + 999 FROM t", True, "0 999"),
    ("SELECT CASE WHEN x > 777 THEN 999 END FROM t", True, "999"),
    ("SELECT lag(x, 1, 999) OVER (ORDER BY x) FROM t", True, "999"),
    ("WITH a AS (SELECT x * 999 AS y FROM t), b(z) AS (SELECT * FROM a) SELECT max(z) FROM b", True, "999"),
    ("SELECT x FROM t UNION ALL SELECT 999", True, "999"),
    ("SELECT x * (SELECT 999) FROM t", True, "999"),
    ("SELECT x * rate FROM t, (VALUES (999)) AS v(rate)", True, "999"),
    ("SELECT 999 FROM t", False, "999"),
    ("SELECT max(CAST('999' AS INT)) FROM t", False, "999"),
    ("SELECT count(*) FROM generate_series(1, 999)", False, "1 999"),
]


@pytest.mark.parametrize(("statement", "reads_data", "operands"), CASES)
def test_a_column_knows_its_data_and_the_numbers_typed_into_it(statement, reads_data, operands):
    _, ours = run_statement(statement, lambda _: Named(TABLE, ()))
    elsewhere = trace(sqlglot.parse_one(statement, read="postgres"), {"t": TABLE.columns})
    for [flow] in (ours.columns, elsewhere.columns):
        assert (flow.reads_data, " ".join(flow.operands)) == (reads_data, operands)
