"""What the model is asked when the question's own words do not match the table's."""

from collections.abc import Sequence
from dataclasses import replace

from teashi.data.render.profile import ColumnProfile
from teashi.models.guided.questions import Question, Questioner, Shot, ends, object_of
from teashi.models.guided.tables.linking import Links, TableMention, columns_like, is_negated, resembles
from teashi.text import labels

_MOST_COLUMNS = 30
_MOST_TRANSLATIONS = 4
_COLUMN_SHOTS: list[Shot] = [
    ("Columns: name, height, weight\nWho is heaviest?", {"column": "weight"}),
    ("Columns: 学年, 学校, 学費\nschool", {"column": "学校"}),
    ("Columns: rooms, rent, floor\nthe cheapest flat", {"column": "rent"}),
]
_ENGLISH_SHOTS: list[Shot] = [
    ("承認", {"english": "approved, accepted, authorized"}),
    ("カバン", {"english": "bag, briefcase, satchel"}),
]


async def translate(links: Links, asker: Questioner) -> None:
    """Link the words that are in another language than the table's headings and values.

    Translations are matched in code. Shown a list of values instead, a small model always picks one.
    """
    named = {name for name, _ in links.values}
    values = [
        (column.name, label)
        for column in links.columns
        if column.type == "text" and column.distinct < links.rows and column.name not in named
        for label, _ in column.common
        if isinstance(label, str)
    ]
    english = {value: value[1] for value in values if value[1].isascii()}
    unknown = [mention for mention in links.mentions if not mention.columns]
    foreign = [value for value in values if value not in english]
    if any(mention.text.isascii() and not mention.per for mention in unknown) and len(foreign) <= _MOST_TRANSLATIONS:
        glossed = {value: await _english(value[1], asker) for value in foreign}
        for mention in unknown:
            _link_value(links, mention, mention.text, glossed)
    if not english and not any(column.name.isascii() for column in links.columns):
        return
    for mention in [mention for mention in unknown if not mention.text.isascii()][:_MOST_TRANSLATIONS]:
        meaning = await _english(mention.text, asker)
        likeliest = meaning.partition(",")[0]
        if columns := columns_like(likeliest, links.columns):
            whole = columns[0] not in links.quantities
            links.mentions[links.mentions.index(mention)] = replace(mention, columns=columns, whole=whole)
        elif not mention.per:
            _link_value(links, mention, meaning, english)


async def choose(
    columns: Sequence[ColumnProfile], word: str | None, question: str, asker: Questioner
) -> ColumnProfile | None:
    """The column that `word` stands for or, without one, that the question is about."""
    if len(columns) <= 1:
        return next(iter(columns), None)
    if word and word.isascii():
        for column in [column for column in columns if not column.name.isascii()][:_MOST_TRANSLATIONS]:
            if resembles(word, await _english(labels.words(column.name), asker)):
                return column
    names = [column.name for column in columns[:_MOST_COLUMNS]]
    text, schema = f"Columns: {', '.join(names)}\n{ends(word or question)}", object_of({"column": {"enum": names}})
    instructions = "Choose the column that the words are about. Reply in JSON."
    return columns[names.index((await asker.ask(Question(instructions, _COLUMN_SHOTS, text, schema)))["column"])]


def _link_value(links: Links, mention: TableMention, meaning: str, values: dict[tuple[str, str], str]) -> None:
    meant = [value for value, english in values.items() if meaning.isascii() and resembles(meaning, english)]
    if len(meant) == 1:
        [(column, label)] = meant
        links.values.setdefault((column, is_negated(links.text, mention.start, mention.end)), []).append(label)
        links.mentions.remove(mention)


async def _english(word: str, asker: Questioner) -> str:
    schema = object_of({"english": {"type": "string", "pattern": "^[A-Za-z, ]{1,50}$"}})
    instructions = "Translate the Japanese word into English in three ways. Reply in JSON."
    return str((await asker.ask(Question(instructions, _ENGLISH_SHOTS, word, schema)))["english"]).lower()
