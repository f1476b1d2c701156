system: percentile
title: {fr: La messe de la station de pompage, en: Mass at the pumping station}
intro:
  fr: >-
    Depuis neuf jours, l'eau du bas-quartier a un goût d'encens, et ceux qui la boivent chantent dans
    leur sommeil. Vera et Tomas ont remonté les conduites jusqu'à la station de pompage. Sous la voûte
    ruisselante, entre des centaines de cierges, une sorcière vide un calice dans le grand réservoir.
    Le cultiste qui gardait la porte se retourne, sourit, et lève son épée.
  en: >-
    For nine days the water of the lower town has tasted of incense, and those who drink it sing in
    their sleep. Vera and Tomas have followed the pipes to the pumping station. Under the dripping
    vault, among hundreds of candles, a witch is emptying a chalice into the great cistern. The cultist
    who kept the door turns round, smiles, and raises his sword.
victory:
  fr: >-
    Le calice roule dans la rigole. Il faut deux tours de volant pour fermer la vanne, puis les pompes
    se taisent. Cette nuit, le bas-quartier dormira sans chanter.
  en: >-
    The chalice rolls into the gutter. Two turns of the wheel close the sluice, and the pumps fall
    silent. Tonight the lower town will sleep without singing.
defeat:
  fr: >-
    Les cierges se brouillent. Quelqu'un vous soulève la tête, très doucement, et approche le calice de
    vos lèvres. L'eau a un goût d'encens.
  en: >-
    The candles blur. Somebody lifts your head, very gently, and brings the chalice to your lips. The
    water tastes of incense.
tone: grim
ambience:
  - {fr: "Les pompes battent comme un cœur malade.", en: "The pumps beat like a sick heart."}
  - {fr: "Un courant d'air couche toutes les flammes du même côté.", en: "A draught lays every flame over the same way."}
  - {fr: "Dans les conduites, très loin, des dormeurs reprennent le cantique.", en: "Far down the pipes, sleepers take up the hymn."}
  - {fr: "La cire fondue file entre les dalles, mêlée d'eau noire.", en: "Molten wax threads between the flagstones, mixed with black water."}
  - {fr: "Quelque chose de lourd remue au fond du réservoir.", en: "Something heavy shifts at the bottom of the cistern."}
map: |
  ##################
  #.......#........#
  #.......#........#
  #................#
  .................#
  #................#
  #................#
  #.......#........#
  #.......#........#
  ##################
things:
  - {id: door, name: {fr: la porte, en: the door, aliases: [entrée, sortie, exit]}, at: A5, properties: [fixed]}
  - {id: pump, name: {fr: la pompe, en: the pump}, at: [E7, E8], cover: solid, properties: [heavy, fixed]}
  - {id: pew, name: {fr: le banc, en: the pew, aliases: [bench]}, at: [F3, G3], cover: light}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, at: J7, cover: light, properties: [burning]}
  - {id: altar, name: {fr: l'autel, en: the altar, gender: m}, at: [M4, M5], cover: solid, properties: [heavy]}
  - {id: cistern, name: {fr: le réservoir, en: the cistern, aliases: [bassin, tank]}, at: [P4, P5, Q4, Q5], cover: solid, properties: [fixed]}
  - {id: candles, name: {fr: les cierges, en: the candles, gender: m, aliases: [bougies, cierge, candle]}, properties: [burning, loose]}
  - {id: censer, name: {fr: l'encensoir, en: the censer, gender: m, aliases: [thurible]}, at: L5, properties: [heavy, hanging]}
  - {id: chains, name: {fr: les chaînes, en: the chains, gender: f, aliases: [chaîne, chain]}, at: G6, properties: [hanging, binding]}
  - {id: oil, name: {fr: le bidon d'huile, en: the oil can, aliases: [huile, bidon, oil]}, at: D6, properties: [slippery]}
  - {id: jars, name: {fr: les jarres, en: the jars, gender: f, aliases: [jarre, jar]}, at: H4, properties: [fragile]}
first: vera
fighters:
  - id: vera
    name: Vera
    gender: f
    profile: hero
    at: D5
    health: 16
    talents: [dodge]
    gear: [sword, pistol, assault_rifle, medkit, stimulant, mind_bolt, cloak]
    holding: [sword, pistol]
  - {id: tomas, name: Tomas, gender: m, profile: trooper, side: party, at: B6, gear: [assault_rifle, sword, helmet]}
  - {id: cultist, profile: cultist, at: E5}
  - {id: witch, profile: psyker, at: N5, health: 9}
  - {id: mutant, profile: mutant, at: O8, hidden: true}
