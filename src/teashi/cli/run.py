"""`teashi run TARGET PROMPT`"""

import argparse

from teashi.cli.options import add_token_option, agent_token, chosen_model
from teashi.cli.request import add_output_options, add_run_options, answer_once
from teashi.cli.target import TARGET_HELP, load_target
from teashi.text.urls import is_url


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=TARGET_HELP)
    parser.add_argument("prompt", metavar="PROMPT", help="the request, or - to read it from standard input")
    add_run_options(parser)
    add_token_option(parser)
    add_output_options(parser)


def run(args: argparse.Namespace) -> int:
    return answer_once(
        args, lambda: load_target(args.target, chosen_model(args), token=agent_token(args)), remote=is_url(args.target)
    )
