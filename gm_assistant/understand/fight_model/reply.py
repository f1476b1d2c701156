"""The shape of the model's reply, and the reading that a valid reply stands for."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from gm_assistant.engine.base import Noun
from gm_assistant.engine.grid import parse_square, square_label
from gm_assistant.engine.intents import IMPROVISE, PASS, Intent, Place, Relation
from gm_assistant.engine.state import Order
from gm_assistant.game.situation import Situation
from gm_assistant.text.folding import fold
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.text.words import words_of
from gm_assistant.understand.reading import AboutLast, Reading

MOST_STEPS = 6
MOST_AMOUNT = 1000
_LONGEST_QUOTE = 60


def _without_defaults(schema: dict[str, Any]) -> None:
    for field in schema["properties"].values():
        field.pop("default", None)


class _Lenient(BaseModel):
    # A strict schema may hold no default, but a model that never saw it may leave out an empty slot.
    model_config = ConfigDict(json_schema_extra=_without_defaults)


class Where(_Lenient):
    relation: Relation = "near"
    of: str | None = None


class ModelStep(_Lenient):
    action: str
    targets: list[str] = Field(default_factory=list)
    items: list[str] = Field(default_factory=list)
    options: list[str] = Field(default_factory=list)
    place: Where | None = None
    amount: int | None = None


class ModelReading(_Lenient):
    kind: str
    steps: list[ModelStep] = Field(default_factory=list)
    actor: str | None = None
    absent: str | None = None
    sure: bool
    alternative: list[ModelStep] = Field(default_factory=list)


class ModelOrder(_Lenient):
    ally: str
    order: Literal["attack", "cover", "fall_back", "hold"]
    target: str | None = None


class ReadingWithOrders(ModelReading):
    orders: list[ModelOrder] = Field(default_factory=list)


def offered(situation: Situation) -> list[Intent]:
    return situation.choice.options if situation.choice else []


def action_ids(situation: Situation) -> tuple[str, ...]:
    answers = (option.action for option in offered(situation))
    return tuple(dict.fromkeys((*situation.ruleset.system.actions, PASS, *answers)))


def kinds_about_last(situation: Situation) -> tuple[AboutLast, ...]:
    """Offered only when there is something to take back or to answer."""
    of_line: tuple[AboutLast, ...] = ("undo", "instead") if situation.previous_line else ()
    return (*of_line, "accept", "decline", "argue") if situation.ruled_on else of_line


@cache
def reply_schema(
    actions: tuple[str, ...], more_kinds: tuple[AboutLast, ...] = (), orders: bool = False
) -> type[ModelReading]:
    """Fighters stay out of the schema: it is part of the cached prefix, and an enum forces a substitute."""
    ids: Any = Literal[actions]
    step: Any = create_model("Step", __base__=ModelStep, action=(ids, ...))
    steps: Any = (list[step], Field(default_factory=list))
    kinds: Any = Literal[("action", "rules", "scene", "odds", "unclear", *more_kinds)]
    base = ReadingWithOrders if orders else ModelReading
    return create_model("Reading", __base__=base, kind=(kinds, ...), steps=steps, alternative=steps)


class Misfit(ValueError):
    """A well-formed reply that does not fit the scene. Its text is what the model is asked to repair."""


def _plainly_named(name: str, known: Mapping[str, Noun]) -> str | None:
    text = fold(name.replace("_", " "))
    mentions = Lexicon(known, parts=False).find(text)
    whole = len(mentions) == 1 and mentions[0].end == len(text) and mentions[0].fit < Fit.PART
    return mentions[0].ids[0] if whole and len(mentions[0].ids) == 1 else None


class Validator:
    """Checks each id of a reply against the scene. Raises `Misfit`."""

    def __init__(self, line: str, situation: Situation) -> None:
        self._situation = situation
        self._line = f" {' '.join(words_of(line))} "
        self._fighters = {fighter.id: fighter.name for fighter in situation.fight.known()}
        self._things = {thing.id: thing.name for thing in situation.fight.grid.things}
        self._absent: str | None = None

    def reading(self, reply: ModelReading) -> Reading:
        about_last = next((one for one in kinds_about_last(self._situation) if one == reply.kind), None)
        if reply.kind == "unclear" or about_last not in (None, "instead"):
            return Reading(
                kind="unclear", sure=reply.sure and bool(about_last), about_last=about_last, by="model"
            )
        if reply.kind in ("rules", "scene"):
            return Reading(kind="question", topic="rules" if reply.kind == "rules" else "scene", by="model")
        if reply.absent and not self._quoted(reply.absent):
            raise Misfit("absent must be null, or words copied from the line")
        self._absent = reply.absent[:_LONGEST_QUOTE] if reply.absent else None
        actor = self._actor(reply)
        intents = self._intents(reply.steps, actor)
        orders = self._orders(reply.orders) if isinstance(reply, ReadingWithOrders) else []
        absent = self._absent
        if reply.kind == "odds":
            topic: Literal["odds", "rules"] = "odds" if intents else "rules"
            return Reading(kind="question", topic=topic, intents=intents, absent=absent, by="model")
        if orders and actor not in (None, self._situation.speaker.id):
            actor, intents = None, []
        if not (intents or absent or orders):
            raise Misfit("an action needs at least one step")
        other = [] if reply.sure else self._intents(reply.alternative, actor)
        return Reading(
            kind="action",
            intents=intents if reply.sure or not orders else [],
            orders=orders,
            actor=actor,
            sure=reply.sure,
            alternatives=[other] if other and other != intents and self._absent == absent else [],
            absent=absent,
            about_last=about_last,
            by="model",
        )

    def _orders(self, given: list[ModelOrder]) -> list[Order]:
        followers, by = {one.id: one.name for one in self._situation.followers}, self._situation.speaker.id
        return [
            Order(ally=ally, by=by, kind=one.order, target=self._id(one.target, self._fighters, "fighter"))
            for one in given[:MOST_STEPS]
            if (ally := self._id(one.ally, followers, "ally"))
        ]

    def _actor(self, reply: ModelReading) -> str | None:
        """Models fill this slot unasked: it counts if the line names that fighter, and not as a target."""
        name = reply.actor
        if any(name in step.targets for step in reply.steps) and name not in self._allies():
            return None
        named = {one for mention in Lexicon(self._fighters).find(self._line) for one in mention.ids}
        return next((one for one in named if name and words_of(name) == words_of(one)), None)

    def _allies(self) -> set[str]:
        return {ally.id for ally in self._situation.fight.allies_of(self._situation.speaker)}

    def _quoted(self, words: str) -> bool:
        return f" {' '.join(words_of(words))} " in self._line

    def _id(self, name: str | None, known: Mapping[str, Noun], what: str) -> str | None:
        """The id that `name` is, or plainly names. Words of the line that name nothing are absent."""
        if not name or name in known:
            return name or None
        if named := _plainly_named(name, known):
            return named
        if self._quoted(name) and not Lexicon(known).find(fold(name)):
            self._absent = self._absent or name[:_LONGEST_QUOTE]
        elif not self._absent:
            raise Misfit(f"{name[:_LONGEST_QUOTE]!r} is not a listed {what} id")
        return None

    def _ids(self, names: Iterable[str], known: Mapping[str, Noun], what: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self._id(name, known, what) for name in names))))

    def _intents(self, steps: list[ModelStep], actor: str | None) -> list[Intent]:
        if len(steps) > MOST_STEPS:
            raise Misfit(f"a line has at most {MOST_STEPS} steps")
        return [self._intent(step, actor) for step in steps]

    def _intent(self, step: ModelStep, actor: str | None) -> Intent:
        """Slots that the action does not read are dropped, whatever they hold."""
        situation = self._situation
        model = situation.ruleset.system.actions.get(step.action)
        answers = [option for option in offered(situation) if option.action == step.action]
        slots = {
            slot for answer in answers for slot, value in vars(answer).items() if value not in (None, ())
        }
        accepted = {option for answer in answers for option in answer.options}
        if model:
            slots |= {*model.takes, "target"} if model.aims_at else {*model.takes}
            accepted |= {*model.accepts}
        if "amount" in slots and abs(step.amount or 0) > MOST_AMOUNT:
            raise Misfit(f"amount is at most {MOST_AMOUNT}")
        named = self._ids(step.targets if "target" in slots else (), self._things | self._fighters, "fighter")
        targets = [name for name in named if name in self._fighters]
        place = self._place(step.place) if "place" in slots else None
        if named and not targets and step.action != IMPROVISE:
            # Left empty, the target would default to the nearest foe.
            if "place" not in slots:
                raise Misfit(f"{named[0]} is scenery, which only improvise can aim at")
            place = place or Place(of=named[0])
        return Intent(
            action=step.action,
            target=targets[0] if targets else None,
            others=tuple(targets[1:]) if "others" in slots else (),
            items=self._items(step, actor, answers) if "items" in slots else (),
            place=place,
            amount=step.amount if "amount" in slots else None,
            options=self._options(step, accepted) if accepted else (),
        )

    def _options(self, step: ModelStep, accepted: set[str]) -> tuple[str, ...]:
        """Not every option is shown to the model, so it may give one by its name."""
        terms = {term: noun for term, noun in self._situation.ruleset.terms.items() if term in accepted}
        options = []
        for name in step.options:
            option = name if name in accepted else _plainly_named(name, terms)
            if option is None:
                raise Misfit(f"{name[:_LONGEST_QUOTE]!r} is not an option of {step.action}")
            options.append(option)
        return tuple(dict.fromkeys(options))

    def _items(self, step: ModelStep, actor: str | None, answers: list[Intent]) -> tuple[str, ...]:
        situation = self._situation
        owner = situation.fight[actor] if actor else situation.speaker
        gear = {item.id: item.name for item in owner.gear}
        # An action may reach for gear that is not the actor's own: on the ground, in a foe's hand.
        model = situation.ruleset.system.actions.get(step.action)
        ways = [*answers, *(model.candidates(situation.fight, owner) if model and not model.reaction else ())]
        gear = {item: Noun(fr=item, en=item) for way in ways for item in way.items} | gear
        return tuple(item for item in self._ids(step.items, self._things | gear, "gear") if item in gear)

    def _place(self, where: Where | None) -> Place | None:
        if where is None:
            return None
        known = self._things | self._fighters
        if where.of and where.of not in known and (square := parse_square(where.of)):
            return Place(relation=where.relation, of=square_label(square))
        return Place(relation=where.relation, of=self._id(where.of, known, "fighter or thing"))
