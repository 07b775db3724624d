"""The `teashi` command. A command's module is imported only when it is chosen, so that `--help` is instant."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from teashi.cli.terminal import print_json, printable
from teashi.errors import ConfigError, DataError, TeashiError
from teashi.plumbing.redact import mask, trace

COMMANDS = {
    "demo": "Start the example workers and ask their planner the reference questions, or yours",
    "ask": "Ask a general agent, with files, remote agents and MCP servers as its tools",
    "run": "Run an agent once: a Python file, a module, a YAML file or an A2A URL",
    "chat": "Hold a conversation with an agent",
    "rerun": "Repeat a saved conversation's data calls on new files, with no model",
    "serve": "Serve an agent over A2A or MCP",
    "runs": "List and show the runs that a server has stored",
    "doctor": "Find out whether a model can call tools, and how to configure it",
    "check": "Check an agent before using it",
    "eval": "Score an agent on a set of cases",
}


def main(argv: Sequence[str] | None = None) -> int:
    """Exit codes: 0 done, 1 failed, 2 wrong usage, configuration or input, 3 input required, 130 interrupted."""
    argv = sys.argv[1:] if argv is None else list(argv)
    _write_any_text()
    try:
        return _run(argv)
    except _UsageError as error:
        _report(argv, str(error), quiet=True)
        argparse.ArgumentParser.error(error.parser, str(error))
    except TeashiError as error:
        _report(argv, str(error))
        return 2 if isinstance(error, ConfigError | DataError) else 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        _report(argv, "interrupted")
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python flushes again at exit and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        print(printable(trace(error)), file=sys.stderr)
        _report(argv, f"{type(error).__name__}: {error}", quiet=True)
        return 1


def _run(argv: list[str]) -> int:
    parser = _parser(argv[0] if argv else "")
    if not argv:
        parser.print_help()
        return 2
    args = _parse(parser, argv)
    _prepare_environment()
    code: int = args.handler(args)
    sys.stdout.flush()
    return code


def _report(argv: list[str], error: str, *, quiet: bool = False) -> None:
    """With --json, standard output is one object however the command fails."""
    if not quiet:
        print(f"teashi: {printable(mask(error))}", file=sys.stderr)
    if "--json" in argv and argv[0] in ("demo", "ask", "run", "rerun"):
        from teashi.cli.output import to_json
        from teashi.core.result import Result

        print_json(to_json(Result("failed", error=error)))


class _UsageError(Exception):
    def __init__(self, parser: argparse.ArgumentParser, message: str) -> None:
        super().__init__(message)
        self.parser = parser


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise _UsageError(self, message)


def _parser(chosen: str) -> argparse.ArgumentParser:
    if chosen in COMMANDS:
        module = importlib.import_module(f"teashi.cli.{chosen}")
        parser: argparse.ArgumentParser = _Parser(
            f"teashi {chosen}", description=f"{COMMANDS[chosen]}.", allow_abbrev=False
        )
        module.add_arguments(parser)
        parser.set_defaults(handler=module.run, command=chosen)
        return parser
    parser = argparse.ArgumentParser(
        "teashi",
        description="Agents that call functions and delegate over A2A. The model decides, code computes.",
        epilog="Start with `teashi demo`. `teashi COMMAND --help` lists a command's options.",
    )
    parser.add_argument("--version", action="version", version=_version() if chosen.startswith("--v") else "")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def _parse(parser: argparse.ArgumentParser, argv: list[str]) -> argparse.Namespace:
    if argv[0] not in COMMANDS:
        parser.parse_args(argv)
        parser.error("the command comes first")
    try:
        # Plain parsing loses an optional positional that follows an option: `run TARGET --json PROMPT`.
        return parser.parse_intermixed_args(argv[1:])
    except TypeError:  # A command with commands of its own.
        return parser.parse_args(argv[1:])


def _version() -> str:
    from importlib.metadata import version

    return f"teashi {version('teashi')}"


def _prepare_environment() -> None:
    from teashi.config.env import load_env
    from teashi.core import tracing

    load_env()
    # a2a-sdk would add a span for each of its own methods to ours.
    os.environ.setdefault("OTEL_INSTRUMENTATION_A2A_SDK_ENABLED", "false")
    tracing.setup()


def _write_any_text() -> None:
    """Redirected output is UTF-8 whatever the Windows code page, and a character that cannot be shown is not fatal."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
