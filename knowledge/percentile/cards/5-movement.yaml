section: {fr: Se déplacer, en: Moving}
cards:
  - id: move
    origin: text
    title: {fr: Déplacement, en: Move}
    aliases: [marcher, avancer, bouger, walk]
    see: [engaged, free_attack]
    text:
      fr: Une demi-action permet de faire jusqu'à {half_move} cases, une action complète jusqu'à {speed} cases.
      en: A half action takes you up to {half_move} squares, a full action up to {speed} squares.
  - id: speed
    origin: reading
    title: {fr: Vitesse, en: Speed}
    text:
      fr: La vitesse de déplacement vaut {speed} cases, celles d'une action complète, ce qui se divise bien par deux. L'autre lecture retient les {half_move} cases de la demi-action.
      en: Speed is the {speed} squares of a full action, which halves evenly. The other reading takes the {half_move} squares of a half action.
  - id: engaged
    origin: text
    title: {fr: Engagé, en: Engaged}
    aliases: [au contact, adjacent, in melee]
    text:
      fr: Finir un déplacement sur une case adjacente à un adversaire vous engage au corps à corps avec lui.
      en: Ending a move on a square adjacent to a foe engages you in melee with it.
  - id: free_attack
    origin: house
    title: {fr: Attaque gratuite, en: Free attack}
    aliases: [attaque d'opportunité, attack of opportunity, quitter la mêlée, sans se désengager, leave melee, without disengaging]
    text:
      fr: Quitter l'allonge d'un adversaire lui offre d'abord une attaque de mêlée, sans coût, une fois par déplacement. Le désengagement et la manœuvre n'en provoquent pas.
      en: Leaving a foe's reach first gives it one melee attack, at no cost, once per move. Disengaging and manoeuvring draw none.
  - id: disengage
    origin: text
    title: {fr: Désengagement, en: Disengage}
    aliases: [rompre le combat, décrocher, break off, withdraw]
    see: [failed_disengage, speed]
    text:
      fr: Action complète. Sur un test d'Agilité, vous quittez la mêlée et parcourez jusqu'à la moitié de votre vitesse, sans offrir d'attaque gratuite à vos adversaires.
      en: Full action. On an Agility test you leave the melee and go up to half your speed, without giving your foes a free attack.
  - id: failed_disengage
    origin: reading
    title: {fr: Désengagement raté, en: A failed disengage}
    text:
      fr: Si le test d'Agilité échoue, vous restez sur place, l'action est dépensée et personne ne vous attaque. L'autre lecture vous laisse partir en subissant l'attaque gratuite.
      en: If the Agility test fails you stay where you are, the action is spent and nobody attacks you. The other reading lets you leave and take the free attack.
  - id: charge
    origin: text
    title: {fr: Charge, en: Charge}
    aliases: [charger, foncer, se ruer, rush]
    see: [charge_path]
    text:
      fr: Action complète, contre un adversaire distant d'au moins {charge_least} cases. Vous courez jusqu'à lui et le frappez à {charge_bonus:+} en CC.
      en: Full action, against a foe at least {charge_least} squares away. You rush up to it and strike at WS {charge_bonus:+}.
  - id: charge_path
    origin: house
    title: {fr: Trajet d'une charge, en: The path of a charge}
    text:
      fr: Une charge porte à {charge_most} cases au plus, par un chemin dégagé et sans détour. On ne charge pas quand on est déjà engagé.
      en: A charge reaches {charge_most} squares at most, along a clear path with no detour. You cannot charge while engaged.
  - id: run
    origin: text
    title: {fr: Course, en: Run}
    aliases: [courir, sprinter, sprint]
    see: [run_distance, running_reactions]
    text:
      fr: Action complète. Jusqu'à votre prochain tour, on vous tire dessus à {running_shot_penalty:+} en CT, mais on vous frappe en mêlée à {running_melee_bonus:+} en CC.
      en: Full action. Until your next turn, shots at you are at BS {running_shot_penalty:+}, but melee attacks on you are at WS {running_melee_bonus:+}.
  - id: run_distance
    origin: house
    title: {fr: Distance de course, en: Running distance}
    text:
      fr: Une course couvre jusqu'à {run_distance} cases.
      en: A run covers up to {run_distance} squares.
  - id: running_reactions
    origin: reading
    title: {fr: Réagir en courant, en: Reacting on the run}
    text:
      fr: Un coureur peut encore esquiver et parer ; son manque de défense explique seulement le bonus des attaquants. L'autre lecture le prive de réaction.
      en: A runner can still dodge and parry; their lack of defence only explains the attackers' bonus. The other reading denies them reactions.
  - id: tactical_advance
    origin: text
    title: {fr: Déplacement tactique, en: Tactical advance}
    aliases: [d'abri en abri, cover to cover]
    see: [cover, speed]
    text:
      fr: Action complète. Vous passez d'un abri à un autre, dans la limite de votre vitesse, et comptez comme à couvert sur tout le trajet.
      en: Full action. You go from one covered position to another, up to your speed, and count as in cover the whole way.
  - id: stand
    origin: text
    title: {fr: Se lever, en: Stand up}
    aliases: [se relever, monter en selle, get up, mount]
    see: [prone, riding]
    text:
      fr: Une demi-action suffit pour se remettre debout, enfourcher une monture ou embarquer dans un véhicule.
      en: A half action is enough to get back on your feet, climb onto a mount or board a vehicle.
  - id: riding
    origin: house
    title: {fr: Montures et véhicules, en: Mounts and vehicles}
    text:
      fr: En selle ou à bord, vos distances de déplacement sont multipliées par {mounted_pace}. Descendre coûte une demi-action ; être renversé vous désarçonne.
      en: Mounted or aboard, your movement distances are multiplied by {mounted_pace}. Getting off takes a half action; being knocked down unseats you.
