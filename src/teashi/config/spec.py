"""The keys of an agent file. `python -m teashi.config` prints them as the JSON Schema that editors use."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Discriminator, Field, PositiveFloat, PositiveInt, Tag

Patterns: TypeAlias = str | list[str]
# In order, so that "yes" or a variable's "false" is a boolean and not a tool's name.
Approval: TypeAlias = Annotated[bool | Patterns, Field(union_mode="left_to_right")]


class YamlSection(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    def given(self, *without: str) -> dict[str, Any]:
        """The keys that the file sets. The others keep the defaults of the Python API, which are stated only there."""
        return {key: value for key, value in self if value is not None and key not in without}


class ChatModel(YamlSection):
    """A model on a Chat Completions server."""

    name: str
    base_url: str
    api_key: str | None = None
    stream: bool | None = None
    context_tokens: PositiveInt | None = None
    temperature: float | None = None
    max_tokens: PositiveInt | None = None
    timeout: PositiveFloat | None = None
    retries: int | None = None
    headers: dict[str, str] | None = None
    extra_body: dict[str, Any] | None = None
    mode: Literal["native", "prompted", "guided"] | None = None


class PythonEntry(YamlSection):
    python: str
    """file.py:name or module:name: a function, a tool, or a list of them."""
    name: str | None = None
    description: str | None = None
    examples: dict[str, dict[str, Any]] | None = None
    """Requests, each with the arguments that answer it."""
    approval: bool | None = None
    approvers: list[str] | None = None
    """On a server, the only callers who may approve."""
    timeout: PositiveFloat | None = None


class HttpEntry(YamlSection):
    http: str
    """A method and a URL, such as GET https://api.example.com/items/{id}."""
    name: str
    description: str
    parameters: dict[str, str | dict[str, Any]] | None = None
    """For each, a type's name or a JSON Schema, which may also have `in` and `required`."""
    headers: dict[str, str] | None = None
    query: dict[str, str | list[str]] | None = None
    """Sent with every request, and hidden from the model."""
    examples: dict[str, dict[str, Any]] | None = None
    approval: bool | None = None
    """By default, needed unless the method only reads."""
    timeout: PositiveFloat | None = None


class OpenApiEntry(YamlSection):
    openapi: str
    """The file or URL of an OpenAPI 3 document."""
    base_url: str | None = None
    headers: dict[str, str] | None = None
    query: dict[str, str | list[str]] | None = None
    include: Patterns | None = None
    """Patterns for an operation id, "METHOD /path" or "tag:NAME"."""
    exclude: Patterns | None = None
    approval: Approval | None = None
    timeout: PositiveFloat | None = None


class McpEntry(YamlSection):
    mcp: str | list[str]
    """A command, a URL, or an mcpServers JSON file."""
    headers: dict[str, str] | None = None
    env: dict[str, str] | None = None
    cwd: str | None = None
    include: Patterns | None = None
    """Tool names, or patterns such as read_*."""
    exclude: Patterns | None = None
    approval: Approval | None = None
    prefix: str | None = None
    timeout: PositiveFloat | None = None


class DatabaseEntry(YamlSection):
    database: str
    """A SQLAlchemy URL, or a SQLite file."""
    name: str | None = None
    description: str | None = None
    tables: Patterns | None = None
    """The only tables that may be read: names, schema.name, or patterns such as sales_*."""
    functions: Patterns | None = None
    """SQL functions to allow besides the built-in ones."""
    timeout: PositiveFloat | None = None
    max_rows: PositiveInt | None = None


class AgentEntry(YamlSection):
    agent: str
    """An A2A URL, another YAML file, file.py:name or module:name."""
    name: str | None = None
    description: str | None = None
    examples: list[str] | None = None
    token: str | None = None
    timeout: PositiveFloat | None = None
    share: bool | None = None
    """Whether files and values may be sent to it."""
    allow_private_urls: bool | None = None


KINDS = ("python", "http", "openapi", "mcp", "database", "agent")


def _kind(entry: Any) -> str | None:
    from teashi.config.document import closest

    keys = list(entry) if isinstance(entry, dict) else []
    exact = [kind for kind in KINDS if kind in keys]
    # A misspelling such as `pyhton` counts as that kind, so that it is reported as an unknown key, with its line.
    near = exact or [kind for key in keys if (kind := closest(key, KINDS))]
    # Bracketed, so that a fault's path cannot confuse the tag with the key of the same name.
    return f"<{near[0]}>" if near else None


Entry: TypeAlias = Annotated[
    Annotated[PythonEntry, Tag("<python>")]
    | Annotated[HttpEntry, Tag("<http>")]
    | Annotated[OpenApiEntry, Tag("<openapi>")]
    | Annotated[McpEntry, Tag("<mcp>")]
    | Annotated[DatabaseEntry, Tag("<database>")]
    | Annotated[AgentEntry, Tag("<agent>")],
    Discriminator(
        _kind,
        custom_error_type="tool_kind",
        custom_error_message=f"A tool starts with one of {', '.join(f'`{kind}:`' for kind in KINDS)}.",
    ),
]


class AgentFile(YamlSection):
    """A teashi agent."""

    name: str | None = None
    """By default, the file's name."""
    description: str | None = None
    """What a planner reads to decide whether to ask this agent."""
    instructions: str | None = None
    examples: list[str] | None = None
    """Requests that this agent answers well."""
    model: str | ChatModel | list[str | ChatModel] | None = None
    """local, PROVIDER:NAME, a Chat Completions server, or a list to fall back along."""
    tools: list[Entry] | None = None
    output: dict[str, Any] | str | None = None
    """A JSON Schema for the answer, or a Python type as file.py:name."""
    max_steps: PositiveInt | None = None
    """Model calls for one request."""
    token_limit: PositiveInt | None = None
    """Tokens for one request, those of workers included."""
    tool_timeout: PositiveFloat | None = None
    """Seconds for a tool that sets no timeout of its own."""
    tool_choice: str | None = None
    """auto, none, or, for the first step only, required or a tool's name."""
    check_numbers: bool | None = None
    """Whether each number in the answer must have a source."""
    sql: bool | None = None
    """Whether the model may write SQL over attached and returned data."""
    fallback: str | None = None
    """The name of the worker that gets the request when the model picks no tool."""
    relay: bool | None = None
    """Whether a lone worker's answer is passed on without another model call."""
