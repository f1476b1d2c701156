system: action-points
title: {fr: Le péage du pont des Noyés, en: The toll at Drowners' Bridge}
tone: heroic
intro:
  fr: >-
    Le remède tient dans une sacoche, et le village qui l'attend ne passera pas une nuit de plus. Entre
    les deux, il y a la rivière en crue et un seul pont, large de trois pas. Un ogre y a pendu une
    lanterne et une balance : le péage se paie en livres de viande. Son gobelin s'avance déjà pour
    prendre vos mesures. Sur l'autre rive, dans la brume, quelqu'un secoue des grelots d'os.
  en: >-
    The cure fits in one satchel, and the village that waits for it will not last another night. In
    between lie a river in flood and a single bridge, three paces wide. An ogre has hung a lantern and
    a pair of scales there: the toll is paid in pounds of meat. His goblin is already coming to take
    your measurements. On the far bank, in the mist, somebody is shaking a rattle of bones.
victory:
  fr: >-
    Bran décroche la balance et la laisse filer dans le courant. De l'autre côté, la brume s'ouvre sur
    trois fenêtres encore allumées. Il reste deux heures avant l'aube : c'est assez.
  en: >-
    Bran unhooks the scales and lets the current have them. On the far side the mist opens on three
    windows that are still lit. There are two hours left before dawn, and that is enough.
defeat:
  fr: >-
    La sacoche glisse entre deux planches et la rivière l'emporte. La dernière chose que vous entendez
    est le grincement de la balance.
  en: >-
    The satchel slips between two planks and the river takes it. The last thing you hear is the creak
    of the scales.
ambience:
  - {fr: "Un tronc charrié par la crue heurte une pile, et tout le pont frissonne.", en: "A tree borne by the flood strikes a pier, and the whole bridge shudders."}
  - {fr: "La lanterne se balance ; les ombres changent de camp.", en: "The lantern swings, and the shadows change sides."}
  - {fr: "Les plateaux de la balance tintent dans le vent.", en: "The pans of the scales clink in the wind."}
  - {fr: "Très loin, la cloche du village sonne pour quelqu'un.", en: "Far off, the village bell tolls for somebody."}
  - {fr: "L'eau noire gicle entre les planches.", en: "Black water spurts up between the planks."}
map: |
  ##################
  #.....######.....#
  #.....######.....#
  #................#
  ..................
  #................#
  #.....######.....#
  #.....######.....#
  ##################
things:
  - {id: road, name: {fr: la route, en: the road, aliases: [chemin, sortie, exit]}, at: A5, properties: [fixed]}
  - {id: bridge, name: {fr: le pont, en: the bridge, aliases: [planches, planks]}, at: [H4, H5, H6], properties: [fixed, slippery]}
  - {id: cart, name: {fr: la charrette, en: the cart, aliases: [chariot, wagon]}, at: [C7, D7], cover: solid, properties: [heavy]}
  - {id: scales, name: {fr: la balance, en: the scales}, at: M3, cover: light, properties: [heavy, hanging]}
  - {id: cauldron, name: {fr: le chaudron, en: the cauldron, aliases: [marmite, pot]}, at: O7, cover: light, properties: [heavy, burning]}
  - {id: lantern, name: {fr: la lanterne, en: the lantern}, at: K4, properties: [hanging, burning, fragile]}
  - {id: net, name: {fr: le filet de pêche, en: the fishing net, aliases: [filet, net]}, at: F6, properties: [binding]}
  - {id: jar, name: {fr: la jarre d'huile, en: the jar of oil, aliases: [jarre, huile, cruche, jar, oil]}, at: E7, properties: [fragile, slippery]}
  - {id: mud, name: {fr: la boue, en: the mud}, properties: [loose, slippery]}
first: ysolde
fighters:
  - id: ysolde
    name: Ysolde
    gender: f
    profile: hero
    at: E5
    gear: [sword, dagger, shield, healing_potion, healing_potion, fire_bolt, cloak]
    holding: [sword, shield]
  - {id: bran, name: Bran, gender: m, profile: soldier, side: party, at: D4}
  - {id: goblin, profile: goblin, at: G5, health: 8}
  - {id: ogre, profile: ogre, at: L5, health: 26}
  - {id: shaman, profile: shaman, at: P4, health: 8}
  - {id: wolf, profile: wolf, at: Q8, hidden: true}
