"""The oracle, its tables and free dice, in any game."""

import re

from gm_assistant.engine.base import Noun
from gm_assistant.errors import GmError
from gm_assistant.game import commands as c
from gm_assistant.game.handlers import world
from gm_assistant.game.reply import Reply
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Turn, answered
from gm_assistant.narrate.report import Line, Passage
from gm_assistant.saves.story import Note
from gm_assistant.story.oracle import throw, verdicts_on
from gm_assistant.story.oracle_questions import gist, is_closed, says, split_odds
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.names import Fit, Lexicon

_COMPARED = 5
_SENTENCE = re.compile(r"[^.!?]+[.!?]*")


def ask(turn: Turn, command: c.AskOracle) -> Reply:
    """A yes or a no, which is then a fact. What is already established is not rolled."""
    game, (question, chance) = turn.game, split_odds(command.question, command.odds)
    if not is_closed(question.rstrip("?") + "?"):
        return _inspire(turn, "prompt", game.say("oracle.not_closed"))
    if known := _established(game, question) or _asked_before(game, question) or _written(game, question):
        return answered(known)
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


def _is_scripted(game: GameSnapshot) -> bool:
    """A written adventure has a plot of its own, which no twist may add to."""
    return game.step.story is not None and not game.is_open


def _place(game: GameSnapshot) -> str | None:
    return game.step.story.scene if game.step.story else None


def _id(game: GameSnapshot, question: str) -> str:
    where = _place(game) if game.step.story and says("local", question) else ""
    return f"oracle {where} {gist(question)}"


def _asked_before(game: GameSnapshot, question: str) -> str | None:
    note = game.memory.note(_id(game, question))
    if note is None:
        return None
    again = game.say("oracle.to_ask_again", number=game.memory.number_of(note)) if game.step.story else ""
    return f"{game.say('oracle.already', text=note.name[game.lang])} {again}".strip()


def _claim(sentence: str) -> frozenset[str]:
    return frozenset(gist(sentence).split()) - {"ne", "n", "pas", "plus", "not", "t", "isn", "doesn", "aren"}


def _written(game: GameSnapshot, question: str) -> str | None:
    """A sentence of the player's own, in the very words of the question, give or take a negation."""
    for note in game.memory.bearing_on(question, _COMPARED, ("prose", "fact")):
        elsewhere = note.place != _place(game) and says("local", question)
        for sentence in () if elsewhere else _SENTENCE.findall(note.name[game.lang]):
            if "?" not in sentence and _claim(sentence) == _claim(question):
                return game.say("oracle.already", text=sentence.strip())
    return None


def _established(game: GameSnapshot, question: str) -> str | None:
    """Who lives and who is dead is never left to a die, and the dead do nothing."""
    people = {
        one.id: (one.name, one.status == "dead") for one in game.memory.named_in(question, "person").values()
    }
    people |= {one.id: (one.name, one.out == "dead") for one in game.fight.known() if one.name.fr}
    mentions = Lexicon({key: name for key, (name, _) in people.items()}).find(fold(question))
    named = [people[one.ids[0]] for one in mentions if len(one.ids) == 1 and one.fit != Fit.TYPO]
    about_life = says("alive", question) or (says("dead", question) and not says("bygone", question))
    for name, dead in named:
        if dead and (about_life or not says("bygone", question)):
            return game.say("oracle.is_dead", name=Spoken(name, game.lang))
    if about_life and len(named) == 1:
        return game.say("oracle.is_alive", name=Spoken(named[0][0], game.lang))
    return None
