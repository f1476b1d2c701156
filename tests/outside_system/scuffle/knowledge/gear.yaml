mug:
  name: {fr: la chope, en: the mug}
