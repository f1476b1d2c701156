"""The closed set of effects. Each is promised and carried out side by side, so the two cannot drift apart."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gm_assistant.engine import morale
from gm_assistant.engine.events import Detail, Event, event
from gm_assistant.engine.grid import Thing, square_label
from gm_assistant.engine.intents import Place
from gm_assistant.engine.places import squares_of
from gm_assistant.engine.requests import Procedure
from gm_assistant.engine.state import FLED, SURRENDERED, AnyFight, AnyFighter, Hazard, Item, lurkers, reveal
from gm_assistant.engine.stunts import staging
from gm_assistant.engine.stunts.drafts import LIGHT, SPOKEN
from gm_assistant.engine.stunts.mechanics import AnyMechanics, Outcome
from gm_assistant.engine.stunts.props import hazard_of, is_solid, wreck
from gm_assistant.engine.stunts.ruling import Ruling, acting_effects
from gm_assistant.engine.stunts.states import SWAYED

RULE = "stunt_effects"


@dataclass(frozen=True, slots=True)
class Stake:
    """One consequence: how the ruling states it, what it means in this system, and how it is carried out."""

    promise: Event
    gist: Event | None
    apply: Callable[[], Procedure[None]]
    # It lapses if this fighter is already out.
    on: AnyFighter


class Stakes:
    def __init__(
        self, mechanics: AnyMechanics, fight: AnyFight, actor: AnyFighter, ruling: Ruling, place: Place | None
    ) -> None:
        self.mechanics, self.fight, self.actor, self.place = mechanics, fight, actor, place
        self.ruling, self.shape = ruling, ruling.shape

    def on_success(self) -> Iterator[Stake]:
        at_a_foe = {
            "damage": self._damage,
            "knock_down": self._knock_down,
            "push": self._push,
            "disarm": self._disarm,
            "blind": self._blind,
            "restrain": self._restrain,
            "frighten": self._frighten,
        }
        others: dict[str, Callable[[], Iterator[Stake]]] = {
            "edge": self._edge,
            "make_cover": self._make_cover,
            "destroy_cover": self._destroy_cover,
            "hazard": self._hazard,
            "move": self._move,
            "learn": self._learn,
            "drop": self._drop,
            "lie_down": lambda: self._knock_down(self.actor),
            "surrender": lambda: self._with_followers(SURRENDERED),
            "flee": lambda: self._with_followers(FLED),
        }
        gesture = self.ruling.stunt.gesture
        for effect in [gesture] if gesture else acting_effects(self.shape.effects):
            if effect in at_a_foe:
                yield from (stake for foe in self.shape.foes for stake in at_a_foe[effect](foe))
            elif effect != "colour":
                yield from others[effect]()

    def on_failure(self) -> Iterator[Stake]:
        match self.ruling.risk:
            case "fall":
                yield from self._knock_down(self.actor)
            case "hurt":
                yield self._harm(self.actor, LIGHT)
            case "exposed":
                yield self._state(self.actor, "exposed")

    def _stake(
        self,
        kind: str,
        on: AnyFighter,
        outcome: Outcome | None,
        apply: Callable[[], Procedure[None]],
        item: Item | Thing | None = None,
        **data: Detail,
    ) -> Stake:
        gist = self.mechanics.gist(self.fight, outcome, self.ruling.size) if outcome else None
        return Stake(event(f"promise_{kind}", RULE, on, None, item, None, **data), gist, apply, on)

    def _harm(self, victim: AnyFighter, size: int) -> Stake:
        return Stake(
            event("promise_harm", RULE, victim),
            self.mechanics.gist(self.fight, "harm", size),
            lambda: self.mechanics.hurt(self.fight, self.actor, victim, size),
            victim,
        )

    def _state(self, fighter: AnyFighter, state: Outcome, kind: str | None = None) -> Stake:
        rounds = self.ruling.rounds
        return self._stake(
            kind or state,
            fighter,
            state,
            lambda: self.mechanics.afflict(self.fight, fighter, state, rounds),
            rounds=rounds,
        )

    def _leaves(self, fighter: AnyFighter, why: str) -> Stake:
        def leave() -> Procedure[None]:
            self.mechanics.take_out(self.fight, fighter, why)
            yield event(why, RULE, fighter)

        return self._stake(why, fighter, None, leave)

    def _damage(self, foe: AnyFighter) -> Iterator[Stake]:
        yield self._harm(foe, self.ruling.size)

    def _knock_down(self, foe: AnyFighter) -> Iterator[Stake]:
        yield self._stake("prone", foe, "prone", lambda: self.mechanics.knock_down(self.fight, foe))

    def _push(self, foe: AnyFighter) -> Iterator[Stake]:
        fight, prop = self.fight, self.shape.prop
        if not fight.grid.rows:
            yield self._state(foe, "exposed", "driven_back")
            return
        goals = prop.at if isinstance(prop, Thing) and staging.is_pushed_into(self.shape) else ()
        goals = goals or (squares_of(fight, self.place.of) if self.place and self.place.of else ())
        away = not goals or (self.place is not None and self.place.relation == "away")

        def push() -> Procedure[None]:
            square = staging.pushed_to(fight, self.actor, foe, None if away else goals[0])
            if square == foe.at:
                yield event("stunt_cornered", RULE, foe)
                yield from self.mechanics.afflict(fight, foe, "exposed", self.ruling.rounds)
            else:
                self.mechanics.displace(fight, foe, square)
                yield event("stunt_pushed", RULE, foe, square=square_label(square))

        yield self._stake("pushed", foe, "pushed", push, squares=staging.PUSH_SQUARES)

    def _disarm(self, foe: AnyFighter) -> Iterator[Stake]:
        if weapon := self.mechanics.weapon(foe):
            yield self._loses(foe, weapon)

    def _loses(self, fighter: AnyFighter, item: Item) -> Stake:
        return self._stake(
            "disarmed", fighter, "disarmed", lambda: self.mechanics.drop(self.fight, fighter, item), item
        )

    def _blind(self, foe: AnyFighter) -> Iterator[Stake]:
        yield self._state(foe, "distracted" if self.shape.approach in SPOKEN else "blinded")

    def _restrain(self, foe: AnyFighter) -> Iterator[Stake]:
        yield self._state(foe, "restrained")

    def _frighten(self, foe: AnyFighter) -> Iterator[Stake]:
        charmed, rounds = self.shape.approach == "charm", self.ruling.rounds
        fight, mechanics = self.fight, self.mechanics
        # Where foes have morale, words can make them give up.
        listens = not morale.is_beast(foe) and self.shape.approach in SPOKEN if fight.morale else charmed
        way_out = SURRENDERED if listens or (fight.morale and foe.id in fight.morale.staying) else FLED
        if mechanics.is_breaking(fight, foe):
            yield self._leaves(foe, way_out)
            return
        if fight.morale:
            chance = round(100 * morale.chance_to_break(fight, foe))
            promise = event("promise_morale", morale.RULE, foe, chance=chance, flees=way_out == FLED)
            yield Stake(
                promise,
                None,
                lambda: morale.test(fight, foe, "morale_pressed", way_out, mechanics.take_out),
                foe,
            )
        if charmed:
            yield self._stake(SWAYED, foe, None, lambda: mechanics.afflict(fight, foe, SWAYED, rounds))
        else:
            yield self._state(foe, "frightened")

    def _edge(self) -> Iterator[Stake]:
        friend = self.shape.friend
        yield self._stake("edge", friend, "edge", lambda: self.mechanics.give_edge(self.fight, friend))

    def _make_cover(self) -> Iterator[Stake]:
        fight, actor, prop = self.fight, self.actor, self.shape.prop
        if not (isinstance(prop, Thing) and is_solid(prop) and self.mechanics.has_cover):
            yield self._state(actor, "sheltered")
            return

        def build() -> Procedure[None]:
            square = staging.cover_square(fight, actor, prop)
            if square is None:
                yield from self.mechanics.afflict(fight, actor, "sheltered", self.ruling.rounds)
                return
            cover = "solid" if prop.cover or "heavy" in prop.properties else "light"
            fight.grid = fight.grid.with_thing(prop.model_copy(update={"at": (square,), "cover": cover}))
            yield event("cover_made", RULE, actor, None, prop, square=square_label(square))

        yield self._stake("cover", actor, "cover", build, prop)

    def _destroy_cover(self) -> Iterator[Stake]:
        fight, prop, foe = self.fight, self.shape.prop, self.shape.foe
        plain = not (isinstance(prop, Thing) and prop.cover)
        if not is_solid(prop):
            yield self._spoils(shelters=not plain)
            return

        def destroy() -> Procedure[None]:
            if isinstance(prop, Thing):
                wreck(fight, prop)
                yield event("cover_destroyed", RULE, self.actor, None, prop, plain=plain)
            if foe and foe.conditions.pop("sheltered", None):
                yield event("recovers", "passing_states", foe, state="sheltered")

        yield self._stake("no_cover", self.actor, None, destroy, prop, plain=plain)
        if foe and not self.mechanics.has_cover:
            yield self._state(foe, "exposed")

    def _spoils(self, *, shelters: bool) -> Stake:
        """A fixed thing loses a tyre or a lock, which the story may use, and stands as it stood."""
        actor, prop = self.actor, self.shape.prop

        def spoil() -> Procedure[None]:
            yield event("thing_spoilt", RULE, actor, None, prop)

        return self._stake("spoilt", actor, None, spoil, prop, shelters=shelters)

    def _hazard(self) -> Iterator[Stake]:
        fight, actor, spot = self.fight, self.actor, self.ruling.stage.spot
        kind, rounds = hazard_of(self.shape.prop, ablaze=self.shape.ablaze), self.ruling.rounds + 1
        where: dict[str, Detail] = {"mapless": spot is None, "square": square_label(spot) if spot else None}

        def spread() -> Procedure[None]:
            terrain = fight.grid.terrain
            around = [at for at in (spot, *terrain.neighbours(spot)) if at in terrain.floor] if spot else []
            spared = {friend.at for friend in (actor, *fight.allies_of(actor))}
            squares = tuple(at for at in around if at not in spared) or tuple(around)
            # The same ground is not made dangerous twice over.
            fight.hazards = [
                other
                for other in fight.hazards
                if (spot not in other.at if spot else fight[other.maker].side != actor.side)
            ]
            fight.hazards.append(Hazard(kind=kind, at=squares, rounds=rounds, maker=actor.id))
            yield event("hazard_made", "hazards", actor, None, None, None, hazard=kind, **where)

        gist = self.mechanics.gist(fight, "prone" if kind == "slick" else "harm", LIGHT)
        promise = event(
            "promise_hazard", "hazards", actor, None, None, None, hazard=kind, rounds=rounds, **where
        )
        promise.data["bite"] = "bite_fall" if kind == "slick" else "bite_harm"
        yield Stake(promise, gist, spread, actor)

    def _move(self) -> Iterator[Stake]:
        actor, landing = self.actor, self.ruling.stage.landing
        if landing is None:
            # With no map, the move that brings a blow home is part of that blow.
            if len(self.shape.effects) == 1:
                yield self._state(actor, "sheltered", "out_of_reach")
            return

        def leap() -> Procedure[None]:
            if self.fight.is_free(landing):
                self.mechanics.displace(self.fight, actor, landing)
                yield event("stunt_leaps", RULE, actor, square=square_label(landing))

        if landing != actor.at:
            yield self._stake("leap", actor, "leap", leap, square=square_label(landing))

    def _learn(self) -> Iterator[Stake]:
        fight, actor, foe = self.fight, self.actor, self.shape.foe

        def learn() -> Procedure[None]:
            hidden = lurkers(fight, actor)
            yield from (reveal(lurker) for lurker in hidden)
            if not hidden:
                yield event("nobody_lurks", RULE, actor)
            for item in (item for item in foe.gear if item.id not in foe.holding) if foe else ():
                yield event("notices_item", RULE, actor, foe, item)

        yield self._stake("learns", actor, None, learn)
        if foe:
            yield self._state(foe, "exposed", "weak_spot")

    def _drop(self) -> Iterator[Stake]:
        prop = self.shape.prop
        item = prop if isinstance(prop, Item) else self.mechanics.weapon(self.actor)
        if item and item.id in self.actor.holding:
            yield self._loses(self.actor, item)

    def _with_followers(self, why: str) -> Iterator[Stake]:
        """Allies whom nobody plays do not fight on once the last player has left."""
        allies = self.fight.allies_of(self.actor)
        alone = self.actor.control == "player" and all(ally.control != "player" for ally in allies)
        yield from (self._leaves(fighter, why) for fighter in (self.actor, *(allies if alone else ())))
