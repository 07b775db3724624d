"""What a message shows the model: its own words, the previews of values after them, and the counts that it implies."""

import json
import re
from contextlib import suppress
from decimal import Decimal
from typing import Any

from teashi.answer.added import MARKS
from teashi.answer.matching import Facts
from teashi.answer.mentions import Mention, Moment, Number
from teashi.answer.scanning import facts_in
from teashi.core.messages import Message, ToolMessage

_DESCRIBED = re.compile(r"(?:\A|\n\n)\[v\d+: ")
RECORDS = re.compile(r'(?m)^(?:\{\s*"|\[\s*\{)')
"""The start of a JSON object, or of a list of them."""
_PAGE = r"(?:\[v\d+: text.*\n)?(?:Text of \d+ lines|\d+ rows of )"


def is_source(message: Message) -> bool:
    return message.role == "tool" or (message.role == "user" and not message.correction)


def words_and_previews(text: str) -> tuple[str, str]:
    found = _DESCRIBED.search(text) if "[v" in text else None
    return (text[: found.start()], text[found.start() :].lstrip()) if found else (text, "")


def unnumbered(text: str) -> str:
    """Without the line numbers that `browse` puts before each line, since those are not data."""
    return re.sub(r"(?m)^\d+: ", "", text) if ": " in text and re.match(_PAGE, text) else text


def witnesses(facts: Facts, claim: Mention, any_sign: bool = False) -> list[Mention]:
    """The fact that the claim states, or one for each of its parts. Empty if it is not among the facts."""
    if fact := facts.find(claim, any_sign):
        return [fact]
    # Where there are dates, 8/9 is a date, and must not pass for having an 8 and a 9 somewhere.
    first = claim.readings[0]
    if not claim.parts or (isinstance(first, Moment) and first.month and facts.has_dates):
        return []
    found = [fact for part in claim.parts if (fact := facts.find(part, any_sign))]
    return found if len(found) == len(claim.parts) else []


def numbers_in_argument(argument: Any) -> list[Mention]:
    texts, stack = [], [argument]
    while stack:
        item = stack.pop()
        if isinstance(item, dict):
            stack += [*item, *item.values()]
        elif isinstance(item, list | tuple):
            stack += item
        else:
            texts.append(str(item))
    return facts_in(" ;\n; ".join(texts))


def doubted_in(message: ToolMessage) -> list[Mention]:
    """The numbers that a worker listed as unverified, and those that carry the mark."""
    found = [mention for text in message.doubted for mention in facts_in(text)]
    for mark in MARKS:
        for before in message.text.split(mark)[:-1]:
            found += sorted(facts_in(before[-60:]), key=lambda mention: (mention.end, -mention.start))[-1:]
    return found


def lengths(text: str) -> list[Mention]:
    """How many items each list has: a JSON array, an object of records, bullets, or plain lines."""
    lines = text.strip().splitlines()
    found = {len(re.findall(r"(?m)^(?:[-*+・]|\d+[.)] )", text)), len(lines)} - {0, 1}
    if len(lines) > 1 and any(len({line.count(comma) for line in lines}) == 1 and comma in text for comma in ",\t"):
        found.add(len(lines) - 1)  # rows under a header
    stack = []
    for opening in list(re.finditer(r"(?m)^[\[{]", text))[:5]:
        with suppress(ValueError, RecursionError):
            stack.append(json.JSONDecoder().raw_decode(text, opening.start())[0])
    while stack:
        node = stack.pop()
        items = list(node.values()) if isinstance(node, dict) else node
        stack += (item for item in items if isinstance(item, dict | list))
        if isinstance(node, list) or (len(items) > 1 and len(set(map(type, items))) == 1):
            found.add(len(items))
    return [exactly(length) for length in found]


def exactly(value: int | Decimal) -> Mention:
    """A number that code knows, such as a cell, as if someone had written all of it."""
    number = Decimal(value)
    return Mention(0, 0, (Number(number, Decimal((0, (1,), min(int(number.as_tuple().exponent), 0)))),))


def spelled(mention: Mention) -> str:
    """Text that `facts_in` reads as the same number, date or time."""
    first = mention.readings[0]
    if isinstance(first, Number):
        return f"{first.value:f}{'%' * first.percent}"
    if first.hour is not None:
        return ":".join(f"{part:02}" for part in (first.hour, first.minute or 0, first.second) if part is not None)
    return "".join(f"{part}{unit}" for part, unit in zip(first, "年月日", strict=False) if part)
