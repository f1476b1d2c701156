"""The purse and the inventory, under a model: nothing of worth is gained unless it is paid for or won."""

from gm_assistant.engine.base import Noun, Text
from gm_assistant.engine.state import Item
from gm_assistant.errors import GmError
from gm_assistant.saves.plans import Hardness, PlannedItem, Worth
from gm_assistant.saves.story import Note
from gm_assistant.story.edit import WorldEdit
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.names import Lexicon

# All in meals.
PRICES: dict[Worth, int] = {"trifle": 0, "cheap": 2, "fair": 10, "dear": 40, "fortune": 200}
WINNINGS: dict[Hardness, int] = {"easy": 10, "ordinary": 40, "hard": 80, "very_hard": 200, "extreme": 400}
MEANS = {"poor": 4, "modest": 20, "well_off": 60}
MOST_GEAR, _LOSSES_KEPT = 30, 12


class PlanFault(GmError):
    """Why a model's plan or prose cannot be played. Only models read `why`, so it is in English."""

    def __init__(self, why: str) -> None:
        super().__init__("gm.rejected", why=why)
        self.why = why


class Ledger:
    def __init__(self, edit: WorldEdit) -> None:
        self.edit, self.plot, self.hero = edit, edit.plot, edit.world.hero

    def settle(self, money: int, gains: list[PlannedItem], losses: list[str]) -> None:
        """What is bought may go for half its price, and what is sold fetches half: trading earns nothing."""
        edit, plot = self.edit, self.plot
        if plot.purse + money < 0:
            raise PlanFault(f"the hero has only {plot.purse} and cannot pay {-money}")
        given = sum(self._lose(one, sold=money > 0 or bool(gains)) for one in losses)
        taken = sum(map(self._gain, gains))
        owed = max(money, 0) + taken - 2 * max(-money, 0) - (given if taken and money <= 0 else given // 2)
        if owed > plot.credit:
            raise PlanFault(
                f"the hero would gain {owed} in worth for nothing, and {plot.credit} at most has been earned "
                "here. Have it paid for, won by a hard enough test, or refused"
            )
        plot.credit -= max(owed, 0)
        plot.purse += money
        if money:
            amount, purse = edit.world.coins(abs(money), edit.lang), edit.world.coins(plot.purse, edit.lang)
            edit.note("gm.earned" if money > 0 else "gm.paid", amount=amount, purse=purse)

    def _price(self, gear: Item) -> int:
        return PRICES["fair" if self.edit.career.is_weapon(gear) else "cheap"] * self.plot.meal

    def _gain(self, planned: PlannedItem) -> int:
        edit, worth = self.edit, PRICES[planned.worth] * self.plot.meal
        name, catalogue = Noun.of(planned.name), edit.adventure.armoury
        if planned.kind:
            if planned.kind not in catalogue.gear:
                raise PlanFault(f"no gear is of the kind {planned.kind}: leave kind empty")
            if len(self.hero.gear) >= MOST_GEAR:
                raise PlanFault("the hero cannot carry more gear")
            gear = catalogue.item(planned.kind)
            gear.name = renamed(gear.name, planned.name)
            self.hero.gain(gear)
            worth = max(worth, self._price(gear))
        else:
            about = Text.if_any(planned.about)
            edit.add("item", name, about, worth=worth)
        edit.note("gained", name=Spoken(name, edit.lang))
        if (mark := planned.kind or fold(planned.name)) in self.plot.lost:
            self.plot.lost.remove(mark)
            return 0
        return worth

    def _lose(self, words: str, *, sold: bool) -> int:
        edit, lang = self.edit, self.edit.lang
        owned: dict[str, Note | Item] = {one.id: one for one in (*self.hero.gear, *edit.world.belongings())}
        exact = [key for key, one in owned.items() if fold(words) in (key, fold(one.name[lang]))]
        mentions = Lexicon({key: one.name for key, one in owned.items()}).find(fold(words))
        found = exact or [key for one in sorted(mentions, key=lambda one: one.fit) for key in one.ids]
        if not found:
            raise PlanFault(f"the hero carries no {words}")
        if found[0] in edit.adventure.parts:
            raise PlanFault(f"{words} changes hands only by the adventure's moves")
        lost = owned[found[0]]
        edit.note("lost", name=Spoken(lost.name, lang))
        if not sold:
            mark = fold(lost.name[lang]) if isinstance(lost, Note) else lost.kind
            self.plot.lost = [*self.plot.lost, mark][-_LOSSES_KEPT:]
        if isinstance(lost, Note):
            return edit.keep(lost, status="gone").worth
        edit.system.take_item(edit.party, self.hero, lost)
        return self._price(lost)


def renamed(noun: Noun, name: str) -> Noun:
    """It still answers to the catalogue's names."""
    if fold(name) in (fold(text) for lang in ("fr", "en") for text in (noun[lang], Spoken(noun, lang).bare)):
        return noun
    return Noun(fr=name, en=name, aliases=(Spoken(noun, "fr").bare, Spoken(noun, "en").bare, *noun.aliases))
