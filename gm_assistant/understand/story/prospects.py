"""The deeds and exits that an adventure has written, and how well a clause fits each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gm_assistant.content.adventures.format import Exit, Outcome, terms_of
from gm_assistant.engine.base import LANGS, Text
from gm_assistant.engine.careers import FEATS
from gm_assistant.story.checks import SOCIAL
from gm_assistant.story.wishes import Wish, is_listed, wish_for
from gm_assistant.story.world import Opening
from gm_assistant.text.names import words_of
from gm_assistant.understand.story import cues
from gm_assistant.understand.story.aims import AimedClause
from gm_assistant.understand.story.clauses import MOVING, SPEAKING, StoryClause, clause_of, words_in
from gm_assistant.understand.story.names import Keyword, Names, among, telling

# What the verb adds: the deed's own, one akin to it, none that is known, or one at odds with it.
_SAME, _AKIN, _UNKNOWN, _AT_ODDS = 0.35, 0.22, 0.15, -0.2
# What the best word in common adds, and each further one.
_FIRST, _FURTHER, _MOST = 0.4, 0.15, 0.7
# A feat says much by itself: "I threaten him", "I search".
_BARE_FEAT = 0.35
_NOT_TOLD = 0.25
_STRAY_WORD, _MOST_STRAY, _OTHER_THING, _OTHER_PERSON, _SPENT = 0.03, 0.09, 0.2, 0.45, 0.12
# The share of its weight that a word has if it is only in the stakes or the bar, or only implied.
_FAINT = 0.7
# A test may be taken with another feat of its group.
_INTERCHANGEABLE = (SOCIAL, ("force", "tinker"))
_SENTENCE_END, _SHORTEST_SENTENCE = re.compile(r"(?<=[.?!»”])\s+"), 20


@dataclass(frozen=True)
class WrittenMove:
    wish: Wish
    labels: tuple[str, ...]
    verbs: frozenset[str]
    objects: frozenset[str]
    keys: frozenset[str]
    faint: frozenset[str]
    # The author's `words`, and the verbs of the label as they are spelt.
    phrases: tuple[tuple[str, ...], ...]
    spelt: frozenset[str]
    person: str | None = None
    listed: bool = True
    tested: bool = False
    # Done or failed already.
    spent: bool = False
    # For a topic: each sentence of the answer.
    answer: tuple[str, ...] = ()
    # The author's sample lines, and what a test is for.
    says: tuple[str, ...] = ()
    gains: tuple[str, ...] = ()

    @property
    def discloses(self) -> bool:
        """Whether the hero gives something away. "Faire dire" is no telling."""
        return self.wish.verb == "talk" and not self.spelt.isdisjoint(cues.words("disclosing"))

    def tells_more_than(self, clause: StoryClause) -> bool:
        """To ask about somebody, or to lie about them, is not to tell what one knows of them."""
        return self.discloses and (clause.enquires or clause.verb == "deceive")

    def wished(self, verb: str | None) -> Wish:
        other_way = self.tested and any({verb, self.wish.verb} <= set(group) for group in _INTERCHANGEABLE)
        other_way = other_way or (self.wish.deed is None and verb in _INTERCHANGEABLE[1])
        return self.wish.model_copy(update={"verb": verb}) if other_way else self.wish


def prospects(names: Names) -> list[WrittenMove]:
    world = names.world
    deeds = [_of_deed(one, names, spent=False) for one in world.openings()]
    deeds += [_of_deed(one, names, spent=True) for one in world.spent()]
    return [*deeds, *(_of_exit(way, names) for way in world.exits())]


def _both(text: Text | None) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text[lang] for lang in LANGS)) if text else ()


def _parsed(labels: Sequence[str]) -> tuple[frozenset[str], frozenset[str], frozenset[str]]:
    """The labels' verbs, those verbs as they are spelt, and their other words."""
    verbs, spelt, others = set[str](), set[str](), set[str]()
    for label in labels:
        clause = clause_of(words_in(label))
        opening = [cue for cue in clause.cues[:1] if cue.at[0] < 3 and not cue.misspelt]
        verbs |= {"go" if cue.verb in MOVING else cue.verb for cue in opening}
        own = {
            clause.plain[at]
            for cue in opening
            for at in cue.at[: 1 + (clause.plain[cue.at[0]] in ("se", "s"))]
        }
        spelt |= own - cues.words("fillers")
        others |= telling(label) - own
    return frozenset(verbs), frozenset(spelt), frozenset(others)


def _of_deed(opening: Opening, names: Names, *, spent: bool) -> WrittenMove:
    deed, person = opening.deed, opening.person
    labels = _both(deed.label)
    verbs, spelt, keys = _parsed(labels)
    if deed.test and (other_feats := verbs.intersection(FEATS) - {opening.verb, *cues.kin(opening.verb)}):
        # "Sneak a look in the drawer" is no way of sneaking.
        verbs, spelt = verbs - other_feats, frozenset()
    own = telling(" ".join(_both(person.name))) if person else frozenset()
    objects = {*deed.on, *(one for label in labels for one in names.ids_in(label))}
    if person:
        # Somebody whom the author's `words` name may be called by any of their names.
        objects |= names.ids_in(" ".join(deed.words)) & {*names.people, *names.absent}
    # Showing what would help a test is a way of trying it.
    helping = (
        term for one in (deed.test.helps if deed.test else ()) for when in one.when for term in terms_of(when)
    )
    objects |= {term.id for term in helping if term.id in names.carried and not term.negated}
    social = opening.verb in SPEAKING
    whose = person.id if person else next((one for one in deed.on if social and one in names.people), None)
    parts = names.world.adventure.parts
    named = (text for one in deed.on if one != whose for text in _both(getattr(parts.get(one), "name", None)))
    return WrittenMove(
        wish=wish_for(opening),
        labels=labels,
        verbs=verbs | {opening.verb},
        objects=frozenset(objects - {whose}),
        keys=keys - own,
        faint=telling(" ".join((*_both(deed.test.gain if deed.test else None), *named))) - own,
        phrases=tuple(filter(None, map(words_of, deed.words))),
        spelt=spelt,
        person=whose,
        listed=is_listed(names.world, deed) and not spent,
        tested=deed.test is not None,
        spent=spent,
        answer=tuple(_sentences(names.world.holding(deed.success))) if person else (),
        says=tuple(deed.says),
        gains=_both(deed.test.gain if deed.test else None),
    )


def _sentences(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for text in (text for outcome in outcomes for text in _both(outcome.text)):
        sentences = _SENTENCE_END.split(" ".join(text.split()))
        yield from (one for one in sentences if len(one) > _SHORTEST_SENTENCE)


def _of_exit(way: Exit, names: Names) -> WrittenMove:
    places = _both(names.ways[way.to])
    verbs, spelt, keys = _parsed(_both(way.label))
    return WrittenMove(
        wish=Wish(verb="go", on=way.to),
        labels=_both(way.label) or places,
        verbs=verbs | {"go"},
        objects=frozenset([way.to]),
        keys=keys | telling(" ".join(places)),
        faint=telling(" ".join(_both(way.barred))),
        phrases=tuple(filter(None, map(words_of, way.words))),
        spelt=spelt,
    )


def sights(names: Names) -> list[WrittenMove]:
    """A look at each thing here."""
    none = frozenset[str]()
    return [
        WrittenMove(
            Wish(verb="look", on=thing),
            _both(name),
            none,
            none,
            telling(" ".join(_both(name))),
            none,
            (),
            none,
        )
        for thing, name in names.things.items()
    ]


def _weights(prospect: WrittenMove, aim: AimedClause) -> Iterator[tuple[Keyword, float]]:
    single = frozenset(phrase[0] for phrase in prospect.phrases if len(phrase) == 1)
    for term in aim.terms:
        if prospect.person in term.ids or (aim.person in term.ids and aim.person not in prospect.objects):
            continue
        share = sum(among(word, prospect.keys | single) for word in term.words) / (len(term.words) or 1)
        # Part of another place's name says little of this exit.
        enough = 1.0 if term.ids and not prospect.wish.deed else 0.5
        if prospect.objects.intersection(term.ids) or share >= enough:
            yield term, 1.0
        else:
            yield term, _FAINT * bool(share or any(among(word, prospect.faint) for word in term.words))


def _says_phrase(prospect: WrittenMove, plain: Sequence[str]) -> bool:
    return any(
        all(
            word == said or among(said, frozenset([word]))
            for word, said in zip(phrase, plain[at:], strict=False)
        )
        for phrase in prospect.phrases
        if len(phrase) > 1
        for at in range(len(plain) - len(phrase) + 1)
    )


def _verb_fit(prospect: WrittenMove, aim: AimedClause) -> float:
    verb, others = aim.verb, {cue.verb for cue in aim.clause.cues}
    if verb is None:
        return _UNKNOWN
    if verb in prospect.verbs:
        # A label's verb may be another deed's feat, and that deed comes first.
        return _SAME if verb == prospect.wish.verb or verb not in FEATS else _AKIN + 0.05
    if verb == "attack" and aim.person:
        return _AT_ODDS * 2
    akin = verb in cues.kin(prospect.wish.verb) or (verb not in SPEAKING and others & prospect.verbs)
    ordered = verb == "talk" and prospect.wish.verb in ("use", "take") and aim.clause.has("pleas")
    if akin or ordered or (prospect.person and verb == "talk"):
        return _AKIN
    return _UNKNOWN / 3 if verb in ("idle", "use") else _AT_ODDS


def is_named(prospect: WrittenMove, aim: AimedClause) -> bool:
    """Whether any word but the verb points to it."""
    return any(weight for _, weight in _weights(prospect, aim)) or _says_phrase(prospect, aim.clause.plain)


def fit(prospect: WrittenMove, aim: AimedClause, names: Names) -> float:
    """About 1 for the label itself, and 0.6 from where it can be acted on."""
    clause, weights = aim.clause, list(_weights(prospect, aim))
    if clause.verb == "out" and "go" not in prospect.verbs:
        # The place that is left says nothing of what could be done in it.
        weights = [(term, weight) for term, weight in weights if names.world.story.scene not in term.ids]
    hits, verb_fit = [weight for _, weight in weights if weight], _verb_fit(prospect, aim)
    own_verb = [clause.plain[at] for at in clause.cue.at] if clause.cue else []
    own_verb = [word for word in own_verb if word not in cues.words("fillers")][:1]
    if aim.verb == "go" and prospect.wish.verb in SPEAKING and "go" not in prospect.verbs:
        # "Je file" has nothing to do with the files that a topic is about.
        own_verb = []
    pointed = frozenset(phrase[0] for phrase in prospect.phrases if len(phrase) == 1)
    if any(among(word, pointed) for word in own_verb):
        verb_fit, hits = max(verb_fit, _SAME), [*hits, _FAINT]
    elif aim.verb != "talk" and any(among(word, prospect.spelt | prospect.keys) for word in own_verb):
        verb_fit, hits = max(verb_fit, _AKIN), [*hits, _FAINT * (0.5 if aim.verb in ("go", "look") else 1)]
    if _says_phrase(prospect, clause.plain):
        verb_fit, hits = max(verb_fit, _UNKNOWN), [*hits, 1.0, 1.0]
    if prospect.objects & aim.implied:
        hits.append(_FAINT)
    if prospect.person and prospect.person == aim.person and aim.verb not in ("talk", "look", None):
        hits += [_FAINT] * (aim.verb in prospect.verbs and aim.verb not in FEATS)
    hits.sort(reverse=True)
    evidence = min(_MOST, sum(weight * (_FURTHER if rank else _FIRST) for rank, weight in enumerate(hits)))
    strays = [
        term
        for term, weight in weights
        if not weight and term.words and term.words[0] not in cues.words("around")
    ]
    elsewhere = any(one in names.things or one in names.ways for term in strays for one in term.ids)
    if (
        aim.verb in FEATS
        and prospect.wish.deed
        and (aim.verb in prospect.verbs or prospect.wished(aim.verb) != prospect.wish)
    ):
        bare = aim.verb in SOCIAL or not strays
        evidence = max(
            evidence, 0.0 if elsewhere and not bare else _BARE_FEAT * (1 if bare else 0.6) + evidence / 2
        )
    # A plea or a threat may be in any words.
    score = (
        verb_fit
        + evidence
        - min(_MOST_STRAY, _STRAY_WORD * len(strays)) * (aim.verb not in SOCIAL)
        - _SPENT * prospect.spent
    )
    if prospect.tells_more_than(clause):
        score -= _NOT_TOLD
    subject = aim.person in prospect.objects and aim.person not in names.people
    if aim.person and prospect.person not in (None, aim.person) and not subject:
        score -= _OTHER_PERSON
    elif aim.person and aim.verb in SPEAKING and not prospect.person and aim.person not in prospect.objects:
        score -= _OTHER_THING / 2
    return score - _OTHER_THING * (elsewhere and aim.verb not in SPEAKING and len(hits) < 2)
