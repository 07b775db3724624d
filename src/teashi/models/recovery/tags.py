"""Signs of markup that cost nothing to look for, so that a clean reply never meets a regular expression."""

from collections.abc import Iterable

THOUGHTS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<thought>": "</thought>",
    "<seed:think>": "</seed:think>",
    "<mm:think>": "</mm:think>",  # MiniMax
    "<reasoning>": "</reasoning>",  # gpt-oss on Bedrock
    "[THINK]": "[/THINK]",  # Magistral
    "◁think▷": "◁/think▷",  # Kimi
    "<|channel>thought": "<channel|>",  # Gemma
    "<|START_THINKING|>": "<|END_THINKING|>",  # Command R
}

_SIGNS = (
    "<",
    "◁",
    "[TOOL_",
    "[ARGS]",
    "THINK]",
    "[Calling tool",
    "to=functions",
    "commentary to=",
    "Action Input:",
    "assistantfinal",
    "functools[",
)


def may_hold_markup(text: str, tool_names: Iterable[str]) -> bool:
    if any(sign in text for sign in _SIGNS) or text.startswith(("analysis", "commentary", "assistant", "call:")):
        return True
    if "{" in text and ('"' in text or "'" in text or "{}" in text):
        return True
    return "(" in text and any(f"{name}(" in text for name in tool_names)
