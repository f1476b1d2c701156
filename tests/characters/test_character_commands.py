"""`gm character`, and the store behind it."""

import json

import pytest
from typer.testing import CliRunner

from gm_assistant import settings
from gm_assistant.cli.app import app
from gm_assistant.saves.characters import Characters, load_character
from tests.kit import SYSTEMS

NAME = "Maëlle Cœur-d'Acier"


def gm(*arguments, input=None):
    return CliRunner().invoke(app, ["character", *map(str, arguments)], input=input, catch_exceptions=False)


def new(name=NAME, system="duel", *more):
    return gm("new", "--system", system, *more, input=f"{name}\nf\n")


@pytest.fixture
def store():
    return Characters(settings.home())


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_dialogue_works_on_piped_lines(system, store):
    result = gm("new", "--json", input=f"{system}\n{NAME}\nshe\n2\n\n1\n")
    sheet = json.loads(result.stdout)
    assert (sheet["name"], sheet["gender"], sheet["system"], sheet["warnings"]) == (NAME, "f", system, [])
    assert [character.name for character in store.list()] == [NAME]


def test_options_can_be_answered_in_words():
    lines = "Jo\nun homme\nle bretteur\nobserver\nla hache\n"
    shown = gm("new", "--system", "duel", "--lang", "fr", input=lines).stdout
    assert all(words in shown for words in ("Bretteur.", "Perception 40", "hache"))


@pytest.mark.parametrize(
    ("lines", "cause"),
    [("", "no answer to “What is"), ("Jo\nf\n9\n", "from 1 to 3"), ("???\n", "cannot be a name")],
)
def test_a_broken_dialogue_saves_nothing(lines, cause, store):
    result = gm("new", "--system", "duel", input=lines)
    assert (result.exit_code, cause in result.stderr, store.files()) == (1, True, [])


def test_nothing_is_overwritten_unasked(store, tmp_path):
    new()
    assert "already exists" in new("MAELLE coeur-d’acier").stderr
    assert new(NAME, "duel", "--replace").exit_code == 0
    file = tmp_path / "sheet.yaml"
    file.write_text("mine")
    assert (gm("export", NAME, file).exit_code, file.read_text()) == (1, "mine")
    gm("export", NAME, file, "--replace")
    assert "already exists" in gm("import", file).stderr
    assert len(store.files()) == 1


@pytest.mark.parametrize("name", ["../../x", "[bold]{0}", "con", "李" * 40])
def test_any_name_stays_text_and_inside_the_store(name, store):
    assert f"{name} · duel" in new(name).stdout
    (path,) = store.files()
    assert (path.parent, path.name.isascii()) == (store.folder / "duel", True)
    assert load_character(name, settings.home()).name == name


def test_an_import_over_budget_warns_with_the_figures_and_is_saved(tmp_path, store):
    file = tmp_path / "big.yaml"
    file.write_text("system: dice-pool\nname: Big\ntraits: {agility: 4}\n")
    result = gm("import", file)
    assert (result.exit_code, len(store.list())) == (0, 1)
    assert "over budget (trait points): 11 against 8" in result.stderr


def test_advances_are_bought_all_or_none(store):
    new()
    store.save(store.list()[0].model_copy(update={"experience": 2}))
    assert "Melee 60 → 65" in gm("advance", NAME).stdout
    assert "has 0 left" in gm("advance", NAME, "melee", "santé", "dodge").stderr
    assert "Try melee" in gm("advance", NAME, "mele").stderr
    assert store.list()[0].unspent == 2
    gm("advance", NAME, "CC", "health")
    (character,) = store.list()
    assert (character.unspent, character.fighter().scores.melee, character.fighter().health) == (0, 65, 22)


def test_a_damaged_file_is_named_and_hides_no_other(store):
    new("Ann"), new("Bob")
    store.files()[0].write_text("name: [")
    listed = gm("list", "--system", "duel")
    assert ("Bob" in listed.stdout, "ann.yaml, line" in listed.stderr) == (True, True)
    assert "ann.yaml, line" in gm("show", "ann").stderr


def test_a_deleted_character_can_be_imported_again(store):
    new()
    before = store.list()
    kept = json.loads(gm("delete", NAME, "--json").stdout)["kept_in"]
    assert store.list() == []
    gm("import", kept)
    assert store.list() == before


def test_one_name_in_two_systems_needs_the_system():
    new("Jo", "duel"), new("Jo", "percentile")
    assert "several systems (duel, percentile)" in gm("show", "jo").stderr
    assert gm("show", "jo", "--system", "duel").exit_code == 0
    assert "Ready-made: Garin" in gm("show", "nobody", "--system", "duel").stderr
