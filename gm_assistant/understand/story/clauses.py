"""Cuts a line into clauses, and finds the verb of each, what it denies and what is said aloud."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from gm_assistant.story.checks import SOCIAL
from gm_assistant.text.folding import fold
from gm_assistant.text.names import WORD
from gm_assistant.understand.story import cues
from gm_assistant.understand.story.cues import Cue, words

SPEAKING = ("talk", *SOCIAL)
MOVING = ("go", "onward", "out", "back")
MOST_CLAUSES = 6
_QUOTED = re.compile(r"«[^»]*»?|“[^”]*”?|\"[^\"]*\"?|(?<=:).+|^[-—–] .+|(?<!\w)'.+'(?!\w)")
_ELIDED = re.compile(r"(?:(?<=\b[cdjlmnst])|(?<=qu)) (?=[aeéèêiîouyh])|(?<=n) (?=t\b)", re.IGNORECASE)
_INFINITIVE = ("er", "ir", "dre", "cre", "ire")


@dataclass(frozen=True, slots=True)
class Word:
    typed: str
    plain: str
    # The punctuation before it.
    after: str = ""
    aloud: bool = False


@dataclass(frozen=True)
class StoryClause:
    words: tuple[Word, ...]
    # The verb that states the deed, and every verb in it.
    cue: Cue | None
    cues: tuple[Cue, ...]
    verb: str | None
    denied: bool = False
    # It is only supposed: "if he moves, I shoot".
    doubtful: bool = False
    # Its line ends on a question mark.
    asked: bool = False

    @property
    def plain(self) -> list[str]:
        return [word.plain for word in self.words]

    @property
    def text(self) -> str:
        return " ".join(word.typed for word in self.words)

    @property
    def verb_at(self) -> tuple[int, ...]:
        return self.cue.at if self.cue else ()

    @property
    def enquires(self) -> bool:
        """ "I ask about her", "Who is she?", "Tell me about her"."""
        spoken = [word.plain for word in self.words if word.aloud]
        asks = not words("asking").isdisjoint(spoken[:2]) or not words("speakers").isdisjoint(spoken[1:2])
        return asks or self.has("enquiring")

    @property
    def puts_a_question(self) -> bool:
        return self.has("asking") or any(
            one.aloud and one.plain in words("asking_whether") for one in self.words[:1]
        )

    @property
    def recounts(self) -> bool:
        """ "C'est moi qui l'ai tué" tells of a deed, and does none."""
        return self.cue is not None and not words("telling_of").isdisjoint(self.plain[: self.cue.at[0]])

    def has(self, kind: str) -> bool:
        return not words(kind).isdisjoint(self.plain)


def words_in(line: str, *, aloud: bool = False) -> list[Word]:
    quoted, found, end = [match.span() for match in _QUOTED.finditer(line)], [], 0
    for match in WORD.finditer(line):
        spoken = aloud or any(start <= match.start() < stop for start, stop in quoted)
        plain = "".join(WORD.findall(fold(match[0])))
        if plain:
            found.append(Word(match[0], plain, line[end : match.start()].strip(" '’-"), spoken))
        end = match.end()
    return found


def clauses_of(line: str, *, aloud: bool = False) -> list[StoryClause]:
    """`aloud`: the whole line is said to somebody."""
    every = words_in(line, aloud=aloud)
    if not any(word.aloud for word in every) and _is_speech(every):
        every = [replace(word, aloud=True) for word in every]
    cuts = [0, *list(_cuts(every))[: MOST_CLAUSES - 1], len(every)]
    found = [clause_of(every[start:stop]) for start, stop in pairwise(cuts) if stop > start]
    supposed = [one.doubtful and not one.verb for one in found]
    asked = line.rstrip(' !»”"').endswith("?")
    return [
        replace(one, doubtful=one.doubtful or any(supposed[:rank]), asked=asked)
        for rank, one in enumerate(found)
    ]


def sentence_of(clauses: Sequence[StoryClause]) -> str:
    """The clauses as they would be written, for an embedder."""
    text = " ".join(f"{',' * bool(word.after)}{word.typed}" for clause in clauses for word in clause.words)
    text = _ELIDED.sub("'", text).replace(" ,", ", ").lstrip(",")
    return text + " ?" * any(clause.asked for clause in clauses)


def clause_of(said: Sequence[Word]) -> StoryClause:
    said = _without_asides(said)
    plain, found = [word.plain for word in said], _verbs(said)
    own = [cue for cue in found if not said[cue.at[0]].aloud]
    main = own[0] if own else None
    for later in own[1:]:
        reported = main and not {"que", "qu", "that"}.isdisjoint(plain[main.at[0] : later.at[0]])
        if main and cues.yields(main.verb, later.verb) and later.verb != "idle" and not reported:
            main = later
    verb = main.verb if main else None
    if any(word.aloud for word in said) and verb in (None, "talk", "idle"):
        verb = _tone(
            [word.plain for word in said if word.aloud], [cue.verb for cue in found if cue not in own]
        )
    elif verb in (None, *MOVING) and not words("quietly").isdisjoint(plain):
        verb = "sneak"
    before = [word.plain for word in said[: main.at[0] if main else None] if not word.aloud]
    after = plain[main.at[-1] + 1 :][:1] if main else []
    denied = not (words("denials").isdisjoint(before) and words("denials_after").isdisjoint(after))
    denied = denied or bool(main and "pas" in before and "de" not in before and "a" not in before)
    doubtful = not words("conditions").isdisjoint(plain) or plain[:2] == ["s", "il"]
    return StoryClause(tuple(said), main, tuple(found), verb, denied and "hesite" not in before, doubtful)


def _without_asides(said: Sequence[Word]) -> list[Word]:
    """ "Without attacking him" states no deed, but "sans bruit" is a way of going."""
    kept, skipping = [], False
    for at, word in enumerate(said):
        skipping = skipping and not word.after and word.plain not in words("subjects")
        if word.plain in words("without") and not word.aloud:
            skipping = True
            if {"bruit", "voir", "reperer", "remarquer", "vu", "vue", "sound", "noise", "seen", "noticed"} & {
                one.plain for one in said[at:]
            }:
                kept.append(Word("", "quietly"))
        if not skipping:
            kept.append(word)
    return kept


def _verbs(said: Sequence[Word]) -> list[Cue]:
    plain = [word.plain for word in said]
    found = [cue for cue in cues.cues_in(plain) if not _is_noun(plain, cue)]
    telling = [at for at, word in enumerate(plain) if word not in words("fillers")]
    # The hero's name may come before the verb.
    named = telling[:1] == [0] and said[0].typed.istitle() and not cues.mended(plain[0])
    first = next(iter(telling[named:]), None)
    if first is None or any(cue.at[0] <= first and cue.verb != "go" for cue in found):
        return found
    if (meant := cues.mended(plain[first])) is None or (said[first].typed.istitle() and first):
        return found
    plain[first] = meant
    again = (cue for cue in cues.cues_in(plain) if not _is_noun(plain, cue))
    return [cue._replace(misspelt=first in cue.at) for cue in again]


def _is_noun(plain: Sequence[str], cue: Cue) -> bool:
    """After an article it is a noun, unless the article is a French pronoun: "je le frappe"."""
    at = cue.at[0]
    if at and plain[at - 1] in words("copulas") and plain[at].endswith("ed") and cue.verb not in MOVING:
        # "He is distracted" tells of no deed.
        return True
    if not at or plain[at - 1] not in words("determiners") or plain[at] in words("reflexives"):
        return False
    if plain[at].endswith(_INFINITIVE) and plain[at - 1] in (*words("clitics"), "a", "leur"):
        return False
    if plain[at] in ("coup", "pot", "sieste", "pause", "demi", "premiers"):
        return False
    leads = at < 2 or plain[at - 2] in (*words("subjects"), *words("reflexives"), "ne", "et", "puis")
    return not (leads and plain[at - 1] in (*words("clitics"), "leur"))


def _is_speech(every: Sequence[Word]) -> bool:
    """Words put to somebody with no quotation marks: "Donnez-moi la clé", "I'll pay you"."""
    plain, found = [word.plain for word in every], _verbs(every)
    if not plain or (found and found[0].verb in SPEAKING and words("subjects").intersection(plain[:1])):
        return False
    ordered = bool(found) and found[0].at[0] == 0 and plain[1:2] in (["moi"], ["me"], ["us"])
    polite = plain[0].endswith("ez") and plain[0] not in ("allez", "chez", "assez")
    return ordered or polite or not (words("listeners") - {"t"}).isdisjoint(plain)


def _tone(aloud: Sequence[str], verbs: Sequence[str]) -> str:
    threatens = "attack" in verbs and {"te", "you", "vous"} & set(aloud) and {"je", "i"} & set(aloud)
    if (
        threatens
        or not words("threats").isdisjoint((*aloud[1:], *map("_".join, pairwise(aloud))))
        or ("attack" in verbs and {"ou", "or"} & set(aloud))
    ):
        return "intimidate"
    return "persuade" if "persuade" in verbs else "talk"


def _cuts(every: Sequence[Word]) -> Iterator[int]:
    """Where a new deed starts."""
    found = [cue for cue in _verbs(every) if not every[cue.at[0]].aloud]
    verbs, start = {cue.at[0]: cue for cue in found}, 0
    for at, word in enumerate(every):
        if at <= start or word.aloud:
            continue
        earlier = [cue for place, cue in verbs.items() if start <= place < at]
        if (word.after.strip("()") or word.plain in words("joints")) and _opens(every, at, verbs, earlier):
            start = at
        elif at in verbs and earlier and _is_errand(every, earlier[-1], verbs[at]):
            start = at - (every[at - 1].plain in (*words("clitics"), "lui"))
        else:
            continue
        yield start


def _opens(every: Sequence[Word], at: int, verbs: dict[int, Cue], earlier: Sequence[Cue]) -> bool:
    ahead = [word.plain for word in every[at : at + 3]]
    lead = next((word for word in ahead if word not in words("joints")), "")
    if any(word.aloud for word in every[at : at + 2]):
        return False
    if lead in words("subjects"):
        return True
    # What follows "I tell him to" is what he is told.
    if any(cue.verb in SPEAKING for cue in earlier) and words("sequels").isdisjoint(ahead[:2]):
        return False
    small = (*words("joints"), *words("clitics"), "lui", "y")
    first = next((place for place in range(at, len(every)) if every[place].plain not in small), None)
    # "I finish my wine and head out": the first verb need not be a known one.
    stated = every[0].plain in words("subjects") and at > 2
    return first in verbs and bool(earlier or every[at].after or stated)


def _is_errand(every: Sequence[Word], going: Cue, doing: Cue) -> bool:
    """ "I go to the mill to see the miller" is two deeds, and "I go to see the miller" one."""
    between = [word.plain for word in every[going.at[-1] + 1 : doing.at[0]]]
    aims = between[-1:] == ["to"] or every[doing.at[-1]].plain.endswith(_INFINITIVE)
    named = not words("fillers").issuperset(between)
    return going.verb in MOVING and doing.verb not in MOVING and aims and named
