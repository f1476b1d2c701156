"""A question that makes no sense alone, « et à deux mains ? », leans on those before it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import log1p

from gm_assistant.engine.base import LANGS, Lang
from gm_assistant.learning.ranker import Evidence, shipped_ranker
from gm_assistant.rulebooks.answers import LONGEST_QUESTION
from gm_assistant.rulebooks.query import Query, parse_query
from gm_assistant.rulebooks.shelves import Shelf
from gm_assistant.rulebooks.words import listed, words
from gm_assistant.text.folding import printable

# What a word of the question before is worth, and of the one before that.
_FADING = (0.7, 0.4)
# Keeps the words of two questions from seeming neighbours.
_FAR = 1000
# In log-odds. Under even: the words of an earlier question mislead less than their lack.
_LEANS = -0.5
_CITED = "\n→ "


def thread_of(query: Query, question: str, ref: str) -> str:
    """A line for each question, then the citation. The first question stays: it names the subject."""
    return "\n".join((*query.before[:1], question)) + (_CITED + ref if ref else "")


def questions_in(thread: str) -> tuple[str, ...]:
    lines = filter(str.strip, thread.partition(_CITED)[0].split("\n"))
    return tuple(printable(line)[:LONGEST_QUESTION] for line in lines)[-len(_FADING) :]


def elliptical(query: Query, shelves: Sequence[Shelf]) -> Evidence:
    """What tells a question that needs the one before from one that stands alone."""
    lang, said = query.lang, words(query.text)

    def has(name: str, among: Iterable[str]) -> bool:
        return any(word in listed(name, tongue) for tongue in LANGS for word in among)

    strong = [need for need in query.needs if need.telling and need.number is None]
    subjects = [need for need in strong if not has("attributes", [need.word])]
    indexes = [shelf.keywords for shelf in shelves]
    known = [need for need in subjects if any(form[0] in index for index in indexes for form in need.forms)]
    titled = [
        need
        for need in known
        if any(shelf.name_words >= set(form) for shelf in shelves for form in need.forms)
    ]
    first = min((need.place for need in subjects), default=len(said))
    # Past "ok", "lol" and the like.
    start = next(
        (at for at, word in enumerate(said) if word in listed("stop", lang) or has("links", [word])), 0
    )
    opening = [*said[start : start + 1], "-".join(said[start : start + 2])] if start <= min(first, 2) else []
    found = {
        "link": has("links", opening),
        "link_inside": has("links", said[1:4]),
        "preposition": has("prepositions", said[:1]),
        "words": log1p(len(said)),
        "very_short": len(said) <= 3,
        "long": len(said) > 9,
        "subjects": log1p(len(subjects)),
        "no_subject": not subjects,
        "known_subjects": log1p(len(known)),
        "subject_after_article": any(need.thing for need in known),
        "subject_first": first == 0,
        "subject_and_attribute": bool(known) and len(subjects) < len(strong),
        "name": bool(query.names),
        "pronoun_first": has("pronouns", said[:first]),
        "pronoun": has("pronouns", said),
        "pronoun_last": has("pronouns", said[max((need.place for need in subjects), default=0) :]),
        "titled_subjects": log1p(len(titled)),
        "question_word": has("question_words", said),
        "question_word_and_title": has("question_words", said) and bool(titled),
        "link_and_question_word": has("links", opening) and has("question_words", said) and bool(subjects),
        "comma": "," in query.text,
        "asks_to_explain": has("explain", said),
    }
    return {name: float(value) for name, value in found.items()}


def parse_in_thread(question: str, after: str, default: Lang, shelves: Sequence[Shelf]) -> Query:
    """`after` is a thread, or only the question before."""
    if not (before := questions_in(after)):
        return parse_query(question, default, shelves)
    earlier = [parse_query(text, default, shelves) for text in reversed(before)]
    query = parse_query(question, earlier[0].lang, shelves)
    if shipped_ranker("follow_up").score(elliptical(query, shelves)) < _LEANS:
        return parse_query(question, default, shelves)
    needs = {next(iter(need.forms)): need for need in query.needs}
    for fading, other in zip(_FADING, earlier, strict=False):
        # A new figure takes the place of the old one.
        figured = any(need.number is not None for need in needs.values())
        for need in other.needs:
            if not (figured and need.number is not None):
                kept = replace(
                    need, importance=need.importance * fading, earlier=True, place=need.place - _FAR
                )
                needs.setdefault(next(iter(need.forms)), kept)
    text = " ".join(each.text for each in (*reversed(earlier), query))
    names, cited = query.names, after.partition(_CITED)[2]
    if not (names or cited):
        # It is still about the spell or monster that the book was found to lack.
        names = tuple(
            name._replace(places=range(name.places.start - _FAR, name.places.stop - _FAR))
            for name in earlier[0].names
        )
    return Query(text, query.lang, list(needs.values()), names, before, cited)
