"""Push notifications: a settled task, posted to the caller's webhook."""

import asyncio
import errno
import socket
from contextlib import suppress

import aiohttp
from a2a.types import a2a_pb2 as pb
from a2a.utils.errors import InvalidParamsError
from google.protobuf.json_format import MessageToDict
from yarl import URL

from teashi.a2a.client.download import guarded_session, is_public
from teashi.a2a.server.intake import check_id
from teashi.gate.access import logger

MAX_WEBHOOKS = 20
_CONFIG_BYTES = 16_384
_PAUSES = (1, 5, 25, 125)
_TIMEOUT = aiohttp.ClientTimeout(total=30)


async def checked(config: pb.TaskPushNotificationConfig, *, allow_private: bool) -> tuple[str, bytes]:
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
    return config.id or "default", stored.SerializeToString()


def restored(task_id: str, name: str, stored: bytes) -> pb.TaskPushNotificationConfig:
    config = pb.TaskPushNotificationConfig.FromString(stored)
    config.task_id, config.id = task_id, name
    return config


async def deliver(task: pb.Task, stored: bytes, *, allow_private: bool) -> None:
    """Post the task, trying for a few minutes. Redirects are not followed: they would take the credentials along."""
    config = pb.TaskPushNotificationConfig.FromString(stored)
    body = MessageToDict(pb.StreamResponse(task=task))
    for pause in (*_PAUSES, None):
        try:
            async with (
                guarded_session(allow_private) as session,
                session.post(
                    config.url, json=body, headers=_headers(config), allow_redirects=False, timeout=_TIMEOUT
                ) as response,
            ):
                if response.status < 300:
                    return
                problem, passing = f"HTTP {response.status}", response.status >= 500 or response.status in (408, 429)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            passing = not isinstance(error, ValueError) and getattr(error, "errno", None) != errno.EACCES
            problem = type(error).__name__ if passing else "its URL is not allowed"
        if not passing or pause is None:
            logger.warning("The webhook of task %s at %s was not told: %s", task.id, URL(config.url).host, problem)
            return
        await asyncio.sleep(pause)


def _headers(config: pb.TaskPushNotificationConfig) -> dict[str, str]:
    headers = {"Content-Type": "application/a2a+json"}
    if config.token:
        headers["X-A2A-Notification-Token"] = config.token
    if config.authentication.credentials:
        headers["Authorization"] = f"{config.authentication.scheme or 'Bearer'} {config.authentication.credentials}"
    return headers
