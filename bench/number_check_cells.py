"""Whether numbers are right where they stand: misplaced cells caught, right ones flagged, and what that costs.

The sentences in number_check_cells/ are model-written and model-labelled. Lines that start with `= ` are a tool's
result, as CSV or JSON. In a sentence, «» surround each wrong number; every other number is right.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from teashi.answer import Answer, Evidence, compose
from teashi.core.budget import Budget
from teashi.core.lineage import UNKNOWN
from teashi.core.messages import AssistantMessage, Message, ToolCall, ToolMessage, UserMessage
from teashi.data import read_table
from teashi.data.frame.frame import Origin
from teashi.data.values.value import Values
from teashi.text.language import is_japanese
from teashi.tools.results import build_outcome, slot

CASES = Path(__file__).with_suffix("")


class Case(NamedTuple):
    results: list[Any]
    question: str
    marked: str


def evidence_of(results: list[Any], question: str = "?") -> Evidence:
    """A conversation in which tools returned the results."""
    values = Values()
    messages: list[Message] = [UserMessage(question)]
    for number, result in enumerate(results):
        outcome = build_outcome(result, Origin(f"tool{number}"), Budget(128_000))
        names, text = tuple(map(values.add, outcome.values)), outcome.text
        for index, name in enumerate(names):
            text = text.replace(slot(index), name)
        call = ToolCall(f"c{number}", f"tool{number}", {})
        messages += [
            AssistantMessage(calls=(call,)),
            ToolMessage(call.id, call.name, text, values=names, lineage=UNKNOWN),
        ]
    return Evidence("", messages, values, (), {}, is_japanese(question))


def cases(path: Path) -> Iterator[Case]:
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        lines = block.splitlines()
        data = "\n".join(line[2:] for line in lines if line.startswith("= "))
        result = json.loads(data) if data[0] in "{[" else read_table(data.encode(), name="result.csv")
        yield from (Case([result], "?", line.replace("\\n", "\n")) for line in lines if not line.startswith("= "))


def judged(case: Case) -> tuple[Counter[str], Answer]:
    wrong = re.findall("«(.*?)»", case.marked)
    answer = compose(re.sub("[«»]", "", case.marked), evidence_of(case.results, case.question), check=True)
    flagged = [span.text for span in answer.unverified]
    caught = [w for w in wrong if any(f in w or w in f for f in flagged)]
    false = [f for f in flagged if not any(f in w or w in f for w in wrong)]
    right = len(answer.sourced) - (len(wrong) - len(caught)) + len(false)
    return Counter(sentences=1, wrong=len(wrong), caught=len(caught), right=max(right, 0), flagged=len(false)), answer


def score(path: Path) -> tuple[Counter[str], list[str]]:
    """The counts, and each sentence that was judged wrongly."""
    total, faults = Counter[str](), []
    for case in cases(path):
        count, answer = judged(case)
        total += count
        if count["flagged"] or count["caught"] < count["wrong"]:
            faults.append(f"{case.marked!r} -> {[(span.text, span.reason) for span in answer.unverified]}")
    return total, faults


if __name__ == "__main__":
    for path in sorted(CASES.iterdir()):
        total, faults = score(path)
        print(*faults, sep="\n", file=sys.stderr)
        print(path.name, total)
