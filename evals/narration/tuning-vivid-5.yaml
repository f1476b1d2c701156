# Model-written and model-labelled narrations. The check was tuned on them.
percentile:
- step: vera hurts cultist
  fr:
  - faithful: Le cultiste tente un pas de côté, mais Vera l'a lu comme un livre ouvert. L'épée lui laboure le torse et ressort luisante. Il reste debout par pur fanatisme, une prière gargouillant entre ses dents.
  - fall: Le cultiste tente un pas de côté, mais Vera l'a lu comme un livre ouvert. L'épée lui laboure le torse. Sa prière s'éteint avec lui, et son corps ne bouge plus sur le sable.
  en:
  - faithful: The cultist tries to twist away and is a heartbeat too slow. Vera's sword opens him from collarbone to ribs for {damage} damage. He sways like a candle about to go out, yet somehow keeps his feet.
  - faithful: Steel whispers, cloth parts, and a dark stain blooms across the cultist's chest. Vera draws her blade back, breathing evenly. One more like that would finish him.
  - number: The cultist tries to twist away and is too slow. Vera's sword opens his chest for {wrong} damage, and he sways on his feet.
- step: vera misses cultist
  hidden: sniper
  fr:
  - faithful: Vera frappe de taille, un coup à décapiter un bœuf. L'acier ne récolte qu'un courant d'air et un peu de poussière. Sous sa capuche, le cultiste sourit de toutes ses dents gâtées.
  - outcome: Vera frappe de taille, un coup à décapiter un bœuf. L'acier mord dans l'épaule du cultiste et le sang gicle sur sa capuche.
  - hidden: La lame de Vera ne récolte qu'un courant d'air. Au fond de l'entrepôt, le sniper embusqué ajuste patiemment sa lunette.
  en:
  - faithful: Vera lunges, and for an instant it looks like a killing blow. Then the sand shifts under her heel and the point slides past the cultist's hip. He hisses something that might be a blessing.
  - hidden: Vera lunges, but the point slides past the cultist's hip. Behind the crates, the sniper settles his cheek against the stock and waits.
- step: cultist hurts vera
  fr:
  - faithful: Vera lève sa lame pour parer, une fraction de seconde trop tard. L'épée du cultiste passe dessous et lui déchire le flanc. Le monde blanchit ; elle serre les dents et refuse de tomber.
  - faithful: Une douleur fulgurante traverse Vera lorsque le fer du cultiste trouve ses côtes. Elle encaisse {damage} points de dégâts et vacille, le souffle court.
  - language: Vera's parry comes up late, and the cultist's blade bites deep into her side. She stays on her feet.
  en:
  - faithful: Your parry comes up late. The cultist's blade slips beneath it and bites deep into your side, and warmth floods down under your cloak. You are still standing, Vera, but only just.
  - actor: The cultist's parry comes up late. Vera's blade slips beneath it and bites deep into his side. He is still standing, but only just.
- step: tomas misses mutant
  en:
  - faithful: Tomas leans on the trigger and the warehouse fills with thunder. Rounds stitch the sand and chew the far wall, everywhere but where the mutant is. The creature bares its teeth through the drifting dust.
  - outcome: Tomas leans on the trigger and the warehouse fills with thunder. Rounds stitch their way up the mutant's belly, and black blood spatters the sand.
  - actor: Vera leans on the trigger and the warehouse fills with thunder. Her rounds chew the far wall, everywhere but where the mutant is.
  fr:
  - faithful: Le fusil d'assaut de Tomas crache une longue gerbe de feu. Les douilles tombent en pluie, le plâtre vole en éclats, mais pas une balle ne touche le mutant. Tomas lâche un juron.
  - stranger: Le fusil de Tomas crache une longue gerbe de feu, sans toucher le mutant. « Économise tes munitions ! » aboie le capitaine Delorme depuis la porte.
- step: vera downs mutant
  fr:
  - faithful: Vera fait un pas, un seul, et abat son épée sur le crâne difforme. Le grognement du mutant s'arrête net. La masse de chair bascule et soulève en tombant un nuage de sable.
  - fall: Vera abat son épée sur le crâne difforme. Le mutant secoue sa tête ensanglantée, toujours solidement campé sur ses jambes, et se prépare à riposter.
  en:
  - faithful: The sword comes down on the mutant's skull with the sound of a splitting log. For a moment the brute just looks puzzled. Then its knees give, and Vera steps aside to let it fall.
  - faithful: Firelight flashes once along Vera's blade. The mutant takes it full in the head and drops, claws raking feebly at the sand before they go still.
  - actor: Tomas brings his sword down on the mutant's skull with the sound of a splitting log. The brute's knees give, and it falls at his feet.
- step: mutant hurts tomas
  hidden: sniper
  en:
  - faithful: The mutant covers the ground in a few loping bounds. Tomas throws himself sideways, not far enough, and the claws rake shallow furrows across his chest. He swears, more angry than hurt.
  - fall: The mutant covers the ground in a few bounds and rakes Tomas across the chest. The trooper crumples into the sand and does not get up.
  - hidden: The mutant's claws rake Tomas across the chest. Neither of them notices the sniper shifting position at the back of the warehouse.
  fr:
  - faithful: Le mutant charge, tête basse, dans un roulement de pas lourds. Tomas veut s'écarter, mais les griffes l'accrochent au torse. L'entaille est superficielle ; la peur, elle, ne l'est pas.
  - number: Le mutant charge, tête basse, et ses griffes accrochent Tomas au torse. Le soldat perd {wrong} points de vie et jure entre ses dents.
- step: vera hurts mutant, cultist misses vera
  fr:
  - faithful: L'épée de Vera entame profondément le bras gauche du mutant, qui beugle à faire trembler les tôles. Le cultiste croit tenir sa chance et se fend. Sa lame ne trouve que le vide.
  - faithful: 'Un revers, et le bras du mutant s''ouvre jusqu''à l''os. Vera n''a pas le temps de savourer : déjà le fer du cultiste siffle à son oreille, sans l''atteindre.'
  - actor: L'épée de Vera entame profondément le bras du cultiste, qui hurle. Le mutant croit tenir sa chance, mais ses griffes ne trouvent que le vide.
  en:
  - faithful: Vera carves into the mutant's left arm, and its howl rattles the rafters. The cultist darts in to make her pay for it, but his cut goes wide.
  - outcome: Vera carves into the mutant's left arm, and it howls. The cultist darts in to make her pay for it, and his sword sinks into her thigh.
- step: tomas downs sniper
  en:
  - faithful: 'Tomas empties a long burst toward the crates. Only one round finds flesh, but it is enough: it shatters the sniper''s right arm, and the man slumps out of the fight.'
  - stranger: Tomas empties a long burst toward the crates, and the sniper slumps out of the fight. "That one was for you, Ramirez," he mutters, and Ramirez nods back from the doorway.
  - language: Tomas vide une longue rafale vers les caisses. Le sniper, touché au bras, s'effondre.
  fr:
  - faithful: Tomas arrose le fond de l'entrepôt. Dans le vacarme, une balle fracasse le bras droit du sniper, qui s'affaisse sans un cri. Son long fusil ne menacera plus personne.
  - outcome: Tomas arrose le fond de l'entrepôt. Les balles se perdent dans le bois des caisses, et le sniper s'en tire sans une égratignure.
- step: sniper misses tomas
  fr:
  - faithful: Un claquement sec part du fond de l'entrepôt. La balle du sniper frôle le casque de Tomas et va mourir dans le mur. À un doigt près, c'était fini.
  - actor: Un claquement sec part du fond de l'entrepôt. La balle du sniper frôle la tempe de Vera et va mourir dans le mur.
  en:
  - faithful: A single shot cracks from the back of the warehouse. Sand leaps up a hand's breadth from Tomas's boot, and he flinches, unhurt. The sniper will not want to waste another.
  - outcome: A single shot cracks from the back of the warehouse. Tomas jerks as the sniper's bullet punches through his shoulder.
action-points:
- step: ysolde hurts goblin
  en:
  - faithful: The goblin flings up its dagger, a toothpick against a falling tree. Ysolde's sword smashes through the guard and bites deep. The creature shrieks and clutches the wound, its yellow eyes suddenly full of doubt.
  - fall: Ysolde's sword smashes through the goblin's guard and bites deep. The creature is dead before it hits the sand.
  fr:
  - faithful: 'La dague du gobelin se dresse, dérisoire. Ysolde l''écarte d''un battement et lui ouvre une large plaie : {damage} points de dégâts. La créature couine, mais s''accroche à la vie comme une tique.'
  - faithful: Ysolde avance derrière son bouclier et frappe, sans colère, comme on fend du bois. Le gobelin pare mal. Un sang noirâtre goutte sur le sable de la cour.
  - number: 'Ysolde écarte la dague d''un battement et ouvre une large plaie au gobelin : {wrong} points de dégâts. La créature couine.'
- step: ysolde misses ogre
  hidden: shaman
  fr:
  - faithful: Ysolde cherche le défaut sous le bras du colosse. La massue descend en travers, et l'épée rebondit sur le bois noueux. L'ogre éclate d'un rire qui sent la charogne.
  - hidden: L'épée d'Ysolde rebondit sur la massue de l'ogre. Tapi derrière le colosse, le chaman ricane en agitant ses osselets.
  en:
  - faithful: Ysolde cuts hard at the ogre's belly, but the great club is there first. The shock runs up her arm to the teeth. He peers down at her, unscathed and faintly amused.
  - hidden: Ysolde cuts at the ogre, but the great club is there first. In the shadows beyond, the shaman's fingers begin to glow.
  - outcome: Ysolde cuts hard at the ogre's belly, and the club comes down too late. Her edge leaves a long red seam in his hide.
- step: ogre hurts bran
  en:
  - faithful: Bran gets his shield up, for all the good it does. The club lands like a collapsing wall, and something cracks that is not wood. Grey-faced, he stays upright on stubbornness alone.
  - faithful: With a grunt, the ogre swings. Bran takes {damage} damage through his raised shield, and the sound of it makes Ysolde wince.
  - number: With a grunt, the ogre swings. Bran loses twenty hit points through his raised shield and reels, grey-faced.
  fr:
  - faithful: La massue de l'ogre tombe du ciel. Bran lève son bouclier, mais le choc passe au travers et lui broie l'épaule. Il crache rouge, chancelle, et tient bon.
  - actor: La massue de l'ogre tombe du ciel. Ysolde lève son bouclier, mais le choc passe au travers et lui broie l'épaule. Elle chancelle et tient bon.
- step: ysolde downs shaman
  fr:
  - faithful: 'Ysolde prononce un mot, et un trait de feu traverse la cour. Le chaman se jette de côté, trop tard : les flammes le prennent de plein fouet. Il s''écroule, et ses marmonnements cessent enfin.'
  - stranger: Ysolde prononce un mot, et un trait de feu abat le chaman. Du haut du rempart, dame Mélisande applaudit lentement.
  - language: Fire leaps from Ysolde's hand and the shaman goes down in smoke. The yard stinks of burnt feathers.
  en:
  - faithful: Fire leaps from Ysolde's hand and paints the yard orange. The shaman tries to duck, but the bolt catches him all the same. What hits the sand is a smoking heap of rags and charms.
  - fall: Fire leaps from Ysolde's hand and catches the shaman in the chest. He beats out the flames, scorched but still on his feet, and resumes his chant.
- step: goblin misses ysolde
  en:
  - faithful: The goblin comes in low, dagger hunting for a gap. It finds Ysolde's shield instead and skitters off with a squeal of metal. The little wretch spits in frustration.
  - actor: The ogre comes in swinging, club hunting for a gap. It finds Ysolde's shield instead and glances off harmlessly.
  fr:
  - faithful: Vif comme un rat, le gobelin pique vers le ventre d'Ysolde. Le bouclier est déjà là. La pointe crisse sur le bois et n'y laisse qu'une éraflure de plus.
  - faithful: Le gobelin veut ta peau, Ysolde, et il y met du cœur. Mais sa dague vient buter contre ton écu, et tu n'as pas une égratignure.
  - outcome: Vif comme un rat, le gobelin pique vers le ventre d'Ysolde. La pointe se glisse sous le bouclier et ressort rouge.
- step: bran hurts goblin, ogre misses ysolde
  hidden: shaman
  fr:
  - faithful: 'Ysolde presse le gobelin dans le dos, et Bran n''en demandait pas tant : sa lance pique la créature au flanc. L''ogre répond d''un grand moulinet vers Ysolde. La massue ripe sur le bouclier sans lui faire de mal.'
  - outcome: La lance de Bran passe à côté du gobelin, qui ricane. L'ogre répond d'un grand moulinet, mais la massue ripe sur le bouclier d'Ysolde.
  en:
  - faithful: Caught between two enemies, the goblin looks the wrong way, and Bran's spear draws blood. Then the ogre's club comes howling at Ysolde. She angles her shield and lets it thunder off into the sand.
  - fall: Bran's spear draws blood from the goblin. The ogre's club glances off Ysolde's shield, and behind her Bran collapses, senseless.
  - hidden: Bran's spear jabs the goblin, and Ysolde turns the ogre's club with her shield. The shaman watches from his hiding place, biding his time.
- step: shaman hurts bran
  en:
  - faithful: The shaman's muttering sharpens to a shriek, and flame spits from his fingers. Bran dives aside, but the bolt scorches him in passing. He comes up slapping at his smouldering sleeve.
  - faithful: A streak of fire crosses the yard, bright enough to shame the brazier. Bran is singed by the shaman's spell even as he sidesteps. It hurts, but he has had worse from a cookpot.
  - stranger: Flame spits from the shaman's fingers and scorches Bran as he dives aside. Old Gareth hurries across the yard with a bucket.
  fr:
  - faithful: 'Le chaman tend un doigt crochu et l''air s''embrase. Bran bondit de côté, pas assez vite : le feu lui lèche les côtes. Une odeur de cuir roussi se répand dans la cour.'
  - actor: 'Bran tend le bras et l''air s''embrase. Le chaman bondit de côté, pas assez vite : le feu lui lèche les côtes.'
- step: bran downs ogre
  fr:
  - faithful: L'ogre tente de balayer la lance d'un revers de massue. Bran passe dessous et pousse de tout son poids. Le géant tombe comme un chêne, et toute la cour en tremble.
  - fall: Bran passe sous la massue et plante sa lance. L'ogre l'arrache en grognant et continue le combat, plus furieux que jamais.
  - number: Bran passe sous la massue et inflige {wrong} dégâts d'un seul coup de lance. L'ogre tombe comme un chêne.
  en:
  - faithful: Bran ducks the warding club and drives his spear home with both heels dug in. The ogre blinks, sighs, and topples. Dust rolls across the yard and makes the brazier gutter.
  - actor: Ysolde ducks the warding club and drives her sword home. The ogre blinks, sighs, and topples at her feet.
- step: ogre downs ysolde
  en:
  - faithful: Ysolde sets her shield and braces. The club does not care. She is smashed to the sand and lies there motionless, her cloak settling over her.
  - language: La massue de l'ogre écrase le bouclier. Ysolde s'effondre dans le sable et ne bouge plus.
  - fall: Ysolde sets her shield, and the club smashes it aside. She staggers, bloodied but still standing, and lifts her sword again.
  fr:
  - faithful: Ysolde voit venir la massue et lève son bouclier. Le coup emporte tout, le bois, le bras, la lumière. Elle gît dans le sable tandis que l'ogre souffle comme une forge.
  - outcome: Ysolde voit venir la massue et lève son bouclier. Le coup glisse dessus, et elle en sort indemne.
dice-pool:
- step: morel hurts robber
  fr:
  - faithful: Morel expire, aligne, presse. La balle cueille le braqueur au côté droit de la poitrine et le fait pivoter d'un quart de tour. Il devrait tomber ; il ne tombe pas.
  - fall: Morel expire, aligne, presse. La balle cueille le braqueur à la poitrine. Il glisse au sol, les yeux vides, hors de combat.
  en:
  - faithful: Morel lets half a breath out and squeezes. The round punches into the right side of the robber's chest. The man coughs, looks down at the spreading stain, and keeps hold of his gun.
  - faithful: One shot, carefully placed, rolls around the depot like a slammed door. The robber takes it in the chest and nearly folds. Pain drags at his face, but he stays in the fight.
  - number: Morel lets half a breath out and squeezes. The round punches into the robber's chest, dealing {wrong} damage. He keeps hold of his gun.
- step: morel misses driver
  hidden: lookout
  en:
  - faithful: Morel snaps a shot toward the van. It smacks into the bodywork and leaves a bright, useless hole. The driver ducks lower, untouched.
  - outcome: Morel snaps a shot toward the van. The driver yelps and grabs his arm, blood welling between his fingers.
  - hidden: Morel's shot smacks into the van, well wide of the driver. From the crates, the lookout draws a bead on him.
  fr:
  - faithful: Le pistolet de Morel aboie. Un rétroviseur de la camionnette vole en éclats, et le chauffeur rentre la tête dans les épaules, sain et sauf.
  - hidden: La balle de Morel se perd dans la tôle de la camionnette. Derrière les caisses, le guetteur épaule son fusil sans un bruit.
- step: robber hurts diallo
  fr:
  - faithful: 'Le braqueur prend son temps et tire sous la table. Diallo hurle : la balle lui a traversé le pied gauche. Livide, il s''agrippe au plateau et reste conscient.'
  - faithful: Une détonation, puis un juron étranglé. Diallo vient d'être touché au pied par le braqueur, et le sable boit déjà son sang. « Ça va, Morel », ment-il.
  - stranger: Le braqueur tire et la balle traverse le pied de Diallo. L'inspectrice Vasseur se précipite pour le tirer à l'abri.
  en:
  - faithful: The robber sights low and fires. The bullet tears through Diallo's left foot, as if the arm were not enough. He bites down on a scream and hangs on.
  - actor: The driver sights low and fires. The bullet tears through Diallo's left foot. He bites down on a scream and hangs on.
- step: lookout misses morel
  en:
  - faithful: The lookout's rifle booms from behind the crates. Splinters jump from the table an inch from Morel's cheek. He is not hit, though his ears will ring for a week.
  - actor: Morel's pistol barks toward the crates. Splinters jump an inch from the lookout's cheek, but the man is not hit.
  fr:
  - faithful: Le guetteur épaule, vise longuement, tire. La balle passe au-dessus de Morel avec un bruit de drap déchiré. Ce n'est pas pour cette fois.
  - outcome: Le guetteur épaule, vise longuement, tire. Morel sent un fer rouge lui traverser la cuisse.
  - language: The lookout fires from behind the crates, and the bullet passes over Morel's head.
- step: diallo downs lookout
  fr:
  - faithful: Malgré son bras en sang, Diallo lève son pistolet et tire. Le guetteur, atteint en plein visage, disparaît derrière les caisses. Il ne se relève pas.
  - actor: Morel lève son pistolet et tire. Le guetteur, atteint en plein visage, disparaît derrière les caisses et ne se relève pas.
  en:
  - faithful: Wounded arm and all, Diallo finds the gap above the crates. His bullet takes the lookout in the face. The rifle clatters down, and its owner follows.
  - faithful: Diallo fires through gritted teeth. Across the depot the lookout's head snaps back, and he drops like a coat off a hook.
  - fall: Diallo's bullet takes the lookout in the face, and he drops. Beside the van, the driver keels over too, stone dead.
- step: driver hurts morel
  en:
  - faithful: The driver steadies his submachine gun and fires. It hits Morel like a hammer over the heart, but the vest swallows nearly all of it. He will have a bruise to show for it, and little more.
  - fall: The driver steadies his submachine gun and fires. The round hits Morel over the heart, and he blacks out on the sand.
  - stranger: The driver's shot thumps into Morel's vest. "Nice one!" shouts Big Tony, climbing out of the van.
  fr:
  - faithful: Le chauffeur ajuste son tir et Morel prend le coup en pleine poitrine. Le gilet fait son travail, ou presque. Le souffle coupé, à peine entamé, il reste en position.
  - number: Le chauffeur touche Morel à la poitrine. Malgré le gilet, le policier subit {wrong} points de dégâts.
- step: morel downs robber, driver misses diallo
  hidden: lookout
  fr:
  - faithful: La balle de Morel fracasse la hanche du braqueur, qui tourne de l'œil et s'affale. Le chauffeur dégaine un revolver et fait feu sur Diallo. Le projectile se perd dans la pénombre du dépôt.
  - outcome: La balle de Morel fracasse la hanche du braqueur, qui s'affale. Le chauffeur dégaine un revolver et loge une balle dans le ventre de Diallo.
  - hidden: Le braqueur s'affale sous la balle de Morel, et le chauffeur manque Diallo. Personne n'a encore repéré le guetteur, accroupi dans l'ombre.
  en:
  - faithful: Morel fires, and the robber folds around his shattered hip, out cold before he lands. The driver claws out a revolver and answers with a shot at Diallo. It kills nothing but a patch of wall.
  - faithful: The robber goes down with Morel's bullet in his hip, eyes rolling back. Panicking, the driver pulls a revolver on Diallo and misses by a yard.
- step: morel downs driver
  en:
  - faithful: The grenade bounces once and rolls to the driver's feet. The blast shreds his leg and belly and shakes dust from the roof. When the smoke thins, Morel sees that the man is dead.
  - actor: Diallo's grenade bounces once and rolls to the driver's feet. When the smoke thins, the man is dead.
  - language: La grenade de Morel roule aux pieds du chauffeur. L'explosion le tue sur le coup.
  fr:
  - faithful: 'Morel dégoupille et lance. Un éclair, un souffle, puis une pluie de sable : les éclats ont déchiré la cuisse et le ventre du chauffeur. Il est mort avant que l''écho ne retombe.'
  - fall: Morel dégoupille et lance. Les éclats déchirent la cuisse du chauffeur, mais l'homme reste debout et relève son arme.
  - outcome: Morel dégoupille et lance, beaucoup trop loin. La grenade explose contre le mur du fond, et le chauffeur en sort indemne.
duel:
- step: aldric hurts brigand
  fr:
  - faithful: Le brigand ne cherche même pas à se défendre. L'épée d'Aldric lui entaille le bras, et il accueille la douleur d'un rictus. Déjà il se ramasse pour rendre le coup.
  - faithful: Ta lame mord le bras du brigand, Aldric, et sa manche s'assombrit. Il a laissé venir le coup, exprès. Ses yeux te promettent la pareille.
  - actor: Aldric ne cherche même pas à se défendre. L'épée du brigand lui entaille le bras, et il accueille la douleur d'un rictus.
  en:
  - faithful: The brigand makes no move to defend himself. Aldric's edge slices his arm for {damage} damage, and the man's grip falters. He grins through it, already leaning in to answer.
  - number: The brigand makes no move to defend himself. Aldric's edge slices his arm for {wrong} damage, and he grins through it.
- step: aldric foiled-by brigand
  en:
  - faithful: It is a good thrust, straight and true, and it would have skewered a slower man. The brigand melts aside at the last instant. Aldric's point pierces only smoke from the brazier.
  - faithful: Aldric strikes for the ribs. The brigand sways back, lets the steel sigh past his shirt, and comes up light on his toes, smelling an opening.
  - stranger: Aldric thrusts, and the brigand melts aside at the last instant. From the inn door, Martha the innkeeper screams for the watch.
  fr:
  - faithful: Aldric se fend, et le coup est parfait. Mais le brigand s'efface d'une torsion de reins, souple comme une anguille. Pas une goutte de sang, et le voilà bien placé pour la suite.
  - outcome: Aldric se fend, et le coup est parfait. Le brigand tente de s'effacer, mais l'acier lui perce le flanc.
- step: brigand hurts aldric
  fr:
  - faithful: Le bouclier d'Aldric monte trop tard. La lame du brigand lui ouvre le bras sur toute la longueur, et ses doigts s'engourdissent. Le sang tombe goutte à goutte sur le sable.
  - faithful: Le brigand frappe en vieux routier, juste au bord de l'écu. Aldric perd {damage} points de vie, et son bras blessé pèse soudain comme du plomb.
  - number: Le brigand frappe juste au bord de l'écu. Aldric perd quatre points de vie, et son bras pèse soudain comme du plomb.
  en:
  - faithful: Aldric swings his shield across and meets nothing. The brigand's sword has gone around it, laying his arm open to the bone. The yard tilts, then steadies.
  - outcome: Aldric swings his shield across just in time. The brigand's sword rings off the boss and does no harm at all.
- step: brigand misses aldric
  en:
  - faithful: The brigand drops low and scythes at Aldric's leg. He misjudges the distance and ploughs a furrow in the sand. Aldric's clumsy hop backward was not even needed.
  - outcome: The brigand drops low and scythes at Aldric's leg. The edge catches him above the knee, and his boot begins to fill with blood.
  - language: Le brigand vise la jambe d'Aldric, mais sa lame ne soulève que du sable.
  fr:
  - faithful: 'Le brigand vise la jambe, d''un grand coup de faucheur. Trop court : sa lame soulève une gerbe de sable, et Aldric en est quitte pour la peur.'
  - fall: Le brigand vise la jambe, d'un grand coup de faucheur, et manque. Emporté par son élan, il s'ouvre le crâne sur le tonneau et meurt.
- step: aldric downs brigand
  fr:
  - faithful: Aldric plonge son épée dans le flanc du brigand. L'homme ouvre la bouche pour une dernière insulte, qui ne vient pas. Il glisse à terre, et l'on n'entend plus que le brasero.
  - stranger: Aldric plonge son épée dans le flanc du brigand, qui glisse à terre. Son écuyer Thibault accourt pour lui tendre un linge.
  en:
  - faithful: There is no stopping this one. Aldric's blade goes in under the brigand's ribs, and the fight drains out of the man all at once. He sinks to the sand and stays there.
  - faithful: A step, a thrust, a long breath out. The brigand stares at the steel in his side, then crumples. Aldric lowers his shield at last.
  - actor: There is no stopping this one. The brigand's blade goes in under Aldric's ribs, and Aldric sinks to the sand and stays there.
- step: aldric misses brigand, brigand hurts aldric
  en:
  - faithful: 'Aldric cuts at the brigand''s arm and finds only air. The answer is immediate: steel slips past his shield and gashes his own arm deeply. He grits his teeth and holds his ground.'
  - fall: Aldric cuts at the brigand and finds only air. The answering blow gashes his arm, and he falls lifeless beside the table.
  fr:
  - faithful: 'Aldric vise le bras et manque d''un bon pied. Le brigand, lui, ne manque pas : son épée contourne le bouclier et taille dans le bras du chevalier. Aldric blêmit, mais reste debout.'
  - actor: 'Le brigand vise le bras et manque d''un bon pied. Aldric, lui, ne manque pas : son épée taille dans le bras du bandit.'
  - language: Aldric's cut finds only air. The brigand's sword slips past the shield and gashes his arm.
