"""What the model is asked when the question's own words do not match the table's."""

from collections.abc import Sequence

from teashi.models.guided.asking import Question, Shot, ends, object_of

_MOST_COLUMNS = 30
_COLUMN_SHOTS: list[Shot] = [
    ("Columns: name, height, weight\nWho is heaviest?", {"column": "weight"}),
    ("Columns: 学年, 学校, 学費\nschool", {"column": "学校"}),
    ("Columns: rooms, rent, floor\nthe cheapest flat", {"column": "rent"}),
]
_ENGLISH_SHOTS: list[Shot] = [("学校", {"english": "school"}), ("承認", {"english": "approved"})]


def column(words: str, names: Sequence[str]) -> Question:
    names = names[:_MOST_COLUMNS]
    text, schema = f"Columns: {', '.join(names)}\n{ends(words)}", object_of({"column": {"enum": list(names)}})
    return Question("Choose the column that the words are about. Reply in JSON.", _COLUMN_SHOTS, text, schema)


def english(word: str) -> Question:
    """A translation is matched in code. Shown a list of values instead, a small model always picks one."""
    schema = object_of({"english": {"type": "string", "pattern": "^[A-Za-z ]{1,30}$"}})
    return Question("Translate the Japanese word into English. Reply in JSON.", _ENGLISH_SHOTS, word, schema)
