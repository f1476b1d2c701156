# The readings and figures that a table may switch. Each key is a field of the system's rules.
off_hand_with_talent:
  card: talent_or_off_hand
  title: {fr: Cumul du talent et de la main faible, en: Talent and off hand stack}
  aliases: [cumul des attaques, seconde arme, stacking attacks, second weapon]
  values:
    true: {fr: "L'attaque de la main faible s'ajoute à celles d'Attaque rapide ou d'Attaque éclair.", en: "The off-hand attack is added to those of Swift Attack or Lightning Attack."}
    false: {fr: "Les attaques d'un talent et celle de la main faible ne se cumulent pas.", en: "A talent's attacks and the off-hand attack do not stack."}
called_blows:
  card: called_blow
  title: {fr: Coup ciblé en mêlée, en: Called shots in melee}
  aliases: [coup ciblé au corps à corps, melee called shots]
  values:
    true: {fr: "Le coup ciblé vaut aussi au corps à corps, avec le même malus en CC.", en: "A called shot also works in melee, with the same penalty to WS."}
    false: {fr: "Le coup ciblé est réservé au tir, et ne se joue pas au corps à corps.", en: "A called shot is for shooting only, and cannot be made in melee."}
feint_fools_all:
  card: feint_target
  title: {fr: Feinte valable contre tous, en: A feint works on any target}
  aliases: [feinte, feint]
  values:
    true: {fr: "Après une feinte réussie, l'attaque standard suivante ne peut être ni parée ni esquivée, quelle que soit sa cible. Elle ne se combine pas avec une visée.", en: "After a feint is won, the next standard attack can be neither parried nor dodged, whoever its target is. It does not combine with an aim."}
    false: {fr: "La feinte ne vaut que contre l'adversaire trompé. Elle ne se combine pas avec une visée.", en: "A feint works only against the foe who was fooled. It does not combine with an aim."}
failed_disengage_leaves:
  card: failed_disengage
  title: {fr: Partir malgré un désengagement raté, en: Leaving on a failed disengage}
  aliases: [désengagement raté, failed disengage]
  values:
    true: {fr: "Si le test d'Agilité d'un désengagement échoue, vous partez quand même, en subissant les attaques gratuites.", en: "If a disengage's Agility test fails you leave anyway, and take the free attacks."}
    false: {fr: "Si le test d'Agilité d'un désengagement échoue, vous restez sur place et personne ne vous attaque.", en: "If a disengage's Agility test fails you stay where you are, and nobody attacks you."}
runners_react:
  card: running_reactions
  title: {fr: Réagir en courant, en: Reacting on the run}
  aliases: [esquiver en courant, parer en courant, dodge while running, parry while running]
  values:
    true: {fr: "Un coureur peut encore esquiver et parer.", en: "A runner can still dodge and parry."}
    false: {fr: "Un coureur ne peut ni esquiver ni parer jusqu'à son prochain tour.", en: "A runner can neither dodge nor parry until their next turn."}
first_hit_in_cap:
  card: burst_cap
  title: {fr: Première touche comptée dans la cadence, en: The first hit counts against the rating}
  aliases: [plafond d'une rafale, cadence, burst cap, rate of fire]
  values:
    true: {fr: "Une rafale touche au plus autant de fois que la cadence de l'arme, première touche comprise.", en: "A burst hits at most as many times as the weapon's rating, the first hit included."}
    false: {fr: "La cadence ne limite que les touches supplémentaires : une rafale touche au plus cadence + 1 fois.", en: "The rating limits only the extra hits, so a burst hits at most rating + 1 times."}
cover_armour:
  card: cover
  title: {fr: Armure du couvert, en: Armour from cover}
  aliases: [couvert, abri, cover]
  text: {fr: "Le couvert ajoute {value} d'armure contre les tirs.", en: "Cover adds {value} armour against shots."}
head_damage:
  card: hit_location
  title: {fr: Dégâts en plus à la tête, en: Extra damage to the head}
  aliases: [dégâts à la tête, head damage, headshot]
  text: {fr: "Une touche à la tête ajoute {value} aux dégâts.", en: "A hit to the head adds {value} to the damage."}
