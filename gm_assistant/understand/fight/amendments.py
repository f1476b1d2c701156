"""A few words that change one thing in an action already stated: "non, le mutant", "no, with the sword"."""

from collections.abc import Sequence

from gm_assistant.engine.grid import parse_square
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.state import Item
from gm_assistant.game.situation import Situation
from gm_assistant.understand.fight.clauses import Clause, Link
from gm_assistant.understand.fight.judge import Judge
from gm_assistant.understand.fight.shortcuts import one_of, retargeted
from gm_assistant.understand.fight.slots import Slots
from gm_assistant.understand.fight.steps import Step
from gm_assistant.understand.fight.targets import has_role, stated_aim
from gm_assistant.understand.fight.tokens import FOE, Token
from gm_assistant.understand.reading import Reading

UNARMED = "unarmed"
_LINKS = {"filler", "article", "definite", "at", "with", "mine", "theirs", "some", "but", "anybody"}
_PREPOSITIONS = {
    "in",
    "to",
    "by",
    "of",
    "near",
    "par",
    "d",
    "aux",
    "pres",
    "plein",
    "pleine",
    "left",
    "right",
    "gauche",
    "droit",
    "droite",
}
_DESCRIPTIONS = {"nearest", "farthest", "hurt", "other", "the_one"}
_DIRECTIONS = {"behind", "north", "south", "east", "west"}
_NAMES = {"body_part", "strangers", "gear"}


class Amender:
    def __init__(self, judge: Judge, slots: Slots, situation: Situation) -> None:
        self._judge, self._book, self._slots, self._situation = judge, judge.book, slots, situation
        self._actions = situation.ruleset.system.actions
        self._manners = {UNARMED, *(option for means in self._book.means for option in means.options)}

    def read(self, tokens: list[Token], intents: Sequence[Intent]) -> Reading | None:
        """`intents` with what the words change. None if they say more than whom, with what or where."""
        tokens, changed = _wanted(tokens), [intent.plain() for intent in intents]
        main = self._main(changed, tokens)
        if main is None:
            return None
        options = self._options(main, tokens)
        if not _only_names(tokens, options):
            return None
        if absent := next((token for token in tokens if self._is_absent(token)), None):
            return Reading(kind="action", intents=changed, absent=absent.typed)
        step = Step(self._judge.sure_of(main.action), (Clause(tokens, Link.THEN),), tokens)
        owned = (self._situation.speaker.item(item_id) for token in tokens for item_id in token.items)
        if item := next(filter(None, owned), None):
            changed = self._rearmed(changed, main, item)
        for option in (option for stated in options.values() for option in stated):
            self._set_option(main, option)
        if self._is_a_move(main):
            stated = self._slots.fill([step], self._situation).intents[0]
            if stated.place or stated.target:
                main.place, main.target, main.amount = stated.place, stated.target, None
            return one_of([changed])
        named = next((token.fighters for token in tokens if token.fighters and token.word != FOE), ())
        targets = stated_aim(step, (FOE,), self._situation).ids or named
        if not targets or not self._actions[main.action].aims_at:
            return one_of([changed])
        old = main.target = main.target or targets[0]
        return one_of([retargeted(changed, old, target) for target in targets])

    def _main(self, intents: Sequence[Intent], tokens: Sequence[Token]) -> Intent | None:
        """The action that the words are about: a move for a place, or else the last that has a target."""
        known = [intent for intent in reversed(intents) if intent.action in self._actions]
        open_to_change = (one for one in known if (model := self._actions[one.action]).aims_at or model.takes)
        placed = any(map(_is_a_place, tokens)) and not has_role(tokens, "the_one")
        return min(
            open_to_change, key=lambda one: (self._is_a_move(one) != placed, not one.target), default=None
        )

    def _is_a_move(self, intent: Intent) -> bool:
        model = self._actions[intent.action]
        return "place" in model.takes and model.aims_at != "foe" and not intent.stunt

    def _is_absent(self, token: Token) -> bool:
        if token.items:
            return not any(map(self._situation.speaker.item, token.items))
        return not token.named and bool(token.opens & {"strangers", "gear"})

    def _options(self, main: Intent, tokens: list[Token]) -> dict[Token, tuple[str, ...]]:
        kin = [action for means in self._book.means for action in means.actions]
        actions = [main.action, *(kin if main.action in kin else ())]
        accepted = dict.fromkeys(option for action in actions for option in self._actions[action].accepts)
        stated = self._slots.option_words(tuple(accepted), tokens)
        if UNARMED in accepted:
            stated |= {token: (UNARMED,) for token in tokens if "fist" in token.cues}
            stated = {
                token: each
                for token, each in stated.items()
                if UNARMED in each or "fist" not in token.in_phrase
            }
        return {token: options for token, options in stated.items() if not token.named}

    def _rearmed(self, intents: list[Intent], main: Intent, item: Item) -> list[Intent]:
        """Another kind of weapon may take another action, and one in hand needs no drawing."""
        if "items" not in self._actions[main.action].takes:
            return intents
        before = [one for one in intents if one is not main and one.items and one.items == main.items]
        for intent in (main, *before):
            intent.items = (item.id,)
        main.options = tuple(option for option in main.options if option not in self._manners)
        if self._book.is_armed(main.action) and (means := self._book.means_of(item)):
            self._recast(main, main.action if main.action in means.actions else means.actions[0])
            main.options += tuple(one for one in means.options if one in self._actions[main.action].accepts)
        held = item.id in self._situation.speaker.holding
        return [one for one in intents if not (held and one in before and not one.target)]

    def _set_option(self, main: Intent, option: str) -> None:
        """A shot at the head may be another action than a shot."""
        own = (means for means in self._book.means if main.action in means.actions)
        kin = (action for means in (*own, *self._book.means) for action in means.actions)
        action = next(action for action in (main.action, *kin) if option in self._actions[action].accepts)
        if option in self._manners:
            main.items = ()
        # A zone takes the place of a zone, and a manner of a manner.
        kept = (each for each in main.options if (each in self._manners) != (option in self._manners))
        main.options = (option, *kept)
        self._recast(main, action)

    def _recast(self, intent: Intent, action: str) -> None:
        if action != intent.action:
            intent.action, intent.amount, intent.others = action, None, ()
            intent.options = tuple(each for each in intent.options if each in self._actions[action].accepts)


def _wanted(tokens: Sequence[Token]) -> list[Token]:
    """In "pas le garde, le chien" and "the dog, not the guard", the dog."""
    wanted, denying = [], False
    for token in tokens:
        denying = token.word in ("pas", "not") or (denying and token.is_word and "but" not in token.roles)
        if token.is_word and not denying:
            wanted.append(token)
    return wanted


def _is_a_place(token: Token) -> bool:
    return bool(token.things or token.roles & _DIRECTIONS or parse_square(token.word))


def _only_names(tokens: Sequence[Token], options: dict[Token, tuple[str, ...]]) -> bool:
    telling = [
        token
        for token in tokens
        if token.named or token in options or _is_a_place(token) or token.roles & (_DESCRIPTIONS | _NAMES)
    ]
    # The later words of "à mains nues" go with its first.
    phrases = {
        cue for token in tokens if token in options or token.in_phrase & {"fist"} for cue in token.cues
    }
    rest = (token for token in tokens if token not in telling and not token.in_phrase & phrases)
    linking = (
        (token.roles & _LINKS or token.word in _PREPOSITIONS) and "subject" not in token.roles
        for token in rest
    )
    return bool(telling) and all(linking)
