"""One HTTP request to a Chat Completions server."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from time import monotonic

import aiohttp
from yarl import URL

from teashi.models.chat.decode import Decoder
from teashi.models.failures import BROKEN, SILENCES, TIMED_OUT, UNREACHABLE, Failure, overdue
from teashi.models.recovery.reply import RawReply
from teashi.plumbing import net
from teashi.plumbing.deadline import Deadline
from teashi.plumbing.redact import mask, wire

CONNECT_SECONDS = 15
_LARGEST_REPLY = 256 * 2**20
_LINGER_SECONDS = 0.2
_REDIRECTS = 3


async def post(url: URL, headers: Mapping[str, str], silence: float, body: bytes, decoder: Decoder) -> RawReply:
    """Raises a Failure for anything but a whole reply, or if the server is silent for `silence` seconds."""
    home = url
    if logged := wire.isEnabledFor(logging.DEBUG):
        wire.debug("POST %s %s", url.with_query(None), mask(body.decode()))
    received: list[bytes] = []
    try:
        with Deadline(silence) as quiet:
            for _ in range(_REDIRECTS + 1):
                async with net.session().post(
                    url, data=body, headers=headers, timeout=_connect_limit(silence), allow_redirects=False
                ) as response:
                    quiet.restart()
                    if response.status == 200:
                        return await _read(response.content, decoder, received if logged else None, quiet, silence)
                    if not (location := response.headers.get("location")) or response.status >= 400:
                        while sum(map(len, received)) < 2**16 and (data := await response.content.readany()):
                            received.append(data)
                        raise Failure(response.status, b"".join(received).decode(errors="replace"), response.headers)
                    # Neither the key nor the conversation goes to an origin that the user did not name.
                    url = url.join(URL(location))
                    if response.status not in (307, 308) or url.origin() != home.origin():
                        break
        raise Failure(response.status, str(url.with_query(None)))
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, aiohttp.ClientHttpProxyError) as error:
        raise Failure(UNREACHABLE, str(error)) from None
    except TimeoutError:
        raise Failure(TIMED_OUT, f"nothing came for {silence:g} s") from None
    except (aiohttp.ClientError, OSError) as error:
        raise Failure(BROKEN, str(error) or type(error).__name__) from None
    finally:
        if received and logged:
            wire.debug("reply from %s %s", home.with_query(None), mask(b"".join(received).decode(errors="replace")))


@lru_cache(maxsize=16)
def _connect_limit(silence: float) -> aiohttp.ClientTimeout:
    """It ends before the silence does, so that a host that never answers counts as unreachable and is tried again."""
    return aiohttp.ClientTimeout(sock_connect=min(silence * 0.9, CONNECT_SECONDS), ceil_threshold=CONNECT_SECONDS + 1)


async def _read(
    body: aiohttp.StreamReader, decoder: Decoder, log: list[bytes] | None, quiet: Deadline, silence: float
) -> RawReply:
    size, deadline = 0, monotonic() + silence * SILENCES
    while not decoder.done and (data := await body.readany()):
        if (size := size + len(data)) > _LARGEST_REPLY:
            raise Failure(200, f"it is larger than {_LARGEST_REPLY >> 20} MiB")
        if monotonic() > deadline:
            raise overdue(silence * SILENCES)
        if log is not None:
            log.append(data)
        decoder.feed(data)
        quiet.restart()
    if not body.is_eof():
        # The connection can be used again only once the body has ended, but some proxies never end it.
        with suppress(TimeoutError, aiohttp.ClientError):
            await asyncio.wait_for(body.wait_eof(), min(_LINGER_SECONDS, silence / 2))
    return decoder.finish()
