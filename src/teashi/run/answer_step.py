"""The last step of a turn: a reply in words becomes the checked answer, or goes back to the model."""

from dataclasses import replace
from typing import Any

from teashi.answer import Evidence, compose
from teashi.core.messages import AssistantMessage
from teashi.core.model import Reply
from teashi.core.result import Result
from teashi.run.current import CurrentRun
from teashi.run.toolbox import Toolbox


class AnswerStep:
    def __init__(self, run: CurrentRun, toolbox: Toolbox, instructions: str) -> None:
        self._settings, self._transcript = run.settings, run.transcript
        self._toolbox, self._instructions = toolbox, f"{instructions} {run.today}"
        self._corrected = False

    def relay(self) -> Result[Any] | None:
        """A lone worker's answer, passed on as it is."""
        last = self._transcript.messages[-1]
        if self._settings.output_type or len(self._transcript.calls) != 1 or last.role != "tool" or last.failed:
            return None
        if (tool := self._toolbox.tools.get(last.name)) is None or tool.kind != "agent":
            return None
        verdict = self.check(Reply(AssistantMessage(last.display or last.text), final=True), last_chance=True)
        return verdict if isinstance(verdict, Result) else None

    def check(self, reply: Reply, *, last_chance: bool) -> Result[Any] | str:
        """The Result, or what the model must correct first."""
        settings, transcript, draft, output = self._settings, self._transcript, reply.message.text, None
        messages, last = transcript.messages, transcript.messages[-1]
        if reply.final and last.role == "tool":
            if last.failed and transcript.calls[last.call_id].status == "failed":
                return transcript.failed(draft)
            # Code wrote this answer from the whole result, of which a model would have seen only a preview.
            messages = [*messages[:-1], replace(last, text=f"{last.text}\n{last.display or ''}")]
            output = transcript.record
        if settings.output_type:
            try:
                draft, output = settings.output_type.parse(draft)
            except ValueError as error:
                return str(error)
        has_sources = bool(transcript.values) or any(message.role == "tool" for message in messages)
        evidence = Evidence(
            instructions=self._instructions,
            messages=messages,
            values=transcript.values,
            fresh=transcript.fresh,
            kinds=self._toolbox.kinds,
            by_code=reply.final,
            japanese=transcript.japanese,
        )
        check, structured = settings.check_numbers and has_sources, settings.output_type is not None
        answer = compose(draft, evidence, check=check, structured=structured)
        if answer.correction and not (self._corrected or reply.final or last_chance):
            self._corrected = True
            return answer.correction
        return transcript.completed(reply.message, answer, output)
