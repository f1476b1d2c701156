section: {fr: Réagir et se défendre, en: Reacting and defending}
cards:
  - id: reactions
    origin: text
    title: {fr: Réaction, en: Reaction}
    aliases: [hors de son tour, agir pendant le tour adverse, out of turn, off turn]
    see: [reaction_count, active_defence, opportunities]
    text:
      fr: Une réaction répond à un évènement. C'est le seul type d'action possible en dehors de son propre tour ; elle sert à se défendre, à saisir une opportunité ou à jouer une action anticipée.
      en: A reaction answers something that happens. It is the only kind of action possible outside your own turn; it serves to defend, to seize an opportunity or to take a held action.
  - id: reaction_count
    origin: house
    title: {fr: Nombre de réactions, en: Number of reactions}
    aliases: [réactions par tour, récupérer ses réactions, reactions per round]
    see: [actions_and_reactions]
    text:
      fr: Un combattant a {base_reactions} + Charisme réactions, de {least_reactions} à {most_reactions}. Il les a toutes au début du combat et les retrouve au début de chacun de ses tours, sans cumul.
      en: A fighter has {base_reactions} + Charisma reactions, from {least_reactions} to {most_reactions}. It starts the fight with all of them and gets them back as each of its turns starts; they do not pile up.
  - id: defence
    origin: text
    title: {fr: Défense, en: Defence}
    aliases: [score de défense, calcul de la défense, classe d'armure, defense, armour class]
    see: [defence_values, passive_defence, active_defence]
    text:
      fr: La défense d'un combattant vaut {base_defence} + esquive + parade. C'est le score qu'une attaque doit atteindre pour le toucher.
      en: A fighter's defence is {base_defence} + dodge + parry. It is the score that an attack must reach to hit.
  - id: passive_defence
    origin: reading
    title: {fr: Défense passive, en: Passive defence}
    aliases: [sans réaction, without a reaction]
    see: [defence, constrained]
    text:
      fr: L'esquive et la parade comptent toujours dans la défense, même sans réaction ; une réaction y ajoute un bonus. L'autre lecture ne les compte que si l'on dépense une réaction.
      en: Dodge and parry always count towards defence, even with no reaction; a reaction adds a bonus on top. The other reading counts them only when a reaction is spent.
  - id: defence_values
    origin: house
    title: {fr: Valeurs d'esquive et de parade, en: Dodge and parry values}
    aliases: [bonus du bouclier, parer une flèche, parer un sort, shield bonus, parry arrows, parry a spell]
    see: [defence]
    text:
      fr: L'esquive vaut la Dextérité, au moins 0. La parade est celle du meilleur objet en main, {gear[sword][parry]} pour une arme de mêlée et {gear[shield][parry]} pour un bouclier. Une parade ou une esquive active ajoute {active_defence_bonus:+}. Seul un bouclier pare les projectiles, et rien ne pare un sort.
      en: Dodge is Dexterity, at least 0. Parry is that of the best item in hand, {gear[sword][parry]} for a melee weapon and {gear[shield][parry]} for a shield. An active parry or dodge adds {active_defence_bonus:+}. Only a shield parries missiles, and nothing parries a spell.
  - id: active_defence
    origin: text
    title: {fr: Se défendre, en: Defend}
    aliases: [défense active, deux attaquants, second adversaire, active defence, two attackers]
    see: [parry, dodge, guard_duration]
    text:
      fr: Une réaction de défense garde son bonus actif contre toutes les attaques du même attaquant. Se défendre contre un second adversaire demande une seconde réaction.
      en: One defensive reaction keeps its active bonus against every attack from the same attacker. Defending against a second foe takes a second reaction.
  - id: guard_duration
    origin: reading
    title: {fr: Durée d'une défense active, en: How long an active defence lasts}
    see: [active_defence]
    text:
      fr: Le bonus dure jusqu'au début de votre prochain tour, avec une seule défense active par attaquant. On pourrait aussi lire qu'il dure le seul tour de l'attaquant, ou tout le combat.
      en: The bonus lasts until your next turn starts, with one active defence for each attacker. It could also be read as lasting that attacker's turn only, or the whole fight.
  - id: parry
    origin: text
    title: {fr: Parade, en: Parry}
    aliases: [parer, bloquer, bouclier, block, shield]
    see: [defence_values, active_defence]
    text:
      fr: Il faut une arme ou un bouclier en main pour avoir un bonus de parade. Une réaction permet de se concentrer sur l'attaque qui vient et de la bloquer activement.
      en: A parry bonus needs a weapon or a shield in hand. A reaction lets you focus on the coming attack and block it actively.
  - id: dodge
    origin: text
    title: {fr: Esquive, en: Dodge}
    aliases: [esquiver, éviter, esquive active, esquive passive, evade, duck]
    see: [dodge_step, constrained, defence_values]
    text:
      fr: Tant qu'il n'est pas contraint, un combattant esquive passivement. Une esquive active coûte une réaction et demande une vitesse de course supérieure à 0 et une case voisine libre. Elle oblige à se déplacer de 1 case, dans n'importe quelle direction ouverte.
      en: As long as it is not constrained, a fighter dodges passively. An active dodge costs a reaction, and needs a run speed above 0 and a free neighbouring square. You must then move 1 square, in any open direction.
  - id: dodge_step
    origin: reading
    title: {fr: Moment de la défense, en: When a defence happens}
    aliases: [avant ou après le jet, pas d'esquive, before or after the roll]
    see: [dodge, reaction_order]
    text:
      fr: Parade et esquive s'annoncent avant le jet d'attaque. Le pas de l'esquive se fait une seule fois, après cette attaque, et ne l'annule donc pas. Les autres lectures laissent réagir après le jet, ou sortir de portée avant le coup.
      en: A parry or a dodge is declared before the attack roll. The dodge's step is taken once, after that attack, and so does not void it. The other readings let you react after the roll, or leave reach before the blow.
  - id: constrained
    origin: reading
    title: {fr: Esquive d'un combattant contraint, en: A constrained fighter's dodge}
    see: [dodge, constrain]
    text:
      fr: Un combattant ralenti par une prise, Agrippé ou à terre est contraint, et son esquive passive vaut 0. L'autre lecture ne la retire qu'à un combattant Agrippé.
      en: A fighter who is slowed by a hold, Grappled or prone is constrained, and its passive dodge counts as 0. The other reading takes it only from a Grappled fighter.
  - id: reaction_order
    origin: house
    title: {fr: Ordre des réactions, en: Order of reactions}
    text:
      fr: "Une attaque se déroule ainsi : défense active, tenaille, jet d'attaque, dégâts ou désarmement, puis pas de l'esquive. Si plusieurs combattants peuvent réagir, ils le font dans l'ordre d'initiative."
      en: "An attack goes in this order: active defence, flanking, attack roll, damage or disarming, then the dodge's step. If several fighters can react, they do so in initiative order."
