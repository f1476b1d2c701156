"""Notices a target or an item that the line names and the scene does not hold."""

from gm_assistant.content.ruleset import Ruleset, names_in
from gm_assistant.engine.intents import IMPROVISE
from gm_assistant.game.situation import Situation
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.understand.fight.steps import Step
from gm_assistant.understand.fight.targets import has_role, words_before
from gm_assistant.understand.fight.tokens import Token, find_names, is_verb_after_a_clitic
from gm_assistant.understand.fight.vocabulary import Vocabulary

_BLOWS = {"attack", "hit", "cut", "kill", "shoot", "charge", "grab", "push", "stun", "fall", "aim"}


class Absences:
    def __init__(self, ruleset: Ruleset, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._profiles, self._gear = (
            Lexicon(names, vocabulary, parts=False)
            for names in (names_in(ruleset.profiles), ruleset.gear_names)
        )

    def fighter(self, step: Step, situation: Situation) -> str | None:
        """For a step that names nobody in sight: "le dragon", a capitalised name, or whoever is hidden."""
        known = situation.fight.known()
        unseen = {fighter.id: fighter.name for fighter in situation.fight.fighters if fighter not in known}
        hidden = {
            step.core[span[0]] for span, _, _ in find_names(step.core, Lexicon(unseen, self._vocabulary))
        }
        profiles = hidden | {
            step.core[span[0]] for span, _, fit in find_names(step.core, self._profiles) if fit < Fit.PART
        }
        for token in _unclaimed(step):
            before = words_before(step.core, token, 3)
            if has_role(words_before(step.core, token, len(step.core)), "make_believe"):
                break
            if token in hidden and token.word not in self._vocabulary:
                return token.typed
            if "anybody" in token.roles or has_role(before, "likeness") or not before:
                continue
            if ("strangers" in token.opens or token in profiles) and "definite" in before[0].roles:
                # "La garde" is a posture or a hilt.
                if not (before[0].word == "la" and token.cues):
                    return token.typed
            elif _is_a_name(token) and (_is_object(before) or _is_addressed(before)):
                return token.typed
        return None

    def struck_stranger(self, step: Step) -> str | None:
        """The unknown noun that a blow falls on: "je frappe le boulanger", "je tire sur zorglub"."""
        for token in () if has_role(step.core, "pronoun") else _unclaimed(step):
            before = words_before(step.core, token, 3)
            if self._vocabulary.knows(token.word) or not token.word.isalpha() or not before:
                continue
            article = "article" in before[0].roles
            lead = before[article:]
            aimed = len(lead) > 1 and lead[0].word in ("sur", "at") and lead[1].cues & _BLOWS
            if aimed or (article and lead and lead[0].cues & _BLOWS):
                return token.typed
        return None

    def strange_target(self, step: Step) -> bool:
        """Whether the verb's object is an unknown noun, which may be an insult or somebody absent."""
        for token in (token for token in step.tokens if token.live and not token.named):
            before = words_before(step.tokens, token, 3)
            unknown = not self._vocabulary.knows(token.word) and not has_role(step.core, "pronoun")
            if unknown and before and "definite" in before[0].roles and _is_object(before[1:]):
                return True
        return False

    def catalogued(self, step: Step) -> tuple[str, ...]:
        """The kinds of gear that the step names, whoever has them."""
        return tuple(ids[0] for span, ids, _ in find_names(step.core, self._gear) if step.core[span[0]].live)

    def item(
        self,
        step: Step,
        situation: Situation,
        handling: bool,
        claims: tuple[str, ...] = ("mine", "some", "with"),
    ) -> str | None:
        """Gear that the speaker lacks, after a word of one of the grammar lists in `claims`."""
        if step.guess.meaning.item_from != "actor":
            return None
        # Whether a stunt's prop is at hand is for its ruling to say, unless it is a weapon of one's own.
        listed = () if step.guess.meaning.action == IMPROVISE else find_names(step.core, self._gear)
        catalogued = {step.core[span[0]] for span, _, fit in listed if fit is Fit.NAME}
        owned = False
        for token in step.core:
            # The later words of an item's name go with its first.
            owned = any(map(situation.speaker.item, token.items)) or (
                owned and token.named and not token.items
            )
            gear = ("gear" in token.opens or token in catalogued) and "marvel" not in token.in_phrase
            if token.live and not owned and gear:
                before = words_before(step.core, token, 3)
                claimed = has_role(before[:1], *claims) or ("with" in claims and has_role(before[:2], "with"))
                claimed |= handling and has_role(before[:1], "definite") and not has_role(step.core, "at")
                if claimed and not has_role(before, "likeness") and not has_role(before[:1], "theirs"):
                    return token.typed
        return None


def _unclaimed(step: Step) -> list[Token]:
    unnamed = ((at, token) for at, token in enumerate(step.core) if token.live and not token.named)
    return [token for at, token in unnamed if not is_verb_after_a_clitic(step.core, at)]


def _is_object(before: list[Token]) -> bool:
    return bool(before) and bool(before[0].cues or before[0].word in ("sur", "at", "into"))


def _is_addressed(before: list[Token]) -> bool:
    return len(before) > 1 and before[0].word in ("a", "to") and "say" in before[1].cues | before[1].in_phrase


def _is_a_name(token: Token) -> bool:
    return token.typed.istitle() and not (token.cues or token.roles)
