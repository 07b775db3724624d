"""What Open WebUI and LibreChat send that their user did not write."""

import json
import re
from collections.abc import Mapping

from teashi.doors.chat import Chat
from teashi.errors import DataError
from teashi.text.labels import shorten

_TITLE_CHARACTERS = 40
_LIBRECHAT_TITLE = re.compile(r"Provide a concise,? 5-word-or-less title for the conversation")
_EXCERPTS = re.compile(r'<context>\s*<source id="')


def side_reply(chat: Chat, headers: Mapping[str, str]) -> str | None:
    """The reply to a request for a title, tags or suggestions. None for a real message.

    Such a request quotes the chat, so an agent that was given it might do again what the chat asked for.
    """
    text = chat.messages[0].text if len(chat.messages) == 1 else ""
    if _LIBRECHAT_TITLE.match(text):
        return _title(text.partition("\nUser:")[2])
    if headers.get("x-openwebui-task") or (text.startswith("### Task:") and "\n<chat_history>\n" in text):
        # Each of Open WebUI's requests reads one key of the object.
        title = _title(text.partition("<chat_history>")[2].partition("USER:")[2])
        return json.dumps({"title": title, "tags": [], "follow_ups": [], "queries": [], "text": ""}, ensure_ascii=False)
    return None


def refuse_excerpts(chat: Chat) -> None:
    """Open WebUI sends the passages of a file that its own search found. A total of those would be quietly wrong."""
    if _EXCERPTS.search(chat.briefing) or (chat.request and _EXCERPTS.search(chat.request.text)):
        raise DataError(
            "The front end sent excerpts in the place of a file, and an answer from those could be wrong. "
            "Start a chat without the file and paste the table into your message, or attach it in teashi's console."
        )


def _title(first_message: str) -> str:
    return shorten(first_message.strip().partition("\n")[0], _TITLE_CHARACTERS) or "Chat"
