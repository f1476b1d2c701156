"""The zip of XML parts that a DOCX, an XLSX or an EPUB is."""

import io
import posixpath
import zipfile
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from lzma import LZMAError
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, iterparse

from gm_assistant.errors import GmError

# A password turns an Office zip into this older container.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_MOST_XML_MEGABYTES = 50
_MOST_UNPACKED_MEGABYTES = 400
# A part or an attribute that is missing or malformed, and what zipfile raises besides its own error.
_DAMAGE = (zipfile.BadZipFile, zlib.error, LZMAError, ParseError)
_MALFORMED = (LookupError, ValueError, ArithmeticError, RuntimeError, EOFError, OSError)


class RelatedPart(NamedTuple):
    kind: str
    name: str


def part_name(source: str, link: str) -> str:
    """The part that a link in the part `source` leads to."""
    path = posixpath.join("/", posixpath.dirname(source), unquote(link.partition("#")[0]))
    return posixpath.normpath(path).lstrip("/").lower()


class Archive:
    def __init__(self, data: bytes) -> None:
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._bytes_read = 0
        markup = (part for name, part in self._parts.items() if name.endswith((".xml", ".rels", "html")))
        if sum(part.file_size for part in markup) > _MOST_XML_MEGABYTES * 1e6:
            raise GmError("books.file_unpacks_too_large", most=_MOST_XML_MEGABYTES)
        if sum(part.file_size for part in self._parts.values()) > _MOST_UNPACKED_MEGABYTES * 1e6:
            raise GmError("books.file_unpacks_too_large", most=_MOST_UNPACKED_MEGABYTES)

    def __contains__(self, name: str) -> bool:
        return name in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name]
        if part.flag_bits & 1:
            raise GmError("books.file_encrypted")
        # A part may bear any name, and be called for many times. A sound file has none read more than twice.
        self._bytes_read += part.file_size
        if max(part.file_size, self._bytes_read / 2) > _MOST_XML_MEGABYTES * 1e6:
            raise GmError("books.file_unpacks_too_large", most=_MOST_XML_MEGABYTES)
        with self._zip.open(part) as file:
            return file.read(part.file_size)

    def elements(self, name: str) -> Iterator[Element]:
        """Each as it ends, without namespaces: the Strict and Transitional forms differ only by those."""
        data = self.read(name)
        if b"<!ENTITY" in data.replace(b"\0", b""):
            raise ParseError("entities can expand past the limits")
        for _, element in iterparse(io.BytesIO(data)):
            element.tag = element.tag.rpartition("}")[2]
            if element.keys():
                element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
            yield element

    def xml(self, name: str | None) -> Element:
        """An empty element for None, which stands for an optional part that the file lacks."""
        return Element("") if name is None else deque(self.elements(name), maxlen=1)[0]

    def related(self, source: str) -> dict[str, RelatedPart]:
        """By id. The source "" is the file itself."""
        name = part_name(source, f"_rels/{posixpath.basename(source)}.rels")
        return {
            link.attrib["Id"]: RelatedPart(
                link.attrib["Type"].rpartition("/")[2], part_name(source, link.attrib["Target"])
            )
            for link in self.xml(name if name in self else None)
        }

    def parts_by_kind(self, source: str) -> dict[str, str]:
        return {kind: name for kind, name in self.related(source).values() if name in self}


@contextmanager
def opened(data: bytes, kind: str) -> Iterator[Archive]:
    if data.startswith(_COMPOUND_FILE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise GmError("books.file_encrypted")
    try:
        yield Archive(data)
    except _DAMAGE + _MALFORMED as error:
        raise GmError("books.file_damaged", format=kind) from error


def setting(element: Element | None, path: str) -> str | None:
    """The `val` of the child at this path: "" if it has none, and None if there is no such child."""
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val", "")


def is_on(value: str | None) -> bool:
    return value in ("", "1", "true", "on")
