"""A chat as a front end sends it, and the keys by which it is recognised when it comes again. No I/O."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import unquote_to_bytes

from teashi.data.frame.files import File, file_of
from teashi.doors.visitor import Visitor
from teashi.errors import DataError

MAX_MESSAGES = 10_000
_MAX_NAME = 200
# An inline picture or file. A front end may store it and send back a path of its own in its place.
_INLINED = re.compile(r"(?<=\])\((?:data:|/)[^()\s]*\)")


@dataclass(frozen=True, slots=True)
class Said:
    """One message of a chat."""

    role: Literal["user", "assistant"]
    text: str
    files: tuple[File, ...] = ()
    id: str = ""
    """AG-UI gives each message an id. Chat Completions does not."""

    @property
    def words(self) -> str:
        """The text without a reply's inline files, which a front end may have rewritten."""
        return _INLINED.sub("", self.text) if self.role == "assistant" else self.text


@dataclass(slots=True)
class Chat:
    """Slow to make if it has large files, since it takes their digests."""

    visitor: Visitor
    messages: Sequence[Said]
    name: str = ""
    """The conversation's id, if the client gave one."""
    briefing: str = ""
    """The system messages. They are in no key, since front ends put the time of day in them."""
    idempotency_key: str = ""
    retried: bool = False
    """The client says that it has sent this request before, and got no reply."""
    trace: dict[str, str] = field(default_factory=dict)
    keys: list[str] = field(init=False)
    """For each message, the digest of the chat up to and including it."""

    def __post_init__(self) -> None:
        if len(self.name) > _MAX_NAME or not self.name.isprintable():
            raise DataError(f"A conversation's id must be at most {_MAX_NAME} printable characters.")
        if len(self.messages) > MAX_MESSAGES:
            raise DataError(f"A chat may have at most {MAX_MESSAGES:,} messages. Start a new one.")
        # A front end keeps an empty reply where one failed or was stopped.
        self.messages = [said for said in self.messages if said.role == "user" or said.text.strip()]
        self.keys = []
        for said in self.messages:
            self.keys.append(self.key_with(said))

    @property
    def request(self) -> Said | None:
        """The message that is to be answered."""
        return self.messages[-1] if self.messages and self.messages[-1].role == "user" else None

    @property
    def newest_only(self) -> bool:
        """An AG-UI client may send only its new message, and leave it to the server to remember the thread."""
        return len(self.messages) == 1 and bool(self.name and self.messages[0].id)

    def key(self, *about: object) -> str:
        """A digest of `about`, the person and the conversation's id, so that no other chat has the same key."""
        scope = (self.visitor.person, self.visitor.claimed, self.name)
        return hashlib.sha256(json.dumps([scope, about], sort_keys=True).encode()).hexdigest()

    def key_with(self, said: Said) -> str:
        """The key of the chat once this has been said too."""
        files = [(file.name, hashlib.sha256(file.data).hexdigest()) for file in said.files]
        return self.key(self.keys[-1:], said.role, _squeezed(said.words), files)

    def key_alone(self, reply: Said) -> str:
        """A key that finds a reply even if the client has cut or edited the messages before it."""
        return self.key("reply", reply.id or _squeezed(reply.words))

    @property
    def latest_key(self) -> str:
        """Finds a named conversation's latest task, for a client that sends only its newest message."""
        return self.key("latest")


def _squeezed(text: str) -> str:
    return " ".join(text.split())


def inline_file(name: str, content: str, media_type: str = "") -> File:
    """A file from a `data:` URL or from bare base64."""
    if re.match(r"(?i)(?!data:)[a-z]{2,10}:", content):
        raise DataError("Files are not fetched from URLs here. Send the file itself, as base64.")
    if content[:5].lower() == "data:":
        header, _, content = content[5:].partition(",")
        media_type = media_type or header
        if not header.lower().endswith(";base64"):
            return file_of(name, unquote_to_bytes(content), media_type)
    try:
        return file_of(name, base64.b64decode("".join(content.split()), validate=True), media_type)
    except ValueError:
        raise DataError(f"The file {name[:80] or 'without a name'} is not valid base64.") from None
