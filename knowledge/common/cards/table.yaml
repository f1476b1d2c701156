section: {fr: À la table, en: At the table}
cards:
  - id: whose_turn
    origin: house
    title: {fr: À qui de jouer, en: Whose turn it is}
    text:
      fr: Seul le combattant dont c'est le tour déclare une action. Une ligne refusée ne change rien. Si un dé a déjà roulé, ce qui est joué reste joué et la suite de la ligne est abandonnée.
      en: Only the fighter whose turn it is declares an action. A refused line changes nothing. Once a die has rolled, what was played stands and the rest of the line is dropped.
  - id: targets
    origin: house
    title: {fr: Cibles et objets, en: Targets and items}
    text:
      fr: Une attaque vise un adversaire présent, visible et encore en lice. On ne se sert que de ce que l'on a. Une cible ou un objet absent n'est jamais remplacé par un autre.
      en: An attack is aimed at a foe who is present, visible and still in the fight. You can use only what you have. A missing target or item is never swapped for another.
  - id: places
    origin: house
    title: {fr: Lieux, en: Places}
    text:
      fr: Une destination est une case (C4), un combattant, un élément du décor ou une direction. Une case doit être atteinte ; du reste, on s'approche autant que le mouvement le permet.
      en: A destination is a square (C4), a fighter, a piece of scenery or a direction. A square must be reached; anything else is approached as far as the move allows.
  - id: pass
    origin: house
    title: {fr: Laisser faire, en: Pass}
    text:
      fr: On peut toujours décliner une réaction ou un choix facultatif. Cela ne coûte rien.
      en: A reaction or an optional choice can always be declined, at no cost.
  - id: hidden_foes
    origin: house
    title: {fr: Adversaires cachés, en: Hidden foes}
    text:
      fr: Un combattant caché n'est ni montré ni ciblé tant qu'il n'a pas agi ou été repéré.
      en: A hidden fighter is neither shown nor targeted until it acts or is spotted.
  - id: physical_dice
    origin: house
    title: {fr: Vos propres dés, en: Your own dice}
    text:
      fr: Un joueur peut lancer ses propres dés et annoncer les faces. Elles servent dans l'ordre et sont notées comme les siennes. Une face que le dé n'a pas est refusée.
      en: A player may throw real dice and call the faces. They are used in order and logged as that player's. A face that the die does not have is refused.
  - id: corrections
    origin: house
    title: {fr: Décision du MJ, en: GM's call}
    text:
      fr: Le MJ peut corriger la santé, la position, l'équipement, un état ou l'ordre, et ajouter ou retirer des combattants. Chaque correction est notée et s'annule comme un coup.
      en: The GM may correct health, position, gear, a condition or the order, and add or remove fighters. Each correction is logged, and can be undone like any move.
  - id: seats
    origin: house
    title: {fr: Qui joue qui, en: Who plays whom}
    text:
      fr: Chaque combattant est joué par une personne ou par la tactique, et peut changer de main en plein combat. Une consigne permanente répond d'avance aux demandes de réaction.
      en: Each fighter is played by a person or by tactics, and can change hands in mid-fight. A standing order answers reaction prompts in advance.
  - id: orders
    origin: house
    title: {fr: Ordres aux alliés, en: Orders to allies}
    see: [seats]
    text:
      fr: Un ordre à un allié joué par la tactique ne coûte rien. L'allié s'en prend à l'adversaire désigné, couvre quelqu'un contre l'adversaire le plus proche, se replie, attend, ou accomplit une action. L'ordre vaut jusqu'au suivant, ou jusqu'à ce que celui qui l'a donné soit hors de combat.
      en: An order to an ally played by tactics costs nothing. The ally goes for the foe named, covers somebody against the nearest foe, falls back, waits, or takes one action. The order stands until the next, or until whoever gave it is out of the fight.
  - id: morale
    origin: house
    title: {fr: Moral des adversaires, en: Morale of foes}
    text:
      fr: Dans un combat improvisé au cours d'une histoire, chaque adversaire teste son moral à la première perte de son camp, quand la moitié en est perdue, quand il est seul et gravement blessé, et quand une manœuvre l'effraie ou l'amadoue. Il tient sur {morale} ou moins avec 2d6, {morale_temper} de plus s'il est téméraire et autant de moins s'il est prudent. Sinon il s'enfuit, ou se rend s'il est acculé ou si on le lui demande.
      en: In a fight improvised during a story, each foe tests morale at its side's first loss, when half are lost, when alone and badly hurt, and when a stunt frightens or wins it over. It holds on {morale} or less with 2d6, {morale_temper} more if bold and as much less if wary. Otherwise it flees, or surrenders if cornered or called on to.
