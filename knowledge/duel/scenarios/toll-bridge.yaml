system: duel
title: {fr: Le péage du pont des Noyés, en: The toll at Drowners' Bridge}
intro:
  fr: >-
    Le remède est dans la sacoche d'Aldric, et sa sœur ne passera pas une autre nuit de fièvre. Il ne reste
    que la rivière à franchir. Au milieu du pont, sous la lanterne du péage, une femme attend dans la brume :
    Maheut, qui lui a tout appris de l'épée, et que le baron paie pour que personne ne passe. Ils portent le
    même gorgerin ; elle n'a pas pris de casque. « Tu baisses toujours ta garde après une parade ? Voyons cela. »
  en: >-
    The cure is in Aldric's satchel, and his sister will not last another night of fever. Only the river is
    left to cross. In the middle of the bridge, under the toll lantern, a woman waits in the mist: Maheut,
    who taught him all he knows of the sword, and whom the baron pays to let nobody by. They wear
    matching gorgets; she has not troubled with a helmet. "Do you still drop your guard after a parry? Let us see."
victory:
  fr: >-
    Adossée au parapet, Maheut pousse du pied la clé de la barrière. « C'était mieux », souffle-t-elle. Sur
    l'autre rive, une fenêtre est encore allumée.
  en: >-
    Slumped against the parapet, Maheut nudges the key of the gate across with her foot. "That was better,"
    she breathes. On the far bank, one window is still lit.
defeat:
  fr: >-
    Les planches sont froides contre la joue d'Aldric. Maheut ramasse la sacoche, regarde longtemps la fiole,
    puis s'éloigne vers le village sans se retourner.
  en: >-
    The planks are cold against Aldric's cheek. Maheut picks up the satchel, looks a long while at the phial,
    then walks off towards the village without turning round.
ambience:
  - {fr: "La rivière en crue cogne des troncs contre les piles.", en: "The swollen river knocks tree trunks against the piers."}
  - {fr: "La lanterne grince, et les ombres changent de côté.", en: "The lantern creaks, and the shadows change sides."}
  - {fr: "Au village, une cloche compte les heures qui restent.", en: "In the village, a bell counts the hours that are left."}
  - {fr: "Le givre craque sous les bottes.", en: "Frost cracks underfoot."}
  - {fr: "La brume se referme sur les deux bouts du pont.", en: "The mist closes over both ends of the bridge."}
  - {fr: "Un héron s'arrache aux roseaux et passe sans un cri.", en: "A heron lifts out of the reeds and passes without a cry."}
things:
  - {id: lantern, name: {fr: la lanterne, en: the lantern}, properties: [burning]}
  - {id: gate, name: {fr: la barrière, en: the gate}, properties: [heavy]}
  - {id: parapet, name: {fr: le parapet, en: the parapet, aliases: [rambarde, railing]}}
  - {id: gravel, name: {fr: le gravier, en: the gravel}, properties: [loose]}
  - {id: river, name: {fr: la rivière, en: the river}}
first: aldric
fighters:
  - {id: aldric, name: Aldric, gender: m, profile: hero, gear: [sword, shield, dagger, gorget, cloak], holding: [sword, shield]}
  - id: maheut
    name: {fr: Maheut, en: Maheut, aliases: [maîtresse d'armes, fencing master]}
    gender: f
    profile: fencing_master
    gear: [rapier, gorget]
