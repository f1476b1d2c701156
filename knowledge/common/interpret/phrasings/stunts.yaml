# What no system prints an action for.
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
  Je fouette l'air de ma cape pour lui cacher ma lame.
  J'envoie mon chapeau dans la figure de FOE.
  Je souffle une pincée de poivre au nez de FOE.
  Je lui vide ma gourde dans les yeux.
  Je balance le contenu du seau sur FOE.
  J'asperge FOE de vin.
  Je jette ma soupe brûlante à la tête de FOE.
  je lui balance du sable
  je lance ma cape sur FOE
  Je lui enfonce un sac sur la tête.
  Je lui rabats son casque sur le nez.
  Je fourre un chiffon dans la bouche de FOE pour le faire taire.
  Je tire sur sa ceinture pour que ses braies tombent.
  Je lui tire les oreilles.
  Je lui écrase les orteils et je lui fais un pied de nez.
  Je lui vole son amulette.
  Je fais les poches de FOE.
  J'arrache son masque à FOE.
  Je lui braque ma lampe torche dans les yeux.
  J'oriente mon bouclier pour lui renvoyer le soleil dans les yeux.
  Je tranche la corde qui retient la herse.
  Je sectionne les amarres pour que la voile s'abatte sur FOE.
  Je coupe les sangles du chargement.
  Je taille dans le poteau pour que l'auvent s'effondre sur FOE.
  D'un coup d'épée, je fends l'outre au-dessus de FOE.
  Je frappe le pilier vermoulu pour faire tomber le plafond.
  Je perce le tonneau pour que la bière se répande.
  Je brise la lanterne d'un revers de lame.
  Je casse la vitre avec ma crosse.
  Je cogne le gong de toutes mes forces pour les assourdir.
  Je donne un coup de pied dans la table pour l'envoyer dans FOE.
  Je shoote dans le tabouret, direction les tibias de FOE.
  D'un coup d'épaule, j'abats l'étagère sur FOE.
  Je fais basculer la statue sur FOE.
  Je renverse la marmite aux pieds de FOE.
  je renverse la table
  je pousse le tonneau vers FOE
  Je pousse l'armoire devant la porte.
  Je lance le chariot dans la pente, droit sur FOE.
  Je fais dégringoler les tonneaux dans l'escalier.
  Je retire la cale de la charrette.
  Je tire sur la nappe pour tout envoyer sur FOE.
  Je secoue l'échelle où se tient FOE.
  Je décroche la tapisserie et je la laisse choir sur FOE.
  Je décroche une lanterne et je la fracasse à ses pieds.
  J'actionne le levier pour ouvrir la trappe sous FOE.
  Je claque la porte au nez de FOE.
  J'ouvre la cage pour libérer les chiens.
  Je donne une claque au cheval pour qu'il fonce dans le tas.
  Je fais tomber la ruche sur FOE.
  Je tire dans le bidon d'essence à côté de FOE.
  Je tire sur le lustre au-dessus de FOE.
  Je loge une balle dans la bonbonne de gaz.
  Je tire dans les pneus de la camionnette.
  Je fais sauter le cadenas d'une balle.
  Je vise le projecteur pour l'éteindre.
  Une rafale dans la verrière, pour que les éclats pleuvent sur FOE.
  Je tire dans la canalisation pour inonder FOE.
  Je tire en l'air pour leur faire peur.
  je tire sur le tonneau
  Je vise le crochet de la grue pour lâcher la charge sur FOE.
  Je mitraille le tableau électrique.
  Je tire dans le radiateur de la voiture pour l'immobiliser.
  Je dégomme l'enseigne pour qu'elle tombe sur FOE.
  Je mets le feu à la paille.
  J'enflamme la flaque d'huile entre nous.
  Je jette ma torche sur les ballots.
  J'allume un chiffon dans une bouteille d'alcool et je la lance sur FOE.
  Je mets le feu à la robe de FOE avec un tison.
  J'incendie la table.
  Je jette de l'herbe humide sur le feu pour tout enfumer.
  Je verse de l'eau sur les braises pour faire de la vapeur.
  Je coupe le courant.
  J'abaisse le disjoncteur pour qu'on n'y voie plus rien.
  Je souffle les bougies.
  Je déclenche les sprinklers.
  Je vide l'extincteur sur FOE.
  Je l'arrose avec la lance à incendie.
  Je klaxonne comme un fou pour détourner leur attention.
  Je monte la radio à fond pour couvrir nos pas.
  Je fais sonner le téléphone du guichet pour attirer FOE.
  Je passe la marche arrière et j'envoie la voiture dans la vitrine.
  Je jette les clés du fourgon dans l'égout.
  Je lance une liasse de billets en l'air.
  Je baisse le rideau de fer.
  Je menotte la portière au poteau.
  Je répands du savon sur le carrelage.
  Je sème des clous derrière moi.
  J'empile des caisses pour me faire un rempart.
  Je couche le banc pour en faire une barricade.
  J'arrache la porte de ses gonds pour m'en faire un pavois.
  Je me sers du couvercle du tonneau comme bouclier.
  Je traîne le bureau en travers du couloir.
  Je coince mon fourreau dans les poignées de la porte.
  Je creuse un trou dans le sable pour m'y abriter.
  Je prends FOE comme bouclier humain.
  J'attrape la chaîne et je me balance à travers la salle.
  Je m'élance, pendu à la corde, les deux pieds dans FOE.
  Je dévale la rampe assis sur mon bouclier.
  Je cours sur le mur pour retomber derrière FOE.
  Je saute du balcon sur les épaules de FOE.
  Je fais la roue entre les deux.
  Je me sers de la table comme tremplin.
  Je glisse sur le capot comme dans les films.
  Je me suspends à la poutre pour lui passer au-dessus.
  Je monte sur le tonneau pour dominer FOE.
  Je lance ALLY sur FOE.
  Je traite FOE de lâche pour qu'il s'en prenne à moi.
  Je hurle à FOE que sa mère sentait le bouc.
  Je me moque de sa façon de tenir une épée.
  Je demande à FOE s'il a appris à se battre chez les nonnes.
  Je fais un bras d'honneur à FOE.
  Je nargue FOE pour qu'il lâche ALLY.
  je provoque FOE
  Je bâille ostensiblement pour vexer FOE.
  Je lui montre mes fesses.
  Je défie FOE en combat singulier.
  « Viens donc, gros tas, si tu l'oses ! »
  J'éclate d'un rire de dément pour glacer FOE.
  Je brandis la tête de son camarade pour l'épouvanter.
  Je lèche le sang sur ma lame en fixant FOE.
  Je menace de briser leur relique s'ils avancent.
  Je rugis pour faire fuir FOE.
  Je crie que la garde arrive.
  Je fais croire à FOE que son chef l'a vendu.
  Je raconte à FOE que j'ai la peste.
  Je prétends que mon briquet est un détonateur.
  Je regarde par-dessus son épaule d'un air horrifié.
  Je fais semblant de m'évanouir.
  Je feins de boiter pour qu'il me croie fini.
  J'imite la voix de leur patron pour leur ordonner de partir.
  Je fais semblant d'appeler des renforts à la radio.
  Je me fais passer pour un prêtre de leur culte.
  Je fais un clin d'œil à FOE et je lui envoie un baiser.
  Je récite un poème à FOE.
  Je jette un os à FOE pour qu'il coure après.
  Je lui tends une pomme pour l'amadouer.
  Je m'envole.
  Je vole jusqu'au toit en battant des bras.
  J'arrête le temps.
  Je fige le temps d'un claquement de doigts.
  Je remonte le temps de dix secondes.
  Je me téléporte derrière FOE.
  Je deviens invisible.
  Je me transforme en dragon.
  Je change FOE en grenouille.
  Je traverse le mur comme un fantôme.
  Je soulève la maison et je la jette sur FOE.
  Je fais tomber la lune sur FOE.
  J'invoque une armée de morts.
  Je tire des lasers avec mes yeux.
  Je saute jusqu'aux nuages.
  Je me dédouble.
  J'ouvre la terre sous FOE d'un coup de talon.
  J'attrape la balle avec les dents.
  I dash my drink in FOE's eyes
  I blow flour in FOE's face
  I kick sand at FOE
  I chuck my jacket over FOE so he can't see
  I pull FOE's helmet down over his eyes
  I jam a bucket on FOE's head
  I stuff a rag in FOE's mouth to stop the chanting
  I pull FOE's trousers down
  I tweak FOE's nose
  I pick FOE's pocket
  I tilt my blade to flash sunlight in his eyes
  I shine my flashlight right at FOE
  I tie his bootlaces together
  I step on FOE's cape
  I pelt FOE with apples
  I lob a brick at the window to make them look
  I cut the rope holding the chandelier
  I slash the awning so it drops on FOE
  I hack through the tent pole to bring it down on them
  I stave in the keg and let it flood the floor
  I smash the lantern
  I boot the stool into FOE's path
  I kick the barrel towards FOE
  I tip the bookcase onto FOE
  I heave the statue over
  I overturn the table
  I send the trolley careering into FOE
  I knock the chock out from the wagon wheel
  I pull the lever to drop the gate
  I slam the door in FOE's face
  I let the horses loose
  I rip the curtain down over FOE
  I upend the stew pot on FOE
  I ring the bell to deafen them
  I shoot the gas tank beside FOE
  I put a bullet in the fuse box
  I shoot the tyres out
  I shoot the lock off
  une balle dans la serrure, et la porte cède
  je tire sur le verrou pour ouvrir
  HERO tire dans les gonds
  I blast the padlock apart
  I put a bullet through the latch
  I fire into the skylight so the glass rains on FOE
  I fire a warning shot into the air
  I shoot the barrel
  I aim at the rope above FOE and fire
  I blast the hydrant open
  I put a round in the engine block
  I set fire to the curtains
  I light the spilled oil
  I toss my torch into the straw
  I make a molotov out of the brandy
  I kill the lights
  I pull the fire alarm
  I spray FOE with the extinguisher
  I lean on the horn to draw their eyes
  I release the handbrake and let the truck roll
  I throw the car keys down the drain
  I scatter marbles behind me
  I douse the fire to fill the room with smoke
  I pour soap over the tiles
  I pile up crates to make a barricade
  I turn the bench on its side for cover
  I use the barrel lid as a shield
  I wedge a plank under the door handle
  I drag the desk across the corridor
  I use the corpse as cover
  I swing across on the rope
  I slide down the banister
  I run up the wall and flip over FOE
  I jump on FOE's back and cover his eyes
  I vault off the barrel to land behind FOE
  I surf down the stairs on my shield
  I hop up on the table for the high ground
  I call FOE a coward so he comes for me
  I insult FOE's mother
  I laugh at FOE's swordsmanship
  I flip FOE the bird
  I goad FOE into chasing me
  I ask FOE if that's the best he can do
  I dare FOE to fight me alone
  I roar in FOE's face to scare him off
  I stare FOE down
  I hold their relic over the fire and threaten to drop it
  I shout that the cops are outside
  I tell FOE his friend has sold him out
  I claim the bag is full of explosives
  I bluff that I have a sniper on the roof
  I fake a heart attack
  I pretend to be their boss
  I blow FOE a kiss
  I start singing to throw FOE off
  I toss FOE my rations to keep him busy
  I fly up to the ceiling
  I stop time
  I teleport behind FOE
  I turn invisible
  I turn into a bear
  I walk through the wall
  I pick up the building and throw it
  I summon a meteor
  I sprout wings and take off
  I rewind time
  I turn FOE into a toad
  je lâche mon arme
  je laisse tomber mon épée
  je lâche mon pistolet
  je lâche mon bouclier
  je jette mon arme à terre
  je pose mon arme au sol
  J'ouvre la main et ma lame tombe dans la poussière.
  HERO jette son épée à ses pieds
  je me débarrasse de mon fusil
  je lâche ma dague
  je lâche tout
  I drop my weapon
  I let my sword fall
  I drop my gun
  I throw down my blade
  I toss my shield aside
  I lay my pistol on the ground
  I let go of my knife
  je me jette au sol
  je me couche par terre
  je me mets à plat ventre
  je m'allonge
  je me laisse tomber à terre
  HERO se jette à plat ventre
  je me plaque au sol
  je me jette par terre
  je m'assois par terre
  je m'agenouille et je prie
  je salue FOE bien bas
  je tends la main à FOE
  I drop prone
  I lie down
  I throw myself to the ground
  I go prone
  I lie flat on the floor
  I sit down
  I bow to FOE
  I kneel and pray
  je capitule
  je me rends à FOE
  c'est bon, je me rends
  je lève les mains en l'air
  je dépose les armes
  je demande grâce
  Je me mets à genoux et je supplie FOE de m'épargner.
  J'agite un mouchoir blanc.
  HERO se rend
  j'abandonne le combat, qu'il fasse de moi ce qu'il veut
  je me constitue prisonnier
  « Pitié, ne me tue pas ! »
  je demande une trêve
  j'implore la clémence de FOE
  I surrender
  I yield
  I give up and raise my hands
  I beg FOE for mercy
  I wave a white flag
  I turn myself in
  I plead for my life
  I call for a truce
  je ramasse une pierre et je la lance sur FOE
  Je prends un tabouret et je le lui fracasse dessus.
  J'attrape une bouteille, je la casse et je la lui agite sous le nez.
  Je saisis le tisonnier, je pioche des braises et je les envoie sur FOE.
  J'empoigne le banc et je l'abats sur FOE.
  Je chope un seau et je le lui enfonce jusqu'aux épaules.
  Je retire mon manteau, puis je le lance sur FOE.
  Je me baisse, je ramasse du gravier et je le balance à FOE.
  Je plonge la main dans la cendre et je la lui souffle au nez.
  Je prends de l'élan, j'attrape la corde et je m'envoie de l'autre côté.
  Je grimpe sur la table et je bondis sur FOE.
  Je renverse l'étagère et je me planque derrière.
  Je fais tomber le bureau et je m'abrite derrière.
  Je couche le tonneau et je le pousse du pied vers FOE.
  Je perce le baril et j'y mets le feu.
  Je soulève le brasero et je le vide sur FOE.
  Je fais rouler le fût devant moi et j'avance à l'abri.
  Je prends une torche et je la fourre dans la figure de FOE.
  Je décroche le rideau, je le jette sur FOE et je tire un bon coup.
  je lui jette un tabouret
  je lui lance une bouteille
  je lance un caillou sur FOE
  je balance une brique à FOE
  je lui envoie la lanterne
  je lance mon casque sur FOE
  Je jette mon pistolet vide à la tête de FOE.
  Je lance une pierre en hurlant que c'est une grenade.
  du sable dans les yeux de FOE
  Le brasero, sur FOE, d'un coup de pied.
  ma cape sur sa tête
  et je la lui jette au visage
  je le lui lance dans les yeux
  Je fais des moulinets avec ma lame pour intimider FOE.
  Je fais virevolter mon arme pour épater FOE.
  J'exécute une passe d'armes spectaculaire dans le vide, que FOE comprenne à qui il a affaire.
  Je jongle avec ma dague pour frimer devant FOE.
  Je bombe le torse et je toise FOE.
  Je salue FOE de l'épée avec panache.
  Je fais tourner mon flingue autour de mon doigt pour impressionner FOE.
  Je fais crisser ma lame sur le sol pour lui mettre les nerfs en pelote.
  Je frappe mon épée contre le mur pour faire des étincelles et l'effrayer.
  Je tranche une bougie en deux pour montrer à FOE ce qui l'attend.
  Je tire dans le mur à côté de FOE pour lui faire peur.
  Je tire aux pieds de FOE pour le faire danser.
  Je tire dans la vitrine pour que FOE sursaute.
  Je tire sur le panneau pour qu'il s'écrase sur FOE.
  Je tire dans le ventilateur au-dessus de FOE.
  Je tire sur la corde qui retient les sacs.
  Je fais feu sur l'ampoule.
  Une balle dans le transformateur, pour couper le jus.
  Je vise l'attache de la passerelle et je tire.
  Je mets une balle dans le phare pour qu'il ne nous voie plus.
  Je fais exploser le baril d'une balle, à côté de FOE.
  Je lance mon sort sur la poutre pour qu'elle cède au-dessus de FOE.
  J'aboie sur FOE pour l'agacer.
  Je fais coucou à FOE pour le vexer.
  Je traite FOE de tous les noms.
  J'imite le cri du cochon en regardant FOE.
  Je chante un de leurs cantiques de travers pour les déboussoler.
  Je marmonne une fausse incantation pour effrayer FOE.
  Je fais mine d'avoir un complice derrière FOE.
  Je pointe le plafond en criant « Attention ! » pour que FOE lève les yeux.
  Je lance à FOE que son lacet est défait.
  Je jure à FOE que je suis maudit et que quiconque me touche en meurt.
  Je marche sur le pied de FOE et je ne le lève plus.
  Je tire FOE par la barbe.
  J'accroche la ceinture de FOE au crochet.
  Je cloue sa manche à la table avec ma dague.
  Je pousse FOE contre le brasero.
  Je fais basculer FOE dans le tonneau.
  Je fais trébucher FOE avec ma cape.
  Je tends le banc dans les jambes de FOE.
  Je verse de l'huile devant FOE.
  Je vide ma flasque par terre pour que ça glisse.
  Je barricade l'entrée.
  Je me barricade avec tout ce qui traîne.
  Je saute par-dessus la table pour surprendre FOE.
  Je franchis le tonneau d'un bond acrobatique.
  Je fais un saut périlleux au-dessus de FOE.
  je me pends au lustre
  Je deviens un géant.
  Je rétrécis à la taille d'une souris.
  Je lévite.
  J'invoque un démon pour qu'il dévore FOE.
  J'appelle un dragon à la rescousse.
  Je fais apparaître un tank.
  J'hypnotise FOE.
  Je ressuscite les morts.
  Je crache du feu.
  Je disparais dans un nuage de fumée.
  Je prie les dieux de faire trembler la terre.
  je me jette à terre
  je me rends
  je lâche mon épée
  Je me rends, ne tirez pas !
  I grab a chair and throw it at FOE
  I pick up a rock and bean FOE with it
  I snatch a bottle, smash it and wave it in his face
  I take off my cloak, then fling it over FOE
  I crouch, scoop some gravel and let fly at FOE's face
  I grab the rope, run and swing across
  I climb on the barrel and jump on FOE
  I knock the desk over and duck behind it
  I tip the keg on its side and boot it at FOE
  I pull a brand from the fire and thrust it at FOE's beard
  I heave the bench so it crashes into FOE
  I push the cart so that it runs FOE down
  I kick the brazier so the coals spill over FOE
  I throw a chair at him
  I chuck my helmet at FOE
  sand in FOE's face
  pocket sand!
  and throw it in his eyes
  I scoop coals at FOE with my blade
  I hurl my empty gun at FOE
  I lob a can and yell that it's a grenade
  I spin my blade to impress FOE
  I do a fancy flourish to make FOE think twice
  I juggle my knife to show off
  I flex at FOE
  I strike a heroic pose
  I bang my sword on my shield to rattle FOE
  I scrape my blade along the wall to unsettle FOE
  I shoot the wall beside FOE to scare him
  I shoot at FOE's feet to make him dance
  I shoot the sign so it falls on FOE
  I shoot the rope
  I put a bullet through the floodlight
  I blast the fan above FOE
  I bark at FOE to annoy him
  I call FOE every name I know
  I mutter a fake curse to frighten FOE
  I tell FOE his shoelace is undone
  I hoist my hat on a stick to draw FOE's fire
  I yank FOE's beard
  I pin FOE's sleeve to the table with my knife
  I push FOE into the brazier
  I trip FOE with my cloak
  I tread on FOE's toes
  I pour oil in front of FOE
  I barricade the door
  I vault over the table to surprise FOE
  I somersault over FOE
  I dangle from the rafters
  I become a giant
  I shrink to the size of a mouse
  I levitate
  I summon a demon to eat FOE
  I call down a dragon
  I hypnotise FOE
  I raise the dead
  I breathe fire
  I vanish in a puff of smoke
  I fly
  I pick up a stick and throw it past FOE to distract him
  I pick up a skull and lob it at FOE
  I grab a ladle and fling it at him
  I throw a cabbage at FOE
  I toss my keys over FOE's head
  I pick up a fish and slap FOE with it
  I shoot out the camera
  I hold up my badge and order FOE to freeze
  I bellow at FOE to get down on his knees
  I stop the bullets with my mind
  I open a portal under FOE
  I shoot the engine so FOE can't drive off
  I wave my cloak like a matador at FOE
  I wrap my cloak round FOE's sword arm
  I drop the brazier between us
  I drag the table into FOE's way
  I ride the barrel down the slope
  I kick up a cloud of dust to hide us
  I drum on the barrel to drown out FOE
  I dunk FOE's head in the trough
  I smear mud on FOE's visor
  I let out a blood-curdling scream to panic them
  I act mad so FOE keeps his distance
  I limp and groan so FOE gets cocky
  I offer FOE a drink
  I offer him a piece of cake
  I hand FOE a bunch of flowers
  je lui offre un morceau de pain
  je tends un gâteau à FOE
  I point at ALLY and say he has the gold
  I yank the cable to trip FOE as he comes
  I throw my voice so FOE thinks there's someone behind him
  I jam my scabbard in the gears
  I cut the sandbags loose
  I rip off my sleeve, light it and throw it on the oil
  Je ramasse un crâne et je le lance à FOE.
  Je ramasse une louche et je la lui balance.
  Je lance un chou sur FOE.
  Je jette mes clés derrière FOE pour qu'il se retourne.
  J'attrape un jambon et j'en assomme FOE.
  Je balance ma gamelle dans la figure de FOE.
  Je tire dans la caméra.
  Je tire dans le carburateur pour que FOE ne puisse pas repartir.
  Je tire dans l'aquarium.
  Je brandis ma carte de police et j'ordonne à FOE de se coucher.
  J'arrête son arme par la force de l'esprit.
  J'ouvre un portail sous FOE.
  J'agite ma cape devant FOE pour l'exciter.
  Je fouette le visage de FOE avec mon écharpe.
  Je tire la table en travers du chemin de FOE.
  Je soulève un nuage de poussière pour nous cacher.
  Je tambourine sur le tonneau pour couvrir la voix de FOE.
  Je plonge la tête de FOE dans l'abreuvoir.
  Je barbouille la visière de FOE de boue.
  Je joue les fous furieux, bave aux lèvres, pour que FOE hésite.
  Je gémis en me tenant le ventre pour que FOE baisse sa garde.
  J'offre à boire à FOE.
  Je tends le câble au ras du sol pour faire trébucher FOE.
  Je coince mon fourreau dans l'engrenage.
  Je déchire ma manche, je l'allume et je la jette sur la flaque.
  Je chauffe ma lame dans le brasero pour la rendre brûlante.
  Je fais miroiter mon médaillon pour capter le regard de FOE.
  Je débranche la sono.
  Je fais péter la conduite de gaz.
  Je grimpe au pilier pour me laisser tomber sur FOE.
  Je me sers de ma cape comme d'un filet.
  Je fais pousser des ronces autour de FOE.
  Je fais surgir un mur de pierre.
  I tear open the sky
  I punch through the planet
  I recite FOE's prayers backwards to rattle him
  Je dépose mon arme à mes pieds et je lève les bras.
  Je me recoiffe.
  J'époussette mon épaule d'un air blasé.
  Je sifflote un air de marin.
  Je fais une révérence.
  J'esquisse un pas de valse.
  Je me cure les ongles avec ma dague.
  J'embrasse mon porte-bonheur.
  J'allume ma pipe.
  Je fais briller mon bouclier avec un pan de ma cape.
  Je me sers de mon bouclier comme d'un toboggan.
  Je cogne le pommeau contre mon écu en insultant FOE.
  Je brandis mon arme vers les nuages en prenant la pose.
  Je chipe le poignard de FOE.
  Je lui pique son arme en douce.
  Je lui raconte comment a fini mon dernier adversaire.
  J'encourage ALLY de la voix pour lui donner du cœur.
  Je me sers de FOE comme d'un paravent contre les autres.
  Je change son arme en fleur.
  Je prends possession du corps de FOE.
  Je rampe entre les jambes de FOE.
  Je monte sur les épaules de ALLY.
  I fix my hair
  I dust off my shoulder, looking bored
  I whistle a sea shanty
  I take a bow
  I do a little dance
  I pick my teeth with my knife
  I light a cigarette
  I admire my reflection in my shield
  I drum my hilt on my shield and jeer at FOE
  I raise my sword to the sky and pose
  I pinch FOE's dagger
  I swipe his weapon when he isn't looking
  I tell him how my last opponent ended up
  I tell him he fights like a cow
  I cheer ALLY on to give him heart
  I use FOE as a human shield
  I turn his weapon into a flower
  I take over FOE's body
  I crawl between FOE's legs
  I stand on ALLY's shoulders
  I make a rude face at FOE
  I summon an army
  I conjure a war machine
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
  I intimidate FOE
  I try to talk FOE down
  I tell FOE to surrender
  "Drop it, now!"
  I bargain with FOE
  D'une voix posée, j'explique à FOE qu'il ferait mieux de poser son arme.
  Je tente de calmer FOE, personne n'a besoin de mourir.
  Je lui fais croire que les renforts arrivent.
  I calmly ask FOE to put the gun down
  Je fais les gros yeux à FOE pour qu'il déguerpisse.
  Je promets à FOE la vie sauve s'il s'en va.
  Je propose à FOE de changer de camp.
  J'essaie d'acheter FOE.
  Je parle à FOE de ses enfants pour le faire douter.
  je bluffe FOE
  je tente de persuader FOE de partir
  « Rends-toi et il ne t'arrivera rien. »
  J'ordonne à FOE de lâcher son arme.
  je demande à FOE de me laisser tranquille
  je fais peur à FOE
  Je tente de séduire FOE.
  I offer FOE gold to walk away
  I threaten FOE
  I try to convince FOE to switch sides
  I order FOE to stand down
  I bluff FOE
  I promise FOE a fair trial if he stops
  I appeal to FOE's better nature
  I ask FOE to let us pass
  I persuade FOE to leave
  Je dis à FOE qu'il est cerné et qu'il ferait mieux de se rendre.
  Je toise FOE et je lui conseille de filer tant qu'il peut.
  Je souffle à FOE que les autres se moquent de lui.
  Je hurle sur FOE pour le terroriser.
  J'assure à FOE qu'on peut encore s'arranger.
  « Pose ça, FOE, tu ne veux pas mourir ici. »
  Je mens à FOE : la police est déjà là.
  I tell FOE that he's surrounded and had better give up
  I whisper to FOE that the others are laughing at him
  I scream at FOE until he cowers
  I lie to FOE about reinforcements
  "Put it down, FOE, nobody has to die."
  I warn FOE that this is his last chance to run
