look: |
  j'observe FOE
  j'observe les lieux sans bouger
  je regarde autour de moi
  je scrute les ombres pour repérer un ennemi caché
  j'analyse la situation
  j'étudie FOE pour trouver son point faible
  jet de perception
  HERO tend l'oreille
  je jette un œil à la pièce
  je fouille la salle du regard
  j'essaie de voir d'où viennent les tirs
  je jauge FOE
  j'examine le sol à la recherche de pièges
  je cherche à comprendre ce que prépare FOE
  j'essaie de reconnaître le sort qu'il incante
  je surveille FOE du coin de l'œil
  je vérifie s'il y a une autre issue
  I look around
  I study FOE for a weakness
  perception check
  HERO scans the room for hidden enemies
  I size FOE up
  I listen carefully
  I try to work out what FOE is up to
  I watch FOE without moving
  Je plisse les yeux pour deviner ce que FOE manigance.
  Je prends une seconde pour lire le champ de bataille.
  Y en a peut-être d'autres : j'inspecte les hauteurs.
  Je détaille l'armure de FOE, à la recherche d'un défaut.
  Je compte les ennemis et je note leurs positions.
  I take stock of the situation
  I try to read FOE's next move
recall: |
  j'essaie de me rappeler ce que je sais sur FOE
  test de connaissance sur ces symboles
  je déchiffre l'inscription
  je fais appel à mon érudition pour identifier cette créature
  jet d'intelligence
  I try to remember what I know about FOE
  lore check on those markings
tinker: |
  je crochète la serrure
  je pirate le terminal
  j'essaie de réparer le générateur
  je désamorce la bombe
  HERO bidouille le panneau de commande pour ouvrir la porte
  je démarre la voiture en trafiquant les fils
  je coupe l'alarme
  j'utilise ma compétence en mécanique
  je fais un test de compétence
  I pick the lock
  I hack the console
  I try to hotwire the van
  I make a skill check
  Je m'attaque à la serrure avec mes outils.
  Je tente d'ouvrir le coffre.
  Je prends le volant et j'essaie de démarrer.
  I work on the keypad to get the door open
athletics: |
  j'escalade le mur
  je grimpe à l'échelle
  je saute par-dessus le fossé
  test d'acrobatie pour franchir la rambarde
  je me hisse sur le toit
  je fais un jet d'agilité
  I climb the wall
  athletics check to jump the gap
  I vault the fence
force: |
  j'enfonce la porte
  je force la grille
  test de force pour soulever la herse
  I break the door down
  strength check to lift the gate
sneak: |
  je me cache dans l'ombre
  j'essaie de passer inaperçu
  test de discrétion
  je me faufile sans un bruit
  I sneak past quietly
  stealth check
persuade: |
  j'intimide FOE
  je tente de convaincre FOE de se rendre
  je négocie avec FOE
  « Jette ton arme, c'est fini ! »
  je somme FOE de se rendre
  je baratine FOE pour gagner du temps
  HERO essaie de raisonner FOE
  je lui demande mon chemin
  je parle à FOE
  je menace FOE d'une voix glaciale
  je lui propose de l'or pour qu'il nous laisse
  test de charisme sur FOE
  I intimidate FOE
  I try to talk FOE down
  I tell FOE to surrender
  "Drop it, now!"
  I bargain with FOE
  D'une voix posée, j'explique à FOE qu'il ferait mieux de poser son arme.
  Je tente de calmer FOE, personne n'a besoin de mourir.
  Je lui fais croire que les renforts arrivent.
  I calmly ask FOE to put the gun down
call_out: |
  je crie à ALLY de reculer
  je préviens ALLY que FOE arrive
  « ALLY, attention derrière toi ! »
  je fais signe à ALLY de passer par la gauche
  je dis à ALLY de s'occuper de FOE
  HERO avertit ALLY du danger
  je hurle : « Occupe-toi de FOE ! »
  j'indique à ALLY où se cache FOE
  je chuchote mon plan à ALLY
  je lance à ALLY : « Tiens bon ! »
  d'un geste je montre la sortie à ALLY
  je gueule à ALLY qu'il faut viser FOE
  ALLY, couvre-moi !
  je communique avec ALLY
  I shout to ALLY to get back
  I warn ALLY about FOE
  "ALLY, on your left!"
  HERO signals ALLY to go around
  I tell ALLY to attack FOE
  I yell for help
  « Fais gaffe, ALLY, il arrive par la droite ! »
  « Repli, tout le monde ! »
  Je siffle pour attirer l'attention de ALLY et je lui désigne FOE.
  Je fais savoir à ALLY que je prends FOE.
  ALLY ! Occupe-toi de FOE, je gère l'autre !
  "Take FOE first, ALLY!" I shout.
  I call out FOE's position to ALLY
improvise: |
  j'improvise
  je tente une cascade
  je jette du sable dans les yeux de FOE
  je ramasse une poignée de terre et je la lui lance au visage
  d'un coup de botte, j'envoie de la poussière à la figure de FOE
  je renverse le brasero sur FOE
  je donne un coup de pied dans le brasero pour projeter les braises vers FOE
  je pousse FOE dans le feu
  je fais rouler le tonneau sur FOE
  je balance le baril dans les jambes de FOE pour le faire tomber
  je retourne la table pour m'en faire un abri
  je bascule la table sur FOE
  je saute sur la table pour prendre de la hauteur
  je lance ma cape sur la tête de FOE
  j'enroule mon manteau autour de son arme
  j'agite ma cape comme un torero pour le distraire
  je me balance au lustre et j'atterris sur FOE
  je coupe la corde pour que le lustre lui tombe dessus
  je tire sur la lampe pour plonger la salle dans le noir
  je tire dans l'extincteur pour faire un nuage de fumée
  je tire sur la chaîne pour faire tomber la cargaison sur FOE
  je crève les pneus de la voiture
  je tire le tapis sous ses pieds
  je lui casse une chaise sur le dos
  je lui jette ma chope à la tête
  je fais le mort
  je fais semblant d'être blessé pour l'attirer
  je crie « Derrière toi ! » pour qu'il se retourne
  j'insulte sa mère pour le faire sortir de ses gonds
  je pousse un hurlement de bête pour terrifier FOE
  je lui crache au visage
  j'éblouis FOE avec le reflet de ma lame
  je mets le feu aux rideaux
  je répands de l'huile par terre pour qu'il glisse
  je jette une pierre au loin pour faire diversion
  je lance ma bourse en l'air pour détourner son attention
  je glisse entre ses jambes pour passer dans son dos
  je grimpe sur le dos de FOE
  je lui baisse son pantalon
  je lui rabats sa capuche sur les yeux
  je fais s'écrouler la pile de caisses sur FOE
  je me sers du cadavre comme bouclier
  j'attrape un tison et je le lui agite sous le nez
  je l'attire vers le bord du précipice
  je recule pour l'amener sur les planches pourries
  je prends appui sur le mur et je fais un salto par-dessus FOE
  j'ouvre la vanne pour l'ébouillanter à la vapeur
  je claque la portière sur FOE
  HERO arrache une tenture et en coiffe FOE
  HERO éteint les torches pour profiter de l'obscurité
  je mets mon casque au bout d'un bâton pour attirer ses tirs
  j'imite une sirène pour les faire paniquer
  je bloque la porte avec une poutre
  je tends une corde en travers du passage
  j'éventre un sac de farine pour les aveugler
  je fais la courte échelle à ALLY
  je lui lance ma chaussure
  je chante à tue-tête pour le déconcentrer
  je trempe ma cape dans les flammes et je la fais tournoyer
  je l'aveugle
  I improvise
  I throw sand in FOE's eyes
  I scoop up some dirt and fling it in his face
  I kick the brazier over onto FOE
  I shove FOE into the fire
  I roll the barrel at FOE
  I flip the table for cover
  I whip my cloak over FOE's head
  I swing from the chandelier
  I shoot out the lights
  I shoot the pipe so steam blasts FOE
  I smash a bottle over his head
  I play dead
  I taunt FOE to make him lose his temper
  I point behind him and yell "Look out!" to distract him
  HERO yanks the rug from under FOE
  I topple the shelves onto them
  I flick hot coals at FOE
  I spill oil across the floor
  I leap off the table onto FOE
  I hurl a stool at FOE
  I set the hay on fire
  I lure him onto the ice
  I toss a coin to create a diversion
  Je racle le sol et j'envoie le tout dans la figure de FOE.
  Je dégrafe ma cape et je la jette comme un filet sur FOE.
  Un grand coup de latte dans le tonneau, direction FOE.
  J'attrape la table par le bord et je la soulève pour coincer FOE contre le mur.
  Avec le plat de ma lame, je catapulte des charbons ardents sur FOE.
  Je tire une balle dans le brasero pour qu'il se renverse.
  Je tire dans le réservoir pour que tout explose.
  Je me mets à prier leur dieu à voix haute pour les troubler.
  Je prétends être un envoyé de leur chef.
  Je monte sur le tonneau et je saute sur FOE de là-haut.
  Je m'enveloppe dans ma cape pour me faire passer pour l'un d'eux.
  Je tape sur mon bouclier en hurlant pour lui faire peur.
  Je défais ma ceinture et je m'en sers comme d'un lasso.
  Je renverse le tonneau pour inonder le sol.
  Je manœuvre pour que FOE ait le soleil dans les yeux.
  Je recule exprès vers les flammes pour qu'il marche dedans.
  Je marche sur sa cape pour le bloquer.
  Je lui fourre la tête dans le tonneau.
  J'étouffe le brasero avec du sable pour faire le noir.
  Je me laisse glisser sous la table et je ressors de l'autre côté.
  Je lance mon bouclier comme un frisbee sur la lanterne.
  Je déclenche l'alarme incendie.
  J'allume les phares pour les éblouir.
  Je lance une canette en criant « Grenade ! » pour les faire sortir.
  Je lui noue les lacets ensemble.
  Je défonce le plancher sous ses pieds.
  I grab a fistful of grit and let FOE have it in the face
  I tip the hot coals across the floor between us
  I use my cloak to snag FOE's blade
  I send the barrel crashing into his shins
  I shove the table into FOE to pin him
  I fire at the chain holding the crate above FOE
  I pretend to surrender so that he comes closer
  I howl like a wolf to spook them
  I blind FOE with my torch
  I jam the door shut with a chair
  Je lui propose un concours de grimaces.
  Je jette mon casse-croûte à FOE pour l'occuper.
  Je me mets à danser devant FOE.
  Je fais claquer mes dents en imitant sa démarche pour vexer FOE.
  Je chatouille FOE.
  Je désigne ALLY comme le traître pour embrouiller FOE.
  Je couche la table et je me cache derrière.
  Je me cache dans le tonneau et je roule vers FOE.
  Je braille n'importe quoi pour couvrir sa voix et gâcher son sort.
  Je sème des billes devant FOE.
  I wave a piece of meat to get FOE to follow it
  I challenge FOE to a riddle contest
  I kick the table over and crouch behind it
  I parrot FOE's words to put him off
  I plant my hat on a pole as a decoy
