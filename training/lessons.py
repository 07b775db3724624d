"""Reads the lessons that the adapter learns from: invented tables, and questions about them with the right statements.

A file of lessons/ is a list of lessons. Each has `tables`, in which a column is described by one of the forms below,
and `questions`, whose lines are in turn a question and its statement. A question after "+ " follows up the one before.

    id R-001     a different code on each row          ref TABLE    the first column of that table
    each a|b|c   one row for each of these labels      date         a day in 2025 or 2026; also `datetime`
    a|b|c        labels that repeat                    1..9         numbers; 0.5..9.5 has decimals

A list that ends in `|...` stands for more labels than the model is shown.
A form that ends in `?` leaves some cells empty.
"""

import csv
import io
import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

import yaml

from teashi import File
from teashi.data import read_table
from teashi.data.values.value import Value
from teashi.models.guided.tables.schema import SAMPLES, TableLayout
from teashi.models.guided.tables.sources import of_values

TODAY = date(2026, 12, 1)
_ROWS, _MASTER_ROWS = 60, 12


class Exercise(NamedTuple):
    question: str
    statement: str
    follows: bool


class Lesson(NamedTuple):
    tables: dict
    layout: TableLayout
    exercises: list[Exercise]


def load(path):
    return [read(entry) for entry in yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)]


def read(entry):
    described, chance = entry["tables"], random.Random(repr(entry["tables"]))
    tables = {name: _table(name, described, chance) for name in described}
    values = [
        Value("table", content=table, name=f"t{at}", label=name) for at, (name, table) in enumerate(tables.items())
    ]
    layout = of_values([(0, value) for value in values])
    for relation in layout.relations:
        for each in relation.fields:
            if described[relation.title].get(each.heading, "").removesuffix("?").endswith("|..."):
                each.values = [*each.values, *(f"zq{at}" for at in range(SAMPLES))]
    lines = [line.strip() for line in entry.get("questions", "").splitlines() if line.strip()]
    pairs = zip(lines[::2], lines[1::2], strict=True)
    exercises = [Exercise(asked.removeprefix("+ "), statement, asked[:2] == "+ ") for asked, statement in pairs]
    return Lesson({value.name: value.content for value in values}, layout, exercises)


def _table(name, described, chance):
    columns = [
        _cells(name, heading, described, chance)[: -1 if form.endswith("?") else None] + [""] * form.endswith("?")
        for heading, form in described[name].items()
    ]
    csv.writer(text := io.StringIO()).writerows([described[name], *zip(*columns, strict=True)])
    return read_table(File(f"{name}.csv", text.getvalue().encode()))


def _cells(table, heading, described, chance):
    form, count = described[table][heading].removesuffix("?"), _length(table, described)
    word, _, rest = form.partition(" ")
    if word == "id":
        prefix, digits = re.fullmatch(r"(.*?)(\d+)", rest).groups()
        return [f"{prefix}{int(digits) + at:0{len(digits)}}" for at in range(count)]
    if word == "each":
        return _labels(rest)
    if form in ("date", "datetime"):
        moments = (datetime(2025, 1, 1) + timedelta(minutes=chance.randrange(990_000)) for _ in range(count))
        return [f"{each:%Y-%m-%d}" if form == "date" else f"{each:%Y-%m-%d %H:%M}" for each in moments]
    if ends := re.fullmatch(r"(-?[\d.]+?)\.\.(-?[\d.]+)", form):
        places = max(len(end.partition(".")[2]) for end in ends.groups())
        return [f"{chance.uniform(*map(float, ends.groups())):.{places}f}" for _ in range(count)]
    pool = _cells(rest, next(iter(described[rest])), described, chance) if word == "ref" else _labels(form)
    pool = pool[: count - 1]
    return [pool[at % len(pool)] for at in range(count)]


def _length(table, described):
    listed = [form[5:] for form in described[table].values() if form.startswith("each ")]
    is_master = any({f"ref {table}", f"ref {table}?"} & {*columns.values()} for columns in described.values())
    has_master = any(form.startswith("ref ") for form in described[table].values())
    return len(_labels(listed[0])) if listed else _ROWS if not is_master else _MASTER_ROWS * (1 + 2 * has_master)


def _labels(form):
    return form.removesuffix("|...").split("|")
