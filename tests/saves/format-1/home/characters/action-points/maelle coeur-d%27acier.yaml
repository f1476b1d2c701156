format: 1
system: action-points
name: Maëlle Cœur-d'Acier
gender: f
pitch: A smith who followed her hammer to war.
experience: 0
health: 20
stats: {strength: 3, dexterity: 0, intelligence: 1, charisma: 1}
skills: {athletics: 2, influence: 1}
gear:
- name: {fr: le marteau de forge, en: the forge hammer}
  use: melee
  style: blunt
  damage: 1d8+1
- {kind: dagger, name: Murmure}
- shield
holding: [forge hammer, shield]
