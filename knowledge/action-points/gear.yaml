dagger:
  name: {fr: la dague, en: the dagger, aliases: [poignard, couteau, surin, knife, dirk]}
  use: melee
  style: blade
  damage: 1d4
  stat: dexterity
  parry: 1
sword:
  name: {fr: l'épée, en: the sword, gender: f, aliases: [lame, glaive, sabre, blade, steel, longsword]}
  use: melee
  style: blade
  damage: 1d8
  parry: 1
great_club:
  name: {fr: la massue, en: the great club, aliases: [gourdin, masse, tronc, club, cudgel]}
  use: melee
  style: blunt
  hands: 2
  damage: 1d10
  parry: 1
spear:
  name: {fr: la lance, en: the spear, aliases: [épieu, pique, pike]}
  use: melee
  style: spear
  damage: 1d6
  reach: 2
  parry: 1
staff:
  name: {fr: le bâton, en: the staff, aliases: [stick]}
  use: melee
  style: blunt
  damage: 1d4
  parry: 1
fangs:
  name: {fr: les crocs, en: the fangs, gender: m, aliases: [morsure, dents, bite, teeth]}
  use: melee
  style: bite
  hands: 0
  damage: 1d6
bow:
  name: {fr: l'arc, en: the bow, gender: m, aliases: [flèche, arrow, shortbow]}
  use: ranged
  style: bow
  hands: 2
  damage: 1d6
  stat: dexterity
  reach: 10
shield:
  name: {fr: le bouclier, en: the shield, aliases: [écu, targe, rondache, buckler]}
  use: shield
  style: shield
  parry: 2
fire_bolt:
  name:
    fr: le trait de feu
    en: the fire bolt
    aliases: [sort de feu, boule de feu, flammes, jet de flammes, éclair de feu, fireball, firebolt, fire spell, flames]
  use: spell
  style: fire
  hands: 0
  damage: 2d6
  reach: 6
mend:
  name: {fr: le sort de soin, en: the mending spell, aliases: [guérison, sort de guérison, mend, healing spell]}
  use: spell
  style: healing
  hands: 0
  heals: 1d8
  reach: 3
healing_potion:
  name: {fr: la potion de soin, en: the healing potion, aliases: [potion, fiole, élixir, flacon, vial, flask, elixir, draught]}
  use: potion
  style: potion
  hands: 0
  heals: 2d4+2
cloak:
  name: {fr: la cape, en: the cloak, aliases: [manteau, cape]}
  use: worn
  hands: 0
