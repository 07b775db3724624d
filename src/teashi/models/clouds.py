"""The same models as companies buy them: from Azure, Amazon Bedrock and Google's Vertex AI.

Each maker's SDK finds the credentials, as it does for any other program on the machine.
"""

import os
from functools import partial
from importlib import import_module
from typing import Any

import httpx2

from teashi.errors import ConfigError
from teashi.models.anthropic import Anthropic
from teashi.models.gemini import Gemini
from teashi.models.responses import OpenAIResponses
from teashi.plumbing.redact import conceal
from teashi.plumbing.threads import in_thread


class AzureOpenAI(OpenAIResponses):
    """A deployment, through the resource's v1 API. With no key, it signs in with Microsoft Entra ID."""

    _URL = ""
    _URL_VARIABLE = "AZURE_OPENAI_ENDPOINT"
    _KEY_VARIABLES = ("AZURE_OPENAI_API_KEY", "AZURE_OPENAI_AD_TOKEN")

    def __init__(self, model: str, **options: Any) -> None:
        _required(self._URL_VARIABLE, "the resource's address, such as https://NAME.openai.azure.com")
        super().__init__(model, **options)

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        options = self._client_options(http, api_key)
        options["base_url"] = f"{self._url.partition('/openai/')[0].removesuffix('/openai')}/openai/v1"
        if not self._key:
            identity = _library("azure.identity", "azure")
            token = identity.get_bearer_token_provider(
                identity.DefaultAzureCredential(), "https://cognitiveservices.azure.com/.default"
            )
            options["api_key"] = partial(in_thread, token)
        return self._sdk.AsyncOpenAI(**options)


class BedrockClaude(Anthropic):
    _EXTRA = "bedrock"
    _URL = "https://bedrock-runtime.amazonaws.com"
    _URL_VARIABLE = "ANTHROPIC_BEDROCK_BASE_URL"
    _KEY_VARIABLES = ("AWS_BEARER_TOKEN_BEDROCK",)
    _NEEDS_KEY = False

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        _library("boto3", self._EXTRA)
        for name in ("AWS_BEARER_TOKEN_BEDROCK", "AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"):
            conceal(os.environ.get(name))
        return self._sdk.AsyncAnthropicBedrock(**_regional(self._client_options(http, api_key)))


class VertexClaude(Anthropic):
    _EXTRA = "vertex"
    _URL = "https://aiplatform.googleapis.com"
    _URL_VARIABLE = "ANTHROPIC_VERTEX_BASE_URL"
    _KEY_VARIABLES = ("GOOGLE_APPLICATION_CREDENTIALS",)
    _NEEDS_KEY = False

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        _library("google.auth", self._EXTRA)
        project, location = _vertex_place()
        options = _regional(self._client_options(http, api_key))
        return self._sdk.AsyncAnthropicVertex(project_id=project, region=location, **options)


class VertexGemini(Gemini):
    _EXTRA = "vertex"
    _URL = "https://aiplatform.googleapis.com"
    _URL_VARIABLE = "GOOGLE_VERTEX_BASE_URL"
    _KEY_VARIABLES = ("GOOGLE_APPLICATION_CREDENTIALS",)
    _NEEDS_KEY = False

    def _connect(self, http: httpx2.AsyncClient, api_key: str) -> Any:
        project, location = _vertex_place()
        options = _regional(self._http_options(http))
        return self._sdk.Client(vertexai=True, project=project, location=location, http_options=options)


def _regional(options: dict[str, Any]) -> dict[str, Any]:
    """The SDK works out the region's address, and the credentials."""
    return {name: value for name, value in options.items() if name not in ("api_key", "base_url")}


def _vertex_place() -> tuple[str, str]:
    # There is no default location, since where the data goes is the company's choice.
    project = _required("GOOGLE_CLOUD_PROJECT", "the project's id")
    return project, _required("GOOGLE_CLOUD_LOCATION", "a region such as asia-northeast1, or to global")


def _required(variable: str, what: str) -> str:
    if not (value := os.environ.get(variable, "").strip()):
        raise ConfigError(f"This model needs {variable}. Set it to {what}.")
    return value


def _library(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ImportError:
        raise ConfigError(f'Signing in needs {module}. Run `pip install ".[{extra}]"` in the checkout.') from None
