"""Fetches the file behind a URL that another party supplied, which must not become a way into a private network."""

import errno
import ipaddress
import socket

import aiohttp
from yarl import URL

from teashi.a2a.client.http import WorkerAccess, chunks, origin
from teashi.a2a.parts import FileLink
from teashi.data.frame.files import File, file_of
from teashi.errors import DataError, ToolError
from teashi.plumbing.redact import mask

LARGEST_FILE = 100 * 2**20
_REDIRECTS = 5
_TIMEOUT = aiohttp.ClientTimeout(total=300, sock_connect=10)
_NAT64 = ipaddress.ip_network("64:ff9b::/96")


async def download(
    link: FileLink, *, allow_private: bool = False, limit: int = LARGEST_FILE, home: WorkerAccess | None = None
) -> File:
    """Raises DataError. The origin of `home`, which the user chose, may be private and alone gets its credentials."""
    shown = mask(link.url.partition("?")[0])[:200]
    try:
        url = URL(link.url)
        for _ in range(_REDIRECTS):
            if url.scheme not in ("http", "https") or not url.host:
                raise DataError("only http and https URLs are fetched")
            trusted = allow_private or (home is not None and origin(url) == origin(home.url))
            headers = home.headers_for(url) if home else {}
            async with (
                guarded_session(trusted) as session,
                session.get(url, headers=headers, allow_redirects=False, timeout=_TIMEOUT) as response,
            ):
                if response.status == 200:
                    data = b"".join([chunk async for chunk in chunks(response, limit)])
                    return file_of(link.name or url.name, data, link.media_type or response.content_type)
                if not 300 <= response.status < 400 or "Location" not in response.headers:
                    raise DataError(f"it answered HTTP {response.status}")
                url = url.join(URL(response.headers["Location"]))
        raise DataError(f"it redirects more than {_REDIRECTS} times")
    except (aiohttp.ClientError, OSError, ValueError, ToolError) as error:
        reason = (getattr(error, "strerror", None) or str(error) or type(error).__name__).rstrip(".")
        raise DataError(f"The file at {shown} was not fetched: {reason}.") from None


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        ip = ipaddress.IPv4Address(int(ip) & 0xFFFFFFFF) if ip in _NAT64 else ip.ipv4_mapped or ip.sixtofour or ip
    return ip.is_global and not ip.is_multicast


def guarded_session(allow_private: bool) -> aiohttp.ClientSession:
    """A client for URLs that others supply. It has no proxy or cookies, and a refused address fails to connect."""
    connector = aiohttp.TCPConnector(socket_factory=None if allow_private else _public_socket)
    return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())


def _public_socket(info: aiohttp.AddrInfoType) -> socket.socket:
    """Sees the very address that will be connected to, so no spelling or change of DNS answer gets past it."""
    family, kind, protocol, _, address = info
    try:
        allowed = is_public(str(address[0]))
    except ValueError:
        allowed = False
    if not allowed:
        raise PermissionError(errno.EACCES, "it is at a private address, and private URLs are not allowed")
    return socket.socket(family, kind, protocol)
