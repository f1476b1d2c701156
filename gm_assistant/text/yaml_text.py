"""YAML as people type it: `no` is a word, 045 is forty-five, and a repeated key is a mistake."""

import hashlib
import marshal
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from gm_assistant import settings

_SEAL_BYTES = 16
_BOOL = "tag:yaml.org,2002:bool"
_INT = "tag:yaml.org,2002:int"
_SURPRISING = {_BOOL, _INT, "tag:yaml.org,2002:timestamp", "tag:yaml.org,2002:value"}
_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Loader(_Base):  # type: ignore[misc]
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value!r} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag not in _SURPRISING]
    for first, resolvers in _Base.yaml_implicit_resolvers.items()
}
_Loader.add_implicit_resolver(_BOOL, re.compile(r"^(?:true|false)$", re.IGNORECASE), list("tTfF"))
_Loader.add_implicit_resolver(_INT, re.compile(r"^[-+]?[0-9][0-9_]*$"), list("-+0123456789"))
_Loader.add_constructor(_INT, lambda _, node: int(node.value.replace("_", "")))


def parse_yaml(text: str) -> Any:
    return yaml.load(text, _Loader)


def read_yaml(path: Path) -> Any:
    """Read one of our own files. Users' files go through `content.documents`, which explains faults.

    Parsing them all takes a tenth of a command's time, so each is kept parsed in the cache.
    """
    source = path.read_bytes()
    kept = settings.cache() / "yaml" / f"{_seal(source).hex()}.{marshal.version}"
    with suppress(OSError):
        stored = kept.read_bytes()
        seal, parsed = stored[:_SEAL_BYTES], stored[_SEAL_BYTES:]
        # Another process may be half-way through writing it.
        if seal == _seal(parsed):
            return marshal.loads(parsed)
    document = parse_yaml(source.decode())
    with suppress(OSError, ValueError):
        parsed = marshal.dumps(document)
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(_seal(parsed) + parsed)
    return document


def _seal(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_SEAL_BYTES).digest()
