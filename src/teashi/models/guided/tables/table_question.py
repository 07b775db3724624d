"""One question about tables, from the prompt to a checked statement, with one more try after a doubt or an error."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from sqlglot import exp

from teashi.answer.cells.units import NO_UNIT, unit_named
from teashi.core.budget import tokens
from teashi.core.model import Reply
from teashi.models.guided import wording
from teashi.models.guided.questions import Questioner, ends
from teashi.models.guided.tables import prompt
from teashi.models.guided.tables.as_query import query_arguments
from teashi.models.guided.tables.blanks import allow_for_blanks
from teashi.models.guided.tables.building import build
from teashi.models.guided.tables.checking import check
from teashi.models.guided.tables.describing import Describer
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.grammar import grammar
from teashi.models.guided.tables.linking import link
from teashi.models.guided.tables.mending import mend
from teashi.models.guided.tables.namesakes import tell_namesakes_apart
from teashi.models.guided.tables.parsing import field_of, parse
from teashi.models.guided.tables.schema import SAMPLES, TableLayout
from teashi.models.guided.tables.shaping import shape
from teashi.models.guided.tables.years import redate
from teashi.plumbing.threads import in_thread
from teashi.text import labels
from teashi.text.language import is_japanese
from teashi.text.ranking import rank

_OTHER_TOKENS = 2500
"""What the examples, the question, earlier turns and two tries take of the context."""
_MOST_SCHEMA_TOKENS = 3000
_ARITHMETIC = (exp.Sum, exp.Avg, exp.Median, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.GT, exp.GTE, exp.LT, exp.LTE)
_GAP = re.compile(r"'[^']*'|\[([^]]+)]")
_MOST_SURPRISE = 6.0
"""In nats, over the whole statement. Above this the model was guessing, or the grammar forced its hand."""
_MOST_SURPRISE_IF_TAUGHT = 1.0
"""With the adapter the odds mean more: about half of the statements above this are wrong."""
_SURE_IF_TAUGHT = 0.6
"""Below this, the model's reading is a better guide than a cue word."""
_MOST_FOR_ONE_TOKEN = 3.0
_FORCED = (" FROM", " strftime", " ", "")
"""Where the model would have written an alias or another function for dates, which says nothing of its reading."""


@dataclass(frozen=True)
class Plan:
    arguments: dict[str, Any]
    description: str
    written: str
    """The model's own text, which a repair or a follow-up shows it again."""


class TableQuestion:
    """`earlier` holds the previous questions about the same tables, each with what the model wrote."""

    def __init__(self, words: str, layout: TableLayout, earlier: Sequence[tuple[str, str]], today: date) -> None:
        self.layout = layout
        self._today = today
        self._japanese = is_japanese(words)
        self._words = ends(words)
        self.links = link(self._words, layout, today)
        self._earlier = [(ends(text), link(ends(text), layout, today), written) for text, written in earlier]

    async def plan(self, asker: Questioner, *, as_sql: bool, failed: tuple[str, str] | None = None) -> Plan:
        """Raises a Doubt. `failed` is what the model wrote before and the error that it caused."""
        texts = [prompt.asked(text, links) for text, links, _ in self._earlier] + [
            prompt.asked(self._words, self.links)
        ]
        texts[0] = f"{self._schema(asker.context_tokens)}\n\n{texts[0]}"
        shots = list(zip(texts, (written for *_, written in self._earlier), strict=False))
        restates = not self._words.isascii()

        async def write(text: str, *more: tuple[str, str], comment: bool = restates) -> Reply:
            if asker.is_taught:
                return await asker.write(prompt.TAUGHT, [*shots, *more], text, grammar(self.layout, gaps=True))
            only_ranks = self.links.ranks and not any(number.op for number in self.links.numbers)
            rules = grammar(self.layout, comment=comment, only_ranks=only_ranks)
            return await asker.write(prompt.INSTRUCTIONS, [*prompt.EXAMPLES, *shots, *more], text, rules)

        async def accept(reply: Reply) -> Plan:
            return await in_thread(lambda: self._read(reply, as_sql, asker.is_taught))

        if failed:
            again = f"That failed: {ends(failed[1])[:300]} Try again.\n{prompt.asked(self._words, self.links)}"
            return await accept(await write(again, (texts[-1], failed[0])))
        first = await write(texts[-1])
        try:
            return await accept(first)
        except Doubt as doubt:
            if asker.is_taught and _is_hesitant(first.odds, True):  # a note would only make a guess look sure
                raise
            if not (advice := doubt.advice) and (restates or asker.is_taught or not first.odds):
                raise
        if advice:  # shown its first try, the model would only write it again
            return await accept(await write(f"{texts[-1]}\nNote: {advice}"))
        # English is not restated at first, which is quicker. Doing so gives a second opinion.
        return await accept(await write(texts[-1], comment=True))

    def computes_on_text(self, written: str) -> bool:
        tree = parse(written, self.layout)
        computed = [column for column in tree.find_all(exp.Column) if isinstance(column.parent, _ARITHMETIC)]
        return any((each := field_of(column, self.layout)) and each.kind == "text" for column in computed)

    def _read(self, reply: Reply, as_sql: bool, is_taught: bool) -> Plan:
        layout, written = self.layout, reply.message.text.strip()
        if reply.retry:
            raise Doubt("unreadable")
        tree = parse(_GAP.sub(self._column_for, written) if is_taught else written, layout)
        links, *earlier = redate(tree, [self.links, *(each for _, each, _ in self._earlier)], layout, self._today)
        if isinstance(tree, exp.Select):
            tree = mend(tree, links, layout)
        restated = written.partition("\n")[0] if written.startswith("--") else ""
        shape(tree, layout, labels.fold(f"{self._words} {restated}"))
        # Its translation may name a column that has an English heading.
        terms = link(restated, layout, self._today).terms | links.terms
        is_sure = is_taught and bool(reply.odds) and -math.fsum(odd for _, odd in reply.odds) < _SURE_IF_TAUGHT
        check(tree, replace(links, terms=terms), earlier, layout, is_sure=is_sure)
        if _is_hesitant(reply.odds, is_taught):
            raise Doubt("hesitant")
        tell_namesakes_apart(tree, links, layout)
        describer = Describer(layout, self._japanese)
        sentence, headings = describer.sentence(tree), describer.headings(tree)
        if not as_sql:
            return Plan(query_arguments(tree, layout), sentence, written)
        sentence += describer.remarks(allow_for_blanks(tree, links, layout))
        return Plan({"query": build(tree, layout, headings)}, sentence, written)

    def _column_for(self, gap: re.Match[str]) -> str:
        """The model puts in brackets what it finds no column for. That may be a heading without its unit."""
        if not gap[1]:
            return gap[0]
        words = labels.words(gap[1])
        found = {each.name for each in self.layout.fields if words in _without_unit(labels.words(each.heading))}
        if len(found) != 1 or gap[1] in found:  # a real name is bracketed only where the grammar forbids it
            raise Doubt("missing", gap[1])
        return found.pop()

    def _schema(self, context_tokens: int) -> str:
        """The same for every question while it fits, so that the server need not read it again."""
        room = min(_MOST_SCHEMA_TOKENS, max(context_tokens - _OTHER_TOKENS, 200))
        for samples in (SAMPLES, 3, 0):
            if tokens(text := self.layout.text(samples)) <= room:
                return text
        fields = self.layout.fields
        named = [each for found in self.links.columns.values() for each in found]
        named += (each for value in self.links.values for each in value.fields)
        similar = [fields[at] for at in rank(self._words, [wording.plain(each.heading) for each in fields])]
        names = list(dict.fromkeys(each.name for each in (*named, *similar, *fields)))
        while tokens(text := self.layout.text(3, set(names))) > room and names[1:]:
            names = names[: len(names) * 2 // 3]
        return text


def _without_unit(heading: str) -> tuple[str, ...]:
    name, _, last = heading.rpartition(" ")
    return (heading,) if unit_named(last) == NO_UNIT else (heading, name)


def _is_hesitant(odds: Sequence[tuple[str, float]], is_taught: bool) -> bool:
    if is_taught:
        return -math.fsum(odd for _, odd in odds) > _MOST_SURPRISE_IF_TAUGHT
    return _surprise(odds) > _MOST_SURPRISE


def _surprise(odds: Sequence[tuple[str, float]]) -> float:
    """How unlikely the model found its own statement. The comment does not count, since it has many right wordings."""
    start = next((at for at, (token, _) in enumerate(odds) if token.strip() == "SELECT"), len(odds))
    telling = (odd for token, odd in odds[start + 1 :] if token not in _FORCED)
    return math.fsum(min(-odd, _MOST_FOR_ONE_TOKEN) for odd in telling)
