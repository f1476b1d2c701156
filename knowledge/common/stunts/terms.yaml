surrendered: {fr: hors de combat après reddition, en: out of the fight by surrender}

# Passing states.
blinded: {fr: aveuglé, en: blinded, aliases: [aveuglée, aveugle, blind]}
distracted: {fr: distrait, en: distracted, aliases: [distraite]}
restrained: {fr: entravé, en: restrained, aliases: [entravée, ligoté, tied up]}
frightened: {fr: effrayé, en: frightened, aliases: [effrayée, apeuré, scared, afraid]}
swayed: {fr: hésitant, en: hesitant, aliases: [hésitante, swayed]}
exposed: {fr: à découvert, en: exposed}
sheltered: {fr: à l'abri, en: sheltered}

# Hazards, as they follow "le sol se couvre" and "covered with".
flames: {fr: de flammes, en: flames}
slick: {fr: d'un tapis traître, en: treacherous footing}
shards: {fr: d'éclats, en: shards}
bite_fall: {fr: tomber, en: fall}
bite_harm: {fr: subir des dégâts, en: take damage}

# The reasons for a difficulty.
why_strong: {fr: effet plus fort qu'une attaque, en: stronger than an attack}
why_modest: {fr: effet modeste, en: modest effect}
why_two_effects: {fr: deux effets, en: two effects}
why_area: {fr: plusieurs cibles, en: several targets}
why_resists: {fr: la cible résiste, en: the target resists}
why_upper_hand: {fr: vous avez le dessus, en: you have the upper hand}
why_yields: {fr: la cible y résiste mal, en: the target is open to it}
why_far: {fr: distance, en: distance}
why_hurried: {fr: en pleine course, en: at a run}
why_far_fetched: {fr: tiré par les cheveux, en: far-fetched}
why_uses_up: {fr: l'objet y passe, en: the object is used up}
why_time: {fr: temps pris, en: extra time taken}
why_risk: {fr: risque couru, en: risk taken}
why_floor: {fr: rien n'est plus facile, en: nothing is easier}
why_ceiling: {fr: rien n'est plus dur, en: nothing is harder}
why_gm: {fr: décision du MJ, en: GM's call}
