system: percentile
title: {fr: Exercice dans l'entrepôt, en: Warehouse drill}
intro:
  fr: >-
    Un entrepôt au sol de sable, qu'éclaire un brasero. Le cultiste est déjà sur Vera, le mutant
    arrive en grognant, et un canon de fusil dépasse des caisses du fond.
  en: >-
    A warehouse with a sand floor, lit by one brazier. The cultist is already on Vera, the mutant is
    coming with a growl, and a rifle barrel pokes out from the crates at the back.
victory: {fr: "L'entrepôt est à vous.", en: "The warehouse is yours."}
defeat: {fr: "Le brasero s'éteint sur un entrepôt perdu.", en: "The brazier burns down over a warehouse lost."}
map: |
  ################
  #..............#
  #..............#
  #..............#
  ...............#
  #..............#
  #..............#
  #..............#
  ################
things:
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f, aliases: [caisse, crate, boxes]}, at: [M2, M3], cover: solid, properties: [heavy]}
  - {id: table, name: {fr: la table, en: the table}, at: [D7, E7], cover: light}
  - {id: barrel, name: {fr: le tonneau, en: the barrel, aliases: [baril, fût]}, at: E3, cover: light, properties: [heavy]}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, at: H7, cover: light, properties: [burning]}
  - {id: door, name: {fr: la porte, en: the door, aliases: [entrée, sortie, exit, doorway]}, at: A5, properties: [fixed]}
  - {id: sand, name: {fr: le sable, en: the sand}, properties: [loose]}
first: vera
fighters:
  - id: vera
    name: Vera
    gender: f
    profile: hero
    at: E5
    talents: [heavy_weapons]
    gear: [sword, pistol, assault_rifle, heavy_machine_gun, medkit, mind_bolt, cloak]
    holding: [sword, pistol]
  - {id: tomas, name: Tomas, gender: m, profile: trooper, side: party, at: C4, gear: [assault_rifle, sword, helmet]}
  - {id: cultist, profile: cultist, at: F5}
  - {id: mutant, profile: mutant, at: J6}
  - {id: sniper, profile: sniper, at: N3}
