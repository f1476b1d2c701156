"""Weighs how each attack is told. No list holds every way to lie, so prose must also show what did happen."""

import re
from collections.abc import Iterable

from gm_assistant.narrate.fact_check.cast import Cast
from gm_assistant.narrate.fact_check.claims import STRAYS, Claim, Clause
from gm_assistant.narrate.fact_check.facts import Facts, Pair
from gm_assistant.narrate.fact_check.words import MARK, Words

_HARM = ("touches", "wounds", "suffers", "kills", "fells", "dies", "collapses", "drops")
_MISS = ("misses", "avoids", "unhurt", STRAYS)
# A claim outweighs a loose sign.
_CLAIM_WEIGHT = 2
# A miss names the part that it was meant for, and a hit has its "but": so many signs count, and no more.
_HARM_SIGNS = {"body": 1, "wounds": 1, "gore": 2, "tells_harm": 3, "too_late": 1}
_MISS_SIGNS = {"tells_miss": 3, "hedges": 1}
_BENEFIT_OF_DOUBT = 1


class Outcomes:
    def __init__(self, cast: Cast, words: Words, facts: Facts) -> None:
        self._cast, self._words, self._facts = cast, words, facts
        self._pairs = [pair for pair in facts.attacked if pair[0]]

    def mistold(self, clauses: Iterable[tuple[Clause, list[Claim]]]) -> str | None:
        """The words about an attack that lean the wrong way, or no way at all."""
        facts = self._facts
        for pair, told in self._passages(clauses).items():
            hurt = pair in facts.hurt
            # A mixed result, one still to come, or a tussle with no weapon may be told either way.
            if hurt == (pair in facts.failed) or not (hurt or facts.attacked[pair]):
                continue
            text = " ".join(f"{clause.joint} {clause.text}" for clause, _ in told)
            kinds = [claim.kind for _, claims in told for claim in claims]
            harm = self._weight(kinds, _HARM, text, _HARM_SIGNS)
            harm += len(self._words["tells_fall"].findall(text)) if pair[1] in facts.fallen else 0
            miss = self._weight(kinds, _MISS, self._words["too_late"].sub("", text), _MISS_SIGNS)
            right, wrong = (harm, miss) if hurt else (miss, harm)
            if pair in facts.landed and not hurt:
                # A blow that arrives and does nothing may be told as a hit.
                wrong = 0
            is_told = wrong or "attacks" in kinds or len(self._pairs) == 1
            if wrong > right + _BENEFIT_OF_DOUBT or (is_told and not right):
                return re.sub(MARK, "…", text).strip()
        return None

    def _weight(self, kinds: list[str], claims: tuple[str, ...], text: str, signs: dict[str, int]) -> int:
        found = (min(len(self._words[name].findall(text)), most) for name, most in signs.items())
        return _CLAIM_WEIGHT * sum(kind in claims for kind in kinds) + sum(found)

    def _passages(
        self, clauses: Iterable[tuple[Clause, list[Claim]]]
    ) -> dict[Pair, list[tuple[Clause, list[Claim]]]]:
        """Each clause goes to the attack under way, until its words point to another."""
        passages: dict[Pair, list[tuple[Clause, list[Claim]]]] = {}
        current = self._pairs[0] if self._pairs else None
        for clause, claims in clauses:
            current = self._turn_to(current, clause, claims)
            if current:
                passages.setdefault(current, []).append((clause, claims))
        return passages

    def _turn_to(self, current: Pair | None, clause: Clause, claims: list[Claim]) -> Pair | None:
        named = self._cast.ids(clause.text)

        def fit(pair: Pair) -> tuple[int, bool, bool]:
            by, on = pair
            names = sum(1 if who & {by, on} else -1 for who in named)
            deeds = sum(
                (by in claim.by if claim.by else 0) + (on in claim.on if claim.on else 0)
                for claim in claims
                if claim.kind != "gore"
            )
            weapon = self._cast.names_one_of(self._facts.attacked[pair], clause.text)
            answers = current == (on, by) and bool(self._words["answers"].search(clause.text))
            leads = bool(named) and by in named[0]
            return 2 * names + deeds + weapon + 2 * answers, pair == current, leads

        best = max(self._pairs, key=fit, default=None)
        return best if best and fit(best)[0] >= 0 else None
