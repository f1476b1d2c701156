all_out:
  on: [drops_guard]
  weight: 5
  variants:
    - fr:
        - "{actor:The} oublie toute prudence et se jette sur {target}."
        - "Garde grande ouverte, {actor} met tout son poids dans un seul coup."
        - "{actor:The} hurle et fond sur {target} sans penser à la suite."
        - "Plus de parade, plus de calcul : {actor} frappe pour en finir."
      en:
        - "{actor:The} forgets all caution and goes for {target}."
        - "Guard wide open, {actor} puts everything behind one blow."
        - "{actor:The} roars and falls on {target} with no thought for what comes next."
        - "No more parries, no more sums: {actor} strikes to end it."
windup:
  on: [attack, miss]
  weight: 3
  variants:
    - when: {rule: [standard_attack, multiple_attacks], style: blade}
      fr:
        - "{actor:The} se fend, {item:bare} en avant."
        - "{item:The} {actor:de} décrit un arc bref vers {target}."
        - "{actor:The} cherche la faille et frappe de taille."
        - "D'un pas glissé, {actor} porte la pointe vers {target}."
      en:
        - "{actor:The} lunges, {item:bare} first."
        - "{actor:The}'s {item:bare} cuts a short arc towards {target}."
        - "{actor:The} looks for an opening and slashes."
        - "With a sliding step, {actor} drives the point at {target}."
    - when: {rule: [standard_attack, multiple_attacks], style: gun}
      fr:
        - "{actor:The} aligne {target} et presse la détente."
        - "{item:The} {actor:de} aboie une fois."
        - "Un éclair au bout du canon : {actor} a tiré."
        - "{actor:The} bloque sa respiration et fait feu."
      en:
        - "{actor:The} lines up {target} and squeezes the trigger."
        - "{actor:The}'s {item:bare} barks once."
        - "A flash at the muzzle: {actor} has fired."
        - "{actor:The} holds a breath and fires."
    - when: {rule: [standard_attack, multiple_attacks], style: claw}
      fr: ["{actor:The} lacère l'air en direction {target:de}.", "{actor:The} se détend, toutes griffes dehors."]
      en: ["{actor:The} rakes at {target}.", "{actor:The} springs, claws out."]
    - when: {rule: [standard_attack, multiple_attacks]}
      fallback: true
      fr: ["{actor:The} arme son coup et l'abat sur {target}.", "{actor:The} s'en prend {target:à}.", "{actor:The} attaque sans crier gare."]
      en: ["{actor:The} winds up and swings at {target}.", "{actor:The} goes at {target}.", "{actor:The} attacks without warning."]
    - when: {rule: guarded_attack}
      fr: ["{actor:The} risque un coup court, sans se découvrir.", "À l'abri de sa garde, {actor} tâte les défenses {target:de}."]
      en: ["{actor:The} risks a short blow, giving nothing away.", "From behind a tight guard, {actor} probes {target}'s defence."]
    - when: {rule: charge}
      fr: ["{actor:The} arrive sur {target} de tout son élan.", "La course {actor:de} s'achève en un coup furieux.", "{actor:The} déboule sur {target}."]
      en: ["{actor:The} reaches {target} at full tilt.", "{actor:The}'s run ends in one furious blow.", "{actor:The} comes hurtling at {target}."]
    - when: {rule: called_shot}
      fr: ["{actor:The} ne regarde plus qu'un point précis.", "{actor:The} attend que {target} découvre le bon endroit."]
      en: ["{actor:The} has eyes for one spot only.", "{actor:The} waits for {target} to show the right place."]
    - when: {rule: stun}
      fr: ["{actor:The} vise la tempe {target:de}, pour assommer.", "{actor:The} veut {target} vivant{target:e} et frappe à la nuque."]
      en: ["{actor:The} goes for {target}'s temple, to stun.", "{actor:The} wants {target} alive, and swings for the nape."]
    - when: {rule: semi_auto}
      fr: ["{actor:The} lâche une courte rafale sur {target}.", "{item:The} {actor:de} tousse en cadence.", "{actor:The} tire coup sur coup."]
      en: ["{actor:The} looses a short burst at {target}.", "{actor:The}'s {item:bare} coughs in quick time.", "{actor:The} fires shot after shot."]
    - when: {rule: full_auto}
      fr: ["{actor:The} écrase la détente et les douilles pleuvent.", "{item:The} {actor:de} déchire l'air d'une longue rafale.", "{actor:The} arrose {target} dans un vacarme de forge."]
      en: ["{actor:The} holds the trigger down and brass rains on the floor.", "{actor:The}'s {item:bare} tears the air with a long burst.", "{actor:The} hoses {target} with a noise like a foundry."]
    - when: {rule: grapple}
      fr: ["{actor:The} plonge sur {target}, bras ouverts.", "{actor:The} tente de ceinturer {target}."]
      en: ["{actor:The} dives at {target}, arms wide.", "{actor:The} tries to get both arms round {target}."]
    - when: {rule: counter_attack}
      fr: ["{actor:The} riposte dans le même mouvement.", "La réponse {actor:de} part aussitôt.", "{actor:The} profite de l'ouverture."]
      en: ["{actor:The} strikes back in the same motion.", "{actor:The}'s answer comes at once.", "{actor:The} seizes the opening."]
    - when: {rule: free_attack}
      fr: ["{target:The} s'écarte, et {actor} en profite.", "{actor:The} frappe {target} au passage."]
      en: ["{target:The} pulls away, and {actor} takes the chance.", "{actor:The} lashes out as {target} goes by."]
miss:
  weight: 5
  variants:
    - when: {style: gun, margin: narrow}
      fr: ["Le tir {actor:de} passe à un doigt {target:de}.", "{target:The} sent la chaleur de la balle, et rien d'autre.", "Un souffle plus à gauche, et {actor} touchait."]
      en: ["{actor:The}'s shot goes a finger wide of {target}.", "{target:The} feels the heat of the bullet, and nothing else.", "A breath to the left, and {actor} would have hit."]
    - when: {style: gun, margin: [plain, wide]}
      fr:
        - "Le plomb {actor:de} n'arrache que des éclats au décor."
        - "{target:The} entend siffler le tir {actor:de}, rien de plus."
        - "Trop haut : {actor} ne touche que la poussière."
        - "{actor:The} a mal jugé l'angle, et le ricochet se perd au loin."
      en:
        - "{actor:The}'s lead only chips the scenery."
        - "{target:The} hears {actor}'s shot whine past, and no more."
        - "Too high: {actor} hits nothing but dust."
        - "{actor:The} misjudged the angle, and the ricochet sings away."
    - when: {style: gun, margin: wide}
      fr: ["Le canon {actor:de} se cabre, et le tir part n'importe où.", "{target:The} ne saura même pas que ce tir lui était destiné."]
      en: ["{actor:The}'s barrel kicks, and the shot goes anywhere.", "{target:The} will never even know whom that was meant for."]
    - when: {margin: narrow}
      fallback: true
      fr: ["Il s'en faut d'un cheveu, mais {actor} manque {target}.", "Trop court d'un rien : {target} sent le vent du coup.", "Le coup {actor:de} n'accroche qu'un pan de tissu."]
      en: ["It is a matter of a hair, but {actor} misses {target}.", "Short by a whisker: {target} feels the wind of it.", "{actor:The}'s blow snags nothing but cloth."]
    - when: {margin: [plain, wide]}
      fallback: true
      fr: ["Le coup {actor:de} ne rencontre que le vide.", "{actor:The} frappe là où {target} était un instant plus tôt.", "{actor:The} a mal jugé la distance."]
      en: ["{actor:The}'s blow meets empty air.", "{actor:The} strikes where {target} stood a moment ago.", "{actor:The} has misjudged the distance."]
    - when: {margin: wide}
      fallback: true
      fr: ["Le pied {actor:de} dérape, et l'attaque part de travers.", "Emporté{actor:e} par son élan, {actor} passe bien loin {target:de}."]
      en: ["{actor:The}'s foot slips, and the attack goes astray.", "Carried off by the swing, {actor} goes well wide of {target}."]
wounded:
  weight: 7
  variants:
    - when: {style: blade, severity: light}
      fr: ["La lame entaille {location} {target:de}.", "Un trait rouge s'ouvre sur {location} {target:de}."]
      en: ["The blade nicks {target} in {location}.", "A red line opens across {target}'s {location:bare}."]
    - when: {style: blade, severity: [grave, final]}
      fr: ["L'acier mord profondément {location} {target:de}.", "La lame ouvre {location} {target:de} et ressort rouge.", "{target:The} prend le tranchant en plein dans {location}."]
      en: ["Steel bites deep into {target}'s {location:bare}.", "The blade lays open {target}'s {location:bare} and comes away red.", "{target:The} takes the edge full in {location}."]
    - when: {style: gun, severity: light}
      fr: ["Une balle érafle {location} {target:de}.", "{target:The} grimace, touché{target:e} {location:à}."]
      en: ["A bullet grazes {target}'s {location:bare}.", "{target:The} winces, clipped in {location}."]
    - when: {style: gun, severity: [grave, final]}
      fr: ["Le plomb traverse {location} {target:de}.", "L'impact {location:à} fait pivoter {target}.", "{target:The} tressaute, frappé{target:e} de plein fouet {location:à}."]
      en: ["Lead punches through {target}'s {location:bare}.", "The hit to {location} spins {target} half round.", "{target:The} jerks, struck square in {location}."]
    - when: {style: claw}
      fr: ["Les griffes labourent {location} {target:de}.", "Des sillons sanglants barrent {location} {target:de}."]
      en: ["Claws plough into {target}'s {location:bare}.", "Bloody furrows cross {target}'s {location:bare}."]
    - when: {style: psychic}
      fr: ["{target:The} se plie en deux, un filet de sang au nez.", "Une douleur sans plaie transperce {target}.", "Du givre couvre la poitrine {target:de}, qui suffoque."]
      en: ["{target:The} doubles over, nose bleeding.", "A pain with no wound runs {target} through.", "Frost spreads over {target}'s chest, and breath will not come."]
    - fallback: true
      fr: ["{target:The} accuse le coup, atteint{target:e} {location:à}.", "Le choc {location:à} arrache un cri {target:à}.", "Quelque chose craque dans {location} {target:de}."]
      en: ["{target:The} reels from the blow to {location}.", "The shock to {location} wrings a cry from {target}.", "Something cracks in {target}'s {location:bare}."]
unharmed:
  weight: 6
  variants:
    - fr: ["{target:The} encaisse sans broncher.", "Le coup porte, mais {target} n'en garde qu'un bleu."]
      en: ["{target:The} takes it without flinching.", "It lands, but leaves {target} no more than a bruise."]
poisoned:
  weight: 6
  variants:
    - fr: ["Le poison brûle dans les veines {target:de}."]
      en: ["Poison burns through {target}'s veins."]
falls:
  weight: 9
  variants:
    - fr:
        - "{actor:The} s'effondre et ne se relève pas."
        - "Les genoux {actor:de} cèdent ; son combat est fini."
        - "{actor:The} fait encore un pas, puis tombe de tout son long."
        - "{actor:The} glisse au sol sans un mot."
        - "{actor:The} bascule en arrière et ne bouge plus."
      en:
        - "{actor:The} crumples and does not get up."
        - "{actor:The}'s knees give way; that fight is over."
        - "{actor:The} manages one more step, then falls full length."
        - "{actor:The} slides to the ground without a word."
        - "{actor:The} topples backwards and lies still."
knocked_out:
  weight: 9
  variants:
    - fr: ["Les yeux {actor:de} se révulsent ; {actor:il} s'affale, bien vivant{actor:e}.", "Un bruit mat, et {actor} dort déjà en touchant le sol."]
      en: ["{actor:The}'s eyes roll up, and {actor:he} folds, still breathing.", "A dull knock, and {actor} is asleep before reaching the floor."]
shrugs_off:
  weight: 6
  variants:
    - fr: ["{actor:The} titube, secoue la tête et tient bon.", "Le crâne {actor:de} est plus dur que prévu."]
      en: ["{actor:The} staggers, shakes it off and stays up.", "{actor:The}'s skull is harder than it looked."]
dodge:
  weight: 7
  variants:
    - when: {melee: true}
      fr: ["{actor:The} se dérobe d'un coup de reins.", "Un pas de côté, et {actor} n'est plus là.", "{actor:The} se baisse juste à temps."]
      en: ["{actor:The} twists out of the way.", "One step aside, and {actor} is no longer there.", "{actor:The} ducks just in time."]
    - when: {melee: false}
      fr: ["{actor:The} se jette de côté, indemne.", "Un pressentiment, et {actor} s'écarte à la dernière seconde.", "{actor:The} plonge ; c'était tout près."]
      en: ["{actor:The} dives aside, untouched.", "On a hunch, {actor} shifts at the last second.", "{actor:The} drops low; that was close."]
parry:
  weight: 7
  variants:
    - fr: ["{actor:The} bloque le coup avec {item:son}.", "{actor:The} détourne l'attaque dans un crissement.", "La garde {actor:de} tient, de justesse."]
      en: ["{actor:The} catches the blow on {actor:his} {item:bare}.", "{actor:The} turns the attack aside with a screech.", "{actor:The}'s guard holds, barely."]
too_slow:
  on: [dodge_failed, parry_failed]
  weight: 2
  variants:
    - fr: ["{actor:The} réagit un battement de cœur trop tard.", "{actor:The} voit venir le coup, sans pouvoir l'éviter.", "Le réflexe {actor:de} ne suffit pas."]
      en: ["{actor:The} reacts one heartbeat late.", "{actor:The} sees it coming and cannot stop it.", "{actor:The}'s reflex is not enough."]
suppresses:
  weight: 6
  variants:
    - fr: ["{actor:The} balaie la zone d'un feu continu.", "{actor:The} remplit l'air de plomb et d'éclats."]
      en: ["{actor:The} sweeps the area with steady fire.", "{actor:The} fills the air with lead and splinters."]
pinned:
  weight: 5
  variants:
    - fr: ["{actor:The} rentre la tête et n'ose plus bouger.", "{actor:The} ne pense plus qu'à trouver un abri."]
      en: ["{actor:The} flinches low and dares not move.", "{actor:The} can think of nothing but cover."]
contest:
  weight: 3
  variants:
    - when: {rule: feint}
      fr: ["{actor:The} menace en haut et attend la réaction.", "{actor:The} laisse croire à une ouverture."]
      en: ["{actor:The} threatens high and waits for the flinch.", "{actor:The} shows an opening that is not there."]
    - when: {rule: knock_down}
      fr: ["{actor:The} percute {target} de l'épaule.", "{actor:The} cherche à faucher {target}."]
      en: ["{actor:The} rams a shoulder into {target}.", "{actor:The} tries to take {target}'s legs away."]
    - when: {rule: manoeuvre}
      fr: ["{actor:The} presse {target}, pas après pas.", "{actor:The} tourne autour {target:de} pour imposer son terrain."]
      en: ["{actor:The} crowds {target}, step by step.", "{actor:The} circles {target} to dictate the ground."]
    - when: {rule: grapple}
      fr: ["{actor:The} et {target} luttent, souffle contre souffle.", "{actor:The} bande ses muscles contre {target}."]
      en: ["{actor:The} and {target} strain, breath to breath.", "{actor:The} heaves against {target}."]
feint_works:
  weight: 5
  variants:
    - fr: ["{target:The} mord à l'hameçon et se découvre.", "La garde {target:de} part du mauvais côté."]
      en: ["{target:The} takes the bait and opens up.", "{target:The}'s guard goes the wrong way."]
feint_fails:
  weight: 2
  variants:
    - fr: ["{target:The} ne s'y laisse pas prendre.", "{target:The} connaît le truc."]
      en: ["{target:The} is not taken in.", "{target:The} has seen that one before."]
knocked_down:
  weight: 6
  variants:
    - fr: ["{target:The} perd pied et s'étale.", "{target:The} heurte le sol, le souffle coupé."]
      en: ["{target:The} loses all footing and sprawls.", "{target:The} hits the floor, winded."]
thrown_back:
  weight: 6
  variants:
    - fr: ["{actor:The} rebondit sur {target} et finit par terre."]
      en: ["{actor:The} bounces off {target} and ends up on the floor."]
unmoved:
  on: [stays_up, holds_ground]
  weight: 3
  variants:
    - fr: ["{target:The} plante ses talons et ne bouge pas.", "Autant pousser un mur : {target} tient bon."]
      en: ["{target:The} digs in and does not budge.", "It is like pushing a wall: {target} stands firm."]
pushed:
  weight: 5
  variants:
    - fr: ["{target:The} doit céder un pas.", "{target:The} recule malgré {target:lui}."]
      en: ["{target:The} has to give a step.", "{target:The} is forced back."]
seizes:
  on: [seizes, takes_over]
  weight: 6
  variants:
    - fr: ["{actor:The} referme sa prise sur {target}.", "{target:The} se retrouve pris{target:e} dans l'étau {actor:de}."]
      en: ["{actor:The} locks a hold on {target}.", "{target:The} is caught in {actor}'s vice."]
hold_stays:
  weight: 4
  variants:
    - fr: ["Personne ne prend le dessus.", "L'étreinte tient, sans rien décider."]
      en: ["Neither gets the better of it.", "The clinch holds and settles nothing."]
parted:
  on: [breaks_free, lets_go]
  weight: 6
  variants:
    - fr: ["{actor:The} et {target} se séparent, haletants."]
      en: ["{actor:The} and {target} come apart, panting."]
moves:
  weight: 4
  variants:
    - when: {covered: true, rule: [move, run, tactical_advance, disengage]}
      fr: ["{actor:The} se glisse à l'abri.", "{actor:The} file, tête baissée, et se plaque à couvert."]
      en: ["{actor:The} slips into cover.", "{actor:The} scuttles, head down, and flattens into cover."]
    - when: {covered: false, rule: run}
      fr: ["{actor:The} s'élance à toutes jambes.", "{actor:The} traverse le terrain au pas de course."]
      en: ["{actor:The} breaks into a sprint.", "{actor:The} crosses the ground at a run."]
    - when: {covered: false, rule: [move, tactical_advance, disengage]}
      fr: ["{actor:The} change de position.", "{actor:The} se déplace sans quitter l'ennemi des yeux.", "En quelques foulées, {actor} se replace."]
      en: ["{actor:The} shifts position.", "{actor:The} moves, eyes fixed on the enemy.", "A few strides take {actor} to new ground."]
breaks_off:
  weight: 4
  variants:
    - fr: ["{actor:The} rompt d'un bond, sans offrir son dos."]
      en: ["{actor:The} springs clear, giving no opening."]
stays_engaged:
  weight: 4
  variants:
    - fr: ["{actor:The} cherche une issue, mais on ne lui laisse pas un pouce."]
      en: ["{actor:The} looks for a way out and is not given an inch."]
stands:
  weight: 3
  variants:
    - fr: ["{actor:The} se remet sur pied en jurant.", "{actor:The} roule sur le côté et se redresse."]
      en: ["{actor:The} scrambles up, swearing.", "{actor:The} rolls aside and rises."]
mounts:
  weight: 3
  variants:
    - fr: ["{actor:The} se hisse sur {thing}."]
      en: ["{actor:The} swings up onto {thing}."]
dismounts:
  weight: 3
  variants:
    - fr: ["{actor:The} saute à bas {thing:de}."]
      en: ["{actor:The} jumps down from {thing}."]
draws:
  weight: 3
  variants:
    - when: {fallen: true}
      fr: ["{actor:The} plonge sur {item:son} et se redresse."]
      en: ["{actor:The} dives for {actor:his} {item:bare} and comes up with it."]
    - fallback: true
      fr: ["{actor:The} empoigne {item:son}.", "D'un geste sûr, {actor} sort {item:son}."]
      en: ["{actor:The} takes up {actor:his} {item:bare}.", "In one sure motion, {actor} has {item} out."]
stows:
  weight: 1
  variants:
    - fr: ["{actor:The} range {item:son}."]
      en: ["{actor:The} puts {item} away."]
heals:
  weight: 6
  variants:
    - when: {own: true}
      fr: ["{actor:The} serre les dents et panse sa plaie.", "Une compresse, un juron, et {actor} respire mieux."]
      en: ["Teeth set, {actor} binds the wound.", "A dressing, a curse, and {actor} breathes easier."]
    - when: {own: false}
      fr: ["{actor:The} rafistole {target} en quelques gestes."]
      en: ["{actor:The} patches {target} up with a few quick moves."]
doses:
  weight: 4
  variants:
    - fr: ["Les pupilles {target:de} se dilatent ; tout devient net."]
      en: ["{target:The}'s pupils widen; everything turns sharp."]
coats:
  weight: 4
  variants:
    - fr: ["{actor:The} fait couler un liquide huileux sur {item:son}."]
      en: ["{actor:The} runs something oily along {item}."]
reloads:
  weight: 3
  variants:
    - fr: ["{actor:The} enclenche un chargeur neuf.", "Un chargeur tombe, un autre claque : {actor} est paré{actor:e}."]
      en: ["{actor:The} slaps in a fresh magazine.", "One magazine drops, another clicks home: {actor} is ready."]
braces:
  weight: 4
  variants:
    - fr: ["{actor:The} cale {item:son} et s'arc-boute derrière."]
      en: ["{actor:The} settles {item} and leans in behind it."]
power_works:
  weight: 4
  variants:
    - fr: ["L'air se glace autour {actor:de}, et {item} jaillit.", "Les yeux {actor:de} blanchissent ; le pouvoir répond.", "{actor:The} prononce un mot qui fait mal aux dents."]
      en: ["The air freezes round {actor}, and {item} leaps out.", "{actor:The}'s eyes turn white; the power answers.", "{actor:The} speaks a word that hurts the teeth."]
power_fails:
  weight: 4
  variants:
    - fr: ["{actor:The} appelle le pouvoir, et rien ne vient.", "La concentration {actor:de} se brise sur le vacarme.", "Une étincelle meurt au bout des doigts {actor:de}."]
      en: ["{actor:The} calls on the power, and nothing comes.", "{actor:The}'s focus breaks on the din.", "A spark dies at {actor}'s fingertips."]
wards:
  weight: 5
  variants:
    - fr: ["Un voile tremblant enveloppe {actor}."]
      en: ["A trembling veil closes round {actor}."]
knack:
  on: [skill_works]
  weight: 5
  variants:
    - fr: ["{actor:The} tente sa chance, et cela marche.", "Le geste {actor:de} tombe exactement au bon moment."]
      en: ["{actor:The} tries it, and it works.", "{actor:The}'s timing is exactly right."]
blunder:
  on: [skill_fails]
  weight: 5
  variants:
    - fr: ["{actor:The} essaie, mais rien ne se passe comme prévu.", "Dans la confusion, la tentative {actor:de} tourne court."]
      en: ["{actor:The} tries, but nothing goes to plan.", "In the confusion, {actor}'s attempt falls flat."]
aims:
  weight: 2
  variants:
    - fr: ["{actor:The} prend le temps d'ajuster.", "Le monde se réduit à une cible pour {actor}.", "{actor:The} expire lentement et guette le bon instant."]
      en: ["{actor:The} takes time to aim.", "For {actor}, the world narrows to one mark.", "{actor:The} breathes out slowly and waits for the moment."]
defends:
  weight: 4
  variants:
    - fr: ["{actor:The} se ramasse derrière sa garde.", "{actor:The} renonce à frapper et ne songe qu'à tenir."]
      en: ["{actor:The} shrinks behind a tight guard.", "{actor:The} gives up striking and thinks only of lasting."]
keeps_at_it:
  weight: 3
  variants:
    - fr: ["{actor:The} s'affaire ; ce n'est pas encore fini."]
      en: ["{actor:The} works away; it is not done yet."]
ends_turn:
  weight: 1
  variants:
    - when: {idle: true}
      fr: ["{actor:The} attend, aux aguets.", "{actor:The} laisse venir."]
      en: ["{actor:The} waits, watchful.", "{actor:The} lets them come."]
