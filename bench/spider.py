"""A seeded sample of Spider's dev questions on the embedded model: guided mode over a `Database`, and the bare model.

Spider (Yu et al., 2018; CC BY-SA 4.0) is not shipped. FOLDER holds its dev.json and its database/ folder. The bare
model reads the same definitions of the tables, and writes one statement with no examples, grammar or checks. An answer
is right if it has the rows of the gold statement, in any order and with any further columns.
"""

import argparse
import asyncio
import json
import random
import re
import sqlite3
import sys
from collections import Counter
from contextlib import closing
from pathlib import Path

from table_questions import holds

from teashi import Agent
from teashi.core.messages import UserMessage
from teashi.core.model import Request
from teashi.models import LocalModel, OpenAIChat
from teashi.tools.database import Database

BARE = "Write one SQLite query that answers the question. Reply with the query alone."


def sample(folder, count):
    """Sorted by database, since reading a new one's tables takes the model longer than several questions do."""
    cases = json.loads((folder / "dev.json").read_text(encoding="utf-8"))
    cases = [case for case in cases if (folder / "database" / case["db_id"]).is_dir()]
    return sorted(random.Random(0).sample(cases, count), key=lambda case: case["db_id"])


def execute(path, statement):
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        connection.text_factory = lambda data: data.decode(errors="replace")
        connection.set_progress_handler(lambda: True, 200_000_000)
        return connection.execute(statement).fetchall()


async def guided(model, path, question):
    """The rows, or None if it declined, and the definitions that it was shown."""
    result = await Agent(model=model, tools=[Database(f"sqlite:///{path}")]).run(question)
    return result.tables[-1].rows if result.tables else None, result.calls[0].result, result.error or result.text


async def bare(model, path, question, tables):
    text = (await model.complete(Request(BARE, [UserMessage(f"{tables}\n\nQuestion: {question}")]))).message.text
    statement = re.search(r"(?is)\b(?:select|with)\b.*?(?=;|```|\Z)", text)
    try:
        return execute(path, statement[0] if statement else text), text
    except sqlite3.Error:
        return None, text


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--server", nargs=2, metavar=("URL", "KEY"), help="a llama.cpp server that has the adapter")
    args = parser.parse_args()
    url, key = args.server or await LocalModel().endpoint()
    settings = {"base_url": url, "api_key": key, "stream": False, "context_tokens": 4096, "temperature": 0}
    models = [
        OpenAIChat("local", mode=mode, max_tokens=200, tables_adapter=0, **settings) for mode in ("guided", "native")
    ]
    cases, marks, shown = sample(args.folder, args.count), {"guided": Counter(), "bare": Counter()}, []
    for mode, counts in marks.items():
        for index, case in enumerate(cases):
            path = args.folder / "database" / case["db_id"] / f"{case['db_id']}.sqlite"
            if mode == "guided":
                rows, tables, text = await guided(models[0], path, case["question"])
                shown.append(tables)
            else:
                rows, text = await bare(models[1], path, case["question"], shown[index])
            mark = "none" if rows is None else "right" if holds(rows, execute(path, case["query"])) else "wrong"
            counts[mark] += 1
            print(f"{mark:<5}", mode, case["question"], "|", " ".join(text.split())[:240], file=sys.stderr, flush=True)
    print("| Mode | Right | Wrong | Declined or failed |\n| --- | --- | --- | --- |")
    for mode, counts in marks.items():
        print(f"| {mode} | {counts['right']} | {counts['wrong']} | {counts['none']} |")


if __name__ == "__main__":
    asyncio.run(main())
