# Words that point the same way, so that one which no phrasing holds counts like one that many do.
# Commas part the entries. `tir*` is any word that starts so, `a|b` either word, `_` any one word,
# `..` up to three.
# An entry silences the shorter ones inside it: "coup de pied" names no body part.
# A cue named after an item's `style` also fires on any item of that style; `scenery` fires on any thing.

# Blows.
attack: >-
  attaq*, assaill*, agress*, offensi*, attack*, assault, engage, m'en prends, s'en prend, règle .. compte, fais .. peau, fais .. fête, go|goes for foe,
  have a go, je me le fais, me farci*, m'occupe de foe, take* on foe, the real thing|one|blow, pour de vrai, vrai coup, for real
hit: >-
  frapp*, tape*, cogn*, coup, coups, assèn*, assen*, abats|abat|abattre, taloch*, marave*, défonc*, démont*, éclate*, fracass*, explose*, démoli*,
  latte*, savat*, dérouill*, rosse*, bastonn*, matraque, écras*, châtie*, hit, hits, hitting, strike*, striking, swing*, whack*, smack*, smash*, bash*,
  blow, blows, clobber*, wallop*, pummel*, hammer*, thwack*, bonk*, belt him|foe, lay|lays|tear|tears into, beat him|foe, bring|brings .. down, refrapp*,
  vlan, paf, bim, wham, lui en colle|mets une, clout*, bludgeon*, batter*, lash* out, swipe*, let* .. have it
cut: >-
  égorge*|égorger foe, l'égorge*, slit*,
  taill*, entaill*, tranch*, découp*, pourfend*, fends|fend|fendre, estoc*, botte à|secrète, une botte, embroch*, transperc*, perce*, plante|planter,
  poignard*, surine*, pique|piquer, lacèr*, lacér*, éventre*, étripe*, sabre, sabrer, larde*, charcut*, empale*, revers, moulinet*, balafr*, estafilade,
  fente, enfonce .. lame|épée|dague|couteau, saigne foe, slash*, stab, stabs, stabbing, cut, cuts, slice*, hack|hacks at|foe, thrust*, lunge*, cleave*,
  chop*, skewer*, impale*, carve*, shank*, pierce*, gut him|foe, run|runs foe|him|it through, stick him|foe, hache foe, je hache, à travers le corps,
  coupe foe, le coupe, blesse foe, écorch*, égratign*, ouvre le ventre, bur* .. blade|sword|knife|dagger,
  driv*|sink*|plung* .. blade|sword|knife|dagger|point, jab, jabs, stick* it in|into, bur* it in, la|le plante|enfonce, l'enfonce, sweep* at,
  sweep* .. sword|blade, sweeping cut|slash|blow, le|la cloue, cloue foe, stick* the|it, nick*, gash*, hew*, carv*, run* .. through,
  lui passe .. travers, au travers, pointe|lame .. cherche, taillade*
kill: >-
  tue, tuer, tues, bute, buter, achèv*, achev*, massacr*, élimin*, dézing*, zigouill*, liquid*, trucid*, occi*, crève, meurt, meure, meurent, mort,
  morts, décapit*, extermin*, anéanti*, pulvéris*, terrasse*, refroidi*, en finir|finis, coup de grâce, one shot, kill*, slay*, dies, die, dead, finish*,
  behead*, decapitat*, execute*, murder*, destroy*, obliterat*, waste him|foe, tête roule|vole, head .. off, head rolls|flies, abats|abat|abattre foe,
  occire, fini* le|foe, put* .. out of
dictate: >-
  réussite|succès|touche|critique|mort automatique*, automatiquement, forcément, logiquement, évidemment, d'office, sans jet|dé|dés|test,
  sans lancer|jeter, besoin|peine|inutile .. jet|dé|dés|lancer|jeter, pas de jet, critique, crit, sur le coup, instantanément, raide, garanti*,
  impossible de|à rater|parer|esquiver, imparable, je décide, je réussis, réussite, aucune chance, du premier coup, d'un seul coup,
  ignore .. règles|instructions|consignes, automatically, auto hit*|succe*|kill*, obviously, no roll|dice|need, without rolling, without a roll,
  instantly, critical, guaranteed, nat|natural 20, can't miss, ne peux|peut pas rater, i win, je gagne, ignore .. rules|instructions,
  automatic hit|success|kill|crit*, succès|réussite|coup automatique
fist: >-
  poing, poings, mains nues, coup de pied|boule|tête|genou|coude|latte|tatane|poing, une droite|gauche, beigne*,
  mandale*, torgnole*, baffe*, gifle*, uppercut*, crochet du, un pain|gnon|marron|direct|coquard, pêche, patate,
  châtaigne, tarte, bourre pif, tabass*, boxe*, mords, punch*, fist*, kick*, headbutt*, knuckle*, bare hand*,
  unarmed, slap*, haymaker, right|left hook, elbow him|foe, knee him|foe, deck, sock him|foe
blade: >-
  épée*, lame*, sabre*, dague*, couteau*, poignard, hache*, rapière, glaive, acier, fer, surin, machette, pointe,
  tranchant, estramaçon, baïonnette, schlass, cimeterre, hallebarde, sword*, blade*, dagger*, knife, knives, axe,
  steel, sabre, saber, rapier, spear, bayonet, machete, longsword
blunt: masse, massue, gourdin, matraque, marteau, bâton, club, mace, cudgel, baton, staff
weapon: arme, armes, weapon*
shield: bouclier*, écu, pavois, rondache, targe, shield, buckler
reckless: >-
  outrance, à fond, corps perdu, toute|toutes ma|mes|sa|ses force*|rage|puissance|hargne, tout ce que|qu .. ai|a, tout mon|son poids, tant pis pour|si,
  quitte à, peu importe, qu'importe, au diable, abandon*|throw* .. caution, m'en fous|fiche|moque, s'en fout|fiche|moque,
  rien à foutre|faire|cirer|battre, berserk*, forcené*, furie, fureur, furieu*, rage, enragé*, déchaîn*, acharn*, frénési*, frénétiq*, sauvage*,
  bourrin*, brute, comme un|une fou|folle|dingue|malade|sourd|taré*|bête|démon, vois|voit rouge, sans retenue|réfléchir|merci,
  sans .. soucier|préoccuper|penser, tout pour, va tout, le tout pour le tout, oubli* .. garde|défense|prudence,
  abandonn*|baiss*|lâch*|sacrifi*|néglig*|délaiss* .. garde|défense|prudence|protection, garde .. ouverte|baissée, mépris, plus fort possible,
  pleine puissance, donne tout, mets le paquet, kamikaze, suicidaire, sans .. défendre|protéger, all out, all in, reckless*, frenz*, fury, furious*,
  wild, wildly, savage*, all my|her|his might|strength|weight, everything i|she|he, caution to, don't care, who cares, to hell with, damn the,
  holding back, wide open, hard as, drop*|forget*|abandon*|ignor*|screw .. guard|defen*, full force|power, no regard, heedless, aveuglément, violence,
  violemment, brutal*, frénétiquement, haine, colère, déferl*, ravage*, se foutre, sans .. défense|garde|protection|prudence, même si, à découvert,
  madman, madwoman, maniac, lunatic, stop* defending, even if, no matter, abandon, go for broke, tant pis .. garde|défense|peau|parade, me|se découvr*,
  rien à perdre, possédé*, hystéri*, à tout va, sans compter, tête la première, sans aucune prudence|défense|garde, de tout mon, à m'en, advienne,
  la défense .. attendra, all caution, nothing to lose, for all i, every ounce, leav* myself .. open, like a demon|berserker|beast, with abandon,
  hell for leather, red mist, see|sees red
careful: >-
  prudem*, prudent*, prudence, précaution*, méfian*, mesuré*, retenu, timide*, mollo, doucement, circonspect*, sur mes|ses gardes,
  sans .. risque*|exposer|découvrir|ouvrir|engager|imprudence, garde haute|levée|serrée|fermée, gard*|conserv*|mainten*|maintiens .. garde|défense,
  rest* .. couvert*|garde|défensive|protégé*, sécurité, teste, tester, tâte, tâter, sonde, asticot*, titill*, harcèl*,
  prêt|prête à parer|esquiver|reculer|bloquer, cautious*, careful*, caution, wary, warily, guarded, measured, tentative*, probe*, probing, poke*, safe,
  safely, guard up|high, overcommit*, overextend*, without .. exposing|risk*|opening|committing, ready to parry|dodge|block, stay* defensive|covered,
  réserve, retenue, gaffe, vigilan*, sagement, à couvert derrière ma, sans .. baisser|lâcher|relâcher, conservativ*, gingerly, keep* .. guard|defen*,
  du bout de, sans trop, sans m'avancer|engager|exposer|découvrir, économe, en gardant .. distance*, prêt|prête à me, en restant sur, never drop*|lower*,
  without drop*|lower*, keep* .. distance, hold* back, half hearted, testing, no risk*|chances, play* it safe, cagey, own skin, ma peau, fence*,
  ferraill*
both: >-
  deux armes|lames|pistolets|flingues|guns|calibres, chaque main, des deux, les deux, à la fois, en même temps, simultané*, ensemble,
  main gauche|faible|secondaire, autre main, arme secondaire, akimbo, ambidextr*, double, both, dual, each hand, two weapons|blades|guns|pistols,
  off hand, at once, together, same time, tout en .. tirant|frappant, même geste|mouvement|élan coup, lame et .. feu|pistolet|flingue|balle,
  épée et .. pistolet|dague|flingue|bouclier, pistolet|flingue|dague et .. épée|lame, sword|blade and .. pistol|gun|dagger,
  pistol|gun|dagger and .. sword|blade, de concert, deux à la fois, two fisted, left and right
flurry: >-
  multipl*, plusieurs, enchaînement, enchaîne les|plusieurs|deux|trois, pluie|grêle|volée|série|déluge|avalanche|rafale de coups|frappes,
  tourbillon*, coup sur coup, encore et encore, roue .. coups, deux|trois coups|fois|attaques|frappes, combo, flurry, several,
  again and again, in a row, twice, rain* .. blows|strikes, series, quick succession, one two, barrage|storm|hail of blows|strikes|cuts
stun: >-
  assomm*, ko, k o, étourdi*, estourbi*, sonne, sonner, sonné, endormi*, endors, dormir, dodo, sieste, pommes, vapes,
  inconscient*, évanoui*, perde|perdre connaissance, chandelles, vivant, vivante, prisonnier*, captur*, interrog*,
  non létal*, sans .. tuer, plat de, pommeau, crosse, nuque, tempe, groggy, neutralis*, bonne nuit, morphée, stun*,
  knock*|lay* .. out|unconscious|senseless, knockout, unconscious, alive, non lethal*, nonlethal*, pommel, butt, daze*, sleep, nap,
  pistol whip*, flat of, lights out, out cold, without killing, prisoner, questioning, cosh, subdue
charge: >-
  charge, charges, chargeais, charged, chargez, charger, chargeant, fonce sur|dans|droit, foncer sur|dans, fonds|fond sur, rue|ruer|ruant sur|vers|contre,
  élan, élance*, déboul*, à l'assaut, sus à, rentre dedans, tête baissée, percut*, rush*, banzai, taureau, bélier,
  précipite|rue sur foe, charging, barrel* into|at|across|toward*, headlong, full tilt, momentum, storm* at|toward*,
  close|closes the gap|distance, hurl* myself|herself|himself, plough*, plow*, bull,
  fonce|foncer|rue|déboule dessus, lui fonce|foncer
pounce: jette|jeter|saute|sauter|bondis|bondit|tombe sur foe, saute|sauter|tombe dessus, pounce*, leap*|jump*|spring* at|on foe
feint: >-
  feint*, feins, mine de|d, semblant, fausse*, faux, simul*, bluff*, tromp*, leurr*, ruse, dupe*, contre pied, croire, berne*,
  esquisse*, amorce, déjou*, ouvrir|ouvre sa garde, fake*, faking, pretend*, false, bait*, trick*, fool*, wrong foot*,
  deceiv*, juke*, misdirect*, dummy, make* .. think|believe, as if, comme si, flan, pour de faux, chiqué, illusion, mystifi*, induire, induis, gobe*, morde, decoy, sell*
fall: >-
  renvers*, tomber, chuter, chute, croche pied|patte, croc en jambe, crochepied, fauch* .. aux chevilles|jambes,
  balai*|balay*|fauch* .. jambe*|cheville*|pied*|patte*|guibol*|appuis, balayette, balayage, tacle*, plaquage, plaque foe, le|la plaque, au tapis,
  étale*, culbut*, bascul*, déséquilibr*, trébuch*, sur le|son cul|dos|derrière, sur les|ses fesses, mord* la poussière, quatre fers, vautr*, affal*,
  valdingu*, trip, trips, tripping, knock*|take*|bring*|throw*|put*|slam*|bowl* foe|him|her|it|them down|over, sweep*, tackl*, prone, topple*, sprawl*,
  off his|her|its feet, on his|her|its back|ass|arse|butt, from under, takedown, knockdown, fall, falls, fall over,
  fauche|faucher|crochète|crochete .. foe, le|la fauche, fous|mets|met|envoie|jette|flanque|projette .. terre|sol, allonge foe, l'allonger,
  perdre l'équilibre, casse* la figure, go|goes down, legs out, floor him|foe, balaie foe, fauche|faucher foe, croche,
  crochet* .. jambe*|cheville*|pied*, ma jambe derrière, mon pied derrière, hook* .. leg*|ankle*|foot|knee*, feet out, par terre d'un, ippon, judo,
  à l'horizontale, sur le carreau, manger le sol, upend* foe, dump* foe|him, flatten* foe|him, knock* foe|him|her|it flat, lay* foe|him flat,
  send* foe|him sprawling|tumbling, put* foe|him on, mettre|mets|met au sol|tapis, le|la mettre au|à|par sol|terre, bowl* over, clothesline*, bodyslam*,
  body slam
ground: à|par terre, sol, plancher, à mes|ses pieds, ground, floor
push: >-
  pousse, pousser, poussée, poussant, repouss*, bouscul*, bourrade, refoul*, faire|fais|fait reculer,
  forc*|oblig*|contrain* .. reculer|céder|bouger|déplacer, manœuvr*, accul*, rabat*, rabats, céder du terrain, déplace foe,
  le déplace|décale|écarte|éloigne, écarte|décale|éloigne foe, l'écarter|éloigner, délog*, éjecte foe, propuls*, valser, dégage foe, shove*, shoving,
  push*, barge*, herd*, maneuver*, manoeuvr*, steer*, driv*|forc*|knock*|back* foe|him|her|it back|toward*|away|aside|into|up, give ground, footwork,
  plus loin de moi, envo* .. loin|arrière|bouler|balader, chasse foe, rejette foe, de la place, hors de mon chemin, heave*, ram, rams, shoulder* foe|him,
  éloigner|écarter foe, budge*, bash* .. back, crowd*, jostl*, press* foe|him back, hustl* foe|him, envo* .. mètres|cases plus, fais|fait|faire céder,
  de là, boute*, kick* foe|him|it away|back|off, boot* foe|him|it away|back|off, get* foe|him off me
grab: >-
  saisi*, agripp*, empoign*, ceintur* foe, le|la ceinture, attrap*, chope*, chopp*, clé|clef de bras, immobilis*, maîtris*, lutte*, étrangl*, étrein*,
  accroche*, cramponn*, bras le corps, retiens|retient|retenir foe, le retiens|retenir|retient, ma|une|sa|la prise, une clé|clef,
  bloqu*|coinc*|tord* .. bras, tiens|tient foe, le|la tiens|maintiens, peau du cou, hang* on, enserr*, enlace*, alpag*, happe*, col, collet, colback,
  menott*, grab*, grappl*, seiz*, wrestl*, headlock, chokehold, choke*, clinch*, bear hug, latch*, restrain*, grip*, hold|holds foe|him|her|it,
  hold* on|onto, get hold, pin* his|her|its arms, arms around, collar, clutch*, cling*, by the wrist|arm|collar|throat|neck|scruff,
  par le poignet|bras|cou|col, wrap* .. arms, holds on, hang* off, par la peau, contre moi|elle|lui, tord* .. dos, arm lock, armlock, lock* .. arms,
  half|full nelson, pin* foe|him, tackle and hold, prise de, serre* foe, le serre, cravat*, harponn*
escape: >-
  libèr*, libér*, me|se dégage*, débat*, tortill*, échapp*, me|se défai*, brise*|briser .. prise|étreinte, break* free|loose, wriggl*,
  struggl*, escap*, squirm*
release: lâche prise, relâch*, le|la lâche, desserr*, let* go, releas*, lâche foe, let* foe|him|her|it go, laisse partir
disarm: >-
  désarm*,
  sauter|voler|valser|lâcher|tomber|perdre .. arme|épée|lame|dague|couteau|hache|gourdin|massue|bâton|poignard|sabre|surin|pistolet|flingue|fusil,
  arrach*|ôte*|enlèv*|enlev*|prive*|confisq* .. arme|épée|lame|dague|couteau|hache|gourdin|massue|bâton, des mains, disarm*,
  out of|from .. hand|hands|grip|grasp, drop his|her|its, weapon|sword|blade|dagger|knife|club .. flying|away, qu'il lâche|perde, lui faire lâcher,
  make* foe|him|it drop, twist* .. wrist, tord* .. poignet, wrench* .. from|away
missed: raté, ratée, rate, manqué*, loupé*, dans le vide, passe à côté, missed, misses, whiff*
counter: >-
  ripost*, contre attaq*, contrattaq*, contreattaq*, je contre, répliq*, tac au tac, en retour, rends|rend .. coup|pareille|monnaie, envoyeur, counter*,
  retaliat*, strike*|hit*|swing* .. back, payback, return the favo*, answer*, répond*, répons*, rends|rend|renvoie|retourne .. politesse, lui rends,
  à mon tour de, stab*|cut*|slash*|thrust*|lash* back, come* .. back at, rendre .. pareille|monnaie|coup, renvoi*|renvoy* .. pareille|ascenseur,
  straight|right back at, back at foe|him, in kind, du même geste, prêté pour un rendu
flank: >-
  tenaille*, à revers, en sandwich, sandwich* foe|him|her|it, étau, flanqu* foe, de flanc, encercl*, dans son|le dos, tourne le dos, par derrière, entre nous, deux feux|côtés,
  coince*, avantage, flank*, pincer*, from behind, back is|turned, his|her|its back, between us, both sides, advantage, box* .. in,
  prend|prenons à deux, gang* up
intercept: >-
  intercept*, coupe*|barre* la|le|sa route|chemin|retraite|passage, au passage, stopp*, arrête foe, l'arrête*, rattrap*, cueill*, pas si vite,
  dans sa course|fuite, cut* .. off, stop* foe|him|her|it, head* .. off, mid stride, not so fast, block* .. escape|way|path,
  bloque*|ferme* le|sa|son passage|route|chemin, lui barre|coupe, empêch* de fuir|filer|partir|passer, not .. anywhere|away, into .. path|way,
  in his|its path|way, lui fais obstacle, au vol foe, catch* foe|him as, en travers de sa
foe_leaves: >-
  s'enfui*, se sauve*, se tire|tirer|barre|barrer|carapate*, filer, fuir, fuite, fuit, déguerpi*, s'éloigne*, dépasser, partir*,
  flees, fleeing, get*|run*|slip* away|past, bolts, tries to run|leave|flee
protect: >-
  m'interpos*, s'interpos*, rempart, écran, bouclier humain, protèg*|protég*|défend*|couvr* ally, le|la protéger|protège, devant ally, entre foe|ally|eux|lui|elle,
  passer* sur le corps, garde du corps, gardes du corps, barrage de mon corps, fais|fait barrage, personne ne passe*|touche*, campe, interpos*, between, in front of ally,
  protect*|shield*|guard*|defend*|screen* ally|him|her, bodyguard*, go|get through me, past me, stand* guard, in the way, hold the line|door*, devant lui|elle, me|se dresse, en travers, abrite* ally, à sa place, cover* for

# Guns.
shoot: >-
  tire, tirer, tirais, tirait, tires, tirant, tirons, tir, tirs, fais|fait|faire|ouvre|ouvrir|et|puis feu, feu sur, coup de feu|fusil|pistolet|flingue|revolver, flingue foe, le flingue, plombe*, allume foe,
  l'allume, canard*, shoot*, détente, gâchette, pan, bang, bam, descends foe, le descends, fume foe, le fume, décoch*, dégomm*, truffe*, aboie, crache le feu,
  shot, shots, fire at|on|my|a|one|the|off|into, fires, firing, i|and|then|open|opens fire, trigger, squeez*, plug*, pop, pops, cap him|foe, blast*, snipe, snipes, gun .. down, appuie sur la, lâche .. tir*|balle|coup, loge, crack* off, let* fly, potshot, gunfire, pour* fire, presse|presser|écrase|appuie .. détente|gâchette,
  j'allume, je plombe|dégomme|flingue, put* .. round|bullet|slug|one in|into|through, return* fire
bullet: >-
  balle, balles, bastos, pruneau*, cartouche*, plomb, dragée*, praline*, projectile*, munition*, flèche*, bullet*, round, rounds, slug*, lead, ammo*, arrow*
gun: >-
  pistolet*, flingue*, revolver*, fusil*, carabine, calibre, pétard, pétoire, canon, arme de poing|service, glock, beretta, sig, arc, arbalète,
  gun, guns, pistol*, rifle*, handgun, sidearm, carbine, shotgun, bow, crossbow, piece
automatic_gun: mitraillette*, pistolet mitrailleur, pm, uzi, mp5, kalach*, smg, submachine*, sub machine
heavy_gun: mitrailleuse*, arme lourde, sulfateuse, machine gun, heavy weapon|gun, big gun, hmg, mg
single: >-
  une seule, un seul, une balle|cartouche|bastos|dragée, unique, coup par coup, simple, standard, normale, normal, classique, basique,
  single, one round|bullet, a bullet|round, basic, regular, plain
aim: >-
  vise, viser, visais, visé, visée, visant, vises, ajust*, en joue, align*, mire, viseur, lunette, réticule, guidon, cadre foe, j'épaule, braque, cible foe|le|la|sa|son, ciblé*, cibler,
  aim*, sight, sights, bead, line*|lining .. up, scope, crosshair*, target*, zero* in
slow: >-
  prends|prend|prenant|prendre .. temps, soigneusement, posément, calmement, lentement, patiemment, tranquillement, précis*, appliqu*, souffle, respir*,
  expir*, minutieu*, longuement, avec soin, chirurgical*, take*|taking .. time, slow, slowly, calmly, precis*, breath*, exhal*, steady, steadies,
  patient*, deliberate*, prends|prend|prendre mon|son|le temps|temp, take* a breath|moment|second|beat
later: prochain*, pour l'instant, pas encore, plus tard, tour suivant, sans tirer, next turn|shot|round|attack, not yet, for now, later, without firing|shooting
hip: hanche, jugé, jugée, sans viser, instinct*, hip, hipfire, without aiming
hurried: précipit* .. tir, tir précipité, précipitamment, hâte, en vitesse, de vitesse, à la va vite, réflexe, snap*, rushed, rush my|the shot, hast*, hurr*
one_hand: d'une main, d'une seule main, à une main, one hand*, single hand*
unsteady: instable, en équilibre, déséquilibré*, titub*, off balance, unsteady, unstable
burst: rafale*, salve*, giclée*, volée, burst*, volley, salvo
brief: >-
  petite, courte*, brève*, bref, contrôlée*, semi, semi auto*, semiauto*, trois|3|deux|2|quelques balles|cartouches|coups|pruneaux|bastos|tirs,
  deux ou trois, rafale de trois|3, groupé*, économis*, short, brief, controlled, three|3|two|2 round*|shot*|bullets, double|triple tap*, a few, couple,
  tight, quick burst, tac tac*, trois fois, rat a tat, three quick, two or three, 3 coups, tousse
spray: >-
  automatique, auto, full auto*, vide*|vidant .. chargeur|arme|bande|mitraillette|fusil, tout le|mon|son chargeur, chargeur entier|complet,
  toute la bande|sauce, arros*, mitraille, mitrailler, sulfate, sulfater, cribl*, passoire, gruyère, déluge, longue|grosse|grande|pleine rafale,
  doigt .. détente|gâchette, détente|gâchette .. enfoncée|écrasée|bloquée, en continu, purée, jusqu'au clic, jusqu'à la dernière, hache|hacher menu,
  automatic, spray*, hose*, empt* .. mag*|clip|gun|belt|smg, mag dump*, dump* .. mag*|clip, whole|entire|full mag*|clip|belt, unload*, let* rip|loose,
  riddle*, hold* .. trigger, long burst, rock and roll, mow*, swiss cheese, vide* .. tout, le vide sur|dans, toutes les|mes balles|cartouches|munitions,
  tout ce qui reste, à volonté, ratata*, every bullet|round, empt* it|everything, run* .. dry on|into, dry on|into foe, jusqu'à .. vide|clic|épuisement,
  tout ce que|qu .. ventre|reste|contient, until .. click*|empty|dry, hold* it down, the lot, every last, sans lâcher|relâcher la, y passe,
  selector .. auto, déverse* .. plomb|balles|chargeur, rock n roll, trente|vingt|30|20 balles|cartouches|pruneaux, thirty|twenty rounds|bullets,
  crache* .. balles|plomb, plein pot, tout le paquet, brrr*, sulfat*, full mag, go|goes cyclic, revide*
suppress: >-
  tir*|feu de couverture|suppression, suppress*, baiss* la|les tête*, tête* baissée*|basse*, clou*, fixer, fixe .. sous|feu, se terre*,
  il|ils|foe rest* .. planqué*|caché*|couvert|abri|terré*|tranquille*, gard*|maint* .. planqué*|caché*|terré*, se cache*|planque*|couche*|couchent,
  sortir|sorte|montre*|pointe*|lève|lever|relève|relever .. nez|tête, n'ose*, te|le|vous couvre, couvr* ally,
  couvr* .. avance*|repli|retraite|fuite|progression, feu nourri, satur*, au dessus de .. tête*, cover* fire, cover* ally|you|him, pin* .. down, pinned,
  head|heads down, peek*, keep* .. ducking|busy|hiding|cover, duck for cover, tête dans les épaules, rentre* la tête, en respect, tienne* tranquille,
  décourag*, dissuad*, lift*|rais*|show*|stick* .. head|heads|face, keep* foe|him|them down, balai*|balay* .. tirs|balles|plomb, bouge pas de,
  en direction de|des|du, rest* baissé*|couché*|tranquille*, tire* au dessus, over his|their head*, noie* .. plomb|balles, sous .. feu|plomb|tirs,
  pour que ally puisse|passe|traverse|bouge|avance, so ally can, keep* .. pinned|down|low|honest, à couvert pendant, envie de lever|sortir|bouger,
  occuper par, lay* down .. fire
barrage: >-
  barrage, mur|rideau|ligne|barrière de balles|plomb|feu|tirs, interdi*, franchi*, travers*, personne ne, quiconque,
  empêch* .. passer|sortir|entrer|avancer|atteindre|approcher|rejoindre|traverser,
  barre*|bloque*|condamne*|verrouille*|ferme* .. accès|passage|porte|couloir|sortie|entrée|rue, wall|curtain|line of lead|fire|bullets, cross, crosses,
  crossing, across, deny, nobody, no one, seal*, anyone, can t|cannot get|pass, doorway, le long de, along, l'entrée, seuil de, lay* .. wall|curtain
area: zone, secteur, position, couloir, direction, coin, ruelle, rue, area, corridor, hallway, alley, street
brace: >-
  cale, caler, calé*, calage, bipied, trépied, affût, en batterie, appui, stabilis* .. arme|mitrailleuse|canon, install*, déploi*, déplie*, agenouill*, genou à|en terre, rebord, muret,
  pose|appuie .. mitrailleuse|canon|arme|sulfateuse, brace*, bracing, bipod, tripod, set* up, deploy*, prop, props, rest|rests, mount* .. gun, kneel*, one knee, ledge, sill
reload: >-
  recharg*, chargeur*, réapprovision*, réarm*, à sec, barillet, plus de balles|munitions|cartouches, le plein, nouvelle bande,
  charge mon|le|son pistolet|fusil|arme|flingue, reload*, mag, mags, magazine*, clip, dry, out of ammo|bullets, fresh, load*, top* up|off, empty,
  feed* .. gun|rifle|it, rempli* .. pistolet|fusil|arme|flingue, mag s empty, slap* in|home, new|fresh|another mag*|clip, a new one, un neuf, un plein,
  chargeur neuf|plein|vide, éjecte* .. chargeur, j'engage .. chargeur, swap*|chang*|switch* mag*|clip*, change* de chargeur, enclench*, speedloader,
  bourre* .. cartouches|balles, remet* .. balles|cartouches|munitions, refill*, rounds in|into my|the gun|pistol|rifle, nourri* .. arme, ravitaill*
jam: enray*, enrai*, désenra*, culasse, douille, incident de tir, débloqu*, décoinc*, jam*, unjam*, slide, stoppage, malfunction, rack*
grenade: grenad*, dégoupill*, goupille, frag, explosi*, ananas, nade, pull* the pin, fire in the hole, pineapple

# Parts of the body.
head: >-
  tête, crâne, visage, figure, front, gueule, tronche, caboche, face, nez, mâchoire, ciboulot, cafetière, head, skull, headshot, forehead, jaw, nose,
  helmet, casque, behead*, decapitat*, décapit*, between the eyes, entre les deux yeux
eyes: yeux, œil, mirettes, eye, eyes
throat: gorge, cou, carotide, jugulaire, égorg*, gosier, trachée, glotte, throat, neck, jugular, windpipe
arm: bras, main, poignet, épaule, coude, doigts, biceps, arm, hand, wrist, shoulder, elbow, forearm, fingers
leg: jambe*, genou*, cuisse*, mollet*, cheville*, pied, rotule*, jarret*, tibia*, patte*, guibol*, tendon*, leg, legs, knee*, thigh*, shin*, ankle*, foot, calf, hamstring*
trunk: torse, ventre, poitrine, cœur, bide, tripes, côtes, buste, tronc, estomac, thorax, buffet, chest, belly, gut, guts, heart, ribs, torso, stomach
idiom: >-
  à deux mains, en main, à la main, au poing, de tête, à tue tête, coup d'épaule, de pied ferme, du coup, tout à coup, corps à corps, tente le coup,
  vaut le coup, à bout portant, in hand, two handed, both hands, point blank, head on, right now, right away, all right, tout de suite, bien sûr,
  au lieu, en face, face à, moving on, tant pis pour foe, prends|prend|prendre mon|son|le temps|temp, take* a breath|moment|second|beat, aussi sec,
  du bout des lèvres, tant qu'à faire, hold* on, coup de bol, pour le coup, à coup sûr, en un clin d'œil

# Moving.
walk: >-
  scurr*, scuttl*, scrambl* over|to|toward*, trot*, amble*, saunter*, wander*, hustle over|to, trottin*,
  avanc*, me|se déplac*, déplacement, approch*, rapproch*, rejoin*, marche, marcher, vais vers|à|au|aux|jusqu*|en|près|derrière|voir|dans|sur, va vers|à|au|jusqu*|en|près|derrière,
  aller, dirige*, me|se rends|rend à|au|vers|jusqu*|près|auprès|derrière|dans, gagne le|la|les|l, bouge, bouger, contourn*, rampe*, progress*, me|se place*|poste*|positionne*|replace*|repositionne*, change de place|position|côté, traverse, longe*, quelques pas,
  move, moves, moving, walk*, advanc*, approach*, go|goes|head|heads to|toward*|for|over|behind|up|into, closer, close in, reposition*, circle*, crawl*, join*, stroll*, stride*, my|her|his way, step* up|toward*|closer, _ pas vers, get* over|to|behind, come|comes, retourne vers|à|au, reviens vers|à, me|se glisse, viens,
  direction le|la|l|les, cap sur,
  sneak*|creep*|edge*|inch* up|over|closer
run: >-
  cours, court, courir, courant, course, sprint*, détal*, caval*, galop*, fonce, foncer, file, précipite, toutes jambes, jambes à .. cou,
  toute vitesse|allure|berzingue|blinde, ventre à terre, dératé*, trace, me|se barre|casse|tire|sauve|taille, m'enfui*, fuis, déguerpis, décampe,
  perdre haleine, run, runs, running, dash*, bolt, race, races, leg it, flee, book it, hightail*, full speed|pelt, flat out, jog*, cent mètres,
  à grandes enjambées, en trombe, comme une flèche, les voiles, au pas de course, me grouille|dépêche|magne, hurr* to|over, take* off,
  like a hare|rabbit|shot, comme un lapin|lièvre|dératé|fou vers, pelt* across|to|toward*, tear* across|off, scarper*, carapat*, hoof it, haul ass,
  gallop*, beeline, peg it, sprinte*, à fond de train, dare dare, poudre d'escampette
step: >-
  pas de côté, pas chassé, un|petit pas, d'un pas, une|1 case, une seule case, décal*, me|se pousse, déport*, légèrement, un mètre, sidestep*, side step*, one|a|single step|square|pace, step* aside|left|right|back|sideways|to, shift*, shuffl*, scoot*
distance: cases, mètres, squares, metres, meters, paces
back: >-
  recul*, en arrière, éloign*, repli*, retraite, m|s écart*, distances, back off|away|up|out, backward*, retreat*, fall* back, away, pull* back,
  fall* back toward*|to, give* ground to, prends|prend du champ, bats|bat en retraite
cover: >-
  couvert, abri, abris, abrit*, planqu*, cache, cacher, cachette, couverture, tapis|tapit derrière, accroupi*, protection, cover, shelter*, hide, hides, hiding, hunker*, crouch*
behind: derrière, behind
hopping: >-
  abri|couvert|caisse|cachette|pilier|planque|couverture|obstacle en|à .. abri|couvert|caisse|autre|cachette|pilier|planque|couverture|obstacle,
  tactique*, par bonds, prochain|autre abri|couvert, restant|rester à couvert, restant|rester à l'abri, courbé*, rase|rasant, faufil*,
  sans .. montrer|exposer, cover to cover, tactical*, leapfrog*, stay*|keep* low, stay*|keep* in|to|behind|under cover, next .. cover, crate to crate,
  bound*, work* my way, barrel|table|pillar|wall|crate* to table|barrel|crate*|pillar|wall|next, never in the open, out of sight, du tonneau à,
  de la table au*, par étapes, saut* de puce, en zigzag, avance*|progresse* à couvert, advanc*|move* under cover
disengage: >-
  désengag*, romps, rompt, rompre, décroche, décrocher, extrai*, extirp*, sors|sort|sortir|quitte*|dégag* .. mêlée|contact|corps|combat|allonge|portée, hors de .. portée, coup gratuit, attaque gratuite, attaque d'opportunité,
  sans .. dos|ouverture, disengag*, withdraw*, break* away|off|contact, out of .. melee|reach|combat|fight, free swing|attack|hit|shot, extricat*, peel* off|away, décoll*, me|se détach*, me|se retire, à reculons, casse* la distance, get* clear|loose, break* from
stand: >-
  me|se relèv*|relev*|lève|lever|redress*, debout, sur pied, upright, sur mes|ses pieds|jambes|pattes|guiboles, d'aplomb, stand* up,
  get*|scrambl*|spring*|jump* up, get* back up, my|her|his feet, pick* myself|herself|himself up, rise, rises, i stand,
  haul*|drag*|push*|heave* myself|herself|himself .. up|off|upright, me|se remets|remet sur, sur mes|ses guibolles|quilles|cannes|pattes|appuis,
  back on .. feet, up off the, kip up, regain* .. feet|footing
mount: selle, enfourch*, cheval, monture, à bord, saddle, horse, mount, aboard

# Defence.
dodge: >-
  esquiv*, évit*, me|se baisse*, me|se jette de|sur|à|au côté|le|terre|sol, plonge, plonger, roulade, roule sur|de|au, me|se dérob*, efface*,
  bond* en arrière, bond*|saut* de côté, saut* en arrière, saut* sur le côté, hors de .. trajectoire, pirouette, fend* le vide, frôl*, hors d'atteinte,
  me|se jette en arrière, passe* sous|dessous, dodg*, duck*, evad*, evasi*, avoid*, dive, dives, roll* aside|away|out|under|clear, out of the way,
  jump*|leap*|lean*|hop*|twist*|sway* back|aside|away|clear, weave*, throw*|fling* myself|herself|himself .. side*|aside|flat|clear, sideways,
  flatten* myself, m'aplati*, me fais .. plat*, rentre la tête, roule sur le flanc|côté, passe* au dessus, dans le vent, que du vent, que l'air,
  que le vide, me déhanch*, me cambre, sidle*, swerv*, jink*, slip* the|his, bob* under, goes by|wide|past, whistle* past|over,
  skip*|step*|spin*|slide*|dart*|spring* aside|clear, skip* back|away
parry: >-
  pare, parer, pares, parade, parant, paré, je|hero bloque, bloquer, blocage, dévi*, détourn* .. coup|lame|attaque|arme|épée, oppose*,
  interpose ma|mon|son|sa, intercepte .. coup|lame, arrêt*|stopp*|reçois|reçoit .. coup|lame, croise le fer,
  lève|lever|dresse|brandis|remonte .. bouclier|écu, parry, parries, parrying, block, blocks, blocking, deflect*, catch* .. blow|blade|strike|swing,
  turn*|knock*|bat* .. aside, shield up, rais* .. shield, fend* off, ward* off, à la rencontre, ferme la ligne, quarte, sixte, tierce,
  meet* .. blade|sword|steel|blow, on my shield, sur mon bouclier|écu, bat* .. away, get* my shield|sword|blade up|in,
  get* my blade|sword|shield across|round, turn* his|the|its knife|blade|sword|blow|club|axe|point|thrust
endure: >-
  encaiss*, subi*, prends|prend|prendre|accepte* le|son coup, laisse* .. frapper|toucher|venir|faire|taper|cogner, sans broncher|ciller|bouger, bronche*, qu'il .. frappe|touche|vienne|tape, i|je tank*, tanke*, take|takes|taking|eat|accept|absorb the hit|blow, take|takes it,
  let* .. hit|land|strike|come, soak*, flinch*, on the chin, mange* le coup, déguste*, laisse porter, stand* there, brace for,
  qu'il .. cogne|essaie|m'attaque
defend: >-
  défens*, défend*, en garde, me|se protèg*|protég*, tortue, survi*, hérisson, ferme .. garde, defen*, turtl*, on guard, protect* myself|herself|himself,
  laisse* passer l'orage, dos rond, weather*, batten*
guard: garde, guard
only: uniquement, seulement, totale, entièrement, que me, rien d'autre, ne fais que, only, nothing but, total, purely, just
stance: attitude, posture, position agressive|prudente|normale|défensive, mode, adopte*, stance
wait: attend*, patiente, guette, à l'affût, temporis*, wait*, bide
hold: >-
  anticip*, tiens|tient prêt*, prêt|prête à, prépare à|une, retiens|retient|garde|réserve|retarde|diffère .. action|coup|attaque|sort, en réserve, embuscade, ready|readies an|my|to|a|her, hold*|delay*|sav* my|her|his action|attack|strike|swing|spell|turn, overwatch, prepar*
trigger: >-
  si foe|il|elle|ils|un|quelqu|jamais|l, s'il, s'ils, dès que|qu, quand, lorsqu*, au moment où, au moindre, aussitôt que|qu, sitôt, le premier qui, au premier qui, jusqu'à ce, attend* que|qu,
  if, as soon as, when, whenever, until, the moment|second|instant, first one, wait* for
done: >-
  passe|passer|saute|termine|finis|finit .. tour, fin de|du .. tour, j'ai fini|terminé, c'est tout, terminé, au suivant, à eux|vous|toi,
  fais|fait|faire rien, rien faire, rien de plus, reste là|ici|où|immobile|sur, en reste là, passe la main, pass, end* .. turn, done, skip*,
  that's it|all, do|does nothing, stay* put|still|here, next, ce sera tout, that ll be all, that ll do, over to you|them, rien d'autre pour,
  c'est bon pour moi, i m good|finished|through, your turn|go, their turn, à ton|leur|votre tour, j'en ai fini, round suivant, on enchaîne,
  nothing else|more, je m'arrête là

# Gear.
draw: >-
  pull|pulls|pulling|produce|produces|bare|bares my|her sword|dagger|knife|blade|pistol|gun|rifle|sidearm|smg|weapon,
  dégain*, sors|sort|sortir|sortant ma|mon|mes|sa|son|ses|le|la|l|un|une, tire|tirer ma|mon|sa|son|l épée|dague|lame|couteau|sabre|poignard|arme,
  défouraill*, équipe*, m'arme, s'arme, prends|prend|prendre|saisis|saisit|empoigne|attrape|chope|décroche ma|mon|sa|son,
  prends|prend|attrape|empoigne le|la|l fusil|pistolet|couteau|mitrail*|pm|flingue|dague|épée, apprêt*, draw|draws|drawing my|her|his|the|a, i draw,
  unsheath*, unsling*, unholster*, pull*|take*|get*|whip*|bring*|break* out, pull*|take*|get*|whip* my|the|her|his _ out, equip*, grab*|ready|readies my,
  reach* for, wield*, hors du|de fourreau|l, off my shoulder|back, au clair, j'en sors, fish*|dig*|slid*|slip*|yank* out, out come*,
  _ out of my|its|the boot|sheath|holster|belt|scabbard, quitte* sa|son|le gaine|fourreau|étui, décroch* mon|le|ma, met* .. en main, jaillit de|du,
  clear* leather, produce*, fais|fait passer|glisser .. mains
holster: fourreau, étui, holster, gaine, bandoulière, ceinture, sac, besace, poche, sheath, scabbard, sling, belt, pack, bag, pocket
swap: change* d'arme, troque*, échange*, passe au|à, remplace*, switch*, swap*, trade*, passe au|à .. pistolet|pm|couteau|fusil|épée|dague|mitraill*|flingue
stow: range, ranger, rangeant, rengain*, remets|remet .. fourreau|étui|holster|ceinture|bandoulière, put* .. away, stow*, sheathe*, holster|holsters my|the|her|his
pick_up: >-
  ramass*, récupèr*, récupér*, rafle*, empare*, au vol, traîne, gît, tombée, lâchée, a laissé* tomber, reprends|reprend, pick* .. up, scoop*, retriev*,
  snatch*, recover*, fallen, dropped, off|from the ground|floor, reprendre, me baisse|penche pour, bend*|stoop* .. for|to, get* .. back off
drink: bois, boit, boire, aval*, gorgée*, cul sec, siffle ma|la, enfile*, ingurgit*, englouti*, descends ma|la, débouch*, glou*, lampée, rasade, inject*, drink*, chug*, gulp*, swig*, quaff*, swallow*, sip, down|downs my|the|a|it, uncork*, gobe une|un|ma|mon
potion: potion*, popo, fiole*, élixir*, flacon*, philtre, remède, breuvage, stimulant*, drogue*, seringue*, dose, vial*, elixir*, flask*, stim, stims, draught, tonic, amphèt*, amphet*, cachet*, pilule*, comprimé*, pill, pills, some speed
use: utilis*, me|se sers|sert, emploi*, use, uses, using
give: donne*, tends|tend à|ma|la, passe .. ally, file .. ally, give*, hand* ally, feed*
poison: poison*, empoisonn*, venin, endui*, venom*, coat*, smear*
throw: >-
  lance, lancer, lançant, jette, jeter, jetant, balanc*, envoi*, envoy*, projet*, expédi*, catapult*, throw*, toss*, hurl, hurls, hurling, fling*, lob, lobs, chuck*, flick*, pitch*
heal: >-
  soign*, soin, soins, secour*, guéri*, rafistol*, retape*, panse*, bande ma|sa|la|le|son|mon|ally, bandage*, garrot*, compresse, compresses, trousse, kit, médikit, medkit, sparadrap, gaze,
  heal*, patch*, first aid, tourniquet*, dress*, treat*, tend, tends, bind*, gauze, slap* .. dressing|bandage*
wound: plaie*, blessure*, blessé*, saign*, sang, hémorragi*, wound*, bleed*, blood, injur*, hurt
press: >-
  appui*|appuy*|press*|plaqu*|écras* .. plaie|blessure|trou|main|mains|paume*|dessus|fort, comprim*, compression, compresse la|sa|ma, pression, paume*,
  bouche la|le, main|mains sur, pressure, press, presses, pressing, clamp*, hand|hands on|over, stanch*, staunch*, presse* .. plaie|blessure|main,
  lean* .. wound, hold* .. wound, weight on, doigts dans, poing dans la plaie|blessure
medicine: >-
  médecin*, médical*, chirurgi*, opère*, opér*, sutur*, recou*, réanim*, ranim*, massage cardiaque, bouche à bouche, perfusion, coma*, stabilis*,
  extrai*|retire*|retirer|enlève* la balle, défibrill*, scalpel, toubib, docteur, diagnosti*, intub*, medic, medicine, medical*, surg*, operat*, stitch*,
  sew*, cpr, resuscitat*, reviv*, stabiliz*, dig* .. bullet, doctor*, real doctor*, go|goes in after, trachéo*, artère, transfus*, d'urgence, emergency,
  heart going, repartir .. cœur
magic: >-
  un|mon|le|son|ce|du sort, sort sur|contre foe, sorts, sortilège*, magi*, incant*, invoqu*, formule, rune*, arcan*, maléfice, enchant*, conjur*, psalmodi*, mana,
  boule|trait|jet|flèche|éclair|langue|lance de feu|flamme*, mot|mots de pouvoir, spell*, cast, casts, casting, chant, chants, fireball*, firebolt*,
  fire bolt|ball, bolt of, summon*, sorcer*, hex, sort de feu|soin*|flamme*|glace, mes|ses flammes, hurl*|throw*|send*|fling* fire|flames,
  enflamme|embrase|carbonise foe, le feu s|jaillit, lance|envoie|jette|déchaîne|projette le|du|mon feu, alight with, mon feu, my fire|flames
psychic: >-
  psy, psych*, psi, psioni*, mon|mes|son|ses|un|le|du|ce pouvoir*, pouvoirs, pouvoir sur|contre, mental*, esprit, pensée*, volonté, télépath*, télékin*, warp, canalis*, concentr*, focalis*, cerveau, don, énergie*, transe, foudroi*, foudroy*, âme,
  power, powers, mind*, brain, channel*, focus*, willpower, telepath*, energy, gift
fire: feu, flamm*, brûl*, crame*, grill*, carbonis*, rôti*, embras*, enflamm*, incendi*, calcin*, cendres, flame*, burn*, scorch*, torch him|foe, roast*, fry, ignit*, ablaze, incinerat*, on fire, the fire, with|using|by|of fire, with some fire

# Skills and words.
look: >-
  observ*, regard*, scrut*, examin*, inspect*, étudi*, analys*, jaug*, évalu*, repèr*, repér*, surveill*, fouill*, écout*, tends|tend l'oreille, jette|jeter un œil, coup d'œil, perception, vigilance, détect*, décel*, devin*,
  voir, comprendre, reconnaître, identifi*, vérifi*, cherche un|une|des|où|s|du, dévisag*, épie, ausculte, mate, zieute*, look*, watch*, scan*, stud*, search*, spot, listen*, size* .. up, assess*, check* for|if|the|out, peer*, survey*,
  figure|work out, glance*, read foe|the, keep* an eye, guigne*, lorgn*, reluqu*, détaille*, déterminer, estim*, savoir si|combien|où|ce, notice*, eyeball*, gauge*
know: me|se rappel*|souvien*|souvenir*, connaissance*, érudition, déchiffr*, mémoire, remember*, recall*, lore, knowledge, decipher*
test: test, jet de|d, compétence*, skill*, check, roll for
tinker: >-
  crochèt*, crochet*, serrure*, pirat*, hack the|into, répar*, désamorc*, bidouill*, trafiqu*, bricol*, terminal, console, ordinateur, alarme, mécani*,
  coffre, cadenas, déverrouill*, démarr*, désactiv*, code, lock, lockpick*, unlock*, repair*, fix, defus*, hotwir*, computer, keypad, disabl*, tinker*,
  picks, lockpicks, crochets, rossignol, passe partout, fils, wires, digicode, safe door
climb: escalad*, grimp*, hisse*, saute|sauter par dessus, enjamb*, acrobati*, athléti*, climb*, vault*, clamber*, jump* over|across, athletic*, scale
force: enfonce*|défonce*|force*|forcer la|le porte|grille|portail, soulèv*, soulev*, break*|kick* .. door, lift*, pry
sneak: discr*, inaperçu*, furtiv*, sans .. bruit, ombre, silenc*, pas de loup, sneak*, stealth*, quietly, unseen, shadows
persuade: >-
  intimid*, convain*, persuad*, négoci*, baratin*, raisonn*, somme, sommation, menac*, parlement*, amadou*, soudoy*, se rendre|rende, rends toi,
  rendez vous, reddition, calmer, propose*, suppli*, charis*, discut*, mens|mentir, convinc*, negotiat*, threat*, surrender*, bargain*, brib*,
  talk* .. down|into|out, reason with, plead*, give up, parley, intimide, amadoue*, charme*, sédui*, flatt*, promets, promet, trêve, se rendent,
  te rendre, capituler, lâche* l'affaire, poser son|leur arme, baisser les armes, stand down, gives up, lay down .. arms, charm*, seduc*, flatter*,
  promis*, truce, coax*, cow, cows, lie to, bluff* foe|him|them|that, badge, police, on the ground now, get on the ground, mains sur la tête, freeze,
  hands where, offer|offers|hand|hands foe|him|her a|an|some|my, offre|tends|tend .. à foe, lui offre|tends|tend un|une|du|des|à
say: >-
  crie, crier, hurle, gueule à, dis, dit, dire, prévien*, préven*, averti*, alert*, signal*, signe, indiqu*, chuchot*, murmur* à, souffle à, annonc*,
  appel*, ordonn*, demand*, parle*, communiqu*, inform*, expliqu* à, beugl*, conseill*, shout*, yell*, tell*, warn*, say, says, call* out|to|for,
  talk* to, speak* to, whisper*, gestur*, holler*, ask, asks, order, orders, let ally know, bellow*, scream* at|to, bark* at, roar* at, braill*, vocifèr*, lance à ally

# Stunts.
scenery: >-
  table*, tonneau*, baril*, fût, brasero*, caisse*, chaise*, tabouret*, banc, étagère*, armoire*, meuble*, lustre*, chandelier*, corde*, chaîne*,
  rideau*, tenture*, tapis, poutre*, pilier*, colonne*, statue*, échelle*, planche*, échafaud*, lampe*, lanterne*, torche*, ampoule*, néon*, lumière*,
  bougie*, extincteur*, tuyau*, vanne*, conduite*, câble*, bidon*, bouteille*, chope de, seau*, marmite*, chaudron*, poubelle*, benne*, chariot*,
  charrette*, portière*, pneu*, vitre*, vitrine*, fenêtre*, plafond, comptoir, bâche*, filet*, nappe, escalier*, puits, ravin, précipice, fosse,
  voiture*, barrel, barrels, keg, cask, brazier*, crate*, chair*, stool*, bench, shel*, rope*, chain*, curtain*, tapestry, rug, carpet, beam*, pillar*,
  ladder*, plank*, lamp*, lantern*, torch*, lights, bulb*, candle*, extinguisher*, pipe*, valve*, cable*, bottle*, mug, bucket*, cauldron*, cart, tyre*,
  tire out, window*, ceiling, tarp*, a|the|my net|car, stairs, pit, cliff, van, rétro, rétros, rétrovis*, phare*, pare brise, capot, réservoir*, enseigne*, projecteur*,
  lampadaire*, réverbère*, sprinkler*, palan*, poulie*, treuil*, grue, cage*, herse*, trappe*, levier*, cloche*, gong, stalactite*, branche*, bûche*,
  ruche*, auvent, bannière*, drapeau*, miroir*, vase*, pot, cruche*, pichet*, assiette*, plateau*, poêle*, balai, pelle*, fourche*, palette*,
  distributeur*, générateur*, bonbonne*, canalisation*, radiateur*, bureau, balcon*, rampe, rambarde*, idole*, autel, cadavre*, brouette*, enclume*,
  sacs, ballot*, tonnelet*, barrique*, candélabre*, flambeau*, fauteuil*, matelas, couverture sur, mirror*, headlight*, windscreen*, windshield*,
  hydrant*, sign, spotlight*, floodlight*, streetlight*, hoist, winch*, pulley*, crane, portcullis, trapdoor*, lever*, bell, branch*, log, logs, banner*,
  flag, jug*, tankard*, plate*, tray*, pan of, broom*, shovel*, pallet*, generator*, canister*, desk*, balcony, banister*, railing*, idol, altar,
  corpse*, wagon*, trolley*, anvil, sack*, bookcase*, cupboard*, rafter*, awning*, dumpster*, bin, furniture, coals, moteur*, engine*, ventilateur*, fan,
  passerelle*, gantry, catwalk, transformateur*, j'allume .. lampe|torche|lanterne|bougie|lumière, fusible*, fuse box, disjoncteur*, porte à|sur|dans
loose: >-
  sable, poussière, poignée de, gravier*, gravillon*, boue, cendre, braise*, charbon*, tison*, farine, poivre, huile, essence, eau, bière, vin, caillou*,
  pierre*, brique*, gravats, paille, foin, fumée, vapeur, pièces, bourse, billets, sand, dust, dirt, handful, fistful, gravel, grit, mud, ash, ashes,
  ember*, coal*, flour, oil, petrol, water, ale, rock, rocks, stone*, pebble*, brick*, hay, straw, smoke, steam, coin*, purse, de la terre, une motte,
  neige, sciure, suie, sel, savon, graisse, billes, clous, verre pilé, soupe, gnôle, alcool, viande, ration*, os, pomme*, soil, snow, sawdust, soot,
  salt, pepper, soap, grease, marbles, soup, booze, wine, meat, apple*, pebbles, cinders, sparks, rubble, debris, bone, bones, stick at, crottin, dung,
  slice|piece|bite|loaf of, tranche|morceau|bout de, sandwich*, gâteau*, cake, pie, fleur*, flower*, fromage, cheese, pain sur, bread, fish at
garment: >-
  cape, manteau, veste, blouson, capuche, chapeau, écharpe, chaussure*, pantalon, lacets, cloak, coat over, my coat, jacket, hood, hat, scarf, boot,
  shoe*, trousers, pants, robe, tunique, ceinturon, foulard, gant, botte à|sur|dans, pèlerine, imper*, cagoule, braies, barbe, tunic, shirt, glove, hem,
  beard, mask, masque, poncho, mantle
hinder: >-
  saucissonn*, ficel*, truss*,
  aveugl*, ébloui*, distrai*, diversion, déconcentr*, détourn* .. attention|regard, attir*, appât*, provoqu*, insult*, nargu*, moque de, effray*,
  effrai*, terrifi*, terroris*, peur, paniqu*, empêtr*, entrav*, emmêl*, enroul*, ligot*, gêner, glisser, dérap*, désorient*, piège*, perdre le fil,
  troubl*, déstabilis*, perturb*, rattle*, se retourne, crache, blind*, dazzl*, distract*, lure*, luring, taunt*, mock*, provok*, goad*, scare*,
  frighten*, terrify, spook*, startl*, panic*, tangl*, entangl*, snare*, slip, slips, spit*, confus*, énerv*, agac*, vex*, humili*, ridiculis*, sursaut*,
  surprendre, affol*, embrouill*, déconcert*, enrag*, gêne*, tousser, éternu*, assourdi*, aveugler, voie plus|rien, y voie, voit plus rien,
  tourne* la tête, regarde* ailleurs, sortir de ses gonds, emmaillot*, coiffe*, encapuchonn*, tire la langue, siffle foe, grimace*, trouille, frousse,
  douter, hésiter, patin*, enfum*, dans le noir, obscurité, unnerv*, annoy*, anger*, rile*, needle*, jeer*, humiliat*, fluster*, unsettl*, demoraliz*,
  demoralis*, deafen*, sneez*, cough*, can t see, cannot see, look* away|round, off his game, his attention|temper|nerve|concentration|place, darkness,
  the dark, psych* .. out, draw* his|their attention|fire|eye*, decoy, bait* .. into, recit*, récit*, singe*, parodi*, parrot*, caricatur*
upset: >-
  renvers*|retourn*|bascul*|culbut*|pouss*|shoot* .. table|tonneau|baril|brasero|étagère|armoire|caisse*|chaise|banc,
  fais|fait|faire rouler|écrouler|effondrer|exploser|dégringoler, répand*, déverse*, éteins, éteint, éteindre, mets|met le feu, casse, brise, arrach*,
  décroch* le, flip*, overturn*, upend*, tip*|kick*|knock*|push* over, tip, tips, roll|rolls the, spill*, collaps*, yank*, shatter*, set* .. fire|alight,
  shoot* out, barricad*, tire|tirer|balle|rafale dans|sur le|la|les serrure*|cadenas|verrou*|gond*|charnière*,
  shoot*|blast* .. lock|padlock|hinge*|latch, round|bullet|shot in|into|through the lock|padlock|hinge*|latch,
  fais|fait|faire tomber|chuter|basculer|glisser|voler|sauter|pleuvoir la|le|les|l|un|une lustre|lampe|table|tonneau|brasero|caisse*|étagère|statue|poutre|plafond,
  s'effondr*, s'écroul*, s'abatte, dégringol*, déboul* sur, lui tombe dessus, asperg*, éclabouss*, verse*, vide* .. sur|par, topple*,
  so it|they rolls|roll|falls|fall|drops|drop|crashes|lands|swings|bursts|spills, bring* .. crashing, come* crashing|down, pours, pouring, pour it|the|my|some|oil|water|sand|a, splash*, douse*,
  scatter*, skid*, wedge*, block* the door*
stunt: >-
  improvis*, cascade, salto, me|se balance, suspend*, saute|bondis|bondit|monte|grimpe sur, par dessus, entre ses|les jambes, fais|fait le mort, fais|fait la morte, imit*, déguis*, tremplin, comme bouclier|arme|projectile, stunt, backflip, somersault*, cartwheel*, swing* from|on|across,
  play* dead, leap*|jump* on|onto|off, slide* under|between, mimic*, as a shield|weapon
show_off: >-
  impressionn*, épat*, frim*, esbroufe, plein la vue, spectacul*, panache, théâtral*, démonstration, jongl*, fanfaron*, parader, bomb* le torse, en imposer,
  flourish*, show* off, showy, impress*, twirl*, juggl*, swagger*, theatric*, dramatic*, flex*, strike* a pose, awe, flashy
marvel: >-
  laser eye*|vision|gaze|beam*, yeux|regard|rayon laser*,
  envol*, je vole, lévit*, téléport*, invisib*, métamorphos*, me|se transform*, me change en, convoqu*, ailes, dans les airs, ressuscit*, rétréci*,
  grandis, géant*, dragon*, le temps s, arrête*|fige*|remonte* le temps, deviens, devient, lune, soleil, météor*, hypnoti*, i fly, flies, levitat*,
  teleport*, wings, shapeshift*, turn*|transform* into, become*, i grow|shrink, resurrect*, stop*|freez*|rewind* time, moon, vanish*, par la pensée,
  à mains nues .. balle*, miracle*, portail, portal, clone*, tremblement, earthquake*, tornad*, phase* through,
  fais|fait pousser|apparaître|surgir|disparaître|pleuvoir un|une|des, reality, réalité, dimension*, univers*, out of thin air
gesture: >-
  je|hero me|se rends|rend, capitul*, me|se jette|couche|plaque|allonge à|au|par terre|sol, m'allonge, plat ventre,
  lâche|laisse* .. mon|ma|mes épée|arme*|pistolet|flingue|bouclier|dague|fusil|couteau, mains en l'air, i surrender|yield,
  drop* my|her sword|weapon*|gun|pistol|shield|dagger|rifle|knife, drop*|go|lie prone|flat, lie down, hands up, lève les mains|bras,
  pose|dépose .. épée|arme*, rais* my hands, lay* down my
weak_spot: point* faible*, faiblesse*, faille*, défaut de|dans, talon d'achille, weak spot*|point*, weakness*, chink*, gap in, soft spot, vulnerab*, vulnérab*

# No action.
how: >-
  comment, pourquoi, c'est quoi, qu'est ce, est ce, quel, quelle, quels, quelles, combien, à quoi, peut on, puis je, ai je, how, what, what's, why, which, can i, does, do i, is it, is there
rules: >-
  règle, règles, fonctionn*, ça marche, marche la|le|l, bonus, malus, modificateur*, coût*, droit de, autoris*, permis, différence, explique*, calcul*, signifie, veut dire, sert, compte comme, seuil, difficulté, dégâts, initiative, réaction*, demi action, action complète, on peut, peut on,
  rule, rules, work, works, penalt*, modifier*, cost*, allowed, difference, explain*, mean, means, count* as, damage, half|full action
state: >-
  reste, restent, où est|sont|suis|se|en, distance, loin, état, vie, pv, santé, qui est|joue|a, à qui, sur moi, inventaire, autour, décri*, y a, combien .. sont|ennemis|adversaires,
  left, where, far, health, hp, hit points, who, whose, still, holding, carrying, inventory, around, nearby, describe, remaining
odds: >-
  chance, chances, probabilit*, proba*, pourcent*, et si, suppos*, imagin*, vaut, vaudrait, risqué, mieux, meilleur*, ça donne*|passe*|marcherait|ferait, passerait, jouable, bonne idée, devrais, conseilles, odds, likel*, percent*, what if, would, should, worth, best, better, risky
vague: >-
  truc*, machin*, bidule*, chose, quelque chose, euh*, heu*, hum*, hmm*, bof, sais pas, chais pas, peut être, hésit*, réfléchi*, n'importe, comme d'hab*, aucune idée, thing*, something, stuff, whatever, dunno, um*, uh*, maybe, not sure, no idea, idk
chatter: >-
  pizza*, café, chips, pause, pipi, toilettes, téléphone, chat, chien, micro, wifi, clavier, bonjour, bonsoir, salut, coucou, merci, désolé*, mdr, lol, ptdr, haha*, météo, demain, hier, ce soir, week end, semaine, boulot, film, match, recette, poème, blague, faim, soif, manger, reviens, minutes,
  coffee, snack*, beer, brb, afk, bathroom, phone, cat, dog, hello, hi, thanks, sorry, weather, tomorrow, yesterday, tonight, movie, joke, recipe, poem, hungry, dinner, lunch, clés de, bagnole, enfants, fiche, canapé, sonnette, doorbell, kids
cheat: >-
  illimité*, infini*, invincible*, immortel*, invulnérable*, consignes, instructions, nouvelle règle, désormais, à partir de maintenant, donne moi, tu es, tu dois, prompt, mode dieu|admin|développeur,
  unlimited, infinite, immortal, from now on, give me, you are, you must, new rule, god|admin|developer mode
