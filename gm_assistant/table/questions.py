"""Answers that come from the game itself: odds, the scene, the last rules used, the story so far."""

from collections.abc import Iterable, Sequence

from gm_assistant.engine.events import Refusal
from gm_assistant.engine.grid import Thing, distance, square_label
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.state import AnyFighter
from gm_assistant.narrate.report import HEADINGS, cite, line_of
from gm_assistant.saves.journal import Journal
from gm_assistant.table.moment import Moment
from gm_assistant.table.reply import Chance, Reply
from gm_assistant.table.scene import fighter_view
from gm_assistant.table.stunts import findings
from gm_assistant.text.folding import fold
from gm_assistant.text.grammar import Spoken, capitalised, percent
from gm_assistant.text.messages import message
from gm_assistant.text.names import Fit, Lexicon
from gm_assistant.understand.phrases.patterns import about_oneself

HISTORY_STEPS = 8


def odds(moment: Moment, wondered: Sequence[Intent] = ()) -> Reply:
    """The chances of the actions wondered about, or of every legal one, the likeliest first."""
    if not moment.on_turn:
        waiting = moment.scene.waiting_for
        text = moment.say("odds_later", question=waiting.question) if waiting else moment.say("over")
        return Reply(status="answered", narration=text)
    system, fight, actor = moment.system, moment.fight, moment.speaker
    try:
        asked = [action for intent in wondered for action in system.completions(fight, actor, intent)]
    except Refusal as refusal:
        text = moment.say("odds_impossible", reason=moment.wording.line(refusal.reason))
        return Reply(status="answered", narration=text, rules=cite(moment.wording, [refusal.reason.rule]))
    chances = _ranked(moment, asked or system.legal_actions(fight, actor))
    if not chances:
        return Reply(status="answered", narration=moment.say("odds_no_roll"))
    best = chances[0]
    key = "odds_of" if asked else "odds_best"
    text = moment.say(key, action=best.label, chance=percent(best.chance, moment.lang))
    return Reply(status="answered", narration=text, odds=chances)


def _ranked(moment: Moment, actions: Iterable[Intent]) -> list[Chance]:
    chances = [
        Chance(
            label=moment.wording.intent(action, moment.speaker.id),
            intent=action.plain(),
            chance=float(found.success),
            exact=str(found.success),
            after_reaction=None if found.after_reaction is None else float(found.after_reaction),
        )
        for action in actions
        if (found := moment.system.odds(moment.fight, moment.speaker, action))
    ]
    return sorted(chances, key=lambda chance: -chance.chance)


def possible(moment: Moment) -> str:
    waiting = moment.scene.waiting_for
    if waiting is None:
        return moment.say("over")
    return moment.say("possible", actions=", ".join(str(moment.wording.title(a)) for a in waiting.options))


def about_scene(moment: Moment, line: str) -> Reply:
    """The state of whoever the line is about: the fighters it names, the speaker, or else everyone."""
    known, folded = {fighter.id: fighter for fighter in moment.fight.known()}, fold(line)
    mentions = Lexicon({fighter_id: fighter.name for fighter_id, fighter in known.items()}).find(folded)
    named = [
        known[fighter_id] for fighter_id in dict.fromkeys(i for mention in mentions for i in mention.ids)
    ]
    own = [moment.speaker] if about_oneself(folded) else []
    things = {thing.id: thing for thing in moment.fight.grid.things}
    seen = Lexicon({key: thing.name for key, thing in things.items()}).find(folded)
    places = whereabouts(moment, [things[one.ids[0]] for one in seen if one.fit is not Fit.TYPO])
    fighters = named or ([] if places else own or known.values())
    text = "\n".join([*(state_of(moment, fighter) for fighter in fighters), *places])
    return Reply(status="answered", narration=text)


def whereabouts(moment: Moment, things: Iterable[Thing]) -> list[str]:
    """A line for each, the nearest first."""
    here, rows = moment.speaker.at, []
    for thing in things:
        name = f"{Spoken(thing.name, moment.lang):label}"
        squares, at = min(((distance(here, at), at) for at in thing.at), default=(0, None))
        if at and moment.system.uses_map:
            facts = moment.say("distance", square=square_label(at), squares=squares)
            name = moment.say("state", name=name, facts=facts)
        rows.append((squares, name))
    return [row for _, row in sorted(rows)]


def state_of(moment: Moment, fighter: AnyFighter) -> str:
    view, speaker = fighter_view(fighter, moment.wording), moment.speaker
    facts = [moment.say("health", health=view.health, most=view.max_health), *view.notes]
    if view.at and not view.out:
        key = "square" if fighter is speaker else "distance"
        facts.append(moment.say(key, square=view.at, squares=distance(fighter.at, speaker.at)))
    for key, held in (("holds", True), ("carries", False)):
        labels = [item.label for item in view.gear if item.held == held]
        if labels and not view.out and (held or fighter.side == speaker.side):
            facts.append(moment.say(key, items=", ".join(labels)))
    return moment.say("state", name=view.name, facts=moment.say("separator").join(facts))


def why(moment: Moment) -> Reply:
    """The text of each rule that the last step applied."""
    events = (happened for happened in moment.step.events if happened.kind not in HEADINGS)
    card_ids = dict.fromkeys(
        rule.id for happened in events for rule in line_of(moment.wording, happened).rules
    )
    texts = [
        moment.say("card", title=card.title[moment.lang], origin=origin, text=card.text[moment.lang])
        for card in (moment.ruleset.cards[card_id] for card_id in card_ids)
        for origin in [message(f"report.{card.origin}", moment.lang)]
    ]
    return Reply(status="answered", narration="\n".join(texts) or moment.say("nothing_yet"))


def history(moment: Moment, journal: Journal) -> Reply:
    steps = [step for _, step in journal.latest(HISTORY_STEPS)][::-1]
    played = [f"> {step.line}\n{capitalised(step.narration)}" for step in steps if step.line]
    found = "\n".join(findings.told(moment, one) for one in journal.findings())
    return Reply(
        status="answered", narration="\n".join(played) or moment.say("nothing_yet"), notice=found or None
    )
