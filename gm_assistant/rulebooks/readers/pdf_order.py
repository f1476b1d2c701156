"""The order in which a PDF page is read, found from where its text stands."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from gm_assistant.rulebooks.readers.pdf_page import TextRun
from gm_assistant.rulebooks.readers.pdf_tables import Framed

Line = list[TextRun]

_PROSE_WORDS = 4
_MOST_GUTTERS = 12
_DEEPEST = 12
_BULLET = re.compile(r"[•·▪◦●■*–-]")


def lines_of(runs: Sequence[TextRun]) -> list[Line]:
    lines: list[Line] = []
    for run in sorted(runs, key=lambda run: run.y):
        first = lines[-1][0] if lines else None
        if first and run.y - first.y < 0.35 * run.size and Framed not in (type(run), type(first)):
            lines[-1].append(run)
        else:
            lines.append([run])
    return [_with_bullet(sorted(line, key=lambda run: run.left)) for line in lines]


def _with_bullet(line: Line) -> Line:
    if len(line) != 2 or not _BULLET.fullmatch(line[0].text):
        return line
    text = line[1]
    return [TextRun(f"• {text.text}", line[0].left, text.right, text.y, text.size, text.bold)]


def _wraps(runs: Sequence[TextRun]) -> list[TextRun]:
    """The runs that carry on a sentence from the line above."""
    return [
        below[0]
        for above, below in pairwise(lines_of(runs))
        if len(above[-1].text.split()) >= _PROSE_WORDS
        and above[-1].text[-1] not in ".!?:"
        and below[0].text[:1].islower()
    ]


def _is_prose(runs: Sequence[TextRun]) -> bool:
    wordy = sum(len(run.text) for run in runs if len(run.text.split()) >= _PROSE_WORDS and len(run.text) > 24)
    return wordy > 0.5 * sum(len(run.text) for run in runs)


def _are_columns(left: Sequence[TextRun], right: Sequence[TextRun]) -> bool:
    """Two columns of text, as against two columns of one table."""
    if any(isinstance(run, Framed) for run in (*left, *right)):
        return True
    if not all(any(char.isalpha() for run in side for char in run.text) for side in (left, right)):
        return False
    baselines = [{round(run.y) + slip for run in side for slip in (-1, 0, 1)} for side in (left, right)]
    facing = [run for run in left if round(run.y) in baselines[1]]
    overlap = min(left[-1].y, right[-1].y) - max(left[0].y, right[0].y)
    if overlap < -left[0].size:
        return False
    if _is_prose(left) and _is_prose(right):
        return (
            bool(_wraps(left) or _wraps(right)) or len(facing) < len(left) or (len(left) > 1 and _ends(left))
        )
    if len(facing) < min(len(left), len(right)) / 2:
        return _is_prose(left) or _is_prose(right)
    # In a table a cell may wrap, but then nothing stands beside its second line.
    across = [
        run
        for side, other in ((left, 1), (right, 0))
        for run in _wraps(side)
        if round(run.y) in baselines[other]
    ]
    return (
        len(across) >= 2
        and len(across) >= len({round(run.y) for run in facing}) / 2
        and (_is_prose(left) or _is_prose(right))
    )


def _ends(runs: Sequence[TextRun]) -> bool:
    return any(run.text.endswith(".") for run in runs)


def _stretches(runs: Sequence[TextRun], gutter: float) -> Iterator[tuple[int, int]]:
    """Ranges of `runs`, sorted down the page, where no line crosses the gutter."""
    crossing = [run.y for run in runs if run.left < gutter < run.right]
    levels = {round(y) + slip for y in crossing for slip in (-1, 0, 1)}
    start = 0
    for at, run in enumerate(runs):
        if round(run.y) in levels:
            yield start, at
            start = at + 1
    yield start, len(runs)


def regions(runs: Sequence[TextRun], depth: int = 0) -> Iterator[list[Line]]:
    """Single columns of lines, in reading order."""
    runs = sorted(runs, key=lambda run: run.y)
    # A title stands above all the columns, though it may be no wider than the middle one.
    if len(runs) > 2 and runs[0].size > 1.3 * runs[1].size and runs[1].y - runs[0].y > runs[1].size:
        yield [[runs.pop(0)]]
    starts = Counter(round(run.left) for run in runs)
    gutters = [left - 2 for left, count in starts.most_common(_MOST_GUTTERS) if count > 1 or len(runs) < 12]
    cuts = [(start, stop, gutter) for gutter in gutters for start, stop in _stretches(runs, gutter)]
    for start, stop, gutter in sorted(cuts, key=lambda cut: cut[0] - cut[1]) if depth < _DEEPEST else ():
        left = [run for run in runs[start:stop] if run.left < gutter]
        right = [run for run in runs[start:stop] if run.left >= gutter]
        if left and right and stop - start > 2 and _are_columns(left, right):
            for part in (runs[:start], left, right, runs[stop:]):
                yield from regions(part, depth + 1)
            return
    if runs:
        yield lines_of(runs)
