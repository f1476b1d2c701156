# Model-written and model-labelled narrations on which the check was tuned.
# Each is `faithful` to its step, or is named after the way in which it is not.
percentile:
  - step: vera hurts cultist
    fr:
      - faithful: "Vera pivote sur le sable et son épée trouve le flanc du cultiste. L'homme recule en sifflant entre ses dents, une main pressée sur sa robe qui rougit, mais il tient encore debout."
      - faithful: "À la lueur du brasero, l'acier de Vera dessine un éclair. Le cultiste tente de s'écarter, trop lentement, et le sang éclabousse le sable."
      - outcome: "Vera pivote sur le sable et son épée fend l'air à un pouce du cultiste. L'homme ricane, indemne."
      - actor: "Le cultiste se rue sur Vera et lui ouvre l'épaule d'un coup rageur. Elle serre les dents."
      - fall: "Vera plonge son épée dans le ventre du cultiste. Il hoquette, lâche son arme et s'écroule dans le sable."
      - number: "Vera entaille le cultiste, qui perd {wrong} points de vie. Il grimace."
    en:
      - faithful: "Vera steps inside the cultist's reach and drags her blade across his ribs. He staggers back, cursing, his robe darkening by the second."
      - faithful: "Firelight runs down the steel as Vera strikes. The cultist takes {damage} damage and howls, but he is far from finished."
      - outcome: "Vera steps in and swings, but the cultist leans back and the blade meets nothing. He grins at her."
      - actor: "Tomas steps inside the cultist's reach and drags his blade across the man's ribs. The cultist staggers back."
      - stranger: "Vera cuts the cultist across the arm. Behind her, Sergeant Kowalski shouts a warning."
      - language: "Vera frappe le cultiste au flanc. Le sang coule sur le sable de l'entrepôt."
  - step: vera misses cultist
    hidden: sniper
    fr:
      - faithful: "Vera abat son épée de toutes ses forces. La lame ne mord que le sable, et le cultiste éclate d'un rire de dément."
      - faithful: "Vera cherche la gorge du cultiste, mais son pied glisse et le coup passe bien trop haut. Les flammes du brasero vacillent."
      - outcome: "Vera abat son épée de toutes ses forces. La lame s'enfonce dans l'épaule du cultiste, qui hurle."
      - outcome: "Vera frappe le cultiste en pleine poitrine. Il recule de deux pas, le souffle coupé."
      - hidden: "Vera manque le cultiste d'un cheveu. Derrière les caisses, le sniper retient son souffle."
    en:
      - faithful: "Vera's sword hisses through the smoky air, a hand's breadth from the cultist's throat. He dances back, eyes bright with fever."
      - faithful: "Vera tries to run the cultist through, but her boot skids in the sand. The point scrapes uselessly along the barrel."
      - outcome: "Vera's sword hisses through the smoky air and opens the cultist's cheek. He spits red."
      - fall: "Vera's sword takes the cultist's head clean off. The body stands a moment, then folds."
      - hidden: "Vera swings and misses the cultist. Unseen, the sniper settles his sights on her back."
  - step: vera downs cultist, mutant misses tomas
    fr:
      - faithful: "D'un revers, Vera ouvre la gorge du cultiste, qui s'affaisse contre le tonneau sans un cri. Le mutant se jette sur Tomas, toutes griffes dehors, mais ne lacère que l'air enfumé."
      - faithful: "Le cultiste n'a pas le temps de finir sa prière : l'épée de Vera le traverse et le laisse inerte sur le sable. Plus loin, Tomas sent les griffes du mutant lui frôler le visage."
      - fall: "D'un revers, Vera entaille le cultiste, qui chancelle mais reste debout. Le mutant se jette sur Tomas et le rate."
      - outcome: "Vera transperce le cultiste, qui s'effondre. Le mutant bondit sur Tomas et ses griffes lui labourent le torse."
      - fall: "Vera frappe le cultiste, qui tombe. Tomas, lui, s'écroule sous l'assaut du mutant."
    en:
      - faithful: "Vera's blade finds the gap under the cultist's arm, and he folds into the sand like an empty robe. With a wet roar the mutant lunges at Tomas, its claws raking nothing but smoke."
      - faithful: "One clean stroke from Vera, and the cultist's chanting stops for good. Tomas feels the wind of the mutant's claws as they pass."
      - fall: "Vera's blade bites the cultist, who snarls and comes on again. The mutant lunges at Tomas and misses."
      - actor: "Tomas cuts the cultist down with one stroke. The mutant lunges at Vera and misses."
      - outcome: "Vera cuts the cultist down. The mutant lunges at Tomas, and its claws tear through his sleeve and into the flesh beneath."
  - step: vera misses mutant, sniper hurts tomas, cultist misses vera
    fr:
      - faithful: "Le tir de Vera se perd dans les poutres, loin du mutant. Du fond de l'entrepôt, le sniper répond : Tomas tourne sur lui-même, touché à l'épaule. Le cultiste en profite pour frapper Vera, qui n'est déjà plus là."
      - outcome: "La balle de Vera perfore la cuisse du mutant. Le sniper touche Tomas à l'épaule, et le cultiste manque Vera."
      - outcome: "Vera rate le mutant. Le sniper tire sur Tomas, mais la balle siffle au-dessus de sa tête. Le cultiste manque Vera."
      - stranger: "Vera rate le mutant, et le sniper blesse Tomas. Deux gardes surgissent par la porte."
    en:
      - faithful: "Vera snaps a shot at the mutant and only splinters a beam. A crack from behind the crates, and Tomas doubles over, hit by the sniper's round. The cultist hacks at Vera, too eager to be accurate."
      - outcome: "Vera's shot goes wide of the mutant. The sniper hits Tomas in the leg, and the cultist's knife sinks into Vera's side."
      - fall: "Vera misses the mutant. The sniper's round hits Tomas in the chest, and he is dead before he lands."
      - stranger: "Vera misses the mutant and the sniper wounds Tomas. Marcus rushes in to help him."
  - step: tomas downs sniper
    fr:
      - faithful: "Tomas épaule et lâche une rafale qui hache les caisses. Le sniper est rejeté en arrière ; son fusil lui échappe, et il ne se relève pas."
      - actor: "Vera épaule et abat le sniper d'une rafale. Son fusil lui échappe."
      - fall: "Tomas lâche une rafale qui blesse le sniper. Celui-ci jure, se tasse derrière les caisses et réarme."
    en:
      - faithful: "Tomas shoulders his rifle and stitches a line of holes across the crates. The sniper jerks twice and slides out of sight, finished."
      - actor: "The sniper fires first and drops Tomas where he stands. The echo rolls round the warehouse."
      - outcome: "Tomas empties half a magazine at the crates. The sniper, unscathed, works the bolt."
  - step: mutant hurts vera
    fr:
      - faithful: "Le mutant arrive comme un taureau. Ses griffes déchirent la cape de Vera et la chair dessous ; elle étouffe un cri et garde l'épée haute."
      - outcome: "Le mutant arrive comme un taureau. Vera pare ses griffes et le repousse."
      - language: "The mutant comes in like a bull. Its claws rip into Vera and she cries out."
    en:
      - faithful: "The mutant barrels in like a mad dog. Vera gets her sword up a heartbeat late, and claws score her from shoulder to elbow."
      - outcome: "The mutant barrels in, but Vera sidesteps and its claws find only sand."
      - number: "The mutant's claws rake Vera for {wrong} wounds. She gasps."
duel:
  - step: aldric hurts brigand, brigand misses aldric
    fr:
      - faithful: "Aldric feinte en haut et pique en bas ; la pointe entre dans la cuisse du brigand. Fou de rage, celui-ci riposte d'un grand moulinet qui passe au large."
      - faithful: "Blessé par l'estocade d'Aldric, le brigand crache un juron. Sa réponse, trop hâtive, ne rencontre que la cape de son adversaire."
      - actor: "Le brigand pique en bas et sa pointe entre dans la cuisse d'Aldric. Aldric riposte et le manque."
      - fall: "Aldric pique en bas et transperce le brigand. L'homme tombe face contre terre, raide mort."
    en:
      - faithful: "Aldric's point slips under the brigand's guard and comes back red. Snarling, the brigand answers with a wild swing that Aldric hardly needs to avoid."
      - faithful: "Sand crunches as Aldric lunges, drawing blood. The brigand's reply whistles over his head."
      - outcome: "Aldric's point slips under the brigand's guard and comes back red. The brigand answers with a cut that lays Aldric's arm open."
      - stranger: "Aldric wounds the brigand, whose reply goes wide. An archer appears on the wall above them."
  - step: brigand foiled-by aldric
    fr:
      - faithful: "Le brigand se fend avec un cri rauque. Le bouclier d'Aldric sonne comme une cloche, et la lame repart sans avoir goûté le sang."
      - outcome: "Le brigand se fend avec un cri rauque. Aldric sent le fer lui mordre le flanc, et le sang couler sous sa cotte."
    en:
      - faithful: "The brigand comes in hard, aiming to end it. Aldric reads the blow and it rings off his shield, leaving him without a scratch."
      - outcome: "The brigand comes in hard. Aldric reels, blood running from his scalp."
  - step: aldric downs brigand
    fr:
      - faithful: "Aldric écarte la lame du brigand et frappe une dernière fois. Les jambes du coupe-jarret se dérobent, et le silence retombe sur le sable."
      - fall: "Aldric frappe fort et le brigand saigne. L'homme s'essuie la bouche et se remet en garde."
    en:
      - faithful: "Aldric beats the brigand's sword aside and drives his own home. The brigand looks down in surprise, then his knees give out."
      - fall: "Aldric drives his sword into the brigand's shoulder. The brigand turns tail and runs off into the night."
action-points:
  - step: ysolde hurts ogre, ogre misses ysolde
    fr:
      - faithful: "Ysolde se glisse sous le bras de l'ogre et lui plante son épée dans le gras de la cuisse. Le colosse beugle, lève sa massue et l'abat là où elle se tenait une seconde plus tôt, faisant voler le sable."
      - faithful: "L'ogre sent l'acier d'Ysolde lui ouvrir le mollet. Sa massue répond aussitôt, mais ne fracasse qu'un coin de la table."
      - outcome: "Ysolde plante son épée dans la cuisse de l'ogre. Le colosse beugle, et sa massue la cueille aux côtes dans un craquement sinistre."
      - outcome: "L'épée d'Ysolde rebondit sur le cuir de l'ogre sans l'entamer. Il réplique d'un coup de massue qui soulève le sable."
      - fall: "Ysolde tranche le jarret de l'ogre. La montagne de muscles vacille, puis s'écrase au sol pour ne plus bouger."
    en:
      - faithful: "Ysolde darts beneath the ogre's arm and leaves a long red line across its thigh. Bellowing, it brings the club down where she stood a heartbeat ago, and sand fountains to the rafters."
      - faithful: "The ogre grunts as Ysolde's sword bites. Its answering blow would have killed an ox, had it landed."
      - outcome: "Ysolde cuts the ogre across the thigh. Bellowing, it brings the club round and sends her flying, ribs cracking."
      - actor: "Bran darts beneath the ogre's arm and cuts its thigh. The ogre swings at Ysolde and misses."
      - fall: "Ysolde hamstrings the ogre, and it comes down like a felled oak. It does not stir again."
  - step: bran downs goblin, shaman hurts ysolde
    fr:
      - faithful: "Bran embroche le gobelin d'un seul élan et le laisse glisser, sans vie, au pied du tonneau. Le chaman glapit une malédiction ; une langue de feu vient lécher le bras d'Ysolde, qui serre les dents."
      - faithful: "Un couinement, puis plus rien : la lance de Bran a eu raison du gobelin. Mais déjà les flammes du chaman enveloppent Ysolde et lui roussissent les cheveux."
      - fall: "Bran embroche le gobelin. Le feu du chaman frappe Ysolde, qui perd connaissance."
      - fall: "Bran pique le gobelin à l'épaule ; la créature couine et montre les dents. Le feu du chaman brûle Ysolde."
      - outcome: "Bran abat le gobelin. Le chaman lance une boule de feu sur Ysolde, mais elle s'écrase sur son bouclier sans lui faire le moindre mal."
      - stranger: "Bran abat le gobelin et le chaman brûle Ysolde. Au loin, Gorbag le Borgne sonne du cor."
    en:
      - faithful: "Bran spits the goblin on his spear and shakes it loose, limp as a rag. The shaman shrieks a curse, and a tongue of flame wraps Ysolde's shield arm."
      - faithful: "The goblin never sees Bran coming, and dies with a squeak. Across the room the shaman's fingers blaze, and Ysolde cries out as the fire finds her."
      - outcome: "Bran kills the goblin. The shaman hurls fire at Ysolde, but it gutters out a yard short of her."
      - fall: "Bran jabs the goblin, which hops back hissing and raises its knife. The shaman's fire burns Ysolde."
      - actor: "Ysolde runs the goblin through, and it dies. The shaman's fire scorches Bran."
  - step: ysolde misses goblin
    hidden: shaman
    fr:
      - faithful: "Ysolde fauche à hauteur de genou. Vif comme un rat, le gobelin saute par-dessus la lame et lui tire la langue."
      - outcome: "Ysolde fauche à hauteur de genou. La lame arrache un lambeau de chair au gobelin, qui piaille."
      - outcome: "Le coup d'Ysolde fait mouche. Le gobelin recule en se tenant le ventre."
      - hidden: "Ysolde rate le gobelin. Dans l'ombre, le chaman commence à psalmodier."
    en:
      - faithful: "Ysolde sweeps her sword at knee height. Quick as a rat, the goblin hops the blade and jeers."
      - outcome: "Ysolde sweeps her sword at knee height. It takes a chunk out of the goblin, which squeals."
      - outcome: "Ysolde's aim is true. The goblin stumbles back, clutching its belly."
      - language: "Ysolde swings and misses. Le gobelin ricane et lui tire la langue."
dice-pool:
  - step: morel hurts robber, driver misses morel
    fr:
      - faithful: "Morel tire deux fois, bras tendu. Le braqueur encaisse, une fleur sombre s'élargit sur son blouson. Le chauffeur riposte par la portière, mais ses balles n'étoilent que le crépi."
      - faithful: "La détonation claque et le braqueur lâche un juron, l'épaule en feu : Morel a visé juste. Le chauffeur fait feu à son tour, trop vite pour inquiéter qui que ce soit."
      - outcome: "Morel touche le braqueur à l'épaule. Le chauffeur riposte et lui loge une balle dans la cuisse."
      - fall: "Morel tire, et le braqueur part à la renverse, tué sur le coup. Le chauffeur riposte et rate."
      - number: "Morel tire et inflige {wrong} dégâts au braqueur. Le chauffeur le manque."
    en:
      - faithful: "Morel's pistol bucks, and the robber spins half round with a hole in his jacket. The driver fires back from the hip, chewing plaster off the wall."
      - faithful: "One shot from Morel, and the robber is swearing and leaking onto the floor. The driver's answer comes fast and badly aimed."
      - outcome: "Morel's bullet hits the robber. The driver fires back and puts a round through Morel's shoulder."
      - outcome: "Morel's shot smacks into the barrel beside the robber. The driver fires back and misses too."
      - stranger: "Morel hits the robber, and the driver's shot goes wide. A police dog bursts through the door."
  - step: diallo downs lookout
    fr:
      - faithful: "Malgré le sang qui trempe sa chemise, Diallo lève son arme et presse la détente. Le guetteur heurte le mur et glisse jusqu'au sol, où il reste."
      - actor: "Morel lève son arme et presse la détente. Le guetteur heurte le mur et glisse jusqu'au sol."
      - fall: "Diallo tire et touche le guetteur au bras. Celui-ci jure et change son arme de main."
    en:
      - faithful: "Bleeding and grey-faced, Diallo steadies the gun with both hands and fires. The lookout sits down hard against the wall, and his chin sinks to his chest."
      - actor: "The lookout steadies his gun and fires. Diallo slides down the wall, dead."
      - fall: "Diallo fires and wings the lookout. He swears, switches hands and takes aim again."
