# Model-written and model-labelled narrations in the manner that prompts/narrate.md asks for. The check was tuned on them.
percentile:
  - step: vera hurts cultist, cultist misses vera
    fr:
      - faithful: "Vera pivote dans la lueur du brasero et sa lame dessine un arc de cuivre ; le cultiste se jette en arrière, une fraction de seconde trop tard, et l'acier lui ouvre la poitrine à travers la bure. Il tient à peine sur ses jambes, une prière mouillée aux lèvres. Sa riposte, aveugle et furieuse, ne fauche que la fumée là où elle se tenait."
      - outcome: "Vera pivote dans la lueur du brasero et sa lame ouvre la poitrine du cultiste à travers la bure. Il tient à peine sur ses jambes, une prière aux lèvres. Sa riposte, aveugle et furieuse, trouve pourtant la hanche de la jeune femme et y laisse une longue estafilade."
    en:
      - faithful: "Vera steps inside the cultist's reach and drags her sword across his ribs before he can twist away. His robe goes black and heavy, and the chant dies in his throat. He lashes back with a desperate overhand cut, but she is already a half-step gone, and the blade buries itself in the sand."
      - outcome: "Vera steps inside the cultist's reach and drags her sword across his ribs. His robe goes black and heavy. He lashes back with a desperate overhand cut, and this time she is too slow: the edge bites through her cloak and into the shoulder beneath."
  - step: sniper hurts vera
    fr:
      - faithful: "Un éclair troue l'ombre entre les caisses, et la détonation roule sous les poutrelles. La balle du sniper traverse la cuisse gauche de Vera, dont la jambe manque de se dérober. Elle serre les dents et reste debout, tandis que le sable boit les premières gouttes."
      - fall: "Un éclair troue l'ombre entre les caisses. La balle du sniper traverse la cuisse de Vera, qui pivote sur elle-même et s'abat dans le sable. Ses yeux se ferment ; pour elle, le combat s'arrête ici."
    en:
      - faithful: "A muzzle flash winks from the crates at the back of the warehouse. The sniper's round tears through Vera's left thigh and nearly takes the leg from under her. She catches herself, breath hissing, as the echo dies among the rafters."
      - outcome: "A muzzle flash winks from the crates at the back of the warehouse. The sniper's round plucks at the hem of Vera's cloak and spends itself in the barrel behind her. She does not even break stride."
  - step: tomas misses mutant, mutant hurts tomas
    fr:
      - faithful: "Tomas écrase la détente et le fusil d'assaut lui danse entre les mains, labourant le sable d'une ligne d'impacts qui n'atteint jamais le mutant. La chose traverse le nuage de poussière en trois bonds. Il tente de se jeter de côté, mais les griffes le rattrapent et lui lacèrent le torse."
      - actor: "Vera écrase la détente et son fusil laboure le sable sans jamais atteindre le mutant. La chose traverse le nuage de poussière en trois bonds, et ses griffes lacèrent le torse de Vera."
    en:
      - faithful: "Tomas holds the trigger down and the assault rifle bucks in his hands, chewing a ragged line through the sand while the mutant lopes on untouched. Then the thing is on him, all stink and momentum. He throws himself sideways too late, and the claws rake him from collarbone to belt."
      - outcome: "Tomas holds the trigger down and the assault rifle bucks in his hands, walking a line of holes up the mutant's chest. The thing howls and keeps coming. He throws himself sideways too late, and the claws rake him from collarbone to belt."
  - step: vera downs mutant
    fr:
      - faithful: "Le mutant emplit tout l'espace, gueule béante, et Vera ne recule pas d'un pouce. Son épée monte, accroche un reflet de braise et retombe sur le crâne difforme avec un bruit de bûche fendue. Le grondement s'éteint net ; la masse oscille, puis s'écrase dans le sable et n'en bouge plus."
      - fall: "Le mutant emplit tout l'espace, gueule béante. L'épée de Vera retombe sur le crâne difforme avec un bruit de bûche fendue. La bête secoue la tête, crache une dent et se ramasse pour bondir de nouveau."
    en:
      - faithful: "Vera meets the mutant's growl with a rising cut that takes it under the jaw. For a heartbeat the great misshapen body hangs there, claws opening and closing on nothing. Then its legs give out, and the warehouse is quiet but for the crackle of the brazier."
      - actor: "Tomas meets the mutant's growl with a rising cut that takes it under the jaw. Its legs give out, and Vera lowers her sword in the sudden quiet."
  - step: sniper foiled-by tomas
    fr:
      - faithful: "Le sniper bloque sa respiration et place son tir exactement où se trouve la poitrine de Tomas. Mais celui-ci a vu luire la lunette : il plonge, roule dans le sable, et la balle fait sauter un éclat du tonneau derrière lui."
      - outcome: "Le sniper bloque sa respiration et presse la détente. Tomas a vu luire la lunette et plonge, mais la balle le cueille en plein vol et lui fracasse l'épaule."
    en:
      - faithful: "The sniper's aim is perfect, and the shot cracks across the warehouse straight for Tomas's heart. Some instinct throws him flat at the last instant. The bullet punches a neat hole in the door where his chest was a moment before."
      - number: "The sniper's shot cracks across the warehouse and Tomas throws himself flat, though it still costs him 6 wounds."
  - step: vera misses cultist, tomas downs cultist
    hidden: sniper
    fr:
      - faithful: "L'épée de Vera siffle au ras de la capuche du cultiste, qui se plie en deux avec un rire de dément. Il ne voit pas venir Tomas. Lancé à pleine course, celui-ci lui plonge sa lame entre les côtes, et le fanatique glisse sur le sable, sa litanie inachevée."
      - hidden: "L'épée de Vera siffle au ras de la capuche du cultiste. Tomas lui plonge sa lame entre les côtes et le fanatique s'écroule. Derrière les caisses, un tireur embusqué ajuste patiemment sa lunette."
    en:
      - faithful: "Vera's sword whispers over the cultist's hood and cuts nothing but smoke. He is still grinning at her when Tomas comes pounding across the sand and runs him through. The zealot folds around the blade and slides off it, out of the fight."
      - actor: "Tomas's sword whispers over the cultist's hood and cuts nothing but smoke. He is still grinning when Vera runs him through. The zealot folds around the blade and slides off it, out of the fight."
  - step: mutant downs vera
    fr:
      - faithful: "Le mutant traverse l'entrepôt dans une gerbe de sable et percute Vera de tout son poids. Les griffes déchirent la cape et ce qu'il y a dessous. Son épée lui échappe, tinte contre le brasero, et elle reste étendue là où le choc l'a jetée."
      - stranger: "Le mutant percute Vera de tout son poids et ses griffes la jettent au sol, inerte. Un prêtre en haillons sort de l'ombre et s'agenouille près d'elle."
    en:
      - faithful: "The mutant covers the distance in a spray of sand and hits Vera like a runaway cart. Its claws find the gap beneath her arm. Her sword slips from her fingers, the firelight tilts, and she is down."
      - outcome: "The mutant covers the distance in a spray of sand, but Vera spins away and its claws shred only her cloak."
  - step: vera hurts sniper, sniper misses vera, mutant misses tomas
    fr:
      - faithful: "Vera tend le bras et son pistolet aboie ; entre deux caisses, le sniper sursaute, le flanc mordu par le plomb. Sa réponse part trop vite et va mourir dans la charpente. Plus près, les griffes du mutant se referment à un souffle du visage de Tomas."
      - outcome: "Vera tend le bras et son pistolet aboie, mais la balle ne fait qu'écorner une caisse devant le sniper. Sa réponse va se perdre dans la charpente. Plus près, les griffes du mutant se referment à un souffle du visage de Tomas."
    en:
      - faithful: "Vera's pistol barks, and the sniper jerks as the slug scores his side. His answering shot is rushed, killing nothing but a roof tile. Across the floor the mutant swipes at Tomas with claws like sickles and comes up a hand's breadth short."
      - outcome: "Vera's pistol barks, and the sniper jerks as the slug scores his side. His answering shot is rushed and goes into the roof. Across the floor the mutant swipes at Tomas and leaves four red furrows down his arm."
action-points:
  - step: ysolde hurts goblin, goblin misses ysolde
    fr:
      - faithful: "Le gobelin lève sa dague pour parer, mais l'épée d'Ysolde balaie cette garde dérisoire et lui entame l'épaule. L'avorton piaille, puis revient aussitôt, cherchant le défaut de la cuirasse. Sa pointe crisse sur le bouclier et n'y laisse qu'une éraflure."
      - outcome: "Le gobelin lève sa dague et l'épée d'Ysolde glisse dessus dans une gerbe d'étincelles, sans lui faire le moindre mal. L'avorton revient aussitôt. Sa pointe crisse sur le bouclier."
    en:
      - faithful: "The goblin gets its dagger up, but Ysolde's sword beats straight through the parry and lays its forearm open. Shrieking, the little wretch darts in low for her belly. She drops the rim of her shield, and the point screeches harmlessly across the iron."
      - actor: "The goblin's dagger beats straight through Ysolde's parry and lays her forearm open. She answers with a low thrust, but the little wretch skips out of reach."
  - step: ogre hurts bran
    fr:
      - faithful: "La massue de l'ogre s'élève, masque un instant la lueur du brasero, puis tombe comme un arbre qu'on abat. Bran interpose son bouclier, mais le bois plie et le choc lui remonte jusque dans les dents. Il recule de trois pas, le bras mort, le souffle court."
      - fall: "La massue de l'ogre tombe comme un arbre qu'on abat. Le bouclier de Bran vole en éclats, et le lancier part à la renverse ; il ne se relèvera pas de sitôt, assommé net."
    en:
      - faithful: "The ogre's great club comes down like a falling tree. Bran gets his shield under it, for all the good it does: the blow drives the rim into his collarbone and forces him almost to his knees. He straightens, grey-faced, spear still in hand."
      - outcome: "The ogre's great club comes down like a falling tree. Bran gets his shield under it, angles it just so, and the whole terrible weight slides off into the sand."
  - step: bran downs goblin, ogre misses ysolde
    hidden: shaman
    fr:
      - faithful: "Pris entre deux feux, le gobelin ne sait plus où donner de la tête, et la lance de Bran le cloue sur place. Il s'affaisse comme un sac vide. L'ogre rugit et fait tournoyer sa massue vers Ysolde, qui la reçoit sur son bouclier et la laisse filer dans le sable."
      - fall: "Pris entre deux feux, le gobelin reçoit la lance de Bran dans le flanc, couine et se dégage, plus hargneux que jamais. L'ogre fait tournoyer sa massue vers Ysolde, qui la détourne de son bouclier."
    en:
      - faithful: "With Ysolde crowding its other side, the goblin never sees Bran's spear coming; the point goes in below the shoulder blade and the creature drops without a sound. The ogre bellows and brings his club round at Ysolde. She braces behind her shield, and the blow booms off it like thunder."
      - hidden: "Bran's spear goes in below the goblin's shoulder blade and it drops without a sound. The ogre's club booms off Ysolde's shield. Somewhere behind him, an unseen sorcerer keeps up his muttering."
  - step: shaman hurts ysolde, ysolde misses shaman
    fr:
      - faithful: "Le marmonnement du chaman enfle en un cri, et un trait de feu raye la cour. Il frappe Ysolde en pleine poitrine ; l'odeur du cuir brûlé la prend à la gorge. Elle renvoie la politesse d'une main tremblante, mais le sorcier fait un pas de côté et les flammes ne lèchent que la muraille."
      - outcome: "Le marmonnement du chaman enfle en un cri, et un trait de feu frappe Ysolde en pleine poitrine. Elle renvoie la politesse d'une main tremblante, et le sorcier disparaît un instant dans les flammes, hurlant, la peau cloquée."
    en:
      - faithful: "The shaman's muttering sharpens to a word, and fire leaps the length of the yard to burst against Ysolde's breastplate. She reels through the smell of her own scorched hair and flings a bolt of her own. He skips aside, cackling, and it splashes across the fort's wall."
      - language: "The shaman's muttering sharpens to a word, and fire bursts against Ysolde's breastplate. Elle riposte aussitôt, mais son trait de feu se perd dans la nuit."
  - step: ysolde downs ogre
    fr:
      - faithful: "L'ogre tente de dérober sa masse, mais il est bien trop lent. Ysolde se glisse sous son bras et lui enfonce son épée jusqu'à la garde. Le colosse la regarde sans comprendre, lâche sa massue, et toute la cour tremble quand il touche le sol."
      - actor: "Ysolde tente de se dérober, mais elle est trop lente. L'ogre l'écrase d'un revers de massue, et elle roule dans le sable, hors de combat."
    en:
      - faithful: "The ogre lumbers back, too slow by half, and Ysolde follows him in with her whole weight behind the sword. It sinks deep beneath his ribs. The club thuds to the sand, and its owner comes down after it like a tower."
      - fall: "The ogre lumbers back, too slow by half, and Ysolde's sword sinks deep beneath his ribs. He only grunts, plants his feet, and hefts the club for another swing."
  - step: bran misses ogre, goblin hurts bran
    fr:
      - faithful: "Bran pousse sa lance vers le ventre de l'ogre, qui l'écarte d'un revers de massue comme on chasse une mouche. Le gobelin n'attendait que cela : il se coule sous le bouclier et lui pique le mollet de sa dague."
      - stranger: "Bran pousse sa lance vers l'ogre, qui l'écarte d'un revers de massue. Le gobelin lui pique le mollet de sa dague. Du haut du rempart, un archer encoche une flèche."
    en:
      - faithful: "Bran drives his spear at the ogre's gut, and the brute swats it away with his club as if it were a reed. The opening is all the goblin needs. Its dagger flickers in under the shield and leaves a thin, stinging line along Bran's thigh."
      - outcome: "Bran drives his spear into the ogre's gut, and the brute bellows as it comes out dark. The opening is all the goblin needs. Its dagger leaves a thin, stinging line along Bran's thigh."
  - step: shaman downs bran
    fr:
      - faithful: "Le chaman pointe son bâton, et la nuit s'embrase. Bran plonge, mais le trait de feu le suit et l'enveloppe tout entier. Sa lance roule sur le sable ; lui demeure recroquevillé près du tonneau, la tunique fumante."
      - outcome: "Le chaman pointe son bâton, et la nuit s'embrase. Bran plonge, et le trait de feu passe en grondant au-dessus de lui."
    en:
      - faithful: "The shaman levels his staff and the yard flares white. Bran dives, but the bolt catches him in mid-air and hurls him against the barrel. He lies where he lands, smoke curling from his jerkin."
      - stranger: "The shaman's bolt catches Bran in mid-air, and he lies still where he lands. Elowen screams his name from the gate."
  - step: ogre misses bran
    fr:
      - faithful: "L'ogre abat sa massue avec un han de bûcheron. Bran s'arc-boute, présente son bouclier de biais, et le coup qui devait le broyer creuse un cratère à ses pieds. Le sable retombe en pluie sur ses épaules."
      - outcome: "L'ogre abat sa massue avec un han de bûcheron. Bran présente son bouclier, mais quelque chose craque dans son bras et il blêmit de douleur."
    en:
      - faithful: "The ogre heaves his club overhead and brings it down hard enough to split a gatepost. Bran meets it with a slanted shield, boots skidding, and turns the killing weight into the ground. Sand fountains around them both."
      - fall: "The ogre heaves his club overhead and brings it down. Bran's shield is not enough, and he is smashed flat, his part in the battle ended."
dice-pool:
  - step: morel hurts robber, robber misses morel
    fr:
      - faithful: "Morel cale son pistolet à deux mains, laisse filer son souffle et tire. La balle frappe le braqueur sous la clavicule droite et le fait pivoter d'un quart de tour, mais l'homme tient bon. Il riposte au jugé ; une vitre de la camionnette explose, loin du policier."
      - outcome: "Morel cale son pistolet à deux mains et tire. La balle frappe le braqueur sous la clavicule, mais l'homme tient bon. Il riposte au jugé, et Morel sent une brûlure lui traverser le biceps."
    en:
      - faithful: "Morel settles his sights and squeezes, and the round slaps into the right side of the robber's chest. The man rocks back on his heels, coughs, and somehow stays upright. His return shot goes wherever the pain sends it, ringing off the van's flank a yard from Morel."
      - fall: "Morel settles his sights and squeezes, and the round slaps into the robber's chest. The man gets off one wild shot at the ceiling, then sits down against the crates and stops breathing."
  - step: lookout downs diallo
    fr:
      - faithful: "Le fusil du guetteur tonne depuis le fond du dépôt. Le genou droit de Diallo éclate sous lui ; il ouvre la bouche sur un cri qui ne vient pas, et ses yeux se révulsent. Il s'effondre dans le sable, évanoui."
      - fall: "Le fusil du guetteur tonne depuis le fond du dépôt. La balle emporte la gorge de Diallo, qui meurt avant de toucher le sable."
    en:
      - faithful: "The lookout's rifle booms from the shadows, and Diallo's right knee comes apart beneath him. The pain is one wound too many. His eyes roll white and the pistol slides out of his hand as the darkness takes him."
      - actor: "The driver's revolver booms from the shadows, and Diallo's right knee comes apart beneath him. He passes out on the sand."
  - step: driver misses morel, diallo downs driver
    fr:
      - faithful: "Le chauffeur se dresse et vide son chargeur d'une seule traite ; les balles hachent les caisses autour de Morel sans qu'une seule le trouve. La culasse claque à vide. Diallo, le bras en sang, prend tout son temps et lui loge une balle dans le cou, et l'homme disparaît derrière la camionnette pour ne plus reparaître."
      - actor: "Le chauffeur vide son chargeur et les balles hachent les caisses autour de Morel. Celui-ci prend tout son temps et lui loge une balle dans le cou. Le chauffeur s'écroule sous les yeux de Diallo."
    en:
      - faithful: "The driver rises and hoses the depot with his submachine gun, shredding crates on either side of Morel until the bolt locks on an empty magazine. In the ringing silence Diallo steadies his wounded arm and fires once. The bullet takes the driver in the neck, and he is done."
      - outcome: "The driver rises and hoses the depot, and two rounds hammer into Morel's stomach. Diallo steadies his wounded arm and fires once. The bullet takes the driver in the neck, and he goes down."
  - step: driver hurts morel
    fr:
      - faithful: "Le chauffeur ajuste posément par-dessus le capot et fait feu. Le gilet de Morel encaisse le plus gros, mais l'impact lui vide les poumons et une tache tiède s'élargit sous le kevlar. Il chancelle sans tomber."
      - number: "Le chauffeur ajuste posément et fait feu. Morel encaisse quatorze points de dégâts en pleine poitrine et chancelle sans tomber."
    en:
      - faithful: "The driver takes his time over the bonnet of the van, and the shot lands like a hammer over Morel's heart. The vest stops most of it, though not all; something warm begins to creep down his ribs. He stays on his feet."
      - outcome: "The driver takes his time over the bonnet of the van, but the shot only stars the brickwork behind Morel's ear."
  - step: morel misses lookout, lookout misses morel
    fr:
      - faithful: "Morel tire vers la silhouette accroupie du guetteur et n'arrache qu'une écharde à la caisse qui l'abrite. Le fusil répond aussitôt. La balle miaule à l'oreille de Morel et va crever le tonneau, qui se met à saigner son huile sur le sable."
      - outcome: "Morel tire vers le guetteur et n'arrache qu'une écharde à la caisse. Le fusil répond aussitôt. Morel se plie en deux, la main pressée sur son ventre poisseux."
    en:
      - faithful: "Morel snaps a shot at the lookout and succeeds only in wounding a crate. The rifle answers, slow and deliberate, and its bullet kicks embers out of the brazier at his elbow. Both men are still whole, and both know how close it was."
      - stranger: "Morel snaps a shot at the lookout and hits a crate. The rifle's answer goes wide. A night watchman stumbles out of the office with his hands up."
  - step: robber downs morel
    fr:
      - faithful: "Le braqueur ferme un œil et prend le temps qu'il faut. Un seul coup claque. La tête de Morel part en arrière, et il est mort avant que la douille ait fini de rouler."
      - fall: "Le braqueur ferme un œil et tire. La balle ouvre le cuir chevelu de Morel, qui essuie le sang de ses yeux et relève son arme."
    en:
      - faithful: "The robber sights along his pistol with terrible calm. One flat crack, and Morel's head snaps back. He is gone before his knees touch the sand."
      - actor: "Morel sights along his pistol with terrible calm. One flat crack, and the robber's head snaps back. He is gone before his knees touch the sand."
  - step: diallo hurts robber, lookout hurts diallo
    hidden: driver
    fr:
      - faithful: "Diallo tire de son bras valide et le braqueur se casse en deux, la hanche gauche traversée. Le répit ne dure pas. Le guetteur l'a pris dans sa ligne de mire, et la balle de fusil lui défonce la poitrine ; par miracle, il ne tombe pas."
      - hidden: "Diallo touche le braqueur à la hanche, puis la balle du guetteur lui défonce la poitrine. Au volant de la camionnette, le conducteur attend son heure."
    en:
      - faithful: "Diallo fires through gritted teeth, and the robber lurches, one hand flying to his hip. Then the lookout's rifle speaks. The round slams through the right side of Diallo's chest, and only stubbornness holds him up."
      - outcome: "Diallo fires through gritted teeth, and the robber lurches, one hand flying to his bloody hip. Then the lookout's rifle speaks, but the round cracks past Diallo and dies in the wall."
  - step: morel downs lookout
    fr:
      - faithful: "Morel repère un bout de manteau qui dépasse et tire bas. La balle brise la hanche du guetteur, dont le fusil part valser sur le béton. Il se roule en boule en gémissant, et l'on n'a plus rien à craindre de lui."
      - language: "Morel spots the edge of a coat and fires low. The lookout goes down with a broken hip."
    en:
      - faithful: "Morel picks the one part of the lookout that the crates do not hide and puts a bullet in it. The man's hip gives way, and his rifle skitters off across the floor. He curls up around the wound with no fight left in him."
      - outcome: "Morel picks the one part of the lookout that the crates do not hide, and pulls the shot. Splinters fly; the man just ducks lower."
duel:
  - step: aldric hurts brigand, brigand misses aldric
    fr:
      - faithful: "Le brigand ne cherche même pas à se couvrir : il laisse l'épée d'Aldric lui mordre le bras et sourit, les dents serrées. Sa propre lame plonge aussitôt vers la jambe du chevalier. Elle ne soulève qu'une gerbe de sable."
      - outcome: "Le brigand laisse l'épée d'Aldric lui mordre le bras et sourit, les dents serrées. Sa propre lame plonge aussitôt vers la jambe du chevalier. Elle en ressort rouge."
    en:
      - faithful: "The brigand makes no move to defend himself, and Aldric's edge opens his sleeve and the arm inside it. He pays the price with a snarl and hacks at the knight's legs. The stroke is short; Aldric's hasty leap was never needed."
      - actor: "Aldric makes no move to defend himself, and the brigand's edge opens his sleeve and the arm inside it. The knight hacks back at the outlaw's legs, but the stroke is short."
  - step: aldric foiled-by brigand
    fr:
      - faithful: "Aldric se fend, et sa pointe file droit vers le cœur. Le coup est parfait, mais le brigand n'est plus là : d'une torsion de reins, il a laissé l'acier frôler son pourpoint. Le voilà bien campé, l'œil brillant, sur le flanc découvert de son adversaire."
      - outcome: "Aldric se fend, et sa pointe file droit vers le cœur. Le brigand se tord, pas assez : l'acier lui laboure les côtes."
    en:
      - faithful: "Aldric's thrust is true, a clean line for the brigand's chest. The outlaw melts away from it like smoke, and the point finds only firelight. He comes out of the turn balanced and smiling, with the knight overextended before him."
      - fall: "Aldric's thrust is true, a clean line to the brigand's heart. The outlaw sighs and sinks to the sand, never to rob again."
  - step: brigand hurts aldric
    fr:
      - faithful: "Le brigand feinte à la gorge, et le bouclier d'Aldric monte pour rien. La lame passe dessous et lui fend le bras du coude au poignet. Ses doigts s'engourdissent sur la poignée, et l'épée lui paraît soudain deux fois plus lourde."
      - actor: "Aldric feinte à la gorge, et la garde du brigand monte pour rien. La lame passe dessous et lui fend le bras du coude au poignet."
    en:
      - faithful: "The brigand's sword flickers in the brazier light, and Aldric's parry meets empty air. Steel slides in past the shield and along his arm. Blood runs down to his fingers, making the grip slick and treacherous."
      - number: "The brigand's sword slides past the shield and along Aldric's arm, dealing {wrong} points of damage."
  - step: aldric downs brigand
    fr:
      - faithful: "Cette fois, il n'y a ni parade ni échappatoire. L'épée d'Aldric entre sous les côtes du brigand, dont le sourire se défait lentement. Il recule jusqu'à la table, s'y retient un instant et l'entraîne dans sa chute. La sortie est libre."
      - fall: "L'épée d'Aldric entre sous les côtes du brigand, dont le sourire se défait. Il recule jusqu'à la table, s'y retient, puis revient barrer la sortie, lame haute."
    en:
      - faithful: "Aldric leaves him no room and no time. The sword goes in under the brigand's guard and through his jerkin, and the man's own blade rings on the cobbles. He sways, then measures his length in the sand, and the way out stands open."
      - stranger: "Aldric's sword goes through the brigand's jerkin, and the man collapses in the sand. The innkeeper peers round the door, lantern in hand."
  - step: brigand foiled-by aldric, aldric misses brigand
    fr:
      - faithful: "Le brigand frappe de taille, assez fort pour couper un homme en deux, mais Aldric s'efface et la lame ne tranche qu'un pan de sa cape. Il contre-attaque au bras. Trop pressé, il manque sa cible d'une bonne main, et les deux hommes se retrouvent face à face."
      - outcome: "Le brigand frappe de taille, mais Aldric s'efface et la lame ne tranche qu'un pan de sa cape. Il contre-attaque au bras, et le malandrin lâche un juron en voyant sa manche s'imbiber de rouge."
    en:
      - faithful: "The brigand cuts hard for the body, a blow that would have ended things had Aldric not swayed back from it. The knight's reply comes fast, aimed at the sword arm, and passes a finger's width beneath it. They circle again, breath smoking, neither one blooded."
      - outcome: "The brigand cuts hard for the body, and Aldric grunts as the edge grinds along his ribs. The knight's reply comes fast, aimed at the sword arm, and passes a finger's width beneath it."
  - step: aldric misses brigand, brigand downs aldric
    fr:
      - faithful: "Aldric vise le bras et ne rencontre que la nuit ; le brigand n'a même pas eu besoin de parer. Emporté par son élan, le chevalier offre son flanc, et l'autre y plante son épée. Le bouclier heurte le sable, puis les genoux, puis tout le reste."
      - actor: "Le brigand vise le bras et ne rencontre que la nuit. Emporté par son élan, il offre son flanc, et Aldric y plante son épée. Le malandrin s'écroule."
    en:
      - faithful: "Aldric swings for the arm and finds nothing there, the brigand's parry hanging idle in the air. The answer comes before he can recover, a straight thrust that punches through mail and into his side. His shield sags, the yard spins, and Aldric goes down beside the brazier."
      - fall: "Aldric swings for the arm and finds nothing there. The brigand's answer punches through mail and into his side. Aldric grits his teeth, sets his shield, and squares up once more."
  - step: brigand hurts aldric, aldric hurts brigand
    fr:
      - faithful: "Les deux lames partent presque ensemble. Celle du brigand contourne la parade d'Aldric et lui entaille le bras ; celle du chevalier rend coup pour coup, au même endroit. Ils se séparent en haletant, et le sable se pique de rouge entre eux."
      - outcome: "La lame du brigand contourne la parade d'Aldric et lui entaille le bras. Le chevalier veut rendre coup pour coup, mais son épée ne trouve que le bord de la table."
    en:
      - faithful: "The brigand slips his point around Aldric's parry and scores him deep along the arm. Aldric does not wait for the pain to arrive; he chops back and feels his edge meet bone. They break apart, each nursing a dripping sleeve."
      - language: "Le brigand contourne la parade d'Aldric et lui entaille le bras. Aldric lui rend aussitôt le coup."
