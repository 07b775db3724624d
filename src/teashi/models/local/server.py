"""Runs llama.cpp's server inside this process, once for each model."""

import atexit
import os
import secrets
import threading
from concurrent.futures import Future
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from teashi.errors import ConfigError, ModelError
from teashi.models.local.default import ADAPTER, DEFAULT
from teashi.plumbing.redact import conceal

CONTEXT_TOKENS = 4096

# SmolLM3's own template opens with a long preamble that holds today's date, and has the model think for minutes.
_SMOLLM3_TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ 'user' if message.role == 'tool' else message.role }}{{ '\\n' }}"
    "{% if message.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ message.content or '' }}<|im_end|>{{ '\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}{% endif %}"
)

_lock = threading.Lock()
_endpoints: dict[str, Future[tuple[str, str]]] = {}
_servers: list[object] = []
atexit.register(_servers.clear)


def start(source: str) -> Future[tuple[str, str]]:
    """The base URL and API key, once the model is loaded. A start that failed is tried afresh."""
    with _lock:
        future = _endpoints.get(source)
        if future is None or (future.done() and future.exception()):
            future = _endpoints[source] = Future()
            future.set_running_or_notify_cancel()  # one caller giving up must not cancel it for the others
            # Not the event loop's executor, which Ctrl-C would wait for until the download ends.
            threading.Thread(target=_load, args=(source, future), name="teashi-local", daemon=True).start()
        return future


def _load(source: str, future: Future[tuple[str, str]]) -> None:
    try:
        if not all(map(find_spec, ("xllamacpp", "gguf", "huggingface_hub"))):
            raise ConfigError(
                'The embedded model is not installed. Run pip install ".[local]" in the teashi checkout, '
                "or choose another model with TEASHI_MODEL or --model, such as ollama:NAME or openai:NAME."
            )
        from teashi.models.local.weights import cache_folder, locate

        future.set_result(_serve(locate(source), cache_folder() / "prompts", adapted=source == DEFAULT))
    except Exception as error:
        future.set_exception(error)


def _serve(path: Path, prompts: Path, *, adapted: bool) -> tuple[str, str]:
    with path.open("rb") as file:
        header = file.read(128)  # the architecture's name is the first entry
    if not header.startswith(b"GGUF"):
        raise ConfigError(f"{path} is not a GGUF file. Name a .gguf file, a checkpoint folder or OWNER/REPO.")
    # By default OpenMP's threads spin for so long that one other busy process slows the model many times over.
    os.environ.setdefault("GOMP_SPINCOUNT", "10000")
    import xllamacpp

    key = secrets.token_urlsafe(24)
    conceal(key)
    params = xllamacpp.CommonParams()
    params.model.path = str(path)
    params.api_keys = [key]  # the listener allows every origin, so without a key any web page could use it
    params.ui = params.endpoint_slots = params.warmup = params.fit_params = False
    params.verbosity = 0
    params.n_ctx = CONTEXT_TOKENS
    params.n_predict = 512
    params.sampling.temp = 0
    params.cache_ram_mib = 768  # keeps the prompts of a planner and its workers warm together
    # Mapped weights would stay in memory beside the copy that llama.cpp rearranges for the CPU.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    with suppress(OSError):  # a cache that cannot be written only makes the first table question slower
        prompts.mkdir(parents=True, exist_ok=True)
        params.slot_save_path = f"{prompts}{os.sep}"
    if b"smollm3" in header:
        params.chat_template = _SMOLLM3_TEMPLATE
    if adapted:  # off, except for the requests that ask for it
        params.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(str(ADAPTER), 0)]
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    try:
        server = xllamacpp.Server(params)
    except RuntimeError as error:
        raise ModelError(
            f"llama.cpp could not load {path}. The file may be damaged, or too large for the memory."
        ) from error
    _servers.append(server)
    return f"{server.listening_address}/v1", key


def _threads() -> int:
    chosen = os.environ.get("TEASHI_LOCAL_THREADS")
    if not chosen:
        return min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)
    if not chosen.isdecimal() or int(chosen) < 1:
        raise ConfigError(f"TEASHI_LOCAL_THREADS is {chosen!r}. Set it to a number of threads, such as 4.")
    return int(chosen)
