"""Tools from an OpenAPI 3 document."""

import json
import logging
import os
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from teashi.errors import ConfigError, DataError
from teashi.plumbing.redact import mask
from teashi.plumbing.variables import conceal_settings
from teashi.text.urls import is_url
from teashi.tools.http.endpoint import READING, Endpoint, check_url, origin
from teashi.tools.http.headers import Headers, declared_headers
from teashi.tools.http.sending import MAX_REPLY_BYTES, exchange
from teashi.tools.openapi.operations import Unsupported, operations, server_url
from teashi.tools.selection import Selection
from teashi.tools.tool import Tool

__all__ = ["openapi_tools"]

_logger = logging.getLogger("teashi")


def openapi_tools(
    source: str | os.PathLike[str] | Mapping[str, Any],
    *,
    base_url: str | None = None,
    headers: Headers | None = None,
    query: Mapping[str, Any] | None = None,
    include: Sequence[str] | None = None,
    exclude: Sequence[str] = (),
    approval: bool | Sequence[str] | None = None,
    timeout: float | None = None,
) -> list[Tool]:
    """A tool for each operation of the document, which is read now.

    Args:
        source: A JSON or YAML file, its URL, or the parsed document.
        base_url: In place of the document's first server.
        headers: Sent with every request, like `query`. The place for credentials. A function of the Context
            gives each person's own.
        include: Patterns for an operation id, "METHOD /path" or "tag:NAME". So are `exclude` and `approval`.
        approval: By default, needed unless the method only reads. Patterns add to those; False waives it for all.
    """
    headers, query = declared_headers(headers), dict(query or {})
    conceal_settings(query)
    url = str(source) if is_url(source) else None
    name = "The OpenAPI document" if isinstance(source, Mapping) else mask(os.fspath(source).partition("?")[0])
    if base_url:
        check_url(base_url)
    if url:
        trusted = base_url is not None and origin(base_url) == origin(url)
        document = _parse(_download(url, name, headers if trusted and not callable(headers) else {}), name)
    else:
        document = source if isinstance(source, Mapping) else _parse(_read(Path(source)), name)
    if not isinstance(document, Mapping) or not str(document.get("openapi", "")).startswith("3"):
        older = isinstance(document, Mapping) and "swagger" in document
        raise ConfigError(f"{name} is not OpenAPI 3{'; convert it from Swagger 2 first' if older else ''}.")

    selection = Selection(include, exclude, approval)
    tools: list[Tool] = []
    skipped: list[str] = []
    where = name
    try:
        found = list(operations(document))
        selection.check({label for operation in found for label in operation.labels}, "the document")
        chosen = [operation for operation in found if selection.offers(*operation.labels)]
        if not chosen:
            raise ConfigError("there is no operation to offer")
        home = base_url or _home(server_url(document.get("servers")), chosen[0].server, url, bool(headers or query))
        for operation in chosen:
            where = f"{name}: {operation.method} {operation.path}"
            server = base_url or urljoin(url or home, operation.server)
            try:
                if origin(server) != origin(home):
                    raise Unsupported("it is on another server")
                schema, slots, media_type = operation.inputs(query)
            except Unsupported as reason:
                skipped.append(f"{operation.name} ({reason})")
                continue
            endpoint = Endpoint(
                operation.method, server.rstrip("/") + operation.path, slots, headers, query, media_type
            )
            reads = operation.method in READING
            tools.append(
                Tool(
                    operation.name,
                    operation.description,
                    schema,
                    partial(exchange, endpoint),
                    approval=selection.needs_approval(*operation.labels, default=not reads),
                    timeout=timeout,
                    idempotent=True if reads else None,
                )
            )
    except ConfigError as error:
        raise ConfigError(f"{where}: {str(error).rstrip('.')}{'' if str(error).endswith('?') else '.'}") from None
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise ConfigError(f"{where} does not follow OpenAPI 3 ({type(error).__name__}: {error}).") from None
    if skipped:
        shown = ", ".join(skipped[:5]) + (f" and {len(skipped) - 5} more" if len(skipped) > 5 else "")
        _logger.warning("%s: left out %s. Exclude them to silence this.", name, shown)
    return tools


def _home(declared: str, first: str, url: str | None, has_credentials: bool) -> str:
    home = urljoin(url or "", first if declared == "/" else declared)
    if "://" not in home or "{" in home:
        raise ConfigError("it does not give its server's address, so set base_url")
    if url and has_credentials and origin(home) != origin(url):
        raise ConfigError(f"it would send your credentials to {origin(home)}; if that is right, set base_url to {home}")
    return home


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_REPLY_BYTES:
            raise ConfigError(f"{path} is larger than {MAX_REPLY_BYTES // 2**20} MB.")
        return path.read_bytes()
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None


def _download(url: str, name: str, headers: Mapping[str, str]) -> bytes:
    # Blocking, so that an agent can be declared at the top of a module.
    import httpx2

    check_url(url)
    data = bytearray()
    try:
        with httpx2.stream("GET", url, headers=dict(headers), follow_redirects=not headers, timeout=30) as reply:
            if reply.status_code != 200:
                hint = " Headers go with this request only if base_url is on the same server."
                raise ConfigError(f"{name} answered {reply.status_code}.{hint * (reply.status_code in (401, 403))}")
            for chunk in reply.iter_bytes():
                data += chunk
                if len(data) > MAX_REPLY_BYTES:
                    raise ConfigError(f"{name} is larger than {MAX_REPLY_BYTES // 2**20} MB.")
    except httpx2.HTTPError as error:
        raise ConfigError(mask(f"Cannot fetch {name}: {str(error) or type(error).__name__}.")) from None
    return bytes(data)


def _parse(data: bytes, name: str) -> Any:
    from teashi.plumbing.decode import decode

    try:
        text = decode(data)
        if text.lstrip().startswith("{"):
            return json.loads(text)
    except json.JSONDecodeError as error:
        raise ConfigError(f"{name}:{error.lineno}: not valid JSON: {error.msg}.") from None
    except (DataError, RecursionError) as error:
        raise ConfigError(f"Cannot read {name}: {error}") from None
    if text.lstrip().startswith("<"):
        raise ConfigError(f"{name} is a web page. Give the document that it shows, often at /openapi.json.")
    from teashi.plumbing.yaml import parse_yaml

    return parse_yaml(text, name).data()
