# What a name tells of a foe. Words are singular, with no accents.

# What beasts fight with. `words` are the story's names for it, and `beasts` those who have it unasked.
natural_weapons:
  - name: {fr: les crocs, en: the fangs, gender: m}
    style: bite
    words: croc dent morsure machoire gueule mandibule bec fang teeth tooth bite jaw maw mandible beak
    beasts: >-
      loup louve chien chienne molosse dogue rat serpent vipere araignee crocodile requin hyene chacal renard bete
      wolf dog hound mastiff rat snake serpent viper spider crocodile shark hyena jackal fox beast
  - name: {fr: les griffes, en: the claws, gender: f}
    style: claw
    words: griffe serre patte pince corne sabot dard tentacule claw talon paw pincer horn hoof hoove stinger tentacle
    beasts: ours ourse lion lionne tigre panthere lynx chat aigle goule dragon fauve bear lion tiger panther lynx cat eagle ghoul dragon
  - name: {fr: les défenses, en: the tusks, gender: f}
    style: bite
    words: defense tusk
    beasts: sanglier boar
  - name: {fr: les poings, en: the fists, gender: m}
    style: blunt
    words: poing main fist hand knuckle
    beasts: ""

# A prop of a planned fight, by its trait. One with a size takes up room on the map.
props:
  cover: {size: 2, cover: light}
  heavy: {size: 1, cover: solid, properties: [heavy]}
  burning: {size: 1, properties: [burning]}
  hanging: {size: 1, properties: [hanging, heavy]}
  fragile: {size: 1, properties: [fragile]}
  slippery: {size: 1, properties: [slippery]}
  sharp: {size: 1, properties: [sharp]}
  binding: {size: 1, properties: [binding]}
  loose: {properties: [loose]}
