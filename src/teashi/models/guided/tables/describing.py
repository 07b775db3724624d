"""Says in plain English or Japanese what a statement computes. Nothing here comes from the model's own words."""

from collections.abc import Iterable

from sqlglot import exp

from teashi.data.render.markdown import escape
from teashi.models.guided.tables.blanks import Treatment
from teashi.models.guided.tables.parsing import field_of, tables_of
from teashi.models.guided.tables.schema import TableLayout
from teashi.models.guided.tables.shaping import stated_groups
from teashi.text import labels

# The blanks are the node's operands, in order.
_PHRASES: dict[type[exp.Expr] | str, tuple[str, str]] = {
    exp.Sum: ("total {}", "{}の合計"),
    exp.Avg: ("average {}", "{}の平均"),
    exp.Median: ("median {}", "{}の中央値"),
    exp.Min: ("lowest {}", "{}の最小値"),
    exp.Max: ("highest {}", "{}の最大値"),
    exp.Count: ("number of {}", "{}の件数"),
    exp.Abs: ("absolute {}", "{}の絶対値"),
    exp.Round: ("rounded {}", "{}（四捨五入）"),
    exp.DateDiff: ("days from {1} to {0}", "{1}から{0}までの日数"),
    exp.Add: ("{} + {}", "{}＋{}"),
    exp.Sub: ("{} − {}", "{}−{}"),
    exp.Mul: ("{} × {}", "{}×{}"),
    exp.Div: ("{} ÷ {}", "{}÷{}"),
    exp.Neg: ("-{}", "-{}"),
    exp.Paren: ("({})", "（{}）"),
    exp.EQ: ("{} is {}", "{}が{}"),
    exp.NEQ: ("{} is not {}", "{}が{}以外"),
    exp.GT: ("{} is over {}", "{}が{}超"),
    exp.GTE: ("{} is at least {}", "{}が{}以上"),
    exp.LT: ("{} is under {}", "{}が{}未満"),
    exp.LTE: ("{} is at most {}", "{}が{}以下"),
    exp.Between: ("{} is from {} to {}", "{}が{}以上{}以下"),
    exp.Like: ("{} matches {}", "{}が{}に一致"),
    exp.Is: ("{} is empty", "{}が空欄"),
    exp.In: ("{} is one of {}", "{}が{}のいずれか"),
    exp.And: ("{} and {}", "{}、かつ{}"),
    exp.Or: ("{} or {}", "{}、または{}"),
    exp.Not: ("not ({})", "（{}）以外"),
    exp.If: ("{1} if {0}", "{0}なら{1}"),
    exp.Union: ("{}, together with {}", "{}と、{}を合わせたもの"),
    exp.Intersect: ("what is both in {} and in {}", "{}と、{}に共通するもの"),
    exp.Except: ("{}, less {}", "{}から、{}を除いたもの"),
    "not In": ("{} is none of {}", "{}が{}以外"),
    "not Is": ("{} is not empty", "{}が空欄以外"),
    "since": ("{} is on or after {}", "{}が{}以降"),
    "before": ("{} is before {}", "{}が{}より前"),
    "%Y": ("year of {}", "{}の年"),
    "%Y-%m": ("month of {}", "{}の年月"),
    "%m": ("month of {}", "{}の月"),
    "%w": ("weekday of {} (Sunday is 0)", "{}の曜日（日曜が0）"),
    "%H": ("hour of {}", "{}の時"),
    "day": ("day of {}", "{}の日付"),
    "label": ('"{}"', "「{}」"),
    "count": ("number of rows", "件数"),
    "kinds": ("number of different {}", "{}の種類数"),
    "count if": ("number where {}", "{}の件数"),
    "only if": ("{1} where {0}", "{0}の{1}"),
    "else": ("otherwise {}", "それ以外は{}"),
    "overall": ("overall {}", "全体の{}"),
    "within": ("{} within each {}", "{1}内の{0}"),
    "star": ("all columns", "すべての列"),
    "list": (", ", "、"),
    "distinct": ("different {}", "重複を除いた{}"),
    "from": ("{1} in {0}", "{0}の{1}"),
    "where": ("{1}, where {0}", "{0}の行について、{1}"),
    "group": ("{1} for each {0}", "{0}ごとの{1}"),
    "having": ("{1}, keeping those whose {0}", "{1}（{0}のもの）"),
    "descending": ("{1}, highest {0} first", "{1}（{0}の大きい順）"),
    "ascending": ("{1}, lowest {0} first", "{1}（{0}の小さい順）"),
    "top": ("{1}, only where {0} is highest", "{1}（{0}が最大のもの）"),
    "bottom": ("{1}, only where {0} is lowest", "{1}（{0}が最小のもの）"),
    "offset": ("{1}, less the first {0}", "{1}から上位{0}件を除いたもの"),
    "limit": ("{1}, the first {0}", "{1}の先頭{0}件"),
    "blank kept": (" Rows with no {} are included.", "{}が空欄の行も含みます。"),
    "blank dropped": (" Rows with no {} are left out.", "{}が空欄の行は含みません。"),
    "blank zero": (" An empty {} counts as 0.", "{}の空欄は0として計算しています。"),
    "no rows": (" Those with no row in {} are left out.", "{}に行が1つもないものは含みません。"),
    "sentence": ("Computed: {}.", "{}です。"),
}


class Describer:
    def __init__(self, layout: TableLayout, japanese: bool) -> None:
        self._layout = layout
        self._japanese = japanese

    def sentence(self, tree: exp.Query) -> str:
        return escape(self._say("sentence", self._text(tree)))

    def remarks(self, treatments: Iterable[Treatment]) -> str:
        return escape("".join(self._say(*each) for each in treatments))

    def headings(self, tree: exp.Query) -> tuple[str, ...]:
        first = tree.find(exp.Select, bfs=False)
        items = first.expressions if first else []
        # PostgreSQL cuts a name at 63 bytes.
        return labels.unique_names(labels.shorten(self._text(item), 80) for item in items)

    def _say(self, key: type[exp.Expr] | str, *parts: str) -> str:
        return _PHRASES[key][self._japanese].format(*parts)

    def _list(self, nodes: list[exp.Expr]) -> str:
        return self._say("list").join(map(self._text, nodes))

    def _text(self, node: exp.Expr) -> str:
        if column := field_of(node, self._layout):
            if column.factors:
                return self._say(exp.Paren, self._say(exp.Mul, "", "").join(each.heading for each in column.factors))
            is_shared = any(each.heading == column.heading and each.name != column.name for each in self._layout.fields)
            return column.name if is_shared else column.heading
        match node:
            case exp.Select():
                return self._select(node)
            case exp.Subquery():
                return self._say(exp.Paren, self._text(node.this))
            case exp.Literal():
                return self._say("label", node.name) if node.is_string else node.name
            case exp.Star():
                return self._say("star")
            case exp.Count(this=exp.Star() | exp.Literal()):
                return self._say("count")
            case exp.Count(this=exp.Distinct() as distinct):
                return self._say("kinds", self._list(distinct.expressions))
            case exp.Sum(this=exp.Case() as case) | exp.Count(this=exp.Case() as case) if _is_filter(case):
                branch = case.args["ifs"][0]
                if branch.args["true"].name == "1":
                    return self._say("count if", self._text(branch.this))
                return self._say(
                    "only if", self._text(branch.this), self._text(type(node)(this=branch.args["true"].copy()))
                )
            case exp.Case():
                default = [self._say("else", self._text(each)) for each in [node.args.get("default")] if each]
                return self._say(exp.Paren, self._say("list").join([*map(self._text, node.args["ifs"]), *default]))
            case exp.Window():
                parts = node.args.get("partition_by")
                return self._say("within" if parts else "overall", self._text(node.this), self._list(parts or []))
            case exp.TimeToStr():
                return self._say(
                    node.text("format") if node.text("format") in _PHRASES else "day", self._text(node.this)
                )
            case exp.In() | exp.Not(this=exp.In()):
                inner = node.this if isinstance(node, exp.Not) else node
                members = self._list(inner.expressions or [inner.args["query"]])
                return self._say(exp.In if inner is node else "not In", self._text(inner.this), members)
            case exp.Not(this=exp.Is()):
                return self._say("not Is", self._text(node.this.this))
            case exp.Paren(this=exp.And()) if not isinstance(node.parent, exp.Or):
                return self._text(node.this)
            case exp.GTE() | exp.LT() if (column := field_of(node.this, self._layout)) and column.is_calendar:
                bound = node.expression.name if node.expression.is_string else self._text(node.expression)
                return self._say("since" if isinstance(node, exp.GTE) else "before", self._text(node.this), bound)
        if type(node) not in _PHRASES:
            return node.sql()
        if isinstance(node, exp.AggFunc) and isinstance(node.this, exp.Binary):
            return self._say(type(node), self._say(exp.Paren, self._text(node.this)))
        if isinstance(node, exp.Paren) and isinstance(node.parent, exp.Where):
            return self._text(node.this)
        operands = [node.args.get(name) for name in ("this", "expression", "true", "low", "high")]
        return self._say(type(node), *(self._text(each) for each in operands if each))

    def _select(self, select: exp.Select) -> str:
        groups = stated_groups(select)
        text = self._list([item for item in select.expressions if item not in groups] or select.expressions)
        if select.args.get("distinct"):
            text = self._say("distinct", text)
        if groups and all(item in groups for item in select.expressions):
            text = self._say("distinct", text)
        elif groups:
            text = self._say(
                "group", self._list([each for each in groups if each in select.expressions] or groups), text
            )
        titles = self._say("list").join(each.title for each in tables_of(select, self._layout))
        text = self._say("from", titles or self._text(select.args["from_"].this), text)
        for clause in ("where", "having"):
            if condition := select.args.get(clause):
                text = self._say(clause, self._text(condition.this), text)
        limit = select.args["limit"].expression.name if select.args.get("limit") else ""
        skipped = select.args["offset"].expression.name if select.args.get("offset") else ""
        is_winner = limit == "1" and not skipped and select.args.get("order")
        if order := select.args.get("order"):
            first = order.expressions[0]
            ways = ("bottom", "top") if is_winner else ("ascending", "descending")
            text = self._say(ways[bool(first.args.get("desc"))], self._text(first.this), text)
        text = self._say("offset", skipped, text) if skipped else text
        return self._say("limit", limit, text) if limit and not is_winner else text


def _is_filter(case: exp.Case) -> bool:
    default = case.args.get("default")
    return len(case.args["ifs"]) == 1 and not case.this and (default is None or default.sql() in ("0", "NULL"))
