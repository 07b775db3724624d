"""How much of a model's context each thing may take."""

from dataclasses import dataclass
from functools import cached_property


def tokens(text: str) -> int:
    """A cautious estimate for any tokenizer: a token for three bytes, which is one for a Japanese character."""
    return (len(text) if text.isascii() else len(text.encode(errors="replace"))) // 3 + 1


@dataclass(frozen=True)
class Budget:
    context: int

    @cached_property
    def prompt(self) -> int:
        """Tokens for a whole request. The rest is left for the reply."""
        return self.context - min(self.context // 4, 16_000)

    @cached_property
    def tools(self) -> int:
        """Tokens for the tools offered."""
        return self.context // 3

    @cached_property
    def message(self) -> int:
        """Tokens for a user's message; a longer one becomes a value."""
        return self.context // 3

    @cached_property
    def result(self) -> int:
        """Tokens for one result; a longer one becomes a value."""
        return max(min(self.context // 8, 2_000), min(self.context // 48, 8_000))

    @cached_property
    def page(self) -> int:
        """Characters for a preview, or for a page of a value."""
        return max(600, min(self.context // 6, 2_500))
