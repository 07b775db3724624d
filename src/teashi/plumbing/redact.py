"""Keeps credentials out of logs, errors, stores and prompts."""

import logging
import re
import threading
import traceback

_MASK = "***"
# Shorter ones are placeholders such as "none" or "ollama", and masking them would garble ordinary text.
_SHORTEST = 8
_secrets: list[str] = []
_MOST_PASSING = 1_000
_passing: dict[str, bool] = {}
_lock = threading.Lock()
_IN_URL = re.compile(r"""(?<=://)([^/\s:@"'<>\\?#,]{0,256}):[^/\s@"'<>\\?#,]{1,1024}@""")

wire = logging.getLogger("teashi.wire")
"""Requests and replies, at DEBUG. Check `wire.isEnabledFor` first, and pass the text through `mask`."""


def conceal(secret: str | None) -> None:
    """Have `mask` hide this secret from now on."""
    if secret and len(secret) >= _SHORTEST and secret not in _secrets:
        _secrets[:] = sorted([*_secrets, secret], key=len, reverse=True)


def conceal_for_now(secret: str | None) -> None:
    """`conceal`, for secrets that come and go with users. Only the latest are kept, so that masking stays quick."""
    if not secret or len(secret) < _SHORTEST:
        return
    with _lock:
        if _passing.pop(secret, False) or secret not in _secrets:
            _passing[secret] = True
            conceal(secret)
        if len(_passing) > _MOST_PASSING:
            del _passing[oldest := next(iter(_passing))]
            _secrets[:] = [kept for kept in _secrets if kept != oldest]


def mask(text: str) -> str:
    """Hide concealed secrets and passwords in URLs."""
    for secret in _secrets:
        text = text.replace(secret, _MASK)
    return _IN_URL.sub(rf"\1:{_MASK}@", text) if "://" in text else text


def trace(error: BaseException) -> str:
    """A traceback for a log. `exc_info` would write the messages in it unmasked."""
    return mask("".join(traceback.format_exception(error))).rstrip()
