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
gear: {fr: pouvoirs et sorts, en: powers and spells}

# Feats.
feat_persuade: {fr: convaincre, en: persuade}
feat_intimidate: {fr: intimider, en: intimidate}
feat_deceive: {fr: tromper, en: deceive}
feat_search: {fr: fouiller, en: search}
feat_sneak: {fr: se faufiler, en: sneak}
feat_climb: {fr: grimper, en: climb}
feat_force: {fr: forcer, en: force}
feat_tinker: {fr: bricoler, en: tinker}
feat_know: {fr: savoir, en: know}
feat_endure: {fr: endurer, en: endure}
