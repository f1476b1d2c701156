"""The name of a stunt in a few words: its aims, whom it touches and its prop."""

from collections.abc import Sequence

from gm_assistant.engine.base import Lang
from gm_assistant.engine.events import Refusal
from gm_assistant.engine.intents import Intent
from gm_assistant.engine.state import AnyFighter
from gm_assistant.engine.stunts.drafts import SPOKEN, Approach, Effect, Stunt
from gm_assistant.engine.stunts.props import Prop, properties
from gm_assistant.engine.stunts.ruling import Ruling, acting_effects, rule_on
from gm_assistant.narrate.wording import Wording
from gm_assistant.text.grammar import Spoken, capitalised
from gm_assistant.text.messages import message


def title_of(wording: Wording, actor: AnyFighter, ruling: Ruling) -> str:
    shape, gesture = ruling.shape, ruling.stunt.gesture
    aims = [gesture] if gesture else _aims(shape.effects, shape.approach)
    if "fixed" in properties(shape.prop):
        aims = ["spoil" if aim == "destroy_cover" else aim for aim in aims]
    whom = shape.foes or ((shape.friend,) if shape.friend is not actor else ())
    whom = () if shape.effects == ("make_cover",) else whom
    names = [f"{wording.name(one.id):label}" for one in whom]
    return _title(wording.lang, aims, "area" in shape.effects, names, shape.prop)


def as_understood(wording: Wording, actor: AnyFighter, intent: Intent) -> str:
    """The name of a stunt, even of one that cannot be played."""
    system = wording.ruleset.system
    assert system.stunts, "only a system with stunts has the action"
    try:
        return title_of(wording, actor, rule_on(system.stunts, wording.fight, actor, system.bind(intent)))
    except Refusal:
        return _as_drafted(wording, actor, intent)


def _as_drafted(wording: Wording, actor: AnyFighter, intent: Intent) -> str:
    stunt, lang = intent.stunt or Stunt(), wording.lang
    aims = [stunt.gesture] if stunt.gesture else _aims(stunt.effects, stunt.approach)
    prop = stunt.found or wording.fight.grid.thing(stunt.prop or "") or actor.item(stunt.prop or "")
    whom = [f"{wording.name(intent.target):label}"] if intent.target else []
    return _title(lang, aims, "area" in stunt.effects, whom, prop)


def _title(lang: Lang, aims: Sequence[str], area: bool, whom: Sequence[str], prop: Prop | None) -> str:
    """ "Aveugler → Cultiste (sable)"."""
    text = capitalised(" + ".join(message(f"rulings.aim_{aim}", lang) for aim in aims))
    text += f" {message('rulings.aim_area', lang)}" if area else ""
    text += f" → {', '.join(whom)}" if whom else ""
    return f"{text} ({Spoken(prop.name, lang).bare})" if prop else text


def _aims(effects: tuple[Effect, ...], approach: Approach | None) -> list[str]:
    """The main one first."""
    variants = {"blind": "distract"} if approach in SPOKEN else {}
    variants |= {"frighten": "win_over"} if approach == "charm" else {}
    acting = sorted(acting_effects(effects), key=lambda effect: effect != effects[0])
    return [variants.get(effect, effect) for effect in acting]
