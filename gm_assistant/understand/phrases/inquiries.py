"""Questions on the scene that have a plain answer: "can he see me?", "lequel est le plus proche ?"."""

from typing import NamedTuple

from gm_assistant.engine.state import AnyFighter
from gm_assistant.game.situation import Situation
from gm_assistant.text.names import Lexicon
from gm_assistant.understand.phrases.patterns import bare, compiled, phrasings

# Without a question mark, "je vois le garde" and "le garde est blessé" ask nothing.
_OPENS_A_QUESTION = r"(?:can|could|does|do|is|are|am|which|who|how|est[ -]ce|puis[ -]je|qui|lequel|combien)\b"


class Inquiry(NamedTuple):
    topic: str
    # The fighters that it is about, and those whom it sets them against. Empty where it names none.
    who: list[AnyFighter]
    whom: list[AnyFighter]


def inquiry_in(line: str, situation: Situation) -> Inquiry | None:
    text, frame = bare(line), phrasings()["asking"]
    if "?" not in line and not compiled(_OPENS_A_QUESTION).match(text):
        return None
    for topic, patterns in phrasings()["scene_questions"].items():
        for pattern in patterns:
            if match := compiled(f"{frame['lead']}(?:{pattern}){frame['tail']}").fullmatch(text):
                said = (match.groupdict().get(group) for group in ("who", "whom"))
                named = [_fighters(words, situation) for words in said if words]
                if all(named):
                    return Inquiry(topic, *[*named, [], []][:2])
    return None


def _fighters(words: str, situation: Situation) -> list[AnyFighter]:
    """Whom the words stand for, if they say nothing else: "an enemy behind me" is for the rules."""
    fight, speaker = situation.fight, situation.speaker
    pronoun = next(
        (key for key, one in phrasings()["pronouns"].items() if compiled(one).fullmatch(words)), ""
    )
    if pronoun == "speaker":
        return [speaker]
    if pronoun:
        foes = fight.foes_of(speaker)
        return [foe for foe in foes if pronoun == "foe" and foe.id == situation.last_target] or foes
    name = compiled("^<article>").sub("", words)
    mentions = Lexicon({fighter.id: fighter.name for fighter in fight.known()}).find(name)
    whole = (mention for mention in mentions if (mention.start, mention.end) == (0, len(name)))
    return [fight[fighter_id] for mention in whole for fighter_id in mention.ids]
