sailor:
  name: {fr: le marin, en: the sailor, aliases: [matelot]}
  health: 4
  gear: [mug]
