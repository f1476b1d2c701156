# Modifiers.
badly_hurt: {fr: blessures, en: wounds}
circumstances: {fr: difficulté, en: difficulty}

# Budgets.
health: {fr: santé, en: health}
experience_points: {fr: expérience dépensée, en: experience spent}
score_points: {fr: points de caractéristique, en: score points}
talent_points: {fr: points de talent, en: talent points}
highest_score: {fr: plus haute valeur, en: highest score}
best_armour: {fr: meilleure armure, en: best armour}
best_damage: {fr: dégâts de la meilleure arme, en: damage of the best weapon}

# Fields of a sheet. An entry of one is named by the term FIELD_ENTRY, or else by its own term or card.
scores: {fr: caractéristiques, en: scores}
skills: {fr: compétences, en: skills}
talents: {fr: talents, en: talents}
