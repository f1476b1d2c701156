impact: {fr: choc, en: impact}
