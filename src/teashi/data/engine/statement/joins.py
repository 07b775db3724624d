"""Notes on a join that drops rows or repeats them, either of which silently changes a sum."""

from dataclasses import dataclass

from sqlglot import exp

from teashi.data.engine.statement.parsing import sql_of
from teashi.data.engine.statement.trees import conjuncts
from teashi.text.labels import quote


@dataclass(frozen=True)
class JoinCheck:
    select: str
    """Counts the rows on each side by what they match."""
    left: str
    right: str
    side: str
    keyed: bool
    keys_decide: bool
    """No other condition compares the two sides."""
    left_filtered: bool

    def notes(self, counts: tuple[int, int, int, int, int, str | None, str | None]) -> list[str]:
        """`lost` left rows and `spare` right rows have no match. `most_*` is a side's most rows for one key."""
        lost, spare, repeated, most_left, most_right, lost_key, spare_key = counts
        notes = []
        if lost and self.keyed:
            notes.append(_unmatched(lost, lost_key, self.left, self.right, kept=self.side in ("LEFT", "FULL")))
        # Products that nobody ordered are no loss, but orders of an unknown product are.
        kept = self.side in ("RIGHT", "FULL")
        if spare and self.keyed and not self.left_filtered and (kept or most_right > 1 or most_left == 1):
            notes.append(_unmatched(spare, spare_key, self.right, self.left, kept=kept))
        if repeated and self.keys_decide and (self.keyed or repeated > 1):
            rows = f"{repeated:,} row{'s' * (repeated > 1)} of {self.left}"
            notes.append(f"{rows} matched several rows of {self.right}, so a sum would count their values repeatedly.")
        return notes


def _unmatched(count: int, key: str | None, side: str, other: str, *, kept: bool) -> str:
    such = "" if key is None else f", such as {quote(key)},"
    fate = (
        ("have" if count > 1 else "has") + " empty cells for it"
        if kept
        else ("were" if count > 1 else "was") + " left out"
    )
    return f"{count:,} row{'s' * (count > 1)} of {side}{such} found no match in {other} and {fate}."


def mark_conditions(condition: exp.Expr) -> None:
    """Record which tables each test reads, before its parts are rewritten."""
    for test in conjuncts(condition):
        sides = [test.this, test.expression] if isinstance(test, exp.EQ | exp.NullSafeEQ) else [test]
        test.meta["tables"] = [{column.table for column in side.find_all(exp.Column)} for side in sides]


def join_checks(select: exp.Select) -> list[JoinCheck]:
    if not (joins := select.args.get("joins")):
        return []
    checks: list[JoinCheck] = []
    where = conjuncts(select.args["where"].this) if select.args.get("where") else []
    left, source = {select.args["from_"].this.alias}, sql_of(select.args["from_"].this)
    for join in joins:
        if join.method == "POSITIONAL":
            break
        check = _check(join, source, left, where)
        if not (check.keyed or join.args.get("on")):  # counting the rows of a cross join could take for ever
            return [*checks, check] if "relation" in join.this.meta and _reads_data(join.this) else checks
        if join.kind not in ("SEMI", "ANTI") and join.method != "ASOF":
            checks.append(check)
        left, text = left | join.meta["right"], sql_of(join)
        source += text if text.startswith(",") else f" {text}"
    return checks


def _reads_data(table: exp.Expr) -> bool:
    return bool(table.meta["relation"][1].reads_data)


def _check(join: exp.Join, source: str, left: set[str], where: list[exp.Expr]) -> JoinCheck:
    right: set[str] = join.meta["right"]
    on = conjuncts(join.args.get("on"))
    keys, left_tests, right_tests, others, named = [], [], [], 0, ""
    for test in (*on, *where):
        sides: list[set[str]] = test.meta.get("tables", [])
        tables = set().union(*sides)
        if tables <= left:
            left_tests.append(sql_of(test))
        elif tables <= right:
            right_tests.append(sql_of(test))
        elif tables <= left | right:
            pair = sorted(zip(sides, (test.this, test.expression), strict=False), key=lambda s: not s[0] <= left)
            if len(pair) == 2 and pair[0][0] <= left and pair[1][0] <= right and (not on or any(test is t for t in on)):
                operator = "=" if isinstance(test, exp.EQ) else "IS NOT DISTINCT FROM"
                keys.append((sql_of(pair[0][1]), operator, sql_of(pair[1][1])))
                named = named or min(pair[0][0])
            else:
                others += 1
    ours, theirs = ("".join(f"{key[side]} AS k{i}, " for i, key in enumerate(keys)) for side in (0, 2))
    same = " AND ".join(f"a.k{i} {operator} b.k{i}" for i, (_, operator, _) in enumerate(keys)) or "true"
    examples = "min(a.k0) FILTER (b.n IS NULL)::TEXT, min(b.k0) FILTER (a.n IS NULL AND b.wanted > 0)::TEXT"
    kept, wanted = (" AND ".join(f"({test})" for test in tests) or "true" for tests in (left_tests, right_tests))
    counting = f"""
        SELECT sum(a.n) FILTER (b.n IS NULL), sum(b.wanted) FILTER (a.n IS NULL), sum(a.n) FILTER (b.wanted > 1),
            coalesce(max(a.n), 0), coalesce(max(b.n), 0), {examples if keys else "NULL, NULL"}
        FROM (SELECT {ours}count(*) AS n FROM {source} WHERE {kept} GROUP BY ALL) a
        FULL JOIN (SELECT {theirs}count(*) AS n, count(*) FILTER ({wanted}) AS wanted FROM {sql_of(join.this)}
            GROUP BY ALL) b ON {same}"""
    names = [_name(name) for name in (named or min(left), min(right, default=""))]
    return JoinCheck(counting, names[0], names[1], join.side, bool(keys), not others, bool(left_tests))


def _name(alias: str) -> str:
    return "a subquery" if not alias or alias.startswith("table ") else alias
