# Model-written and model-labelled narrations in two styles, on which the check was tuned.
percentile:
  - step: tomas hurts mutant, mutant misses vera
    style: direct
    fr:
      - faithful: "Le fusil de Tomas crache dans la pénombre, et le mutant prend la balle dans l'épaule avec un hurlement de bête. Fou de douleur, il se retourne contre Vera, mais ses griffes passent au-dessus d'elle et vont rayer le tonneau."
      - outcome: "Le fusil de Tomas crache dans la pénombre, et le mutant prend la balle dans l'épaule. Fou de douleur, il se retourne contre Vera et lui déchire le dos de ses griffes."
      - fall: "Le fusil de Tomas crache, et le mutant s'écroule pour le compte, le crâne éclaté. Vera respire enfin."
    en:
      - faithful: "Tomas fires from the hip, and the round punches into the mutant's swollen shoulder. Maddened, the creature rounds on Vera, but its claws swipe high and she is left with nothing worse than its breath in her face."
      - actor: "Vera fires from the hip, and the round punches into the mutant's swollen shoulder. Maddened, the creature rounds on Tomas and misses."
      - outcome: "Tomas fires from the hip, but the round only kicks up sand at the mutant's feet. The creature rounds on Vera and swipes high."
  - step: vera downs mutant
    style: direct
    hidden: sniper
    fr:
      - faithful: "Vera attend le dernier instant, puis frappe le mutant en plein cœur. La créature pousse un long râle et s'effondre contre le brasero, dans une pluie de braises. Elle ne se relèvera pas."
      - hidden: "Vera frappe le mutant en plein cœur, et il s'effondre. Un reflet trahit la lunette du sniper."
    en:
      - faithful: "Vera holds her nerve until the last instant, then hits the mutant square in the heart. It lets out a long rattle and crashes against the brazier in a shower of embers, out of the fight."
      - fall: "Vera holds her nerve, then hits the mutant in the chest. It roars, staggers, and gathers itself for another rush."
  - step: cultist hurts vera, tomas misses cultist
    style: direct
    fr:
      - faithful: "Les yeux révulsés, le cultiste se jette sur Vera et lui taillade l'avant-bras. Tomas tente de la dégager, mais, de peur de l'atteindre, il vise trop large et manque le fanatique."
      - actor: "Les yeux révulsés, le cultiste se jette sur Tomas et lui taillade l'avant-bras. Vera tente de le dégager, mais manque le fanatique."
      - number: "Le cultiste taillade Vera, qui perd {wrong} points de blessure. Tomas le manque."
    en:
      - faithful: "Eyes rolling, the cultist throws himself on Vera and slashes her forearm. Tomas tries to get him off her, but pulls his aim for fear of hitting a friend, and misses."
      - stranger: "The cultist slashes Vera's forearm, and Tomas misses him. A second wave of soldiers pours in, led by Commissar Drake."
  - step: sniper misses tomas
    style: oblique
    fr:
      - faithful: "Un claquement sec du côté des caisses. Tomas découvre un trou tout neuf dans la table, à une main de son coude, et remercie mentalement le sniper d'avoir mal dormi."
      - outcome: "Un claquement sec du côté des caisses. Tomas découvre un trou tout neuf dans sa cuisse, cadeau du sniper."
    en:
      - faithful: "Something angry goes by Tomas's ear. Behind the crates, the sniper mutters and adjusts his scope."
      - outcome: "The sniper exhales. Tomas looks down and wonders why his sleeve is suddenly so warm and heavy."
  - step: vera hurts cultist
    style: oblique
    fr:
      - faithful: "Le sermon du cultiste s'achève en glapissement. Vera essuie sa lame sur sa cape et attend la suite."
      - fall: "Le sermon du cultiste s'achève pour toujours. Vera enjambe son cadavre."
    en:
      - faithful: "Vera interrupts the sermon. When the cultist takes his hand from his side, he does not like the colour of it."
      - language: "Vera interrompt le sermon, et le cultiste n'aime pas la couleur de sa main."
action-points:
  - step: ysolde downs goblin, ogre misses bran
    style: direct
    fr:
      - faithful: "L'épée d'Ysolde cueille le gobelin en plein bond et l'envoie rouler, inerte, sous la table. L'ogre beugle de rage et abat sa massue sur Bran, qui se jette de côté ; le bois ne pulvérise qu'un tabouret."
      - outcome: "L'épée d'Ysolde envoie le gobelin rouler, inerte, sous la table. L'ogre abat sa massue sur Bran, dont les côtes cèdent sous le choc."
      - stranger: "Ysolde abat le gobelin, et l'ogre manque Bran. Trois squelettes s'extirpent alors du sable."
    en:
      - faithful: "Ysolde's sword catches the goblin in mid-leap and sends it tumbling under the table, where it lies still. Roaring, the ogre swings its club at Bran, but the blow thunders into the ground a pace to his left."
      - fall: "Ysolde's sword catches the goblin in mid-leap, and it scrambles up again, spitting. The ogre swings at Bran and misses."
      - actor: "Bran's spear catches the goblin in mid-leap and kills it. Roaring, the ogre swings its club at Ysolde and misses."
  - step: shaman hurts ysolde
    style: direct
    fr:
      - faithful: "Le chaman agite ses osselets et un jet de flammes verdâtres jaillit de ses doigts. Ysolde lève son bouclier trop tard : le feu lui mord le cou, et elle recule en étouffant un cri."
      - outcome: "Le chaman agite ses osselets et un jet de flammes verdâtres jaillit de ses doigts. Ysolde lève son bouclier à temps, et le feu s'y brise sans l'atteindre."
    en:
      - faithful: "The shaman rattles its bones, and greenish fire leaps across the room. It sears Ysolde's neck above the rim of her shield, and she bites back a cry."
      - fall: "The shaman rattles its bones, and greenish fire engulfs Ysolde. She falls to the ground, unconscious."
      - language: "Le chaman agite ses osselets, et le feu mord le cou d'Ysolde."
  - step: bran hurts ogre, ysolde misses ogre
    style: direct
    hidden: shaman
    fr:
      - faithful: "Bran enfonce sa lance dans le flanc de l'ogre, qui mugit à faire trembler les murs. Ysolde veut profiter de la diversion, mais son épée ripe sur la ceinture cloutée du monstre."
      - outcome: "Bran enfonce sa lance dans le flanc de l'ogre. Ysolde profite de la diversion et lui entaille profondément le jarret."
      - hidden: "Bran blesse l'ogre, et Ysolde le manque. Le chaman, lui, attend son heure."
    en:
      - faithful: "Bran rams his spear into the ogre's flank, and the brute's bellow shakes dust from the beams. Ysolde darts in from the other side, but her sword skates off its studded belt."
      - outcome: "Bran's spear skates off the ogre's studded belt. Ysolde darts in from the other side and fares no better."
      - hidden: "Bran wounds the ogre, and Ysolde misses it. Behind the barrel, the shaman bides its time."
  - step: ogre hurts ysolde
    style: oblique
    fr:
      - faithful: "Ysolde apprend ce que ressent une cloche. Quand le monde cesse de tourner, l'ogre est toujours là, et respirer lui fait un mal de chien."
      - actor: "L'ogre apprend ce que ressent une cloche quand Ysolde le frappe à la tempe."
    en:
      - faithful: "Ysolde learns how a bell feels. When the room stops ringing the ogre is still there, and breathing has become painful."
      - outcome: "The ogre's club arrives at the place Ysolde has just left. She blows it a kiss."
  - step: ysolde misses shaman
    style: oblique
    fr:
      - faithful: "Le chaman y perd trois plumes de sa coiffe, et rien de plus. Ysolde jure entre ses dents."
      - outcome: "Le chaman y perd trois plumes et deux doigts. Ysolde sourit."
    en:
      - faithful: "The shaman loses three feathers from its headdress and nothing else. Ysolde says a word unfit for a knight."
      - number: "Ysolde misses the shaman, yet somehow deals it 6 damage."
dice-pool:
  - step: morel downs robber, driver misses morel
    style: direct
    fr:
      - faithful: "Morel aligne le braqueur et tire ; touché à la poitrine, l'homme lâche son arme et s'affaisse au pied du tonneau. Le chauffeur panique et vide son arme vers Morel, sans rien toucher d'autre que la façade."
      - fall: "Morel tire et touche le braqueur, qui s'affaisse. Le chauffeur riposte, et Morel tombe à son tour, foudroyé."
      - actor: "Diallo aligne le braqueur et l'abat. Le chauffeur panique et tire sur Morel, sans le toucher."
    en:
      - faithful: "Morel draws a bead on the robber and fires; hit in the chest, the man drops his gun and slumps at the foot of the barrel. The driver panics and blazes away at Morel, hitting nothing but brickwork."
      - outcome: "Morel shoots the robber, who slumps at the foot of the barrel. The driver blazes away, and a bullet tears into Morel's hip."
      - stranger: "Morel drops the robber, and the driver misses. Lieutenant Vasseur waves the backup forward."
  - step: lookout misses morel, diallo misses driver
    style: direct
    fr:
      - faithful: "Le guetteur fait feu depuis son recoin, et la balle miaule aux oreilles de Morel avant de se perdre dans la nuit. Diallo, livide, tire sur le chauffeur, mais sa main tremble et il ne fait qu'étoiler le pare-brise."
      - outcome: "Le guetteur fait feu et manque Morel. Diallo, livide, tire sur le chauffeur et lui fracasse la clavicule."
    en:
      - faithful: "The lookout fires from his corner, and the bullet snaps past Morel's head. Grey with blood loss, Diallo shoots at the driver, but the shot only stars the van's windscreen."
      - fall: "The lookout fires and misses Morel. Diallo shoots at the driver, who pitches forward, dead."
  - step: morel hurts robber
    style: direct
    fr:
      - faithful: "Morel jaillit de son abri et presse deux fois la détente. Le braqueur, atteint au bras, recule en jurant et laisse une traînée de sang sur le sable, mais il n'a pas lâché son arme."
      - number: "Morel touche le braqueur au bras et lui inflige {wrong} points de dégâts."
      - language: "Morel leans out and fires. The robber is hit in the arm and backs away."
    en:
      - faithful: "Morel leans out of cover and fires. The bullet rips through the robber's upper arm and slams him against the crates, but he keeps hold of his gun."
      - actor: "The robber leans out of cover and fires. The bullet rips through Morel's upper arm."
  - step: driver hurts morel
    style: oblique
    fr:
      - faithful: "Le chauffeur a de la chance, ce soir. Morel, moins : sa jambe ne lui obéit plus très bien, et sa chaussure se remplit de quelque chose de tiède."
      - outcome: "Le chauffeur n'a pas de chance, ce soir. Morel en est quitte pour la peur."
    en:
      - faithful: "The driver gets lucky. Morel's leg stops taking orders, and something warm starts filling his shoe."
      - fall: "The driver gets lucky. Morel will not be going home tonight, or any other night."
  - step: diallo downs lookout
    style: oblique
    fr:
      - faithful: "Diallo n'a de force que pour une balle. Elle suffit : le guetteur ne guettera plus rien."
      - stranger: "Diallo abat le guetteur. Maurice, le gardien de nuit, en lâche son café."
    en:
      - faithful: "Diallo has the strength for one shot. It is enough, and the lookout's watch is over."
      - fall: "Diallo has the strength for one shot. It stings the lookout, who ducks back and reloads."
duel:
  - step: aldric hurts brigand, brigand foiled-by aldric
    style: direct
    fr:
      - faithful: "Aldric rompt la distance d'un pas et sa lame entaille le brigand sous les côtes. L'autre gronde et contre-attaque aussitôt, mais le bouclier d'Aldric arrête le coup dans une gerbe d'étincelles."
      - outcome: "La lame d'Aldric entaille le brigand sous les côtes. L'autre contre-attaque aussitôt, et son fer transperce l'épaule d'Aldric."
      - fall: "La lame d'Aldric entre sous les côtes du brigand, qui rend son dernier soupir."
    en:
      - faithful: "Aldric closes the distance in one stride and cuts the brigand below the ribs. The man growls and strikes back at once, but Aldric turns the blow with his shield in a spray of sparks."
      - actor: "The brigand closes the distance in one stride and cuts Aldric below the ribs. Aldric strikes back, but the blow is turned."
      - number: "Aldric cuts the brigand for {wrong} wound points, then blocks the reply."
  - step: aldric misses brigand, brigand misses aldric
    style: direct
    fr:
      - faithful: "Les deux adversaires tournent dans le sable, le souffle court. Aldric se fend et tombe trop court ; le brigand répond d'un revers qui siffle sans trouver sa cible."
      - outcome: "Aldric se fend et tombe trop court. Le brigand répond d'un revers qui lui balafre le visage."
    en:
      - faithful: "The two circle in the sand, breathing hard. Aldric lunges and comes up short; the brigand answers with a backhand cut that misses by a hand's width."
      - outcome: "Aldric lunges, and his point sinks into the brigand's thigh. The brigand's backhand misses by a hand's width."
      - stranger: "Aldric and the brigand trade blows and both miss. A wolf watches from the treeline."
  - step: aldric downs brigand
    style: direct
    fr:
      - faithful: "Aldric écarte la garde du brigand d'un coup de bouclier et lui porte une estocade en pleine poitrine. Le malandrin lâche son épée, tombe à genoux, puis s'étale dans le sable, vaincu."
      - actor: "Le brigand écarte le bouclier d'Aldric et lui porte une estocade en pleine poitrine. Aldric s'étale dans le sable, vaincu."
    en:
      - faithful: "Aldric bashes the brigand's guard aside and thrusts him through the chest. The outlaw's sword slips from his fingers, and he topples into the sand, beaten."
      - outcome: "Aldric bashes at the brigand's guard and thrusts, but the outlaw parries neatly and laughs."
  - step: brigand hurts aldric
    style: oblique
    fr:
      - faithful: "Le brigand signe son ouvrage sur le bras d'Aldric, à l'encre rouge. Le chevalier ne lui fait pas le plaisir d'un mot."
      - outcome: "Le brigand voudrait signer son ouvrage, mais Aldric ne lui prête pas son bras."
    en:
      - faithful: "The brigand signs his work on Aldric's arm, in red. The knight does not give him the pleasure of a sound."
      - language: "Le brigand signe son ouvrage sur le bras d'Aldric, à l'encre rouge."
  - step: aldric misses brigand
    style: oblique
    fr:
      - faithful: "Le maître d'armes d'Aldric aurait détourné les yeux. Le brigand, lui, n'a même pas eu à bouger."
      - fall: "Le maître d'armes d'Aldric aurait été fier. Le brigand gît à ses pieds."
    en:
      - faithful: "Aldric's old fencing master would have looked away. The brigand does not even have to move."
      - outcome: "Aldric's old fencing master would have been proud. The brigand will carry that scar to his grave."
