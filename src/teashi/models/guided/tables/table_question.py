"""One question about tables, from the prompt to a checked statement, with one more try after a doubt or an error."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from sqlglot import exp

from teashi.core.budget import tokens
from teashi.core.model import Reply
from teashi.models.guided import wording
from teashi.models.guided.questions import Questioner, ends
from teashi.models.guided.tables import prompt
from teashi.models.guided.tables.as_query import query_arguments
from teashi.models.guided.tables.building import build
from teashi.models.guided.tables.checking import check
from teashi.models.guided.tables.describing import Describer
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.grammar import grammar
from teashi.models.guided.tables.intent import guessed_group
from teashi.models.guided.tables.linking import link
from teashi.models.guided.tables.links import Links
from teashi.models.guided.tables.mending import mend
from teashi.models.guided.tables.parsing import field_of, parse
from teashi.models.guided.tables.schema import SAMPLES, TableLayout
from teashi.models.guided.tables.shaping import shape
from teashi.plumbing.threads import in_thread
from teashi.text.labels import fold
from teashi.text.language import is_japanese
from teashi.text.ranking import rank

_OTHER_TOKENS = 2500
"""What the examples, the question, earlier turns and two tries take of the context."""
_MOST_SCHEMA_TOKENS = 3000
_ARITHMETIC = (exp.Sum, exp.Avg, exp.Median, exp.Add, exp.Sub, exp.Mul, exp.Div, exp.GT, exp.GTE, exp.LT, exp.LTE)
_MOST_SURPRISE = 6.0
"""In nats, over the whole statement. Above this the model was guessing, or the grammar forced its hand."""
_SURE = 0.95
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
        texts = [_asked(text, links) for text, links, _ in self._earlier] + [_asked(self._words, self.links)]
        texts[0] = f"{self._schema(asker.context_tokens)}\n\n{texts[0]}"
        shots = [*prompt.EXAMPLES, *zip(texts, (written for *_, written in self._earlier), strict=False)]
        restates = not self._words.isascii()

        async def write(text: str, *more: tuple[str, str], comment: bool = restates) -> Reply:
            only_ranks = self.links.ranks and not any(number.op for number in self.links.numbers)
            rules = grammar(self.layout, comment=comment, only_ranks=only_ranks)
            return await asker.write(prompt.INSTRUCTIONS, [*shots, *more], text, rules)

        if failed:
            again = f"That failed: {ends(failed[1])[:300]} Try again.\n{_asked(self._words, self.links)}"
            return await self._accept(await write(again, (texts[-1], failed[0])), asker, as_sql)
        first = await write(texts[-1])
        try:
            return await self._accept(first, asker, as_sql)
        except Doubt as doubt:
            if not (advice := doubt.advice) and (restates or not first.odds or doubt.reason == "no group"):
                raise
        if advice:  # shown its first try, the model would only write it again
            second = await write(f"{texts[-1]}\nNote: {advice}")
        else:  # English is not restated at first, which is quicker. Doing so gives a second opinion.
            second = await write(texts[-1], comment=True)
        return await self._accept(second, asker, as_sql)

    def computes_on_text(self, written: str) -> bool:
        tree = parse(written, self.layout)
        computed = [column for column in tree.find_all(exp.Column) if isinstance(column.parent, _ARITHMETIC)]
        return any((each := field_of(column, self.layout)) and each.kind == "text" for column in computed)

    async def _accept(self, reply: Reply, asker: Questioner, as_sql: bool) -> Plan:
        tree, plan = await in_thread(lambda: self._read(reply, as_sql))
        # Asked for sales by salesperson from tables that have none, the model groups by customer without hesitating.
        if reply.odds and (guess := guessed_group(tree, self.links, self.layout)):
            text = "word: {}\ncolumn: {}".format(*guess)
            verdict = await asker.write(prompt.MEANING, prompt.MEANINGS, text, 'root ::= "yes" | "no"')
            if any(token == "no" and math.exp(odd) > _SURE for token, odd in verdict.odds):
                raise Doubt("no group", guess[0])
        return plan

    def _read(self, reply: Reply, as_sql: bool) -> tuple[exp.Query, Plan]:
        layout, written = self.layout, reply.message.text.strip()
        if reply.retry:
            raise Doubt("unreadable")
        tree = parse(written, layout)
        if isinstance(tree, exp.Select):
            tree = mend(tree, self.links, layout)
        restated = written.partition("\n")[0] if written.startswith("--") else ""
        shape(tree, layout, fold(f"{self._words} {restated}"))
        # Its translation may name a column that has an English heading.
        terms = link(restated, layout, self._today).terms | self.links.terms
        check(tree, replace(self.links, terms=terms), [links for _, links, _ in self._earlier], layout)
        if _surprise(reply.odds) > _MOST_SURPRISE:
            raise Doubt("hesitant")
        describer = Describer(layout, self._japanese)
        arguments = (
            {"query": build(tree, layout, describer.headings(tree))} if as_sql else query_arguments(tree, layout)
        )
        return tree, Plan(arguments, describer.sentence(tree), written)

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


def _asked(words: str, links: Links) -> str:
    hints = links.hints()
    return f"Question: {' '.join(words.split())}" + (f"\nHints: {hints}" if hints else "")


def _surprise(odds: Sequence[tuple[str, float]]) -> float:
    """How unlikely the model found its own statement. The comment does not count, since it has many right wordings."""
    start = next((at for at, (token, _) in enumerate(odds) if token.strip() == "SELECT"), len(odds))
    telling = (odd for token, odd in odds[start + 1 :] if token not in _FORCED)
    return math.fsum(min(-odd, _MOST_FOR_ONE_TOKEN) for odd in telling)
