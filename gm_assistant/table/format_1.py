"""The pending question as the first release stored it, whose choices were lines to be read again."""

from contextlib import suppress
from pathlib import Path

from pydantic import Field, ValidationError

from gm_assistant.engine.base import Model
from gm_assistant.engine.careers import FEATS
from gm_assistant.engine.intents import Intent
from gm_assistant.errors import GmError
from gm_assistant.game import commands as c
from gm_assistant.game.handlers import checks
from gm_assistant.game.offers import has_stunt
from gm_assistant.game.snapshot import GameSnapshot
from gm_assistant.game.turn import Pending
from gm_assistant.improvise.drafts import Draft
from gm_assistant.progress import SILENT
from gm_assistant.saves.records import Proposal
from gm_assistant.saves.story import CheckProposal
from gm_assistant.story.wishes import exact_wish
from gm_assistant.understand.fight_lines import lesson_in
from gm_assistant.understand.line import PlayerLine
from gm_assistant.understand.readers import Readers
from gm_assistant.understand.router import understand
from gm_assistant.understand.rulings import played_or_proposed


class _StoredOffer(Model):
    label: str
    intents: list[Intent] = Field(default_factory=list)
    line: str | None = None


class _StoredTalk(Model):
    text: str = ""
    offers: list[_StoredOffer] = Field(default_factory=list)
    line: str = ""
    actor: str | None = None
    teaches: bool = False
    redo: bool = False
    proposal: Proposal | None = None
    trial: CheckProposal | None = None
    faces: list[int] = Field(default_factory=list)


def upgrade_question(record: str, game: GameSnapshot, home: Path) -> None:
    """It is saved in the new form, unless the file is read-only. No model is called."""
    try:
        talk = _StoredTalk.model_validate_json(record)
    except ValidationError as error:
        raise GmError("saves.damaged", file=game.journal.path) from error
    asked_in, readers = (
        game.previous() if talk.redo else game,
        Readers(game.ruleset.printed, home, "none", SILENT),
    )
    line = PlayerLine(talk.line, asked_in, readers)
    pending = Pending(addressee=asked_in.speaker.id, text=talk.text, line=talk.line, faces=talk.faces)
    pending.stunt, pending.check, pending.guessing, pending.replaces = (
        talk.proposal,
        talk.trial,
        talk.teaches,
        talk.redo,
    )
    if talk.trial:
        pending.offers = checks.shown(asked_in, talk.trial)[1]
    else:
        pending.offers = [_offer(one, talk, line) for one in talk.offers]
    if (talk.teaches or talk.redo) and not asked_in.at_peace:
        pending.lesson = lesson_in(line, talk.line)
    with suppress(GmError):
        pending.save(game.journal, game.head)


def _offer(offer: _StoredOffer, talk: _StoredTalk, line: PlayerLine) -> c.Offer:
    game, words = line.game, offer.line or ""
    feat = next((one for one in FEATS if words.startswith(f"test: {one} / ")), None)
    command: c.Command
    if talk.proposal and has_stunt(offer.intents):
        command = c.ReviseRuling(draft=Draft.of(offer.intents[0]))
    elif not words:
        command = played_or_proposed(line, offer.intents, talk.actor)
    elif feat:
        command = c.ProposeCheck(feat=feat)
    elif game.world and game.at_peace and (wish := exact_wish(words, game.world, offered=True)):
        command = c.Attempt(wishes=[wish])
    else:
        command = understand(PlayerLine(words, game, line.readers)).command
    return c.Offer(label=offer.label, command=command, line=talk.line if talk.teaches or feat else "")
