"""Who is behind a request from a front end."""

from dataclasses import dataclass
from urllib.parse import unquote

from starlette.requests import Request

from teashi.gate.access import Access

# Open WebUI sends the second when it is set to forward its users.
_USER_HEADERS = ("x-teashi-user", "x-openwebui-user-email")


@dataclass(frozen=True, slots=True)
class Visitor:
    caller: str
    person: str
    """Owns the tasks: whom a trusted caller acts for, and otherwise the caller."""
    claimed: str = ""
    """The name that the request gave. Even where it is not believed, it keeps the users of one token apart."""


def identify(request: Request, access: Access, named: str | None = None) -> Visitor:
    """`named` is the user in the request's body, which a header overrides. Raises DataError for an unusable name."""
    header = next(filter(None, map(request.headers.get, _USER_HEADERS)), "")
    # HTTP headers are read as Latin-1, and a name such as 秋山 comes as UTF-8 or percent-encoded.
    claimed = unquote(header.encode("latin-1"), errors="backslashreplace") or named or ""
    return Visitor(request.state.caller, access.person(request.state.caller, claimed), claimed)
