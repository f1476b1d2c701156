# Model-written and model-labelled narrations in the manner that the prompt asks for. The check was tuned on them.
percentile:
  - step: vera hurts mutant, mutant misses vera
    fr:
      - faithful: "Vera attend le dernier instant, puis son épée remonte en travers du poitrail du mutant et y ouvre une plaie fumante. La créature mugit de rage et abat ses griffes. Elles ne labourent que le sable, car Vera s'est déjà coulée sur le côté."
      - outcome: "Vera attend le dernier instant, mais son épée siffle dans le vide devant le mutant. La créature abat ses griffes. Elles ne labourent que le sable."
    en:
      - faithful: "Vera meets the charge with her point, and the blade sinks a hand's length into the mutant's shoulder. It tears itself free with a bubbling roar and swipes at her face. She leans back, and the claws comb nothing but firelight."
      - fall: "Vera meets the charge with her point, and the blade sinks into the mutant's chest. It shudders, sinks to the sand and moves no more."
  - step: tomas downs sniper
    fr:
      - faithful: "Tomas épaule et arrose les caisses d'une longue rafale. Le bois vole en éclats, et le sniper est projeté en arrière, la poitrine criblée. Son fusil glisse au sol ; il ne bouge plus."
      - actor: "Vera épaule et arrose les caisses d'une longue rafale. Le sniper est projeté en arrière, la poitrine criblée, et ne bouge plus."
    en:
      - faithful: "Tomas swings his rifle toward the crates and holds the trigger down. Splinters leap, and the sniper is flung backward with three holes in his chest. The long barrel tips toward the rafters and he lies still beneath it."
      - fall: "Tomas holds the trigger down and a round tears the sniper's shoulder. He hisses, shifts his grip and settles back behind his scope."
  - step: cultist misses vera, tomas hurts cultist
    hidden: sniper
    fr:
      - faithful: "Le cultiste hurle le nom de son dieu et frappe, mais sa lame passe largement au-dessus de Vera. Tomas trouve enfin un angle. Sa balle déchire le bras du fanatique, qui vacille sans cesser de psalmodier."
      - outcome: "Le cultiste hurle et frappe, et sa lame entaille le cuir chevelu de Vera. Tomas trouve enfin un angle, et sa balle déchire le bras du fanatique."
    en:
      - faithful: "The cultist shrieks his god's name and chops at Vera, but zeal is no substitute for aim and the blade thuds into the sand. Tomas finds his angle at last. His bullet rips through the zealot's side, and the hymn breaks into a ragged gasp."
      - hidden: "The cultist chops at Vera and misses, and Tomas's bullet rips through his side. High among the crates, a marksman waits for his moment."
  - step: mutant hurts vera
    fr:
      - faithful: "Le mutant franchit les derniers mètres d'un bond, dans une puanteur de viande avariée. Vera lève son épée trop tard : les griffes lui déchirent l'épaule et la font reculer jusqu'au brasero. Le sang coule sous sa cape, mais elle tient bon."
      - number: "Le mutant bondit, et ses griffes déchirent l'épaule de Vera, qui perd {wrong} points de vie."
    en:
      - faithful: "The mutant crosses the last few yards in one bound, reeking of spoiled meat. Its claws get under Vera's guard and rake her hip, and she is driven back against the brazier. She spits and brings her sword level."
      - actor: "Vera crosses the last few yards in one bound. Her sword gets under the mutant's guard and rakes its hip, and it is driven back against the brazier."
action-points:
  - step: ysolde misses ogre, ogre hurts ysolde
    fr:
      - faithful: "Ysolde vise le genou de l'ogre, mais la massue s'interpose et l'épée rebondit sur le bois noueux. Le colosse grogne et frappe à son tour. Le coup l'atteint à l'épaule et l'envoie valser contre la table, le bras engourdi."
      - outcome: "Ysolde vise le genou de l'ogre, mais l'épée rebondit sur la massue. Le colosse frappe à son tour. Elle plonge sous le coup, qui ne fracasse que la table."
    en:
      - faithful: "Ysolde darts at the ogre's knee, but her sword only thunks into the club he has lowered to meet it. He grins, and swings. The blow catches her shoulder and spins her across the yard, ears ringing, arm on fire."
      - stranger: "Ysolde's sword thunks into the ogre's club, and his swing bruises her shoulder. Two more goblins scramble over the wall."
  - step: bran hurts goblin, goblin misses bran
    fr:
      - faithful: "La lance de Bran pique comme un frelon et transperce le mollet du gobelin. L'avorton glapit, sautille, et tente de rendre la pareille. Sa dague tinte sur le bouclier sans faire de dégâts."
      - fall: "La lance de Bran transperce le gobelin de part en part. L'avorton glapit une dernière fois et s'effondre, raide mort."
    en:
      - faithful: "Bran's spear licks out and skewers the goblin's calf. The creature yowls, hops, and hurls itself at him with its dagger. The blade rattles off his shield like hail off a roof."
      - language: "La lance de Bran transperce le mollet du gobelin, dont la dague tinte sur le bouclier."
  - step: ysolde downs shaman
    fr:
      - faithful: "Ysolde tend la main, et un trait de feu traverse la cour en sifflant. Il frappe le chaman au milieu d'une syllabe. Plumes et amulettes s'embrasent, et le sorcier s'effondre dans un nuage de cendres."
      - outcome: "Ysolde tend la main, et un trait de feu traverse la cour. Le chaman s'écarte en ricanant, et les flammes meurent contre le mur."
    en:
      - faithful: "Ysolde flings out her hand, and fire streaks across the yard. It hits the shaman in mid-syllable, and his feathers go up like tinder. He reels once around his staff and crumples, the chant unfinished."
      - actor: "The shaman flings out his hand, and fire streaks across the yard. It hits Ysolde in the chest. She reels and crumples to the sand."
  - step: shaman misses bran
    fr:
      - faithful: "Le chaman crache une incantation et pointe son bâton. Bran se jette derrière le tonneau, et le trait de feu n'en roussit que les douves."
      - stranger: "Le chaman pointe son bâton, mais le trait de feu manque Bran. Sur le rempart, une sentinelle donne l'alarme."
    en:
      - faithful: "The shaman barks a word and a spear of flame leaps from his staff. Bran flattens himself behind his shield, and the fire roars overhead to blacken the gate."
      - outcome: "The shaman barks a word and a spear of flame leaps from his staff. It washes over Bran's legs, and he screams as the leather chars."
dice-pool:
  - step: morel hurts robber, robber misses morel
    fr:
      - faithful: "Morel se décale, bras tendus, et tire. Le braqueur porte la main à sa cuisse, où le jean noircit à vue d'œil. Il réplique d'une rafale rageuse qui ne fait que décaper le mur."
      - outcome: "Morel tire, et le braqueur porte la main à sa cuisse ensanglantée. Il réplique d'une rafale rageuse, et deux balles frappent Morel au ventre."
    en:
      - faithful: "Morel steps out, arms locked, and fires. The robber yelps and grabs his thigh, denim going black under his fingers. He answers with a furious burst that does nothing but strip paint from the wall."
      - number: "Morel's bullet hits the robber for twenty-two damage, and the answering burst goes wide."
  - step: robber misses diallo, morel downs robber
    fr:
      - faithful: "Le braqueur fait feu sur Diallo, et la balle s'écrase dans le sable à côté de sa botte. Il n'aura pas de seconde chance. Morel le touche en pleine poitrine, et il s'écroule contre la table."
      - fall: "Le braqueur fait feu sur Diallo et le manque. Morel le touche à la poitrine ; il chancelle, mais reste debout et relève son arme."
    en:
      - faithful: "The robber fires at Diallo, and the bullet spits sand across his boots. He gets no second try. Morel's round takes him in the breastbone, and he goes over the table and stays on the other side."
      - actor: "The robber fires at Morel and misses. Diallo's round takes him in the breastbone, and he collapses over the table."
  - step: diallo misses lookout
    fr:
      - faithful: "Diallo lève son pistolet de sa main valide, la sueur dans les yeux. Le coup part trop à gauche et arrache un coin de caisse. Le guetteur se tasse un peu plus, indemne."
      - fall: "Diallo lève son pistolet de sa main valide et tire. Le guetteur bascule en arrière et reste étendu, sans vie."
    en:
      - faithful: "Diallo lifts his pistol in his good hand, blinking sweat away. The shot pulls left and chews the corner off a crate. The lookout only hunkers lower."
      - outcome: "Diallo lifts his pistol in his good hand. The shot catches the lookout in the shoulder, and he cries out."
duel:
  - step: brigand hurts aldric, aldric misses brigand
    fr:
      - faithful: "Le brigand feinte, glisse sous l'écu et taillade la cuisse d'Aldric. Le chevalier étouffe un grognement et riposte de toute sa hauteur. Mais la jambe le trahit, et son épée fend l'air à un pied de sa cible."
      - actor: "Aldric feinte, glisse sous la garde et taillade la cuisse du brigand. Celui-ci étouffe un grognement et riposte, mais son épée fend l'air."
    en:
      - faithful: "The brigand feints, dips under the shield and slashes Aldric's thigh. The knight bites down on a groan and swings back with all his height behind it. The outlaw is already out of reach, and the sword cleaves smoke."
      - outcome: "The brigand feints and slashes at Aldric's thigh, but the shield drops in time. The knight swings back, and the sword cleaves smoke."
  - step: aldric downs brigand
    fr:
      - faithful: "Aldric repousse la lame d'un coup d'écu et enfonce la sienne dans le flanc du brigand. L'homme ouvre la bouche, mais aucun son n'en sort. Il tombe à genoux, puis face contre le sable."
      - stranger: "Aldric enfonce sa lame dans le flanc du brigand, qui s'écroule. Margot, la servante, pousse un cri."
    en:
      - faithful: "Aldric knocks the blade wide with his shield and drives his own into the brigand's side. The man's mouth opens, but nothing comes out. He drops to his knees, then onto his face."
      - fall: "Aldric drives his sword into the brigand's side. The man staggers, but finds his balance and lifts his blade again."
  - step: aldric foiled-by brigand, brigand hurts aldric
    fr:
      - faithful: "Le coup d'Aldric est bien ajusté, mais le brigand le dévie au dernier moment. Dans le même mouvement, sa pointe revient et pique le chevalier à l'épaule. Une tache sombre s'élargit sur le tabard."
      - language: "Aldric's blow is turned aside, and the brigand's point pricks his shoulder."
    en:
      - faithful: "Aldric's cut is well aimed, but the brigand slides away from it like an eel. In the same motion his point flicks back and pierces the knight's shoulder. A dark stain creeps across the surcoat."
      - outcome: "Aldric's cut is well aimed, and it opens the brigand's arm. The outlaw's point flicks back and pierces the knight's shoulder."
