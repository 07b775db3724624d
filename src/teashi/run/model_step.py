"""One model step: the request that fits, the journalled call, and a reply that obeys `tool_choice`."""

from dataclasses import replace
from functools import partial

from teashi.core import tracing
from teashi.core.budget import Budget, tokens
from teashi.core.journal import Journal
from teashi.core.messages import AssistantMessage, ToolCall, Usage
from teashi.core.model import Reply, Request, ToolSpec
from teashi.errors import ConfigError, ContextTooLong
from teashi.models.direct import Direct
from teashi.run.current import CurrentRun
from teashi.run.discovery import Gathered
from teashi.run.toolbox import Toolbox, size
from teashi.run.window import message_tokens


class ModelStep:
    def __init__(self, run: CurrentRun, toolbox: Toolbox, gathered: Gathered, instructions: str) -> None:
        settings = self._settings = run.settings
        self._transcript, self._toolbox, self._sink, self._model = run.transcript, toolbox, run.sink, settings.model
        # With no model a step is cheaper to repeat than to store, and comes out the same.
        self._journal = Journal() if isinstance(settings.model, Direct) else run.journal
        # What `after_run` may still refuse must not be shown first.
        self._guarded = settings.after_run is not None
        self._drafts, self._drafted = not run.turn.prefix and not self._guarded, False
        if settings.output_type:
            instructions = f"{instructions}\n\n{settings.output_type.instructions}".strip()
        self._instructions, self._today = instructions, run.today
        self._unavailable, self._guidance = gathered.down, gathered.guidance
        self._budget = run.budget
        self._room = run.budget.prompt - tokens("".join([instructions, self._today, *gathered.guidance]))
        self._fallback = next((name for name, tool in toolbox.tools.items() if tool is gathered.fallback), None)
        self._choice = settings.tool_choice
        if self._choice not in ("auto", "none", "required"):
            named = toolbox.name_of(self._choice)
            if named is None:
                why = " ".join(gathered.problems) or f"Its tools are: {', '.join(toolbox.tools) or 'none'}."
                raise ConfigError(f"tool_choice of {settings.name} is {self._choice!r}, but it has no such tool. {why}")
            self._choice = named
        self._offer: list[ToolSpec] = []
        self._offer_size = 0

    async def ask(self, key: str) -> Reply:
        transcript, sink, name = self._transcript, self._sink, self._settings.name
        request = self._request()
        reply = await self._journal.step(key, partial(self._complete, key, request), Reply)
        transcript.usage += reply.usage if reply.usage.total_tokens else self._estimated(reply)
        if sink:
            from teashi.events import ModelFinished, Repair

            for repair in reply.repairs:
                sink(Repair(name, key, repair))
            sink(ModelFinished(name, key, _without_words(reply) if self._guarded else reply))
        if reply.notices:
            transcript.tell(reply.notices)
        return self._enforce(request, reply)

    def send_back(self, key: str, reply: Reply, correction: str) -> None:
        self.discard(key)
        self._transcript.correct(reply.message.text, correction)
        if self._sink:
            from teashi.events import Repair

            self._sink(Repair(self._settings.name, key, correction))

    def discard(self, key: str) -> None:
        if self._sink and self._drafted:
            from teashi.events import Discard

            self._drafted = False
            self._sink(Discard(self._settings.name, key))

    def _estimated(self, reply: Reply) -> Usage:
        """Some servers report no usage, and a limit on tokens must hold for them too."""
        if isinstance(self._model, Direct) or not (reply.usage.requests or self._settings.token_limit):
            return reply.usage
        read = tokens(self._instructions) + self._offer_size + self._transcript.window.size
        return replace(reply.usage, input_tokens=read, output_tokens=message_tokens(reply.message))

    def _follow_context(self) -> None:
        """A model may learn from its server that the context is smaller than was assumed."""
        if (context := self._model.context_tokens) < self._budget.context:
            self._room -= self._budget.prompt - Budget(context).prompt
            self._budget = Budget(context)

    def _request(self) -> Request:
        transcript, output = self._transcript, self._settings.output_type
        if self._model.context_tokens != self._budget.context:
            self._follow_context()
        # Some servers call tools under tool_choice "none", so an answer is forced by offering none.
        must_answer = self._choice == "none" or transcript.stuck
        tools = (
            []
            if must_answer
            else self._toolbox.offer(transcript.words, transcript.messages, transcript.values, self._choice)
        )
        if tools != self._offer:
            self._offer, self._offer_size = tools, sum(map(size, tools))
        # A forced choice that was sent on every step would call the tool for ever.
        first = bool(tools) and not transcript.calls
        return Request(
            self._instructions,
            transcript.window.view(self._room - self._offer_size),
            tools,
            self._choice if first else "auto",
            output.schema if output else None,
            transcript.words,
            transcript.values,
            self._fallback if first else None,
            self._today,
            self._unavailable,
            guidance=self._guidance,
        )

    async def _complete(self, key: str, request: Request) -> Reply:
        try:
            return await self._call_model(key, request)
        except ContextTooLong:
            window = self._transcript.window
            self._follow_context()
            room = min(window.size * 3 // 4, self._room - self._offer_size)
            if not window.compact(room * 2 // 3, room):
                raise
            # The model's real context is smaller than we were told.
            self._room = room + self._offer_size
            reply = await self._call_model(key, replace(request, messages=window.view(window.size)))
            return replace(reply, repairs=("The prompt was too long, so old results were left out.", *reply.repairs))

    async def _call_model(self, key: str, request: Request) -> Reply:
        if self._sink:
            from teashi.events import ModelStarted

            self._sink(ModelStarted(self._settings.name, key, self._model.name, request))
        with tracing.span("chat", self._model.name) as span:
            if span:
                span.provider(self._model)
            reply = await self._model.complete(request, partial(self._on_delta, key) if self._sink else None)
            if span:
                span.usage(reply.usage)
                span.content(input=request.messages, output=reply.message, system=request.system)
        return reply

    def _on_delta(self, key: str, kind: str, text: str) -> None:
        from teashi.events import Draft, Reasoning

        if kind == "discard":
            self.discard(key)
        elif kind == "reasoning":
            if self._sink and not self._guarded:
                self._sink(Reasoning(self._settings.name, key, text))
        elif self._sink and self._drafts:
            self._drafted = True
            self._sink(Draft(self._settings.name, key, text))

    def _enforce(self, request: Request, reply: Reply) -> Reply:
        message, choice = reply.message, request.tool_choice
        if message.calls:
            if not request.tools:
                why = "You keep repeating one call" if self._transcript.stuck else "No tool can be called now"
                return replace(reply, message=AssistantMessage(message.text), retry=f"{why}. Answer in words.")
            if choice not in ("auto", "required") and all(call.name != choice for call in message.calls):
                return replace(reply, message=AssistantMessage(message.text), retry=f"Call {choice} first.")
            return reply
        if reply.retry:
            return reply
        if request.fallback:
            self._transcript.fell_back = True
            call = ToolCall("", request.fallback, {"request": request.words or "See the attached data."})
            return replace(reply, message=AssistantMessage(calls=(call,)))
        if choice != "auto" and not reply.final:
            return replace(reply, retry=f"Call {'a tool' if choice == 'required' else choice} before you answer.")
        return reply if message.text.strip() else replace(reply, retry="Your reply was empty. Answer, or call a tool.")


def _without_words(reply: Reply) -> Reply:
    return replace(reply, message=AssistantMessage(calls=reply.message.calls))
