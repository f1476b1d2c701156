"""Whom a step is aimed at."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any

from gm_assistant.engine.grid import distance
from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.understand.fight.pronouns import CLITICS
from gm_assistant.understand.fight.steps import Step
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE, PROPS, Token

# How far from a thing "the one behind it" may stand.
_BY_A_THING = 2
_CARE = {"heal", "press", "medicine"}


@dataclass(frozen=True, slots=True)
class Aim:
    # Several where the words fit several fighters, in the order in which they are numbered.
    ids: tuple[str, ...] = ()
    others: tuple[str, ...] = ()
    token: Token | None = None


def has_role(tokens: Sequence[Token], *roles: str) -> bool:
    return any(token.live and not token.roles.isdisjoint(roles) for token in tokens)


def words_before(tokens: Sequence[Token], token: Token, count: int) -> list[Token]:
    """Up to `count` words of the same clause, the nearest first."""
    before: list[Token] = []
    for earlier in reversed(tokens[: tokens.index(token)]):
        if not earlier.is_word or "and" in earlier.opens or len(before) == count:
            break
        before.append(earlier)
    return before


def sides_for(step: Step, aims_at: str) -> tuple[str, ...]:
    return {"foe": (FOE,), "ally": (ALLY,)}.get(aims_at, step.guess.sides or (FOE, ALLY))


def stated_aim(step: Step, sides: Sequence[str], situation: Situation) -> Aim:
    """The fighter whom the step's own words name or describe."""
    named = [token for token in step.tokens if token.live and token.word in sides]
    named.sort(key=lambda token: sides.index(token.word) - _prominence(token, step))
    # "Je m'enfile la potion" says no more than "je la bois".
    reflexive = has_role(step.core, "myself") and not any("drink" in token.cues for token in step.core)
    if tuple(sides) == (ALLY,) and not named and reflexive:
        return Aim((situation.speaker.id,))
    if FOE in sides and situation.last_target:
        named = [token for token in named if not _follows_another(token, step.core)]
    if named and _prominence(named[0], step) > -2:
        first, *rest = named
        beside = (token for token in rest if token.word == first.word and _prominence(token, step) >= -1)
        others = dict.fromkeys(token.fighters[0] for token in beside if token.fighters != first.fighters)
        namesakes = [situation.fight[fighter_id] for fighter_id in first.fighters]
        return Aim(_narrowed(namesakes, step.tokens, situation), tuple(others), first)
    return _described(step, sides, situation) or _wrong_side(step, sides)


def implied_aim(line: Sequence[Token], step: Step, sides: Sequence[str], situation: Situation) -> Aim:
    """Whom a step that names nobody is about: somebody named elsewhere in the line, or the last target."""
    pronoun = has_role(step.tokens, "pronoun", "again") or any(
        word.word in CLITICS and _is_infinitive(verb) for word, verb in pairwise(step.core)
    )
    stunt = step.guess.meaning.action == IMPROVISE
    if stunt:
        pronoun = _is_done_to_somebody(step, pronoun)
    # In "I shoot him... no, I only aim", the deed is taken back and its target is not.
    pronoun |= FOE in sides and any(token.refers for token in step.tokens)
    if not pronoun and sides != (FOE,):
        # "Tomas saigne, je fais un garrot" is for Tomas.
        topics = [token for token in step.tokens if token.topic and (token.word,) == tuple(sides)]
        if any(token.live and token.cues & _CARE for token in step.core):
            # So is "je rejoins Tomas et je fais un garrot".
            earlier = line[: line.index(step.tokens[0])]
            topics += (token for token in earlier if token.live and (token.word,) == tuple(sides))
        return Aim(next((token.fighters for token in topics if _needs_care(token, line, situation)), ()))
    start = line.index(step.tokens[0])
    if sides != (FOE,) and _stands_for_an_item(line[:start], step):
        return Aim()
    own = [token for token in step.tokens if token.topic]
    own += (token for token in step.tokens if token.retracted or (pronoun and not token.live))
    own += (token for token in step.tokens if stunt and token.quoted)
    for token in (*own, *reversed(line[:start]), *line[start + len(step.tokens) :]):
        if token.word in sides and (token.live or pronoun or token in own) and not _is_bystander(token, line):
            if situation.last_target and _is_not_the_pronoun(token, line):
                continue
            namesakes = [situation.fight[fighter_id] for fighter_id in token.fighters]
            return Aim(_narrowed(namesakes, line, situation))
    if not pronoun:
        # "Je ne frappe pas vraiment le garde, je fais semblant" denies the blow, and not the guard.
        spared = (token for token in line if token.word == FOE and token.denied and not token.remark)
        kept = next((token for token in spared if not _is_ruled_out(token, line)), None)
        return Aim(kept.fighters if kept else ())
    last = situation.fight.find(situation.last_target)
    if last and last in situation.fight.known() and _side(last, situation) in sides:
        return Aim((last.id,))
    pool = _pool(sides[0], situation)
    if stunt and len(pool) > 1:
        pool = [fighter for fighter in pool if distance(situation.speaker.at, fighter.at) <= 1]
    return Aim((pool[0].id,)) if len(pool) == 1 else Aim()


def _follows_another(name: Token, clause: Sequence[Token]) -> bool:
    """ "I push him into the guard" tells of two foes, and "je le frappe, ce garde" of one."""
    before = clause[: clause.index(name)] if name in clause else []
    at = next((at for at, token in enumerate(before) if token.live and token.refers == "object"), None)
    if at is None:
        return False
    return before[at].word in ("him", "her") or has_role(before[at:], "subordinator", "condition", "reason")


def _is_not_the_pronoun(name: Token, line: Sequence[Token]) -> bool:
    """In "I shoot him, not the guard", the guard is who it is not."""
    before = words_before(line, name, 4)
    excluded = any(
        "without" in word.roles or (not at and "not" in word.roles) for at, word in enumerate(before)
    )
    return name.denied and excluded and any(token.refers for token in line)


def _is_done_to_somebody(step: Step, pronoun: bool) -> bool:
    """In "I flip the table and hide behind it", "it" is nobody; in "sand in his eyes", "his" is somebody."""
    words = [token for token in step.tokens if token.live]
    first_person = any(token.word in FIRST_PERSON for token in words)
    if any(token.word in ("lui", "him") or (first_person and "his" in token.opens) for token in words):
        return True
    return pronoun and not any(token.cues & PROPS or token.items for token in words)


def _needs_care(token: Token, line: Sequence[Token], situation: Situation) -> bool:
    fighter = situation.fight[token.fighters[0]]
    hurt = fighter.health < fighter.max_health or bool(fighter.conditions)
    return hurt or "stative" in line[line.index(token) + 1].roles


def _is_infinitive(token: Token) -> bool:
    return token.word == "faire" or (bool(token.cues) and token.word.endswith(("er", "ir", "re")))


def _stands_for_an_item(earlier: Sequence[Token], step: Step) -> bool:
    """In "je sors ma potion et je la bois", "la" is nobody."""
    named = any(token.items for token in (*earlier, *step.tokens))
    return named and not any(token.word in ("le", "lui", "him", "her") for token in step.core)


def _is_ruled_out(token: Token, line: Sequence[Token]) -> bool:
    before = words_before(line, token, 3)
    denied_itself = any(word.roles & {"not", "without", "abandoned"} for word in before[:1]) or (
        len(before) > 1 and "at" in before[0].roles and not _only_the_means(before, line)
    )
    return not before or denied_itself or _is_bystander(token, line)


def _only_the_means(before: Sequence[Token], line: Sequence[Token]) -> bool:
    """ "Pas de rafale sur le garde, une seule balle" changes the means, and keeps the guard."""
    denied_at = line.index(before[0])
    return any(word.cues for word in before) and not has_role(line[denied_at:], "subject")


def _is_bystander(token: Token, tokens: Sequence[Token]) -> bool:
    # "Je ne laisse pas le garde filer" does not leave the guard aside.
    before = takewhile(lambda word: word.word != "pas", words_before(tokens, token, 2))
    return any("bystander" in word.roles for word in before)


def _prominence(token: Token, step: Step) -> float:
    before = words_before(step.tokens, token, len(step.tokens))
    score = 2.0 * (token in step.core)
    if _is_bystander(token, step.tokens):
        return score - 4
    if any(word.opens & {"reason", "condition"} for word in before[1:]):
        score -= 1.5
    if before and "push" in before[0].cues:
        # In "je pousse le garde vers le chien", the dog is only a direction.
        score += 2
    return score + (-0.5 if not before else 1 if "at" in before[0].roles else 0)


def _side(fighter: AnyFighter, situation: Situation) -> str:
    return ALLY if fighter.side == situation.speaker.side else FOE


def _pool(side: str, situation: Situation) -> list[AnyFighter]:
    fight, speaker = situation.fight, situation.speaker
    return fight.foes_of(speaker) if side == FOE else fight.allies_of(speaker)


def _narrowed(fighters: list[AnyFighter], tokens: Sequence[Token], situation: Situation) -> tuple[str, ...]:
    """Those of `fighters` whom the words describe best. The fallen count only if nobody else fits."""
    here = situation.speaker.at
    fighters = [fighter for fighter in fighters if not fighter.out] or fighters[:1]
    squares = [
        at for token in tokens if token.live for thing in token.things for at in _squares(thing, situation)
    ]
    measures: dict[str, Callable[[AnyFighter], Any]] = {
        "other": lambda fighter: fighter.id == situation.last_target,
        "hurt": lambda fighter: (fighter.health / fighter.max_health, -len(fighter.conditions)),
        "nearest": lambda fighter: distance(here, fighter.at),
        "farthest": lambda fighter: -distance(here, fighter.at),
    }
    wanted = [measure for role, measure in measures.items() if has_role(tokens, role)]
    if squares:
        wanted.append(lambda fighter: min(_BY_A_THING + 1, *(distance(at, fighter.at) for at in squares)))
    for measure in wanted:
        least = min(map(measure, fighters))
        fighters = [fighter for fighter in fighters if measure(fighter) == least]
    return tuple(fighter.id for fighter in fighters)


def _squares(thing_id: str, situation: Situation) -> tuple[tuple[int, int], ...]:
    thing = situation.fight.grid.thing(thing_id)
    return thing.at if thing else ()


def _described(step: Step, sides: Sequence[str], situation: Situation) -> Aim | None:
    side = ALLY if ALLY in sides and has_role(step.tokens, "friend") else sides[0]
    pool = _pool(side, situation)
    by_a_thing = has_role(step.tokens, "the_one") and any(token.things for token in step.tokens)
    # "D'un abri à l'autre" describes nobody.
    # Nor does "je le frappe de l'autre".
    not_a_foe = has_role(step.core, "one_to_another") or any(token.refers == "object" for token in step.core)
    marks = ("nearest", "farthest", "hurt", *["other"] * (not not_a_foe))
    described = has_role(step.core, *marks) and len(sides) == 1
    if pool and (described or by_a_thing or (side == ALLY and has_role(step.tokens, "friend"))):
        return Aim(_narrowed(pool, step.tokens, situation))
    return None


def _wrong_side(step: Step, sides: Sequence[str]) -> Aim:
    """ "Je frappe Tomas" is aimed at Tomas, for the engine to refuse, and not at the nearest foe."""
    for token in takewhile(lambda word: not (word.live and word.refers == "object"), step.core):
        if token.live and token.word in (FOE, ALLY) and token.word not in (*sides, *step.guess.sides):
            before = words_before(step.tokens, token, 1)
            direct = before and (before[0].cues or "at" in before[0].roles)
            if direct and _prominence(token, step) >= 2:
                return Aim(token.fighters, token=token)
    return Aim()
