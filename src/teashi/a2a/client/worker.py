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
