"""A game master's turn: a model's plan is checked and played, and its telling of a roll is kept."""

from gm_assistant.engine.base import Noun
from gm_assistant.errors import GmError
from gm_assistant.game import commands as c
from gm_assistant.game.handlers import checks
from gm_assistant.game.offers import offer_to_undo
from gm_assistant.game.reply import Reply
from gm_assistant.game.turn import Turn, answered, followed_by
from gm_assistant.game.views.log import entries_of
from gm_assistant.saves.plans import Consequence, TurnPlan
from gm_assistant.saves.story import CheckProposal, Note, NoteKind
from gm_assistant.story.checks import SkillCheck
from gm_assistant.story.plans import PlanRunner, keep_reply
from gm_assistant.story.prose_checks import check_secrets, check_story_prose
from gm_assistant.text.folding import printable

_SHOWN: dict[str, c.Topic] = {"why": "why", "recap": "recap", "sheet": "belongings", "help": "help"}


def direct(turn: Turn, command: c.Direct) -> Reply | c.Command:
    turn.line = turn.line or command.line
    first = command.plans[0]
    if first.route not in ("story", "aside"):
        return _table_business(turn, first)
    edit, runner = turn.edit, PlanRunner(turn.edit, turn.line, turn.pending.check)
    if first.route == "aside" and not (first.tone or first.avoid):
        text = printable(runner.aside(first))
        # It is kept, so that the next line can follow from it; but never in place of a question.
        return answered(text) if turn.pending.asks else turn.ask("answered", text)
    proposal = None
    for plan in command.plans:
        proposal = runner.play(plan)
    proposal = proposal and _eased(turn, proposal, first)
    if edit.passages:
        keep_reply(edit, turn.line, " ".join(one.narration for one in edit.passages))
    if proposal and (checks.rolls_unasked(turn) or _is_agreed(turn, proposal)):
        reply = checks.roll(turn, proposal)
    elif proposal and not edit.passages:
        reply = checks.propose(turn, proposal)
    else:
        # An author's text suits one way of asking. Two plans have used the line's calls.
        fitted = any(not move.startswith("go ") for move in first.moves) and len(command.plans) == 1
        if fitted and not proposal:
            edit.leave_to_tell()
        reply = turn.write_story()
        if proposal:
            turn.move_on()
            reply = followed_by(reply, checks.propose(turn, proposal))
    if runner.cut_short or (command.plans[-1].later and not proposal):
        reply.notice = turn.game.say("story.rest_of_line")
    return reply


def _eased(turn: Turn, check: CheckProposal, plan: TurnPlan) -> CheckProposal:
    """With each of the waiting test's choices that the plan picks."""
    for number, offer in enumerate(turn.pending.offers, 1):
        if number in plan.pick and isinstance(way := offer.command, c.ReviseCheck):
            efforts = tuple(dict.fromkeys((*check.efforts, *way.efforts)))
            check = check.model_copy(update={"efforts": efforts, "pledged": check.pledged or way.pledged})
    return check


def _is_agreed(turn: Turn, proposal: CheckProposal) -> bool:
    """A yes given in advance holds only for odds and costs no worse than those that the player has seen."""
    seen, new = turn.pending.check, proposal.planned
    if not (seen and seen.planned and new and new.test.agreed) or turn.edit.habits.ask_rolls:
        return False
    costs = {"hurt", "money", "lose", "fight"}
    same_risk = new.failure.model_dump(include=costs) in (
        one.model_dump(include=costs) for one in (seen.planned.failure, Consequence())
    )
    return (
        same_risk
        and SkillCheck(turn.edit, proposal).ruling().chance >= checks.ruling_of(turn.game, seen).chance
    )


def _table_business(turn: Turn, plan: TurnPlan) -> Reply | c.Command:
    """What cannot be taken back is confirmed first."""
    game = turn.game
    match plan.route:
        case "yes" if (check := turn.pending.check) and check.is_told:
            # What was said with the yes belongs to the attempt.
            said = turn.line if check.planned else f"{check.said} {turn.line}"
            return checks.accept(turn, _eased(turn, check, plan).model_copy(update={"said": said}))
        case "yes" if plan.pick:
            return c.Pick(number=plan.pick[0])
        case "yes" | "no":
            return c.Accept() if plan.route == "yes" else c.Decline()
        case "undo" | "misread":
            return c.Decline() if turn.pending.has_ruling else offer_to_undo(game)
        case "rules":
            return c.AskRules(question=turn.line)
        case "just_roll" | "ask_first" | "journal" as style:
            return c.SetStyle(style=style)
        case "end" if game.is_open:
            ending = c.Offer(label=game.say("gm.end_it"), command=c.EndStory())
            return c.Clarify(text=game.say("gm.sure_to_end"), offers=[ending])
        case "end":
            wish = c.Attempt.model_validate({"wishes": [{"verb": "give_up"}]})
            leaving = c.Offer(label=game.say("gm.end_it"), command=wish)
            return c.Clarify(text=game.say("story.sure_to_give_up"), offers=[leaving])
    return c.Show(topic=_SHOWN[plan.route])


def narrate(turn: Turn, command: c.Narrate) -> Reply:
    """It adds to the last step, so that one undo takes back the roll and its telling."""
    game, telling, (last,) = turn.game, command.telling, entries_of(turn.journal, count=1)
    if command.step != turn.head or last.retold or not last.reply.can_be_retold():
        raise GmError("gm.nothing_to_tell")
    world, prose = game.world_of(), "\n".join(filter(None, map(str.strip, telling.prose.splitlines())))
    if not prose:
        raise GmError("gm.nothing_to_tell")
    known = f"{game.step.line} {last.reply.narration}"
    check_story_prose(prose, world, known, game.lang)
    check_secrets(telling.facts, world, known, game.lang)
    kept: list[tuple[NoteKind, str]] = [("fact", one) for one in telling.facts if one.strip()]
    notes = [
        Note(id=f"{kind}_of_{turn.head}_{n}", kind=kind, name=Noun.of(text), place=world.story.scene)
        for n, (kind, text) in enumerate([*kept, ("told", f"{game.step.line} → {prose}")])
    ]
    turn.journal.amend(turn.head, "narration", printable(prose), notes)
    return answered(printable(prose))


def set_style(turn: Turn, command: c.SetStyle) -> Reply | c.Command:
    story, told = turn.edit.story, turn.game.say(f"gm.style_{command.style}")
    if command.style in ("just_roll", "ask_first"):
        story.just_roll = command.style == "just_roll"
        if story.just_roll and turn.pending.check:
            return checks.accept(turn, turn.pending.check).model_copy(update={"notice": told})
    elif command.style == "journal":
        story.journal_only = True
    elif not turn.services.leads:
        raise GmError("gm.no_model")
    else:
        story.journal_only, turn.edit.plot.led = False, True
    turn.report(told)
    return turn.write_notes(draws=0)
