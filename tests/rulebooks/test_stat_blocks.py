import pytest

from gm_assistant.rulebooks.catalogue import BookPassage
from gm_assistant.rulebooks.stat_blocks import stat_blocks
from tests.rulebooks.fens import either_import
from tests.rulebooks.samples import passages_of


def blocks_of(markdown):
    return stat_blocks(passages_of(markdown, ".md"))


def gist(block):
    attacks = [(attack.name, attack.damage) for attack in block.attacks]
    return block.name, block.health, block.armour, attacks


@either_import
def test_labelled_lines_and_a_single_line(passages):
    hound, wight = stat_blocks(passages)
    assert (hound.name, hound.health, hound.health_dice, hound.armour) == ("Bog Hound", 11, "2d8+2", 13)
    assert (hound.speed, hound.tags) == ("40 ft., swim 20 ft.", ["Medium beast"])
    assert hound.abilities == {"STR": 14, "DEX": 12, "CON": 13}
    assert hound.figures["Challenge"] == "1/4 (50 XP)"
    assert hound.traits == {"Keen Nose": "The hound smells blood a mile off."}
    assert list(hound.actions) == ["Bite", "Howl (1/Day)"]
    (bite,) = hound.attacks
    assert (bite.bonus, bite.damage, bite.damage_type, bite.reach) == (4, "1d6+2", "piercing", "5 ft.")
    assert [(extra.dice, extra.type) for extra in bite.extra_damage] == [("1d4", "cold")]
    assert "flees" in passages[hound.entries[-1]].text
    assert gist(wight) == ("Reed Wight", 5, 1, [("sickle", "d6"), ("sling", "d4")])
    assert (wight.abilities, wight.notes) == ({"STR": 9, "DEX": 13, "WIL": 11}, ["Never leaves the reeds."])


def test_a_block_in_french():
    (block,) = blocks_of(
        "# Vouivre\n\n- **Classe d’armure** 15 (écailles)\n- **Points de vie** 9 (2d8)\n- **Vitesse** 9 m\n\n"
        "|FOR|SAG|\n|-|-|\n|8 (−1)|14 (+2)|\n\n**Jets de sauvegarde** For +1, Sag +4\n\n## Actions\n\n"
        "***Dard.*** *Attaque d'arme* : +4 pour toucher, allonge 1,50 m ou portée 6/18 m, une cible.\n\n"
        "*Touché* : 5 (1d6 + 2) dégâts perforants plus 3 (1d6) dégâts de poison.\n\n"
        "## Réactions\n\n***Esquive.*** Elle recule d'un pas."
    )
    assert gist(block) == ("Vouivre", 9, 15, [("Dard", "1d6+2")])
    (sting,) = block.attacks
    assert (sting.bonus, sting.damage_type, sting.reach, sting.range) == (4, "perforants", "1,50 m", "6/18 m")
    assert sting.extra_damage[0].type == "poison"
    assert block.abilities == {"FOR": 8, "SAG": 14}
    assert block.other_actions == {"Réactions": {"Esquive": "Elle recule d'un pas."}}


@pytest.mark.parametrize(
    ("text", "health", "armour", "attacks"),
    [
        (
            "Horde\n\nDents (m[2d8]+1 dégâts, 1 perforant), 7 PV, 0 Armure\n\nProche",
            7,
            0,
            [("Dents", "2d8kh1+1")],
        ),
        ("Group, Large\n\nBite (w[2d6] damage) 10 HP 1 Armor", 10, 1, [("Bite", "2d6kl1")]),
        ("It lurks.\n\nAC 6 [13], HD 2* (9hp), Att 2 × fin (1d3), MV 90' (30')", 9, 6, [("fin", "1d3")]),
        ("3hp, STR 12, Armour 1\n\nAttacks: d6 lash, d8 bite", 3, 1, [("lash", "d6"), ("bite", "d8")]),
        (
            "FOR +1 CON +1* INT -4\n\nDEF 14 PV 9 Init 12\n\nMorsure +2 DM 1d6+1",
            9,
            14,
            [("Morsure", "1d6+1")],
        ),
        ("STR 10, DEX 10, 4hp. Barb (d8).", 4, None, [("Barb", "d8")]),
        (
            "|Armor Class:|17|\n|-|-|\n|Hit Dice:|4|\n|Mood:|sour|\n|Damage:|2d6|",
            None,
            17,
            [("Damage", "2d6")],
        ),
        ("|AC|12|\n|-|-|\n|HP|2d6|", None, 12, []),
    ],
)
def test_other_layouts(text, health, armour, attacks):
    assert [gist(block) for block in blocks_of(f"# Eel\n\n{text}")] == [("Eel", health, armour, attacks)]


def test_lines_that_a_pdf_ran_together():
    (block,) = blocks_of(
        "# Eel\n\nArmor Class 13 (slime) Hit Points 15 (2d8 + 6) Speed 30 ft.\n\nSTR DEX CON\n\n"
        "16 (+3) 12 (+1) 16 (+3)\n\nSenses darkvision 60 ft., passive Perception 10 Challenge 1/2 (100 XP)"
    )
    assert (block.health, block.armour, block.abilities["DEX"]) == (15, 13, 12)
    assert block.figures["Challenge"] == "1/2 (100 XP)"


def test_blocks_in_the_midst_of_prose_take_their_own_names():
    blocks = blocks_of(
        "# Room 3\n\nThe door is stuck.\n\nPoacher: AC 12; HP 4; Att gaff (1d6)\n\nHe is drunk.\n\n"
        "Old Pike\n\n6 HP, 1 Armor\n\n**Heron** (HP 5, Armor 0, beak (d6))"
    )
    assert [gist(block) for block in blocks] == [
        ("Poacher", 4, 12, [("gaff", "1d6")]),
        ("Old Pike", 6, 1, []),
        ("Heron", 5, 0, [("beak", "d6")]),
    ]
    assert "drunk" not in blocks[0].text


def test_rows_give_hit_dice_and_no_invented_health():
    crab, leech = blocks_of(
        "|Créature|DV|Notes|\n|-|-|-|\n|Crabe|2|2 pinces (1d3) + crachat (0), fuit 1d6 tours.|\n"
        "|Sangsue|1 à 3||"
    )
    assert gist(crab) == ("Crabe", None, None, [("pinces", "1d3"), ("crachat", "0")])
    assert (crab.hit_dice, crab.attacks[0].count, leech.hit_dice, leech.attacks) == ("2", 2, "1 à 3", [])


@pytest.mark.parametrize(
    "text",
    [
        "A door has 10 HP, 2 Armor and no wish to open.",
        "Hit points: 10, plus your Constitution.\n\nArmor 2",
        "**Hit Dice:** 1d10 per level\n\n**Armor:** All",
        "X HP, X Armor, X STR, Weapon (dX)",
        "12 PV",
        "|Class|HP|Damage|\n|-|-|-|\n|Monk|8|d6|",
        "|Monster HD|Damage|XP|\n|-|-|-|\n|1|d4|5|",
    ],
)
def test_a_rule_that_mentions_health_is_no_block(text):
    assert blocks_of(f"# Rules\n\n{text}") == []


def test_a_list_of_spells_and_a_variant_add_no_attack():
    (block,) = blocks_of(
        "# Hag\n\nAC 12, HP 20\n\n**Spells.** She has +5 to hit with these:\n\nAt will: mist\n\n"
        "Variant: Old Hags\n\n**Claw.** +3 to hit. Hit: 3 (1d6) slashing damage."
    )
    assert (block.attacks, block.traits) == ([], {"Spells": "She has +5 to hit with these:\nAt will: mist"})


@pytest.mark.parametrize(
    ("hit", "kind"),
    [
        ("Hit: 3 (1d6) fire or cold damage.", "fire or cold"),
        ("Touché : 3 (1d6) dégâts de feu ou d'acide.", "feu ou d'acide"),
    ],
)
def test_damage_of_either_type(hit, kind):
    (block,) = blocks_of(f"# Hag\n\nAC 12, HP 20\n\n**Claw.** +3 to hit. {hit}")
    assert (block.attacks[0].damage, block.attacks[0].damage_type) == ("1d6", kind)


def test_a_wiki_that_the_first_release_garbled():
    path = ("Marais", "= Crabe = //Horde//\\ Pince (d6 dégâts), 3 PV, 2 Armure\\ //Proche//\\")
    texts = ["Il pince.", "= Anguille = //Groupe, Furtif//\\ Dents (d8 dégâts), 6 PV, 0 Armure\\\n- Filer"]
    assert [gist(block) for block in stat_blocks([BookPassage(path, text, "fr") for text in texts])] == [
        ("Crabe", 3, 2, [("Pince", "d6")]),
        ("Anguille", 6, 0, [("Dents", "d8")]),
    ]
