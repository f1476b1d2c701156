section: {fr: "En aventure", en: "On an adventure"}
cards:
  - id: story_tests
    origin: house
    title: {fr: "Tests hors combat", en: "Tests outside a fight"}
    aliases: [test en aventure, hors combat, out of combat test]
    see: [tests]
    text:
      fr: "Hors combat, on a le temps : un test ordinaire de caractéristique se fait à {career.ordinary_bonus:+}, et chaque cran de difficulté retire {career.difficulty_step}. Sous {career.wounded_percent} % de sa santé, on subit {career.wounded_penalty:+}."
      en: "Outside a fight there is time to spare: an ordinary characteristic test is at {career.ordinary_bonus:+}, and each step of difficulty takes off {career.difficulty_step}. Below {career.wounded_percent}% of full health, you take {career.wounded_penalty:+}."
  - id: resting
    origin: house
    title: {fr: "Repos entre deux combats", en: "Rest between fights"}
    aliases: [dormir, nuit de sommeil, bivouac, panser ses plaies, sleep, night's rest, short rest, bandage]
    see: [healing, coming_round]
    text:
      fr: "Une pause ramène à {career.breather_percent} % de sa santé celui qui est en dessous. Des soins valent une pause, puis rendent {career.care_percent} % de la santé perdue depuis les derniers : on ne soigne pas deux fois les mêmes plaies. S'il en manque encore, une dose de trousse s'y ajoute, avec le bonus d'Intelligence si le test réussit. Tout repos recharge les armes. Une nuit rend {career.night_percent} % de la santé totale. On arrondit au-dessus."
      en: "A breather brings anyone below {career.breather_percent}% of full health back up to it. Care counts as a breather, then restores {career.care_percent}% of the health lost since the last care: the same wounds are not tended twice. If some is still missing, one medkit dose is added, with the Intelligence bonus on a passed test. Any rest reloads weapons. A night restores {career.night_percent}% of full health. Round up."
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
      fr: "Une aventure finie, on guérit de tout et on garde ce que l'on porte. Chargeurs, trousses et doses sont refaits."
      en: "When an adventure ends, you heal fully and keep what you carry. Magazines, kits and doses are refilled."
  - id: creation
    origin: house
    title: {fr: "Budgets de création", en: "Creation budgets"}
    aliases: [création de personnage, créer un personnage, character creation, point buy]
    see: [advancement]
    text:
      fr: "Un nouveau personnage répartit {career.score_points} points entre ses neuf caractéristiques ({career.highest_score} au plus chacune) et a {career.health} points de blessure. Il a {career.talent_points} points de talent : un par talent, pouvoir ou niveau psy au-delà de {career.usual_psy} (jusqu'à {career.most_psy}), deux pour l'attaque éclair. Son armure ne dépasse pas {career.most_armour}, ni le jet de dégâts d'une arme {career.most_damage}. Une fiche qui dépasse est signalée, pas refusée."
      en: "A new character shares {career.score_points} points among the nine characteristics (at most {career.highest_score} each) and has {career.health} wounds. There are {career.talent_points} talent points: one for each talent, power or Psy level above {career.usual_psy} (up to {career.most_psy}), two for lightning attack. Armour goes no higher than {career.most_armour}, and a weapon's damage roll no higher than {career.most_damage}. A sheet that goes over gets a warning, not a refusal."
  - id: advancement
    origin: house
    title: {fr: "Progression", en: "Advancement"}
    aliases: [points d'expérience, monter de niveau, experience points, level up]
    see: [creation]
    text:
      fr: "Un point d'expérience achète +{career.score_step} à une caractéristique, +{career.health_step} point de blessure ou un point de talent. Il faut déjà un pouvoir pour en apprendre un autre ou monter son niveau psy."
      en: "One point of experience buys +{career.score_step} to a characteristic, +{career.health_step} wound or one talent point. Only a character with a power can learn another or raise their Psy level."
