"""The lines that start a fight in open play."""

import re

from gm_assistant.content.adventures.encounters import HERO, ORDINARY
from gm_assistant.engine.base import Noun
from gm_assistant.errors import GmError
from gm_assistant.story.encounters import AIMS, MEASURED, MOST_FOES, Difficulty, Entry, Matchmaker
from gm_assistant.story.oracle.questions import says
from gm_assistant.table.open_play.book import LONGEST_NAME, OpenBook
from gm_assistant.table.reply import Reply
from gm_assistant.table.story.steps import sitting_at
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, listed, percent
from gm_assistant.text.names import Lexicon, singular
from gm_assistant.understand.phrases.patterns import phrasings


class FightLines(OpenBook):
    def fight(self, level: str = "", foes: str = "") -> Reply:
        level, foes = (
            (foes, "") if len(foes.split()) == 1 and any(says(one, foes) for one in AIMS) else (level, foes)
        )
        parts = filter(None, re.split(r" ?, ?| (?:et|and|\+) ", foes))
        return self._start([foe for part in parts for foe in self._foes(part)], level)

    def attack(self, who: str) -> Reply | None:
        """One of the player's own people, or a profile of the system: anything else is prose."""
        named = re.split(r",| (?:avec|à|au|par|with|from) ", who)[0]
        return (
            self._start(self._foes(named), first=HERO)
            if self.called("person", named) or self._is_profile(named)
            else None
        )

    def _is_profile(self, words: str) -> bool:
        """With an article or a number at most: « le chien du garde » is no guard."""
        return len(words.split()) <= 2 and self._profile(words) is not None

    def _foes(self, words: str) -> list[Entry]:
        """A person, or so many of a profile. A name that is neither fights as the ordinary profile."""
        if person := self.called("person", words):
            if person in self.story.cast:
                return []
            self.story.cast.append(self.alive(person))
            about = person.text[self.lang] if person.text else ""
            profile = self._profile(f"{person.name[self.lang]} {about}") or ORDINARY
            return [{"id": person.id, "profile": profile, "name": person.name.model_dump()}]
        first, _, rest = words.partition(" ")
        stated = (
            int(first[:6]) if first.isdecimal() else (phrasings()["numbers"] | {"des": 2}).get(fold(first))
        )
        count, name = (stated, rest) if stated is not None and rest else (1, words)
        if not 1 <= count <= MOST_FOES:
            raise GmError("open.foe_count", most=MOST_FOES)
        if known := self._profile(name):
            return [{"profile": known}] * count
        name = (" ".join(map(singular, name.split())) if count > 1 else name)[:LONGEST_NAME]
        self.report(self.say("as_ordinary", name=name))
        bare = Spoken(Noun(fr=name, en=name), self.lang).bare
        article = "l'" if fold(bare)[:1] in "aeiou" else "la " if says("feminine", words) else "le "
        noun = name if name[:1].isupper() else {"fr": article + bare, "en": f"the {bare}"}
        return [{"profile": ORDINARY, "name": noun}] * count

    def _profile(self, words: str) -> str | None:
        armoury = self.moment.scenario.armoury
        names = {
            key: armoury.fighter({"id": key, "profile": key}).name for key in armoury.profiles if key != HERO
        }
        return next((one.ids[0] for one in Lexicon(names).find(fold(words))), None)

    def _start(self, foes: list[Entry], level: str = "", first: str | None = None) -> Reply:
        if len(foes) > MOST_FOES:
            raise GmError("open.foe_count", most=MOST_FOES)
        sitting = sitting_at(self.moment.setup, self.moment.step)
        matchmaker = Matchmaker(sitting.adventure, sitting.party.fighters, self.oracle.draws)
        difficulty: Difficulty = next((one for one in AIMS if says(one, level)), "fair")
        sized = matchmaker.against(foes, first) if foes else matchmaker.sized(difficulty)
        sitting.story, sitting.passages = self.story, self.passages
        self.story.encounter, self.story.gone = sized.encounter, []
        nouns = (sitting.adventure.armoury.fighter(one).name for one in sized.encounter.fighters)
        names = [Spoken(noun, self.lang).bare for noun in nouns]
        counted = [name + f" ×{names.count(name)}" * (names.count(name) > 1) for name in dict.fromkeys(names)]
        self.report(self.say("facing", names=listed(counted, self.lang)))
        self.report(self.say("win_rate", rate=percent(round(sized.win_rate, 2), self.lang), fights=MEASURED))
        return self.clerk.close(sitting)
