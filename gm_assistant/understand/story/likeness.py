"""How close a clause is in meaning to each label, where their words do not settle it."""

from collections.abc import Sequence

from gm_assistant.learning.vectors import SentenceVectors
from gm_assistant.progress import Progress
from gm_assistant.understand.story.aims import AimedClause
from gm_assistant.understand.story.clauses import words_in
from gm_assistant.understand.story.names import among, telling
from gm_assistant.understand.story.prospects import WrittenMove

# The cosines at which likeness starts to count and counts in full, and what it then adds to a fit.
_FAR, _NEAR, _WORTH = 0.45, 0.8, 0.4
# Two whole sentences are alike for their verb alone.
_WHOLE = 0.1
# The cosine from which a topic touches on what is asked, and how far behind the nearest another may be.
_TOUCHES, _BEHIND = 0.45, 0.1


def _gist(prospect: WrittenMove, label: str) -> str:
    return " ".join(word.typed for word in words_in(label) if word.plain in prospect.keys) or label


def likeness(aim: AimedClause, prospects: Sequence[WrittenMove], progress: Progress) -> list[float]:
    """What meaning adds to the fit of each. Nothing without an embedder."""
    pairs = [[(label, _gist(one, label)) for label in one.labels] for one in prospects]
    whole = aim.clause.text
    gist = " ".join(term.typed for term in aim.terms if aim.person not in term.ids) or whole
    texts = (whole, gist, *(text for own in pairs for pair in own for text in pair))
    kept = SentenceVectors(progress).of(texts) if prospects else None
    if not kept:
        return [0.0] * len(prospects)

    def cosine(label: str, label_gist: str) -> float:
        by_gist = float(kept[gist] @ kept[label_gist])
        return by_gist if aim.verb == "talk" else max(by_gist, float(kept[whole] @ kept[label]) - _WHOLE)

    nearest = (max(cosine(*pair) for pair in own) for own in pairs)
    return [_WORTH * min(1.0, max(0.0, (one - _FAR) / (_NEAR - _FAR))) for one in nearest]


def touching(aim: AimedClause, topics: Sequence[WrittenMove], progress: Progress) -> list[WrittenMove]:
    """The topics whose label or answer bears on what is asked, the nearest first."""
    whole, texts = aim.clause.text, [(*one.labels, *one.answer) for one in topics]
    kept = SentenceVectors(progress).of((whole, *(text for own in texts for text in own))) if topics else None
    if not kept:
        asked = [word for term in aim.terms if aim.person not in term.ids for word in term.words]
        scores = [float(any(among(word, telling(" ".join(own))) for word in asked)) for own in texts]
    else:
        scores = [max(float(kept[whole] @ kept[text]) for text in own) for own in texts]
    least = max(_TOUCHES, max(scores, default=0.0) - _BEHIND)
    ranked = sorted(zip(scores, topics, strict=True), key=lambda pair: -pair[0])
    return [one for score, one in ranked if score >= least]
