"""Whether a thing that nobody listed is there: rolled once, logged, and true from then on."""

from zlib import crc32

from gm_assistant.engine.dice import DiceStream
from gm_assistant.improvise.drafts import Sought
from gm_assistant.narrate.report import cite
from gm_assistant.saves.journal import Journal
from gm_assistant.saves.records import Finding
from gm_assistant.table.moment import Moment
from gm_assistant.table.reply import Reply
from gm_assistant.table.scene import thing_view
from gm_assistant.text.folding import printable
from gm_assistant.text.grammar import Spoken
from gm_assistant.text.messages import message

RULE = "scenery"


def settle(journal: Journal, moment: Moment, sought: Sought) -> Finding:
    """The roll is apart from the dice stream and from undo, so that asking neither costs nor rerolls."""
    place = (moment.step.story and moment.step.story.scene) or ""
    position = -1 - crc32(f"{place} {sought.thing.id}".encode())
    roll = DiceStream(moment.step.checkpoint.seed, position).face(100)
    return journal.settle(Finding(place=place, thing=sought.thing, chance=sought.chance, roll=roll))


def told(moment: Moment, finding: Finding) -> str:
    thing = Spoken(finding.thing.name, moment.lang)
    key = "thing_found" if finding.present else "thing_not_found"
    return moment.say(key, thing=thing, roll=finding.roll, chance=finding.chance)


def not_carried(moment: Moment, sought: Sought) -> str:
    """For a stunt with a weapon or the like, which only a character's own gear could provide."""
    thing, actor = Spoken(sought.thing.name, moment.lang), moment.wording.name(moment.speaker.id)
    return printable(message("rulings.not_carried", moment.lang, thing=thing, actor=actor))


def look_for(journal: Journal, moment: Moment, sought: Sought) -> Reply:
    """The answer to "is there any sand?"."""
    if listed := moment.fight.grid.thing(sought.thing.id):
        view = thing_view(listed, moment.lang)
        facts = ", ".join([*view.notes, *view.at]) or moment.say("at_hand")
        key = "thing_spent" if listed.spent else "thing_listed"
        return Reply(
            status="answered", narration=moment.say(key, thing=Spoken(listed.name, moment.lang), facts=facts)
        )
    rules = cite(moment.wording, [RULE])
    if not sought.chance:
        text = moment.say("thing_implausible", thing=Spoken(sought.thing.name, moment.lang))
        return Reply(status="answered", narration=text, rules=rules)
    finding = settle(journal, moment, sought)
    return Reply(status="answered", narration=told(moment, finding), rules=rules, finding=finding)
