# Card id: questions that the card answers. They guide the search and are never shown.
single_combat:
  fr:
    - Quelles sont les étapes d'un échange ?
    - Dans quel ordre se résout un assaut ?
  en:
    - What is the sequence of a fight?
round:
  fr:
    - Combien de secondes dure un round ?
  en:
    - How long is a round?
initiative:
  fr:
    - Qui attaque en premier ?
    - Comment calcule-t-on l'écart d'initiative ?
    - Comment sait-on qui ouvre le bal et porte le premier coup ?
  en:
    - Who strikes first?
    - How do I work out my initiative margin?
    - How do we know who opens and lands the first blow?
initiative_ties:
  fr:
    - Qui commence en cas d'égalité à l'initiative ?
  en:
    - How is a tie on initiative broken?
initiative_each_round:
  fr:
    - Refait-on l'initiative à tous les rounds ?
  en:
    - Do we keep the same order for the whole fight?
signed_margin:
  fr:
    - Et si les deux ratent leur initiative ?
  en:
    - Can a negative margin win initiative?
one_attack:
  fr:
    - Combien d'attaques a-t-on par round ?
  en:
    - How many attacks do I get?
simultaneous:
  fr:
    - Deux combattants peuvent-ils s'entretuer ?
  en:
    - Can both fighters go down together?
end_turn:
  fr:
    - Peut-on ne pas attaquer ?
  en:
    - Can I skip my attack?
first_blow:
  fr:
    - Le scénario peut-il imposer qui commence ?
  en:
    - Can a scenario say who opens?
group_fights:
  fr:
    - Comment gérer deux contre un ?
  en:
    - What if I am outnumbered?
reach:
  fr:
    - Faut-il se déplacer pour frapper ?
  en:
    - Is there a grid or movement?
attack:
  fr:
    - Quel jet pour toucher ?
    - Sur quelle carac attaque-t-on ?
  en:
    - Which stat do I attack with?
missed_attack:
  fr:
    - Le défenseur se défend-il si l'attaque échoue ?
    - Peut-on changer de défense quand le coup rate ?
    - Il a frappé dans le vide, ma parade est quand même dépensée ?
  en:
    - Do I still defend when the attack misses?
    - He hit thin air. Do I go through with my parry anyway?
wasted_defence:
  fr:
    - Que lance-t-on après un coup manqué ?
  en:
    - What is rolled after a miss?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - Qu'ajoute-t-on aux dégâts de l'arme ?
    - Quand lance-t-on les dégâts ?
    - Quelle formule donne les dégâts d'un coup ?
  en:
    - What goes into the damage roll?
    - What is the formula for damage?
wounds:
  fr:
    - Combien de points de vie perd le défenseur ?
  en:
    - How many wounds do I lose from a hit?
defeat:
  fr:
    - Que se passe-t-il à zéro point de vie ?
  en:
    - When is a fighter out?
improvise:
  fr:
    - Peut-on tenter une action qui n'est pas prévue ?
    - Qui décide du jet pour utiliser le décor ?
    - Je peux ruser, renverser une table, l'attirer sur un sol glissant ?
  en:
    - Can I try something creative?
    - Who decides the roll for a stunt?
    - Can I fight dirty, kick a table, lure him onto slippery ground?
stunts:
  fr:
    - Quel jet pour plaquer l'adversaire ?
  en:
    - How do I tackle my opponent?
prone:
  fr:
    - Quel malus au sol ?
  en:
    - What is the penalty for being on the ground?
defence_choice:
  fr:
    - Quelles sont les défenses possibles ?
    - Quand le défenseur doit-il annoncer son choix ?
    - Je choisis de parer ou d'esquiver avant ou après son jet d'attaque ?
  en:
    - What can I do when attacked?
    - When do I declare my defence?
    - Do I pick parry or dodge before or after his attack roll?
defence_roll:
  fr:
    - Lance-t-on la défense avant ou après les dégâts ?
  en:
    - When is the defence rolled?
parry:
  fr:
    - Comment fonctionne la parade ?
  en:
    - How does parrying work?
parry_value:
  fr:
    - Combien de dégâts arrête un bouclier ?
    - Quel jet pour parer ?
  en:
    - How much does a parry block?
parry_subtracts:
  fr:
    - Une parade annule-t-elle tout le coup ?
  en:
    - Does a parry stop all the damage?
dodge:
  fr:
    - Comment fonctionne l'esquive ?
  en:
    - Do I take damage if I dodge?
failed_dodge:
  fr:
    - Et si je rate mon esquive ?
  en:
    - What if my dodge fails?
opening:
  fr:
    - Gagne-t-on un bonus après avoir esquivé ?
  en:
    - Is there a reward for dodging?
take_hit:
  fr:
    - Quel intérêt à ne pas se défendre ?
    - Que gagne-t-on à encaisser ?
    - Se laisser toucher volontairement, sans broncher, ça sert à quoi ?
  en:
    - What is the benefit of doing nothing when attacked?
    - Why let myself be hit on purpose?
pressing:
  fr:
    - Peut-on parer la riposte de celui qui a encaissé ?
  en:
    - Can the blow that follows taking a hit be blocked?
quickened:
  fr:
    - Encaisser améliore-t-il l'initiative ?
  en:
    - Does taking a hit improve my initiative?
no_extra_attack:
  fr:
    - Encaisser donne-t-il une attaque en plus ?
  en:
    - Do I get a second attack for taking the hit?
veteran:
  fr:
    - Que fait le trait aguerri ?
  en:
    - What does the veteran trait do?
called_zone:
  fr:
    - Peut-on viser une partie du corps ?
    - Quand annonce-t-on la zone ?
    - Qui fixe le malus d'un coup visé ?
  en:
    - Can I aim at a body part?
    - Who sets the modifier for a called shot?
trunk:
  fr:
    - Où touche-t-on par défaut ?
    - Si je ne précise rien, je frappe quelle partie du corps ?
  en:
    - Where does a blow land if I do not aim?
    - If I say nothing, what part do I hit?
zone_effects:
  fr:
    - La localisation change-t-elle l'effet d'une blessure ?
    - Une petite blessure peut-elle être mortelle selon l'endroit ?
  en:
    - Does it matter where a wound lands?
    - Can a small wound be deadly in the wrong place?
hidden_zone:
  fr:
    - Le défenseur sait-il où je vise ?
  en:
    - Does the defender know where I am aiming?
points_lost:
  fr:
    - Les seuils des zones se comptent-ils après l'armure ?
  en:
    - Do zone effects count damage after armour?
zone_modifiers:
  fr:
    - Quels sont les malus pour viser ?
  en:
    - What are the called shot penalties?
arm:
  fr:
    - Que fait une blessure au bras ?
  en:
    - What does an arm wound do?
leg:
  fr:
    - Que fait une blessure à la jambe ?
  en:
    - What does a leg wound do?
head:
  fr:
    - Que fait un coup à la tête ?
  en:
    - What does a blow to the head do?
throat:
  fr:
    - Combien de points pour égorger quelqu'un ?
  en:
    - How much damage to the throat kills?
scores:
  fr:
    - Que veulent dire CC, F, I et B ?
  en:
    - What do the abbreviations stand for?
small_strength:
  fr:
    - Combien vaut la Force ?
  en:
    - How large is Strength?
tests:
  fr:
    - Comment réussit-on un jet ?
  en:
    - Do I roll under or over?
dice_order:
  fr:
    - Dans quel ordre lance-t-on les dés ?
  en:
    - In what order are the dice rolled?
profiles:
  fr:
    - Quelles sont les caracs d'un héros ?
  en:
    - What are an ordinary foe's stats?
weapons:
  fr:
    - Quels dégâts fait une épée ?
  en:
    - How much damage does each weapon do?
changing_weapons:
  fr:
    - Changer d'arme coûte-t-il une action ?
    - Je peux passer de l'épée à une autre arme en plein duel ?
  en:
    - Does switching weapons cost anything?
    - Can I switch or swap from my sword to another weapon?
armour:
  fr:
    - Que protège un casque ?
    - Comment compte l'armure ?
  en:
    - How does armour work?
pick_up:
  fr:
    - Comment récupérer mon épée si je suis désarmé ?
  en:
    - How do I get my sword back after being disarmed?
