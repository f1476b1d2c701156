"""A saved game, open for play."""

from collections.abc import Callable, Sequence
from pathlib import Path
from zlib import crc32

from pydantic import ValidationError

from gm_assistant import settings
from gm_assistant.content.adventures.format import Adventure
from gm_assistant.content.characters import Character, with_character
from gm_assistant.content.ruleset import Ruleset
from gm_assistant.content.scenarios import Scenario
from gm_assistant.engine.base import Lang
from gm_assistant.engine.dice import seed_or_random
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import AnyFight
from gm_assistant.errors import GmError
from gm_assistant.progress import SILENT, Progress
from gm_assistant.saves.house_rules import HouseRules
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.names import game_names, game_path
from gm_assistant.saves.records import Finding, Setup, Step, Talk
from gm_assistant.story.memory import Memory
from gm_assistant.table import steps
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.exchange import Exchange, tidied
from gm_assistant.table.moment import Moment
from gm_assistant.table.recollection import recap_of
from gm_assistant.table.reply import Entry, Reply
from gm_assistant.table.scene import Scene
from gm_assistant.table.staff import Staff
from gm_assistant.table.story import steps as story_steps
from gm_assistant.text.folding import printable


def _version(head: int, talk: Talk) -> str:
    return f"{head}-{crc32(talk.model_dump_json().encode()):x}"


def _as_played(setup: Setup, home: Path) -> Setup:
    """Under the table's house rules, which are not saved with the game."""
    scenario = HouseRules(home, setup.scenario.ruleset).applied_to(setup.scenario)
    return setup.model_copy(update={"scenario": scenario})


def _exchange_for(moment: Moment) -> type[Exchange]:
    """A fight never loads the code of stories."""
    if moment.is_open:
        from gm_assistant.table.open_play.exchange import OpenExchange
        from gm_assistant.table.open_play.melee import OpenFightExchange

        return OpenExchange if moment.at_peace else OpenFightExchange
    if moment.at_peace:
        from gm_assistant.table.story.exchange import StoryExchange

        return StoryExchange
    return Exchange


class Table:
    """Every call starts from the journal's last step, so several processes can share a game.

    `model` is `provider:name` or `none`; left out, GM_MODEL and then an OpenAI key decide.
    Without `gm_powers`, lines that call dice, correct the game or change its rules are refused.
    A call that is given `expected` is refused, with `saves.moved_on`, unless `version()` is still that.
    """

    def __init__(
        self,
        name: str,
        *,
        home: Path | None = None,
        model: str | None = None,
        progress: Progress = SILENT,
        gm_powers: bool = True,
    ) -> None:
        self.home = home or settings.home()
        self.name, self._journal = name, Journal(game_path(self.home, name))
        if not self._journal.path.exists():
            raise GmError("saves.no_such_game", name=name, known=", ".join(game_names(self.home)[:10]) or "—")
        self.setup = self._journal.setup()
        self.staff = Staff(self.setup.scenario.ruleset, self.home, model, progress)
        # What happened before the first decision, on a table that has just been created.
        self.opening: Reply | None = None
        self._progress, self._gm_powers = progress, gm_powers
        self._last: tuple[int, Moment] | None = None
        # A kill may have come between a story's last step and the character's file.
        if notice := self._settle_character():
            progress.notice("saves.caught_up", notice=notice)

    @classmethod
    def create(
        cls,
        name: str,
        scenario: Scenario | Adventure,
        *,
        lang: Lang,
        character: Character | None = None,
        seed: int | None = None,
        books: Sequence[str] = (),
        home: Path | None = None,
        model: str | None = None,
        progress: Progress = SILENT,
    ) -> "Table":
        from gm_assistant.content.adventures.checks import character_of

        home = home or settings.home()
        path = game_path(home, name)
        if path.exists():
            raise GmError("saves.exists", name=name)
        # A wrong model setting must not leave a game behind.
        staff = Staff(scenario.ruleset, home, model, progress)
        staff.check()
        if character and isinstance(scenario, Scenario):
            scenario, character = with_character(scenario, character), None
        elif isinstance(scenario, Adventure) and scenario.ruleset.system.career:
            character = character or character_of(scenario)
        if character and character.system != scenario.system:
            names = {"name": character.name, "system": character.system, "asked": scenario.system}
            raise GmError("characters.other_system", **names)
        setup = Setup(scenario=scenario, character=character, lang=lang, books=list(books))
        begin = steps.opening if isinstance(scenario, Scenario) else story_steps.opening
        step, opening = begin(_as_played(setup, home), seed_or_random(seed))
        Journal.create(path, setup, step, opening.model_dump_json())
        table = cls(name, home=home, model=model, progress=progress)
        table.staff, table.opening = staff, opening
        return table

    @property
    def lang(self) -> Lang:
        return self.setup.lang

    @property
    def ruleset(self) -> Ruleset:
        """With the table's house rules in its cards."""
        return self._now()[1].ruleset

    @property
    def fight(self) -> AnyFight:
        """The state, hidden fighters included. For looking: changes to it are not saved."""
        return self._now()[1].fight

    @property
    def last_step(self) -> Step:
        return self._now()[1].step

    @property
    def moment(self) -> Moment:
        return self._now()[1]

    @property
    def head(self) -> int:
        """The number of the last step."""
        return self._journal.head()

    def version(self) -> str:
        """It changes with each step, each undo and each question that the table asks."""
        return _version(self.head, self._journal.talk())

    def configure(self, *, lang: Lang | None = None, books: Sequence[str] | None = None) -> None:
        """Change the game's language, or the books attached to it."""
        changes = {"lang": lang or self.lang, "books": self.setup.books if books is None else list(books)}
        if any(getattr(self.setup, field) != value for field, value in changes.items()):
            self.setup, self._last = self._journal.setup().model_copy(update=changes), None
            self._journal.set_setup(self.setup)

    def prepare(self) -> None:
        """Do the slow first-time work now. Only a written adventure has lines for the story's reader."""
        moment = self.moment
        self.staff.prepare(story=moment.step.story is not None and not moment.is_open)

    def scene(self) -> Scene:
        return self._now()[1].scene

    def say(self, line: str, dice: Sequence[int] = (), *, expected: str | None = None) -> Reply:
        """Play one line, and run on to the next decision that belongs to a person. It is saved on return."""
        return self._settled(lambda exchange: exchange.reply_to(tidied(line), dice), expected)

    def act(
        self, intents: Sequence[Intent], dice: Sequence[int] = (), *, expected: str | None = None
    ) -> Reply:
        """As `say`, for actions that need no reading. A stunt among them is proposed."""
        return self._settled(lambda exchange: exchange.act(intents, dice), expected)

    def propose(self, line: str, hint: Intent | None = None, *, expected: str | None = None) -> Reply:
        """The ruling on the line as a stunt. `hint` may give its target, or its whole draft."""
        stunt = hint or Intent(action=IMPROVISE)
        return self._settled(lambda exchange: exchange.propose(tidied(line), stunt), expected)

    def undo(self, *, expected: str | None = None) -> Reply:
        """Take back the last resolved line and all that followed from it, dice included."""
        return self._settled(Exchange.undo, expected)

    def odds(self, line: str = "") -> Reply:
        """The exact chances of the action that the line describes, or of every action. No die moves."""
        return self._exchange().odds(tidied(line))

    def pending(self) -> Reply | None:
        """The ruling or the numbered choices that wait for an answer."""
        return self._exchange().pending()

    def history(self, before: int | None = None, count: int | None = None) -> list[Entry]:
        """The last `count` steps below the number `before`, oldest first."""
        entries = []
        for number, line, narration, shown in self._journal.shown(before, count):
            try:
                reply = Reply.model_validate_json(shown)
            except ValidationError as error:
                raise GmError("saves.damaged", file=self._journal.path) from error
            retold = narration not in ("", reply.narration)
            reply.step, reply.narration = number, narration or reply.narration
            entries.append(Entry(number=number, line=line, reply=reply, retold=retold))
        return entries

    def memory(self) -> Memory:
        """What the player knows, as the story has established it."""
        return Memory(self._journal.notebook, self.lang)

    def recap(self) -> str:
        """Where a story stands, in a few lines. Empty for a lone fight."""
        return recap_of(self.moment, self.memory())

    def findings(self) -> list[Finding]:
        """The rolls that settled whether a thing is there."""
        return self._journal.findings()

    def retell(self, reply: Reply) -> str | None:
        """The model's prose for the line just resolved, which then replaces the reply's and the journal's.

        None if there is no model, or if its prose failed or did not match the events.
        """
        head, moment = self._now()
        narrator, events = self.staff.narrator, moment.step.events
        if narrator is None or reply.step != head or not reply.can_be_retold():
            return None
        scenario = self.setup.scenario
        setting = " ".join(text[self.lang] for text in (scenario.title, scenario.intro) if text)
        if moment.world:
            setting = " ".join(
                [scenario.title[self.lang], *self.memory().around(moment.world.story.scene, moment.fight)]
            )
        prose = narrator.tell(moment.wording, events, setting)
        if prose is None:
            return None
        endings = (steps.ending(scenario, happened, moment.wording) for happened in events)
        reply.narration = " ".join(filter(None, [printable(prose), *endings]))
        self._journal.amend(head, "narration", reply.narration)
        return reply.narration

    def _settled(self, call: Callable[[Exchange], Reply], expected: str | None) -> Reply:
        """The reply, saved with all that goes with it; then the character's own file, kept in step."""
        exchange = self._exchange(expected)
        with self._journal.together():
            reply = call(exchange)
        reply.notice = self._settle_character() or reply.notice
        return reply

    def _settle_character(self) -> str | None:
        if self.setup.character is None:
            return None
        from gm_assistant.table.graduation import settle_character

        return settle_character(self._journal, lambda: self.moment, self.home)

    def _exchange(self, expected: str | None = None) -> Exchange:
        clerk = Clerk(self._journal, *self._now(), self._gm_powers)
        if expected not in (None, _version(clerk.head, clerk.talk)):
            raise GmError("saves.moved_on")
        return _exchange_for(clerk.moment)(clerk, self.staff)

    def _now(self) -> tuple[int, Moment]:
        setup, last = _as_played(self.setup, self.home), self._last
        if last and last[0] == self.head and last[1].ruleset is setup.scenario.ruleset:
            return last
        ((head, step),) = self._journal.latest(1)
        try:
            self._last = head, Moment(setup, step, self._journal.notebook)
        except ValidationError as error:
            raise GmError("saves.damaged", file=self._journal.path) from error
        if self._last[1].runner.rewound:
            self._rewind(*self._last)
            return self._now()
        return self._last

    def _rewind(self, head: int, moment: Moment) -> None:
        """The rules no longer ask what this game was waiting on: go on from the start of that action."""
        runner = moment.fresh_runner()
        runner.run_on()
        step, reply = steps.record(moment.setup, moment.step, runner, moment.step.line, None)
        step.events = [*moment.step.events, *step.events]
        shown = reply.model_copy(
            update={"passages": [*self.history(count=1)[0].reply.passages, *reply.passages]}
        )
        self._journal.append(head, step, shown.model_dump_json(), replacing=True)
        self._progress.notice("table.rewound", story=reply.narration)
