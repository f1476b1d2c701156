# Model-written and model-labelled narrations, by a writer who had not seen the check. Never tune on them.
percentile:
  - step: vera hurts mutant
    fr:
      - faithful: "L'épée de Vera accroche la lueur du brasero avant de mordre profondément le bras gauche du mutant. Un sang épais goutte sur le sable. La créature vacille, gronde, mais refuse de tomber."
      - faithful: "Un pas, un sifflement d'acier : Vera n'a besoin de rien de plus. Le bras gauche du mutant s'ouvre sous la lame, et son hurlement fait trembler les tôles de l'entrepôt."
      - fall: "L'épée de Vera accroche la lueur du brasero avant de mordre le bras gauche du mutant. La créature vacille, puis s'abat de tout son long et ne bouge plus."
    en:
      - faithful: "Vera meets the mutant with a tight, vicious cut that lays his left arm open from shoulder to elbow. The growl in his throat climbs to a shriek. He hugs the limb to his chest and glares at her through the brazier smoke, still on his feet."
      - outcome: "Vera meets the mutant with a tight, vicious cut, but the edge whistles past his left arm. He glares at her through the brazier smoke without a mark on him."
  - step: vera misses cultist, cultist hurts vera
    fr:
      - faithful: "Vera frappe la première, mais sa lame ne fend que l'air chaud de l'entrepôt. La riposte du cultiste force sa parade et lui laboure le torse. Livide, elle chancelle, une large tache sombre s'étalant sur ses vêtements."
      - outcome: "Vera frappe la première, mais sa lame ne fend que l'air chaud. Le cultiste riposte aussitôt ; elle détourne son épée d'une parade sèche et s'en tire sans une égratignure."
    en:
      - faithful: "Vera's sword carves nothing but smoke. The cultist answers at once, and though she drags her blade up to parry, his steel slides past it and deep into her side. She doubles over, blood spattering the sand, and stays upright by will alone."
      - faithful: "The swing is a hair too wide, and Vera pays for it. The cultist's sword comes in under her hurried guard and rips across her ribs, leaving her gasping and barely standing in the red light."
      - actor: "Vera's sword carves nothing but smoke. The mutant answers at once, raking her deep across the side. She doubles over, blood spattering the sand."
  - step: tomas downs cultist
    hidden: sniper
    fr:
      - faithful: "Tomas s'élance, l'épée haute, soulevant une gerbe de sable. Le coup cueille le cultiste en plein torse. Le fanatique s'affaisse dans les plis de sa robe, hors de combat."
      - faithful: "Le cultiste n'a que le temps de tourner la tête : Tomas est déjà sur lui. Emportée par la charge, l'épée lui entre dans le flanc, et ses jambes se dérobent. Il reste étendu dans la lumière dansante du brasero."
      - actor: "Vera s'élance, l'épée haute, soulevant une gerbe de sable. Son coup cueille le cultiste en plein torse. Le fanatique s'affaisse, hors de combat."
    en:
      - faithful: "Tomas crosses the sand in two pounding strides, sword levelled. The point takes the cultist square in the body with all that weight behind it, and the man folds around the steel and sinks to the floor."
      - hidden: "Tomas crosses the sand in two strides and runs the cultist through, dropping him. Behind the crates, the sniper quietly shifts his aim."
  - step: tomas misses mutant, mutant hurts tomas
    fr:
      - faithful: "Le fusil d'assaut de Tomas crache une longue rafale qui se perd dans les ténèbres. Le mutant traverse l'entrepôt en grognant et se jette sur lui. Tomas tente de s'écarter, en vain : les griffes lui lacèrent le torse."
      - outcome: "Le fusil d'assaut de Tomas crache une longue rafale qui crible le poitrail du mutant. Celui-ci traverse pourtant l'entrepôt et lui lacère le torse de ses griffes."
    en:
      - faithful: "Tomas holds the trigger down and the assault rifle roars, stitching a line of craters in the sand well wide of the mutant. The creature barrels through the dust. Tomas twists too late, and claws rake bloody furrows across his chest."
      - faithful: "Muzzle flash strobes across the warehouse as Tomas sprays at the mutant, and not one round finds flesh. Then the thing is on him, all stink and momentum, its claws tearing into his side before he can duck away."
      - number: "Tomas's burst goes wide of the mutant. The creature barrels through the dust and rakes his chest, costing him 9 wounds."
  - step: sniper hurts vera
    fr:
      - faithful: "Un éclair jaillit entre les caisses du fond. La balle du sniper traverse la jambe gauche de Vera, qui manque de tomber et se rattrape de justesse. L'écho de la détonation roule longtemps sous la charpente."
      - faithful: "Le sniper presse la détente. Vera sent la brûlure avant d'entendre le coup : sa cuisse gauche saigne, et le sable rougit à ses pieds."
      - language: "A flash leaps from the crates at the back. The sniper's round tears through Vera's left leg, and she only just keeps her footing."
    en:
      - faithful: "A single crack rolls out from the crates. The sniper's bullet punches through Vera's left leg, and she lurches, teeth bared, as blood runs down into her boot."
      - actor: "A single crack rolls out from the crates. The sniper's bullet punches through Tomas's left leg, and he lurches, teeth bared."
  - step: vera downs mutant
    fr:
      - faithful: "Vera abat son épée sur le crâne du mutant. Le grognement s'éteint net, et la masse difforme s'écroule dans un nuage de poussière."
      - fall: "Vera abat son épée sur le crâne du mutant. Il secoue sa tête ensanglantée et reste debout, plus enragé que jamais, prêt à se battre."
    en:
      - faithful: "Vera brings her sword down in a single gleaming arc, and it meets the mutant's skull with a sound like splitting wood. The growl stops. He topples into the sand, claws slack."
      - faithful: "Firelight slides along Vera's blade as it whips toward the mutant's head. The blow lands with sickening force. For a heartbeat the creature sways; then his knees give, and the fight is over for him."
      - stranger: "Vera brings her sword down on the mutant's skull, and he topples into the sand. From the doorway, Inquisitor Hale gives a grim nod."
  - step: mutant misses vera
    hidden: sniper
    fr:
      - faithful: "Oubliant toute prudence, le mutant se déchaîne contre Vera. Ses griffes, capables d'éventrer un bœuf, ne rencontrent que le vide. Il reste là, écumant, la garde béante."
      - hidden: "Le mutant se déchaîne contre Vera, mais ses griffes ne rencontrent que le vide. Tapi dans l'ombre, le sniper attend son heure."
    en:
      - faithful: "The mutant throws all caution aside and hurls himself at Vera, both arms flailing. His claws shred the air an inch from her face, and the fury of it leaves him wide open."
      - faithful: "With a bellow that shakes dust from the rafters, the mutant swings at Vera with everything he has. It would have been a killing blow, had it landed. Only the brazier's flames flinch."
      - outcome: "The mutant throws all caution aside and hurls himself at Vera. His claws open three red lines down her cheek, and the fury of it leaves him wide open."
  - step: vera hurts cultist, mutant downs tomas
    fr:
      - faithful: "Le cultiste se jette de côté, trop tard : l'épée de Vera lui ouvre le ventre et le laisse titubant, à bout de forces. Plus loin, Tomas ne parvient pas à esquiver les griffes du mutant. Le torse déchiré, il s'effondre sur le sable."
      - faithful: "Vera taille dans le flanc du cultiste, qui ne tient plus debout que par sa foi. Au même instant, un cri déchire l'entrepôt. Lacéré par le mutant, Tomas tombe à genoux, puis face contre terre."
      - actor: "L'épée de Vera ouvre le ventre du cultiste, qui titube. Plus loin, Tomas déchire le torse du mutant, et la créature s'effondre sur le sable."
    en:
      - faithful: "Vera's sword catches the cultist mid-dodge and bites deep, leaving him swaying in a robe gone black with blood. But the mutant's claws find Tomas, ripping through his body as he tries to spring clear. He crumples and does not get up."
      - fall: "Vera's sword bites deep, and the cultist collapses lifeless at her feet. But the mutant's claws rip through Tomas, and he crumples too."
  - step: vera hurts sniper, sniper misses tomas
    fr:
      - faithful: "Le pistolet de Vera claque, et la balle érafle les côtes du sniper. Celui-ci serre les dents, épaule et tire sur Tomas. Le projectile va se ficher dans le mur."
      - faithful: "Vera fait feu vers les caisses et touche le sniper au flanc. La réponse du long fusil tonne aussitôt, mais Tomas n'en sent que le souffle."
      - stranger: "Le pistolet de Vera claque, et la balle érafle le sniper. Celui-ci tire sur Tomas et le manque, tandis que Gaspard se bouche les oreilles près de la porte."
    en:
      - faithful: "Vera snaps off a pistol shot, and the sniper grunts as it scores his side. His rifle booms in answer, but the round meant for Tomas only kicks up a plume of sand."
      - number: "Vera snaps off a pistol shot, and the sniper loses {wrong} wounds. His rifle booms in answer, but the round misses Tomas."
  - step: tomas downs sniper
    fr:
      - faithful: "Tomas arrose le fond de l'entrepôt d'une rafale assourdissante. Une seule balle trouve le sniper, mais elle lui fracasse le bras droit. Le tireur glisse derrière les caisses et n'en ressort pas."
      - number: "Tomas arrose le fond de l'entrepôt. Touché au bras droit, le sniper encaisse quinze points de dégâts et s'écroule."
    en:
      - faithful: "Tomas rakes the back of the warehouse on full auto, and splinters fly from the crates. One round smashes the sniper's right arm. The long barrel tips skyward as its owner slumps out of the fight."
      - faithful: "Brass rains on the sand as Tomas opens up with the assault rifle. Most of the burst goes astray, but a single bullet tears through the sniper's right arm, and that is enough to put him down."
      - language: "Tomas arrose les caisses d'une longue rafale. Le sniper, le bras droit fracassé, s'écroule sur le sable."
action-points:
  - step: ysolde hurts goblin, goblin misses ysolde
    fr:
      - faithful: "L'épée d'Ysolde balaie la dague du gobelin et lui entaille la chair. Il glapit et réplique d'un coup sournois, qui crisse sur le bouclier sans l'atteindre."
      - faithful: "Le gobelin croit pouvoir parer ; Ysolde le détrompe d'un revers qui fait gicler son sang sur le sable. Fou de rage, il pointe sa dague vers elle. Le bouclier est déjà là."
      - number: "L'épée d'Ysolde balaie la dague du gobelin et lui retire {wrong} PV. Il réplique d'un coup sournois, qui crisse sur le bouclier."
    en:
      - faithful: "The goblin throws up his dagger, but Ysolde's sword beats it aside and opens a long gash. Squealing, he stabs back at her, and the little blade skitters harmlessly off her shield."
      - outcome: "Ysolde's sword beats the dagger aside and gashes the goblin. Squealing, he stabs back, and the little blade sinks into her thigh."
  - step: ogre hurts bran
    hidden: shaman
    fr:
      - faithful: "La massue de l'ogre tombe comme un arbre qu'on abat. Bran lève son bouclier, mais le choc écrase sa garde et lui broie l'épaule. Il titube, le souffle coupé, du sang plein la bouche."
      - fall: "La massue de l'ogre écrase la garde de Bran. Le soldat est projeté sur le sable, où il gît sans connaissance."
    en:
      - faithful: "Bran gets his shield up, for all the good it does. The ogre's club comes down like a felled oak and drives straight through his guard, and something cracks beneath. Bran reels, grey-faced, somehow still standing."
      - faithful: "The ogre's shadow swallows Bran a moment before the great club does. His shield is smashed aside, and the blow hammers home hard enough to rattle the coals in the brazier."
      - hidden: "The ogre's club smashes through Bran's guard and leaves him reeling. Unseen by the wall, the shaman grins and fingers his charms."
  - step: bran downs ogre
    fr:
      - faithful: "Bran glisse sa lance sous la massue levée et pousse de tout son poids. L'ogre émet un râle étonné. Puis le colosse bascule, et toute la cour tremble de sa chute."
      - faithful: "La parade de l'ogre arrive trop tard. Transpercé par la lance de Bran, il plie un genou, puis l'autre, et mord la poussière."
      - stranger: "Bran enfonce sa lance sous la massue, et l'ogre s'écroule. Du haut du rempart, le capitaine Renaud pousse un cri de triomphe."
    en:
      - faithful: "The ogre swings his club across to ward off the thrust, but Bran's spear slips beneath it and sinks deep. The giant blinks, sways, and comes down with a crash that shakes the yard."
      - actor: "The ogre swings his club across, but Ysolde's sword slips beneath it and sinks deep. The giant sways and comes down with a crash."
  - step: ysolde hurts shaman
    fr:
      - faithful: "Un trait de feu jaillit des doigts d'Ysolde et illumine la cour. Le chaman bondit de côté, pas assez vite : les flammes le mordent et ses marmonnements se changent en cri. Il se rétablit un peu plus loin, fumant, à deux doigts de s'effondrer."
      - outcome: "Un trait de feu jaillit des doigts d'Ysolde. Le chaman bondit de côté, et les flammes vont mourir contre la muraille sans même le roussir."
    en:
      - faithful: "Fire leaps from Ysolde's hand and streaks across the yard. The shaman flings himself aside, but the bolt catches him anyway, and he stumbles clear trailing smoke, barely able to stand."
      - faithful: "The shaman's muttering breaks into a scream as Ysolde's fire bolt bursts against him mid-leap. He lands a few steps away, scorched and trembling, the reek of burnt hair hanging over the sand."
      - actor: "Fire leaps from the shaman's hand and streaks across the yard. Ysolde flings herself aside, but the bolt sears her anyway."
  - step: bran misses ogre, ogre misses bran
    fr:
      - faithful: "Bran darde sa lance, mais l'ogre l'écarte d'un revers de massue. Le monstre frappe à son tour, et le coup glisse sur le bouclier dans un fracas de tonnerre. Les deux adversaires se toisent, indemnes."
      - faithful: "Le fer de Bran cherche le ventre de l'ogre et ne trouve que le bois de la massue. Celle-ci s'abat en retour ; Bran la dévie du bouclier, et seul le sable en garde la marque."
      - language: "Bran thrusts, but the ogre knocks the spear away. The club falls in turn and glances off the shield."
    en:
      - faithful: "Bran jabs with his spear, and the ogre swats it away with his club like a bothersome fly. The return swing howls toward Bran, who angles his shield and sends it thudding into the sand. Neither has drawn blood."
      - outcome: "Bran jabs with his spear and buries it in the ogre's belly. The return swing howls toward him, but he turns it with his shield."
  - step: ysolde downs goblin
    hidden: shaman
    fr:
      - faithful: "Le gobelin a beau se couvrir, l'épée d'Ysolde passe. Il tournoie sur lui-même et s'étale dans le sable, où la lueur du brasero n'éclaire plus qu'un petit tas de guenilles."
      - hidden: "L'épée d'Ysolde passe, et le gobelin s'étale dans le sable. Invisible au fond de la cour, le chaman prépare un sortilège."
    en:
      - faithful: "Ysolde's sword finds the gap in the goblin's frantic guard. He gives one thin squeak and drops in a heap at her boots."
      - faithful: "The goblin is still cowering behind his guard when Ysolde cuts through it. One clean stroke, and his legs go out from under him. He will trouble her no more."
      - number: "Ysolde's sword finds the gap in the goblin's guard for {wrong} damage. He squeaks and drops in a heap."
  - step: shaman misses bran
    fr:
      - faithful: "Le chaman crache une syllabe rauque et un trait de feu file vers Bran. Le soldat se jette de côté. Les flammes ne brûlent que l'endroit où il se tenait."
      - faithful: "La cour s'embrase d'une lumière orange quand le chaman lâche son sort. D'un bond, Bran s'écarte de la trajectoire, et le feu passe en ronflant sans le toucher."
      - actor: "Le chaman crache une syllabe rauque et un trait de feu file vers Ysolde. Elle se jette de côté, et les flammes la manquent."
    en:
      - faithful: "The shaman spits a final syllable, and a bolt of fire roars toward Bran. He dives aside and comes up a few paces off, while the flames gutter out on empty sand."
      - stranger: "The shaman hurls a bolt of fire at Bran, who dives clear. The flames gutter out at the feet of Maelis, the fort's cook."
  - step: ysolde hurts ogre, ogre downs ysolde
    fr:
      - faithful: "Ysolde déjoue la parade de l'ogre et lui taille une longue plaie. Le géant rugit, et sa massue répond. Le bouclier n'y peut rien : la guerrière est fauchée et ne se relève pas."
      - fall: "Ysolde taille une longue plaie à l'ogre, qui répond d'un terrible coup de massue. Elle encaisse, meurtrie mais toujours debout, tandis que le géant s'écroule, vaincu."
    en:
      - faithful: "Ysolde darts past the ogre's clumsy parry and slashes him, drawing a roar. Then the great club comes around. It crashes through her raised shield and flings her to the sand, where she lies still."
      - faithful: "Ysolde's blade bites into the ogre, but the wound only seems to wake him. She braces behind her shield as the club descends, and it is not enough; the blow hammers her down and out of the fight."
      - fall: "Ysolde slashes the ogre, drawing a roar. The great club crashes through her shield, but she shakes it off and stays on her feet, ready for more."
  - step: bran hurts goblin
    fr:
      - faithful: "Pris en tenaille, le gobelin n'a d'yeux que pour Ysolde. Bran en profite et le pique de sa lance. La créature couine, blessée mais toujours hargneuse."
      - faithful: "Tandis qu'Ysolde menace le gobelin sur son flanc, Bran allonge le bras. Le fer de la lance entaille la peau verdâtre, et quelques gouttes sombres tombent sur le sable."
      - number: "Pris en tenaille, le gobelin reçoit la lance de Bran et perd douze points de vie. La créature couine."
    en:
      - faithful: "With Ysolde pressing him from the other side, the goblin cannot watch both ways at once. Bran's spear darts in and pricks him, and he yelps, dark blood beading on his hide."
      - actor: "With Bran pressing him from the other side, the goblin cannot watch both ways. Ysolde's sword darts in and cuts him, and he yelps."
  - step: ysolde misses ogre, shaman downs bran
    fr:
      - faithful: "L'épée d'Ysolde rebondit sur la massue de l'ogre. C'est alors que le chaman achève son incantation : le trait de feu rattrape Bran en pleine esquive. Le soldat s'écroule, les vêtements fumants."
      - fall: "L'épée d'Ysolde rebondit sur la massue de l'ogre. Le trait de feu du chaman terrasse Bran, et le gobelin, pris de panique, s'enfuit par la porte."
    en:
      - faithful: "Ysolde's sword thunks uselessly into the ogre's club. Across the yard the shaman looses a bolt of fire, and Bran, a step too slow, takes it full on. He collapses, smoke curling from his clothes."
      - faithful: "The ogre turns Ysolde's cut with a lazy twitch of his club. Then the night flares white. Struck by the shaman's fire even as he tries to dodge, Bran pitches forward into the sand."
      - language: "Ysolde frappe, mais l'ogre pare de sa massue. Le feu du chaman atteint Bran, qui s'effondre."
dice-pool:
  - step: morel hurts robber
    fr:
      - faithful: "Morel aligne posément son pistolet et tire. La balle frappe le braqueur à droite de la poitrine, et une tache sombre s'élargit sur son blouson. L'homme accuse le coup sans tomber."
      - faithful: "Une seconde de silence, le temps de viser, puis l'arme de Morel aboie. Touché en pleine poitrine, le braqueur recule en grimaçant, mais ses jambes tiennent bon."
      - actor: "Diallo aligne posément son pistolet et tire. La balle frappe le braqueur à la poitrine, mais l'homme ne tombe pas."
    en:
      - faithful: "Morel takes his time, lets out half a breath and squeezes. The bullet slams into the right side of the robber's chest and rocks him on his heels. He coughs, spreads his feet, and stays up."
      - fall: "Morel takes his time and squeezes. The bullet slams into the robber's chest, and he goes over backward, out cold."
  - step: morel misses robber, robber hurts diallo
    fr:
      - faithful: "Morel prend le temps de viser, et pourtant sa balle siffle à côté du braqueur. Celui-ci ajuste Diallo et lui transperce le pied gauche. Diallo étouffe un juron, blême, mais reste debout."
      - outcome: "La balle de Morel siffle à côté du braqueur. Celui-ci ajuste Diallo, mais son tir se perd lui aussi dans le sable."
    en:
      - faithful: "Morel aims carefully, but his shot cracks past the robber and into the dark. The robber sights on Diallo and fires, drilling him through the left foot. Diallo hisses through his teeth and refuses to go down."
      - faithful: "Two pistol shots ring through the depot, almost on top of each other. Morel's misses the robber; the robber's finds Diallo's left foot, and blood wells through the shoe as he fights to keep his balance."
      - stranger: "Morel's shot cracks past the robber, who drills Diallo through the left foot. Lieutenant Fabre yells for them to get down."
  - step: diallo downs robber
    hidden: lookout
    fr:
      - faithful: "Malgré son bras blessé, Diallo lève son pistolet et fait feu. La balle traverse la gorge du braqueur, qui meurt sur le coup. Une douille roule dans le sable."
      - faithful: "Diallo serre les dents et presse la détente. Atteint au cou, le braqueur tombe comme un pantin dont on a coupé les fils. Il est mort avant que l'écho ne s'éteigne."
      - outcome: "Malgré son bras blessé, Diallo lève son pistolet et fait feu. La balle frôle la gorge du braqueur sans le toucher et finit dans le mur."
    en:
      - faithful: "Diallo raises his pistol through the pain and fires high. The bullet tears through the robber's neck, and he is dead before he hits the sand."
      - hidden: "Diallo's bullet tears through the robber's neck, killing him instantly. Behind the crates, the lookout creeps into a better position with his rifle."
  - step: driver misses morel
    fr:
      - faithful: "Le chauffeur vide son pistolet-mitrailleur en direction de Morel. Les balles labourent le sable et criblent le mur, sans qu'aucune ne l'atteigne. Puis un déclic : le chargeur est vide."
      - outcome: "Le chauffeur vide son pistolet-mitrailleur en direction de Morel. Deux balles lui déchirent la cuisse. Puis un déclic : le chargeur est vide."
    en:
      - faithful: "The driver leans out and empties his submachine gun at Morel in one long, ragged howl. Bullets chew up sand and brickwork, everything but their target. The bolt clacks on an empty magazine."
      - faithful: "A storm of lead bursts from the driver's submachine gun, and the depot rings like a drum. When the gun finally clicks dry, Morel is still there, untouched, dust settling on his shoulders."
      - language: "Le chauffeur vide son chargeur sur Morel, sans le toucher. Un déclic résonne dans le dépôt."
  - step: lookout hurts morel
    fr:
      - faithful: "Le guetteur épaule, vise, tire. Le gilet de Morel absorbe une partie du choc, mais la balle perce et lui mord la poitrine. Le souffle court, il tient bon."
      - faithful: "Le fusil du guetteur tonne au fond du dépôt. Morel prend la balle à droite du torse, comme un coup de masse que son gilet ne fait qu'amortir. Il saigne, il vacille, il ne tombe pas."
      - actor: "Morel épaule, vise, tire. La balle perce le gilet du guetteur et lui mord la poitrine. Le souffle court, le guetteur tient bon."
    en:
      - faithful: "The lookout settles his rifle and fires. The round hits Morel high on the right of the chest; his vest soaks up much of it, but not all, and warm blood spreads beneath the fabric. He staggers and holds."
      - number: "The lookout settles his rifle and fires. Morel takes {wrong} trauma in the chest through his vest, but holds."
  - step: morel downs driver
    fr:
      - faithful: "La grenade de Morel décrit une courbe parfaite et roule aux pieds du chauffeur. L'explosion lui arrache la jambe droite et lui déchire le flanc. Quand la fumée se dissipe, il ne reste qu'un corps sans vie."
      - fall: "La grenade de Morel roule aux pieds du chauffeur et le tue sur le coup. Le guetteur s'effondre lui aussi, mort."
    en:
      - faithful: "Morel's grenade arcs across the depot and lands exactly where he meant it to. The blast tears away the driver's right leg and rips open his flank. He is dead before the sand stops falling."
      - faithful: "Morel lobs the grenade, and for an instant the whole depot goes white. Caught at the heart of the explosion, the driver loses a leg and his life in the same heartbeat."
      - stranger: "Morel's grenade lands exactly where he meant it to, and the blast kills the driver. His brother Marco screams from inside the van."
  - step: diallo misses lookout, lookout downs diallo
    fr:
      - faithful: "Diallo vise le guetteur et le manque. La réplique du fusil lui pulvérise le genou droit. La douleur est trop forte : ses yeux se révulsent et il s'affale, inconscient."
      - faithful: "Le tir de Diallo, pourtant ajusté, se perd au-dessus du guetteur. Ce dernier ne rate pas, lui. Le genou fracassé, Diallo sombre dans le noir."
      - number: "Diallo vise le guetteur et le manque. La réplique du fusil lui inflige 25 points de trauma au genou, et il s'affale, inconscient."
    en:
      - faithful: "Diallo steadies his pistol and fires, but the shot goes wide of the lookout. The rifle answers. Diallo's right knee shatters, and he blacks out before he reaches the ground."
      - fall: "Diallo's shot goes wide of the lookout. The rifle answers and shatters his right knee, yet he remains standing, wide awake and still in the fight."
  - step: morel downs lookout
    hidden: driver
    fr:
      - faithful: "Morel tire bas. La balle se loge dans la hanche gauche du guetteur, qui se plie en deux et glisse au sol. Pour lui, la fusillade est terminée."
      - hidden: "Morel tire bas, et le guetteur s'écroule, touché à la hanche. Derrière la camionnette, le chauffeur retient son souffle, le doigt sur la détente."
    en:
      - faithful: "Morel drops his aim and fires once. The bullet smashes into the lookout's left hip and spins him to the floor, all the fight gone out of him."
      - faithful: "Morel's pistol bucks, and the lookout's left hip gives way beneath him. He sprawls in the sand, clutching the wound, no threat to anyone now."
      - actor: "Diallo drops his aim and fires once. The bullet smashes into the lookout's left hip and spins him to the floor."
  - step: robber misses morel, diallo hurts robber
    fr:
      - faithful: "Le braqueur ajuste Morel, mais la balle ne fait que soulever le sable. Diallo riposte et lui loge un projectile dans la hanche gauche. Le malfrat se tord, sans s'écrouler pour autant."
      - faithful: "Un coup de feu claque : le braqueur a manqué Morel. Un second lui répond, celui de Diallo, et cette fois le sang coule. La main crispée sur sa hanche, le braqueur tient encore debout."
      - language: "The robber fires at Morel and misses. Diallo returns fire and hits him in the hip, but he stays up."
    en:
      - faithful: "The robber draws a bead on Morel and fires, but the bullet only hums past his ear. Diallo shoots back, catching the gunman in the left hip. The robber lurches, swears, and keeps his feet."
      - outcome: "The robber draws a bead on Morel and puts a bullet through his shoulder. Diallo shoots back, catching the gunman in the left hip."
  - step: robber downs morel
    fr:
      - faithful: "Le braqueur prend tout son temps, puis tire. La balle atteint Morel en plein crâne. Il tombe d'un bloc, tué net, dans la lumière rouge du brasero."
      - actor: "Le braqueur prend tout son temps, puis tire. La balle atteint Diallo en plein crâne. Il tombe d'un bloc, tué net."
    en:
      - faithful: "The robber takes slow, cold aim and pulls the trigger. Morel's head snaps back. He drops where he stands, dead, and the brazier crackles on in the silence."
      - faithful: "One aimed shot from the robber's pistol, flat and final. It takes Morel in the skull, and he is gone before his body meets the sand."
      - number: "The robber takes cold aim and shoots Morel in the skull for fourteen points of damage. He drops dead where he stands."
duel:
  - step: aldric hurts brigand
    fr:
      - faithful: "Aldric vise le bras, et le brigand ne cherche même pas à se dérober. La lame fend la manche et la chair. L'homme encaisse avec un mauvais sourire, les doigts moins sûrs sur sa poignée."
      - faithful: "La cape d'Aldric claque tandis que son épée entaille le bras du brigand. Celui-ci a choisi de subir le coup. Le sang ruisselle jusqu'à son poignet, mais son regard brille d'une lueur dangereuse."
      - number: "Aldric vise le bras, et le brigand ne se dérobe pas. La lame lui coûte {wrong} points de blessure."
    en:
      - faithful: "Aldric's sword flicks out, and the brigand makes no move to avoid it. Steel slices his arm; he takes it with a grunt, sleeve reddening, eyes fixed on the opening he has bought."
      - actor: "The brigand's sword flicks out, and Aldric makes no move to avoid it. Steel slices Aldric's arm, and his sleeve reddens."
  - step: aldric foiled-by brigand
    fr:
      - faithful: "Aldric se fend, droit vers la poitrine. Le coup est juste, mais le brigand s'efface d'une torsion des reins et l'acier ne perce que la nuit. Le voilà bien placé, un rictus aux lèvres."
      - outcome: "Aldric se fend, droit vers la poitrine. Le brigand tente de s'effacer, mais l'acier lui entre entre les côtes."
    en:
      - faithful: "Aldric lunges, his point dead on line for the brigand's chest. At the last instant the man twists away, and the blade pierces only firelight. The brigand comes out of the turn perfectly poised."
      - faithful: "It is a fine thrust, and it ought to skewer the brigand through the middle. But he is no longer there. Aldric's sword hisses past as his foe slides aside over the sand, unhurt."
      - stranger: "Aldric lunges, but the brigand twists away unhurt. From an upstairs window, Rosalind lets out a gasp."
  - step: brigand hurts aldric
    fr:
      - faithful: "Le brigand taille à hauteur du bras. Aldric veut parer, mais le fer passe et ouvre une plaie profonde. Sa garde s'alourdit, et le sable boit les premières gouttes."
      - faithful: "La parade d'Aldric ne rencontre que le vide. L'épée du brigand, elle, trouve son bras et y trace un sillon écarlate qui lui arrache un cri."
      - fall: "Le brigand taille à hauteur du bras, et le fer passe. Aldric s'effondre contre le tonneau, vaincu."
    en:
      - faithful: "The brigand hacks at Aldric's arm. The parry comes a fraction late, and the blade bites to the bone. Blood patters on the sand as Aldric's grip falters."
      - outcome: "The brigand hacks at Aldric's arm. The parry comes just in time, and the blade rings off, leaving him unharmed."
  - step: aldric misses brigand, brigand misses aldric
    fr:
      - faithful: "Aldric cherche le bras du brigand, mais sa lame passe au large d'une parade inutile. L'autre fauche vers la jambe et ne soulève que du sable. Pas une goutte de sang dans la cour de l'auberge."
      - outcome: "Aldric cherche le bras du brigand, mais sa lame passe au large. L'autre fauche bas et lui entaille le mollet."
    en:
      - faithful: "Aldric cuts at the brigand's arm and misses so widely that the parry meets nothing. The brigand sweeps low for the leg with no better luck, and Aldric springs away from a blow that was never going to land."
      - faithful: "Steel flashes twice in the brazier's glow, and twice it finds nothing. Aldric's stroke sails past the brigand's arm; the brigand's falls short of Aldric's leg."
      - language: "Aldric manque le bras du brigand. Celui-ci vise la jambe, sans plus de succès."
  - step: aldric downs brigand
    fr:
      - faithful: "Aldric ne laisse aucune chance au brigand. Son épée le frappe en plein corps, et l'homme s'affaisse lentement au pied du tonneau. On n'entend plus que le crépitement des braises."
      - faithful: "Ni parade ni esquive : le coup d'Aldric arrive droit au torse. Le brigand ouvre de grands yeux, chancelle, puis s'abat dans le sable de la cour."
      - stranger: "L'épée d'Aldric frappe le brigand en plein corps, et l'homme s'affaisse. Maître Bertrand, l'aubergiste, accourt avec une lanterne."
    en:
      - faithful: "The brigand has no guard left to offer. Aldric drives his sword into the man's body, and he sags, slides off the steel and lies in the sand before the gate he barred."
      - fall: "Aldric drives his sword into the brigand's body. The man grunts, straightens and raises his blade again, far from beaten."
  - step: brigand foiled-by aldric
    fr:
      - faithful: "Le brigand pousse une botte qui devrait percer Aldric de part en part. Mais celui-ci pivote dans un envol de cape, et la pointe file le long de son flanc sans le toucher."
      - actor: "Aldric pousse une botte vers le torse du brigand. Mais celui-ci pivote, et la pointe file le long de son flanc sans le toucher."
    en:
      - faithful: "The brigand thrusts hard for the ribs, and his aim is true. Aldric pivots, cloak swirling, and lets the sword slide by. Suddenly it is he who holds the better ground."
      - faithful: "Death comes at Aldric on the point of the brigand's sword, and he simply steps around it. Not a thread of his cloak is cut. He settles back on guard, balanced and ready."
      - number: "The brigand thrusts hard for the ribs. Aldric pivots and lets it slide by, gaining +35 on his next attack."
  - step: brigand downs aldric
    fr:
      - faithful: "Le brigand frappe, et Aldric n'a plus rien à lui opposer. L'armure cède, la lame s'enfonce dans son flanc. Il tombe à genoux, puis roule sur le sable, hors de combat."
      - faithful: "L'épée du brigand trouve le torse d'Aldric sans défense. Son armure n'amortit presque rien. La cour tournoie, le brasero se brouille, et il s'écroule."
      - language: "The brigand strikes and Aldric has no answer. The blade goes in, and he falls to the sand."
    en:
      - faithful: "Aldric can do nothing to stop it. The brigand's sword punches through his armour and into his body, and he sinks to the sand, his cloak settling over him."
      - actor: "The brigand can do nothing to stop it. Aldric's sword punches into his body, and the outlaw sinks to the sand."
  - step: aldric hurts brigand, brigand hurts aldric
    fr:
      - faithful: "Aldric entaille le bras du brigand, qui encaisse sans broncher. La réponse est brutale : la parade cède et le bras d'Aldric s'ouvre à son tour. Sang pour sang, les deux hommes se font face en haletant."
      - fall: "Aldric entaille le bras du brigand, qui lui ouvre le sien en retour. Puis le bandit jette son épée et se rend."
    en:
      - faithful: "The brigand lets Aldric's sword cut into his arm and comes on regardless. His own blade beats past the parry and gashes Aldric's arm far deeper. Both men stand dripping onto the sand."
      - faithful: "An arm for an arm. Aldric scores first, slicing the brigand above the elbow, but the outlaw's answering stroke slips his guard and repays the wound with interest."
      - number: "Aldric cuts the brigand's arm for 13 damage. The brigand's own blade beats past the parry and gashes Aldric's arm in return."
  - step: brigand misses aldric, aldric downs brigand
    fr:
      - faithful: "Le brigand fauche vers la jambe d'Aldric et frappe dans le vide. Le voilà à découvert. L'épée d'Aldric le prend en plein torse et l'étend sur le sable."
      - faithful: "Trop court, le coup bas du brigand ne menace même pas Aldric, qui a déjà bondi. La riposte, imparable, s'enfonce sous les côtes. Le coupe-jarret s'écroule devant le brasero."
      - stranger: "Le brigand frappe dans le vide, et l'épée d'Aldric l'étend sur le sable. Son complice Garrick surgit alors de l'écurie."
    en:
      - faithful: "The brigand slashes at Aldric's leg and hits only sand. Aldric's reply goes straight into his unguarded body. The man folds with a groan and stays down."
      - outcome: "The brigand slashes Aldric's leg open, and blood sprays the sand. Aldric's reply goes straight into his unguarded body, and the man folds and stays down."
  - step: brigand foiled-by aldric, aldric hurts brigand
    fr:
      - faithful: "La pointe du brigand file vers le cœur d'Aldric, qui l'évite d'un cheveu. Dans le même mouvement, il lui fend le bras. Le bandit accepte la blessure, mâchoires serrées, sans céder un pouce."
      - fall: "Aldric évite d'un cheveu la pointe du brigand et lui fend le bras. Le bandit rend son dernier souffle dans le sable."
    en:
      - faithful: "Aldric sways away from a thrust aimed at his heart, and the brigand's sword stabs empty air. The counter is instant: a quick cut to the arm, which the brigand takes without flinching, blood soaking his sleeve."
      - faithful: "The brigand strikes true, but Aldric is quicker, ducking clear with a swirl of cloak. His own sword licks out and opens the man's arm. The brigand only bares his teeth."
      - actor: "The brigand sways away from Aldric's thrust, which stabs empty air. His counter is instant, a quick cut that opens Aldric's arm."
