section: {fr: Viser une zone, en: Body zones}
cards:
  - id: called_zone
    origin: text
    title: {fr: Zone visée, en: Called zone}
    aliases: [viser, localisation, partie du corps, coup ciblé, called shot, aim, hit location, body part]
    see: [trunk, zone_modifiers, zone_effects]
    text:
      fr: Au moment de son jet de CC, l'attaquant peut viser une zone du corps. Le MJ fixe alors un bonus ou un malus à ce jet, selon l'adversaire et ses protections.
      en: When making the Melee roll, the attacker may aim at a zone of the body. The GM then sets a bonus or a penalty on that roll, to suit the foe and their protection.
  - id: trunk
    origin: text
    title: {fr: Tronc, en: Trunk}
    aliases: [torse, zone par défaut, sans viser, torso, default location]
    text:
      fr: Faute de zone annoncée, le coup porte sur le tronc, c'est-à-dire le torse.
      en: When no zone is called, the blow goes to the trunk, that is the torso.
  - id: zone_effects
    origin: text
    title: {fr: Effet de la zone touchée, en: What the zone changes}
    see: [points_lost, arm, leg, head, throat]
    text:
      fr: Une même blessure n'a pas partout le même effet. Au bras, 2 points laissent le combat se poursuivre ; à une gorge sans protection, ces 2 points tuent.
      en: The same wound does not do the same everywhere. On an arm, 2 points let the fight go on; on an unprotected throat, those 2 points kill.
  - id: hidden_zone
    origin: reading
    title: {fr: Zone secrète, en: The zone is secret}
    text:
      fr: Le défenseur choisit sa défense sans connaître la zone visée, qui n'est révélée qu'avec le jet de CC. Dans l'autre lecture, il la connaît avant de choisir.
      en: The defender chooses a defence without knowing the zone, which is only revealed with the Melee roll. In the other reading they know it before choosing.
  - id: points_lost
    origin: reading
    title: {fr: Seuils des zones, en: Zone thresholds}
    text:
      fr: L'effet d'une zone dépend des points de blessure réellement perdus, après parade et armure. L'autre lecture compte les dégâts lancés.
      en: A zone's effect depends on the wound points really lost, after parry and armour. The other reading counts the damage rolled.
  - id: zone_modifiers
    origin: house
    title: {fr: Malus par zone, en: Modifiers by zone}
    text:
      fr: "Modificateurs habituels au jet de CC : tronc 0, bras {arm_penalty:+}, jambe {leg_penalty:+}, tête {head_penalty:+}, gorge {throat_penalty:+}. Le MJ peut en inscrire d'autres sur la fiche d'un adversaire."
      en: "The usual modifiers to the Melee roll: trunk 0, arm {arm_penalty:+}, leg {leg_penalty:+}, head {head_penalty:+}, throat {throat_penalty:+}. The GM may write others on a foe's sheet."
  - id: arm
    origin: house
    title: {fr: Coup au bras, en: Blow to the arm}
    aliases: [bras blessé, hurt arm]
    text:
      fr: Viser le bras se fait à {arm_penalty:+}. Qui y perd au moins {maiming_loss} points d'un seul coup a {hurt_arm_penalty:+} en CC, parades comprises, pour le reste du combat. Ce malus ne s'applique qu'une fois.
      en: The arm is aimed at with {arm_penalty:+}. Losing {maiming_loss} points or more there in one blow gives {hurt_arm_penalty:+} to Melee, parries included, for the rest of the fight. That penalty applies only once.
  - id: leg
    origin: house
    title: {fr: Coup à la jambe, en: Blow to the leg}
    aliases: [jambe blessée, hurt leg]
    text:
      fr: Viser la jambe se fait à {leg_penalty:+}. Qui y perd au moins {maiming_loss} points d'un seul coup a {hurt_leg_penalty:+} en Esquive pour le reste du combat. Ce malus ne s'applique qu'une fois.
      en: The leg is aimed at with {leg_penalty:+}. Losing {maiming_loss} points or more there in one blow gives {hurt_leg_penalty:+} to Dodge for the rest of the fight. That penalty applies only once.
  - id: head
    origin: house
    title: {fr: Coup à la tête, en: Blow to the head}
    aliases: [crâne, visage, skull, headshot]
    text:
      fr: Viser la tête se fait à {head_penalty:+}. Les points perdus, après parade et armure, y sont multipliés par {head_factor}.
      en: The head is aimed at with {head_penalty:+}. The points lost there, after parry and armour, are multiplied by {head_factor}.
  - id: throat
    origin: house
    title: {fr: Coup à la gorge, en: Blow to the throat}
    aliases: [égorger, cou, tuer d'un coup, mort instantanée, neck, instant kill]
    see: [zone_effects]
    text:
      fr: Viser la gorge se fait à {throat_penalty:+}. Y perdre au moins {throat_lethal_loss} points tue sur le coup si elle n'a aucune armure ; protégée, c'est une blessure ordinaire.
      en: The throat is aimed at with {throat_penalty:+}. Losing {throat_lethal_loss} points or more there kills outright if it has no armour; if it has, the wound is an ordinary one.
