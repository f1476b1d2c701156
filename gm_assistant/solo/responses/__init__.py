"""What the story does with a wish: it happens, it needs a ruling, or there is only something to say."""

from gm_assistant.solo.responses.base import Remark, Response
from gm_assistant.solo.responses.responder import Responder

__all__ = ["Remark", "Responder", "Response"]
