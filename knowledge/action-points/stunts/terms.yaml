melee_roll: {fr: Attaque de mêlée, en: Melee attack, aliases: [jet d'attaque, attack roll]}
ranged_roll: {fr: Attaque à distance, en: Ranged attack}

# What a target's state does to an attack.
target_distracted: {fr: cible distraite, en: distracted target}
target_restrained: {fr: cible entravée, en: restrained target}
target_exposed: {fr: cible à découvert, en: exposed target}
target_sheltered: {fr: cible à l'abri, en: sheltered target}
