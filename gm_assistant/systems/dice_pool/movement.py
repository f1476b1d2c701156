"""Getting about: the stance's free steps, and the move that costs an action."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Self

from gm_assistant.engine.events import Refusal, event
from gm_assistant.engine.grid import distance, square_label
from gm_assistant.engine.intents import Intent, Place
from gm_assistant.engine.places import COMPASS, Path, destination_of, route
from gm_assistant.engine.requests import Procedure
from gm_assistant.systems.dice_pool.action import Cost, Deed
from gm_assistant.systems.dice_pool.harm import release_lapsed
from gm_assistant.systems.dice_pool.state import PRONE, Character, Firefight

MOVE = "move"


def free_steps(fight: Firefight, fighter: Character) -> int:
    steps = 0 if fighter.rooted else fight.stance_of(fighter).steps
    return max(0, (min(steps, fight.rules.crawl) if fighter.lame else steps) - fighter.now.steps)


def run_steps(fight: Firefight, fighter: Character) -> int:
    if fighter.now.ran or fighter.lame or fighter.rooted or fighter.out_of_time:
        return 0
    return fighter.movement * fight.rules.metres_per_movement


def short_of_barrages(fight: Firefight, mover: Character, path: Path) -> Path:
    barred = fight.barred(mover)
    return tuple(takewhile(lambda square: square not in barred, path))


def check_unrooted(actor: Character) -> None:
    if PRONE in actor.conditions:
        raise Refusal("on_the_ground", PRONE, actor, instead=[Intent(action=MOVE)])
    if actor.rooted:
        raise Refusal("bound_in_place", "passing_states", actor)


def way(fight: Firefight, mover: Character, place: Place, steps: int) -> Path:
    """The route to `place`, as far as the first barrage."""
    open_path = short_of_barrages(fight, mover, route(fight, mover, place, steps, MOVE))
    if not open_path:
        raise Refusal("barred", "barrage", mover)
    return open_path


def approach(fight: Firefight, actor: Character, other: Character) -> Path:
    """The free steps that bring `actor` next to `other`; none if it is there."""
    metres, steps = fight.metres(actor, other), free_steps(fight, actor)
    if metres <= 1:
        return ()
    check_unrooted(actor)
    if metres <= steps + 1 and metres == distance(actor.at, other.at):
        blocked = fight.occupied() | fight.barred(actor)
        for square, path in fight.grid.terrain.paths(actor.at, steps, blocked).items():
            if distance(square, other.at) <= 1:
                return path
    closer = [Intent(action=MOVE, target=other.id)]
    raise Refusal("out_of_reach", "grid", actor, other, instead=closer, metres=metres, steps=steps)


def walk(fight: Firefight, mover: Character, path: Path) -> Procedure[None]:
    """Follow `path`. The rest of a group keeps up with its leader."""
    if not path:
        return
    band, free = fight.band(mover), free_steps(fight, mover)
    mover.now.steps += min(free, len(path))
    mover.now.ran |= len(path) > free
    yield from _arrive(fight, mover, path, ran=len(path) > free)
    for follower in band:
        if follower is not mover and distance(follower.at, mover.at) > 1:
            try:
                trail = way(
                    fight, follower, Place(of=mover.id), fight.rules.crawl if follower.lame else len(path)
                )
            except Refusal:
                continue
            yield from _arrive(fight, follower, trail, ran=len(path) > free)
    release_lapsed(fight)


def _arrive(fight: Firefight, mover: Character, path: Path, ran: bool) -> Procedure[None]:
    mover.at = path[-1]
    # A fighter who is closing in only happens to pass behind things.
    shooters = fight.foes_of(mover) if mover.carried("gun") and not fight.in_contact(mover) else []
    cover = next(filter(None, (fight.grid.cover(mover.at, foe.at) for foe in shooters)), None)
    yield event(
        "takes_cover" if cover else "moves",
        MOVE,
        mover,
        ran=ran,
        square=square_label(mover.at),
        metres=len(path),
        thing=cover.id if cover else None,
    )


class Move(Deed):
    """Free within the stance's steps, an action beyond them. `amount` is in metres. Prone, it gets up."""

    action: str = MOVE
    aims_at = "anyone"
    takes = ("place", "amount")
    accepts = ("sprint", "free_step")

    @classmethod
    def candidates(cls, fight: Firefight, actor: Character) -> Iterator[Self]:
        towards = (Place(of=foe.id) for foe in fight.foes_of(actor))
        yield from (cls(place=place) for place in (Place(relation="cover"), *towards, Place(relation="away")))

    def filled_from(self, other: Intent) -> Self:
        return self if self.target else super().filled_from(other)

    def path(self, fight: Firefight, actor: Character) -> Path:
        check_unrooted(actor)
        place, free = destination_of(self), free_steps(fight, actor)
        steps = free + (0 if "free_step" in self.options else run_steps(fight, actor))
        if not steps:
            raise Refusal("no_steps_left", "unusable_parts" if actor.lame else MOVE, actor)
        if self.amount is not None:
            if not 1 <= self.amount <= steps:
                raise Refusal("too_many_metres", MOVE, actor, steps=steps)
            steps = self.amount
        elif free and place.relation in ("away", *COMPASS) and "sprint" not in self.options:
            # With no goal to reach and no distance stated, keep the action.
            steps = free
        return way(fight, actor, place, steps)

    def cost(self, fight: Firefight, actor: Character) -> Cost | None:
        """Finding the path is also what checks the move."""
        if PRONE in actor.conditions:
            if actor.out_of_time:
                raise Refusal("no_steps_left", PRONE, actor)
            return Cost(fight.rules.other_delay)
        return (
            Cost(fight.rules.other_delay) if len(self.path(fight, actor)) > free_steps(fight, actor) else None
        )

    def least_cost(self, fight: Firefight, actor: Character) -> None:
        return None

    def perform(self, fight: Firefight, actor: Character) -> Procedure[bool | None]:
        if actor.conditions.pop(PRONE, None):
            yield event("stands", PRONE, actor)
        else:
            yield from walk(fight, actor, self.path(fight, actor))
        return None
