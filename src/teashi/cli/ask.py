"""`teashi ask PROMPT`: a general agent, put together from the options."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from teashi.cli.options import add_token_option, agent_token, chosen_model
from teashi.cli.request import add_output_options, add_run_options, answer_once
from teashi.errors import ConfigError

if TYPE_CHECKING:
    from teashi.agent import Agent
    from teashi.tools.database import Database


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("prompt", metavar="PROMPT", help="the request, or - to read it from standard input")
    add_tool_options(parser)
    add_run_options(parser)
    add_output_options(parser)


def add_tool_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--agent", action="append", default=[], metavar="URL", help="an A2A agent to use (repeatable)")
    add_token_option(parser)
    parser.add_argument("--share", action="store_true", help="send files to agents that are not on this machine")
    parser.add_argument(
        "--mcp",
        action="append",
        default=[],
        metavar="COMMAND",
        help="an MCP server to use: a command line, a URL or an mcpServers JSON file (repeatable)",
    )
    parser.add_argument(
        "--database",
        action="append",
        default=[],
        metavar="URL",
        help="a database to read: a SQLite file, or a postgresql:// or mysql:// URL (repeatable)",
    )


def general_agent(args: argparse.Namespace) -> "Agent":
    from teashi.a2a.remote import RemoteAgent
    from teashi.agent import Agent

    token, share = agent_token(args), args.share or None
    tools: list[Any] = [RemoteAgent(url, token=token, share=share) for url in dict.fromkeys(args.agent)]
    if args.mcp:
        from teashi.mcp import MCPTools

        tools += map(MCPTools, args.mcp)
    tools += (_database(url, number) for number, url in enumerate(dict.fromkeys(args.database), 1))
    instructions = "Answer briefly, in the user's language."
    return Agent(name="assistant", instructions=instructions, model=chosen_model(args), tools=tools)


def _database(url: str, number: int) -> "Database":
    from teashi.tools.database import Database
    from teashi.tools.database.address import parse_address

    address = parse_address(url)
    path = Path(address.database or "")
    if address.get_backend_name() == "sqlite" and not path.is_file():
        raise ConfigError(f"There is no file {path}. --database takes a SQLite file, or a URL.")
    return Database(address, "db" if number == 1 else f"db{number}", description=path.name and f"It is {path.name}.")


def run(args: argparse.Namespace) -> int:
    return answer_once(args, lambda: general_agent(args))
