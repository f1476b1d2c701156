"""What is interrupted: games and imports. Each is first rehearsed, to know its state after each answer."""

import random
import shutil
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from evals.kills.process import ROOT, Process
from gm_assistant.progress import Progress
from gm_assistant.rulebooks.library import Library
from gm_assistant.saves.files import game_names
from gm_assistant.table import Table

GAME = BOOK = "trial"
STUNT = "I throw sand in his eyes"
ENDING = ["--adventure", str(Path(__file__).with_name("errand.yaml"))]
# A precedent's vector is left out: it is a cache.
_COLUMNS = {"precedents": "number, precedent"} | dict.fromkeys(
    ("game", "steps", "notes", "known", "findings", "phrasings", "texts", "switches", "books", "passages"),
    "*",
)


def stored(home: Path) -> dict[str, object]:
    """Every record and every character in a home, read without the product's help."""
    found: dict[str, object] = {path.name: path.read_bytes() for path in home.glob("characters/*/*.yaml")}
    for path in home.glob("*/*.sqlite"):
        with closing(sqlite3.connect(path)) as db:
            if (verdict := db.execute("PRAGMA integrity_check").fetchall()) != [("ok",)]:
                raise sqlite3.DatabaseError(f"{path.name}: {verdict[0][0]}")
            for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
                if table in _COLUMNS and (
                    rows := db.execute(f"SELECT {_COLUMNS[table]} FROM {table}").fetchall()
                ):
                    found[f"{path.parent.name}/{table}"] = sorted(rows)
    return found


class Work(ABC):
    """`states[n]` and `homes[n]` are those after n answers."""

    kind: str
    settings: dict[str, str]

    def rehearse(self, folder: Path) -> None:
        home = folder / "rehearsal"
        home.mkdir(parents=True)
        self.homes, self.states = [], []
        for _ in self._rehearsal(home):
            self.homes.append(shutil.copytree(home, folder / str(len(self.homes))))
            self.states.append(self.state(self.homes[-1]))

    @abstractmethod
    def _rehearsal(self, home: Path) -> Iterator[None]:
        """Pauses before the first answer and after each. It leaves the length of each span in `seconds`."""

    @abstractmethod
    def start(self, home: Path, answers: int, settings: dict[str, str]) -> Process:
        """A process that goes on from a home where that many answers have been given."""

    @abstractmethod
    def state(self, home: Path) -> dict[str, object]:
        """Opened as a user would open it."""

    @abstractmethod
    def go_on(self, home: Path, answers: int) -> None:
        """Do what the next answer would acknowledge."""


class Game(Work):
    """The first answer acknowledges its creation, and each later one a line. `?` is any legal move."""

    def __init__(self, kind: str, options: list[str], script: list[str], seed: int) -> None:
        self.kind, self._script, self._random = kind, script, random.Random(seed)
        self._creation = [*options, "--seed", str(seed), "--lang", "en"]
        self.settings = {"GM_MODEL": "none", "GM_EMBEDDER": "none"}
        self.lines: list[str] = []

    def _rehearsal(self, home: Path) -> Iterator[None]:
        yield
        process = Process(home, ["play", GAME, *self._creation], self.settings)
        try:
            answer = process.answer()
            yield
            for line in self._script:
                self.lines.append(self._any_move(home, answer) if line == "?" else line)
                process.send(self.lines[-1])
                answer = process.answer()
                yield
        finally:
            process.kill()
        self.seconds = process.seconds

    def _any_move(self, home: Path, answer: dict) -> str:
        waiting = answer["waiting_for"]
        if answer.get("ruling") or not waiting:
            return "yes" if answer.get("ruling") else "undo"
        if Table(GAME, home=home).scene().at_peace:
            return str(self._random.randint(1, len(waiting["choices"])))
        return self._random.choice([option for option in waiting["options"] if option != "improvise"])

    def start(self, home: Path, answers: int, settings: dict[str, str]) -> Process:
        # On resuming, the scene is printed again: that is no new answer.
        played = max(answers - 1, 0)
        process = Process(home, ["play", GAME, *([] if answers else self._creation)], settings, played)
        process.send(*self.lines[played:])
        return process

    def state(self, home: Path) -> dict[str, object]:
        tables = [Table(name, home=home) for name in game_names(home)]
        shown = {table.name: (table.scene(), table.history(), table.pending()) for table in tables}
        return shown | stored(home)

    def go_on(self, home: Path, answers: int) -> None:
        if answers:
            Table(GAME, home=home).say(self.lines[answers - 1])
            return
        process = Process(home, ["play", GAME, *self._creation], self.settings)
        process.answer()
        process.kill()


class _Intolerant(Progress):
    def notice(self, key: str, /, **values: object) -> None:
        raise RuntimeError(f"the library complained: {key} {values}")


class Import(Work):
    """One of our rulebook pages with a rule added, as a first book or over an edition that says otherwise."""

    def __init__(self, again: bool, embedder: str) -> None:
        self.kind, self._again = "a new edition" if again else "a first import", again
        self.settings = {"GM_EMBEDDER": embedder, "GM_RERANKER": "none"}

    def _rehearsal(self, home: Path) -> Iterator[None]:
        self._file = home.with_name("book.md")
        if self._again:
            self._write("action-points", "4d6")
            self.go_on(home, 0)
        self._write("duel", "7d6")
        yield
        process = self.start(home, 0, self.settings)
        process.answer()
        process.kill()
        self.seconds = process.seconds
        yield

    def _write(self, page: str, damage: str) -> None:
        text = (ROOT / "docs" / "rulebooks" / f"{page}.en.md").read_text(encoding="utf-8")
        self._file.write_text(f"{text}\n## Harpoons\n\nA harpoon deals {damage} damage.\n", encoding="utf-8")

    def start(self, home: Path, answers: int, settings: dict[str, str]) -> Process:
        return Process(home, ["learn", str(self._file), "--book", BOOK], settings)

    def state(self, home: Path) -> dict[str, object]:
        library, question = Library(home, _Intolerant()), "How much damage does a harpoon deal?"
        answers = {one.name: library.ask(question, books=[one.name], lang="en") for one in library.books()}
        if not all("harpoon deals" in answer.answer for answer in answers.values()):
            raise RuntimeError("the book does not answer")
        return {name: answer.answer for name, answer in answers.items()} | stored(home)

    def go_on(self, home: Path, answers: int) -> None:
        Library(home, _Intolerant()).learn([self._file], BOOK)


def fight(system: str, seed: int) -> Game:
    ruling = [STUNT, "yes", "undo"]
    lesson = ["I do the usual thing", "no, I meant end_turn", "undo"]
    script = [
        *ruling,
        *lesson,
        "house rule: Torches burn for an hour.",
        STUNT,
        "yes",
        *"?????",
        "undo",
        *"???",
    ]
    return Game("a fight", ["--system", system, "--scenario", "drill"], script, seed)


def adventure(name: str, seed: int) -> Game:
    return Game("an adventure", ["--adventure", name], [*"??????????", "undo", *"??????????"], seed)


def ending(system: str, seed: int) -> Game:
    script = ["attack guard", "?", "gm: kill guard", "go town", "undo", "go town", "undo", "go town"]
    return Game("a story's fight and ending", ["--system", system, *ENDING], script, seed)
