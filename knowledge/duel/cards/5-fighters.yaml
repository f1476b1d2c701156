section: {fr: "Combattants, armes et dés", en: "Fighters, weapons and dice"}
cards:
  - id: scores
    origin: reading
    title: {fr: Caractéristiques, en: Scores}
    aliases: [abréviations, carac, abbreviations, stats]
    see: [profiles]
    text:
      fr: "La règle ne développe pas ses abréviations, et l'on pourrait les lire autrement. Nous lisons : I pour Initiative, CC pour Capacité de Combat (au corps à corps), F pour Force, B pour points de blessure."
      en: "The rules never spell out their abbreviations, which could be read otherwise. We read I as Initiative, CC as Melee skill, F as Strength and B as wound points."
  - id: small_strength
    origin: reading
    title: {fr: Force, en: Strength}
    text:
      fr: La Force est un petit nombre, {profiles[ordinary][scores][strength]} d'ordinaire, ajouté tel quel aux dégâts, puisque 2 points font déjà une vraie blessure. L'autre lecture en fait un pourcentage, comme l'Initiative.
      en: Strength is a small number, usually {profiles[ordinary][scores][strength]}, added as it is to damage, since 2 points already make a real wound. The other reading makes it a percentage, like Initiative.
  - id: tests
    origin: house
    title: {fr: Tests au d100, en: d100 tests}
    aliases: [réussir un jet, quel dé, roll under, which die]
    text:
      fr: Un test réussit si le d100 est inférieur ou égal au score, modificateurs compris. Un 1 réussit toujours et un 100 échoue toujours, sans autre effet. L'initiative n'est pas un test ; seul l'écart y compte.
      en: A test succeeds if the d100 is at or under the score, modifiers included. A 1 always succeeds and a 100 always fails, with no further effect. Initiative is not a test; only the margin counts.
  - id: dice_order
    origin: house
    title: {fr: Ordre des dés, en: Order of the dice}
    text:
      fr: "L'initiative se lance dans l'ordre de la liste des combattants. Puis, pour chaque attaque : d100 de CC, dé de dégâts, d100 de défense, et dé de parade si une parade réussit contre un coup qui touche."
      en: "Initiative is rolled in roster order. Then, for each attack: the Melee d100, the damage die, the defence d100, and the parry die if a parry succeeds against a hit."
  - id: profiles
    origin: house
    title: {fr: Profils, en: Profiles}
    aliases: [fiche, héros, adversaire ordinaire, character sheet, hero, ordinary foe]
    text:
      fr: >-
        Héros : Initiative {profiles[hero][scores][initiative]}, CC {profiles[hero][scores][melee]}, Esquive {profiles[hero][scores][dodge]}, Force {profiles[hero][scores][strength]},
        {profiles[hero][health]} points de blessure, épée, bouclier, armure {profiles[hero][armour][trunk]} au tronc. Adversaire ordinaire : Initiative
        {profiles[ordinary][scores][initiative]}, CC {profiles[ordinary][scores][melee]}, Esquive {profiles[ordinary][scores][dodge]}, Force {profiles[ordinary][scores][strength]},
        {profiles[ordinary][health]} points de blessure, épée. Agilité, Perception et Sociabilité servent à improviser.
      en: >-
        Hero: Initiative {profiles[hero][scores][initiative]}, Melee {profiles[hero][scores][melee]}, Dodge {profiles[hero][scores][dodge]}, Strength {profiles[hero][scores][strength]},
        {profiles[hero][health]} wound points, sword, shield, armour {profiles[hero][armour][trunk]} on the trunk. Ordinary foe: Initiative
        {profiles[ordinary][scores][initiative]}, Melee {profiles[ordinary][scores][melee]}, Dodge {profiles[ordinary][scores][dodge]}, Strength {profiles[ordinary][scores][strength]},
        {profiles[ordinary][health]} wound points, sword. Agility, Perception and Fellowship serve for stunts.
  - id: weapons
    origin: house
    title: {fr: Armes, en: Weapons}
    aliases: [dégâts des armes, mains nues, weapon damage, unarmed]
    text:
      fr: >-
        Poings : dégâts {unarmed_damage}, pas de parade. Dague : dégâts {gear[dagger][damage]}, parade {gear[dagger][parry]}. Épée : dégâts {gear[sword][damage]}, parade {gear[sword][parry]}.
        Rapière : dégâts {gear[rapier][damage]}, parade {gear[rapier][parry]}. Hache : dégâts {gear[axe][damage]}, parade {gear[axe][parry]}. Masse : dégâts {gear[mace][damage]}, parade {gear[mace][parry]}.
        Espadon, à deux mains : dégâts {gear[greatsword][damage]}, parade {gear[greatsword][parry]}. Bouclier : parade {gear[shield][parry]}, pas de dégâts.
      en: >-
        Fists: damage {unarmed_damage}, no parry. Dagger: damage {gear[dagger][damage]}, parry {gear[dagger][parry]}. Sword: damage {gear[sword][damage]}, parry {gear[sword][parry]}.
        Rapier: damage {gear[rapier][damage]}, parry {gear[rapier][parry]}. Axe: damage {gear[axe][damage]}, parry {gear[axe][parry]}. Mace: damage {gear[mace][damage]}, parry {gear[mace][parry]}.
        Greatsword, two-handed: damage {gear[greatsword][damage]}, parry {gear[greatsword][parry]}. Shield: parry {gear[shield][parry]}, no damage.
  - id: changing_weapons
    origin: house
    title: {fr: Changer d'arme, en: Changing weapons}
    aliases: [dégainer, draw a weapon, swap weapons]
    text:
      fr: On attaque avec n'importe quelle arme que l'on porte. La prendre en main ne coûte rien et range la précédente ; une main restée libre prend le bouclier, si l'on en a un.
      en: You may attack with any weapon that you carry. Taking it up is free, and puts the last one away; a hand left free takes your shield, if you have one.
  - id: armour
    origin: house
    title: {fr: Armure, en: Armour}
    aliases: [protection, casque, armor, helmet]
    see: [wounds]
    text:
      fr: >-
        L'armure se compte par zone. Perte = dégâts − valeur de parade − armure, au minimum 0 ; l'effet de la zone vient
        ensuite. Casque : {gear[helmet][protects][head]} à la tête. Gorgerin : {gear[gorget][protects][throat]} à la gorge. Cotte de mailles : {gear[mail][protects][trunk]} au tronc, {gear[mail][protects][arm]} aux bras.
      en: >-
        Armour is counted by zone. What is lost is the damage less the parry value and the armour, never below 0; the zone's effect comes after.
        Helmet: {gear[helmet][protects][head]} on the head. Gorget: {gear[gorget][protects][throat]} on the throat. Mail shirt: {gear[mail][protects][trunk]} on the trunk, {gear[mail][protects][arm]} on the arms.
