"""A line between fights as its deeds: the verb of each, and whether it is denied, supposed or said aloud."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate, pairwise

from gm_assistant.story.checks import SOCIAL
from gm_assistant.text.clauses import Link, clauses_in
from gm_assistant.text.patterns import Patterns
from gm_assistant.text.words import TypedWord, grammar_with
from gm_assistant.understand.story.cues import INFINITIVE, VerbCue, cue_file, verbs_in, words

SPEAKING = ("talk", *SOCIAL)
MOVING = ("go", "onward", "out", "back")
MOST_CLAUSES = 6


@dataclass(frozen=True)
class StoryClause:
    # Without the punctuation, which is kept in the `written` of the word that follows it.
    words: tuple[TypedWord, ...]
    # The verb that states the deed, and every verb in it.
    cue: VerbCue | None
    cues: tuple[VerbCue, ...]
    verb: str | None
    denied: bool = False
    # It is only supposed: "if he moves, I shoot".
    doubtful: bool = False
    # Its line ends on a question mark.
    asked: bool = False

    @cached_property
    def plain(self) -> list[str]:
        return [one.word for one in self.words]

    @property
    def spoken(self) -> list[str]:
        return [one.word for one in self.words if one.quoted]

    @property
    def verb_at(self) -> tuple[int, ...]:
        return self.cue.at if self.cue else ()

    @property
    def enquires(self) -> bool:
        """ "I ask about her", "Who is she?", "Tell me about her"."""
        asks = words("asking") & {*self.spoken[:2]} or words("speakers") & {*self.spoken[1:2]}
        return bool(asks) or self.has("enquiring")

    @property
    def recounts(self) -> bool:
        """ "C'est moi qui l'ai tué" tells of a deed, and does none."""
        return self.cue is not None and not words("telling_of").isdisjoint(self.plain[: self.cue.at[0]])

    def has(self, kind: str) -> bool:
        return not words(kind).isdisjoint(self.plain)


@cache
def _grammar() -> Patterns:
    return grammar_with(cue_file()["grammar"])


def clauses_of(line: str, *, aloud: bool = False) -> list[StoryClause]:
    """One for each deed. `aloud`: the whole line is said to somebody."""
    pieces = clauses_in(line, _grammar(), dialogue=True)
    kept = [list(_words(piece.tokens)) for piece in pieces]
    every = [one for piece in kept for one in piece]
    links = dict(zip(accumulate(map(len, kept), initial=0), (piece.link for piece in pieces), strict=False))
    if aloud or _is_speech(every):
        every = [replace(one, quoted=True) for one in every]
    cuts = [0, *list(_cuts(every, links))[: MOST_CLAUSES - 1], len(every)]
    found = [clause_of(every[start:stop]) for start, stop in pairwise(cuts) if stop > start]
    supposed = [one.doubtful and not one.verb for one in found]
    asked = line.rstrip(' !»”"').endswith("?")
    return [
        replace(one, doubtful=one.doubtful or any(supposed[:rank]), asked=asked)
        for rank, one in enumerate(found)
    ]


def sentence_of(clauses: Sequence[StoryClause]) -> str:
    """The clauses as they were written, for an embedder."""
    text = "".join(one.written for clause in clauses for one in clause.words)
    text = " ".join(text.translate(str.maketrans("", "", '«»“”"')).split()).lstrip(",.;:!? ")
    return text + " ?" * any(clause.asked for clause in clauses)


def clause_of(said: Sequence[TypedWord]) -> StoryClause:
    plain, found = [one.word for one in said], verbs_in(said)
    own = [cue for cue in found if not said[cue.at[0]].quoted]
    main = own[0] if own else None
    for later in own[1:]:
        assert main
        reported = not {"que", "qu", "that"}.isdisjoint(plain[main.at[0] : later.at[0]])
        yields = not {"any", later.verb}.isdisjoint(cue_file()["yields"].get(main.verb, ()))
        if yields and later.verb != "idle" and not (reported or said[later.at[0]].denied):
            main = later
    verb = main.verb if main else None
    if (spoken := [one.word for one in said if one.quoted]) and verb in (None, "talk", "idle"):
        verb = _tone(spoken, [cue.verb for cue in found if cue not in own])
    elif verb in (None, *MOVING) and not words("quietly").isdisjoint(plain):
        verb = "sneak"
    denied = any(one.denied and not one.quoted for one in ([said[main.at[0]]] if main else said))
    doubtful = not words("conditions").isdisjoint(plain) or plain[:2] == ["s", "il"]
    return StoryClause(tuple(said), main, tuple(found), verb, denied, doubtful)


def _words(tokens: Sequence[TypedWord]) -> Iterator[TypedWord]:
    """Without the asides: "without attacking him" states no deed, but "sans bruit" is a way of going."""
    marks, aside = "", False
    for at, one in enumerate(tokens):
        if "without" in one.opens and not one.quoted and not aside:
            aside = True
            if any(later.word in words("noticed") for later in tokens[at:]):
                yield TypedWord("quietly", "")
        aside = aside and one.denied
        if not one.is_word:
            marks += one.written
        elif not aside:
            yield replace(one, written=marks + one.written)
            marks = ""


def _is_speech(every: Sequence[TypedWord]) -> bool:
    """Words put to somebody with no quotation marks: "Donnez-moi la clé", "I'll pay you"."""
    plain, found = [one.word for one in every], verbs_in(every)
    if not plain or any(one.quoted for one in every):
        return False
    if found and found[0].verb in SPEAKING and plain[0] in words("subjects"):
        return False
    ordered = bool(found) and found[0].at[0] == 0 and plain[1:2] in (["moi"], ["me"], ["us"])
    polite = plain[0].endswith("ez") and plain[0] not in ("allez", "chez", "assez")
    return ordered or polite or not (words("listeners") - {"t"}).isdisjoint(plain)


def _tone(aloud: Sequence[str], verbs: Sequence[str]) -> str:
    personal = {"te", "you", "vous"} & {*aloud} and {"je", "i"} & {*aloud}
    threatens = "attack" in verbs and (personal or {"ou", "or"} & {*aloud})
    if threatens or not words("threats").isdisjoint((*aloud[1:], *map("_".join, pairwise(aloud)))):
        return "intimidate"
    return "persuade" if "persuade" in verbs else "talk"


def _cuts(every: Sequence[TypedWord], links: dict[int, Link]) -> Iterator[int]:
    """Where a new deed starts: at a break before a subject or a verb, or where an errand tells its aim."""
    verbs, start = {cue.at[0]: cue for cue in verbs_in(every) if not every[cue.at[0]].quoted}, 0
    for at in range(1, len(every)):
        earlier = [cue for place, cue in verbs.items() if start <= place < at]
        # What follows "I tell him to", or a name that is called out, is what somebody is told.
        called = at - start <= 2 and not earlier and links.get(at) == Link.COMMA
        told = called or (any(cue.verb in SPEAKING for cue in earlier) and links.get(at) != Link.THEN)
        # A sentence may take a few words to come to its subject: « Pendant ce temps, je... »
        own = (one.word in words("subjects") and not one.quoted for one in every[at : at + 4])
        resumes = links.get(at) == Link.STOP and any(own)
        if resumes or (at in links and _opens_a_deed(every, at, {} if told else verbs)):
            yield (start := at)
        elif at in verbs and earlier and _is_errand(every, earlier[-1], verbs[at]):
            yield (start := at - (every[at - 1].word in (*words("clitics"), "lui")))


def _opens_a_deed(every: Sequence[TypedWord], at: int, verbs: dict[int, VerbCue]) -> bool:
    for place, one in enumerate(every[at:], at):
        if one.quoted or one.word in words("subjects") or place in verbs:
            return not one.quoted
        if one.roles.isdisjoint({"and", "then", "after"}) and one.word not in (*words("clitics"), "lui", "y"):
            break
    return False


def _is_errand(every: Sequence[TypedWord], going: VerbCue, doing: VerbCue) -> bool:
    """ "I go to the mill to see the miller" is two deeds, and "I go to see the miller" one."""
    between = [one.word for one in every[going.at[-1] + 1 : doing.at[0]]]
    aims = between[-1:] == ["to"] or every[doing.at[-1]].word.endswith(INFINITIVE)
    named = not words("fillers").issuperset(between)
    return going.verb in MOVING and doing.verb not in MOVING and aims and named
