"""Whether a call needs a person's approval, and who may give it."""

import inspect
import logging
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from teashi.errors import ConfigError, ToolError
from teashi.plumbing.redact import trace
from teashi.plumbing.threads import call_any
from teashi.tools.context import Context

Approvers = Sequence[str] | Callable[[Context[Any]], Any]
_CONTEXT = re.compile(r"(?:<class ')?(?:teashi\.(?:tools\.context\.)?)?Context(?:\[.*\]|'>)?")
_logger = logging.getLogger("teashi")


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Predicate:
    """A function that says whether a call needs approval, and what it takes."""

    function: Callable[..., Any]
    names: frozenset[str] | None
    """The arguments that it takes by name ("**" for all), or None if it takes them as one dict."""
    context: str | None = None
    """The parameter that gets the Context."""

    @classmethod
    def of(cls, function: Callable[..., Any], tool: str, known: Collection[str]) -> "Predicate":
        """A misspelt name could skip an approval, so it is refused when the tool is defined."""
        try:
            every = inspect.signature(function).parameters.values()
        except ValueError:  # such as operator.itemgetter("force")
            return cls(function, None)
        context = next((p.name for p in every if _takes_context(p, known)), None)
        parameters = [p for p in every if p.name != context]
        names = {"**" if p.kind is p.VAR_KEYWORD else p.name for p in parameters if p.kind is not p.VAR_POSITIONAL}
        unknown = [p.name for p in parameters if p.default is p.empty and p.name in names - {*known}]
        if parameters and not names:
            return cls(function, None, context)
        if not unknown:
            return cls(function, frozenset(names & {"**", *known}), context)
        misspelt = unknown[0] not in ("args", "arguments") and get_close_matches(unknown[0], known, cutoff=0.8)
        if misspelt or len(unknown) > 1 or names & {*known}:
            raise ConfigError(
                f"The approval predicate of {tool} takes {unknown[0]!r}, but the tool's arguments are: "
                f"{', '.join(known) or 'none'}. Take some of those, or one dict named `arguments`, and `context`."
            )
        return cls(function, None, context)

    async def holds(self, tool: str, arguments: dict[str, Any], context: Context[Any]) -> bool:
        """If the function fails, a person is asked."""
        extra = {self.context: context} if self.context else {}
        try:
            if self.names is not None:
                taken = {name: value for name, value in arguments.items() if name in self.names or "**" in self.names}
                verdict = self.function(**taken, **extra)
            elif extra and next(iter(inspect.signature(self.function).parameters)) == self.context:
                verdict = self.function(context, dict(arguments))
            else:
                verdict = self.function(dict(arguments), **extra)
            return bool(await verdict if inspect.isawaitable(verdict) else verdict)
        except Exception as error:
            _logger.error("The approval predicate of %s failed, so a person is asked.\n%s", tool, trace(error))
            return True


def check_approvers(approvers: Approvers, tool: str) -> None:
    if not callable(approvers) and not (_are_names(approvers) and approvers):
        raise ConfigError(f"The approvers of {tool} must be a list of callers' names, or a function of the Context.")


async def approvers_for(approvers: Approvers, tool: str, context: Context[Any]) -> tuple[str, ...]:
    """Who may decide on this call, which is never the person who asked. Raises a ToolError if nobody may."""
    if context.scope.served and not context.user:
        raise ToolError(f"{tool} needs a named approver, and this server does not know who its callers are.")
    try:
        names = await call_any(approvers, context) if callable(approvers) else approvers
        names = [names] if isinstance(names, str) else list(names or ())
        if not _are_names(names):
            raise TypeError("approvers must return callers' names")
    except Exception as error:
        _logger.error("The approvers function of %s failed.\n%s", tool, trace(error))
        raise ToolError(f"The approvers of {tool} could not be found ({type(error).__name__}).") from None
    if not (others := tuple(name for name in dict.fromkeys(names) if name != context.user)):
        raise ToolError(f"{tool} needs approval from someone other than the person who asked, and there is nobody.")
    return others


def _are_names(names: Any) -> bool:
    return isinstance(names, Iterable) and not isinstance(names, str) and all(isinstance(n, str) and n for n in names)


def _takes_context(parameter: inspect.Parameter, known: Collection[str]) -> bool:
    if parameter.annotation is parameter.empty:  # a lambda's parameters have only their names
        return parameter.name in ("context", "ctx") and parameter.name not in known
    return _CONTEXT.fullmatch(str(parameter.annotation)) is not None
