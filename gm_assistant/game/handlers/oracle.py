"""The oracle, its tables and free dice, in any game."""

from gm_assistant.engine.base import Noun
from gm_assistant.errors import GmError
from gm_assistant.game import commands as c
from gm_assistant.game.established import established
from gm_assistant.game.handlers import world
from gm_assistant.game.reply import Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Turn, answered
from gm_assistant.narrate.report import Line, Passage
from gm_assistant.saves.story import Note
from gm_assistant.story.memory import called_in
from gm_assistant.story.oracle import throw, verdicts_on
from gm_assistant.story.oracle_questions import gist, is_closed, says, split_odds
from gm_assistant.text.grammar import Spoken, capitalised


def ask(turn: Turn, command: c.AskOracle) -> Reply:
    """A yes or a no, which is then a fact. What is already established is not rolled."""
    game, (question, chance) = turn.game, split_odds(command.question, command.odds)
    if not is_closed(question.rstrip("?") + "?"):
        asked_of = game.memory.addressed_in(question) if game.is_open else None
        return _reply(turn, asked_of) if asked_of else _inspire(turn, "prompt", game.say("oracle.not_closed"))
    if known := established(game, question, turn.hero) or _asked_before(game, question):
        return answered(known)
    if game.world and called_in(question, {one.id: one.name for one in game.world.adventure.people}):
        # No die may contradict what an adventure has written of somebody.
        return answered(game.say("story.unknown_yet"))
    verdicts = verdicts_on(question, chance, turn.draws, twists=not _is_scripted(game))
    verdict, asked = verdicts[game.lang], capitalised(question)
    asked += "" if asked.endswith("?") else game.say("oracle.question_mark")
    facts = {lang: " ".join(filter(None, (asked, one.text, one.twist))) for lang, one in verdicts.items()}
    lines = [Line(kind="oracle", text=verdict.text, roll=verdict.account, success=verdict.answer == "yes")]
    lines += [Line(kind="twist", text=game.say("oracle.twist", text=verdict.twist))] if verdict.twist else []
    fact = Note(id=_id(game, question), kind="fact", name=Noun(**facts), place=_place(game))
    turn.line = turn.line or asked
    reply = turn.write_notes([Passage(lines=lines, authored=True)], [fact])
    reply.oracle, reply.notice = verdict, game.say("oracle.only_details") if _is_scripted(game) else None
    return reply


def draw(turn: Turn, command: c.DrawFromTable) -> Reply | c.Command:
    if command.kind in ("prompt", "complication", "twist"):
        return _inspire(turn, command.kind)
    if not (turn.game.is_open and turn.game.at_peace):
        raise GmError("table.needs_open_play")
    if turn.edit.story.over:
        raise GmError("story.over")
    drawn: dict[str, c.Command] = {"person": c.AddPerson(), "place": c.AddPlace(), "thread": c.AddThread()}
    return drawn.get(command.kind) or world.draw_opening(turn)


def roll(turn: Turn, command: c.RollDice) -> Reply:
    thrown, key = throw(command.expression, turn.draws.dice), "thrown_for" if command.reason else "thrown"
    text = turn.game.say(f"oracle.{key}", reason=capitalised(command.reason), total=thrown.total)
    line = Line(kind="dice", text=text, roll=f"{thrown.expression} [{', '.join(map(str, thrown.dice))}]")
    return turn.write_notes([Passage(lines=[line], authored=True)])


def _inspire(turn: Turn, kind: str, notice: str | None = None) -> Reply:
    """Something for the player to make sense of. It establishes nothing."""
    game = turn.game
    line = Line(kind="twist", text=game.say(f"oracle.{kind}", text=turn.draws.idea(kind)[game.lang]))
    reply = turn.write_notes([Passage(lines=[line], authored=True)])
    reply.notice = game.say("oracle.only_details") if _is_scripted(game) else notice
    return reply


def _reply(turn: Turn, person: Note) -> Reply:
    """With no model to speak for them, the player reads their answer into an idea."""
    game, name = turn.game, Spoken(world.alive(turn, person).name, turn.game.lang)
    turn.report(game.say("oracle.reply", name=name, text=turn.draws.idea("prompt")[game.lang]), "twist")
    return turn.write_notes()


def _is_scripted(game: GameSnapshot) -> bool:
    """A written adventure has a plot of its own, which no twist may add to."""
    return game.step.story is not None and not game.is_open


def _place(game: GameSnapshot) -> str | None:
    return game.step.story.scene if game.step.story else None


def _scope(game: GameSnapshot, question: str) -> str | None:
    return _place(game) if game.step.story and says("local", question) else ""


def _id(game: GameSnapshot, question: str) -> str:
    return f"oracle {_scope(game, question)} {gist(question)}"


def _asked_before(game: GameSnapshot, question: str) -> str | None:
    # An answer keeps its id when somebody in it is renamed.
    alike = (
        one
        for one in game.memory.shortlist(question, ["fact"])
        if one.id.startswith(f"oracle {_scope(game, question)} ")
        and gist(one.name[game.lang].partition("?")[0]) == gist(question)
    )
    note = game.memory.note(_id(game, question)) or next(alike, None)
    if note is None:
        return None
    again = game.say("oracle.to_ask_again", number=game.memory.number_of(note)) if game.step.story else ""
    return f"{game.say('oracle.already', text=note.name[game.lang])} {again}".strip()
