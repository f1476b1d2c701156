section: {fr: "En aventure", en: "On an adventure"}
cards:
  - id: story_tests
    origin: house
    title: {fr: "Tests hors combat", en: "Tests outside a fight"}
    aliases: [test en aventure, hors combat, out of combat test]
    see: [skill_test, thresholds]
    text:
      fr: "Hors combat, il faut {career.goal} réussites, et chaque cran de difficulté déplace le seuil d'un rang, de facile à extrême. On perd 1D par tranche complète de {pain_step} NT subis. L'ancienneté se dépense comme en combat."
      en: "Outside a fight you need {career.goal} successes, and each step of difficulty moves the threshold one level, from easy to extreme. You lose 1D for each full {pain_step} trauma taken. Seniority is spent as in a fight."
  - id: resting
    origin: house
    title: {fr: "Repos entre deux combats", en: "Rest between fights"}
    aliases: [dormir, nuit de sommeil, bivouac, panser ses plaies, sleep, night's rest, short rest, bandage]
    see: [first_aid, medicine, spend_adrenaline]
    text:
      fr: "Tout repos recharge les armes et arrête les saignements. Hors combat, chaque blessure a droit à un seul test de premiers secours, puis à un de médecine générale, par le plus doué du groupe. Une nuit rend {career.night_blood} PS et retire {career.night_trauma} NT à chaque blessure."
      en: "Any rest reloads weapons and stops bleeding. Outside a fight each wound gets a single first aid test, then one of general medicine, by the ablest of the party. A night restores {career.night_blood} blood points and takes {career.night_trauma} trauma off each wound."
  - id: coming_round
    origin: house
    title: {fr: "Revenir à soi après une défaite", en: "Coming round after a defeat"}
    aliases: [héros vaincu, survivre à une défaite, losing a fight, game over]
    see: [resting]
    text:
      fr: "En aventure, un héros mis hors de combat, même laissé pour mort, revient à lui une fois la scène finie. Il ne saigne plus, a au moins {career.come_round_blood} PS, garde ses membres, et il lui reste au plus {career.come_round_trauma} NT par localisation, que seul le repos guérira."
      en: "In an adventure, a hero who is taken out, even left for dead, comes round once the scene is over. They no longer bleed, have at least {career.come_round_blood} blood points, keep their limbs, and are left with at most {career.come_round_trauma} trauma in each location, which only rest will heal."
  - id: mishaps
    origin: house
    title: {fr: "Mésaventures", en: "Mishaps"}
    aliases: [piège, accident, trap]
    see: [story_tests]
    text:
      fr: "Hors combat, un piège ou un mauvais pas inflige {career.mishap_dice[0]}, {career.mishap_dice[1]} ou {career.mishap_dice[2]} NT selon sa gravité, à une localisation au hasard, sans armure ni saignement. Il ne met jamais hors de combat et ne coûte aucun membre."
      en: "Outside a fight, a trap or a bad step deals {career.mishap_dice[0]}, {career.mishap_dice[1]} or {career.mishap_dice[2]} trauma by how bad it is, to a random location, with no armour and no bleeding. It never takes anyone out or costs a limb."
  - id: downtime
    origin: house
    title: {fr: "Entre deux aventures", en: "Between adventures"}
    aliases: [convalescence, ravitaillement, downtime, resupply]
    see: [spend_seniority, advancement]
    text:
      fr: "Une aventure vaut une mission. Ensuite on guérit de tout et on garde ce que l'on porte ; chargeurs, trousses, protections et grenades emportées au départ sont remis à neuf."
      en: "An adventure counts as one mission. After it you heal fully and keep what you carry; magazines, kits, armour and the grenades that you set out with are made new."
  - id: advancement
    origin: house
    title: {fr: "Progression", en: "Advancement"}
    aliases: [points d'expérience, monter de niveau, experience points, level up]
    see: [creation, seniority_growth]
    text:
      fr: "Un point d'expérience gagné en aventure ajoute {career.xp_per_point} XP ou {career.training_per_point} PF aux budgets de la fiche. Les traits ne montent que par l'ancienneté. Une fiche est signalée si sa réserve minimale dépasse {career.most_least_pool}, son Mouvement {career.usual_movement}, ou les dégâts d'une arme {career.most_damage}, grenades à part."
      en: "One point of experience from an adventure adds {career.xp_per_point} XP or {career.training_per_point} training points to the sheet's budgets. Traits rise only with seniority. A sheet gets a warning if its least pool is over {career.most_least_pool}, its Movement over {career.usual_movement}, or a weapon's damage over {career.most_damage}, grenades apart."
