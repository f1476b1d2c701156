"""A line as words, each marked with the names, cues and grammar that it takes part in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, pairwise, takewhile
from typing import Literal

from gm_assistant.engine.base import Noun
from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.text.folding import fold, printable
from gm_assistant.text.names import Fit, Lexicon, words_of
from gm_assistant.text.patterns import longest
from gm_assistant.understand.fight.kinds import kinds_of
from gm_assistant.understand.fight.vocabulary import Vocabulary

# Fighters' names become these, as in the phrasings, so that any scenario's names read alike.
FOE, ALLY, HERO = "foe", "ally", "hero"
COMMA, STOP, ASKS = ",", ".", "?"
SCENERY, _OBJECT = "scenery", "object"
FIRST_PERSON = ("je", "j", "i")

_PIECE = re.compile(
    r"(?P<word>[^\W_]+)|(?P<open>[«“])|(?P<close>[»”])|(?P<quote>\")"
    r"|(?P<asks>[.!…]*\?[.!?…]*)|(?P<stop>[.!…;\n]+)|(?P<comma>[,:()—–]|\s-+\s)|(?P<plus>[+&]|-+>)"
)
# The French "n" comes before a vowel.
_CLIPPED_AND = re.compile(r"(?<=\w )['’]?n['’]?(?= [b-df-gj-np-tv-xz])", re.IGNORECASE)
_MARKS = {"asks": ASKS, "stop": STOP, "comma": COMMA}
# A player who types one of the masks has named nobody.
_UNMASKED = {FOE: "enemy", ALLY: "friend", HERO: "heroine"}
_CONTRACTED = {"au": "a", "aux": "a", "du": "de"}
_BEFORE_A_VERB = {"je", "i", "lui"}
_OBJECT_PRONOUNS, _BEFORE_A_CLITIC = {"le", "la", "l", "les"}, {"je", "ne", "me", "te"}
_BEFORE_A_NOUN = ("le", "la", "l", "au", "du", "the")
# Longer lines are cut, so that none takes long to read.
_MOST_TOKENS = 1000
_LONGEST_LANDMARK = 7
_SHORTEST_CLIPPED = 3
# The deeds of others that call for a reaction.
PROVOCATIONS = {"foe_leaves", "missed", "flank"}
# The cues for what a stunt is done with, and for what it does.
PROPS = {SCENERY, _OBJECT, "loose", "garment"}
TRICKS = {"hinder", "upset", "stunt", "persuade", "show_off", "marvel", "gesture", "weak_spot"}


@dataclass(eq=False, slots=True)
class Token:
    word: str
    typed: str
    quoted: bool = False
    fighters: tuple[str, ...] = ()
    # The line's own letters, from the end of the token before: joined, they quote it.
    written: str = ""
    # Set on the first word of a name; `named` on all of them.
    items: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    named: bool = False
    # The cues and grammar lists whose entry starts here, and those whose entry holds this word.
    cues: set[str] = field(default_factory=set)
    opens: set[str] = field(default_factory=set)
    roles: set[str] = field(default_factory=set)
    # Part of a cue of several words.
    in_phrase: set[str] = field(default_factory=set)
    # The cues that start here with their own negation, which does not deny them: "sans viser".
    idioms: set[str] = field(default_factory=set)
    # Under a negation, or taken back.
    denied: bool = False
    retracted: bool = False
    # Part of a clause about somebody else, and the subject of that clause.
    remark: bool = False
    topic: bool = False
    # Part of a line that is shaped as a question.
    asked: bool = False
    # A pronoun for a foe: "him" is an object, "his" an owner.
    refers: Literal["object", "owner"] | None = None

    @property
    def is_word(self) -> bool:
        return self.word not in _MARKS.values()

    @property
    def live(self) -> bool:
        return self.is_word and not (self.denied or self.retracted or self.remark or self.quoted)


def tokenise(line: str, vocabulary: Vocabulary, situation: Situation | None = None) -> list[Token]:
    tokens = list(_split(_CLIPPED_AND.sub("and", printable(line)), vocabulary))[:_MOST_TOKENS]
    if all(token.quoted for token in tokens if token.is_word):
        # A line that is all speech is read as it stands.
        for token in tokens:
            token.cues |= {"speech"} if token.quoted else set()
            token.quoted = False
    if situation:
        tokens = _with_names(tokens, vocabulary, situation)
    for token in tokens:
        if not token.named:
            token.word = vocabulary.mended(token.word)
        if situation and not token.fighters:
            token.word = _UNMASKED.get(token.word, token.word)
    words = [token.word for token in tokens]
    for hit in longest(vocabulary.cues.find([vocabulary.base(word) for word in words])):
        tokens[hit.at[0]].cues.add(hit.name)
        for at in hit.at if len(hit.at) > 1 else ():
            tokens[at].in_phrase.add(hit.name)
    for hit in vocabulary.grammar.find(words):
        tokens[hit.at[0]].opens.add(hit.name)
        for at in hit.at:
            tokens[at].roles.add(hit.name)
    _mark_objects(tokens)
    _mute_landmarks(tokens)
    _mute_background(tokens)
    return tokens


def _mark_objects(tokens: Sequence[Token]) -> None:
    """What is thrown, picked up or shot into is some object, though no list holds its name."""
    for verb, link, noun in zip(tokens, tokens[1:], tokens[2:], strict=False):
        handled = verb.cues | verb.in_phrase
        thrown = handled & {"throw", "pick_up", "grab"} and link.roles & {"some", "mine"}
        shot = "shot_into" in verb.roles and "shot_into" in link.roles
        plain = not (noun.cues or noun.in_phrase or noun.roles or noun.named) and noun.word.isalpha()
        if (thrown or shot) and plain and noun.word not in (FOE, ALLY):
            noun.cues.add(_OBJECT)


def _mute_landmarks(tokens: Sequence[Token]) -> None:
    """In "celui derrière les caisses", nobody goes behind the crates or does anything with them."""
    for start, token in enumerate(tokens):
        if "the_one" in token.opens:
            phrase = list(takewhile(lambda word: word.is_word, tokens[start : start + _LONGEST_LANDMARK]))
            end = next((at for at, word in enumerate(phrase) if word.things), -1)
            for word in phrase[: end + 1]:
                word.cues = set()


def _mute_background(tokens: Sequence[Token]) -> None:
    """What others do is no cue to what the speaker does: "je frappe le garde qui recharge"."""
    muting = False
    for token in tokens:
        if not token.is_word or token.opens & {"subject", "and", "then", "reason", "with"}:
            muting = False
        if muting:
            token.cues &= PROVOCATIONS
        muting |= "background" in token.opens


def _split(line: str, vocabulary: Vocabulary) -> Iterator[Token]:
    quoted, end = False, 0
    for piece in _PIECE.finditer(line):
        kind, written, end = piece.lastgroup or "", line[end : piece.end()], piece.end()
        if kind == "word":
            for folded in re.findall(r"[^\W_]+", fold(piece[0])):
                words = vocabulary.expanded(folded)
                for word in words:
                    yield Token(word, piece[0] if len(words) == 1 else word, quoted, written=written)
                    written = ""
        elif kind == "plus":
            yield Token("puis", piece[0], quoted, written=written)
        elif kind in _MARKS:
            yield Token(_MARKS[kind], piece[0], quoted, written=written)
        else:
            # A lone straight quote opens nothing.
            quoted = kind == "open" or (kind == "quote" and not quoted and '"' in line[piece.end() :])
            yield Token(COMMA, piece[0], written=written)


def find_names(tokens: Sequence[Token], lexicon: Lexicon) -> Iterator[tuple[range, tuple[str, ...], Fit]]:
    """The lexicon's mentions, as places among the tokens."""
    starts = list(accumulate((len(token.word) + 1 for token in tokens), initial=0))
    for mention in lexicon.find(" ".join(token.word for token in tokens)):
        span = range(starts.index(mention.start), starts.index(mention.end + 1))
        if all(tokens[at].is_word for at in span):
            yield span, mention.ids, mention.fit


def _with_names(tokens: list[Token], vocabulary: Vocabulary, situation: Situation) -> list[Token]:
    fight, speaker = situation.fight, situation.speaker
    gear = {item.id: item for fighter in (*fight.known(), speaker) for item in fighter.gear}
    nouns: dict[str, Noun] = {fighter.id: fighter.name for fighter in fight.known()}
    _unclip(tokens, nouns, vocabulary)
    fighters = _spans(tokens, nouns, vocabulary)
    things = _spans(tokens, {thing.id: thing.name for thing in fight.grid.things}, vocabulary)
    # "Je lui porte un coup" names no door, and "I barrel into him" no barrel.
    things = {
        span: ids
        for span, ids in things.items()
        if not span[0] or tokens[span[0] - 1].word not in _BEFORE_A_VERB
    }
    items = _spans(tokens, {key: item.name for key, item in gear.items()}, vocabulary, parts=False)
    for span, ids in _spans(
        tokens, kinds_of(speaker, situation.ruleset, vocabulary), vocabulary, parts=False
    ).items():
        known = items.get(span, ())
        longer = any(span[0] in other and other != span for other in items)
        if not longer and not any(map(speaker.item, known)):
            items[span] = (*ids, *known)
    for span, ids in things.items():
        tokens[span[0]].things = ids
        tokens[span[0]].cues.add(SCENERY)
    for span, ids in items.items():
        tokens[span[0]].items = ids
        tokens[span[0]].cues |= {gear[ids[0]].style} & vocabulary.cue_names
    for span in (*things, *items):
        for at in span:
            tokens[at].named = True
    before = [set(), *(_roles(token, vocabulary) for token in tokens)]
    for span, ids in reversed(fighters.items()):
        inside_another = any(span[0] in other and len(other) > len(span) for other in (*things, *items))
        # "ma garde" is not the guard.
        common_noun = before[span[0]] & {"mine", "theirs"} and tokens[span[0]].word in vocabulary
        if not inside_another and not common_noun:
            _mask(tokens, span, [fight[fighter_id] for fighter_id in ids], speaker, before[span[0]])
    return tokens


def _unclip(tokens: Sequence[Token], nouns: Mapping[str, Noun], vocabulary: Vocabulary) -> None:
    """ "Le gob" is "le gobelin", if that is the only name that starts so."""
    names = sorted({word for noun in nouns.values() for word in words_of(f"{noun.fr} {noun.en}")})
    for before, token in pairwise(tokens):
        if before.word in _BEFORE_A_NOUN and len(token.word) >= _SHORTEST_CLIPPED:
            longer = [name for name in names if name.startswith(token.word)]
            owners = {key for key, noun in nouns.items() if {*longer} & {*words_of(f"{noun.fr} {noun.en}")}}
            if len(owners) == 1 and token.word not in names and token.word not in vocabulary:
                token.word = longer[0]


def _spans(
    tokens: Sequence[Token], nouns: Mapping[str, Noun], vocabulary: Vocabulary, *, parts: bool = True
) -> dict[range, tuple[str, ...]]:
    found = find_names(tokens, lexicon_of(nouns, vocabulary, parts=parts))
    return {
        span: ids for span, ids, _ in found if not any(is_verb_after_a_clitic(tokens, at) for at in span[:2])
    }


def is_verb_after_a_clitic(tokens: Sequence[Token], at: int) -> bool:
    """ "Je le garde en joue" names no guard, and "je la lance" no lance."""
    return at > 1 and tokens[at - 1].word in _OBJECT_PRONOUNS and tokens[at - 2].word in _BEFORE_A_CLITIC


def lexicon_of(nouns: Mapping[str, Noun], vocabulary: Vocabulary, *, parts: bool = True) -> Lexicon:
    names = tuple((key, noun.fr, noun.en, noun.aliases) for key, noun in nouns.items())
    return _lexicon(names, vocabulary, parts)


@lru_cache(maxsize=256)
def _lexicon(
    names: tuple[tuple[str, str, str, tuple[str, ...]], ...], vocabulary: Vocabulary, parts: bool
) -> Lexicon:
    """A scene's names seldom change from one line to the next."""
    nouns = {key: Noun(fr=fr, en=en, aliases=aliases) for key, fr, en, aliases in names}
    return Lexicon(nouns, vocabulary, parts=parts)


def _roles(token: Token, vocabulary: Vocabulary) -> set[str]:
    return {hit.name for hit in vocabulary.grammar.find([token.word])}


def _mask(
    tokens: list[Token], span: range, named: list[AnyFighter], speaker: AnyFighter, before: set[str]
) -> None:
    """Put one token in the place of a fighter's name and its article."""
    first = span[0]
    word = HERO if named == [speaker] else ALLY if named[0].side == speaker.side else FOE
    typed = " ".join(tokens[at].typed for at in span)
    mask = Token(word, typed, tokens[first].quoted, tuple(fighter.id for fighter in named), named=True)
    if first and tokens[first - 1].word in _CONTRACTED:
        tokens[first - 1].word = _CONTRACTED[tokens[first - 1].word]
    masked = slice(first - ("article" in before), span.stop)
    mask.written = "".join(token.written for token in tokens[masked])
    tokens[masked] = [mask]
