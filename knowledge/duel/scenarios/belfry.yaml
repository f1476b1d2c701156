system: duel
title: {fr: La dernière leçon, en: The last lesson}
tone: heroic
intro:
  fr: >-
    Les barques du baron descendent le fleuve, tous feux éteints, et la ville dort. Aldric a gravi les deux
    cents marches du beffroi pour sonner le tocsin. Devant la corde, une femme attend sous la lanterne :
    Maheut, qui lui a tout appris de l'épée, et que le baron paie pour que la cloche se taise. Chacun porte
    un gorgerin ; elle n'a pas pris de casque. « Tu baisses toujours ta garde après une parade ? Voyons cela. »
  en: >-
    The baron's boats are coming down the river with no lights, and the town is asleep. Aldric has climbed the
    belfry's two hundred steps to ring the alarm. In front of the rope, a woman waits under the lantern:
    Maheut, who taught Aldric the sword, and whom the baron pays to keep the bell silent. They wear
    matching gorgets; she has not troubled with a helmet. "Do you still drop your guard after a parry? Let us see."
victory:
  fr: >-
    Adossée à la rambarde, Maheut pousse la corde du bout du pied. « C'était mieux », souffle-t-elle. Au
    premier coup de bronze, une fenêtre s'allume, puis toute une rue.
  en: >-
    Slumped against the railing, Maheut nudges the rope across with her foot. "That was better," she
    breathes. At the first stroke of bronze one window lights, then a whole street.
defeat:
  fr: >-
    Les planches sont froides contre la joue d'Aldric. Maheut regarde longtemps les barques, puis son élève.
    Elle rengaine, et redescend sans toucher à la corde.
  en: >-
    The planks are cold against Aldric's cheek. Maheut looks a long while at the boats, then at her pupil.
    She sheathes her blade, and goes down without touching the rope.
ambience:
  - {fr: "En bas, les barques ont dépassé le moulin.", en: "Below, the boats have passed the mill."}
  - {fr: "La lanterne grince, et les ombres changent de côté.", en: "The lantern creaks, and the shadows change sides."}
  - {fr: "Le vent fait gronder la grande cloche, tout bas.", en: "The wind draws a low growl from the great bell."}
  - {fr: "Des pigeons s'arrachent aux poutres dans un claquement d'ailes.", en: "Pigeons burst from the beams in a clatter of wings."}
  - {fr: "Une première quille racle le quai.", en: "A first keel scrapes the quay."}
things:
  - {id: lantern, name: {fr: la lanterne, en: the lantern}, properties: [burning, hanging, fragile]}
  - {id: bell, name: {fr: la cloche, en: the bell}, properties: [heavy, hanging, fixed]}
  - {id: rope, name: {fr: la corde, en: the rope}, properties: [hanging, binding]}
  - {id: railing, name: {fr: la rambarde, en: the railing, aliases: [parapet]}, properties: [fixed]}
  - {id: counterweight, name: {fr: le contrepoids, en: the counterweight, aliases: [poids, weight]}, properties: [heavy, hanging]}
  - {id: grease, name: {fr: le pot de graisse, en: the pot of grease, aliases: [graisse, pot, grease]}, properties: [slippery]}
  - {id: tiles, name: {fr: les tuiles, en: the tiles, gender: f, aliases: [tuile, tile]}, properties: [fragile]}
  - {id: dust, name: {fr: la poussière, en: the dust}, properties: [loose]}
first: aldric
fighters:
  - {id: aldric, name: Aldric, gender: m, profile: hero, gear: [sword, shield, dagger, gorget, cloak], holding: [sword, shield]}
  - id: maheut
    name: {fr: Maheut, en: Maheut, aliases: [maîtresse d'armes, fencing master]}
    gender: f
    profile: fencing_master
    gear: [rapier, gorget]
