import json
import struct
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import gguf
import huggingface_hub
import numpy as np
import pytest

from teashi.errors import ConfigError, ModelError
from teashi.models import LocalModel
from teashi.models.local import convert, server, weights
from teashi.models.local.default import DEFAULT

QUERY = np.repeat(np.arange(32, dtype=np.float32), 32).reshape(32, 32)


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TEASHI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_DISABLE_TELEMETRY", "1")
    return tmp_path / "cache" / "models"


@pytest.fixture
def checkpoint(tmp_path):
    folder = tmp_path / "tiny"
    folder.mkdir()
    sizes = {"vocab_size": 3, "hidden_size": 32, "intermediate_size": 32, "max_position_embeddings": 64}
    sizes |= {"num_hidden_layers": 1, "num_attention_heads": 4, "num_key_value_heads": 4}
    config = {"model_type": "llama", "rms_norm_eps": 1e-5, "rope_theta": 1e4, "bos_token_id": 0, "eos_token_id": 0}
    tokenizer = {
        "pre_tokenizer": {"pretokenizers": [{"type": "Digits"}, {"type": "ByteLevel"}]},
        "added_tokens": [{"id": 0, "content": "<end>"}],
        "model": {"vocab": {"a": 1, "aa": 2}, "merges": [["a", "a"]]},
    }
    files = {"config": config | sizes, "tokenizer": tokenizer, "tokenizer_config": {"chat_template": "x"}}
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    data = (QUERY.view(np.uint32) >> 16).astype("<u2").tobytes()
    entry = {"dtype": "BF16", "shape": [32, 32], "data_offsets": [0, len(data)]}
    header = json.dumps({"model.layers.0.self_attn.q_proj.weight": entry}).encode()
    (folder / "model.safetensors").write_bytes(struct.pack("<Q", len(header)) + header + data)
    return folder


@pytest.fixture
def hub(checkpoint, monkeypatch):
    """Stands in for a hub that serves the checkpoint, and records the weights fetched."""
    fetched = []

    def download(repo, name, dry_run=False):
        if dry_run:
            return SimpleNamespace(file_size=3_400_000_000, will_download=True)
        fetched.extend([name] * name.endswith(".safetensors"))
        return str(checkpoint / name)

    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda repo: [file.name for file in checkpoint.iterdir()])
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    return fetched


def test_conversion_puts_rotary_pairs_side_by_side(checkpoint):
    [tensor] = gguf.GGUFReader(weights.locate(str(checkpoint))).tensors
    assert tensor.name == "blk.0.attn_q.weight"
    assert gguf.dequantize(tensor.data, tensor.tensor_type)[:10, 0].round().tolist() == [0, 4, 1, 5, 2, 6, 3, 7, 8, 12]


def test_a_model_is_announced_and_fetched_once_however_many_ask_at_once(hub, capsys):
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(weights.locate, ["owner/tiny"] * 4))) == 1
    assert hub == ["model.safetensors"]
    out, err = capsys.readouterr()
    assert (out, err.count("3.4 GB"), err.count("ollama:NAME")) == ("", 1, 1)


def test_the_default_comes_as_its_published_gguf_and_who_has_the_earlier_one_is_told_first(cache, monkeypatch, capsys):
    def download(repo, name, dry_run=False, local_dir=None):
        if dry_run:
            return SimpleNamespace(file_size=1_900_000_000, will_download=True)
        (local_dir / name).write_text(f"{repo} {capsys.readouterr().err}")
        return str(local_dir / name)

    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda repo: ["SmolLM3-Q4_K_M.gguf", "SmolLM3-f16.gguf"])
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    cache.mkdir(parents=True)
    (earlier := cache / "HuggingFaceTB--SmolLM2-1.7B-Instruct.gguf").write_text("kept")
    said_before = weights.locate(DEFAULT).read_text()
    assert said_before.startswith("ggml-org/SmolLM3-3B-GGUF Downloading")
    assert "TEASHI_MODEL=local:HuggingFaceTB/SmolLM2-1.7B-Instruct" in said_before
    assert weights.locate("HuggingFaceTB/SmolLM2-1.7B-Instruct") == earlier


def test_a_mirror_without_that_gguf_gives_the_converted_checkpoint(checkpoint, hub, monkeypatch, capsys):
    def listing(repo):
        if repo.endswith("GGUF"):
            raise Refused
        return [file.name for file in checkpoint.iterdir()]

    class Refused(huggingface_hub.errors.HfHubHTTPError):
        __init__ = Exception.__init__

    def change(name, **entries):
        (checkpoint / name).write_text(json.dumps(json.loads((checkpoint / name).read_text()) | entries))

    change("config.json", model_type="smollm3")
    change("tokenizer.json", pre_tokenizer={"pretokenizers": [{"type": "Split"}, {"type": "ByteLevel"}]})
    change("tokenizer_config.json", chat_template=None)
    (checkpoint / "chat_template.jinja").write_text("a{% generation %}b{% endgeneration %}")
    monkeypatch.setattr(huggingface_hub, "list_repo_files", listing)
    fields = gguf.GGUFReader(weights.locate(DEFAULT)).fields
    names = "general.architecture", "tokenizer.ggml.pre", "tokenizer.chat_template"
    assert [fields[name].contents() for name in names] == ["smollm3", "smaug-bpe", "ab"]
    assert "has changed" not in capsys.readouterr().err


def test_an_interrupted_conversion_is_never_taken_for_a_model(checkpoint, cache, monkeypatch):
    def interrupted(folder, target, track):
        target.write_bytes(b"GGUF, or half of one")
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(convert, "convert", interrupted)
        weights.locate(str(checkpoint))
    assert not list(cache.glob("*.gguf"))
    assert gguf.GGUFReader(weights.locate(str(checkpoint))).tensors
    assert not list(cache.glob("*.partial"))


def test_another_architecture_is_refused_before_its_weights_are_fetched(checkpoint, hub):
    (checkpoint / "config.json").write_text('{"model_type": "qwen3"}')
    with pytest.raises(ConfigError, match="Name a GGUF build"):
        weights.locate("owner/tiny")
    assert not hub


def test_an_unreachable_hub_names_the_alternatives(monkeypatch):
    def unreachable(repo):
        raise OSError("no route")

    monkeypatch.setattr(huggingface_hub, "list_repo_files", unreachable)
    with pytest.raises(ModelError, match=r"(?s)no route.*ollama:NAME"):
        weights.locate("owner/tiny")


def test_of_many_ggufs_a_whole_four_bit_one_is_chosen():
    names = ["mmproj-q4_k_m.gguf", "m-Q4_K_M-00001-of-00002.gguf", "m-f16.gguf", "m-Q4_0.gguf", "model.safetensors"]
    assert weights.pick_files(names, "owner/m") == ["m-Q4_0.gguf"]


@pytest.mark.parametrize("source", ["model.gguf", "models/model.gguf", "./nowhere", "a/b/c"])
def test_a_mistyped_path_is_not_looked_up_on_the_hub(source):
    with pytest.raises(ConfigError, match="neither a file"):
        weights.locate(source)


async def test_a_file_that_is_not_a_model_is_named(tmp_path):
    (tmp_path / "notes.gguf").write_text("hello")
    with pytest.raises(ConfigError, match=r"notes\.gguf is not a GGUF file"):
        await LocalModel(tmp_path / "notes.gguf").endpoint()


async def test_without_the_extra_the_message_says_what_to_install(monkeypatch):
    monkeypatch.setattr(server, "find_spec", lambda name: None)
    with pytest.raises(ConfigError, match=r'pip install "\.\[local\]"'):
        await LocalModel("owner/tiny").endpoint()
