"""The page and its files. They are the same for everyone, and hold nothing of the agent."""

import hashlib
from importlib.resources import files

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

# Not from `mimetypes`: Windows' registry may call a script plain text, which browsers then refuse to run.
_MEDIA_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}
# Each page, and the way from it to the files. Relative, so that it holds under any prefix that a proxy adds.
_PAGES = {
    "/console": "console/",
    "/console/": "",
    "/console/agent": "",
    "/console/inbox": "",
    "/console/runs": "",
    "/console/runs/{id}": "../",
}


def shell_routes() -> list[Route]:
    contents = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir() if file.is_file()}
    page = contents.pop("index.html")
    return [
        *(_fixed(path, page.replace(b"{root}", root.encode()), "text/html") for path, root in _PAGES.items()),
        *(
            _fixed(f"/console/static/{name}", content, media_type)
            for name, content in contents.items()
            if (media_type := _MEDIA_TYPES.get(name.rpartition(".")[2]))
        ),
    ]


def _fixed(path: str, content: bytes, media_type: str) -> Route:
    tag = f'"{hashlib.sha256(content).hexdigest()[:20]}"'
    headers = {**HEADERS, "Cache-Control": "no-cache", "ETag": tag}

    async def serve(request: Request) -> Response:
        if request.headers.get("if-none-match") == tag:
            return Response(None, 304, headers)
        return Response(content, 200, headers, media_type)

    return Route(path, serve)
