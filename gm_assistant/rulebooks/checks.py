"""Whether a model's answer holds against the passages that it cites."""

import re
from collections.abc import Sequence

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks import vocabulary
from gm_assistant.rulebooks.words import guess_lang, listed, terms, words
from gm_assistant.text.folding import fold
from gm_assistant.text.words import number_of, stem

_FIGURE = re.compile(r"(?:(?<![\w)])([+-]))?(\d*d\d+|\d+(?:[.,]\d+)?)")
_SHORTEST_QUOTE = 3
# The share of an answer's meaningful words that its passages or the question must account for.
_LEAST_SUPPORT = 0.6


def is_quoted(quote: str, passage: str) -> bool:
    """Word for word, whatever the case and punctuation. An ellipsis may stand for words left out."""
    pieces = [words(piece) for piece in re.split(r"…|\.\.\.", quote)]
    whole = words(passage)
    long_enough = sum(map(len, pieces)) >= min(_SHORTEST_QUOTE, len(whole))
    return long_enough and all(f" {' '.join(piece)} " in f" {' '.join(whole)} " for piece in pieces if piece)


def _figures(text: str, lang: Lang) -> set[tuple[str, str]]:
    """Each number or dice expression with its sign, if it has one. Numbers in letters count too."""
    # "One" is left aside: it is too often not a figure.
    spelt = (number_of(word, lang) for word in words(text) if word.isalpha())
    found = {("", str(number)) for number in spelt if number and number > 1}
    for sign, figure in _FIGURE.findall(fold(text)):
        found.add((sign, re.sub("^1d", "d", figure).replace(",", ".")))
    return found


def figures_hold(answer: str, lang: Lang, passages: Sequence[tuple[str, Lang]]) -> bool:
    known = {figure for text, tongue in passages for figure in _figures(text, tongue)}
    return all(
        (sign, figure) in known or ("", figure) in known or (not sign and any(figure == f for _, f in known))
        for sign, figure in _figures(answer, lang)
    )


def wording_holds(answer: str, lang: Lang, question: str, passages: Sequence[tuple[str, Lang]]) -> bool:
    """The answer is in the right language, and speaks of what its passages speak of."""
    if guess_lang(answer, lang) != lang:
        return False
    cited = {term for text, tongue in passages for term in terms(text, tongue)}
    asked = set(terms(question, lang))
    said = words(answer)
    translated = {
        at
        for start, stop, synonyms in vocabulary.matches(said, lang)
        if any(cited.issuperset(phrase.terms) for phrase in synonyms)
        for at in range(start, stop)
    }
    empty = listed("stop", lang) | listed("chatter", lang)
    meaningful = {at: stem(word, lang) for at, word in enumerate(said) if word not in empty}
    backed = [
        at in translated or term in cited
        for at, term in meaningful.items()
        if term in cited or term not in asked
    ]
    return any(backed) and sum(backed) >= _LEAST_SUPPORT * len(backed)
