"""A ruling for a GM with no game open. The scene is a scenario's opening, and nothing is rolled."""

from dataclasses import replace
from pathlib import Path

from pydantic import Field

from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import LANGS, Lang, Model, Noun
from gm_assistant.engine.events import Event, Refusal
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import AnyFight, AnyFighter
from gm_assistant.engine.stunts.drafts import AT_A_FOE
from gm_assistant.errors import GmError
from gm_assistant.improvise import variants
from gm_assistant.improvise.drafts import Draft
from gm_assistant.improvise.proposals import RulingView, ruling_on, summary_of
from gm_assistant.narrate.wording import Wording
from gm_assistant.progress import Progress
from gm_assistant.saves.house_rules import HouseRules
from gm_assistant.saves.records import Setup
from gm_assistant.table.exchange import MAX_LINE, tidied
from gm_assistant.table.moment import Moment
from gm_assistant.table.staff import Staff
from gm_assistant.table.steps import opening
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.patterns import without_hearsay


class Opinion(Model):
    # Why it cannot be done as asked; `ruling` is then on the nearest thing that can, if there is one.
    refusal: str | None = None
    ruling: RulingView | None = None
    notes: list[str] = Field(default_factory=list)


def _noun(key: str) -> Noun:
    return Noun.model_validate({lang: message(key, lang) for lang in LANGS} | {"gender": "m"})


def _gather(fight: AnyFight, actor: AnyFighter, foe: AnyFighter) -> None:
    """Unknown foes who are aimed at together stand together."""
    others = [other for other in fight.foes_of(actor) if other is not foe]
    for rank, other in zip(("second", "third", "fourth"), others, strict=False):
        other.name = _noun(f"rulings.{rank}_foe")
        other.at = next(filter(fight.is_free, fight.grid.terrain.neighbours(foe.at)), other.at)


class _Unmapped(Wording):
    """Names no square, since the GM who asks has no map."""

    def line(self, happened: Event) -> str:
        return super().line(replace(happened, data=happened.data | {"unmapped": True}))


class Consultation:
    def __init__(
        self, scenario: Scenario, lang: Lang, home: Path, model: str | None, progress: Progress
    ) -> None:
        setup = Setup(scenario=HouseRules(home, scenario.ruleset).applied_to(scenario), lang=lang)
        self.moment = Moment(setup, opening(setup, seed=0)[0]).at_next_action()
        self.staff = Staff(scenario.ruleset, home, model, progress)
        self.staff.check()

    def rule(self, words: str, *, keep: bool = False) -> Opinion:
        moment, staff, line = self.moment, self.staff, without_hearsay(tidied(words))
        if not line or len(line) > MAX_LINE:
            raise GmError("table.line_too_long", most=MAX_LINE) if line else GmError("rulings.empty")
        if moment.system.stunts is None:
            return Opinion(refusal=moment.wording.line(Refusal("no_such_action", "whose_turn").reason))
        reading = staff.interpreter.offline.read(line, moment.situation)
        named = next((intent for intent in reading.intents if intent.target), Intent(action=IMPROVISE))
        table_rules = staff.library.bearing_on(line, moment.ruleset, moment.lang)
        hint = Intent(action=IMPROVISE, target=named.target)
        draft, precedent = staff.drafter.draft(line, moment.situation, hint, table_rules)
        opinion, intent, wording = self.opinion_on(draft)
        if opinion.ruling:
            opinion.ruling.notes = [
                moment.say("table_rule", text=card.text[moment.lang]) for card in table_rules
            ]
            if precedent:
                opinion.ruling.precedent = precedent.id
                opinion.ruling.notes.insert(0, moment.say("precedent", id=precedent.id, line=precedent.line))
            elif keep and not opinion.refusal:
                summary = summary_of(wording, wording.fight[moment.speaker.id], intent)
                kept = staff.precedents.keep(line, moment.situation, draft, summary, None)
                opinion.notes.append(moment.say("precedent_kept", id=kept.id))
        actions = [intent.action for intent in reading.intents]
        if reading.kind == "action" and reading.sure and len(actions) == 1 and IMPROVISE not in actions:
            card = moment.ruleset.cards[actions[0]]
            texts = {"title": card.title[moment.lang], "text": card.text[moment.lang]}
            opinion.notes.insert(0, message("rulings.printed", moment.lang, **texts))
        return opinion

    def opinion_on(self, draft: Draft) -> tuple[Opinion, Intent, Wording]:
        moment, lang, intent, opinion = self.moment, self.moment.lang, draft.intent(), Opinion()
        if draft.sought and not moment.fight.grid.thing(draft.sought.thing.id):
            intent = variants.altered(intent, found=draft.sought.thing)
            thing, chance = Spoken(draft.sought.thing.name, lang), draft.sought.chance
            key = "rulings.if_there" if chance else "rulings.if_carried"
            opinion.notes.append(message(key, lang, thing=thing, chance=chance))
        if draft.impossible:
            opinion.refusal = (
                f"{moment.say(f'impossible_{draft.impossible}')} {moment.say('nearest_possible')}"
            )
        # A stunt at one of the scenario's own foes is ruled where they stand, as in play.
        as_it_stands: Wording = _Unmapped(moment.ruleset, moment.fight, lang)
        for wording in [as_it_stands] * bool(draft.target) + [self._within_reach(intent)]:
            try:
                opinion.ruling = ruling_on(wording, wording.fight[moment.speaker.id], intent)
            except Refusal as refusal:
                reason = wording.line(refusal.reason)
                continue
            if opinion.ruling.figures:
                values = {
                    "actor": moment.wording.name(moment.speaker.id),
                    "title": moment.scenario.title[lang],
                }
                opinion.notes.append(message("rulings.assumed", lang, **values))
            return opinion, intent, wording
        return Opinion(refusal=reason), intent, moment.wording

    def _within_reach(self, intent: Intent) -> Wording:
        """The scene with no names and no distances: the foe is beside the character, and the prop at hand."""
        moment, fight, stunt = self.moment, self.moment.fight.clone(), intent.stunt
        actor = fight[moment.speaker.id]
        actor.name = _noun("rulings.character")
        foe = fight.find(intent.target) or next(iter(fight.foes_of(actor)), None)
        if foe and not intent.target:
            foe.name = _noun("rulings.foe")
        beside = [
            at
            for at in fight.grid.terrain.neighbours(actor.at)
            if fight.is_free(at) or (foe and at == foe.at)
        ]
        if foe and beside and foe.at not in beside and stunt and set(stunt.effects) & set(AT_A_FOE):
            foe.at = beside[0]
        if foe and stunt and "area" in stunt.effects and not intent.target:
            _gather(fight, actor, foe)
        landmark = intent.place.of if intent.place else None
        if stunt and stunt.prop and stunt.prop != landmark and (prop := fight.grid.thing(stunt.prop)):
            fight.grid = fight.grid.with_thing(prop.model_copy(update={"at": ()}))
        return _Unmapped(moment.ruleset, fight, moment.lang)
