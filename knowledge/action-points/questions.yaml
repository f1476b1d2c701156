# Card id: questions that the card answers. They guide the search and are never shown.
actions_and_reactions:
  fr:
    - Quelles caracs déterminent le nombre d'actions ?
    - À quoi sert le Charisme en combat ?
  en:
    - Which stats decide my actions and reactions?
action_points:
  fr:
    - Combien de points d'action a-t-on par tour ?
    - Peut-on garder des PA ?
  en:
    - How many action points do I get?
costs:
  fr:
    - Combien coûte chaque action ?
  en:
    - What does each action cost?
end_turn:
  fr:
    - Que deviennent les PA non dépensés ?
  en:
    - What happens to leftover points?
initiative:
  fr:
    - Qui joue en premier ?
  en:
    - Who acts first?
rolls:
  fr:
    - Comment fait-on un jet de compétence ?
    - Y a-t-il des critiques ?
  en:
    - How do skill checks work?
    - Are there critical hits?
advantage:
  fr:
    - Que donne l'avantage ?
  en:
    - Does advantage stack?
defeat:
  fr:
    - Que se passe-t-il à zéro PV ?
  en:
    - What happens at zero hit points?
profiles:
  fr:
    - Combien de PV a un héros ?
  en:
    - What are an ordinary foe's stats?
grid:
  fr:
    - Comment comptent les diagonales ?
    - Un obstacle donne-t-il un couvert ?
  en:
    - Do diagonals cost more?
attack:
  fr:
    - Combien de PA pour attaquer ?
    - Comment sait-on si un coup touche ?
    - Qu'ajoute-t-on au jet d'attaque ?
    - Donner un coup d'épée ou de hache, ça consomme combien ?
  en:
    - What do I roll to hit?
    - How many points does an attack cost?
    - How many points does one swing eat up?
ties:
  fr:
    - Faut-il égaler ou dépasser la défense ?
  en:
    - Does a tie with the defence hit?
mastery:
  fr:
    - Peut-on se battre avec une arme non maîtrisée ?
    - Je prends une arme que je ne connais pas, je peux m'en servir ?
  en:
    - Can I use a weapon I am not proficient with?
    - Can I use an unfamiliar weapon?
several_weapons:
  fr:
    - Combien de jets quand on a deux armes ?
    - Quelle marge pour que la deuxième arme touche ?
    - Avec une lame dans chaque main, deux épées ou deux dagues, combien portent ?
  en:
    - How does dual wielding work?
    - When does my second weapon hit too?
    - With a blade in each hand, how many connect?
extra_weapon_margin:
  fr:
    - D'où compte-t-on la marge de la seconde arme ?
  en:
    - Where is the extra weapon's margin counted from?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - L'armure réduit-elle les dégâts ?
  en:
    - How much damage does a hit deal?
weapons:
  fr:
    - Quels dégâts fait une épée ?
    - Quelle est la portée de l'arc ?
  en:
    - What damage does each weapon do?
hands:
  fr:
    - Faut-il une main libre ?
  en:
    - Do I need a free hand?
constrain:
  fr:
    - Comment gêner un ennemi sans le frapper ?
  en:
    - What can I do to hinder a foe instead of attacking?
grab:
  fr:
    - Quelle difficulté pour attraper quelqu'un ?
    - De combien ralentit-on celui qu'on saisit ?
    - Quand la cible est-elle agrippée ?
    - Je le ceinture, il peut encore avancer ?
  en:
    - What do I roll to grab someone?
    - How much speed does a grabbed target lose?
    - I wrap my arms round him. Can he still walk?
grab_margin:
  fr:
    - Et si je fais pile 8 pour saisir ?
  en:
    - What if I roll exactly the difficulty to grab?
holds:
  fr:
    - Combien de PA pour saisir ?
    - Quand une prise prend-elle fin ?
  en:
    - When does a hold end?
grappled:
  fr:
    - Que peut faire un combattant agrippé ?
  en:
    - What can I do while grappled?
break_hold:
  fr:
    - Comment se libérer d'une prise ?
  en:
    - How do I break free?
let_go:
  fr:
    - Lâcher quelqu'un coûte-t-il quelque chose ?
  en:
    - Is letting go free?
trip:
  fr:
    - Comment faire tomber un adversaire ?
  en:
    - How do I knock someone down?
prone:
  fr:
    - Quels malus au sol ?
  en:
    - What are the effects of being prone?
shove:
  fr:
    - Comment repousser un adversaire ?
  en:
    - How do I push an enemy away?
run:
  fr:
    - Combien coûte un déplacement ?
    - De combien de cases avance-t-on en courant ?
  en:
    - How many squares does a run cover?
    - What does moving cost?
run_distance:
  fr:
    - Peut-on s'arrêter avant la fin de sa course ?
  en:
    - Can I run less than my full speed?
sidestep:
  fr:
    - Combien coûte un pas d'une seule case ?
    - Combien de pas de côté quand on est immobilisé ?
    - Se décaler d'une case, c'est possible même bloqué ?
  en:
    - How many sidesteps can I take with no speed?
    - What does a one-square step cost?
    - Can I shuffle one square even when stuck?
stand:
  fr:
    - Combien coûte se relever ?
  en:
    - What does getting up cost?
interpose:
  fr:
    - Comment protéger un allié en barrant le passage ?
    - Que gagne-t-on à s'interposer ?
    - Peut-on intercepter deux fois le même ennemi ?
    - Je fais écran ou rempart de mon corps devant un ami, ça coûte quoi ?
  en:
    - How do I stand between my allies and the enemy?
    - Can I intercept the same attacker twice?
    - What does it cost to bodyguard or shield a friend?
interpose_limits:
  fr:
    - Combien de temps dure l'interposition ?
  en:
    - How long does interposing last?
interpose_priority:
  fr:
    - Qui agit d'abord si l'assaillant saisit celui qui s'interpose ?
  en:
    - What goes first, the attacker's grab or my interception?
cast_spell:
  fr:
    - Combien de PA pour un sort ?
    - Qui peut faire de la magie en combat ?
    - N'importe quel mage peut incanter en pleine mêlée ?
  en:
    - What does casting cost in a fight?
    - Can any wizard cast in the thick of a fight?
spells:
  fr:
    - Que fait le trait de feu ?
    - Y a-t-il du mana ?
  en:
    - Which spells are there?
use_item:
  fr:
    - Combien coûte l'usage d'un objet ?
    - Combien de PA pour avaler une potion ?
    - Fouiller son sac pour utiliser ou balancer une fiole, ça prend combien ?
  en:
    - What does using an item cost?
    - What does it take to use or toss something from my bag?
potions:
  fr:
    - Combien soigne une potion ?
  en:
    - How much does a potion heal?
throw:
  fr:
    - Jusqu'où lance-t-on un objet ?
  en:
    - Can I toss a potion to an ally?
hold_action:
  fr:
    - Peut-on retarder son action ?
    - Que sacrifie-t-on pour anticiper ?
    - Je reste à l'affût pour agir quand il se montrera, comment faire ?
  en:
    - How do I ready an action?
    - What do I give up to wait for a trigger?
    - How do I lie in wait and act when he shows himself?
held_action_limits:
  fr:
    - Peut-on anticiper après avoir déjà agi ?
  en:
    - Can I move and then hold an action?
triggers:
  fr:
    - Quels déclencheurs peut-on choisir ?
  en:
    - Which triggers are allowed?
improvise:
  fr:
    - Peut-on tenter une action qui n'est pas dans la liste ?
  en:
    - Can I try something that is not listed?
stunts:
  fr:
    - Quel jet pour une improvisation ?
  en:
    - What do I roll for a stunt?
stunt_states:
  fr:
    - Quel malus subit un combattant aveuglé ?
  en:
    - What is the penalty for being blinded?
free_actions:
  fr:
    - Quelles sont les actions libres ?
    - Combien d'actions libres a-t-on ?
    - Qu'est-ce que je peux faire gratuitement en même temps qu'une action ?
  en:
    - What can I do for free alongside an action?
    - What can I do for nothing alongside an action?
free_of_charge:
  fr:
    - Dégainer compte-t-il comme l'action libre ?
  en:
    - Does drawing use up my free action?
lone_free_action:
  fr:
    - Peut-on faire une action libre toute seule ?
  en:
    - Can I take a free action on its own?
draw:
  fr:
    - Dégainer coûte-t-il des PA ?
  en:
    - Does drawing a weapon cost anything?
pick_up:
  fr:
    - Où doit être l'objet que je ramasse ?
    - Récupérer une épée tombée au sol ou attraper un objet au vol, c'est gratuit ?
  en:
    - What does it cost to pick something up?
    - Is it free to scoop up a dropped sword or catch something?
analyse:
  fr:
    - Quel malus pour analyser la situation ?
    - Quel jet pour comprendre ce qui se passe ?
    - Observer ou jauger le champ de bataille tout en agissant, ça pénalise ?
  en:
    - What is the penalty for looking around while I act?
    - What do I roll to identify a spell being cast?
    - Does studying the battlefield while I act cost me anything?
analysis_results:
  fr:
    - Qu'apprend-on en analysant ?
  en:
    - What does analysing reveal?
communicate:
  fr:
    - Peut-on parler pendant le combat ?
    - Crier un ordre, avertir ou prévenir les autres, ça coûte une action ?
  en:
    - Does talking cost an action?
    - Does shouting an order or a warning cost an action?
talking_in_reactions:
  fr:
    - Peut-on parler hors de son tour ?
  en:
    - Can I speak during a reaction?
reactions:
  fr:
    - Peut-on agir en dehors de son tour ?
  en:
    - What can I do when it is not my turn?
reaction_count:
  fr:
    - Combien de réactions a-t-on ?
  en:
    - How many reactions do I get?
defence:
  fr:
    - Quel score faut-il pour me toucher ?
    - Quelle est la défense de base ?
    - Quelle est la formule de la défense, son minimum avant les bonus ?
  en:
    - How is defence worked out?
    - What is the base figure of defence, before any bonus?
passive_defence:
  fr:
    - A-t-on sa défense sans dépenser de réaction ?
  en:
    - Do dodge and parry count without a reaction?
defence_values:
  fr:
    - Quel bonus donne un bouclier ?
    - Combien rapporte une défense active ?
    - Peut-on parer une flèche ?
  en:
    - How much does an active parry add?
active_defence:
  fr:
    - Ma défense vaut-elle pour toutes les attaques d'un ennemi ?
    - Et si un autre adversaire m'attaque ?
    - Le même ennemi me retape, je dois repayer une réaction ?
  en:
    - Does one reaction cover several attackers?
    - He swings at me again. Must I pay another reaction?
guard_duration:
  fr:
    - Combien de temps dure une défense active ?
  en:
    - How long does my active defence last?
parry:
  fr:
    - Que faut-il pour parer ?
    - Peut-on parer à mains nues ?
  en:
    - What must I hold to parry?
dodge:
  fr:
    - Quelles conditions pour une esquive active ?
    - Esquiver oblige-t-il à bouger ?
  en:
    - Can I dodge when I am hemmed in?
    - When do I lose my passive dodge?
dodge_step:
  fr:
    - Se défend-on avant ou après le jet ?
  en:
    - Do I declare a defence before the roll?
constrained:
  fr:
    - Peut-on esquiver en étant tenu ?
  en:
    - Can I dodge while held?
reaction_order:
  fr:
    - Dans quel ordre se résolvent les réactions ?
  en:
    - In what order do reactions happen?
opportunities:
  fr:
    - Y a-t-il des attaques d'opportunité ?
  en:
    - Are there opportunity attacks?
flank:
  fr:
    - Que donne la prise en tenaille ?
    - Quel bonus dans le dos d'un ennemi ?
    - Il me tourne le dos, je peux le déstabiliser pour aider mon allié ?
  en:
    - What does flanking give?
    - His back is turned. Can I distract him for my ally?
flank_payer:
  fr:
    - Qui dépense la réaction de la tenaille ?
  en:
    - Whose reaction pays for flanking?
facing:
  fr:
    - Quand un ennemi me tourne-t-il le dos ?
  en:
    - When am I behind a target?
intercept:
  fr:
    - Peut-on retenir un ennemi qui s'enfuit ?
    - Il détale sous mon nez, je peux l'arrêter ?
  en:
    - What can I do when a foe runs out of my reach?
    - He bolts from under my nose. Can I catch him?
inattentive:
  fr:
    - Un pas de côté provoque-t-il une interception ?
  en:
    - Does a sidestep provoke an interception?
interception_roll:
  fr:
    - Quel jet pour intercepter ?
  en:
    - What do I roll to intercept?
disarm:
  fr:
    - Quand peut-on désarmer ?
    - Quelle difficulté pour désarmer ?
    - À combien de cases tombe l'arme ?
    - Il m'a manqué, je peux lui faire lâcher son épée ou sa hache ?
  en:
    - When can I try to disarm?
    - What is the difficulty to disarm?
    - He missed me. Can I knock the sword out of his hand?
disarm_difficulty:
  fr:
    - Une attaque très ratée aide-t-elle à désarmer ?
  en:
    - Does a bad miss make disarming easier?
disarm_details:
  fr:
    - Dans quelle direction part l'arme ?
  en:
    - Which way does the weapon go?
