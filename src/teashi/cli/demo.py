"""`teashi demo [QUESTION]`"""

import argparse
import sys
import time
from typing import TYPE_CHECKING, Any

from teashi.cli.request import add_output_options, add_run_options, begin, deliver, keep, read_prompt
from teashi.cli.terminal import print_json
from teashi.errors import ConfigError

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.core.model import Model
    from teashi.core.result import Result
    from teashi.data.frame.files import File

SALES_QUESTION = "completed の決済について、日付・商品別の件数と合計金額を集計してください。"
JOIN_QUESTION = "取り消しを除いて、店舗ごとの売上を教えて"
"""Asked of the model itself, as `teashi ask` does. The quantities are in one file and the prices in another."""
QUESTIONS = (
    "今何時ですか？",
    "A2Aプロトコルとは何ですか？",
    "時速60kmで2.5時間走ると何km進みますか？",
    "南国市の気温を教えて",
    JOIN_QUESTION,
    SALES_QUESTION,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("question", nargs="?", metavar="QUESTION", help="your own question, or - for standard input")
    add_run_options(parser)
    add_output_options(parser)
    parser.add_argument("--console", action="store_true", help="serve the planner with its web console until Ctrl-C")
    parser.add_argument("--port", type=int, default=0, help="the console's port (default: a free one)")


def run(args: argparse.Namespace) -> int:
    from teashi.cli import workers

    if args.console and (args.question or args.file or args.json or args.out):
        raise ConfigError("With --console, ask your questions and attach your files in the browser.")
    files = begin(args)
    question = None if args.question is None else read_prompt(args.question)
    with workers.started(args.verbose) as children:
        from teashi.cli.progress import say
        from teashi.examples.planner import planner

        if not args.quiet:
            say(f"Starting the workers: {', '.join(children)}", "dim")
        model, settings = _model(args)
        urls = workers.addresses(children, settings)
        if not args.quiet:
            say("\n".join(f"  {name:<10} {url}" for name, url in urls.items()), "dim")
        # The embedded model needs no `relay`: it passes answers on in code, and also says which worker it asked.
        agent = planner(urls, model, relay="embedded" not in settings)
        if args.console:
            return _serve(agent, args.port)
        questions = [(agent, question, files)] if question else _reference(agent, model, files)
        results = [_ask(*each, args, echo=not question) for each in questions]
    return deliver(args, results[0]) if question else _sum_up(args, results)


def _model(args: argparse.Namespace) -> tuple["Model", dict[str, Any]]:
    """The planner's model, and the settings with which the workers use the same one."""
    import asyncio

    from teashi.cli.progress import load
    from teashi.models import LocalModel
    from teashi.models.resolve import resolve_model

    model = resolve_model(args.model, args.base_url)
    if not isinstance(model, LocalModel):
        return model, {"model": args.model, "base_url": args.base_url}
    url, key = asyncio.run(load(model, quiet=args.quiet))
    shared = {"model": model.name, "base_url": url, "api_key": key, "context_tokens": model.context_tokens}
    return model, {"embedded": shared | {"tables_adapter": model.tables_adapter}}


def _reference(planner: "Agent", model: "Model", files: list["File"]) -> list[tuple["Agent", str, list["File"]]]:
    from teashi.agent import Agent
    from teashi.data.frame.files import File
    from teashi.examples.sales import SAMPLE

    attached = {
        JOIN_QUESTION: [File.load(SAMPLE.with_name(name)) for name in ("orders.csv", "products.csv")],
        SALES_QUESTION: files or [File.load(SAMPLE)],
    }
    assistant = Agent(name="assistant", model=model)
    return [(assistant if each == JOIN_QUESTION else planner, each, attached.get(each, [])) for each in QUESTIONS]


def _ask(agent: "Agent", question: str, files: list["File"], args: argparse.Namespace, *, echo: bool) -> "Result[Any]":
    from teashi.cli import output
    from teashi.cli.conversation import Conversation
    from teashi.cli.progress import say

    heading = " ".join(["\n>", question, *(f"[{file.name}]" for file in files)])
    if echo and (args.json or sys.stdout.isatty()):
        say(heading, "bold")
    elif echo:
        print(heading, end="\n\n", flush=True)
    began = time.monotonic()
    with Conversation(agent, quiet=args.quiet) as conversation:
        result = conversation.send(question, files)
    if echo:
        (output.warn if args.json else output.show)(result)
    if echo and not args.quiet:
        say(f"{time.monotonic() - began:.1f} s", "dim")
    return result


def _sum_up(args: argparse.Namespace, results: list["Result[Any]"]) -> int:
    from teashi.cli import output

    results[-1] = keep(results[-1], args.out)
    if args.json:
        print_json(output.merged_json(results))
    return max(output.EXIT_CODES[result.status] for result in results)


def _serve(agent: "Agent", port: int) -> int:
    import asyncio

    from teashi.cli.progress import say
    from teashi.examples.sales import SAMPLE
    from teashi.server.app import create_app
    from teashi.server.hosting import listening

    async def serve() -> None:
        async with listening(create_app(agent, db="memory", console=True), "127.0.0.1", port) as url:
            print(f"The console is at {url}/console", flush=True)
            say(f"Try: {' / '.join(QUESTIONS[:-2])}\nor attach {SAMPLE} to: {SALES_QUESTION}", "dim")
            await asyncio.Event().wait()

    asyncio.run(serve())
    return 0
