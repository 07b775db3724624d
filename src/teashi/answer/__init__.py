"""From the model's draft to the answer: values are placed by code, and numbers are checked."""

import re

from teashi.answer.spans import Answer, Evidence, Placed, Sourced, Span

_SLOT = re.compile(r"\{\{(v\d+)\}\}")
_NUMBER = re.compile(r"\b\d[\d,.]*\b")


def compose(draft: str, evidence: Evidence, *, check: bool, structured: bool = False) -> Answer:
    shown = [(getattr(m, "call_id", "user"), m.text) for m in reversed(evidence.messages) if m.role != "assistant"]
    shown.append(("instructions", evidence.instructions))
    text, placed, unverified, sourced = "", [], [], []
    for index, piece in enumerate([draft] if structured else _SLOT.split(draft)):
        if index % 2 and piece in evidence.values:
            markdown = getattr(evidence.values[piece].content, "to_markdown", str)()
            placed.append(Placed(piece, len(text), len(text) + len(markdown)))
            piece = markdown
        elif check:
            for m in _NUMBER.finditer(piece):
                at = (m[0], len(text) + m.start(), len(text) + m.end())
                if source := next((s for s, words in shown if m[0].replace(",", "") in words.replace(",", "")), None):
                    sourced.append(Sourced(*at, source))
                else:
                    unverified.append(Span(*at))
        text += piece
    correction = "No source has: " + ", ".join(s.text for s in unverified) if unverified else None
    return Answer(text, tuple(placed), tuple(unverified), tuple(sourced), correction)
