"""A system's own files may come from a plug-in, so a fault in one is reported with its path."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from gm_assistant.errors import GmError
from gm_assistant.text.yaml_text import read_yaml


@contextmanager
def knowledge_in(path: Path) -> Iterator[Any]:
    """The file's document. What goes wrong while it is taken apart is laid to the file."""
    try:
        yield read_yaml(path)
    except (yaml.YAMLError, OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise GmError("content.bad_knowledge", file=path, cause=_cause(error)) from error


def _cause(error: Exception) -> GmError | str:
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    if isinstance(error, KeyError):
        return GmError("content.knowledge_lacks", name=error.args[0])
    return " ".join(str(getattr(error, "strerror", error)).split())
