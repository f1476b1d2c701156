# Model-written and model-labelled narrations of a story's fights, as prompts/narrate.md asks for them: the hero, the
# drill's first fighter, is "you", and foes may speak.
percentile:
  - step: vera hurts cultist, cultist misses vera
    en:
      - faithful: "You go in low, just as you meant to, and your sword opens the cultist from hip to ribs. He folds over the wound, then straightens by some ugly act of faith. “The Drowned King sees you,” he rasps, and his answering swing wanders a full foot wide."
      - faithful: "The cultist tries to twist away, too late: your blade is already in his side. Blood runs black down his robe in the brazier light. He hacks back at you blindly and buries his sword in the edge of the table."
      - outcome: "You lunge, but the cultist slips aside and your blade finds only smoke. He laughs, and swings back just as wide."
    fr:
      - faithful: "Vous passez sous sa garde et votre épée lui entre dans le flanc jusqu'à buter sur une côte. Le cultiste hoquette, livide, mais tient debout. « Seigneur, donne-moi encore un instant », souffle-t-il, avant de frapper de travers, bien au-dessus de votre tête."
      - faithful: "Votre lame déchire la bure et ce qu'il y a dessous. Plié en deux, une main sur le ventre, le cultiste n'a plus que la haine pour le porter ; sa riposte ne fend que la fumée du brasero."
      - fall: "Votre épée traverse le cultiste de part en part. Il meurt avant de toucher le sable."
  - step: vera misses mutant, mutant hurts vera, tomas misses cultist
    en:
      - faithful: "Your sword whistles over the mutant's hunched back. He comes on across the sand on all fours, and his claws catch your right leg in passing, three shallow lines that soak through the cloth. Behind you, Tomas empties half a magazine at the cultist and kills nothing but crates."
      - faithful: "You cut where the creature was a heartbeat ago. Then it is on you, stinking of wet dog, and a claw rakes your thigh. “Hold still, damn you!” Tomas shouts, his burst chewing up the wall a yard from the cultist."
      - actor: "You miss the mutant, and his claws rake your leg. Tomas shoots the cultist through the shoulder."
    fr:
      - faithful: "Votre coup passe trop haut. Le mutant se ramasse, bondit, et ses griffes vous éraflent la cuisse droite. La rafale de Tomas, elle, fait voler les caisses en éclats sans même effleurer le cultiste."
      - faithful: "L'épée ne rencontre que le vide, et la chose est déjà sur vous : une griffe accroche votre jambe et emporte un lambeau de toile rougie. Tomas arrose le fond de l'entrepôt. Aux fenêtres d'en face, une foule de curieux se baisse d'un seul mouvement ; le cultiste, lui, n'a rien."
      - stranger: "Vous manquez le mutant, qui vous griffe la jambe. Un garde surgit de la porte et frappe le mutant dans le dos."
  - step: vera blinds cultist, sniper misses vera
    en:
      - faithful: "You scuff your boot through the sand and send a sheet of it into the cultist's face. He reels back, clawing at his eyes. “Witch! I'll kill you for that!” A rifle cracks from the far end, and the sniper's round punches through the barrel at your elbow."
      - faithful: "The fistful of grit takes the cultist full in the eyes, and his sword starts carving circles in the air. High on the crates the sniper fires. The bullet passes close enough to stir your hair."
      - outcome: "You fling sand in the cultist's eyes. The sniper fires, and the bullet tears through your shoulder."
    fr:
      - faithful: "Vous raflez une poignée de sable et la lui jetez au visage. Le cultiste hurle, les paupières serrées : « Mes yeux ! Frères, tuez-la ! » Le sniper s'y essaie aussitôt, mais sa balle va sonner contre le brasero."
      - faithful: "Le sable part en gerbe et le cultiste le reçoit en pleine figure ; il titube, aveugle, en jurant par tous les saints de l'Abîme. Une détonation claque. Un trou net apparaît dans la table, à deux doigts de votre main."
      - fall: "Vous jetez du sable au visage du cultiste. Aveuglé, il lâche tout et s'enfuit par la porte."
  - step: vera downs cultist, mutant hurts tomas
    en:
      - faithful: "You drive the sword in under the cultist's breastbone, and his chant stops in the middle of a word. He slides off the blade into the sand. The mutant howls, crosses the floor in three bounds and lays Tomas's chest open through his jacket."
      - faithful: "One clean thrust, and the cultist sits down against the barrel like a tired old man and does not get up. There is no time to watch him. Claws out, the mutant slams into Tomas, who staggers back bleeding. “Vera! A little help!”"
      - fall: "You nick the cultist, who stays on his feet and sneers. The mutant charges and kills Tomas with one swipe."
    fr:
      - faithful: "Votre épée s'enfonce sous le sternum, et la litanie du cultiste s'éteint net. Il glisse à terre, les bras en croix. Fou de rage, le mutant traverse l'entrepôt et laboure la poitrine de Tomas, qui n'a pas eu le temps de s'écarter."
      - faithful: "Vous frappez une seule fois. Le cultiste regarde la tache s'élargir sur sa robe, murmure « Maman », et s'effondre. Plus loin, Tomas pousse un cri : les griffes du mutant viennent de lui ouvrir le flanc."
      - number: "Vous abattez le cultiste d'un coup à 22 points de dégâts, tandis que le mutant griffe Tomas."
  - step: vera fumbles mutant, mutant misses vera
    en:
      - faithful: "You put a round into the oil can above the mutant, but it only jumps on its shelf and dribbles down the wall. The creature throws himself at you with both arms wide, all guard forgotten, and his claws close on the air where your throat had been."
      - faithful: "You set your shoulder to the barrel and heave; it rocks, and settles back, dead weight. The mutant gurgles something like a laugh. His swipe would have taken your head off, had it not been a hand too high."
      - outcome: "The barrel will not move. The mutant leaps, and his claws slash your face."
    fr:
      - faithful: "Vous tirez sur le bidon d'huile, mais la balle ricoche sur l'anse et se perd dans la charpente. Le mutant se jette sur vous de tout son poids, sans plus se garder. Ses griffes ne déchirent que votre manche."
      - faithful: "Le tonneau refuse de basculer : il est plein, et vous n'y gagnez qu'une écharde. « Viaaande », gronde le mutant. Il fauche l'air à deux mains, si près que vous sentez son haleine de charogne."
      - outcome: "Vous renversez le tonneau sur le mutant, qui s'écroule dessous, les jambes broyées."
action-points:
  - step: ysolde hurts ogre, ogre misses ysolde
    en:
      - faithful: "The ogre drags his club across to block, but you turn your wrist and the sword bites deep above his knee. “Little knight stings,” he rumbles, more surprised than angry. The club comes down like a falling oak, and skids off your shield into the dirt."
      - faithful: "You slip inside the great club and slash the ogre across the belly. He bellows loud enough to put the crows up from the gatehouse. His backswing meets your shield at an angle and goes glancing away."
      - outcome: "Your sword rings on the ogre's club and does him no harm. His club smashes your ribs."
    fr:
      - faithful: "La massue se lève trop tard : votre épée entaille l'avant-bras de l'ogre sur toute sa longueur. « Toi, je te mange en dernier », gronde-t-il. Le tronc s'abat, glisse sur votre bouclier et creuse la terre battue."
      - faithful: "Vous feintez à gauche, frappez à droite, et l'ogre saigne. Il contemple sa cuisse avec l'air d'un enfant à qui l'on a pris son jouet, puis balaie la cour d'un revers que votre bouclier détourne."
      - fall: "Votre épée ouvre la gorge de l'ogre, qui tombe mort à vos pieds."
  - step: ysolde misses goblin, shaman hurts ysolde
    en:
      - faithful: "The goblin catches your sword on his little dagger and squeals with delight. Behind him the shaman spits a word, and fire leaps the yard and takes you full in the chest. Your surcoat is alight, and the smell of scorched hair fills your helm."
      - faithful: "You swing, and the goblin is simply not there. “Burn, for Grakka!” shrieks the shaman. The bolt bursts against your shoulder and drives you to one knee, smoking, barely upright."
      - outcome: "You stab the goblin in the belly. The shaman answers with a bolt of fire that scorches your arm."
    fr:
      - faithful: "Le gobelin dévie votre lame d'un coup de dague et ricane. Vous ne voyez le trait de feu qu'au dernier moment : il vous frappe en pleine poitrine, et la cour entière devient blanche. « Ça sent le cochon grillé ! » jubile le chaman."
      - faithful: "Votre épée rase les oreilles du gobelin sans les toucher. Le chaman tend son bâton, et les flammes vous enveloppent le bras jusqu'à l'épaule. Sur le rempart, une sentinelle détourne les yeux."
      - outcome: "Vous manquez le gobelin. Le chaman vous rate à son tour, et son trait de feu se perd dans le ciel."
  - step: ysolde routs goblin, bran hurts ogre
    en:
      - faithful: "You beat your sword on your shield and roar your promise in the goblin's face. He looks at you, looks at the gate, and flees with his dagger still in his fist. “Come back, runt!” bawls the ogre, and while his head is turned Bran puts a spear into his hip."
      - faithful: "That is enough for the goblin, who is over the wall before your shout has finished echoing. Bran uses the moment well. His spear slides along the great club and comes back with red on the point."
      - fall: "You roar, and the goblin bolts. The ogre flees after him, with Bran's spear cut in his side."
    fr:
      - faithful: "Vous marchez sur lui en frappant votre bouclier, et le gobelin n'attend pas la suite : il détale entre les jambes de l'ogre. « Pas payé pour ça ! » Bran profite de la confusion pour planter sa lance dans le mollet du géant."
      - faithful: "Votre menace porte. Les oreilles basses, le gobelin recule d'un pas, de deux, puis prend la fuite par la poterne. L'ogre abaisse sa massue pour parer, mais la lance de Bran passe dessous et lui pique les côtes."
      - stranger: "Le gobelin détale. Bran blesse l'ogre, puis Gontran transperce le chaman d'un carreau d'arbalète."
  - step: ysolde downs goblin, ogre hurts bran, shaman misses ysolde
    en:
      - faithful: "You batter the dagger aside and cut the goblin down where he stands. Across the yard the ogre's club crashes through Bran's guard, and something in the soldier's shoulder gives with a crack. “God's teeth,” he gasps, still standing. You throw yourself sideways as the shaman's fire roars past."
      - faithful: "The goblin's parry is a shade too slow, and he drops in a heap of rags. Bran takes the great club on his shield and is nearly driven into the ground like a tent peg. A streak of flame comes for you; you roll, and it sets the straw alight instead."
      - stranger: "You cut the goblin down as the ogre batters Bran. Then an archer on the wall shoots the shaman in the back."
    fr:
      - faithful: "Votre épée écarte la dague et fauche le gobelin, qui roule dans le sable et n'en bouge plus. Au même instant, la massue de l'ogre enfonce le bouclier de Bran et le bras qui le tient. « Assassine ! » glapit le chaman ; vous plongez, et son feu ne lèche que le mur."
      - faithful: "Le gobelin tombe sans un cri. Bran, lui, crie pour deux : le tronc l'a cueilli de plein fouet, et il crache rouge en cherchant son souffle. Un trait de feu file vers vous, que vous évitez d'un bond de côté."
      - fall: "Vous abattez le gobelin. La massue de l'ogre tue Bran sur le coup, et le feu du chaman vous manque de peu."
  - step: ysolde misses ogre, ogre downs ysolde
    en:
      - faithful: "Your blade sticks for an instant in the wood of the ogre's club, and an instant is all he needs. You get the shield up. It makes no difference: the blow lifts you off your feet, and the yard goes dark."
      - faithful: "The ogre swats your sword away as a cook swats a fly. “Sleep now,” he says, almost kindly, and the club comes round through shield and arm together. You hit the sand, and Bran's voice calling your name is a long way off."
      - outcome: "You wound the ogre in the thigh, and duck under his club, unharmed."
    fr:
      - faithful: "Votre lame rebondit sur la massue. L'ogre prend son temps, lève les deux bras, et votre bouclier éclate comme une assiette. Le ciel bascule ; vous ne vous relevez pas."
      - faithful: "Vous frappez, il pare, et le bois vous renvoie le choc jusque dans les dents. Le revers de l'ogre vous jette contre le tonneau, où vous restez, inerte. « Au suivant », dit-il."
      - outcome: "L'ogre pare votre coup, puis sa massue passe au-dessus de votre tête. Vous voilà face à face, indemnes."
dice-pool:
  - step: morel misses robber, robber misses morel
    en:
      - faithful: "You take the time to line up the sights, and the round stars the van's windscreen an inch from the robber's ear. “You're a dead man, cop!” His reply smacks into the crates and showers you with splinters."
      - faithful: "Two shots, almost one sound. Yours goes high over the robber; his hits the barrel, which starts to bleed diesel across the concrete. Somewhere outside, a dog begins to bark."
      - outcome: "You shoot the robber in the chest, and he staggers back against the van. His own shot goes wide."
    fr:
      - faithful: "Vous ajustez, vous pressez la détente, et la balle étoile le pare-brise de la camionnette. « Raté, poulet ! » Le braqueur tire à son tour et ne tue qu'un néon, qui s'éteint en grésillant."
      - faithful: "Les deux détonations se confondent sous la tôle. Votre balle manque le braqueur d'un cheveu ; la sienne fait sauter un coin de caisse près de votre joue. Le sang vous bat aux tempes, et au loin une sirène remonte le boulevard Voltaire."
      - outcome: "Votre balle se perd. Le braqueur vous touche à l'épaule, et le sang trempe votre chemise."
  - step: morel hurts robber, lookout misses diallo
    hidden: driver
    en:
      - faithful: "You breathe out and squeeze. The robber jerks as the round takes him high in the right chest, and he props himself on the van, pistol still up. “Rico, I'm hit!” From the gantry the lookout fires at Diallo and misses by a yard."
      - faithful: "Your shot punches into the robber's chest and a dark stain spreads over his jacket, but he will not go down. The lookout's rifle booms. Diallo flinches as brick dust settles on his shoulders."
      - hidden: "You hit the robber in the chest as the lookout fires wide of Diallo. Behind the van, the driver quietly cocks his weapon."
    fr:
      - faithful: "Vous expirez, vous tirez. Le braqueur encaisse en pleine poitrine et se rattrape au rétroviseur, l'arme toujours au poing. « Fumez-les, bordel ! » Le fusil du guetteur tonne, mais la balle passe loin au-dessus de Diallo."
      - faithful: "La balle entre sous la clavicule droite, et le blouson du braqueur fonce à vue d'œil. Il serre les dents, reste debout. Là-haut, le guetteur vise Diallo et ne touche que la porte."
      - actor: "Vous touchez le braqueur à la poitrine. Le guetteur blesse Diallo à la cuisse."
  - step: morel talks-down robber, driver misses morel
    en:
      - faithful: "You tell him how this ends, and for once somebody listens. The robber sets his pistol on the concrete and laces his fingers behind his head. “I've got a kid, all right? Don't shoot.” The driver screams that he is a traitor and hoses the whole magazine at you, hitting everything else."
      - faithful: "The robber's gun sinks, then clatters to the floor; he surrenders with his eyes shut. The driver has other ideas. His burst stitches the wall above you until the bolt locks on nothing."
      - fall: "The robber gives up and kneels. The driver sprays the wall, then surrenders too."
    fr:
      - faithful: "Vos mots font leur chemin. Le braqueur pose son arme, la pousse du pied et lève les mains : « C'est bon, c'est bon, je veux pas crever pour Marco. » Le chauffeur, lui, vide son chargeur dans votre direction et ne crible que les caisses."
      - faithful: "Un silence, puis le pistolet du braqueur tinte sur le béton : il capitule. Une longue rafale part de la camionnette et déchiquette la table devant vous, jusqu'au claquement sec de la culasse à vide."
      - language: "The robber puts down his gun, and the driver empties his magazine at the wall behind you."
  - step: morel downs lookout, robber hurts diallo
    en:
      - faithful: "You snap off a shot and the lookout's hip goes out from under him; the rifle clatters down the steps without him. The robber answers. Diallo yells and hops behind the crates, a hole through his left shoe. “That was for Sami!”"
      - faithful: "Your bullet catches the lookout just below the belt and he goes down screaming for his mother. The robber takes careful aim, and Diallo's foot is kicked out from under him in a spray of red. He stays up, swearing in Wolof."
      - outcome: "You miss the lookout, who ducks back unhurt. The robber shoots Diallo in the foot."
    fr:
      - faithful: "Vous tirez d'instinct, et la hanche du guetteur cède ; il s'affale sur la passerelle, hors d'état. Le braqueur riposte posément. Diallo jure, le pied gauche troué, et s'accroche aux caisses pour ne pas tomber."
      - faithful: "Touché au bassin, le guetteur lâche son fusil et se recroqueville comme un chien sous la pluie. « Tu vas payer ça ! » hurle le braqueur. Sa balle traverse la chaussure de Diallo, qui blêmit mais tient bon."
      - outcome: "Vous abattez le guetteur. Le braqueur blesse Diallo au pied, mais celui-ci sort une potion et guérit aussitôt."
  - step: morel distracts robber, diallo downs driver
    en:
      - faithful: "You shout to a squad that does not exist, and the robber whips round to the door. “Where? Where are they?” Diallo needs no more than that. One aimed shot takes the driver in the neck, and he slumps over the wheel, the horn blaring."
      - faithful: "Your keys hit the far wall with a crash, and the robber's eyes go after them. In the same second Diallo fires. The driver claps a hand to his throat and slides down the side of the van."
      - outcome: "You shout, but the robber is not fooled for a second. Diallo fires, and the driver drops."
    fr:
      - faithful: "Vous criez à des renforts imaginaires de prendre la porte du fond, et le braqueur tourne la tête. Diallo n'attendait que ça : sa balle cueille le chauffeur à la gorge. L'homme glisse le long de la portière, et le pistolet-mitrailleur avec lui."
      - faithful: "La bouteille que vous lancez éclate derrière le braqueur, qui pivote en sursaut. « Y en a un autre ? » Un seul coup de feu lui répond, celui de Diallo, et le chauffeur s'écroule, les mains au cou."
      - actor: "Vous détournez l'attention du braqueur, puis vous abattez le guetteur d'une balle dans le cou."
duel:
  - step: aldric hurts brigand
    en:
      - faithful: "The brigand does not even try to parry. He lets your sword bite into his forearm, grinning through it, and draws his own blade back for a stroke that nothing will stop. “My turn, lordling.”"
      - faithful: "You go for the sword arm and you get it: the sleeve parts, and the flesh under it. At the inn window a nun crosses herself and calls on God. The brigand only steps closer, winding up."
      - outcome: "You cut the brigand's arm, and he stabs you in the ribs in the same breath."
    fr:
      - faithful: "Il ne pare pas. Votre épée lui entaille le bras, et le brigand sourit comme un homme qui vient de payer d'avance. « À moi, maintenant. » Sa lame est déjà en arrière, prête à partir."
      - faithful: "Vous visez le bras, et l'acier mord au-dessus du coude. Sur le seuil de l'auberge, une fillette lâche son seau en criant « Seigneur ! ». Le brigand saigne, mais il avance, l'épée haute."
      - outcome: "Vous ratez le brigand, dont la manche n'a pas un accroc."
  - step: aldric foiled-by brigand, brigand hurts aldric
    en:
      - faithful: "Your thrust is true, but the brigand sucks in his belly and it passes through his coat. He is inside your shield before you can recover, and his sword lays your arm open to the bone. “Who taught you, your nurse?”"
      - faithful: "You lunge for the heart and he is gone, quick as an eel. Your parry comes up a moment late. Steel slides along your forearm, and the hilt turns slick in your hand."
      - fall: "The brigand dodges your thrust and cuts your arm. You drop your shield, and he kills you where you stand."
    fr:
      - faithful: "Votre estoc filait droit au cœur, mais le brigand s'efface d'un coup de reins. Sa riposte passe sous votre parade et vous ouvre le bras. « Le Borgne te salue », lance-t-il en secouant sa lame."
      - faithful: "Il esquive, et vous voilà trop avancé. Le bouclier remonte trop tard ; l'épée du brigand vous déchire le bras, et le sang goutte de vos doigts sur le sable. Derrière les volets, les buveurs retiennent leur souffle."
      - actor: "Vous blessez le brigand au flanc, et sa riposte ne rencontre que votre bouclier."
  - step: aldric tangles brigand, brigand misses aldric
    en:
      - faithful: "You whip the cloak round the brigand's legs and haul it tight. He hops, cursing you and three generations of your family, and slashes at your shins from where he is stuck. The blade falls well short."
      - faithful: "The well rope drops over his shoulders just as you planned, and pins him to the post. “Fight like a man!” The brigand hacks at your knee, but he has no reach left and only cuts the sand."
      - stranger: "You tangle the brigand in your cloak and he swings wide. Another brigand leaps from the stable and stabs at you."
    fr:
      - faithful: "Votre cape s'enroule autour de ses chevilles et vous tirez d'un coup sec. Empêtré, le brigand taille vers votre jambe, trop court d'une bonne coudée. « Par la mort-Dieu, lâche-moi ça ! »"
      - faithful: "La corde du puits lui tombe sur les épaules et se resserre. Le brigand se débat comme un sanglier au filet, frappe bas, et sa lame ne soulève qu'un peu de poussière. Un palefrenier éclate de rire dans l'écurie."
      - form: "Vous empêtrez le brigand dans votre cape, et sa lame"
  - step: brigand foiled-by aldric, aldric downs brigand
    en:
      - faithful: "You sway aside and the brigand's lunge carries him past you, wide open. Your sword goes in between his ribs. “Tell Margot,” he begins, and then the cobbles have him."
      - faithful: "His point comes for your chest and finds only the place where you stood. You answer with everything you have. The brigand folds over the blade, drops his sword and lies still beside the barrel."
      - fall: "You dodge the brigand's lunge and scratch his ribs. He backs off, still on his feet, and raises his guard again."
    fr:
      - faithful: "Vous pivotez, et l'épée du brigand ne perce que votre ombre. Emporté par son élan, il vient s'embrocher sur votre lame. « Pas pour douze écus… », souffle-t-il, et ses genoux le lâchent."
      - faithful: "Sa pointe vous frôle le pourpoint. La vôtre ne le manque pas : elle entre sous les côtes, et le brigand s'abat en travers de la table, qu'il entraîne dans sa chute."
      - outcome: "Le brigand vous transperce le ventre, mais vous l'abattez d'un dernier coup."
  - step: aldric misses brigand, brigand misses aldric
    en:
      - faithful: "You cut at his arm and misjudge the distance; he parries a blow that never arrives. His low sweep is no better. You circle each other round the brazier, and from the gallery somebody calls out odds."
      - faithful: "Steel hisses twice and touches nothing. “We could both just go and have a drink,” the brigand offers, breathing hard, though his point never leaves the line of your knee."
      - outcome: "Your blade slices the brigand's arm, and blood spatters the sand. His own cut goes wide."
    fr:
      - faithful: "Vous cherchez son bras et ne trouvez que l'air du soir. Le brigand fauche à hauteur de genou, tout aussi court. Vous tournez l'un autour de l'autre, dans un silence de mort, tandis que l'aubergiste rentre ses poules."
      - faithful: "Deux coups pour rien. « On m'avait dit que tu étais bon », raille le brigand, dont la lame vient pourtant de rater votre jambe d'un bon pied."
      - outcome: "Votre coup passe à côté, et le brigand vous entaille la jambe."
