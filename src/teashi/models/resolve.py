"""From a model string, a list or the environment to a Model."""

import os
from collections.abc import Sequence
from typing import Any

from teashi import models
from teashi.core.model import Model
from teashi.errors import ConfigError
from teashi.models.presets import PRESETS, tokens_from

_SDKS = {"anthropic": "Anthropic", "gemini": "Gemini", "openai-responses": "OpenAIResponses"}
_CLOUDS = ("azure", "bedrock", "vertex")
_PROVIDERS = (*PRESETS, *_SDKS, *_CLOUDS)


def resolve_model(model: Model | str | Sequence[Model | str] | None, base_url: str | None = None) -> Model:
    """Nothing is loaded or contacted until the model is first asked. With `base_url`, a string is a plain name."""
    if model is None:
        base_url = base_url or _setting("TEASHI_BASE_URL")
        model = _setting("TEASHI_MODEL") or ("" if base_url else "local")
    if isinstance(model, str):
        return _from_string(model.strip(), base_url)
    if isinstance(model, Sequence):
        from teashi.models.fallback import Fallback

        return Fallback([resolve_model(each, base_url) for each in model])
    if not callable(getattr(model, "complete", None)):
        raise ConfigError(f"model must be a string, a Model or a list of them, not {type(model).__name__}.")
    return model


def _from_string(text: str, base_url: str | None) -> Model:
    provider, _, name = text.partition(":")
    provider, name = provider.lower(), name.strip()
    if base_url or (provider != "local" and not (name and provider in _PROVIDERS)):
        return _plain(text, base_url or _setting("TEASHI_BASE_URL"))
    if provider == "local":
        return models.LocalModel(name or None)
    if provider in _CLOUDS:
        return _on_cloud(provider, name)
    if provider in _SDKS:
        sdk_model: Model = getattr(models, _SDKS[provider])(name, **_window())
        return sdk_model
    preset = PRESETS[provider]
    served = tokens_from("OLLAMA_CONTEXT_LENGTH") if provider == "ollama" else None
    return _chat(name, preset.url, None, served or preset.context_tokens)


def _on_cloud(cloud: str, name: str) -> Model:
    from teashi.models import clouds

    is_claude = "claude" in name or name.startswith("arn:")
    if cloud == "bedrock" and not is_claude:
        raise ConfigError(
            f"bedrock: takes Claude's models, and {name!r} is not one. For another, set TEASHI_BASE_URL to Bedrock's "
            "Chat Completions address and TEASHI_API_KEY to a Bedrock API key."
        )
    vertex = clouds.VertexClaude if is_claude else clouds.VertexGemini
    model: Model = {"azure": clouds.AzureOpenAI, "bedrock": clouds.BedrockClaude, "vertex": vertex}[cloud](
        name, **_window()
    )
    return model


def _plain(name: str, base_url: str | None) -> Model:
    if not base_url:
        raise ConfigError(
            f"Unknown model {name!r}. Write local, local:REPO_OR_PATH, or PROVIDER:NAME with one of "
            f"{', '.join(_PROVIDERS)}. For a name on another Chat Completions server, set TEASHI_BASE_URL "
            "or pass --base-url."
        )
    if not name:
        raise ConfigError("A base URL is set but no model is named. Set TEASHI_MODEL or pass --model.")
    return _chat(name, base_url, _setting("TEASHI_API_KEY"), None)


def _chat(name: str, base_url: str, api_key: str | None, context_tokens: int | None) -> Model:
    options: dict[str, Any] = {"mode": (_setting("TEASHI_MODE") or "native").lower(), **_window(context_tokens)}
    return models.OpenAIChat(name, base_url=base_url, api_key=api_key, **options)


def _window(default: int | None = None) -> dict[str, int]:
    tokens = tokens_from("TEASHI_CONTEXT_TOKENS") or default
    return {"context_tokens": tokens} if tokens else {}


def _setting(variable: str) -> str | None:
    return os.environ.get(variable, "").strip() or None
