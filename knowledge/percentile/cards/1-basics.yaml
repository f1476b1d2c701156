section: {fr: Les bases, en: Basics}
cards:
  - id: action_types
    origin: text
    title: {fr: Types d'action, en: Kinds of action}
    aliases: [action complète, demi-action, action étendue, full action, half action, extended action]
    see: [turn, reactions]
    text:
      fr: Il existe trois types d'action, l'action complète, la demi-action et la réaction. Un rechargement ou l'usage d'une compétence peut s'étaler sur plusieurs tours, en action étendue.
      en: Actions come in three kinds, full actions, half actions and reactions. Reloading or using a skill can stretch over several turns as an extended action.
  - id: turn
    origin: house
    title: {fr: Tour de jeu, en: The turn}
    aliases: [nombre d'actions, deux attaques par tour, actions per turn, attack twice, même tour, same turn]
    text:
      fr: À son tour, un combattant joue une action complète ou deux demi-actions différentes ; seul Apprêter peut se répéter. Une action étendue enchaîne des actions complètes, et repart de zéro si l'on fait autre chose entre-temps.
      en: On its turn a fighter takes either a full action or two half actions, which must differ; only Ready may be repeated. An extended action is a run of full actions, and starts over if anything else is done in between.
  - id: end_turn
    origin: house
    title: {fr: Fin du tour, en: End turn}
    aliases: [passer, attendre, wait, skip]
    text:
      fr: On peut finir son tour quand on veut. Les demi-actions restantes sont perdues, mais une visée ou une feinte acquise est conservée.
      en: You may end your turn at any point. Unused half actions are lost, but an aim or a feint already gained is kept.
  - id: initiative
    origin: house
    title: {fr: Initiative, en: Initiative}
    aliases: [ordre de jeu, qui commence, turn order, who goes first]
    text:
      fr: Au début du combat, chacun lance une seule fois 1d10 + son bonus d'Agilité, et l'on joue du plus haut au plus bas. À égalité, la meilleure Agilité passe devant, puis l'ordre du scénario. Un scénario peut désigner qui ouvre ; un renfort joue en dernier.
      en: As the fight opens everyone rolls 1d10 + Agility bonus, once, and play goes from highest to lowest. Ties go to the better Agility, then to the scenario's order. A scenario may name who opens; a reinforcement plays last.
  - id: tests
    origin: house
    title: {fr: Tests, en: Tests}
    aliases: [d100, jet, modificateur maximum, échec automatique, roll, modifier cap]
    see: [degrees]
    text:
      fr: Un test réussit si le d100 est inférieur ou égal à la caractéristique modifiée. Les modificateurs s'additionnent, dans la limite de ±{modifier_cap}. Un 1 réussit toujours et un 100 échoue toujours.
      en: A test succeeds if the d100 is at or under the modified characteristic. Modifiers add up, to at most ±{modifier_cap}. A 1 always succeeds and a 100 always fails.
  - id: degrees
    origin: house
    title: {fr: Degrés de réussite, en: Degrees of success}
    aliases: [marge, margin]
    text:
      fr: Un test réussi vaut un degré par tranche entière de {degree_span} points sous le seuil. Une réussite de justesse vaut 0 degré.
      en: A passed test scores one degree for each whole {degree_span} points under the target. A bare success scores 0 degrees.
  - id: opposed_tests
    origin: house
    title: {fr: Tests opposés, en: Opposed tests}
    aliases: [opposition, égalité, tie]
    text:
      fr: Celui qui agit lance d'abord. Une réussite bat un échec ; entre deux réussites, le plus de degrés gagne. À égalité, ou si les deux échouent, rien ne se passe. L'écart est la différence des degrés, un échec comptant 0.
      en: The acting fighter rolls first. A success beats a failure; between two successes, more degrees win. On a tie, or if both fail, nothing happens. The gap is the difference in degrees, a failure counting 0.
  - id: profiles
    origin: house
    title: {fr: Profils, en: Profiles}
    aliases: [caractéristiques, points de vie, bonus de Force, BF, characteristics, hit points]
    text:
      fr: >-
        Les caractéristiques sont CC, CT, Force, Endurance, Agilité, Intelligence, Volonté, Perception et
        Sociabilité ; leur bonus est le chiffre des dizaines. Un héros a {profiles[hero][scores][ws]} en CC et
        {profiles[hero][scores][bs]} en CT, {profiles[hero][scores][strength]} ailleurs, {profiles[hero][health]} points de blessure
        et {profiles[hero][armour]} d'armure. Un adversaire ordinaire a {profiles[ordinary][scores][ws]} partout,
        {profiles[ordinary][health]} points de blessure et {profiles[ordinary][armour]} d'armure. On esquive sous l'Agilité, à
        {trained_dodge_bonus:+} avec l'entraînement.
      en: >-
        The characteristics are WS, BS, Strength, Toughness, Agility, Intelligence, Willpower, Perception and
        Fellowship; a bonus is the tens digit. A hero has WS {profiles[hero][scores][ws]}, BS {profiles[hero][scores][bs]},
        {profiles[hero][scores][strength]} elsewhere, {profiles[hero][health]} wounds and armour {profiles[hero][armour]}. An ordinary foe has
        {profiles[ordinary][scores][ws]} throughout, {profiles[ordinary][health]} wounds and armour {profiles[ordinary][armour]}. A dodge is rolled under Agility, at
        {trained_dodge_bonus:+} if trained.
  - id: grid
    origin: house
    title: {fr: Cases et allonge, en: Squares and reach}
    aliases: [diagonale, ligne de vue, carte, diagonal, line of sight, map]
    text:
      fr: Une case mesure 1 mètre et une diagonale compte pour 1. Combattants et obstacles bloquent le passage ; seuls les murs bloquent la vue. Au corps à corps, on frappe une case voisine.
      en: A square is 1 metre and a diagonal counts as 1. Fighters and obstacles block movement; only walls block sight. Melee reaches a neighbouring square.
