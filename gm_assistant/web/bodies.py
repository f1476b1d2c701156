"""The base of what a request may hold."""

from pydantic import ConfigDict

from gm_assistant.engine.base import Model


class Body(Model):
    # FastAPI needs a body's schema when its route is declared, and warns if it comes later.
    model_config = ConfigDict(defer_build=False)
