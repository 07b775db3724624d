import subprocess
import sys

import pytest

from teashi.errors import ConfigError, ModelError
from teashi.models import Anthropic, Gemini, LocalModel, OpenAIResponses
from teashi.models.resolve import resolve_model
from tests.models.standin import asking, error, serving, sse, whole

pytestmark = pytest.mark.usefixtures("no_settings")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (None, LocalModel),
        ("local", LocalModel),
        ("anthropic:claude", Anthropic),
        (" Gemini:flash ", Gemini),
        ("openai-responses:gpt", OpenAIResponses),
    ],
)
def test_a_string_names_its_kind_of_model(text, kind):
    assert type(resolve_model(text)) is kind


@pytest.mark.parametrize(
    ("provider", "url"),
    [
        ("openai", "https://api.openai.com/v1"),
        ("sakura", "https://api.ai.sakura.ad.jp/v1"),
        ("ollama", "http://localhost:11434/v1"),
        ("vllm", "http://localhost:8000/v1"),
        ("llamacpp", "http://localhost:8080/v1"),
        ("lmstudio", "http://localhost:1234/v1"),
    ],
)
def test_a_preset_knows_its_server(provider, url):
    assert repr(resolve_model(f"{provider}:qwen3:8b")) == f"OpenAIChat('qwen3:8b', base_url='{url}')"


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("0.0.0.0", "http://localhost:11434"),
        ("box:9", "http://box:9"),
        ("https://box/", "https://box"),
        ("http://0.0.0.0:9", "http://localhost:9"),
        (":9", "http://localhost:9"),
        ("ollama.com", "https://ollama.com"),
    ],
)
def test_ollama_is_found_by_its_own_variables(monkeypatch, host, url):
    assert resolve_model("ollama:m").context_tokens == 4096
    monkeypatch.setenv("OLLAMA_HOST", host)
    monkeypatch.setenv("OLLAMA_CONTEXT_LENGTH", "32768")
    model = resolve_model("ollama:m")
    assert (f"'{url}/v1'" in repr(model), model.context_tokens) == (True, 32768)


async def test_with_a_base_url_the_model_is_a_plain_name_and_gets_only_that_servers_key(monkeypatch):
    async with serving(whole("ok")) as server:
        monkeypatch.setenv("OPENAI_API_KEY", "for-openai-only")
        monkeypatch.setenv("TEASHI_MODEL", "openai:gpt")
        await resolve_model(None, server.url).complete(asking())
        monkeypatch.setenv("TEASHI_BASE_URL", server.url)
        monkeypatch.setenv("TEASHI_API_KEY", "for-this-server")
        await resolve_model(None).complete(asking())
        monkeypatch.setenv("TEASHI_MODE", "Prompted")
        await resolve_model("qwen3:8b").complete(asking())
    assert [(body["model"], "tools" in body) for body in server.bodies] == [
        ("openai:gpt", True),
        ("openai:gpt", True),
        ("qwen3:8b", False),
    ]
    assert [request.headers.get("authorization") for request in server.requests] == [
        None,
        *["Bearer for-this-server"] * 2,
    ]
    assert "api.openai.com" in repr(resolve_model("openai:gpt"))


@pytest.mark.parametrize(("provider", "variable"), [("sakura", "SAKURA_API_KEY"), ("lmstudio", "LM_API_TOKEN")])
async def test_a_preset_uses_its_own_key_however_its_address_is_written(monkeypatch, provider, variable):
    async with serving(whole("ok")) as server:
        monkeypatch.setenv(f"{provider.upper()}_BASE_URL", server.url)
        monkeypatch.setenv(variable, "for-this-one")
        await resolve_model(f"{provider}:m").complete(asking())
        for path in ("", "/v1/chat/completions"):
            await resolve_model("m", server.url + path).complete(asking())
    assert [request.headers["authorization"] for request in server.requests] == ["Bearer for-this-one"] * 3


@pytest.mark.parametrize(
    ("kind", "version", "path"),
    [(Anthropic, "/v1", "/v1/messages"), (Gemini, "/v1beta/", "/v1beta/models/m:streamGenerateContent")],
)
async def test_the_version_that_an_sdk_adds_is_not_doubled(kind, version, path):
    async with serving(error(401, "no")) as server:
        with pytest.raises(ModelError, match="API key"):
            await kind("m", base_url=server.url + version).complete(asking())
    assert server.requests[0].path == path


@pytest.mark.parametrize(
    ("kind", "reply"),
    [
        (
            Anthropic,
            sse({"type": "content_block_delta", "index": 3, "delta": {"type": "text_delta", "text": "a"}}, named=True),
        ),
        (Gemini, error(200, "an error without a code")),
    ],
)
async def test_a_stream_that_trips_an_sdk_is_a_model_error(kind, reply):
    async with serving(reply) as server:
        with pytest.raises(ModelError):
            await kind("m", base_url=server.url, retries=0).complete(asking())


@pytest.mark.parametrize("provider", ["openai", "sakura", "anthropic", "gemini"])
async def test_a_missing_key_is_named_before_anything_is_sent(provider):
    model = resolve_model(f"{provider}:m")
    with pytest.raises(ConfigError, match=f"Set {provider.upper()}_API_KEY"):
        await model.complete(asking())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["gpt-4o"], "PROVIDER:NAME"),
        (["openai:"], "PROVIDER:NAME"),
        ([None, "http://localhost:1/v1"], "TEASHI_MODEL"),
        ([[]], "empty"),
        ([3], "not int"),
    ],
)
def test_what_names_no_model_says_how_to_name_one(arguments, words):
    with pytest.raises(ConfigError, match=words):
        resolve_model(*arguments)


def test_naming_a_model_loads_no_sdk_or_runtime():
    script = (
        "import sys; from teashi.models.resolve import resolve_model; assert 'aiohttp' not in sys.modules;"
        "resolve_model(['anthropic:a', 'gemini:b', 'openai-responses:c', 'local']);"
        "print({'anthropic', 'google.genai', 'openai', 'xllamacpp'} & sys.modules.keys())"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "set()\n"
