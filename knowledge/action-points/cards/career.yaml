section: {fr: "En aventure", en: "On an adventure"}
cards:
  - id: story_tests
    origin: house
    title: {fr: "Tests hors combat", en: "Tests outside a fight"}
    aliases: [test en aventure, hors combat, out of combat test]
    see: [rolls]
    text:
      fr: "Hors combat, on lance le d12 avec sa caractéristique et son rang de compétence contre {difficulty}, plus 1 par cran de difficulté. Sous {career.wounded_percent} % de sa santé, on subit {career.wounded_penalty:+}."
      en: "Outside a fight, roll the d12 with your stat and skill rank against {difficulty}, plus 1 for each step of difficulty. Below {career.wounded_percent}% of full health, you take {career.wounded_penalty:+}."
  - id: resting
    origin: house
    title: {fr: "Repos entre deux combats", en: "Rest between fights"}
    aliases: [dormir, nuit de sommeil, bivouac, panser ses plaies, sleep, night's rest, short rest, bandage]
    see: [potions, coming_round]
    text:
      fr: "Une pause ramène à {career.breather_percent} % de sa santé celui qui est en dessous. Des soins valent une pause, puis rendent {career.care_percent} % de la santé perdue depuis les derniers : on ne soigne pas deux fois les mêmes plaies. Un sort de soin peut alors être tenté une fois, et qui reste sous {career.wounded_percent} % boit une potion. Une nuit rend {career.night_percent} % de la santé totale. On arrondit au-dessus."
      en: "A breather brings anyone below {career.breather_percent}% of full health back up to it. Care counts as a breather, then restores {career.care_percent}% of the health lost since the last care: the same wounds are not tended twice. A mending spell may then be tried once, and anyone still below {career.wounded_percent}% drinks a potion. A night restores {career.night_percent}% of full health. Round up."
  - id: coming_round
    origin: house
    title: {fr: "Revenir à soi après une défaite", en: "Coming round after a defeat"}
    aliases: [héros vaincu, survivre à une défaite, losing a fight, game over]
    see: [resting]
    text:
      fr: "En aventure, un héros mis hors de combat, même laissé pour mort, revient à lui une fois la scène finie, avec {career.come_round_percent} % de sa santé. C'est l'histoire qui lui fait payer sa défaite."
      en: "In an adventure, a hero who is taken out, even left for dead, comes round once the scene is over, with {career.come_round_percent}% of full health. It is the story that makes them pay for the defeat."
  - id: mishaps
    origin: house
    title: {fr: "Mésaventures", en: "Mishaps"}
    aliases: [piège, accident, trap]
    see: [story_tests]
    text:
      fr: "Hors combat, une chute ou un piège coûte {career.mishap_dice[0]}, {career.mishap_dice[1]} ou {career.mishap_dice[2]} points de santé selon sa gravité, sans armure, mais jamais le dernier."
      en: "Outside a fight, a fall or a trap costs {career.mishap_dice[0]}, {career.mishap_dice[1]} or {career.mishap_dice[2]} health by how bad it is, with no armour, but never the last point."
  - id: downtime
    origin: house
    title: {fr: "Entre deux aventures", en: "Between adventures"}
    aliases: [convalescence, ravitaillement, downtime, resupply]
    see: [advancement]
    text:
      fr: "Une aventure finie, on guérit de tout et on garde ce que l'on porte. Les potions emportées au départ sont remplacées, et l'on maîtrise désormais les armes rapportées."
      en: "When an adventure ends, you heal fully and keep what you carry. The potions that you set out with are replaced, and you now master the weapons that you bring back."
  - id: creation
    origin: house
    title: {fr: "Budgets de création", en: "Creation budgets"}
    aliases: [création de personnage, créer un personnage, character creation, point buy]
    see: [advancement]
    text:
      fr: "Un nouveau personnage a {career.stat_points} points pour ses quatre caractéristiques et son bonus pour frapper, {career.skill_points} rangs de compétence ({career.highest_bonus} au plus partout), {career.health} PV, et {career.talent_points} points de talent : un par talent ou par sort. Il maîtrise les armes qu'il porte. Sa vitesse ne dépasse pas {career.most_speed}, ni le jet d'une arme, d'un sort ou d'une potion {career.most_damage}. Une fiche qui dépasse est signalée, pas refusée."
      en: "A new character has {career.stat_points} points for the four stats and the to-hit bonus, {career.skill_points} skill ranks (at most {career.highest_bonus} in anything), {career.health} HP, and {career.talent_points} talent points: one for each talent or spell. They master the weapons that they carry. Speed goes no higher than {career.most_speed}, and the roll of a weapon, spell or potion no higher than {career.most_damage}. A sheet that goes over gets a warning, not a refusal."
  - id: advancement
    origin: house
    title: {fr: "Progression", en: "Advancement"}
    aliases: [points d'expérience, monter de niveau, experience points, level up]
    see: [creation]
    text:
      fr: "Un point d'expérience achète un rang de compétence ou +{career.health_step} PV. Un talent ou un sort en coûte {career.talent_price} ; +1 à une caractéristique ou pour frapper, {career.stat_price}."
      en: "One point of experience buys a skill rank or +{career.health_step} HP. A talent or a spell costs {career.talent_price}; +1 to a stat or to hit costs {career.stat_price}."
