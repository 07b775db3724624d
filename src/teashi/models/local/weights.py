"""Finds a model's GGUF file: on disk, in the cache, or by downloading it and converting it once."""

import hashlib
import os
import re
import shutil
import sys
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from teashi.errors import ConfigError, ModelError, TeashiError
from teashi.models.local.default import DEFAULT, EARLIER

_REPO = re.compile(r"\w[\w.-]*/\w[\w.-]*(?<!\.gguf)(?:/.+\.gguf)?")
_PREFERRED = ("q4_k_m", "q4_0", "q4", "q5", "q8_0")
_SMALL_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")
_PUBLISHED = {DEFAULT: "ggml-org/SmolLM3-3B-GGUF", EARLIER: f"{EARLIER}-GGUF"}
_ALTERNATIVES = """To use another model instead, set TEASHI_MODEL or pass --model:
  ollama:NAME                                            a model in your Ollama
  openai:NAME, anthropic:NAME, gemini:NAME, sakura:NAME  with that provider's API key"""
_KEEPING_EARLIER = f"""The default model has changed, because the earlier one often misread questions about tables.
You still have that one. To keep using it, press Ctrl-C and set TEASHI_MODEL=local:{EARLIER}"""


def cache_folder() -> Path:
    if chosen := os.environ.get("TEASHI_CACHE"):
        return Path(chosen).expanduser()
    base = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    return Path(base or Path.home() / ".cache") / "teashi"


def locate(source: str) -> Path:
    """The GGUF file for a path, a checkpoint folder, OWNER/REPO or OWNER/REPO/FILE.gguf."""
    path = Path(source).expanduser()
    if path.is_file():
        return path
    if path.is_dir():
        return _cached(source, f"{path.resolve().name}-{_fingerprint(path)}")
    if _REPO.fullmatch(source):
        return _cached(source, source.removesuffix(".gguf"))
    raise ConfigError(f"The local model {source!r} is neither a file, a folder nor a Hugging Face OWNER/REPO.")


def _place(name: str) -> Path:
    return cache_folder() / "models" / f"{name.replace('/', '--')}.gguf"


def _cached(source: str, name: str) -> Path:
    """The file appears by one rename, so whatever is interrupted leaves nothing that looks complete."""
    target = _place(name)
    if target.exists():
        return target
    staging = target.with_suffix(".partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with _acquired(FileLock(target.with_suffix(".lock")), source):
            if not target.exists():
                staging.mkdir(exist_ok=True)
                _build(source, staging).replace(target)
                shutil.rmtree(staging, ignore_errors=True)
    except TeashiError:
        raise
    except Exception as error:  # the hub client raises its HTTP library's errors as well as its own
        reason = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"Could not prepare the local model {source} in {target.parent}: {reason}\n"
            f"Check the name, the network and the free disk space, then run again.\n{_ALTERNATIVES}"
        ) from error
    return target


def _acquired(lock: FileLock, source: str) -> AbstractContextManager[object]:
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        _say(f"Waiting for another process that is preparing {source}.")
        return lock.acquire()


def _build(source: str, staging: Path) -> Path:
    folder = Path(source).expanduser()
    if folder.is_dir():
        return _convert(source, folder, staging)
    # Read when the hub client is imported. Without it, requests describe the user's environment.
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download

    repo, files = _choose(source)
    if files[0].endswith(".gguf"):
        _announce(source, repo, files)
        return Path(hf_hub_download(repo, files[0], local_dir=staging))
    from teashi.models.local.convert import check

    for name in _SMALL_FILES:
        if name in files:
            folder = Path(hf_hub_download(repo, name)).parent
    check(folder, source)
    shards = [name for name in files if name not in _SMALL_FILES]
    _announce(source, repo, shards)
    for name in shards:
        hf_hub_download(repo, name)
    return _convert(source, folder, staging)


def _choose(source: str) -> tuple[str, list[str]]:
    """The repository and the files to fetch from it."""
    from huggingface_hub import list_repo_files
    from huggingface_hub.errors import HfHubHTTPError

    owner, name, *file = source.split("/", 2)
    repo = f"{owner}/{name}"
    if file:
        return repo, file
    if published := _PUBLISHED.get(source):
        # The published GGUF is a third of the download, but some mirrors carry only the checkpoint.
        with suppress(HfHubHTTPError):
            return published, pick_files(list_repo_files(published), repo)
    return repo, pick_files(list_repo_files(repo), repo)


def pick_files(names: list[str], repo: str) -> list[str]:
    """One GGUF, of about four bits where there is a choice, or else the files of the checkpoint."""
    whole = [name for name in names if name.endswith(".gguf") and not re.search(r"mmproj|-\d+-of-\d+", name)]
    if whole:
        return [next((name for kind in _PREFERRED for name in whole if kind in name.lower()), whole[0])]
    if shards := [name for name in names if re.fullmatch(r"model[^/]*\.safetensors", name)]:
        return [*shards, *(name for name in _SMALL_FILES if name in names)]
    raise ConfigError(f"{repo} has neither a single-file GGUF nor safetensors weights. Name another model or a path.")


def _announce(source: str, repo: str, files: list[str]) -> None:
    from huggingface_hub import hf_hub_download

    plans = [hf_hub_download(repo, name, dry_run=True) for name in files]
    if size := sum(plan.file_size or 0 for plan in plans if plan.will_download):
        amount = f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
        _say(f"Downloading {source} from Hugging Face ({amount}, once only).\n{_ALTERNATIVES}")
        if source == DEFAULT and _place(EARLIER).exists():
            _say(_KEEPING_EARLIER)


def _convert(source: str, folder: Path, staging: Path) -> Path:
    from rich.console import Console
    from rich.progress import track

    from teashi.models.local.convert import check, convert

    check(folder, source)
    target = staging / "model.gguf"
    _say(f"Converting {source} to GGUF in {staging.parent} (once only).")
    convert(folder, target, lambda names: track(names, "", console=Console(stderr=True), transient=True))
    return target


def _fingerprint(folder: Path) -> str:
    """Changes when the checkpoint is trained further, so that a stale conversion is not used."""
    files = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in sorted(folder.glob("*.safetensors"))]
    if not files:
        raise ConfigError(f"{folder} holds no safetensors checkpoint. For a GGUF model, name the file itself.")
    return hashlib.sha256(repr((folder.resolve(), files)).encode()).hexdigest()[:12]


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
