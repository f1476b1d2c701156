"""Turns a BERT or XLM-RoBERTa checkpoint into an int8 CTranslate2 encoder, with no PyTorch."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 - it teaches numpy bfloat16, in which some checkpoints are saved
import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from safetensors import safe_open

from gm_assistant.errors import GmError
from gm_assistant.models.tokens import save_tokenizer

ARCHITECTURES = ("bert", "xlm-roberta", "roberta", "camembert")
_ACTIVATIONS = {"gelu": common_spec.Activation.GELU, "relu": common_spec.Activation.RELU}
_WORDS = "embeddings.word_embeddings.weight"
# The word table alone is 380 MB of floats: read in blocks, it never sits in memory whole.
_BLOCK_ROWS = 16_384


class _Tensors:
    def __init__(self, path: Path) -> None:
        self.path = path
        with safe_open(path, "np") as file:
            self.names = set(file.keys())
        self.prefix = next((name.removesuffix(_WORDS) for name in self.names if name.endswith(_WORDS)), "")

    def read(self, name: str, rows: slice = slice(None)) -> np.ndarray:
        with safe_open(self.path, "np") as file:
            tensor = file.get_slice(name if name in self.names else self.prefix + name)
            start, stop, _ = rows.indices(tensor.get_shape()[0])
            return np.array(tensor[start:stop], dtype=np.float32)


def _quantised(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    scale = (127 / np.maximum(np.abs(weights).max(axis=1), 1e-9)).astype(np.float32)
    return np.rint(weights * scale[:, None]).astype(np.int8), scale


def _set_linear(spec: Any, checkpoint: _Tensors, *names: str) -> None:
    weights = np.concatenate([checkpoint.read(f"{name}.weight") for name in names])
    spec.weight, spec.weight_scale = _quantised(weights)
    spec.bias = np.concatenate([checkpoint.read(f"{name}.bias") for name in names])


def _set_norm(spec: Any, checkpoint: _Tensors, name: str) -> None:
    spec.gamma, spec.beta = checkpoint.read(f"{name}.weight"), checkpoint.read(f"{name}.bias")


def _set_words(spec: Any, checkpoint: _Tensors, count: int, width: int) -> None:
    spec.weight, spec.weight_scale = np.empty((count, width), np.int8), np.empty(count, np.float32)
    for start in range(0, count, _BLOCK_ROWS):
        rows = slice(start, start + _BLOCK_ROWS)
        spec.weight[rows], spec.weight_scale[rows] = _quantised(checkpoint.read(_WORDS, rows))


def _encoder_spec(config: dict[str, Any], checkpoint: _Tensors, first_position: int) -> Any:
    spec = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=_ACTIVATIONS[config["hidden_act"]],
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
    )
    spec.scale_embeddings = False
    _set_words(spec.embeddings[0], checkpoint, config["vocab_size"], config["hidden_size"])
    types = checkpoint.read("embeddings.token_type_embeddings.weight")
    spec.embeddings[1].weight, spec.embeddings[1].weight_scale = _quantised(types)
    positions = checkpoint.read("embeddings.position_embeddings.weight")
    spec.position_encodings.encodings = positions[first_position:]
    _set_norm(spec.layernorm_embedding, checkpoint, "embeddings.LayerNorm")
    for number, layer in enumerate(spec.layer):
        name = f"encoder.layer.{number}"
        projections = (f"{name}.attention.self.{part}" for part in ("query", "key", "value"))
        _set_linear(layer.self_attention.linear[0], checkpoint, *projections)
        _set_linear(layer.self_attention.linear[1], checkpoint, f"{name}.attention.output.dense")
        _set_norm(layer.self_attention.layer_norm, checkpoint, f"{name}.attention.output.LayerNorm")
        _set_linear(layer.ffn.linear_0, checkpoint, f"{name}.intermediate.dense")
        _set_linear(layer.ffn.linear_1, checkpoint, f"{name}.output.dense")
        _set_norm(layer.ffn.layer_norm, checkpoint, f"{name}.output.LayerNorm")
    return spec


def _save_scoring_head(checkpoint: _Tensors, target: Path) -> None:
    """A cross-encoder ends in dense, tanh, dense, under one of two sets of names."""
    for hidden, last in (("classifier.dense", "classifier.out_proj"), ("pooler.dense", "classifier")):
        if f"{last}.weight" in checkpoint.names:
            np.savez(
                target / "head.npz",
                hidden=checkpoint.read(f"{hidden}.weight"),
                hidden_bias=checkpoint.read(f"{hidden}.bias"),
                last=checkpoint.read(f"{last}.weight"),
                last_bias=checkpoint.read(f"{last}.bias"),
            )


def convert(source: Path, target: Path) -> None:
    """`source` is laid out as on the Hugging Face hub; `target` is an empty folder."""
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    kind = config.get("model_type")
    if kind not in ARCHITECTURES or config.get("hidden_act") not in _ACTIVATIONS:
        raise GmError("embedder.architecture", kind=kind, known=", ".join(ARCHITECTURES))
    checkpoint = _Tensors(source / "model.safetensors")
    # RoBERTa and its kin count positions from after the padding id.
    first_position = 0 if kind == "bert" else config["pad_token_id"] + 1
    spec = transformer_spec.TransformerEncoderModelSpec(_encoder_spec(config, checkpoint, first_position))
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    # We only ever pass ids, so the vocabulary needs the right length and nothing more.
    spec.register_vocabulary([format(number, "x") for number in range(config["vocab_size"])])
    spec.config.unk_token = spec.config.bos_token = spec.config.eos_token = "0"
    spec.validate()
    spec.save(str(target))
    save_tokenizer(source, target)
    _save_scoring_head(checkpoint, target)
    pooling = source / "1_Pooling" / "config.json"
    traits = {
        "positions": config["max_position_embeddings"] - first_position,
        "first_token": pooling.exists() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token"),
    }
    (target / "traits.json").write_text(json.dumps(traits), encoding="utf-8")
