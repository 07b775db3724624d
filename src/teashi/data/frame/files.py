"""A file that a user attached or a tool made."""

import os
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from teashi.errors import DataError

MAX_FILE_BYTES = 1 << 30
PICTURES = ("image/png", "image/jpeg", "image/gif", "image/webp")  # the kinds that hold no script

# Windows' registry calls a CSV file an Excel workbook, and most systems know none of the others.
_MEDIA_TYPES = {
    ".csv": "text/csv",
    ".tsv": "text/tab-separated-values",
    ".json": "application/json",
    ".jsonl": "application/jsonl",
    ".ndjson": "application/jsonl",
    ".parquet": "application/vnd.apache.parquet",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@dataclass(frozen=True)
class File:
    """Named bytes. The media type is guessed from the name unless given."""

    name: str
    data: bytes = field(repr=False)
    media_type: str = ""

    def __post_init__(self) -> None:
        # A name can come from a remote caller, and a tool may well save the file under it.
        name = PureWindowsPath("".join(filter(str.isprintable, self.name))).name[-255:]
        object.__setattr__(self, "name", name if name.strip(".") else "file")
        if not self.media_type:
            import mimetypes

            guess = _MEDIA_TYPES.get(Path(name).suffix.lower()) or mimetypes.guess_type(name)[0]
            object.__setattr__(self, "media_type", guess or "application/octet-stream")

    @property
    def text(self) -> str:
        """The bytes as text, from UTF-8, UTF-16, cp932, EUC-JP or cp1252."""
        from teashi.plumbing.decode import decode

        return decode(self.data)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "File":
        path = Path(path).expanduser()
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise DataError(f"{path} is over the limit of 1 GiB for an attached file. Split it.")
            return cls(path.name, path.read_bytes())
        except OSError as error:
            raise DataError(f"Cannot read {path}: {error.strerror}.") from None


def file_of(name: str, data: bytes, media_type: str) -> File:
    """A file that was sent need not have a name, and what kind of value a file becomes depends on one."""
    import mimetypes

    media_type = media_type.partition(";")[0].strip().lower()
    media_type = "" if media_type == "application/octet-stream" else media_type
    if not Path(name).suffix and media_type:
        name = (name or "file") + (suffix_for(media_type) or mimetypes.guess_extension(media_type) or "")
    return File(name, data, media_type)


def suffix_for(media_type: str) -> str:
    """The file name ending of a table or JSON media type, or an empty string."""
    bare = media_type.partition(";")[0].strip().lower()
    return next((suffix for suffix, known in _MEDIA_TYPES.items() if known == bare), "")
