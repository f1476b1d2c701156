section: {fr: Attaquer, en: Attacking}
cards:
  - id: standard_attack
    origin: text
    title: {fr: Attaque standard, en: Standard attack}
    aliases: [frapper, tirer, attaque normale, strike, shoot, single shot]
    see: [weapon_talent, damage]
    text:
      fr: Demi-action. Un seul coup ou un seul tir, qui touche sur un test de Capacité de Combat (CC) en mêlée ou de Capacité de Tir (CT) à distance.
      en: Half action. One blow or one shot, which hits on a Weapon Skill (WS) test in melee or a Ballistic Skill (BS) test at range.
  - id: weapon_talent
    origin: text
    title: {fr: Talent d'arme, en: Weapon talent}
    aliases: [arme non maîtrisée, sans formation, untrained weapon]
    text:
      fr: Une arme qui réclame un talent reste utilisable par qui ne l'a pas, à {talent_penalty:+} en CC ou en CT.
      en: A weapon that calls for a talent can still be used without it, at {talent_penalty:+} to WS or BS.
  - id: all_out_attack
    origin: text
    title: {fr: Attaque à outrance, en: All-out attack}
    aliases: [tout donner, sans garde, reckless attack]
    see: [until_next_turn]
    text:
      fr: Action complète, en mêlée. Le coup se joue à {all_out_bonus:+} en CC. En échange, l'attaquant renonce à parer et à esquiver jusqu'à son prochain tour.
      en: Full action, in melee. The blow is rolled at WS {all_out_bonus:+}. In return the attacker gives up parrying and dodging until their next turn.
  - id: guarded_attack
    origin: text
    title: {fr: Attaque prudente, en: Guarded attack}
    aliases: [sans se découvrir, cautious attack, careful attack]
    see: [until_next_turn]
    text:
      fr: Action complète, en mêlée. Le coup se joue à {guarded_attack_penalty:+} en CC. En échange, parade et esquive gagnent {guarded_defence_bonus:+} jusqu'à la prochaine action de l'attaquant.
      en: Full action, in melee. The blow is rolled at WS {guarded_attack_penalty:+}. In return, parries and dodges gain {guarded_defence_bonus:+} until the attacker's next action.
  - id: until_next_turn
    origin: reading
    title: {fr: Durée des postures, en: How long a stance lasts}
    text:
      fr: Les effets d'une attaque à outrance ou prudente cessent quand votre propre tour recommence. On pourrait aussi les arrêter au tour de n'importe qui, ou à votre première réaction.
      en: The effects of an all-out or guarded attack end when your own turn comes round again. They could also be read as ending on anyone's turn, or at your first reaction.
  - id: multiple_attacks
    origin: text
    title: {fr: Attaques multiples, en: Multiple attacks}
    aliases: [deux armes, attaque rapide, attaque éclair, two weapons, dual wield]
    see: [attack_talents, talent_or_off_hand]
    text:
      fr: Action complète. Le talent Attaque rapide ou Attaque éclair donne plusieurs attaques. À défaut, une arme tenue dans la main non directrice donne une attaque supplémentaire.
      en: Full action. The Swift Attack or Lightning Attack talent grants several attacks. Failing that, a weapon held in the off hand grants one extra attack.
  - id: attack_talents
    origin: house
    title: {fr: Talents d'attaque, en: Attack talents}
    aliases: [main faible, main gauche, off hand, swift attack, lightning attack]
    text:
      fr: Attaque rapide donne {swift_attacks} attaques de mêlée, Attaque éclair en donne {lightning_attacks}. L'attaque de la main faible se joue à {off_hand_penalty:+}. Chacune a son jet et peut avoir sa cible.
      en: Swift Attack gives {swift_attacks} melee attacks and Lightning Attack gives {lightning_attacks}. The off-hand attack is rolled at {off_hand_penalty:+}. Each has its own roll and may have its own target.
  - id: talent_or_off_hand
    origin: reading
    title: {fr: Talent ou seconde arme, en: Talent or second weapon}
    text:
      fr: Les attaques d'un talent et celle de la main faible ne se cumulent pas, car le texte présente la seconde comme un repli. L'autre lecture les additionne.
      en: A talent's attacks and the off-hand attack do not stack, since the text offers the latter as a fallback. The other reading adds them up.
  - id: called_shot
    origin: text
    title: {fr: Coup ciblé, en: Called shot}
    aliases: [viser la tête, tir localisé, headshot, aim for a body part]
    see: [called_blow, hit_location]
    text:
      fr: Action complète. Annoncez une partie du corps, puis testez la CT à {called_shot_penalty:+}. Une touche arrive là où vous l'avez dit, sans déterminer de localisation.
      en: Full action. Name a body part, then test BS at {called_shot_penalty:+}. A hit lands where you said, with no location to work out.
  - id: called_blow
    origin: reading
    title: {fr: Coup ciblé en mêlée, en: Called shots in melee}
    text:
      fr: Le coup ciblé vaut aussi au corps à corps, à {called_shot_penalty:+} en CC. Le texte ne nomme que la CT, et l'on peut donc le réserver au tir.
      en: A called shot also works in melee, at WS {called_shot_penalty:+}. The text names only BS, so it can be read as ranged only.
  - id: stun
    origin: text
    title: {fr: Assommement, en: Stun}
    aliases: [assommer, mettre K.-O., non létal, knock out, non-lethal]
    see: [stun_cost, knocked_out]
    text:
      fr: >-
        Action complète, avec une arme de mêlée ou à mains nues. Jouez une attaque, à {stun_penalty:+} sans le talent
        Assommement. Si elle touche, comparez 1d10 + votre bonus de Force à 1d10 + le bonus d'Endurance de la
        cible, +1 par point d'armure à la tête. Un total égal ou supérieur l'assomme.
      en: >-
        Full action, bare-handed or with a melee weapon. Roll an attack, at {stun_penalty:+} without the Stun talent.
        On a hit, compare 1d10 + your Strength bonus with 1d10 + the target's Toughness bonus, +1 per point of
        head armour. An equal or higher total stuns it.
  - id: stun_cost
    origin: reading
    title: {fr: Assommer sans blesser, en: Stunning without wounding}
    text:
      fr: L'assommement prend une action complète, n'inflige aucun dégât et peut être paré ou esquivé. Comme il se résout à la façon d'une attaque standard, on pourrait y voir une demi-action qui blesse.
      en: A stun takes a full action, deals no damage, and can be parried or dodged. Since it resolves like a standard attack, it could be read as a half action that wounds.
  - id: aim
    origin: text
    title: {fr: Viser, en: Aim}
    aliases: [ajuster, prendre son temps, take aim, line up]
    see: [aim_carries_over]
    text:
      fr: Viser une demi-action donne {half_aim_bonus:+} à l'attaque suivante, en mêlée comme au tir ; viser une action complète donne {full_aim_bonus:+}. Le bonus est perdu si l'attaque ne suit pas immédiatement.
      en: Aiming for a half action gives {half_aim_bonus:+} to the next attack, melee or ranged; aiming for a full action gives {full_aim_bonus:+}. The bonus is lost unless the attack follows immediately.
  - id: aim_carries_over
    origin: reading
    title: {fr: Garder sa visée, en: Keeping an aim}
    text:
      fr: La visée tient jusqu'à votre toute prochaine action, même au tour suivant, et sert à un seul jet d'attaque. Toute autre action, et toute réaction, la fait perdre. À la lettre, une visée complète ne servirait jamais.
      en: An aim lasts until your very next action, even next turn, and helps one attack roll. Any other action, and any reaction, loses it. Taken literally, a full aim could never be used.
  - id: feint
    origin: text
    title: {fr: Feinte, en: Feint}
    aliases: [feinter, tromper, fake out]
    see: [feint_target, opposed_tests]
    text:
      fr: Demi-action, test opposé de CC. Si vous gagnez, l'adversaire ne pourra ni esquiver ni parer votre attaque suivante. Ce gain disparaît si vous enchaînez sur autre chose qu'une attaque standard.
      en: Half action, opposed WS test. If you win, the foe can neither dodge nor parry your next attack. The gain is lost if you follow with anything but a standard attack.
  - id: feint_target
    origin: reading
    title: {fr: Qui est feinté, en: Who is fooled}
    text:
      fr: La feinte ne vaut que contre l'adversaire trompé, et peut attendre le tour suivant. Elle ne se combine pas avec une visée, chacune annulant l'autre. L'autre lecture l'étend à toute cible.
      en: A feint works only against the foe who was fooled, and can wait until next turn. It does not combine with an aim, as each cancels the other. The other reading extends it to any target.
  - id: defensive_stance
    origin: text
    title: {fr: Posture défensive, en: Defensive stance}
    aliases: [défense totale, se protéger, full defence]
    text:
      fr: Action complète, sans attaquer. Jusqu'à votre prochain tour, on vous attaque en mêlée à {defensive_stance_penalty:+} en CC. Les tirs ne sont pas gênés.
      en: Full action, with no attack. Until your next turn, melee attacks on you are at WS {defensive_stance_penalty:+}. Shots are not hindered.
