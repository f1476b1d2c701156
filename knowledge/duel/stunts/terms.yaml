difficulty: {fr: difficulté, en: difficulty}
impact: {fr: choc, en: impact}
slowed: {fr: en retard, en: a step behind, aliases: [ralenti, slowed]}
