"""What the reader makes of a clause."""

from dataclasses import dataclass, field

from gm_assistant.story.wishes import Wish

MOST_CHOICES = 4


@dataclass(frozen=True)
class StoryReading:
    # The best guess first. Unless it is sure, these are choices.
    # A hidden deed is among them only if the line all but states it.
    wishes: list[Wish] = field(default_factory=list)
    confidence: float = 0.0
    sure: bool = False
    # The place that the line names is none of those that the exits lead to.
    lost: bool = False

    @property
    def question(self) -> str:
        """The message that goes with the choices."""
        return "which_way" if self.lost else "is_it_this" if len(self.wishes) == 1 else "which_deed"

    @property
    def wish(self) -> Wish | None:
        return self.wishes[0] if self.sure else None
