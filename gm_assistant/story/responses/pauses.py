"""Wishes that only pass time: rests, waiting, asking for a hint and giving up."""

from gm_assistant.content.adventures.outcomes import Outcome
from gm_assistant.engine.careers import Rest
from gm_assistant.story.leads import give_lead
from gm_assistant.story.responses.base import Remark, Responding, Response
from gm_assistant.story.wishes import (
    Wish,
    suggestions,
)


class Pauses(Responding):
    def _recover(self, kind: Rest) -> Response:
        scene, pressure = self.world.scene, self.sitting.adventure.pressure
        if kind == "night" and scene and scene.restless:
            return Remark(scene.restless[self.lang], refused=True)
        self.sitting.tell(self.sitting.say(f"rest_{kind}"))
        self.teller.rest(kind, asked=kind == "care")
        self.teller.apply([Outcome(tick=[pressure] * 2 if pressure and kind == "night" else [])])
        return None

    def _rest(self, wish: Wish) -> Response:
        return self._recover("breather")

    def _care(self, wish: Wish) -> Response:
        return self._recover("care")

    def _sleep(self, wish: Wish) -> Response:
        return self._recover("night")

    def _reload(self, wish: Wish) -> Response:
        """Any rest reloads."""
        return self._recover("breather")

    def _wait(self, wish: Wish) -> Response:
        self.sitting.tell(self._say("time_passes"))
        self.teller.let_time_pass()
        return None

    def _hint(self, wish: Wish) -> Response:
        """What is suggested comes first. Past that, a lead costs time."""
        if any(
            one.wish.deed or one.wish.verb in ("talk", "look") for one in suggestions(self.world, self.lang)
        ):
            return Remark(self._say("hint_here"))
        if not give_lead(self.sitting):
            return Remark(self._say("hint_elsewhere"))
        self.teller.let_time_pass()
        return None

    def _give_up(self, wish: Wish) -> Response:
        self.sitting.tell(self._say("gives_up"))
        self.teller.close()
        return None
