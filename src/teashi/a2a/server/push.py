"""Push notifications: a settled task, posted to the caller's webhook."""

import asyncio
import errno
import hashlib
import io
import socket
from collections.abc import Callable, Collection
from contextlib import suppress

import aiohttp
from a2a.compat.v0_3.conversions import to_compat_task
from a2a.types import a2a_pb2 as pb
from a2a.utils.errors import InvalidParamsError
from google.protobuf.json_format import MessageToDict
from pydantic_core import to_json
from yarl import URL

from teashi.a2a.client.download import guarded_session, is_public
from teashi.a2a.server.intake import check_id
from teashi.gate.access import logger
from teashi.plumbing.threads import in_thread

_CONFIG_BYTES = 16_384
# Stands before a config that was set over A2A 0.3. No serialized config begins so.
_LEGACY = b"0.3:"
_UNNAMED = "url-"
_PAUSES = (1, 5, 25, 125)
_TIMEOUT = aiohttp.ClientTimeout(total=30)


async def checked(config: pb.TaskPushNotificationConfig, *, allow_private: bool, legacy: bool) -> tuple[str, bytes]:
    """The id and stored form of a config. Its address is checked now to tell the caller, and again when used."""
    check_id("The webhook's id", config.id)
    headers = _headers(config).values()
    if config.ByteSize() > _CONFIG_BYTES or not all(value.isascii() and value.isprintable() for value in headers):
        raise InvalidParamsError("A webhook's token and credentials must be printable ASCII, and under 16 KB in all.")
    try:
        url = URL(config.url)
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.raw_host:
        raise InvalidParamsError("A webhook needs an http or https URL.")
    if not allow_private:
        # A name that does not resolve now may do so by the time it is needed.
        with suppress(OSError, UnicodeError):
            found = await asyncio.get_running_loop().getaddrinfo(url.raw_host, url.port, type=socket.SOCK_STREAM)
            if not all(is_public(str(address[0])) for *_, address in found):
                raise InvalidParamsError(f"{url.host} is a private address, and private URLs are not allowed.")
    stored = pb.TaskPushNotificationConfig()
    stored.CopyFrom(config)
    stored.task_id = stored.tenant = ""
    # A config with no id is named for its URL, so the same URL again replaces it and another URL is added beside it.
    name = config.id or _UNNAMED + hashlib.sha256(config.url.encode()).hexdigest()[:16]
    return name, (_LEGACY if legacy else b"") + stored.SerializeToString()


def meant(name: str, names: Collection[str]) -> str:
    """The stored name of the webhook that a caller asks for. `default` means one that was given no id."""
    unnamed = (other for other in names if other.startswith(_UNNAMED))
    return next(unnamed, name) if name == "default" and name not in names else name


def restored(task_id: str, name: str, stored: bytes) -> pb.TaskPushNotificationConfig:
    config = pb.TaskPushNotificationConfig.FromString(stored.removeprefix(_LEGACY))
    config.task_id, config.id = task_id, name
    return config


async def deliver(task_id: str, view: Callable[[], pb.Task], stored: bytes, *, allow_private: bool) -> None:
    """Post the task, trying for a few minutes. Redirects are not followed: they would take the credentials along."""
    config = pb.TaskPushNotificationConfig.FromString(stored.removeprefix(_LEGACY))
    legacy = stored.startswith(_LEGACY)
    body = await in_thread(lambda: _body(view(), legacy))
    headers = {"Content-Type": "application/json" if legacy else "application/a2a+json", **_headers(config)}
    for pause in (*_PAUSES, None):
        try:
            async with (
                guarded_session(allow_private) as session,
                session.post(
                    config.url, data=io.BytesIO(body), headers=headers, allow_redirects=False, timeout=_TIMEOUT
                ) as response,
            ):
                if response.status < 300:
                    return
                problem, temporary = f"HTTP {response.status}", response.status >= 500 or response.status in (408, 429)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            temporary = not isinstance(error, ValueError) and getattr(error, "errno", None) != errno.EACCES
            problem = type(error).__name__ if temporary else "its URL is not allowed"
        if not temporary or pause is None:
            logger.warning("The webhook of task %s at %s was not told: %s", task_id, URL(config.url).host, problem)
            return
        await asyncio.sleep(pause)


def _body(task: pb.Task, legacy: bool) -> bytes:
    if legacy:
        return to_compat_task(task).model_dump_json(by_alias=True, exclude_none=True).encode()
    return to_json(MessageToDict(pb.StreamResponse(task=task)))


def _headers(config: pb.TaskPushNotificationConfig) -> dict[str, str]:
    headers = {}
    if config.token:
        headers["X-A2A-Notification-Token"] = config.token
    if config.authentication.credentials:
        headers["Authorization"] = f"{config.authentication.scheme or 'Bearer'} {config.authentication.credentials}"
    return headers
