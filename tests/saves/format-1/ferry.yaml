format: 1
system: percentile
title: {fr: Le dernier bac, en: The last ferry}
intro: The rope has been cut.
tone: grim
victory: The far bank comes out of the fog.
defeat: The river has the last word.
ambience: [A heron lifts off.]
map: |
  ########
  #......#
  #......#
  ########
things:
  - {id: bales, name: {fr: les ballots, en: the bales}, at: [E2], cover: light}
  - {id: lantern, name: {fr: la lanterne, en: the lantern}, at: B2, properties: [burning]}
gear:
  boathook: {name: {fr: la gaffe, en: the boathook}, use: melee, style: blunt, hands: 2, damage: 1d10+4}
profiles:
  deckhand: {profile: ordinary, name: {fr: le matelot, en: the deckhand}, gear: [knife], health: 7}
rules: {charge_bonus: 20}
first: maelle
fighters:
  - {id: maelle, name: Maëlle, gender: f, profile: hero, at: C3}
  - id: ferryman
    name: {fr: le passeur, en: the ferryman, aliases: [le vieux, old man]}
    profile: ordinary
    at: D3
    scores: {strength: 45}
    gear: [boathook]
  - {id: deckhand, profile: deckhand, at: G2, hidden: true}
