look: |
  je scrute les ombres pour repérer un ennemi caché
  j'analyse la situation
  jet de perception
  HERO tend l'oreille
  je fouille la salle du regard
  j'essaie de voir d'où viennent les tirs
  je jauge FOE
  j'examine le sol à la recherche de pièges
  je cherche à comprendre ce que prépare FOE
  j'essaie de reconnaître le sort qu'il incante
  je vérifie s'il y a une autre issue
  perception check
  HERO scans the room for hidden enemies
  I size FOE up
  I listen carefully
  I try to work out what FOE is up to
  Je plisse les yeux pour deviner ce que FOE manigance.
  Je prends une seconde pour lire le champ de bataille.
  Y en a peut-être d'autres : j'inspecte les hauteurs.
  Je compte les ennemis et je note leurs positions.
  I take stock of the situation
  I try to read FOE's next move
  J'essaie de lire ce qui est écrit sur le camion.
  Je cherche des yeux une autre sortie.
  Je balaie la pièce du regard.
  Je repère d'où vient le bruit.
  Je passe les environs au peigne fin.
  test de vigilance
  Je décortique la façon de se battre de FOE.
  Je cherche des traces au sol.
  I check the rooftops for movement
  I try to make out the number plate
  I keep my eyes peeled for an ambush
  I search the room
  I roll awareness
  I try to spot where the shots came from
  I work out how FOE fights
weak_spot: |
  I study FOE for a weakness
  Je détaille l'armure de FOE, à la recherche d'un défaut.
  I look for a gap in FOE's armour
  je cherche le point faible de FOE
  J'observe la garde de FOE pour y déceler une faille.
  Je guette une faiblesse dans son jeu.
  J'examine FOE, il doit bien avoir un talon d'Achille.
  je repère où son armure est la plus mince
  HERO étudie les mouvements de FOE pour trouver l'ouverture
  Je tourne autour de FOE en cherchant où ça fait mal.
  I look for FOE's weak spot
  I watch how FOE moves, to find a flaw I can use
  I search his armour for a chink
  I size FOE up for a soft spot
  I try to find where FOE is vulnerable
  Je regarde de quel côté il se protège mal.
  J'étudie son style pour comprendre comment le battre.
  I study his footwork for a habit I can exploit
  I look for where his guard is worst
recall: |
  j'essaie de me rappeler ce que je sais sur FOE
  test de connaissance sur ces symboles
  je déchiffre l'inscription
  je fais appel à mon érudition pour identifier cette créature
  jet d'intelligence
  I try to remember what I know about FOE
  lore check on those markings
  Je fouille ma mémoire : que sait-on de ces créatures ?
  je fais un test de savoir
  J'essaie de reconnaître ce blason.
  I rack my brains about this cult
  knowledge roll on FOE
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
  Je force le digicode.
  Je trafique le boîtier électrique.
  J'essaie de remettre la radio en marche.
  test de technologie sur la console
  je fais un jet de conduite
  I try to get the engine running
  I bypass the security panel
  tech-use test on the door
  I use my skill to open the safe
  I get the lock open with my tools
  I try to open the door with a hairpin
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
  Je passe par-dessus le grillage.
  Je monte à la gouttière.
  I scramble up the drainpipe
  I roll acrobatics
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
  « ALLY, prends le grand, je m'occupe du petit ! »
  « À terre, ALLY ! »
  Je donne mes consignes à ALLY.
  Je beugle à ALLY de se pousser.
  « On se replie vers la porte, ALLY ! »
  Je mets ALLY au courant de mon plan.
  « ALLY, à gauche, vite ! »
  Deux mots à ALLY : qu'il vise FOE.
  I yell at ALLY to duck
  "ALLY, leave that one to me!"
  I bark an order at ALLY
  I let ALLY know there's another one behind the door
  I scream at ALLY to run
  "Get back, ALLY!"
  Je dis à ALLY de se pousser.
  Je demande à ALLY de me laisser la place.
  I tell ALLY to step aside
  I shout at ALLY to cover me
  I wave ALLY over to the other side
  I motion for ALLY to hang back
  I gesture to ALLY to take the right
  je fais signe à ALLY de passer par l'autre côté
watch: |
  j'observe FOE
  j'observe FOE sans bouger
  j'observe les lieux sans bouger
  je regarde FOE
  je regarde autour de moi
  Immobile, je contemple FOE.
  je garde un œil sur FOE, sans rien faire
  je surveille FOE du coin de l'œil
  je me contente de l'observer
  HERO regarde FOE en silence
  je l'examine de la tête aux pieds
  je jette un œil à la pièce
  j'observe
  I watch FOE without moving
  I look around
  I look at FOE
  I just watch him
  I keep still and observe FOE
  I keep an eye on FOE
  I look him over
social_test: |
  test de charisme sur FOE
  jet d'intimidation contre FOE
  je fais un test de persuasion
  j'utilise ma compétence de négociation avec FOE
  un jet de baratin sur FOE
  test de Sociabilité
  je lance un dé en commandement
  I roll intimidation on FOE
  persuasion check on FOE
  I use my negotiation skill
  I make a charm test
