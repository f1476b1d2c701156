"""A stunt's line as the things, people and cues that it holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from gm_assistant.engine.state import Item
from gm_assistant.engine.stunts.drafts import EFFECTS
from gm_assistant.game.situation import Situation
from gm_assistant.improvise.drafts import Sought
from gm_assistant.text.clauses import cut, links_of
from gm_assistant.text.folding import fold
from gm_assistant.text.negation import mark_denial, mark_retraction
from gm_assistant.text.patterns import Hit, longest
from gm_assistant.text.words import number_of
from gm_assistant.understand.fight.tokens import ALLY, FIRST_PERSON, FOE, HERO, Token, tokenise
from gm_assistant.understand.stunts.vocabulary import stunt_vocabulary, uncatalogued

THING = "thing"
INDEFINITE = {"un", "une", "des", "du", "a", "an", "some", "any"}
DETERMINERS = INDEFINITE | {"le", "la", "les", "l", "ce", "cet", "cette", "ces", "the", "that", "this"}
_MINE = {"mon", "ma", "mes", "my"}
_THEIRS = {"son", "sa", "ses", "leur", "leurs", "ton", "ta", "tes", "his", "her", "their", "your", "s"}
# After one of these, "porte" and "rope" are verbs.
_BEFORE_A_VERB = {*FIRST_PERSON, "me", "m", "se", "te", "lui", "il", "qui", "on", "to"}
_CLITICS = {"le", "la", "l", "les"}
_BEFORE_A_CLITIC = {"je", "pour", "de", "et", "puis", "veut", "veux", "vais", "en"}
_VERB_ENDINGS = ("er", "ir", "re", "ant")
# These cues say where or how, so they count even inside a longer one.
_ALWAYS = {
    *("at_foe", "foe_into", "falls_on", "eyes", "face", "legs", "grip", "cloth", "light", "between"),
    *("elsewhere", "shoot", "swing", "aim", "and", "area", "drops_on", "lets_go", "body_shield"),
    *("plays_dead", "sent_at", "bare_blow", "throat_hold", "skyward", "help"),
}
_OTHERS = DETERMINERS | _THEIRS | {FOE, THING, "il", "ils", "tous", "tout", "he", "they", "all", "everyone"}
_DEEDS = {"throw", "topple", "strike", "shoot", "cut", "nimble", "speech", "take", "push", "knock_down"}
# Anywhere else, fire is a shot or a spell.
_INTO_THE_FIRE = {("dans", "le", "feu"), ("into", "the", "fire"), ("in", "the", "fire")}
_BY_HAND = {"strike", "damage", "knock_down", "push", "restrain", "disarm", "take", "throw", "topple", "move"}
_BLOWS = ("shoot", "strike", "cut", "wrecks")
# In words: « donne un coup de crosse dans la vitre ».
_BLOW_REACH = 5
_MOST_WORDS = 120
_SHORTEST_MENDED = 7


@dataclass(frozen=True, slots=True)
class NamedThing:
    """Something that the line names, at a place among its words."""

    at: int
    what: Sought | Item

    @property
    def id(self) -> str:
        return self.what.thing.id if isinstance(self.what, Sought) else self.what.id

    @property
    def properties(self) -> set[str]:
        return set(self.what.thing.properties) if isinstance(self.what, Sought) else set()


class StuntLine:
    """`words` are masked as cues.yaml says, and `tokens[n]` is where `words[n]` came from."""

    def __init__(self, line: str, situation: Situation | None) -> None:
        self.situation = situation
        self.typed = tokenise(line, stunt_vocabulary().words, situation)[:_MOST_WORDS]
        self.spoken = any(token.quoted for token in self.typed)
        for token in self.typed:
            token.quoted = False
            # Stunts use rare words, and a short one is more often right than a slip.
            typed = fold(token.typed)
            if len(typed) < _SHORTEST_MENDED and stunt_vocabulary().words.mended(typed) == token.word:
                token.word = token.word if token.named else typed
        self._read(self.typed)

    def keep_the_deed(self) -> "StuntLine":
        """Leave out what is taken back or ruled out, and the clauses that only ask for favour."""
        pleading = {self.tokens[at] for at in self.places("plea")}
        deeds = {self.tokens[at] for at in self.places(*_DEEDS)}
        mark_retraction(self.typed)
        kept: list[Token] = []
        for clause in (one.tokens for one in cut(self.typed, links_of(self.typed))):
            plea = next((at for at, token in enumerate(clause) if token in pleading), None)
            if plea is not None and deeds.isdisjoint(clause[plea:]):
                clause = [] if deeds.isdisjoint(clause) else clause[:plea]
            denial = next(
                (at for at, pair in enumerate(pairwise(clause)) if _asks_for_nothing(*pair)), len(clause)
            )
            mark_denial(clause[denial:])
            kept += (token for token in clause if not (token.denied or token.retracted))
        if (kept := list(dropwhile(lambda token: not token.is_word, kept))) and kept != self.typed:
            self._read(kept)
        self._skip_the_letting_go()
        return self

    def _skip_the_letting_go(self) -> None:
        """In "I drop my sword and punch him", the sword is neither the foe's nor the means."""
        for hit in self.hits:
            later = {each.name for each in self.hits if each.at[0] > hit.at[-1]}
            taken_up = "it" in self.words[hit.at[-1] :]
            if hit.name == "lets_go" and later & _BY_HAND and not (taken_up or self.has("surrender")):
                first, last = (self.typed.index(self.tokens[at]) for at in (hit.at[0], hit.at[-1]))
                rest = self.typed[last + 1 :]
                self._read(self.typed[: 0 if rest[0].word in FIRST_PERSON else first] + rest)
                self.cues.add("lets_go")
                return

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def places(self, *cues: str) -> list[int]:
        return [hit.at[0] for hit in self.hits if hit.name in cues]

    def before(self, at: int, count: int) -> list[str]:
        """Up to `count` words of the same clause, the nearest first."""
        return list(takewhile(str.isalnum, reversed(self.words[max(0, at - count) : at])))

    @property
    def scenery(self) -> list[NamedThing]:
        return [each for each in self.named if isinstance(each.what, Sought)]

    def fighters(self, side: str) -> list[tuple[str, ...]]:
        """In the line's order, bystanders last. Namesakes come together."""
        places = [at for at, word in enumerate(self.words) if word == side and self.tokens[at].fighters]
        places.sort(key=lambda at: at > 0 and "bystander" in self.tokens[at - 1].roles)
        return [self.tokens[at].fighters for at in places]

    def _read(self, tokens: list[Token]) -> None:
        self.typed = tokens
        self.words: list[str] = []
        self.tokens: list[Token] = []
        self.named: list[NamedThing] = []
        self._traits: set[str] = set()
        self._mask(tokens)
        self._place_pronouns()
        found = stunt_vocabulary().cues.find(self.words)
        telling = longest([hit for hit in found if hit.name not in (*_ALWAYS, "figurative")])
        self.hits: list[Hit] = [hit for hit in found if hit.name in _ALWAYS or hit in telling]
        self.cues = {hit.name for hit in self.hits} | self._traits | ({FOE, ALLY, THING} & set(self.words))
        self.cues |= {"speech"} if self.spoken else set()
        wished = {hit.at[-1] for hit in self.hits if hit.name == "wish"}
        aim = next((at for at in self.places("aim") if at and at not in wished), len(self.words))
        # The words and the cues of what the deed is for.
        self.aim = tokens[tokens.index(self.tokens[aim]) :] if aim < len(self.words) else []
        self.aims = {hit.name for hit in self.hits if hit.at[0] > aim}
        self.cues |= set(self._manners())

    def _manners(self) -> Iterator[str]:
        """`talk` does nothing but speak, whatever it speaks of; `tale` tells what others do."""
        end = len(self.words)
        own = (at for at in self.places("speech") if _OTHERS.isdisjoint(self.before(at, 1)))
        speech = min(own, default=end)
        deeds = self.places(*_DEEDS - {"speech"})
        resumed = [at for at in self.places("and") if at > speech and {at + 1, at + 2} & set(deeds)]
        if speech < min(deeds, default=end) and not resumed:
            yield "talk"
        acts = any(word in (*FIRST_PERSON, HERO, "my", "mon", "ma") for word in self.words)
        if self.words and self.words[0] in _OTHERS and not acts and not self.has("wish", "at_foe"):
            yield "tale"
        wielded = [each.at for each in self.named if isinstance(each.what, Item) and each.what.hands]
        if any(0 < at - throw <= 2 for at in wielded for throw in self.places("throw")):
            yield "hurled"
        if self._is_at_a_thing():
            yield "at_thing"

    def _is_at_a_thing(self) -> bool:
        """A blow or a shot at a thing, with nobody else and no further aim in the line."""
        if self.aim or self.has(FOE, ALLY, "at_foe", "them", "and", "speech", "nimble", "ground", "between"):
            return False
        wanted = {hit.name for hit in self.hits} & set(EFFECTS) - {"destroy_cover"}
        if wanted and not self.has("part"):
            return False
        blows = [hit for hit in stunt_vocabulary().cues.find(self.words) if hit.name in _BLOWS]
        things = [at for at, word in enumerate(self.words) if word == THING]
        return any(0 <= at - blow.at[0] <= _BLOW_REACH for blow in blows for at in things)

    def _mask(self, tokens: list[Token]) -> None:
        hits = stunt_vocabulary().cues.find([token.word for token in tokens])
        self._traits |= {"them", "part"} & {hit.name for hit in hits}
        people = {hit.at[0] for hit in hits if hit.name == "person"}
        figurative = {at for hit in hits if hit.name == "figurative" for at in hit.at}
        listed = {
            span[0]: (span, ids[0])
            for span, ids, _ in stunt_vocabulary().thing_names.among([one.word for one in tokens])
        }
        # In "a player wants to throw his cloak", the cloak is the player's.
        told = not any(token.word in (*FIRST_PERSON, *_MINE, "me") for token in tokens)
        end = 0
        for at, token in enumerate(tokens):
            if at < end:
                continue
            before = [earlier.word for earlier in reversed(tokens[max(0, at - 2) : at])] + ["", ""]
            verb = before[0] in _BEFORE_A_VERB or (before[0] in _CLITICS and before[1] == "je")
            theirs = before[0] in _THEIRS and not (told and before[0] != "s")
            word = token.word
            span, thing_id = listed.get(at, (range(at, at + 1), ""))
            thing_id = "campfire" if (before[1], before[0], word) in _INTO_THE_FIRE else thing_id
            # "La garde" is a posture or a hilt.
            stranger = (at in people or "strangers" in token.opens) and (before[0], word) != ("la", "garde")
            several = before[0] == "both" or (number_of(before[0]) or 0) > 1
            if stranger and several and {"one", "un", "une"}.isdisjoint(self.words[-4:]):
                # "The three guards" are an area, unless the line picks "one of" them.
                self._traits.add("them")
            counted = several or before[0] in DETERMINERS | {"au"}
            if (stranger and counted and not token.named) or word in ("him", "them"):
                word = FOE
                del self.words[len(self.words) - several :], self.tokens[len(self.tokens) - several :]
            elif verb or theirs or token.fighters or at in figurative:
                pass
            elif item := self._carried(token):
                self.named.append(NamedThing(len(self.words), item))
            elif (token.things or thing_id) and self._note(token, thing_id, len(span), before[0]):
                word, end = THING, span.stop
            if word != token.word and self.words:
                self._drop_determiner(word)
            self.words.append(word)
            self.tokens.append(token)

    def _drop_determiner(self, mask: str) -> None:
        """A mask stands for a name with its article."""
        last = self.words[-1]
        if last == "au" or (last == "du" and mask == FOE):
            self.words[-1] = "a" if last == "au" else "de"
        elif last in DETERMINERS | _MINE:
            del self.words[-1], self.tokens[-1]
            if self.named and self.named[-1].at > len(self.words):
                self.named[-1] = NamedThing(len(self.words), self.named[-1].what)

    def _carried(self, token: Token) -> Item | None:
        items = map(self.situation.speaker.item, token.items) if self.situation else ()
        return next(filter(None, items), None)

    def _note(self, token: Token, thing_id: str, length: int, determiner: str) -> bool:
        """Whether the words are a thing to use: "the sword" is somebody's, and "a sword" is wished for."""
        entry, situation = stunt_vocabulary().things.get(thing_id), self.situation
        own = situation.fight.grid.thing(token.things[0]) if situation and token.things else None
        if own and length == 1:
            self.named.append(NamedThing(len(self.words), Sought(thing=own, chance=100)))
            self._traits |= {*own.properties, *(entry.properties if entry else ())}
            return True
        if entry is None or (entry.chance == 0 and determiner not in INDEFINITE | _MINE):
            return False
        if situation:
            sought = stunt_vocabulary().catalogued(thing_id, situation)
            # Who asks for a grenade is answered about a grenade, and not about explosives.
            if not sought.chance and length == 1:
                name = uncatalogued(token.typed.lower(), determiner, situation).thing.name
                sought = Sought(thing=sought.thing.model_copy(update={"name": name}), chance=0)
            self.named.append(NamedThing(len(self.words), sought))
        self._traits |= {"explosive"} & {thing_id}
        self._traits |= set(entry.properties)
        return entry.chance != 0

    def _place_pronouns(self) -> None:
        words = self.words
        for at in range(1, len(words) - 1):
            verb = words[at - 1] == "je" or words[at + 1].endswith(_VERB_ENDINGS)
            if words[at] in _CLITICS and words[at - 1] in _BEFORE_A_CLITIC and verb:
                handled = THING in words[:at] and FOE not in words[:at] and words[at - 1] != "pour"
                aimed = FOE in words[at:] or "lui" in words[at : at + 2] or words[at] == "la"
                words[at : at + 2] = words[at + 1], THING if handled and aimed else FOE
                self.tokens[at : at + 2] = self.tokens[at + 1], self.tokens[at]
            elif words[at] == "it" and THING in words[:at]:
                words[at] = THING


def _asks_for_nothing(word: Token, following: Token) -> bool:
    """ "Sans le blesser" and "not to hurt him" ask for no wound, but "sans regarder" is a feat."""
    denies = "without" in word.opens or (word.word, following.word) in (("pas", "pour"), ("not", "to"))
    return denies and following.word not in ("regarder", "looking")
