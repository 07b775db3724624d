"""Whether numbers are right where they stand: misplaced cells caught, right ones flagged, and what that costs.

The sentences in number_check_cells/ are model-written and model-labelled. The check has been tuned on all but
fourth.json, whose score is published, so mend nothing for that one. The JSON sets were written without sight of the
code, and list each sentence's `wrong` numbers. In tuning.txt, lines that start with `= ` are a tool's result, as CSV
or JSON, and «» surround each wrong number.
"""

import json
import random
import re
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from teashi import Table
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
ROWS = 1_000_000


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
    return _json_cases(path) if path.suffix == ".json" else _text_cases(path)


def _json_cases(path: Path) -> Iterator[Case]:
    corpus = json.loads(path.read_bytes())
    results: dict[str, Any] = {}
    for name, given in corpus["tables"].items():
        columns = given["columns"]
        number = float if given["as"] == "records" else Decimal
        rows = [
            [
                number(c) if isinstance(c, str) and column in given["numeric"] else c
                for column, c in zip(columns, row, strict=True)
            ]
            for row in given["rows"]
        ]
        if given["as"] == "records":
            records = [dict(zip(columns, row, strict=True)) for row in rows]
            results[name] = {"notes": given["notes"], "records": records} if given["notes"] else records
        else:
            results[name] = Table(columns, rows, notes=given["notes"])
    for sentence in corpus["sentences"]:
        text = sentence["text"]
        for wrong in sentence["wrong"]:
            text = text.replace(wrong, f"«{wrong}»", 1)
        yield Case([results[sentence["table"]]], sentence["question"], text)


def _text_cases(path: Path) -> Iterator[Case]:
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
    count = Counter(sentences=1, wrong=len(wrong), caught=len(caught), right=max(right, 0), flagged=len(false))
    return count + Counter(sound=int(not wrong), spoiled=int(bool(flagged and not wrong))), answer


def score(path: Path) -> tuple[Counter[str], list[str]]:
    """The counts, and each sentence that was judged wrongly."""
    total, faults = Counter[str](), []
    for case in cases(path):
        count, answer = judged(case)
        total += count
        if count["flagged"] or count["caught"] < count["wrong"]:
            faults.append(f"{case.marked!r} -> {[(span.text, span.reason) for span in answer.unverified]}")
    return total, faults


def slips() -> Counter[str]:
    """Each short cell of two 50-row tables with one digit changed at random, in a sentence that names its row."""
    rng, count = random.Random(3), Counter[str]()
    days = [date(2026, 7, 1) + timedelta(n) for n in range(50)]
    sales = Table(["date", "orders", "revenue"], [(d, rng.randint(3, 60), rng.randint(40, 2000) * 50) for d in days])
    rows = [(d, rng.randint(240, 370) / 10, rng.randint(45, 95), rng.randint(0, 400) / 10) for d in days]
    weather = Table(["日付", "最高気温", "湿度", "降水量"], rows)
    wordings = [
        (sales, 1, "There were {1} orders on {0:%B} {0.day}.", "On {0:%B} {0.day} it was {1}."),
        (weather, 1, "{0.month}月{0.day}日の最高気温は{1}度でした。", "{0.month}/{0.day}は{1}でした。"),
        (weather, 2, "{0.month}月{0.day}日は湿度が{1}%でした。", "{0.month}/{0.day}は{1}でした。"),
        (weather, 3, "Rainfall was {1} mm on {0}.", "On {0:%B} {0.day} it was {1}."),
    ]
    for table, column, *sentences in wordings:
        evidence = evidence_of([table])
        for row in table.rows:
            cell = str(row[column])
            at = rng.choice([n for n, c in enumerate(cell) if c != "."])
            slip = cell[:at] + rng.choice([d for d in "123456789" if d != cell[at]]) + cell[at + 1 :]
            for kind, sentence in zip(("row and column", "row only"), sentences, strict=True):
                count[kind] += 1
                count[f"caught {kind}"] += bool(compose(sentence.format(row[0], slip), evidence, check=True).unverified)
                count[f"flagged {kind}"] += bool(
                    compose(sentence.format(row[0], cell), evidence, check=True).unverified
                )
    return count


def cost(rows: int) -> tuple[float, float]:
    """CPU milliseconds that the check adds to an answer about a table: the first time in a process, and after that."""
    lines = (f"{n},shop {n % 997},2026-07-{n % 28 + 1:02},{n * 37 % 9973},{n % 50}" for n in range(rows))
    table = read_table("\n".join(["id,shop,day,yen,units", *lines]).encode(), name="orders.csv")
    evidence = evidence_of([table])
    draft = (
        f"There are {rows:,} orders. Shop 1 took 37 yen on July 2, and shop 2 took 74 yen. The largest is 9,972 yen."
    )
    times = []
    for check in (False, *[True] * 6):
        start = time.process_time()
        assert not compose(draft, evidence, check=check).unverified
        times.append((time.process_time() - start) * 1000)
    return times[1], statistics.median(times[2:])


def main() -> None:
    first, later = cost(ROWS)
    print(
        "| Sentences | Wrong numbers caught | Right numbers flagged | Right sentences flagged |\n|---|---:|---:|---:|"
    )
    for path in sorted(CASES.iterdir()):
        count, faults = score(path)
        print(*faults, sep="\n", file=sys.stderr)
        shares = _share(count["caught"], count["wrong"]), _share(count["flagged"], count["right"])
        spoiled = _share(count["spoiled"], count["sound"])
        print(f"| {path.stem}, {count['sentences']} | {' | '.join(shares)} | {spoiled} |")
    count = slips()
    for kind in ("row and column", "row only"):
        shares = _share(count[f"caught {kind}"], count[kind]), _share(count[f"flagged {kind}"], count[kind])
        print(f"| slips of up to 3 digits, naming {kind} | {' | '.join(shares)} | |")
    print(f"\nChecking an answer against a million rows: {later:.1f} ms of CPU, and {first:.0f} ms the first time.")


def _share(some: int, of: int) -> str:
    return f"{some}/{of} ({some / of:.1%})"


if __name__ == "__main__":
    main()
