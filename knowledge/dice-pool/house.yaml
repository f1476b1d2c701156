pool_die:
  card: d10_pool
  title: {fr: Dé de la réserve, en: Pool die}
  aliases: [d10, d12]
  values:
    12: {fr: "Les tests se lancent en d12.", en: "Tests are rolled with d12s."}
    10: {fr: "Les tests se lancent en d10, et chaque seuil ou prix de localisation baisse de 2.", en: "Tests are rolled with d10s, and every threshold and location price drops by 2."}
stance_counts_twice:
  card: melee_defence
  title: {fr: Attitude comptée deux fois en mêlée, en: Stance counted twice in melee}
  values:
    true: {fr: "L'attitude compte deux fois dans la défense de mêlée.", en: "The stance counts twice towards melee defence."}
    false: {fr: "L'attitude compte une seule fois dans la défense de mêlée.", en: "The stance counts once towards melee defence."}
aim_frees_any_success:
  card: aimed_shot
  title: {fr: Localisation libre en visant, en: Free location when aiming}
  values:
    true: {fr: "Sur un tir visé, toute réussite s'échange contre n'importe quelle localisation.", en: "On an aimed shot, any success may be traded for any location."}
    false: {fr: "Sur un tir visé, seule une réussite sous le seuil ordinaire s'échange contre n'importe quelle localisation.", en: "On an aimed shot, only a success under the ordinary threshold may be traded for any location."}
stopped_hits_wear:
  card: absorption
  title: {fr: Un coup arrêté use l'armure, en: A stopped hit wears armour}
  aliases: [usure, wear]
  values:
    true: {fr: "Tout coup use l'armure, même s'il ne la perce pas.", en: "Every hit wears armour, even one that does not penetrate."}
    false: {fr: "Seuls les coups qui percent l'armure l'usent.", en: "Only hits that penetrate armour wear it."}
first_burst_can_jam:
  card: short_burst
  title: {fr: La première petite rafale peut s'enrayer, en: The first short burst can jam}
  values:
    true: {fr: "Chaque petite rafale demande un jet de fiabilité.", en: "Every short burst calls for a reliability roll."}
    false: {fr: "Une petite rafale ne demande de jet de fiabilité qu'après le premier tir du round.", en: "A short burst calls for a reliability roll only after the round's first shot."}
worse_domain_counts:
  card: imposed_domain
  title: {fr: Le moins bon de deux domaines, en: The worse of two domains}
  values:
    true: {fr: "Quand le MJ impose deux domaines, c'est le moins bon qui compte.", en: "When the GM imposes two domains, the worse one counts."}
    false: {fr: "Quand le MJ impose deux domaines, c'est le meilleur qui compte.", en: "When the GM imposes two domains, the better one counts."}
ranged_defence:
  card: ranged_defence
  title: {fr: Défense à distance de base, en: Base ranged defence}
  text: {fr: "La défense à distance vaut {value}, avant l'attitude et le couvert.", en: "Ranged defence is {value}, before stance and cover."}
blast_radius:
  card: blast_reach
  title: {fr: Rayon d'une explosion, en: Blast radius}
  aliases: [rayon de la grenade, grenade radius]
  text: {fr: "Le souffle d'une grenade porte à {value} m.", en: "A grenade's blast reaches {value} m."}
pain_threshold:
  card: pain_threshold
  title: {fr: Seuil des tests de douleur, en: Threshold of pain tests}
  text: {fr: "Les tests de douleur se font au seuil {value}, compté en d12.", en: "Pain tests are rolled at threshold {value}, as counted on a d12."}
