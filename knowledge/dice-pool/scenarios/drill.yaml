system: dice-pool
title: {fr: Exercice au dépôt, en: Depot drill}
intro:
  fr: >-
    Un dépôt au sol de sable, qu'éclaire un brasero. Diallo serre les dents, une balle dans le bras. En
    face, le braqueur lève son arme ; le chauffeur et le guetteur se tassent derrière ce qu'ils trouvent.
  en: >-
    A depot with a sand floor, lit by one brazier. Diallo grits his teeth, a bullet in his arm. Across the
    way the robber raises his gun; the driver and the lookout crouch behind whatever they can find.
victory: {fr: "Le dépôt est sécurisé.", en: "The depot is secure."}
defeat: {fr: "Des pas s'éloignent sur le sable, puis un moteur démarre.", en: "Footsteps fade across the sand, and an engine starts."}
map: |
  ######################
  #....................#
  #....................#
  #....................#
  #....................#
  .....................#
  #....................#
  #....................#
  #....................#
  #....................#
  ######################
things:
  - {id: table, name: {fr: la table, en: the table}, at: [E6, E7], cover: light}
  - {id: barrel, name: {fr: le tonneau, en: the barrel, aliases: [baril, fût, bidon, drum]}, at: F3, cover: solid, properties: [heavy]}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, at: I9, cover: light, properties: [heavy, burning]}
  - {id: van, name: {fr: la camionnette, en: the van, aliases: [fourgon, fourgonnette, voiture, véhicule, car, truck]}, at: [R9, R10], cover: solid, properties: [heavy, fixed]}
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f, aliases: [caisse, crate, boxes]}, at: [R2, R3], cover: light, properties: [heavy]}
  - {id: door, name: {fr: la porte, en: the door, aliases: [entrée, sortie, exit, doorway]}, at: A6, properties: [fixed]}
  - {id: sand, name: {fr: le sable, en: the sand}, properties: [loose]}
first: morel
fighters:
  - id: morel
    name: Morel
    gender: m
    profile: hero
    at: D6
    gear: [pistol, submachine_gun, knife, grenade, first_aid_kit, vest_2, cloak]
    holding: [pistol]
  - id: diallo
    name: Diallo
    gender: m
    profile: ordinary
    side: party
    at: D7
    health: 102
    max_health: 110
    wounds: [{location: left_arm, trauma: 8, bleeding: 4}]
  - {id: robber, profile: robber, at: L6}
  - {id: driver, profile: driver, at: S9, skills: {shoulder_arms: 4}, gear: [submachine_gun, revolver]}
  - {id: lookout, profile: lookout, at: S2, skills: {shoulder_arms: 4}, gear: [rifle, vest_2a]}
