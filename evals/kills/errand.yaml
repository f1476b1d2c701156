title: The errand
hero: {name: Ada, gender: f, profile: hero}
people:
  - {id: guard, name: the guard, about: He wants a toll., fight: toll}
encounters:
  - {id: toll, fighters: [{id: guard}], first: hero, victory: The road is clear., defeat: {en: You pay., go: gate}}
scenes:
  - {id: gate, name: the gate, text: The road starts here., people: guard, exits: [{to: town}]}
  - {id: town, name: the town, text: The letter is delivered., ending: true, experience: 2}
