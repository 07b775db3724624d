"""Turns a SmolLM2 or SmolLM3 safetensors checkpoint into a quantised GGUF file, without PyTorch."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from teashi.errors import ConfigError

Track = Callable[[list[str]], Iterable[str]]
"""Wraps the list of tensor names, to show progress."""

_Type = gguf.GGMLQuantizationType
_DTYPES = {"F32": "<f4", "F16": "<f2", "BF16": "<u2"}


class _Family(NamedTuple):
    architecture: gguf.MODEL_ARCH
    splitting: list[str]
    """The steps of the checkpoint's pre-tokenizer."""
    pre_tokenizer: str
    """llama.cpp's name for the same steps."""


_FAMILIES = {
    "llama": _Family(gguf.MODEL_ARCH.LLAMA, ["Digits", "ByteLevel"], "smollm"),
    "smollm3": _Family(gguf.MODEL_ARCH.SMOLLM3, ["Split", "ByteLevel"], "smaug-bpe"),
}


def check(folder: Path, source: str) -> None:
    """Refuse, from the small files alone, a checkpoint that would be converted wrongly."""
    config, tokenizer = _json(folder / "config.json"), _json(folder / "tokenizer.json")
    splitting = [step.get("type") for step in (tokenizer.get("pre_tokenizer") or {}).get("pretokenizers", [])]
    family = _FAMILIES.get(config.get("model_type", ""))
    if not family or config.get("rope_scaling") or splitting != family.splitting:
        raise ConfigError(
            f"{source} has no GGUF file, and only SmolLM2, SmolLM3 and their fine-tunes can be converted. "
            "Name a GGUF build of the model instead, as local:OWNER/REPO or local:PATH.gguf."
        )


def convert(folder: Path, target: Path, track: Track = iter) -> None:
    config = _json(folder / "config.json")
    family = _FAMILIES[config["model_type"]]
    writer = gguf.GGUFWriter(target, config["model_type"])
    writer.add_tokenizer_pre(family.pre_tokenizer)
    _describe_network(writer, config)
    _describe_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(family.architecture, config["num_hidden_layers"])
    tensors = {
        names.get_name(name, try_suffixes=(".weight", ".bias")) or name: tensor
        for file in sorted(folder.glob("model*.safetensors"))
        for name, tensor in SafetensorsLocal(file).tensors.items()
    }
    for name in track(list(tensors)):
        weights = _floats(tensors[name])
        if ".attn_q." in name:
            weights = _interleave(weights, config["num_attention_heads"])
        elif ".attn_k." in name:
            weights = _interleave(weights, config["num_key_value_heads"])
        kind = _precision(name, weights.shape)
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _precision(name: str, shape: tuple[int, ...]) -> gguf.GGMLQuantizationType:
    if len(shape) == 1 or shape[-1] % 32:
        return _Type.F32
    # Q4_0 would be faster, but with it the model picks the wrong column more often. Embeddings, narrow networks
    # and the small matrices of shared keys and values are the most sensitive, and so keep eight bits.
    return _Type.Q5_0 if name.startswith("blk.") and min(shape) >= 2048 else _Type.Q8_0


def _floats(tensor: LocalTensor) -> NDArray[np.float32]:
    raw = tensor.mmap_bytes().view(_DTYPES[tensor.dtype]).reshape(tensor.shape)
    if tensor.dtype == "BF16":  # numpy has no bfloat16, which is the upper half of a float32
        return (raw.astype(np.uint32) << 16).view(np.float32)
    return raw.astype(np.float32)


def _interleave(weights: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Transformers stores each head's rotary pairs as two halves; llama.cpp wants each pair side by side."""
    return weights.reshape(heads, 2, -1, *weights.shape[1:]).swapaxes(1, 2).reshape(weights.shape)


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_vocab_size(config["vocab_size"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _json(folder / "tokenizer.json")
    added = {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = {index: text for text, index in tokenizer["model"]["vocab"].items()} | added
    ids = range(config["vocab_size"])
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list([tokens.get(index, f"[PAD{index}]") for index in ids])
    kinds = {
        token["id"]: gguf.TokenType.CONTROL if token.get("special", True) else gguf.TokenType.USER_DEFINED
        for token in tokenizer["added_tokens"]
    }
    writer.add_token_types([kinds.get(index, gguf.TokenType.NORMAL) for index in ids])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = _json(folder / "tokenizer_config.json").get("chat_template")
    template = template or (folder / "chat_template.jinja").read_text(encoding="utf-8")
    # The `generation` tags mark text for training, and only Transformers knows them.
    writer.add_chat_template(re.sub(r"\{%-? (?:end)?generation -?%\}", "", template))


def _json(path: Path) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(path.read_bytes())
    return content
