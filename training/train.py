"""Teaches SmolLM3-3B the lessons, once through, and writes the adapter that the embedded model loads.

Each lesson is scored before it is learnt from, so the printed figures are for questions that it has not met.
"""

import argparse
import random
import re
import time
from pathlib import Path

import lessons
import torch
from huggingface_hub import hf_hub_download, list_repo_files
from network import Network
from tokenizers import Tokenizer

from teashi.models.guided.tables import prompt
from teashi.models.guided.tables.linking import link
from teashi.models.local.default import ADAPTER, DEFAULT
from teashi.models.local.weights import pick_files

RATE, WARM_STEPS, NOTED = 4e-4, 4, 0.04
_REPLY = "<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n"
_NOTABLE = re.compile(r"\w+ !?= '[^']*'|SUM\(\w+\)|AVG|GROUP BY|(?<= )OR(?= )|[<>]=? \d+")


def pieces(lesson, tokenizer, chance):
    """The tables and each exercise as tokens, what each continues, and how many of its last tokens are the answer."""

    def encode(text):
        return tokenizer.encode(text, add_special_tokens=False).ids

    opening = f"<|im_start|>system\n{prompt.TAUGHT}<|im_end|>\n<|im_start|>user\n{lesson.layout.text()}\n\n"
    tokens, parents, answers = [encode(opening)], [[]], [0]
    for question, statement, follows in lesson.exercises:
        text = prompt.asked(question, link(question, lesson.layout, lessons.TODAY))
        if chance.random() < NOTED and "[" not in statement and (notable := _NOTABLE.findall(statement)):
            text += f"\nNote: Use {chance.choice(notable)}."  # as on a second try
        answer = encode(f"{statement}<|im_end|>")
        parents.append([*parents[-1], len(tokens) - 1] if follows else [0])
        tokens.append(encode("\n<|im_start|>user\n" * follows + text + _REPLY) + answer)
        answers.append(len(answer))
    return tokens, parents, answers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ADAPTER)
    parser.add_argument("--files", default="*", metavar="PATTERN", help="learn only these files of lessons/")
    parser.add_argument("--lessons", type=int, metavar="N", help="learn only N lessons, chosen at random")
    parser.add_argument("--start", nargs="+", metavar="ADAPTER", help="begin from the mean of these adapters")
    args = parser.parse_args()
    torch.manual_seed(0)
    chance = random.Random(0)
    for name in pick_files(list_repo_files(DEFAULT), DEFAULT):
        folder = Path(hf_hub_download(DEFAULT, name)).parent
    tokenizer, network = Tokenizer.from_file(str(folder / "tokenizer.json")), Network(folder)
    if args.start:
        network.load(args.start)
        network.save(args.output)  # with --lessons 0, the mean is the result
    files = sorted(Path(__file__).with_name("lessons").glob(f"{args.files}.yaml"))
    steps = [pieces(lesson, tokenizer, chance) for file in files for lesson in lessons.load(file)]
    chance.shuffle(steps)
    steps = steps[: args.lessons]
    print(len(steps), "lessons,", sum(len(piece) for tokens, _, _ in steps for piece in tokens), "tokens", flush=True)
    parameters = [each for pair in network.adapter.values() for each in pair]
    optimizer = torch.optim.AdamW(parameters, RATE, betas=(0.9, 0.98), weight_decay=0)
    for step, (tokens, parents, answers) in enumerate(steps):
        started = time.perf_counter()
        joined = torch.tensor([token for piece in tokens for token in piece])
        ends = torch.tensor([len(piece) for piece in tokens]).cumsum(0).tolist()
        wanted = torch.cat([torch.arange(end - n, end) for end, n in zip(ends, answers, strict=True)])
        logits = network.logits(tokens, parents, wanted - 1)
        loss = torch.nn.functional.cross_entropy(logits, joined[wanted], reduction="sum") / len(answers[1:])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(parameters, 1)
        optimizer.param_groups[0]["lr"] = RATE * min((step + 1) / WARM_STEPS, 1, 2 * (1 - step / len(steps)))
        optimizer.step()
        optimizer.zero_grad()
        exact = sum(bool(each.all()) for each in (logits.argmax(1) == joined[wanted]).split(answers[1:]))
        seconds = time.perf_counter() - started
        print(f"{step + 1}: loss {loss.item():.2f}, exact {exact}/{len(answers[1:])}, {seconds:.0f} s", flush=True)
        network.save(args.output)


if __name__ == "__main__":
    main()
