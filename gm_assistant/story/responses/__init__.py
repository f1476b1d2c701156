"""What the story does with a wish: it happens, it needs a ruling, or there is only something to say."""

from gm_assistant.story.responses.base import Remark, Response
from gm_assistant.story.responses.responder import Responder

__all__ = ["Remark", "Responder", "Response"]
