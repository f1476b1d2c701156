title: The errand
hero: {name: Ada, gender: f, profile: hero}
scenes:
  - {id: gate, name: the gate, text: The road starts here., exits: [{to: town}]}
  - {id: town, name: the town, text: The letter is delivered., ending: true, experience: 2}
