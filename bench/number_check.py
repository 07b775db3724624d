"""How many wrong numbers the check catches, how many right ones it flags, and what it costs.

The sentences in number_check_*.txt are model-written and model-labelled. A line `@NAME` chooses what the model was
shown. In a sentence, «» surround each wrong number; every other number is right.

The check has been tuned on the first two corpora. The third is held out: mend nothing for it, or write a fourth.
"""

import json
import random
import re
import sys
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from teashi.answer import Evidence, compose
from teashi.core.lineage import UNKNOWN
from teashi.core.messages import AssistantMessage, Message, ToolCall, ToolMessage, UserMessage
from teashi.data.render.profile import preview
from teashi.data.table import Table
from teashi.text.language import is_japanese


def _previews() -> dict[str, str]:
    rng = random.Random(7)
    days = [date(2026, 7, 1) + timedelta(n) for n in range(50)]
    sales = [(day, rng.randint(3, 60), rng.randint(40, 2000) * 50) for day in days]
    weather = [(day, rng.randint(240, 370) / 10, rng.randint(45, 95), rng.randint(0, 400) / 10) for day in days]
    return {
        "sales50": preview(Table(["date", "orders", "revenue"], sales), 10_000),
        "weather50": preview(Table(["日付", "最高気温", "湿度", "降水量"], weather), 10_000),
    }


SHOWN = _previews() | {
    "shop": json.dumps(
        {"total": 1284500, "mug": 1800, "orders": 33, "share": 0.4237, "change": -3200, "average": 389.24}
        | {"first": "2026-08-01", "last": "2026-08-08", "products": ["notebook", "pen", "mug"]}
    ),
    "sensor": '{"place":"南国市","value":28.64,"unit":"℃","time":"2026-08-03T14:30:00+09:00","humidity":71,"min":-2.5}',
    "report": "2025年度の売上高は3億2,450万円（前年比12.5%増）、営業損益は▲820万円。従業員は１４６名。"
    "次回の決算発表は令和8年5月14日午後3時。",
    "census": "prefecture,population,households,area_km2\nTokyo,14047594,7227180,2194.03\nKochi,691527,315272,7103.63",
    "trip": "Flight NH561 leaves March 9, 2027 at 7:45 AM and lands at 9:05 AM. Fare $412.60, 2 bags of 23 kg. "
    "Delay risk 8%. Distance 1,030 km.",
}


def evidence(shown: str, japanese: bool) -> Evidence:
    call = ToolCall("c1", "look_up", {})
    messages = [UserMessage("?"), AssistantMessage(calls=(call,)), ToolMessage("c1", "look_up", shown)]
    return Evidence("", messages, {}, (), {}, japanese)


def score(path: Path) -> tuple[dict[str, Counter[str]], list[str]]:
    """Counts by kind of context, and each sentence that was judged wrongly."""
    counts: dict[str, Counter[str]] = {"short result": Counter(), "50-row preview": Counter()}
    faults, context = [], ""
    for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
        if line.startswith("@"):
            context = line[1:]
            continue
        wrong = re.findall("«(.*?)»", line)
        draft = re.sub("[«»]", "", line).replace("\\n", "\n")
        answer = compose(draft, evidence(SHOWN[context], is_japanese(draft)), check=True)
        flagged = [span.text for span in answer.unverified]
        caught = [w for w in wrong if any(f in w or w in f for f in flagged)]
        false = [f for f in flagged if not any(f in w or w in f for w in wrong)]
        right = len(answer.sourced) - (len(wrong) - len(caught)) + len(false)
        count = counts["50-row preview" if context.endswith("50") else "short result"]
        count.update(sentences=1, wrong=len(wrong), caught=len(caught), right=max(right, 0), flagged=len(false))
        faults += [f"{line} -> {flagged}"] if false or caught != wrong else []
    return counts, faults


def slips() -> Counter[str]:
    """Cells of the 50-row previews with one digit changed at random, which no choice of sentences can flatter."""
    rng, count = random.Random(3), Counter[str]()
    for shown in (SHOWN["sales50"], SHOWN["weather50"]):
        for cell in re.findall(r"(?<=\| )[\d.]+", shown):
            at = rng.choice([n for n, c in enumerate(cell) if c != "."])
            slip = cell[:at] + rng.choice([d for d in "123456789" if d != cell[at]]) + cell[at + 1 :]
            kind = "with up to 3 digits" if len(cell.replace(".", "")) < 4 else "with 4 or more digits"
            count[kind] += 1
            count[f"caught {kind}"] += bool(compose(f"It was {slip}.", evidence(shown, False), check=True).unverified)
    return count


def cost() -> float:
    """CPU microseconds to compose a short answer after 50 tool results."""
    messages: list[Message] = [UserMessage("Count upwards with add.")]
    for n in range(50):
        call = ToolCall(f"c{n}", "add", {"a": n, "b": 1})
        messages += [AssistantMessage(calls=(call,)), ToolMessage(call.id, "add", str(n + 1), lineage=UNKNOWN)]
    shown = Evidence("You are a calculator.", messages, {}, (), {"add": "function"}, False)
    assert compose("result=50", shown, check=True).sourced
    rounds = []
    for _ in range(9):
        start = time.process_time()
        for _ in range(500):
            compose("result=50", shown, check=True)
        rounds.append((time.process_time() - start) / 500 * 1e6)
    return min(rounds)


def main() -> None:
    print("| Corpus | After a | Sentences | Wrong numbers caught | Right numbers flagged |\n|---|---|---:|---:|---:|")
    for path in sorted(Path(__file__).parent.glob("number_check_*.txt")):
        counts, faults = score(path)
        for kind, c in (counts | {"all": sum(counts.values(), Counter())}).items():
            caught = f"{c['caught']}/{c['wrong']} ({c['caught'] / c['wrong']:.1%})"
            flagged = f"{c['flagged']}/{c['right']} ({c['flagged'] / c['right']:.1%})"
            print(f"| {path.stem.rpartition('_')[2]} | {kind} | {c['sentences']} | {caught} | {flagged} |")
        print(*faults, sep="\n", file=sys.stderr)
    count = slips()
    for kind in ("with up to 3 digits", "with 4 or more digits"):
        caught = f"{count[f'caught {kind}']}/{count[kind]} ({count[f'caught {kind}'] / count[kind]:.1%})"
        print(f"| random slips {kind} | 50-row preview | {count[kind]} | {caught} | |")
    print(f"\nComposing a short answer after 50 tool results: {cost():.0f} µs of CPU.")


if __name__ == "__main__":
    main()
