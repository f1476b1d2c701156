battered:
  weight: 7
  variants:
    - when: {severity: light}
      fr: ["{target:The} accuse le coup en grognant.", "Le choc arrache une grimace {target:à}."]
      en: ["{target:The} takes it with a grunt.", "The impact draws a wince from {target}."]
    - when: {severity: [grave, final]}
      fr: ["{target:The} se plie en deux sous le choc.", "Le choc arrache un cri rauque {target:à}."]
      en: ["{target:The} doubles over under the impact.", "The impact tears a hoarse cry from {target}."]
unbruised:
  weight: 7
  variants:
    - fr: ["{target:The} s'ébroue, sans une égratignure."]
      en: ["{target:The} shakes it off without a scratch."]
