"""Where an MCP server is: a command, a URL, or entries of an `mcpServers` file."""

import os
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import parse_qsl, urlsplit

from teashi.errors import ConfigError, DataError
from teashi.plumbing.variables import checked_headers, conceal_settings, expand
from teashi.text.urls import is_url
from teashi.tools.http.endpoint import check_url, origin

Target: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]


@dataclass(frozen=True)
class Server:
    name: str
    """For messages, so free of credentials."""
    command: tuple[str, ...] = field(default=(), repr=False)
    env: Mapping[str, str] = field(default_factory=dict, repr=False)
    cwd: str | os.PathLike[str] | None = None
    url: str = field(default="", repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    sse: bool = False


def find_servers(
    target: Target, headers: Mapping[str, str] | None, env: Mapping[str, str] | None, cwd: str | os.PathLike[str] | None
) -> list[Server]:
    if is_url(target):
        if env:
            raise ConfigError("env is for an MCP server started as a command; one at a URL takes headers.")
        return [_remote("", str(target), headers)]
    if headers:
        raise ConfigError("headers are for an MCP server at a URL; a command takes env, and a file has its own.")
    if not isinstance(target, (str, os.PathLike)):
        return [_local("", [os.fspath(word) for word in target], env, cwd)]
    text = os.fspath(target)
    path = Path(cwd or "", text).expanduser() if not text.startswith("~") else Path(text).expanduser()
    # `server --config x.json` is a command line, though it ends the same way.
    if text.lower().endswith(".json") and (" " not in text or os.path.isfile(path)):
        return _read_file(path, env or {})
    return [_local("", _split(text) if isinstance(target, str) else [text], env, cwd)]


def _split(line: str) -> list[str]:
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if os.name == "nt":
        words.escape = ""
    try:
        return [os.path.expanduser(word) for word in words]
    except ValueError as error:
        raise ConfigError(f"Cannot read the MCP command: {str(error).lower()}.") from None


def _local(name: str, command: Sequence[str], env: Mapping[str, str] | None, cwd: Any) -> Server:
    if not command or not command[0]:
        raise ConfigError("The MCP command is empty.")
    conceal_settings(env or {})
    # Options, and whatever follows them, may be keys or connection strings.
    plain = [word for word in command[1:] if word not in ("-y", "-m", "run")][:1]
    words = [command[0], *(word for word in plain if not word.startswith("-") and "://" not in word)]
    return Server(name or " ".join(Path(word).name for word in words).strip(), tuple(command), dict(env or {}), cwd)


def _remote(name: str, url: str, headers: Mapping[str, str] | None, sse: bool = False) -> Server:
    check_url(url)
    conceal_settings(dict(parse_qsl(urlsplit(url).query)))
    return Server(name or origin(url), url=url, headers=checked_headers(headers), sse=sse)


def _read_file(path: Path, env: Mapping[str, str]) -> list[Server]:
    import json5

    from teashi.plumbing.decode import decode

    try:
        document = json5.loads(decode(path.read_bytes()))  # VS Code's file has comments and trailing commas
    except OSError as error:
        raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
    except (DataError, RecursionError) as error:
        raise ConfigError(f"Cannot read {path}: {error}") from None
    except ValueError as error:
        line, _, fault = str(error).removeprefix("<string>:").partition(" ")
        raise ConfigError(
            f"{path}:{line}: not valid JSON: {fault}." if line.isdigit() else f"{path} is empty."
        ) from None
    # VS Code calls the same thing "servers".
    entries = document.get("mcpServers", document.get("servers")) if isinstance(document, dict) else None
    if not isinstance(entries, dict) or not entries:
        raise ConfigError(f'{path} lists no servers. Expected {{"mcpServers": {{"NAME": {{"command": ...}}}}}}.')
    servers, folder = [], path.absolute().parent
    variables = _editor_variables(folder, document.get("inputs"))
    for name, entry in entries.items():
        try:
            if not isinstance(entry, dict):
                raise ConfigError('expected an object with "command" or "url".')
            if not entry.get("disabled") and entry.get("enabled") is not False:
                servers.append(_entry(name, entry, env, folder, variables))
        except ConfigError as error:
            raise ConfigError(f"{path}: server {name!r}: {error}") from None
    return servers


def _editor_variables(folder: Path, inputs: Any) -> dict[str, str]:
    """What VS Code and Cursor would put for their own variables."""
    workspace = folder.parent if folder.name in (".vscode", ".cursor") else folder
    known = {"workspaceFolder": str(workspace), "workspaceFolderBasename": workspace.name}
    known |= {"userHome": os.path.expanduser("~"), "pathSeparator": os.sep, "/": os.sep}
    for item in inputs if isinstance(inputs, list) else ():
        if isinstance(item, dict) and "default" in item:
            known[f"input:{item.get('id')}"] = str(item["default"])
    return known


def _filled(value: Any, variables: Mapping[str, str], *, secret: bool = False) -> str:
    def substitute(found: re.Match[str]) -> str:
        if (name := found[1]) in variables and name not in os.environ:
            return variables[name].replace("${", "$${")
        if name and re.match(r"(?!env:)[A-Za-z]+:(?![-\d])", name):
            raise ConfigError(
                f"only an editor can fill in {found[0]}. Write ${{env:NAME}} there, and set NAME in the environment."
            )
        return found[0]

    return expand(re.sub(r"\$\$\{|\$\{([^{}]*)\}", substitute, str(value)), secret=secret)


def _entry(
    name: str, entry: Mapping[str, Any], env: Mapping[str, str], folder: Path, variables: Mapping[str, str]
) -> Server:
    def settings(key: str) -> dict[str, str]:
        given = entry.get(key) or {}
        if not isinstance(given, dict):
            raise ConfigError(f'"{key}" must be an object.')
        return {item: _filled(value, variables, secret=key == "headers") for item, value in given.items()}

    if url := entry.get("url") or entry.get("serverUrl") or entry.get("httpUrl"):
        return _remote(name, _filled(url, variables), settings("headers"), sse=entry.get("type") == "sse")
    command, arguments = entry.get("command"), entry.get("args") or []
    if not isinstance(command, str) or not isinstance(arguments, list):
        raise ConfigError('expected "command" with a list of "args", or "url".')
    words = [_filled(word, variables) for word in (command, *arguments)]
    kept = _env_file(folder / _filled(entry["envFile"], variables)) if entry.get("envFile") else {}
    return _local(name, words, {**env, **kept, **settings("env")}, folder / _filled(entry.get("cwd") or ".", variables))


def _env_file(path: Path) -> dict[str, str]:
    from dotenv import dotenv_values

    if not path.is_file():
        raise ConfigError(f"its envFile, {path}, does not exist.")
    return {name: value for name, value in dotenv_values(path, encoding="utf-8-sig").items() if value is not None}
