format: 1
system: duel
name: Ada
gender: f
experience: 3
adventures: [The mill]
profile: hero
gear: [sword, shield]
holding: [sword, shield]
