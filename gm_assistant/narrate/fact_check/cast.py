"""Who prose names: the fighters of the scene, and anybody that it should not."""

import re
from collections.abc import Iterator

from gm_assistant.engine.base import LANGS, Noun
from gm_assistant.narrate.fact_check.clauses import Clause, ClauseReader
from gm_assistant.narrate.fact_check.words import FIRST_MARK, MARK, words_for
from gm_assistant.narrate.wording import Wording
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken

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
        self._wording, self.words = wording, words_for(wording.lang)
        fight = wording.fight
        self._genders = {fighter.id: Spoken(fighter.name, "fr").gender for fighter in fight.known()}
        self._ids: dict[str, set[str]] = {}
        for fighter in fight.known():
            for name in _names(fighter.name):
                self._ids.setdefault(name, set()).add(fighter.id)
        self._marks = {name: chr(FIRST_MARK + index) for index, name in enumerate(self._ids)}
        self._by_mark = {self._marks[name]: frozenset(ids) for name, ids in self._ids.items()}
        props = [*fight.grid.things, *(item for fighter in fight.known() for item in fighter.gear)]
        # "The sniper rifle" names no sniper.
        self._props = {fold(Spoken(prop.name, wording.lang).bare) for prop in props} - self._ids.keys()
        self._pattern = _any_of(self._ids.keys() | self._props)
        terms = (noun[wording.lang] for noun in wording.ruleset.terms.values())
        self._in_scene = set(_WORD.findall(fold(" ".join([setting, *self._ids]))))
        self._vocabulary = self._in_scene | set(_WORD.findall(fold(" ".join([*self._props, *terms]))))

    def marked(self, prose: str) -> str:
        """The prose, folded, with one mark for each fighter's name and its article."""
        text = fold(re.sub(MARK, "", prose).replace("—", " - "))
        return self.words.tidied(self._pattern.sub(lambda name: self._marks.get(name[1], name[0]), text))

    def clauses(self, prose: str) -> list[Clause]:
        return ClauseReader(self.words, self.bearers, self._genders).read(self.marked(prose))

    def bearers(self, mark: str) -> frozenset[str]:
        return self._by_mark[mark]

    def unmarked(self, text: str) -> str:
        return re.sub(MARK, lambda mark: list(self._marks)[ord(mark[0]) - FIRST_MARK], text)

    def hidden(self, prose: str) -> bool:
        unseen = (fighter for fighter in self._wording.fight.fighters if fighter.hidden)
        names = {name for fighter in unseen for name in _names(fighter.name)} - self._ids.keys()
        found = _any_of(names | self._ids.keys() | self._props).finditer(fold(prose))
        return any(name[1] in names for name in found)

    def stranger(self, prose: str) -> str | None:
        """A name, a creature or a newcomer that is not in the scene."""
        return self._proper_name(prose) or self._creature(self.marked(prose))

    def _proper_name(self, prose: str) -> str | None:
        words = self.words
        for match in _WORD.finditer(prose):
            word, before = fold(match[0]), prose[: match.start()].rstrip()
            if (
                not match[0][0].isupper()
                or len(word) < 3
                or {word, word.removesuffix("s")} & self._vocabulary
            ):
                continue
            common = ("small_words", "openers", *words.listed("concepts"))
            # With an article it is a title or an oath: "for the Master!"
            if any(words[kind].fullmatch(word) for kind in common) or words.ends("articles", fold(before)):
                continue
            if before and before[-1] not in '.!?…:«"“—–':
                return match[0]
            # At the start of a sentence, only what follows tells a name from any other word.
            after = fold(prose[match.start() :])[len(word) :]
            if words["as_a_person"].match(after) and not words["not_a_name"].fullmatch(match[0].lower()):
                return match[0]
        return None

    def _creature(self, text: str) -> str | None:
        words, ruleset = self.words, self._wording.ruleset
        seated = {fighter.profile for fighter in self._wording.fight.known()}
        absent = {
            fold(Spoken(Noun.model_validate(profile["name"]), self._wording.lang).bare)
            for profile_id, profile in ruleset.profiles.items()
            if profile_id not in seated and "name" in profile
        }
        if one_more := re.search(rf"\b{words.source('one_more')} {MARK}", text):
            bearers = self.bearers(one_more[0][-1])
            if len(bearers) == 1 and not any(self._is_proper(fighter) for fighter in bearers):
                return self.unmarked(one_more[0])
        for kind in ("outsiders", "absent", "people", "person"):
            for match in (_any_of(absent) if kind == "absent" else words[kind]).finditer(text):
                if match[0].removesuffix("s") not in self._in_scene and self._intrudes(kind, match):
                    return match[0]
        return next((found[0] for found in words["lurking"].finditer(text)), None)

    def _intrudes(self, kind: str, noun: re.Match[str]) -> bool:
        words, text = self.words, noun.string
        lead = re.split(rf"[,;:.!?]|{words['breaks'].pattern}", text[: noun.start()])[-1].lstrip()
        if words["simile"].search(lead) or words["figurative"].match(text[noun.end() :].lstrip()):
            return False
        adjectives = rf"(?:(?!{words.source('small_words')}\b)[\w-]+ ){{0,2}}"
        introduced = re.search(rf"\b{words.source('newcomer')} {adjectives}$", lead)
        # "The soldier" may be any fighter, as "the two men" are; "a soldier" is one more.
        if introduced and not words.ends("articles", lead[: introduced.start()]):
            return kind != "person" or not introduced.start()
        may_be_a_fighter = words["people"].fullmatch(noun[0]) or words["person"].fullmatch(noun[0])
        return (kind == "outsiders" or not may_be_a_fighter) and (not lead or words.ends("articles", lead))

    def _is_proper(self, fighter_id: str) -> bool:
        return not Spoken(self._wording.fight[fighter_id].name, self._wording.lang).article
