"""How much of a model's context each thing may take."""


def tokens(text: str) -> int:
    """A cautious estimate for any tokenizer: a token for three bytes, which is one for a Japanese character."""
    return (len(text) if text.isascii() else len(text.encode(errors="replace"))) // 3 + 1


class Budget:
    def __init__(self, context: int) -> None:
        self.context = context
        self.prompt = context - min(context // 4, 16_000)
        """Tokens for a whole request. The rest is left for the reply."""
        self.tools = context // 3
        """Tokens for the tools offered."""
        self.message = context // 3
        """Tokens for a user's message; a longer one becomes a value."""
        self.result = max(min(context // 8, 2_000), min(context // 48, 8_000))
        """Tokens for one result; a longer one becomes a value."""
        self.page = max(600, min(context // 6, 2_500))
        """Characters for a preview, or for a page of a value."""
