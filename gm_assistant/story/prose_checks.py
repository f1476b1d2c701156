"""Checks a game master's words for leaks, false mechanics and contradictions. A new name is never a fault."""

import re
from collections.abc import Iterable
from itertools import pairwise

from gm_assistant.engine.base import Lang
from gm_assistant.rulebooks.words import guess_lang, terms
from gm_assistant.story.ledger import PlanFault
from gm_assistant.story.world import World
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message
from gm_assistant.text.words import words_of

LONGEST_PROSE = 3000
# A sentence gives a secret away when it holds this share of the words of one of the secret's sentences.
_TELLING, _FEWEST_WORDS = 0.75, 3
# Shorter than this, a text may be a name or a motto in the other language.
_JUDGED = 80
_DEAD_KNOWN = 20
_SENTENCE_END = re.compile(r"[.!?;…\n]")
_DICE = re.compile(r"\d*d\d+")


def _sentences(text: str, lang: Lang) -> list[set[str]]:
    return [stems for part in _SENTENCE_END.split(text) if (stems := set(terms(part, lang)))]


def check_secrets(texts: Iterable[str], world: World, said: str, lang: Lang) -> None:
    """What the player has guessed aloud may be spoken of."""
    told, guessed = _sentences("\n".join(texts), lang), set(terms(said, lang))
    for secret in world.unfound_secrets():
        for rank, stems in enumerate(_sentences(secret.text[lang], lang)):
            enough = max(_TELLING * len(stems), _FEWEST_WORDS - (rank == 0))
            if len(stems & guessed) < enough and any(len(stems & one) >= enough for one in told):
                raise PlanFault(f"it gives away the secret {secret.id}, which the hero has not found")


def check_story_prose(prose: str, world: World, said: str, lang: Lang, *, aside: bool = False) -> None:
    """An aside is the game master's own voice, which may give figures and name what is avoided."""
    if len(prose) > LONGEST_PROSE:
        raise PlanFault("the prose is far too long")
    if len(prose) > _JUDGED and guess_lang(prose, lang) != lang:
        raise PlanFault("the prose is in the wrong language")
    check_secrets([prose], world, said, lang)
    if aside:
        return
    words, units = words_of(prose), words_of(message("gm.rule_units", lang))
    figures = (f"{one} {unit}" for one, unit in pairwise(words) if one.isdecimal() and unit in units)
    dice = (one for one in words if _DICE.fullmatch(one))
    if stated := next(figures, None) or next(dice, None):
        raise PlanFault(f"the prose states mechanics ({stated}), which only the engine does")
    sentences = _sentences(prose, lang)
    for subject in world.story.plot.avoid if world.story.plot else ():
        if (stems := set(terms(subject, lang))) and any(stems <= one for one in sentences):
            raise PlanFault(f"the prose brings up {subject}, which the table avoids")


def check_the_dead(prose: str, world: World, lang: Lang) -> None:
    """`world` is as it stood before the turn, so that the dying may speak."""
    text, verbs = f" {' '.join(words_of(prose))} ", words_of(message("gm.speech_verbs", lang))
    for person in world.memory.notebook.latest(["person"], _DEAD_KNOWN, ["dead"]):
        name = " ".join(words_of(fold(Spoken(person.name, lang).bare)))
        # "Odo's widow says" and « la veuve d'Odo dit » are not Odo.
        spoken = text.replace(f" de {name} ", " ").replace(f" d {name} ", " ").replace(f" of {name} ", " ")
        if any(f" {name} {verb} " in spoken or f" {verb} {name} " in spoken for verb in verbs):
            raise PlanFault(f"{person.name[lang]} is dead, and cannot speak")
