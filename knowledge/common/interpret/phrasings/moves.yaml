move: |
  je me déplace
  j'avance
  j'avance vers FOE
  je m'approche de FOE
  je vais vers la porte
  je rejoins ALLY
  je marche jusqu'à la table
  je recule de deux cases
  j'avance de 3 mètres
  je vais en C4
  HERO se dirige tranquillement vers le tonneau
  je fais quelques pas vers le nord
  je me rapproche de ALLY
  je contourne FOE par la droite
  je change de position
  je vais au contact de FOE
  je me mets à côté de ALLY
  je m'éloigne un peu du brasero
  sans me presser, je gagne le fond de la salle
  je bouge vers la gauche
  je rampe jusqu'à ALLY
  je me replace près du mur
  I move
  I move towards FOE
  I walk over to ALLY
  I go to the door
  HERO advances three squares
  I get closer to FOE
  I head for the table
  I reposition to the left
  I circle round FOE
  I close in on FOE
  Deux pas vers ALLY.
  Direction la porte.
  Je viens me poster près du tonneau.
  Je fais le tour de la table.
  Je réduis la distance avec FOE, sans courir.
  Je me porte à la hauteur de ALLY.
  Je vais voir ALLY, il a besoin de moi.
  Over to the barrel, at a walk.
  I make my way round to ALLY
  I edge up towards FOE
  je m'écarte de FOE
  je prends du champ par rapport à FOE
  I move away from FOE
  je fais deux pas vers FOE
  je recule jusqu'au mur
  je recule vers la table
  je traverse la pièce
  I back up towards the door
  je me mets derrière la table
  je vais jusqu'à ALLY
  quelques cases vers FOE
  half move towards the barrel
  direction la table
  cap sur la porte
  en avançant vers FOE
  tout en reculant
  moving towards the door
  je fais quelques pas vers FOE
  je fais trois pas
  je m'avance de deux pas vers la porte
  I take a few steps towards FOE
take_cover: |
  je me mets à couvert
  je vais derrière les caisses
  je me planque derrière le tonneau
  je me cache derrière le pilier
  HERO va se cacher derrière les caisses
  I hide behind the crates
  je me cache derrière le meuble
  je vais me cacher derrière le comptoir
  je me cache derrière le tonneau
  je cherche un abri
  HERO se glisse derrière la table
  je vais m'abriter derrière le pilier
  je file me mettre à l'abri derrière la voiture
  je passe derrière le comptoir
  I take cover
  I get behind the barrel
  HERO moves into cover behind the table
  I find some cover
  Je plonge derrière les caisses.
  Ça tire de partout, je me jette derrière le tonneau.
  Je mets la table entre FOE et moi.
  I duck behind the crates
  I dive for cover
run: |
  je cours
  je cours vers la porte
  je cours jusqu'à FOE
  je sprinte vers ALLY
  je pique un sprint jusqu'au fond
  HERO détale à toutes jambes
  je prends mes jambes à mon cou
  je fonce vers la sortie
  je traverse la salle à toute vitesse
  je me précipite auprès de ALLY
  je cavale aussi vite que possible
  je me barre en courant
  ventre à terre jusqu'aux caisses
  je m'enfuis
  je trace sans me retourner
  je cours en zigzag pour être dur à toucher
  I run
  I run to the door
  I sprint over to ALLY
  HERO dashes across the room
  I leg it
  I bolt for the exit as fast as I can
  I make a run for the crates
  I race towards FOE
  Je pars comme une flèche vers la sortie.
  Plus le temps de finasser : je galope jusqu'à ALLY.
  HERO avale la distance à grandes enjambées.
  Je mets les voiles, le plus loin possible de FOE.
  Je cours me mettre derrière les caisses.
  I tear across the yard, lungs burning
  I get the hell out of here
  je traverse la cour en courant
  je cours jusqu'à ALLY pour l'aider
  je file vers ALLY
  je file derrière le tonneau
  run to FOE
  and run over to ALLY
sidestep: |
  pas de côté
  je fais un pas de côté
  je me décale d'une case
  un petit pas sur la gauche
  je recule d'un pas
  HERO glisse d'un pas vers la droite
  je me déporte légèrement
  juste un pas en arrière, pas plus
  un pas chassé pour me replacer
  je m'écarte d'un mètre de FOE
  j'avance d'une seule case
  I sidestep
  I take one step to the left
  I shift one square
  HERO shuffles half a pace back
  I edge a single step away from FOE
  Je me pousse d'une case.
  Un simple pas pour sortir de son axe.
  Je fais un demi-pas vers ALLY.
  Je me décale juste assez pour ne plus être devant FOE.
  just a step to the right
  I slide over one space
  en me décalant
  en faisant un pas de côté
  stepping to one side
cover_to_cover: |
  déplacement tactique
  j'avance d'abri en abri
  je progresse de couvert en couvert vers FOE
  je passe du tonneau aux caisses en restant à couvert
  HERO se faufile, pliée en deux, d'une cachette à la suivante
  je gagne le prochain abri sans m'exposer
  je progresse par bonds en profitant des obstacles
  je longe les caisses tête baissée pour ne pas offrir de cible à FOE
  j'avance en restant protégé tout du long
  je quitte mon abri pour celui d'en face, sans me montrer
  tactical advance
  I move from cover to cover
  I leapfrog between the crates, staying low
  HERO works her way up towards FOE, keeping behind cover
  I slip to the next bit of cover without exposing myself
  De la table au tonneau, du tonneau au mur, sans jamais me montrer.
  Je me rapproche de FOE en utilisant chaque caisse comme écran.
  Je saute d'une planque à l'autre.
  Toujours à l'abri, je remonte vers FOE.
  I hop from one bit of shelter to another towards FOE
  Crouched, I advance using the barrels as cover all the way.
disengage: |
  je me désengage
  je romps le combat
  je romps le contact avec FOE
  je recule prudemment hors de portée de FOE
  je sors du corps à corps sans lui laisser d'ouverture
  HERO décroche en gardant sa lame pointée sur FOE
  je me replie sans tourner le dos
  je bats en retraite pas à pas
  je m'extrais de la mêlée
  je prends mes distances avec FOE sans me prendre un coup gratuit
  il me colle trop, je me dégage et je recule
  I disengage
  I break away from FOE
  I back out of melee carefully
  HERO withdraws without giving FOE a free swing
  I fall back out of his reach
  I pull out of the fight with FOE
  Je me décroche de FOE à reculons, la lame toujours entre nous.
  Je ne veux plus rester au contact de FOE, je m'en écarte proprement.
  Je cherche à quitter ce corps à corps sans qu'il puisse me frapper.
  Je me retire du duel avec FOE.
  I ease out of FOE's reach, blade still up
  I get clear of FOE without turning my back
stand: |
  je me relève
  je me lève
  debout !
  je me remets sur mes pieds
  HERO se redresse péniblement
  je prends appui sur un genou et je me remets d'aplomb
  d'un coup de reins, me revoilà sur mes jambes
  assez traîné par terre, je me remets debout
  I stand up
  I get back on my feet
  HERO picks herself up off the floor
  I scramble up
  I get up
  Je roule sur le ventre et je me remets sur pied.
  HERO s'appuie au mur et se hisse sur ses jambes.
  Pas question de mourir couché : je me relève.
  Groaning, I haul myself upright.
  à peine debout
  une fois relevé
  sitôt sur mes pieds
  back on my feet
  I haul myself off the ground
mount: |
  je monte en selle
  j'enfourche mon cheval
  je grimpe dans le camion
  je monte à bord du véhicule
  I mount my horse
  I hop into the truck
dodge: |
  j'esquive
  esquive !
  je tente d'esquiver le coup de FOE
  j'évite son attaque
  je me baisse pour laisser passer la lame
  je me jette de côté
  HERO bondit en arrière pour échapper au coup
  je plonge hors de la trajectoire
  je fais une roulade pour éviter le tir
  je m'efface au dernier moment
  d'une torsion du buste je laisse son arme fendre le vide
  je me dérobe
  je saute sur le côté avant que ça ne me touche
  il frappe, je ne suis déjà plus là
  j'esquive sans problème, il ne peut pas me toucher
  I dodge
  I duck under the swing
  I roll out of the way
  HERO twists aside to avoid the blow
  I jump back so it misses
  I try to evade FOE's attack
  I lean away from the blade
  I dive clear
  Je rentre la tête et le coup passe au-dessus.
  Un bond sur le côté, et son arme ne rencontre que l'air.
  Je me cambre, la pointe me frôle.
  Je recule vivement pour que le coup me manque.
  Je me laisse tomber pour passer sous le coup de FOE.
  Je ne reste pas là où ça va tomber.
  Je danse hors de portée de sa massue.
  Hop, je me tire de là avant l'impact.
  I'm not there when the blow lands
  I sidestep the swing
  I throw myself flat as the shot comes
  je me baisse
  je plonge
  I duck
  je m'écarte vivement de son coup
  je m'écarte au dernier moment
parry: |
  je pare
  parade !
  je pare le coup de FOE
  je bloque avec mon bouclier
  je dévie sa lame
  je lève mon bouclier pour arrêter le coup
  HERO oppose son épée à celle de FOE
  j'interpose ma lame
  je détourne l'attaque du plat de mon arme
  je reçois le coup sur mon écu
  fer contre fer, j'écarte sa pointe
  je mets mon épée en travers pour stopper sa hache
  je me protège derrière mon bouclier quand il frappe
  je pare parfaitement et je ne prends aucun dégât
  I parry
  I block
  I catch the blow on my shield
  HERO deflects FOE's blade
  I bring my sword up to meet his
  I turn the strike aside with my weapon
  shield up
  Ma lame vient à la rencontre de la sienne.
  Je présente mon bouclier à son coup.
  Son arme va trouver mon écu sur sa route.
  Je chasse sa lame d'un battement.
  Je m'abrite sous mon bouclier et j'attends le choc.
  Je contre son épée avec la mienne.
  J'encaisse le coup avec mon bouclier.
  I put my blade between me and the blow
  I take it on the shield
  Steel meets steel as I knock his thrust away.
  avec mon épée
  au bouclier
take_hit: |
  j'encaisse
  j'encaisse le coup
  je prends le coup
  je ne me défends pas
  je le laisse frapper
  ni parade ni esquive
  je serre les dents et je laisse venir
  HERO accepte le coup sans broncher
  qu'il me touche, je m'en moque
  je ne pare pas, je n'esquive pas
  je compte sur mon armure et je subis
  tant pis, je me laisse toucher pour frapper plus vite ensuite
  je garde ma réaction
  je ne réagis pas
  je ne fais rien pour l'éviter
  I take the hit
  I tank it
  I don't defend
  I let the blow land
  HERO grits her teeth and takes it
  no dodge, no parry
  let him hit me
  I save my reaction
  Vas-y, frappe : je reste planté là.
  Mon armure fera le travail, je ne bouge pas d'un pouce.
  Je baisse ma garde et j'accepte la blessure, pour mieux répondre.
  Je renonce à me défendre.
  Je laisse passer le coup, je préfère préparer le mien.
  I stand my ground and let it hit me, so that I can answer faster
  I make no attempt to stop it
  je ne lève même pas mon arme, qu'il tape
  je ne me sers pas de mon bouclier
  I don't raise my shield
defend: |
  posture défensive
  je me mets en défense
  je reste sur la défensive
  défense totale ce tour-ci
  je me mets en garde et je ne fais que me protéger
  HERO se ramasse derrière sa lame, toute à sa défense
  je ferme ma garde et j'attends l'orage
  je me concentre uniquement sur ma survie
  garde haute, je ne tente rien d'offensif
  je fais la tortue
  je consacre mon tour à tenir FOE à distance de ma peau
  defensive stance
  I go full defence
  I focus on defending myself
  HERO hunkers behind her guard this turn
  I turtle up
  guard up, nothing but defence
  Pas d'attaque ce tour-ci, je ne pense qu'à rester en vie.
  Lame devant moi, jambes fléchies, je me contente de tenir.
  Je me barricade derrière ma garde en attendant ALLY.
  Je me prépare à recevoir ses coups, sans en rendre.
  I give up my attack and concentrate on not getting hit
  I just cover up and weather it
hold_action: |
  j'anticipe
  je prépare une action
  j'attends que FOE approche pour le frapper
  si FOE bouge, je l'attaque
  dès que FOE commence à incanter, je lui saute dessus
  je me tiens prêt à frapper le premier qui entre
  HERO retient son coup jusqu'à ce que FOE soit à portée
  je garde mon action pour le moment où il attaquera
  je guette : au moindre geste de FOE, j'agis
  quand il passera la porte, je lui lance mon sort
  je reste à l'affût et je réagirai s'il avance
  je retarde mon action
  I ready an action
  I hold my attack until FOE comes close
  if FOE moves, I hit him
  as soon as FOE starts casting I strike
  HERO waits for FOE to step into reach
  I wait and swing at the first one who comes near
  Je ne fais rien pour l'instant, mais si FOE fait un pas, il prend mon épée.
  Je garde mon sort sous le coude pour l'instant où FOE lèvera son bâton.
  Épée levée, j'attends. Qu'il approche et je frappe.
  Je le laisse venir : à la seconde où il est à portée, j'attaque.
  Je me réserve pour quand FOE chargera.
  I do nothing yet, but should FOE come at me I'll swing
  I keep my spell ready for when FOE moves
end_turn: |
  je passe
  je passe mon tour
  fin du tour
  j'ai fini
  c'est tout pour moi
  je ne fais rien
  j'attends
  je reste où je suis
  au suivant
  HERO ne bouge pas et laisse filer son tour
  rien de plus ce round
  je m'arrête là, à eux de jouer
  je souffle un peu
  je termine mon tour
  I pass
  end turn
  I'm done
  I do nothing
  that's it for me, next
  I wait
  I skip my turn
  I stay put
  Je ne tente rien, à vous.
  Voilà, j'ai terminé, tu peux faire jouer les autres.
  Je laisse tomber pour ce tour.
  Nothing else from me, go ahead.
  je n'attaque pas
  je ne tire pas
  je ne bouge pas
  I don't attack
  ce sera tout
  et j'en reste là
