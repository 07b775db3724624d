import os

import pytest

from teashi.models import failures

_SETTINGS = (
    "TEASHI_",
    "OPENAI_",
    "ANTHROPIC_",
    "GEMINI_",
    "GOOGLE_",
    "SAKURA_",
    "OLLAMA_",
    "VLLM_",
    "LMSTUDIO_",
    "LM_API_",
    "LLAMA",
)


@pytest.fixture
def no_settings(monkeypatch):
    """No model settings or keys from the developer's environment, and no real backoff."""
    for name in list(os.environ):
        if name.startswith(_SETTINGS):
            monkeypatch.delenv(name)
    monkeypatch.setattr(failures, "_FIRST_WAIT", 0.001)
