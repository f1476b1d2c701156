# The readings and figures that a table may switch. Each key is a field of the system's rules.
reroll_initiative:
  card: initiative_each_round
  title: {fr: Relancer l'initiative, en: Rerolling initiative}
  aliases: [initiative à chaque round, relance de l'initiative, reroll initiative, initiative every round]
  values:
    true: {fr: "L'initiative se relance à chaque round.", en: "Initiative is rolled again every round."}
    false: {fr: "Chacun ne lance l'initiative qu'une fois et garde ce jet tout le combat ; les bonus et malus d'un round s'y ajoutent encore.", en: "Everyone rolls initiative once and keeps that roll for the whole fight; a round's bonuses and penalties still apply to it."}
parry_stops_all:
  card: parry_subtracts
  title: {fr: La parade annule le coup, en: A parry cancels the blow}
  aliases: [parade totale, parade arrête tout, parry stops everything, full parry]
  values:
    true: {fr: "Une parade réussie annule le coup entier, sans calculer de valeur de parade.", en: "A successful parry cancels the whole blow, with no parry value to work out."}
    false: {fr: "Une parade réussie réduit les dégâts de sa valeur, jusqu'à 0 au mieux.", en: "A successful parry reduces damage by its value, to 0 at best."}
roll_wasted_defence:
  card: wasted_defence
  title: {fr: Lancer la défense dans le vide, en: Rolling a wasted defence}
  aliases: [défense dans le vide, wasted defence]
  values:
    true: {fr: "Après une attaque ratée, le d100 de la parade ou de l'esquive est lancé, sans effet.", en: "After a miss, the d100 of the parry or dodge is rolled, to no effect."}
    false: {fr: "Après une attaque ratée, la défense choisie est engagée, mais on ne la lance pas.", en: "After a miss, the chosen defence is committed, but not rolled."}
zone_announced:
  card: hidden_zone
  title: {fr: Zone annoncée, en: The zone is announced}
  aliases: [annoncer la zone, zone connue, announce the zone, known zone]
  values:
    true: {fr: "L'attaquant annonce la zone visée avant que le défenseur choisisse sa défense.", en: "The attacker calls the zone before the defender chooses a defence."}
    false: {fr: "Le défenseur choisit sa défense sans connaître la zone visée.", en: "The defender chooses a defence without knowing the zone."}
throat_lethal_loss:
  card: throat
  title: {fr: Points mortels à la gorge, en: Points that kill at the throat}
  aliases: [gorge, seuil mortel, throat, lethal threshold]
  text: {fr: "Perdre au moins {value} points d'un coup à une gorge sans armure tue.", en: "Losing {value} points or more in one blow to a bare throat kills."}
head_factor:
  card: head
  title: {fr: Multiplicateur à la tête, en: Head multiplier}
  aliases: [dégâts à la tête, head damage]
  text: {fr: "Les points perdus à la tête sont multipliés par {value}.", en: "The points lost to the head are multiplied by {value}."}
opening_bonus:
  card: opening
  title: {fr: Bonus après une esquive, en: Bonus after a dodge}
  aliases: [ouverture, bonus d'esquive, opening, dodge bonus]
  text: {fr: "Esquiver un coup modifie de {value} la prochaine attaque.", en: "Dodging a blow changes the next attack by {value}."}
