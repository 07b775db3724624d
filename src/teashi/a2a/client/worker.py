"""What a delegation knows of its worker."""

from dataclasses import dataclass

from teashi.a2a.client.card import Card
from teashi.a2a.client.http import WorkerAccess


@dataclass(frozen=True)
class Worker:
    name: str
    card: Card
    access: WorkerAccess
    timeout: float
    share: bool | None
    allow_private_urls: bool
