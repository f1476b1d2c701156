might: {fr: Vigueur, en: Might}
prowess: {fr: points de prouesse, en: prowess points}
armour: {fr: armure, en: armour}
damage_bonus: {fr: bonus aux dégâts, en: damage bonus}
