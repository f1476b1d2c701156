"""A saved game, open for play."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from gm_assistant import settings
from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import Lang
from gm_assistant.engine.state import AnyFight
from gm_assistant.errors import GmError
from gm_assistant.language.folding import printable
from gm_assistant.progress import SILENT, Progress
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.names import game_names, game_path
from gm_assistant.saves.records import Setup, Step
from gm_assistant.table import steps
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.exchange import Exchange, tidied
from gm_assistant.table.moment import Moment
from gm_assistant.table.reply import Reply
from gm_assistant.table.scene import Scene
from gm_assistant.table.staff import Staff


class Table:
    """Every call starts from the journal's last step, so several processes can share a game.

    `model` is `provider:name` or `none`; left out, GM_MODEL and then an OpenAI key decide.
    """

    def __init__(
        self, name: str, *, home: Path | None = None, model: str | None = None, progress: Progress = SILENT
    ) -> None:
        home = home or settings.home()
        self.name, self._journal = name, Journal(game_path(home, name))
        if not self._journal.path.exists():
            raise GmError("saves.no_such_game", name=name, known=", ".join(game_names(home)[:10]) or "—")
        self.setup = self._journal.setup()
        self.ruleset = self.setup.scenario.ruleset
        self.staff = Staff(self.ruleset, home, model, progress)
        # What happened before the first decision, on a table that has just been created.
        self.opening: Reply | None = None
        self._progress = progress
        self._head: tuple[int, Moment] | None = None

    @classmethod
    def create(
        cls,
        name: str,
        scenario: Scenario,
        *,
        lang: Lang,
        seed: int | None = None,
        books: Sequence[str] = (),
        home: Path | None = None,
        model: str | None = None,
        progress: Progress = SILENT,
    ) -> "Table":
        path = game_path(home or settings.home(), name)
        if path.exists():
            raise GmError("saves.exists", name=name)
        Staff(scenario.ruleset, path.parent, model, progress).check()
        setup = Setup(scenario=scenario, lang=lang, books=list(books))
        step, opening = steps.opening(setup, secrets.randbits(48) if seed is None else seed)
        Journal.create(path, setup, step)
        table = cls(name, home=home, model=model, progress=progress)
        table.opening = opening
        return table

    @property
    def lang(self) -> Lang:
        return self.setup.lang

    @property
    def fight(self) -> AnyFight:
        """The state, hidden fighters included. For looking: changes to it are not saved."""
        return self._now()[1].fight

    @property
    def last_step(self) -> Step:
        return self._now()[1].step

    def configure(self, *, lang: Lang | None = None, books: Sequence[str] | None = None) -> None:
        """Change the game's language, or the books attached to it."""
        changed = self.setup.model_copy(
            update={"lang": lang or self.lang, "books": self.setup.books if books is None else list(books)}
        )
        if changed != self.setup:
            self._journal.set_setup(changed)
            self.setup, self._head = changed, None

    def scene(self) -> Scene:
        return self._now()[1].scene

    def say(self, line: str, dice: Sequence[int] = ()) -> Reply:
        """Play one line, and run on to the next decision that belongs to a person. It is saved on return."""
        return self._exchange().reply_to(tidied(line), dice)

    def undo(self) -> Reply:
        """Take back the last resolved line and all that followed from it, dice included."""
        return self._exchange().undo()

    def odds(self, line: str = "") -> Reply:
        """The exact chances of the action that the line describes, or of every action. No die moves."""
        return self._exchange().odds(tidied(line))

    def retell(self, reply: Reply) -> str | None:
        """The model's prose for the line just resolved, which then replaces the reply's and the journal's.

        None if there is no model, or if its prose failed or did not match the events.
        """
        head, moment = self._now()
        narrator, events = self.staff.narrator, moment.step.events
        if narrator is None or reply.step != head or not any(passage.narration for passage in reply.passages):
            return None
        scenario = self.setup.scenario
        setting = " ".join(text[self.lang] for text in (scenario.title, scenario.intro) if text)
        prose = narrator.tell(moment.wording, events, setting)
        if prose is None:
            return None
        endings = (steps.ending(scenario, happened, moment.wording) for happened in events)
        reply.narration = " ".join(filter(None, [printable(prose), *endings]))
        self._journal.amend(head, "narration", reply.narration)
        return reply.narration

    def _exchange(self) -> Exchange:
        return Exchange(Clerk(self._journal, *self._now()), self.staff)

    def _now(self) -> tuple[int, Moment]:
        ((head, step),) = self._journal.latest(1)
        if self._head is None or self._head[0] != head:
            try:
                self._head = head, Moment(self.setup, step)
            except ValidationError as error:
                raise GmError("saves.damaged", file=self._journal.path) from error
            if self._head[1].runner.rewound:
                self._rewind(*self._head)
                return self._now()
        return self._head

    def _rewind(self, head: int, moment: Moment) -> None:
        """The rules no longer ask what this game was waiting on: go on from the start of that action."""
        runner = moment.fresh_runner()
        runner.run_on()
        step, reply = steps.record(self.setup, moment.step, runner, moment.step.line, None)
        step.events = [*moment.step.events, *step.events]
        self._journal.append(head, step, replacing=True)
        self._progress.notice("table.rewound", story=reply.narration)
