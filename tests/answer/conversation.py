"""Builds the evidence that `compose` is given."""

from teashi.answer import Evidence, compose
from teashi.core.messages import AssistantMessage, ToolCall, ToolMessage, UserMessage
from teashi.data.table import Table
from teashi.data.values.intake import from_table
from teashi.data.values.value import Values
from teashi.tools.results import describe

KINDS = {"worker": "agent", "calculate": "calculate", "query": "query", "find": "find", "browse": "browse"}


class Conversation:
    def __init__(self, prompt="Go on.", instructions="", japanese=False):
        self.messages = [UserMessage(prompt)]
        self.instructions, self.japanese = instructions, japanese
        self.values, self.fresh = Values(), []

    def attach(self, value):
        self.values.add(from_table(value) if isinstance(value, Table) else value)
        return self

    def called(self, tool, arguments, result, **fields):
        call = ToolCall(f"c{len(self.messages)}", tool, arguments)
        if isinstance(result, Table):
            self.fresh.append(self.values.add(from_table(result)))
            result, fields["values"] = describe(self.fresh[-1], self.values[self.fresh[-1]], 2500), (self.fresh[-1],)
        self.messages += [AssistantMessage(calls=(call,)), ToolMessage(call.id, tool, result, **fields)]
        return self

    def answer(self, draft, check=True, structured=False):
        evidence = Evidence(self.instructions, self.messages, self.values, self.fresh, KINDS, self.japanese)
        answer = compose(draft, evidence, check=check, structured=structured)
        for span in (*answer.unverified, *answer.sourced):
            assert answer.text[span.start : span.end] == span.text
        return answer

    def flagged(self, draft, **options):
        return [span.text for span in self.answer(draft, **options).unverified]


def after(result):
    return Conversation().called("look_up", {}, result)
