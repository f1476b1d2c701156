section: {fr: Lutter et bousculer, en: Wrestling and shoving}
cards:
  - id: knock_down
    origin: text
    title: {fr: Renversement, en: Knock-down}
    aliases: [faire tomber, plaquer, bousculer, tackle, trip]
    see: [knock_down_gap, prone]
    text:
      fr: >-
        Demi-action, test opposé de Force, à {knock_down_momentum:+} juste après une demi-action de déplacement. Si vous
        gagnez, l'adversaire est à terre et devra se lever ; avec {knock_down_gap} degrés d'avance ou plus, il subit aussi
        votre bonus de Force (BF) en dégâts. S'il gagne, il reste debout ; s'il gagne de {knock_down_gap} degrés ou plus
        alors que votre test est raté, vous tombez à terre.
      en: >-
        Half action, opposed Strength test, at {knock_down_momentum:+} straight after a half action of movement. If you
        win, the foe is prone and must stand; by {knock_down_gap} degrees or more, it also takes your Strength bonus (SB)
        as damage. A foe that wins keeps its feet; should it lead by {knock_down_gap} degrees or more while your test failed, you fall prone.
  - id: knock_down_gap
    origin: reading
    title: {fr: Écart au renversement, en: The gap in a knock-down}
    text:
      fr: Les {knock_down_gap} degrés sont l'écart entre les deux jets, et non les degrés du seul vainqueur. Le bonus d'élan va à l'attaquant, pour un déplacement fait dans le même tour.
      en: The {knock_down_gap} degrees are the gap between the two rolls, and not the winner's own degrees. The momentum bonus is the attacker's, for a move made in the same turn.
  - id: manoeuvre
    origin: text
    title: {fr: Manœuvre, en: Manoeuvre}
    aliases: [repousser, faire reculer, jeu de jambes, push back, maneuver]
    see: [metres_and_squares]
    text:
      fr: Demi-action, test opposé de CC. Si vous gagnez, vous déplacez l'adversaire de 1 mètre où vous voulez, jamais dans un obstacle ni dans un autre combattant. Vous pouvez vous-même avancer de 1 mètre.
      en: Half action, opposed WS test. If you win, you shift the foe 1 metre whichever way you like, never into an obstacle or another fighter. You may advance 1 metre yourself.
  - id: metres_and_squares
    origin: reading
    title: {fr: Mètres et cases, en: Metres and squares}
    text:
      fr: Le mètre de la manœuvre est une case, pour que la poussée tombe juste sur la carte. Le texte emploie les deux unités sans dire qu'elles sont égales.
      en: The metre of a manoeuvre is one square, so that the push fits the map. The text uses both units without saying that they are the same.
  - id: grapple
    origin: text
    title: {fr: Saisie, en: Grapple}
    aliases: [lutte, empoignade, agripper, ceinturer, wrestle, grab]
    see: [grapple_holder, grapple_held, starting_a_grapple]
    text:
      fr: Action complète. Tant que deux combattants luttent, la saisie est la seule action permise à l'un comme à l'autre, et elle se règle par un test opposé de Force.
      en: Full action. While two fighters are locked together, the grapple is the only action open to either, and it is settled by an opposed Strength test.
  - id: grapple_holder
    origin: text
    title: {fr: Tenir un adversaire, en: Holding a foe}
    aliases: [étrangler, dégâts à mains nues, choke, unarmed damage]
    see: [unarmed_blows]
    text:
      fr: Celui qui tient tente un test opposé de Force. Gagné, il inflige des dégâts à mains nues, {unarmed_damage} + bonus de Force (BF), et l'armure compte double. Perdu, il ne blesse pas, mais garde sa prise.
      en: The holder makes an opposed Strength test. A win deals unarmed damage, {unarmed_damage} + Strength bonus (SB), and armour counts double. A loss deals nothing, but the hold is kept.
  - id: grapple_held
    origin: text
    title: {fr: Se sortir d'une saisie, en: Getting out of a grapple}
    aliases: [se dégager, se libérer, break free, escape a hold]
    text:
      fr: Celui qui est tenu tente un test opposé de Force. Gagné, il se libère ou prend le contrôle de la prise, à son choix ; dans ce cas, il pourra blesser dès son action suivante.
      en: The fighter who is held makes an opposed Strength test. On a win they break free or take control of the hold, as they prefer; they can then deal damage from their next action.
  - id: unarmed_blows
    origin: reading
    title: {fr: Coups à mains nues, en: Unarmed blows}
    aliases: [coup de poing, punch]
    text:
      fr: Tout coup à mains nues inflige {unarmed_damage} + BF contre une armure multipliée par {unarmed_armour_factor}, car le texte appelle ces dégâts ordinaires. L'autre lecture ne double l'armure que dans une saisie.
      en: Every unarmed blow deals {unarmed_damage} + SB against armour multiplied by {unarmed_armour_factor}, since the text calls that damage ordinary. The other reading doubles armour only in a grapple.
  - id: starting_a_grapple
    origin: house
    title: {fr: Engager une saisie, en: Starting a grapple}
    text:
      fr: >-
        Saisir un adversaire adjacent demande une action complète et un test de CC, qu'il peut parer ou esquiver.
        Ce premier coup ne blesse pas ; ensuite, chaque test gagné par celui qui tient inflige au moins
        {grapple_least_damage}. Les lutteurs n'ont pas de réaction. Lâcher est gratuit, et la prise cède si l'un des deux
        est déplacé ou hors de combat.
      en: >-
        Seizing an adjacent foe takes a full action and a WS test, which it may parry or dodge. That first step
        deals no damage; afterwards each test that the holder wins deals at least {grapple_least_damage}. Grapplers have no
        reactions. Letting go is free, and the hold breaks if either is moved or put out of the fight.
