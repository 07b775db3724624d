"""Well-known Chat Completions servers: where each is, and which variable holds its key."""

import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from teashi.errors import ConfigError


@dataclass(frozen=True, slots=True)
class Preset:
    default_url: str
    url_variable: str
    key_variable: str
    context_tokens: int = 128_000
    hosted: bool = False

    @property
    def url(self) -> str:
        url = os.environ.get(self.url_variable, "").strip()
        if not url:
            return self.default_url
        # Ollama's own spelling: a host, perhaps with a port, and perhaps the address that it listens on.
        if url == "ollama.com" or (self.hosted and "://" not in url and ":" not in url):
            url = f"https://{url}"
        elif "://" not in url:
            host, slash, path = url.partition("/")
            port = "" if re.search(r":\d+$", host) else f":{urlsplit(self.default_url).port}"
            url = f"http://{host}{port}{slash}{path}"
        url = re.sub(r"(?<=://)(?:0\.0\.0\.0|\[::\]|(?=:))", "localhost", url)
        return url if url.rstrip("/").count("/") > 2 else url.rstrip("/") + "/v1"


PRESETS = {
    "openai": Preset("https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY", hosted=True),
    "sakura": Preset("https://api.ai.sakura.ad.jp/v1", "SAKURA_BASE_URL", "SAKURA_API_KEY", hosted=True),
    # Local servers start with a small window whatever the model allows, and Ollama drops what does not fit.
    "ollama": Preset("http://localhost:11434/v1", "OLLAMA_HOST", "OLLAMA_API_KEY", 4096),
    "lmstudio": Preset("http://localhost:1234/v1", "LMSTUDIO_BASE_URL", "LM_API_TOKEN", 4096),
    "llamacpp": Preset("http://localhost:8080/v1", "LLAMACPP_BASE_URL", "LLAMA_API_KEY", 4096),
    "vllm": Preset("http://localhost:8000/v1", "VLLM_BASE_URL", "VLLM_API_KEY", 32_768),
}


def key_variable(base_url: str) -> str:
    """The variable that holds this server's key, or "". A key is never sent to a server that it was not set for."""
    names = [preset.key_variable for preset in PRESETS.values() if _root(preset.url) == _root(base_url)]
    if _root(base_url) == _root(os.environ.get("TEASHI_BASE_URL", "")):
        names.insert(0, "TEASHI_API_KEY")
    return next((name for name in names if os.environ.get(name)), names[0] if names else "")


def needs_key(base_url: str) -> bool:
    return any(preset.hosted and _root(preset.default_url) == _root(base_url) for preset in PRESETS.values())


def _root(url: str) -> str:
    return url.strip().rstrip("/").removesuffix("/chat/completions").removesuffix("/v1")


def tokens_from(variable: str) -> int | None:
    text = os.environ.get(variable, "").strip()
    if not text:
        return None
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or int(digits) == 0:
        raise ConfigError(f"{variable} is {text!r}. Set it to a number of tokens, such as 32768.")
    return int(digits)
