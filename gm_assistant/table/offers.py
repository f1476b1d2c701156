"""Numbered choices: readings of a doubtful line, and what can be done instead of a refused one."""

from collections.abc import Iterable, Sequence

from gm_assistant.engine.beats import beat
from gm_assistant.engine.events import Event, Refusal
from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.saves.records import Offer
from gm_assistant.table.moment import Moment
from gm_assistant.understand.reading import Reading

MOST_OFFERS = 5
MOST_TARGETS = 9


def offers_of(moment: Moment, plans: Iterable[Sequence[Intent]], actor: str | None = None) -> list[Offer]:
    offers: dict[str, Offer] = {}
    for plan in filter(None, plans):
        labels = (moment.wording.intent(intent, actor or moment.speaker.id) for intent in plan)
        label = moment.say("then").join(labels)
        offers.setdefault(label, Offer(label=label, intents=[intent.plain() for intent in plan]))
    return list(offers.values())


def answers(moment: Moment) -> list[Offer]:
    """The options of the choice at hand, numbered as the scene lists them."""
    options = moment.choice.options if moment.choice else []
    return [Offer(label=moment.wording.intent(o, moment.speaker.id), intents=[o.plain()]) for o in options]


def suggestions(moment: Moment, guesses: Sequence[Sequence[Intent]]) -> list[Offer]:
    """For a line that was not understood: its best guesses, what tactics would do, then anything legal."""
    if not moment.on_turn:
        return answers(moment)
    system, fight, speaker = moment.system, moment.fight, moment.speaker
    legal = [system.decide(fight, speaker), *system.legal_actions(fight, speaker, each=1)]
    playable = [[*done[:1], *guess[1:]] for guess in guesses if guess and (done := _legal(moment, guess[0]))]
    return offers_of(moment, [*playable, *([action] for action in legal)])[:MOST_OFFERS]


def ways_to_peace(moment: Moment) -> list[Offer]:
    """A fight does not stop for the asking: a foe is talked round, or one gives up."""
    foes = [foe.id for foe in moment.fight.foes_of(moment.speaker)]
    target = moment.situation.last_target if moment.situation.last_target in foes else next(iter(foes), None)
    ways = {
        "offer_truce": Intent(
            action=IMPROVISE, target=target, stunt=Stunt(effects=("frighten",), approach="charm")
        ),
        "give_up": Intent(action=IMPROVISE, stunt=Stunt(effects=("colour",), gesture="surrender")),
    }
    return [Offer(label=moment.say(key), intents=[intent]) for key, intent in ways.items()]


def ways_to_complete(moment: Moment, reading: Reading) -> list[list[Intent]]:
    """The line's actions as play would take them; several versions if it leaves out whom, where or what."""
    intents = reading.intents
    if (
        reading.by == "command"
        or not intents
        or not moment.on_turn
        or reading.actor not in (None, moment.speaker.id)
    ):
        return [intents]
    first, *rest = intents
    legal = _legal(moment, first)
    if first.target is None and len({action.target for action in legal}) > 1:
        target = _obvious_target(moment, first, rest, [action.target for action in legal])
        if target:
            return [[first.model_copy(update={"target": target}), *rest]]
        return _versions(legal, rest, "target")
    for slot in ("place", "items"):
        vague = not getattr(first, slot) and not first.target
        if vague and len({getattr(action, slot) for action in legal}) > 1 and getattr(legal[0], slot):
            return _versions(legal, rest, slot)
    return [intents]


def _versions(legal: list[Intent], rest: list[Intent], slot: str) -> list[list[Intent]]:
    by_value: dict[object, Intent] = {}
    for action in legal:
        by_value.setdefault(getattr(action, slot), action)
    return [[action, *rest] for action in by_value.values()][:MOST_TARGETS]


def _obvious_target(
    moment: Moment, first: Intent, rest: list[Intent], targets: list[str | None]
) -> str | None:
    """Whoever the rest of the line names, the last foe attacked, or the only one within reach."""
    for named in (*(intent.target for intent in rest), moment.situation.last_target):
        if named and named in targets:
            return named
    if moment.speaker.id in targets:
        return moment.speaker.id
    beside = {t for t in targets if t and distance(moment.fight[t].at, moment.speaker.at) <= 1}
    return beside.pop() if len(beside) == 1 and not (first.items or first.options) else None


def _legal(moment: Moment, intent: Intent) -> list[Intent]:
    try:
        return list(moment.system.completions(moment.fight, moment.speaker, intent))
    except Refusal:
        return []


def alternatives(moment: Moment, refusal: Refusal, wanted: Sequence[Intent]) -> list[Offer]:
    """The refusal's own suggestions that are legal now, each followed by the wish that it makes possible."""
    if not moment.on_turn:
        return answers(moment)
    plans: list[list[Intent]] = []
    if refusal.reason.kind == "nothing_to_react_to" and wanted[1:] and _legal(moment, wanted[1]):
        # "I raise my shield and strike": the blow is still wished for.
        plans.append([*wanted[1:]])
    for suggestion in refusal.instead:
        for action in _legal(moment, suggestion)[:1]:
            if wanted and action.action != wanted[0].action and _opens_the_way(moment, action, wanted[0]):
                plans.append([action, *wanted])
            plans.append([action])
    return offers_of(moment, plans)[:MOST_OFFERS]


def _opens_the_way(moment: Moment, first: Intent, then: Intent) -> bool:
    """Tried on a copy, and only as far as no die or choice is needed, so it foretells nothing."""
    fight = moment.fight.clone()
    actor = fight[moment.speaker.id]
    try:
        if not all(isinstance(step, Event) for step in beat(moment.system, fight, first)):
            return False
        return actor.id not in fight.acted and bool(moment.system.completions(fight, actor, then))
    except Refusal:
        return False
