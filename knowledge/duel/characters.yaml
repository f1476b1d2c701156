# Each archetype leaves 10 score points for a strength.
archetypes:
  soldier:
    title: {fr: Ancien du guet, en: Old hand of the watch}
    feminine: Ancienne du guet
    pitch: {fr: "Épée, bouclier, et dix ans à regarder venir les coups.", en: "Sword, shield, and ten years of watching blows come."}
    name: Garin
    gender: m
    strength: keen
    kit: helmet
    sheet:
      health: 20
      scores: {initiative: 60, melee: 60, dodge: 35, strength: 3, agility: 40, perception: 45, fellowship: 40}
      veteran: true
      armour: {trunk: 1}
      gear: [sword, shield]
      holding: [sword, shield]
  fencer:
    title: {fr: Bretteur, en: Fencer}
    feminine: Bretteuse
    pitch: {fr: "Une rapière, du panache, et presque toujours le premier coup.", en: "A rapier, some swagger, and nearly always the first blow."}
    name: Aliénor
    gender: f
    strength: charming
    kit: gorget
    sheet:
      health: 20
      scores: {initiative: 65, melee: 60, dodge: 40, strength: 3, agility: 45, perception: 30, fellowship: 40}
      veteran: true
      gear: [rapier, dagger, cloak]
      holding: [rapier, dagger]
  reaver:
    title: {fr: Colosse, en: Bruiser}
    pitch: {fr: "Un espadon, une cotte de mailles, et peu de patience pour les portes.", en: "A greatsword, a mail shirt, and little patience with doors."}
    name: Hrolf
    gender: m
    strength: deadly
    kit: helmet
    sheet:
      health: 20
      scores: {initiative: 50, melee: 50, dodge: 35, strength: 4, agility: 45, perception: 50, fellowship: 50}
      gear: [greatsword, mail]
      holding: [greatsword]
strengths:
  deadly: {title: {fr: Se battre, en: Fighting}, advances: [melee, initiative]}
  nimble: {title: {fr: Esquiver et se faufiler, en: Dodging and slipping past}, advances: [dodge, agility]}
  charming: {title: {fr: Convaincre, en: Winning people over}, advances: [fellowship, fellowship]}
  keen: {title: {fr: Observer, en: Noticing things}, advances: [perception, perception]}
kits:
  helmet: {title: {fr: Un casque, en: A helmet}, gear: [helmet]}
  gorget: {title: {fr: Un gorgerin, en: A gorget}, gear: [gorget]}
  axe: {title: {fr: Une hache, en: An axe}, gear: [axe]}
