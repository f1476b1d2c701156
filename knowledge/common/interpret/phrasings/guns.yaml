shoot: |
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
shoot_zone: |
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
aim: |
  je vise
  je vise FOE
  je prends le temps de viser FOE
  je mets FOE en joue
  j'ajuste FOE sans tirer pour l'instant
  HERO aligne FOE dans son viseur et retient son souffle
  je passe tout mon tour à viser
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
two_guns: |
  je tire sur FOE avec mes deux pistolets
  un flingue dans chaque main, je fais feu sur FOE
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
full_burst: |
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
suppress: |
  tir de couverture
  tir de couverture sur FOE
  je tire pour obliger FOE à baisser la tête
  j'arrose sa position pour le clouer sur place
  je couvre ALLY en tirant vers FOE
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
