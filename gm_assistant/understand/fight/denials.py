"""Marks the words that state no deed of the speaker's: denied, taken back, or said of somebody else."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

from gm_assistant.understand.fight.tokens import (
    ALLY,
    FIRST_PERSON,
    FOE,
    HERO,
    PROPS,
    PROVOCATIONS,
    TRICKS,
    Token,
)

# The tokens of one clause.
Words = Sequence[Token]

_FUTURE = ("erai", "irai", "drai", "trai", "rrai")


def set_aside(clauses: Sequence[Words]) -> None:
    for clause in clauses:
        _mark_denial(clause)
    _mark_lists(clauses)
    _mark_wishes(clauses)
    _mark_dismissals(clauses)
    _mark_retraction(clauses)
    _mark_afterthought(clauses)
    _mark_unsaid_names(clauses)
    _mark_preference(clauses)
    _mark_remarks(clauses)
    _mark_reasons(clauses)
    _mark_other_times(clauses)
    for clause in clauses:
        _mark_groundwork(clause)


def _opens(clause: Words, role: str) -> bool:
    return any(token.live and role in token.opens for token in clause)


def _states_a_deed(clause: Words) -> bool:
    return any(token.live and token.cues for token in clause)


def _is_personal(clause: Words) -> bool:
    return any(token.word in (*FIRST_PERSON, HERO) and not token.quoted for token in clause)


def _mark_denial(clause: Words) -> None:
    """A negation runs to the end of its clause, or to a new "je" in a line with no commas."""
    denying = False
    for at, token in enumerate(clause):
        if denying and at and token.word in FIRST_PERSON and not depends(clause[at - 1]):
            denying = False
        if denying and "only" in token.opens and "negator" not in clause[at - 1].roles:
            denying = False
        if denying and "at" in token.roles and _awaits_a_target(clause[:at]):
            denying = False
        if "not" in token.opens and at and "someone_else" in clause[at - 1].roles:
            token.cues.add("prevents")
            if not denying:
                return
        if not denying and _denies(clause, at):
            denying = True
            token.idioms = token.cues & token.in_phrase
        token.denied = denying


def _mark_lists(clauses: Sequence[Words]) -> None:
    """ "Je renonce à parer et à esquiver" denies both."""
    for clause, following in pairwise(clauses):
        start = [token.word for token in following[:3]]
        listed = len(start) == 3 and start[0] == "et" and start[1] in ("a", "de", "d")
        if listed and clause[-1].denied and start[2].endswith(("er", "ir", "re")):
            for token in takewhile(lambda word: "so_as_to" not in word.opens, following):
                token.denied = True


def _awaits_a_target(before: Sequence[Token]) -> bool:
    """In "je tire sans viser sur le garde", the guard belongs to the shot."""
    return any(token.live and token.cues for token in before) and not any(
        token.word == FOE for token in before
    )


def depends(before: Token) -> bool:
    """Whether the subject that follows this word opens no clause of its own."""
    return "subordinator" in before.roles


def _denies(tokens: Sequence[Token], at: int) -> bool:
    token = tokens[at]
    if token.quoted:
        return False
    if "abandoned" in token.opens and not _corrects(tokens[at:]):
        return True
    if "retraction" in token.roles:
        return False
    if "without" in token.opens:
        return True
    # "Je tirerais bien, mais..."
    if token.word.endswith("rais") and any(later.word == "bien" for later in tokens[at + 1 : at + 2]):
        return True
    if "not" not in token.opens:
        return False
    negation = [later for later in tokens[at : at + 5] if "not" in later.roles]
    return not any("not_denial" in later.roles for later in negation)


def _corrects(rest: Words) -> bool:
    """ "Je voulais dire" opens a retraction longer than the "je voulais" that gives up."""
    return all("retraction" in token.roles for token in rest if "abandoned" in token.roles)


def _mark_retraction(clauses: Sequence[Words]) -> None:
    """All that comes before the last "non, attends" is taken back."""
    tokens = [token for clause in clauses for token in clause]
    last = 0
    for at, token in enumerate(tokens):
        if token.quoted or not at:
            continue
        after_break = not tokens[at - 1].is_word or not tokens[at - 1].roles.isdisjoint({"and", "hesitation"})
        plain_no = token.word in ("non", "no", "nan", "nope")
        alone = plain_no and after_break and not any(later.is_word for later in tokens[at + 1 : at + 2])
        next_is_no = at + 1 < len(tokens) and tokens[at + 1].word in ("non", "no")
        if alone or ("retraction" in token.opens and (after_break or plain_no or next_is_no)):
            last = at
            token.roles.add("retraction")
    for token in tokens[:last]:
        token.retracted, token.idioms = True, set()
    for token in tokens[last:]:
        if "retraction" in token.roles and "subject" not in token.roles:
            token.retracted = True


def _mark_afterthought(clauses: Sequence[Words]) -> None:
    """In "I shoot the guard, the dog I mean", the retraction follows what replaces."""
    last = [token for token in clauses[-1] if token.is_word]
    closing = [token for token in last if "afterthought" in token.roles]
    if closing and closing[-1] is last[-1] and last[0] not in closing and not _states_a_deed(last):
        for token in (*(token for clause in clauses[:-1] for token in clause), *closing):
            token.retracted = len(clauses) > 1


def _mark_unsaid_names(clauses: Sequence[Words]) -> None:
    """ "I hit the guard, well, not the guard, the dog" takes back the name, and keeps the blow."""
    for at, clause in enumerate(clauses):
        names = {token.fighters for token in clause if token.denied and token.word == FOE}
        if names and not any(token.cues for token in clause):
            for token in (token for earlier in clauses[:at] for token in earlier):
                token.retracted |= token.fighters in names


def _mark_preference(clauses: Sequence[Words]) -> None:
    """ "Je préfère recharger" and "I reload instead" give up the clauses before them."""
    for at, clause in enumerate(clauses):
        if _opens(clause, "preference") and not _opens(clause, "then"):
            for token in (token for earlier in clauses[:at] for token in earlier):
                token.retracted |= not token.denied


def _mark_wishes(clauses: Sequence[Words]) -> None:
    """ "Je chargerais volontiers, mais..." and "I'd attack, but..." do neither."""
    for clause, following in pairwise(clauses):
        wished = _opens(clause, "wish") or any(token.cues and token.word.endswith("rais") for token in clause)
        if wished and _opens(following, "but"):
            for token in clause:
                token.denied = True


def _mark_dismissals(clauses: Sequence[Words]) -> None:
    """ "La potion attendra" and "charger, c'est trop risqué" rule out what they name first."""
    for at, clause in enumerate(clauses):
        verdict = [token for token in clause if "dismissal" in token.roles and not token.quoted]
        bare = all(token in verdict or "filler" in token.roles for token in clause if token.is_word)
        shelved = bare or any("shelved" in token.roles for token in verdict)
        if not verdict or (_is_personal(clause) and not shelved):
            continue
        ruled_out = [clause]
        names_nothing = not any(token.cues or token.fighters for token in clause if token not in verdict)
        if at and names_nothing and not _is_personal(clauses[at - 1]):
            ruled_out.append(clauses[at - 1])
        if any(_states_a_deed(other) for other in clauses if other not in ruled_out):
            for token in (token for each in ruled_out for token in each):
                token.denied, token.idioms = True, set()


def _mark_remarks(clauses: Sequence[Words]) -> None:
    """ "Tomas recharge" and "le garde est distrait" only set the scene for the speaker's own deed."""
    third_person = any(token.word == HERO for clause in clauses for token in clause)
    subjects = [_other_subject(clause, third_person) for clause in clauses]
    deeds = [at for at, clause in enumerate(clauses) if not subjects[at] and _states_a_deed(clause)]
    for at, subject in enumerate(subjects):
        # What a foe does after the deed is its result, and helps to tell which deed it is.
        if (
            subject
            and deeds
            and (at < deeds[-1] or subject.word == ALLY or _opens(clauses[at], "background"))
        ):
            for token in () if _calls_for_a_reaction(clauses[at]) else clauses[at]:
                telling = token.cues & PROVOCATIONS or ("body_part" in token.roles and subject.word != ALLY)
                token.remark |= not telling
            subject.topic = True


def _mark_reasons(clauses: Sequence[Words]) -> None:
    """In "the gun is too loud, so I stab him", all before "so" only says why."""
    for clause, following in pairwise(clauses):
        if _opens(following, "therefore") and _states_a_deed(following) and not _is_personal(clause):
            for token in () if _calls_for_a_reaction(clause) else clause:
                token.remark |= not token.fighters and "body_part" not in token.roles


def _mark_other_times(clauses: Sequence[Words]) -> None:
    """ "Since I dodged" and "je tirerai plus tard" are not done now, beside a clause that is."""
    other = [clause for clause in clauses if _opens(clause, "bygone") or _is_put_off(clause)]
    if any(_states_a_deed(clause) for clause in clauses if clause not in other):
        for token in (token for clause in other for token in clause):
            token.remark |= not token.fighters


def _mark_groundwork(clause: Words) -> None:
    """ "J'esquive pour mieux frapper" and "I run up so I can hit him next turn" strike no blow yet."""
    for at, token in enumerate(clause):
        deed, aim = clause[:at], clause[at:]
        later = "so_as_to" in token.opens and any("later" in word.opens for word in aim)
        if token.live and (later or "groundwork" in token.opens) and _states_a_deed(deed):
            # A stunt's aim is what its ruling goes by.
            if not any(word.cues & (PROPS | TRICKS) for word in clause):
                for word in aim:
                    word.remark, word.topic = True, bool(word.fighters)
            return


def _is_put_off(clause: Words) -> bool:
    future = any(token.live and token.cues and token.word.endswith(_FUTURE) for token in clause)
    future |= _opens(clause, "will") and _opens(clause, "later")
    return future and not any(_opens(clause, role) for role in ("condition", "and"))


def _calls_for_a_reaction(clause: Words) -> bool:
    return any(token.cues & {"missed", "foe_leaves"} for token in clause)


def _other_subject(clause: Words, third_person: bool) -> Token | None:
    words = [token for token in clause if token.is_word and not (token.quoted or token.retracted)]
    while words and not words[0].fighters and words[0].roles & {"and", "then", "conjunction"}:
        del words[0]
    if len(words) < 2 or _is_personal(words) or any("receives" in token.opens for token in words[1:]):
        return None
    subject, verb = words[:2]
    if subject.word in (FOE, ALLY):
        return None if verb.roles & {"at", "with", "and"} and verb.word != "a" else subject
    return subject if "third_party" in subject.roles and not third_person else None
