format: 1
system: duel
title: {fr: Le moulin, en: The mill}
intro: {fr: La farine manque., en: Flour is short.}
pressure: dusk
hero: {name: Ada, gender: f, profile: hero}
secrets:
  - {id: rats, text: {fr: Le meunier cache le grain à la cave., en: The miller hides the grain in the cellar.}}
items:
  - {id: key, name: {fr: la clé, en: the key}, about: {fr: Une clé rouillée., en: A rusty key.}}
threads:
  - {id: flour, name: {fr: "Où est la farine ?", en: "Where is the flour?"}}
clocks:
  - {id: dusk, name: {fr: Le soir, en: Dusk}, size: 4, full: {fr: La nuit tombe., en: Night falls., go: night}}
people:
  - id: miller
    name: {fr: le meunier, en: the miller}
    about: {fr: Un homme gras et blanc de poussière., en: "A fat man, white with dust."}
    greeting: {fr: "« Fermé ! »", en: "“We're shut!”"}
    fight: brawl
    death: {give: key}
    topics:
      - id: plead
        label: {fr: Le convaincre d'ouvrir la cave, en: Talk him into opening the cellar}
        test:
          feat: persuade
          helps: [{when: rats, why: {fr: vous savez, en: you know}}]
          gain: {fr: il cède, en: he gives in}
          risk: {fr: il se fâche, en: he gets angry}
        success: {fr: Il tend la clé., en: He holds out the key., give: key}
        failure: {fr: Il prend un bâton., en: He picks up a stick., fight: brawl}
  - id: girl
    name: {fr: Lison, en: Lison, gender: f}
    about: {fr: L'apprentie., en: The apprentice.}
    topics:
      - {id: enlist, label: {fr: Emmener Lison, en: Take Lison along}, success: {join: girl, reveal: rats}}
encounters:
  - id: brawl
    fighters: [{id: miller}]
    first: hero
    victory: {fr: Le silence revient., en: Silence returns., give: key}
    defeat: {fr: On vous jette dehors., en: You are thrown out., give: key, go: yard}
    flight: {fr: Vous détalez., en: You bolt., give: key, go: yard}
scenes:
  - id: yard
    name: {fr: la cour, en: the yard}
    text: {fr: Une cour boueuse., en: A muddy yard.}
    enter: {open: flour}
    people: girl
    things:
      - {id: cart, name: {fr: la charrette, en: the cart}, about: {fr: Des traces vont à la cave., en: Tracks lead to the cellar., reveal: rats}}
    exits: [{to: mill}]
  - id: mill
    name: {fr: le moulin, en: the mill}
    text: {fr: La meule est arrêtée., en: The stone is still.}
    people: miller
    exits:
      - {to: yard}
      - {to: cellar, when: key, barred: {fr: La trappe est fermée., en: The trap is locked.}}
  - {id: cellar, name: {fr: la cave, en: the cellar}, text: {fr: Voilà le grain., en: There is the grain., close: flour}, ending: true}
  - {id: night, name: {fr: la nuit, en: the night}, text: {fr: Trop tard., en: Too late.}, ending: true, experience: 2}
