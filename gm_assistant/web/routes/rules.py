"""The routes for rule questions, citations and the user's books."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from gm_assistant.engine.base import Lang, Model
from gm_assistant.errors import GmError
from gm_assistant.game.commands import AskRules
from gm_assistant.rulebooks.answers import Answer, Book, Section
from gm_assistant.rulebooks.files import KNOWN
from gm_assistant.rulebooks.library import Library
from gm_assistant.rulebooks.readers import FORMATS
from gm_assistant.text.folding import fold, printable
from gm_assistant.web.guard import MOST_UPLOAD_MEGABYTES
from gm_assistant.web.host import RELAY, Host, TheHost, TheLang, TheTable, listening
from gm_assistant.web.views import Body

router = APIRouter(tags=["rules"])

_FILE_BODY = {
    "requestBody": {
        "required": True,
        "description": f"The file itself, of at most {MOST_UPLOAD_MEGABYTES} MB.",
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Question(Body):
    question: str
    after: str = Field(default="", description="The `thread` of the answer before, for a follow-up.")


class Answered(Model):
    answer: Answer
    notices: list[str]


class BookList(Model):
    books: list[Book]
    # What an upload may be.
    formats: list[str]
    megabytes: int


class Imported(Model):
    book: Book
    notices: list[str]


@router.post("/games/{game}/ask")
def ask(asked: Question, table: TheTable) -> Answered:
    """Answer from the game's system, house rules and books. It never plays a turn."""
    with listening(table.lang) as notices:
        answer, notice = table.ask(AskRules(question=asked.question, after=asked.after))
        return Answered(answer=answer, notices=[*notices, notice] if notice else notices)


@router.get("/games/{game}/citation")
def citation(
    table: TheTable, ref: Annotated[str, Query(max_length=200, description="A card's id or a source's ref.")]
) -> Section:
    """A citation, opened."""
    return table.citation(ref)


@router.get("/books")
def books(host: TheHost) -> BookList:
    """The imported books."""
    formats = [suffix.lstrip(".") for suffix in FORMATS]
    return BookList(books=Library(host.home).books(), formats=formats, megabytes=MOST_UPLOAD_MEGABYTES)


@router.post("/books", status_code=201, openapi_extra=_FILE_BODY)
async def upload(
    request: Request,
    host: TheHost,
    lang: TheLang,
    name: Annotated[str, Query(max_length=200, description="The book's name.")],
    kind: Annotated[
        str, Query(alias="format", max_length=20, description="pdf, epub, md, html, docx, xlsx, csv or txt.")
    ] = "",
    replace: Annotated[bool, Query(description="Without it, a book of that name is kept: 409.")] = False,
) -> Imported:
    """Import one file as a book. A game searches it once it is among that game's `books`."""
    suffix = next((suffix for suffix in FORMATS if suffix == f".{kind.lower()}"), None)
    if suffix is None:
        raise GmError("web.unknown_format", name=name, known=KNOWN)
    with TemporaryDirectory(prefix="gm-upload-") as folder:
        # Citations show the file's name, so it is made from the book's letters and digits.
        path = Path(folder, f"book-{'-'.join(re.findall('[a-z0-9]+', fold(name)))[:40]}".rstrip("-") + suffix)
        with path.open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        return await run_in_threadpool(_learn, host, path, name, replace, lang)


def _learn(host: Host, path: Path, name: str, replace: bool, lang: Lang) -> Imported:
    # A library of its own: a game's would hold up that game's questions until the import ends.
    library = Library(host.home, RELAY)
    if not replace and any(fold(book.name) == fold(printable(name)) for book in library.books()):
        raise GmError("web.book_exists", name=name)
    with listening(lang) as notices:
        return Imported(book=library.learn([path], name).book, notices=notices)
