"""How the user's message reaches the model, with its data taken out as values."""

import base64
import os
from dataclasses import dataclass

from teashi.core.budget import Budget, tokens
from teashi.core.messages import Image, UserMessage
from teashi.data.frame.files import File
from teashi.data.values.value import Value, Values
from teashi.errors import DataError
from teashi.run.turn import MAX_FILES, Attachment, Turn
from teashi.text.language import is_japanese
from teashi.tools.results import describe

_MAX_IMAGE_BYTES = 20 << 20
_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")


@dataclass(slots=True, eq=False, repr=False)
class Opening:
    message: UserMessage
    words: str
    attachments: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()


def is_plain(turn: Turn, budget: Budget) -> bool:
    """Whether the message is only words, and so needs no parsing."""
    return not turn.files and "\n" not in turn.prompt and len(turn.prompt) <= budget.message


def open_turn(turn: Turn, values: Values, budget: Budget, *, sql: bool = True) -> Opening:
    """Add the files and pasted tables to `values`, and write the message that the model gets in their place."""
    from teashi.data.values.intake import from_file, from_paste
    from teashi.data.values.pasted import split_pasted

    words, pasted = split_pasted(turn.prompt, keep_doubtful=True)
    if len(turn.files) + len(pasted) > MAX_FILES:
        raise DataError(f"A message can have {MAX_FILES} files and pasted tables at most.")
    language = "ja" if is_japanese(words) else None
    found = [_attached(item, language) for item in turn.files]
    # Lines that only might be a table also stay in `words`, so they become a value only if they read as one.
    found += [value for text in pasted if (value := from_paste(text)).kind == "table" or text not in words]
    if tokens(words) > budget.message:
        found.append(from_file(File("message.txt", words.encode(errors="replace"))))
        # The question about a long text is usually at its start or its end, so both are shown.
        edge = min(budget.message // 4, 2_000)
        words = f"{words[:edge]}\n[... the whole message is in message.txt ...]\n{words[-edge:]}"
    names = tuple(map(values.add, found))
    limit = max(budget.page // max(len(names), 1), 300)
    text = "\n\n".join([words, *(describe(name, values[name], limit, whole=False, sql=sql) for name in names)]).strip()
    images = tuple(
        Image(value.media_type, base64.b64encode(value.blob.read()).decode())
        for value in found
        if value.media_type in _IMAGES and value.blob.size <= _MAX_IMAGE_BYTES
    )
    return Opening(UserMessage(text, images), words, names, tuple(n for value in found for n in value.notices))


def _attached(item: Attachment, language: str | None) -> Value:
    from teashi.data.table import as_table
    from teashi.data.values.intake import from_file, from_table

    if isinstance(item, Value):
        is_part = "." in item.name
        return from_table(item.table(), label=item.label, details=item.details) if is_part else item
    if isinstance(item, str | os.PathLike):
        return from_file(File.load(item), language)
    if isinstance(item, File):
        return from_file(item, language)
    if (table := as_table(item)) is None:
        raise DataError(f"A {type(item).__name__} cannot be attached. Give a path, a File, a Table or a data frame.")
    return from_table(table)
