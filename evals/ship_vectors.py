"""Writes the default embedder's vectors of every shipped phrasing: python -m evals.ship_vectors"""

import numpy as np

from gm_assistant.content.ruleset import load_ruleset, system_ids
from gm_assistant.improvise.offline.likeness import example_features
from gm_assistant.interpret.offline.training import SHIPPED_VECTORS, course_of, line_features, vectors_of
from gm_assistant.models.embedder import DEFAULT_EMBEDDER, LocalEmbedder
from gm_assistant.progress import SILENT


def phrasings() -> list[str]:
    courses = [course_of(load_ruleset(system)) for system in system_ids()]
    features = [line_features(one.text, course.vocabulary) for course in courses for one in course.examples]
    return sorted({each.text for each in (*features, *example_features())})


def main() -> None:
    texts, embedder = phrasings(), LocalEmbedder(DEFAULT_EMBEDDER, SILENT)
    rows = vectors_of(texts, embedder, SILENT)
    np.savez_compressed(
        SHIPPED_VECTORS,
        embedder=np.array(embedder.name),
        texts=np.frombuffer("\n".join(texts).encode(), dtype=np.uint8),
        rows=np.round(127 * rows / np.abs(rows).max(axis=1, keepdims=True)).astype(np.int8),
    )
    print(f"{len(texts)} vectors, {SHIPPED_VECTORS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
