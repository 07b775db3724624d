"""`teashi chat [TARGET]`"""

import argparse

from teashi.cli.ask import add_tool_options, general_agent
from teashi.cli.options import agent_token, chosen_model
from teashi.cli.request import add_run_options, begin
from teashi.cli.target import TARGET_HELP, load_target
from teashi.cli.terminal import stdout_aside
from teashi.errors import ConfigError
from teashi.text.urls import is_url


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help=f"{TARGET_HELP}; left out, a general agent")
    parser.add_argument(
        "--session", metavar="FILE", help="keep the conversation in this file, and resume it from there"
    )
    add_tool_options(parser)
    add_run_options(parser)


def run(args: argparse.Namespace) -> int:
    from teashi.cli.conversation import Conversation
    from teashi.cli.repl import ChatPrompt, line_reader

    if args.target and (args.agent or args.mcp or args.database):
        raise ConfigError("--database, --agent and --mcp are for the general agent. A TARGET brings its own tools.")
    files = begin(args)
    with stdout_aside():
        if args.target:
            agent = load_target(args.target, chosen_model(args), token=agent_token(args))
        else:
            agent = general_agent(args)
    read_message, read_answer = line_reader()
    with Conversation(agent, quiet=args.quiet, ask=read_answer, remote=is_url(args.target or "")) as conversation:
        return ChatPrompt(conversation, files, args.session).run(read_message)
