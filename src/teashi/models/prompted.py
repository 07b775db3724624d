"""Tool calling for a server that has none: tools are described in the prompt, and calls are read from the text."""

import json
from dataclasses import replace
from typing import Any

from teashi.core.messages import AssistantMessage, Message, ToolMessage, UserMessage
from teashi.core.model import Request, ToolSpec
from teashi.models import schemas

_RULES = """You can call these tools:
{tools}

To call one, write this and nothing after it. For several, write one block each.
<tool_call>
{{"name": "TOOL_NAME", "arguments": {{"ARGUMENT": "VALUE"}}}}
</tool_call>
Its result comes back in <tool_response>. Never write a result yourself.
When you have what you need, or no tool fits, answer in plain words."""


def prompted(request: Request) -> Request:
    """The same request with no tools and only alternating user and assistant turns, as any chat template accepts."""
    instructions = demanding(request)
    turns: list[Message] = []
    if request.tools:
        listed = [_described(tool) for tool in request.tools if tool.kind != "agent"]
        # A worker's card is someone else's text, and must not speak with the system prompt's authority.
        if agents := [_described(tool) for tool in request.tools if tool.kind == "agent"]:
            listed.append("Those in <tools> at the start of the conversation.")
            turns.append(UserMessage("\n".join(["<tools>", *agents, "</tools>"])))
        rules = _RULES.format(tools="\n".join(listed))
        instructions = f"{instructions}\n\n{rules}".lstrip()
    for message in map(_as_text, request.messages):
        if turns and isinstance(message, UserMessage) and isinstance(last := turns[-1], UserMessage):
            turns[-1] = UserMessage(f"{last.text}\n\n{message.text}", last.images + message.images)
        else:
            turns.append(message)
    schema = None if request.tools else request.output_schema
    return Request(instructions, turns, output_schema=schema)


def demanding(request: Request) -> str:
    """The instructions with the tool choice in words, for a server that cannot enforce it."""
    if request.tool_choice == "auto" or not request.tools:
        return request.system
    wanted = "one of the tools" if request.tool_choice == "required" else request.tool_choice
    return f"{request.system}\n\nYou must call {wanted} now.".lstrip()


def _described(tool: ToolSpec) -> str:
    shown = {"name": tool.name, "description": schemas.description(tool), "parameters": schemas.parameters(tool)}
    return _json(shown).replace("</tools", "<\\/tools")


def _as_text(message: Message) -> Message:
    if isinstance(message, ToolMessage):
        # A result must not be able to close its own block and go on in the user's voice.
        text = message.text.replace("</tool_response", "<\\/tool_response")
        return UserMessage(f'<tool_response name="{message.name}">\n{text}\n</tool_response>')
    if isinstance(message, AssistantMessage) and message.calls:
        blocks = [
            f"<tool_call>\n{_json({'name': call.name, 'arguments': call.arguments})}\n</tool_call>"
            for call in message.calls
        ]
        return replace(message, text="\n".join([message.text, *blocks]).lstrip(), calls=())
    return message


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)
