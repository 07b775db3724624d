"""`teashi eval`: scores an agent on a file of cases."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

from teashi.cli.options import add_model_options, add_token_option, agent_token, chosen_model
from teashi.cli.target import TARGET_HELP, load_target
from teashi.cli.terminal import inert_json, printable, stdout_aside
from teashi.errors import ConfigError
from teashi.text.urls import is_url

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.evals.cases import Case
    from teashi.evals.running import CaseRun, Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=TARGET_HELP)
    parser.add_argument("cases", metavar="CASES.yaml", type=Path, help="prompts, with the calls and answers to expect")
    parser.add_argument("--repeats", type=int, metavar="N", help="runs of each case (default: the file's, else 1)")
    parser.add_argument("--only", action="append", default=[], metavar="TEXT", help="cases whose name contains this")
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="runs at once (default: 1)")
    parser.add_argument("--timeout", type=float, metavar="SECONDS", help="fail a run that takes longer")
    parser.add_argument("--min-pass-rate", type=float, default=1, metavar="RATE", help="exit 1 below it (default: 1)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="write the report as JSON, for --compare")
    parser.add_argument("--compare", type=Path, metavar="FILE", help="an earlier report; exit 1 if a case got worse")
    tape = parser.add_mutually_exclusive_group()
    tape.add_argument("--record", type=Path, metavar="FOLDER", help="keep the models' replies there")
    tape.add_argument("--replay", type=Path, metavar="FOLDER", help="use recorded replies, and call no model")
    parser.add_argument("--ignore-results", action="store_true", help="replay even if tools return something else")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    add_model_options(parser)
    add_token_option(parser)


def run(args: argparse.Namespace) -> int:
    import asyncio

    from teashi.evals.cases import load_suite
    from teashi.evals.running import Report, evaluate, pass_rate

    _validate(args)
    suite = load_suite(args.cases)
    cases = [case for case in suite.cases if not args.only or any(text in case.name for text in args.only)]
    if not cases:
        raise ConfigError(f"No case's name contains {' or '.join(map(repr, args.only))}.")
    earlier = Report.load(args.compare) if args.compare else None
    if args.save and args.save.is_file() and args.save.stat().st_size:
        Report.load(args.save)  # only a report is ever overwritten
    repeats = args.repeats or suite.repeats
    report = Report()

    def progress(case: "Case", ended: "CaseRun") -> None:
        count = f"[{len(report.runs)}/{len(cases) * repeats}]"
        print(
            printable(f"{count} {'FAIL' if ended.faults else 'pass'} {case.name} ({ended.seconds:.1f} s)"),
            file=sys.stderr,
        )

    try:
        with stdout_aside():
            agent = _agent(args)
            asyncio.run(
                evaluate(agent, cases, report, repeats=repeats, jobs=args.jobs, timeout=args.timeout, progress=progress)
            )
    finally:
        if report.cases and args.json:
            print(inert_json(report.to_json()))
        elif report.cases:
            _show(report, earlier)
    if args.save:
        try:
            args.save.write_text(report.to_json() + "\n", encoding="utf-8")
        except OSError as error:
            raise ConfigError(f"Cannot write {args.save}: {error.strerror}.") from None
    return int(pass_rate(report.runs) < args.min_pass_rate or bool(earlier and report.regressions(earlier)))


def _validate(args: argparse.Namespace) -> None:
    for flag in ("repeats", "jobs", "timeout"):
        if (value := getattr(args, flag)) is not None and not value > 0:
            raise ConfigError(f"--{flag} must be more than 0.")
    if not 0 <= args.min_pass_rate <= 1:
        raise ConfigError("--min-pass-rate is a fraction from 0 to 1, such as 0.9.")
    if args.save and (args.save.is_dir() or not args.save.parent.is_dir()):
        raise ConfigError(f"--save {args.save}: name a new file, or an earlier report, in a folder that exists.")
    if (args.record or args.replay) and is_url(args.target):
        raise ConfigError("A remote agent's model calls happen on its server, so they cannot be recorded or replayed.")
    if args.record and args.only:
        raise ConfigError("--record starts afresh, so with --only it would lose the other cases' replies.")
    if args.replay and not args.replay.is_dir():
        raise ConfigError(f"There is no folder {args.replay}. Run with --record first.")


def _agent(args: argparse.Namespace) -> "Agent":
    from teashi.evals.taping import taped

    agent = load_target(args.target, chosen_model(args), token=agent_token(args))
    folder = args.record or args.replay
    return taped(agent, folder, record=bool(args.record), ignore_results=args.ignore_results) if folder else agent


def _show(report: "Report", earlier: "Report | None") -> None:
    from rich.box import SIMPLE_HEAD
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    from teashi.evals.running import pass_rate

    titles = ("Passed", "Rate", "Steps", "Tokens", "Seconds")
    table = Table(
        Column("Case", overflow="fold"), *(Column(t, justify="right", no_wrap=True) for t in titles), box=SIMPLE_HEAD
    )
    before = earlier.cases if earlier else {}

    def add(name: str, runs: list["CaseRun"], old: list["CaseRun"] | None) -> None:
        def figures(of: list["CaseRun"]) -> list[float]:
            return [pass_rate(of), *(fmean(getattr(run, key) for run in of) for key in ("steps", "tokens", "seconds"))]

        cells = [f"{sum(not run.faults for run in runs)}/{len(runs)}"]
        for now, then, form in zip(figures(runs), figures(old or runs), (".0%", ".1f", ",.0f", ".1f"), strict=True):
            changed = format(now, form) != format(then, form)
            cells.append(format(now, form) + (f" ({now - then:+{form}})" if changed else ""))
        table.add_row(Text(printable(name)), *cells, style=None if pass_rate(runs) == 1 else "red")

    for name, runs in report.cases.items():
        add(name + (" (new)" if earlier and name not in before else ""), runs, before.get(name))
    table.add_section()
    add("All", report.runs, earlier.runs if earlier and before.keys() == report.cases.keys() else None)
    Console(highlight=False).print(table)
    for name, runs in report.cases.items():
        for fault, count in Counter(fault for run in runs for fault in run.faults).items():
            print(
                printable(
                    f"{name}: {' '.join(fault.split())}" + (f" ({count} of {len(runs)} runs)" if len(runs) > 1 else "")
                )
            )
    if earlier:
        better, worse = earlier.regressions(report), report.regressions(earlier)
        absent = [name for name in before if name not in report.cases]
        for label, names in (("Better than before", better), ("Worse than before", worse), ("Not run now", absent)):
            if names:
                print(printable(f"{label}: {', '.join(names)}"))
