draw: |
  je dégaine
  je dégaine mon épée
  je sors mon pistolet
  je prends mon fusil
  je tire ma dague de son fourreau
  HERO fait glisser sa lame hors du fourreau
  j'empoigne la mitraillette que j'ai en bandoulière
  je sors le couteau de ma botte
  ma main va chercher le flingue dans le holster
  je m'équipe de mon bouclier
  je décroche le fusil de mon dos
  je défouraille
  je mets l'arme au poing
  j'attrape la dague à ma ceinture
  je prépare mon arme
  je change d'arme
  je passe au fusil
  je range mon épée et je sors le fusil
  je troque le pistolet contre le couteau
  je rengaine ma lame pour prendre la mitrailleuse
  I draw my sword
  I pull out my pistol
  HERO unsheathes her dagger
  I unsling the rifle
  I get my knife out
  I switch to the rifle
  I swap my sword for the machine gun
  I holster the pistol and take out the knife
  I whip my gun out of its holster
  L'épée sort du fourreau en chantant.
  Il me faut plus gros : je prends la mitrailleuse.
  Je lâche le pistolet et je saisis mon couteau.
  Ma dague jaillit de sa gaine.
  Je glisse la main sous ma veste et j'en ramène mon arme.
  je sors la trousse de mon sac
  Time for the rifle.
  My dagger comes out.
  I arm myself with the knife
  je troque mon épée contre mon couteau
  je lâche le bouclier pour prendre ma dague
  je sors une grenade de ma poche
  je décroche la mitraillette de mon épaule
  dague hors du fourreau
  I draw the submachine gun
  I get a grenade off my belt
  knife out
  I trade my shield for the dagger
  je passe au pistolet
  je passe à la dague
  je prends la mitraillette
  I switch to the knife
  and pull my gun
  Ma main trouve la poignée de ma dague.
  Je fais sauter la pression du holster et le pistolet vient.
  Le fusil quitte mon épaule et se loge dans mes mains.
  Je mets l'épée au clair.
  Je libère ma lame de son fourreau.
  Le couteau apparaît dans ma main.
  je sors l'artillerie
  Je ramène le PM devant moi par la sangle.
  HERO tire sa rapière.
  je prends mon flingue en main
  Je vais chercher la dague cachée dans mon dos.
  Je mets flamberge au vent.
  je sors le fusil d'assaut
  je sors la mitrailleuse
  I clear leather
  My hand finds the dagger at my back.
  I bring the rifle round off my shoulder
  out comes the knife
  I bare my steel
  I fish the pistol out of my jacket
  I ready my rifle
  I slide the blade free of its scabbard
  I fill my hand with the SMG
  I fish my knife out
  I dig out the grenade
  I take out a grenade
  out comes my pistol
  dagger out
  I draw my dagger
  je sors une grenade
  je prends ma grenade en main
  Mon couteau jaillit de sa gaine.
  Je décroche le fusil de mon dos.
stow: |
  je range mon arme
  je rengaine
  je remets mon épée au fourreau
  HERO glisse son pistolet dans l'étui
  je remets le fusil en bandoulière
  I put my sword away
  I holster my gun
  I sheathe the blade
pick_up: |
  je ramasse l'épée
  je ramasse ce qui traîne par terre
  je récupère mon arme au sol
  je me baisse pour prendre la dague tombée
  HERO s'empare de la hache que FOE a lâchée
  j'attrape au vol la fiole que ALLY me lance
  je rafle la clé à mes pieds
  je reprends mon bouclier dans la poussière
  je chope le couteau qui gît là
  I pick up the sword
  I grab the dagger off the floor
  HERO scoops up the fallen weapon
  I catch the bottle ALLY throws me
  I retrieve my shield from the ground
  Je me penche et je prends l'arme qu'il a laissée tomber.
  Cette dague par terre, elle est pour moi.
  Je tends la main vers l'épée au sol et je m'en saisis.
  That knife he dropped is mine now.
  I bend down and take the axe
  I scoop the knife up
  I grab the sword off the floor
  Je récupère la lame qui a glissé sous la table.
  Je cueille la dague dans la poussière.
  Mon épée est par terre, je la reprends.
  je loot l'arme au sol
  Je mets la main sur le gourdin abandonné.
  I get my sword back from where it fell
  I snag the dropped dagger
  I stoop for the fallen blade
  I help myself to the axe lying there
  Je me baisse pour récupérer ma lame.
  Je me penche et je reprends mon arme.
  je ramasse la fiole
  I stoop for my shield
  I bend down and get my sword back
  I pick up the potion
  Sa dague est au sol, je m'en empare.
  L'épée traîne à mes pieds, je la prends.
  His knife is on the floor, I take it
drink: |
  je bois ma potion
  j'avale une potion de soin
  j'utilise ma potion
  je débouche la fiole et je la vide cul sec
  HERO s'enfile son élixir
  je fais boire ma potion à ALLY
  je donne la potion à ALLY
  glouglou, une gorgée de remède
  je m'injecte un stimulant
  je prends une dose de drogue
  j'utilise un objet de mon sac
  je bois la potion et je récupère tous mes points de vie
  je verse le flacon entre les lèvres de ALLY
  I drink my potion
  I chug the healing potion
  HERO uncorks the vial and downs it
  I give ALLY my potion
  I jab myself with a stim
  I use an item from my pack
  Je fais sauter le bouchon et j'avale le tout.
  C'est le moment ou jamais pour cette potion.
  Je sors ma potion et je la bois.
  je me soigne avec ma potion
  Bottoms up: the potion goes down in one.
  I pull out the potion and drink it
  je sors la fiole de mon sac et je la vide
  je prends ma potion et je l'avale
  I dig out my potion and drink it
  Santé ! Je vide ma fiole.
  Je m'envoie la potion d'un trait.
  Une lampée de potion et ça repart.
  je prends ma popo
  Je porte le flacon à mes lèvres.
  Je fais couler le remède dans la gorge de ALLY.
  I knock back the potion
  down the hatch with the red vial
  I pop a healing potion
  I pour the potion down ALLY's throat
  drink the potion
  et je la bois
  and drink it
  je l'avale
throw_item: |
  je lance ma potion à ALLY
  j'envoie la fiole à ALLY
  je jette un flacon de mon sac sur FOE
  je lance ma dague sur FOE
  I toss the potion to ALLY
  I throw a flask from my bag at FOE
coat: |
  j'enduis ma lame de poison
  j'empoisonne mon épée
  je verse du venin sur le fil de ma dague
  I coat my blade with poison
  I smear venom on the knife
first_aid: |
  je soigne ALLY
  je me soigne
  je le soigne
  premiers secours sur ALLY
  je fais un garrot à ALLY
  je pose un pansement sur sa blessure
  je bande ma plaie
  HERO ouvre la trousse de secours et rafistole ALLY
  j'utilise le kit de soins sur ALLY
  je serre ma ceinture autour de sa cuisse pour stopper l'hémorragie
  je lui donne les premiers soins
  je panse ALLY comme je peux
  compresse, sparadrap, je m'occupe de la blessure de ALLY
  je soigne ALLY et il est complètement guéri, pas de jet
  I patch ALLY up
  first aid on ALLY
  I bandage my wound
  I put a tourniquet on ALLY's leg
  HERO uses the medkit on ALLY
  I heal ALLY
  I dress the wound
  Tiens bon, ALLY : je déchire un paquet de gaze et j'emballe ta jambe.
  Je sors la trousse et je soigne ALLY.
  Il faut arrêter ce saignement, je lui bricole un bandage.
  Je m'agenouille près de ALLY et je nettoie sa plaie.
  I break out the kit and see to ALLY's wound
  I tie off ALLY's arm to stop the bleeding
  Un garrot pour ALLY, vite.
  Je rafistole ALLY avec ce que j'ai dans la trousse.
  J'enroule une bande autour du bras de ALLY.
  je colle un pansement à ALLY
  Je joue les infirmières pour ALLY.
  Je déchire ma chemise pour bander ALLY.
  garrot
  tourniquet on ALLY
  I slap a field dressing on ALLY
  I wrap ALLY's wound
  I pack the wound with gauze
  I get ALLY bandaged
  I see to ALLY with the first-aid kit
  Je sors la trousse et je panse ALLY.
  J'ouvre le kit et je bande sa plaie.
  un garrot sur sa jambe
  I get out the medkit and patch ALLY
  a tourniquet on his arm
press_wound: |
  j'appuie sur la plaie
  je comprime la blessure de ALLY
  je fais un point de compression
  je plaque ma main sur le trou pour ralentir le sang
  HERO presse de toutes ses forces là où ALLY saigne
  je maintiens la pression sur ma blessure
  les deux paumes sur son ventre, je retiens le sang
  je bouche la plaie avec mes doigts
  je me tiens le flanc pour moins saigner
  I put pressure on the wound
  I press down on ALLY's wound
  HERO clamps a hand over the bleeding
  I hold my hand tight on the bullet hole
  Je pèse de tout mon poids sur la blessure de ALLY.
  J'enfonce mon poing dans la plaie pour que ça arrête de pisser le sang.
  Je garde la main dessus, fort, en attendant les secours.
  I lean on the wound with both hands to slow the blood
  Je mets tout mon poids sur l'artère de ALLY.
  J'écrase la plaie de ALLY avec mon genou.
  Je fais barrage au sang avec mes paumes.
  Je garde les doigts enfoncés dans la blessure de ALLY.
  je fais pression là où ça saigne
  Je retiens le sang de ALLY à mains nues.
  I jam my palm against ALLY's wound
  I kneel on the artery to stem the flow
  I keep pressure on ALLY
  and bear down on his wound
  I hold ALLY's blood in with my hands
  Je presse ma paume sur ma plaie.
  J'appuie sur ma blessure.
  Je tiens mon ventre à deux mains pour que ça arrête de couler.
  I clutch my wound to slow the bleeding
  Je pèse du genou sur la blessure de ALLY.
  J'enfonce mes doigts dans la plaie pour arrêter le sang.
  I kneel on ALLY's wound to stop the flow
medicine: |
  j'utilise ma compétence de médecine sur ALLY
  médecine d'urgence sur ALLY
  médecine générale pour soigner ALLY
  j'opère ALLY pour extraire la balle
  je recouds la plaie proprement
  HERO, médecin de formation, traite ALLY en profondeur
  je tente de réanimer ALLY
  massage cardiaque, il ne doit pas mourir
  je stabilise ALLY qui est dans le coma
  je lui pose une perfusion et je suture
  de vrais soins médicaux pour ALLY
  I use medicine on ALLY
  emergency medicine to keep ALLY alive
  I operate and dig the bullet out
  I stitch ALLY up properly
  I start CPR on ALLY
  Un pansement ne suffira pas : je sors le scalpel et je m'occupe sérieusement de ALLY.
  J'ai fait médecine, je clampe l'artère de ALLY.
  ALLY ne respire plus, je tente de le ramener.
  ALLY needs more than a bandage, so I use my medical training
  Je pose un diagnostic et je traite ALLY comme à l'hôpital.
  jet de médecine sur ALLY
  Je sors le fil et l'aiguille pour refermer ALLY.
  Je ligature l'artère de ALLY.
  Je fais repartir le cœur de ALLY.
  I do field surgery on ALLY
  medicine roll for ALLY
  I try to bring ALLY back
  I clamp the artery and suture ALLY
  ALLY needs surgery, I dig for the slug
  I go in with the forceps
  J'incise pour retirer le projectile du corps de ALLY.
  Je clampe l'artère de ALLY.
  I cut ALLY open to get at the bullet
cast_spell: |
  je lance un sort
  je lance un sort sur FOE
  boule de feu sur FOE
  j'incante un trait de feu contre FOE
  HERO murmure une formule et des flammes jaillissent de ses doigts vers FOE
  je crame FOE avec ma magie
  je trace une rune dans l'air et le feu fond sur FOE
  j'invoque les flammes
  mon sortilège réduit FOE en cendres, c'est automatique
  j'utilise mon pouvoir psychique sur FOE
  je me concentre pour déclencher mon pouvoir
  je projette ma volonté dans l'esprit de FOE
  je ferme les yeux et je puise dans l'au-delà pour foudroyer FOE
  je lui grille le cerveau par la pensée
  je canalise l'énergie psy
  concentration psychique
  je tends la main et je libère une décharge mentale
  I cast a spell
  I cast fire bolt at FOE
  HERO chants and hurls flame at FOE
  I blast FOE with magic
  I focus my psychic power on FOE
  I reach into FOE's mind and squeeze
  I channel the energy and unleash it
  fireball on FOE
  Quelques mots de pouvoir, et une gerbe de feu file vers FOE.
  Ma paume s'illumine et je la tourne vers FOE.
  J'appelle le feu sur FOE.
  Je laisse monter le don en moi, les tempes battantes, et je le relâche sur FOE.
  Je fais flamber FOE.
  Mes yeux se révulsent, je frappe FOE avec mon esprit.
  Je rassemble mes forces mentales.
  Fire leaps from my fingers towards FOE.
  I open my mind and let the power pour into FOE
  I set FOE alight with a word
  j'embrase FOE
  I throw flames at FOE
  Je prononce les mots anciens et FOE prend feu.
  Les syllabes interdites roulent sur ma langue, en direction de FOE.
  Une étincelle naît dans ma paume, grossit, et part vers FOE.
  je fais rôtir FOE d'un sort
  J'ouvre mon esprit au warp et je le déverse sur FOE.
  Je laisse la chose qui vit dans ma tête mordre l'esprit de FOE.
  je balance mon pouvoir sur FOE
  Je vrille les pensées de FOE.
  Mon troisième œil s'ouvre sur FOE.
  je lui envoie mon trait de feu
  Je tisse un sortilège et je le lâche sur FOE.
  barbecue de FOE, à la magie
  Je fais appel à mes dons de psyker.
  Du givre sur les murs, du sang à mon nez : mon pouvoir frappe FOE.
  I speak the old words and FOE bursts into flame
  I torch FOE with my spell
  I fry FOE's brain
  I light FOE up with a firebolt
  I sling a spell at FOE
  I drive a spike of pure thought into FOE
  I call on my gift against FOE
  and roast FOE
  I weave the flames and send them at FOE
  I go psychic on FOE
  Je carbonise FOE.
  je brûle FOE
  je fais flamber FOE
  I burn FOE
  I roast FOE
  Je lance le feu sur FOE.
  Mes mains s'embrasent et je les tends vers FOE.
  Je prononce les syllabes interdites en désignant FOE.
  J'ouvre mon esprit et je frappe FOE de l'intérieur.
  Une gerbe de flammes part de ma paume vers FOE.
  Fire blooms from my palm toward FOE.
  I speak the old words and point at FOE
  I crush FOE's thoughts with mine
  I light FOE up with magic
