"""teashi's own tools as version 0.1 worded them. Stored steps and recordings hold digests of these words."""

import json
from functools import cache
from pathlib import Path
from typing import Any


@cache
def first_tools() -> dict[str, tuple[str, dict[str, Any]]]:
    """Each kind's description and parameters. They must never change."""
    stored = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {kind: (description, parameters) for kind, (description, parameters) in stored.items()}
