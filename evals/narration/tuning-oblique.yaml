# Model-written and model-labelled narrations in an oblique style, on which the check was tuned.
percentile:
  - step: vera hurts mutant
    fr:
      - faithful: "Ça pue la poudre et la bête. Vera ne réfléchit pas, elle frappe, et quelque chose de noir et d'épais se met à couler le long du bras difforme du mutant. Il rugit, plus furieux qu'affaibli."
      - outcome: "Ça pue la poudre et la bête. Vera frappe, mais le mutant s'est déjà déporté sur la gauche ; elle ne brasse que de la fumée."
      - fall: "Vera vise entre les deux yeux du mutant. La chose fait encore trois pas, puis sa masse entière s'abat en travers du brasero, et c'est terminé."
    en:
      - faithful: "There is nothing elegant about it. Vera picks her moment, and the mutant's hide parts like wet canvas. It lurches, shakes its great head, and fixes her with one yellow eye."
      - actor: "There is nothing elegant about it. The mutant picks its moment and lays Vera's forearm open to the bone."
      - number: "Vera catches the mutant under the ribs, and it loses {wrong} hit points. The stench is appalling."
  - step: cultist misses vera
    fr:
      - faithful: "« Pour le Maître ! » braille le cultiste en se précipitant sur Vera. Elle n'a qu'à tourner les épaules : l'acier passe, emporte un fil de sa cape, et c'est tout."
      - outcome: "« Pour le Maître ! » braille le cultiste en se précipitant sur Vera. Une brûlure lui court le long des côtes, et sa chemise devient poisseuse."
      - stranger: "Le cultiste se précipite sur Vera et la manque. Frère Anselme, resté près de la porte, lève les bras au ciel."
    en:
      - faithful: "Spittle flying, the cultist throws everything he has at Vera. All he gets for it is a mouthful of sand and her contempt; the blade never comes near."
      - outcome: "Spittle flying, the cultist throws everything he has at Vera. She feels the edge grate on her collarbone, and her arm goes numb."
      - language: "Le cultiste se jette sur Vera, l'écume aux lèvres, et ne trouve que le vide."
  - step: tomas downs mutant, sniper misses tomas
    fr:
      - faithful: "Tomas tient bon sur ses appuis et laisse le mutant venir à lui ; à bout portant, le monstre n'a aucune chance et roule dans le sable, secoué d'un dernier spasme. Le sniper veut le venger. Sa balle fait tinter le brasero, deux mètres trop à gauche."
      - fall: "Tomas touche le mutant, qui grogne et continue d'avancer comme si de rien n'était. La balle du sniper fait tinter le brasero."
      - outcome: "Tomas abat le mutant à bout portant. Le sniper le venge aussitôt : sa balle emporte un morceau de l'oreille de Tomas."
    en:
      - faithful: "Tomas waits until he can smell the mutant, then ends it; the carcass ploughs a trench in the sand and comes to rest at his boots. From the crates, the sniper tries to even the score and manages only to put a new hole in the roof."
      - fall: "Tomas hurts the mutant badly, and it keeps coming. The sniper's shot goes into the roof."
      - actor: "Vera waits until she can smell the mutant, then kills it. The sniper fires at Tomas and misses."
  - step: vera downs cultist
    hidden: mutant
    fr:
      - faithful: "Un seul geste, presque paresseux. Le cultiste regarde Vera, puis la tache qui s'étend sur sa robe, et se couche dans le sable comme un enfant fatigué."
      - hidden: "Vera règle son compte au cultiste, qui s'écroule. Tapi dans le noir, le mutant renifle l'odeur du sang."
    en:
      - faithful: "Vera does not even slow down. The cultist's prayer ends in a gurgle, and he is on his face in the sand before the echo dies."
      - hidden: "Vera cuts the cultist down. Somewhere in the dark, the mutant licks its lips."
  - step: vera misses cultist, tomas hurts mutant, cultist hurts vera
    fr:
      - faithful: "L'attaque de Vera est trop téléphonée, et le cultiste la voit venir de loin. Pendant que Tomas arrache un grondement de souffrance au mutant, le fanatique profite de l'ouverture : Vera sent une ligne de feu lui barrer la hanche."
      - outcome: "L'épée de Vera ouvre le front du cultiste. Tomas blesse le mutant, et le cultiste, aveuglé, parvient tout de même à entailler Vera."
    en:
      - faithful: "Vera overreaches, and the cultist slides away from her point. Tomas does better, knocking a spray of ichor from the mutant's shoulder. Then the cultist is inside Vera's guard, and his blade comes away wet."
      - outcome: "Vera overreaches and misses the cultist. Tomas wounds the mutant. Then the cultist lunges, but Vera knocks his blade away with contempt."
action-points:
  - step: ysolde hurts goblin
    fr:
      - faithful: "Par les Sept, que cette vermine est rapide ! Pas assez, cependant : Ysolde l'accroche du bout de l'épée, et le gobelin y laisse la moitié d'une oreille."
      - fall: "Ysolde accroche le gobelin du bout de l'épée. La petite créature tournoie et retombe, raide morte, dans les braises."
      - outcome: "Que cette vermine est rapide ! L'épée d'Ysolde arrive une éternité après que le gobelin a filé entre ses jambes."
    en:
      - faithful: "And so Ysolde, shield high, bore down upon the goblin. Her sword sang once, and the wretch went hopping backwards with a torn shoulder and murder in its eyes."
      - outcome: "And so Ysolde, shield high, bore down upon the goblin. Her sword sang once, and the wretch skipped under it, entirely whole."
      - stranger: "Ysolde gashes the goblin's shoulder. Its shriek brings a troll lumbering out of the tunnel."
  - step: ogre hurts bran, shaman misses ysolde
    fr:
      - faithful: "La massue de l'ogre rattrape Bran à mi-course, avec le bruit d'une porte qu'on enfonce ; il en a les larmes aux yeux et le bras tout engourdi. Le chaman, lui, postillonne une incantation vers Ysolde, dont il ne sort qu'une odeur de cochon grillé et une traînée de suie sur le mur."
      - fall: "La massue de l'ogre rattrape Bran à mi-course et lui brise la nuque. Il est mort avant d'avoir compris. Le chaman rate Ysolde."
      - actor: "Bran rattrape l'ogre à mi-course et lui perce le flanc. Le chaman rate Ysolde."
    en:
      - faithful: "The ogre's club meets Bran with the sound of a dropped anvil, and he tastes copper. Meanwhile the shaman points a crooked finger at Ysolde; the bolt of fire curls off to the left and blackens a patch of wall."
      - outcome: "The ogre's club meets Bran with the sound of a dropped anvil. The shaman points a crooked finger at Ysolde, and her cloak and hair go up in flames as she screams."
      - number: "The ogre clubs Bran for {wrong} points. The shaman's fire misses Ysolde."
  - step: ysolde downs ogre
    fr:
      - faithful: "On en fera des chansons. Ysolde prend appui sur la table, s'élance, et son épée disparaît jusqu'à la garde dans le cou de l'ogre ; toute la salle tremble quand il touche terre."
      - fall: "Ysolde s'élance et son épée entame le cou de l'ogre. Il la chasse comme une mouche, plus vivant que jamais, et relève sa massue."
      - language: "They will sing of this. Ysolde leaps from the table, and the ogre falls with her sword in its neck."
    en:
      - faithful: "They will sing of this one. Ysolde goes up off the table, both hands on the hilt, and the ogre sways like a tower before measuring its length on the sand."
      - actor: "They will sing of this one. Bran goes up off the table and slays the ogre with a single thrust."
      - fall: "Ysolde drives her sword into the ogre's neck. With its last strength it flattens her, and Ysolde lies dead beside it."
  - step: bran misses ogre, shaman hurts ysolde
    fr:
      - faithful: "Bran y met tout son cœur, hélas pas toute son adresse, et l'ogre contemple avec curiosité le fer qui lui passe sous le nez. Le chaman ricane. Son trait de feu atteint Ysolde à l'épaule, et une odeur de cuir brûlé emplit la pièce."
      - outcome: "Bran y met tout son cœur, et le fer s'enfonce d'un bon pied dans la panse de l'ogre. Le trait de feu du chaman atteint Ysolde à l'épaule."
    en:
      - faithful: "Bran's thrust is brave, well meant, and about a foot to the left of the ogre. The shaman has better luck: green fire splashes over Ysolde, and she hisses through her teeth."
      - outcome: "Bran's thrust goes wide of the ogre. The shaman has no better luck, and his green fire splashes harmlessly off Ysolde's shield."
  - step: goblin misses ysolde
    hidden: ogre
    fr:
      - faithful: "Le gobelin tente un coup bas, vicieux comme lui. Ysolde baisse les yeux sur la petite lame qui crisse contre sa jambière, et hausse un sourcil."
      - hidden: "Le gobelin tente un coup bas et rate Ysolde. Personne n'a encore remarqué l'ogre."
    en:
      - faithful: "The goblin goes low and dirty, as goblins do. Ysolde lifts her foot out of the way and looks at it with something like pity."
      - fall: "The goblin goes low and dirty, as goblins do. Ysolde's leg folds under her, and she collapses, out of the fight."
dice-pool:
  - step: morel misses robber
    fr:
      - faithful: "Morel tire. Trop vite, trop crispé. Derrière le braqueur, une bouteille explose sur son étagère."
      - outcome: "Morel tire. Le braqueur se casse en deux, les mains sur l'estomac, et son blouson vire au rouge."
      - number: "Morel vide 14 cartouches sur le braqueur sans le toucher."
    en:
      - faithful: "Morel squeezes one off. Lousy shot. The robber flinches anyway, brick dust settling on his ski mask."
      - outcome: "Morel squeezes one off. Good shot. The robber yells and grabs at his thigh."
      - stranger: "Morel fires and misses the robber. Over the radio, Captain Reyes demands to know what is going on."
  - step: robber hurts morel, diallo misses robber
    fr:
      - faithful: "Le braqueur arrose au jugé, et Morel prend comme un coup de marteau dans le flanc. Ça chauffe, ça coule. Diallo réplique d'une main qui tremble ; le pruneau va se ficher dans la table."
      - fall: "Le braqueur arrose au jugé et touche Morel. Diallo réplique, et le braqueur s'écroule, une balle dans le front."
      - actor: "Le guetteur arrose au jugé et touche Morel au flanc. Diallo tire sur le braqueur et le rate."
    en:
      - faithful: "The robber's gun barks, and somebody seems to have kicked Morel in the side; the warmth comes a second later. Diallo shoots back one-handed and kills a light fitting."
      - outcome: "The robber's gun barks, and the slug buries itself in the wall a foot from Morel. Diallo shoots back one-handed and misses."
      - fall: "The robber shoots Morel in the side. Diallo fires back and misses, and the robber throws down his gun and surrenders."
  - step: morel downs driver
    fr:
      - faithful: "Deux mains sur la crosse, comme au stand. Morel presse la détente et le chauffeur pique du nez, soudain très calme. Il ne conduira plus personne."
      - fall: "Deux mains sur la crosse, comme au stand. Morel touche le chauffeur à l'épaule ; l'autre gueule, change de main et cherche une cible."
      - stranger: "Morel abat le chauffeur. Une femme sort en hurlant de derrière le comptoir."
    en:
      - faithful: "Two hands, front sight, press. Morel's round takes the driver high in the chest, and he goes over backwards and stays there."
      - actor: "Two hands, front sight, press. Diallo shoots the driver high in the chest, and he goes over backwards and stays there."
      - language: "Morel fires. Le chauffeur part en arrière et ne se relève pas."
  - step: morel hurts robber, lookout misses morel, driver misses morel
    fr:
      - faithful: "La balle de Morel fait pivoter le braqueur, qui se rattrape au tonneau en laissant dessus une main rouge. Le guetteur et le chauffeur ouvrent le feu ensemble. Beaucoup de bruit, beaucoup de plâtre, et pas une égratignure."
      - outcome: "La balle de Morel blesse le braqueur. Le guetteur tire et manque, mais le chauffeur, lui, atteint Morel au genou."
    en:
      - faithful: "Morel puts one in the robber, who sags against the barrel and leaves a red handprint on it. The lookout and the driver open up together. Lots of noise, lots of plaster, and none of it finds Morel."
      - outcome: "Morel puts one in the robber. The lookout misses, but the driver's bullet smashes Morel's knee."
  - step: diallo hurts robber
    hidden: lookout
    fr:
      - faithful: "Diallo a la vue qui se brouille, mais le bras tient. Le coup part, et le braqueur lâche un cri aigu en portant la main à son épaule."
      - hidden: "Diallo blesse le braqueur. Sur le toit, le guetteur ajuste tranquillement son arme."
    en:
      - faithful: "Diallo can barely see straight, but the arm holds. The gun kicks, and the robber lets out a high, surprised noise and claps a hand to his shoulder."
      - hidden: "Diallo wounds the robber. Up on the roof, the lookout takes his time."
duel:
  - step: aldric misses brigand, brigand hurts aldric
    fr:
      - faithful: "Messire Aldric porta une botte magnifique, à laquelle il ne manqua que d'arriver. Le brigand, homme sans éducation, n'attendit point la suivante et lui fendit le cuir de l'épaule."
      - actor: "Le brigand porta une botte qui n'arriva point. Aldric n'attendit pas la suivante et lui fendit l'épaule."
      - fall: "Aldric manque sa botte. Le brigand lui passe son épée au travers du corps, et le chevalier rend son âme à Dieu."
    en:
      - faithful: "Aldric's cut is a thing of beauty, and the brigand admires it from a safe distance. His own is ugly, quick and low, and it leaves Aldric limping."
      - outcome: "Aldric's cut is a thing of beauty, and it splits the brigand's eyebrow. The reply is ugly and low, and leaves Aldric limping."
      - number: "Aldric misses, and the brigand makes him pay: 37 points of damage, straight through the mail."
  - step: aldric foiled-by brigand
    fr:
      - faithful: "Aldric croit tenir l'ouverture et s'y engouffre. Mais le brigand connaît la musique : il n'y a plus personne au bout de l'épée."
      - outcome: "Aldric tient l'ouverture et s'y engouffre. Le brigand étouffe un gémissement, la manche soudain trempée."
    en:
      - faithful: "For an instant Aldric has him. Then the brigand twists like an eel, and the stroke that should have opened his ribs is spent on nothing."
      - outcome: "For an instant the brigand is wide open. Aldric's stroke goes in between two ribs and grates on the way out."
  - step: brigand downs aldric
    fr:
      - faithful: "Le bouclier d'Aldric pèse une tonne, et le brigand le sait. Le coup arrive par-dessus. Le chevalier met un genou en terre, puis l'autre, et la lumière du brasero s'éloigne tout doucement."
      - actor: "Le brigand est à bout, et Aldric le sait. Le coup arrive par-dessus, et le brigand s'effondre sans un mot."
      - fall: "Le coup du brigand arrive par-dessus le bouclier et sonne Aldric. Le chevalier secoue la tête, crache, et repart de plus belle."
    en:
      - faithful: "Aldric's shield has grown so heavy. The brigand's blade comes over the rim, and the knight kneels, then lies down, and the firelight goes a long way off."
      - fall: "The brigand's blade comes over the rim and bloodies Aldric's scalp. The knight spits, grins, and lifts his sword once more."
      - stranger: "The brigand strikes Aldric down. Isolde runs from the shadows and throws herself across the body."
  - step: aldric hurts brigand, brigand hurts aldric
    fr:
      - faithful: "Les deux hommes se rendent coup pour coup. Aldric marque le brigand à la joue ; le brigand lui laisse en souvenir une longue estafilade sur l'avant-bras."
      - outcome: "Aldric marque le brigand à la joue. Le brigand veut lui rendre la pareille, mais sa lame glisse sur le bouclier sans rien trouver."
    en:
      - faithful: "It is a fair trade, as these things go. Aldric notches the brigand's ear, and the brigand pays him back with an inch of steel above the hip."
      - outcome: "Aldric notches the brigand's ear. The brigand tries to pay him back, but Aldric steps away untouched."
  - step: brigand misses aldric
    fr:
      - faithful: "Le brigand souffle comme un bœuf et frappe comme un bûcheron. Aldric, poliment, lui laisse la place, et la lame va sonner contre le tonneau."
      - language: "The brigand swings like a woodcutter, and Aldric politely makes room for it."
    en:
      - faithful: "The brigand swings like a man splitting logs. Aldric politely makes room for it, and the barrel takes the worst."
      - actor: "Aldric swings like a man splitting logs. The brigand politely makes room for it, and the barrel takes the worst."
