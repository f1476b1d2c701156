import pytest
import typer
from pydantic import create_model

from tests.api import interface
from tests.api.interface import broken, command_facts, schema_facts, signature_facts


def test_every_released_fact_still_holds(tmp_path, monkeypatch):
    for name, value in interface.SETTINGS.items():
        monkeypatch.setenv(name, value)
    faults = broken(interface.released(), interface.current(tmp_path))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("today", "faults"),
    [
        (lambda line, *, dice=(), seat=None: None, []),
        (lambda line="", dice=(): None, []),
        (lambda line: None, ["gone: say(dice=)"]),
        (lambda line, *, faces=(): None, ["gone: say(dice=)"]),
        (lambda line, *, dice: None, ["new: say requires dice"]),
        (lambda line, seat, *, dice=(): None, ["new: say requires seat"]),
        (lambda seat=None, line="", *, dice=(): None, ["gone: say(line) comes at 1"]),
    ],
)
def test_a_call_may_only_gain_optional_arguments(today, faults):
    def facts(function):
        return {"say", *signature_facts("say", function)}

    assert broken(facts(lambda line, *, dice=(): None), facts(today)) == faults


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        ({"x": (int, ...), "y": (int, 0)}, []),
        ({"x": (str, ...)}, ["gone: body.place.x is integer"]),
        ({"y": (int, 0)}, ["gone: body.place.x is integer"]),
        ({"x": (int, ...), "y": (int, ...)}, ["new: body.place requires y"]),
    ],
)
def test_a_body_may_only_gain_optional_fields_whatever_its_classes_are_called(fields, faults):
    def facts(inner):
        schema = create_model("Body", place=(inner, ...)).model_json_schema()
        return set(schema_facts("body", schema, is_input=True))

    assert broken(facts(create_model("Old", x=(int, ...))), facts(create_model("New", **fields))) == faults


def test_a_command_may_neither_lose_a_flag_nor_need_another_argument():
    def facts(function):
        app = typer.Typer()
        app.command()(function)
        return set(command_facts("gm", typer.main.get_command(app)))

    def before(game: str, seed: int = 0): ...

    def after(game: str, seat: str, dice_seed: int = 0): ...

    assert broken(facts(before), facts(after)) == ["gone: gm --seed VALUE", "new: gm requires argument 2"]
