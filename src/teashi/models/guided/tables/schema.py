"""The tables of a question as the model sees them.

A small model writes joins badly. So each table is shown with the columns of the tables that it refers to, every column
has a name of its own, and code writes the joins afterwards.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from sqlglot import exp
from sqlglot.dialects.duckdb import DuckDB

from teashi.text import labels
from teashi.text.language import is_japanese

ColumnKind: TypeAlias = Literal["text", "number", "date", "datetime", "boolean"]

SAMPLES = 8
_TYPES = {"text": "TEXT", "number": "NUMERIC", "date": "DATE", "datetime": "DATE", "boolean": "BOOLEAN"}
PRICE = re.compile(
    r"単価|価格|値段|定価|売価|原価$|時給|日[額当給]|[一1][人名泊].*料金?$"
    r"|\b(?:price|hourly|nightly|(?:daily|day) rate|unit cost)\b|\b(?:rate|cost|fee|charge) per\b"
)
COST = re.compile(r"原価|仕入|\b(?:cost|purchase|buy\w*)\b")
QUANTITY = re.compile(r"数量|数$|\b(?:qty|quantity|units|nights|days|count)\b")
PERSON = re.compile(r"(?:客|会員|社員|従業員|生徒|学生|者|取引先|得意先)(?:ID|コード|番号|名|名簿|マスタ)?$|氏名")
_PER_UNIT = re.compile(
    r"(?:/|\bper )([^\W\d]+)(?:[- ](hour|day|night)\b)?|[一1]([人泊])|([^\W\d]+)(?:あたり|当たり|単価)"
)
"""A price may be for two things at once, as a rate per boat-hour is."""
_BY_MEASURE = re.compile(r"キロ|グラム|トン|坪|[平立]米|(?:/|\bper )(?:k?g|kilo|ton|m[23]?\b|l\b|lit|met|km|mile)")
"""A price by weight or size, which is not multiplied by a number of bags."""
_YES = {"yes": "no", "y": "n", "true": "false", "はい": "いいえ", "あり": "なし", "有": "無", "○": "×"}
_DAILY = re.compile(r"日額|\b(?:daily|day rate|nightly|per (?:day|night))\b")
_DAYS = re.compile(r"[日泊]数$|\b(?:days|nights)\b")
_PIECES = re.compile(r"数量|[個台]数$|\b(?:qty|quantity|units)\b")
_HOURLY = re.compile(r"時給|時間単価|(?<![a-z])(?:hourly|per hour)(?![a-z])")
_HOURS = re.compile(r"時間$|(?<![a-z])h(?:ou)?rs(?![a-z])")
_MINUTES = re.compile(r"分\W*$|(?<![a-z])min")
MONTH = re.compile(r"^((?:19|20)[0-9]{2})[-/年](0?[1-9]|1[0-2])月?$")
AMOUNT = re.compile(r"金額|売上高?$|合計|小計|(?<![a-z])(?:amount|total|revenue|sales)(?![a-z])")


@dataclass(eq=False)
class SchemaField:
    """A column."""

    heading: str
    kind: ColumnKind
    values: Sequence[str] = ()
    """Labels that a text column holds, commonest first."""
    is_listed: bool = False
    """Whether `values` has them all."""
    low: Any = None
    high: Any = None
    unique: bool = False
    has_blanks: bool | None = None
    """None where it is not known, as in a database."""
    is_month: bool = False
    """Whether its dates are stored as the text of a month, such as 2025年4月."""
    is_spelt_otherwise: bool = False
    """Whether SQLite holds its dates as text that it cannot compare, such as 2025/4/1 or 2025年4月1日."""
    factors: tuple["SchemaField", ...] = ()
    """Set when no table holds this column, and it stands for the product of these."""
    identifier: "SchemaField | None" = None
    """Set for a column of names in which two people or things may have the same one. It tells them apart."""
    namesakes: Collection[str] = ()
    """The names that are known to be shared."""
    name: str = ""
    """What the model writes for it: a word that needs no quotes. Only the two ends of a key share one."""

    @property
    def is_calendar(self) -> bool:
        return self.kind in ("date", "datetime")

    @property
    def is_quantity(self) -> bool:
        return self.kind == "number" and not (labels.names_identifier(self.heading) or labels.names_year(self.heading))

    @property
    def may_hold_numbers(self) -> bool:
        """One cell such as "about 2" makes a column of amounts text."""
        if self.kind != "text":
            return not self.is_calendar
        return not self.values or any(re.match(r"\W*\d", value) for value in self.values)

    @property
    def yes(self) -> str | None:
        """The value for yes, if the column holds only yes and no."""
        folded = {labels.fold(value): value for value in self.values} if len(self.values) == 2 else {}
        return next((value for word, value in folded.items() if _YES.get(word) in folded), None)

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return self.is_quantity and pattern.search(labels.words(self.heading)) is not None


@dataclass(eq=False)
class Relation:
    """A table."""

    title: str
    source: exp.Expr
    """What stands for it in the statement that is run."""
    fields: list[SchemaField]
    name: str = ""

    @property
    def subject(self) -> str:
        """What a question calls its rows: 会員 for 会員名簿."""
        return re.sub(r"(?:ie)?s$|マスター?$|一覧$|台帳$|名簿$|表$", "", labels.words(self.title))


@dataclass(frozen=True)
class Key:
    """Each row of `many` matches at most one row of `one`."""

    many: Relation
    one: Relation
    pairs: tuple[tuple[SchemaField, SchemaField], ...]


class TableLayout:
    def __init__(self, relations: Sequence[Relation], keys: Sequence[Key] = (), dialect: str = "duckdb") -> None:
        self.relations = relations
        self.dialect = dialect
        # Of two keys to one table, such as an origin and a destination, only the question tells which is meant.
        ends = Counter((key.many, key.one) for key in keys)
        self.keys = [key for key in keys if ends[key.many, key.one] == 1]
        self.masters = {key.one for key in keys}
        for relation in relations:
            relation.fields += self._amounts(relation)
        self._name_everything()

    @property
    def fields(self) -> list[SchemaField]:
        return [each for relation in self.relations for each in relation.fields]

    @property
    def needs_joins(self) -> bool:
        """Whether some tables are connected by no known key, so that the model must be able to join them itself."""
        reached = set(self.relations[:1])
        for _ in self.relations:
            reached |= {end for key in self.keys if {key.many, key.one} & reached for end in (key.many, key.one)}
        return len(reached) < len(self.relations)

    def relation(self, name: str) -> Relation | None:
        return next((each for each in self.relations if same_name(name, each.name)), None)

    def owner(self, column: SchemaField) -> Relation:
        return next(each for each in self.relations if column in each.fields)

    def paths(self, root: Relation) -> dict[Relation, tuple[Key, ...]]:
        """The tables that `root` refers to, nearest first, each with the keys that lead there. `root` is the first."""
        found: dict[Relation, tuple[Key, ...]] = {root: ()}
        queue = [root]
        for relation in queue:
            for key in self.keys:
                if key.many is relation and key.one not in found:
                    found[key.one] = (*found[relation], key)
                    queue.append(key.one)
        return found

    def view(self, root: Relation) -> list[SchemaField]:
        """The columns that a SELECT from `root` may use."""
        found: dict[str, SchemaField] = {}
        for relation in self.paths(root):
            for each in relation.fields:
                found.setdefault(each.name, each)
        return list(found.values())

    def text(self, samples: int = SAMPLES, shown: Container[str] | None = None) -> str:
        """The widest table comes last, nearest to the question. A column's values are listed only there."""
        lines, described = [], set[str]()
        for relation in sorted(self.relations, key=lambda each: -len(self.view(each))):
            view = [each for each in self.view(relation) if shown is None or each.name in shown]
            if not set(view) & set(relation.fields):
                continue
            columns = (each.name if each.name in described else _described(each, samples) for each in view)
            lines.append(f"CREATE TABLE {relation.name} ({', '.join(columns)});")
            described |= {each.name for each in view}
        return "\n".join(reversed(lines))

    def _amounts(self, relation: Relation) -> list[SchemaField]:
        """Price times quantity, where no column holds it. Left to itself, a small model adds up the prices."""
        prices = [each for each in relation.fields if each.is_named(PRICE)]
        prices = prices or [each for other in self.paths(relation) for each in other.fields if each.is_named(PRICE)]
        prices.sort(key=lambda each: each.is_named(COST))
        is_clear = len(prices) == 1 or [each.is_named(COST) for each in prices] == [False, True]
        is_price_list = any(key.one is relation for key in self.keys) and set(prices) <= set(relation.fields)
        if not is_clear or is_price_list or any(each.is_named(AMOUNT) for each in relation.fields):
            return []
        english = ("sales_amount", "cost_amount") if prices[1:] else ("amount",)
        headings = ("金額", "原価額") if is_japanese(prices[0].heading) else english
        return [
            SchemaField(heading, "number", factors=(price, *counts))
            for heading, price in zip(headings, prices, strict=False)
            if (counts := _counted_by(price, relation))
        ]

    def _name_everything(self) -> None:
        tables: set[str] = set()
        for relation in self.relations:
            relation.name = _unused(relation.name or bare(relation.title), tables)
        # The two ends of a key go by one name, which is that of the referring column unless the other has one already.
        follows = {other: own for key in reversed(self.keys) for own, other in key.pairs}
        follows |= {own: follows[other] for key in self.keys for own, other in key.pairs if follows[other] is not own}
        leaders = [(relation, each) for relation in self.relations for each in relation.fields if each not in follows]
        uses = Counter(bare(each.heading).casefold() for _, each in leaders)
        taken: set[str] = set()
        for relation, each in leaders:
            is_shared = uses[bare(each.heading).casefold()] > 1
            each.name = _unused(bare(f"{singular(relation.name)} " * is_shared + each.heading), taken)
        for each in follows:
            leader = each
            for _ in follows:
                leader = follows.get(leader, leader)
            each.name = leader.name = leader.name or _unused(bare(each.heading), taken)


def _counted_by(price: SchemaField, relation: Relation) -> list[SchemaField]:
    """ "Price per Word" goes with "Word Count", 単価(円/kg) with 出荷量(kg), and 一人一泊料金 with 人数 and 泊数."""
    numbers = [each for each in relation.fields if each.is_quantity and not each.is_named(PRICE)]
    matches = _PER_UNIT.findall(labels.fold(price.heading.replace("_", " ")))
    units = [unit for found in matches for unit in found if unit]
    by_unit = [[each for each in numbers if unit in labels.fold(each.heading)] for unit in units]
    if not any(by_unit) and _BY_MEASURE.search(labels.fold(price.heading.replace("_", " "))):
        by_unit = [[each for each in numbers if labels.fold(each.heading) in ("数量", "qty", "quantity")]]
    elif not by_unit[1:] and not any(by_unit):
        by_unit = [[each for each in numbers if each.is_named(_HOURS if price.is_named(_HOURLY) else QUANTITY)]]
    if price.is_named(_HOURLY) and any(_MINUTES.search(labels.fold(each.heading)) for each in by_unit[0]):
        return []
    if price.is_named(_DAILY) and len(by_unit) == 1:  # three tents for two days
        days = [each for each in numbers if each.is_named(_DAYS)]
        pieces = [each for each in numbers if each.is_named(_PIECES)]
        by_unit = [days, pieces] if days and pieces else by_unit
    return [found[0] for found in by_unit] if all(len(found) == 1 for found in by_unit) else []


def literal(value: str) -> str:
    return "'" + " ".join(value.splitlines()).replace("'", "''") + "'"


def singular(name: str) -> str:
    return re.sub(r"(?<!s)s$", "", re.sub(r"ies$", "y", name))


def same_name(written: str, name: str) -> bool:
    return bare(written).casefold() == bare(name).casefold()


def bare(name: str) -> str:
    """`金額（円）` is `金額_円`. A small model forgets quotes, or writes the wrong kind."""
    word = re.sub(r"\W+", "_", unicodedata.normalize("NFKC", name).replace("%", "pct"))[:60].strip("_") or "column"
    if word[0].isdigit():
        return f"_{word}"
    token = DuckDB.Tokenizer.KEYWORDS.get(word.upper())
    is_reserved = token and token not in DuckDB.Parser.ID_VAR_TOKENS
    return f"{word}_" if is_reserved or word.upper() in ("CASE", "END", "ALL", "ANY", "IF", "INTERVAL") else word


def _unused(name: str, taken: set[str]) -> str:
    while name.casefold() in taken:
        name += "2"
    taken.add(name.casefold())
    return name


def _described(column: SchemaField, samples: int) -> str:
    text = f"{column.name} {_TYPES[column.kind]}"
    if column.factors:
        return f"{text} /* {' * '.join(each.name for each in column.factors)} */"
    if not column.values or not samples:
        return f"{text} /* or NULL */" if column.has_blanks else text
    is_whole = len(column.values) <= samples and not (column.unique and labels.names_identifier(column.heading))
    shown = ", ".join(literal(labels.shorten(value, 30)) for value in column.values[: samples if is_whole else 1])
    more = "" if is_whole and column.is_listed else ", ..."
    return f"{text} /* {shown.replace('*/', '* /')}{more}{' or NULL' * bool(column.has_blanks)} */"
