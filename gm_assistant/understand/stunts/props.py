"""Which of the things that a line names the stunt is done with."""

from gm_assistant.engine.state import Item
from gm_assistant.engine.stunts.drafts import Effect
from gm_assistant.game.situation import Situation
from gm_assistant.understand.stunts.lore import FIREARMS, POWERS, lore, uncatalogued
from gm_assistant.understand.stunts.wording import INDEFINITE, NamedThing, StuntLine

_FITTING: dict[Effect, set[str]] = {
    "damage": {"heavy", "burning", "sharp"},
    "area": {"heavy", "burning"},
    "push": {"burning", "sharp", "fixed"},
    "blind": {"loose", "binding", "slippery"},
    "restrain": {"binding"},
    "hazard": {"burning", "slippery", "sharp", "fragile"},
    "make_cover": {"heavy"},
    "move": {"hanging", "binding"},
}
_LANDMARKS = {"derriere", "behind", "pres", "near", "depuis", "devant", "vers", "toward", "towards", "beside"}
_CLAIMS = {"mon", "ma", "mes", "my", "avec", "with", "sa", "son", "his", "her"}
_HANDLING = ("throw", "take", "topple")


def prop_of(wording: StuntLine, effect: Effect, situation: Situation) -> NamedThing | None:
    usable = [each for each in wording.named if _is_usable(each, wording, effect)]
    best = max(usable, key=lambda each: _fit(each, wording, effect), default=None)
    return best or (None if effect in ("learn", "colour", "frighten") else _unknown(wording, situation))


def _is_handled(at: int, wording: StuntLine, *cues: str) -> bool:
    return any(hit.name in cues and hit.at[0] < at <= hit.at[-1] + 2 for hit in wording.hits)


def _is_usable(named: NamedThing, wording: StuntLine, effect: Effect) -> bool:
    before = wording.before(named.at, 2)
    if isinstance(named.what, Item):
        thrown = _is_handled(named.at, wording, "throw")
        if named.what.style in POWERS:
            return False
        if named.what.style in FIREARMS and wording.has("shoot") and not thrown:
            return False
        return not _CLAIMS.isdisjoint(before) or (thrown and effect != "disarm") or not named.what.hands
    # What is only talked of, or looked at, need not be there.
    if effect in ("learn", "colour", "frighten") or wording.has("distract", "win_over"):
        return effect != "learn" and _is_handled(named.at, wording, *_HANDLING, "strike")
    return effect in ("move", "make_cover", "destroy_cover") or _LANDMARKS.isdisjoint(before[:1])


def _fit(named: NamedThing, wording: StuntLine, effect: Effect) -> float:
    fit = 2.0 * bool(named.properties & _FITTING.get(effect, set()))
    fit += 1.5 * _is_handled(named.at, wording, *_HANDLING, "strike", "hazard", "destroy_cover")
    if isinstance(named.what, Item):
        worn = not named.what.hands and effect in ("blind", "restrain")
        return fit + 3.5 * worn - 1 - 3 * (effect in ("make_cover", "destroy_cover", "hazard", "push"))
    # What spills from a thing of the scene need not be looked for.
    fit += 2.5 * (named.what.chance == 100 and _is_handled(named.at, wording, "shoot", "hazard", "topple"))
    fit += 2 * (wording.has("falls_on") and "binding" not in named.properties)
    return (
        fit
        + 1.0 * (named.what.chance == 100)
        + 3 * (effect == "destroy_cover" and bool(named.what.thing.cover))
    )


def _unknown(wording: StuntLine, situation: Situation) -> NamedThing | None:
    """ "Je lui lance une pastèque": a word that no list holds, as the object of the deed."""
    for at, token in enumerate(wording.tokens):
        before = wording.before(at, 2)
        if not before or before[0] not in INDEFINITE or token.named or not token.word.isalpha():
            continue
        handled = _is_handled(at, wording, *_HANDLING) or before[-1] in ("avec", "with")
        if handled and wording.words[at] == token.word and not lore().vocabulary.knows(token.word):
            return NamedThing(at, uncatalogued(token.typed.lower(), before[0], situation))
    return None
