"""A state, a yes, a no or a name from the engine, for a question on the scene."""

from collections.abc import Callable, Iterable

from gm_assistant.engine.answering import picked
from gm_assistant.engine.beats import beat
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Thing, around, distance, square_label
from gm_assistant.engine.intents import PASS, Intent, Place
from gm_assistant.engine.places import onto
from gm_assistant.engine.requests import Choice, Roll
from gm_assistant.engine.state import AnyFighter
from gm_assistant.errors import GmError
from gm_assistant.game.commands import AskScene
from gm_assistant.game.reply import Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Turn, answered
from gm_assistant.game.views.moves import KnownTurn
from gm_assistant.game.views.scene import fighter_view
from gm_assistant.text.grammar import Spoken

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


def ask(turn: Turn, command: AskScene) -> Reply:
    game, known = turn.game, {one.id: one for one in turn.game.fight.known()}
    if unknown := [one for one in (*command.who, *command.whom) if one not in known]:
        raise GmError("table.unknown_fighter", words=unknown[0][:60], known=", ".join(known))
    who, whom = [known[one] for one in command.who], [known[one] for one in command.whom]
    if command.topic == "state" or not game.fight.foes_of(game.speaker):
        places = _whereabouts(game, (one for one in game.fight.grid.things if one.id in command.things))
        rows = [*(state_of(game, one) for one in who or (() if places else known.values())), *places]
    else:
        rows = [state_of(game, one) for one in (*who, *whom) if one.out] or _answers(
            game, command.topic, who, whom
        )
    return answered("\n".join(rows) or state_of(game, game.speaker))


def _whereabouts(game: GameSnapshot, things: Iterable[Thing]) -> list[str]:
    """A line for each, the nearest first."""
    here, rows = game.speaker.at, []
    for thing in things:
        name = f"{Spoken(thing.name, game.lang):label}"
        squares, at = min(((distance(here, at), at) for at in thing.at), default=(0, None))
        if at and game.system.uses_map:
            facts = game.say("distance", square=square_label(at), squares=squares)
            name = game.say("state", name=name, facts=facts)
        rows.append((squares, name))
    return [row for _, row in sorted(rows)]


def state_of(game: GameSnapshot, fighter: AnyFighter) -> str:
    view, speaker = fighter_view(fighter, game.wording), game.speaker
    facts = [game.say("health", health=view.health, most=view.max_health), *view.notes]
    if view.at and not view.out:
        key = "square" if fighter is speaker else "distance"
        facts.append(game.say(key, square=view.at, squares=distance(fighter.at, speaker.at)))
    for key, held in (("holds", True), ("carries", False)):
        labels = [item.label for item in view.gear if item.held == held]
        if labels and not view.out and (held or fighter.side == speaker.side):
            facts.append(game.say(key, items=", ".join(labels)))
    return game.say("state", name=view.name, facts=game.say("separator").join(facts))


def _answers(game: GameSnapshot, topic: str, who: list[AnyFighter], whom: list[AnyFighter]) -> list[str]:
    foes = game.fight.foes_of(game.speaker)
    match topic:
        case "reach":
            return [_reach(game.at_next_action(), fighter.id) for fighter in who]
        case "sight":
            return [_sight(game, one, other) for one in who for other in whom if other is not one]
        case "cover":
            pairs = ((one, whom or ([game.speaker] if one in foes else foes)) for one in who)
            return [_cover(game, one, watcher) for one, watchers in pairs for watcher in watchers]
        case "armour":
            return [_armour(game, fighter) for fighter in who]
        case "hurt":
            return [_hurt(game, fighter) for fighter in who]
        case "shelters":
            shelters = [thing for thing in game.fight.grid.things if thing.cover]
            return [game.say(topic if shelters else "no_shelter"), *_whereabouts(game, shelters)]
        case "foes_left":
            names = ", ".join(f"{game.wording.name(foe.id):label}" for foe in foes)
            return [game.say(topic, count=len(foes), foes=names)]
    if topic == "most_hurt" and all(foe.health == foe.max_health for foe in foes):
        return [game.say("nobody_hurt")]
    measures = [_MEASURES[topic](foe, game.speaker) for foe in foes]
    fitting = (foe for foe, measure in zip(foes, measures, strict=True) if measure == min(measures))
    return [game.say(f"foe_{topic}"), *(state_of(game, foe) for foe in fitting)]


def _sight(game: GameSnapshot, watcher: AnyFighter, seen: AnyFighter) -> str:
    grid = game.fight.grid
    names = {"watcher": game.wording.name(watcher.id), "name": game.wording.name(seen.id)}
    if "blinded" in watcher.conditions:
        return game.say("sees_nothing", **names)
    if not grid.terrain.sees(watcher.at, seen.at):
        return game.say("wall_between", **names)
    cover = grid.cover(seen.at, watcher.at)
    behind = [game.say("covered_by", thing=Spoken(cover.name, game.lang), **names)] if cover else []
    return " ".join([game.say("sees", **names), *behind])


def _cover(game: GameSnapshot, fighter: AnyFighter, watcher: AnyFighter) -> str:
    grid = game.fight.grid
    names = {"watcher": game.wording.name(watcher.id), "name": game.wording.name(fighter.id)}
    if not grid.terrain.sees(watcher.at, fighter.at):
        return game.say("behind_a_wall", **names)
    if cover := grid.cover(fighter.at, watcher.at):
        return game.say("has_cover", thing=Spoken(cover.name, game.lang), **names)
    return game.say("no_cover", **names)


def _armour(game: GameSnapshot, fighter: AnyFighter) -> str:
    """Systems show armour in a fighter's notes, among its scores or on its body."""
    system, fight = game.system, game.fight
    readout = system.readout(fight, fighter)
    points = max([int(readout.scores.get("armour", 0)), *(part.armour for part in readout.body)])
    worn = (
        item for item in fighter.gear if getattr(item, "protects", None) or getattr(item, "protection", 0)
    )
    facts = [
        *(Spoken(item.name, game.lang).bare for item in worn),
        *(game.wording.line(note) for note in system.status(fight, fighter) if note.kind == "armoured"),
        *([game.say("armour_points", armour=points)] if points else []),
    ]
    name = game.wording.name(fighter.id)
    return game.say("armoured" if facts else "unarmoured", name=name, facts=", ".join(facts))


def _hurt(game: GameSnapshot, fighter: AnyFighter) -> str:
    key = "is_hurt" if fighter.health < fighter.max_health else "unhurt"
    return game.say(key, name=game.wording.name(fighter.id), health=fighter.health, most=fighter.max_health)


def _reach(game: GameSnapshot, target: str) -> str:
    squares = distance(game.speaker.at, game.fight[target].at)
    values = {"name": game.wording.name(target), "squares": squares}
    if squares <= 1 or not game.system.uses_map:
        return game.say("within_reach", **values)
    if not game.on_turn:
        waiting = game.scene.waiting_for
        return game.say("reach_later", question=waiting.question, **values) if waiting else game.say("over")
    ways = (_way_to(game, target, walk) for walk in game.system.walks)
    way = min(filter(None, ways), key=len, default=[])
    steps = game.say("then").join(game.wording.intent(walk, game.speaker.id) for walk in way)
    text = game.say("can_reach" if way else "cannot_reach", way=steps, **values)
    known = KnownTurn(game)
    blows = known.legal(lambda action: action.target == target, each=1)
    armed = [one for one in blows if "items" in known.system.actions[one.action].takes]
    labels = [move.label for move in known.moves(armed) if move.chance is not None][:_MOST_LISTED]
    return f"{text} {game.say('from_here', actions=', '.join(labels))}" if labels else text


def _way_to(game: GameSnapshot, target: str, walk: Intent) -> list[Intent]:
    """The walks that end beside the target within this turn, if nobody gets in the way."""
    known, towards = KnownTurn(game), walk.model_copy(update={"place": Place(of=target)})
    beside = [at for at in sorted(around(known.fight[target].at)) if known.fight.is_free(at)]
    for count in range(1, _MOST_WALKS + 1):
        if any(not known.refusal(walk.model_copy(update={"place": onto(at)})) for at in beside):
            return [towards] * count
        if not _rehearse(known, towards) or known.fight.turn != known.actor.id:
            break
    return []


def _rehearse(known: KnownTurn, walk: Intent) -> bool:
    """Walk on the copy, with every reaction declined. False if it is illegal, or would take a die."""
    if known.refusal(walk):
        return False
    procedure, answer = beat(known.system, known.fight, known.system.bind(walk)), None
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
