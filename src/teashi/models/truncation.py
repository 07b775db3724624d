"""Notices that a server has cut a prompt to fit its context, which shows only in its count of tokens.

Ollama drops the oldest messages, the user's question among them, and LM Studio can drop the middle ones.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from teashi.core.messages import Message, Usage
from teashi.core.model import Request

# No tokenizer gets this many characters of prose or data into a token.
_CHARACTERS_PER_TOKEN = 8
# No context is smaller than this. Stand-ins and gateways that count nothing report less.
_SMALLEST_WINDOW = 1_000
_SLACK = 8


class _Counted(NamedTuple):
    messages: list[Message]
    tools: int
    tokens: int
    characters: int
    """Those of the messages that must count."""


_previous: WeakKeyDictionary[Any, _Counted] = WeakKeyDictionary()
"""The last step of the conversation that each task runs."""


def was_cut(request: Request, usage: Usage, *, counts_truly: bool = False) -> bool:
    """`counts_truly` says that the server is one whose small counts can be believed."""
    # Some gateways leave the cached tokens out of their count.
    counted = usage.input_tokens + (usage.cached_tokens if usage.cached_tokens > usage.input_tokens else 0)
    if counted < _SMALLEST_WINDOW and not (counts_truly or _previous):
        return False
    task = asyncio.current_task()
    before = _previous.pop(task, None)
    if not counted or not (counts_truly or counted >= _SMALLEST_WINDOW or before):
        return False
    # Only the messages that are new since the last step are read, so that a long conversation costs no more a step.
    messages = list(request.messages)
    grew_from = before if before and messages[: len(before.messages)] == before.messages else None
    added = messages[len(grew_from.messages) :] if grew_from else messages
    added_characters = _characters(added)
    characters = added_characters + (grew_from.characters if grew_from else 0)
    _previous[task] = _Counted(messages, len(request.tools), counted, characters)
    least = characters // _CHARACTERS_PER_TOKEN
    if counted >= _SMALLEST_WINDOW and _fills_a_window(counted):
        tools = sum(len(f"{tool.description}{tool.parameters}") for tool in request.tools)
        return 2 * least + (len(request.system) + tools) // 4 > counted
    if before and before.tokens == counted:  # a server that always reports one number counts nothing
        return False
    if counted < least and (counts_truly or counted >= _SMALLEST_WINDOW):
        return True
    # Within one request a prompt only grows, unless the loop has shortened it or changed its tools.
    if not grew_from or grew_from.tools != len(request.tools):
        return False
    if not added or any(message.role == "user" for message in added):
        return False
    return counted < grew_from.tokens + added_characters // _CHARACTERS_PER_TOKEN


def _characters(messages: Sequence[Message]) -> int:
    """Reasoning is not counted, since a template may leave it out, nor are runs of spaces or rules."""
    texts = (word for message in messages for word in message.text.split())
    return sum(min(len(word) + 1, 8 * len(set(word))) for word in texts)


def _fills_a_window(counted: int) -> bool:
    return (1 << (counted - 1).bit_length()) - counted <= _SLACK


def cut_notice(model: str, usage: Usage) -> str:
    return (
        f"The server of {model} counted only {usage.input_tokens:,} tokens of a longer prompt, so the model probably "
        "did not see all of the request, and its answer may be wrong. Set context_tokens= (or TEASHI_CONTEXT_TOKENS) "
        "to the server's real context size, or enlarge that."
    )
