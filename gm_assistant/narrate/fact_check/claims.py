"""What prose says happened, clause by clause. Where the grammar leaves a role open, so does the claim."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gm_assistant.narrate.fact_check.cast import Cast
from gm_assistant.narrate.fact_check.words import MARK, Words

# The fighters that a role could be; None for anybody.
Who = frozenset[str] | None

# The subject does it to somebody.
DEEDS = ("attacks", "touches", "wounds", "kills", "fells", "floors", "misses", "heals")
# It happens to the subject.
STATES = ("suffers", "avoids", "unhurt", "dies", "collapses", "drops", "endures", "flees", "gore")
# These stay true of an attempt: only a plain denial undoes them.
_HARD_TO_UNDO = ("unhurt", "endures", "misses")
# These can be said of a wall as well as of a fighter.
_NEED_A_VICTIM = ("touches", "wounds")
# A blow told as striking scenery: a sign of a miss, but no lie if another blow landed.
STRAYS = "strays"
_A_THING: Who = frozenset()
_REACH = 45


@dataclass(frozen=True)
class Claim:
    kind: str
    by: Who
    on: Who
    words: str


@dataclass(frozen=True)
class Clause:
    text: str
    # What it continues, when it has no subject of its own.
    carried: Who
    # The conjunction that brings it in, then the sentence's text before and after it.
    joint: str
    earlier: str
    later: str


def sentences_of(text: str) -> list[str]:
    return [
        sentence for sentence in re.split(r"(?<=[.!?])[\s»\"”]+", text) if re.search(rf"\w|{MARK}", sentence)
    ]


class Reader:
    def __init__(self, cast: Cast, words: Words) -> None:
        self._cast, self._words = cast, words
        self._gendered = True
        self._break = re.compile(rf"[,;:()!?.«»\"“”]| - |{words['breaks'].pattern}")

    def read(self, sentences: list[str]) -> Iterator[tuple[Clause, list[Claim]]]:
        # After "la créature", "elle" may be anybody.
        self._gendered = not self._words["epithets"].search(" ".join(sentences))
        for sentence in sentences:
            for clause in self._clauses(sentence):
                yield clause, list(self._claims(clause))

    def _claims(self, clause: Clause) -> Iterator[Claim]:
        for kind in (*DEEDS, *STATES):
            for cue in self._words[kind].finditer(clause.text):
                if self._is_asserted(kind, cue, clause) and (claim := self._claim(kind, cue, clause)):
                    yield claim
        for cue in self._words["attack_of"].finditer(clause.text):
            if not self._words["unreal"].search(clause.text[: cue.start()]):
                yield Claim("attacks", self._cast.ids(cue[0])[0], None, cue[0])

    def _clauses(self, sentence: str) -> Iterator[Clause]:
        subject: Who = None
        start, joint = 0, ""
        for cut in self._break.finditer(sentence + "."):
            text = sentence[start : cut.start()].strip()
            if text:
                yield Clause(text, subject, joint, sentence[:start], sentence[cut.start() :])
                subject = self._subject_after(text, subject)
            if self._words["relative"].fullmatch(cut[0]):
                last = re.search(rf"{MARK}\W*$", sentence[: cut.start()])
                subject = self._cast.ids(last[0])[0] if last else None
            elif cut[0] in (";", ":", "which"):
                subject = None
            start, joint = cut.end(), cut[0]

    def _subject_after(self, text: str, subject: Who) -> Who:
        """The subject that a following verb would share."""
        if re.match(MARK, text) and not self._words["things"].match(text[1:].strip()):
            return self._cast.ids(text)[0]
        if pronoun := self._pronoun(text.split()[0]):
            return pronoun
        if self._is_a_thing(" ".join(text.split()[:2])):
            return _A_THING
        opens_with_noun = any(self._words[kind].match(text) for kind in ("not_a_verb", "articles", "things"))
        return None if opens_with_noun or re.match(MARK, text) else subject

    def _is_a_thing(self, lead: str) -> bool:
        """Whether a subject is an object: "the blade", "Vera's blade", "la lame de Vera"."""
        head = re.sub(rf"\b(?:de|du|d') ?{MARK}\W*$", "", lead)
        head = re.split(MARK, head)[-1]
        named = any(self._words[kind].search(head) for kind in ("things", "scenery"))
        return (
            named
            and not self._pronoun(head)
            and not self._words["object_pronouns"].fullmatch(head.split()[-1])
        )

    def _pronoun(self, text: str) -> Who:
        for pronoun, gender in (("he", "m"), ("she", "f")):
            if self._words[pronoun].search(text):
                return self._cast.of_gender(gender if self._gendered else None)
        return None

    def _bare(self, lead: str) -> bool:
        """Whether nothing but pronouns, auxiliaries and adverbs comes before the verb."""
        return not self._words["fillers"].sub("", lead).strip()

    def _is_clitic(self, lead: str) -> bool:
        """French "l'attaque" is a verb straight after its subject, and a noun anywhere else."""
        return bool(re.search(rf"(?:{MARK}|\b(?:il|elle)) (?:le|la|l'|les) ?$", lead))

    def _is_asserted(self, kind: str, cue: re.Match[str], clause: Clause) -> bool:
        """False for what is denied, only tried, or a noun spelt like the verb."""
        words, lead = self._words, clause.text[: cue.start()]
        if words["unreal"].match(cue[0]):
            # The cue holds its own negation: "sans une égratignure", "ne bouge plus".
            return True
        if words["denial" if kind in _HARD_TO_UNDO else "unreal"].search(lead):
            return False
        if kind not in ("gore", "dies") and words.ends("not_a_verb", lead):
            return False
        return not (kind == "avoids" and words["undone"].search(clause.text[cue.end() :] + clause.later))

    def _claim(self, kind: str, cue: re.Match[str], clause: Clause) -> Claim | None:
        words, cast = self._words, self._cast
        lead = clause.text[: cue.start()]
        # In "the blow meant for him goes wide", he is not the subject.
        aimed = words["towards"].search(lead)
        before = cast.ids(lead[: aimed.start()] if aimed else lead)
        gerund = bool(re.search(words.source("gerund") + "$", cue[0].split()[0]))
        subject = before[-1] if before else self._pronoun(lead)
        if subject is None and self._bare(lead) and not gerund:
            subject = clause.carried
        if kind in STATES:
            return self._state(kind, cue, clause, subject)
        return self._deed(kind, cue, clause, subject or None)

    def _deed(self, kind: str, cue: re.Match[str], clause: Clause, subject: Who) -> Claim | None:
        words, cast = self._words, self._cast
        lead, rest = clause.text[: cue.start()], clause.text[cue.end() :]
        after = cast.ids(rest)
        by_phrase = re.search(rf"\b(?:par|by)\b.*?({MARK})", rest)
        participle = re.search(words.source("participle") + "$", cue[0].strip())
        opens = not lead.strip() and not after and not words["articles"].match(rest.strip())
        if participle and (words.ends("passive", lead) or by_phrase):
            return Claim(kind, cast.ids(by_phrase[1])[0] if by_phrase else None, subject, cue[0])
        if participle and opens and kind == "attacks":
            return None
        if participle and opens:
            # "Wounded, he steps back" may recall an older wound, and may be said of anybody.
            return Claim("gore" if kind in _NEED_A_VICTIM else kind, None, None, cue[0])
        if kind == "attacks" and words.ends("articles", lead) and not self._is_clitic(lead):
            return None
        if kind in _NEED_A_VICTIM and not self._reaches_somebody(lead, rest):
            return Claim(STRAYS, None, None, cue[0]) if cast.scenery_at(rest[:_REACH]) is not None else None
        victim = after[0] if after else None
        if kind == "misses" and words["perceives"].search(re.split(MARK, lead)[-1]):
            subject, victim = None, subject
        return Claim(kind, subject, victim, cue[0])

    def _state(self, kind: str, cue: re.Match[str], clause: Clause, subject: Who) -> Claim | None:
        lead = clause.text[: cue.start()]
        if kind != "gore" and (subject == _A_THING or self._is_a_thing(lead)):
            # A blade falls, a sound dies and the ground gives way.
            return None
        if kind == "avoids" and self._words.ends("articles", lead) and subject is None:
            return None
        if kind == "gore" or (not lead.strip() and kind in ("dies", "collapses", "unhurt", "suffers")):
            # An adjective or a noun may belong to anybody whom the sentence names.
            named = self._cast.ids(clause.earlier + clause.text + clause.later)
            subject = frozenset().union(*named) if len(named) > 1 else None
        elif inside := self._cast.ids(cue[0]):
            subject = inside[0]
        elif (
            kind != "avoids"
            and self._words["object_pronouns"].search(lead)
            and not re.search(rf"{MARK}\W*$", lead)
        ):
            subject = None
        return Claim(kind, None, subject, cue[0])

    def _reaches_somebody(self, lead: str, rest: str) -> bool:
        """Whether a fighter or a part of one follows the verb before any scenery does."""
        words, rest = self._words, rest[:_REACH]
        flesh = (
            pattern.search(rest) for pattern in (re.compile(MARK), words["body"], words["object_pronouns"])
        )
        victim = min((m.start() for m in flesh if m and not words["articles"].fullmatch(m[0])), default=None)
        scenery = self._cast.scenery_at(rest)
        if victim is None:
            return scenery is None and words.ends("object_pronouns", lead)
        # "Hits the cultist's shield" names a fighter first, and still reaches none.
        guarded = re.match(rf"{MARK} {words.source('worn')}", rest[victim:])
        return (scenery is None or victim < scenery) and not guarded
