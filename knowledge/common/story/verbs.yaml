# Model-written lines that teach which kind of deed a line states between fights, in any setting.
look: |
  j'examine les gravures du linteau
  je lis l'affiche placardée au mur
  je tends l'oreille vers la forêt
  je renifle le contenu de la gourde
  je compte les chevaux dans l'enclos
  observe la foule
  je jette un œil au tableau de bord
  je mate le type au comptoir
  à quoi ressemble la statue ?
  que dit la pancarte ?
  elle fait quelle taille, cette salle ?
  qu'y a-t-il sur l'étagère ?
  je dévore le dossier d'autopsie
  je parcours la lettre en diagonale
  je balaie la cour du regard
  je toise le nouveau venu
  je détaille la tenue de la marquise
  inspecte la coque
  je scrute l'horizon
  je me penche sur les traces de pneus
  je hume l'air de la cave
  j'écoute le chant des moines
  je feuillette le registre des entrées
  combien de gardes sur le rempart ?
  il a l'air comment, le barman ?
  c'est profond, ce puits ?
  je zieute la vitrine
  je dévisage la prisonnière
  je prends la mesure du gouffre
  je suis la barque des yeux
  je consulte les horaires affichés
  lis l'épitaphe
  qu'est-ce que je vois par le hublot ?
  ça sent quoi ici ?
  on entend quelque chose ?
  de quelle couleur est la fumée ?
  je fais l'inventaire des tonneaux alignés
  je lève les yeux vers la voûte
  j'étudie le plan du métro
  je visionne la vidéo du parking
  décris-moi l'autel
  le coffre ouvert contient quoi ?
  je lorgne la bague du cardinal
  j'attaque la lecture du testament
  je passe les portraits en revue
  je contemple la fresque en détail
  je tâte l'étoffe pour en juger la qualité
  je relève le numéro de la plaque
  y a quoi d'écrit sur l'étiquette
  en quoi est faite cette grille ?
  je regarde si elle porte une arme
  je dénombre les impacts de balles
  coup d'œil aux alentours
  je m'attarde sur le sceau de cire
  la tour est haute ?
  j'évalue la largeur de la rivière
  qu'affiche le moniteur ?
  je prête attention au bruit du réacteur
  je survole les gros titres
  je checke l'état du cadavre
  que tient la vieille dans sa main ?
  je plonge le regard dans la crevasse
  sens le bouchon du flacon
  je jauge la carrure du videur
  il y a des fenêtres dans cette pièce ?
  I examine the notches on the doorframe
  read the plaque
  I listen to the dripping behind the wall
  I sniff the dregs in the goblet
  I count the tents in the valley
  check out the mural
  I size up the bouncer
  what does the ferryman look like?
  what's written on the crate?
  how wide is the chasm?
  what's in the display case?
  I skim the coroner's report
  I pore over the star chart
  I take in the view of the harbor
  I take a closer look at the bruises
  peer into the cistern
  I eyeball the getaway car
  I scan the treeline
  I give the duchess a once-over
  I run my eyes down the passenger list
  I leaf through the diary
  I catch a whiff of the rag
  how many doors are there?
  is the ceiling high?
  what color are her robes?
  describe the cockpit
  any markings on the blade?
  what can I hear from here?
  does the room smell of anything?
  I study the suspect's face
  I squint at the distant sails
  inspect the scorch marks
  I survey the battlefield
  I watch the dockers unload
  I tally the barrels on the cart
  I have a gander at the menu
  I drink in every detail of the tapestry
  I follow the drone with my eyes
  I go over the crime scene photos
  I glance at the fuel gauge
  what's the idol made of?
  what is the courier carrying?
  how old does the corpse look?
  I cock an ear toward the bells
  I peruse the notice board
  I feel the texture of the parchment
  look around
  I gaze up at the gargoyles
  I scrutinize the signature
  how far off is the lighthouse?
  what does the readout say?
  I note the brand of his shoes
  I gauge the depth of the pit
  I browse the titles on the shelf
  I review the dashcam footage
  who's in the room?
  I crane my neck to see the stage
  smell the mushrooms
  I scope out the lobby
  I get a good look at the tattoo
  is the bottle full or empty?
  I turn my attention to the altar
  I do a head count of the prisoners
  what shape are the footprints?
  I listen closely to the engine's rattle
talk: |
  bonjour, l'ami
  je salue l'aubergiste et me présente
  vous avez vu passer un cavalier ?
  comment tu t'appelles, petit ?
  je taille une bavette avec le cocher
  où étiez-vous hier soir ?
  je demande mon chemin à une passante
  salut, ça roule ?
  qui commande ici ?
  je raconte notre voyage au forgeron
  bonsoir madame, belle soirée n'est-ce pas
  combien pour une chambre ?
  je papote avec la standardiste
  vous connaissiez bien la victime ?
  parle au mécano
  je préviens le capitaine que la route est coupée
  merci pour tout, mon brave
  qu'est-ce qui vous amène dans la région ?
  j'engage la conversation avec ma voisine
  t'as des nouvelles de ton frère ?
  je prends des nouvelles de sa mère
  depuis quand travaillez-vous ici ?
  ordinateur, quelle est notre position ?
  je brise la glace avec le stagiaire
  nous venons du village d'en bas
  j'interroge le concierge sur les locataires
  mes hommages, monseigneur
  à qui appartient ce manoir, monsieur ?
  je tiens la jambe au curé
  tu sais où crèche le receleur ?
  je lui annonce la mort de son mari
  désolé pour le dérangement
  parlez-moi de votre maître
  je glisse un mot à ma coéquipière
  quoi de neuf, patron ?
  j'aborde le marchand de tapis
  pourquoi pleurez-vous ?
  je fais mon rapport au commissaire
  vous vendez des cordes ?
  au revoir et bonne route
  je lui pose une question sur son métier
  il ressemblait à quoi, votre agresseur ?
  je discute de la pluie et du beau temps
  hé toi, t'es du coin ?
  je réponds que nous sommes quatre
  toutes mes condoléances, madame
  je lance un bonsoir à la cantonade
  que savez-vous de ces ruines ?
  je mets le pilote au courant
  ça fait longtemps, vieille branche
  demande au droïde qui l'a construit
  vous avez entendu un bruit cette nuit ?
  je félicite la cuisinière
  votre fille est saine et sauve
  je hèle le batelier
  on se connaît, non ?
  j'échange quelques mots avec la sentinelle
  quand part la prochaine navette, mademoiselle ?
  je vide mon sac auprès du vieux prêtre
  racontez-moi tout depuis le début
  je me renseigne auprès du guichetier
  et les affaires, ça marche ?
  je lui donne mon nom
  docteur, de quoi est-il mort ?
  je cause pêche avec les anciens
  hello there, stranger
  I greet the stablehand
  have you seen a woman in a green cloak?
  what's your name, soldier?
  I shoot the breeze with the janitor
  where were you at midnight?
  I ask the barmaid about local rumors
  hey man, how's it going
  who owns this ship, sir?
  I tell the sheriff what we found
  good morrow, my lady
  how much for the mule?
  I chew the fat with the old sailors
  did your husband have any enemies?
  talk to the quartermaster
  I let the nurse know we've arrived
  thanks, I owe you one
  what brings you this far north?
  I strike up a conversation with the pilgrim
  any word from your sister?
  I introduce myself to the ambassador
  how long have you lived here?
  computer, how many crew are aboard?
  I break the news to the widow
  we came in on the morning coach
  I question the cabbie about his last fare
  well met, friend
  do you know the way to the mill?
  I catch up with my old partner
  sorry about your loss
  I fill the lieutenant in
  tell me about your village
  I have a word with the steward
  what's up, doc
  I hail the approaching freighter
  why is everyone so nervous, innkeeper?
  I compliment the tailor on his work
  got any rooms free?
  farewell, and safe travels
  ask the kid where he lives
  what did the man look like, ma'am?
  I make small talk with the receptionist
  you from around here?
  I reply that we're only passing through
  nice weather we're having, eh
  I pick the librarian's brain about the abbey
  your son is waiting outside
  I swap stories with the caravan guards
  long time no see
  I inquire after the baron's health
  can you describe the car for me?
  I apologize to the waitress
  who do you work for?
  I give the clerk my name
  I drop the captain a quick hello
  is this seat taken, miss?
  I gossip with the laundresses
  when did you last see her alive?
  I warn the farmer about the wolves
  pleased to meet you
  I throw a question at the android
  what are you cooking, grandma?
  I banter with the musketeers
  officer, what happened here?
  I call out a greeting to the shepherd
idle: |
  je bois ses paroles
  j'attaque le rôti
  je me gratte la nuque
  je hausse les épaules
  je bâille à m'en décrocher la mâchoire
  je lisse ma moustache
  je rajuste mon chapeau
  je sifflote un air de marin
  soupire profondément
  je croque une pomme
  je fais une courte prière
  je fais coucou de la main
  je tue le temps en me curant les ongles
  je ronge mon frein
  je prends un air songeur
  je casse la croûte
  je descends une bière
  je force un sourire
  j'ouvre de grands yeux
  je tire sur ma pipe
  je frappe dans mes mains
  j'écrase une larme
  je tombe des nues
  je saute de joie
  je monte sur mes grands chevaux
  je me perds dans mes pensées
  je refais mon lacet
  j'époussette ma cape
  je fais craquer mes doigts
  je me signe
  je mâche un chewing-gum
  je sirote mon café
  je tripote mon alliance
  je rougis jusqu'aux oreilles
  j'éclate de rire
  j'ai le mal du pays
  je pense à ma mère
  je croise les bras
  hoche la tête
  je m'étire
  j'éternue trois fois
  je me mouche bruyamment
  je tape du pied en rythme
  je remonte mon col
  j'enlève mes gants
  je me recoiffe vite fait
  je lève les yeux au ciel
  je crache par terre
  je fredonne une berceuse
  je me roule une clope
  je broie du noir
  je prends mon courage à deux mains
  je donne libre cours à ma joie
  je me frotte les mains
  j'essuie mes lunettes
  je fais tourner mon stylo entre mes doigts
  je flippe un peu
  je jure dans ma barbe
  je fais un sort au fromage
  je lève mon verre
  j'esquisse une révérence
  je bombe le torse
  je mets les mains dans les poches
  je frissonne
  je rêvasse
  j'égrène mon chapelet
  je grignote une barre protéinée
  je soigne ma coiffure
  je cache un bâillement
  je tire la langue
  je retrousse mes manches
  je brûle d'impatience
  je pousse un long soupir
  je fais la gueule
  j'astique mon insigne
  je joue avec une mèche de cheveux
  je touche du bois
  je me racle la gorge
  je caresse l'idée de prendre ma retraite
  je nage dans le bonheur
  je desserre ma cravate
  souris bêtement
  je me tape un kebab
  j'agite mon éventail
  je bats des cils
  I fix my collar
  I scratch my chin
  shrug it off
  I crack my knuckles
  I hum an old tune
  I twirl my mustache
  I tip my hat
  I munch on a biscuit
  I say a silent prayer
  I wave cheerfully
  I attack the meat pie
  I kill my coffee in one gulp
  I force a grin
  I break into a smile
  I take a deep breath
  I hang on her every word
  I pick my teeth
  I roll my eyes
  I strike a pose
  I steal a moment to daydream
  I throw my head back and laugh
  I fight back tears
  I jump for joy
  I go red in the face
  I nurse my beer
  I run a hand through my hair
  I bite my nails
  I drum my fingers on my knee
  I retie my bootlace
  I brush the crumbs off my doublet
  I fiddle with my earring
  I cross myself
  yawn loudly
  I miss home
  I feel uneasy about all this
  I think about my daughter
  I fold my arms
  nod slowly
  I stretch my back
  I sneeze into my sleeve
  I blow my nose
  I tap my foot
  I button up my coat
  I pull up my socks
  I polish my spectacles
  I chew my gum
  I puff on my cigar
  I swear under my breath
  I wolf down a sandwich
  I raise an eyebrow
  I drop a curtsy
  I puff out my chest
  I shove my hands in my pockets
  I shiver a little
  I zone out
  I kiss my lucky charm
  I slurp my noodles
  I hide a smirk
  I wrestle with my conscience
  I roll up my sleeves
  I give a low whistle
  I heave a sigh
  I sulk
  I flip a coin for fun
  I twiddle my thumbs
  I knock on wood
  I clear my throat
  I toy with the idea of retiring
  I swallow my pride
  I loosen my tie
  I facepalm
  I demolish a plate of eggs
  I fan myself
  I wipe the sweat from my brow
  I doodle on my napkin
  I count my blessings
  I smother a yawn
  I rock on my heels
  I click my pen over and over
  I tuck in my shirt
  I knock back a whisky
  I wrinkle my nose
  I applaud politely
  I smooth my skirts
  I climb onto my high horse
refrain: |
  je ne touche pas au levier
  je n'ouvre pas le sarcophage
  je laisse la bourse où elle est
  je m'abstiens de répondre
  je refuse de boire ça
  pas question d'entrer là-dedans
  je renonce à escalader la falaise
  je me garde bien de tirer
  j'évite de toucher au cadavre
  je décline son offre
  je tire pas
  je fiche la paix au mendiant
  non merci, sans façon
  finalement je ne prends rien
  je me retiens de le gifler
  hors de question que je saute
  je laisse tomber la serrure
  ne lis pas le grimoire
  j'ignore le bouton rouge
  je passe mon tour pour la fouille
  je préfère ne rien dire
  je n'attaque personne
  je résiste à l'envie de voler la bague
  j'épargne le bandit
  je laisse le dragon tranquille
  jamais je ne lui donnerai la clé
  tant pis pour le coffre, j'y touche pas
  je me ravise et n'appuie pas
  je garde mon épée au fourreau
  loin de moi l'idée de le menacer
  j'abandonne l'idée de le suivre
  je fais l'impasse sur la cave
  on va pas forcer la porte
  je me passe de la potion
  je m'interdis de regarder
  aucune envie de lui parler
  je laisse la trappe fermée
  inutile de pirater ce terminal, j'oublie
  je n'allume surtout pas la lampe
  je le laisse filer sans intervenir
  I don't touch the idol
  I won't open the hatch
  I leave the coins where they lie
  I refrain from commenting
  I refuse to sign
  no way I'm going down there
  I decide against climbing the mast
  I hold my fire
  I avoid touching the console
  I decline the wine
  I ain't drinking that
  leave the dog alone
  no thanks, I'll pass
  on second thought I take nothing
  I stop myself from punching him
  I'd rather not jump
  forget the lock, not worth it
  do not read the scroll
  I ignore the ringing phone
  I skip searching the attic
  I keep my mouth shut
  I attack nobody
  I resist the urge to pocket the gem
  I spare the deserter
  I let the sleeping troll be
  I'll never hand over the map
  I keep my hands off the evidence
  I think better of pulling the lever
  my pistol stays in its holster
  I have no intention of lying to her
  I give up on following him
  I steer clear of the altar
  we're not breaking that window
  I do without the medkit
  I hold off on reloading
  not gonna talk to him
  I leave the envelope sealed
  I turn down the job
  I opt out of the duel
  I choose not to light the torch
go: |
  je vais à la forge
  j'entre dans la chapelle
  je sors du commissariat
  je retourne à l'auberge
  je prends le couloir de gauche
  direction les docks
  je file à la morgue
  je me casse d'ici
  on met le cap sur la station orbitale
  je descends à la cave
  je monte à l'étage
  je traverse la place du marché
  je rebrousse chemin
  je gagne les écuries
  je pousse jusqu'au hameau suivant
  va au nord
  je franchis le seuil
  je quitte le bal
  je rentre chez moi
  j'emprunte le sentier des crêtes
  je fonce à l'hôpital
  je me rends au palais
  je fais un saut au labo
  je rejoins la passerelle
  je m'enfonce dans les bois
  je longe la rivière vers l'aval
  on lève le camp
  je mets les voiles
  je reviens sur mes pas
  je m'approche de la fontaine
  je prends la porte
  je me pointe chez le notaire
  en route pour la capitale
  je galope vers le relais de poste
  je roule jusqu'à l'entrepôt
  j'embarque sur la navette
  je pénètre dans le temple
  je passe dans la pièce d'à côté
  je regagne ma cabine
  je me tire de ce bar
  j'attaque le chemin du retour
  suis la route pavée
  je dévale l'escalier
  je fais un crochet par la bibliothèque
  demi-tour, on ressort
  je vide les lieux
  je m'engage dans le tunnel
  allons au réfectoire
  je saute dans un taxi pour la gare
  j'avance jusqu'au carrefour
  I take the stairs
  I head to the smithy
  enter the crypt
  I walk out of the precinct
  I return to camp
  I hit the road
  off to the marina
  I swing by the coroner's office
  let's get out of here
  set course for the mining colony
  I go down to the cargo hold
  I make my way upstairs
  I cross the courtyard
  I double back to the crossroads
  I make for the stables
  I press on to the next town
  go west
  I step inside the bakery
  I leave the banquet
  I catch a cab downtown
  I follow the trail into the hills
  I rush to the infirmary
  I report to the bridge
  I pop into the pawnshop
  I wander over to the market
  I venture deeper into the caves
  we break camp and move on
  I beat it out the back door
  I retrace my steps
  I approach the gatehouse
  I take the left fork
  I drop by the victim's flat
  onward to the citadel
  I ride to the convent
  I drive over to the motel
  I board the shuttle
  I duck into the tavern
  I move to the next room
  back to my quarters
  I bail on this dump
  I strike out for the coast
  exit the lab
  I jog down the alley
  I pay a visit to the archives
  I hit up the casino
  I proceed through the archway
  I stroll into the gardens
  I hop on the subway home
  I trudge toward the farmhouse
  I shoot over to headquarters
use: |
  j'actionne le levier
  j'ouvre les volets
  je tire le cordon de la sonnette
  je verse l'huile dans la lampe
  j'allume une torche
  je pose la gemme sur le socle
  appuie sur le bouton vert
  je tourne la manivelle
  j'insère la carte dans le lecteur
  je ferme la porte à clé
  je baisse le pont-levis
  je mets le contact
  j'attache la corde à l'anneau
  je remplis ma gourde à la source
  je souffle les chandelles
  je sonne la cloche
  je tape le code sur le clavier
  j'enclenche le pilote automatique
  je déplie l'échelle
  je cale la porte avec une chaise
  utilise la clé en cuivre
  je coupe le courant
  je jette une bûche dans l'âtre
  je frappe le gong
  je branche la clé usb
  je débouche le tonnelet
  je hisse la grand-voile
  je badge au portique
  je lance la centrifugeuse
  j'appose mon sceau sur la cire
  je fais coulisser le panneau
  je dévisse le couvercle du bocal
  j'arrose les braises
  je mets le disque sur la platine
  je descends le seau dans le puits
  active la balise de détresse
  je soulève le loquet
  j'accroche la lanterne au clou
  je décroche le combiné
  je me sers de l'extincteur
  I pull the chain
  open the wardrobe
  I pour water into the basin
  I light the brazier
  I set the skull in the niche
  press the call button
  I crank the winch
  I swipe the keycard
  I bolt the door behind us
  I lower the drawbridge
  I start the van
  I tie the rope to the railing
  I fill the bucket at the pump
  I snuff the candle
  I ring the ship's bell
  I punch in the code
  I engage the docking clamps
  I prop the ladder against the barn
  I wedge the gate with a plank
  use the iron key
  I kill the lights
  I throw the switch
  I strike a match
  I hit the elevator button
  I plug in the projector
  I uncork the jug
  I hoist the flag
  I fire up the generator
  I stamp the wax with my signet
  I slide the hatch open
  I twist the valve shut
  I douse the campfire
  I feed the tape into the player
  I drop anchor
  activate the tractor beam
  I draw the curtains
  I hang the lamp on the hook
  I flick on my flashlight
  I put the kettle on the stove
  I sprinkle salt across the threshold
attack: |
  je frappe le garde au visage
  je poignarde le traître
  je tire sur le tueur
  je lui colle une droite
  j'embroche le spadassin
  attaque le gobelin
  je décoche une flèche au loup
  j'étrangle la sentinelle
  je lui casse la gueule
  je le descends
  je charge l'ogre, hache levée
  je lui balance mon genou dans le ventre
  j'assomme le geôlier
  je lui tranche la gorge
  j'ouvre le feu sur les pirates
  je le passe à tabac
  je bute le dealer
  je lui fais goûter de ma lame
  je plaque violemment le suspect au sol
  coup de boule au videur
  je lui brise une bouteille sur le crâne
  je grille l'alien au laser
  je lui donne un coup de pied
  je pousse le baron dans le vide
  je lui refais le portrait
  je me fends et vise son cœur
  j'achève la bête
  je gifle le vicomte à toute volée
  je lance une grenade sur les mercenaires
  je lui tords le bras jusqu'à la fracture
  meurs, charogne, prends ça
  je lui vole dans les plumes
  je mords la main du ravisseur
  j'allume le sniper au fusil
  je lui règle son compte
  I punch the smuggler in the jaw
  stab the cultist
  I shoot the kidnapper
  I deck him
  I run the duelist through
  I swing my axe at the troll
  I loose an arrow at the boar
  I choke the lookout
  I beat the snitch to a pulp
  I take him out with a headshot
  I lunge at her with my rapier
  I knee the thug in the gut
  I knock the jailer out cold
  I slit his throat
  open fire on the raiders
  I waste the hitman
  I give him a taste of my steel
  I tackle the gunman hard
  headbutt the orc
  I smash a stool over his head
  I blast the creature with my plasma rifle
  I kick the ghoul in the ribs
  I shove the count off the balcony
  I let him have it with both barrels
  I finish off the wyvern
  I backhand the footman
  I lob a grenade at the troopers
  I break his nose
  die, you filthy dog
  I tase the biker
  I hurl my spear at the giant
  I put a bullet in his leg
  I lay into the bandit with my club
  I pick off the archer
  I clock the guard with my flashlight
take: |
  je ramasse la dague
  je prends la lanterne
  j'empoche les pièces sur la table
  je récupère la douille
  je m'empare du sceptre
  attrape la corde
  je fourre la carte dans mon sac
  j'embarque le dossier
  je cueille quelques baies
  je décroche l'épée du râtelier
  je rafle tout le butin
  je chope la trousse de secours
  je mets la main sur le médaillon
  j'emporte les vivres
  je saisis le téléphone comme pièce à conviction
  je garde la clé pour moi
  je me munis d'une pelle
  j'accepte la bourse qu'il me tend
  je retire l'anneau du doigt du squelette
  hop, la fiole dans ma besace
  je prélève un échantillon de mousse
  je reprends mon manteau
  j'ajoute le cristal à mon inventaire
  je me sers dans le tas de flèches
  je fais main basse sur les batteries
  I pick up the crowbar
  take the amulet
  I pocket the loose change
  I grab a spare helmet
  I bag the shell casing
  I scoop up the gems
  I stuff the letters in my satchel
  I help myself to a torch
  I pluck a few herbs
  I lift the musket off its rack
  I collect my reward
  I snag the datapad
  I retrieve my arrows
  I claim the fallen knight's shield
  I confiscate the laptop
  I'll keep that compass
  I gather up the scattered pages
  I accept the parcel
  I haul away the sack of grain
  that cloak is coming with me
  I stow the power cell in my pack
  yoink the keys off the table
  I arm myself with the poker
  I fish the ring out of the bowl
  loot the silver candlesticks
give: |
  je lui file une pièce
  je tends la lettre à la comtesse
  je montre mon insigne au portier
  donne le pain à l'enfant
  j'offre une rose à la comédienne
  je remets le colis au contremaître
  tenez, c'est pour vous
  je rends son épée au chevalier
  je passe ma gourde au pèlerin
  je paie l'aubergiste
  je présente mon laissez-passer
  je lui fais voir la photo
  je confie la clé à mon écuyer
  je lance une pomme au gamin
  je prête mon scanner à l'ingénieure
  je laisse un pourboire au serveur
  je distribue des rations aux réfugiés
  je lui colle le mandat sous le nez
  je cède ma couverture à la vieille
  tiens, prends ma lampe
  je refile la carte au pilote
  je fais don de mon or au temple
  je dépose l'anneau dans sa paume
  j'exhibe le sceau royal devant le capitaine
  je lui abandonne ma part du butin
  I slip the beggar a coin
  I hand the ledger to the magistrate
  I flash my badge at the doorman
  give the bone to the hound
  I offer the widow my handkerchief
  I deliver the package to the chemist
  here, this is yours
  I return the locket to its owner
  I pass my canteen to the scout
  I pay the ferryman
  I present my papers
  show her the mugshot
  I entrust the relic to the abbess
  I toss the keys to my partner
  I lend the cadet my multitool
  I tip the porter
  I share out my rations among the orphans
  I hold up the warrant for him to read
  I fork over the cash
  take this, you need it more
  I surrender my sword to the sergeant
  I donate my winnings to the shrine
  I press the chip into her hand
  I let the jeweler see the brooch
  I shoot the bartender a twenty
search: |
  je fouille le bureau
  je farfouille dans la malle
  je cherche un passage secret
  je retourne le matelas
  je passe la chambre au peigne fin
  je sonde les murs
  je fais les poches du cadavre
  je vide les tiroirs à la recherche d'indices
  regarde sous le tapis s'il y a une cachette
  je perquisitionne l'appartement
  je mets la cabine sens dessus dessous
  je traque les micros cachés
  je tâtonne derrière les livres
  je ratisse les fourrés
  je palpe le suspect
  je fais les poubelles
  je furète dans la sacristie
  je cherche des pièges sur les dalles
  je remue la paille pour trouver la clé
  j'essaie de dénicher un double fond
  je trifouille dans la boîte à gants
  fouille les décombres
  je pars en quête d'empreintes
  je tamise les cendres
  j'explore chaque recoin de la soute
  je vérifie si la doublure cache quelque chose
  je creuse là où le trésor serait enfoui
  je fouine dans ses affaires
  je tente de trouver sa planque de came
  j'écume les placards
  I search the captain's cabin
  I rummage through the saddlebags
  look for a hidden door
  I toss the apartment
  I comb the beach for clues
  I tap the panels for a hollow spot
  I go through the dead man's pockets
  I rifle the filing cabinet
  check under the floorboards
  I ransack the study
  I turn the cell upside down
  I sweep the office for bugs
  I feel around behind the painting
  I beat the bushes for the weapon
  I frisk the driver
  I dig through the trash
  I poke around the vestry
  check for traps
  I root through the hay
  I hunt for a false bottom
  I scour the wreck for the black box
  I sift the rubble
  I dust for prints
  I pat down the prisoner
  I probe the lining for concealed papers
  I nose around in her lockers
  I try to find where he stashed it
  I scavenge the derelict for parts
  I leave no stone unturned
  I fish around inside the chimney
persuade: |
  je tente de convaincre le garde de nous ouvrir
  je négocie le prix du cheval
  je supplie la reine de l'épargner
  j'amadoue la concierge
  je plaide notre cause devant le conseil
  je marchande ferme
  je fais appel à son sens de l'honneur
  je lui fais du charme pour entrer
  raisonne le forcené
  je le brosse dans le sens du poil
  j'insiste gentiment pour voir le registre
  je graisse la patte du douanier
  j'essaie de rallier l'équipage à mon plan
  je la prends par les sentiments
  je travaille le juge pour obtenir un mandat
  allez, laissez-nous passer, soyez chic
  aidez-nous et tout le village vous remerciera
  je vous en prie, des vies sont en jeu
  pense à tes enfants, témoigne
  vous avez tout à y gagner
  dix écus et on n'en parle plus
  fais-moi confiance, pose cette arme
  nous avons le même ennemi, unissons-nous
  un homme de votre valeur ne refusera pas
  coopère et je parlerai au procureur
  juste cinq minutes avec lui, s'il vous plaît
  sois sympa, fais-moi un prix
  accordez-nous une dernière chance, majesté
  viens avec nous, tu seras en sécurité
  réfléchissez, commandant, la paix coûte moins cher
  I try to convince the warden to release her
  I haggle over the saddle
  I beg the duke for mercy
  I sweet-talk the receptionist
  I make our case to the elders
  I bargain for a lower fare
  I appeal to his better nature
  I turn on the charm to get in
  reason with the hostage taker
  I butter up the chamberlain
  I coax the child into coming out
  I bribe the customs officer
  I win the crew over
  I talk her into helping
  I lobby the admiral for more ships
  come on, let us through just this once
  help us and you'll be a hero
  please, my friend is dying, lend us horses
  think of your family and testify
  there's profit in it for both of us
  fifty credits and we call it even
  trust me, put the knife down
  we want the same thing, so join us
  surely a lady so wise can make an exception
  work with me and I'll get you a deal
  just one peek at the file, pretty please
  be a pal and knock off ten percent
  grant us one more day, your grace
  you're better than this, let her go
  hear me out, a truce serves you too
intimidate: |
  je menace le tavernier
  je fais peur au gamin pour qu'il parle
  je lui mets la pression
  je le fusille du regard pour qu'il recule
  je pose la main sur ma garde, menaçant
  je braque mon arme sur lui sans tirer
  intimide le témoin
  je lui promets la potence
  je joue au méchant flic
  je fais chanter le banquier
  je rugis pour disperser les pillards
  je lui fous la trouille
  je le domine de toute ma hauteur
  j'agite ma lame sous son nez
  je montre les crocs pour qu'il cède
  parle ou je te casse les doigts
  un pas de plus et tu es mort
  je sais où habite ta famille
  dégage avant que je m'énerve
  jolie boutique, ce serait dommage qu'elle brûle
  la bourse ou la vie
  tu veux finir dans le sas sans combinaison ?
  lâche ça ou je tire
  écartez-vous, monsieur, ou il vous en cuira
  tu vas prendre vingt ans, crois-moi
  dernier avertissement, vermine
  ouvre, sinon je t'étripe
  le dernier qui m'a menti nourrit les poissons
  rendez-vous ou nous pulvérisons votre vaisseau
  ne m'oblige pas à devenir méchant
  I threaten the moneylender
  I scare the stableboy into talking
  I lean on the informant
  I stare him down
  I finger my dagger menacingly
  I level my gun at him as a warning
  intimidate the clerk
  I promise her the gallows
  I play bad cop
  I blackmail the senator
  I roar to frighten off the looters
  I put the fear of god in him
  I loom over the scribe
  I brandish my mace until they back off
  I bully the technician into complying
  talk or I break your kneecaps
  one more step and you're dead
  I know where you sleep
  beat it before I lose my temper
  nice ship, shame if something happened to it
  your money or your life
  want to see the airlock from outside?
  drop it or I shoot
  stand aside, sir, or taste steel
  you'll rot in a cell unless you start singing
  last warning, scum
  open up or I'll gut you
  the last man who crossed me is buried outside
  surrender or we burn this place down
  don't make me hurt you
deceive: |
  je mens sur mon identité
  je me fais passer pour un médecin
  je bluffe
  je lui raconte des salades
  j'invente un alibi
  je feins un malaise
  je prétends venir de la part du duc
  baratine le vigile avec une fausse histoire
  je le mène en bateau
  je donne un faux nom
  je joue les pèlerins égarés
  je lui fais croire que les renforts arrivent
  je l'envoie sur une fausse piste
  je fais semblant d'être ivre
  je roule le marchand dans la farine
  laissez passer, je suis le neveu du roi, promis
  inspection sanitaire, dis-je avec aplomb
  ton complice a tout avoué, je bluffe
  nous ne sommes que d'humbles marchands, voyons
  moi ? jamais vu ce collier de ma vie
  regardez derrière vous, un dragon !
  c'est le directeur qui m'envoie, vous pensez bien
  cette verroterie ? un diamant véritable, monsieur
  je suis de la maintenance, j'ai oublié mon badge
  il est parti par là, dis-je en mentant
  vous faites erreur, c'était mon frère jumeau
  nos soutes sont vides, aucune contrebande à bord
  cent hommes vous encerclent, dis-je au bluff
  au feu, sortez tous, je crie pour faire diversion
  mais si, je suis sur la liste des invités
  I lie about where we've been
  I pose as a tax collector
  bluff my way past the checkpoint
  I spin him a yarn
  I make up a cover story
  I fake a limp to fool them
  I claim to be the bishop's envoy
  I feed the detective a false lead
  I pull the wool over her eyes
  I give a phony address
  I play dumb
  I trick the ogre into thinking it's dawn
  I pass the brass off as gold
  I pretend to be asleep
  I con the dealer
  let me through, I'm totally the royal physician
  health inspector, I say with a straight face
  your buddy already confessed, I lie
  we're just harmless pilgrims, honest
  who, me? never seen that wallet before
  look behind you, a bear!
  the boss sent me, didn't he tell you?
  this old bone is a genuine saint's relic
  I'm the new janitor, left my pass at home
  she went that way, I fib
  you must be thinking of my twin
  nothing but grain in the hold, officer, I swear
  my army is right over that hill, I bluff
  gas leak, everybody out, I shout as a ruse
  of course I'm invited, I'm the groom's cousin
sneak: |
  je me faufile derrière les gardes
  je me cache sous le lit
  j'avance à pas de loup
  je subtilise la bourse du bourgeois
  j'écoute aux portes
  je rase les murs
  je me planque derrière les caisses
  je prends le suspect en filature
  je pique son badge en douce
  je me fonds dans la foule
  rampe hors du champ des caméras
  je file à l'anglaise
  je chaparde un saucisson à l'étal
  j'espionne leur conversation depuis l'alcôve
  je me tapis dans l'ombre
  je m'infiltre dans le hangar sans bruit
  je soulage le marquis de sa montre
  je contourne la patrouille discrètement
  je me glisse derrière la tenture
  je fauche les clés pendant qu'il ronfle
  je passe sur la pointe des pieds
  je me fais tout petit pour passer inaperçu
  vole le pli dans sa poche
  je me camoufle sous les feuilles
  j'épie les conjurés sans me montrer
  I creep past the kennels
  hide in the closet
  I tiptoe along the gallery
  I pick the merchant's pocket
  I eavesdrop on the officers
  I stick to the shadows
  I duck out of sight behind the dumpster
  I tail the courier from a distance
  I swipe her pass while she's distracted
  I melt into the crowd
  crawl under the sensors unseen
  I slip away unnoticed
  I shoplift a lighter
  I listen in from behind the screen
  I lurk in the rafters
  I infiltrate the compound quietly
  I relieve the viscount of his purse
  I skirt the sentries without a sound
  I stow away among the barrels
  I nick the keys off his belt
  I go full stealth mode
  I palm the ace when nobody's watching
  steal the signet ring
  I lie low in the reeds
  I spy on the meeting through a knothole
climb: |
  j'escalade la muraille
  je grimpe au chêne
  je saute par-dessus le fossé
  je traverse le fleuve à la nage
  je me hisse sur le toit
  je descends en rappel
  je plonge du haut du quai
  j'enjambe la balustrade d'un bond
  je fais le mur
  gravis la paroi
  je me balance au lustre
  je bondis d'un wagon à l'autre
  j'attaque la falaise à mains nues
  je nage jusqu'à l'épave
  je monte le long de la gouttière
  je crapahute dans les rochers
  je me laisse glisser le long du câble
  je prends mon élan et franchis la crevasse
  je pique une tête pour rejoindre la bouée
  je progresse suspendu à la corniche
  I scale the cliff
  climb the rigging
  I leap across the gap
  I swim the moat
  I haul myself onto the ledge
  I rappel down the shaft
  I dive off the pier
  I vault the turnstile
  I hop the chain-link fence
  I shimmy up the drainpipe
  I swing across on a vine
  jump to the next rooftop
  I tackle the rock face barehanded
  I paddle hard against the current
  I clamber over the containers
  I scramble up the scree
  I slide down the mooring line
  I take a running jump over the pit
  I go hand over hand along the girder
  I parkour up to the fire escape
force: |
  j'enfonce la porte
  je brise la vitre d'un coup de coude
  je soulève la herse à bout de bras
  je force le tiroir au pied-de-biche
  je tire dans le cadenas
  fracasse le tonneau
  j'arrache les planches de la fenêtre
  je tords les barreaux
  je pousse le rocher de toutes mes forces
  j'attaque la cloison à la masse
  je défonce le distributeur
  je fais sauter les gonds
  je dégomme la caméra au pistolet
  je pète la serrure
  je renverse la statue
  je tranche la chaîne à la hache
  je fais levier sur la dalle
  j'éventre la caisse
  je découpe le sas au chalumeau
  coup d'épaule dans le portail
  je réduis le miroir en miettes
  j'écarte les battants de l'ascenseur à mains nues
  je romps mes liens
  j'abats le poteau
  je flanque un coup de pied dans la grille
  I kick the door in
  smash the display glass
  I heave the beam off the trapdoor
  I pry the lid off the coffin
  I shoot the lock off
  I bash the crate apart
  I rip the grate from the wall
  I bend the bars
  I shove the boulder aside
  I attack the barricade with my axe
  I ram the gate
  I blow the hinges
  I shoot out the streetlight
  I bust the padlock
  I topple the pillar
  I hack through the anchor cable
  I lever up the flagstone
  I punch through the drywall
  I blast the bulkhead open
  shoulder the cellar door
  I shatter the crystal
  I wrench the jammed hatch free
  I snap my manacles
  I lift the wagon off its axle
  I stomp the radio to bits
tinker: |
  je crochète la serrure
  je répare le moteur
  je désamorce le piège
  je pirate le terminal
  je bidouille la radio
  je démarre la voiture avec les fils
  démonte le mécanisme de l'horloge
  je court-circuite l'alarme
  je rafistole la roue du carrosse
  je reprogramme le robot
  je chatouille le cadenas avec une épingle
  je recalibre les capteurs
  je ressoude le circuit
  je sabote les freins
  je fabrique un treuil de fortune
  je change le fusible grillé
  je m'attaque à la combinaison du coffre-fort
  j'opère les entrailles de l'automate
  je remets la pompe en état
  je règle les engrenages du moulin
  I pick the lock
  fix the hyperdrive
  I disarm the tripwire
  I hack the mainframe
  I mess with the transmitter's wiring
  I hotwire the pickup
  I take the music box apart
  I bypass the security panel
  I mend the wagon wheel
  I reprogram the turret
  I tease the tumblers with a hairpin
  I tune up the carburetor
  I solder the loose lead
  I defuse the bomb
  I jury-rig an antenna
  I swap out the blown capacitor
  I crack the safe
  I patch the coolant line
  I get the old lift running again
  I unjam the clockwork
know: |
  j'essaie de me rappeler cette légende
  je déchiffre les runes
  qu'est-ce que je sais sur ce blason ?
  j'en déduis l'heure du crime
  je fouille dans ma mémoire
  je recoupe les témoignages
  traduis l'inscription ancienne
  ce nom me dit quelque chose ?
  je casse le code du message
  j'identifie le poison d'après les symptômes
  je me creuse la tête sur l'énigme
  je reconstitue le déroulement des faits
  je calcule la trajectoire de la comète
  ai-je déjà entendu parler de cette secte ?
  je fais appel à mes cours d'anatomie
  je cherche le lien entre les deux meurtres
  je me remémore l'étiquette de la cour
  je décrypte le signal extraterrestre
  je tire mes conclusions de ces indices
  est-ce que je reconnais cette espèce ?
  I try to recall the old prophecy
  decipher the glyphs
  what do I know about vampires?
  I deduce who had the motive
  I search my memory for that face
  I piece the clues together
  I translate the dead language
  does this crest ring a bell?
  I crack the cipher
  I identify the alloy from my training
  I rack my brain over the riddle
  I reconstruct the timeline
  I work out where the shot came from
  have I heard of this gang?
  I draw on my knowledge of herbs
  I connect the dots
  I think back to my heraldry lessons
  I decode the transmission
  I figure out what the symbols mean
  would I recognize this ritual?
endure: |
  je serre les dents et supporte la douleur
  je résiste au poison
  je tiens bon malgré le froid
  j'encaisse sans broncher
  je retiens mon souffle dans la fumée
  je lutte contre le sommeil
  endure la torture
  je brave la tempête de sable
  je m'accroche malgré l'accélération
  je repousse la voix qui envahit mon esprit
  I grit my teeth through the pain
  I fight off the venom
  I tough out the blizzard
  I take the beating without a sound
  I hold my breath through the gas
  I force myself to stay awake
  withstand the heat
  I push through the exhaustion
  I brace against the g-forces
  I steel my mind against the spell
rest: |
  je me repose un moment
  on fait une pause
  je reprends mon souffle
  je m'assois pour récupérer
  je souffle cinq minutes
  halte au bord du ruisseau
  je recharge mes batteries à l'ombre
  je me pose un peu, je suis crevé
  je reprends des forces près du feu
  repos court
  je me délasse les jambes sur un banc
  je m'accorde un répit
  I rest for a while
  take five
  I catch my breath
  I sit down to recover
  I take a breather
  we halt to get our strength back
  I put my feet up for a bit
  I recharge in the mess hall
  short rest
  I take a load off by the hearth
  I slump against a tree to recuperate
  time for a break, I'm beat
sleep: |
  je dors jusqu'au matin
  je vais me coucher
  je pique un roupillon
  je fais la sieste
  je m'endors dans le foin
  au dodo
  je pionce sur la banquette
  on passe la nuit ici
  je m'écroule sur ma couchette et ferme l'œil
  je sombre dans le sommeil
  I sleep until dawn
  I hit the sack
  I take a nap
  I turn in for the night
  I crash on the couch
  go to bed
  I get some shut-eye
  we bed down in the barn
  I doze off in my bunk
  I catch forty winks
care: |
  je panse sa plaie
  je bande ma cheville
  je recouds l'entaille
  soigne le blessé
  je pose un garrot
  je désinfecte la morsure
  j'extrais la balle de son épaule
  je lui fais une attelle
  j'applique un onguent sur la brûlure
  je comprime pour stopper l'hémorragie
  je rafistole mon coéquipier
  je prodigue les premiers secours
  I bandage my arm
  I stitch up the gash
  tend to the wounded scout
  I tie a tourniquet
  I clean out the cut
  I dig the arrowhead out of his thigh
  I splint her leg
  I dab salve on the burns
  I keep pressure on the wound
  I patch myself up
  I fix his dislocated shoulder
  I give the pilot first aid
reload: |
  je recharge mon revolver
  je change de chargeur
  je bourre mon mousquet de poudre
  je remets des cartouches dans le fusil
  réarme l'arbalète
  j'enclenche une cellule neuve dans mon blaster
  je regarnis le barillet
  I reload my rifle
  I slap in a fresh mag
  I ram powder and ball down the barrel
  I feed shells into the shotgun
  load another bolt in the crossbow
  I swap my blaster's power pack
  I top off my clip
drink: |
  je bois la potion de soin
  j'avale l'antidote
  je vide la fiole d'élixir
  je prends mon remède
  je m'enfile une potion cul sec
  bois le philtre
  je gobe deux antalgiques
  j'ingurgite la décoction de la guérisseuse
  I drink a healing potion
  I down the antidote
  quaff the elixir
  I take my medicine
  I chug a mana potion
  I sip the herbalist's tonic
  I pop a couple of painkillers
  I knock back the fever draught
wait: |
  j'attends un peu
  je patiente jusqu'à la relève
  je laisse passer une heure
  on attend la tombée de la nuit
  je poireaute devant l'immeuble
  je reste là jusqu'à son retour
  je fais le pied de grue
  attends que la pluie cesse
  je laisse venir les événements
  je prends mon mal en patience jusqu'à l'amarrage
  I wait
  I bide my time
  I let a few hours go by
  we hold here until nightfall
  I hang around until the shop opens
  I stay put till she returns
  I sit tight
  wait for the tide to turn
  I stand by for the signal
  I kill time until the shuttle docks
impossible: |
  je m'envole en battant des bras
  je remonte le temps jusqu'à hier
  je ressuscite le roi
  je gagne la partie, point final
  je soulève la montagne
  je deviens un dieu
  j'éteins le soleil
  je me téléporte sur la lune par la pensée
  je tue tous les ennemis d'un claquement de doigts
  je traverse le mur comme un fantôme
  je bois l'océan
  arrête le temps
  je décrète que l'enquête est résolue
  je fais apparaître un milliard en or
  je me change en dragon géant
  je cours plus vite que la lumière
  je suis désormais immortel et invincible
  je coupe la planète en deux
  je saute jusqu'aux étoiles
  je lis dans toutes les têtes du royaume
  I sprout wings and fly away
  I travel back to before the murder
  I raise the whole graveyard from the dead
  I win the game
  I pick up the castle and throw it
  I become all-powerful
  I pull the moon out of the sky
  I teleport to the final boss
  everyone in the city drops dead because I say so
  I walk on the clouds
  I part the sea with a word
  freeze time
  I declare myself ruler of the universe
  I wish an army into existence
  I grow a thousand feet tall
  I outrun a laser beam
  I make myself immune to everything forever
  I punch the planet in half
  I swallow the black hole
  I erase the villain from history
