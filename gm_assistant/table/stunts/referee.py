"""A stunt's way through the table: proposed, argued over or edited, then accepted or dropped."""

from collections.abc import Iterable, Sequence

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.requests import Choice
from gm_assistant.engine.stunts.drafts import Stunt
from gm_assistant.errors import GmError
from gm_assistant.improvise import variants
from gm_assistant.improvise.drafts import Draft
from gm_assistant.improvise.proposals import RulingView, in_full, price_of, ruling_on, summary_of
from gm_assistant.saves.records import Offer, Proposal
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.moment import Moment
from gm_assistant.table.offers import MOST_OFFERS, alternatives, offers_of
from gm_assistant.table.reply import Reply
from gm_assistant.table.staff import Staff
from gm_assistant.table.stunts import findings
from gm_assistant.table.stunts.recourse import (
    by_other_means,
    levers,
    nearest,
    refuse,
    view_of,
    without_its_prop,
)
from gm_assistant.text.messages import message
from gm_assistant.understand.phrases.patterns import after_gm_prefix
from gm_assistant.understand.reading import Reading

RULE = "rulings"
# In words, and in confidence.
_DESCRIBED, _POOR_FIT = 6, 0.6
_NO_BLOW = {"blind", "frighten", "restrain", "edge", "make_cover", "learn"}


def has_stunt(intents: Iterable[Intent]) -> bool:
    return any(intent.action == IMPROVISE for intent in intents)


def likely_stunt(line: str, reading: Reading) -> Intent | None:
    """For a description in doubt, the stunt among its readings: the runner-up, or any if none fits well."""
    if reading.sure or len(line.split()) < _DESCRIBED:
        return None
    readings = [reading.intents, *reading.alternatives[: None if reading.confidence < _POOR_FIT else 1]]
    return next((intent for intents in readings for intent in intents if intent.action == IMPROVISE), None)


def _draft_of(intent: Intent) -> Draft:
    return Draft(stunt=intent.stunt or Stunt(), target=intent.target, place=intent.place)


def _leaves_a_blow(line: str, draft: Draft) -> bool:
    """Whether the line goes on to an attack that is no part of the stunt: "I throw sand and stab him"."""
    from gm_assistant.understand.story.lines import goes_on_to_a_blow

    return _NO_BLOW.issuperset(draft.stunt.effects) and goes_on_to_a_blow(line)


class Referee:
    def __init__(self, clerk: Clerk, staff: Staff) -> None:
        self.clerk, self.staff = clerk, staff

    @property
    def moment(self) -> Moment:
        return self.clerk.moment

    def propose(
        self, line: str | None, intents: Sequence[Intent], others: Sequence[Sequence[Intent]] = ()
    ) -> Reply:
        """Rule on the stunt among a line's intents. With no line, there are no words to draft it from.

        `others` are further readings of the line, offered beside the ruling.
        """
        first = next(index for index, intent in enumerate(intents) if intent.action == IMPROVISE)
        hint, before = intents[first], [*intents[:first]]
        then = [intent for intent in intents[first:] if intent.action != IMPROVISE]
        proposal = Proposal(said=self.clerk.line, intent=hint, then=then)
        if self.moment.choice and self.moment.choice.implied and not before:
            before = [self.moment.choice.implied]
        elif self.moment.choice and hint.stunt and hint.stunt.gesture and not before:
            return self._answer_first(self.moment.choice, hint)
        elif not self.moment.on_turn and not before:
            return self.clerk.play(intents)
        draft = _draft_of(hint)
        if line and not hint.stunt:
            proposal.line = line
            draft = self._drafted(proposal, hint)
        if before and not self._is_the_way_there(before, draft):
            return self._after(before, proposal, draft)
        printed = offers_of(self.moment, (other for other in others if not has_stunt(other)))
        return self._put(proposal, draft, printed, adapts=True)

    def hear(self, line: str, proposal: Proposal) -> Reply | None:
        """A GM's edit of the ruling on the table, or a player's argument. None if the line is neither."""
        from gm_assistant.understand.stunts import edited, sought

        situation, draft = self.moment.situation, _draft_of(proposal.intent)
        if (decree := after_gm_prefix(line)) is not None:
            view = view_of(self.moment, proposal.intent)
            changed = edited(decree, situation, draft, difficulty=view.difficulty if view else 0)
        else:
            changed = self.staff.drafter.offline.argue(line, situation, draft)
        if changed is None:
            return None
        if changed.intent() == proposal.intent:
            # "Surely there is a rope" sounds like a plea, and is a question about the scene.
            if sought(line, situation):
                return None
            if self.staff.drafter.offline.calls_for_help(line, situation):
                return self.restate(proposal, message("rulings.no_help", self.moment.lang))
            return self.restate(proposal, self.moment.say("no_plea"))
        return self.revise(proposal, changed)

    def revise(self, proposal: Proposal, change: Draft | Intent) -> Reply:
        """The ruling on the changed stunt; if that cannot be played, why not, and the ruling as it was."""
        draft = change if isinstance(change, Draft) else _draft_of(change)
        reply = self._put(proposal.model_copy(update={"follows_precedent": False}), draft)
        return reply if reply.ruling else self.restate(proposal, reply.narration)

    def restate(self, proposal: Proposal, notice: str | None = None) -> Reply:
        reply = self._put(proposal, _draft_of(proposal.intent))
        reply.notice = notice
        return reply

    def standing(self, proposal: Proposal) -> RulingView | None:
        """None if a change of the table's rules has made it unplayable."""
        view = view_of(self.moment, proposal.intent)
        return view and view.model_copy(update={"precedent": proposal.precedent, "notes": proposal.notes})

    def accept(self, proposal: Proposal) -> Reply:
        before, self.clerk.line = self.moment, proposal.said
        reply = self.clerk.play([proposal.intent, *proposal.then], ruling=self.standing(proposal))
        gesture = proposal.intent.stunt and proposal.intent.stunt.gesture
        if reply.step and proposal.line and not (proposal.follows_precedent or gesture):
            reply.notice = self._keep(before, proposal, reply.step)
        return reply

    def _drafted(self, proposal: Proposal, hint: Intent) -> Draft:
        """Also notes on the proposal what bears on it."""
        moment, staff = self.moment, self.staff
        table_rules = staff.library.bearing_on(proposal.line, moment.ruleset, moment.lang)
        draft, precedent = staff.drafter.draft(proposal.line, moment.situation, hint, table_rules)
        proposal.notes = [moment.say("table_rule", text=card.text[moment.lang]) for card in table_rules]
        readings = staff.precedents.readings(proposal.line, moment.situation, draft)
        proposal.readings = [reading.model_dump(mode="json") for reading in readings]
        if not proposal.then and _leaves_a_blow(proposal.line, draft):
            proposal.notes.append(message("rulings.blow_later", moment.lang))
        if not draft.stunt.gesture and staff.drafter.offline.lets_go(proposal.line, moment.situation):
            proposal.notes.append(message("rulings.drop_apart", moment.lang))
        if precedent:
            proposal.precedent, proposal.follows_precedent = precedent.id, True
            proposal.notes.insert(0, moment.say("precedent", id=precedent.id, line=precedent.line))
        return draft

    def _is_the_way_there(self, before: Sequence[Intent], draft: Draft) -> bool:
        """Steps towards the prop or the foe are part of the stunt, when it can be played from here."""
        stunt, actions = draft.stunt, self.moment.system.actions
        goals = {stunt.prop, draft.target}
        approaches = all(
            step.action in actions
            and "place" in actions[step.action].takes
            and (step.place is None or (step.place.relation == "near" and step.place.of in goals))
            for step in before
        )
        found = variants.altered(draft.intent(), found=draft.sought.thing if draft.sought else stunt.found)
        return approaches and self.moment.on_turn and view_of(self.moment, found) is not None

    def _answer_first(self, choice: Choice, gesture: Intent) -> Reply:
        """A blow that is on its way is not undone by giving up."""
        moment = self.moment
        offers = [
            Offer(label=moment.wording.intent(option, moment.speaker.id), intents=[option, gesture])
            for option in choice.options
        ]
        text = message("rulings.answer_first", moment.lang, question=moment.wording.line(choice.question))
        return self.clerk.ask("clarify", text, offers)

    def _after(self, before: Sequence[Intent], proposal: Proposal, draft: Draft) -> Reply:
        """Play what comes first, so that the ruling is on the scene as it then stands."""
        speaker, played = self.moment.speaker.id, self.clerk.play(before)
        if played.step is None:
            return played
        self.clerk.move_on()
        if not self.moment.on_turn or self.moment.speaker.id != speaker:
            played.notice = self.moment.say("stunt_later")
            return played
        ruled = self._put(proposal, draft, adapts=True)
        notice = ruled.notice if ruled.ruling else ruled.narration
        carried = {
            "understood": [*played.understood, *ruled.understood],
            "ruling": ruled.ruling,
            "choices": ruled.choices,
            "finding": ruled.finding,
            "notice": notice,
        }
        return played.model_copy(update=carried)

    def _put(
        self, proposal: Proposal, draft: Draft, others: Sequence[Offer] = (), *, adapts: bool = False
    ) -> Reply:
        moment, intent, finding = self.moment, draft.intent(), None
        if draft.impossible:
            near = [intent, *nearest(moment, intent), variants.AN_EDGE]
            return refuse(self.clerk, None, moment.say(f"impossible_{draft.impossible}"), RULE, near)
        if draft.sought and not moment.fight.grid.thing(draft.sought.thing.id):
            intent = variants.altered(intent, found=draft.sought.thing)
            if not draft.sought.chance:
                text = findings.not_carried(moment, draft.sought)
                return refuse(self.clerk, intent, text, findings.RULE, without_its_prop(moment, intent))
            finding = findings.settle(self.clerk.journal, moment, draft.sought)
            if not finding.present:
                return refuse(
                    self.clerk,
                    intent,
                    findings.told(moment, finding),
                    findings.RULE,
                    without_its_prop(moment, intent),
                    finding,
                )
            intent = variants.altered(intent, found=finding.thing)
        try:
            view = ruling_on(moment.wording, moment.speaker, intent)
        except Refusal as refusal:
            why, also = moment.wording.line(refusal.reason), alternatives(moment, refusal, [])
            if adapts and (other := by_other_means(moment, intent, refusal)):
                # It is no longer the stunt of the line, so it sets no precedent.
                notes = [*proposal.notes, moment.say("other_means", why=why)]
                adapted = proposal.model_copy(update={"notes": notes, "line": ""})
                return self._put(adapted, _draft_of(other), others)
            if price := price_of(moment.wording, moment.speaker, intent):
                why = f"{price} {why}"
            return refuse(
                self.clerk, intent, why, refusal.reason.rule, nearest(moment, intent), finding, also
            )
        # Whom the ruling names is whom it is played on.
        intent.target = intent.target or view.target
        view.precedent, view.notes = proposal.precedent, proposal.notes
        offers = [*levers(moment, intent, view), *others][:MOST_OFFERS]
        text = f"{in_full(view, moment.lang)}\n{moment.say('accept_or_argue')}"
        reply = self.clerk.ask(
            "proposed", text, offers, proposal=proposal.model_copy(update={"intent": intent})
        )
        notice = findings.told(moment, finding) if finding else None
        return reply.model_copy(update={"ruling": view, "finding": finding, "notice": notice})

    def _keep(self, moment: Moment, proposal: Proposal, step: int) -> str:
        """Make the accepted ruling a precedent, and say so. The step stands even if that fails."""
        from gm_assistant.understand.stunts.precedents_signs import Signs

        readings = [Signs.model_validate(reading) for reading in proposal.readings]
        summary = summary_of(moment.wording, moment.speaker, proposal.intent)
        draft, game = _draft_of(proposal.intent), self.clerk.journal.name
        try:
            kept = self.staff.precedents.keep(proposal.line, moment.situation, draft, summary, game, readings)
        except GmError as error:
            return moment.say("precedent_lost", cause=error.explain(moment.lang))
        self.clerk.journal.amend(step, "precedent", kept.id)
        return moment.say("precedent_kept", id=kept.id)
