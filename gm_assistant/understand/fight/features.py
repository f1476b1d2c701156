"""What the classifier sees of a run of words."""

from collections.abc import Sequence
from itertools import pairwise

from gm_assistant.learning.features import STEM, TextFeatures, letter_runs
from gm_assistant.understand.fight.pronouns import spelt_out
from gm_assistant.understand.fight.tokens import ALLY, ASKS, FIRST_PERSON, FOE, HERO, Token
from gm_assistant.understand.fight.vocabulary import Vocabulary

_TELLING_DENIALS = {"!dodge", "!parry", "!defend", "!guard", "!kill"}
_ONLY_IN_QUESTIONS = {"how", "state"}
# The embedder knows first names better than placeholders, and these serve in both languages.
_STAND_INS = {FOE: "Karl", ALLY: "Paul", HERO: "Anna"}


def features_of(tokens: Sequence[Token], vocabulary: Vocabulary) -> TextFeatures:
    """Denied words count only as denied cues, speech only as speech, retractions and remarks not at all."""
    kept = [token for token in spelt_out(tokens) if not (token.retracted or token.remark)]
    said = [token for token in kept if token.live]
    denied = [token for token in kept if token.denied and token.is_word and not token.quoted]
    stems = ["je" if token.word in (*FIRST_PERSON, HERO) else token.word[:STEM] for token in said]
    words = {*stems, *map(" ".join, pairwise(stems)), *(f"!{token.word[:STEM]}" for token in denied)}
    letters = letter_runs(token.word for token in said if token.word not in _STAND_INS)
    cues = {cue for token in said for cue in token.cues}
    cues |= {ALLY} & set(stems)
    denials = {cue if cue in token.idioms else f"!{cue}" for token in denied for cue in token.cues}
    # Beside a stated action, what is not done says little, unless it is to defend or to kill.
    cues |= {cue for cue in denials if not cues or cue[0] != "!" or cue in _TELLING_DENIALS}
    if any(token.quoted for token in kept):
        cues.add("speech")
    asks = any(token.asked for token in kept)
    cues = cues | {ASKS} if asks else cues - _ONLY_IN_QUESTIONS
    read = said if len(said) > 1 else [token for token in kept if token.is_word]
    text = " ".join(_spelt(token, vocabulary) for token in read).replace("' ", "'")
    return TextFeatures(frozenset(words), letters, frozenset(cues), text + " ?" * asks)


def _spelt(token: Token, vocabulary: Vocabulary) -> str:
    if token.word in _STAND_INS:
        return _STAND_INS[token.word]
    if token.word in ("j", "l", "d", "m", "n", "s", "c", "qu"):
        return f"{token.word}'"
    typed = token.typed.lower()
    return "I" if typed == "i" else typed if not typed.isascii() else vocabulary.spelt(token.word)
