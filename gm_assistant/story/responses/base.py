"""What a wish can come to, and the words that every kind of response uses."""

from dataclasses import dataclass

from gm_assistant.content.adventures.format import Exit, Person
from gm_assistant.saves.story import Trial
from gm_assistant.story.outcomes import Teller
from gm_assistant.story.sitting import Sitting
from gm_assistant.story.wishes import (
    Wish,
    noun_of,
)
from gm_assistant.text.grammar import Spoken, listed


@dataclass(frozen=True, slots=True)
class Remark:
    """Nothing changes."""

    text: str
    refused: bool = False


# None: it has happened, and the sitting holds what came of it.
Response = Trial | Remark | None


class Responding:
    def __init__(self, sitting: Sitting, said: str) -> None:
        self.sitting, self.said, self.story = sitting, said, sitting.story
        self.world, self.teller, self.lang = sitting.world, Teller(sitting), sitting.lang

    def _say(self, key: str, on: str | None = None, **values: object) -> str:
        """A message may hold several sentences, one a line. The player's words choose among them."""
        noun = noun_of(self.world, on)
        texts = self.sitting.say(key, name=Spoken(noun, self.lang) if noun else "", **values).splitlines()
        return texts[(len(self.said) + len(self.story.marks)) % len(texts)]

    def _refuse(self, key: str, on: str | None = None, **values: object) -> Remark:
        return Remark(self._say(key, on, **values), refused=True)

    def _person(self, wish: Wish) -> Person | None:
        """The one named, or else the only one here."""
        here = [one for one in self.world.people() if wish.on in (one.id, None)]
        return here[0] if len(here) == 1 else None

    def _whom(self, wish: Wish) -> Remark:
        names = [one.name[self.lang] for one in self.world.people()]
        key = "nobody" if not names else "no_such_person" if wish.on else "whom"
        return self._refuse(key, names=listed(names, self.lang))

    def _bar(self, way: Exit) -> str:
        return " ".join(way.barred[self.lang].split()) if way.barred else ""
