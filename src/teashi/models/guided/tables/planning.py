"""Builds a query from what a question names. The model is asked only where several readings remain."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from teashi.data.render.profile import ColumnProfile
from teashi.data.table import Table
from teashi.models.guided.questions import Questioner
from teashi.models.guided.tables import vocabulary
from teashi.models.guided.tables.linking import Comparison, Links, TableMention, link
from teashi.models.guided.tables.translating import choose, translate
from teashi.plumbing.threads import in_thread
from teashi.text import labels
from teashi.text.language import is_japanese

_UNUSED = (
    "These words match no column or value, so no rows were selected by them: {}",
    "次の語は列名にも値にも一致しないため、絞り込みには使っていません: {}",
)
_STATISTICS = ("count", "sum", "avg", "median", "max", "min", "share")
_DIRECTIONS = {"least": "asc", "lowest": "asc", "earliest": "asc", "latest": "desc", "highest": "desc", "most": "desc"}


async def plan(question: str, tables: Mapping[str, Table], asker: Questioner) -> dict[str, Any] | None:
    """Arguments for `query` on the table that the question names most of, or None if it asks nothing of any."""
    linked = await in_thread(lambda: {name: link(question, table, date.today()) for name, table in tables.items()})
    ref = max(reversed(linked), key=lambda name: linked[name].strength)
    await translate(linked[ref], asker)
    planner = _Planner(question, linked[ref], asker)
    arguments = await planner.arguments()
    if arguments and (unused := ", ".join(planner.unexplained())):
        # One of them may have been a condition, without which the figures answer another question.
        asker.notices.append(_UNUSED[is_japanese(question)].format(unused))
    return {"ref": ref, **arguments} if arguments else None


class _Planner:
    def __init__(self, question: str, links: Links, asker: Questioner) -> None:
        self._question = question
        self._links = links
        self._cues = links.cues
        self._asker = asker
        self._free = list(links.mentions)
        """Mentions that have no part in the query yet."""
        self._compared: list[ColumnProfile] = []
        self._unplaced: list[str] = []

    async def arguments(self) -> dict[str, Any]:
        where = await self._filters()
        direction = next((way for cue, way in _DIRECTIONS.items() if cue in self._cues), None)
        if not direction and "which" in self._cues and self._cues.keys() & {"max", "min"}:
            direction = "desc" if self._cues.pop("max", None) is not None else "asc"
            self._cues.pop("min", None)
        if not direction and "sorted" in self._cues:
            direction = "asc"
        if counted := await self._distinct():
            shape = {"group_by": await self._groups(), "measures": [{"fn": "count_distinct", "column": counted}]}
        elif direction:
            shape = await self._ranking(direction)
        else:
            shape = await self._summary(filtered=bool(where))
        arguments = {"where": where, **shape, "limit": shape.get("limit", self._links.limit)}
        return {name: value for name, value in arguments.items() if value}

    def unexplained(self) -> list[str]:
        return [mention.text for mention in self._free if not mention.columns] + self._unplaced

    async def _filters(self) -> list[dict[str, Any]]:
        where: list[dict[str, Any]] = []
        for (name, negated), values in self._links.values.items():
            several = len(values := list(dict.fromkeys(values))) > 1
            op = (("=", "!="), ("in", "not in"))[several][negated]
            where.append({"column": name, "op": op, "value": values if several else values[0]})
            self._free = [m for m in self._free if m.per or [column.name for column in m.columns] != [name]]
        if self._links.dates:
            dated = self._nearest(self._links.dates[0].start, self._links.calendar) or self._links.calendar[0]
            where += ({"column": dated.name, "op": each.op, "value": each.value} for each in self._links.dates)
        for each in self._links.numbers:
            if column := await self._compared_column(each):
                self._compared.append(column)
                where.append({"column": column.name, "op": each.op, "value": each.value})
            else:
                self._unplaced.append(str(each.value))
        if "missing" in self._cues and (empty := self._nearest(self._cues["missing"], self._links.columns)):
            where.append({"column": empty.name, "op": "missing"})
        return where

    async def _compared_column(self, comparison: Comparison) -> ColumnProfile | None:
        numeric = [column for column in self._links.columns if column.type in ("integer", "decimal")]
        bound = Decimal(str(comparison.value[0] if comparison.op == "between" else comparison.value))
        holding = [c for c in numeric if c.distinct and Decimal(str(c.min)) <= bound <= Decimal(str(c.max))]
        if comparison.op == "=":
            numeric = holding
        # A name far from the number is more likely what is measured: 40歳以上の平均給与.
        if column := self._nearest(comparison.start, numeric, reach=2) or self._nearest(comparison.start, holding):
            return column
        if self._compared and self._compared[-1] in holding:
            return self._compared[-1]
        return await self._choose(holding or self._links.quantities * (comparison.op != "="), None)

    def _nearest(self, at: int, among: Sequence[ColumnProfile], reach: int = 1000) -> ColumnProfile | None:
        """The column named closest before `at`, or else after it. Its mention is used up."""
        text = self._links.text

        def distance(mention: TableMention) -> int:
            between = text[mention.end : at]
            return 500 + mention.start if mention.end > at else len(between.split() if text.isascii() else between)

        for mention in sorted(self._free, key=distance):
            fitting = [column for column in mention.columns if column in among]
            if len(fitting) == 1 and not mention.per and distance(mention) <= reach:
                self._free.remove(mention)
                return fitting[0]
        return None

    async def _distinct(self) -> str | None:
        """The column whose different values are counted: 何種類, or "how many drivers"."""
        labelled = [column for column in self._links.columns if column not in self._links.quantities]
        if "count_distinct" in self._cues:
            column = self._nearest(self._cues["count_distinct"], self._links.columns)
            word = next((m.text for m in self._free if not m.per), None)
            column = column or await self._choose(labelled, word)
            return column.name if column else None
        if "count" in self._cues and not self._cues.keys() & {*_STATISTICS, *_DIRECTIONS} - {"count"}:
            for mention in self._free:
                if mention.whole and not self._is_group(mention) and mention.columns[0] in labelled:
                    self._free.remove(mention)
                    return mention.columns[0].name
        return None

    def _is_group(self, mention: TableMention) -> bool:
        """Marked, or in a list whose other end is: 日付と商品ごと, "by date and product"."""
        mentions, text = self._links.mentions, self._links.text
        marked = [other for other in mentions if other.per]
        gaps = (text[min(mention.end, other.end) : max(mention.start, other.start)].strip() for other in marked)
        return mention.per or any(gap in ("と", "・", "、", ",", "and", "×", "&") for gap in gaps)

    async def _groups(self, *, unmarked: bool = False) -> list[str]:
        """With `unmarked`, a column of labels counts even without 別 or "per"."""
        links = self._links
        labelled = [column for column in links.columns if column not in links.quantities]
        repeating = [c for c in labelled if c.distinct < links.rows and c not in links.calendar] or labelled
        groups = []
        for mention in list(self._free):
            fitting = [column for column in mention.columns if column in labelled]
            if self._is_group(mention):
                # "top 3 by revenue" names a measure, but 年齢別 and "per age" name a group.
                numeric = mention.columns and not fitting
                if numeric and links.text[: mention.start].endswith(("by ", "by the ")) and len(self._measured()) == 1:
                    continue
                column = await self._choose(fitting or mention.columns or repeating, mention.text)
            elif unmarked and mention.whole and fitting and fitting[0].distinct < links.rows:
                column = fitting[0]
            else:
                continue
            self._free.remove(mention)
            groups += [column.name] if column else []
        if links.period:
            dated = next((column for column in links.calendar if column.name in groups), links.calendar[0])
            period = dated.name if (links.period, dated.type) == ("day", "date") else f"{links.period}({dated.name})"
            groups = [period, *(name for name in groups if name != dated.name)]
        return list(dict.fromkeys(groups))

    def _measured(self) -> list[TableMention]:
        return [mention for mention in self._free if any(c in self._links.quantities for c in mention.columns)]

    def _unit_counts(self) -> list[ColumnProfile]:
        return [column for column in self._links.quantities if vocabulary.QUANTITY.search(labels.words(column.name))]

    async def _quantities(self, *, or_rows: bool = False) -> list[str]:
        """The columns to measure. With `or_rows` the answer may be none, for a count of rows."""
        quantities = self._links.quantities
        if "units" in self._cues and self._unit_counts():
            quantities, or_rows = self._unit_counts(), False
        named = [[column for column in m.columns if column in quantities] for m in self._measured()]
        chosen = [await self._choose(columns, None) for columns in named if columns]
        if names := [column.name for column in chosen if column]:
            return list(dict.fromkeys(names))
        if vocabulary.MONEY.search(self._links.text):
            quantities = [c for c in quantities if vocabulary.MONEY.search(labels.words(c.name))] or quantities
        elif or_rows:
            return []
        column = await self._choose(quantities, None)
        return [column.name] if column else []

    async def _choose(self, columns: Sequence[ColumnProfile], word: str | None) -> ColumnProfile | None:
        return await choose(columns, word, self._question, self._asker)

    async def _measures(self) -> list[dict[str, Any]]:
        """The statistics that the question names."""
        fns = [fn for fn in _STATISTICS if fn in self._cues]
        how_much = "sum" in fns and self._links.text.startswith(("いくら", "how much"), self._cues["sum"])
        if how_much and self._cues.keys() & {"avg", "median", "max", "min"}:
            fns.remove("sum")  # 平均はいくら asks for no total
        if "units" in self._cues and not fns:
            fns = ["sum" if self._unit_counts() or self._measured() else "count"]
        if fns == ["count"] and any(m.whole for m in self._measured()):
            fns = ["sum"]  # "how many visitors", where a column counts them
        measures: list[dict[str, Any]] = []
        valued = [fn for fn in fns if fn != "count" and (fn != "share" or self._measured() or "sum" in fns)]
        columns = await self._quantities() if valued else []
        for fn in fns:
            if fn in valued and columns:
                measures += ({"fn": fn, "column": column} for column in columns)
            else:
                measures.append({"fn": "share" if fn == "share" else "count"})
        return measures

    async def _summary(self, *, filtered: bool) -> dict[str, Any]:
        asked = bool(self._cues.keys() & {*_STATISTICS, "units", "tally"})
        groups = await self._groups(unmarked=asked)
        measures = await self._measures()
        named = bool(self._measured())
        wants_rows = self._cues.keys() & {"list", "which"} or self._compared or self._names_one_row()
        if not measures and (groups or asked or (named and not wants_rows)):
            totals = await self._quantities() if named else [column.name for column in self._links.quantities]
            measures = [{"fn": "count"}] * (not named) + [{"fn": "sum", "column": column} for column in totals]
        if measures:
            contrasted = [
                name for (name, negated), values in self._links.values.items() if len(values) > 1 and not negated
            ]
            return {"group_by": groups or contrasted, "measures": measures}
        if not filtered and (listed := await self._groups(unmarked=True)):
            return {"group_by": listed, "measures": [{"fn": "count"}]}
        return {} if filtered else {"select": [m.columns[0].name for m in self._free if m.whole]}

    def _names_one_row(self) -> bool:
        links = self._links
        return any(column.distinct == links.rows and (column.name, False) in links.values for column in links.columns)

    async def _ranking(self, direction: str) -> dict[str, Any]:
        links = self._links
        if self._cues.keys() & {"latest", "earliest"} and not self._measured():
            order = [f"{column.name} {direction}" for column in links.calendar[:1]]
            return {"order_by": order, "limit": links.limit or 1}
        each = any(m.per and not links.text[: m.start].endswith(("which ", "どの", "by ")) for m in self._free)
        groups = await self._groups(unmarked=True)
        everything = "sorted" in self._cues or any(word in links.text for word in ("ランキング", "rank"))
        limit = links.limit or (None if everything else 1)
        unique = {column.name for column in links.columns if column.distinct == links.rows}
        stated = await self._measures()
        if not groups and "which" in self._cues and stated:
            column = await self._choose([c for c in links.columns if c.type == "text" and c.name not in unique], None)
            groups = [column.name] if column else []
        by_amount = bool(self._cues.keys() & {"highest", "lowest"})
        if groups and not unique.intersection(groups):
            if stated:
                measures = stated
            elif columns := await self._quantities(or_rows=not by_amount):
                # "The longest for each team" is an extreme of each; "the team with the most" is a total.
                # Temperatures, ages and unit prices have no total.
                extreme = (each and limit == 1) or (by_amount and not vocabulary.adds_up(labels.words(columns[0])))
                fn = ("min" if direction == "asc" else "max") if extreme else "sum"
                measures = [{"fn": fn, "column": columns[0]}]
                if each and limit == 1:
                    return {"group_by": groups, "measures": measures}
            else:
                measures = [{"fn": "count"}]
            first = measures[0]
            heading = f"{first['fn']}({first['column']})" if "column" in first else first["fn"]
            return {"group_by": groups, "measures": measures, "order_by": [f"{heading} {direction}"], "limit": limit}
        columns = [stated[0]["column"]] if stated and "column" in stated[0] else await self._quantities()
        return {"order_by": [f"{column} {direction}" for column in columns[:1]], "limit": limit}
