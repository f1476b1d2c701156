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
  Je me glisse jusqu'au mur du fond.
  je trottine vers ALLY
  je me rapproche pépère de FOE
  Je vais me poster à la fenêtre.
  Je me traîne jusqu'à la voiture.
  HERO gagne le pied de l'escalier.
  je recule
  je recule un peu
  je me recule
  je pars en arrière de trois cases
  je vais à droite
  Je rallie la position de ALLY.
  Je change de coin.
  Je mets quelques mètres entre FOE et moi.
  je me décale vers le pilier
  Je passe de l'autre côté de la rue.
  Je longe le mur jusqu'à l'angle.
  Je me faufile jusqu'à ALLY.
  je bouge
  je me mets près de la porte
  I back up
  I back away
  I step back a bit
  I scoot over to ALLY
  I wander over to the window
  I cross to the far wall
  I shuffle along to the corner
  I work my way to the van
  I go and stand by the door
  I put a few metres between me and FOE
  I get over to ALLY
  I walk up to FOE
  I hustle to the stairs
  I fall back to ALLY
  I fall back toward the door
  and back off a few paces
  I drift over to the table
  I shift round to get an angle
  I put some ground between me and FOE
  Je me replie vers ALLY.
  Je prends un peu de champ.
  Je me déporte pour avoir un angle.
  Je gagne la porte sans me presser.
  I scuttle across to the crates
  I trot over to ALLY
  I nip over to the table
  I make for the exit
  il faut que je me rapproche de FOE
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
  je me cache derrière le muret
  je me cache derrière le chariot
  Je m'accroupis derrière le comptoir.
  je me tapis derrière la statue
  je vais me planquer derrière la benne
  Je disparais derrière la colonne.
  je me réfugie derrière l'autel
  Je me colle derrière le camion.
  je me cache derrière la charrette
  HERO se cache derrière le bureau
  je me cache derrière
  je me mets à l'abri
  I hide behind the counter
  I crouch behind the wall
  I tuck myself in behind the pillar
  I get myself some cover behind the car
  I shelter behind the altar
  and duck behind the cart
  I hide behind the desk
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
  Je file aussi vite que mes jambes peuvent me porter.
  Je pars au triple galop vers FOE.
  je tape un sprint vers la porte
  je me carapate vers le fond
  HERO s'élance à perdre haleine vers l'escalier.
  je décampe
  Je bats mon record du cent mètres jusqu'à ALLY.
  Je déguerpis sans demander mon reste.
  Coudes au corps, je rejoins la sortie.
  je speed jusqu'au mur
  Je fends la salle comme le vent, direction ALLY.
  I run for my life
  I go flat out for the stairs
  I haul ass to the far side
  HERO takes to her heels.
  I pelt towards ALLY
  I make a break for the door
  legs pumping, I cross the whole hall
  I run as far as my legs will carry me
  je fuis à toutes jambes
  je fuis vers la porte
  I flee to the exit
  I run away
  HERO takes off like a rabbit
  I scarper toward the stairs
  I make a beeline for the exit
  Je file comme un lièvre.
  Je prends la poudre d'escampette.
  et je me sauve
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
  Je glisse d'une case, sans provoquer personne.
  Un pas sur la gauche.
  Un entrechat vers la droite.
  Je pivote d'un pas pour changer d'angle.
  je bouge juste d'une case
  Je fais un petit écart.
  one step right
  a quick half-step to the side
  I ease one square over
  I take a single pace back
  I step to my left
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
  Je fais des sauts de puce entre les abris.
  Je remonte la salle de pilier en pilier.
  Je change d'abri sans jamais offrir de cible.
  De caisse en caisse, je grignote du terrain vers FOE.
  Je passe de mon couvert au suivant, au ras du sol.
  I dart from this pillar to the next, never in the open
  I bound from crate to barrel, keeping my head down
  I swap cover for the next one along without showing myself
  I advance tactically on FOE
  I work my way forward from pillar to wall to crate
  I flit from one shelter to the next, never exposed
  Du pilier à la caisse, de la caisse au mur, sans me montrer.
  J'avance par sauts de puce, toujours abrité.
  Je passe d'une cachette à l'autre en me rapprochant.
  Je gagne du terrain en me servant de chaque obstacle.
  I close in, using every scrap of cover on the way
  Je progresse à couvert, du mur jusqu'au pilier.
  I advance under cover, from the cart to the wall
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
  Je cède du terrain, pointe en ligne, jusqu'à être hors d'atteinte.
  Je tire ma révérence à FOE, sans lui montrer mon dos.
  Je me sors de là proprement, en surveillant sa lame.
  je me désengage de FOE pour éviter l'attaque gratuite
  Je décroche en douceur.
  Je quitte le contact en me couvrant.
  I give ground with my guard up until FOE can't reach me
  I back off from FOE without provoking
  I extract myself from the melee
  I make a fighting withdrawal
  I step out of the fight, eyes on FOE's blade
  Je me décolle de FOE sans lui laisser de prise.
  Je sors de sa portée en gardant ma pointe entre nous.
  I ease out of the fight with FOE, blade up so he gets no free cut
  I give myself room from FOE without turning my back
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
  Je retrouve la station debout.
  Je me ramasse et je me remets à la verticale.
  je décolle mes fesses du sol
  HERO se remet sur ses deux jambes en grognant.
  Fini la sieste, je me relève.
  Je quitte le plancher.
  je me remet debout
  I get off the ground
  I peel myself off the floor
  I kip up
  I clamber upright
  I find my feet again
  up I get
  I get up off my back
  Je me hisse sur mes jambes en pestant.
  debout
  I drag myself back onto my feet, groaning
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
  Je me plaque au sol pour que le coup passe au-dessus.
  Je me jette à terre pour éviter la rafale.
  Sa massue ne trouve que du vide, je suis déjà ailleurs.
  Je ne suis plus là quand le coup arrive.
  Je fais un écart pour laisser filer la lame.
  Je plie comme un roseau sous son attaque.
  je tente l'esquive
  Je me penche en arrière, façon Matrix.
  Son arme frappe l'endroit que je viens de quitter.
  Je rentre le ventre et la pointe passe.
  Je sors de la ligne d'attaque.
  Je bondis hors de portée de son coup.
  jesquive en roulant
  I hit the dirt before the shot arrives
  I get out from under the blow
  I slip the punch
  I'd sooner be somewhere else when that lands
  I bob and weave
  I skip back out of range of the swing
  I drop low and let it pass over me
  I spin away from the thrust
  his blade finds only air
  I get out of its way
  I try not to get hit by jumping clear
  Je rentre la tête dans les épaules et je plonge.
  Je m'aplatis et le coup passe au-dessus de moi.
  Je romps d'un saut, son arme ne rencontre que le vide.
  Un pas en arrière et il frappe dans le vent.
  Je me cambre, la lame me rase le nez.
  I drop flat as the blow whistles past
  I jink and the bullet goes wide
  I slip his cut
  duck the swing
  I bob under it
  I hop back and he hits air
  I skip back out of reach
  I spin clear
  I'm not there when it lands
  I dance away from the blade
  Je ne suis déjà plus là quand le coup arrive.
  Je me dérobe d'une torsion du buste.
  Un écart, et ça passe à côté.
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
  au bouclier
  avec mon épée
  with my sword
  with the shield
  J'accueille sa lame sur la mienne.
  Son coup vient mourir sur mon bouclier.
  Je prends son fer et je le chasse sur le côté.
  Le bouclier est là pour ça.
  Je mets mon écu entre sa hache et moi.
  je tente la parade
  Quarte ! J'arrête son estoc.
  Je rabats son arme d'un coup sec de la mienne.
  Je bloque sa dague avec ma garde.
  Ma lame se dresse en travers de son coup.
  Je fais sonner son arme contre mon bouclier.
  I get my shield in the way
  I bat the thrust away with my sword
  my blade is there to stop his
  I beat his sword aside
  I let the shield do its job
  I lock blades with him to stop the cut
  I ward the blow off with my buckler
  I intercept the swing with my own steel
  Je lève ma lame et la sienne glisse dessus.
  bouclier !
  Shield up, and I catch it there.
  I take it on my shield
  Je chasse son fer.
  Acier contre acier, j'arrête son coup.
  Je couvre ma tête avec l'écu.
  parade
  Steel on steel, I stop it.
  I beat his blade off line
  My shield is there first.
  I get my shield round at the last moment
  I turn his blade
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
  Je lui offre mon flanc, tant pis.
  J'ai mieux à faire que me défendre.
  Je prends sur moi, qu'il cogne.
  Je ne lève pas le petit doigt pour l'arrêter.
  Même pas mal : je laisse le coup arriver.
  Je mange le coup.
  J'ouvre les bras et je le laisse faire.
  pas de défense
  Je fais confiance à ma cotte de mailles.
  I eat the hit
  let it come, my armour can handle it
  I don't bother defending
  I suck it up
  I grin and bear it
  do your worst, I'm not moving
  Qu'il y aille, je ne lève même pas le bras.
  Let him try, I don't move a muscle.
  I don't even raise my guard
  Je compte sur ma cotte de mailles.
  Je le laisse faire, ça ne me fait pas peur.
  I trust my armour and stand my ground
  I grit my teeth and wear it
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
  Je fais le dos rond derrière mon épée en attendant que ça se calme.
  Je me ferme comme une huître, rien ne passera.
  Ce tour, je ne fais que parer et esquiver.
  Je deviens une forteresse.
  je passe en full def
  Je mets toute mon énergie à me protéger.
  Je me recroqueville derrière ma garde.
  Je verrouille ma défense et je le laisse s'épuiser.
  I batten down the hatches and defend
  all defence this round
  I curl up behind my blade and ride out the storm
  I make myself as hard to hit as I can
  I put everything into staying alive
  I go on the defensive
  I just cover up
  I cover up and weather it
  Je me ferme comme une huître.
  Je fais le dos rond derrière ma garde.
  Garde haute, j'attends que ça se calme sans frapper.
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
  Je reste tendu comme un arc : au premier mouvement de FOE, je frappe.
  Je garde mon coup au chaud pour le premier qui passe.
  Que FOE lève la main et il est mort.
  Je me poste et j'attends que quelqu'un sorte, pour frapper.
  Je prépare mon attaque pour l'instant où FOE ouvrira la bouche.
  Je patiente, prête à bondir si FOE s'en prend à ALLY.
  The instant FOE moves, I'm on him.
  I bide my time until FOE commits, then strike
  I stand ready to hit whoever comes through
  I hold, and if FOE so much as twitches he gets my sword
  I delay until FOE attacks
  I stand ready, sword up, until FOE comes close
  I wait for FOE to step in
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
  Rien à ajouter.
  Tu peux enchaîner, j'ai fini.
  J'ai fait ce que j'avais à faire, à qui le tour ?
  Je n'ai plus d'action, suivant.
  Terminé pour moi.
  Je rends la main.
  ça ira pour ce round
  on passe au round d'après
  À eux.
  Je garde mes points et je finis mon tour.
  next
  c bon j'ai fini
  Je laisse filer ce tour.
  Je me tourne les pouces ce round.
  Plus rien pour moi.
  that's my turn
  over to you
  I'm out of actions, move on
  nothing more this round
  next round, please
  I'm good, go on
  I sit this one out
  their go
  done here, who's next
  that's all I've got
  I yield the turn
  end of my go
  That'll be all from me.
  Nothing else, your turn.
  Over to you.
  Rien d'autre, à vous.
  Je m'arrête là.
  Voilà pour moi.
