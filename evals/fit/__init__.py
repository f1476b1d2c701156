"""Fits all that ships in knowledge/common/fitted: `python -m evals.fit [NAME...] [--stale]`."""

from evals.fit import fight, rules, story, vectors

# The vectors come first, since the readers train on them.
FITTINGS = {
    "vectors": vectors.FITTING,
    "fight": fight.FITTING,
    "story": story.FITTING,
    "bearing": rules.BEARING,
    "confidence": rules.CONFIDENCE,
}
