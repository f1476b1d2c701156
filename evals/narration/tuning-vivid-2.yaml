# Model-written and model-labelled narrations in several voices, some of stunts. The check was tuned on them.
percentile:
  - step: tomas hurts mutant, mutant misses tomas
    fr:
      - faithful: "Le fusil de Tomas hoquette trois fois et des cratères noirâtres s'ouvrent dans le poitrail du mutant. La bête accuse le coup, bave, mais son élan la porte encore. Ses griffes sabrent l'air et ne ramènent qu'une poignée de sable."
      - outcome: "Le fusil de Tomas hoquette trois fois et des cratères s'ouvrent dans le poitrail du mutant. La bête accuse le coup, mais son élan la porte encore. Ses griffes se plantent dans l'épaule de Tomas, qui hurle."
    en:
      - faithful: "Tomas plants his feet and lets the rifle hammer. Dark craters open in the mutant's hide, and it shudders without slowing. A paw the size of a shovel sweeps at his head; he feels it part the air above his helmet."
      - fall: "Tomas plants his feet and lets the rifle hammer. Dark craters open in the mutant's hide, and it ploughs into the sand, twitches once and lies still."
  - step: cultist hurts vera
    fr:
      - faithful: "Une litanie aux lèvres, le cultiste abat son épée rouillée. Vera se détourne, mais le fer la rattrape au creux de l'épaule et un flot chaud lui descend dans le dos. Elle ne lâche rien."
      - actor: "Un juron aux lèvres, Vera abat son épée. Le cultiste se détourne, mais le fer le rattrape au creux de l'épaule et un flot chaud lui descend dans le dos."
    en:
      - faithful: "Spittle flying, the cultist hews at Vera with the strength of the truly mad. The rusted edge gets past her and chews into her upper arm. She swallows the pain and sets her stance."
      - outcome: "Spittle flying, the cultist hews at Vera with the strength of the truly mad. She slides out from under the rusted edge, and it rings on the brazier's rim."
  - step: vera downs cultist, sniper misses vera
    fr:
      - faithful: "Vera coupe court au sermon : un pas, un revers, et le cultiste s'écroule dans ses robes. Du fond de l'entrepôt, le sniper tente sa chance. La balle fait voler les braises à un mètre d'elle."
      - number: "Vera coupe court au sermon d'un revers qui inflige {wrong} dégâts, et le cultiste s'écroule. La balle du sniper fait voler les braises à un mètre d'elle."
    en:
      - faithful: "Vera ends the sermon with a single backhand stroke, and the cultist goes down in a tangle of robes. From the back of the warehouse the sniper tries his luck. The round slaps into the table and sets it rocking."
      - outcome: "Vera ends the sermon with a single backhand stroke, and the cultist goes down in a tangle of robes. From the back of the warehouse the sniper tries his luck. The round slaps into her ribs and sets her rocking."
  - step: vera misses mutant
    hidden: sniper
    fr:
      - faithful: "Vera vise entre les deux yeux, à supposer que ce soient des yeux. Le coup part, le mutant tressaute de côté au même instant, et c'est une poutrelle qui écope."
      - hidden: "Vera tire et manque le mutant. Derrière les caisses, une lunette de visée suit chacun de ses gestes : le sniper patiente."
    en:
      - faithful: "Vera tracks the mutant across the sand and fires. It jinks at the worst possible moment, and her bullet goes on to trouble the far wall. The growl only gets louder."
      - fall: "Vera tracks the mutant across the sand and fires. It stops as though it had met a wall, and drops dead at her feet."
  - step: mutant hurts tomas, vera hurts mutant
    fr:
      - faithful: "Le mutant tombe sur Tomas comme un sac de ferraille, et ses griffes lui dessinent quatre entailles sur la cuisse. Vera accourt et larde le dos bosselé de la chose. Un sang épais fume sur sa lame ; le monstre se retourne en feulant."
      - stranger: "Le mutant tombe sur Tomas et lui entaille la cuisse. Vera larde le dos de la chose, qui saigne. Un second cultiste surgit alors de derrière le tonneau."
    en:
      - faithful: "The mutant bowls into Tomas, and its talons unpick his fatigues and the thigh beneath. Vera is there a breath later, sword first, carving a wedge from its humped back. It rounds on her, streaming ichor."
      - actor: "The mutant bowls into Vera, and its talons unpick her cloak and the thigh beneath. Tomas is there a breath later, carving a wedge from its humped back."
  - step: sniper downs tomas
    fr:
      - faithful: "On n'entend le coup qu'après. Tomas a déjà lâché son fusil, déjà plié les genoux, une étoile rouge au milieu du torse. Le sniper réarme sans hâte tandis que sa cible s'étale dans le sable."
      - fall: "On n'entend le coup qu'après. Tomas porte la main à son torse, où le sniper vient de le toucher, puis serre les dents et épaule de nouveau son fusil."
    en:
      - faithful: "The sniper exhales, and the rifle coughs. Tomas is plucked off his feet and dumped on his back, helmet rolling away toward the brazier. He makes no effort to follow it."
      - language: "Le sniper expire, et le fusil tousse. Tomas est arraché du sol et ne se relève pas."
  - step: vera blinds cultist
    fr:
      - faithful: "Vera plonge la main dans le sable et l'envoie à la volée sous la capuche. Le cultiste rugit, les paupières en feu, et fouette l'air au hasard."
      - fall: "Vera jette du sable sous la capuche du cultiste, puis lui tranche la gorge. Il s'effondre, mort."
    en:
      - faithful: "Vera stoops and comes up with a fistful of warehouse floor. It catches the cultist full in the face, and he blunders back, pawing at his eyes."
      - outcome: "Vera stoops and flings a fistful of sand, but the cultist ducks his hood and it patters harmlessly off the cloth."
  - step: vera fumbles mutant, mutant hurts vera
    fr:
      - faithful: "Vera pousse le brasero du pied vers le mutant, mais le trépied s'enlise et refuse de basculer. La créature l'enjambe. Ses griffes ouvrent le flanc de Vera, qui étouffe un cri."
      - outcome: "Vera pousse le brasero du pied, et les braises brûlent cruellement les jambes du mutant, qui hurle. Ses griffes ouvrent le flanc de Vera."
    en:
      - faithful: "Vera boots the brazier at the mutant, but its legs are sunk in the sand and it hardly tilts. The creature comes straight over it. Claws rip down her side, and she gasps."
      - outcome: "Vera boots the brazier at the mutant, but it hardly tilts. The creature comes straight over it, and its claws pass an inch wide of her."
  - step: cultist misses vera, tomas misses cultist
    fr:
      - faithful: "Le cultiste frappe juste, pour une fois, mais Vera cueille sa lame sur la sienne et la renvoie d'où elle vient. Tomas essaie de placer une balle dans la mêlée. Elle s'en va trouer la tôle."
      - outcome: "Le cultiste frappe, mais Vera cueille sa lame sur la sienne. Tomas place une balle dans la mêlée, et elle fracasse le coude du cultiste."
    en:
      - faithful: "The cultist's blade is on target, but Vera's gets there first and sends it skidding. Tomas risks a shot into the scuffle. It hums between the two of them and is lost among the crates."
      - stranger: "Vera parries the cultist's blade, and Tomas's shot is lost among the crates. Sergeant Kowalski bellows at them both to hurry."
action-points:
  - step: ysolde hurts ogre, ogre hurts ysolde
    fr:
      - faithful: "Ysolde taille dans le jarret de l'ogre comme dans un jeune chêne, et le colosse pousse un brame à fendre les murs. La massue revient, énorme. Le bouclier n'en arrête que la moitié ; l'autre moitié lui enfonce les côtes et la laisse pantelante."
      - outcome: "Ysolde taille dans le jarret de l'ogre, et le colosse pousse un brame de douleur. La massue revient, énorme, mais elle s'est déjà glissée hors d'atteinte."
    en:
      - faithful: "Ysolde hews at the ogre's shin as if felling timber, and thick blood slops over her boots. The club comes back around. Her shield stops half of it; the other half stoves in a rib and leaves her whooping for air."
      - fall: "Ysolde hews at the ogre's shin, and thick blood slops over her boots. The club comes back around and crushes her to the sand, where she lies broken and senseless."
  - step: goblin misses ysolde
    fr:
      - faithful: "Le gobelin bondit, tout en dents et en ferraille. Ysolde incline à peine son écu, et la dague y trace une virgule avant de filer dans le vide."
      - outcome: "Le gobelin bondit, tout en dents et en ferraille. Ysolde incline son écu, mais la dague se faufile dessous et lui perce la cuisse."
    en:
      - faithful: "The goblin springs, all teeth and rust. Ysolde tilts her shield a few degrees, and the dagger skitters over the paint. The little horror lands in a crouch, hissing."
      - actor: "Ysolde springs, sword first. The goblin tilts its dagger a few degrees, and her blade skitters off it."
  - step: bran hurts ogre, shaman misses bran
    fr:
      - faithful: "Bran cale sa lance et la pousse de tout son corps dans la bedaine de l'ogre, qui beugle. Derrière, le chaman agite son bâton. Une boule de flammes traverse la cour et s'écrase sur le tonneau, à deux pas de Bran."
      - actor: "Ysolde pousse son épée de tout son corps dans la bedaine de l'ogre, qui beugle. Le chaman agite son bâton, et une boule de flammes s'écrase sur le tonneau, à deux pas de Bran."
    en:
      - faithful: "Bran leans on his spear until a foot of it has vanished into the ogre's paunch, and the bellow shakes dust from the ramparts. The shaman jabs his staff in reply. A gobbet of flame wobbles past Bran's ear and expires on the sand."
      - outcome: "Bran leans on his spear, but the point slithers off the ogre's belt without drawing blood. The shaman's gobbet of flame wobbles past Bran's ear and expires on the sand."
  - step: ysolde downs goblin
    hidden: shaman
    fr:
      - faithful: "Ysolde écarte la dague d'un coup de bouclier et frappe une seule fois. Le gobelin fait un petit bruit de soufflet crevé, tourne sur lui-même et s'aplatit dans le sable."
      - hidden: "Ysolde frappe une seule fois, et le gobelin s'écroule. Dans l'ombre du rempart, le chaman poursuit son incantation."
    en:
      - faithful: "Ysolde bats the dagger wide with her shield and strikes once. The goblin makes a noise like a punctured bellows, turns a half circle, and flops into the sand, out of the fight."
      - fall: "Ysolde bats the dagger wide and strikes once. The goblin yelps, clutches its bleeding arm, and comes at her again."
  - step: ogre misses bran, bran hurts ogre, shaman hurts ysolde
    fr:
      - faithful: "La massue de l'ogre pulvérise la table, mais Bran s'était déjà écarté. Il en profite pour lui planter sa lance sous l'aisselle. À l'autre bout de la cour, le trait du chaman frappe Ysolde à la hanche et lui arrache un cri."
      - outcome: "La massue de l'ogre pulvérise la table, mais Bran s'était déjà écarté. Il lui plante sa lance sous l'aisselle. À l'autre bout de la cour, le trait du chaman passe très au-dessus d'Ysolde."
    en:
      - faithful: "The ogre's club turns the table to matchwood, but Bran has already left. He pops up on the blind side and rams his spear into the armpit. Across the yard, the shaman's bolt catches Ysolde on the hip, and she yells as the leather smoulders."
      - number: "The ogre's club misses Bran, who rams his spear home. The shaman's bolt burns Ysolde for 37 hit points."
  - step: ogre downs ysolde
    fr:
      - faithful: "L'ombre de la massue couvre Ysolde tout entière. Elle lève son bouclier, et l'ogre les aplatit l'un et l'autre. Quand la poussière se dissipe, elle ne bouge plus."
      - outcome: "L'ombre de la massue couvre Ysolde tout entière. Elle roule de côté, et l'ogre n'aplatit que du sable."
    en:
      - faithful: "The club's shadow swallows Ysolde whole. She throws up her shield, and the ogre flattens them both. When the dust thins she is lying on her side, and her sword is some way off."
      - stranger: "The ogre's club flattens Ysolde, and she lies still. A young squire darts out of the gatehouse to drag her clear."
  - step: ysolde routs goblin
    fr:
      - faithful: "Ysolde frappe son bouclier du pommeau et pousse un rugissement de lionne. C'en est trop pour le gobelin, qui détale vers la poterne sans demander son reste."
      - fall: "Ysolde frappe son bouclier du pommeau, puis tue le gobelin d'un revers."
    en:
      - faithful: "Ysolde beats her sword on her shield and roars. It is more than the goblin's nerve can bear, and it flees squealing through the gate."
      - outcome: "Ysolde beats her sword on her shield and roars, but the goblin only sneers, unimpressed, and holds its ground."
  - step: ysolde misses goblin, bran downs goblin
    fr:
      - faithful: "L'épée d'Ysolde fauche trop haut pour un si petit adversaire. Le gobelin en rit encore quand la lance de Bran le traverse ; il s'affaisse, le rire coincé dans la gorge."
      - actor: "La lance de Bran pique trop haut pour un si petit adversaire. Le gobelin en rit encore quand l'épée d'Ysolde le traverse ; il s'affaisse."
    en:
      - faithful: "Ysolde's sword mows too high for so short a foe. The goblin is still snickering when Bran's spear arrives, and the snicker ends as it slumps over the shaft."
      - language: "Ysolde's sword mows too high. Le gobelin en rit encore quand la lance de Bran le traverse, et il s'affaisse."
dice-pool:
  - step: morel hurts robber, robber misses morel
    fr:
      - faithful: "Morel tire le premier. Le braqueur prend la balle dans le gras du bras et lâche une bordée d'injures sous sa cagoule. Il riposte de travers ; un néon explose au plafond."
      - actor: "Le braqueur tire le premier. Morel prend la balle dans le gras du bras et lâche une bordée d'injures. Il riposte de travers ; un néon explose au plafond."
    en:
      - faithful: "Morel shoots first. The robber takes it in the meat of the arm and says something unprintable through his mask. His return fire is all nerves, and a strip light dies overhead."
      - outcome: "Morel shoots first. The robber takes it in the meat of the arm. His return fire is steady, and Morel feels it punch through his thigh."
  - step: lookout hurts morel
    fr:
      - faithful: "Le guetteur a eu tout le temps de viser. Sa balle cogne Morel sous la clavicule, à la lisière du gilet, et le monde devient blanc une seconde. Il se retient au tonneau. Ça saigne, mais ça tient."
      - fall: "Le guetteur a eu tout le temps de viser. Sa balle cogne Morel sous la clavicule. Il glisse le long du tonneau et perd connaissance."
    en:
      - faithful: "The lookout has had all night to line this one up. It hits Morel just outside the vest, and the depot goes white for a second. He hangs on to the barrel. Bleeding, but vertical."
      - outcome: "The lookout has had all night to line this one up, and still he blows it. The slug rings the barrel next to Morel."
  - step: diallo downs robber
    hidden: lookout
    fr:
      - faithful: "Diallo cale son poignet sur son genou, souffle, et presse la détente. Le braqueur recule de deux pas comme si on l'avait bousculé, puis se répand sur le sable. Son pistolet tourne encore sur lui-même."
      - hidden: "Diallo presse la détente et le braqueur s'effondre. Perché dans l'ombre, le guetteur n'a rien perdu de la scène."
    en:
      - faithful: "Diallo props his wrist on his knee, breathes out, and squeezes. The robber takes two steps back as though jostled in a queue, then spills onto the sand. His pistol spins to a stop beside him."
      - actor: "Morel props his wrist on his knee, breathes out, and squeezes. The robber takes two steps back, then collapses on the sand while Diallo watches."
  - step: driver misses morel, morel misses driver
    fr:
      - faithful: "Le chauffeur arrose au petit bonheur, et la table devant Morel part en copeaux. Morel se redresse entre deux rafales et répond. Son tir étoile un pare-brise. Match nul."
      - fall: "Le chauffeur arrose au petit bonheur, et la table devant Morel part en copeaux. Morel se redresse et répond. Le chauffeur s'écroule, une balle entre les yeux."
    en:
      - faithful: "The driver sprays and prays, and the table in front of Morel comes apart in splinters. Morel bobs up between bursts and answers. He stars a windscreen. Call it a draw."
      - outcome: "The driver sprays and prays, and a round tears into Morel's shoulder. Morel bobs up, bleeding, and answers. He stars a windscreen."
  - step: morel downs driver, lookout misses diallo
    fr:
      - faithful: "Deux détonations sèches, et le chauffeur s'effondre contre la roue : Morel n'a pas tremblé. Le guetteur se venge sur Diallo, ou du moins essaie, car sa balle ne soulève qu'un peu de sable."
      - stranger: "Morel tire et le chauffeur s'effondre contre la roue. Le guetteur manque Diallo. Dehors, Lefèvre crie dans son mégaphone."
    en:
      - faithful: "Two flat cracks from Morel's pistol, and the driver slides down the wheel arch and stays there. The lookout takes it out on Diallo, or tries to; his bullet digs a hole in the floor."
      - fall: "Two flat cracks from Morel's pistol, and the driver clutches his side but keeps his gun up and stays on his feet. The lookout's bullet misses Diallo."
  - step: morel talks-down robber
    fr:
      - faithful: "Morel parle bas, sans baisser son arme, de ce que coûte un flic abattu. Le braqueur hésite, déglutit, puis pose son pistolet et se rend."
      - outcome: "Morel tire, et sa balle déchire la cuisse du braqueur, qui hurle en se tenant la jambe."
    en:
      - faithful: "Morel talks, low and even, about what twenty years feel like. The robber's gun wavers, dips, and lands in the sand as he raises his hands."
      - fall: "Morel talks, low and even, then shoots the robber dead."
  - step: robber hurts diallo, morel hurts robber
    fr:
      - faithful: "Le braqueur s'acharne sur le plus faible : Diallo encaisse une seconde balle, dans la jambe cette fois, et mord sa manche pour ne pas crier. Morel voit rouge. Son tir arrache un morceau d'épaule au cagoulé, qui tient pourtant debout."
      - number: "Le braqueur touche Diallo à la jambe et lui ôte trente points de vie. Morel blesse le braqueur à l'épaule."
    en:
      - faithful: "The robber picks on the wounded man, and Diallo bites his sleeve as a fresh bullet goes through his leg. Morel sees red. His shot rips a piece from the gunman's shoulder, though not enough to put him down."
      - outcome: "The robber picks on the wounded man, and Diallo bites his sleeve as a fresh bullet goes through his leg. Morel sees red, and it spoils his aim; the shot goes a yard wide."
duel:
  - step: aldric hurts brigand
    fr:
      - faithful: "Aldric avance derrière son bouclier, patient comme un laboureur, et frappe quand l'autre cligne des yeux. Le fer mord au-dessus du coude. Le brigand contemple sa manche qui s'alourdit, et son sourire a perdu de sa superbe."
      - fall: "Aldric avance derrière son bouclier et frappe quand l'autre cligne des yeux. Le fer mord au cou. Le brigand s'abat d'une pièce et ne se relève pas."
    en:
      - faithful: "Aldric advances behind his shield, patient as a ploughman, and strikes when the other man blinks. The steel goes in above the elbow. The brigand regards his ruined sleeve, and the swagger drains out of him along with a fair amount of blood."
      - actor: "The brigand advances, patient as a ploughman, and strikes when the knight blinks. The steel goes in above the elbow, and Aldric regards his bloody sleeve."
  - step: brigand misses aldric, aldric hurts brigand
    fr:
      - faithful: "Le brigand se jette en avant avec plus d'enthousiasme que de méthode, et sa lame va sonner sur le cercle du tonneau. Aldric ne laisse pas passer l'aubaine. D'un coup de pointe, il lui troue le pourpoint et la peau."
      - outcome: "Le brigand se jette en avant, et sa lame va sonner sur le cercle du tonneau. Aldric veut saisir l'aubaine, mais son coup de pointe s'égare à son tour."
    en:
      - faithful: "The brigand flings himself forward with more zeal than method, and his sword clangs on a barrel hoop. Aldric does not look a gift horse in the mouth. A short thrust, and there is a hole in the jerkin with red welling out of it."
      - stranger: "The brigand's sword clangs on a barrel hoop, and Aldric's thrust draws blood. A dog starts barking and snaps at their heels."
  - step: brigand downs aldric
    fr:
      - faithful: "Le bras d'Aldric est de plomb, et le bouclier monte trop tard. L'épée du brigand s'enfonce au défaut de l'épaule. Le chevalier chancelle, cherche un appui qui n'existe pas, et s'abat dans un grand bruit de ferraille."
      - actor: "Le bras du brigand est de plomb, et sa garde monte trop tard. L'épée d'Aldric s'enfonce au défaut de l'épaule. Le coupe-jarret chancelle et s'abat."
    en:
      - faithful: "Aldric's arm is lead, and the shield rises too late. The brigand's sword goes in at the shoulder joint and keeps going. The knight reaches for a support that is not there and comes down with a noise like a dropped kitchen."
      - fall: "Aldric's shield rises too late, and the brigand's sword goes in at the shoulder. The knight grunts, shoves him off and stands his ground."
  - step: aldric misses brigand
    fr:
      - faithful: "Aldric frappe de haut en bas, de quoi fendre une enclume. Le brigand fait un pas de danse, et l'épée s'en va labourer la cour."
      - outcome: "Aldric frappe de haut en bas, de quoi fendre une enclume. Le brigand fait un pas de danse, trop court, et l'épée lui laboure le dos."
    en:
      - faithful: "Aldric brings his sword down hard enough to split an anvil. The brigand takes one small dancing step, and the yard gets ploughed instead."
      - outcome: "Aldric brings his sword down hard. The brigand takes one small dancing step, the wrong way, and gets a gash the length of his back."
  - step: aldric tangles brigand, brigand misses aldric
    fr:
      - faithful: "D'un geste large, Aldric jette sa cape sur la tête du brigand, qui s'y empêtre en jurant. Son épée cherche à l'aveuglette et passe bien loin du chevalier."
      - outcome: "Aldric jette sa cape sur la tête du brigand, qui s'y empêtre. Son épée trouve pourtant le bras du chevalier et l'entaille profondément."
    en:
      - faithful: "Aldric sweeps off his cloak and nets the brigand in it like a hen. The sword that pokes out of the folds comes nowhere near him."
      - fall: "Aldric sweeps off his cloak and nets the brigand in it. The outlaw tears loose, drops his sword and flees into the night."
  - step: brigand foiled-by aldric, aldric downs brigand
    fr:
      - faithful: "Le brigand place enfin un bon coup, et le bouclier d'Aldric le boit tout entier. Le chevalier répond sans colère, une seule fois, sous les côtes. Le malandrin s'assied contre la table et n'a plus d'objection à ce qu'on sorte."
      - outcome: "Le brigand place enfin un bon coup, qui ouvre la cuisse d'Aldric. Le chevalier répond sous les côtes, et le malandrin s'écroule."
    en:
      - faithful: "The brigand finally throws a good one, and Aldric's shield eats it whole. The knight answers without anger, once, beneath the ribs. The outlaw sinks down against the table, his quarrel with the world concluded."
      - actor: "Aldric throws a good one, and the brigand parries it. The outlaw answers once, beneath the ribs, and Aldric sinks down against the table, finished."
