# Ways of going about a stunt that need no prop, written like cues.yaml. Two stunts with one aim are the same
# trick if they share a way, and different tricks if each has its own.

trip: >-
  croche pied*|patte*, croc en jambe*, balayette, fauch*, balai*|balay*, trebuch*, crochet* .. cheville*|jambe*|pied*, tend* .. jambe|pied,
  trip, trips, tripping, sweep*, hook* .. ankle*|leg*|foot, legs|feet out, stick* .. foot|leg
tackle: >-
  plaqu*, tacl*, rugby, me jette|rue|precipite sur, saut* dessus, epaule, bouscul*, percut*, rentr* dedans, fonc*, tout mon poids, belier,
  tackl*, barg*, shoulder, ram, rams, body check|slam, bodycheck*, slam* into, crash* into, bull rush, my weight, charg*
hip_throw: judo, suplex, par dessus mon epaule|dos, hanche, over my shoulder|hip, hip throw|toss
shove: pouss* foe, repouss*, deux mains, shov* foe, push* foe, both hands
kick: coup de pied|botte|talon|savate|latte, du pied, shoot* dans, kick*, boot*, stomp*, stamp*
punch: poing, coude, uppercut, gifl*, baffe, claque, punch*, fist, elbow*, slap*
knee: coup de genou, entrejambe, parties, couilles, burnes, knee foe, groin, crotch, balls, nuts
headbutt: coup de boule|tete, headbutt*, head butt*, forehead
bite: mord, mords, mordre, morsure, mes dents, bite*, biting, my teeth
spit: crach*, mollard, spit*
poke: doigt*|pouce* .. yeux|oeil, griff*, fourchette, poke*, gouge*, thumb*|finger* .. eye*, claw*, scratch*
choke: etrangl*, etouff*, gorge, cou, strangl*, chok*, throttl*, headlock, throat, neck
lock: cle|clef de|au bras, tord*, torsion, arm lock|bar, armlock, armbar, twist*, wrench*, wrist lock
hug: ceintur*, a bras le corps, etrein*, enserr*, enlac*, bear hug, wrap* my arms, arms around|round, pin* .. arms
snatch: arrach*, chip*, subtilis*, snatch*, wrest, wrestl*, rip*, pluck*
blade: lame, epee, fer, moulinet, pommeau, blade, sword, pommel, flick*
pull_clothes: pantalon, froc, capuche, chapeau, casque, bonnet, trousers, pants, hood, hat, helmet
dazzle: eblou*, reflet*, soleil, lumiere, dazzl*, glint*, glare of, reflect*, sun, sunlight, light in|into
shot: tir* en l air, sommation, warning shot*, fire*|shoot* .. air|ceiling

roar: hurl* de|pour|comme|a|sur, hurlement, rugi*, beugl*, cri de, un cri, grogn*, roar*, bellow*, scream*, howl*, war|battle cry, snarl*, growl*
threat: menac*, promet*, jure, etrip*, sinon, prochain, threat*, or else, i ll, i will, you re next, warn*, promis*, swear*
stare: regard*, toise*, fixe*, stare*, staring, glare* at, glower*
bluff: >-
  bluff*, fai* croire, pretend*, mens, mentir, baratin*, renfort*, cerne*, encercle*, me fai* passer,
  lie, lying, claim*, reinforcement*, backup, surrounded, pose as
look_away: >-
  derriere toi|vous|lui|foe, dans son dos, attention, montr* du doigt, point* .. derriere, se retourne*, regard* ailleurs, la bas,
  behind you|him|her|foe, look out|away|over, watch out, point* behind|at|past, turn* round|around, over there
taunt: insult*, moqu*, nargu*, provoqu*, raill*, injuri*, sa mere, traite de|foe, taunt*, mock*, jeer*, goad*, provok*, ridicul*, mother
bribe: soudo*, corromp*, pot de vin, achet*, paye*, paie*, or pour, de l or|argent, bourse, brib*, pay, money, gold, cash, buy* foe
parley: >-
  convain*, raisonn*, negoci*, parlement*, persuad*, se rendre, suppli*, implor*, calm*, apais*, paix,
  convinc*, reason*, negotiat*, parley*, talk* foe, surrender*, plead*, beg, peace, appeal*
flirt: sedui*, charm*, drag* foe, clin d oeil, baiser, embrass*, seduc*, flirt*, wink*, kiss*
play_dead: fai* le mort, simul*, fein* d|de, fai* semblant|mine, play* dead, feign*, fak*
noise: siffl*, bruit, vacarme, chant*, whistl*, noise, racket, sing, singing
cheer: encourag*, galvanis*, motiv*, harangu*, cheer*, rall*, inspir*, pep talk

climb: grimp*, escalad*, mont* sur, hiss*, perch*, hauteur, domin*, surplomb*, climb*, clamber*, scal*, high* ground, up on|onto
vault: saut*, bond*, enjamb*, salto, franchi*, vault*, leap*, jump*, hurdl*, somersault*, hop, flip* over
swing: me balanc*, me suspend*, swing* across|from|on|over
slide: je gliss*, me gliss*, glissade, roulade, faufil*, slid*, roll* under|between|past, dive* under|between, tumbl* past
hide: me cach*|dissimul*|fond*, ombre*, discret*, hide, hiding, sneak*, shadow*
study: observ*, etudi*, analys*, jaug*, scrut*, faille, point* faible*, faiblesse*, study, studies, watch* foe|how|his|her, weak*, size* .. up, opening
listen: ecout*, tend* l oreille, listen*
