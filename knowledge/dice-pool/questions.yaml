# Card id: questions that the card answers. They guide the search and are never shown.
traits:
  fr:
    - Combien de points coûte une caractéristique ?
    - Quel est le maximum d'un trait ?
  en:
    - What does each trait level cost?
    - What are the attributes?
training_points:
  fr:
    - Combien de PF a-t-on au départ ?
    - Combien coûte une formation d'élite ?
  en:
    - How many training points do I start with?
    - What does a rank of training cost?
skills:
  fr:
    - Combien d'XP à répartir au départ ?
    - À quel rang est-on professionnel ?
  en:
    - How many experience points at creation?
    - What does a skill rank mean?
creation:
  fr:
    - Combien de points pour acheter ses traits ?
  en:
    - What does a skill rank cost?
trainings_overlap:
  fr:
    - Peut-on cumuler deux formations ?
    - Un domaine et une formation conviennent tous les deux, je prends lequel ?
  en:
    - Do two trainings stack?
    - A domain and a training both fit. Which do I take?
imposed_domain:
  fr:
    - Le MJ peut-il imposer un domaine ?
  en:
    - Can the GM require a given domain?
combat_trainings:
  fr:
    - Quel trait pour tirer au fusil ?
    - Avec quelle carac se bat-on au couteau ?
  en:
    - Which trait do I shoot a pistol with?
trainings:
  fr:
    - Quelle formation pour crocheter une serrure ?
    - Quel trait pour conduire ?
  en:
    - Which training covers climbing?
languages:
  fr:
    - Quel rang pour bien comprendre une langue ?
  en:
    - How well do I speak a language at each rank?
domains:
  fr:
    - Quel trait pour l'informatique ?
  en:
    - Which trait goes with perception?
other_domains:
  fr:
    - Quel domaine pour la chirurgie ?
  en:
    - Which trait goes with the medical domain?
profiles:
  fr:
    - Combien de dés lance un ennemi ordinaire ?
  en:
    - What are a hero's stats?
extras:
  fr:
    - Combien de dégâts pour éliminer un figurant ?
    - Comment gère-t-on les PNJ importants ?
    - Un simple sbire tient combien de coups ?
  en:
    - When does a minor NPC go down?
    - How much can a mere goon take?
groups:
  fr:
    - Comment jouer plusieurs sbires ensemble ?
    - Quel bonus a un groupe de figurants ?
  en:
    - How do minions act as a group?
spend_adrenaline:
  fr:
    - À quoi sert l'adrénaline ?
    - Combien de points d'adrénaline a-t-on ?
    - Comment grappiller une action de plus dans le round ?
  en:
    - What does adrenaline do?
    - How do I regain adrenaline?
    - How do I squeeze in one more action this round?
take_stimulant:
  fr:
    - Peut-on se doper ?
    - Comment avoir plus d'un point d'adrénaline ?
  en:
    - What do drugs and coffee do?
spend_seniority:
  fr:
    - À quoi servent les points d'ancienneté ?
    - Comment gagne-t-on de l'ancienneté ?
    - Mon jet est raté de peu, je peux acheter une réussite ?
  en:
    - What does spending seniority do?
    - When does seniority come back?
    - I just missed my roll. Can I buy a success?
seniority_growth:
  fr:
    - Comment augmenter un trait après la création ?
    - Peut-on monter sa Force ou sa Carrure en cours de campagne ?
  en:
    - How do I raise a trait during play?
    - Can I raise Strength or Build during a campaign?
skill_test:
  fr:
    - Quel chiffre faut-il sur un dé pour une réussite ?
    - Que vaut un 12 ?
    - Que se passe-t-il quand un dé fait 1 ?
  en:
    - What number counts as a success?
    - What do ones and twelves do?
dice_pool:
  fr:
    - Combien de dés lance-t-on ?
    - Comment forme-t-on sa poignée de dés ?
    - Que lance-t-on quand on fait un jet ?
  en:
    - How many dice do I roll?
    - What do we roll?
d10_pool:
  fr:
    - Quel type de dé utilise-t-on ?
    - Quels dés lance-t-on ?
    - Joue-t-on avec des d10 ou des d12 ?
    - Ça se joue avec quels dés, ce jeu ?
    - Il faut des dés à combien de faces ?
    - On jette quoi comme dés pour un test ?
    - On prend quoi comme dés, quel dé se jette ?
    - Un jet se fait avec quels dés ?
    - "Quels dés jeter pour un jet : des d6, des d20 ?"
  en:
    - Which kind of dice does the pool use?
    - Is it d10s or d12s?
    - Which dice do we roll?
    - What dice does the game use?
    - How many sides do the dice have?
    - What do we roll for a test, which die?
    - Which die is it?
    - Which die is rolled for a check?
    - Are checks rolled with d6s or d20s?
thresholds:
  fr:
    - Quel seuil pour une action facile ou difficile ?
  en:
    - What is the target number for a hard task?
degrees:
  fr:
    - Quand a-t-on un échec critique ?
    - À quoi servent les réussites en trop ?
    - Mon total de réussites est négatif, c'est grave ?
  en:
    - What is a critical failure?
    - What do extra successes buy?
    - What if my net successes are negative?
opposed_tests:
  fr:
    - Qui l'emporte à égalité dans un test opposé ?
  en:
    - How do opposed rolls work?
pool_limits:
  fr:
    - Peut-on tomber à zéro dé ?
  en:
    - What is the smallest pool?
vigilance:
  fr:
    - Quel jet pour remarquer quelque chose ?
  en:
    - What do I roll to notice an ambush?
improvise:
  fr:
    - Et si je tente quelque chose qui n'est pas prévu ?
  en:
    - What if I try a stunt?
stunt_states:
  fr:
    - Quel malus subit un combattant aveuglé ?
  en:
    - What is the penalty for being blinded?
prone:
  fr:
    - Combien de temps faut-il pour se relever ?
  en:
    - How long does it take to get up?
dropped_weapons:
  fr:
    - Combien de temps pour ramasser une arme tombée ?
  en:
    - How long does picking up a dropped gun take?
chase:
  fr:
    - Comment se joue une course-poursuite ?
    - Combien de succès pour rattraper un fuyard ?
  en:
    - How do chases work?
escape:
  fr:
    - Comment fuir un combat ?
  en:
    - How do I run away from a fight?
flat_out:
  fr:
    - Que coûte un sprint en poursuite ?
  en:
    - What does running flat out cost?
vehicle_sizes:
  fr:
    - Quel est le gabarit d'une voiture ou d'un camion ?
  en:
    - What size is a motorbike?
set_stance:
  fr:
    - Quand annonce-t-on son attitude ?
    - Et si le joueur hésite trop sur son attitude ?
    - Peut-on frapper en restant planqué ?
  en:
    - When do I declare my stance?
    - What if a player is too slow to pick a stance?
stances:
  fr:
    - Combien de tirs par round selon l'attitude ?
    - Quelles sont les attitudes ?
  en:
    - How many shots does each stance allow?
initiative:
  fr:
    - Qui agit en premier ?
    - Quel dé pour l'initiative ?
  en:
    - What do I roll for initiative?
action_delays:
  fr:
    - Quand peut-on agir de nouveau après un tir ?
    - Combien de segments après un coup ou une grenade ?
  en:
    - How many segments between two shots?
    - When do I act again?
segments:
  fr:
    - Comment marchent les segments ?
    - Combien de secondes dure un round ?
  en:
    - How long is a round?
delays:
  fr:
    - Combien de segments pour un test de compétence ?
  en:
    - How many segments do other actions take?
end_turn:
  fr:
    - Peut-on finir son round plus tôt ?
  en:
    - Can I end my round early?
draw:
  fr:
    - Quel malus d'initiative pour sortir son arme ?
    - Combien coûte dégainer une arme cachée ?
  en:
    - What is the initiative penalty for drawing from a holster?
move:
  fr:
    - De combien de mètres se déplace-t-on ?
  en:
    - How far do I move with an action?
grid:
  fr:
    - Combien mesure une case ?
  en:
    - How big is a square?
shoot:
  fr:
    - Quel jet pour tirer ?
    - Les malus de tir se cumulent-ils ?
  en:
    - What do I roll to shoot?
    - Do shot types stack?
melee_attack:
  fr:
    - Quel jet pour frapper au corps à corps ?
  en:
    - What do I roll to hit in melee?
attack_test:
  fr:
    - Combien de réussites pour toucher ?
    - Les réussites en plus augmentent-elles les dégâts ?
    - Et si la défense est nulle ?
  en:
    - How many successes do I need to hit?
    - Do extra successes add damage?
surplus:
  fr:
    - Dans quel ordre dépense-t-on la marge ?
  en:
    - Can one success be spent twice?
melee_defence:
  fr:
    - Comment calcule-t-on la défense en mêlée ?
  en:
    - How is melee defence worked out?
ranged_defence:
  fr:
    - Que donne un couvert contre les tirs ?
  en:
    - How hard am I to shoot?
hip_fire:
  fr:
    - Quel malus en tirant dès qu'on dégaine ?
  en:
    - What is the penalty for firing from the hip?
one_hand:
  fr:
    - Quel malus pour tirer d'une seule main ?
  en:
    - What is the penalty for firing a rifle with one hand?
two_guns:
  fr:
    - Peut-on tirer avec deux pistolets ?
  en:
    - What is the penalty for dual wielding guns?
rush:
  fr:
    - Peut-on tirer plus tôt en sacrifiant des dés ?
    - Quand déclare-t-on un tir précipité ?
    - Je bâcle mon tir pour le prendre de vitesse, je perds quoi ?
  en:
    - Can I trade dice for initiative?
    - I snap off a shot to beat him to it. What do I lose?
shot_penalties:
  fr:
    - Quel malus pour tirer depuis une voiture ou en bougeant ?
  en:
    - What is the penalty for shooting on the move?
second_shot:
  fr:
    - Y a-t-il un bonus à tirer plusieurs fois sur la même cible ?
    - Je viens de le toucher, la balle suivante est plus facile ?
  en:
    - Does it get easier when I keep hitting the same target?
    - I just hit him. Is the follow-up easier?
aimed_shot:
  fr:
    - Que gagne-t-on à viser ?
    - Combien d'initiative coûte la visée ?
  en:
    - What does aiming give and cost?
exclusive_aim:
  fr:
    - Comment ne toucher qu'un seul endroit ?
    - Peut-on relancer des dés en visant longtemps ?
  en:
    - Can I reroll dice by aiming longer?
into_melee:
  fr:
    - Quel seuil pour tirer sur un ennemi au contact d'un allié ?
    - Mon équipier se bat avec lui, je peux tirer dans le tas ?
  en:
    - What if I shoot into a melee?
    - My partner is brawling with him. Can I fire into the scrum?
close_combat:
  fr:
    - Peut-on tirer avec un ennemi collé à soi ?
  en:
    - Can I shoot someone who is next to me?
short_burst:
  fr:
    - Combien de touches avec une courte rafale ?
  en:
    - How does a short burst work?
full_burst:
  fr:
    - Quel seuil pour une rafale complète ?
    - Une rafale peut-elle toucher plusieurs cibles ?
  en:
    - How does full auto work?
empty_magazine:
  fr:
    - Que fait-on au round qui suit une rafale ?
  en:
    - What happens after I empty the magazine?
suppressing_fire:
  fr:
    - Combien de tirs demande un tir de suppression ?
    - Que risque celui qui ignore un tir de couverture ?
    - Il refuse de se baisser quand on l'arrose, que risque-t-il ?
  en:
    - What is the chance of being hit if I ignore suppressing fire?
    - What if he refuses to duck while we spray him?
suppression_effect:
  fr:
    - Quelle attitude impose un tir de couverture ?
  en:
    - Which stance does suppression force?
barrage:
  fr:
    - Comment empêcher les ennemis de passer en tirant ?
    - Un revolver convient-il à un tir de barrage ?
    - Je veux interdire un couloir ou une porte en tirant, comment ?
  en:
    - How do I stop enemies from crossing a line?
    - How do I deny a corridor or a doorway with gunfire?
barrage_line:
  fr:
    - Quelle longueur fait la ligne d'un barrage ?
  en:
    - How long can a barrage line be?
throw_grenade:
  fr:
    - Combien de réussites pour placer une grenade ?
  en:
    - How hard is it to throw a grenade?
grenade_timing:
  fr:
    - Peut-on lancer une grenade en restant planqué ?
  en:
    - How soon can I act after a grenade?
blast:
  fr:
    - Combien de dégâts fait une grenade ?
    - Les dégâts d'une explosion baissent-ils avec la distance ?
    - Combien de localisations touche une grenade ?
    - Une grenade est moins forte quand on est plus loin ?
  en:
    - How is grenade damage worked out?
    - Does a grenade get weaker further away?
blast_reach:
  fr:
    - Jusqu'où porte une explosion ?
  en:
    - What is a grenade's blast radius?
grenade_scatter:
  fr:
    - Où tombe une grenade ratée ?
  en:
    - Where does a missed grenade land?
weapon_profile:
  fr:
    - Que veulent dire les colonnes d'une arme ?
  en:
    - What do a weapon's stats mean?
reliability:
  fr:
    - Quand une arme s'enraye-t-elle ?
    - Quel malus après un enrayement ?
    - Mon flingue peut se bloquer si je tire plusieurs fois ?
  en:
    - When do I roll for a jam?
    - What does a jam cost?
    - Can my gun seize up if I keep firing?
reload:
  fr:
    - Combien de temps pour recharger ?
  en:
    - How long does reloading take?
rate_of_fire:
  fr:
    - Combien de fois une arme peut-elle tirer dans un round ?
  en:
    - What limits my shots in a round?
ammunition:
  fr:
    - Combien de balles consomme une rafale ?
  en:
    - How much ammo does a burst use?
ranges:
  fr:
    - Jusqu'à combien de mètres va la portée courte ?
    - Quand est-on à bout portant ?
  en:
    - What are the range bands?
    - How far is long range?
extreme_range:
  fr:
    - Quel malus au-delà de 200 mètres ?
    - Les maths aident-elles un sniper ?
  en:
    - What happens at extreme range?
firearms:
  fr:
    - Quels dégâts fait un pistolet ?
  en:
    - How much damage does a revolver do?
long_guns:
  fr:
    - Quels dégâts fait un fusil ?
  en:
    - What are the submachine gun's stats?
melee_weapons:
  fr:
    - Quels dégâts fait un couteau ou un coup de poing ?
  en:
    - How much damage does a knife do?
penetration:
  fr:
    - Quand une balle traverse-t-elle une protection ?
    - Et si la pénétration égale la protection ?
    - Mon gilet arrête cette balle ou pas ?
  en:
    - Does armour stop a shot outright?
    - Does my vest stop that bullet or not?
absorption:
  fr:
    - Une protection s'use-t-elle ?
    - De combien une armure réduit-elle les dégâts ?
  en:
    - When is my armour ruined?
vests:
  fr:
    - Que vaut un gilet pare-balles ?
  en:
    - How much does a vest absorb?
heavy_armour:
  fr:
    - Que vaut un casque ?
  en:
    - How good is a helmet?
armour_cover:
  fr:
    - Quelles parties du corps couvre un gilet ?
  en:
    - What does a vest cover?
pick_location:
  fr:
    - Comment viser la tête ou un membre ?
    - Quel dé échanger pour choisir où l'on touche ?
    - Quel dé faut-il sacrifier pour placer sa balle dans le bras, la jambe ou la tête ?
  en:
    - How do I choose where I hit?
    - Which die do I sacrifice to place my bullet in an arm, a leg or the head?
hit_location:
  fr:
    - Que lance-t-on pour savoir où le coup touche ?
    - "Le jet de localisation a donné 5, 7 ou 9 : c'est où ?"
  en:
    - How is a random hit location rolled?
    - The location roll came up 5, 7 or 9. Which part is that?
precise_spots:
  fr:
    - Combien de dés pour toucher un point vital ?
    - Quelles blessures saignent double ?
  en:
    - How do I hit a vital spot?
    - Which wounds bleed twice as much?
vital_spots:
  fr:
    - Que fait un point vital ?
  en:
    - What does hitting a vital spot do?
trauma:
  fr:
    - Combien de dégâts supporte une partie du corps ?
    - Quand une blessure tue-t-elle sur le coup ?
    - Les blessures s'additionnent-elles ?
    - Un bras, une jambe ou le torse encaisse combien avant de céder ?
  en:
    - When is a wound instantly fatal?
    - Do wounds add up?
    - How much can an arm, a leg or the chest soak before it gives out?
lost_limb:
  fr:
    - Combien de sang perd-on avec un membre en moins ?
  en:
    - How fast does a severed limb bleed?
unusable_parts:
  fr:
    - Que se passe-t-il avec un bras hors d'usage ?
  en:
    - What happens when a leg is disabled?
blood:
  fr:
    - Combien de points de sang a-t-on ?
  en:
    - How many blood points do I have?
bleeding:
  fr:
    - Combien de sang perd-on à chaque round ?
  en:
    - How does bleeding work?
bleeding_timing:
  fr:
    - À quel moment du round saigne-t-on ?
  en:
    - When in the round do I bleed?
press_wound:
  fr:
    - Comment ralentir ou arrêter une hémorragie ?
    - Que fait un garrot ?
    - J'appuie sur la plaie, il pisse encore le sang ?
  en:
    - How do I stop the bleeding?
    - What does pressure on a wound do?
    - I clamp my hand on the hole. Does he still gush?
coma:
  fr:
    - Que se passe-t-il à zéro point de sang ?
    - Quel délai avant de mourir ?
  en:
    - How long until I die once I have bled out?
willpower_test:
  fr:
    - Quand faut-il un jet pour rester conscient ?
    - À partir de quelle perte de sang risque-t-on de s'évanouir ?
  en:
    - When do I roll to stay conscious?
pain:
  fr:
    - Quel jet pour supporter la douleur ?
    - Et si l'on rate le test de douleur ?
  en:
    - What do I roll after being wounded?
pain_threshold:
  fr:
    - À quel seuil se lance la douleur ?
  en:
    - What is the threshold of the pain test?
hit_order:
  fr:
    - Dans quel ordre résout-on un coup ?
  en:
    - In what order is a hit resolved?
first_aid:
  fr:
    - Combien soignent les premiers secours ?
    - À quoi sert une trousse de secours ?
    - Peut-on refaire les premiers soins ?
    - Un secouriste peut-il s'y reprendre à deux fois sur une plaie ?
  en:
    - How much does first aid heal?
    - Do I need a kit for first aid?
    - Can a first-aider have another go at a wound?
medicine:
  fr:
    - Combien soigne un médecin ?
  en:
    - How much does general medicine heal?
emergency_medicine:
  fr:
    - Comment garder en vie quelqu'un dans le coma ?
  en:
    - How do I buy time for someone who is dying?
care:
  fr:
    - Peut-on rendre des points de sang ?
  en:
    - Can blood be restored in a fight?
fall:
  fr:
    - Combien de dégâts fait une chute ?
    - Peut-on amortir une chute ?
    - Il tombe d'un toit ou du troisième étage, il prend quoi ?
  en:
    - How much damage does falling do?
    - He drops off a roof or out of a window. What does he take?
ledges:
  fr:
    - Comment faire tomber quelqu'un d'un toit ?
  en:
    - How do I push someone off a ledge?
defeat:
  fr:
    - Quand le combat est-il fini ?
  en:
    - When is a fight over?
perks:
  fr:
    - Combien coûte un atout ?
  en:
    - What do perks cost?
precise_shooter:
  fr:
    - Quel atout facilite les points vitaux ?
  en:
    - Which perk makes vital spots cheaper?
mounted_fire:
  fr:
    - Quel atout réduit le malus de tir instable ?
  en:
    - Which perk helps shooting from a vehicle?
seasoned_shooter:
  fr:
    - Quel atout fait recharger plus vite ?
  en:
    - Which perk speeds up reloading?
tactical_positioning:
  fr:
    - Quel atout améliore la défense contre les tirs ?
  en:
    - Which perk makes me harder to shoot?
