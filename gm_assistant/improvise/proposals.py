"""A ruling in words, as the player sees it before any die is rolled."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from pydantic import Field

from gm_assistant.engine.base import LANGS, Lang, Model, Text
from gm_assistant.engine.events import Event
from gm_assistant.engine.intents import IMPROVISE, Intent
from gm_assistant.engine.state import AnyFighter, Item
from gm_assistant.engine.stunts.drafts import SPOKEN, Effect, Effort
from gm_assistant.engine.stunts.effects import Stake, Stakes
from gm_assistant.engine.stunts.ruling import Ruling, acting_effects, rule_on
from gm_assistant.language.grammar import Count, Spoken, capitalised, listed, percent
from gm_assistant.language.messages import message
from gm_assistant.narrate.report import Citation, cite
from gm_assistant.narrate.wording import Wording


class Reason(Model):
    label: str
    # Of difficulty: more is harder.
    steps: int


class RulingView(Model):
    """In the game's language, except for the ids."""

    what: str
    # The score and the difficulty; then what is rolled against what, for this fighter as things stand.
    test: str
    figures: str | None = None
    reasons: list[Reason] = Field(default_factory=list)
    cost: str
    chance: float
    exact: str
    on_success: str
    on_failure: str
    effects: list[Effect] = Field(default_factory=list)
    target: str | None = None
    # The rules that it is modelled on.
    rules: list[Citation] = Field(default_factory=list)
    precedent: str | None = None
    # The precedent's words, and the table's own rules that bear on it.
    notes: list[str] = Field(default_factory=list)

    @property
    def difficulty(self) -> int:
        return sum(reason.steps for reason in self.reasons)


def rows_of(view: RulingView, lang: Lang) -> Iterator[tuple[str, str]]:
    """Each part under its heading."""
    reasons = ", ".join(
        f"{Count(one.steps):+} {one.label}" if one.steps else one.label for one in view.reasons
    )
    rules = (
        rule.title + f" ({message(f'report.{rule.origin}', lang)})" * (rule.origin != "text")
        for rule in view.rules
    )
    rolled = view.figures is not None
    rows = {
        "test": f"{view.test} ({view.figures})" if rolled else view.test,
        "difficulty": reasons or message("rulings.ordinary", lang) if rolled else "",
        "chance": percent(view.chance, lang) if rolled else "",
        "cost": view.cost,
        "on_success" if rolled else "effect": view.on_success,
        "on_failure": view.on_failure if rolled else "",
        "modelled_on": ", ".join(rules),
    }
    yield from ((message(f"rulings.{key}", lang), text) for key, text in rows.items() if text)


def in_full(view: RulingView, lang: Lang) -> str:
    rows = (message("rulings.row", lang, name=name, text=text) for name, text in rows_of(view, lang))
    return "\n".join([view.what, *rows, *view.notes])


def lever_label(effort: Effort, view: RulingView, lang: Lang) -> str:
    """What an effort would make of the chance, and its price."""
    chance = percent(view.chance, lang)
    return message(f"table.lever_{effort}", lang, chance=chance, cost=view.cost, risk=view.on_failure)


def summary_of(wording: Wording, actor: AnyFighter, intent: Intent) -> Text:
    """The ruling in a few words and in both languages, as a precedent records it."""
    views = {lang: ruling_on(Wording(wording.ruleset, wording.fight, lang), actor, intent) for lang in LANGS}
    return Text(**{lang: message("rulings.brief", lang, **dict(view)) for lang, view in views.items()})


def ruling_on(wording: Wording, actor: AnyFighter, intent: Intent) -> RulingView:
    """Raises `Refusal` for a stunt that cannot be played now."""
    system, fight = wording.ruleset.system, wording.fight
    action, mechanics = system.bind(intent), system.stunts
    assert mechanics, "only a system with stunts has the action"
    system.check(fight, actor, action)
    ruling = rule_on(mechanics, fight, actor, action)
    check, cost = ruling.check(mechanics, fight, actor), mechanics.cost(fight, actor, ruling.pace)
    stakes = Stakes(mechanics, fight, actor, ruling, intent.place)
    won, lost = list(stakes.on_success()), list(stakes.on_failure())
    models: list[Event | None] = [
        *(stake.gist for stake in (*won, *lost)),
        check.terms if check else None,
        cost,
    ]
    chance, shape = check.chance() if check else Fraction(1), ruling.shape
    provoked = mechanics.provoked(fight, actor, ruling.stage.dash)
    success = [_promised(wording, won) or message("rulings.flourish", wording.lang)]
    if "area" in shape.effects and len(shape.foes) == 1 and len(fight.foes_of(actor)) > 1:
        success.append(message("rulings.lone_foe", wording.lang))
    if left_out := _left_out(ruling):
        aims = listed([message(f"rulings.aim_{effect}", wording.lang) for effect in left_out], wording.lang)
        success.append(message("rulings.left_out", wording.lang, aims=aims))
    return RulingView(
        what=_what(wording, actor, ruling),
        test=wording.line(check.terms) if check else message("rulings.no_roll", wording.lang),
        figures=wording.line(check.figures) if check else None,
        reasons=[Reason(label=str(wording.term(s.label or s.rule)), steps=s.value) for s in ruling.steps],
        cost=_joined(wording, [wording.line(cost), *_other_costs(wording, ruling, provoked)]),
        chance=float(chance),
        exact=str(chance),
        on_success=_joined(wording, success),
        on_failure=_promised(wording, lost) or message("rulings.nothing", wording.lang),
        effects=list(dict.fromkeys((*shape.effects, *acting_effects(shape.effects)))),
        target=shape.foe.id if shape.foe else None if shape.friend is actor else shape.friend.id,
        rules=cite(wording, [*(happened.rule for happened in models if happened), IMPROVISE]),
    )


def _what(wording: Wording, actor: AnyFighter, ruling: Ruling) -> str:
    """ "Aveugler → Cultiste (sable)"."""
    shape, gesture = ruling.shape, ruling.stunt.gesture
    effects = sorted(acting_effects(shape.effects), key=lambda effect: effect != shape.effects[0])
    aims = [gesture] if gesture else [_aim(effect, ruling) for effect in effects]
    text = capitalised(" + ".join(message(f"rulings.aim_{aim}", wording.lang) for aim in aims))
    text += f" {message('rulings.aim_area', wording.lang)}" if "area" in shape.effects else ""
    whom = shape.foes or ((shape.friend,) if shape.friend is not actor else ())
    whom = () if shape.effects == ("make_cover",) else whom
    text += f" → {', '.join(f'{wording.name(one.id):label}' for one in whom)}" if whom else ""
    return f"{text} ({Spoken(shape.prop.name, wording.lang).bare})" if shape.prop else text


def _left_out(ruling: Ruling) -> list[Effect]:
    """The further effects that were asked for, and that the scene or the budget does not allow."""
    asked = () if ruling.stunt.gesture else ruling.stunt.effects[1:]
    return [effect for effect in asked if effect not in (*ruling.shape.effects, "colour", "area")]


def _aim(effect: Effect, ruling: Ruling) -> str:
    if effect == "blind" and ruling.shape.approach in SPOKEN:
        return "distract"
    return "win_over" if effect == "frighten" and ruling.shape.approach == "charm" else effect


def _other_costs(wording: Wording, ruling: Ruling, provoked: Iterable[AnyFighter]) -> Iterator[str]:
    lang, shape, dash = wording.lang, ruling.shape, ruling.stage.dash
    if dash:
        yield message("rulings.dash", lang, squares=Count.of(len(dash), lang))
    yield from (message("rulings.provokes", lang, foe=wording.name(foe.id)) for foe in provoked)
    if ruling.uses_up and shape.prop:
        wielded = isinstance(shape.prop, Item) and shape.prop.hands
        yield message(
            "rulings.lets_go" if wielded else "rulings.uses_up", lang, thing=Spoken(shape.prop.name, lang)
        )
    if shape.approach == "shoot" and shape.effects != ("colour",):
        yield message("rulings.one_shot", lang)


def _promised(wording: Wording, stakes: Iterable[Stake]) -> str:
    promises = (
        f"{wording.line(stake.promise)} ({wording.line(stake.gist)})"
        if stake.gist
        else wording.line(stake.promise)
        for stake in stakes
    )
    return _joined(wording, promises)


def _joined(wording: Wording, parts: Iterable[str]) -> str:
    return message("table.separator", wording.lang).join(parts)
