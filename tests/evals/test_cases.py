import pytest

from teashi import Result
from teashi.core.result import Call
from teashi.evals.cases import Case, faults

STATEMENT = "SELECT 商品, SUM(金額) FROM v1 JOIN v2 USING (商品) WHERE status = 'completed' GROUP BY 1"
WHERE = [{"column": "status", "op": "=", "value": "completed"}]


def query(**arguments):
    return {"tool": "query", "arguments": arguments}


@pytest.mark.parametrize(
    ("expected", "passes"),
    [
        ({"calls": ["query"], "exact_calls": True}, True),
        ({"calls": ["join", query(ref="v3", group_by=["商品"], where=WHERE)], "exact_calls": True}, True),
        ({"calls": [query(measures=[{"fn": "sum", "column": "金額", "name": "売上"}])]}, True),
        ({"calls": [query(measures=[{"fn": "avg", "column": "金額"}])]}, False),
        ({"calls": [query(group_by=["店"])]}, False),
        ({"calls": ["query", "browse"]}, False),
        ({"forbidden_calls": "query"}, False),
    ],
)
def test_a_statement_counts_as_the_query_that_a_case_expects(expected, passes):
    calls = [Call("1", "sql", {"query": STATEMENT}, "completed")]
    found = list(faults(Case(prompt="?", **expected), Result("completed", "Done."), calls, 2))
    assert (found == []) == passes
