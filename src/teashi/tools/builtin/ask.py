"""Lets the model put a question to the person."""

from teashi.tools.context import Context
from teashi.tools.function import tool


@tool
async def ask_user(question: str, context: Context) -> str:
    """Ask the user for something that you need and cannot find out, and wait for the answer."""
    return context.ask(question)
