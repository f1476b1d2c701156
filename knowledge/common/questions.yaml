# Card id: questions that the card answers. They guide the search and are never shown.
whose_turn:
  fr:
    - Je peux agir quand ce n'est pas mon tour ?
  en:
    - Can I act out of turn?
targets:
  fr:
    - Qui est-ce que je peux prendre pour cible ?
  en:
    - Who is a valid target?
places:
  fr:
    - Comment indiquer où je vais ?
  en:
    - How do I say where I go?
pass:
  fr:
    - Suis-je obligé de réagir ?
  en:
    - Do I have to use my reaction?
hidden_foes:
  fr:
    - Peut-on attaquer un ennemi caché ?
  en:
    - Can I target a hidden enemy?
physical_dice:
  fr:
    - Je peux utiliser mes vrais dés ?
  en:
    - Can I roll my own real dice?
corrections:
  fr:
    - Le MJ peut-il corriger une erreur ?
  en:
    - Can the GM fix a mistake?
seats:
  fr:
    - Qui contrôle les alliés ?
  en:
    - Who controls the allies?
