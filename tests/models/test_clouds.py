"""Azure, Bedrock and Vertex through their makers' SDKs, against stand-ins on loopback.

Every test gives credentials, or the SDKs would ask a cloud's metadata service for them.
"""

import base64
import json
import os
import struct
import zlib
from types import SimpleNamespace

import pytest
from aiohttp import web

from teashi import Agent, ConfigError, ModelError
from tests.models.standin import error, serving, sse
from tests.models.test_quirks import HELLO, claude, responded


@pytest.fixture
def settings(monkeypatch, no_settings):
    for name in [name for name in os.environ if name.startswith(("AWS_", "AZURE_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    return lambda **variables: [monkeypatch.setenv(*pair) for pair in variables.items()]


@pytest.mark.parametrize("path", ["", "/openai/v1/"])
async def test_azure_is_asked_for_a_deployment_with_its_own_key(settings, path):
    async with serving(responded("Hello.")) as server:
        settings(AZURE_OPENAI_ENDPOINT=server.url + path, AZURE_OPENAI_API_KEY="azure-key-1", OPENAI_API_KEY="other")
        assert (await Agent(model="azure:sales-gpt").run("Hi")).text == "Hello."
    [request] = server.requests
    assert (request.path, request.headers["authorization"]) == ("/openai/v1/responses", "Bearer azure-key-1")
    assert server.bodies[0]["model"] == "sales-gpt"


async def test_azure_signs_in_with_entra_when_there_is_no_key(settings, monkeypatch):
    from azure import identity
    from azure.core.credentials import AccessToken

    credential = SimpleNamespace(get_token=lambda *_, **__: AccessToken("entra-token", 2**40))
    monkeypatch.setattr(identity, "DefaultAzureCredential", lambda: credential)
    async with serving(responded("Hello.")) as server:
        settings(AZURE_OPENAI_ENDPOINT=server.url)
        await Agent(model="azure:sales-gpt").run("Hi")
    assert server.requests[0].headers["authorization"] == "Bearer entra-token"


def event_stream(response):
    """Server-sent events in AWS's binary framing."""
    frames = b""
    fields = {b":message-type": b"event", b":event-type": b"chunk"}
    headers = b"".join(bytes([len(k)]) + k + b"\x07" + struct.pack(">H", len(v)) + v for k, v in fields.items())
    for line in response.body.splitlines():
        if line.startswith(b"data: "):
            payload = json.dumps({"bytes": base64.b64encode(line[6:]).decode()}).encode()
            prelude = struct.pack(">II", len(headers) + len(payload) + 16, len(headers))
            frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
            frames += frame + struct.pack(">I", zlib.crc32(frame))
    return web.Response(body=frames, content_type="application/vnd.amazon.eventstream")


async def test_bedrock_gets_a_signed_request(settings):
    async with serving(error(403, "Not for this role"), event_stream(claude(HELLO))) as server:
        settings(ANTHROPIC_BEDROCK_BASE_URL=server.url, AWS_REGION="ap-northeast-1")
        settings(AWS_ACCESS_KEY_ID="AKIAEXAMPLE", AWS_SECRET_ACCESS_KEY="example-secret")
        agent = Agent(model="bedrock:jp.anthropic.claude-sonnet-4-6-v1:0")
        with pytest.raises(ModelError, match="Not for this role"):
            await agent.run("Hi")
        assert (await agent.run("Hi")).text == "Hello."
    request = server.requests[1]
    assert request.path == "/model/jp.anthropic.claude-sonnet-4-6-v1:0/invoke-with-response-stream"
    assert "/ap-northeast-1/bedrock/aws4_request" in request.headers["authorization"]


GEMINI = sse({"candidates": [{"content": {"role": "model", "parts": [{"text": "Hello."}]}, "finishReason": "STOP"}]})


@pytest.mark.parametrize(
    ("name", "reply", "end"),
    [
        ("claude-sonnet-4-6", claude(HELLO), "anthropic/models/claude-sonnet-4-6:streamRawPredict"),
        ("gemini-2.5-flash", GEMINI, "google/models/gemini-2.5-flash:streamGenerateContent"),
    ],
)
async def test_vertex_is_asked_in_the_chosen_project_and_region(settings, monkeypatch, name, reply, end):
    import google.auth
    from google.oauth2.credentials import Credentials

    monkeypatch.setattr(Credentials, "refresh", lambda *_: None)
    monkeypatch.setattr(google.auth, "default", lambda **_: (Credentials("google-token"), "other-project"))
    async with serving(reply) as server:
        settings(ANTHROPIC_VERTEX_BASE_URL=server.url, GOOGLE_VERTEX_BASE_URL=server.url)
        settings(GOOGLE_CLOUD_PROJECT="sales", GOOGLE_CLOUD_LOCATION="asia-northeast1", GEMINI_API_KEY="not-for-vertex")
        assert (await Agent(model=f"vertex:{name}").run("Hi")).text == "Hello."
    [request] = server.requests
    assert request.path.endswith(f"/projects/sales/locations/asia-northeast1/publishers/{end}")
    assert request.headers["authorization"] == "Bearer google-token"
    assert "not-for-vertex" not in str(request.headers)


@pytest.mark.parametrize(
    ("model", "named"),
    [
        ("azure:x", "AZURE_OPENAI_ENDPOINT"),
        ("vertex:gemini-x", "GOOGLE_CLOUD_PROJECT"),
        ("bedrock:nova", "TEASHI_BASE_URL"),
    ],
)
async def test_a_missing_setting_is_named(settings, model, named):
    with pytest.raises(ConfigError, match=named):
        await Agent(model=model).run("Hi")
