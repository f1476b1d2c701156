health: {fr: points de sang, en: blood points}
traits: {fr: traits, en: traits}
raised: {fr: augmentés par l'ancienneté, en: raised by seniority}
trainings: {fr: formations, en: trainings}
perks: {fr: atouts, en: perks}
favourites: {fr: arme fétiche, en: favourite weapon}
least_pool: {fr: réserve minimale, en: least pool}
movement: {fr: Mouvement, en: Movement}
seniority: {fr: ancienneté, en: seniority}
perks_quick_initiative: {fr: Initiative, en: Initiative}
