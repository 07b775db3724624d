"""`teashi serve`"""

import argparse
import logging
import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from teashi.cli.options import add_model_options, add_verbose_option, chosen_model, show_wire
from teashi.cli.target import TARGET_HELP, load_target
from teashi.cli.terminal import printable
from teashi.errors import ConfigError
from teashi.plumbing.redact import mask

if TYPE_CHECKING:
    from teashi.server.app import App

DB_HELP = "a SQLite file or postgresql://... (default: TEASHI_DB, else under ./.teashi/)"
# These are passed on only if given, so that create_app alone states their defaults.
_LIMITS = ("retention_days", "max_body_mb", "rate", "max_tasks", "daily_tokens")
_CALLERS_FAULTS = (
    "Failed to parse request params",
    "Failed to validate base JSON-RPC request",
    "Failed to validate base JSON-RPC request for v0.3",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=TARGET_HELP)
    add_model_options(parser)
    add_verbose_option(parser)
    parser.add_argument("--console", action="store_true", help="also serve the web console, at /console")
    parser.add_argument("--mcp", action="store_true", help="serve MCP on standard input and output instead")

    group = parser.add_argument_group("address")
    group.add_argument("--host", default="127.0.0.1", help="(default: 127.0.0.1)")
    group.add_argument("--port", type=int, default=8000, help="0 picks a free one (default: 8000)")
    group.add_argument("--grpc-port", type=int, metavar="PORT", help="also serve gRPC")
    group.add_argument("--url", help="the public URL, behind a proxy")

    group = parser.add_argument_group("tasks")
    group.add_argument("--db", metavar="URL", help=f"{DB_HELP}; memory keeps nothing")
    group.add_argument("--temporal", metavar="ADDRESS", help="run as one of several replicas, on Postgres")
    group.add_argument("--retention-days", type=float, metavar="N", help="delete tasks this long after they end")

    group = parser.add_argument_group("access")
    group.add_argument("--token", action="append", default=[], help="a caller's bearer token; also TEASHI_TOKENS")
    group.add_argument("--token-file", metavar="FILE", help="a token on each line, optionally after a caller's name")
    group.add_argument("--trust", action="append", default=[], metavar="NAME", help="a caller that may act for users")
    group.add_argument("--no-auth", action="store_true", help="allow a public --host without tokens")
    group.add_argument("--allow-private-urls", action="store_true", help="for webhooks and file URLs")
    group.add_argument("--max-body-mb", type=float, metavar="N", help="the largest request (default: 64)")
    group.add_argument("--rate", type=int, metavar="N", help="requests a minute for each caller (default: 30000)")
    group.add_argument("--max-tasks", type=int, metavar="N", help="running tasks for each caller (default: 1000)")
    group.add_argument("--daily-tokens", type=int, metavar="N", help="model tokens a day for each user")


def run(args: argparse.Namespace) -> int:
    _log_to_stderr(args.verbose)
    if args.mcp:
        from teashi.mcp.server import serve_stdio

        serve_stdio(lambda: load_target(args.target, chosen_model(args)))
        return 0

    import asyncio

    tokens = _tokens(args.token, args.token_file)
    agent = load_target(args.target, chosen_model(args))

    from teashi.server.app import create_app

    app = create_app(
        agent,
        db=args.db or os.environ.get("TEASHI_DB"),
        temporal=args.temporal,
        tokens=tokens,
        trust=args.trust,
        no_auth=args.no_auth,
        url=args.url,
        allow_private_urls=args.allow_private_urls,
        console=args.console,
        **{name: getattr(args, name) for name in _LIMITS if getattr(args, name) is not None},
    )
    _allow_many_connections()
    # While a thread computes, the event loop waits this long for the interpreter after every system call. A request
    # makes hundreds, so the default of 5 ms would let one caller's big table slow everyone's.
    sys.setswitchinterval(0.0005)
    return asyncio.run(_serve(app, agent.name, args))


async def _serve(app: "App", name: str, args: argparse.Namespace) -> int:
    import asyncio
    import gc
    import signal

    from teashi.a2a.server.routes import GRACE_SECONDS
    from teashi.server.hosting import listening

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    received: list[int] = []

    def on_signal(number: int, frame: object) -> None:
        if received:
            # A second signal ends the process at once. Its tasks resume later, as they do after a crash.
            os._exit(128 + number)
        received.append(number)
        loop.call_soon_threadsafe(stop.set)

    async with listening(app, args.host, args.port, grpc_port=args.grpc_port, grace=GRACE_SECONDS) as url:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, on_signal)
        # What has been imported stays for good, and need not be searched for garbage again.
        gc.freeze()
        print(f"Serving {printable(name)} at {url}", flush=True)
        if args.console:
            print(f"Console: {url}/console", flush=True)
        await stop.wait()
        logging.getLogger("teashi.server").info("Stopping. Tasks that do not finish in %d s will resume", GRACE_SECONDS)
    return 130 if received == [signal.SIGINT] else 0


def _allow_many_connections() -> None:
    """A streaming task holds two sockets, and the usual soft limit is 1,024 files, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240)), hard))


def _tokens(flags: list[str], file: str | None) -> dict[str, str]:
    """Each token with its caller's name."""
    from teashi.gate.access import token_name

    unnamed = [*flags, *os.environ.get("TEASHI_TOKENS", "").replace(",", " ").split()]
    tokens = {token: token_name(token) for token in unnamed}
    if file is None:
        return tokens
    from teashi.data.frame.files import File

    lines = [line.split() for line in File.load(file).text.splitlines()]
    if all(not words or words[0].startswith("#") for words in lines):
        raise ConfigError(f"{file} holds no token.")
    for number, words in enumerate(lines, 1):
        if words and not words[0].startswith("#"):
            if len(words) > 2:
                raise ConfigError(f"{file}, line {number}: expected TOKEN, or NAME TOKEN.")
            tokens[words[-1]] = words[0] if len(words) == 2 else token_name(words[0])
    return tokens


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(mask(super().format(record)))


def _log_to_stderr(verbose: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.getLogger().addHandler(handler)
    logging.getLogger("teashi").setLevel(logging.INFO)
    if verbose:
        show_wire()
    else:
        logging.getLogger("a2a").setLevel(logging.ERROR)
        # The SDK logs a traceback for every malformed request, which its caller has been told about.
        handler.addFilter(lambda record: not (record.name.startswith("a2a.") and record.msg in _CALLERS_FAULTS))
