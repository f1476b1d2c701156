"""Runs numbered cases, and groups what goes wrong by where it went wrong."""

import os
import shutil
import signal
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from unittest.mock import patch

import gm_assistant
from gm_assistant.engine.base import LANGS
from gm_assistant.errors import GmError

_PACKAGE = Path(gm_assistant.__file__).parent
# Slow to build, and no case changes it.
_KEPT = "library"


class Broken(Exception):
    """A promise was not kept, though nothing was raised."""


class TooSlow(BaseException):
    """No `Exception`, so that no reader takes it for a damaged file."""


@dataclass
class Case:
    """All of its choices come from `random`, so its target, seed and number replay it."""

    name: str
    random: Random
    home: Path
    # The processor time that one input may take. None sets no limit.
    patience: float | None
    inputs: list[object] = field(default_factory=list)
    outcomes: Counter[str] = field(default_factory=Counter)

    @contextmanager
    def trying(self, given: object) -> Iterator[None]:
        """One input. A `GmError` is a good answer to it, if it can be told in both languages."""
        self.inputs.append(given)
        try:
            with _time_limit(self.patience):
                yield
        except GmError as error:
            if error.key == "saves.damaged":
                raise Broken("the save does not reopen") from error
            for lang in LANGS:
                error.explain(lang)
            self.outcomes["errors"] += 1
        self.outcomes["inputs"] += 1


Target = Callable[[Case], None]


@dataclass
class Failure:
    kind: str
    case: Case
    trace: str


@contextmanager
def _time_limit(seconds: float | None) -> Iterator[None]:
    if seconds is None or not hasattr(signal, "setitimer"):
        yield
        return

    def give_up(*_: object) -> None:
        raise TooSlow

    signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _kind_of(error: BaseException) -> str:
    if isinstance(error, Broken):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if Path(frame.filename).is_relative_to(_PACKAGE)] or frames
    return f"{type(error).__name__} in {Path(ours[-1].filename).name}, {ours[-1].name}"


def _empty(home: Path) -> None:
    home.mkdir(parents=True, exist_ok=True)
    for path in home.iterdir():
        if path.name != _KEPT:
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def run(
    target: Target, seed: int, numbers: Iterable[int], home: Path, patience: float | None = None
) -> Iterator[tuple[Case, Failure | None]]:
    """`home` is emptied before each case."""
    with patch.dict(os.environ, GM_HOME=str(home), GM_MODEL="none"):
        for number in numbers:
            _empty(home)
            name = f"{target.__name__} --seed {seed} --case {number}"
            case, failure = Case(name, Random(name), home, patience), None
            try:
                target(case)
            except (Exception, TooSlow) as error:
                failure = Failure(_kind_of(error), case, traceback.format_exc())
            yield case, failure
