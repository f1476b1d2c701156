"""What one fit is made of, and whether its files still follow from the code and the data."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import isclose
from pathlib import Path

from gm_assistant.learning.storage import digest

STAMPS = Path(__file__).with_name("stamps")
# Far above the float noise between machines.
_TOLERANCE = {"rel_tol": 0.002, "abs_tol": 0.01}


@dataclass(frozen=True)
class Fitting:
    files: Sequence[Path]
    # Writes the files, and says in a few words what it did.
    fit: Callable[[], str]
    # The training data as it is loaded, so that comments and layout do not count.
    data: Callable[[], object]
    # The evidence on a few training lines, which shows a change of features. It needs no model.
    probe: Callable[[], Iterable[Mapping[str, float]]]
    # Training material that is not in the repository.
    needs: Sequence[Path] = ()


def _measured(fitting: Fitting) -> dict:
    totals: Counter[str] = Counter()
    for evidence in fitting.probe():
        totals.update(evidence)
    return {
        "files": digest(hashlib.sha256(_bytes(path)).hexdigest() for path in fitting.files),
        "data": digest([repr(fitting.data())]),
        "probe": {name: round(float(total), 3) for name, total in sorted(totals.items()) if total},
    }


def _bytes(path: Path) -> bytes:
    """Git may give a text file other line ends."""
    return path.read_bytes().replace(b"\r\n", b"\n") if path.exists() else b""


def stamp(name: str, fitting: Fitting) -> None:
    (STAMPS / f"{name}.json").write_text(json.dumps(_measured(fitting), indent=1) + "\n", "utf-8")


def why_stale(name: str, fitting: Fitting) -> str | None:
    then, now = json.loads(_bytes(STAMPS / f"{name}.json") or "{}"), _measured(fitting)
    if then.get("files") != now["files"]:
        why = "its files are not those of the last fit"
    elif then["data"] != now["data"]:
        why = "its training data has changed"
    elif moved := [
        evidence
        for evidence in then["probe"] | now["probe"]
        if not isclose(then["probe"].get(evidence, 0), now["probe"].get(evidence, 0), **_TOLERANCE)
    ]:
        why = f"its evidence has changed ({'; '.join(moved[:3])})"
    else:
        return None
    return f"{name} is stale: {why}. Run: python -m evals.fit {name}"
