# Card id: questions that the card answers. They guide the search and are never shown.
actions_and_reactions:
  fr:
    - Quelles caracs déterminent le nombre d'actions ?
    - À quoi sert le Charisme en combat ?
    - Être malin, ça donne plus d'actions ?
    - Le Charisme sert à quoi en baston ?
    - Quelles caracs décident de ce que je peux faire par tour ?
    - De quoi dépend le nombre d'actions et de réactions ?
  en:
    - Which stats decide my actions and reactions?
    - Which stats drive how often I act and react?
    - Is Charisma any use in a fight?
    - What does Intelligence do for me in combat?
action_points:
  fr:
    - Combien de points d'action a-t-on par tour ?
    - Peut-on garder des PA ?
    - J'ai combien de PA par tour ?
    - Je peux taper deux fois dans le même tour ?
    - Je peux bouger, frapper puis rebouger ?
    - Courir et lancer un sort dans le même tour, c'est possible ?
  en:
    - How many action points do I get?
    - Can I bank leftover AP for next round?
    - Can I move and attack on the same turn?
    - Can I drink a potion and attack in the same turn?
costs:
  fr:
    - Combien coûte chaque action ?
    - Tu peux me rappeler le prix de chaque action ?
  en:
    - What does each action cost?
    - Give me the rundown of what everything costs in AP
end_turn:
  fr:
    - Que deviennent les PA non dépensés ?
    - Il me reste un point et rien à faire, je passe ?
  en:
    - What happens to leftover points?
    - Do I have to spend every last point?
initiative:
  fr:
    - Qui joue en premier ?
    - Qui démarre la baston ?
  en:
    - Who acts first?
    - What do we roll for turn order?
rolls:
  fr:
    - Comment fait-on un jet de compétence ?
    - Y a-t-il des critiques ?
    - Un 12 naturel, ça fait un critique ?
    - L'Athlétisme va avec quelle carac ?
  en:
    - How do skill checks work?
    - Are there critical hits?
    - How does a skill check work?
    - Does anything bad happen on a natural 1?
advantage:
  fr:
    - Que donne l'avantage ?
    - J'ai deux avantages, je lance trois dés ?
  en:
    - Does advantage stack?
    - I've got both advantage and disadvantage, now what?
defeat:
  fr:
    - Que se passe-t-il à zéro PV ?
    - Mon pote est à zéro, une potion le relève ?
  en:
    - What happens at zero hit points?
    - What happens when I drop to 0 HP?
profiles:
  fr:
    - Combien de PV a un héros ?
    - Un gobelin de base a combien de PV ?
  en:
    - What are an ordinary foe's stats?
    - How beefy is a brute?
grid:
  fr:
    - Comment comptent les diagonales ?
    - Un obstacle donne-t-il un couvert ?
    - En diagonale ça coûte plus cher ?
  en:
    - Do diagonals cost more?
    - Does hiding behind a barrel raise my defence?
attack:
  fr:
    - Combien de PA pour attaquer ?
    - Comment sait-on si un coup touche ?
    - Qu'ajoute-t-on au jet d'attaque ?
    - Donner un coup d'épée ou de hache, ça consomme combien ?
    - Lui mettre un coup d'épée, c'est combien de PA ?
    - Je lance quel dé pour toucher ?
    - J'ajoute quoi à mon d12 quand je tape ?
    - Mon coup porte à partir de quel résultat ?
    - Quel est le coût d'une attaque ?
    - Quels bonus s'ajoutent au jet d'attaque ?
    - Faut-il que la cible soit à portée de mon arme ?
  en:
    - What do I roll to hit?
    - How many points does an attack cost?
    - How many points does one swing eat up?
    - I swing at the orc, what do I roll?
    - How many points does a strike eat?
    - How do I know whether I hit?
    - What die is used for attacks?
    - What must my attack total reach?
ties:
  fr:
    - Faut-il égaler ou dépasser la défense ?
    - Je fais 9 et il a 9 en défense, alors ?
    - Il faut dépasser ou juste atteindre ?
    - En cas d'égalité entre l'attaque et la défense, qui l'emporte ?
  en:
    - Does a tie with the defence hit?
    - Does meets-it-beats-it apply here?
    - I rolled exactly his defence, hit or miss?
    - Who wins when the attack equals the defence?
mastery:
  fr:
    - Peut-on se battre avec une arme non maîtrisée ?
    - Je prends une arme que je ne connais pas, je peux m'en servir ?
    - Je ramasse la hache du mort, je peux m'en servir sans l'avoir apprise ?
  en:
    - Can I use a weapon I am not proficient with?
    - Can I use an unfamiliar weapon?
    - Can I fight with a weapon I'm not trained in?
several_weapons:
  fr:
    - Combien de jets quand on a deux armes ?
    - Quelle marge pour que la deuxième arme touche ?
    - Avec une lame dans chaque main, deux épées ou deux dagues, combien portent ?
    - Une épée dans chaque main, je fais deux jets ?
    - Frapper avec deux armes coûte plus de PA ?
    - Je dépasse sa défense de 4 avec trois armes, combien portent ?
    - De combien faut-il dépasser la défense pour toucher avec une arme de plus ?
    - Combien de jets pour une attaque à deux armes ?
  en:
    - How does dual wielding work?
    - When does my second weapon hit too?
    - With a blade in each hand, how many connect?
    - Do I pay twice to hit with both daggers?
    - By how much must I beat the defence for my second weapon to hit?
extra_weapon_margin:
  fr:
    - D'où compte-t-on la marge de la seconde arme ?
    - Il a 8 en défense, il me faut combien pour que la deuxième lame touche ?
  en:
    - Where is the extra weapon's margin counted from?
    - His defence is 7, what total lands my off-hand blade too?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - L'armure réduit-elle les dégâts ?
    - J'ai touché, je lui enlève combien ?
    - Un coup de poing fait quoi ?
  en:
    - How much damage does a hit deal?
    - Does armour soak anything?
    - Do I add Strength to the second weapon's die?
weapons:
  fr:
    - Quels dégâts fait une épée ?
    - Quelle est la portée de l'arc ?
    - L'arc tire jusqu'où ?
    - La lance tape à deux cases ?
    - Quels sont les dégâts d'une épée ?
  en:
    - What damage does each weapon do?
    - What die is a dagger?
    - How hard does the great club hit?
    - What's the range of a bow?
hands:
  fr:
    - Faut-il une main libre ?
    - J'ai les mains prises, je peux boire une potion ?
  en:
    - Do I need a free hand?
    - Do I need a hand free to cast?
constrain:
  fr:
    - Comment gêner un ennemi sans le frapper ?
    - À part taper, je peux faire quoi pour gêner un ennemi ?
    - Il y a quelles façons d'entraver quelqu'un ?
    - Quelles sont les trois contraintes possibles ?
    - Comment aider mes alliés sans infliger de dégâts ?
  en:
    - What can I do to hinder a foe instead of attacking?
    - What are my options to hamper a foe rather than hurt him?
    - Which kinds of constraint are there?
    - What can I do to an enemy instead of attacking?
grab:
  fr:
    - Quelle difficulté pour attraper quelqu'un ?
    - De combien ralentit-on celui qu'on saisit ?
    - Quand la cible est-elle agrippée ?
    - Je le ceinture, il peut encore avancer ?
    - Je le chope par le col, je jette quoi ?
    - Je fais 11 pour l'agripper, il perd combien de vitesse ?
    - À quel moment il est complètement immobilisé ?
    - Attraper un nageur, ça le ralentit aussi ?
    - Quelle compétence et quelle difficulté pour saisir un adversaire ?
    - Que fait chaque point au-dessus de la difficulté d'une saisie ?
    - Quel état subit une cible dont la vitesse tombe à 0 ?
  en:
    - What do I roll to grab someone?
    - How much speed does a grabbed target lose?
    - I wrap my arms round him. Can he still walk?
    - I want to wrestle him to a standstill, what's the check?
    - What's the DC to grab someone?
    - When does he count as grappled?
    - Which skill is used to grapple?
    - How much does a grab slow its target?
grab_margin:
  fr:
    - Et si je fais pile 8 pour saisir ?
    - Je fais 8 tout rond pour le saisir, ça donne quelque chose ?
  en:
    - What if I roll exactly the difficulty to grab?
    - I got exactly 8 on my grab, is he slowed?
holds:
  fr:
    - Combien de PA pour saisir ?
    - Quand une prise prend-elle fin ?
    - On peut se mettre à deux pour le tenir ?
  en:
    - When does a hold end?
    - Can I hang on to two goblins at once?
grappled:
  fr:
    - Que peut faire un combattant agrippé ?
    - Je suis agrippé, je peux encore taper ?
  en:
    - What can I do while grappled?
    - What can't I do while he's got me pinned?
break_hold:
  fr:
    - Comment se libérer d'une prise ?
    - Il me tient, comment je me libère ?
  en:
    - How do I break free?
    - How do I squirm out of his grip?
let_go:
  fr:
    - Lâcher quelqu'un coûte-t-il quelque chose ?
    - Le relâcher me coûte quelque chose ?
  en:
    - Is letting go free?
    - Is it free to release him?
trip:
  fr:
    - Comment faire tomber un adversaire ?
    - Je lui fais un croche-patte, c'est quel jet ?
  en:
    - How do I knock someone down?
    - How do I sweep his legs?
    - How do I knock an enemy prone?
prone:
  fr:
    - Quels malus au sol ?
    - Taper un gars au sol donne quoi ?
  en:
    - What are the effects of being prone?
    - I'm on the ground, how bad is it?
shove:
  fr:
    - Comment repousser un adversaire ?
    - Je le pousse, il recule de combien ?
    - Comment repousser un ennemi de quelques cases ?
  en:
    - How do I push an enemy away?
    - How far can I knock him back?
    - What do I roll to push someone away?
run:
  fr:
    - Combien coûte un déplacement ?
    - De combien de cases avance-t-on en courant ?
    - Avec un PA je fais combien de cases ?
    - Me déplacer jusqu'à lui, ça coûte combien ?
    - Je détale, c'est quelle action ?
    - Combien de points d'action coûte un déplacement ?
    - Il est à quatre cases, le rejoindre me coûte combien ?
  en:
    - How many squares does a run cover?
    - What does moving cost?
    - How far does one point of movement take me?
    - What does it cost to leg it?
    - How many squares do I cover by running?
    - How many AP to move up to him?
run_distance:
  fr:
    - Peut-on s'arrêter avant la fin de sa course ?
    - Je suis obligé de faire toute ma distance en courant ?
  en:
    - Can I run less than my full speed?
    - Can I pull up early when I run?
sidestep:
  fr:
    - Combien coûte un pas d'une seule case ?
    - Combien de pas de côté quand on est immobilisé ?
    - Se décaler d'une case, c'est possible même bloqué ?
    - Me décaler d'une case, c'est combien ?
    - Ma vitesse est tombée à zéro, je peux encore me décaler ?
    - Je peux enchaîner les petits pas en étant immobilisé ?
    - Combien de pas de côté par tour quand on a une vitesse nulle ?
    - Quelle distance fait un pas de côté ?
  en:
    - How many sidesteps can I take with no speed?
    - What does a one-square step cost?
    - Can I shuffle one square even when stuck?
    - What does shuffling one square cost?
    - I've no speed left, can I still shift?
    - Can I take a step while grappled?
    - How far is a sidestep?
stand:
  fr:
    - Combien coûte se relever ?
    - Me remettre debout, ça déclenche une réaction ?
  en:
    - What does getting up cost?
    - How much to get back on my feet?
interpose:
  fr:
    - Comment protéger un allié en barrant le passage ?
    - Que gagne-t-on à s'interposer ?
    - Peut-on intercepter deux fois le même ennemi ?
    - Je fais écran ou rempart de mon corps devant un ami, ça coûte quoi ?
    - Je fais le garde du corps devant la soigneuse, ça me donne quoi ?
    - Je bloque le passage, je peux arrêter ceux qui arrivent ?
    - La réaction gagnée en m'interposant peut servir à parer ?
    - Je peux stopper deux fois le même assaillant ?
    - Combien coûte le fait de s'interposer ?
    - Comment protéger un allié en barrant la route ?
    - Que gagne-t-on à faire écran de son corps ?
  en:
    - How do I stand between my allies and the enemy?
    - Can I intercept the same attacker twice?
    - What does it cost to bodyguard or shield a friend?
    - I plant myself in the doorway to block them, what do I get?
    - How do I bodyguard the wizard?
    - Can the extra reaction from interposing be used to dodge?
    - How do I shield an ally from charging enemies?
    - What does interposing grant?
interpose_limits:
  fr:
    - Combien de temps dure l'interposition ?
    - Je reste en barrage jusqu'à quand ?
  en:
    - How long does interposing last?
    - When does my interposing wear off?
interpose_priority:
  fr:
    - Qui agit d'abord si l'assaillant saisit celui qui s'interpose ?
    - Il fonce pour me bousculer alors que je fais barrage, qui agit d'abord ?
  en:
    - What goes first, the attacker's grab or my interception?
    - He rushes in to grab me while I'm blocking the way, who goes first?
cast_spell:
  fr:
    - Combien de PA pour un sort ?
    - Qui peut faire de la magie en combat ?
    - N'importe quel mage peut incanter en pleine mêlée ?
    - Balancer un sort, c'est combien de PA ?
    - Il faut une formation pour faire de la magie au combat ?
    - Quel est le coût par défaut d'un sort ?
    - Que faut-il pour lancer des sorts en combat ?
  en:
    - What does casting cost in a fight?
    - Can any wizard cast in the thick of a fight?
    - How many points to sling a spell?
    - Can any caster use magic mid-fight?
    - How many action points does casting take?
    - What training does combat casting need?
spells:
  fr:
    - Que fait le trait de feu ?
    - Y a-t-il du mana ?
    - Mon sort rate, je perds quand même mes PA ?
    - Le trait de feu porte à combien ?
  en:
    - Which spells are there?
    - How much does the healing spell mend?
    - Do spells use mana?
use_item:
  fr:
    - Combien coûte l'usage d'un objet ?
    - Combien de PA pour avaler une potion ?
    - Fouiller son sac pour utiliser ou balancer une fiole, ça prend combien ?
    - Sortir un truc de mon sac et m'en servir, c'est combien ?
    - Boire une fiole en plein combat coûte quoi ?
    - Balancer un objet, ça prend combien de PA ?
    - Combien coûte l'utilisation d'un objet de l'inventaire ?
    - Je lui jette une chope à la figure, ça coûte combien ?
  en:
    - What does using an item cost?
    - What does it take to use or toss something from my bag?
    - What does it cost to chug a potion?
    - How many AP to use something from my pack?
    - What's the cost of throwing an item?
potions:
  fr:
    - Combien soigne une potion ?
    - Je peux faire boire ma potion au copain d'à côté ?
  en:
    - How much does a potion heal?
    - How many HP does a potion give back?
throw:
  fr:
    - Jusqu'où lance-t-on un objet ?
    - Je lance la potion à mon allié, il faut un jet ?
  en:
    - Can I toss a potion to an ally?
    - How far can I chuck a bottle?
hold_action:
  fr:
    - Peut-on retarder son action ?
    - Que sacrifie-t-on pour anticiper ?
    - Je reste à l'affût pour agir quand il se montrera, comment faire ?
    - J'attends qu'il passe la porte pour frapper, c'est possible ?
    - Préparer une action, ça me coûte quoi ?
    - Je me mets en embuscade pour agir plus tard, j'ai droit à combien d'actions ?
    - Comment retarder son action jusqu'à un événement précis ?
    - Déclencher une action anticipée coûte-t-il une réaction ?
  en:
    - How do I ready an action?
    - What do I give up to wait for a trigger?
    - How do I lie in wait and act when he shows himself?
    - Can I ready an attack for when he comes round the corner?
    - Is there overwatch?
    - What do I give up to delay my action?
    - How do I wait for the enemy to do something before I act?
    - How many actions does a held action give?
held_action_limits:
  fr:
    - Peut-on anticiper après avoir déjà agi ?
    - Je peux bouger d'abord puis garder une action en réserve ?
  en:
    - Can I move and then hold an action?
    - My trigger never happened, do I keep the readied action?
triggers:
  fr:
    - Quels déclencheurs peut-on choisir ?
    - Je peux choisir quoi comme condition pour mon action préparée ?
  en:
    - Which triggers are allowed?
    - What can set off a readied action?
improvise:
  fr:
    - Peut-on tenter une action qui n'est pas dans la liste ?
    - Mon joueur veut faire un truc qui n'est pas dans la liste, il peut ?
    - Peut-on tenter une action que les règles ne prévoient pas ?
  en:
    - Can I try something that is not listed?
    - Am I limited to the listed actions?
    - What if I want to do something that the rules don't list?
stunts:
  fr:
    - Quel jet pour une improvisation ?
    - Se balancer au lustre, ça coûte combien de PA ?
  en:
    - What do I roll for a stunt?
    - What do I roll to kick the table into him?
stunt_states:
  fr:
    - Quel malus subit un combattant aveuglé ?
    - Aveuglé par du sable, il a quel malus ?
  en:
    - What is the penalty for being blinded?
    - What do I get against a distracted target?
free_actions:
  fr:
    - Quelles sont les actions libres ?
    - Combien d'actions libres a-t-on ?
    - Qu'est-ce que je peux faire gratuitement en même temps qu'une action ?
    - Qu'est-ce que je peux faire sans dépenser de PA ?
    - J'ai droit à combien d'actions gratuites ?
    - Une action libre peut accompagner une réaction ?
    - Combien d'actions libres par action ?
  en:
    - What can I do for free alongside an action?
    - What can I do for nothing alongside an action?
    - What can I do for free?
    - How many freebies can I tack onto one action?
    - Which actions cost no action points?
free_of_charge:
  fr:
    - Dégainer compte-t-il comme l'action libre ?
    - Dégainer et ramasser dans la même action, vu que c'est gratuit ?
  en:
    - Does drawing use up my free action?
    - Drawing is free, so does it still use up my free action?
lone_free_action:
  fr:
    - Peut-on faire une action libre toute seule ?
    - Je peux faire une action libre toute seule, sans rien d'autre ?
  en:
    - Can I take a free action on its own?
    - Can I take a free action with no action to go with it?
draw:
  fr:
    - Dégainer coûte-t-il des PA ?
    - Je sors ma lame en attaquant, j'ai un malus ?
    - Tirer l'épée du fourreau coûte des PA ?
    - Dégainer une arme, c'est quel genre d'action ?
  en:
    - Does drawing a weapon cost anything?
    - Does unsheathing my sword cost anything?
    - Can I pull a weapon as I parry?
    - Is there a penalty for drawing a weapon and attacking?
pick_up:
  fr:
    - Où doit être l'objet que je ramasse ?
    - Récupérer une épée tombée au sol ou attraper un objet au vol, c'est gratuit ?
    - Mon épée est à mes pieds, la reprendre coûte quoi ?
    - Je peux choper un objet sur la case d'à côté ?
    - Où doit se trouver un objet pour que je le ramasse ?
  en:
    - What does it cost to pick something up?
    - Is it free to scoop up a dropped sword or catch something?
    - Can I scoop up the dagger from the floor for free?
    - What does it take to catch something tossed to me?
    - Does picking something up cost AP?
analyse:
  fr:
    - Quel malus pour analyser la situation ?
    - Quel jet pour comprendre ce qui se passe ?
    - Observer ou jauger le champ de bataille tout en agissant, ça pénalise ?
    - Je jette un œil autour de moi en tapant, ça me pénalise ?
    - Comment savoir quel sort il prépare ?
    - Observer le champ de bataille, c'est quel jet ?
    - Quel malus donne l'analyse de la situation ?
    - Quelles compétences servent à analyser le combat ?
  en:
    - What is the penalty for looking around while I act?
    - What do I roll to identify a spell being cast?
    - Does studying the battlefield while I act cost me anything?
    - Can I size up the situation while I fight?
    - How do I work out where the enemies are hiding?
    - What's the penalty for assessing the situation as I act?
    - Can I tell which spell the enemy is preparing?
analysis_results:
  fr:
    - Qu'apprend-on en analysant ?
    - Je peux savoir combien de PV il lui reste ?
  en:
    - What does analysing reveal?
    - What do I learn if I study him successfully?
communicate:
  fr:
    - Peut-on parler pendant le combat ?
    - Crier un ordre, avertir ou prévenir les autres, ça coûte une action ?
    - Gueuler un ordre aux copains, ça coûte une action ?
    - On peut se faire des signes en combat ?
    - Parler à ses alliés pendant son tour, c'est gratuit ?
  en:
    - Does talking cost an action?
    - Does shouting an order or a warning cost an action?
    - Can I yell a warning to my mates for free?
    - Does talking use up points?
    - Can I signal to my allies during my action?
talking_in_reactions:
  fr:
    - Peut-on parler hors de son tour ?
    - Je peux crier quelque chose pendant que je pare ?
  en:
    - Can I speak during a reaction?
    - May I speak when it's not my turn?
reactions:
  fr:
    - Peut-on agir en dehors de son tour ?
    - Je peux agir pendant le tour d'un autre ?
    - Ça sert à quoi, les réactions ?
    - Quelles actions sont possibles en dehors de son tour ?
  en:
    - What can I do when it is not my turn?
    - What can I spend a reaction on?
    - Can I do stuff out of turn?
    - What are the three uses of a reaction?
reaction_count:
  fr:
    - Combien de réactions a-t-on ?
    - Mes réactions reviennent quand ?
  en:
    - How many reactions do I get?
    - How many times a round can I react?
defence:
  fr:
    - Quel score faut-il pour me toucher ?
    - Quelle est la défense de base ?
    - Quelle est la formule de la défense, son minimum avant les bonus ?
    - Il faut faire combien pour me toucher ?
    - Ma défense, je la calcule comment ?
    - C'est quoi la base de la défense ?
    - Quelle est la formule de la défense ?
    - Avec 2 en esquive et 1 en parade, j'ai combien de défense ?
  en:
    - How is defence worked out?
    - What is the base figure of defence, before any bonus?
    - How do I work out my AC?
    - What number do enemies need to hit me?
    - What is the base value of defence?
    - What makes up my defence score?
passive_defence:
  fr:
    - A-t-on sa défense sans dépenser de réaction ?
    - Sans réaction, mon esquive compte quand même ?
  en:
    - Do dodge and parry count without a reaction?
    - I'm out of reactions, do I still add my parry?
defence_values:
  fr:
    - Quel bonus donne un bouclier ?
    - Combien rapporte une défense active ?
    - Peut-on parer une flèche ?
    - Un bouclier donne combien ?
    - Je peux parer une flèche ?
  en:
    - How much does an active parry add?
    - How much does actively blocking add?
    - Can I parry a spell?
active_defence:
  fr:
    - Ma défense vaut-elle pour toutes les attaques d'un ennemi ?
    - Et si un autre adversaire m'attaque ?
    - Le même ennemi me retape, je dois repayer une réaction ?
    - Il me tape trois fois, je dois payer trois réactions ?
    - Deux ennemis m'attaquent, une seule réaction suffit ?
    - Une réaction défensive vaut-elle pour toutes les attaques du même ennemi ?
  en:
    - Does one reaction cover several attackers?
    - He swings at me again. Must I pay another reaction?
    - He swings again, does my block still count?
    - A second orc joins in, do I need another reaction?
    - How many reactions does it take to defend against two attackers?
    - He attacks me twice, do I pay for each parry?
guard_duration:
  fr:
    - Combien de temps dure une défense active ?
    - Mon bonus de parade active dure jusqu'à quand ?
  en:
    - How long does my active defence last?
    - When does the bonus from defending run out?
parry:
  fr:
    - Que faut-il pour parer ?
    - Peut-on parer à mains nues ?
    - Je peux parer les mains vides ?
    - Il me faut quoi pour bloquer un coup ?
    - Que faut-il tenir en main pour bénéficier de la parade ?
  en:
    - What must I hold to parry?
    - Can I block without a weapon?
    - How do I actively parry?
    - Do I need a shield to parry?
dodge:
  fr:
    - Quelles conditions pour une esquive active ?
    - Esquiver oblige-t-il à bouger ?
    - Je suis dos au mur, coincé, je peux esquiver ?
    - Quand j'esquive activement, je dois changer de case ?
    - Plonger de côté pour éviter le coup demande quoi ?
    - Quelles sont les conditions d'une esquive active ?
    - De combien se déplace-t-on en esquivant ?
    - Peut-on esquiver avec une vitesse de 0 ?
  en:
    - Can I dodge when I am hemmed in?
    - When do I lose my passive dodge?
    - I'm boxed in on all sides, can I still duck away?
    - What do I need for an active dodge?
    - Can I dodge with no free square next to me?
dodge_step:
  fr:
    - Se défend-on avant ou après le jet ?
    - J'annonce ma parade avant ou après son jet ?
  en:
    - Do I declare a defence before the roll?
    - If my dodge takes me out of reach, does the attack whiff?
constrained:
  fr:
    - Peut-on esquiver en étant tenu ?
    - On me tient par le bras, je garde mon esquive passive ?
  en:
    - Can I dodge while held?
    - Do I lose my dodge when I'm slowed by a grab?
reaction_order:
  fr:
    - Dans quel ordre se résolvent les réactions ?
    - Plusieurs veulent réagir en même temps, qui passe d'abord ?
  en:
    - In what order do reactions happen?
    - In what order do reactions resolve?
opportunities:
  fr:
    - Y a-t-il des attaques d'opportunité ?
    - Il y a des attaques d'opportunité ?
    - On peut profiter d'une erreur de l'ennemi comment ?
    - Quelles sont les réactions d'opportunité ?
  en:
    - Are there opportunity attacks?
    - Which openings can I exploit with a reaction?
    - Do opportunity reactions deal damage?
    - Are there attacks of opportunity?
flank:
  fr:
    - Que donne la prise en tenaille ?
    - Quel bonus dans le dos d'un ennemi ?
    - Il me tourne le dos, je peux le déstabiliser pour aider mon allié ?
    - Je suis dans son dos pendant que mon pote le tape, je peux aider ?
    - On le prend en sandwich, ça donne quoi ?
    - L'attaquer à revers à deux, ça rapporte un bonus ?
    - Que gagne l'attaquant quand la cible est prise en tenaille ?
    - Que coûte la prise en tenaille ?
    - L'ennemi est entre mon allié et moi, on en profite comment ?
  en:
    - What does flanking give?
    - His back is turned. Can I distract him for my ally?
    - We've got him between us, what's the benefit?
    - He has his back to me while my friend attacks, can I do something?
    - What are the conditions for flanking?
    - Does attacking from both sides give advantage?
flank_payer:
  fr:
    - Qui dépense la réaction de la tenaille ?
    - Pour la tenaille, c'est qui qui claque sa réaction ?
  en:
    - Whose reaction pays for flanking?
    - Whose reaction gets used when we pincer him?
facing:
  fr:
    - Quand un ennemi me tourne-t-il le dos ?
    - Comment on sait que je suis dans son dos ?
  en:
    - When am I behind a target?
    - Where must I stand to be behind him?
intercept:
  fr:
    - Peut-on retenir un ennemi qui s'enfuit ?
    - Il détale sous mon nez, je peux l'arrêter ?
    - Il s'enfuit sous mon nez, je peux le retenir ?
    - Un ennemi quitte mon contact en courant, j'ai droit à quoi ?
    - Quand peut-on intercepter un adversaire ?
    - Que fait-on à un ennemi qui passe en courant à côté de soi ?
  en:
    - What can I do when a foe runs out of my reach?
    - He bolts from under my nose. Can I catch him?
    - The goblin bolts away from me, do I get to do anything?
    - Can I stop someone from fleeing my reach?
    - What triggers an interception?
    - He runs out of my melee range, can I grab him?
inattentive:
  fr:
    - Un pas de côté provoque-t-il une interception ?
    - Comment quitter le contact sans me faire choper ?
  en:
    - Does a sidestep provoke an interception?
    - If I back off one step at a time, can he intercept me?
interception_roll:
  fr:
    - Quel jet pour intercepter ?
    - J'intercepte, je jette quoi au juste ?
  en:
    - What do I roll to intercept?
    - If my interception fails, does he keep going?
disarm:
  fr:
    - Quand peut-on désarmer ?
    - Quelle difficulté pour désarmer ?
    - À combien de cases tombe l'arme ?
    - Il m'a manqué, je peux lui faire lâcher son épée ou sa hache ?
    - Comment je lui fais lâcher son épée ?
    - Son arme vole à combien de cases ?
    - Je peux désarmer quand je veux ?
    - À quelle condition peut-on tenter un désarmement ?
    - Quelle est la formule de difficulté du désarmement ?
    - Jusqu'où l'arme est-elle projetée ?
  en:
    - When can I try to disarm?
    - What is the difficulty to disarm?
    - He missed me. Can I knock the sword out of his hand?
    - He whiffed, can I knock the blade out of his hand?
    - What's the target number to take his weapon away?
    - When am I allowed to disarm?
    - How far does a disarmed weapon go?
disarm_difficulty:
  fr:
    - Une attaque très ratée aide-t-elle à désarmer ?
    - Plus il me rate, plus c'est facile de le désarmer ?
  en:
    - Does a bad miss make disarming easier?
    - I exactly met the disarm difficulty, does he drop it?
disarm_details:
  fr:
    - Dans quelle direction part l'arme ?
    - L'arme que je fais sauter part dans quelle direction ?
  en:
    - Which way does the weapon go?
    - Which way does his sword fly?
story_tests:
  fr:
    - Hors baston, la difficulté de base est de combien ?
  en:
    - What do I roll for a check while exploring?
resting:
  fr:
    - On dort à l'auberge, on regagne combien ?
  en:
    - How much do we heal on a short rest?
coming_round:
  fr:
    - Mon héros est tombé, il est mort pour de bon ?
  en:
    - We all went down, is that the end?
mishaps:
  fr:
    - Je marche sur un piège, je prends combien ?
  en:
    - I fall off a wall while exploring, how much does it hurt?
downtime:
  fr:
    - Mes potions reviennent à la prochaine aventure ?
  en:
    - Do we heal up between adventures?
creation:
  fr:
    - Je répartis combien de points à la création ?
  en:
    - What's my budget for a fresh character?
advancement:
  fr:
    - Monter une carac coûte combien d'XP ?
  en:
    - What can I buy with experience?
