"""The functions by which a program sets policy. A hook that crashes stops what it guards."""

import inspect
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from teashi.core.messages import well_formed
from teashi.errors import ConfigError, Refused, ToolError
from teashi.plumbing.redact import mask, trace
from teashi.plumbing.threads import call_any
from teashi.tools.context import Context, Pause

_TAKES = {
    "instructions": ["context"],
    "before_run": ["context"],
    "before_call": ["call", "context"],
    "after_call": ["call", "result", "context"],
    "after_run": ["result", "context"],
}
_logger = logging.getLogger("teashi")


@dataclass(frozen=True, slots=True)
class ProposedCall:
    """What `before_call` and `after_call` are told of a call."""

    tool: str
    arguments: dict[str, Any]
    """As the tool takes them: validated, and with their defaults."""


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Ruling:
    """What a hook decided; the journalled step."""

    text: str = ""
    refused: bool = False


def check_hook(name: str, hook: Any) -> None:
    takes = _TAKES[name]
    try:
        inspect.signature(hook).bind(*takes)
    except ValueError:  # a built-in function has no signature to check
        pass
    except TypeError:
        text = "text, or " if name == "instructions" else ""
        raise ConfigError(f"{name} of an agent must be {text}a function of ({', '.join(takes)}).") from None


async def call_hook(name: str, hook: Callable[..., Any], *arguments: Any) -> Any:
    """What the hook returns. Raises Refused if it refuses or crashes."""
    try:
        return await call_any(hook, *arguments)
    except (Refused, ToolError) as error:
        raise Refused(well_formed(mask(str(error))) or f"{name} refused, and gave no reason.") from None
    except (Exception, SystemExit, Pause) as error:
        _logger.error("The %s function failed.\n%s", name, trace(error))
        raise Refused(f"The agent's {name} function failed with an internal error ({type(error).__name__}).") from None


async def consult(name: str, hook: Callable[..., Any], context: Context[Any], *arguments: Any) -> str:
    """Call a hook as a step, so that a replay does not call it again. Gives the text that `instructions` returns."""

    async def ask() -> Ruling:
        try:
            returned = await call_hook(name, hook, *arguments, context)
        except Refused as error:
            return Ruling(str(error), refused=True)
        if name != "instructions":
            return Ruling()
        if isinstance(returned, str):
            return Ruling(well_formed(mask(returned)))
        return Ruling(f"The agent's instructions function returned {type(returned).__name__}, not text.", refused=True)

    ruling = await context.scope.step(name, ask, Ruling)
    if ruling.refused:
        raise Refused(ruling.text)
    return ruling.text
