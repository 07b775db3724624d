"""What the loop needs to know of an agent. `Agent` checks the user's arguments and makes one of these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from teashi.core.model import Model
from teashi.run.output import OutputType
from teashi.tools.tool import Tool, ToolSource


@dataclass(frozen=True, slots=True, kw_only=True, eq=False, repr=False)
class Settings:
    """Each field means what the argument of `Agent` with that name does."""

    name: str
    instructions: str | Callable[..., Any]
    model: Model
    members: tuple[Tool | ToolSource, ...]
    fallback: Tool | ToolSource | str | None
    output_type: OutputType | None
    tool_choice: str
    max_steps: int
    token_limit: int | None
    tool_timeout: float | None
    check_numbers: bool
    relay: bool
    sql: bool
    before_run: Callable[..., Any] | None
    before_call: Callable[..., Any] | None
    after_call: Callable[..., Any] | None
    after_run: Callable[..., Any] | None
