knife:
  name: {fr: le couteau, en: the knife, aliases: [poignard, dague, surin, dagger, shiv]}
  use: melee
  style: blade
  damage: 1d5+5
sword:
  name: {fr: l'épée, en: the sword, gender: f, aliases: [lame, sabre, blade, steel]}
  use: melee
  style: blade
  damage: 1d10+5
club:
  name: {fr: la massue, en: the club, aliases: [gourdin, matraque, masse, cudgel, baton]}
  use: melee
  style: blunt
  damage: 1d10+4
claws:
  name: {fr: les griffes, en: the claws, gender: f, aliases: [serres, talons]}
  use: melee
  style: claw
  natural: true
  damage: 1d10+3
pistol:
  name: {fr: le pistolet, en: the pistol, aliases: [flingue, arme de poing, revolver, pétard, calibre, handgun, sidearm]}
  use: ranged
  style: gun
  pistol: true
  damage: 1d10+7
  range: 15
  semi: 2
  magazine: 12
  halves: 1
machine_pistol:
  name: {fr: le pistolet-mitrailleur, en: the machine pistol, aliases: [pistolet automatique, autopistol, smg]}
  use: ranged
  style: gun
  pistol: true
  damage: 1d10+5
  range: 10
  semi: 2
  auto: 3
  magazine: 20
  halves: 1
assault_rifle:
  name: {fr: le fusil d'assaut, en: the assault rifle, aliases: [fusil, carabine, rifle, carbine]}
  use: ranged
  style: gun
  hands: 2
  damage: 1d10+7
  range: 40
  semi: 2
  auto: 4
  magazine: 30
sniper_rifle:
  name: {fr: le fusil de précision, en: the sniper rifle, aliases: [fusil à lunette, fusil, long rifle, rifle]}
  use: ranged
  style: gun
  hands: 2
  talent: sniper_weapons
  damage: 1d10+9
  range: 80
  magazine: 5
heavy_machine_gun:
  name: {fr: la mitrailleuse lourde, en: the heavy machine gun, aliases: [mitrailleuse, arme lourde, sulfateuse, machine gun, heavy weapon, hmg]}
  use: ranged
  style: gun
  hands: 2
  heavy: true
  talent: heavy_weapons
  damage: 1d10+10
  range: 60
  auto: 6
  magazine: 60
  halves: 4
mind_bolt:
  name: {fr: le trait mental, en: the mind bolt, aliases: [éclair psychique, décharge psychique, psychic bolt, psychic blast]}
  use: power
  style: psychic
  hands: 0
  halves: 1
  threshold: 14
  range: 12
  damage: 1d10
ward:
  name: {fr: l'égide, en: the ward, gender: f, aliases: [bouclier psychique, barrière psychique, psychic shield]}
  use: power
  style: psychic
  hands: 0
  threshold: 12
  ward: 2
medkit:
  name: {fr: la trousse de soins, en: the medkit, aliases: [trousse, médikit, kit de soins, pansement, bandage, first-aid kit, med kit]}
  use: medicine
  hands: 0
  damage: 1d5
  doses: 3
stimulant:
  name: {fr: le stimulant, en: the stimulant, aliases: [drogue, seringue, stim, drug]}
  use: stimulant
  hands: 0
  doses: 1
poison:
  name: {fr: la fiole de poison, en: the vial of poison, aliases: [poison, venin, fiole, venom, vial]}
  use: poison
  hands: 0
  damage: 1d5
  doses: 1
helmet:
  name: {fr: le casque, en: the helmet}
  use: worn
  hands: 0
  protects: {head: 2}
cloak:
  name: {fr: la cape, en: the cloak, aliases: [manteau, cape]}
  use: worn
  hands: 0
