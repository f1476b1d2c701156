import re
import unicodedata
from pathlib import Path

import pytest

from gm_assistant.content.faults import faults_of
from gm_assistant.content.scenarios import load_scenario
from gm_assistant.engine.grid import distance
from gm_assistant.errors import GmError
from gm_assistant.table import Table

GOOD = """\
system: percentile
title: "[bold]Cœur {0}"
map: |
  ....
  .#..
things:
  - {id: well, name: le puits, at: D2, cover: solid}
fighters:
  - {id: maelle, name: Maëlle Cœur-d'Acier, gender: f, profile: hero, at: A1}
  - {id: no, name: "{actor.__class__}", profile: cultist, at: C1, gear: [knife]}
"""


def written(tmp_path, content):
    path = tmp_path / "mine.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize(
    "content",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("cp1252"),
        "format: 1\n" + GOOD,
        f"```yaml\n{GOOD}```\n",
        GOOD.replace("le puits", "\x1b[1;32mle puits\x1b[0m\0"),
        GOOD.replace("\n", "\r\n"),
        unicodedata.normalize("NFD", GOOD),
        GOOD.replace("fighters:", "Fighters:").replace("hero", "Hero").replace("C1", "c1"),
        GOOD.replace("....", ". . . .").replace(".#..", ". # . ."),
    ],
)
def test_a_scenario_reads_the_same_however_it_was_saved(content, tmp_path):
    expected = load_scenario(written(tmp_path, GOOD)).fight()
    assert load_scenario(written(tmp_path, content)).fight() == expected
    assert [fighter.id for fighter in expected.fighters] == ["maelle", "no"]


def test_a_users_words_stay_words_and_the_game_outlives_the_file(tmp_path):
    path = written(tmp_path, GOOD + "first: maelle\n")
    Table.create("game", load_scenario(path), lang="fr", seed=1)
    path.unlink()
    reply = Table("game").say("charge no", dice=[99])
    assert "Charge de Maëlle Cœur-d'Acier sur {actor.__class__}" in reply.passages[0].lines[1].text


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (
            "profile: cultist",
            "profile: cultiste",
            "field fighters[2].profile: “cultiste” is unknown; try cultist",
        ),
        ("[knife]", "[knife, laser]", "field fighters[2].gear[2]: “laser” is not in the catalogue"),
        ("at: C1", "at: B2", "field fighters[2].at: B2 is taken"),
        ("at: C1", "at: A1", "field fighters[2].at: A1 is taken"),
        ("at: C1", "at: K9", "field fighters[2].at: K9 is off the map"),
        ("at: C1", "at: here", "field fighters[2].at: a square such as C4 is needed"),
        ("at: C1, ", "", "field fighters[2].at: this field is required"),
        ("at: C1", "at: C1, helth: 3", "field fighters[2].helth: there is no such field"),
        ("at: C1", "at: C1, health: lots", "field fighters[2].health: a whole number is needed, not “lots”"),
        ("at: C1", "at: C1, scores: {ws: 400}", "field fighters[2].scores.ws: the most allowed is 100"),
        ("at: C1", "at: C1, side: party", "field fighters: each side needs at least one fighter"),
        ("at: C1", "at: C1, holding: [sword]", "field fighters[2].holding[1]: “sword” is not in"),
        ("at: C1", "at: C1, conditions: [sad]", "field fighters[2].conditions[1]: “sad” is unknown"),
        ("at: C1", "at: C1, health: 0", "field fighters[2].health: the least allowed is 1"),
        ("at: C1", "at: C1, standing_order: parer", "standing_order: “parer” is unknown; try parry"),
        ("id: no", "id: maelle", "field fighters[2].id: “maelle” is already in use"),
        ("id: no", "id: é", "field fighters[2].id: “é” is not an id"),
        ("at: D2", "at: Z2", "field things[1].at: Z2 is off the map"),
        (".#..", ".#.", "field map: row 2 has 3 squares"),
        (".#..", ".X..", "field map: row 2, “X” is neither"),
        ("system: percentile", "system: chess", "field system: Unknown system: “chess”"),
        ("things:", "first: bob\nthings:", "field first: “bob” is unknown"),
        ("things:", "rules: {charge_bonus: big}\nthings:", "field rules.charge_bonus: a whole number"),
        (
            "things:",
            "gear: {axe: {use: melee, damage: 2x6}}\nthings:",
            "field gear.axe.damage: dice such as 1d10+3",
        ),
        (
            "things:",
            "gear: {knife: {damage: 1d10 4}}\nthings:",
            "dice such as 1d10+3 are needed, not “1d10 4”",
        ),
        ("things:", "profiles: {a: {profile: b}, b: {profile: a}}\nthings:", "field profiles.a.profile"),
        ("things:", "title: again\nthings:", "line 6: invalid YAML ('title' is given twice)"),
        ("things:", "things: [", "invalid YAML"),
        (GOOD, "", "“field: value” lines are needed"),
        (GOOD, "[" * 5000, "nesting"),
        (GOOD, "a: &a [*a]", "line 1: nesting goes beyond 20 levels"),
        (GOOD, "\0\1\2" * 99, "it is a binary file"),
        ("system:", "format: 2\nweather: rain\nsystem:", "field format: format 2 is unknown"),
        ("at: C1", "at: C1, hidden: !!bool maybe", "line 10: text that starts with “!” must be quoted"),
        ("at: C1", "at: C1, grips: nobody", "field fighters[2].grips: only play sets this field"),
        ("[knife]", "[{kind: knife, lies_at: [9, 9]}]", "field fighters[2].gear[1].lies_at: only play sets"),
        ("things:", "profiles: {a: {health: 3, out: x}}\nthings:", "field profiles.a.out: only play sets"),
        ('"{actor.__class__}"', '" "', "field fighters[2].name: this field is empty"),
        ("le puits", '"le\\npuits"', "field things[1].name: a name is one line"),
    ],
)
def test_a_fault_is_reported_with_file_field_and_cause(old, new, complaint, tmp_path):
    with pytest.raises(GmError) as error:
        load_scenario(written(tmp_path, GOOD.replace(old, new)))
    assert "mine.yaml" in str(error.value)
    assert complaint in str(error.value)
    assert error.value.explain("fr") != str(error.value)


def test_a_leading_zero_changes_no_number(tmp_path):
    fight = load_scenario(written(tmp_path, GOOD.replace("at: C1", "at: C1, scores: {ws: 045}"))).fight()
    assert fight["no"].scores.ws == 45


def test_namesakes_are_numbered_and_an_unnamed_hero_goes_by_its_id(tmp_path):
    cast = [("ada", "hero", "A1"), ("left", "cultist", "B1"), ("right", "cultist", "C1")]
    fighters = ", ".join(f"{{id: {name}, profile: {profile}, at: {at}}}" for name, profile, at in cast)
    fight = load_scenario(written(tmp_path, f"map: ...\nfighters: [{fighters}]")).fight()
    assert [fighter.name.fr for fighter in fight.fighters] == ["Ada", "le cultiste", "le cultiste 2"]


def test_a_wrong_name_lists_the_right_ones(tmp_path):
    with pytest.raises(GmError, match=r"no scenario “dril”.*drill"):
        load_scenario("dril")
    for name in ("~nobody_at_all", "x" * 5000, "a\0.yaml"):
        with pytest.raises(GmError, match=r"no scenario|Cannot read"):
            load_scenario(name)
    with pytest.raises(GmError, match=r"Unknown system.*percentile"):
        load_scenario("drill", "d20")
    with pytest.raises(GmError, match=r"Cannot read .*gone\.yaml"):
        load_scenario(tmp_path / "gone.yaml")
    with pytest.raises(GmError, match="written for percentile, not duel"):
        load_scenario(written(tmp_path, GOOD), "duel")


def test_the_documented_example_plays(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")
    scenario = load_scenario(written(tmp_path, re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]))
    table = Table.create("game", scenario, lang="en", seed=1)
    table.say("you play everyone")
    assert table.scene().winner


@pytest.mark.parametrize(
    ("system", "ids"),
    [
        ("percentile", "vera tomas cultist mutant sniper"),
        ("action-points", "ysolde bran goblin ogre shaman"),
        ("dice-pool", "morel diallo robber driver lookout"),
        ("duel", "aldric brigand"),
    ],
)
def test_each_drill_has_its_fixed_cast_and_scenery_and_the_player_opens(system, ids):
    for seed in range(8):
        table = Table.create(f"game{seed}", load_scenario("drill", system), lang="en", seed=seed)
        assert (table.scene().round, table.scene().waiting_for.fighter) == (1, ids.split()[0])
    assert [fighter.id for fighter in table.snapshot().fight.fighters] == ids.split()
    assert {"sand", "brazier", "table", "barrel"} <= {
        thing.id for thing in table.snapshot().fight.grid.things
    }
    assert table.snapshot().fight.fighters[0].item("cloak")


def test_the_percentile_drill_is_laid_out_as_scripts_expect():
    fight = load_scenario("drill", "percentile").fight()
    vera = fight["vera"]
    assert [distance(vera.at, fight[foe].at) for foe in ("cultist", "mutant")] == [1, 5]
    assert fight.grid.cover(fight["sniper"].at, vera.at).id == "crates"
    assert (vera.holding, vera.scores.ws, vera.scores.bs, "stun" in vera.talents) == (
        ["sword", "pistol"],
        45,
        45,
        False,
    )


@pytest.mark.parametrize("name", ["épée", "L'Epee", "the sword"])
def test_a_catalogue_item_goes_by_its_name_in_either_language(name):
    assert load_scenario("drill", "duel").armoury.item(name).kind == "sword"


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ("corde", "an item of your own"),
        ({"kind": "sword", "use": "melee"}, "no such field; try id, name, kind"),
    ],
)
def test_a_wrong_item_is_answered_with_what_there_is(entry, told):
    with pytest.raises(GmError, match=told), faults_of("mine.yaml"):
        load_scenario("drill", "duel").armoury.item(entry)
