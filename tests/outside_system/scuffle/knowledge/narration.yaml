bruised:
  weight: 7
  variants:
    - when: {health: 0}
      fr: ["Le poing {actor:de} envoie {target} sous la table."]
      en: ["{actor:The}'s fist sends {target} under the table."]
    - fallback: true
      fr: ["La mâchoire {target:de} claque.", "{target:The} recule en crachant."]
      en: ["{target:The}'s jaw clacks shut.", "{target:The} reels back, spitting."]
