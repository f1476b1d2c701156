section: {fr: La bagarre, en: The scuffle}
cards:
  - id: turn
    origin: text
    title: {fr: Tour de jeu, en: Turns}
    text:
      fr: Chacun agit une fois par round, dans l'ordre de la liste.
      en: Everyone acts once a round, in roster order.
  - id: punch
    origin: text
    title: {fr: Coup de poing, en: Punch}
    aliases: [cogner, thump]
    see: [duck]
    text:
      fr: Un coup de poing touche sur {hit_on} ou plus au d6 et retire {bruise} points de santé.
      en: A punch hits on {hit_on} or more on a d6, and takes away {bruise} health.
  - id: duck
    origin: text
    title: {fr: Se baisser, en: Duck}
    text:
      fr: Une fois par combat, on peut se baisser pour annuler un coup qui touche.
      en: Once a fight, you may duck to cancel a hit.
  - id: end_turn
    origin: house
    title: {fr: Attendre, en: Wait}
    text:
      fr: On peut laisser passer son tour.
      en: You may let your turn go by.
  - id: defeat
    origin: house
    title: {fr: Défaite, en: Defeat}
    text:
      fr: À 0 de santé, on est hors de combat. Le dernier camp debout gagne.
      en: At 0 health a fighter is out. The last side standing wins.
