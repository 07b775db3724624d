"""`teashi doctor`: probes the model and any workers, and recommends settings."""

import argparse
import asyncio
import json
import os
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import TYPE_CHECKING

from teashi.cli.options import add_model_options, add_token_option, add_verbose_option, agent_token, show_wire
from teashi.cli.terminal import printable
from teashi.errors import ConfigError, TeashiError
from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from teashi.evals.probes import ProbeFinding


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("urls", nargs="*", metavar="URL", help="an A2A worker to check; no task is sent to it")
    parser.add_argument("--agent", action="append", default=[], metavar="URL", help="the same as URL (repeatable)")
    add_token_option(parser)
    add_model_options(parser)
    parser.add_argument(
        "--timeout",
        type=float,
        default=45,
        metavar="SECONDS",
        help="the most that one request to the model may take (45)",
    )
    parser.add_argument("--json", action="store_true", help="print the findings as one JSON object")
    add_verbose_option(parser)


def run(args: argparse.Namespace) -> int:
    if not 0 < args.timeout < float("inf"):
        raise ConfigError(f"--timeout is {args.timeout:g}. It must be a number of seconds above 0.")
    if args.verbose:
        show_wire()
    return asyncio.run(_report(args))


async def _report(args: argparse.Namespace) -> int:
    findings: list[tuple[str, ProbeFinding]] = []
    async for subject, finding in _findings(args):
        if not args.json:
            if not findings or findings[-1][0] != subject:
                _say(f"\n{subject}" if findings else subject)
            _say(f"  {finding.status:<5} {finding.probe:<18} {' '.join(finding.detail.split())}")
        findings.append((subject, finding))
    failed = any(finding.status == "fail" for _, finding in findings)
    if args.json:
        listed = [{"subject": subject, **asdict(finding)} for subject, finding in findings]
        _say(json.dumps({"ok": not failed, "findings": listed}))
    elif advice := [f"  - {finding.advice}" for _, finding in findings if finding.advice]:
        _say("\n".join(["\nRecommended", *dict.fromkeys(advice)]))
    elif not failed:
        _say("\nNothing to change.")
    return int(failed)


async def _findings(args: argparse.Namespace) -> "AsyncIterator[tuple[str, ProbeFinding]]":
    from teashi.a2a import RemoteAgent
    from teashi.a2a.client.card import Card
    from teashi.evals.probes import ProbeFinding, examine
    from teashi.models.resolve import resolve_model
    from teashi.plumbing import codec

    workers = {url: RemoteAgent(url, token=agent_token(args)) for url in [*args.urls, *args.agent]}
    configured = args.model or args.base_url or os.environ.get("TEASHI_MODEL") or os.environ.get("TEASHI_BASE_URL")
    # Someone who asks only about workers should not be made to download the default model.
    if configured or not workers:
        model = resolve_model(args.model, args.base_url)
        async for finding in examine(model, args.timeout):
            yield f"Model {model.name}", finding
    for url, worker in workers.items():
        subject = f"Worker {url}"
        try:
            card = codec.decode(Card, json.dumps(await worker.discover()))
        except TeashiError as error:
            yield subject, ProbeFinding("card", "fail", str(error))
            continue
        route = card.routes[0]
        follows = "streams" if route.streaming else "is polled"
        yield subject, ProbeFinding("card", "ok", card.name)
        yield subject, ProbeFinding("protocol", "ok", f"{route.binding} {route.version} at {route.url}; {follows}")
        lacking = [key for key, given in (("description", card.description), ("examples", card.examples)) if not given]
        if lacking:
            advice = f"Add {' and '.join(lacking)} to the card of {card.name}, or give them to RemoteAgent."
            yield (
                subject,
                ProbeFinding("routing", "warn", f"the card has no {' or '.join(lacking)} to choose it by", advice),
            )
        else:
            yield subject, ProbeFinding("routing", "ok", f"described, with examples such as {card.examples[0]!r}")


def _say(text: str) -> None:
    print(printable(mask(text)), flush=True)
