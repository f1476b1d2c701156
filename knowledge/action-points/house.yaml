ties_hit:
  card: ties
  title: {fr: Égaler la défense touche, en: Meeting the defence hits}
  aliases: [égalité, ties, tie]
  values:
    true: {fr: "Une attaque qui égale la défense touche.", en: "An attack that equals the defence hits."}
    false: {fr: "Une attaque doit dépasser la défense pour toucher ; l'égalité manque. Égaler une difficulté réussit toujours.", en: "An attack must exceed the defence to hit; a tie misses. Meeting a difficulty still succeeds."}
passive_defence:
  card: passive_defence
  title: {fr: Défense passive, en: Passive defence}
  values:
    true: {fr: "L'esquive et la parade comptent toujours dans la défense, même sans réaction.", en: "Dodge and parry always count towards defence, even with no reaction."}
    false: {fr: "L'esquive et la parade ne comptent dans la défense que si l'on dépense une réaction.", en: "Dodge and parry count towards defence only when a reaction is spent."}
guard_lasts:
  card: guard_duration
  title: {fr: Durée d'une défense active, en: How long an active defence lasts}
  values:
    turn: {fr: "Une défense active ne dure que le tour en cours.", en: "An active defence lasts only for the turn under way."}
    round: {fr: "Une défense active dure jusqu'au début de votre prochain tour.", en: "An active defence lasts until your next turn starts."}
    fight: {fr: "Une défense active dure tout le combat contre le même attaquant.", en: "An active defence lasts the whole fight against that attacker."}
grab_on_tie:
  card: grab_margin
  title: {fr: Saisie tout juste réussie, en: A grab that only meets the difficulty}
  values:
    true: {fr: "Une saisie qui égale la difficulté retire déjà 1 case de vitesse, et chaque point au-delà une de plus.", en: "A grab that meets the difficulty already takes 1 square off speed, and each point beyond it one more."}
    false: {fr: "Une saisie qui égale la difficulté ne crée aucune prise ; seuls comptent les points au-delà.", en: "A grab that only meets the difficulty makes no hold; only points beyond it count."}
slowed_can_dodge:
  card: constrained
  title: {fr: Esquive d'un combattant ralenti ou à terre, en: Dodge when slowed or prone}
  values:
    true: {fr: "Seul un combattant Agrippé perd son esquive passive ; ralenti ou à terre, il la garde.", en: "Only a Grappled fighter loses its passive dodge; slowed or prone, it keeps it."}
    false: {fr: "Un combattant ralenti par une prise, Agrippé ou à terre perd son esquive passive.", en: "A fighter who is slowed by a hold, Grappled or prone loses its passive dodge."}
miss_eases_disarm:
  card: disarm_difficulty
  title: {fr: Un gros raté facilite le désarmement, en: A bad miss makes disarming easier}
  values:
    true: {fr: "Ce qui a manqué à l'attaque se retranche de la difficulté pour désarmer.", en: "What the attack fell short by comes off the difficulty of disarming."}
    false: {fr: "Ce qui a manqué à l'attaque s'ajoute à la difficulté pour désarmer.", en: "What the attack fell short by is added to the difficulty of disarming."}
active_defence_bonus:
  card: defence_values
  title: {fr: Bonus de défense active, en: Active defence bonus}
  aliases: [bonus de parade, bonus d'esquive, parry bonus, dodge bonus]
  text: {fr: "Une parade ou une esquive active ajoute {value} à la défense.", en: "An active parry or dodge adds {value} to defence."}
spell_cost:
  card: cast_spell
  title: {fr: Coût d'un sort, en: Cost of a spell}
  text: {fr: "Lancer un sort coûte par défaut {value} PA.", en: "Casting a spell costs {value} AP by default."}
difficulty:
  card: rolls
  title: {fr: Difficulté ordinaire, en: Ordinary difficulty}
  text: {fr: "Un jet ordinaire, hors attaque et saisie, se fait contre {value}.", en: "An ordinary roll, other than an attack or a grab, is made against {value}."}
