"""Each reader turns one kind of file into headings, paragraphs and tables."""

from importlib import import_module

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import Document

# Each module has `read(data) -> Document`, and is imported when a file needs it.
FORMATS = {
    ".pdf": "pdf",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "hypertext",
    ".htm": "hypertext",
    ".xhtml": "hypertext",
    ".docx": "word",
    ".txt": "plain",
    ".text": "plain",
}


def read_document(data: bytes, suffix: str) -> Document:
    """Raises GmError with the cause when the file cannot be read."""
    if not data:
        raise GmError("books.file_empty")
    reader = "pdf" if data.startswith(b"%PDF-") else FORMATS.get(suffix.lower(), "plain")
    document: Document = import_module(f"{__name__}.{reader}").read(data)
    return document
