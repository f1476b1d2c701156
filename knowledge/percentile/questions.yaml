# Card id: questions that the card answers. They guide the search and are never shown.
action_types:
  fr:
    - Quelles sortes d'actions existe-t-il ?
    - C'est quoi une action étendue ?
  en:
    - What kinds of action are there?
turn:
  fr:
    - Combien d'actions a-t-on dans un tour ?
    - Je peux faire deux fois la même demi-action ?
  en:
    - How many actions do I get each turn?
    - Can I repeat a half action?
end_turn:
  fr:
    - Que devient une demi-action non utilisée ?
  en:
    - Can I save an unused half action?
initiative:
  fr:
    - Qui joue en premier ?
    - Que lance-t-on pour l'initiative ?
  en:
    - Who acts first in a fight?
    - How are initiative ties broken?
tests:
  fr:
    - Comment réussit-on un jet ?
    - Y a-t-il un plafond aux bonus et malus ?
  en:
    - Do I roll under or over?
    - Is there a cap on modifiers?
degrees:
  fr:
    - Comment compte-t-on les degrés de réussite ?
  en:
    - How do I count degrees of success?
opposed_tests:
  fr:
    - Qui gagne un jet en opposition ?
    - Et si les deux ratent le test opposé ?
  en:
    - Who wins an opposed roll on a tie?
profiles:
  fr:
    - Quelles sont les caracs d'un héros ?
    - Comment obtient-on le bonus de Force ?
    - Combien de points de vie a un ennemi ?
  en:
    - What are a hero's stats?
    - How many wounds does an ordinary foe have?
grid:
  fr:
    - Quelle est la taille d'une case ?
    - Comment comptent les diagonales ?
  en:
    - How big is a square?
    - Do diagonals cost more?
standard_attack:
  fr:
    - Quel jet pour une attaque normale ?
    - Une attaque simple prend quelle action ?
  en:
    - What do I roll for a basic attack?
    - Which stat do I shoot with?
weapon_talent:
  fr:
    - Quel malus avec une arme qu'on ne maîtrise pas ?
    - Peut-on manier une arme sans la formation ?
    - Il utilise un fusil ou une épée sans le talent requis, il perd quoi ?
  en:
    - What is the penalty for a weapon I am not trained with?
    - She lacks the talent for that rifle or sword. What does she lose?
all_out_attack:
  fr:
    - Quel bonus en attaquant à fond ?
    - Puis-je me défendre après une attaque à outrance ?
    - Si je cogne comme un sourd sans me protéger, j'ai quoi ?
  en:
    - What does going all out give me?
    - What is the downside of an all-out attack?
    - What if I throw caution aside and swing with everything?
guarded_attack:
  fr:
    - Que gagne-t-on à attaquer en restant sur ses gardes ?
    - Quel malus pour une attaque prudente ?
    - Je tape en gardant ma garde haute, ça améliore ma parade ?
  en:
    - What is the trade-off when I attack cautiously?
    - Can I strike while keeping my guard up?
until_next_turn:
  fr:
    - Quand cessent les effets d'une posture ?
  en:
    - When does the effect of a guarded attack wear off?
multiple_attacks:
  fr:
    - Que faut-il pour frapper plusieurs fois dans le tour ?
    - Une deuxième arme donne-t-elle un coup de plus ?
    - Comment enchaîner deux coups ou plus ?
  en:
    - What lets me attack more than once?
    - Does a second weapon give an extra attack?
    - How do I chain two or more blows?
attack_talents:
  fr:
    - Combien de coups avec Attaque éclair ?
    - Quel malus pour la main gauche ?
  en:
    - How many attacks does the talent give?
    - What is the off-hand penalty?
talent_or_off_hand:
  fr:
    - Le talent se cumule-t-il avec la seconde arme ?
  en:
    - Does the talent stack with an off-hand attack?
called_shot:
  fr:
    - Quel malus pour viser la tête ?
    - Comment toucher un endroit précis du corps ?
    - Je veux lui loger une balle dans le genou ou la main, c'est plus dur ?
  en:
    - What is the penalty for a headshot?
    - How do I hit a specific body part?
    - How hard is it to put a bullet in his knee or hand?
called_blow:
  fr:
    - Peut-on cibler un membre à l'épée ?
  en:
    - Can I make a called shot in melee?
stun:
  fr:
    - Comment mettre quelqu'un KO sans le tuer ?
    - Quel malus pour assommer sans le talent ?
    - Que lance la victime pour ne pas être assommée ?
    - Pour l'étourdir d'un coup de crosse, on compare quoi ?
  en:
    - How do I take someone down without killing them?
    - What does the target roll against a stun?
    - What do we compare when I cosh him to take him alive?
stun_cost:
  fr:
    - Assommer fait-il des dégâts ?
  en:
    - Does a stunning blow deal damage?
aim:
  fr:
    - Quel bonus si je prends le temps de viser ?
    - Viser tout un tour rapporte combien ?
    - Peut-on viser au corps à corps ?
    - "Je souffle, j'aligne ma cible, puis j'attends : le bonus disparaît ?"
  en:
    - What do I get for aiming a whole turn?
    - When is the aim bonus lost?
    - I steady myself and wait. Is the bonus wasted?
aim_carries_over:
  fr:
    - La visée se garde-t-elle d'un tour à l'autre ?
  en:
    - Does dodging spoil my aim?
feint:
  fr:
    - À quoi sert une feinte réussie ?
    - Quel jet pour feinter ?
    - Quelle attaque doit suivre la feinte ?
    - Je fais semblant de frapper pour tromper sa garde, comment ça se joue ?
  en:
    - What does a successful feint do?
    - How do I stop a foe from dodging or parrying?
    - How do I fool, trick or bluff a foe into dropping his guard?
feint_target:
  fr:
    - Peut-on feinter l'un et frapper l'autre ?
  en:
    - Does a feint work against another enemy?
defensive_stance:
  fr:
    - Quel malus ont les ennemis si je ne fais que me défendre ?
    - La défense totale protège-t-elle des tirs ?
    - Je me recroqueville et je ne fais que me protéger, ça donne quoi ?
  en:
    - What if I spend my turn only defending?
    - What if I hunker down, turtle and only protect myself?
knock_down:
  fr:
    - Comment faire tomber un adversaire ?
    - Quel bonus si je prends de l'élan pour renverser ?
    - Puis-je tomber en ratant mon renversement ?
    - Je le percute d'un coup d'épaule pour l'envoyer au tapis, ça le blesse ?
  en:
    - How do I tackle someone to the ground?
    - Can a knock-down backfire?
    - I barge or slam into him to floor him. Does it hurt him?
knock_down_gap:
  fr:
    - Comment compter les degrés d'un renversement ?
  en:
    - Whose degrees count in a knock-down?
manoeuvre:
  fr:
    - Comment repousser un adversaire ?
    - Peut-on pousser un ennemi contre un mur ?
    - Je peux forcer un ennemi à reculer ou à se décaler, et le suivre ?
  en:
    - How do I push an enemy back?
    - Can I shove someone into a wall?
    - Can I drive a foe back or sideways, and follow him?
metres_and_squares:
  fr:
    - Un mètre vaut-il une case ?
  en:
    - Is a metre one square?
grapple:
  fr:
    - Que peut-on faire pendant une empoignade ?
    - Quel jet pour la lutte ?
    - Une fois au corps à corps dans une prise, on peut faire autre chose ?
  en:
    - What actions are allowed while grappling?
    - Can we do anything else while wrestling?
grapple_holder:
  fr:
    - Quels dégâts fait-on à celui qu'on tient ?
    - Comment compte l'armure dans une saisie ?
    - "Je le serre, je l'étrangle : il prend quoi ?"
  en:
    - How much damage do I deal in a grapple?
    - Does armour help when being wrestled?
    - I squeeze or crush the one I hold. What does he take?
grapple_held:
  fr:
    - Comment se libérer quand on est agrippé ?
    - Peut-on retourner la prise ?
    - Il me ceinture, comment je me dépêtre ?
  en:
    - How do I break free from a hold?
    - He has me in a headlock or a hug. How do I squirm loose?
unarmed_blows:
  fr:
    - Combien fait un coup de poing ?
  en:
    - How much damage does a punch do?
starting_a_grapple:
  fr:
    - Quel jet pour attraper quelqu'un ?
  en:
    - How do I start a grapple?
semi_auto:
  fr:
    - Quel bonus pour une courte rafale ?
    - Combien de touches en semi-automatique ?
    - Au coup par coup rapide, quand passe la deuxième balle ?
  en:
    - What is the bonus for a semi-auto burst?
    - How many degrees for each extra hit with a short burst?
    - When does a second bullet land in semi-auto?
semi_auto_cap:
  fr:
    - Y a-t-il un maximum de touches en semi-automatique ?
  en:
    - Is there a limit to semi-auto hits?
full_auto:
  fr:
    - Quel bonus en tir automatique ?
    - Combien de balles touchent dans une longue rafale ?
    - Je garde le doigt sur la détente, ça touche combien de fois ?
  en:
    - How many hits does an automatic burst score?
    - What caps the hits of automatic fire?
    - I hold the trigger down. How many hits?
burst_cap:
  fr:
    - La première touche compte-t-elle dans la cadence ?
  en:
    - Does the first hit count towards the rate of fire?
spreading_hits:
  fr:
    - Une rafale peut-elle toucher plusieurs ennemis ?
    - À quelle distance doit être la deuxième cible d'une rafale ?
    - Puis-je répartir les balles en trop sur le type d'à côté ?
  en:
    - Can I split a burst between several targets?
    - Can I walk spare bullets onto the man beside him?
two_pistols:
  fr:
    - Peut-on tirer avec un pistolet dans chaque main ?
  en:
    - Can I fire two handguns at once?
two_pistols_tests:
  fr:
    - Combien de jets avec deux pistolets ?
  en:
    - Do I roll for each pistol?
suppressing_fire:
  fr:
    - Quelle zone couvre un tir de suppression ?
    - Quel test font ceux qui sont pris sous un tir de couverture ?
    - Quelle arme faut-il pour forcer l'ennemi à s'abriter ?
    - Je mitraille pour leur faire baisser la tête, ça porte jusqu'où ?
  en:
    - How far does suppressive fire reach?
    - What must people in the kill zone roll?
    - How big is the cone when I keep their heads down?
suppressing_hits:
  fr:
    - Un tir de couverture peut-il blesser quelqu'un ?
    - Quel malus a le tireur en tir de couverture ?
    - En arrosant une zone, qui ramasse une balle perdue ?
  en:
    - Can covering fire hit my allies?
    - Who catches a stray bullet when I spray an area?
suppression_victims:
  fr:
    - Un tir de couverture touche-t-il deux fois la même personne ?
  en:
    - Can suppressing fire hit one target twice?
fear:
  fr:
    - Que se passe-t-il si on rate le test d'effroi ?
  en:
    - What does being pinned do?
brace:
  fr:
    - Quel malus avec une arme lourde non calée ?
    - Sur quoi peut-on caler une arme lourde ?
    - Puis-je bouger une fois l'arme calée ?
    - Il faut poser ou stabiliser la mitrailleuse avant de tirer ?
  en:
    - What if I fire a heavy weapon unbraced?
    - How do I set up a machine gun?
    - Must I rest or steady a machine gun before firing?
range:
  fr:
    - Quel malus à longue distance ?
    - Peut-on tirer en étant au contact ?
  en:
    - What is the penalty at long range?
    - Can I shoot while in melee?
cover:
  fr:
    - Que donne un abri contre les tirs ?
  en:
    - What does hiding behind a crate give me?
reload:
  fr:
    - Combien de temps pour recharger ?
  en:
    - What action is reloading?
ammunition:
  fr:
    - Combien de balles consomme une rafale ?
    - Une arme peut-elle s'enrayer ?
  en:
    - How much ammo does a burst use?
move:
  fr:
    - De combien de cases peut-on bouger ?
    - On avance de combien en une demi-action ?
  en:
    - How far can I move with a full action?
speed:
  fr:
    - Quelle est la vitesse d'un personnage ?
  en:
    - What is my movement speed?
engaged:
  fr:
    - Quand est-on engagé au corps à corps ?
  en:
    - When do I count as being in melee?
free_attack:
  fr:
    - Y a-t-il des attaques d'opportunité ?
  en:
    - What happens if I just walk away from melee?
disengage:
  fr:
    - Comment rompre le combat sans risque ?
    - De combien recule-t-on en se désengageant ?
    - Quel jet pour sortir du corps à corps sans prendre de coup ?
  en:
    - How do I leave melee safely?
    - How far do I go when I disengage?
    - What do I roll to slip out of melee without being hit?
failed_disengage:
  fr:
    - Et si je rate mon désengagement ?
  en:
    - What if I fail to disengage?
charge:
  fr:
    - Quel bonus donne une charge ?
    - Peut-on charger un ennemi tout proche ?
    - Il faut combien d'élan pour foncer sur quelqu'un ?
  en:
    - What bonus do I get for charging?
    - How much run-up does a charge need?
    - How much of a run-up does a charge need?
charge_path:
  fr:
    - Jusqu'où peut-on charger ?
  en:
    - What is the longest charge?
run:
  fr:
    - Est-on plus dur à toucher en courant ?
    - Quel malus pour tirer sur quelqu'un qui court ?
    - Quel bonus pour frapper un coureur ?
    - Je pique un sprint à découvert, je risque quoi ?
  en:
    - What is the modifier to shoot a running target?
    - Is a runner easier to hit in melee?
    - What do I risk by sprinting in the open?
run_distance:
  fr:
    - Combien de cases en courant ?
  en:
    - How far can I sprint?
running_reactions:
  fr:
    - Peut-on esquiver après avoir couru ?
  en:
    - Can I dodge after running?
tactical_advance:
  fr:
    - Comment passer d'un couvert à un autre sans s'exposer ?
    - Je bondis de planque en planque, je reste protégé ?
  en:
    - Do I keep cover when dashing between two shelters?
    - Am I still protected dashing from wall to wall?
stand:
  fr:
    - Se relever coûte quelle action ?
    - Quelle action pour monter à cheval ?
    - Sauter en selle ou embarquer dans une voiture, un camion, c'est long ?
  en:
    - What does it take to get up from the ground?
    - What action is getting into a vehicle?
    - How long to hop on a horse, or into a car or truck?
riding:
  fr:
    - Va-t-on plus vite à cheval ?
  en:
    - How fast am I when mounted?
reactions:
  fr:
    - Combien de réactions par tour ?
    - Peut-on esquiver deux fois dans le round ?
  en:
    - How many times can I dodge or parry in a round?
dodge:
  fr:
    - À quel moment peut-on esquiver ?
    - Faut-il la compétence pour esquiver ?
    - Peut-on esquiver un coup qu'on n'a pas vu venir ?
    - Je plonge pour éviter le coup, ça annule tout ?
  en:
    - Do I dodge before or after damage is rolled?
    - Can anyone dodge untrained?
    - I dive aside. Does that cancel the whole hit?
dodging_bursts:
  fr:
    - Peut-on esquiver une balle ?
  en:
    - Can I dodge gunfire?
parry:
  fr:
    - Que faut-il pour parer ?
    - Peut-on parer un tir ?
    - Sur quelle carac se fait la parade ?
  en:
    - Can I parry a bullet?
    - Can I parry with empty hands?
    - What do I roll to parry?
counter_attack:
  fr:
    - Quand a-t-on droit à une riposte ?
    - Sur quoi se joue la contre-attaque ?
    - J'ai bloqué son coup, je peux le lui rendre aussitôt ?
  en:
    - When can I strike back after defending?
    - I blocked him. May I hit straight back?
counter_attack_cost:
  fr:
    - La riposte coûte-t-elle une réaction ?
    - Les ennemis peuvent-ils contre-attaquer ?
  en:
    - Can a counter-attack be countered?
hit_location:
  fr:
    - Comment sait-on où le coup touche ?
  en:
    - How do I find where a hit lands?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - À quoi sert l'armure ?
  en:
    - How is damage worked out?
    - What does armour do?
defeat:
  fr:
    - Que se passe-t-il à zéro point de vie ?
  en:
    - What happens at zero wounds?
knocked_out:
  fr:
    - Combien de temps reste-t-on assommé ?
  en:
    - How long does someone stay knocked out?
prone:
  fr:
    - Quels malus quand on est au sol ?
  en:
    - What are the modifiers against a prone target?
healing:
  fr:
    - Combien soigne une trousse de secours ?
  en:
    - How much does a medkit heal?
ready:
  fr:
    - Dégainer prend quelle action ?
  en:
    - What action is drawing a weapon?
quick_hands:
  fr:
    - Peut-on ranger une arme et en sortir une autre d'un coup ?
    - Combien de fois par tour peut-on sortir un objet ?
    - Quelle action pour empoisonner sa lame ?
    - Je rengaine mon pistolet et je prends mon couteau, c'est une seule action ?
  en:
    - Can I swap weapons in one action?
    - What action is injecting a drug?
    - Is swapping my pistol for a knife a single action?
ready_is_one_action:
  fr:
    - Quelle différence entre Apprêter et Réactivité ?
  en:
    - Are the two readying actions different?
poison_and_drugs:
  fr:
    - Quels dégâts fait le poison ?
  en:
    - What does a stimulant do?
focus_power:
  fr:
    - Comment lance-t-on un pouvoir psy ?
    - Et si je rate mon pouvoir psychique ?
    - Que doit atteindre un psyker pour déclencher son pouvoir ?
  en:
    - What must I beat to manifest a psychic power?
    - Can I retry a failed power?
    - What must a psyker reach to manifest a power?
psychic_powers:
  fr:
    - Quels pouvoirs psychiques existent ?
  en:
    - What do the psychic powers do?
use_skill:
  fr:
    - Utiliser une compétence prend combien de temps ?
  en:
    - What action is using a skill?
skill_tests:
  fr:
    - Comment repérer un ennemi caché ?
  en:
    - How do I spot hidden foes?
improvise:
  fr:
    - Et si je tente quelque chose qui n'est pas prévu ?
  en:
    - What if I try a stunt that is not listed?
dropped_weapons:
  fr:
    - Combien coûte de ramasser une arme tombée ?
  en:
    - How long does it take to pick up a dropped weapon?
