shot:
  on: [attack, miss]
  weight: 3
  variants:
    - when: {rule: shoot, style: handgun}
      fr:
        - "{actor:The} aligne {target} et presse la détente."
        - "{item:The} {actor:de} claque, sec."
        - "Bras tendus, {actor} fait feu sur {target}."
        - "Une flamme brève au poing {actor:de}."
        - "{actor:The} tire, et la détonation roule entre les murs."
        - "Le guidon trouve {target} ; {actor} n'attend pas."
      en:
        - "{actor:The} lines up {target} and squeezes the trigger."
        - "{actor:The}'s {item:bare} cracks, once."
        - "Arms locked, {actor} fires at {target}."
        - "A brief flame leaps from {actor}'s fist."
        - "{actor:The} fires, and the report rolls off the walls."
        - "The front sight finds {target}, and {actor} does not wait."
    - when: {rule: shoot, style: [automatic, long_gun]}
      fr:
        - "{actor:The} épaule {item:son} et lâche un coup vers {target}."
        - "La crosse cogne l'épaule {actor:de}."
        - "Joue contre la crosse, {actor} tire sur {target}."
      en:
        - "{actor:The} shoulders {item} and sends one round at {target}."
        - "The stock kicks into {actor}'s shoulder."
        - "Cheek to the stock, {actor} fires at {target}."
    - when: {rule: aimed_shot}
      fr:
        - "{actor:The} vide ses poumons, attend que le guidon se pose, et tire."
        - "Pour {actor}, il n'y a plus que {target} au bout du canon. Le coup part."
        - "Une seconde immobile, puis le doigt {actor:de} achève sa course."
        - "{actor:The} prend le temps de bien faire et tire sur {target}."
      en:
        - "{actor:The} breathes out, lets the sight settle, and fires."
        - "For {actor} there is only {target} beyond the barrel. The shot breaks."
        - "One still second, then {actor}'s finger finishes its travel."
        - "{actor:The} takes the time to do it right, and fires at {target}."
    - when: {rule: short_burst}
      fr:
        - "{item:The} {actor:de} tousse trois fois."
        - "{actor:The} effleure la détente : une courte rafale file vers {target}."
        - "Les douilles sautent par trois aux pieds {actor:de}."
      en:
        - "{actor:The}'s {item:bare} coughs three times."
        - "{actor:The} taps the trigger, and a short burst streaks at {target}."
        - "Brass skips in threes round {actor}'s feet."
    - when: {rule: full_burst}
      fr:
        - "{actor:The} écrase la détente et ne la relâche plus."
        - "{item:The} {actor:de} hurle jusqu'à la dernière cartouche."
        - "Tout le chargeur {actor:de} part vers {target} dans un seul déchirement."
      en:
        - "{actor:The} crushes the trigger and does not let go."
        - "{actor:The}'s {item:bare} howls down to the last round."
        - "{actor:The}'s whole magazine goes at {target} in one long rip."
    - when: {rule: melee_attack, style: blade}
      fr:
        - "{actor:The} entre dans la garde {target:de}, {item:bare} en avant."
        - "Un reflet d'acier : {actor} frappe."
        - "{item:The} {actor:de} siffle vers {target}."
      en:
        - "{actor:The} steps inside {target}'s guard, {item:bare} first."
        - "A glint of steel: {actor} strikes."
        - "{actor:The}'s {item:bare} hisses towards {target}."
    - when: {rule: melee_attack, style: bare}
      fr:
        - "{actor:The} se jette sur {target}, poings serrés."
        - "{actor:The} pivote et cogne de tout son poids."
        - "Pas le temps de faire mieux : {actor} frappe {target} à mains nues."
      en:
        - "{actor:The} goes for {target}, fists clenched."
        - "{actor:The} pivots and swings with full weight."
        - "No time for better: {actor} goes at {target} bare-handed."
    - fallback: true
      fr:
        - "{actor:The} attaque {target}."
      en:
        - "{actor:The} attacks {target}."
miss:
  weight: 4
  variants:
    - when: {rule: [shoot, aimed_shot, short_burst, full_burst], covered: true}
      fr:
        - "L'abri {target:de} crache des éclats, mais tient."
        - "{target:The} rentre la tête ; le plomb s'écrase sur son abri."
        - "Un ricochet miaule au-dessus {target:de}."
      en:
        - "{target:The}'s cover splinters, but holds."
        - "{target:The} ducks, and lead smacks into the cover."
        - "A ricochet whines over {target}."
    - when: {rule: [shoot, aimed_shot, short_burst, full_burst], covered: false}
      fr:
        - "Trop haut : de la poussière retombe derrière {target}."
        - "{target:The} sent le souffle passer près de son oreille."
        - "Le sol gicle à un pas {target:de}."
        - "{target:The} a bougé au bon moment."
      en:
        - "Too high: dust sifts down behind {target}."
        - "{target:The} feels it pass by one ear."
        - "The ground spits a pace from {target}."
        - "{target:The} moved at just the right moment."
    - when: {rule: melee_attack}
      fr:
        - "{target:The} recule d'un souffle et le coup passe."
        - "{target:The} détourne le bras au dernier instant."
        - "Le coup ne trouve que du tissu."
      en:
        - "{target:The} sways back, and the blow goes by."
        - "{target:The} knocks the arm aside at the last instant."
        - "The blow finds only cloth."
wound:
  on: [wounded]
  weight: 7
  variants:
    - when: {severity: light}
      fr:
        - "Le coup marque {target} {spot:à}, sans plus."
        - "{target:The} grimace, touché{target:e} {spot:à}."
        - "Une douleur vive {spot:à} arrache un juron {target:à}."
      en:
        - "The hit marks {target} on {spot}, no more."
        - "{target:The} winces, caught on {spot}."
        - "A sharp pain in {spot} wrings a curse from {target}."
    - when: {severity: serious, style: [handgun, automatic, long_gun]}
      fr:
        - "La balle frappe {target} {spot:à}."
        - "{target:The} tressaute, touché{target:e} {spot:à} ; le sang vient aussitôt."
        - "Un choc sourd {spot:à}, et {target} vacille."
        - "{target:The} regarde sans comprendre le rouge qui gagne {spot:son}."
      en:
        - "The bullet takes {target} in {spot}."
        - "{target:The} jerks, hit in {spot}, and the blood comes at once."
        - "A dull blow to {spot}, and {target} staggers."
        - "{target:The} stares blankly at the red spreading over {spot}."
    - when: {severity: serious, style: blade}
      fr:
        - "La lame ouvre {spot} {target:de}."
        - "L'acier mord {target} {spot:à} et ressort rouge."
      en:
        - "The blade opens {target}'s {spot:bare}."
        - "Steel bites {target} in {spot}, and comes away red."
    - when: {severity: serious, style: explosive}
      fr:
        - "Des éclats criblent {spot} {target:de}."
        - "Le souffle cingle {target} {spot:à}."
      en:
        - "Fragments riddle {target}'s {spot:bare}."
        - "The blast lashes {target} across {spot}."
    - when: {severity: grave}
      fr:
        - "Le choc ravage {spot} {target:de}."
        - "Touché{target:e} de plein fouet {spot:à}, {target} plie en deux."
        - "Quelque chose cède dans {spot} {target:de}, avec un bruit qu'on n'oublie pas."
      en:
        - "The impact wrecks {target}'s {spot:bare}."
        - "Struck full in {spot}, {target} folds."
        - "Something gives in {target}'s {spot:bare}, with a sound that stays with you."
    - fallback: true
      fr:
        - "{target:The} encaisse un rude choc {spot:à}."
        - "Un craquement : {spot} {target:de} a porté."
      en:
        - "{target:The} takes a hard knock to {spot}."
        - "A crunch: {target}'s {spot:bare} took that."
armour:
  on: [armour_stops]
  weight: 6
  variants:
    - fr:
        - "{item:The} {target:de} prend le coup à sa place."
        - "{target:The} a le souffle coupé, mais {item} a tenu."
        - "Un impact mat dans {item} : {target} n'a rien."
      en:
        - "{target:The}'s {item:bare} takes the hit instead."
        - "It knocks the wind out of {target}, but {item} holds."
        - "A flat thud in {item}: {target} is unhurt."
armour_ruined:
  weight: 5
  variants:
    - fr:
        - "{item:The} {actor:de} n'est plus qu'une loque."
        - "Il ne faut plus compter sur {item} {actor:de}."
      en:
        - "{actor:The}'s {item:bare} is so much scrap."
        - "There is no more trusting {actor}'s {item:bare}."
dies:
  weight: 10
  variants:
    - fr:
        - "{actor:The} tombe d'un bloc et ne bouge plus."
        - "{actor:The} est mort{actor:e} avant de toucher le sol."
        - "Le regard {actor:de} se vide. C'est fini."
      en:
        - "{actor:The} drops like a cut rope, and lies still."
        - "{actor:The} is dead before hitting the ground."
        - "{actor:The}'s eyes go empty. It is over."
drops:
  weight: 9
  variants:
    - fr:
        - "{actor:The} s'écroule : ce combat n'est plus le sien."
        - "{actor:The} se recroqueville au sol en gémissant."
        - "On ne payait pas {actor} assez pour ça : {actor:il} reste à terre."
      en:
        - "{actor:The} goes down: this is somebody else's fight now."
        - "{actor:The} curls up on the ground, moaning."
        - "{actor:The} was not paid enough for this, and stays down."
faints:
  weight: 9
  variants:
    - fr:
        - "Les genoux {actor:de} lâchent, et tout devient noir."
        - "{actor:The} veut faire un pas et s'effondre, sans connaissance."
        - "C'en est trop : {actor} tourne de l'œil."
      en:
        - "{actor:The}'s knees give, and everything goes black."
        - "{actor:The} tries one step and collapses, senseless."
        - "It is too much: {actor} passes out."
holds_on:
  weight: 4
  variants:
    - fr:
        - "{actor:The} serre les dents et reste debout."
        - "Le monde tangue, mais {actor} tient."
        - "{actor:The} aura mal plus tard."
      en:
        - "{actor:The} grits through it and stays up."
        - "The world tilts, but {actor} holds."
        - "{actor:The} will hurt later."
maimed:
  weight: 8
  variants:
    - fr:
        - "{actor:The} ne sent plus {location:son}."
        - "{location:The} {actor:de} ne répond plus."
      en:
        - "{actor:The} can no longer feel {location}."
        - "{actor:The}'s {location:bare} no longer answers."
bleeds:
  weight: 2
  variants:
    - when: {up: true}
      fr:
        - "Le sang {actor:de} goutte sur le sol."
        - "{actor:The} pâlit un peu plus."
        - "La tache s'élargit sur les vêtements {actor:de}."
      en:
        - "{actor:The}'s blood patters on the ground."
        - "{actor:The} grows a shade paler."
        - "The stain spreads on {actor}'s clothes."
    - when: {up: false}
      fr:
        - "Une flaque s'étend sous {actor}."
        - "À terre, {actor} se vide lentement."
      en:
        - "A pool widens under {actor}."
        - "On the ground, {actor} is slowly bleeding out."
coma:
  weight: 9
  variants:
    - fr:
        - "{actor:The} n'a plus de couleur, et son pouls se perd."
      en:
        - "{actor:The} has no colour left, and hardly a pulse."
slips_away:
  weight: 9
  variants:
    - fr:
        - "{actor:The} cesse de respirer, sans un bruit."
      en:
        - "{actor:The} stops breathing, without a sound."
jams:
  weight: 6
  variants:
    - fr:
        - "Clic. {item:The} {actor:de} refuse d'aller plus loin."
        - "Une douille se coince en travers ; {actor} jure."
      en:
        - "Click. {actor:The}'s {item:bare} will go no further."
        - "A case sticks sideways, and {actor} swears."
fumbles:
  weight: 3
  variants:
    - fr:
        - "{actor:The} perd pied et met un long moment à se reprendre."
        - "Rien ne va : {actor} reste un instant les bras ballants."
      en:
        - "{actor:The} loses footing, and is slow to recover."
        - "Nothing goes right, and {actor} is left at a loss."
suppresses:
  weight: 6
  variants:
    - fr:
        - "{actor:The} arrose la position : pas pour toucher, pour faire baisser les têtes."
        - "{actor:The} tire sans relâche, et l'air se remplit d'éclats."
      en:
        - "{actor:The} rakes the position, not to hit but to keep heads down."
        - "{actor:The} keeps firing until the air is full of splinters."
wasted_fire:
  on: [suppression_fails, barrage_fails]
  weight: 5
  variants:
    - fr:
        - "{actor:The} fait beaucoup de bruit et n'impressionne personne."
        - "Les balles {actor:de} s'éparpillent trop pour gêner quiconque."
      en:
        - "{actor:The} makes a lot of noise and impresses nobody."
        - "{actor:The}'s bullets scatter too widely to trouble anyone."
pinned:
  weight: 3
  variants:
    - fr:
        - "{actor:The} se fait tout{actor:e} petit{actor:e}."
        - "{actor:The} n'ose plus se montrer."
      en:
        - "{actor:The} gets as low as possible."
        - "{actor:The} dares not show more than an eye."
barrage:
  on: [barrage_holds]
  weight: 6
  variants:
    - fr:
        - "{actor:The} trace au sol une ligne d'impacts que personne n'a envie de franchir."
        - "Un rideau de balles tombe devant {actor}."
      en:
        - "{actor:The} stitches a line across the ground that nobody cares to cross."
        - "A curtain of bullets comes down in front of {actor}."
grenade_lands:
  weight: 8
  variants:
    - fr:
        - "La cuillère saute, {item} roule, s'arrête. Puis tout devient blanc."
        - "{actor:The} lance en cloche ; l'explosion secoue le sol."
      en:
        - "The lever flies, {item} rolls, and stops. Then everything goes white."
        - "{actor:The} lobs it, and the blast shakes the ground."
grenade_strays:
  weight: 8
  variants:
    - fr:
        - "{item:The} échappe trop tôt {actor:à}, rebondit et explose en chemin."
        - "Trop court ! {item:The} éclate avant le but."
      en:
        - "{item:The} leaves {actor}'s hand too soon, bounces, and bursts on the way."
        - "Short! {item:The} goes off before the mark."
prepares:
  weight: 1
  variants:
    - when: {waits: true, action: aimed_shot}
      fr:
        - "{actor:The} se cale et prend sa visée."
        - "Le canon {actor:de} suit sa cible, patiemment."
      en:
        - "{actor:The} settles and takes aim."
        - "{actor:The}'s barrel tracks its mark, patiently."
    - when: {waits: true, action: reload}
      fr:
        - "Les doigts {actor:de} s'affairent sur la culasse."
      en:
        - "{actor:The}'s fingers work at the breech."
draws:
  weight: 2
  variants:
    - fr:
        - "{item:The} jaillit dans la main {actor:de}."
        - "{actor:The} empoigne {item:son}."
      en:
        - "{item:The} leaps into {actor}'s hand."
        - "{actor:The} grabs {item}."
reloads:
  weight: 3
  variants:
    - fr:
        - "{actor:The} recharge au toucher, sans baisser les yeux."
        - "Un claquement net : {item} {actor:de} a de quoi parler."
      en:
        - "{actor:The} reloads by feel, eyes up."
        - "A crisp snap: {actor}'s {item:bare} has more to say."
moves:
  weight: 2
  variants:
    - when: {ran: true}
      fr:
        - "{actor:The} traverse le terrain, courbé{actor:e} en deux."
        - "{actor:The} s'élance."
      en:
        - "{actor:The} crosses the ground bent double."
        - "{actor:The} breaks into a run."
    - when: {ran: false}
      fr:
        - "{actor:The} se décale de quelques pas."
        - "{actor:The} change d'angle sans quitter l'ennemi des yeux."
      en:
        - "{actor:The} shifts a few paces."
        - "{actor:The} changes angle, eyes on the enemy."
takes_cover:
  weight: 3
  variants:
    - fr:
        - "{actor:The} se jette derrière {thing}."
        - "{actor:The} se tasse à l'abri {thing:de}."
      en:
        - "{actor:The} dives behind {thing}."
        - "{actor:The} crouches in the shelter of {thing}."
stance:
  on: [sets_stance]
  weight: 2
  variants:
    - when: {stance: aggressive}
      fr:
        - "{actor:The} décide d'en finir, quitte à s'exposer."
      en:
        - "{actor:The} means to finish this, whatever the risk."
    - when: {stance: [careful, hidden]}
      fr:
        - "{actor:The} décide de rentrer vivant{actor:e}, et baisse la tête."
      en:
        - "{actor:The} means to get home alive, and gives less to aim at."
    - when: {stance: normal}
      fr:
        - "{actor:The} retrouve les gestes de l'entraînement."
      en:
        - "{actor:The} falls back on the drill."
presses:
  weight: 4
  variants:
    - fr:
        - "La main {actor:de} se plaque sur la plaie ; le sang ne fait plus que perler entre les doigts."
        - "{actor:The} appuie de toutes ses forces là où ça coule."
      en:
        - "{actor:The}'s hand clamps on the wound, and the blood slows to a seep between the fingers."
        - "{actor:The} bears down hard where it flows."
care:
  on: [heals, dresses]
  weight: 5
  variants:
    - fr:
        - "{actor:The} déchire le tissu, serre, noue. Ça tiendra."
        - "Les mains {actor:de} travaillent vite, rouges jusqu'aux poignets."
      en:
        - "{actor:The} tears cloth, pulls tight, ties off. It will hold."
        - "{actor:The}'s hands work fast, red to the wrists."
care_fails:
  weight: 4
  variants:
    - fr:
        - "Trop de sang, trop de bruit : {actor} n'arrive à rien."
        - "Les doigts {actor:de} glissent, et rien ne tient."
      en:
        - "Too much blood, too much noise: {actor} gets nowhere."
        - "{actor:The}'s fingers slip, and nothing holds."
stabilises:
  weight: 6
  variants:
    - fr:
        - "Sous les doigts {actor:de}, le pouls {target:de} s'accroche."
      en:
        - "Under {actor}'s fingers, {target}'s pulse hangs on."
wakes:
  weight: 7
  variants:
    - fr:
        - "{actor:The} rouvre les yeux et cherche son arme."
      en:
        - "{actor:The} blinks awake, groping for a weapon."
surges:
  on: [surges, doses]
  weight: 4
  variants:
    - fr:
        - "Le cœur {actor:de} s'emballe, et tout ralentit autour."
        - "Une décharge brûlante parcourt {actor}."
      en:
        - "{actor:The}'s heart races, and all around slows down."
        - "A hot jolt runs through {actor}."
seniority:
  on: [spends_seniority]
  weight: 3
  variants:
    - fr:
        - "{actor:The} a déjà vécu ça, et le métier parle."
        - "Un vieux réflexe vient au secours {actor:de}."
      en:
        - "{actor:The} has been here before, and it shows."
        - "An old reflex comes to {actor}'s aid."
skill:
  on: [skill_result]
  weight: 4
  variants:
    - when: {degree: [bare_success]}
      fr:
        - "{actor:The} y arrive, de justesse."
      en:
        - "{actor:The} manages it, just."
    - when: {degree: [full_success, fast_success]}
      fr:
        - "{actor:The} s'en acquitte sans une hésitation."
      en:
        - "{actor:The} does it without a moment's doubt."
    - when: {degree: [failure, critical_failure]}
      fr:
        - "{actor:The} essaie, en pure perte."
      en:
        - "{actor:The} tries, and gets nothing for it."
pushes:
  weight: 5
  variants:
    - when: {over: true}
      fr:
        - "D'un coup d'épaule, {actor} envoie {target} par-dessus le bord."
      en:
        - "With one shoulder, {actor} sends {target} over the edge."
    - when: {over: false}
      fr:
        - "{target:The} bat des bras au bord du vide, et se rattrape."
      en:
        - "{target:The} windmills at the edge, and recovers."
falls:
  weight: 6
  variants:
    - fr:
        - "Un instant de silence, puis {actor} heurte le sol."
      en:
        - "A moment of silence, then {actor} hits the ground."
lands_safely:
  weight: 3
  variants:
    - fr:
        - "{actor:The} saute et se reçoit en souplesse."
      en:
        - "{actor:The} drops, and lands lightly."
races:
  weight: 5
  variants:
    - when: {rule: escape, won: true}
      fr:
        - "{actor:The} file, et l'écart se creuse."
      en:
        - "{actor:The} bolts, and the gap widens."
    - when: {rule: escape, won: false}
      fr:
        - "{actor:The} cherche une issue, mais {target} ne lâche rien."
      en:
        - "{actor:The} looks for a way out, but {target} gives nothing away."
    - when: {rule: chase, won: true}
      fr:
        - "{actor:The} gagne du terrain sur {target}."
      en:
        - "{actor:The} gains on {target}."
    - when: {rule: chase, won: false}
      fr:
        - "{target:The} prend le large sous les yeux {actor:de}."
      en:
        - "{target:The} pulls away before {actor}'s eyes."
gets_away:
  weight: 9
  variants:
    - fr:
        - "Un dernier virage, et {actor} a disparu."
      en:
        - "One last corner, and {actor} is gone."
caught:
  weight: 8
  variants:
    - fr:
        - "{target:The} coupe la route {actor:à}. La course s'arrête là."
      en:
        - "{target:The} cuts {actor} off. The running ends here."
stands:
  weight: 3
  variants:
    - fr: ["{actor:The} se remet sur ses pieds.", "{actor:The} prend appui sur un genou et se relève."]
      en: ["{actor:The} scrambles up.", "{actor:The} gets one knee down, and rises."]
picks_up:
  weight: 3
  variants:
    - fr: ["{actor:The} plonge récupérer {item:son}.", "{actor:The} cherche {item:son} à tâtons et remet la main dessus."]
      en: ["{actor:The} dives for {item}.", "{actor:The} scrabbles for {item}, and finds it."]
