"""From the model's draft to the answer: values are placed by code, and numbers and quotations are checked."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from teashi.answer import reasons
from teashi.answer.added import MARKS, strip_notes
from teashi.answer.evidence import Answer, Evidence
from teashi.answer.judging import Judge, Verdict
from teashi.answer.placing import Piece, place
from teashi.answer.reasons import Reason
from teashi.answer.scanning import claims_in
from teashi.answer.sources import Sources
from teashi.core.spans import Placed, Sourced, Span
from teashi.data.values.value import Values

if TYPE_CHECKING:
    from teashi.core.result import Result

_LISTED = 20
_UNIT = re.compile(
    r"(?:[A-Za-z°℃]{1,4}(?![A-Za-z])|[ァ-ー]{1,7}|時間|[日年週]間|[かヶ]月"
    r"|[円件人名個台回枚冊本社店行倍歳度点位日年分秒])?(?:`(?!`))?"
)
_CLOSING = re.compile('[」”"]?')


def compose(draft: str, evidence: Evidence, *, check: bool, structured: bool = False) -> Answer:
    """With `structured` the draft is JSON: its numbers are checked, and its text is left as it is."""
    sources = Sources(evidence)
    judge = Judge(sources, draft)
    pieces: list[Piece] = [Piece(draft)]
    unknown: list[str] = []
    if not structured and (evidence.values or "{{" in draft):
        pieces, unknown = place(strip_notes(draft), evidence, judge)
    text = _Text(evidence.japanese, mark=not structured)
    placed, faults = [], []
    for piece in pieces:
        start = text.length
        if piece.name or not check:
            # Even with this agent's check off, what a worker doubted stays doubted.
            suspects = sources.suspects(piece.name) if check else sources.doubts
            claims = (
                [claim for claim in claims_in(piece.text) if suspects.has_exactly(claim)] if suspects.mentions else []
            )
            verdicts = [Verdict(claim.start, claim.end, judge.doubt_about(claim, in_value=True)) for claim in claims]
        else:
            if structured:
                verdicts = list(judge.json(piece.text))
            else:
                verdicts = judge.prose(piece.text, opens=not start)
                if quoted := judge.quotations(piece.text):  # a quotation is judged whole, with its numbers
                    verdicts = sorted([*quoted, *verdicts], key=lambda verdict: verdict.start)
        added = text.add_judged(piece.text, verdicts)
        if piece.name:
            text.add(piece.notes)
            placed.append(Placed(piece.name, start, text.length))
        elif check:
            faults += added
    correction = _correction(list(dict.fromkeys(faults)), unknown, evidence) if faults or unknown else None
    invented = sources.invented() if check else None
    return Answer("".join(text.parts), tuple(placed), tuple(text.unverified), tuple(text.sourced), correction, invented)


def invented_numbers(result: "Result[Any]") -> tuple[str, ...]:
    """Numbers inside the values that a worker hands on, which some model made up."""
    state = result.state
    if state.invented is not None or not state.fresh:
        return state.invented or ()
    # A run that failed, or that checks nothing, hands on its files all the same.
    return Sources(Evidence("", state.messages, Values(state.values), state.fresh, {}, False)).invented()


class _Text:
    """The answer as it grows, so that every span gets its final offsets."""

    def __init__(self, japanese: bool, mark: bool) -> None:
        self._japanese, self._mark = japanese, mark
        self.parts: list[str] = []
        self.length = 0
        self.unverified: list[Span] = []
        self.sourced: list[Sourced] = []

    def add(self, text: str) -> None:
        self.parts.append(text)
        self.length += len(text)

    def add_judged(self, text: str, verdicts: list[Verdict]) -> list[tuple[str, Reason]]:
        """Returns what is unverified, and why."""
        faults, at, judged = [], 0, 0
        for n, (first, last, found, citation) in enumerate(verdicts):
            if first < max(at, judged):
                continue
            written, start, judged = text[first:last], self.length + first - at, last
            if isinstance(found, Sourced):
                self.sourced.append(replace(found, text=written, start=start, end=start + len(written)))
                addition = citation
            else:
                self.unverified.append(Span(written, start, start + len(written), found[self._japanese], found[:2]))
                faults.append((written, found))
                addition = MARKS[self._japanese]
            if addition and self._mark:
                following = verdicts[n + 1].start if n + 1 < len(verdicts) else len(text)
                unit = _UNIT.match(text, last, max(following, last)) if citation is None else _CLOSING.match(text, last)
                end = unit.end() if unit else last
                self.add(text[at:end] + ("" if text.startswith(MARKS, end) else addition))
                at = end
        self.add(text[at:])
        return faults


def _correction(faults: list[tuple[str, Reason]], unknown: list[str], evidence: Evidence) -> str:
    lines = []
    if unknown:
        names = ", ".join(f"{{{{{name}}}}}" for name in list(evidence.values)[-_LISTED:])
        wrong = ", ".join(f"{{{{{name}}}}}" for name in unknown[:_LISTED])
        lines.append(f"{wrong}: there is no such value. " + (f"You can place {names}." if names else "Leave it out."))
    misquoted = [text for text, reason in faults if reason is reasons.MISQUOTED]
    advised = [(text, reason) for text, reason in faults if reason.advice]
    unsourced = (
        text for text, reason in faults if not reason.advice or reason.english.startswith(reasons.NO_SOURCE.english)
    )
    if numbers := [text for text in dict.fromkeys(unsourced) if text not in misquoted]:
        listed = "; ".join(number[:60] for number in numbers[:_LISTED]) + ("; ..." if len(numbers) > _LISTED else "")
        lines.append(
            f"These figures in your answer come neither from the user nor from a tool: {listed}. Copy each figure "
            "exactly from a result, have a tool compute it from figures that you were shown, or leave it out."
        )
    if advised:
        lines.append("The data contradicts these figures where they stand:")
        lines += (f"- {text[:60]}: {reason.advice}" for text, reason in advised[:_LISTED])
    if misquoted:
        lines.append("No source has these quotations. Copy the words exactly, or leave out the quotation marks:")
        lines += (f"- {text[:100]}" for text in misquoted[:_LISTED])
    return "\n".join([*lines, "Give the whole answer again, in the user's language, without mentioning this message."])
