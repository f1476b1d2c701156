hero:
  name: {fr: l'inspecteur, en: the detective, gender: m, aliases: [héros, héroïne, hero]}
  traits: {agility: 3}
  trainings: {police_training: 2, firearms_training: 2, blades_training: 3, unarmed_training: 1, mental_training: 2, physical_training: 1, medical_domain: 1}
  skills: {handguns: 3, shoulder_arms: 4, blades: 2, grenades: 3, brawling: 1, willpower: 2, resistance: 3, first_aid: 2}
  least_pool: 4
  adrenaline: 1
  seniority: 3
  gear: [pistol, knife, vest_2]
ordinary:
  name: {fr: le truand, en: the crook, aliases: [malfrat, voyou, gangster]}
  trainings: {firearms_training: 2, blades_training: 2, military_training: 1}
  skills: {handguns: 2, shoulder_arms: 2, shotguns: 2, blades: 2, grenades: 3}
  least_pool: 4
  gear: [pistol]
officer:
  profile: ordinary
  name: {fr: le policier, en: the officer, aliases: [flic, collègue, cop]}
  trainings: {physical_training: 1}
  skills: {resistance: 3}
  gear: [pistol, vest_2]
robber:
  profile: ordinary
  name: {fr: le braqueur, en: the robber, aliases: [voleur, bandit, cagoulé, gunman, thief]}
  gear: [pistol, knife]
henchman:
  profile: ordinary
  name: {fr: le sbire, en: the henchman, aliases: [homme de main, figurant, minion, goon, thug]}
  role: extra
driver:
  profile: henchman
  name: {fr: le chauffeur, en: the driver, aliases: [conducteur, pilote, wheelman]}
  trainings: {driving_training: 2}
  skills: {driving: 2}
  gear: [revolver]
lookout:
  profile: henchman
  name: {fr: le guetteur, en: the lookout, aliases: [sentinelle, vigie, sentry, spotter]}
  temper: wary
bruiser:
  profile: ordinary
  name: {fr: le colosse, en: the bruiser, aliases: [brute, gorille, costaud, big guy]}
  traits: {strength: 4, build: 3}
  skills: {brawling: 1, resistance: 3}
  temper: bold
  gear: [axe, reinforced_clothes]
mercenary:
  profile: ordinary
  name: {fr: le mercenaire, en: the mercenary, aliases: [merc, soldat, soldier]}
  skills: {shoulder_arms: 3, resistance: 3}
  perks: {burst_fire: 1}
  adrenaline: 1
  gear: [submachine_gun, pistol, vest_2a]
marksman:
  profile: ordinary
  name: {fr: le tireur d'élite, en: the marksman, aliases: [sniper, tireur embusqué]}
  traits: {focus: 3}
  skills: {sniping: 1, mathematics: 1}
  perks: {marksman: 1}
  default_stance: careful
  temper: wary
  gear: [rifle]
