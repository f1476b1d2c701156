hero:
  name: {fr: l'agent, en: the agent, gender: m, aliases: [héros, héroïne, hero]}
  health: 14
  armour: 2
  scores: {ws: 45, bs: 45, strength: 40, toughness: 40, agility: 40, intelligence: 40, willpower: 40, perception: 40, fellowship: 40}
  gear: [sword, pistol]
  holding: [sword, pistol]
ordinary:
  name: {fr: le sbire, en: the thug, aliases: [homme de main, goon]}
  health: 10
  armour: 1
  scores: {ws: 35, bs: 35, strength: 35, toughness: 35, agility: 35, intelligence: 35, willpower: 35, perception: 35, fellowship: 35}
  gear: [sword]
cultist:
  profile: ordinary
  name: {fr: le cultiste, en: the cultist, aliases: [fanatique, adepte, zealot, fanatic]}
  temper: bold
mutant:
  profile: ordinary
  name: {fr: le mutant, en: the mutant, aliases: [monstre, créature, bestiole, monster, creature]}
  health: 12
  armour: 0
  scores: {strength: 45, agility: 25}
  gear: [claws]
  temper: bold
sniper:
  profile: ordinary
  name: {fr: le sniper, en: the sniper, aliases: [tireur, tireur embusqué, tireur d'élite, marksman, shooter]}
  health: 8
  talents: [sniper_weapons]
  gear: [sniper_rifle, knife]
  temper: wary
trooper:
  profile: ordinary
  name: {fr: le soldat, en: the trooper, aliases: [garde, soldier, guard]}
  health: 12
  armour: 2
  scores: {bs: 40}
  gear: [assault_rifle, knife, helmet]
gunner:
  profile: ordinary
  name: {fr: le mitrailleur, en: the gunner}
  talents: [heavy_weapons]
  gear: [heavy_machine_gun, knife]
ganger:
  profile: ordinary
  name: {fr: le truand, en: the ganger, aliases: [bandit, voyou]}
  gear: [machine_pistol, machine_pistol, knife]
  holding: [machine_pistol, machine_pistol]
enforcer:
  profile: ordinary
  name: {fr: le gros bras, en: the enforcer, aliases: [brute]}
  scores: {strength: 45}
  talents: [stun]
  gear: [club]
duellist:
  profile: ordinary
  name: {fr: la bretteuse, en: the duellist}
  scores: {ws: 45, agility: 45}
  talents: [swift_attack, dodge]
  gear: [sword, poison]
psyker:
  profile: ordinary
  name: {fr: la sorcière, en: the witch, aliases: [psyker]}
  scores: {willpower: 50}
  psy: 3
  gear: [knife, mind_bolt, ward]
  temper: wary
