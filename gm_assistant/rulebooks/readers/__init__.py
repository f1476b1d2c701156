"""Each reader turns one kind of file into headings, paragraphs and tables."""

from importlib import import_module

from gm_assistant.errors import GmError
from gm_assistant.rulebooks.readers.blocks import MOST_MILLION_CHARACTERS, Block, Document, TableBlock

# Each module has `read(data) -> Document`, and is imported when a file needs it.
FORMATS = {
    ".pdf": "pdf",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "hypertext",
    ".htm": "hypertext",
    ".xhtml": "hypertext",
    ".docx": "word",
    ".epub": "epub",
    ".xlsx": "workbook",
    ".xlsm": "workbook",
    ".csv": "delimited",
    ".tsv": "delimited",
    ".txt": "plain",
    ".text": "plain",
}


def _length(block: Block) -> int:
    """As it will be stored: a merged cell is repeated, and each cell may bear its column's name."""
    if not isinstance(block, TableBlock):
        return len(block.text)
    names = next(filter(any, block.rows), [])
    repeated = (name for row in block.rows for name, cell in zip(names, row, strict=False) if cell)
    return sum(map(len, repeated)) + sum(len(cell) for row in block.rows for cell in row)


def read_document(data: bytes, suffix: str) -> Document:
    """Raises GmError with the cause when the file cannot be read."""
    if not data:
        raise GmError("books.file_empty")
    reader = "pdf" if data.startswith(b"%PDF-") else FORMATS.get(suffix.lower(), "plain")
    document: Document = import_module(f"{__name__}.{reader}").read(data)
    if sum(map(_length, document.blocks)) > MOST_MILLION_CHARACTERS * 1_000_000:
        raise GmError("books.file_too_much_text", most=MOST_MILLION_CHARACTERS)
    return document
