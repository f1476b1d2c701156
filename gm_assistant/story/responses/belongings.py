"""Taking, giving, using and drinking, where the adventure has written no deed for it."""

from gm_assistant.story.responses.base import Remark, Responding, Response
from gm_assistant.story.wishes import Wish
from gm_assistant.text.grammar import Spoken


class Belongings(Responding):
    def _carries(self, item_id: str | None) -> bool:
        return item_id in (one.id for one in (*self.world.items(), *self.world.hero.gear))

    def _take(self, wish: Wish) -> Response:
        if self._carries(wish.on):
            return Remark(self._say("in_hand", wish.on))
        if wish.on in {one.id for one in self.world.people()}:
            return Remark(
                self._say("companion" if self.world.travels_along(wish.on or "") else "stays_put", wish.on)
            )
        return Remark(self._say("left_there"))

    def _give(self, wish: Wish) -> Response:
        if (person := self._person(wish)) is None:
            return self._whom(wish)
        if not self._carries(wish.about):
            return self._refuse("nothing_to_give", person.id)
        return self._share(wish.about, person.id)

    def _share(self, item_id: str | None, person_id: str) -> Response:
        """A companion takes supplies, and uses at once a remedy that they need."""
        sitting, hero = self.sitting, self.world.hero
        companion, item = sitting.party.find(person_id), hero.item(item_id or "")
        if companion is None or item is None or not sitting.career.is_supply(item):
            return Remark(self._say("not_wanted", person_id))
        hero.lose(item)
        companion.gain(item)
        sitting.tell(self._say("handed_over", person_id, thing=Spoken(item.name, self.lang)))
        if item in sitting.career.remedies(companion):
            sitting.run(sitting.career.take_remedy(sitting.party, companion, item))
        return None

    def _use(self, wish: Wish) -> Response:
        if wish.on in (one.id for one in self.sitting.career.remedies(self.world.hero)):
            return self._drink(wish)
        if way := next((way for way in self.world.exits() if way.to in (wish.on, wish.about)), None):
            return Remark(self._say("way_open", way.to) if self.world.holds(way.when) else self._bar(way))
        if self._carries(wish.on):
            return Remark(self._say("no_use", wish.on))
        return Remark(self._say("no_effect"))

    def _drink(self, wish: Wish) -> Response:
        sitting, hero = self.sitting, self.world.hero
        if remedy := next((one for one in sitting.career.remedies(hero) if wish.on in (one.id, None)), None):
            sitting.run(sitting.career.take_remedy(sitting.party, hero, remedy))
            return None
        if self._carries(wish.on):
            return self._refuse("no_need" if hero.health == hero.max_health else "no_use", wish.on)
        return self._refuse("no_remedy") if wish.on is None else self._use(wish)
