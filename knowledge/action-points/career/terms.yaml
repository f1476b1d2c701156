stats: {fr: caractéristiques, en: stats}
speed: {fr: vitesse, en: speed}
masters: {fr: armes maîtrisées, en: weapons mastered}
stat_points: {fr: points de caractéristique, en: stat points}
skill_points: {fr: rangs de compétence, en: skill ranks}
talents_several_weapons: {fr: Combat à plusieurs armes, en: Several weapons}
talents_battle_magic: {fr: Magie de combat, en: Battle magic}
