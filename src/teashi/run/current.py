"""Everything that the steps of one turn work with."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from teashi.core.budget import Budget
from teashi.core.journal import Journal
from teashi.run.settings import Settings
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Context, Scope, Sink

_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


def _today() -> str:
    """The date alone, since a time of day would change the prompt, and so empty its cache, on every request."""
    day = date.today()
    return f"{day} ({_WEEKDAYS[day.weekday()]})"


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class CurrentRun:
    settings: Settings
    turn: Turn
    transcript: Transcript
    budget: Budget
    journal: Journal
    sink: Sink | None
    today: str = field(default_factory=_today)

    def context(self, key: str) -> Context[Any]:
        """What a tool or a hook is given for the step with this key."""
        turn, transcript = self.turn, self.transcript
        values, page = transcript.values.view(), self.budget.page
        scope = Scope(
            self.settings.name, key, values, transcript.attachments, page, turn.depth, self.journal, self.sink
        )
        scope.served = turn.served
        return Context(turn.deps, transcript.message, turn.caller, scope, user=turn.user or turn.caller)
