"""Conversion of a tiny checkpoint whose weights are random."""

import json

import ml_dtypes
import numpy as np
from safetensors.numpy import save_file

from gm_assistant.models.conversion import convert

WIDTH = 4
CONFIG = {
    "model_type": "bert",
    "hidden_act": "gelu",
    "num_hidden_layers": 1,
    "num_attention_heads": 1,
    "layer_norm_eps": 1e-12,
} | dict.fromkeys(("vocab_size", "hidden_size", "max_position_embeddings"), WIDTH)
TABLES = [f"embeddings.{kind}_embeddings" for kind in ("word", "token_type", "position")]
LINEAR = [
    *(f"encoder.layer.0.attention.self.{part}" for part in ("query", "key", "value")),
    *(f"encoder.layer.0.{part}.dense" for part in ("attention.output", "intermediate", "output")),
]
NORMS = [
    f"{part}.LayerNorm"
    for part in ("embeddings", "encoder.layer.0.attention.output", "encoder.layer.0.output")
]


def converted(folder, dtype):
    shapes = {f"{name}.weight": (WIDTH, WIDTH) for name in TABLES + LINEAR}
    shapes |= {f"{name}.weight": WIDTH for name in NORMS} | {f"{name}.bias": WIDTH for name in LINEAR + NORMS}
    rng, target = np.random.default_rng(0), folder / "converted"
    target.mkdir(parents=True)
    # Eighths are exact in either type.
    tensors = {name: (rng.integers(-8, 8, shape) / 8).astype(dtype) for name, shape in shapes.items()}
    save_file(tensors, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG))
    (folder / "tokenizer.json").write_text(json.dumps({"model": {"type": "WordPiece"}}))
    convert(folder, target)
    return (target / "model.bin").read_bytes()


def test_a_bfloat16_checkpoint_converts_as_its_float32_twin_does(tmp_path):
    assert converted(tmp_path / "half", ml_dtypes.bfloat16) == converted(tmp_path / "full", np.float32)
