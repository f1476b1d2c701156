"""From a stunt's words and the weight of each meaning to a whole draft."""

from collections.abc import Mapping
from math import exp, inf
from typing import get_args

from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.state import Item
from gm_assistant.engine.stunts.drafts import AT_A_FOE, SPOKEN, Approach, Effect, Effort, Gesture, Stunt
from gm_assistant.engine.stunts.shaping import WAYS
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft, Impossibility, Sought
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE
from gm_assistant.understand.stunts.line import INDEFINITE, NamedThing, StuntLine
from gm_assistant.understand.stunts.vocabulary import (
    EFFECT_OF,
    FIREARMS,
    IMPOSSIBILITIES,
    POWERS,
    VARIANTS,
    stunt_vocabulary,
    uncatalogued,
)

EFFORTS: tuple[Effort, ...] = get_args(Effort)
_GESTURES: tuple[Gesture, ...] = ("surrender", "lie_down", "drop")
_HARMFUL = {"burning", "sharp", "fixed", "heavy"}
_DEEDS = ("throw", "topple", "strike", "shoot", "cut", "nimble", "speech", "take", *AT_A_FOE[2:])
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
_TOWARDS = (
    "vers",
    "sur",
    "devant",
    "a",
    "dans",
    "to",
    "toward",
    "towards",
    "onto",
    "on",
    "of",
    "across",
    "in",
)
_REACHING = ("rejoindre", "atteindre", "reach")
# What each of these cues does to a foe, the most telling first.
_BLOWS: dict[str, Effect] = {one: one for one in ("knock_down", "disarm", "push", "damage")}
_BLOWS |= {"strike": "damage", "cut": "damage"}
# In words after an "and": « et je lui tranche ».
_NEXT_VERB = 3
# With less for it than this, no meaning is better than a plain edge.
_LEAST_WEIGHT = 0.3
# A stunt that is like nothing known is tried, and not refused.
_LEAST_TO_REFUSE = 4.0
# A lead of this much makes a meaning e times likelier.
_DOUBT = 1.4


def drafted(
    said: StuntLine, weights: Mapping[str, float], situation: Situation, hint: Intent | None
) -> Draft:
    meaning = _meaning(said, weights)
    if said.has("body_shield") and meaning in ("make_cover", "edge", "restrain") and not said.scenery:
        # No thing of the scene stands in for a person: an ally must be got behind, and a foe held.
        if not said.has(FOE) and (allies := said.fighters(ALLY)):
            return Draft(stunt=Stunt(effects=("move",)), place=Place(relation="behind", of=allies[0][0]))
        meaning = "restrain"
    effects = _effects(said, meaning)
    meaning = effects[0] if meaning == "move" else meaning
    named = prop_of(said, effects[0], situation)
    if effects == ("push",) and named and said.has("foe_into") and named.properties & _HARMFUL:
        effects = ("push", "damage")
    impossible = _impossible(said, weights, meaning, situation)
    if impossible and named and isinstance(named.what, Sought) and named.what.chance < 100:
        named = None
    stunt = Stunt(
        effects=effects,
        approach=approach_of(said, meaning, named),
        efforts=tuple(effort for effort in EFFORTS if said.has(effort)),
        gesture=_gesture(said, effects[0]),
        ablaze="hazard" in effects and said.has("ignite"),
        far_fetched=0 if impossible else min(2, len(said.places("far_fetched"))),
    )
    odds = {each: exp(weights[each] / _DOUBT) for each in EFFECT_OF}
    share = sum(odds[each] for each, effect in EFFECT_OF.items() if effect == EFFECT_OF[meaning])
    draft = Draft(
        stunt=stunt,
        target=_target(said, effects[0], situation, hint),
        place=_place(said, effects[0], named, hint),
        impossible=impossible,
        confidence=round(share / sum(odds.values()), 3),
    )
    return with_prop(draft, named, situation)


def with_prop(draft: Draft, named: NamedThing | None, situation: Situation) -> Draft:
    unlisted = named and isinstance(named.what, Sought) and not situation.fight.grid.thing(named.id)
    stunt = draft.stunt.model_copy(update={"prop": named.id if named else None, "found": None})
    return draft.model_copy(update={"stunt": stunt, "sought": named.what if named and unlisted else None})


def _meaning(said: StuntLine, weights: Mapping[str, float]) -> str:
    meaning = max(EFFECT_OF, key=weights.__getitem__)
    if weights[meaning] < _LEAST_WEIGHT:
        return "damage" if said.has(FOE) else "edge"
    if meaning == "damage" and said.has("ignite") and said.named and not said.has(FOE, "them"):
        return "hazard"
    # A sword that flies is like a disarming, but this one is the hero's own.
    if meaning == "disarm" and said.has("hurled") and not said.has("disarm"):
        return "damage"
    # A weapon thrown down on the way to a surrender is only how it is shown.
    yields = said.has("surrender") and said.has("drop", "throw") and not (said.has("lie") or said.aim)
    return "colour" if yields else meaning


def _effects(said: StuntLine, meaning: str) -> tuple[Effect, ...]:
    main, ands = EFFECT_OF[meaning], said.places("and")
    if main in AT_A_FOE and main != "area" and said.has("area", "them"):
        return ("area",) if main == "damage" else (main, "area")
    joined = [hit.name for hit in said.hits if any(0 < hit.at[0] - at <= _NEXT_VERB for at in ands)]
    # What a move does to a foe in passing: "I vault the table and kick him".
    blows = said.cues if said.has("swing") else joined if {FOE, "lui", "his"} & {*said.words} else ()
    blow = next((effect for cue, effect in _BLOWS.items() if cue in blows), None)
    if blow and not said.has("flee") and (main == "move" or (said.has("swing") and main in _BLOWS)):
        return (blow if main == "move" else main, "move")
    if main not in AT_A_FOE or main == "area":
        return (main,)
    # What follows an "and" is asked for too. A plain blow is left out: it is an action of its own.
    further = [EFFECT_OF[cue] for cue in joined if EFFECT_OF.get(cue) in AT_A_FOE[2:]]
    # So is what comes right before it: "pour l'aveugler et le faire tomber".
    ending = (hit.name for hit in said.hits if any(0 < at - hit.at[-1] <= 2 for at in ands))
    before = [EFFECT_OF[cue] for cue in ending if cue in AT_A_FOE[2:] and main in further]
    return tuple(dict.fromkeys((*before[:1], main, *further)))


def _impossible(
    said: StuntLine, weights: Mapping[str, float], meaning: str, situation: Situation
) -> Impossibility | None:
    gifted = any(item.style in POWERS for item in situation.speaker.gear)
    if (
        said.has("fire_spell")
        and not (gifted or said.has("shoot"))
        and meaning not in ("frighten", "distract")
    ):
        return "no_such_power"
    why = max(IMPOSSIBILITIES, key=weights.__getitem__)
    # Anybody may claim to be a wizard.
    spoken_first = min(said.places("speech", "frighten"), default=inf) < min(said.places(why), default=0)
    tried = said.has("lie") or spoken_first or (why == "no_such_power" and _wields(said, POWERS))
    if why == "dictates":
        acts = said.has(*_DEEDS) and bool(said.named or {*FIRST_PERSON} & {*said.words})
        tried = acts and not said.has("decree")
    return None if tried or weights[why] <= max(weights[meaning], _LEAST_TO_REFUSE) else why


def _wields(said: StuntLine, styles: set[str]) -> bool:
    return any(isinstance(each.what, Item) and each.what.style in styles for each in said.named)


def approach_of(said: StuntLine, meaning: str, named: NamedThing | None) -> Approach | None:
    effect = EFFECT_OF[meaning]
    item = named.what if named and isinstance(named.what, Item) else None
    thrown = said.has("throw") and named is not None
    if meaning in VARIANTS:
        return VARIANTS[meaning][1]
    if effect == "frighten" and not said.has("shoot"):
        return "guile" if said.has("lie") else "menace"
    if effect in ("learn", "colour"):
        return None
    if named and _wields(said, POWERS) and "shoot" in WAYS[effect]:
        return "shoot"
    # To somebody with no gun, « tirer sur la nappe » is to pull it. In "I tell Tomas to fire", he shoots.
    gear = said.situation.speaker.gear if said.situation else ()
    armed = not said.named or any(one.style in (*FIREARMS, "bow") for one in gear)
    shoots = said.has("shoot") and armed and not (effect == "edge" and said.has(ALLY))
    ways: dict[Approach, bool] = {
        "shoot": shoots and not (item and thrown and item.style in FIREARMS),
        "throw": (thrown and not said.has("foe_into")) or (effect == "blind" and said.has("light")),
        "blade": said.has("cut") or (_wields(said, {"blade"}) and effect != "edge"),
        "agility": said.has("nimble", "move") or (effect == "knock_down" and not named and said.has("legs")),
        "force": said.has("topple", "strike", "push", "damage")
        and not (named and "loose" in named.properties),
        "charm": effect == "edge" and said.has(ALLY) and said.has("speech"),
    }
    way = next((way for way, said in ways.items() if said and way in WAYS[effect]), None)
    # The usual way to blind is a throw, which would lose the item, or need something to throw.
    if way is None and WAYS[effect][0] not in SPOKEN and (item or (effect == "blind" and not named)):
        return "agility" if "agility" in WAYS[effect] else None
    return way


def _gesture(said: StuntLine, effect: Effect) -> Gesture | None:
    if effect == "move" and said.has("flee"):
        return "flee"
    return next((gesture for gesture in _GESTURES if effect == "colour" and said.has(gesture)), None)


def _target(said: StuntLine, effect: Effect, situation: Situation, hint: Intent | None) -> str | None:
    fight, hinted = situation.fight, hint.target if hint else None
    foes, allies = said.fighters(FOE), said.fighters(ALLY)
    if effect in ("edge", "make_cover"):
        named = allies or foes
    else:
        # An ally who is really aimed at is kept, for the engine to refuse.
        named = foes or (allies if effect in AT_A_FOE and not said.has(FOE, "speech") else [])
    if named:
        standing = [each for each in named[0] if not fight[each].out] or named[0]
        return hinted if hinted in named[0] else standing[0]
    last = fight.find(situation.last_target) if effect in AT_A_FOE else None
    # A fallen foe whom the line means is kept, for the engine to refuse.
    for guess in (fight.find(hinted), None if last and last.out else last):
        if guess and (guess.side != situation.speaker.side or effect not in AT_A_FOE):
            return str(guess.id)
    return None


def _place(said: StuntLine, effect: Effect, prop: NamedThing | None, hint: Intent | None) -> Place | None:
    if effect not in ("move", "hazard"):
        return None
    spots = {
        each.at: each.id
        for each in said.named
        if isinstance(each.what, Sought) and each.what.thing.at and (effect == "move" or each != prop)
    }
    if effect == "move":
        spots |= {at: token.fighters[0] for at, token in enumerate(said.tokens) if token.fighters and at}
    for at in sorted(spots, reverse=True):
        before = said.before(at, 1)
        if before and before[0] in ("derriere", "behind"):
            return Place(relation="behind", of=spots[at])
        if before and before[0] in (*_TOWARDS, *_REACHING):
            return Place(of=spots[at])
    return hint.place if hint else None


def prop_of(said: StuntLine, effect: Effect, situation: Situation) -> NamedThing | None:
    """Which of the things that the line names the stunt is done with."""
    usable = [each for each in said.named if _is_usable(each, said, effect)]
    best = max(usable, key=lambda each: _fit(each, said, effect), default=None)
    return best or (None if effect in ("learn", "colour", "frighten") else _unknown(said, situation))


def _is_handled(at: int, said: StuntLine, *cues: str) -> bool:
    return any(hit.name in cues and hit.at[0] < at <= hit.at[-1] + 2 for hit in said.hits)


def _is_usable(named: NamedThing, said: StuntLine, effect: Effect) -> bool:
    before = said.before(named.at, 2)
    if isinstance(named.what, Item):
        thrown = _is_handled(named.at, said, "throw")
        # A shield that dazzles stays in hand.
        if named.what.style in POWERS or (effect == "blind" and said.has("light") and named.what.hands):
            return False
        if named.what.style in FIREARMS and said.has("shoot") and not thrown:
            return False
        return not _CLAIMS.isdisjoint(before) or (thrown and effect != "disarm") or not named.what.hands
    # What is only talked of, or looked at, need not be there.
    if effect in ("learn", "colour", "frighten") or said.has("distract", "win_over"):
        return effect != "learn" and _is_handled(named.at, said, *_HANDLING, "strike")
    return effect in ("move", "make_cover", "destroy_cover") or _LANDMARKS.isdisjoint(before[:1])


def _fit(named: NamedThing, said: StuntLine, effect: Effect) -> float:
    fit = 2.0 * bool(named.properties & _FITTING.get(effect, set()))
    fit += 1.5 * _is_handled(named.at, said, *_HANDLING, "strike", "hazard", "destroy_cover")
    if isinstance(named.what, Item):
        worn = not named.what.hands and effect in ("blind", "restrain")
        return fit + 3.5 * worn - 1 - 3 * (effect in ("make_cover", "destroy_cover", "hazard", "push"))
    fit += 2 * (said.has("falls_on") and "binding" not in named.properties)
    fit += 3 * (effect == "destroy_cover" and bool(named.what.thing.cover))
    # What spills from a thing of the scene need not be looked for.
    spills = _is_handled(named.at, said, "shoot", "hazard", "topple")
    return fit + (named.what.chance == 100) * (1 + 2.5 * spills)


def _unknown(said: StuntLine, situation: Situation) -> NamedThing | None:
    """ "Je lui lance une pastèque": a word that no list holds, as the object of the deed."""
    for at, token in enumerate(said.tokens):
        before = said.before(at, 2)
        if not before or before[0] not in INDEFINITE or token.named or not token.word.isalpha():
            continue
        handled = _is_handled(at, said, *_HANDLING) or before[-1] in ("avec", "with")
        if handled and said.words[at] == token.word and not stunt_vocabulary().words.knows(token.word):
            return NamedThing(at, uncatalogued(token.typed.lower(), before[0], situation))
    return None
