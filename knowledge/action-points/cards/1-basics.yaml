section: {fr: Les bases, en: Basics}
cards:
  - id: actions_and_reactions
    origin: reading
    title: {fr: Intelligence et Charisme, en: Intelligence and Charisma}
    aliases: [nombre d'actions, nombre de réactions, quelle caractéristique, which stat, number of actions]
    see: [action_points, reactions]
    text:
      fr: L'Intelligence et le Charisme fixent combien d'actions et de réactions possède un combattant. Nous attribuons les actions à l'Intelligence et les réactions au Charisme. On pourrait aussi lire que les deux caractéristiques comptent pour les deux.
      en: A fighter's number of actions and reactions depends on Intelligence and Charisma. We give actions to Intelligence and reactions to Charisma. It could also be read that both stats feed both.
  - id: action_points
    origin: house
    title: {fr: Points d'action, en: Action points}
    aliases: [PA, AP, tour de jeu, combien d'attaques par tour, garder des points, actions per turn, bank points]
    see: [actions_and_reactions, costs, end_turn]
    text:
      fr: Au début de son tour, un combattant reçoit {base_points} + Intelligence points d'action (PA), de {least_points} à {most_points}. Il les dépense dans l'ordre qu'il veut et peut répéter une action. Les PA ne se gardent pas d'un tour à l'autre.
      en: As its turn starts a fighter gets {base_points} + Intelligence action points (AP), from {least_points} to {most_points}. It spends them in any order and may repeat an action. AP are not carried over to the next turn.
  - id: costs
    origin: house
    title: {fr: Tableau des coûts, en: Table of costs}
    aliases: [liste des actions, que puis-je faire, list of actions, what can I do]
    see: [action_points, free_actions]
    text:
      fr: "En PA : courir {run_cost}, pas de côté {sidestep_cost}, se relever {stand_cost}, attaquer {attack_cost}, contraindre {constrain_cost}, se dégager {break_hold_cost}, s'interposer {interpose_cost}, objet {item_cost}, improviser {improvise_cost}, sort {spell_cost}. Anticiper prend tout le tour. Les coûts pour contraindre, se relever, se dégager et improviser sont les nôtres."
      en: "In AP: run {run_cost}, sidestep {sidestep_cost}, stand up {stand_cost}, attack {attack_cost}, constrain {constrain_cost}, break a hold {break_hold_cost}, interpose {interpose_cost}, item {item_cost}, improvise {improvise_cost}, spell {spell_cost}. Holding an action takes the whole turn. The costs of constraining, standing, breaking a hold and improvising are our own."
  - id: end_turn
    origin: house
    title: {fr: Finir le tour, en: End the turn}
    aliases: [passer, fin du tour, skip, done]
    text:
      fr: On peut finir son tour quand on veut ; les PA restants sont perdus. Le tour finit de lui-même avec le dernier PA.
      en: You may end your turn at any point; unspent AP are lost. The turn ends by itself with the last AP.
  - id: initiative
    origin: house
    title: {fr: Initiative, en: Initiative}
    aliases: [ordre de jeu, qui commence, turn order, who goes first]
    text:
      fr: Chacun lance une seule fois 1d12 + Dextérité, et l'on joue du plus haut au plus bas. À égalité, la meilleure Dextérité passe devant, puis l'ordre du scénario. Un scénario peut désigner qui ouvre ; un renfort joue en dernier.
      en: Everyone rolls 1d12 + Dexterity, once, and play goes from highest to lowest. Ties go to the better Dexterity, then to the scenario's order. A scenario may name who opens; a reinforcement plays last.
  - id: rolls
    origin: house
    title: {fr: Jets et compétences, en: Rolls and skills}
    aliases: [d12, test, critique, échec critique, 12 naturel, skill check, critical hit, fumble, natural 12]
    see: [ties, advantage]
    text:
      fr: Un jet de compétence vaut 1d12 + caractéristique + rang, contre {difficulty} d'ordinaire. L'Athlétisme se joue avec la Force, les Acrobaties avec la Dextérité, la Perception et la Compréhension avec l'Intelligence, l'Influence avec le Charisme. Une attaque vaut 1d12 + caractéristique de l'arme + bonus pour frapper. Il n'y a ni réussite ni échec critique.
      en: A skill roll is 1d12 + stat + rank, ordinarily against {difficulty}. Athletics goes with Strength, Acrobatics with Dexterity, Perception and Comprehension with Intelligence, Influence with Charisma. An attack is 1d12 + the weapon's stat + to-hit bonus. There are no critical hits and no fumbles.
  - id: advantage
    origin: house
    title: {fr: Avantage et désavantage, en: Advantage and disadvantage}
    aliases: [deux dés, 2d12, roll twice]
    see: [flank, prone, grappled]
    text:
      fr: Avec l'avantage, on lance 2d12 et l'on garde le meilleur ; avec le désavantage, le moins bon. Plusieurs avantages ne se cumulent pas, et un avantage et un désavantage s'annulent.
      en: With advantage, roll 2d12 and keep the higher; with disadvantage, the lower. Several advantages do not stack, and advantage and disadvantage cancel each other.
  - id: defeat
    origin: house
    title: {fr: Points de vie et défaite, en: Health and defeat}
    aliases: [PV, HP, 0 PV, mort, hors de combat, hit points, death, dying]
    text:
      fr: À 0 point de vie (PV), un combattant est hors de combat et aucun soin ne le relève avant la fin. Un camp qui n'a plus personne debout a perdu.
      en: At 0 health points (HP) a fighter is out, and no healing brings it back during the fight. A side with nobody left standing has lost.
  - id: profiles
    origin: house
    title: {fr: Profils types, en: Stock profiles}
    aliases: [héros, adversaire ordinaire, brute, caractéristiques, hero, ordinary foe, stat block]
    text:
      fr: "Héros : {profiles[hero][health]} PV, Force {profiles[hero][stats][strength]}, Dextérité {profiles[hero][stats][dexterity]}, Intelligence {profiles[hero][stats][intelligence]}, Charisme {profiles[hero][stats][charisma]}, {profiles[hero][to_hit]:+} pour frapper, Athlétisme rang {profiles[hero][skills][athletics]}, vitesse {profiles[hero][speed]}, deux armes et magie martiale. Adversaire ordinaire : {profiles[ordinary][health]} PV, Force {profiles[ordinary][stats][strength]}, Dextérité {profiles[ordinary][stats][dexterity]}, vitesse {profiles[ordinary][speed]}. Brute : {profiles[brute][health]} PV, Force {profiles[brute][stats][strength]}, Intelligence {profiles[brute][stats][intelligence]}, vitesse {profiles[brute][speed]}. Le reste est à 0."
      en: "Hero: {profiles[hero][health]} HP, Strength {profiles[hero][stats][strength]}, Dexterity {profiles[hero][stats][dexterity]}, Intelligence {profiles[hero][stats][intelligence]}, Charisma {profiles[hero][stats][charisma]}, {profiles[hero][to_hit]:+} to hit, Athletics rank {profiles[hero][skills][athletics]}, speed {profiles[hero][speed]}, two weapons and battle magic. Ordinary foe: {profiles[ordinary][health]} HP, Strength {profiles[ordinary][stats][strength]}, Dexterity {profiles[ordinary][stats][dexterity]}, speed {profiles[ordinary][speed]}. Brute: {profiles[brute][health]} HP, Strength {profiles[brute][stats][strength]}, Intelligence {profiles[brute][stats][intelligence]}, speed {profiles[brute][speed]}. All else is 0."
  - id: grid
    origin: house
    title: {fr: Le plateau, en: The grid}
    aliases: [case, diagonale, ligne de vue, couvert, obstacle, square, diagonal, line of sight, cover]
    text:
      fr: Chaque case a huit voisines, et une diagonale compte pour 1. Les combattants et les obstacles bloquent le passage ; seuls les murs bloquent la vue. Un obstacle ne donne aucun bonus de défense.
      en: Each square has eight neighbours, and a diagonal counts as 1. Fighters and obstacles block the way; only walls block sight. An obstacle gives no bonus to defence.
