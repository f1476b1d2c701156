"""Who prose names: the fighters of the scene, and anybody that it should not."""

import re
from collections.abc import Iterable, Iterator

from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.language.folding import fold
from gm_assistant.language.grammar import Spoken
from gm_assistant.narrate.fact_check.words import FIRST_MARK, MARK, words_for
from gm_assistant.narrate.wording import Wording

_SHORTEST_PART = 4
_WORD = re.compile(r"[^\W\d_]+")


def _names(noun: Noun) -> Iterator[str]:
    """Folded: the name in each language, with and without its number, its chief words, and its aliases."""
    for lang in LANGS:
        spoken = Spoken(noun, lang)
        stem = re.sub(r" \d+$", "", spoken.bare)
        yield from (fold(spoken.bare), fold(stem))
        parts = stem.split()
        chief = [part for part in parts if part[0].isupper()]
        if spoken.article and parts:
            chief.append(parts[0] if lang == "fr" or "of" in parts else parts[-1])
        yield from (fold(part) for part in chief if len(part) >= _SHORTEST_PART)
    yield from map(fold, noun.aliases)


def _any_of(names: set[str]) -> re.Pattern[str]:
    longest_first = sorted(filter(None, names), key=lambda name: (-len(name), name))
    return re.compile(rf"(?<!\w)({'|'.join(map(re.escape, longest_first)) or '(?!)'})s?(?!\w)")


class Cast:
    def __init__(self, wording: Wording, setting: str) -> None:
        self._wording, self._words = wording, words_for(wording.lang)
        fight = wording.fight
        self._ids: dict[str, set[str]] = {}
        for fighter in fight.known():
            for name in _names(fighter.name):
                self._ids.setdefault(name, set()).add(fighter.id)
        self._marks = {name: chr(FIRST_MARK + index) for index, name in enumerate(self._ids)}
        self._by_mark = {self._marks[name]: frozenset(ids) for name, ids in self._ids.items()}
        props = [*fight.grid.things, *(item for fighter in fight.known() for item in fighter.gear)]
        # "The sniper rifle" names no sniper.
        self._props = {fold(Spoken(prop.name, wording.lang).bare) for prop in props} - self._ids.keys()
        self._things = _any_of({name for thing in fight.grid.things for name in _names(thing.name)})
        self._pattern = _any_of(self._ids.keys() | self._props)
        terms = (noun[wording.lang] for noun in wording.ruleset.terms.values())
        self._in_scene = set(_WORD.findall(fold(" ".join([setting, *self._ids]))))
        self._vocabulary = self._in_scene | set(_WORD.findall(fold(" ".join([*self._props, *terms]))))

    def marked(self, prose: str) -> str:
        """The prose, folded, with one mark for each fighter's name and its article."""
        text = self._pattern.sub(
            lambda name: self._marks.get(name[1], name[0]), fold(re.sub(MARK, "", prose))
        )
        return re.sub(rf"\b{self._words.source('articles')} ?({MARK})|({MARK})'s\b", r"\1\2", text)

    def ids(self, text: str) -> list[frozenset[str]]:
        """For each mark in `text`, the fighters who bear that name."""
        return [self._by_mark[mark] for mark in re.findall(MARK, text)]

    def names_one_of(self, nouns: Iterable[Noun], text: str) -> bool:
        return bool(_any_of({name for noun in nouns for name in _names(noun)}).search(text))

    def of_gender(self, gender: str | None) -> frozenset[str]:
        known = self._wording.fight.known()
        return frozenset(f.id for f in known if not gender or Spoken(f.name, "fr").gender in (gender, None))

    def scenery_at(self, text: str) -> int | None:
        found = [
            match.start()
            for pattern in (self._things, self._words["scenery"])
            if (match := pattern.search(text))
        ]
        return min(found, default=None)

    def hidden(self, prose: str) -> bool:
        unseen = (fighter for fighter in self._wording.fight.fighters if fighter.hidden)
        names = {name for fighter in unseen for name in _names(fighter.name)} - self._ids.keys()
        found = _any_of(names | self._ids.keys() | self._props).finditer(fold(prose))
        return any(name[1] in names for name in found)

    def stranger(self, prose: str) -> str | None:
        """A name, a creature or a newcomer that is not in the scene."""
        return self._proper_name(prose) or self._creature(self.marked(prose))

    def _proper_name(self, prose: str) -> str | None:
        words = self._words
        for match in _WORD.finditer(prose):
            word, before = fold(match[0]), prose[: match.start()].rstrip()
            if (
                not match[0][0].isupper()
                or len(word) < 3
                or {word, word.removesuffix("s")} & self._vocabulary
            ):
                continue
            if any(words[common].fullmatch(word) for common in ("small_words", "openers", "things", "body")):
                continue
            if words.ends("articles", fold(before)):
                # A title or an oath: "for the Master!"
                continue
            if before and before[-1] not in '.!?…:«"“—–':
                return match[0]
            # At the start of a sentence, only what follows tells a name from any other word.
            after = fold(prose[match.end() :])
            acts = any(
                words[verbs].match(after) for verbs in ("attacks", "avoids", "arrives", "heals", "kills")
            )
            if acts and not re.search(r"(ing|ly|ment|ant)$", word):
                return match[0]
        return None

    def _creature(self, text: str) -> str | None:
        words, ruleset = self._words, self._wording.ruleset
        seated = {fighter.profile for fighter in self._wording.fight.known()}
        absent = {
            fold(Spoken(Noun.model_validate(profile["name"]), self._wording.lang).bare)
            for profile_id, profile in ruleset.profiles.items()
            if profile_id not in seated and "name" in profile
        }
        newcomer = re.compile(rf"\b{words.source('newcomer')} (?:\w+ )?$")
        for pattern in (words["monsters"], words["people"], _any_of(absent)):
            for match in pattern.finditer(text):
                before = text[: match.start()]
                introduced = newcomer.search(before)
                # "The two men" are already there.
                if introduced and not words.ends("articles", before[: introduced.start()]):
                    before = before[: introduced.start()]
                elif words["people"].match(text, match.start()) and not words["monsters"].match(match[0]):
                    # "The soldier" may be any fighter; "a soldier" is one more.
                    continue
                elif (
                    re.match(rf" (?:de|du|d') ?{MARK}", text[match.end() :])
                    or re.search(rf"{MARK} $", before)
                    or (not words.ends("articles", before) and before.strip()[-1:] not in ".!?,")
                ):
                    continue
                if not words.ends("simile", before) and match[0].removesuffix("s") not in self._in_scene:
                    return match[0]
        return None
