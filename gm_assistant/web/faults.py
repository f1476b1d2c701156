"""Every error as one JSON shape, or as plain text in a browser's window, in the language asked for."""

from fastapi import FastAPI, HTTPException
from fastapi.exceptions import RequestValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from gm_assistant.engine.base import LANGS, Lang, Model
from gm_assistant.errors import GmError
from gm_assistant.text.folding import printable

_STATUS = {
    "web.token_needed": 401,
    "web.foreign_host": 403,
    "web.foreign_origin": 403,
    "saves.no_such_game": 404,
    "books.unknown_ref": 404,
    "web.no_such_spot": 404,
    "saves.moved_on": 409,
    "saves.exists": 409,
    "web.book_exists": 409,
    "web.body_too_large": 413,
    "web.upload_too_large": 413,
    "web.bad_request": 422,
}


class Fault(Model):
    # The key of the message, such as saves.moved_on.
    code: str
    message: str


class Rejected(HTTPException):
    """For a fault met while a body is read, where FastAPI lets no other kind of exception through."""

    def __init__(self, error: GmError) -> None:
        super().__init__(_STATUS[error.key])
        self.error = error


def lang_of(request: Request) -> Lang:
    asked = request.query_params.get("lang")
    default: Lang = request.scope["app"].state.host.lang
    return next((lang for lang in LANGS if lang == asked), default)


def fault_response(request: Request, error: GmError) -> Response:
    fault = Fault(code=error.key, message=printable(error.explain(lang_of(request))))
    status = _STATUS.get(error.key, 400)
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    if request.headers.get("accept", "").startswith("text/html"):
        return PlainTextResponse(fault.message, status, headers)
    return JSONResponse(fault.model_dump(), status, headers)


def explain_faults(app: FastAPI) -> None:
    @app.exception_handler(GmError)
    def users_fault(request: Request, error: GmError) -> Response:
        return fault_response(request, error)

    @app.exception_handler(OSError)
    def machines_fault(request: Request, error: OSError) -> Response:
        return fault_response(request, GmError.of_machine(error))

    @app.exception_handler(Rejected)
    def rejected(request: Request, rejection: Rejected) -> Response:
        return fault_response(request, rejection.error)

    @app.exception_handler(RequestValidationError)
    def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))[:100]
        return fault_response(request, GmError("web.bad_request", field=field, cause=first["msg"]))
