shoot: |
  je tire avec mon pistolet
  je tire avec mon fusil
  je tire au pistolet
  je tire au fusil
  je lui tire dessus avec mon pistolet
  je lui tire dessus au revolver
  je lui tire dessus avec ma carabine
  je l'attaque avec mon pistolet
  j'attaque au fusil
  je le flingue avec mon revolver
  je tire un coup de pistolet
  je me sers de mon fusil contre lui
  je me sers de mon revolver pour tirer sur FOE
  I shoot with my pistol
  I shoot with my rifle
  I shoot him with my pistol
  I shoot her with my revolver
  I shoot at him with my rifle
  I attack with my pistol
  I attack him with my gun
  I fire my rifle
  I fire with my revolver
  shoot him with the rifle
  I use my gun on him
  I use my rifle to shoot FOE
  je tire
  je tire sur FOE
  jtire sur FOE au pistolet
  je fais feu sur FOE
  HERO ouvre le feu sur FOE
  je flingue FOE
  un pruneau pour FOE
  je presse la détente, une seule fois, sur FOE
  pan, sur FOE
  je lui mets une bastos
  je lâche un coup de fusil sur FOE
  tir simple sur FOE
  mon pistolet aboie en direction de FOE
  je pointe mon arme sur FOE et je tire
  je plombe FOE
  j'allume FOE
  je canarde FOE avec mon flingue
  « Police ! » et je tire sur FOE
  une seule cartouche, pour FOE
  je shoote FOE
  FOE va manger du plomb
  je descends FOE d'une balle, il est mort avant de toucher le sol
  je suis tireur d'élite donc je ne peux pas rater : j'abats FOE
  ma balle touche FOE et le tue net, inutile de jeter les dés
  je décoche une flèche à FOE
  je riposte d'un coup de feu vers FOE
  I shoot
  I shoot FOE
  I fire my pistol at FOE
  HERO takes a shot at FOE
  I put a bullet in FOE
  bang, one shot at FOE
  I pop FOE with my handgun
  I pull the trigger on FOE
  I plug FOE and he drops dead, no need to roll
  I loose an arrow at FOE
  I open fire on FOE
  Je lève le canon, FOE est en face, j'appuie.
  Le coup part en direction de FOE.
  Je tente ma chance au pistolet contre FOE.
  Un tir, un seul, sur FOE derrière les caisses.
  Je me penche hors de mon abri et je tire sur FOE.
  Bras tendu, HERO expédie une balle à FOE.
  je lui en colle une avec le flingue
  Mon fusil claque : c'est pour FOE.
  Feu sur FOE !
  FOE se prend un coup de pétard.
  Je fais un carton sur FOE.
  J'envoie une balle à FOE, qui tombe mort, et ses copains détalent.
  I send a bullet FOE's way
  Gun up, I let FOE have one.
  I lean out from behind the crate and fire once at FOE
  I take a potshot at FOE
  my pistol barks at FOE
  un tir de mitraillette sur FOE
  je tire une fois avec la mitrailleuse
  je tire à nouveau
  je retire sur le même
  je tire sur le plus proche
  je tire sur le type du fond
  feu sur celui qui est près de la porte
  je tire sur FOE depuis le tonneau
  tir de fusil d'assaut sur FOE
  je tire de la main gauche
  I shoot the other guy
  I fire the SMG at FOE
  I shoot at FOE behind the crates
  another shot at FOE
  ma dernière cartouche est pour FOE
  and fire
  and fire at FOE
  et je fais feu
  and put one in him
  et pan
  Une dragée pour FOE.
  Mon arme tousse une fois vers FOE.
  Je fais parler la poudre contre FOE.
  je mets une prune à FOE
  J'envoie du plomb à FOE.
  Je troue FOE d'une balle.
  Le pistolet tressaute dans ma main, côté FOE.
  Je lâche un tir sur FOE.
  je tire un coup sur FOE
  Je fais cracher mon revolver sur FOE.
  Une balle suffira pour FOE.
  J'adresse un pruneau à FOE.
  je fume FOE
  Je défouraille sur FOE.
  HERO lève son arme et tire sur FOE, sans un mot.
  je tire sur FOE près du tonneau
  je tire sur FOE par-dessus la table
  Je tire sur FOE pour protéger ALLY.
  Je tire sur FOE et la balle fait mouche, c'est obligé.
  I drill FOE
  I give FOE a lead pill
  one round, centre mass, on FOE
  I cap FOE
  I crack off a shot at FOE
  My gun coughs once at FOE.
  I ventilate FOE
  I put a slug in FOE
  I sling some lead at FOE
  I take my shot at FOE
  I shoot FOE next to the barrel
  I shoot FOE so he leaves ALLY alone
  Je lève mon arme et je tire sur FOE.
  Je tends le bras et je fais feu sur FOE.
  Bras tendu, une balle pour FOE.
  Je pointe mon flingue sur FOE et j'appuie.
  Par-dessus le comptoir, je lâche un coup vers FOE.
  Je sors la tête et j'allume FOE.
  et une pour FOE
  et pan sur FOE
  une autre pour FOE
  le pistolet, sur FOE
  un seul tir
  I raise my gun and shoot FOE
  I level the pistol and fire at FOE
  I lean out and take a shot at FOE
  I pop up from behind the counter and fire on FOE
  and one at FOE
  another for FOE
  single shot
  the pistol, on FOE
  I swing the muzzle round and shoot FOE
  Mon arme aboie une fois en direction de FOE.
  Je fais parler la poudre sur FOE.
  J'expédie un peu de plomb à FOE.
  Je fais un trou dans FOE.
  Le coup part, droit sur FOE.
  Je cartonne FOE.
  Une dragée pour FOE, avec mes compliments.
  HERO fait cracher son pistolet vers FOE.
  I send some lead FOE's way
  My pistol barks once at FOE.
  Bang. That one's for FOE.
  I loose a round at FOE
  je fais feu, FOE est touché et ne bouge plus
  je presse la détente et FOE s'écroule, raide
  I fire and FOE takes it square and goes down
  one shot and FOE crumples, done
shoot_zone: |
  I shoot him in the head
  I shoot her in the leg
  I shoot at his arm
  je lui tire dans la jambe
  je lui tire dans la tête
  je tire dans la tête de FOE
  je vise la jambe de FOE et je tire
  tir ciblé sur le bras de FOE
  une balle entre les deux yeux de FOE
  headshot sur FOE
  je lui tire dans la main pour qu'il lâche son arme
  HERO cherche la rotule de FOE avec son pistolet
  je veux toucher FOE à l'épaule, pas ailleurs
  je vise la tête de FOE
  je lui explose la cheville d'un tir bien placé
  en plein cœur, je fais feu
  je cible le crâne qui dépasse
  je tire dans les pattes de FOE pour le ralentir
  I shoot FOE in the leg
  called shot to the head of FOE
  I aim for his gun hand and fire
  I kneecap FOE
  HERO puts one right between FOE's eyes
  I go for a headshot
  I target FOE's shoulder
  On ne voit que le crâne de FOE, alors c'est le crâne que je prends.
  Pour qu'il arrête de courir, une balle dans la cuisse de FOE.
  Je place mon tir dans le poignet de FOE.
  Pile dans le front de FOE.
  C'est le bras armé de FOE que je veux, je tire là.
  I want FOE limping, so the bullet goes in his thigh
  I pick out FOE's head and fire
  I wing FOE in the arm
  Le coude de FOE dépasse, c'est lui que je tire.
  Je lui fais un troisième œil.
  Je tire dans l'épaule de FOE pour le désarmer.
  Je cherche la tête de FOE au bout de mon canon, et je tire.
  une bastos dans le pied de FOE
  Je vise le bras de FOE et rien d'autre.
  FOE's leg is showing, so that's what I shoot
  I put one through FOE's skull
  I shoot FOE's hand
  I go for the knee with my pistol
  a bullet for FOE's right arm
  I try to blow FOE's head off
  I put one in FOE's eye
  I send a bullet through FOE's wrist
  I shoot FOE in the hand that holds the weapon
  a round through the kneecap for FOE
  one between the eyes
  I go for FOE's shoulder with the pistol
  Je lui loge une balle dans l'œil.
  Il n'y a que son crâne qui dépasse, je tire dedans.
  Une balle dans la main armée de FOE.
  Je tire dans le mollet de FOE pour qu'il ne coure plus.
aim: |
  je vise avec mon fusil
  je le vise avec mon revolver
  I aim with my rifle
  I aim my gun at him
  je vise
  je vise FOE
  je prends le temps de viser FOE
  je mets FOE en joue
  j'ajuste FOE sans tirer pour l'instant
  HERO aligne FOE dans son viseur et retient son souffle
  je cale ma mire sur FOE
  l'œil collé à la lunette, je suis FOE
  je prépare mon prochain tir en visant soigneusement
  je respire lentement, le guidon posé sur FOE
  je soigne ma visée
  j'épaule et je garde FOE dans ma ligne de mire
  I aim
  I take aim at FOE
  I line up my shot on FOE
  HERO draws a bead on FOE and holds her breath
  I spend the whole turn aiming
  I settle my sights on FOE, not firing yet
  I steady my aim
  Je ne tire pas tout de suite : je cale d'abord FOE au centre du réticule.
  Le monde se réduit à FOE et au bout de mon canon. J'attends le bon moment.
  Je prends ma visée sur FOE, le doigt hors de la détente.
  Je me concentre sur FOE pour ne pas rater le prochain coup.
  je pointe FOE et je stabilise ma respiration
  I track FOE down the barrel, waiting for the perfect moment
  I take a moment to get FOE dead centre
  une demi-action de visée sur FOE
  Je laisse FOE entrer dans ma lunette, sans tirer.
  Je ralentis ma respiration, FOE au bout du canon.
  Je prends FOE dans ma mire et j'attends.
  j'ajuste FOE
  Je verrouille FOE.
  Je peaufine ma visée sur FOE.
  Un œil fermé, je suis FOE du canon.
  I put the crosshairs on FOE and hold
  I sight in on FOE
  I get FOE in my scope and wait
  I slow my breathing and cover FOE with the muzzle
  I zero in on FOE for next turn
  je prends le temps d'ajuster FOE
  I take a moment to line FOE up
  I take a breath and settle on FOE
  Je garde FOE au bout de mon canon, sans tirer.
  Je règle ma hausse sur FOE.
  Je suis FOE dans la lunette.
  une demi-action pour viser
  I track FOE through the scope
  I let the crosshairs settle on FOE
  a half action to aim
aimed_shot: |
  tir visé sur FOE
  je vise soigneusement FOE et je tire
  je prends mon temps pour ajuster FOE avant de presser la détente
  un tir précis, bien posé, sur FOE
  je bloque ma respiration, j'aligne FOE, et le coup part
  HERO ajuste calmement FOE puis fait feu
  je m'applique : une balle bien ajustée pour FOE
  les deux mains sur la crosse, je cadre FOE et je tire posément
  aimed shot at FOE
  I take careful aim and fire at FOE
  I line FOE up, exhale, and squeeze
  one slow, precise shot at FOE
  Rien ne presse. Je pose le guidon sur FOE, je souffle, je tire.
  Je soigne mon tir sur FOE, quitte à perdre du temps.
  Comme au stand : visée propre, une balle sur FOE.
  I take my time, sights on FOE, and put one exactly where I want it
  Les poignets calés sur le capot, j'attends que FOE s'immobilise et je place ma balle.
  Je prends trois segments pour aligner FOE, et je tire.
  Un tir d'orfèvre sur FOE, en prenant mon temps.
  Cran de mire, guidon, FOE. Je presse doucement.
  I steady my wrists, wait for the sight picture and place the shot on FOE
  by the book: breathe, aim, squeeze, at FOE
  I take as long as I need to make this shot on FOE count
hasty_shot: |
  je tire de la hanche sur FOE
  tir au jugé sur FOE
  je tire sans viser
  je dégaine et tire dans le même geste, à la hanche
  je tire d'une seule main sur FOE
  tir précipité sur FOE pour le prendre de vitesse
  je tire en vitesse avant qu'il ne réagisse
  en équilibre instable, je fais feu sur FOE
  je tire en courant sur FOE
  tir réflexe sur FOE
  je tire à l'instinct, façon cow-boy
  I shoot FOE from the hip
  snap shot at FOE
  I fire one-handed at FOE
  I rush my shot to beat him to it
  I fire at FOE while off balance
  Pas le temps d'ajuster, je tire sur FOE au pif.
  Je tire sur FOE à la volée.
  I fire blind at FOE, no time to aim
  quick and dirty shot at FOE
two_guns: |
  je tire sur FOE avec mes deux pistolets
  tir à deux armes sur FOE
  akimbo sur FOE
  I fire both guns at FOE
  a pistol in each hand, I blast FOE
short_burst: |
  petite rafale sur FOE
  une courte rafale sur FOE
  rafale semi-automatique sur FOE
  je passe en semi-auto et je tire sur FOE
  trois balles groupées sur FOE
  je lâche une brève rafale contrôlée
  HERO envoie une rafale de trois à FOE
  deux ou trois cartouches, pas plus, sur FOE
  une petite giclée de mitraillette pour FOE
  tac-tac-tac, juste une pression sur la détente vers FOE
  je tire par salves courtes pour économiser les munitions
  quelques balles rapprochées dans FOE
  short burst at FOE
  semi-auto on FOE
  a three-round burst at FOE
  HERO taps out a quick controlled burst
  I double-tap FOE
  a couple of quick rounds into FOE
  Sélecteur sur rafale courte, et j'en mets trois dans FOE.
  Une rafale, mais brève, sur FOE.
  Juste une petite salve vers FOE, je garde des balles.
  Je tapote la détente : quelques coups bien serrés sur FOE.
  une mini rafale sur FOE
  Brrt. Just a few rounds for FOE.
  I flick to burst and give FOE three
  Trois coups, pas un de plus, pour FOE.
  Je pianote une courte salve sur FOE.
  Un triplé dans FOE.
  Une pichenette sur la détente, trois douilles, pour FOE.
  je mets une rafalette à FOE
  trois pruneaux pour FOE
  three quick ones into FOE
  I stitch FOE with a short burst
  pop-pop-pop at FOE
  burst fire on FOE, nice and tight
  I give FOE a brief squirt from the SMG
  Je passe le sélecteur en semi et j'arrose brièvement FOE.
  Mon arme crache trois fois sur FOE.
  I switch to semi and tap FOE
  rat-a-tat, three at FOE
  Une rafale sèche, bien tenue, sur FOE.
  Je pianote sur la détente : trois coups pour FOE.
  juste une courte
  a short one
  I feather the trigger, three rounds on FOE
  a neat little burst for FOE
full_burst: |
  je tire en rafale sur FOE
  HERO fait feu en rafale
  tir en rafale sur FOE
  je tire une rafale
  rafale automatique sur FOE
  je vide mon chargeur sur FOE
  full auto sur FOE
  j'arrose FOE
  je mitraille FOE
  une longue rafale sur FOE
  rafale sur FOE
  je garde le doigt écrasé sur la détente jusqu'au clic
  HERO bascule en automatique et crible FOE de balles
  je transforme FOE en passoire
  tout le chargeur y passe, pour FOE
  un déluge de plomb s'abat sur FOE
  je sulfate FOE et FOE
  je balance toute la sauce à la mitraillette
  je fauche tout le monde d'une grande rafale
  full auto on FOE
  I empty the magazine into FOE
  I spray FOE with bullets
  HERO holds the trigger down and hoses FOE
  mag dump on FOE
  I let rip with a long burst
  I unload everything on FOE
  Sélecteur à fond, je ne relâche pas tant qu'il reste une balle pour FOE.
  Les trente balles partent sur FOE d'un seul trait.
  Je laisse la mitrailleuse chanter sur FOE jusqu'à ce que le canon rougisse.
  Je décharge tout ce que j'ai sur FOE.
  Ratatatata, FOE prend la totale.
  Je balaie FOE et FOE en tir continu.
  I keep firing on FOE until the gun clicks empty
  Every bullet I have goes into FOE.
  I light FOE up on automatic
  Tout le PM y passe, sur FOE.
  Je hache FOE à la mitraillette.
  Je repeins le mur avec FOE, en automatique.
  Je ne lâche la détente que quand c'est vide, sur FOE.
  J'ouvre les vannes sur FOE, plein auto.
  Je noie FOE sous les balles.
  je vide tout dans le torse de FOE
  Je découpe FOE à la mitrailleuse.
  the whole magazine goes into FOE's chest
  rock and roll on FOE
  I turn FOE into a colander
  I give FOE the full nine yards
  I go cyclic on FOE
  I chew FOE up with the machine gun
  spray and pray at FOE
  I hold the trigger until it clicks on FOE
  I run the gun dry into FOE
  I flick it to auto and hose FOE
  I give FOE every last round
  Je donne à FOE tout ce que le chargeur contient.
  Je passe en automatique et je ne relâche plus la détente sur FOE.
  et je le vide sur FOE
  Tout ce que mon arme a dans le ventre, pour FOE.
  J'envoie trente balles à FOE.
  Je crache tout mon plomb sur FOE.
  Je transforme FOE en écumoire.
  Les douilles pleuvent, je ne lâche plus FOE.
  Brrrrt, sur FOE.
  I pump thirty rounds into FOE
  Brass rains down as I saw FOE in half.
suppress: |
  tir de couverture
  tir de couverture sur FOE
  je tire pour obliger FOE à baisser la tête
  j'arrose sa position pour le clouer sur place
  tir de suppression sur les caisses
  HERO mitraille la zone pour qu'ils restent planqués
  je ne cherche pas à toucher, juste à les garder à couvert
  « Vas-y, je te couvre ! » et je fais feu au-dessus de leurs têtes
  je canarde son abri pour qu'il n'ose plus sortir le nez
  je fixe FOE sous un feu nourri pendant que ALLY avance
  je les force à se terrer
  je sature le secteur de balles pour les empêcher de riposter
  je tire dans leur direction pour les faire se cacher
  suppressing fire
  I lay down covering fire for ALLY
  I keep FOE pinned down
  I shoot to keep their heads down
  HERO rakes the crates so FOE doesn't dare peek
  I suppress FOE while ALLY moves
  J'arrose l'abri de FOE, histoire qu'il se tienne tranquille.
  Je tire vers FOE pour qu'il rentre la tête.
  Je fais pleuvoir du plomb sur les caisses : tant qu'il se cache, il ne tire pas.
  Je tiens FOE en respect par des tirs réguliers, le temps que ALLY bouge.
  Peu importe si je touche, je veux que FOE reste à plat ventre.
  Je crible le muret pour décourager FOE de se montrer.
  J'occupe FOE en tirant pour que ALLY puisse traverser.
  I pepper his cover so FOE can't show his face
  I hose the area to make them duck
  I keep FOE busy with gunfire so ALLY can run
  Je tire sur le tonneau où se cache FOE pour qu'il ne puisse plus tirer.
  J'envoie des rafales vers la table, qu'ils n'osent plus bouger.
  Je tire vers FOE pour l'empêcher de viser.
  I shoot at the barrel FOE is hiding behind so he can't shoot back
  J'occupe FOE à coups de pistolet, le temps que ALLY se mette à l'abri.
  Je fais siffler les balles aux oreilles de FOE pour qu'il reste couché.
  Je tire au-dessus de FOE, qu'il n'ait pas envie de se lever.
  Je couvre ALLY en arrosant FOE.
  Je cloue FOE derrière son abri.
  Je maintiens un feu continu sur leur position pour les bloquer.
  Je tire juste pour lui faire garder le nez par terre.
  I keep lead flying over FOE so he thinks twice about looking up
  I make FOE hug his cover
  covering fire on FOE
  I chew up the wall FOE is behind to keep him there
  I give FOE a reason to stay down with steady fire
  I pin FOE with fire, not trying to hit
  Je tiens FOE sous mon feu pour que ALLY puisse passer.
  J'inonde sa planque de balles, qu'il n'ait pas envie de se montrer.
  I keep firing at FOE so ALLY can move
  I pepper his cover to keep him low
  Je tire au-dessus de FOE pour qu'il reste derrière son abri.
  Je fais pleuvoir le plomb sur leur position, peu importe si je touche.
  Je leur passe l'envie de sortir à coups de rafales.
  I make it too hot for FOE to stick his head out
  I chew up the wall above FOE so he stays put
  I don't care about hitting, I just want them ducking
barrage: |
  tir de barrage
  tir de barrage devant la porte
  je tire en travers du couloir pour que personne ne passe
  je dresse un mur de balles entre eux et la sortie
  j'interdis le passage par mes tirs
  HERO trace une ligne de feu que FOE ne pourra pas franchir
  je balaie la rue de balles pour les empêcher de traverser
  je barre l'accès à la voiture en tirant devant eux
  je coupe la route de FOE avec un rideau de plomb
  quiconque franchit le seuil se prend une balle, j'arrose l'entrée
  barrage across the doorway
  I fire across the alley so nobody can cross
  a wall of lead between FOE and the exit
  I deny the corridor with gunfire
  I shoot a line in front of them to stop them advancing
  Je ferme la sortie à coups de rafales : aucun d'eux n'ira plus loin.
  Je tire dans l'espace entre FOE et la voiture, pour qu'il n'ose pas y aller.
  J'arrose le passage devant eux afin de stopper leur avance.
  Ils ne passeront pas : je balaie l'entrée de mes tirs.
  I sweep the gap with bullets so none of them gets through
  I lay a line of fire over the exit
  Je tire un trait de balles sur le bitume : défense de passer.
  Je rends le couloir infranchissable en tirant dedans.
  Je verrouille l'escalier par un tir continu.
  Personne n'atteindra la camionnette, je tire devant.
  I rake the ground in front of the door so nobody reaches it
  I close off the street with a curtain of bullets
  anyone who crosses that gap walks into my fire
  I turn the hallway into a no-go zone with the SMG
  I put a curtain of bullets across the corridor
  I rake the entrance so nobody gets through
  I wall off the alley with gunfire
brace: |
  je cale mon arme
  je cale la mitrailleuse sur le muret
  je mets l'arme lourde en batterie
  j'installe la mitrailleuse sur son bipied
  je m'agenouille pour stabiliser mon arme lourde
  HERO appuie le canon sur la table
  je prends appui sur le tonneau avec la sulfateuse
  je monte l'engin sur son affût
  je bloque bien la grosse pétoire contre le rebord pour encaisser le recul
  I brace the machine gun
  I set up the heavy weapon on its tripod
  HERO rests the barrel on the crate to steady it
  I deploy the bipod
  I prop the gun on the wall
  Je pose la mitrailleuse sur une caisse et je la bloque contre mon épaule.
  Avant de tirer, il faut que l'engin soit stable : je le cale.
  Je me couche derrière la mitrailleuse, pieds écartés, bien ancrée au sol.
  Je trouve un support pour l'arme lourde.
  I plant the heavy gun on the table so it won't kick
  I get the machine gun steady on something solid
  Je déplie le bipied et je pose l'arme sur la table.
  J'assieds la mitrailleuse sur le rebord.
  Je m'ancre, crosse à l'épaule, l'arme lourde bien calée.
  Je mets la grosse en position sur le tonneau.
  I kick out the bipod legs and set the gun down
  I dig in behind the machine gun
  I steady the heavy gun across the barrel
  I get the MG set up
  J'appuie la mitrailleuse sur la table pour la stabiliser.
  Je pose le canon sur la caisse, bien calé.
  I rest the machine gun on the barrel to steady it
reload: |
  je recharge
  je recharge mon pistolet
  je change de chargeur
  chargeur vide, j'en mets un neuf
  HERO éjecte le chargeur et en enclenche un autre
  je remets des balles dans mon fusil
  plus de munitions, je refais le plein
  clic, à sec ! je réapprovisionne mon arme
  j'engage une nouvelle bande dans la mitrailleuse
  je glisse des cartouches dans le barillet
  mon arme est enrayée, je la débloque
  je désenraye mon flingue
  je tire la culasse pour dégager la douille coincée
  je règle l'incident de tir
  I reload
  I swap magazines
  HERO slaps a fresh mag into the rifle
  I'm dry, new clip
  I clear the jam
  I rack the slide to free the stuck round
  Le chargeur vide tombe à mes pieds, le suivant claque en place.
  Je nourris mon fusil, il a faim de cartouches.
  Merde, ça coince ! Je secoue l'arme et j'éjecte la cartouche.
  Je fouille ma poche, j'en sors un chargeur plein et je l'engage.
  Click. Empty. I ram a new magazine home.
  the gun's stuck, so I work the bolt to get it going
  mon chargeur est vide, j'en change
  je jette le vieux chargeur et j'en prends un autre
  I drop the empty mag and grab another
  j'en prends un autre et je l'enclenche
  Nouveau chargeur.
  Je tape sous le chargeur et je réarme, l'arme s'est encore bloquée.
  Je redonne à manger à mon pistolet.
  Culasse ouverte, plus rien dedans : je remplis.
  je remets des bastos
  Le percuteur claque dans le vide, je passe au chargeur suivant.
  fresh mag
  tap, rack, and the gun's working again
  I top the rifle up
  I thumb more rounds in
  mag change
  I feed a new belt into the gun
  Le chargeur est vide, j'en enfonce un autre.
  J'éjecte, j'en pousse un plein, je réarme.
  Je laisse tomber le chargeur et j'en engage un nouveau.
  chargeur neuf
  gun's empty, in goes a new mag
  I drop the mag and slam another home
  I thumb fresh rounds in
  new mag
  Il est temps de regarnir mon arme.
  Je remets des cartouches dans le flingue.
  Je nourris la bête : chargeur suivant.
  Time to put some bullets back in this thing.
  Click. Empty. I fix that.
grenade: |
  je lance une grenade
  je balance une grenade sur FOE
  grenade !
  je dégoupille et j'envoie vers FOE
  HERO fait rouler une grenade aux pieds de FOE
  j'arrache la goupille, je compte jusqu'à deux et je la jette derrière les caisses
  un petit cadeau explosif pour FOE
  je leur expédie ma frag par-dessus la table
  ma grenade tombe pile sur FOE et les tue tous
  I throw a grenade at FOE
  frag out
  I pull the pin and lob it at FOE
  HERO tosses a grenade behind the car
  I chuck an explosive their way
  Je retire la goupille et je la lance au milieu d'eux.
  Attention les oreilles : la grenade part vers FOE.
  Je dégoupille, et hop, par-dessus le tonneau.
  Pin out, and I roll it towards FOE.
  Une quadrillée pour FOE.
  La cuillère saute et l'engin vole vers FOE.
  J'offre un ananas à FOE.
  Je fais cuire la grenade une seconde avant de l'envoyer sur FOE.
  I cook a grenade and send it to FOE
  a present for FOE, minus the pin
  I bowl a frag under the van
  I nade FOE
  my grenade goes off under FOE and there is nothing left of him
  ma grenade atterrit aux pieds de FOE et le met en pièces
