"""The pages, slides or headings of a document."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Section:
    unit: Literal["page", "slide", "heading"]
    name: str
    """A page's or slide's number, from 1, or a heading's text. What comes before the first heading has no name."""
    text: str

    @property
    def place(self) -> str:
        return self.name if self.unit == "heading" else f"{self.unit} {self.name}"
