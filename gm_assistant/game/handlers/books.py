"""The imported books of a game. One may have been forgotten since it was attached."""

from collections.abc import Sequence

from gm_assistant.errors import GmError
from gm_assistant.game.commands import AttachBook, DetachBook
from gm_assistant.game.reply import Reply
from gm_assistant.game.turn import Turn, answered
from gm_assistant.text.folding import fold

_LONGEST_NAME = 80


def remaining(turn: Turn) -> list[str]:
    """The game's books that are still imported. The player is told of the others."""
    game = turn.game
    known = {fold(book.name) for book in turn.services.library.books()} if game.books else set()
    turn.notices += [game.say("open.book_gone", name=one) for one in game.books if fold(one) not in known]
    return [one for one in game.books if fold(one) in known]


def attach(turn: Turn, command: AttachBook) -> Reply:
    story, name = turn.edit.story, turn.services.library.book(command.name).name
    story.books = [*_without(name, story.books), name]
    turn.report(turn.game.say("open.attached", name=name))
    return turn.write_notes()


def detach(turn: Turn, command: DetachBook) -> Reply:
    """Whether it came with the game's settings, which undo leaves alone, or with a line."""
    game, setup = turn.game, turn.journal.setup()
    name = next((one for one in game.books if fold(one) == fold(command.name)), None)
    if name is None:
        raise GmError("open.not_attached", name=command.name[:_LONGEST_NAME])
    if name in setup.books:
        turn.journal.set_setup(setup.model_copy(update={"books": _without(name, setup.books)}))
    text = game.say("open.detached", name=name)
    if not (game.step.story and name in game.step.story.books):
        return answered(text)
    turn.edit.story.books = _without(name, game.step.story.books)
    turn.report(text)
    return turn.write_notes()


def _without(name: str, books: Sequence[str]) -> list[str]:
    return [one for one in books if fold(one) != fold(name)]
