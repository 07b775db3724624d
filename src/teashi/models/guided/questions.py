"""One narrow question to the model, with worked examples before it and a schema on the answer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from teashi.core.messages import AssistantMessage, Message, Usage, UserMessage
from teashi.core.model import Model, Reply, Request
from teashi.errors import ModelError

Schema: TypeAlias = dict[str, Any]
Shot: TypeAlias = tuple[str, dict[str, Any]]

_LONGEST_TEXT = 1200


@dataclass(frozen=True)
class Question:
    """What varies comes last, because a server reads an unchanged beginning only once."""

    instructions: str
    shots: Sequence[Shot]
    text: str
    schema: Schema


class Questioner:
    """Asks the questions of one step and gathers their usage and what the user should be told."""

    def __init__(self, model: Model, taught: Model | None = None) -> None:
        self._model = model
        self._writer = taught or model
        self.is_taught = taught is not None
        self.usage = Usage()
        self.notices: list[str] = []

    @property
    def context_tokens(self) -> int:
        return self._model.context_tokens

    async def write(self, instructions: str, shots: Sequence[tuple[str, str]], text: str, grammar: str) -> Reply:
        """Text under a grammar. A server may ignore it, so the caller checks the text."""
        return await self._complete(self._writer, Request(instructions, _messages(shots, text), grammar=grammar))

    async def _complete(self, model: Model, request: Request) -> Reply:
        reply = await model.complete(request)
        self.usage += reply.usage
        self.notices += reply.notices
        return reply

    async def ask(self, question: Question) -> dict[str, Any]:
        from jsonschema import Draft202012Validator
        from referencing import Registry

        shots = [(text, json.dumps(shown, ensure_ascii=False, default=str)) for text, shown in question.shots]
        messages = _messages(shots, question.text)
        request = Request(question.instructions, messages, output_schema=question.schema)
        reply = await self._complete(self._model, request)
        text = reply.message.text
        try:
            answer: dict[str, Any] = json.loads(text[text.find("{") : text.rfind("}") + 1], strict=False)
        except (ValueError, RecursionError):
            if reply.retry:
                raise Unfinished from None
        else:
            # An empty registry, so that a `$ref` in someone else's schema is never fetched.
            if Draft202012Validator(question.schema, registry=Registry()).is_valid(answer):
                return answer
        raise ModelError(
            f"{self._model.name} did not keep to the JSON Schema that guided mode sent; it wrote {text[:200]!r}. "
            'Use a server that enforces response_format, such as llama.cpp, Ollama or vLLM, or mode="prompted".'
        )


class Unfinished(Exception):
    """The model ran on until its token limit, as small ones do when nothing sensible can be said."""


def _messages(shots: Sequence[tuple[str, str]], text: str) -> list[Message]:
    pairs = [(UserMessage(asked), AssistantMessage(answered)) for asked, answered in shots]
    return [*(message for pair in pairs for message in pair), UserMessage(text)]


def object_of(properties: dict[str, Schema], required: Sequence[str] | None = None) -> Schema:
    needed = list(properties if required is None else required)
    return {"type": "object", "properties": properties, "required": needed, "additionalProperties": False}


def under(heading: str, shots: Sequence[Shot], words: str) -> tuple[list[Shot], str]:
    """The shots and the user's words as requests, the first of which carries the heading."""
    texts = [f"Request: {ends(text)}" for text in (*(text for text, _ in shots), words)]
    texts[0] = f"{heading}\n{texts[0]}"
    return [(text, answer) for text, (_, answer) in zip(texts, shots, strict=False)], texts[-1]


def ends(text: str) -> str:
    """What is asked stands at the start or the end of a long message."""
    half = _LONGEST_TEXT // 2
    return text if len(text) <= _LONGEST_TEXT else f"{text[:half]} … {text[-half:]}"
