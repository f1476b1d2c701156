"""What the weights are weights of: a clause's words and concepts, and the parts that fighters play in it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gm_assistant.narrate.fact_check.clauses import NAME, Clause, Token, Who
from gm_assistant.narrate.fact_check.words import MARK, Words

# Who acts, and on whom.
Roles = tuple[str | None, str | None]

_STEM = 6
_WINDOW = 3
_WORDS = re.compile(rf"[a-z]+'?|{MARK}")
# Concepts that say much the same, so that what is learnt of one serves the others.
_KIN = {
    "BLOW": ("touches", "wounds", "burns"),
    "PAIN": ("suffers", "reels", "gore", "burns"),
    "FELLS": ("kills", "fells", "floors"),
    "FALLS": ("dies", "collapses", "drops"),
    "OUT": ("kills", "fells", "dies", "collapses"),
    "SPARED": ("misses", "avoids", "unhurt", "rebounds"),
    "ASTRAY": ("near_miss", "debris", "passes", "air", "scenery"),
    "GOES_ON": ("endures", "acts_again"),
    "HINDERED": ("hampered", "falters", "flees", "floors"),
    "FOILED": ("resists", "mocks", "unhurt"),
    "ENDURES": ("endures",),
    "ACTS": ("attacks", "aims", "answers"),
}
_AS_THE_OWNER = {"weapon": ("BLOW IN FLESH", "FELLS", "ACTS"), "body": ("PAIN", "FALLS")}
_UNDONE_BY = {
    "GOES_ON": {"FALLS", "OUT"},
    "ENDURES": {"FALLS", "OUT"},
    "FALLS": {"ENDURES"},
    "SPARED": {"PAIN", "FALLS"},
    "BLOW": {"SPARED"},
}
_LIFELESS = ("thing", "weapon", "guard", "cloth")
# What a blow can end in.
_ENDS_IN = {
    "body": "flesh",
    "guard": "gear",
    "cloth": "gear",
    "scenery": "thing",
    "ground": "thing",
    "air": "thing",
}


@dataclass(frozen=True)
class Features:
    plain: list[str]
    # Each has a `{}` for the part that each of its fighters plays.
    cast: list[tuple[str, tuple[Token, ...]]]
    # Signs that the clause begins the telling of another action.
    opening: list[str]

    def given(self, roles: Roles) -> Iterator[str]:
        return (name.format(*(_part(token, roles) for token in about)) for name, about in self.cast)


def _part(token: Token, roles: Roles) -> str:
    """A for the actor, T for the target, O for another; in lower case where a pronoun was guessed at."""
    part = "A" if roles[0] in token.who else "T" if roles[1] in token.who else "O"
    return part if token.concept == NAME else part.lower()


def _label(token: Token) -> str:
    return "{}" if token.who else "!" * token.unreal + token.concept


def features_of(clauses: Sequence[Clause], words: Words) -> list[Features]:
    """A feature of one language's words starts with its code; both languages share the others."""
    found, subject = [], None
    seen: set[Who] = set()
    for index, clause in enumerate(clauses):
        rest = clauses[index + 1 :]
        sentence = rest[: next((i for i, later in enumerate(rest) if later.opens_sentence), len(rest))]
        # "The blow is true, but...": what comes before the turn counts for less than what follows it.
        conceded = any(words["turns"].fullmatch(later.joint) for later in sentence[:2])
        turned = bool(words["turns"].fullmatch(clause.joint))
        features = Features([], [], [])
        _add_concepts(features, clause, "before" if conceded else "after" if turned else "")
        _add_words(features, clause, words)
        _add_sequels(features, clause, rest[:_WINDOW])
        named = {token.who for token in clause.tokens if token.concept == NAME}
        if not seen and (first := next((token for token in clause.tokens if token.who), None)):
            features.cast.append(("first {}", (first,)))
        stop = "." if clause.opens_sentence else clause.joint
        signs = [_label(token) for token in clause.tokens if not token.who]
        signs += [f"through {clause.through}", f"new {min(len(named - seen), 2)}", f"after {min(index, 3)}"]
        signs += [f"left {min(len(rest), 3)}", f"{words.lang} {clause.text.split()[0][:_STEM]}"]
        if clause.subject:
            signs += [f"{clause.subject.concept} {clause.subject.who != subject} {clause.through}"]
            subject = clause.subject.who
        signs += [
            f"next {_label(token)}" for later in sentence[:1] for token in later.tokens if not token.who
        ]
        signs += [f"last {_label(token)}" for token in clauses[index - 1].tokens if index and not token.who]
        features.opening.extend(re.sub(MARK, "@", f"opens {sign}") for sign in (f"with {stop}", *signs))
        seen |= named
        found.append(features)
    return found


def _add_concepts(features: Features, clause: Clause, turn: str) -> None:
    tokens, subject = clause.tokens, clause.subject
    concepts = dict.fromkeys(_label(token) for token in tokens if not token.who)
    for label in list(concepts):
        concept = label.lstrip("!")
        if clause.through in _LIFELESS and concept in _KIN["FALLS"]:
            # A blade falls, and a sound dies.
            continue
        concepts.update((label.replace(concept, kin), None) for kin in _KIN if concept in _KIN[kin])
    for kin in ("BLOW", "FELLS", "ACTS"):
        verb = next((token for token in tokens if token.concept in _KIN[kin]), None)
        after = [token for token in tokens if verb and token.start >= verb.end]
        end = next((token for token in after if token.who or token.concept in _ENDS_IN), None)
        if verb and end:
            label = "!" * (verb.unreal and "only" not in concepts) + kin
            owned = next(
                (t.concept for t in after if t.start == end.end + 3 and t.concept in _ENDS_IN), "body"
            )
            concepts[f"{label} IN {_ENDS_IN[owned if end.who else end.concept]}".upper()] = None
            if victim := next((token for token in after if token.who), None):
                features.cast.append((f"{label} AT {{}}", (victim,)))
    features.plain.extend(concepts)
    features.plain.extend(f"{turn} {concept}" for concept in concepts if turn)
    features.plain.extend(f"{clause.through} does {concept}" for concept in concepts if clause.through)
    if subject:
        features.cast.append((f"{{}} {clause.through} does", (subject,)))
        features.cast.extend((f"{{}} {clause.through} does {concept}", (subject,)) for concept in concepts)
    if subject and clause.through:
        # A fighter's blade attacks as the fighter does, and a fighter's knees give way.
        features.cast.extend(
            (f"{{}}  does {kin}", (subject,))
            for kin in concepts
            if kin in _AS_THE_OWNER.get(clause.through, ())
        )
    pairs = dict.fromkeys(
        (f"{_label(token)} > {_label(other)}", tuple(one for one in (token, other) if one.who))
        for index, token in enumerate(tokens)
        for other in [later for later in tokens[index + 1 :] if later.start > token.start][:_WINDOW]
    )
    features.plain.extend(name for name, about in pairs if not about)
    features.cast.extend(pair for pair in pairs if pair[1])
    features.cast.extend(("{}", (token,)) for token in tokens if token.who)


def _add_sequels(features: Features, clause: Clause, sequel: Sequence[Clause]) -> None:
    """What comes next may undo a clause: "he falls, and gets up", "he stands a moment, then falls"."""
    later = {kin for kin in _KIN for after in sequel if any(map(after.asserts, _KIN[kin]))}
    for kin, undoing in _UNDONE_BY.items():
        if any(map(clause.asserts, _KIN[kin])) and not (kin == "FALLS" and clause.through in _LIFELESS):
            name = f"{kin} {'STANDS' if later.isdisjoint(undoing) else 'UNDONE'}"
            features.plain.append(name)
            features.cast.extend([(f"{{}} {name}", (clause.subject,))] if clause.subject else [])


def _add_words(features: Features, clause: Clause, words: Words) -> None:
    matches = list(_WORDS.finditer(clause.text))
    stems = ["^", *(re.sub(MARK, "@", match[0]).removesuffix("s")[:_STEM] for match in matches), "$"]
    fighters = {token.start: token for token in clause.tokens if token.who}
    for index, match in enumerate(matches, 1):
        before, stem, after = stems[index - 1 : index + 2]
        features.plain.append(f"{words.lang} {before} {stem}")
        if fighter := fighters.get(match.start()):
            features.cast.append((f"{words.lang} {before} {{}}", (fighter,)))
            features.cast.append((f"{words.lang} {{}} {after}", (fighter,)))
        elif not words["small_words"].fullmatch(match[0]):
            features.plain.append(f"{words.lang} {stem}")
            if clause.subject and not clause.through:
                features.cast.append((f"{words.lang} {{}} does {stem}", (clause.subject,)))
