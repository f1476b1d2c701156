# Card id: questions that the card answers. They guide the search and are never shown.
action_types:
  fr:
    - Quelles sortes d'actions existe-t-il ?
    - C'est quoi une action étendue ?
    - Une action qui dure plusieurs tours, ça existe ?
    - Il y a quoi à part les demi-actions ?
    - Quelle différence entre une action complète et une demi-action ?
  en:
    - What kinds of action are there?
    - Half action, full action, what else is there?
    - Can something take longer than one turn to do?
    - What is an extended action?
turn:
  fr:
    - Combien d'actions a-t-on dans un tour ?
    - Je peux faire deux fois la même demi-action ?
    - Je peux bouger et taper dans le même tour ?
    - Il veut tirer deux fois avec ses deux demi-actions, il a le droit ?
    - J'avance puis je fais feu, ça tient dans un tour ?
    - Je peux me déplacer et tirer pendant le même tour ?
    - Viser puis attaquer, ça rentre dans un seul tour ?
    - Charger puis tirer dans le même tour, c'est permis ?
    - Je me relève et je frappe dans le même round ?
    - Dégainer et tirer au même tour, ça passe ?
  en:
    - How many actions do I get each turn?
    - Can I repeat a half action?
    - Can I walk up and swing in one round?
    - How much can I get done on my go?
    - May I fire and then move with what's left of my turn?
    - Is moving and attacking allowed in a single turn?
    - Can I do two things in the same turn?
    - Can I stand up and attack in the same turn?
    - Is there time to draw and shoot in the same round?
    - Can I aim, then fire, all in the same turn?
    - Could I swap mags and still shoot in the same turn?
end_turn:
  fr:
    - Que devient une demi-action non utilisée ?
    - Il me reste une demi-action et rien à faire, je la garde pour plus tard ?
  en:
    - Can I save an unused half action?
    - I've nothing left to do, can I just stop there?
initiative:
  fr:
    - Qui joue en premier ?
    - Que lance-t-on pour l'initiative ?
    - On fait comment pour savoir qui commence ?
    - On rejette l'init à chaque round ?
  en:
    - Who acts first in a fight?
    - How are initiative ties broken?
    - We both rolled 9 for initiative, who's up first?
    - Where do reinforcements slot into the order?
tests:
  fr:
    - Comment réussit-on un jet ?
    - Y a-t-il un plafond aux bonus et malus ?
    - J'ai fait pile ma carac au d100, ça passe ?
    - Un 100 c'est toujours raté ?
  en:
    - Do I roll under or over?
    - Is there a cap on modifiers?
    - With all these bonuses I'm at +80, is that legal?
    - Does a natural 1 always make it?
degrees:
  fr:
    - Comment compte-t-on les degrés de réussite ?
    - J'ai 45 et je fais 12, ça fait combien de degrés ?
  en:
    - How do I count degrees of success?
    - I needed 50 and rolled 27, how many degrees is that?
opposed_tests:
  fr:
    - Qui gagne un jet en opposition ?
    - Et si les deux ratent le test opposé ?
    - On réussit tous les deux le bras de fer, qui l'emporte ?
  en:
    - Who wins an opposed roll on a tie?
    - We both passed the contest, so who comes out on top?
profiles:
  fr:
    - Quelles sont les caracs d'un héros ?
    - Comment obtient-on le bonus de Force ?
    - Combien de points de vie a un ennemi ?
    - Un sbire de base, il a quoi comme stats ?
    - Avec 42 en Endurance, mon bonus est de combien ?
  en:
    - What are a hero's stats?
    - How many wounds does an ordinary foe have?
    - What's a mook's Weapon Skill?
    - Which stat is a dodge rolled under?
grid:
  fr:
    - Quelle est la taille d'une case ?
    - Comment comptent les diagonales ?
    - Je peux passer à travers la case d'un pote ?
  en:
    - How big is a square?
    - Do diagonals cost more?
    - Does a crate block line of sight?
standard_attack:
  fr:
    - Quel jet pour une attaque normale ?
    - Une attaque simple prend quelle action ?
    - Je lui mets juste un coup d'épée, je jette quoi ?
    - Tirer une seule balle, ça me bouffe tout le tour ?
    - C'est CC ou CT pour toucher au flingue ?
    - Une attaque de base au contact se teste sous quelle caractéristique ?
    - Un tir simple, c'est une demi-action ?
  en:
    - What do I roll for a basic attack?
    - Which stat do I shoot with?
    - I just want to whack him once, what's the roll?
    - Is a single shot a half or a full action?
    - How do I make an ordinary melee attack?
    - How long does one plain shot take?
weapon_talent:
  fr:
    - Quel malus avec une arme qu'on ne maîtrise pas ?
    - Peut-on manier une arme sans la formation ?
    - Il utilise un fusil ou une épée sans le talent requis, il perd quoi ?
    - Il chope la mitrailleuse sans savoir s'en servir, il prend combien ?
    - Pas formé à cette arme, je peux quand même taper avec ?
    - Quel est le malus si le talent requis par l'arme me manque ?
  en:
    - What is the penalty for a weapon I am not trained with?
    - She lacks the talent for that rifle or sword. What does she lose?
    - I'm not trained with this gun, how bad is it?
    - Penalty for swinging a weapon I'm not proficient in?
    - What if I lack the talent that my weapon requires?
all_out_attack:
  fr:
    - Quel bonus en attaquant à fond ?
    - Puis-je me défendre après une attaque à outrance ?
    - Si je cogne comme un sourd sans me protéger, j'ai quoi ?
    - Je tape comme un bourrin sans me protéger, ça donne quoi ?
    - Après une attaque totale, je peux encore parer ?
    - Il se jette à corps perdu, quel est le revers de la médaille ?
    - Ma guerrière mise tout sur l'offensive, elle gagne combien en CC ?
    - Que sacrifie-t-on en attaquant à outrance ?
    - Frapper de toutes ses forces sans garde, c'est quelle action ?
  en:
    - What does going all out give me?
    - What is the downside of an all-out attack?
    - What if I throw caution aside and swing with everything?
    - I go berserk and throw everything into the swing, what do I get?
    - Can I still duck after going all in?
    - What does a reckless attack cost me?
    - I put everything into offence, what's the bonus to hit?
guarded_attack:
  fr:
    - Que gagne-t-on à attaquer en restant sur ses gardes ?
    - Quel malus pour une attaque prudente ?
    - Je tape en gardant ma garde haute, ça améliore ma parade ?
    - Je frappe en restant sur mes gardes, je perds combien pour toucher ?
    - Attaquer sans trop se découvrir, ça aide à parer ?
    - Quels sont le malus et le bonus d'une attaque prudente ?
    - Je frappe avec précaution pour mieux me défendre ensuite, ça donne quoi ?
  en:
    - What is the trade-off when I attack cautiously?
    - Can I strike while keeping my guard up?
    - I poke at him while keeping my guard up, what's the trade-off?
    - What does a cautious strike do for my parry?
    - Can I attack carefully to defend better afterwards?
until_next_turn:
  fr:
    - Quand cessent les effets d'une posture ?
    - Le bonus de l'attaque prudente tient jusqu'à quand ?
  en:
    - When does the effect of a guarded attack wear off?
    - When do I get my dodge back after an all-out attack?
multiple_attacks:
  fr:
    - Que faut-il pour frapper plusieurs fois dans le tour ?
    - Une deuxième arme donne-t-elle un coup de plus ?
    - Comment enchaîner deux coups ou plus ?
    - Il me faut quoi pour taper plusieurs fois dans le tour ?
    - Avec une lame dans chaque main, j'ai un coup en plus ?
    - Enchaîner deux frappes, c'est quel type d'action ?
    - Quels talents permettent de porter plusieurs attaques ?
    - Sans talent, une arme secondaire donne-t-elle une attaque supplémentaire ?
  en:
    - What lets me attack more than once?
    - Does a second weapon give an extra attack?
    - How do I chain two or more blows?
    - How do I get more than one swing a round?
    - I've got a knife in my left hand, do I get a bonus attack?
    - What do I need in order to attack twice?
attack_talents:
  fr:
    - Combien de coups avec Attaque éclair ?
    - Quel malus pour la main gauche ?
    - Attaque éclair, ça fait combien de coups ?
    - La main gauche frappe avec quel malus ?
  en:
    - How many attacks does the talent give?
    - What is the off-hand penalty?
    - Can my two Swift Attack blows go on different guys?
    - How bad is the off-hand swing?
talent_or_off_hand:
  fr:
    - Le talent se cumule-t-il avec la seconde arme ?
    - Attaque rapide plus une deuxième lame, ça fait trois coups ?
  en:
    - Does the talent stack with an off-hand attack?
    - Does dual wielding add on top of Lightning Attack?
called_shot:
  fr:
    - Quel malus pour viser la tête ?
    - Comment toucher un endroit précis du corps ?
    - Je veux lui loger une balle dans le genou ou la main, c'est plus dur ?
    - Je veux lui coller une balle dans le genou, c'est à combien ?
    - Tirer dans la main qui tient l'arme, c'est quelle action ?
    - Pour un headshot je prends quel malus ?
    - Quel malus pour viser une partie précise du corps ?
    - Un tir localisé demande une action complète ?
    - Je vise la tête, dois-je encore tirer la localisation ?
  en:
    - What is the penalty for a headshot?
    - How do I hit a specific body part?
    - How hard is it to put a bullet in his knee or hand?
    - I want to shoot him right between the eyes, what's the modifier?
    - Can I pick which limb I hit?
    - What's the penalty for a headshot?
    - How do I target a specific body part, like the leg?
called_blow:
  fr:
    - Peut-on cibler un membre à l'épée ?
    - À l'épée, je peux choisir de viser le bras ?
  en:
    - Can I make a called shot in melee?
    - Can I go for the head with my club?
stun:
  fr:
    - Comment mettre quelqu'un KO sans le tuer ?
    - Quel malus pour assommer sans le talent ?
    - Que lance la victime pour ne pas être assommée ?
    - Pour l'étourdir d'un coup de crosse, on compare quoi ?
    - Je lui mets un coup de crosse pour l'endormir, on fait comment ?
    - Son casque l'aide à ne pas tomber dans les pommes ?
    - Mettre KO un garde sans le talent, c'est quel malus ?
    - La victime jette quoi pour ne pas être sonnée ?
    - Quel jet oppose-t-on pour assommer quelqu'un ?
    - Je veux le capturer vivant sans le tuer, je fais quoi ?
    - En cas d'égalité au d10, la cible est-elle assommée ?
    - L'armure de tête compte combien contre un assommement ?
  en:
    - How do I take someone down without killing them?
    - What does the target roll against a stun?
    - What do we compare when I cosh him to take him alive?
    - I want to knock the guard out cold, how?
    - Does his helmet help against being KO'd?
    - Can I cosh someone with my bare fists?
    - How do I take someone down non-lethally?
    - What does the target roll to avoid being stunned?
    - What's the penalty to knock someone out without the talent?
stun_cost:
  fr:
    - Assommer fait-il des dégâts ?
    - Quand je l'assomme, il perd aussi des PV ?
  en:
    - Does a stunning blow deal damage?
    - Can he parry my attempt to knock him out?
aim:
  fr:
    - Quel bonus si je prends le temps de viser ?
    - Viser tout un tour rapporte combien ?
    - Peut-on viser au corps à corps ?
    - "Je souffle, j'aligne ma cible, puis j'attends : le bonus disparaît ?"
    - Je prends le temps de bien ajuster, ça me rapporte quoi ?
    - On peut viser avec une épée ?
    - Je mets en joue tout un tour, c'est plus combien ?
    - Combien donne une demi-action passée à viser ?
    - Je vise puis je me déplace, le bonus reste ?
  en:
    - What do I get for aiming a whole turn?
    - When is the aim bonus lost?
    - I steady myself and wait. Is the bonus wasted?
    - I line up my shot for the whole round, what's the bonus?
    - Does taking a bead work for melee too?
    - How much better is a full aim than a half aim?
    - Do I lose my aim if I don't fire right away?
aim_carries_over:
  fr:
    - La visée se garde-t-elle d'un tour à l'autre ?
    - J'ai visé au tour d'avant puis j'ai esquivé, je garde le bonus ?
  en:
    - Does dodging spoil my aim?
    - I aimed last round, is it still good now?
feint:
  fr:
    - À quoi sert une feinte réussie ?
    - Quel jet pour feinter ?
    - Quelle attaque doit suivre la feinte ?
    - Je fais semblant de frapper pour tromper sa garde, comment ça se joue ?
    - Je fais semblant de frapper à gauche pour le tromper, ça se joue comment ?
    - Ma feinte a marché, il peut encore bloquer ?
    - Je feinte puis je charge, je garde l'avantage ?
    - Quelle action et quel test pour feinter ?
    - Comment empêcher l'adversaire de parer ou d'esquiver mon coup ?
  en:
    - What does a successful feint do?
    - How do I stop a foe from dodging or parrying?
    - How do I fool, trick or bluff a foe into dropping his guard?
    - I fake him out before striking, what do we roll?
    - What do I win with a successful feint?
    - How can I stop him from dodging my next blow?
    - Which attack must follow a feint?
feint_target:
  fr:
    - Peut-on feinter l'un et frapper l'autre ?
    - Je feinte l'un et je tape l'autre, ça marche ?
  en:
    - Does a feint work against another enemy?
    - Can I stack a feint with aiming?
defensive_stance:
  fr:
    - Quel malus ont les ennemis si je ne fais que me défendre ?
    - La défense totale protège-t-elle des tirs ?
    - Je me recroqueville et je ne fais que me protéger, ça donne quoi ?
    - Je ne fais que me protéger ce tour-ci, ça donne quoi ?
    - En garde totale, j'ai le droit d'attaquer ?
    - Me mettre sur la défensive, ça aide contre les balles ?
    - Quel malus subissent ceux qui m'attaquent en posture défensive ?
    - Combien de temps dure la défense totale ?
  en:
    - What if I spend my turn only defending?
    - What if I hunker down, turtle and only protect myself?
    - I turtle up and don't attack, what do they get to hit me?
    - Is there a total defence option?
    - Does full defence do anything against snipers?
    - I spend the turn just defending, what's the effect?
knock_down:
  fr:
    - Comment faire tomber un adversaire ?
    - Quel bonus si je prends de l'élan pour renverser ?
    - Puis-je tomber en ratant mon renversement ?
    - Je le percute d'un coup d'épaule pour l'envoyer au tapis, ça le blesse ?
    - Je veux le foutre par terre, je jette quoi ?
    - Avec de l'élan, c'est plus facile de le plaquer ?
    - Je rate complètement mon balayage, je risque de me vautrer ?
    - Le faire tomber, ça lui fait des dégâts ?
    - Renverser un adversaire oppose quelles caractéristiques ?
    - Combien de degrés faut-il pour blesser en renversant ?
    - Que se passe-t-il si l'adversaire gagne largement le test de renversement ?
  en:
    - How do I tackle someone to the ground?
    - Can a knock-down backfire?
    - I barge or slam into him to floor him. Does it hurt him?
    - I shoulder-barge him to the floor, how does that go?
    - Can tripping someone backfire?
    - Does a run-up help me tackle him?
    - What's opposed when I try to knock someone over?
    - Does knocking him prone do any damage?
knock_down_gap:
  fr:
    - Comment compter les degrés d'un renversement ?
    - Les deux degrés pour blesser en renversant, c'est les miens ou la différence ?
  en:
    - Whose degrees count in a knock-down?
    - For a takedown, are the two degrees mine or the difference between us?
manoeuvre:
  fr:
    - Comment repousser un adversaire ?
    - Peut-on pousser un ennemi contre un mur ?
    - Je peux forcer un ennemi à reculer ou à se décaler, et le suivre ?
    - Je veux le faire reculer vers le bord, c'est possible ?
    - Je peux le pousser contre un mur ou sur son copain ?
    - Quand je le repousse, je peux le suivre ?
    - De combien déplace-t-on un adversaire avec une manœuvre ?
    - Quel test pour obliger l'ennemi à changer de place ?
  en:
    - How do I push an enemy back?
    - Can I shove someone into a wall?
    - Can I drive a foe back or sideways, and follow him?
    - Can I force him back a step with my swordplay?
    - How far can I shove an opponent?
    - Can I push a foe into an obstacle?
    - What test repositions an enemy in melee?
metres_and_squares:
  fr:
    - Un mètre vaut-il une case ?
    - Le mètre dont je le décale, c'est une case ?
  en:
    - Is a metre one square?
    - Is the metre I push him one square on the map?
grapple:
  fr:
    - Que peut-on faire pendant une empoignade ?
    - Quel jet pour la lutte ?
    - Une fois au corps à corps dans une prise, on peut faire autre chose ?
    - On est agrippés l'un à l'autre, je peux sortir mon flingue ?
    - La lutte se joue sur quelle carac ?
    - Quelles actions restent possibles dans une empoignade ?
  en:
    - What actions are allowed while grappling?
    - Can we do anything else while wrestling?
    - We're wrestling, can I do anything else?
    - What stat do we roll in a clinch?
    - What kind of action is grappling?
grapple_holder:
  fr:
    - Quels dégâts fait-on à celui qu'on tient ?
    - Comment compte l'armure dans une saisie ?
    - "Je le serre, je l'étrangle : il prend quoi ?"
    - Je le tiens et je serre, il prend combien ?
    - Je le maintiens mais je perds le jet, il s'échappe ?
    - Quels dégâts inflige celui qui contrôle la prise ?
    - L'armure protège-t-elle mieux quand on m'étrangle ?
  en:
    - How much damage do I deal in a grapple?
    - Does armour help when being wrestled?
    - I squeeze or crush the one I hold. What does he take?
    - I've got him in a headlock, how do I hurt him?
    - If I lose the roll while pinning him, do I lose my grip?
    - How does armour count against grapple damage?
    - What damage do I deal by choking someone I hold?
grapple_held:
  fr:
    - Comment se libérer quand on est agrippé ?
    - Peut-on retourner la prise ?
    - Il me ceinture, comment je me dépêtre ?
    - Il m'a ceinturé, comment je me dégage ?
    - Je peux retourner la prise contre lui ?
    - Quelles options a celui qui est immobilisé s'il gagne le test ?
  en:
    - How do I break free from a hold?
    - He has me in a headlock or a hug. How do I squirm loose?
    - He's got hold of me, how do I get loose?
    - Can I reverse the hold and end up on top?
    - What test lets me escape a hold?
unarmed_blows:
  fr:
    - Combien fait un coup de poing ?
    - Un coup de poing, ça fait combien ?
    - Une mandale sur un type en armure, ça passe ?
  en:
    - How much damage does a punch do?
    - How much does a punch do?
starting_a_grapple:
  fr:
    - Quel jet pour attraper quelqu'un ?
    - Pour lui sauter dessus et l'attraper, je fais quel jet ?
  en:
    - How do I start a grapple?
    - How do I grab hold of someone in the first place?
    - Can I dodge while I'm wrestling?
semi_auto:
  fr:
    - Quel bonus pour une courte rafale ?
    - Combien de touches en semi-automatique ?
    - Au coup par coup rapide, quand passe la deuxième balle ?
    - Je lâche une courte rafale, j'ai quel bonus ?
    - En semi-auto avec quatre degrés, combien de balles touchent ?
    - Combien de degrés faut-il par touche supplémentaire en semi-automatique ?
  en:
    - What is the bonus for a semi-auto burst?
    - How many degrees for each extra hit with a short burst?
    - When does a second bullet land in semi-auto?
    - I squeeze off a three-round burst, how many land?
    - What's the to-hit on semi?
    - What's the BS bonus for a semi-automatic burst?
semi_auto_cap:
  fr:
    - Y a-t-il un maximum de touches en semi-automatique ?
    - En semi-auto, il y a un maximum de touches ?
  en:
    - Is there a limit to semi-auto hits?
    - Is there a limit to the hits of a short burst?
full_auto:
  fr:
    - Quel bonus en tir automatique ?
    - Combien de balles touchent dans une longue rafale ?
    - Je garde le doigt sur la détente, ça touche combien de fois ?
    - Je vide le chargeur sur lui, j'ai combien au jet ?
    - En full auto, trois degrés ça fait combien d'impacts ?
    - Arroser un type à l'arme automatique, c'est quelle action ?
    - Quel bonus donne le tir en automatique ?
    - Qu'est-ce qui limite le nombre de touches d'une rafale longue ?
  en:
    - How many hits does an automatic burst score?
    - What caps the hits of automatic fire?
    - I hold the trigger down. How many hits?
    - I hold the trigger down and hose him, what do I roll?
    - How many bullets hit per degree on rock and roll?
    - How many extra hits does automatic fire score?
burst_cap:
  fr:
    - La première touche compte-t-elle dans la cadence ?
    - Avec une cadence de 4, je touche au plus combien de fois ?
  en:
    - Does the first hit count towards the rate of fire?
    - Does the first hit count against my auto rating?
spreading_hits:
  fr:
    - Une rafale peut-elle toucher plusieurs ennemis ?
    - À quelle distance doit être la deuxième cible d'une rafale ?
    - Puis-je répartir les balles en trop sur le type d'à côté ?
    - Ma rafale peut toucher le gars d'à côté aussi ?
    - Je peux dispatcher les impacts entre plusieurs ennemis ?
    - À quelle distance de la cible peut-on reporter les touches en trop ?
  en:
    - Can I split a burst between several targets?
    - Can I walk spare bullets onto the man beside him?
    - Can I walk my fire onto a second target?
    - Two cultists stand side by side, can one burst get both?
    - How close must another enemy be to take my spare hits?
two_pistols:
  fr:
    - Peut-on tirer avec un pistolet dans chaque main ?
    - Un flingue dans chaque main, je peux tirer avec les deux ?
    - Peut-on faire une rafale avec deux pistolets à la fois ?
  en:
    - Can I fire two handguns at once?
    - Can I go guns akimbo?
    - Can both my machine pistols fire in the same action?
two_pistols_tests:
  fr:
    - Combien de jets avec deux pistolets ?
    - Avec deux pistolets je fais un jet ou deux ?
  en:
    - Do I roll for each pistol?
    - What's the penalty on my left-hand pistol?
suppressing_fire:
  fr:
    - Quelle zone couvre un tir de suppression ?
    - Quel test font ceux qui sont pris sous un tir de couverture ?
    - Quelle arme faut-il pour forcer l'ennemi à s'abriter ?
    - Je mitraille pour leur faire baisser la tête, ça porte jusqu'où ?
    - J'arrose le couloir pour qu'ils baissent la tête, ça marche comment ?
    - Le tir de suppression couvre quel angle ?
    - Ceux qui sont dans la zone arrosée doivent tester quoi ?
    - Il faut quelle arme pour un tir de barrage ?
    - Jusqu'à quelle distance porte un tir de couverture ?
    - Quel est le malus au test de peur sous un tir de suppression ?
  en:
    - How far does suppressive fire reach?
    - What must people in the kill zone roll?
    - How big is the cone when I keep their heads down?
    - I spray the doorway to keep their heads down, how does it work?
    - How big an area does covering fire sweep?
    - Can I pin them down with a bolt-action rifle?
    - What arc does suppressive fire cover?
    - What must people caught under suppression roll?
suppressing_hits:
  fr:
    - Un tir de couverture peut-il blesser quelqu'un ?
    - Quel malus a le tireur en tir de couverture ?
    - En arrosant une zone, qui ramasse une balle perdue ?
    - En arrosant la zone, j'ai une chance de blesser quelqu'un ?
    - Mon pote est dans le cône, il peut prendre une balle ?
    - Quel est le malus du tireur en tir de couverture ?
    - Comment choisit-on qui est touché par un tir de suppression ?
  en:
    - Can covering fire hit my allies?
    - Who catches a stray bullet when I spray an area?
    - Can suppression actually hit anybody?
    - Is there friendly fire when I spray an area?
    - How many people can covering fire hit?
suppression_victims:
  fr:
    - Un tir de couverture touche-t-il deux fois la même personne ?
    - Le même gars peut prendre deux balles d'un tir de couverture ?
  en:
    - Can suppressing fire hit one target twice?
    - Do I get the +20 for full auto when suppressing?
fear:
  fr:
    - Que se passe-t-il si on rate le test d'effroi ?
    - Il a raté son test de peur, il lui arrive quoi ?
    - Cloué au sol par les tirs, je peux encore charger ?
  en:
    - What does being pinned do?
    - I'm pinned, what can I still do?
    - Which stat resists fear?
brace:
  fr:
    - Quel malus avec une arme lourde non calée ?
    - Sur quoi peut-on caler une arme lourde ?
    - Puis-je bouger une fois l'arme calée ?
    - Il faut poser ou stabiliser la mitrailleuse avant de tirer ?
    - Tirer à la mitrailleuse sans la poser, c'est quel malus ?
    - Mettre un genou à terre suffit pour stabiliser l'arme lourde ?
    - Installer la sulfateuse sur son trépied prend combien de temps ?
    - Sur quels supports peut-on mettre une arme lourde en batterie ?
  en:
    - What if I fire a heavy weapon unbraced?
    - How do I set up a machine gun?
    - Must I rest or steady a machine gun before firing?
    - I fire the heavy gun from the hip, how bad is that?
    - Can I rest the machine gun on a window ledge?
    - What action does setting up a heavy weapon take?
    - Do I have to brace again after moving?
range:
  fr:
    - Quel malus à longue distance ?
    - Peut-on tirer en étant au contact ?
    - Il est trop loin pour mon pistolet, je peux tenter quand même ?
    - Tirer au fusil alors qu'on me colle, c'est pénalisé ?
  en:
    - What is the penalty at long range?
    - Can I shoot while in melee?
    - Can I shoot while someone's in my face?
    - He's at twice my gun's range, what's the modifier?
cover:
  fr:
    - Que donne un abri contre les tirs ?
    - Planqué derrière une caisse, je gagne quoi ?
  en:
    - What does hiding behind a crate give me?
    - I duck behind a low wall, does it stop bullets?
reload:
  fr:
    - Combien de temps pour recharger ?
    - Changer de chargeur, ça prend combien de temps ?
    - Je suis à sec, remettre des balles c'est quelle action ?
    - Le temps de rechargement dépend de quoi ?
  en:
    - What action is reloading?
    - I'm out, how long to swap mags?
    - What kind of action is reloading?
    - Does every gun take the same time to reload?
ammunition:
  fr:
    - Combien de balles consomme une rafale ?
    - Une arme peut-elle s'enrayer ?
    - Une rafale bouffe combien de cartouches ?
    - Mon arme peut s'enrayer ?
  en:
    - How much ammo does a burst use?
    - I've 6 bullets left, can I still go full auto?
move:
  fr:
    - De combien de cases peut-on bouger ?
    - On avance de combien en une demi-action ?
    - Je fais combien de cases en marchant ?
    - Si je ne fais qu'avancer tout mon tour, je vais jusqu'où ?
    - De combien de cases avance-t-on avec une demi-action ?
  en:
    - How far can I move with a full action?
    - How far can I walk and still attack?
    - How many squares is a full move?
    - What distance does a half move cover?
speed:
  fr:
    - Quelle est la vitesse d'un personnage ?
    - Quand on parle de ma vitesse, c'est 3 ou 6 ?
  en:
    - What is my movement speed?
    - What number is my speed exactly?
engaged:
  fr:
    - Quand est-on engagé au corps à corps ?
    - À partir de quand on est au corps à corps ?
    - Je m'arrête juste à côté de lui, on est en mêlée ?
  en:
    - When do I count as being in melee?
    - If I stop next to him, am I locked in combat?
free_attack:
  fr:
    - Y a-t-il des attaques d'opportunité ?
    - Je me barre du corps à corps sans précaution, il me tape ?
    - Si je quitte la mêlée sans me désengager, je risque quoi ?
    - Je pars en courant alors qu'il est au contact, il a droit à un coup ?
    - Que se passe-t-il quand on sort du corps à corps sans désengagement ?
    - Fuir une mêlée provoque-t-il une attaque d'opportunité ?
    - Il s'éloigne sans se désengager, je peux le frapper ?
  en:
    - What happens if I just walk away from melee?
    - If I just walk away from him, does he get a swing at me?
    - What if I run off while engaged?
    - Do I get hit for stepping out of a fight without the disengage action?
    - What is the risk of leaving melee without a disengage?
    - Does moving out of close combat provoke an attack?
    - He walks off without disengaging, do I get a swing?
    - Can I leave a melee with a plain move?
disengage:
  fr:
    - Comment rompre le combat sans risque ?
    - De combien recule-t-on en se désengageant ?
    - Quel jet pour sortir du corps à corps sans prendre de coup ?
    - Comment je romps le combat sans me prendre un coup ?
    - Décrocher proprement, c'est quel jet ?
    - En me repliant de la mêlée je recule de combien ?
    - Quel test et quelle action pour se désengager ?
    - Quelle distance parcourt-on en se désengageant ?
  en:
    - How do I leave melee safely?
    - How far do I go when I disengage?
    - What do I roll to slip out of melee without being hit?
    - How do I get out of melee without eating an attack?
    - What do I roll to break off?
    - How far may I move when I disengage?
    - Is withdrawing from melee a full action?
failed_disengage:
  fr:
    - Et si je rate mon désengagement ?
    - J'ai foiré mon jet pour décrocher, il se passe quoi ?
  en:
    - What if I fail to disengage?
    - I botched the Agility roll to withdraw, does he hit me?
charge:
  fr:
    - Quel bonus donne une charge ?
    - Peut-on charger un ennemi tout proche ?
    - Il faut combien d'élan pour foncer sur quelqu'un ?
    - Je lui fonce dessus, il faut combien d'élan ?
    - Il est collé à moi, je peux le charger ?
    - Se ruer sur l'ennemi donne un bonus pour toucher ?
    - Quelle est la distance minimale d'une charge ?
    - Charger prend tout mon tour ?
  en:
    - What bonus do I get for charging?
    - How much run-up does a charge need?
    - How much of a run-up does a charge need?
    - I rush him sword first, what's the bonus?
    - How far away must the target of a charge be?
charge_path:
  fr:
    - Jusqu'où peut-on charger ?
    - Je peux charger en contournant une table ?
  en:
    - What is the longest charge?
    - What's the furthest I can charge?
run:
  fr:
    - Est-on plus dur à toucher en courant ?
    - Quel malus pour tirer sur quelqu'un qui court ?
    - Quel bonus pour frapper un coureur ?
    - Je pique un sprint à découvert, je risque quoi ?
    - Je pique un sprint, je suis plus dur à toucher ?
    - Taper un gars qui détale, c'est plus facile ?
    - Quels modificateurs s'appliquent contre quelqu'un qui court ?
    - Courir me rend-il vulnérable au corps à corps ?
  en:
    - What is the modifier to shoot a running target?
    - Is a runner easier to hit in melee?
    - What do I risk by sprinting in the open?
    - I leg it across the yard, what do the shooters get?
    - Is there a downside to sprinting past a swordsman?
    - Is a running target harder to shoot?
    - What happens if I run?
run_distance:
  fr:
    - Combien de cases en courant ?
    - En sprintant je fais combien de cases ?
  en:
    - How far can I sprint?
    - How far do I get flat out?
running_reactions:
  fr:
    - Peut-on esquiver après avoir couru ?
    - Je peux esquiver pendant que je cavale ?
  en:
    - Can I dodge after running?
    - Do I keep my parry while sprinting?
tactical_advance:
  fr:
    - Comment passer d'un couvert à un autre sans s'exposer ?
    - Je bondis de planque en planque, je reste protégé ?
    - Je saute de planque en planque, je reste protégé ?
    - Progresser à couvert, ça va jusqu'à quelle distance ?
    - Comment changer d'abri sans perdre le bénéfice du couvert ?
  en:
    - Do I keep cover when dashing between two shelters?
    - Am I still protected dashing from wall to wall?
    - Can I dash from one pillar to the next and keep my cover?
    - What action is leapfrogging between barricades?
    - How do I move between two pieces of cover safely?
stand:
  fr:
    - Se relever coûte quelle action ?
    - Quelle action pour monter à cheval ?
    - Sauter en selle ou embarquer dans une voiture, un camion, c'est long ?
    - Je suis au sol, me remettre debout coûte quoi ?
    - Grimper dans le camion, c'est quelle action ?
    - Monter en selle prend tout le tour ?
    - Quelle action faut-il pour se relever ?
    - Embarquer dans un véhicule prend combien de temps ?
  en:
    - What does it take to get up from the ground?
    - What action is getting into a vehicle?
    - How long to hop on a horse, or into a car or truck?
    - How long does it take to pick myself up off the floor?
    - What action is hopping on a horse?
    - What does it cost to get up from prone?
    - How long to get into a car?
riding:
  fr:
    - Va-t-on plus vite à cheval ?
    - À cheval, je vais plus vite ?
  en:
    - How fast am I when mounted?
    - How long does it take to dismount?
reactions:
  fr:
    - Combien de réactions par tour ?
    - Peut-on esquiver deux fois dans le round ?
    - J'ai déjà paré, je peux esquiver le deuxième coup ?
    - On a droit à combien de défenses par round ?
  en:
    - How many times can I dodge or parry in a round?
    - Two guys hit me, can I defend against both?
    - When does my reaction come back?
dodge:
  fr:
    - À quel moment peut-on esquiver ?
    - Faut-il la compétence pour esquiver ?
    - Peut-on esquiver un coup qu'on n'a pas vu venir ?
    - Je plonge pour éviter le coup, ça annule tout ?
    - Il me tire dans le dos sans que je le voie, je peux esquiver ?
    - L'esquive se tente avant ou après les dégâts ?
    - Je réussis à me baisser, je prends quand même quelque chose ?
    - Faut-il avoir conscience de l'attaque pour l'esquiver ?
    - Que devient la touche si l'esquive réussit ?
  en:
    - Do I dodge before or after damage is rolled?
    - Can anyone dodge untrained?
    - I dive aside. Does that cancel the whole hit?
    - Do I need the skill to jump out of the way?
    - Can I evade a blow that I never saw coming?
    - What kind of action is a dodge?
dodging_bursts:
  fr:
    - Peut-on esquiver une balle ?
    - On peut éviter une balle ?
  en:
    - Can I dodge gunfire?
    - If I dodge a burst, do all the bullets miss?
parry:
  fr:
    - Que faut-il pour parer ?
    - Peut-on parer un tir ?
    - Sur quelle carac se fait la parade ?
    - Je peux bloquer une balle avec mon épée ?
    - Parer à mains nues, c'est permis ?
    - Pour dévier son coup, je jette sous quoi ?
    - Peut-on parer une attaque à distance ?
    - Quelles conditions faut-il remplir pour parer ?
  en:
    - Can I parry a bullet?
    - Can I parry with empty hands?
    - What do I roll to parry?
    - Can I block with my sword still sheathed?
    - What do I roll to deflect his blade?
    - Can I parry a gunshot?
    - Must I have a weapon in hand to parry?
counter_attack:
  fr:
    - Quand a-t-on droit à une riposte ?
    - Sur quoi se joue la contre-attaque ?
    - J'ai bloqué son coup, je peux le lui rendre aussitôt ?
    - J'ai esquivé, je peux lui rendre la pareille tout de suite ?
    - La riposte se fait avec quel jet ?
    - Que peut-on faire après une parade ou une esquive réussie ?
  en:
    - When can I strike back after defending?
    - I blocked him. May I hit straight back?
    - I blocked it, do I get to hit back?
    - When can I riposte?
    - Does a successful dodge let me strike back?
counter_attack_cost:
  fr:
    - La riposte coûte-t-elle une réaction ?
    - Les ennemis peuvent-ils contre-attaquer ?
    - Riposter, ça me coûte une deuxième réaction ?
  en:
    - Can a counter-attack be countered?
    - Can he counter my counter?
hit_location:
  fr:
    - Comment sait-on où le coup touche ?
    - Comment je sais où la balle arrive ?
    - J'ai fait 31, je touche où ?
  en:
    - How do I find where a hit lands?
    - Where does my blow land?
    - Does a head hit hurt more?
damage:
  fr:
    - Comment calcule-t-on les dégâts ?
    - À quoi sert l'armure ?
    - J'ai touché, il perd combien au final ?
    - L'Endurance réduit les dégâts ?
    - Comment calcule-t-on les blessures infligées par un coup ?
  en:
    - How is damage worked out?
    - What does armour do?
    - How does armour soak a hit?
    - Do I add Strength to a sword blow?
    - What is subtracted from the damage rolled?
defeat:
  fr:
    - Que se passe-t-il à zéro point de vie ?
    - Je tombe à zéro, je suis mort ?
  en:
    - What happens at zero wounds?
    - What happens when my wounds run out?
knocked_out:
  fr:
    - Combien de temps reste-t-on assommé ?
    - Il reste dans les vapes combien de temps ?
  en:
    - How long does someone stay knocked out?
    - How long until the guy I KO'd wakes up?
prone:
  fr:
    - Quels malus quand on est au sol ?
    - Frapper un type au sol, ça donne un bonus ?
  en:
    - What are the modifiers against a prone target?
    - I'm flat on my back, what are my penalties?
healing:
  fr:
    - Combien soigne une trousse de secours ?
    - Je rafistole mon pote avec la trousse, il récupère combien ?
  en:
    - How much does a medkit heal?
    - How many uses in a first aid kit?
ready:
  fr:
    - Dégainer prend quelle action ?
    - Dégainer, ça coûte quoi ?
    - Ranger mon arme prend du temps ?
    - Quelle action pour sortir une arme de son étui ?
    - Prendre un objet dans ma poche, c'est une demi-action ?
  en:
    - What action is drawing a weapon?
    - What action is it to pull my gun?
    - How long to get something out of my bag?
    - How long does it take to draw or holster a weapon?
quick_hands:
  fr:
    - Peut-on ranger une arme et en sortir une autre d'un coup ?
    - Combien de fois par tour peut-on sortir un objet ?
    - Quelle action pour empoisonner sa lame ?
    - Je rengaine mon pistolet et je prends mon couteau, c'est une seule action ?
    - Je range le fusil et je sors le couteau, une seule action suffit ?
    - Se faire une injection en plein combat, c'est long ?
    - Je peux sortir deux objets dans le même tour ?
    - Quelle action pour appliquer un bandage ou avaler une drogue ?
    - Combien de fois par tour peut-on manipuler un objet ?
  en:
    - Can I swap weapons in one action?
    - What action is injecting a drug?
    - Is swapping my pistol for a knife a single action?
    - How fast can I swap weapons?
    - What action is smearing venom on my dagger?
    - How long does it take to poison a blade?
    - Can I ready two different items in one turn?
ready_is_one_action:
  fr:
    - Quelle différence entre Apprêter et Réactivité ?
    - Apprêter et Réactivité, c'est pareil ?
  en:
    - Are the two readying actions different?
    - Are Ready and Quick hands two different things?
poison_and_drugs:
  fr:
    - Quels dégâts fait le poison ?
    - Ma lame empoisonnée ajoute combien ?
  en:
    - What does a stimulant do?
    - What does popping a stim do?
focus_power:
  fr:
    - Comment lance-t-on un pouvoir psy ?
    - Et si je rate mon pouvoir psychique ?
    - Que doit atteindre un psyker pour déclencher son pouvoir ?
    - Mon psyker lance un pouvoir, il jette quoi ?
    - Je n'atteins pas le seuil psy, il m'arrive un truc ?
    - Le niveau Psy sert à quoi sur le jet ?
    - Que faut-il atteindre pour déclencher un pouvoir psy ?
    - Combien de temps demande la concentration d'un pouvoir ?
  en:
    - What must I beat to manifest a psychic power?
    - Can I retry a failed power?
    - What must a psyker reach to manifest a power?
    - How do I manifest a psychic power?
    - My power fizzled, can I have another go?
    - What happens when I fall short of a power's threshold?
    - What does Psy level add to?
psychic_powers:
  fr:
    - Quels pouvoirs psychiques existent ?
    - Le trait mental fait combien de dégâts ?
  en:
    - What do the psychic powers do?
    - Which powers can a psyker use?
    - How long does the ward stay up?
use_skill:
  fr:
    - Utiliser une compétence prend combien de temps ?
    - Me servir d'une compétence en plein combat, ça prend quelle action ?
    - Utiliser une compétence demande toujours un test ?
  en:
    - What action is using a skill?
    - Can I use a skill in the middle of a firefight?
    - How long does using a skill take in combat?
skill_tests:
  fr:
    - Comment repérer un ennemi caché ?
    - Pour repérer un type planqué, je jette quoi ?
  en:
    - How do I spot hidden foes?
    - How do I spot someone hiding?
improvise:
  fr:
    - Et si je tente quelque chose qui n'est pas prévu ?
    - Il veut faire un truc pas prévu par les règles, je gère comment ?
  en:
    - What if I try a stunt that is not listed?
    - My player wants to try something crazy that isn't on the list, what does he roll?
dropped_weapons:
  fr:
    - Combien coûte de ramasser une arme tombée ?
    - Mon flingue est par terre, le ramasser coûte quoi ?
  en:
    - How long does it take to pick up a dropped weapon?
    - I dropped my sword, how do I get it back?
stunt_harm:
  fr:
    - Je lui fais tomber le lustre dessus, ça fait combien ?
  en:
    - How much does a thrown rock hurt?
knife:
  fr:
    - Un coup de surin fait combien ?
  en:
    - How hard does a knife hit?
sword:
  fr:
    - Je lance quoi pour les dégâts de mon épée ?
    - Quels sont les dégâts d'une épée ?
  en:
    - What die does a sword roll?
    - How much damage does a sword do?
club:
  fr:
    - La matraque fait quels dégâts ?
  en:
    - How much for a whack with a club?
claws:
  fr:
    - Les griffes de la bestiole font combien ?
  en:
    - How nasty are its claws?
pistol:
  fr:
    - Mon flingue porte à combien ?
    - Quelle est la portée du pistolet ?
  en:
    - How many shots does my handgun hold?
    - What damage does a pistol deal?
machine_pistol:
  fr:
    - Le PM a quelle cadence ?
    - Combien de balles dans le pistolet-mitrailleur ?
  en:
    - What are the stats of the SMG?
    - What is the machine pistol's range?
assault_rifle:
  fr:
    - Le fusil d'assaut tape à combien ?
  en:
    - How far does the assault rifle reach?
sniper_rifle:
  fr:
    - Le fusil de sniper porte jusqu'où ?
  en:
    - How hard does the sniper's gun hit?
heavy_machine_gun:
  fr:
    - Recharger la mitrailleuse prend combien de tours ?
  en:
    - How big is the belt on the heavy machine gun?
story_tests:
  fr:
    - En dehors d'une baston, les jets ont un bonus ?
  en:
    - What's the modifier on a roll when nobody's fighting?
resting:
  fr:
    - Une nuit de sommeil rend combien de PV ?
  en:
    - We take a breather after the fight, what do we get back?
coming_round:
  fr:
    - Tout le groupe est au tapis, la partie est finie ?
  en:
    - My hero went down, does he wake up afterwards?
mishaps:
  fr:
    - Je tombe dans une fosse en explorant, je perds combien ?
  en:
    - How much does a trap hurt?
downtime:
  fr:
    - Entre deux scénarios, on récupère tout ?
  en:
    - Do I keep my gear for the next adventure?
creation:
  fr:
    - J'ai combien de points pour faire mon perso ?
  en:
    - How do I build a new character?
advancement:
  fr:
    - Je dépense mon XP comment ?
  en:
    - What does a point of experience buy?
