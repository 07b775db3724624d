"""A model answers a seeded sample of InfiAgent-DABench, as `teashi ask QUESTION --file TABLE` would put it.

FOLDER is examples/DA-Agent/data of https://github.com/InfiAgent/InfiAgent, which has the questions and their labels.
As in their scoring, a question is right if each `@name[value]` equals its label, as text or to within 1e-6.
"""

import argparse
import asyncio
import json
import random
import re
import sys
from collections import Counter
from pathlib import Path

from teashi import Agent
from teashi.answer import strip_added
from teashi.errors import ConfigError, TeashiError
from teashi.models.resolve import resolve_model


def records(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def sample(args):
    questions = records(args.folder / "da-dev-questions.jsonl")
    if not args.machine_learning:
        questions = [question for question in questions if "Machine Learning" not in question["concepts"]]
    random.Random(args.seed).shuffle(questions)
    return questions[: args.count]


def agrees(given, label):
    try:
        return given == label or abs(float(given) - float(label)) < 1e-6
    except (TypeError, ValueError):
        return False


def is_right(text, labels):
    given = dict(re.findall(r"@(\w+)\[(.*?)\]", strip_added(text)))
    return all(agrees(given.get(name), label) for name, label in dict(labels).items())


async def answer(question, args):
    name = args.model and args.model.replace("{id}", str(question["id"]))
    model = resolve_model(name, args.base_url)
    agent = Agent(name="assistant", instructions="Answer briefly, in the user's language.", model=model, max_steps=15)
    prompt = f"{question['question']}\n\nConstraints: {question['constraints']}\n\nFormat: {question['format']}"
    result = await agent.run(prompt, files=[args.folder / "da-dev-tables" / question["file_name"]])
    return {
        "id": question["id"],
        "text": result.text,
        "steps": result.usage.requests,
        "failed_calls": [call.result for call in result.calls if call.status == "failed"],
        "unverified": [span.text for span in result.unverified],
    }


async def answer_all(questions, args):
    answers = {each["id"]: each for each in records(args.save)} if args.save and args.save.exists() else {}
    due = iter([question for question in questions if question["id"] not in answers])

    async def work():
        for question in due:
            try:
                answers[question["id"]] = made = await answer(question, args)
            except ConfigError:
                raise
            except TeashiError as error:  # it counts as wrong, and a later run with --save tries it again
                print(f"{question['id']}: {error}", file=sys.stderr)
                continue
            print(f"{len(answers)} of {len(questions)} answered", file=sys.stderr)
            if args.save:
                with args.save.open("a", encoding="utf-8") as file:
                    print(json.dumps(made, ensure_ascii=False), file=file)

    await asyncio.gather(*(work() for _ in range(args.jobs)))
    return answers


def report(questions, answers, args):
    labels = {each["id"]: each["common_answers"] for each in records(args.folder / "da-dev-labels.jsonl")}
    asked, right = Counter(), Counter()
    for question in questions:
        made = answers.get(question["id"], {"text": "", "steps": 0})
        passed = is_right(made["text"], labels[question["id"]])
        asked.update(["all", question["level"]])
        right.update(["all", question["level"]] * passed)
        print(f"{question['id']:>4} {question['level']:<6} {'right' if passed else 'WRONG'} in {made['steps']} steps")
        if args.explain and not passed:
            print(f"     answered {made['text']!r}\n     labelled {labels[question['id']]}")
    print("; ".join(f"{level}: {right[level]} of {asked[level]}" for level in ("all", "easy", "medium", "hard")))
    done = [answers[question["id"]] for question in questions if question["id"] in answers]
    failed, marked = sum(len(each["failed_calls"]) for each in done), sum(bool(each["unverified"]) for each in done)
    print(f"{sum(each['steps'] for each in done)} steps, {failed} failed calls, {marked} answers marked unverified")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--model", help="as for teashi (default: TEASHI_MODEL); {id} becomes the question's number")
    parser.add_argument("--base-url")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--machine-learning", action="store_true", help="also draw questions with that tag")
    parser.add_argument("--jobs", type=int, default=1, help="questions at once")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the answers there, and go on from them")
    parser.add_argument("--explain", action="store_true", help="show the label beside each wrong answer")
    args = parser.parse_args()
    if not (args.folder / "da-dev-questions.jsonl").is_file():
        parser.error(f"{args.folder} has no da-dev-questions.jsonl")
    questions = sample(args)
    report(questions, asyncio.run(answer_all(questions, args)), args)


if __name__ == "__main__":
    main()
