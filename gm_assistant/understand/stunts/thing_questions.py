"""Questions about a thing that may be in the scene."""

from collections.abc import Sequence
from functools import cache
from itertools import dropwhile, takewhile

from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Sought
from gm_assistant.text.clauses import cut, links_of
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import ASKS
from gm_assistant.understand.fight.tokens import Token, tokenise
from gm_assistant.understand.stunts.line import DETERMINERS, INDEFINITE
from gm_assistant.understand.stunts.vocabulary import stunt_file, stunt_vocabulary, uncatalogued

_HEDGES = {"pas", "peu", "par", "hasard", "bien", "encore", "maybe", "meme", "doute"}
_BEFORE_THE_NOUN = DETERMINERS | _HEDGES | {"de", "d", "t", "il"}
_AFTER_THE_NOUN = {
    *("dans", "sur", "sous", "pour", "pres", "par", "au", "qui", "que", "ou", "et", "avec", "la", "a", "en"),
    *("in", "on", "under", "to", "for", "near", "by", "at", "that", "or", "and", "with", "i"),
    *("left", "there"),
}
_LONGEST_NAME = 4


@cache
def _patterns() -> Patterns:
    return Patterns(stunt_file("replies")["seeking"])


def sought(line: str, situation: Situation) -> Sought | None:
    """The thing that the line asks about or looks for, if that is all that it does."""
    tokens = tokenise(line, stunt_vocabulary().words, situation)
    hits = _patterns().find([token.word for token in tokens])
    places = {name: [hit.at for hit in hits if hit.name == name] for name in stunt_file("replies")["seeking"]}
    asks = any(token.word == ASKS for token in tokens)
    if insists := places["insists"]:
        places["opens"] = insists
    if not (asks or places["plainly"] or insists) or not (places["opens"] or places["nearby"]):
        return None
    opening = max(places["opens"], key=lambda at: (-at[0], at[-1]), default=(-1,))
    start = opening[-1] + (tokens[opening[-1]].word not in INDEFINITE or opening[0] < 0)
    if any(token.word in ("combien", "many", "much", "comment", "how", "si", "if") for token in tokens[:1]):
        return None
    # "Je cherche une pierre et je la lance" and "there must be a rope, I tie him up" go on to a stunt.
    onward = {"first_person"} if insists else set() if asks else {"and", "then"}
    later = cut(tokens[start:], links_of(tokens[start:]))[1:]
    if any(token.opens & onward for clause in later for token in clause.tokens[:2]):
        return None
    # And "I look for a scar on the guard" studies him.
    looks = not asks and not any(token.word in ("there", "y") for token in tokens[:start])
    if looks and any(token.fighters for token in tokens[start:]):
        return None
    stops = {at[0] for at in places["nearby"]}
    phrase = _noun_phrase(tokens, start, stops)
    if not phrase or any(token.fighters or any(map(situation.speaker.item, token.items)) for token in phrase):
        return None
    abstract = {tokens[at[0]] for at in places["abstract"]}
    if phrase[0] in abstract or "strangers" in phrase[0].opens:
        return None
    first = tokens.index(phrase[0])
    if known := _known(tokens[first : first + _LONGEST_NAME], len(phrase), situation):
        return known if opening[0] >= 0 or first <= 2 else None
    determiner = tokens[first - 1].word if first else ""
    some = determiner in INDEFINITE or (first > 1 and tokens[first - 2].word in ("de", "pas"))
    if opening[0] < 0 or not some or not abstract.isdisjoint(phrase):
        return None
    return uncatalogued(_as_typed(phrase), determiner, situation)


def thing_named(words: str, situation: Situation) -> Sought:
    """The thing that a bare noun phrase names: the scene's, the catalogue's, or a new one."""
    tokens = [token for token in tokenise(words, stunt_vocabulary().words, situation) if token.is_word]
    phrase = list(dropwhile(lambda token: token.word in _BEFORE_THE_NOUN, tokens))
    determiner = tokens[-len(phrase) - 1].word if len(phrase) < len(tokens) else ""
    known = _known(phrase, len(phrase), situation)
    return known or uncatalogued(_as_typed(phrase[:_LONGEST_NAME]) or "?", determiner, situation)


def _noun_phrase(tokens: Sequence[Token], start: int, stops: set[int]) -> list[Token]:
    if [token.word for token in tokens[start : start + 2]] in (["au", "moins"], ["at", "least"]):
        start += 2
    places = dropwhile(lambda at: tokens[at].word in _BEFORE_THE_NOUN, range(start, len(tokens)))
    inside = takewhile(
        lambda at: tokens[at].is_word and at not in stops and tokens[at].word not in _AFTER_THE_NOUN, places
    )
    return [tokens[at] for at in inside][:_LONGEST_NAME]


def _known(tokens: Sequence[Token], within: int, situation: Situation) -> Sought | None:
    """The first thing whose name starts within so many words. What is no scenery outranks the rest."""
    listed = {
        span[0]: (span, ids[0])
        for span, ids, _ in stunt_vocabulary().thing_names.among([one.word for one in tokens])
    }
    found = []
    for at, token in enumerate(tokens[:within]):
        span, thing_id = listed.get(at, (range(0), ""))
        if len(span) < 2 and token.things and (own := situation.fight.grid.thing(token.things[0])):
            found.append(Sought(thing=own, chance=100))
        elif thing_id:
            found.append(stunt_vocabulary().catalogued(thing_id, situation))
    return min(found, key=lambda each: each.chance > 0, default=None)


def _as_typed(phrase: Sequence[Token]) -> str:
    return " ".join(token.typed.lower() for token in phrase).replace(" d ", " d'").replace(" l ", " l'")
