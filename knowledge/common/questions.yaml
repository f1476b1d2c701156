# Card id: questions that the card answers. They guide the search and are never shown.
whose_turn:
  fr:
    - Je peux agir quand ce n'est pas mon tour ?
    - Je peux déclarer une action alors que ce n'est pas à moi ?
  en:
    - Can I act out of turn?
    - If my line is refused, do I lose my turn?
targets:
  fr:
    - Qui est-ce que je peux prendre pour cible ?
    - Je peux attaquer un ennemi déjà hors de combat ?
  en:
    - Who is a valid target?
    - Can I use an item that isn't on my sheet?
places:
  fr:
    - Comment indiquer où je vais ?
    - Comment j'indique où je veux aller ?
  en:
    - How do I say where I go?
    - How do I tell you which square I'm heading for?
pass:
  fr:
    - Suis-je obligé de réagir ?
    - Je suis obligé d'utiliser ma réaction ?
  en:
    - Do I have to use my reaction?
    - Can I turn down a reaction?
hidden_foes:
  fr:
    - Peut-on attaquer un ennemi caché ?
    - Je peux cibler un ennemi que je n'ai pas repéré ?
  en:
    - Can I target a hidden enemy?
    - When does a lurking enemy show up?
physical_dice:
  fr:
    - Je peux utiliser mes vrais dés ?
    - Je préfère lancer mes vrais dés, c'est possible ?
  en:
    - Can I roll my own real dice?
    - Can I roll real dice and tell you the result?
corrections:
  fr:
    - Le MJ peut-il corriger une erreur ?
    - Le MJ peut rectifier les PV de quelqu'un ?
  en:
    - Can the GM fix a mistake?
    - Can the GM fix a mistake in someone's health?
seats:
  fr:
    - Qui contrôle les alliés ?
    - Un joueur peut reprendre un PNJ en plein combat ?
  en:
    - Who controls the allies?
    - Can a friend take over a fighter halfway through?
orders:
  fr:
    - Je peux dire à mon acolyte qui attaquer ?
  en:
    - How do I boss my sidekick around?
morale:
  fr:
    - Les ennemis finissent par se rendre ou fuir ?
  en:
    - Do the bad guys ever break and run?
rulings:
  fr:
    - Je peux contester l'arbitrage d'une cascade ?
  en:
    - Do I get to know the odds before trying a stunt?
stunt_budget:
  fr:
    - Qu'est-ce qui rend une cascade plus difficile ?
  en:
    - How can I make my stunt easier?
stunt_effects:
  fr:
    - Une action improvisée peut produire quels effets ?
  en:
    - What can a stunt achieve?
stunt_reach:
  fr:
    - Une cascade peut toucher une zone de quel rayon ?
  en:
    - How far does a stunt carry?
passing_states:
  fr:
    - Il reste aveuglé combien de rounds ?
  en:
    - How long does he stay distracted?
hazards:
  fr:
    - Je répands de l'huile par terre, ça fait quoi à ceux qui passent ?
  en:
    - What happens to someone who walks over burning ground?
scenery:
  fr:
    - Je peux réutiliser la table déjà renversée ?
  en:
    - Is there a barrel around that nobody mentioned?
