"""Reads a user's YAML file, and says which file and field is at fault when it is wrong."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from gm_assistant.engine.dice import NotationError
from gm_assistant.engine.grid import NotASquare
from gm_assistant.errors import GmError
from gm_assistant.language.folding import printable
from gm_assistant.language.yaml_text import parse_yaml

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000

Location = Sequence[str | int]

# French keyboards and word processors put no-break spaces round a colon, and YAML knows only plain ones.
_FRENCH_COLON = re.compile("^([ -]*\\w+)(?:[ \u00a0\u202f]*:[\u00a0\u202f]|[\u00a0\u202f]+: ?)", re.MULTILINE)
_EXPECTED = {
    "int": "whole_number",
    "bool": "true_or_false",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "dict": "mapping",
    "model": "mapping",
}
_BOUNDS = {
    "greater_than_equal": "ge",
    "less_than_equal": "le",
    "too_long": "max_length",
    "too_short": "min_length",
}


class FieldFault(Exception):
    def __init__(self, location: Location, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.location = location
        self.problem = GmError(f"content.{key}", **values)


def unknown(location: Location, value: object, known: Iterable[str]) -> FieldFault:
    names = list(known)
    close = get_close_matches(str(value).lower(), names, n=3)
    return FieldFault(location, "unknown_value", value=value, known=", ".join(close or names) or "—")


@contextmanager
def fields_at(*location: str | int) -> Iterator[None]:
    """Place the faults raised inside, pydantic's included, under `location`."""
    try:
        yield
    except ValidationError as error:
        fault = _translated(error)
        fault.location = (*location, *fault.location)
        raise fault from error
    except FieldFault as fault:
        fault.location = (*location, *fault.location)
        raise


@contextmanager
def faults_of(file: object) -> Iterator[None]:
    try:
        with fields_at():
            yield
    except FieldFault as fault:
        # People count list entries from 1.
        parts = (f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in fault.location)
        field = "".join(parts).lstrip(".")
        key = "content.bad_field" if field else "content.bad_file"
        raise GmError(key, file=file, field=field, problem=fault.problem) from fault


def _translated(error: ValidationError) -> FieldFault:
    # A misspelt field also shows up as a missing one; the misspelling is the cause.
    first = min(error.errors(), key=lambda detail: detail["type"] != "extra_forbidden")
    kind, location, context = first["type"], first["loc"], first.get("ctx", {})
    value = str(first["input"])[:60]
    if kind in ("missing", "extra_forbidden", "string_pattern_mismatch"):
        return FieldFault(location, kind, value=value)
    if isinstance(context.get("error"), NotationError):
        return FieldFault(location, "expected_dice", value=value)
    if isinstance(context.get("error"), NotASquare):
        return FieldFault(location, "expected_square", value=value)
    if first["input"] is None:
        return FieldFault(location, "empty")
    if kind == "literal_error":
        return FieldFault(
            location, "unknown_value", value=value, known=context["expected"].replace(" or ", ", ")
        )
    if kind in _BOUNDS:
        return FieldFault(location, kind, bound=context[_BOUNDS[kind]])
    expected = _EXPECTED.get(kind.split("_")[0])
    if expected and kind.endswith(("_type", "_parsing", "_from_float")):
        return FieldFault(location, f"expected_{expected}", value=value)
    return FieldFault(location, "invalid", detail=first["msg"].removeprefix("Value error, "))


def read_document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise GmError("content.unreadable", file=path, cause=error.strerror) from error
    if len(raw) > MAX_BYTES:
        raise GmError("content.too_large", file=path)
    text = _FRENCH_COLON.sub(r"\1: ", _decoded(raw))
    try:
        _check_nesting(text, path)
        return cleaned(parse_yaml(text), path)
    except (yaml.YAMLError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or getattr(error, "reason", error)
        raise GmError(
            "content.not_yaml", file=path, line=mark.line + 1 if mark else 1, cause=cause
        ) from error


def _decoded(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def _check_nesting(text: str, path: Path) -> None:
    """The YAML composer recurses in C, so depth is measured on the flat stream of events first."""
    depth = 0
    for step in yaml.parse(text, yaml.SafeLoader):
        depth += isinstance(step, yaml.CollectionStartEvent) - isinstance(step, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise GmError("content.too_large", file=path)


def cleaned(document: Any, path: Path) -> Any:
    """The document with printable text and lower-case keys."""
    return _cleaned(document, path, iter(range(MAX_VALUES)))


def _cleaned(value: Any, path: Path, budget: Iterator[int], depth: int = 0) -> Any:
    """The budget stops aliases that multiply."""
    if depth > MAX_DEPTH or next(budget, None) is None:
        raise GmError("content.too_large", file=path)
    if isinstance(value, dict):
        return {
            printable(str(k)).strip().lower(): _cleaned(v, path, budget, depth + 1) for k, v in value.items()
        }
    if isinstance(value, list):
        return [_cleaned(entry, path, budget, depth + 1) for entry in value]
    return printable(value) if isinstance(value, str) else value
