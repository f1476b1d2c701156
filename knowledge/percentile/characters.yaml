# Each archetype leaves 10 score points for a strength.
archetypes:
  trooper:
    title: {fr: Vétéran, en: Veteran}
    feminine: Vétérane
    pitch: {fr: "Trois guerres, un fusil d'assaut, et plus beaucoup d'illusions.", en: "Three wars, one assault rifle, and few illusions left."}
    name: Dacia
    gender: f
    strength: tough
    kit: medkit
    sheet:
      health: 14
      armour: 2
      scores: {ws: 45, bs: 55, strength: 45, toughness: 40, agility: 40, intelligence: 30, willpower: 40, perception: 35, fellowship: 30}
      talents: [dodge, heavy_weapons, stun]
      gear: [assault_rifle, sword, helmet]
      holding: [assault_rifle]
  agent:
    title: {fr: Enquêteur, en: Investigator}
    feminine: Enquêtrice
    pitch: {fr: "Fait parler les gens et les lieux ; l'épée et le pistolet viennent ensuite.", en: "Gets people and places to talk; sword and pistol come second."}
    name: Corvin
    gender: m
    strength: charming
    kit: medkit
    sheet:
      health: 14
      armour: 2
      scores: {ws: 40, bs: 45, strength: 30, toughness: 40, agility: 35, intelligence: 45, willpower: 35, perception: 45, fellowship: 45}
      talents: [dodge, stun, swift_attack]
      gear: [sword, pistol, cloak]
      holding: [sword, pistol]
  psyker:
    title: {fr: Psyker, en: Psyker}
    pitch: {fr: "Frappe par la pensée, s'abrite derrière une égide, et dort mal.", en: "Strikes with a thought, shelters behind a ward, and sleeps badly."}
    name: Isaure
    gender: f
    strength: learned
    kit: medkit
    sheet:
      health: 14
      armour: 2
      scores: {ws: 35, bs: 40, strength: 30, toughness: 40, agility: 40, intelligence: 40, willpower: 55, perception: 45, fellowship: 35}
      psy: 3
      gear: [pistol, knife, mind_bolt, ward, cloak]
      holding: [pistol, knife]
  infiltrator:
    title: {fr: Lame des bas-fonds, en: Gutter blade}
    pitch: {fr: "Entre sans bruit, frappe trois fois, ressort par les toits.", en: "Slips in, strikes three times, leaves by the roofs."}
    name: Silas
    gender: m
    strength: nimble
    kit: tricks
    sheet:
      health: 14
      armour: 1
      scores: {ws: 50, bs: 35, strength: 40, toughness: 40, agility: 45, intelligence: 35, willpower: 35, perception: 40, fellowship: 40}
      talents: [dodge, lightning_attack]
      gear: [sword, machine_pistol, knife, cloak]
      holding: [sword, machine_pistol]
strengths:
  tough: {title: {fr: Encaisser, en: Taking punishment}, advances: [toughness, toughness]}
  deadly: {title: {fr: Se battre, en: Fighting}, advances: [ws, bs]}
  nimble: {title: {fr: Se faufiler, en: Slipping past}, advances: [agility, agility]}
  charming: {title: {fr: Convaincre, en: Winning people over}, advances: [fellowship, fellowship]}
  learned: {title: {fr: Observer et comprendre, en: Noticing and knowing}, advances: [intelligence, perception]}
kits:
  medkit: {title: {fr: Une trousse de soins, en: A medkit}, gear: [medkit]}
  tricks: {title: {fr: Du poison et un stimulant, en: Poison and a stimulant}, gear: [poison, stimulant]}
  cudgel: {title: {fr: Une massue et un stimulant, en: A club and a stimulant}, gear: [club, stimulant]}
