"""From the model's draft to the answer: values are placed by code, and numbers are checked."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from teashi.answer.added import MARKS, strip_notes
from teashi.answer.code import without_programs
from teashi.answer.evidence import Answer, Evidence
from teashi.answer.mentions import Mention
from teashi.answer.placing import Piece, place
from teashi.answer.scanning import claims_in
from teashi.answer.sources import Sources
from teashi.core.spans import Placed, Sourced, Span
from teashi.data.values.value import Values

if TYPE_CHECKING:
    from teashi.core.result import Result

_LISTED = 20
_UNIT = (
    r"(?:[A-Za-z°℃]{1,4}(?![A-Za-z])|[ァ-ー]{1,7}|時間|[日年週]間|[かヶ]月"
    r"|[円件人名個台回枚冊本社店行倍歳度点位日年分秒])?"
)


def compose(draft: str, evidence: Evidence, *, check: bool, structured: bool = False) -> Answer:
    """With `structured` the draft is JSON: its numbers are checked, and its text is left as it is."""
    sources = Sources(evidence)
    pieces: list[Piece] = [Piece(draft)]
    unknown: list[str] = []
    if not structured and (evidence.values or "{{" in draft):
        pieces, unknown = place(
            strip_notes(draft), evidence, lambda cell: all(sources.holders(claim).sources for claim in claims_in(cell))
        )
    text = _Text(MARKS[evidence.japanese], mark=not structured)
    placed, own = [], []
    for piece in pieces:
        start = text.length
        if piece.name or not check:
            # Even with this agent's check off, what a worker doubted stays doubted.
            suspects = sources.suspects(piece.name) if check else sources.doubts
            claims = claims_in(piece.text) if suspects.mentions else []
            text.add_judged(piece.text, [(claim, None) for claim in claims if suspects.has_exactly(claim)])
        else:
            claims = list(_json_claims(piece.text)) if structured else claims_in(without_programs(piece.text))
            verdicts = [(claim, next(iter(sources.holders(claim).sources), None)) for claim in claims]
            own += [piece.text[claim.start : claim.end] for claim, source in verdicts if not source]
            text.add_judged(piece.text, verdicts)
        if piece.name:
            text.add(piece.notes)
            placed.append(Placed(piece.name, start, text.length))
    correction = _correction(list(dict.fromkeys(own)), unknown, evidence) if own or unknown else None
    return Answer(
        "".join(text.parts),
        tuple(placed),
        tuple(text.unverified),
        tuple(text.sourced),
        correction,
        sources.invented() if check else None,
    )


def invented_numbers(result: "Result[Any]") -> tuple[str, ...]:
    """Numbers inside the values that a worker hands on, which some model made up."""
    state = result.state
    if not state.fresh:
        return ()
    return Sources(Evidence("", state.messages, Values(state.values), state.fresh, {}, False)).invented()


class _Text:
    """The answer as it grows, so that every span gets its final offsets."""

    def __init__(self, sign: str, mark: bool) -> None:
        self._sign, self._mark = sign, mark
        self.parts: list[str] = []
        self.length = 0
        self.unverified: list[Span] = []
        self.sourced: list[Sourced] = []

    def add(self, text: str) -> None:
        self.parts.append(text)
        self.length += len(text)

    def add_judged(self, text: str, verdicts: list[tuple[Mention, str | None]]) -> None:
        at = 0
        for n, (claim, source) in enumerate(verdicts):
            if claim.start < at:
                continue
            start = self.length + claim.start - at
            written = text[claim.start : claim.end]
            if source:
                self.sourced.append(Sourced(written, start, start + len(written), source))
                continue
            self.unverified.append(Span(written, start, start + len(written)))
            if self._mark:
                following = verdicts[n + 1][0].start if n + 1 < len(verdicts) else len(text)
                unit = re.compile(f"{_UNIT}(?:`(?!`))?").match(text, claim.end, max(following, claim.end))
                end = unit.end() if unit else claim.end
                self.add(text[at:end] + ("" if text.startswith(MARKS, end) else self._sign))
                at = end
        self.add(text[at:])


def _json_claims(draft: str) -> Iterator[Mention]:
    """Each literal by itself, so that `[100,200]` is two numbers. Keys come from the schema, and claim nothing."""
    for token in re.finditer(r'"((?:[^"\\]|\\.)*+)"(\s*:)?|(-?\d[\d.eE+-]*)', draft):
        if token[2]:
            continue
        group = 3 if token[3] else 1
        characters = list(re.compile(r"\\u[\da-fA-F]{4}|\\.|.", re.DOTALL).finditer(draft, *token.span(group)))
        text = "".join(_unescaped(character[0]) for character in characters)
        for claim in claims_in(without_programs(text)):
            yield claim._replace(start=characters[claim.start].start(), end=characters[claim.end - 1].end())


def _unescaped(written: str) -> str:
    if len(written) == 6:
        return chr(int(written[2:], 16))
    return "\n" if written in ("\\n", "\\r", "\\t") else written[-1]


def _correction(numbers: list[str], unknown: list[str], evidence: Evidence) -> str:
    lines = []
    if unknown:
        names = ", ".join(f"{{{{{name}}}}}" for name in list(evidence.values)[-_LISTED:])
        wrong = ", ".join(f"{{{{{name}}}}}" for name in unknown[:_LISTED])
        lines.append(f"{wrong}: there is no such value. " + (f"You can place {names}." if names else "Leave it out."))
    if numbers:
        listed = "; ".join(number[:60] for number in numbers[:_LISTED]) + ("; ..." if len(numbers) > _LISTED else "")
        lines.append(
            f"These figures in your answer come neither from the user nor from a tool: {listed}. Copy each figure "
            "exactly from a result, have a tool compute it from figures that you were shown, or leave it out."
        )
    return "\n".join([*lines, "Give the whole answer again, in the user's language, without mentioning this message."])
