"""The verdict on each number in a draft: where it comes from, which cell it is, or why it cannot stand."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from teashi.answer import reasons
from teashi.answer.code import without_programs
from teashi.answer.matching import Facts, is_percentile, says_fall
from teashi.answer.mentions import Mention, Number
from teashi.answer.passages import json_passages, prose_passages
from teashi.answer.reasons import Reason
from teashi.answer.scanning import claims_in, facts_in
from teashi.answer.shown import RECORDS, exactly, unnumbered, words_and_previews
from teashi.answer.sources import Holders, Sources
from teashi.core.spans import Sourced

if TYPE_CHECKING:
    from teashi.answer.cells.binding import Finding
    from teashi.answer.cells.figures import LedgerCell
    from teashi.answer.cells.gathering import Holdings
    from teashi.answer.cells.locating import Locator
    from teashi.answer.quotations import Quotations


class Verdict(NamedTuple):
    start: int
    end: int
    found: Sourced | Reason
    """A Sourced has no text or offsets yet."""
    citation: str | None = None
    """For a quotation, what code writes after it. None for a number."""


class Judge:
    def __init__(self, sources: Sources, draft: str) -> None:
        self._sources, self._evidence, self._draft = sources, sources.evidence, draft

    def prose(self, text: str, *, opens: bool = False) -> list[Verdict]:
        """`opens` says that the text starts the answer, so that its subject may be the question's."""
        text = without_programs(text)
        claims = claims_in(text)
        if not claims or not self._has_cells:
            return [self._verdict(claim, []) for claim in claims]
        located = self._located(text, claims, self._question if opens else "", self._locator)
        return [self._verdict(claim, findings) for claim, findings in located]

    def json(self, draft: str) -> Iterator[Verdict]:
        """Each literal by itself, so that `[100,200]` is two numbers."""
        for passage in json_passages(draft):
            characters = list(re.compile(r"\\u[\da-fA-F]{4}|\\.|.", re.DOTALL).finditer(draft, *passage[:2]))
            text = "".join(_unescaped(character[0]) for character in characters)
            if not passage.heading:
                verdicts = self.prose(text)
            elif (claims := claims_in(without_programs(text))) and self._has_cells:
                verdicts = [self._verdict(*pair) for pair in self._locator.locate(passage, text, claims)]
            else:
                verdicts = [self._verdict(claim, []) for claim in claims]
            yield from (
                v._replace(start=characters[v.start].start(), end=characters[v.end - 1].end()) for v in verdicts
            )

    def quotations(self, text: str) -> list[Verdict]:
        if not any(mark in text for mark in '「“">'):
            return []
        texts = any(value.kind == "text" for value in self._evidence.values.values())
        if not texts and not any(message.doubted for message in self._sources.results.values()):
            return []
        return [Verdict(*found) for found in self._quotations.verdicts(text)]

    def doubt_about(self, claim: Mention, *, in_value: bool = False) -> Reason:
        if self._sources.doubts.find(claim):
            return reasons.DOUBTED
        if not (in_value or self._sources.came_back(claim)):
            return reasons.NO_SOURCE
        return reasons.ECHOED if self._sources.was_written(claim) else reasons.BASELESS

    def _located(
        self, text: str, claims: list[Mention], question: str, locator: "Locator"
    ) -> list[tuple[Mention, list["Finding"]]]:
        located: list[tuple[Mention, list[Finding]]] = [(claim, []) for claim in claims]
        starts = [claim.start for claim in claims]
        for passage in prose_passages(text, question):
            first, last = bisect_left(starts, passage.start), bisect_left(starts, passage.end)
            if inside := [_moved(claim, -passage.start) for claim in claims[first:last]]:
                found = locator.locate(passage, text[passage.start : passage.end], inside)
                located[first:last] = [(_moved(claim, passage.start), findings) for claim, findings in found]
        return located

    def _verdict(self, claim: Mention, findings: list["Finding"]) -> Verdict:
        return Verdict(claim.start, claim.end, self._weigh(claim, findings))

    def _weigh(self, claim: Mention, findings: list["Finding"]) -> Sourced | Reason:
        """A cell that fits comes first, then a cell that contradicts, and then any text that shows the number."""
        sources, by_code = self._sources, self._evidence.by_code
        holders = sources.holders(claim)
        if holders.sources and is_percentile(claim):
            findings = []  # the 95 of "95th percentile" is not meant to be a cell
        findings = [finding for finding in findings if not (finding.cell and self._is_spoiled(finding.cell))]
        faults = [f for f in findings if f.fault]
        fault = max(faults, key=lambda f: (f.cell is not None, f.support, f.right is not None), default=None)
        sound = [f for f in findings if f.cell and not f.fault and self._stands(claim, f, holders, faults)]
        best = max(sound, key=lambda finding: finding.support, default=None)
        # A number that a worker doubted stays doubted if its cell is that worker's, unless the sentence names the row.
        if (
            sources.doubts.has_exactly(claim)
            and (by_code or self._is_doubters(best))
            and not (best and best.support > 1)
        ):
            return reasons.misplaced(fault) if fault else reasons.DOUBTED
        if best:
            return self._bound(claim, best, holders)
        if fault and not by_code and (fault.cell or any(f.firm for f in faults)):
            own = [source for source in holders.sources if self._has_apart_from_cells(source, claim, faults)]
            if not own:
                return reasons.misplaced(fault) if fault.cell or holders.sources else self._unsourced(claim, fault)
            holders = holders._replace(sources=tuple(own))
        if holders.sources:
            return Sourced("", 0, 0, holders.sources[0], others=holders.sources[1:], echoes=holders.echoes)
        if (absent := next((f for f in findings if not f.cell and not f.fault), None)) and not faults and absent.source:
            return Sourced("", 0, 0, absent.source)
        if self._image is not None and not sources.doubts.find(claim):
            return Sourced("", 0, 0, "user", self._image or None)
        return self._unsourced(claim, fault)

    def _is_doubters(self, finding: "Finding | None") -> bool:
        """Whether the cell came from a worker that doubted something."""
        source = finding.cell.ledger.rows[finding.cell.row].source if finding and finding.cell else ""
        return source in self._sources.results and bool(self._sources.results[source].doubted)

    def _unsourced(self, claim: Mention, fault: "Finding | None") -> Reason:
        doubt = self.doubt_about(claim)
        return reasons.misplaced(fault) if fault and doubt is reasons.NO_SOURCE else doubt

    def _stands(self, claim: Mention, finding: "Finding", holders: Holders, faults: list["Finding"]) -> bool:
        """Whether a cell that nothing contradicts is reason enough to let the number pass."""
        cell, first = finding.cell, claim.readings[0]
        assert cell
        unsigned = isinstance(first, Number) and first.value > 0
        if not (
            finding.signed
            or holders.sources
            or (unsigned and (cell.number > 0 or says_fall(claim) or _has_verb(claim)))
        ):
            return False
        if finding.support > 1:
            return True
        # The sentence does not name this cell's row. If it clearly names a row of another table, this cell matches only
        # by chance, unless a call filtered on that row's label. For a table of one row, an earlier call may have.
        makers = self._holdings.ledgers if len(cell.ledger.rows) - cell.ledger.unasked == 1 else [cell.ledger]
        made_by = " ".join(ledger.made_by for ledger in makers)
        meant = (named for other in faults if other.firm and (named := other.right or other.cell))
        for named in (named for named in meant if named.ledger is not cell.ledger):
            if not any(label in made_by for label in named.ledger.name_of(named.row).split(" / ")):
                return False
        is_duration = cell.measure.unit.kind == "clock"  # its seconds are written nowhere
        return bool(holders.sources or is_duration or self._sources.holders(exactly(cell.number)).sources)

    def _bound(self, claim: Mention, finding: "Finding", holders: Holders) -> Sourced:
        assert finding.cell
        row, heading = finding.cell.ledger.rows[finding.cell.row], finding.cell.measure.heading
        # The model saw an attachment's cell through some call, so that call is the source.
        source = row.source if row.source in holders.sources or not holders.sources else holders.sources[0]
        is_sure = finding.support or _is_long(claim) or holders.sources in ((), (source,))
        source = source if is_sure else holders.sources[0]
        others = tuple(other for other in holders.sources if other != source)
        sourced = Sourced("", 0, 0, source, others=others, echoes=holders.echoes)
        if not (is_sure and finding.alone):
            return sourced
        path = row.paths.get(heading) if row.paths else None
        return replace(sourced, value=row.value, row=row.position, column=heading, path=path)

    def _is_spoiled(self, cell: "LedgerCell") -> bool:
        row, number = cell.ledger.rows[cell.row], exactly(cell.number)
        if row.value and row.value[0] == "v":
            return self._sources.is_spoiled(row.value, cell.measure.heading, number)
        return row.source not in self._sources.holders(number).sources and self._sources.was_written(number)

    def _has_apart_from_cells(self, source: str, claim: Mention, faults: list["Finding"]) -> bool:
        """Whether the source has the number as something other than a cell: in its own words, or as a count."""
        besides = self._holdings.besides.get(source)
        if besides is None:
            return True
        count = first.value if isinstance(first := claim.readings[0], Number) and not first.percent else -1
        if not any(fault.firm for fault in faults) and any(count in ledger.counts for ledger in self._holdings.ledgers):
            return True
        text = "\n".join(besides)
        if not Facts(facts_in(unnumbered(text))).find(claim):
            return False
        if source == "user":
            return True
        # If a worker's words have the number only in quoting a cell, they are no second source for it.
        quoted = [each for each in claims_in(text) if Facts([each]).find(claim)]
        from teashi.answer.cells.locating import Locator

        located = self._located(text, claims_in(text), "", Locator(self._holdings.ledgers, text)) if quoted else []
        return not quoted or any(
            not any(f.cell and (f.support > 1 or f.fault or _is_long(each)) for f in findings)
            for each, findings in located
            if any(each.start == other.start for other in quoted)
        )

    @cached_property
    def _has_cells(self) -> bool:
        values, results = self._evidence.values.values(), self._sources.results.values()
        return (
            any(value.kind in ("table", "json") for value in values)
            or any('"' in m.text and RECORDS.search(m.text) for m in results)
            or any("." in name for m in results if m.lineage for name in m.lineage.read)
        )

    @cached_property
    def _holdings(self) -> "Holdings":
        from teashi.answer.cells.gathering import gather

        return gather(self._evidence, self._sources.calls, self._unescaped_draft)

    @cached_property
    def _unescaped_draft(self) -> str:
        return re.sub(r"\\u[\da-fA-F]{4}", lambda escape: _unescaped(escape[0]), self._draft)

    @cached_property
    def _locator(self) -> "Locator":
        from teashi.answer.cells.locating import Locator

        draft = self._unescaped_draft
        is_lone = len(draft) < 300 and sum(isinstance(claim.readings[0], Number) for claim in claims_in(draft)) < 2
        return Locator(self._holdings.ledgers, f"{self._question}\n{draft}", self._question if is_lone else "")

    @cached_property
    def _quotations(self) -> "Quotations":
        from teashi.answer.quotations import Quotations

        return Quotations(self._sources)

    @cached_property
    def _question(self) -> str:
        asked = (m.text for m in reversed(self._evidence.messages) if m.role == "user" and not m.correction)
        return words_and_previews(next(asked, ""))[0]

    @cached_property
    def _image(self) -> str | None:
        """The name of the image that the model may have read figures from: empty if it is one of several."""
        if not any(message.role == "user" and message.images for message in self._evidence.messages):
            return None
        made = {name for message in self._sources.results.values() for name in message.values}
        images = [n for n, v in self._evidence.values.items() if v.media_type.startswith("image/") and n not in made]
        return images[0] if len(images) == 1 else ""


def _has_verb(claim: Mention) -> bool:
    """Whether an unknown word beside the number may make it negative, as in "softened 2%" or 2%の悪化."""
    english = re.search(
        r"\b(?!reached|posted|re[cp]or|total|improv|recover|strength)[a-z]+(?:ed|ing)(?: by)? \Z", claim.before
    )
    return bool(english or re.match("(?:の|ほど|も)?(?!程度|前後|改善|回復|好転)[一-鿿]{2}", claim.after))


def _is_long(claim: Mention) -> bool:
    """Whether it has too many digits to equal a cell by chance."""
    first = claim.readings[0]
    return isinstance(first, Number) and len(re.sub(r"\D", "", f"{first.value:f}").strip("0")) > 3


def _moved(claim: Mention, by: int) -> Mention:
    return claim._replace(start=claim.start + by, end=claim.end + by)


def _unescaped(written: str) -> str:
    if len(written) == 6:
        return chr(int(written[2:], 16))
    return "\n" if written in ("\\n", "\\r", "\\t") else written[-1]
