"""SmolLM3 in PyTorch with frozen weights and a low-rank adapter (LoRA)."""

import json

import gguf
import torch
from safetensors.torch import load_file
from torch.nn import functional

RANK, ALPHA, FIRST_LAYER = 4, 32, 12
_ADAPTED = ("self_attn.q_proj", "self_attn.v_proj", "self_attn.o_proj", "mlp.up_proj", "mlp.down_proj")


class Network:
    def __init__(self, folder):
        self.config = json.loads((folder / "config.json").read_bytes())
        self.weights = {}
        for file in folder.glob("model*.safetensors"):
            self.weights |= {name.removesuffix(".weight"): each.clone() for name, each in load_file(file).items()}
        self.adapter = {}
        for layer in range(FIRST_LAYER, self.config["num_hidden_layers"]):
            for name in (f"model.layers.{layer}.{part}" for part in _ADAPTED):
                outputs, inputs = self.weights[name].shape
                down = torch.empty(RANK, inputs).uniform_(-(inputs**-0.5), inputs**-0.5)
                self.adapter[name] = down.requires_grad_(), torch.zeros(outputs, RANK, requires_grad=True)

    def logits(self, tokens, parents, wanted):
        """`tokens` is a list of pieces, each of which continues the earlier pieces that `parents` lists for it.

        So the tables are read once for all their questions. `wanted` says where in the joined pieces to predict.
        """
        lengths = [len(piece) for piece in tokens]
        starts = [sum(lengths[at] for at in before) for before in parents]
        positions = torch.cat([torch.arange(start, start + n) for start, n in zip(starts, lengths, strict=True)])
        width = self.config["hidden_size"] // self.config["num_attention_heads"]
        angles = positions[:, None] * self.config["rope_theta"] ** (-torch.arange(0, width, 2) / width)
        cos, sin = angles.cos().repeat(1, 2).bfloat16(), torch.cat([-angles.sin(), angles.sin()], 1).bfloat16()
        x = self.weights["model.embed_tokens"][[token for piece in tokens for token in piece]]
        for layer, is_rotated in enumerate(self.config["no_rope_layers"]):
            at = f"model.layers.{layer}"
            h = self._norm(x, f"{at}.input_layernorm")
            q, k, v = (
                self._linear(h, f"{at}.self_attn.{each}_proj").view(len(x), -1, width).transpose(0, 1) for each in "qkv"
            )
            if is_rotated:
                q, k = (each * cos + each.roll(width // 2, -1) * sin for each in (q, k))
            x = x + self._linear(_attend(q, k, v, lengths, parents), f"{at}.self_attn.o_proj")
            h = self._norm(x, f"{at}.post_attention_layernorm")
            h = functional.silu(self._linear(h, f"{at}.mlp.gate_proj")) * self._linear(h, f"{at}.mlp.up_proj")
            x = x + self._linear(h, f"{at}.mlp.down_proj")
        return self._linear(self._norm(x[wanted], "model.norm"), "model.embed_tokens").float()

    def load(self, paths):
        """Takes the mean of these adapters, which must have been trained one from another."""
        files = [{each.name: each for each in gguf.GGUFReader(path).tensors} for path in paths]
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, self.config["num_hidden_layers"])
        for name, pair in self.adapter.items():
            for factor, letter in zip(pair, "ab", strict=True):
                stored = [file[f"{names.get_name(name)}.weight.lora_{letter}"] for file in files]
                mean = torch.tensor(sum(gguf.dequantize(each.data, each.tensor_type) for each in stored) / len(files))
                if name.endswith("q_proj") and letter == "b":
                    mean = mean.reshape(self.config["num_attention_heads"], -1, 2, RANK).transpose(1, 2)
                factor.data.copy_(mean.reshape(factor.shape))

    def save(self, path):
        writer = gguf.GGUFWriter(path, "smollm3")
        writer.add_type(gguf.GGUFType.ADAPTER)
        writer.add_string(gguf.Keys.Adapter.TYPE, "lora")
        writer.add_float32(gguf.Keys.Adapter.LORA_ALPHA, ALPHA)
        names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, self.config["num_hidden_layers"])
        for name, (down, up) in self.adapter.items():
            if name.endswith("q_proj"):  # llama.cpp keeps each rotary pair side by side
                up = up.reshape(self.config["num_attention_heads"], 2, -1, RANK).transpose(1, 2).reshape(up.shape)
            kind = gguf.GGMLQuantizationType.Q8_0
            stem = f"{names.get_name(name)}.weight"
            writer.add_tensor(f"{stem}.lora_a", gguf.quantize(down.detach().numpy(), kind), raw_dtype=kind)
            writer.add_tensor(f"{stem}.lora_b", up.detach().half().numpy())
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
        writer.close()

    def _linear(self, x, name):
        y = x @ self.weights[name].T
        if name not in self.adapter:
            return y
        down, up = self.adapter[name]
        return y.addmm_(x @ down.bfloat16().T, up.bfloat16().T, alpha=ALPHA / RANK)

    def _norm(self, x, name):
        return functional.rms_norm(x, x.shape[-1:], self.weights[name], self.config["rms_norm_eps"])


def _attend(q, k, v, lengths, parents):
    keys, values, results = k.contiguous().split(lengths, 1), v.contiguous().split(lengths, 1), []
    for at, (queries, before) in enumerate(zip(q.split(lengths, 1), parents, strict=True)):
        seen = [torch.cat([pieces[each] for each in (*before, at)], 1)[None] for pieces in (keys, values)]
        total = seen[0].shape[2]
        mask = torch.arange(total) <= torch.arange(total - lengths[at], total)[:, None]
        result = functional.scaled_dot_product_attention(queries[None], *seen, mask, enable_gqa=True)
        results.append(result[0].transpose(0, 1).flatten(1))
    return torch.cat(results)
