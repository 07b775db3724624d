"""The steps of a guided turn: route once, call one tool, and answer in code."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING, Any

from teashi.core.messages import AssistantMessage, Message, ToolCall, UserMessage
from teashi.core.model import Model, OnDelta, Reply, Request, ToolSpec
from teashi.models.guided import filling, narrowing, routing
from teashi.models.guided.data_calls import DataCalls, latest
from teashi.models.guided.history import History, turns
from teashi.models.guided.questions import Questioner, Unfinished
from teashi.models.guided.report import lacking, report
from teashi.text.language import is_japanese

if TYPE_CHECKING:
    from teashi.data.values.value import Value

_REMEMBERED_TURNS = 3
_NAMES_LANGUAGE = re.compile("English|Chinese|[Tt]ranslat|語[でに]|英文|[英翻]訳")
_VALUE_KINDS = {"table": ("table",), "document": ("json", "text"), "file": ("table", "json", "text", "binary")}


class Guided:
    """Drives a model that cannot call tools. Of `inner` it needs only answers under a JSON Schema.

    `taught` is the same model with the adapter for questions about tables, and so needs no examples of them.
    """

    def __init__(self, inner: Model, taught: Model | None = None) -> None:
        self._inner = inner
        self._taught = taught

    @property
    def name(self) -> str:
        return self._inner.name

    @property
    def context_tokens(self) -> int:
        return self._inner.context_tokens

    async def complete(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        history = turns(request.messages)
        step = _Step(request, history, Questioner(self._inner, self._taught))
        if history[-1].steps:
            reply = await step.go_on() or (None if request.output_schema else step.report())
        else:
            reply = await step.act()
        if reply is None:
            reply = await self._inner.complete(step.without_tools(), on_delta)
            if request.output_schema is None and reply.message.text:
                # A small model asked to correct its prose, or to finish it, only writes the same again.
                text = reply.message.text + " …" * bool(reply.retry)
                reply = replace(reply, message=AssistantMessage(text), retry=None, final=True)
        return replace(reply, usage=reply.usage + step.asker.usage, notices=(*reply.notices, *step.asker.notices))


class _Step:
    def __init__(self, request: Request, history: list[History], asker: Questioner) -> None:
        self.asker = asker
        self._request = request
        self._history = history
        self._words = request.words or history[-1].words
        self._japanese = is_japanese(history[-1].words)
        previous = history[-2] if len(history) > 1 else None
        self._followed = (previous.words, previous.steps[0][0]) if previous and previous.steps else None

    async def act(self) -> Reply | None:
        """A call, or the reason why none can be made. None when it is for the model to answer in its own words."""
        request = self._request
        forced = request.tool_choice != "auto"
        offered = [tool for tool in request.tools if tool.name == request.tool_choice] or request.tools
        own = [tool for tool in offered if tool.kind in ("function", "agent")]
        databases = [tool for tool in offered if tool.kind == "db_schema"]
        # A lone database takes whatever no tool is for, unless a fallback worker does.
        database = databases[0] if len(databases) == 1 and not request.fallback else None
        own += (replace(each, kind="agent") for each in databases if not database)
        followed = self._followed and (self._followed[0], self._followed[1].name)
        tool = await routing.route(own, self._words, followed, self.asker, may_decline=not forced)
        missing: list[str] = []
        if tool and any(tool.name == each.name for each in databases):
            return Reply(self._data(offered).listing(tool))
        if tool:
            arguments, missing = await self._arguments(tool)
            if not missing:
                return self._call(tool, arguments)
        # Left to describe a table in its own words, a small model makes figures up.
        text = self._history[-1].message.text
        insist = forced or (not request.fallback and any(f"[{name}: table" in text for name in request.values))
        if message := await self._data(offered).first(insist=insist, database=None if tool else database):
            return Reply(message, final=not message.calls)
        if request.fallback:
            return Reply(AssistantMessage(), final=True)
        if tool and request.output_schema is None:
            return Reply(AssistantMessage(lacking(tool.name, missing, self._japanese)), final=True)
        return None

    async def go_on(self) -> Reply | None:
        """A further call: a statement, its repair, or a search for the user's words in a result too large to show."""
        if message := await self._data(self._request.tools).next():
            return Reply(message, final=not message.calls)
        (call, result), *others = self._history[-1].steps
        tools, values = self._request.tools, self._request.values
        find = next((tool for tool in tools if tool.kind == "find"), None)
        large = [
            name for name in result.values if values[name].kind in ("json", "text") and not values[name].media_type
        ]
        relayed = any(tool.name == call.name and tool.kind == "agent" for tool in tools)
        if find and large and not (others or relayed or result.failed):
            return self._call(find, {"ref": large[0], "text": self._words})
        return None

    def report(self) -> Reply:
        tools = {tool.name: tool for tool in self._request.tools}
        text = report(self._history[-1], tools, self._request.values, self._japanese)
        return Reply(AssistantMessage(text), final=True)

    def without_tools(self) -> Request:
        """The conversation as plain turns, which any chat template accepts."""
        request = self._request
        *earlier, now = self._history[-_REMEMBERED_TURNS - 1 :]
        messages: list[Message] = []
        for turn in earlier:
            messages += turn.message, AssistantMessage(turn.answer or "…")
        results = [f"Result of {call.name}({call.arguments}): {result.text}" for call, result in now.steps]
        text = "\n\n".join([now.message.text, *results])
        if (
            re.search("[ぁ-ん]", self._words)
            and not request.output_schema
            and not _NAMES_LANGUAGE.search(f"{request.instructions} {self._words}")
        ):
            text += "\n\n（日本語で答えてください）"  # "in the user's language" is not enough for a small model
        messages.append(UserMessage(text, now.message.images))
        if isinstance(last := request.messages[-1], UserMessage) and last.correction:
            messages += AssistantMessage(now.answer or "…"), last
        schema = request.output_schema
        if schema and results:
            schema = narrowing.with_numbers_from(schema, text)
        return Request(request.instructions, messages, output_schema=schema, words=self._words)

    async def _arguments(self, tool: ToolSpec) -> tuple[dict[str, Any], list[str]]:
        """The arguments, and the required parameters that the words leave open."""
        if tool.kind == "agent":
            return {"request": self._words}, []
        tool, refs = _with_values_named(tool, self._request.values)
        said, before = "", {}
        if self._followed and self._followed[1].name == tool.name:
            said, before = self._followed[0], self._followed[1].arguments
        form = narrowing.form(tool, self._words, before, date.today())
        if form.missing:
            return {}, form.missing
        arguments = form.settled()
        if arguments is None:
            try:
                answer = await self.asker.ask(filling.question(tool, form, self._words, [(said, before)] * bool(said)))
            except Unfinished:
                return {}, list(form.schema["properties"])
            arguments = filling.without_inventions(tool, form, answer, f"{said} {self._words}")
        return arguments | refs, [name for name in form.schema["required"] if name not in arguments]

    def _data(self, tools: Sequence[ToolSpec]) -> DataCalls:
        return DataCalls(self._request, tools, self._history, self._words, self.asker)

    def _call(self, tool: ToolSpec, arguments: dict[str, Any]) -> Reply:
        call = ToolCall(f"call_{len(self._request.messages)}", tool.name, arguments)
        return Reply(AssistantMessage(calls=(call,)))


def _with_values_named(tool: ToolSpec, values: Mapping[str, "Value"]) -> tuple[ToolSpec, dict[str, str]]:
    """Table, Document and File parameters take the latest attachments, in order. The rest are left to the model."""
    plain, wanted = {}, dict[str, list[str]]()
    for name, schema in tool.parameters.get("properties", {}).items():
        if (kind := narrowing.simplest(schema).get("format")) in _VALUE_KINDS:
            wanted.setdefault(kind, []).append(name)
        else:
            plain[name] = schema
    refs = {
        name: value.name
        for kind, names in wanted.items()
        for name, value in zip(names, latest(values, _VALUE_KINDS[kind])[-len(names) :], strict=False)
    }
    return replace(tool, parameters=tool.parameters | {"properties": plain}), refs
