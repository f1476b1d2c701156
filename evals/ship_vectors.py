"""Writes the default embedder's vectors of every shipped phrasing: python -m evals.ship_vectors"""

from pathlib import Path

import numpy as np

from gm_assistant.content.adventures.loading import load_adventure, shipped_adventures
from gm_assistant.content.ruleset import load_ruleset, system_ids
from gm_assistant.engine.base import LANGS
from gm_assistant.models.embedder import DEFAULT_EMBEDDER, LocalEmbedder
from gm_assistant.progress import SILENT
from gm_assistant.understand.fight.training import SHIPPED_VECTORS, course_of, line_features, shipped_vectors
from gm_assistant.understand.story import senses, verbs
from gm_assistant.understand.stunts.likeness import example_features


def phrasings() -> list[str]:
    courses = [course_of(load_ruleset(system)) for system in system_ids()]
    features = [line_features(one.text, course.vocabulary) for course in courses for one in course.examples]
    return sorted({each.text for each in (*features, *example_features())})


def story_texts() -> list[str]:
    deeds = [deed for name in shipped_adventures() for deed in load_adventure(name).deeds()]
    labels = (deed.label[lang] for deed in deeds for lang in LANGS)
    samples = (line for deed in deeds for line in deed.says)
    return sorted({*labels, *samples, *(one.text for one in verbs.example_features())})


def ship(texts: list[str], path: Path, embedder: LocalEmbedder) -> None:
    known = shipped_vectors(embedder.name, path)
    if new := [text for text in texts if text not in known]:
        known |= zip(new, embedder.embed(new), strict=True)
    rows = np.stack([known[text] for text in texts])
    np.savez_compressed(
        path,
        embedder=np.array(embedder.name),
        texts=np.frombuffer("\n".join(texts).encode(), dtype=np.uint8),
        rows=np.round(127 * rows / np.abs(rows).max(axis=1, keepdims=True)).astype(np.int8),
    )
    print(f"{len(texts)} vectors, {path.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    embedder = LocalEmbedder(DEFAULT_EMBEDDER, SILENT)
    ship(phrasings(), SHIPPED_VECTORS, embedder)
    ship(story_texts(), senses.SHIPPED_VECTORS, embedder)


if __name__ == "__main__":
    main()
