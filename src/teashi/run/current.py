"""Everything that the steps of one turn work with."""

from dataclasses import dataclass
from typing import Any

from teashi.core.budget import Budget
from teashi.core.journal import Journal
from teashi.run.settings import Settings
from teashi.run.transcript import Transcript
from teashi.run.turn import Turn
from teashi.tools.context import Context, Scope, Sink


@dataclass(frozen=True, slots=True)
class CurrentRun:
    settings: Settings
    turn: Turn
    transcript: Transcript
    budget: Budget
    journal: Journal
    sink: Sink | None

    def context(self, key: str) -> Context[Any]:
        """What a tool or a hook is given for the step with this key."""
        turn, transcript = self.turn, self.transcript
        scope = Scope(
            agent=self.settings.name,
            key=key,
            values=transcript.values.view(),
            attachments=transcript.attachments,
            page=self.budget.page,
            depth=turn.depth,
            journal=self.journal,
            sink=self.sink,
            served=turn.served,
        )
        return Context(turn.deps, transcript.message, turn.caller, scope, user=turn.user or turn.caller)
