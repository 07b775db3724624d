"""Options that several commands share."""

import argparse
import logging
import os
import sys
from typing import TYPE_CHECKING

from teashi.cli.terminal import printable
from teashi.plumbing.redact import mask, wire

if TYPE_CHECKING:
    from teashi.core.model import Model


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        help="local, local:REPO_OR_PATH, or PROVIDER:NAME for openai, sakura, ollama, anthropic, gemini "
        "(default: TEASHI_MODEL, else local)",
    )
    parser.add_argument(
        "--base-url",
        metavar="URL",
        help="a Chat Completions server, on which --model is a plain name; its key is TEASHI_API_KEY",
    )


def chosen_model(args: argparse.Namespace) -> "Model | None":
    """The model named on the command line. None leaves the choice to the agent, and then to the environment."""
    if not args.model and not args.base_url:
        return None
    from teashi.models.resolve import resolve_model

    return resolve_model(args.model, args.base_url)


def add_token_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--agent-token", metavar="TOKEN", help="for remote agents (default: TEASHI_AGENT_TOKEN)")


def agent_token(args: argparse.Namespace) -> str | None:
    return args.agent_token or os.environ.get("TEASHI_AGENT_TOKEN") or None


def add_verbose_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-v", "--verbose", action="store_true", help="show every request and reply, secrets masked")


def show_wire() -> None:
    """Print every request and reply on standard error."""
    wire.handlers[:] = [_WireHandler()]
    wire.setLevel(logging.DEBUG)
    wire.propagate = False


class _WireHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        # sys.stderr is looked up each time because the live display replaces it.
        print(printable(mask(record.getMessage())), file=sys.stderr)
