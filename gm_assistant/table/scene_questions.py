"""A yes, a no or a name from the engine, for a plain question on the scene."""

from collections.abc import Callable

from gm_assistant.engine.answering import picked
from gm_assistant.engine.beats import beat
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import around, distance
from gm_assistant.engine.intents import PASS, Intent, Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.requests import Choice, Roll
from gm_assistant.engine.state import AnyFighter
from gm_assistant.table.moment import Moment
from gm_assistant.table.moves import Prospect
from gm_assistant.table.questions import state_of, whereabouts
from gm_assistant.table.reply import Reply
from gm_assistant.text.grammar import Spoken
from gm_assistant.understand.phrases.inquiries import Inquiry, inquiry_in

_MOST_WALKS = 6
_MOST_LISTED = 3
# For each superlative, what the foe has least of, as seen by the speaker.
_MEASURES: dict[str, Callable[[AnyFighter, AnyFighter], float]] = {
    "weakest": lambda foe, _: foe.health,
    "toughest": lambda foe, _: -foe.health,
    "most_hurt": lambda foe, _: foe.health / foe.max_health,
    "nearest": lambda foe, speaker: distance(foe.at, speaker.at),
    "farthest": lambda foe, speaker: -distance(foe.at, speaker.at),
}


def scene_answer(line: str, moment: Moment) -> Reply | None:
    inquiry = inquiry_in(line, moment.situation)
    if inquiry is None or not moment.fight.foes_of(moment.speaker):
        return None
    fallen = [state_of(moment, fighter) for fighter in (*inquiry.who, *inquiry.whom) if fighter.out]
    text = "\n".join(fallen or _answers(moment, inquiry))
    return Reply(status="answered", narration=text) if text else None


def _answers(moment: Moment, inquiry: Inquiry) -> list[str]:
    topic, who, whom = inquiry
    foes = moment.fight.foes_of(moment.speaker)
    match topic:
        case "reach":
            return [_reach(moment.at_next_action(), fighter.id) for fighter in who]
        case "sight":
            return [_sight(moment, one, other) for one in who for other in whom if other is not one]
        case "cover":
            pairs = ((one, whom or ([moment.speaker] if one in foes else foes)) for one in who)
            return [_cover(moment, one, watcher) for one, watchers in pairs for watcher in watchers]
        case "armour":
            return [_armour(moment, fighter) for fighter in who]
        case "hurt":
            return [_hurt(moment, fighter) for fighter in who]
        case "shelters":
            shelters = [thing for thing in moment.fight.grid.things if thing.cover]
            return [moment.say(topic if shelters else "no_shelter"), *whereabouts(moment, shelters)]
        case "foes_left":
            names = ", ".join(f"{moment.wording.name(foe.id):label}" for foe in foes)
            return [moment.say(topic, count=len(foes), foes=names)]
    if topic == "most_hurt" and all(foe.health == foe.max_health for foe in foes):
        return [moment.say("nobody_hurt")]
    measures = [_MEASURES[topic](foe, moment.speaker) for foe in foes]
    fitting = (foe for foe, measure in zip(foes, measures, strict=True) if measure == min(measures))
    return [moment.say(f"foe_{topic}"), *(state_of(moment, foe) for foe in fitting)]


def _sight(moment: Moment, watcher: AnyFighter, seen: AnyFighter) -> str:
    grid = moment.fight.grid
    names = {"watcher": moment.wording.name(watcher.id), "name": moment.wording.name(seen.id)}
    if "blinded" in watcher.conditions:
        return moment.say("sees_nothing", **names)
    if not grid.terrain.sees(watcher.at, seen.at):
        return moment.say("wall_between", **names)
    cover = grid.cover(seen.at, watcher.at)
    behind = [moment.say("covered_by", thing=Spoken(cover.name, moment.lang), **names)] if cover else []
    return " ".join([moment.say("sees", **names), *behind])


def _cover(moment: Moment, fighter: AnyFighter, watcher: AnyFighter) -> str:
    grid = moment.fight.grid
    names = {"watcher": moment.wording.name(watcher.id), "name": moment.wording.name(fighter.id)}
    if not grid.terrain.sees(watcher.at, fighter.at):
        return moment.say("behind_a_wall", **names)
    if cover := grid.cover(fighter.at, watcher.at):
        return moment.say("has_cover", thing=Spoken(cover.name, moment.lang), **names)
    return moment.say("no_cover", **names)


def _armour(moment: Moment, fighter: AnyFighter) -> str:
    """Systems show armour in a fighter's notes, among its scores or on its body."""
    system, fight = moment.system, moment.fight
    readout = system.readout(fight, fighter)
    points = max([int(readout.scores.get("armour", 0)), *(part.armour for part in readout.body)])
    worn = (
        item for item in fighter.gear if getattr(item, "protects", None) or getattr(item, "protection", 0)
    )
    facts = [
        *(Spoken(item.name, moment.lang).bare for item in worn),
        *(moment.wording.line(note) for note in system.status(fight, fighter) if note.kind == "armoured"),
        *([moment.say("armour_points", armour=points)] if points else []),
    ]
    name = moment.wording.name(fighter.id)
    return moment.say("armoured" if facts else "unarmoured", name=name, facts=", ".join(facts))


def _hurt(moment: Moment, fighter: AnyFighter) -> str:
    key = "is_hurt" if fighter.health < fighter.max_health else "unhurt"
    return moment.say(
        key, name=moment.wording.name(fighter.id), health=fighter.health, most=fighter.max_health
    )


def _reach(moment: Moment, target: str) -> str:
    squares = distance(moment.speaker.at, moment.fight[target].at)
    values = {"name": moment.wording.name(target), "squares": squares}
    if squares <= 1 or not moment.system.uses_map:
        return moment.say("within_reach", **values)
    if not moment.on_turn:
        waiting = moment.scene.waiting_for
        return (
            moment.say("reach_later", question=waiting.question, **values) if waiting else moment.say("over")
        )
    ways = (_way_to(moment, target, walk) for walk in moment.system.walks)
    way = min(filter(None, ways), key=len, default=[])
    steps = moment.say("then").join(moment.wording.intent(walk, moment.speaker.id) for walk in way)
    text = moment.say("can_reach" if way else "cannot_reach", way=steps, **values)
    prospect = Prospect(moment)
    blows = prospect.legal(lambda action: action.target == target, each=1)
    armed = [one for one in blows if "items" in prospect.system.actions[one.action].takes]
    labels = [move.label for move in prospect.moves(armed) if move.chance is not None][:_MOST_LISTED]
    return f"{text} {moment.say('from_here', actions=', '.join(labels))}" if labels else text


def _way_to(moment: Moment, target: str, walk: Intent) -> list[Intent]:
    """The walks that end beside the target within this turn, if nobody gets in the way."""
    prospect, towards = Prospect(moment), walk.model_copy(update={"place": Place(of=target)})
    beside = [at for at in sorted(around(prospect.fight[target].at)) if prospect.fight.is_free(at)]
    for count in range(1, _MOST_WALKS + 1):
        if any(not prospect.refusal(walk.model_copy(update={"place": onto(at)})) for at in beside):
            return [towards] * count
        if not _rehearse(prospect, towards) or prospect.fight.turn != prospect.actor.id:
            break
    return []


def _rehearse(prospect: Prospect, walk: Intent) -> bool:
    """Walk on the copy, with every reaction declined. False if it is illegal, or would take a die."""
    if prospect.refusal(walk):
        return False
    procedure, answer = beat(prospect.system, prospect.fight, prospect.system.bind(walk)), None
    try:
        while not isinstance(asked := procedure.send(answer), Roll):
            answer = picked(Intent(action=PASS), asked) if isinstance(asked, Choice) else None
            if isinstance(asked, Choice) and answer is None:
                break
    except StopIteration:
        return True
    except Refusal:
        pass
    return False
