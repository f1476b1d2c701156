"""From a stunt's wording and the weight of each meaning to a whole draft."""

from collections.abc import Mapping
from math import exp
from typing import get_args

from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.state import Item
from gm_assistant.engine.stunts.drafts import AT_A_FOE, SPOKEN, Approach, Effect, Effort, Gesture, Stunt
from gm_assistant.engine.stunts.shaping import WAYS
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Draft, Impossibility, Sought
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE
from gm_assistant.understand.stunts.lore import FIREARMS, POWERS
from gm_assistant.understand.stunts.meanings import EFFECT_OF, IMPOSSIBILITIES, VARIANTS
from gm_assistant.understand.stunts.props import prop_of
from gm_assistant.understand.stunts.wording import NamedThing, StuntLine

EFFORTS: tuple[Effort, ...] = get_args(Effort)
_GESTURES: tuple[Gesture, ...] = ("surrender", "lie_down", "drop")
_HARMFUL = {"burning", "sharp", "fixed", "heavy"}
_DEEDS = ("throw", "topple", "strike", "shoot", "cut", "nimble", "speech", "take", *AT_A_FOE[2:])
_TOWARDS = {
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
}
# By cue, the most telling first.
_BLOWS: dict[str, Effect] = {
    "knock_down": "knock_down",
    "disarm": "disarm",
    "push": "push",
    "damage": "damage",
    "strike": "damage",
    "cut": "damage",
}
# In words after an "and": « et je lui tranche ».
_NEXT_VERB = 3
# With less for it than this, no meaning is better than a plain edge.
_LEAST_WEIGHT = 0.3
# A stunt that is like nothing known is tried, and not refused.
_LEAST_TO_REFUSE = 4.0
# A lead of this much makes a meaning e times likelier.
_DOUBT = 1.4


def drafted(
    wording: StuntLine, weights: Mapping[str, float], situation: Situation, hint: Intent | None
) -> Draft:
    meaning = max(EFFECT_OF, key=weights.__getitem__)
    if weights[meaning] < _LEAST_WEIGHT:
        meaning = "damage" if wording.has(FOE) else "edge"
    # Only what shelters somebody is cover: a jar, once broken, is underfoot.
    shelters = [each for each in wording.named if isinstance(each.what, Sought) and each.what.thing.cover]
    if meaning == "destroy_cover" and not shelters and wording.has("fragile", "slippery"):
        meaning = "hazard"
    if (
        meaning == "damage"
        and wording.has("ignite")
        and wording.named
        and not wording.has(FOE, "his", "them")
    ):
        meaning = "hazard"
    # A sword that flies is like a disarming, but this one is the hero's own.
    if meaning == "disarm" and wording.has("throw") and not wording.has("disarm", "grip"):
        meaning = "damage" if _wields(wording, {"blade"}) else meaning
    # A weapon thrown down on the way is only how it is shown.
    if wording.has("surrender") and wording.has("drop", "throw") and not (wording.has("lie") or wording.aim):
        meaning = "colour"
    if shield := _behind_a_body(wording, meaning, situation, hint):
        return shield
    effects = _effects(wording, meaning)
    meaning = effects[0] if meaning == "move" else meaning
    named = prop_of(wording, effects[0], situation)
    if effects == ("push",) and named and wording.has("foe_into") and named.properties & _HARMFUL:
        effects = ("push", "damage")
    # A gleam carries, and what reflects it stays in hand.
    gleams = meaning == "blind" and wording.has("light") and not wording.has("shoot", "cloth")
    if gleams and not (named and named.properties & {"loose", "slippery"}):
        named = None
    impossible = _impossible(wording, weights, meaning, situation)
    if impossible and named and isinstance(named.what, Sought) and named.what.chance < 100:
        named = None
    stunt = Stunt(
        effects=effects,
        approach="throw" if gleams else approach_of(wording, meaning, named),
        efforts=tuple(effort for effort in EFFORTS if wording.has(effort)),
        gesture=_gesture(wording, effects[0]),
        ablaze="hazard" in effects and wording.has("ignite"),
        far_fetched=0 if impossible else min(2, len(wording.places("far_fetched"))),
    )
    odds = {each: exp(weights[each] / _DOUBT) for each in EFFECT_OF}
    share = sum(odds[each] for each, effect in EFFECT_OF.items() if effect == EFFECT_OF[meaning])
    draft = Draft(
        stunt=stunt,
        target=_target(wording, effects[0], situation, hint),
        place=_place(wording, effects[0], named, hint),
        impossible=impossible,
        confidence=round(share / sum(odds.values()), 3),
    )
    return with_prop(draft, named, situation)


def with_prop(draft: Draft, named: NamedThing | None, situation: Situation) -> Draft:
    unlisted = named and isinstance(named.what, Sought) and not situation.fight.grid.thing(named.id)
    stunt = draft.stunt.model_copy(update={"prop": named.id if named else None, "found": None})
    return draft.model_copy(update={"stunt": stunt, "sought": named.what if named and unlisted else None})


def _behind_a_body(
    wording: StuntLine, meaning: str, situation: Situation, hint: Intent | None
) -> Draft | None:
    """No thing of the scene stands in for a person: a foe must be held, and an ally got behind."""
    if not wording.has("body_shield") or meaning not in ("make_cover", "edge", "restrain"):
        return None
    if any(isinstance(each.what, Sought) for each in wording.named):
        return None
    first = next((word for word in wording.words if word in (FOE, ALLY)), FOE)
    if first == ALLY and (allies := fighters_named(wording, ALLY)):
        return Draft(stunt=Stunt(effects=("move",)), place=Place(relation="behind", of=allies[0][0]))
    stunt = Stunt(
        effects=("restrain",),
        approach="force",
        efforts=tuple(effort for effort in EFFORTS if wording.has(effort)),
    )
    return Draft(stunt=stunt, target=_target(wording, "restrain", situation, hint))


def _blow_on_the_way(wording: StuntLine) -> Effect | None:
    """What a move does to a foe in passing: "I vault the table and kick him"."""
    for at in wording.places("and"):
        names = [hit.name for hit in wording.hits if at < hit.at[0] <= at + _NEXT_VERB]
        at_foe = {FOE, "lui", "his"} & set(wording.words[at:])
        effect = next((_BLOWS[name] for name in _BLOWS if name in names), None)
        if effect and at_foe and min(wording.places("move", "nimble"), default=at) < at:
            return effect
    return None


def _effects(wording: StuntLine, meaning: str) -> tuple[Effect, ...]:
    main = EFFECT_OF[meaning]
    if main in AT_A_FOE and main != "area" and (wording.has("area", "them") or _several_foes(wording)):
        return ("area",) if main == "damage" else (main, "area")
    swings = wording.has("swing") and wording.has("strike", "damage", "knock_down")
    if swings and main in ("move", "damage", "knock_down"):
        return ("damage" if main == "move" else main, "move")
    if main == "move" and not wording.has("flee") and (blow := _blow_on_the_way(wording)):
        return (blow, "move")
    # Both are asked for when "and" stands right between them: "pour l'aveugler et le faire tomber".
    wanted = [hit for hit in wording.hits if EFFECT_OF.get(hit.name) in (*AT_A_FOE, "hazard")]
    ands = wording.places("and")
    # What follows an "and" is asked for too. A plain blow is left out: it is an action of its own.
    further = [EFFECT_OF[hit.name] for hit in wanted if {hit.at[0] - 1, hit.at[0] - 2} & {*ands}]
    further = [effect for effect in further if effect not in ("area", "damage", "hazard")]
    for first in wanted:
        for second in wanted:
            pair = EFFECT_OF[first.name], EFFECT_OF[second.name]
            between = range(first.at[-1] + 1, second.at[0])
            joined = len(between) <= 3 and any(at in between for at in ands)
            if joined and main in pair and pair[0] != pair[1] and "area" not in pair:
                return tuple(dict.fromkeys((*pair, *further)))
    return tuple(dict.fromkeys((main, *(further if main in AT_A_FOE and main != "area" else ()))))


def _several_foes(wording: StuntLine) -> bool:
    words = wording.words
    return any(
        words[at] == FOE and words[at + 1] in ("et", "and") and words[at + 2] == FOE and at + 4 >= len(words)
        for at in range(len(words) - 2)
    )


def _impossible(
    wording: StuntLine, weights: Mapping[str, float], meaning: str, situation: Situation
) -> Impossibility | None:
    gifted = any(item.style in POWERS for item in situation.speaker.gear)
    # A fireball is also what comes of a shot at a tank of fuel.
    blast = wording.has("shoot") and wording.has("area") and bool(wording.named)
    if wording.has("fire_spell") and not (gifted or blast) and meaning not in ("frighten", "distract"):
        return "no_such_power"
    why = max(IMPOSSIBILITIES, key=weights.__getitem__)
    # Anybody may claim to be a wizard.
    claimed = wording.has("lie") or min(
        wording.places("speech", "frighten"), default=len(wording.words)
    ) < min(wording.places(why), default=0)
    if why == "dictates":
        first_person = any(word in FIRST_PERSON for word in wording.words)
        acts = wording.has(*_DEEDS) and (first_person or bool(wording.named))
        claimed = acts and not wording.has("decree")
    if (
        weights[why] <= max(weights[meaning], _LEAST_TO_REFUSE)
        or claimed
        or (_wields(wording, POWERS) and why == "no_such_power")
    ):
        return None
    return why


def _wields(wording: StuntLine, styles: set[str]) -> bool:
    return any(isinstance(each.what, Item) and each.what.style in styles for each in wording.named)


def approach_of(wording: StuntLine, meaning: str, named: NamedThing | None) -> Approach | None:
    effect = EFFECT_OF[meaning]
    item = named.what if named and isinstance(named.what, Item) else None
    thrown = wording.has("throw") and named is not None
    if meaning in VARIANTS:
        return VARIANTS[meaning][1]
    if effect == "frighten" and not wording.has("shoot"):
        return "guile" if wording.has("lie") else "menace"
    if effect in ("learn", "colour"):
        return None
    if named and _wields(wording, POWERS) and "shoot" in WAYS[effect]:
        return "shoot"
    ways: dict[Approach, bool] = {
        "shoot": _shoots(wording, effect) and not (item and thrown and item.style in FIREARMS),
        "throw": thrown and not wording.has("foe_into"),
        "blade": wording.has("cut") or (_wields(wording, {"blade"}) and effect != "edge"),
        "agility": wording.has("nimble", "move")
        or (effect == "knock_down" and not named and wording.has("legs")),
        "force": wording.has("topple", "strike", "push", "damage")
        and not (named and "loose" in named.properties),
        "charm": effect == "edge" and wording.has(ALLY) and wording.has("speech"),
    }
    way = next((way for way, said in ways.items() if said and way in WAYS[effect]), None)
    # The usual way to blind is a throw, which would lose the item, or need something to throw.
    if way is None and WAYS[effect][0] not in SPOKEN and (item or (effect == "blind" and not named)):
        return "agility" if "agility" in WAYS[effect] else None
    return way


def _shoots(wording: StuntLine, effect: Effect) -> bool:
    situation, pulls = wording.situation, ("tire", "tirer", "tirant")
    # To somebody with no gun, « tirer sur la nappe » is to pull it.
    unarmed = situation and not any(item.style in (*FIREARMS, "bow") for item in situation.speaker.gear)
    if unarmed and wording.named and all(wording.words[at] in pulls for at in wording.places("shoot")):
        return False
    # In "I tell Tomas to fire", the shot is his.
    told = wording.words.index(ALLY) if effect == "edge" and wording.has(ALLY) else len(wording.words)
    return any(at < told for at in wording.places("shoot"))


def _gesture(wording: StuntLine, effect: Effect) -> Gesture | None:
    if effect == "move" and wording.has("flee"):
        return "flee"
    return next((gesture for gesture in _GESTURES if effect == "colour" and wording.has(gesture)), None)


def fighters_named(wording: StuntLine, side: str) -> list[tuple[str, ...]]:
    """In the line's order, bystanders last. Namesakes come together."""
    places = [at for at, word in enumerate(wording.words) if word == side and wording.tokens[at].fighters]
    places.sort(key=lambda at: at > 0 and "bystander" in wording.tokens[at - 1].roles)
    return [wording.tokens[at].fighters for at in places]


def _target(wording: StuntLine, effect: Effect, situation: Situation, hint: Intent | None) -> str | None:
    fight, hinted = situation.fight, hint.target if hint else None
    foes, allies = fighters_named(wording, FOE), fighters_named(wording, ALLY)
    if effect in ("edge", "make_cover"):
        named = allies or foes
    else:
        # An ally who is really aimed at is kept, for the engine to refuse.
        named = foes or (allies if effect in AT_A_FOE and not wording.has(FOE, "speech") else [])
    if named:
        standing = [each for each in named[0] if not fight[each].out] or named[0]
        return hinted if hinted in named[0] else standing[0]
    last = fight.find(situation.last_target) if effect in AT_A_FOE else None
    # A fallen foe whom the line means is kept, for the engine to refuse.
    for guess in (fight.find(hinted), None if last and last.out else last):
        if guess and (guess.side != situation.speaker.side or effect not in AT_A_FOE):
            return str(guess.id)
    return None


def _place(wording: StuntLine, effect: Effect, prop: NamedThing | None, hint: Intent | None) -> Place | None:
    if effect not in ("move", "hazard"):
        return None
    spots = {
        each.at: each.id
        for each in wording.named
        if isinstance(each.what, Sought) and each.what.thing.at and (effect == "move" or each != prop)
    }
    if effect == "move":
        spots |= {at: token.fighters[0] for at, token in enumerate(wording.tokens) if token.fighters and at}
    for at in sorted(spots, reverse=True):
        before = wording.before(at, 1)
        if before and before[0] in ("derriere", "behind"):
            return Place(relation="behind", of=spots[at])
        if before and before[0] in _TOWARDS | {"rejoindre", "atteindre", "reach"}:
            return Place(of=spots[at])
    return hint.place if hint else None
