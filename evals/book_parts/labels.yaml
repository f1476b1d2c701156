# Model-labelled from the raw sources, for the seeded sample of sources.py. Names and figures only.
# health, its dice, hit dice, armour | the figures of speed | abilities | then each attack:
# count, bonus, damage and what every hit adds, then reach or range. A dash is a figure that the book does not give.
srd:
  Gargoyle: 52 7d8+21 - 15 | 30 60 | 15 11 16 6 11 7 | 1 4 1d6+2 5 | 1 4 1d6+2 5
  Adult Bronze Dragon: 212 17d12+102 - 19 | 40 80 40 | 25 10 23 16 15 19 | 1 12 2d10+7 10 | 1 12 2d6+7 5 | 1 12 2d8+7 15
  Succubus/Incubus: 66 12d8+12 - 15 | 30 60 | 8 17 13 15 12 20 | 1 5 1d6+3 5
  Ancient Gold Dragon: 546 28d20+252 - 22 | 40 80 40 | 30 14 29 18 17 28 | 1 17 2d10+10 15 | 1 17 2d6+10 10 | 1 17 2d8+10 20
  Djinni: 161 14d10+84 - 17 | 30 90 | 21 15 22 15 16 20 | 1 9 2d6+5 1d6 5
  Giant Frog: 18 4d8 - 11 | 30 30 | 12 13 11 2 10 3 | 1 3 1d6+1 5
  Adult Green Dragon: 207 18d12+90 - 19 | 40 80 40 | 23 12 21 18 15 17 | 1 11 2d10+6 2d6 10 | 1 11 2d6+6 5 | 1 11 2d8+6 15
  Assassin: 78 12d8+24 - 15 | 30 | 11 16 14 13 11 10 | 1 6 1d6+3 5 | 1 6 1d8+3 80 320
  Darkmantle: 22 5d6+5 - 11 | 10 30 | 16 12 13 2 10 5 | 1 5 1d6+3 5
  Magmin: 9 2d6+2 - 14 | 30 | 7 15 12 8 11 10 | 1 4 2d6 5
  Centaur: 45 6d10+12 - 12 | 50 | 18 14 14 9 13 11 | 1 6 1d10+4 10 | 1 6 2d6+4 5 | 1 4 1d8+2 150 600
  Invisible Stalker: 104 16d8+32 - 14 | 50 50 | 16 19 14 10 15 11 | 1 6 2d6+3 5
  Roper: 93 11d10+33 - 20 | 10 10 | 18 8 17 7 16 6 | 1 7 4d8+4 5 | 1 7 - 50
  Lich: 135 18d8+54 - 17 | 30 | 11 16 16 20 14 16 | 1 12 3d6 5
  Gnome, Deep (Svirfneblin): 16 3d6+6 - 15 | 20 | 15 14 14 12 10 9 | 1 4 1d8+2 5 | 1 4 1d4+2 30 120
  Mummy: 58 9d8+18 - 11 | 20 | 16 8 15 6 10 12 | 1 5 2d6+3 3d6 5
  Giant Toad: 39 6d10+6 - 11 | 20 40 | 15 13 13 2 10 3 | 1 4 1d10+2 1d10 5
  Killer Whale: 90 12d12+12 - 12 | 0 60 | 19 10 13 3 12 7 | 1 6 5d6+4 5
  Giant Crab: 13 3d8 - 15 | 30 30 | 13 15 11 1 9 3 | 1 3 1d6+1 5
  Frost Giant: 138 12d12+60 - 15 | 40 | 23 9 21 9 10 12 | 1 9 3d12+6 10 | 1 9 4d10+6 60 240
cairn:
  Cobblehounds: 12 - - 2 | | 14 1 8 | 1 - d10
  Boggart: 3 - - - | | 4 17 13
  Root Goblin: 4 - - - | | 8 14 8 | 1 - d6
  Hooded Men: 12 - - - | | 9 12 14 | 1 - d8
  Frost Elf: 14 - - 1 | | 8 13 14 | 1 - d6
  Wood Troll: 12 - - - | | 15 12 7 | 1 - d8+d8
black-hack-pdf:
  Démon Hezrou: "- - 9 - | | | 2 - 1d3 | 1 - 2d8"
  Banshee: "- - 7 - | |"
  Rat-garou: "- - 3 - | |"
  Berserk humain: "- - 1 - | |"
  Doppelganger: "- - 3 - | |"
  Fourmi géante: "- - 2 - | | | 1 - 1d6"
  Basilic: "- - 6 - | |"
  Charognard rampant: "- - 2 - | | | 1 - 1 | 6 - 0"
  Momie: "- - 6 - | |"
  Limace géante: "- - 12 - | | | 1 - 1d12"
  Géant des glaces: "- - 10 - | |"
  Chauve-souris vampire géante: "- - 1 - | |"
  Harpie: "- - 3 - | |"
  Dragon: "- - 9 à 11 - | | | 2 - 1d8 | 1 - 1d10 | 1 - 3d8"
  Cockatrice: "- - 5 - | | | 1 - 1d3"
  Ombre: "- - 3 - | | | 1 - 1d4"
  Sangsue géante: "- - 2 - | |"
  Démon mane: "- - 1 - | | | 2 - 1d2 | 1 - 1d4"
  Nécrophage: "- - 3 - | |"
  Cube gélatineux: "- - 4 - | |"
dungeon-world:
  Farfadet: 3 - - 0 | | | 1 - 2d4kl1
  Aigle géant: 10 - - 1 | | | 1 - 2d8kh1+1
  Vampire: 10 - - 2 | | | 1 - d8+5
  Azer: 7 - - 4 | | | 1 - d6+2
  Dryade: 12 - - 2 | | | 1 - 2d8kl1
  Girallon: 20 - - 1 | | | 1 - d10+5
  # As misprinted.
  Ange: 18 - - 4 | | | 1 - d210+4
  Bulette: 20 - - 3 | | | 1 - d10+5
  Dragon-Tortue: 20 - - 4 | | | 1 - d10+3
  Ombre: 11 - - 4 | | | 1 - d6+1
  Diable barbelé: 16 - - 3 | | | 1 - d10+3
  Manticore: 16 - - 3 | | | 1 - d10+1
  Seigneur Araignée: 16 - - 3 | | | 1 - d8+4
  Méduse: 12 - - 0 | | | 1 - d6
  Guerrier Nain: 7 - - 2 | | | 1 - d6
  Orc - Esclavagiste: 3 - - 0 | | | 1 - d6
  Golem de fer: 10 - - 3 | | | 1 - d8+5
  Mohrg: 10 - - 0 | | | 1 - d8
  Garde: 6 - - 1 | | | 1 - d8
  Fantôme: 16 - - 0 | | | 1 - d6
