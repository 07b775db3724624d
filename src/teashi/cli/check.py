"""`teashi check`: reviews an agent's tools as its model sees them."""

import argparse
from collections import Counter
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

from teashi.cli.options import add_model_options, add_token_option, agent_token, chosen_model
from teashi.cli.target import TARGET_HELP, load_target
from teashi.cli.terminal import as_json, print_json, printable, stdout_aside

if TYPE_CHECKING:
    from teashi.agent import Agent


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", metavar="TARGET", help=TARGET_HELP)
    parser.add_argument("--show", action="store_true", help="also print each description and schema as it is sent")
    parser.add_argument("--strict", action="store_true", help="exit 1 on warnings too, not only on errors")
    parser.add_argument("--json", action="store_true", help="print the review as JSON")
    add_model_options(parser)
    add_token_option(parser)


def run(args: argparse.Namespace) -> int:
    import asyncio

    with stdout_aside():
        agent = load_target(args.target, chosen_model(args), token=agent_token(args))
        reviews = [asyncio.run(_review(each)) for each in _with_workers(agent)]
    levels = Counter(finding["level"] for review in reviews for finding in review["findings"])
    if args.json:
        print_json({"agents": reviews})
    else:
        print(printable("\n\n".join(_text(review, args.show) for review in reviews)))
        print("\n" + ", ".join(_count(levels[level], level) for level in ("error", "warning", "hint")))
    return int(bool(levels["error"] or (args.strict and levels["warning"])))


def _with_workers(agent: "Agent[Any]") -> list["Agent[Any]"]:
    from teashi.agent import Agent

    agents = [agent]
    for each in agents:
        workers = dict.fromkeys(item for item in (*each.tools, each.fallback) if isinstance(item, Agent))
        agents += [worker for worker in workers if worker not in agents]
    return agents


async def _review(agent: "Agent[Any]") -> dict[str, Any]:
    from teashi.agent import Agent
    from teashi.core.budget import Budget, tokens
    from teashi.core.journal import Journal
    from teashi.data.values.value import Values
    from teashi.evals.review import NO_DESCRIPTION, ToolFinding, review
    from teashi.models import schemas
    from teashi.plumbing.redact import mask
    from teashi.run.discovery import gather_tools
    from teashi.run.toolbox import Toolbox, size

    gathered = await gather_tools(agent.settings, Journal(), "")
    budget = Budget(agent.resolved_model.context_tokens)
    # Each tool gets a toolbox of its own, because a toolbox with too many tools offers only some of them.
    named = Toolbox(gathered.tools, budget).tools
    specs = [
        replace(Toolbox([tool], budget).offer("", [], Values())[0], name=name)
        for name, tool in named.items()
        if tool.kind != "search"
    ]
    findings = [ToolFinding("error", "", "unreachable", problem) for problem in gathered.problems]
    # A worker with no description is given a default one, so `review` would not notice that it lacks one.
    silent = [item.name for item in agent.tools if isinstance(item, Agent) and not item.description]
    findings += [ToolFinding("warning", name, "no-description", NO_DESCRIPTION) for name in silent]
    findings += review(specs, budget)
    return {
        "name": agent.name,
        "context_tokens": budget.context,
        "instruction_tokens": tokens(agent.instructions)
        if agent.instructions and isinstance(agent.instructions, str)
        else 0,
        "tools": [
            {
                "name": spec.name,
                "tokens": size(spec),
                "description": mask(schemas.description(spec)),
                "parameters": schemas.parameters(spec),
            }
            for spec in specs
        ],
        "findings": [asdict(finding) for finding in findings],
    }


def _text(review: dict[str, Any], show: bool) -> str:
    tools = review["tools"]
    total = review["instruction_tokens"] + sum(tool["tokens"] for tool in tools)
    lines = [
        f"{review['name']}: {_count(len(tools), 'tool')}. With the instructions, about {total:,} tokens "
        f"in each request, of a context of {review['context_tokens']:,}."
    ]
    names = {tool["name"] for tool in tools}
    for tool in [None, *tools]:
        if tool:
            lines += ["", f"{tool['name']} (about {tool['tokens']:,} tokens)"]
        if tool and show:
            sent = f"{tool['description']}\n{as_json(tool['parameters'])}"
            lines += (f"  | {line}" for line in sent.splitlines())
        for finding in review["findings"]:
            if finding["tool"] == tool["name"] if tool else finding["tool"] not in names:
                about = "" if tool or not finding["tool"] else f"{finding['tool']}: "
                lines.append(f"  {finding['level']}: {about}{finding['message']} [{finding['rule']}]")
    return "\n".join(lines)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
