"""A line by which the GM corrects the fight: applied, or confirmed first if a player might have said it."""

from gm_assistant.errors import GmError
from gm_assistant.saves.records import Offer
from gm_assistant.table.clerk import Clerk
from gm_assistant.table.reply import Reply
from gm_assistant.text.folding import printable
from gm_assistant.understand.phrases.decrees import read_decree


def decree_in(line: str, clerk: Clerk) -> Reply | None:
    moment = clerk.moment
    try:
        decree = read_decree(line, moment.situation, moment.setup.scenario.armoury)
    except GmError as error:
        return Reply(status="refused", narration=printable(error.explain(moment.lang)))
    if decree is None:
        return None
    if decree.corrections:
        return clerk.correct(decree.corrections)
    offers = [
        Offer(
            label=f"{moment.wording.name(who):label}" if who else moment.say("as_correction"),
            line=reworded,
        )
        for who, reworded in decree.rewordings
    ]
    return clerk.ask("clarify", moment.say("which_one" if len(offers) > 1 else "only_the_gm"), offers)
