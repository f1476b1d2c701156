"""What the oracle says. One d100 gives the answer and its shade; a d8 says whether a twist comes with it."""

from typing import Literal

from gm_assistant.content.ruleset import NO_SYSTEM, load_ruleset
from gm_assistant.engine.base import LANGS, Lang, Model, Text
from gm_assistant.engine.dice import DiceStream, seed_or_random
from gm_assistant.errors import GmError
from gm_assistant.story.oracle.questions import is_closed, split_odds
from gm_assistant.story.oracle.tables import Draws
from gm_assistant.text.folding import printable
from gm_assistant.text.grammar import Spoken, percent
from gm_assistant.text.messages import message

Shade = Literal["and", "but"]
Kind = Literal["prompt", "person", "place", "thread", "complication", "twist"]

LONGEST_QUESTION = 500
TWIST_DIE = 8
# Of an answer's faces, the quarter nearest the other answer is a "but", and the farthest sixth an "and".
_BUT, _AND = 4, 6


class Verdict(Model):
    question: str
    answer: Literal["yes", "no"]
    shade: Shade | None
    # Of a yes, from 0 to 1.
    chance: float
    roll: int
    # The answer in a sentence, and the roll that gave it.
    text: str
    account: str
    twist: str | None = None


class Drawn(Model):
    kind: Kind
    name: str | None = None
    text: str


def outcome_of(roll: int, chance: int) -> tuple[bool, Shade | None]:
    yes = roll <= chance
    faces, margin = (chance, chance - roll) if yes else (100 - chance, roll - chance - 1)
    return yes, "but" if margin < faces // _BUT else "and" if margin >= faces - faces // _AND else None


def verdicts_on(question: str, chance: int, draws: Draws, *, twists: bool = True) -> dict[Lang, Verdict]:
    """One answer, in each language."""
    if len(question) > LONGEST_QUESTION:
        raise GmError("oracle.long_question", most=LONGEST_QUESTION)
    roll, twisted = draws.dice.face(100), draws.dice.face(TWIST_DIE) == TWIST_DIE
    yes, shade = outcome_of(roll, chance)
    answer = "yes" if yes else "no"
    more = draws.entry(f"{answer}_{shade}") if shade else Text(fr="", en="")
    twist = draws.twist() if twists and twisted else None
    return {
        lang: Verdict(
            question=question,
            answer=answer,
            shade=shade,
            chance=chance / 100,
            roll=roll,
            text=message(f"oracle.{answer}_{shade or 'plain'}", lang, more=more[lang]),
            account=message(
                "oracle.account", lang, chance=percent(chance / 100, lang), most=chance, roll=roll
            ),
            twist=twist[lang] if twist else None,
        )
        for lang in LANGS
    }


def ask(
    question: str, lang: Lang, *, odds: str | None = None, seed: int | None = None, system: str | None = None
) -> Verdict:
    """With no game. The odds may also be stated in the question."""
    asked, chance = split_odds(" ".join(printable(question).split()), odds)
    if not is_closed(asked.rstrip("?") + "?"):
        raise GmError("oracle.open_question")
    return verdicts_on(asked, chance, _draws(system, seed))[lang]


def draw(kind: Kind, lang: Lang, *, seed: int | None = None, system: str | None = None) -> Drawn:
    """With no game. The system sets the era."""
    draws = _draws(system, seed)
    if kind not in ("person", "place"):
        return Drawn(kind=kind, text=draws.idea(kind)[lang])
    name, about = draws.person() if kind == "person" else draws.place()
    return Drawn(kind=kind, name=f"{Spoken(name, lang):label}", text=about[lang])


def _draws(system: str | None, seed: int | None) -> Draws:
    return Draws(load_ruleset(system or NO_SYSTEM), DiceStream(seed_or_random(seed)))
