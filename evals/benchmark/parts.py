"""The parts of the benchmark. Each runs in a process of its own."""

import gc
import tempfile
from pathlib import Path

from evals.benchmark import processes, turns
from evals.benchmark.figures import Figure
from gm_assistant.cli import OBJECTS_BETWEEN_COLLECTIONS

PARTS = {
    "commands": processes.commands,
    "warm": turns.warm,
    "long": turns.long_games,
    "crowd": turns.crowded,
    "start": processes.first_starts,
}


def search_models() -> str:
    """This also downloads them, which no figure counts."""
    from gm_assistant.models.embedder import load_embedder
    from gm_assistant.models.reranker import load_reranker

    loaded = {"embedder": load_embedder(), "reranker": load_reranker()}
    return "\n".join(f"{role}: {model.name if model else 'none'}" for role, model in loaded.items())


def measure(part: str) -> list[Figure]:
    # As in a `gm` process.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with tempfile.TemporaryDirectory() as home:
        return list(PARTS[part](Path(home)))
