# Model-written and model-labelled narrations in several voices. The check was tuned on them.
percentile:
  - step: tomas hurts cultist
    fr:
      - faithful: "Dans la pénombre huileuse, le fusil de Tomas tousse une fois. Le cultiste est rejeté contre le tonneau, l'épaule en charpie, et ses prières se changent en imprécations. Il ne tombe pas : la foi fait une excellente béquille."
      - outcome: "Dans la pénombre huileuse, le fusil de Tomas tousse une fois. La balle se fiche dans le tonneau, et le cultiste poursuit ses prières sans même tourner la tête."
    en:
      - faithful: "Tomas shifts left for a clear line and taps the trigger. The round smacks the cultist under the ribs, and his robe jumps. He hunches over it, wheezing blasphemies, but his sword stays up."
      - fall: "Tomas shifts left for a clear line and taps the trigger. The round smacks the cultist under the ribs, and he pitches onto his face, his prayers done for ever."
  - step: sniper misses tomas, vera hurts sniper
    fr:
      - faithful: "Une balle du sniper fait gicler le sable devant les bottes de Tomas. Vera a repéré la flamme de bouche. Son pistolet répond, et un cri de douleur monte de derrière les caisses."
      - actor: "Une balle du sniper fait gicler le sable devant les bottes de Vera. Tomas a repéré la flamme de bouche. Il tire, et sa balle perce le bras du sniper."
    en:
      - faithful: "The sniper's bullet cracks past Tomas and knocks a fist of rust from a girder. Vera marks the flash and answers with her pistol. Behind the crates someone curses, and blood flecks the planks."
      - outcome: "The sniper's bullet tears through Tomas's forearm, and he yells. Vera marks the flash and answers with her pistol, hitting the sniper in the shoulder."
  - step: vera downs cultist, mutant hurts tomas
    fr:
      - faithful: "D'un moulinet, Vera ouvre le cultiste de l'épaule au sternum, et il s'affaisse dans un froissement de bure. Pas le temps de souffler. Le mutant est sur Tomas, et ses griffes lui arrachent un lambeau de cuisse."
      - fall: "D'un moulinet, Vera ouvre le cultiste, qui s'affaisse. Le mutant est sur Tomas, et ses griffes le laissent gisant dans son sang, inconscient."
    en:
      - faithful: "Vera's sword goes through the cultist's guard and most of the cultist, and he folds up at her feet. There is no time to savour it. The mutant has reached Tomas, and its claws peel a strip from his arm."
      - stranger: "Vera cuts the cultist down, and the mutant's claws gash Tomas's arm. A medic sprints in from the loading bay."
action-points:
  - step: goblin hurts ysolde, ysolde downs goblin
    fr:
      - faithful: "Vif comme un rat, le gobelin se faufile sous l'écu et plante sa dague dans le mollet d'Ysolde. Elle siffle de douleur. Son épée retombe comme un couperet, et la petite créature s'écroule sans un couinement."
      - fall: "Le gobelin plante sa dague dans le mollet d'Ysolde. Son épée retombe et lui entaille l'épaule, mais la petite créature bondit en arrière, prête à recommencer."
    en:
      - faithful: "Quick as a rat, the goblin slips under the shield and sticks its dagger in Ysolde's calf. She hisses. Her sword falls like a cleaver, and the little creature is a heap of rags on the sand."
      - outcome: "The goblin's dagger skids off Ysolde's shield. Her sword falls like a cleaver, and the little creature collapses."
  - step: ogre misses ysolde
    fr:
      - faithful: "L'ogre soulève sa massue à deux mains, et le ciel disparaît un instant. Ysolde attend, attend encore, puis roule sur la gauche. Le tronc s'enfonce d'un pied dans le sable."
      - actor: "Ysolde soulève son épée à deux mains. L'ogre attend, puis s'écarte d'un pas pesant, et la lame s'enfonce dans le sable."
    en:
      - faithful: "The ogre heaves his club aloft and brings it down with a grunt. Ysolde slants her shield and lets the blow skid away into the earth. Her teeth rattle, but nothing is broken."
      - number: "The ogre's club misses Ysolde, though the shock costs her 4 hit points."
  - step: bran hurts shaman, shaman hurts bran
    fr:
      - faithful: "Bran allonge le bras, et le fer de sa lance déchire le flanc du chaman. Le sorcier crache une syllabe rauque en se tenant les côtes. Le feu jaillit à bout portant et mord Bran au visage."
      - outcome: "Bran allonge le bras, et sa lance déchire le flanc du chaman. Le sorcier crache une syllabe, mais le feu part de travers et ne noircit que la palissade."
    en:
      - faithful: "Bran lunges, and the spearhead ploughs along the shaman's ribs. Clutching his side, the old spellcaster spits a word. Flame leaps the gap between them and sears Bran's cheek."
      - actor: "Ysolde lunges, and her sword ploughs along the shaman's ribs. He spits a word, and flame sears her cheek."
dice-pool:
  - step: morel misses robber, robber hurts morel
    fr:
      - faithful: "Morel tire trop vite et n'abîme que le mur. Le braqueur, lui, prend son temps. Le projectile atteint le policier à la hanche, et une brûlure atroce lui remonte jusqu'aux dents."
      - outcome: "Morel tire et atteint le braqueur au ventre, qui se plie de douleur. Celui-ci riposte et touche le policier à la hanche."
    en:
      - faithful: "Morel rushes it, and the wall pays. The robber doesn't. His slug catches the cop on the hip and turns him like a swing door, and the leg goes hot and wet."
      - fall: "Morel rushes it, and the wall pays. The robber's slug catches him in the chest, and Morel goes down and stays down."
  - step: morel downs lookout
    hidden: driver
    fr:
      - faithful: "Morel attend que la casquette dépasse. Quand elle dépasse, il tire. Le guetteur part à la renverse, son fusil par-dessus lui, et le dépôt compte un tireur de moins."
      - hidden: "Morel tire, et le guetteur s'écroule. Le chauffeur, tapi derrière le fourgon, retient son souffle."
    en:
      - faithful: "Morel waits for the cap to show above the crates. It shows. One shot later the lookout is flat on his back, rifle across his legs, and out of the game."
      - outcome: "Morel waits for the cap to show above the crates. His shot takes the cap off and leaves the lookout without a scratch."
duel:
  - step: brigand misses aldric, aldric misses brigand
    fr:
      - faithful: "Le brigand ouvre le bal d'un coup de taille qui ne décoiffe que la fumée. Aldric répond d'une estocade, tout aussi vaine. Les deux hommes se jaugent, le souffle court, et le sable reste propre."
      - outcome: "Le brigand ouvre le bal d'un coup de taille qui ne décoiffe que la fumée. Aldric répond d'une estocade qui lui perce l'épaule, et le sang goutte sur le sable."
    en:
      - faithful: "The brigand opens with a looping cut that Aldric watches go by. The knight's thrust is tidier and no more successful, sliding past the outlaw's hip. They circle, boots hissing in the sand."
      - language: "The brigand opens with a looping cut that misses. Aldric répond d'une estocade tout aussi vaine, et les deux hommes se jaugent."
  - step: aldric hurts brigand, brigand hurts aldric
    fr:
      - faithful: "L'épée d'Aldric siffle et balafre la joue du brigand. Celui-ci lèche le sang sur sa lèvre et se fend aussitôt. Sa pointe trouve le défaut de la cotte, et le chevalier grimace."
      - stranger: "L'épée d'Aldric balafre le brigand, dont la pointe lui perce le bras. L'aubergiste hurle qu'on appelle le guet."
    en:
      - faithful: "Aldric's sword flicks out and lays the brigand's cheek open. The outlaw licks the blood from his lip and lunges straight back. His point finds a seam in the mail, and the knight's breath catches."
      - fall: "Aldric's sword lays the brigand's cheek open. The outlaw lunges straight back, and Aldric crumples, run through the heart."
