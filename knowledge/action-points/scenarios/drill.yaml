system: action-points
title: {fr: Exercice dans la cour du fort, en: Drill in the fort's yard}
intro:
  fr: >-
    Une cour au sol de sable, qu'éclaire un brasero. Le gobelin est déjà sur Ysolde, l'ogre soulève sa
    massue, et derrière lui le chaman commence à marmonner.
  en: >-
    A yard with a sand floor, lit by one brazier. The goblin is already on Ysolde, the ogre is hefting
    his club, and behind him the shaman has started to mutter.
victory: {fr: "La cour est à vous.", en: "The yard is yours."}
defeat: {fr: "Le brasero s'éteint sur une cour perdue.", en: "The brazier burns down over a yard lost."}
map: |
  ##############
  #............#
  #............#
  #............#
  .............#
  #............#
  #............#
  #............#
  ##############
things:
  - {id: table, name: {fr: la table, en: the table}, at: [D7, E7], cover: light}
  - {id: barrel, name: {fr: le tonneau, en: the barrel, aliases: [baril, fût, cask]}, at: F2, cover: light, properties: [heavy]}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, at: H7, cover: light, properties: [heavy, burning]}
  - {id: door, name: {fr: la porte, en: the door, aliases: [entrée, sortie, exit, gate, doorway]}, at: A5, properties: [fixed]}
  - {id: sand, name: {fr: le sable, en: the sand}, properties: [loose]}
first: ysolde
fighters:
  - id: ysolde
    name: Ysolde
    gender: f
    profile: hero
    at: E5
    gear: [sword, dagger, shield, healing_potion, fire_bolt, cloak]
    holding: [sword, shield]
  - {id: bran, name: Bran, gender: m, profile: soldier, side: party, at: C4}
  - {id: goblin, profile: goblin, at: F5}
  - {id: ogre, profile: ogre, at: I4, health: 24}
  - {id: shaman, profile: shaman, at: K6, health: 8}
