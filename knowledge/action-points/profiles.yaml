hero:
  name: {fr: le héros, en: the hero, aliases: [héroïne, aventurier, aventurière, adventurer]}
  health: 20
  speed: 4
  stats: {strength: 2, dexterity: 1, intelligence: 1, charisma: 1}
  skills: {athletics: 1}
  to_hit: 1
  talents: [several_weapons, battle_magic]
  masters: [sword, dagger, spear, staff, bow]
  gear: [sword, shield, dagger]
  holding: [sword, shield]
ordinary:
  name: {fr: le bandit, en: the bandit, aliases: [sbire, brigand, malandrin, thug]}
  health: 10
  speed: 4
  stats: {strength: 1, dexterity: 1}
  gear: [dagger]
  temper: bold
brute:
  name: {fr: la brute, en: the brute, aliases: [colosse, costaud, bruiser]}
  health: 30
  speed: 3
  stats: {strength: 3, intelligence: -1}
  gear: [great_club]
  temper: bold
soldier:
  name: {fr: le soldat, en: the soldier, aliases: [garde, lancier, guard, spearman]}
  health: 18
  to_hit: 1
  stats: {strength: 2, dexterity: 1, charisma: 1}
  skills: {athletics: 1}
  gear: [spear, shield, dagger]
  holding: [spear, shield]
goblin:
  profile: ordinary
  name: {fr: le gobelin, en: the goblin, aliases: [gob, gobo, peau-verte, avorton, greenskin, runt]}
ogre:
  profile: brute
  name: {fr: l'ogre, en: the ogre, gender: m, aliases: [colosse, géant, brute, giant]}
shaman:
  profile: ordinary
  name: {fr: le chaman, en: the shaman, aliases: [chamane, sorcier, mage, lanceur de sorts, caster, sorcerer, wizard]}
  stats: {strength: 0, intelligence: 1}
  to_hit: 1
  talents: [battle_magic]
  gear: [staff, fire_bolt, mend]
  temper: wary
archer:
  profile: ordinary
  name: {fr: l'archer, en: the archer, gender: m, aliases: [tireur, bowman]}
  health: 8
  gear: [bow, dagger]
  temper: wary
wolf:
  name: {fr: le loup, en: the wolf, aliases: [bête, fauve, beast]}
  health: 8
  speed: 6
  stats: {strength: 1, dexterity: 2, intelligence: -1}
  skills: {athletics: 2}
  gear: [fangs]
  temper: bold
