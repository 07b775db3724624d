"""What a delegation knows of its worker."""

from dataclasses import dataclass

from teashi.a2a.client.card import Card
from teashi.a2a.client.http import Access


@dataclass(frozen=True)
class Worker:
    name: str
    card: Card
    access: Access
    timeout: float
    share: bool | None
    allow_private_urls: bool


@dataclass
class Thread:
    """Passed as `deps` by a person who talks to a remote agent directly, to keep its A2A context between turns.

    A planner's requests are complete in themselves, and each gets a context of its own.
    """

    context_id: str = ""
