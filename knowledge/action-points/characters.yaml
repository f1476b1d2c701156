# Each archetype leaves 2 skill ranks for a strength.
archetypes:
  warrior:
    title: {fr: Guerrier, en: Warrior}
    feminine: Guerrière
    pitch: {fr: "Épée, bouclier, et toujours entre le danger et les autres.", en: "Sword, shield, and always between danger and everyone else."}
    name: Brunehaut
    gender: f
    strength: mighty
    kit: potions
    sheet:
      health: 20
      stats: {strength: 3, dexterity: 1, intelligence: 0, charisma: 1}
      to_hit: 1
      skills: {influence: 1}
      talents: [several_weapons]
      masters: [sword, dagger, spear, staff, bow, great_club]
      gear: [sword, shield, dagger]
      holding: [sword, shield]
  mage:
    title: {fr: Mage, en: Mage}
    pitch: {fr: "Brûle de loin, recoud d'un mot, et a lu tous les livres.", en: "Burns from afar, mends with a word, and has read every book."}
    name: Orsin
    gender: m
    strength: learned
    kit: potions
    sheet:
      health: 20
      stats: {strength: 0, dexterity: 1, intelligence: 3, charisma: 1}
      to_hit: 1
      skills: {influence: 1}
      talents: [battle_magic]
      masters: [staff, dagger]
      gear: [staff, fire_bolt, mend, dagger, cloak]
      holding: [staff]
  ranger:
    title: {fr: Rôdeur, en: Ranger}
    feminine: Rôdeuse
    pitch: {fr: "Voit sans se montrer ; un arc de loin, deux dagues de près.", en: "Sees without being seen; a bow at range, two daggers up close."}
    name: Sylve
    gender: f
    strength: nimble
    kit: potions
    sheet:
      health: 20
      speed: 5
      stats: {strength: 0, dexterity: 3, intelligence: 2, charisma: 0}
      to_hit: 1
      skills: {perception: 1}
      talents: [several_weapons]
      masters: [bow, dagger, sword, spear]
      gear: [bow, dagger, dagger, cloak]
      holding: [bow]
  minstrel:
    title: {fr: Ménestrel, en: Minstrel}
    feminine: Ménestrelle
    pitch: {fr: "Une langue d'or, un sort de soin, et une épée quand la chanson déplaît.", en: "A golden tongue, a mending spell, and a sword for when the song goes badly."}
    name: Tancrède
    gender: m
    strength: charming
    kit: potions
    sheet:
      health: 20
      stats: {strength: 1, dexterity: 1, intelligence: 1, charisma: 2}
      to_hit: 1
      skills: {acrobatics: 1}
      talents: [several_weapons, battle_magic]
      masters: [sword, dagger, staff, bow]
      gear: [sword, dagger, mend, cloak]
      holding: [sword, dagger]
strengths:
  mighty: {title: {fr: Grimper et forcer, en: Climbing and heaving}, advances: [athletics, athletics]}
  nimble: {title: {fr: Se faufiler, en: Slipping past}, advances: [acrobatics, acrobatics]}
  charming: {title: {fr: Convaincre, en: Winning people over}, advances: [influence, influence]}
  learned: {title: {fr: Observer et comprendre, en: Noticing and knowing}, advances: [perception, comprehension]}
kits:
  potions: {title: {fr: Deux potions de soin, en: Two healing potions}, gear: [healing_potion, healing_potion]}
  spear: {title: {fr: Une lance et une potion, en: A spear and a potion}, gear: [spear, healing_potion]}
  club: {title: {fr: Une massue à deux mains et une potion, en: A great club and a potion}, gear: [great_club, healing_potion]}
