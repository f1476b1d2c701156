# Each archetype leaves 20 XP for a strength.
archetypes:
  detective:
    title: {fr: Inspecteur, en: Detective}
    feminine: Inspectrice
    pitch: {fr: "Vingt ans de brigade : fait parler les témoins, et tire droit.", en: "Twenty years on the squad: gets witnesses talking, and shoots straight."}
    name: Castel
    gender: f
    strength: charming
    kit: first_aid
    sheet:
      traits: {strength: 2, agility: 3, build: 2, focus: 2, reasoning: 2, sociability: 2}
      trainings: {police_training: 2, firearms_training: 2, unarmed_training: 1, mental_training: 2, physical_training: 2, medical_domain: 1, social_domain: 2, perception_domain: 2, urban_domain: 2}
      skills: {handguns: 4, brawling: 1, willpower: 2, resistance: 3, first_aid: 2, interrogation: 2, sight: 2}
      gear: [pistol, knife, vest_2]
      holding: [pistol]
  operator:
    title: {fr: Groupe d'intervention, en: Tactical officer}
    pitch: {fr: "Passe la porte en tête, sous un gilet lourd, et laisse les questions aux autres.", en: "First through the door, in a heavy vest, leaving the questions to others."}
    name: Kovac
    gender: m
    strength: tough
    kit: grenade
    sheet:
      traits: {strength: 2, agility: 2, build: 3, focus: 3, reasoning: 1, sociability: 1}
      trainings: {firearms_training: 2, military_training: 2, physical_training: 2, unarmed_training: 2, social_domain: 1, mental_training: 1, perception_domain: 1, urban_domain: 1}
      skills: {shoulder_arms: 4, handguns: 2, grenades: 2, resistance: 2, first_aid: 2}
      perks: {burst_fire: 1}
      gear: [submachine_gun, pistol, knife, vest_3a, police_helmet]
      holding: [submachine_gun]
  undercover:
    title: {fr: Infiltré, en: Undercover agent}
    feminine: Infiltrée
    pitch: {fr: "Ment comme on respire, ouvre toutes les serrures, et voyage léger.", en: "Lies as easily as breathing, opens any lock, and travels light."}
    name: Nadja
    gender: f
    strength: nimble
    kit: first_aid
    sheet:
      traits: {strength: 2, agility: 3, build: 2, focus: 2, reasoning: 2, sociability: 2}
      trainings: {firearms_training: 2, blades_training: 2, unarmed_training: 1, mental_training: 2, physical_training: 2, roguery_training: 2, urban_domain: 2, social_domain: 2, perception_domain: 1}
      skills: {handguns: 3, blades: 2, resistance: 3, bluff: 3, lockpicking: 2, stealth: 2}
      perks: {quick_initiative: 1}
      gear: [revolver, knife, vest_2a]
      holding: [revolver]
  medic:
    title: {fr: Médecin légiste, en: Police surgeon}
    pitch: {fr: "Lit une scène comme un dossier, et recoud ce que les autres ont troué.", en: "Reads a scene like a file, and stitches what others have holed."}
    name: Ferrand
    gender: m
    strength: keen
    kit: stimulant
    sheet:
      traits: {strength: 2, agility: 2, build: 2, focus: 2, reasoning: 3, sociability: 2}
      trainings: {medical_domain: 3, firearms_training: 2, science_domain: 2, technical_domain: 2, perception_domain: 2, mental_training: 2, physical_training: 2, social_domain: 2, law_domain: 1, unarmed_training: 1}
      skills: {handguns: 4, first_aid: 3, general_medicine: 3, emergency_medicine: 1, resistance: 3, willpower: 2, psychology: 2}
      gear: [pistol, trauma_kit, vest_2]
      holding: [pistol]
strengths:
  tough: {title: {fr: Encaisser, en: Taking punishment}, advances: [resistance, resistance, willpower, willpower]}
  deadly: {title: {fr: Tirer vite et bien, en: Shooting fast and well}, advances: [handguns, shoulder_arms, quick_initiative, sure_grip]}
  nimble: {title: {fr: Se faufiler, en: Slipping past}, advances: [stealth, stealth, climbing, climbing]}
  charming: {title: {fr: Convaincre, en: Winning people over}, advances: [persuasion, persuasion, bluff, bluff]}
  keen: {title: {fr: Observer, en: Noticing things}, advances: [sight, sight, hearing, sixth_sense]}
kits:
  first_aid: {title: {fr: Une trousse de secours, en: A first-aid kit}, gear: [first_aid_kit]}
  grenade: {title: {fr: Une grenade, en: A grenade}, gear: [grenade]}
  shotgun: {title: {fr: Un fusil à pompe, en: A shotgun}, gear: [shotgun]}
  stimulant: {title: {fr: Des stimulants, en: Stimulants}, gear: [stimulant]}
