# Card id: questions that the card answers. They guide the search and are never shown.
single_combat:
  fr:
    - Quelles sont les étapes d'un échange ?
    - Dans quel ordre se résout un assaut ?
    - Un échange se déroule dans quel ordre ?
    - Tu me résumes les étapes d'une passe d'armes ?
    - C'est prévu pour combien de combattants ?
    - Quelles sont les six phases d'un assaut ?
    - Après l'attaque du premier, c'est au tour de qui ?
  en:
    - What is the sequence of a fight?
    - Walk me through an exchange, step by step
    - What happens once the first guy's attack is resolved?
    - What comes after initiative in a round?
round:
  fr:
    - Combien de secondes dure un round ?
    - Un tour représente combien de secondes dans la fiction ?
    - Six rounds, ça fait une minute ?
    - Quelle est la durée d'un round de combat ?
  en:
    - How long is a round?
    - How much game time is a round?
    - What kicks off each round?
    - How many seconds does one exchange last?
initiative:
  fr:
    - Qui attaque en premier ?
    - Comment calcule-t-on l'écart d'initiative ?
    - Comment sait-on qui ouvre le bal et porte le premier coup ?
    - Qui tape le premier ?
    - J'ai 65 en I et je fais 40, ça me donne quoi ?
    - On lance quel dé pour l'init ?
    - Il vaut mieux faire haut ou bas à l'initiative ?
    - Comment calcule-t-on la marge d'initiative ?
    - Avec 65 d'Initiative et un jet de 88, quel est mon écart ?
    - Comment détermine-t-on qui attaque en premier ?
  en:
    - Who strikes first?
    - How do I work out my initiative margin?
    - How do we know who opens and lands the first blow?
    - How do we find out who swings first?
    - I've Initiative 50 and rolled 70, what's my margin?
    - Which die is rolled for initiative?
    - Is a low initiative roll better?
initiative_ties:
  fr:
    - Qui commence en cas d'égalité à l'initiative ?
    - On a le même écart, qui commence ?
    - Même marge et même score d'init, on fait quoi ?
    - Comment départage-t-on deux marges identiques ?
    - Quand les deux combattants agissent-ils simultanément ?
  en:
    - How is a tie on initiative broken?
    - We tied on initiative, now what?
    - Dead heat on both margin and score, who strikes?
    - What breaks an initiative tie?
initiative_each_round:
  fr:
    - Refait-on l'initiative à tous les rounds ?
    - L'ordre reste le même tout le combat ?
  en:
    - Do we keep the same order for the whole fight?
    - Do we keep the same order for the whole duel?
signed_margin:
  fr:
    - Et si les deux ratent leur initiative ?
    - J'ai raté mon jet d'init, je joue quand même ?
    - -5 contre -20, qui gagne ?
  en:
    - Can a negative margin win initiative?
    - We both blew the initiative roll, who goes?
one_attack:
  fr:
    - Combien d'attaques a-t-on par round ?
    - Je peux frapper deux fois dans le round ?
  en:
    - How many attacks do I get?
    - How many swings do I get?
simultaneous:
  fr:
    - Deux combattants peuvent-ils s'entretuer ?
    - On frappe en même temps, on peut s'entretuer ?
  en:
    - Can both fighters go down together?
    - Can we both drop in a double hit?
end_turn:
  fr:
    - Peut-on ne pas attaquer ?
    - Si je renonce à attaquer, j'y gagne un truc ?
  en:
    - Can I skip my attack?
    - Can I skip my attack and just wait?
first_blow:
  fr:
    - Le scénario peut-il imposer qui commence ?
    - Le scénario dit qu'il attaque d'abord, on jette l'init ?
  en:
    - Can a scenario say who opens?
    - The scenario has him open the fight, does he roll?
group_fights:
  fr:
    - Comment gérer deux contre un ?
    - Ils sont trois sur moi, j'ai un malus ?
  en:
    - What if I am outnumbered?
    - How do we run a brawl with several people a side?
reach:
  fr:
    - Faut-il se déplacer pour frapper ?
    - Je peux reculer pour me mettre hors de portée ?
  en:
    - Is there a grid or movement?
    - Do we need a battle map?
attack:
  fr:
    - Quel jet pour toucher ?
    - Sur quelle carac attaque-t-on ?
    - Pour lui porter un coup, je teste quoi ?
    - Mon jet de CC passe, et ensuite ?
    - Je dois annoncer que j'attaque avant de lancer ?
    - Quelle caractéristique teste-t-on pour toucher ?
    - Que fait l'attaquant une fois la défense annoncée ?
  en:
    - Which stat do I attack with?
    - I lunge at him, what do I roll?
    - My Melee roll succeeded, what comes next?
    - Which test decides whether a blow hits?
missed_attack:
  fr:
    - Le défenseur se défend-il si l'attaque échoue ?
    - Peut-on changer de défense quand le coup rate ?
    - Il a frappé dans le vide, ma parade est quand même dépensée ?
    - Il me loupe, je dois quand même faire ma parade ?
    - Son coup passe à côté, je peux changer d'avis et riposter ?
    - Je foire mon attaque, il se passe quoi ?
    - Si l'attaque échoue, le défenseur exécute-t-il quand même sa défense ?
    - Qu'est-ce qui permettrait de réagir autrement à un coup raté ?
  en:
    - Do I still defend when the attack misses?
    - He hit thin air. Do I go through with my parry anyway?
    - He whiffed, am I still stuck with my dodge?
    - Does a miss do anything at all?
    - What does the defender do when the attack fails?
wasted_defence:
  fr:
    - Que lance-t-on après un coup manqué ?
    - Il a raté, je lance vraiment le dé d'esquive ?
  en:
    - What is rolled after a miss?
    - Why roll a parry against a blow that missed?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - Qu'ajoute-t-on aux dégâts de l'arme ?
    - Quand lance-t-on les dégâts ?
    - Quelle formule donne les dégâts d'un coup ?
    - Mon coup porte, je fais combien de dégâts ?
    - La Force s'ajoute aux dégâts ?
    - On jette les dégâts avant ou après la défense ?
    - Quelle est la formule des dégâts ?
    - À quel moment lance-t-on les dégâts ?
  en:
    - What goes into the damage roll?
    - What is the formula for damage?
    - What goes into a blow's damage?
    - Do I roll damage before he tries to block?
    - Does Strength add to weapon damage?
    - When is damage rolled?
wounds:
  fr:
    - Combien de points de vie perd le défenseur ?
    - Il fait 9 de dégâts et je pare 5, je perds combien ?
    - Comment on calcule les PV perdus ?
    - Que retire-t-on des points de blessure après une parade ?
  en:
    - How many wounds do I lose from a hit?
    - He deals 8 and I block 3, what do I lose?
    - How do I work out the hit points lost?
    - How many wounds do I lose when I parry only part of a blow?
defeat:
  fr:
    - Que se passe-t-il à zéro point de vie ?
    - Je tombe à zéro avant mon tour, je frappe quand même ?
  en:
    - When is a fighter out?
    - When is the duel over?
improvise:
  fr:
    - Peut-on tenter une action qui n'est pas prévue ?
    - Qui décide du jet pour utiliser le décor ?
    - Je peux ruser, renverser une table, l'attirer sur un sol glissant ?
    - Je peux l'attirer sur des planches pourries ?
    - On a le droit aux coups tordus, genre le faire tomber ?
    - Qui décide du jet quand je tente un truc original ?
    - Peut-on utiliser le terrain ou le décor contre l'adversaire ?
    - Quel jet pour une action inhabituelle, comme le mettre au sol ?
  en:
    - Can I try something creative?
    - Who decides the roll for a stunt?
    - Can I fight dirty, kick a table, lure him onto slippery ground?
    - Can I fight dirty and use the furniture?
    - Am I allowed to try to wrestle him to the ground?
    - Can I lure him onto slippery ground?
    - Who decides the roll for an unusual trick?
stunts:
  fr:
    - Quel jet pour plaquer l'adversaire ?
    - Un plaquage remplace mon attaque ?
  en:
    - How do I tackle my opponent?
    - What do I test to throw sand in his eyes?
prone:
  fr:
    - Quel malus au sol ?
    - Je suis au sol, j'ai quel malus ?
  en:
    - What is the penalty for being on the ground?
    - How long do I stay down after being floored?
defence_choice:
  fr:
    - Quelles sont les défenses possibles ?
    - Quand le défenseur doit-il annoncer son choix ?
    - Je choisis de parer ou d'esquiver avant ou après son jet d'attaque ?
    - Il m'attaque, j'ai quoi comme options ?
    - Je peux attendre de voir s'il touche pour décider d'esquiver ?
    - Je suis obligé de me défendre ?
    - Quelles sont les trois réactions possibles du défenseur ?
  en:
    - What can I do when attacked?
    - When do I declare my defence?
    - Do I pick parry or dodge before or after his attack roll?
    - He's coming at me, what can I do?
    - Do I have to commit to a defence before he rolls?
    - What are the defender's options?
    - Do I know if the attack hits before I choose to parry?
defence_roll:
  fr:
    - Lance-t-on la défense avant ou après les dégâts ?
    - Je lance mon esquive à quel moment ?
    - Celui qui encaisse jette quelque chose ?
    - Le jet de défense a lieu avant ou après le jet de dégâts ?
  en:
    - When is the defence rolled?
    - At what point do I actually roll my block?
    - Is the dodge rolled before or after damage?
parry:
  fr:
    - Comment fonctionne la parade ?
    - Bloquer son coup, ça marche comment ?
    - Je pare, je fais quoi après ses dégâts ?
    - À quoi sert la valeur de parade ?
  en:
    - How does parrying work?
    - How does blocking a blow work?
    - What does a parry do to the damage?
    - What happens when I choose to parry?
parry_value:
  fr:
    - Combien de dégâts arrête un bouclier ?
    - Quel jet pour parer ?
    - Mon bouclier arrête combien ?
    - Je peux parer à mains nues ?
  en:
    - How much does a parry block?
    - Which score do I roll to parry?
    - Is there a limit to how often I can block?
parry_subtracts:
  fr:
    - Une parade annule-t-elle tout le coup ?
    - Je pare plus que ses dégâts, il prend le surplus ?
  en:
    - Does a parry stop all the damage?
    - Does a good parry cancel the whole hit?
dodge:
  fr:
    - Comment fonctionne l'esquive ?
    - Je réussis à éviter le coup, je perds quand même des points ?
    - L'esquive annule tout ?
    - Combien de points perd-on sur une esquive réussie ?
  en:
    - Do I take damage if I dodge?
    - If I duck successfully, do I take anything?
    - How does sidestepping a blow work?
    - What does a successful dodge achieve?
failed_dodge:
  fr:
    - Et si je rate mon esquive ?
    - Je loupe mon esquive, je prends tout ?
  en:
    - What if my dodge fails?
    - I fluffed my dodge, how much gets through?
opening:
  fr:
    - Gagne-t-on un bonus après avoir esquivé ?
    - Après une belle esquive, j'ai un bonus pour contrer ?
  en:
    - Is there a reward for dodging?
    - Does dodging set me up for my next strike?
take_hit:
  fr:
    - Quel intérêt à ne pas se défendre ?
    - Que gagne-t-on à encaisser ?
    - Se laisser toucher volontairement, sans broncher, ça sert à quoi ?
    - Pourquoi je choisirais de ne pas me défendre ?
    - Je serre les dents et je prends le coup, j'y gagne quoi ?
    - Ne rien faire face à l'attaque, c'est permis ?
    - Quel est l'avantage de ne pas se défendre ?
    - Mon chevalier se laisse frapper sans réagir, qu'obtient-il en échange ?
    - Quel risque prend-on à subir l'attaque ?
  en:
    - What is the benefit of doing nothing when attacked?
    - Why let myself be hit on purpose?
    - What's the point of just tanking the blow?
    - I stand there and eat it, what's in it for me?
    - Why would anyone choose to do nothing against an attack?
    - What's the upside of not defending?
pressing:
  fr:
    - Peut-on parer la riposte de celui qui a encaissé ?
    - J'ai encaissé, il peut parer ma riposte ?
  en:
    - Can the blow that follows taking a hit be blocked?
    - After I soak a hit, can he dodge my reply?
quickened:
  fr:
    - Encaisser améliore-t-il l'initiative ?
    - Encaisser aide mon initiative du round suivant ?
  en:
    - Does taking a hit improve my initiative?
    - Does eating a blow make me faster next round?
no_extra_attack:
  fr:
    - Encaisser donne-t-il une attaque en plus ?
    - Encaisser me donne une attaque en plus ?
  en:
    - Do I get a second attack for taking the hit?
    - Do I get a bonus swing for not defending?
veteran:
  fr:
    - Que fait le trait aguerri ?
    - Un vieux briscard gagne quoi quand l'autre le rate ?
  en:
    - What does the veteran trait do?
    - What does being a veteran do?
called_zone:
  fr:
    - Peut-on viser une partie du corps ?
    - Quand annonce-t-on la zone ?
    - Qui fixe le malus d'un coup visé ?
    - Je peux choisir où je frappe ?
    - Qui fixe le malus quand je vise un endroit précis ?
    - Viser le défaut de la cuirasse, ça modifie mon jet ?
    - Peut-on cibler une partie du corps ?
    - De quoi dépend le modificateur d'un coup visé ?
  en:
    - Can I aim at a body part?
    - Who sets the modifier for a called shot?
    - Can I go for a weak spot?
    - When do I say which bit of him I'm going for?
    - Can I choose where I hit him?
trunk:
  fr:
    - Où touche-t-on par défaut ?
    - Si je ne précise rien, je frappe quelle partie du corps ?
    - Je ne précise rien, je touche où ?
    - Par défaut le coup arrive dans quelle partie du corps ?
    - Quelle zone est touchée si l'attaquant ne vise rien ?
  en:
    - Where does a blow land if I do not aim?
    - If I say nothing, what part do I hit?
    - Where does a blow land if I don't call it?
    - What is the default hit location?
zone_effects:
  fr:
    - La localisation change-t-elle l'effet d'une blessure ?
    - Une petite blessure peut-elle être mortelle selon l'endroit ?
    - Deux points au bras ou au cou, c'est pareil ?
    - L'endroit touché change la gravité ?
    - Que font 2 points de blessure à la gorge sans protection ?
    - Une blessure légère au bras empêche-t-elle de continuer ?
  en:
    - Does it matter where a wound lands?
    - Can a small wound be deadly in the wrong place?
    - Does it matter where the wound is?
    - Can a tiny wound kill?
    - Is 2 damage to the arm as bad as 2 to the throat?
hidden_zone:
  fr:
    - Le défenseur sait-il où je vise ?
    - Il sait où je vise quand il choisit sa défense ?
  en:
    - Does the defender know where I am aiming?
    - Must I reveal my target area before he picks a defence?
points_lost:
  fr:
    - Les seuils des zones se comptent-ils après l'armure ?
    - Le seuil de la gorge, c'est avant ou après l'armure ?
  en:
    - Do zone effects count damage after armour?
    - Do zone effects go by damage rolled or damage taken?
zone_modifiers:
  fr:
    - Quels sont les malus pour viser ?
    - C'est quoi les malus selon la partie du corps ?
  en:
    - What are the called shot penalties?
    - List the penalties for each body part
arm:
  fr:
    - Que fait une blessure au bras ?
    - Je lui entaille le bras d'arme, ça le gêne ?
  en:
    - What does an arm wound do?
    - What does a nasty cut to the arm do?
leg:
  fr:
    - Que fait une blessure à la jambe ?
    - Je lui taille le jarret, il esquive moins bien ?
  en:
    - What does a leg wound do?
    - What if I hamstring him?
head:
  fr:
    - Que fait un coup à la tête ?
    - Un coup sur le crâne fait plus mal ?
  en:
    - What does a blow to the head do?
    - How hard is it to hit him in the face?
throat:
  fr:
    - Combien de points pour égorger quelqu'un ?
    - Je peux l'égorger d'un coup ?
  en:
    - How much damage to the throat kills?
    - Does a gorget save me from a slit throat?
scores:
  fr:
    - Que veulent dire CC, F, I et B ?
    - Ça veut dire quoi CC et B sur la fiche ?
  en:
    - What do the abbreviations stand for?
    - What do I, CC, F and B stand for?
small_strength:
  fr:
    - Combien vaut la Force ?
    - La Force, c'est un pourcentage ?
  en:
    - How large is Strength?
    - What's a typical Strength?
tests:
  fr:
    - Comment réussit-on un jet ?
    - Il faut faire au-dessus ou en dessous de son score ?
  en:
    - Do I roll under or over?
    - Is a 01 anything special?
dice_order:
  fr:
    - Dans quel ordre lance-t-on les dés ?
    - Avec mes vrais dés, je les lance dans quel ordre ?
  en:
    - In what order are the dice rolled?
    - Which die gets thrown first in an attack?
profiles:
  fr:
    - Quelles sont les caracs d'un héros ?
    - Un spadassin lambda a combien de PV ?
  en:
    - What are an ordinary foe's stats?
    - What are the hero's numbers?
weapons:
  fr:
    - Quels dégâts fait une épée ?
    - La rapière fait combien ?
    - C'est quoi l'arme qui tape le plus fort ?
    - Quels sont les dégâts d'une dague ?
  en:
    - How much damage does each weapon do?
    - What die does an axe roll?
    - How much does a punch do?
    - How much damage does a greatsword deal?
changing_weapons:
  fr:
    - Changer d'arme coûte-t-il une action ?
    - Je peux passer de l'épée à une autre arme en plein duel ?
    - Passer de l'épée à la dague me coûte mon tour ?
  en:
    - Does switching weapons cost anything?
    - Can I switch or swap from my sword to another weapon?
    - Is swapping blades free?
armour:
  fr:
    - Que protège un casque ?
    - Comment compte l'armure ?
    - La cotte de mailles protège de combien ?
  en:
    - How does armour work?
    - What does a helmet stop?
pick_up:
  fr:
    - Comment récupérer mon épée si je suis désarmé ?
    - Mon épée est tombée, la récupérer me coûte quoi ?
  en:
    - How do I get my sword back after being disarmed?
    - I lost my blade, how do I get it back?
story_tests:
  fr:
    - En dehors d'un duel, je teste quoi pour forcer ?
  en:
    - How do checks work when we're not fighting?
resting:
  fr:
    - Une bonne nuit me rend combien ?
  en:
    - When does my injured arm get better?
coming_round:
  fr:
    - J'ai perdu le duel, mon perso est mort ?
  en:
    - Do I wake up after being left for dead?
mishaps:
  fr:
    - Je dégringole d'un toit hors combat, je perds combien ?
  en:
    - What does a trap cost me?
downtime:
  fr:
    - Je repars à fond de PV à l'aventure suivante ?
  en:
    - Do wounds carry over to the next adventure?
creation:
  fr:
    - Combien de points pour créer mon bretteur ?
  en:
    - How do I stat up a new duellist?
advancement:
  fr:
    - Comment j'améliore ma CC avec l'expérience ?
    - Comment faire monter sa Force ou une caractéristique ?
  en:
    - How do I spend XP?
    - How do I raise a score?
