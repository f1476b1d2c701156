section: {fr: Réagir, en: Reacting}
cards:
  - id: reactions
    origin: house
    title: {fr: Réactions, en: Reactions}
    aliases: [nombre de réactions, surprise, reactions per round]
    text:
      fr: Chacun a une seule réaction, disponible dès le début du combat et renouvelée au début de son tour. On voit venir les attaques, sauf si le scénario vous dit pris au dépourvu, ce qui dure jusqu'à votre premier tour.
      en: Everyone has one reaction, available as soon as the fight opens and regained whenever their turn begins. Fighters see attacks coming unless the scenario has them unaware, which lasts until their first turn.
  - id: dodge
    origin: text
    title: {fr: Esquive, en: Dodge}
    aliases: [esquiver, éviter, evade, duck]
    see: [dodging_bursts, reactions, counter_attack]
    text:
      fr: Réaction ouverte à tous, même sans entraînement, si l'on a conscience de l'attaque. Elle se tente après une touche et avant le jet de dégâts. Un test d'Esquive réussi change la touche en coup manqué.
      en: A reaction open to everyone, trained or not, if they are aware of the attack. It is tried after a hit and before the damage roll. A passed Dodge test turns the hit into a miss.
  - id: dodging_bursts
    origin: reading
    title: {fr: Esquiver des tirs, en: Dodging shots}
    text:
      fr: Les tirs peuvent être esquivés, et une esquive réussie annule toutes les touches d'une rafale sur vous. L'autre lecture n'en annule qu'une.
      en: Shots can be dodged, and a successful dodge cancels every hit of a burst on you. The other reading cancels only one.
  - id: parry
    origin: text
    title: {fr: Parade, en: Parry}
    aliases: [parer, bloquer, block]
    see: [reactions, counter_attack]
    text:
      fr: Réaction contre une attaque de corps à corps uniquement, jamais contre un tir. Il faut une arme de mêlée dégainée et avoir conscience du coup. Après la touche, un test de Capacité de Combat (CC) réussi l'annule, sans jet de dégâts.
      en: A reaction against melee attacks only, never against a shot. It takes a drawn melee weapon and awareness of the blow. After the hit, a passed Weapon Skill (WS) test cancels it, with no damage roll.
  - id: counter_attack
    origin: text
    title: {fr: Contre-attaque, en: Counter-attack}
    aliases: [riposte, riposter, strike back]
    see: [counter_attack_cost]
    text:
      fr: Après une esquive ou une parade réussie, on peut riposter par une attaque normale, sur un test de Capacité de Combat (CC).
      en: After a successful dodge or parry, you may strike back with a normal attack, on a Weapon Skill (WS) test.
  - id: counter_attack_cost
    origin: reading
    title: {fr: Coût de la contre-attaque, en: What a counter-attack costs}
    text:
      fr: >-
        La contre-attaque fait partie de la défense, pour tout combattant, contre un assaillant adjacent. Elle peut
        être parée ou esquivée, jamais contrée à son tour, et ignore le malus de l'attaque prudente. L'autre
        lecture la réserve aux joueurs et lui fait coûter une seconde réaction.
      en: >-
        The counter-attack is part of the defence, for any fighter, against an adjacent attacker. It can be parried
        or dodged, never countered in turn, and ignores the guarded attack's penalty. The other reading keeps it
        for players and makes it cost a second reaction.
