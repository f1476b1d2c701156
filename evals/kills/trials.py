"""One kill, and the verdict on what it left."""

import os
import random
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple
from unittest.mock import patch

from evals.kills.works import Work

# How many lines a process plays before the one that it is killed in.
_RUN_UP = 2
_HALF_WRITTEN = ("*/*-journal", "**/.gm-draft", "library/index/draft-*")

Way = Literal["kill", "ctrl-c", "sabotage"]


class Kill(NamedTuple):
    work: str
    landed: str
    # Whether a rollback journal or a draft was on disk.
    mid_write: bool
    fault: str | None


@contextmanager
def settings_of(work: Work) -> Iterator[None]:
    with patch.dict(os.environ, work.settings):
        yield


def fault_in(work: Work, home: Path, answers: int) -> str | None:
    """What is wrong, if anything.

    All that is stored must be as it was in the rehearsal after the last answer, or after the next one,
    which may have been saved and not yet printed. Going on from there must give the rehearsal's next state.
    """
    try:
        state = work.state(home)
        fitting = [at for at in (answers, answers + 1) if at < len(work.states) and work.states[at] == state]
        if not fitting:
            expected = work.states[answers]
            differing = sorted(key for key in state | expected if state.get(key) != expected.get(key))
            return f"after {answers} answers, neither that state nor the next: {', '.join(differing)}"
        if (at := fitting[0]) + 1 < len(work.states):
            work.go_on(home, at)
            if work.state(home) != work.states[at + 1]:
                return f"going on after {at} answers gives another result"
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return None


def kill(work: Work, home: Path, chance: random.Random, way: Way = "kill") -> Kill | None:
    """At a random moment of a random span, each phase being as likely. None if the process outran us."""
    phase = chance.choice(sorted({span.phase for span in work.seconds}))
    span = chance.choice([span for span in work.seconds if span.phase == phase])
    delay, first = chance.uniform(0, work.seconds[span]), max(span.answers - _RUN_UP, 0)
    shutil.copytree(work.homes[first], home)
    process = work.start(home, first, work.settings | ({"KILLS_SABOTAGE": "1"} if way == "sabotage" else {}))
    last = len(work.states) - 1
    while process.answers <= span.answers < last and span not in dict(process.inside) and process.listen():
        pass
    time.sleep(delay)
    process.kill(gently=way == "ctrl-c")
    if process.answers == last:
        return None
    landed = process.inside[-1][0].phase if process.inside else "between those"
    mid_write = any(any(home.glob(pattern)) for pattern in _HALF_WRITTEN)
    fault = fault_in(work, home, max(process.answers, first))
    if "Traceback" in process.complaints:
        fault = process.complaints
    elif way == "ctrl-c" and mid_write:
        fault = "it left a draft or a journal behind"
    return Kill(work.kind, landed, mid_write, fault)
