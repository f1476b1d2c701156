# Model-written and model-labelled narrations, on which the check was tuned.
# A `direct` style names each outcome, as the narration prompt asks; an `oblique` one only hints at it.
percentile:
  - step: vera misses mutant, mutant hurts vera
    style: direct
    fr:
      - faithful: "Vera tente de stopper le mutant d'une balle, mais le coup part trop tôt et s'en va trouer la tôle du toit. L'instant d'après, il est sur elle, et ses griffes lui ouvrent la cuisse. Elle recule en boitant."
      - outcome: "Vera stoppe le mutant d'une balle dans le genou. L'instant d'après, il est sur elle, et ses griffes lui ouvrent la cuisse."
      - fall: "Vera rate le mutant. Il est sur elle l'instant d'après, et ses griffes la laissent étendue sur le sable, sans connaissance."
    en:
      - faithful: "Vera tries to stop the mutant with a snap shot, but fires too early and holes the tin roof. A moment later it is on her, and its claws open her thigh. She backs away, limping."
      - outcome: "Vera fires too early and misses the mutant. A moment later it is on her, but she rolls clear and its claws close on sand."
      - stranger: "Vera misses the mutant, and its claws open her thigh. Father Ignatius drags her back towards the door."
  - step: tomas downs cultist
    style: direct
    hidden: sniper
    fr:
      - faithful: "Tomas se décale pour dégager sa ligne de tir et fait feu. Frappé entre les omoplates, le cultiste bat des bras, renverse un tabouret et s'écroule aux pieds de Vera, hors de combat."
      - actor: "Vera se décale et fait feu. Frappé entre les omoplates, le cultiste s'écroule, hors de combat."
      - hidden: "Tomas abat le cultiste. Le sniper, toujours invisible, change de position."
    en:
      - faithful: "Tomas sidesteps for a clear line and fires. Struck between the shoulder blades, the cultist flings out his arms and collapses at Vera's feet, out of the fight."
      - fall: "Tomas finds a clear line and fires. Struck in the shoulder, the cultist screams his god's name and fights on."
  - step: vera hurts cultist, tomas misses mutant, cultist misses vera
    style: direct
    fr:
      - faithful: "L'épée de Vera trace un sillon sanglant sur le torse du cultiste. Tomas, lui, gaspille ses cartouches sur un mutant trop rapide. Le cultiste veut se venger, mais sa lame tremblante passe à côté de Vera."
      - outcome: "L'épée de Vera trace un sillon sanglant sur le torse du cultiste. Tomas crible le mutant de balles. Le cultiste veut se venger, mais passe à côté."
    en:
      - faithful: "Vera's sword draws a bloody furrow down the cultist's chest. Tomas wastes his shots on a mutant that will not keep still. The cultist tries for revenge, but his shaking blade goes nowhere near Vera."
      - number: "Vera cuts the cultist for {wrong} damage. Tomas misses the mutant, and the cultist misses Vera."
  - step: mutant misses tomas
    style: oblique
    fr:
      - faithful: "Tomas pourra raconter qu'il a compté les dents du mutant. Il pourra le raconter, c'est l'essentiel : les griffes n'ont eu que son écharpe."
      - outcome: "Tomas a pu compter les dents du mutant. Il en retrouve une dans son épaule."
    en:
      - faithful: "Tomas gets to count the mutant's teeth. The claws, happily, get only his scarf."
      - language: "Tomas a pu compter les dents du mutant, et les griffes n'ont eu que son écharpe."
  - step: vera downs sniper
    style: oblique
    fr:
      - faithful: "Vera envoie sa réponse par-dessus les caisses. Le fusil du sniper glisse, tombe, et son propriétaire ne tarde pas à le suivre."
      - fall: "Vera envoie sa réponse par-dessus les caisses. Le sniper, éraflé, réplique par une bordée d'injures."
    en:
      - faithful: "Vera sends her answer over the crates. The sniper's rifle clatters to the floor, and its owner follows."
      - actor: "Tomas sends his answer over the crates. The sniper's rifle clatters to the floor, and its owner follows."
action-points:
  - step: ysolde hurts shaman, shaman misses ysolde
    style: direct
    fr:
      - faithful: "Ysolde traverse la fumée du brasero et frappe le chaman à l'épaule, faisant voler ses amulettes. Le sorcier glapit et lui crache une gerbe de feu au visage, mais la douleur fausse son geste et les flammes se perdent sous la voûte."
      - outcome: "Ysolde frappe le chaman à l'épaule. Le sorcier glapit et lui crache une gerbe de feu qui lui brûle cruellement le visage."
      - fall: "Ysolde traverse la fumée et décapite le chaman. Ses amulettes roulent sur le sable."
    en:
      - faithful: "Ysolde comes through the brazier's smoke and hacks into the shaman's shoulder, scattering its charms. It screeches and spits fire at her, but pain spoils the spell and the flames spend themselves on the ceiling."
      - actor: "Bran comes through the smoke and hacks into the shaman's shoulder. It screeches and spits fire at him, but misses."
      - outcome: "Ysolde comes through the smoke and swings, but the shaman scuttles out of range. It spits fire at her and misses."
  - step: bran downs ogre
    style: direct
    fr:
      - faithful: "Bran plante ses talons dans le sable et reçoit l'ogre sur la pointe de sa lance. Le géant s'y empale, pousse un mugissement étonné, et s'abat comme un chêne, écrasant la table."
      - fall: "Bran reçoit l'ogre sur la pointe de sa lance. Le géant mugit, arrache le fer de son ventre et avance encore."
      - stranger: "Bran terrasse l'ogre. Le roi Théodric, du haut de la galerie, applaudit."
    en:
      - faithful: "Bran sets his heels in the sand and takes the ogre on the point of his spear. The giant gives one puzzled bellow and topples like an oak, flattening the table."
      - actor: "The ogre sets its heels in the sand and crushes Bran with one swing. He does not get up."
      - language: "Bran reçoit l'ogre sur sa lance, et le géant s'abat comme un chêne."
  - step: goblin misses ysolde, ogre hurts bran
    style: direct
    hidden: shaman
    fr:
      - faithful: "Le gobelin se faufile et cherche les jarrets d'Ysolde, mais sa dague ne rencontre que l'acier du bouclier. Bran a moins de chance : la massue de l'ogre le percute à l'épaule et lui arrache un cri."
      - outcome: "Le gobelin se faufile et plante sa dague dans le mollet d'Ysolde. La massue de l'ogre percute Bran à l'épaule."
      - hidden: "Le gobelin manque Ysolde, et l'ogre blesse Bran. Un chaman marmonne derrière le pilier."
    en:
      - faithful: "The goblin scurries in and stabs at Ysolde's ankles, but its dagger only scratches her shield. Bran is less lucky: the ogre's club smashes into his shoulder and drives a cry out of him."
      - fall: "The goblin misses Ysolde. The ogre's club smashes into Bran's skull, killing him outright."
      - hidden: "The goblin misses Ysolde, and the ogre wounds Bran. A shaman mutters behind the pillar."
  - step: ysolde hurts ogre
    style: oblique
    fr:
      - faithful: "Il y a beaucoup d'ogre, et Ysolde n'a que l'embarras du choix. Elle opte pour le genou ; le beuglement qui suit lui donne raison."
      - outcome: "Il y a beaucoup d'ogre, et Ysolde trouve pourtant le moyen de taper ailleurs."
    en:
      - faithful: "There is a great deal of ogre to choose from. Ysolde picks the knee, and the noise that follows suggests she chose well."
      - outcome: "There is a great deal of ogre to choose from. Ysolde somehow finds the gap beside it."
  - step: shaman misses bran
    style: oblique
    fr:
      - faithful: "Les esprits du chaman ont la tête ailleurs. Bran sent à peine un courant d'air tiède."
      - number: "Le chaman manque Bran, qui perd tout de même 4 points de vie."
    en:
      - faithful: "The shaman's spirits are busy elsewhere. Bran notices a warm draught, no more."
      - outcome: "The shaman's spirits are listening. Bran smells his own beard cooking."
dice-pool:
  - step: robber misses morel, morel hurts robber
    style: direct
    fr:
      - faithful: "Le braqueur tire le premier, et sa balle fait éclater un carreau derrière Morel. Celui-ci riposte sans trembler ; le projectile traverse l'avant-bras du braqueur, qui hurle et se plaque contre les caisses."
      - actor: "Morel tire le premier, et sa balle fait éclater un carreau. Le braqueur riposte ; le projectile traverse l'avant-bras de Morel."
      - number: "Le braqueur manque Morel, qui riposte et lui fait {wrong} dégâts."
    en:
      - faithful: "The robber shoots first, and his bullet takes out a window behind Morel. Morel returns fire without blinking; the round goes through the robber's forearm, and he screams and flattens himself against the crates."
      - fall: "The robber shoots first and misses. Morel returns fire, and the robber is dead on the pavement."
      - stranger: "The robber misses, and Morel shoots him in the arm. Two cops come running round the corner."
  - step: diallo downs driver
    style: direct
    fr:
      - faithful: "Adossé au tonneau, Diallo retient son souffle et tire. Le chauffeur est touché en pleine gorge ; il glisse le long de la camionnette et ne bouge plus."
      - outcome: "Adossé au tonneau, Diallo retient son souffle et tire. La balle rate le chauffeur et ricoche sur la camionnette."
    en:
      - faithful: "Propped against the barrel, Diallo holds his breath and fires. The shot hits the driver in the throat; he slides down the side of the van and stops moving."
      - actor: "Propped against the barrel, Morel holds his breath and fires. The driver slides down the side of the van and stops moving."
      - language: "Diallo retient son souffle et tire, et le chauffeur glisse le long de la camionnette."
  - step: morel misses lookout, driver hurts morel
    style: direct
    fr:
      - faithful: "Morel tire vers le guetteur, mais à cette distance la balle ne fait que soulever un peu de gravier. Le chauffeur en profite : sa rafale atteint Morel à la hanche et le fait grogner de douleur."
      - outcome: "Morel rate le guetteur. Le chauffeur en profite, mais sa rafale passe bien au-dessus de Morel."
    en:
      - faithful: "Morel fires at the lookout, but at that range the bullet just throws up gravel. The driver seizes his chance, and a round slams into Morel's hip, doubling him over."
      - outcome: "Morel fires at the lookout and drills him through the shoulder. The driver seizes his chance, and a round slams into Morel's hip."
  - step: lookout misses morel
    style: oblique
    fr:
      - faithful: "On a engagé le guetteur pour ses yeux, pas pour son adresse. Morel époussette le plâtre tombé sur sa manche."
      - fall: "On a engagé le guetteur pour ses yeux, et ils sont excellents. Morel s'effondre."
    en:
      - faithful: "They hired the lookout for his eyes, not his aim. Morel brushes plaster off one sleeve."
      - outcome: "They hired the lookout for his eyes, and they are good ones. Morel's shirt starts turning red."
  - step: morel downs robber
    style: oblique
    fr:
      - faithful: "Morel fait les sommations, pour la forme, puis le reste. La carrière du braqueur s'arrête là, la joue dans le sable."
      - stranger: "Morel abat le braqueur sous les yeux de l'inspecteur Lambert."
    en:
      - faithful: "Morel gives the warning, for the record, and then the rest. The robber's career ends there, cheek to the sand."
      - fall: "Morel gives the warning, and then a flesh wound. The robber takes it as an invitation to keep shooting."
duel:
  - step: brigand hurts aldric, aldric misses brigand
    style: direct
    fr:
      - faithful: "Le brigand feinte à la tête et frappe aux jambes ; sa lame ouvre le mollet d'Aldric. Déséquilibré, le chevalier réplique d'un coup de taille qui ne fend que l'air de la nuit."
      - outcome: "La lame du brigand ouvre le mollet d'Aldric. Le chevalier réplique d'un coup de taille qui entame l'épaule de son adversaire."
      - fall: "La lame du brigand ouvre le mollet d'Aldric. Le chevalier réplique et l'étend raide mort."
    en:
      - faithful: "The brigand feints high and cuts low, and his edge slices into Aldric's calf. Off balance, the knight answers with a sweeping stroke that parts only the night air."
      - actor: "Aldric feints high and cuts low, and his edge slices into the brigand's calf. The brigand answers and misses."
      - number: "The brigand cuts Aldric's calf, costing him {wrong} wounds. Aldric's answer misses."
  - step: brigand foiled-by aldric, aldric hurts brigand
    style: direct
    fr:
      - faithful: "Le brigand attaque en force, mais Aldric dévie sa lame d'un revers de bouclier. Dans le même mouvement, il le pique à l'épaule, et le sang assombrit le pourpoint du bandit."
      - outcome: "Le brigand attaque en force et blesse Aldric au bras. Dans le même mouvement, Aldric le pique à l'épaule."
    en:
      - faithful: "The brigand attacks with all his weight, but Aldric knocks the blade aside with his shield. In the same motion he stabs the man in the shoulder, and blood darkens the leather jerkin."
      - outcome: "The brigand attacks, but Aldric knocks the blade aside. His own thrust is just as fruitless, sliding off the leather jerkin."
      - stranger: "Aldric parries the brigand and stabs him in the shoulder. An old woman screams from a window."
  - step: brigand downs aldric
    style: direct
    fr:
      - faithful: "Le brigand trouve enfin la faille et enfonce son épée sous le bras d'Aldric. Le bouclier tombe le premier ; le chevalier le suit, face contre terre, et ne se relève pas."
      - actor: "Aldric trouve enfin la faille et enfonce son épée sous le bras du brigand, qui tombe face contre terre."
    en:
      - faithful: "At last the brigand finds the gap and drives his sword in under Aldric's arm. The shield drops first; the knight follows it to the ground and does not rise."
      - fall: "At last the brigand finds the gap and wounds Aldric under the arm. The knight stays on his feet, shield up."
  - step: aldric hurts brigand
    style: oblique
    fr:
      - faithful: "Aldric avait promis une leçon. Le brigand en gardera la trace en travers de la joue."
      - outcome: "Aldric avait promis une leçon. Le brigand, hilare, attend toujours."
    en:
      - faithful: "Aldric promised a lesson. The brigand will see it every time he shaves."
      - language: "Aldric avait promis une leçon, et le brigand en gardera la trace."
  - step: brigand misses aldric
    style: oblique
    fr:
      - faithful: "Le brigand a sans doute bu. Aldric regarde passer la lame comme on regarde passer une charrette."
      - outcome: "Le brigand n'a pas bu, finalement. Aldric le comprend en voyant sa manche rougir."
    en:
      - faithful: "The brigand has been drinking, by the look of it. Aldric watches the blade go by like a cart on a road."
      - fall: "The brigand has been drinking, but it hardly matters. Aldric lies lifeless in the road."
