hero:
  name: {fr: le bretteur, en: the swordsman, aliases: [héros, héroïne, hero]}
  health: 20
  scores: {initiative: 65, melee: 55, dodge: 35, strength: 3, agility: 45, perception: 40, fellowship: 40}
  armour: {trunk: 1}
  gear: [sword, shield]
  holding: [sword, shield]
ordinary:
  name: {fr: le spadassin, en: the sellsword, aliases: [mercenaire, homme de main, mercenary, thug]}
  health: 16
  scores: {initiative: 50, melee: 45, dodge: 30, strength: 3, agility: 35, perception: 35, fellowship: 35}
  gear: [sword]
brigand:
  profile: ordinary
  name: {fr: le brigand, en: the brigand, aliases: [bandit, voleur, malandrin, coupe-jarret, robber, outlaw, highwayman]}
cutthroat:
  profile: ordinary
  name: {fr: l'égorgeur, en: the cutthroat, gender: m, aliases: [assassin, tueur, killer]}
  health: 10
  scores: {initiative: 70, melee: 55, dodge: 50, strength: 2, agility: 55}
  gear: [dagger]
  temper: wary
brute:
  profile: ordinary
  name: {fr: la brute, en: the brute, aliases: [colosse, bûcheron, bruiser]}
  health: 22
  scores: {initiative: 35, melee: 40, dodge: 15, strength: 5, agility: 25}
  # Too tall for an easy blow to the head, and all legs.
  zones: {head: -40, leg: 5}
  gear: [axe]
  temper: bold
guard:
  profile: ordinary
  name: {fr: le garde, en: the guard, aliases: [soldat, sentinelle, soldier, sentry]}
  gear: [mace, shield, helmet]
  holding: [mace, shield]
knight:
  profile: ordinary
  name: {fr: le chevalier, en: the knight}
  health: 20
  scores: {initiative: 45, melee: 55, dodge: 20, strength: 4}
  gear: [greatsword, mail, helmet, gorget]
fencing_master:
  profile: ordinary
  name: {fr: le maître d'armes, en: the fencing master, aliases: [escrimeur, duelliste, fencer, duellist]}
  scores: {initiative: 65, melee: 60, dodge: 40, strength: 2, agility: 55}
  veteran: true
  gear: [rapier]
