"""`.env` files."""

import io
import os
from pathlib import Path

from teashi.errors import ConfigError, DataError


def load_env(folder: str | os.PathLike[str] = ".") -> None:
    """Add the variables of `folder/.env`, if there is one, to the environment. Those already set stay as they are."""
    path = Path(folder, ".env")
    if not path.is_file():
        return
    from dotenv import load_dotenv

    from teashi.plumbing.decode import decode

    try:
        load_dotenv(stream=io.StringIO(decode(path.read_bytes()), newline=None))
    except (OSError, DataError, ValueError) as error:
        raise ConfigError(f"Cannot read {path}: {error}") from None
