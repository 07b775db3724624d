"""Text that teashi itself adds to an answer follows the language of the user's message."""

import re

_JAPANESE = "[\u3040-\u30ff\u4e00-\u9fff\uff66-\uff9f]"


def is_japanese(text: str) -> bool:
    return not text.isascii() and re.search(_JAPANESE, text) is not None
