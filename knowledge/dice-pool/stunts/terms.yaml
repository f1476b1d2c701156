prone: {fr: à terre, en: prone, aliases: [au sol, renversé, couché, knocked down]}

# What a target's state does to an attack.
target_prone: {fr: cible à terre, en: prone target}
target_blinded: {fr: cible aveuglée, en: blinded target}
target_distracted: {fr: cible distraite, en: distracted target}
target_restrained: {fr: cible entravée, en: restrained target}
target_exposed: {fr: cible à découvert, en: exposed target}
target_sheltered: {fr: cible à l'abri, en: sheltered target}
