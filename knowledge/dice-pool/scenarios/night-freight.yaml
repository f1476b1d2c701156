system: dice-pool
title: {fr: Le fret de 3 h 12, en: The 3.12 freight}
tone: grim
intro:
  fr: >-
    Gare de triage, trois heures du matin. Les renforts sont à vingt minutes et le train part dans
    douze. Sous le portique, Kessler fait charger des caisses qui ne contiennent pas de pièces
    agricoles. Une radio grésille à la ceinture de Benali, bien trop fort. Toutes les têtes se tournent.
  en: >-
    A marshalling yard, three in the morning. Backup is twenty minutes away and the train leaves in
    twelve. Under the gantry, Kessler is loading crates that do not hold tractor parts. The radio on
    Benali's belt crackles, far too loud. Every head turns.
victory:
  fr: Le 3 h 12 s'ébranle à vide. Au bout des voies, enfin, du bleu tourne dans la pluie.
  en: The 3.12 pulls out empty. At the far end of the tracks, at last, blue lights turn in the rain.
defeat:
  fr: Le 3 h 12 part à l'heure. Sur le ballast, une radio appelle deux noms, encore et encore.
  en: The 3.12 leaves on time. On the ballast a radio calls two names, over and over.
ambience:
  - {fr: "La pluie fume sur les projecteurs du portique.", en: "Rain smokes on the gantry's floodlights."}
  - {fr: "Quelque part, deux wagons s'accouplent dans un fracas de tampons.", en: "Somewhere two wagons couple with a crash of buffers."}
  - {fr: "Une douille roule, tinte contre un rail et tombe dans la fosse.", en: "A spent case rolls, rings on a rail and drops into the pit."}
  - {fr: "Le signal passe au vert. La motrice monte en régime.", en: "The signal turns green. The engine begins to rev."}
  - {fr: "La radio demande si tout va bien.", en: "The radio asks whether everything is all right."}
map: |
  ##########################
  #........................#
  #.......########.........#
  #........................#
  #........................#
  .........................#
  #........................#
  #........................#
  #........................#
  #...........#######......#
  #........................#
  ##########################
things:
  - {id: buffer, name: {fr: le butoir, en: the buffer stop, aliases: [heurtoir, buffer]}, at: [E5, E6], cover: solid, properties: [heavy, fixed]}
  - {id: sleepers, name: {fr: les traverses, en: the sleepers, gender: f, aliases: [traverse, ties]}, at: [F8, F9], cover: solid, properties: [heavy]}
  - {id: drum, name: {fr: le touret de câble, en: the cable drum, aliases: [touret, bobine, drum]}, at: J5, cover: light, properties: [heavy]}
  - {id: pit, name: {fr: la fosse de visite, en: the inspection pit, aliases: [fosse, trou, pit]}, at: [H7, I7, J7], properties: [drop_5, fixed]}
  - {id: forklift, name: {fr: le chariot élévateur, en: the forklift, aliases: [chariot]}, at: [T5, T6], cover: solid, properties: [heavy]}
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f, aliases: [caisse, crate]}, at: [Q8, Q9], cover: light, properties: [heavy]}
  - {id: gate, name: {fr: le portail, en: the gate, aliases: [grille, sortie, exit]}, at: A6, properties: [fixed]}
  - {id: load, name: {fr: la palette suspendue, en: the hanging pallet, aliases: [palette, charge, élingue, pallet, load, sling]}, at: S7, properties: [heavy, hanging]}
  - {id: floodlight, name: {fr: le projecteur, en: the floodlight, aliases: [lampe, lumière, lamp, light]}, at: T4, properties: [hanging, fragile]}
  - {id: oil, name: {fr: le bidon d'huile, en: the oil can, aliases: [bidon, huile, oil]}, at: G4, properties: [slippery]}
  - {id: tarpaulin, name: {fr: la bâche, en: the tarpaulin, aliases: [tarp]}, at: D8, properties: [binding]}
  - {id: ballast, name: {fr: le ballast, en: the ballast, aliases: [cailloux, gravier, gravel, stones]}, properties: [loose]}
first: roussel
fighters:
  - id: roussel
    name: Roussel
    gender: f
    profile: hero
    at: D6
    perks: {quick_initiative: 1, precise_shooter: 1, sure_grip: 1}
    seniority: 5
    gear: [pistol, submachine_gun, knife, first_aid_kit, stimulant, vest_3a, police_helmet]
  - {id: benali, name: Benali, gender: m, profile: officer, side: party, at: E8, gear: [submachine_gun, pistol, first_aid_kit, vest_2]}
  - {id: kessler, name: Kessler, gender: m, profile: mercenary, at: U6, temper: wary}
  - {id: bruiser, profile: bruiser, at: W8}
  - {id: docker, name: {fr: le docker, en: the docker}, profile: henchman, group: loaders, at: R8}
  - {id: shunter, name: {fr: le cheminot, en: the shunter, aliases: [railwayman]}, profile: henchman, group: loaders, at: R9}
  - {id: lookout, profile: lookout, at: X2, hidden: true}
