"""A tabletop game master that never cheats: language proposes, the engine decides.

These names and `gm_assistant.plugin` are the Python API. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gm_assistant.api import Answer, Game, GmError, Reply, Scene, ask, learn
else:
    # On first use, so that `gm --help` does not pay for the engine.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.api"), name)


__all__ = ["Answer", "Game", "GmError", "Reply", "Scene", "ask", "learn"]
