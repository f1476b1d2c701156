# A prop may be plural, so no verb agrees with it. These sentences serve every setting: no sword, no gun.
stunt_attempt:
  on: [stunt_works, stunt_fails]
  weight: 8
  variants:
    - when: {effect: [damage, area, knock_down], trait: burning, approach: [force, throw]}
      fr:
        - "{actor:The} envoie {item} vers {target}, dans une gerbe d'étincelles."
        - "Sans égard pour la chaleur, {actor} fait basculer {item} sur {target}."
        - "{actor:The} renverse {item}, et une langue de feu court vers {target}."
      en:
        - "{actor:The} sends {item} at {target} in a shower of sparks."
        - "Heedless of the heat, {actor} tips {item} over at {target}."
        - "{actor:The} upends {item}, and a tongue of fire runs at {target}."
    - when: {effect: [damage, area, knock_down], trait: hanging, approach: [force, throw, blade, shoot]}
      fr:
        - "{actor:The} lève les yeux vers {item}, puis les baisse sur {target}."
        - "{actor:The} s'en prend à ce qui retient {item}, là-haut."
      en:
        - "{actor:The} looks up at {item}, then down at {target}."
        - "{actor:The} goes for whatever holds {item} up there."
    - when: {effect: [damage, area, knock_down], trait: heavy, approach: force}
      fr:
        - "{actor:The} s'arc-boute contre {item} et pousse vers {target}."
        - "Dans un grognement, {actor} envoie {item} sur {target}."
        - "{actor:The} pèse de tout son poids sur {item}, en direction {target:de}."
      en:
        - "{actor:The} sets a shoulder to {item} and heaves at {target}."
        - "With a grunt, {actor} sends {item} at {target}."
        - "{actor:The} throws {actor:his} whole weight on {item}, with {target} in the way."
    - when: {effect: [damage, area, knock_down], with_prop: true, approach: throw, trait: [null, fragile, sharp, slippery, binding, loose]}
      fr:
        - "{actor:The} empoigne {item} et vise {target}."
        - "D'un grand geste, {actor} expédie {item} vers {target}."
      en:
        - "{actor:The} snatches up {item} and takes aim at {target}."
        - "With a sweep of the arm, {actor} lets fly with {item} at {target}."
    - when: {effect: [damage, area, knock_down], with_prop: true, approach: force, trait: [null, fragile, sharp]}
      fr:
        - "{actor:The} se fait une arme {item:de}."
        - "{actor:The} saisit {item} et s'en prend {target:à}."
      en:
        - "{actor:The} makes a weapon of {item}."
        - "{actor:The} seizes {item} and goes at {target}."
    - when: {effect: [damage, area], with_prop: false, approach: [force, agility]}
      fr:
        - "{actor:The} se jette sur {target}, sans plus de façons."
        - "{actor:The} oublie les bonnes manières et cogne."
      en:
        - "{actor:The} goes at {target} with no ceremony at all."
        - "{actor:The} forgets all manners and lashes out."
    - when: {effect: knock_down, with_prop: false, approach: [force, agility, blade]}
      fr:
        - "{actor:The} plonge dans les jambes {target:de}."
        - "{actor:The} cherche la cheville {target:de}."
        - "{actor:The} guette l'instant où {target} n'a qu'un pied au sol."
      en:
        - "{actor:The} goes for {target}'s legs."
        - "{actor:The} hooks at {target}'s ankle."
        - "{actor:The} waits for the instant when {target} is on one foot."
    - when: {effect: push, approach: [force, agility], with_prop: false}
      fr:
        - "{actor:The} rentre la tête et percute {target}."
        - "{actor:The} pousse {target} de toutes ses forces."
      en:
        - "{actor:The} tucks {actor:his} head in and rams {target}."
        - "{actor:The} shoves {target} with all {actor:his} might."
    - when: {effect: disarm, approach: [force, agility, blade, throw]}
      fr:
        - "{actor:The} n'a d'yeux que pour la main {target:de}."
        - "{actor:The} vise le poignet {target:de}."
      en:
        - "{actor:The} has eyes only for {target}'s hand."
        - "{actor:The} goes for {target}'s wrist."
    - when: {effect: blind, trait: loose, approach: [throw, force, agility]}
      fr:
        - "{actor:The} se baisse et envoie {item} au visage {target:de}."
        - "D'un geste sec, {actor} fait voler {item} vers les yeux {target:de}."
        - "Tous les coups sont permis : {actor} jette {item} à la figure {target:de}."
      en:
        - "{actor:The} stoops and flings {item} in {target}'s face."
        - "With a flick, {actor} sends {item} at {target}'s eyes."
        - "All is fair: {actor} throws {item} in {target}'s face."
    - when: {effect: blind, with_prop: true, trait: [null, binding, slippery, fragile, burning], approach: [throw, force, agility]}
      fr:
        - "{actor:The} jette {item} à la tête {target:de}."
        - "{actor:The} envoie {item} droit dans la figure {target:de}."
      en:
        - "{actor:The} flings {item} at {target}'s head."
        - "{actor:The} sends {item} straight at {target}'s face."
    - when: {effect: restrain, with_prop: true, approach: [throw, force, agility]}
      fr:
        - "{actor:The} tente d'empêtrer {target} dans {item}."
        - "{actor:The} se fait un piège {item:de} et le referme sur {target}."
      en:
        - "{actor:The} tries to tangle {target} up in {item}."
        - "{actor:The} makes a trap of {item} and springs it on {target}."
    - when: {effect: restrain, with_prop: false, approach: [force, agility]}
      fr:
        - "{actor:The} cherche une prise sur {target}."
        - "{actor:The} se colle {target:à} pour lui bloquer les membres."
      en:
        - "{actor:The} looks for a hold on {target}."
        - "{actor:The} closes with {target}, to lock up a limb."
    - when: {effect: make_cover, with_prop: true}
      fr:
        - "{actor:The} cherche à se faire un rempart {item:de}."
        - "{actor:The} veut mettre {item} entre le danger et {actor:lui}."
      en:
        - "{actor:The} tries to make a wall of {item}."
        - "{actor:The} means to put {item} in the path of danger."
    - when: {effect: destroy_cover, with_prop: true, approach: [force, throw, blade]}
      fr:
        - "{actor:The} s'acharne sur {item}."
        - "{actor:The} cherche le point faible {item:de}."
      en:
        - "{actor:The} sets about {item}."
        - "{actor:The} looks for the weak point of {item}."
    - when: {effect: hazard, with_prop: true, approach: [force, throw, agility, blade]}
      fr:
        - "{actor:The} envoie {item} au sol, là où il faudra passer."
        - "{actor:The} sacrifie le décor, à commencer par {item}."
      en:
        - "{actor:The} sends {item} across the ground, just where feet must go."
        - "{actor:The} sacrifices the scenery, starting with {item}."
    - when: {effect: move, gesture: null, with_prop: false}
      fr:
        - "{actor:The} prend son appel et s'élance."
        - "{actor:The} choisit le chemin que personne ne surveille."
      en:
        - "{actor:The} gathers and springs."
        - "{actor:The} takes the one way that nobody is watching."
    - when: {effect: move, gesture: null, with_prop: true}
      fr:
        - "{actor:The} s'élance, sans quitter {item} des yeux."
        - "{actor:The} mesure {item} du regard et bondit."
      en:
        - "{actor:The} takes off, eyes on {item}."
        - "{actor:The} sizes up {item}, and leaps."
    - when: {gesture: flee}
      fr:
        - "{actor:The} cherche la sortie des yeux et s'élance."
        - "{actor:The} décide que ce combat n'est plus le sien."
      en:
        - "{actor:The} looks for the way out and runs for it."
        - "{actor:The} decides that this is somebody else's fight."
    - when: {approach: shoot, with_prop: true}
      fr:
        - "{actor:The} déplace sa visée et tire sur {item}."
        - "{actor:The} prend {item} pour cible."
      en:
        - "{actor:The} shifts aim and shoots at {item}."
        - "{actor:The} takes {item} for a target."
    - when: {approach: shoot, with_prop: false, effect: frighten}
      fr:
        - "{actor:The} tire pour être entendu{actor:e}, pas pour toucher."
        - "{actor:The} lâche un tir de semonce."
      en:
        - "{actor:The} shoots to be noticed, not to hit."
        - "{actor:The} lets off a warning shot."
    - when: {approach: shoot, with_prop: false, effect: [damage, area, knock_down, push, disarm, blind, restrain, edge]}
      fr:
        - "{actor:The} tente un tir que personne n'enseigne."
        - "{actor:The} retient son souffle et place son tir."
      en:
        - "{actor:The} tries a shot that nobody teaches."
        - "{actor:The} holds a breath and places the shot."
    - when: {approach: menace, at_foe: true}
      fr:
        - "{actor:The} plante son regard dans celui {target:de}."
        - "{actor:The} laisse entrevoir {target:à} ce qui l'attend."
        - "Tout, chez {actor}, promet le pire {target:à}."
      en:
        - "{actor:The} locks eyes with {target}."
        - "{actor:The} lets {target} glimpse what is coming."
        - "Everything about {actor} promises {target} the worst."
    - when: {approach: charm, at_foe: true}
      fr:
        - "{actor:The} s'adresse {target:à}, sans hostilité."
        - "{actor:The} offre {target:à} une autre fin à cette histoire."
      en:
        - "{actor:The} speaks to {target}, and not unkindly."
        - "{actor:The} offers {target} another way for this to end."
    - when: {approach: guile, at_foe: true}
      fr:
        - "{actor:The} joue la comédie pour {target}."
        - "Avec un aplomb parfait, {actor} tend son piège {target:à}."
      en:
        - "{actor:The} puts on a show for {target}."
        - "With a perfectly straight face, {actor} baits {target}."
    - when: {approach: wits, at_foe: true}
      fr:
        - "{actor:The} étudie {target}, geste après geste."
        - "{actor:The} prend le temps de lire {target}."
      en:
        - "{actor:The} studies {target}, move by move."
        - "{actor:The} takes a moment to read {target}."
    - when: {approach: wits, at_foe: false, with_prop: false}
      fr:
        - "{actor:The} embrasse la scène d'un regard."
        - "{actor:The} cherche ce que les autres n'ont pas vu."
      en:
        - "{actor:The} takes in the whole scene."
        - "{actor:The} looks for what the others have missed."
    - when: {with_prop: true}
      fallback: true
      fr:
        - "{actor:The} avise {item}, et une idée lui vient."
        - "{actor:The} décide de tirer parti {item:de}."
      en:
        - "{actor:The} notices {item}, and has an idea."
        - "{actor:The} decides to put {item} to use."
    - when: {with_prop: false}
      fallback: true
      fr:
        - "{actor:The} tente ce que personne n'attendait."
        - "{actor:The} improvise."
      en:
        - "{actor:The} tries what nobody expected."
        - "{actor:The} improvises."
stunt_works:
  weight: 6
  variants:
    - when: {effect: knock_down}
      fr:
        - "{target:The} bat l'air des bras et s'étale."
        - "Le sol se dérobe sous {target}."
        - "{target:The} mord la poussière."
      en:
        - "{target:The} flails, and goes sprawling."
        - "The ground goes out from under {target}."
        - "{target:The} hits the ground hard."
    - when: {effect: disarm}
      fr:
        - "Les doigts {target:de} se referment sur le vide."
        - "{target:The} regarde sa main vide."
      en:
        - "{target:The}'s fingers close on nothing."
        - "{target:The} stares at an empty hand."
    - when: {effect: edge}
      fr:
        - "Une ouverture se dessine : reste à la saisir."
        - "Le prochain geste partira avec un temps d'avance."
      en:
        - "An opening appears, there for the taking."
        - "The next move will start a beat ahead."
    - when: {effect: learn}
      fr:
        - "Un détail, puis un autre : le tableau se précise."
        - "Rien n'échappe {actor:à}."
      en:
        - "One detail, then another, and the picture clears."
        - "Nothing gets past {actor}."
stunt_fails:
  weight: 7
  variants:
    - when: {effect: [damage, area], at_foe: true}
      fr:
        - "{target:The} s'écarte juste à temps."
        - "Beaucoup de bruit, et {target} n'a rien."
        - "Il s'en faut d'un pas : {target} est indemne."
      en:
        - "{target:The} gets clear just in time."
        - "A great deal of noise, and not a mark on {target}."
        - "It is off by a pace, and {target} is unharmed."
    - when: {effect: [knock_down, push]}
      fr:
        - "{target:The} vacille, mais tient bon."
        - "{target:The} ne cède pas un pouce."
      en:
        - "{target:The} sways, but holds firm."
        - "{target:The} does not give an inch."
    - when: {effect: disarm}
      fr:
        - "{target:The} resserre sa prise."
        - "La main {target:de} n'est déjà plus là."
      en:
        - "{target:The} only grips the tighter."
        - "{target:The}'s hand is no longer there."
    - when: {effect: blind, approach: [throw, force, agility, blade, shoot]}
      fr:
        - "{target:The} détourne la tête à temps."
        - "{target:The} cligne des yeux, rien de plus."
      en:
        - "{target:The} turns away in time."
        - "{target:The} blinks, and that is all."
    - when: {effect: [blind, frighten], approach: [guile, wits]}
      fr:
        - "{target:The} ne mord pas à l'hameçon."
        - "{target:The} connaît la chanson."
      en:
        - "{target:The} does not take the bait."
        - "{target:The} has heard that one before."
    - when: {effect: [blind, frighten], approach: charm}
      fr:
        - "{target:The} ne veut rien entendre."
        - "Le visage {target:de} reste fermé."
      en:
        - "{target:The} will not hear of it."
        - "{target:The}'s face stays shut."
    - when: {effect: frighten, approach: [menace, shoot, blade, force]}
      fr:
        - "{target:The} en a vu d'autres."
        - "{target:The} ne baisse pas les yeux."
      en:
        - "{target:The} has seen worse."
        - "{target:The} does not look away."
    - when: {effect: restrain}
      fr:
        - "{target:The} se dégage d'une secousse."
        - "Le piège se referme sur du vide."
      en:
        - "{target:The} shakes free."
        - "The trap closes on nothing."
    - when: {effect: make_cover}
      fr:
        - "L'abri espéré ne protège de rien."
        - "Rien ne se place comme il faudrait."
      en:
        - "The hoped-for shelter stops nothing."
        - "Nothing ends up where it should."
    - when: {effect: destroy_cover}
      fr:
        - "C'est plus solide qu'il n'y paraissait."
        - "L'obstacle tremble, et demeure."
      en:
        - "It is sturdier than it looked."
        - "The obstacle shakes, and stays."
    - when: {effect: hazard}
      fr:
        - "Tout finit là où personne ne mettra les pieds."
        - "Du désordre, mais aucun danger."
      en:
        - "It all ends up where nobody will tread."
        - "It makes a mess, and no danger."
    - when: {effect: move}
      fr:
        - "L'élan tourne court."
        - "Un appui manque, et {actor} n'ira pas plus loin."
      en:
        - "The spring falls short."
        - "A foothold is missing, and {actor} gets no further."
    - when: {effect: [learn, edge]}
      fr:
        - "Rien d'utile n'en sort."
        - "L'occasion passe sans s'arrêter."
      en:
        - "Nothing useful comes of it."
        - "The moment goes by without stopping."
    - fallback: true
      fr:
        - "L'idée était belle ; l'exécution, moins."
        - "La chance regarde ailleurs."
      en:
        - "It was a fine idea, less finely done."
        - "Luck is looking elsewhere."
stunt_shown:
  weight: 6
  variants:
    - when: {gesture: drop}
      fr:
        - "{actor:The} ouvre la main."
        - "{actor:The} desserre lentement les doigts."
      en:
        - "{actor:The} opens {actor:his} hand."
        - "Slowly, {actor} loosens {actor:his} grip."
    - when: {gesture: lie_down}
      fr:
        - "{actor:The} se jette au sol."
        - "{actor:The} se plaque à terre."
      en:
        - "{actor:The} drops flat."
        - "{actor:The} hugs the ground."
    - when: {gesture: surrender}
      fr:
        - "{actor:The} regarde alentour et fait ses comptes."
        - "Les épaules {actor:de} retombent."
      en:
        - "{actor:The} looks around, and weighs things up."
        - "{actor:The}'s shoulders sink."
    - when: {gesture: null, with_prop: true}
      fr:
        - "{actor:The} fait son petit effet avec {item}."
        - "{actor:The} s'occupe un instant {item:de}, comme si rien ne pressait."
      en:
        - "{actor:The} makes a moment of it with {item}."
        - "{actor:The} spares a moment for {item}, as if there were no hurry."
    - when: {gesture: null, with_prop: false, at_foe: true}
      fr:
        - "{target:The} n'a rien perdu du numéro {actor:de}."
        - "{actor:The} prend le temps d'un geste pour {target}."
      en:
        - "None of {actor}'s display is lost on {target}."
        - "{actor:The} finds time for a gesture at {target}."
    - when: {gesture: null, with_prop: false, at_foe: false}
      fr:
        - "{actor:The} s'offre ce luxe en plein combat."
        - "Cela ne change rien au combat, mais {actor} y tenait."
      en:
        - "{actor:The} takes that liberty in the thick of the fight."
        - "It changes nothing in the fight, but it mattered to {actor}."
stunt_cut_short:
  weight: 7
  variants:
    - fr:
        - "L'élan {actor:de} se brise avant le but."
        - "Le plan {actor:de} s'arrête en chemin."
      en:
        - "{actor:The} is stopped short of the mark."
        - "{actor:The}'s plan ends on the way there."
afflicted:
  weight: 7
  variants:
    - when: {state: blinded}
      fr:
        - "{actor:The} secoue la tête et n'y voit plus rien."
        - "Aveuglé{actor:e}, {actor} cherche le danger à tâtons."
        - "Pour {actor}, le monde n'est plus qu'une tache."
      en:
        - "{actor:The} shakes {actor:his} head, and cannot see a thing."
        - "Blinded, {actor} gropes for the danger."
        - "For {actor}, the world is one blur."
    - when: {state: distracted}
      fr:
        - "{actor:The} tourne la tête, une seconde de trop."
        - "L'attention {actor:de} est ailleurs."
      en:
        - "{actor:The} looks away, a second too long."
        - "{actor:The}'s mind is elsewhere."
    - when: {state: restrained}
      fr:
        - "{actor:The} se débat sans avancer d'un pas."
        - "Voilà {actor} cloué{actor:e} sur place."
      en:
        - "{actor:The} struggles, and goes nowhere."
        - "Now {actor} is stuck fast."
    - when: {state: frightened}
      fr:
        - "{actor:The} n'a soudain plus la même assurance."
        - "La peur prend {actor} au ventre."
        - "Un tremblement gagne {actor}."
      en:
        - "{actor:The} is suddenly much less sure."
        - "Fear takes {actor} by the gut."
        - "A tremor runs through {actor}."
    - when: {state: swayed}
      fr:
        - "Le doute s'installe chez {actor}."
        - "{actor:The} écoute, malgré {actor:lui}."
      en:
        - "Doubt settles on {actor}."
        - "{actor:The} listens, in spite of everything."
    - when: {state: exposed}
      fr:
        - "La garde {actor:de} laisse voir une faille."
        - "{actor:The} offre une cible un peu trop belle."
      en:
        - "A gap shows in {actor}'s guard."
        - "{actor:The} makes rather too good a target."
    - when: {state: sheltered}
      fr:
        - "{actor:The} n'offre presque plus de cible."
        - "Atteindre {actor} sera une autre affaire."
      en:
        - "{actor:The} is hardly a target any more."
        - "Getting at {actor} will be another matter."
recovers:
  weight: 2
  variants:
    - when: {state: blinded}
      fr:
        - "{actor:The} cligne des yeux et y voit de nouveau."
        - "La vue revient {actor:à}."
      en:
        - "{actor:The} blinks, and can see again."
        - "{actor:The}'s sight clears."
    - when: {state: restrained}
      fr:
        - "{actor:The} finit par se dépêtrer."
        - "{actor:The} retrouve sa liberté de mouvement."
      en:
        - "{actor:The} works free at last."
        - "{actor:The} can move again."
    - when: {state: [frightened, distracted]}
      fr:
        - "{actor:The} se ressaisit."
        - "{actor:The} revient au combat, l'œil plus dur."
      en:
        - "{actor:The} rallies."
        - "{actor:The} is back in the fight, harder of eye."
hesitates:
  weight: 6
  variants:
    - fr:
        - "{actor:The} ébauche un geste et ne l'achève pas."
        - "{actor:The} reste là, à peser le pour et le contre."
      en:
        - "{actor:The} starts a move and does not finish it."
        - "{actor:The} stands there, weighing it up."
surrendered:
  weight: 9
  variants:
    - fr:
        - "{actor:The} renonce, et ne se battra plus."
        - "{actor:The} fait signe que c'est assez, et se rend."
      en:
        - "{actor:The} gives up, and will fight no more."
        - "{actor:The} signals that it is enough, and yields."
stunt_pushed:
  weight: 6
  variants:
    - fr:
        - "{actor:The} part à reculons."
        - "{actor:The} cède du terrain, bien malgré {actor:lui}."
      en:
        - "{actor:The} staggers back."
        - "{actor:The} gives ground, and not by choice."
stunt_cornered:
  weight: 6
  variants:
    - fr:
        - "{actor:The} n'a plus où reculer."
        - "{actor:The} bute contre ce qui se trouve dans son dos."
      en:
        - "{actor:The} has nowhere left to back into."
        - "{actor:The} fetches up against what is behind."
stunt_leaps:
  weight: 6
  variants:
    - fr:
        - "{actor:The} se reçoit là où personne ne l'attendait."
        - "Un instant en l'air, et {actor} est ailleurs."
      en:
        - "{actor:The} lands where nobody was looking."
        - "A moment in the air, and {actor} is somewhere else."
cover_made:
  weight: 7
  variants:
    - fr:
        - "{actor:The} se tasse derrière {item}."
        - "Pour atteindre {actor}, il faudra compter avec {item}."
      en:
        - "{actor:The} tucks in behind {item}."
        - "Whoever wants {actor} must now reckon with {item}."
cover_destroyed:
  weight: 7
  variants:
    - fr:
        - "Il ne reste {item:de} que des débris."
        - "Plus personne ne s'abritera derrière {item}."
      en:
        - "Only wreckage is left of {item}."
        - "Nobody will shelter behind {item} again."
hazard_made:
  weight: 7
  variants:
    - when: {hazard: flames}
      fr:
        - "Le feu s'étale au sol et s'y installe."
        - "Des flammes basses barrent le passage."
      en:
        - "Fire spreads over the ground and settles in."
        - "Low flames bar the way."
    - when: {hazard: slick}
      fr:
        - "Le sol n'offre plus un appui sûr."
        - "Chaque pas, là, sera un pari."
      en:
        - "There is no sure footing left."
        - "Every step there will be a gamble."
    - when: {hazard: shards}
      fr:
        - "Le sol se hérisse d'éclats."
        - "Des éclats coupants s'éparpillent en tintant."
      en:
        - "The ground bristles with shards."
        - "Sharp fragments scatter, ringing."
hazard_bites:
  weight: 5
  variants:
    - when: {hazard: flames}
      fr:
        - "Les flammes s'accrochent {actor:à}."
        - "{actor:The} pose le pied en plein feu."
      en:
        - "The flames catch at {actor}."
        - "{actor:The} steps right in the fire."
    - when: {hazard: slick}
      fr:
        - "{actor:The} dérape et s'étale."
        - "Les appuis {actor:de} se dérobent."
      en:
        - "{actor:The} skids, and goes down."
        - "{actor:The}'s footing goes."
    - when: {hazard: shards}
      fr:
        - "Un éclat trouve {actor}."
        - "{actor:The} trébuche parmi les éclats."
      en:
        - "A shard finds {actor}."
        - "{actor:The} blunders into the shards."
hazard_avoided:
  weight: 3
  variants:
    - fr:
        - "{actor:The} regarde où {actor:il} marche."
        - "{actor:The} trouve le seul appui sûr."
      en:
        - "{actor:The} picks a careful way."
        - "{actor:The} finds the one safe spot."
hazard_fades:
  weight: 2
  variants:
    - when: {hazard: flames}
      fr:
        - "Au sol, les dernières flammes s'éteignent."
        - "Du feu, il ne reste qu'une trace noire."
      en:
        - "The last flames on the ground go out."
        - "Of the fire, only a black mark is left."
    - when: {hazard: [slick, shards]}
      fr:
        - "À force de piétinements, le sol redevient sûr."
        - "On peut de nouveau marcher sans regarder ses pieds."
      en:
        - "Trampled enough, the ground is safe again."
        - "One can walk again without looking down."
