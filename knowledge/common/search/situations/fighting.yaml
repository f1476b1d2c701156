# Matters that come up in a fight, whether or not a given book rules on them. Model-written.
# names: headings of its rule; rule: a sentence in a book's words; en, fr: how a table brings it up.
initiative:
  names: {en: ["initiative", "turn order", "order of combat"], fr: ["initiative", "ordre du tour", "ordre de combat"]}
  rule: {en: "When combat begins, each participant determines initiative, which sets the order of turns in every round.", fr: "Au début du combat, chaque participant détermine son initiative, qui fixe l'ordre des tours à chaque round."}
  en: ["swords are out, who goes first", "am I quicker off the mark than the bandit", "what do we roll to kick off this brawl", "do the monsters all go before us", "is it the same sequence every time around", "I want to draw before he does"]
  fr: ["ça dégénère, qui commence à jouer", "je suis plus rapide que l'orque ou pas", "on lance quoi au début de la baston", "c'est à nous ou aux squelettes d'abord", "on relance pour savoir qui passe en premier", "les loups jouent tous en même temps"]

initiative_ties:
  names: {en: ["initiative ties", "simultaneous actions"], fr: ["égalité d'initiative", "actions simultanées"]}
  rule: {en: "When combatants have the same initiative result, the tie is broken or their actions are resolved simultaneously.", fr: "Lorsque des combattants obtiennent la même initiative, l'égalité est départagée ou leurs actions sont résolues simultanément."}
  en: ["we both got fourteen, who's up first", "the ogre and I rolled the same number", "can two duelists kill each other at once", "does the nimbler one go first on a draw", "two players share a spot on the tracker", "we fire at the exact same instant"]
  fr: ["on a fait douze tous les deux, qui commence", "même score que le gobelin, je passe avant", "ex æquo avec le chef, on relance", "ils peuvent s'embrocher en même temps", "deux joueurs au même rang, on départage comment", "on dégaine pile au même moment"]

delaying_turn:
  names: {en: ["delaying your turn", "swapping initiative"], fr: ["retarder son tour", "échanger son initiative"]}
  rule: {en: "A combatant may postpone its turn or exchange its place in the initiative order with a willing ally.", fr: "Un combattant peut retarder son tour ou échanger son rang d'initiative avec un allié consentant."}
  en: ["skip me for now, I'll go after the cleric", "can we trade spots in the order", "I'd rather go last this time", "let them come first, then I'll play", "I pass, can I jump back in later", "the wizard should go ahead of me"]
  fr: ["je laisse le mage jouer avant moi", "on peut intervertir nos places dans l'ordre", "je préfère passer en dernier ce coup-ci", "saute-moi, je reviens après les gnolls", "je temporise pour voir ce qu'ils font", "je lui cède ma place, il est pressé"]

round_length:
  names: {en: ["combat round", "rounds and turns"], fr: ["round de combat", "rounds et tours", "durée d'un round"]}
  rule: {en: "Combat is divided into rounds representing a short span of time, during which each participant takes one turn.", fr: "Le combat se divise en rounds représentant une courte durée, pendant lesquels chaque participant joue un tour."}
  en: ["how many seconds did that whole fight take", "guards arrive in a minute, how many goes is that", "everyone has played once, how much time passed", "the fuse burns thirty seconds, how often do I act", "does the torch run out during this scrap", "how long is one go around the table"]
  fr: ["la bagarre a duré combien de secondes", "les renforts arrivent dans une minute, on joue combien de fois", "tout le monde a joué, il s'est écoulé combien", "la mèche brûle encore, j'ai combien de coups", "un tour de table, ça représente quoi en vrai", "mon sort d'une minute tient tout l'affrontement"]

actions_per_turn:
  names: {en: ["your turn", "actions in combat", "action economy"], fr: ["votre tour", "actions en combat", "déroulement d'un tour"]}
  rule: {en: "On its turn, a creature can move and take a limited number of actions in the order it chooses.", fr: "À son tour, une créature peut se déplacer et entreprendre un nombre limité d'actions dans l'ordre de son choix."}
  en: ["how much stuff can I do in one go", "can I run, stab and drink all at once", "I already swung, is that me done", "I'm up, what are my options", "if I stay put can I do two things", "do I have to do anything at all"]
  fr: ["j'ai droit à combien de trucs quand je joue", "je peux courir, taper et boire d'un coup", "j'ai déjà frappé, il me reste quoi", "c'est à moi, je peux faire quoi", "si je bouge pas, j'agis deux fois", "je suis obligé de faire quelque chose"]

surprise:
  names: {en: ["surprise", "ambush", "surprise round"], fr: ["surprise", "embuscade", "round de surprise"]}
  rule: {en: "A creature unaware of its enemies when combat starts is surprised and is hindered during the first round.", fr: "Une créature qui ignore la présence de ses ennemis au début du combat est surprise et pénalisée au premier round."}
  en: ["they jump out of the bushes before we notice", "we kick in the door while they're eating", "do we get a free go, they never saw us", "I stab him in the middle of the handshake", "goblins got the drop on the camp", "the chest suddenly bites me, can I respond"]
  fr: ["ils nous tombent dessus sans qu'on les voie", "on déboule pendant qu'ils jouent aux cartes", "on les attend planqués, on a un coup gratuit", "je le plante en pleine négociation", "pris au dépourvu, je peux quand même jouer", "les brigands nous ont tendu un guet-apens"]

bonus_action:
  names: {en: ["bonus action", "minor action"], fr: ["action bonus", "action mineure"]}
  rule: {en: "A feature or spell may grant a bonus action, taken on a creature's turn in addition to its action.", fr: "Une aptitude ou un sort peut accorder une action bonus, entreprise à son tour en plus de son action."}
  en: ["can I squeeze in two quick extras this turn", "I raged already, can I also use my offhand", "can I trade my main thing for another small one", "does everybody get that little extra move", "two abilities both want my quick slot", "does the fast one come before or after swinging"]
  fr: ["je peux caser deux petits trucs en plus", "j'ai lancé ma rage, il me reste le geste rapide", "j'échange mon coup principal contre un deuxième petit", "tout le monde a droit au truc en rab", "deux capacités rapides dans le même tour, ça passe", "le petit extra, c'est avant ou après avoir tapé"]

reaction:
  names: {en: ["reactions", "acting out of turn"], fr: ["réactions", "agir hors de son tour"]}
  rule: {en: "A reaction is an immediate response to a trigger, possible on another's turn and limited in number each round.", fr: "Une réaction est une réponse immédiate à un déclencheur, possible hors de son tour et limitée à chaque round."}
  en: ["can I do something while the monster is going", "I already countered once, can I block too", "when do I get my interrupt back", "it's not my go but I want to butt in", "two things set me off in the same round", "does my response happen before his blow lands"]
  fr: ["je peux intervenir pendant que le monstre joue", "j'ai déjà contré, je peux encore répliquer", "c'est pas à moi mais je veux l'interrompre", "je récupère quand mon droit de répondre", "deux réflexes dans le même round, c'est permis", "mon interruption passe avant ou après son coup"]

object_interaction:
  names: {en: ["interacting with objects", "use an object", "utilize"], fr: ["interagir avec un objet", "utiliser un objet", "utilisation"]}
  rule: {en: "A creature can briefly interact with an object during its turn, while more demanding uses require an action.", fr: "Une créature peut interagir brièvement avec un objet pendant son tour, mais une utilisation plus complexe exige une action."}
  en: ["does opening the door eat my whole go", "I yank the lever on my way past", "can I grab the key off the floor and swing", "I dig through my backpack mid-fight", "I toss the potion to my friend", "is lighting the lantern free while they're attacking"]
  fr: ["ouvrir la porte, ça me bouffe mon tour", "je tire le levier en passant", "je ramasse la gemme et je tape quand même", "je fouille mon sac en pleine mêlée", "je file la fiole au nain, c'est gratuit", "j'allume une torche entre deux coups"]

switching_weapons:
  names: {en: ["drawing and stowing weapons", "switching weapons"], fr: ["dégainer et rengainer", "changer d'arme"]}
  rule: {en: "Drawing, stowing or exchanging a weapon during combat uses part of a turn or accompanies an attack.", fr: "Dégainer, rengainer ou changer d'arme en combat consomme une partie du tour ou accompagne une attaque."}
  en: ["I drop the bow and pull my sword", "can I get both daggers out at once", "my axe is still on my belt, can I swing", "swap to the mace, these are skeletons", "how long to put the blade away", "I want to go from crossbow to spear"]
  fr: ["je lâche l'arc et je sors ma hache", "je tire mes deux dagues d'un coup", "mon épée est au fourreau, je peux frapper", "je passe à la masse contre les squelettes", "ranger ma lame, ça me coûte quoi", "je troque l'arbalète pour la lance"]

talking_in_combat:
  names: {en: ["communicating in combat", "free actions"], fr: ["communiquer en combat", "actions gratuites"]}
  rule: {en: "A creature can communicate through brief words and gestures during combat without spending its action or movement.", fr: "Une créature peut communiquer par de brèves paroles ou des gestes en combat sans dépenser son action."}
  en: ["can I yell a warning and still swing", "how much can I say while we're fighting", "they're planning for ten minutes mid-battle", "I shout the password across the room", "does taunting him cost me anything", "I signal the archer with my hand"]
  fr: ["je crie aux autres de reculer, c'est gratuit", "on peut discuter tactique en pleine baston", "il fait un discours entre deux coups d'épée", "je réponds alors que c'est pas à moi", "j'insulte le capitaine tout en tapant", "je fais signe au voleur de contourner"]

dash:
  names: {en: ["dash", "running", "sprinting"], fr: ["se précipiter", "foncer", "pointe", "courir"]}
  rule: {en: "A creature can spend its action to gain additional movement for the current turn, based on its speed.", fr: "Une créature peut consacrer son action à obtenir un déplacement supplémentaire pour ce tour, selon sa vitesse."}
  en: ["I leg it flat out toward the gate", "how far if I do nothing but move", "he's just out of range, can I go faster", "I skip my swing to cover more ground", "can I double move to reach her", "full tilt down the corridor before it closes"]
  fr: ["je pique un sprint jusqu'à la herse", "si je tape pas, je vais jusqu'où", "je trace à fond vers la sortie", "il me manque trois mètres, je peux accélérer", "je prends mes jambes à mon cou", "je bouge deux fois pour le rattraper"]

disengage:
  names: {en: ["disengage", "fighting withdrawal"], fr: ["se désengager", "désengagement", "rompre le combat"]}
  rule: {en: "A creature can use its action to withdraw from melee without provoking attacks from adjacent enemies.", fr: "Une créature peut utiliser son action pour quitter le corps à corps sans provoquer d'attaque des ennemis adjacents."}
  en: ["I back off carefully so he can't swipe me", "how do I get away without being hit", "the wizard needs out of that scrum safely", "I step back keeping my guard up", "can I slip away from all three unharmed", "I want to break contact with the troll"]
  fr: ["je recule prudemment sans baisser ma garde", "comment je m'éloigne sans prendre une baffe", "le mage veut sortir du contact sans risque", "je décroche proprement face au troll", "ils sont trois sur moi, je m'extirpe", "je me retire sans lui tourner le dos"]

dodge:
  names: {en: ["dodge", "total defense", "fighting defensively"], fr: ["esquiver", "esquive", "défense totale"]}
  rule: {en: "A creature that devotes its action to defense is harder to hit until its next turn.", fr: "Une créature qui consacre son action à se défendre est plus difficile à toucher jusqu'à son prochain tour."}
  en: ["I just focus on not getting hit", "I turtle up in the doorway", "no swinging, only ducking and weaving", "can I play it safe until help arrives", "I bob around to make the archers miss", "I give up my attack to protect myself"]
  fr: ["je fais que éviter les coups ce tour", "je me mets en garde et j'encaisse pas", "je tape pas, je sauve ma peau", "je zigzague pour que les archers me ratent", "je joue la montre en me protégeant", "je tiens la porte en pure défensive"]

help_attack:
  names: {en: ["help", "aiding an attack", "distracting a foe"], fr: ["aider", "soutien", "distraire un adversaire"]}
  rule: {en: "A creature can use its action to distract a nearby enemy and improve an ally's attack against it.", fr: "Une créature peut utiliser son action pour distraire un ennemi proche et faciliter l'attaque d'un allié."}
  en: ["I wave my arms so she gets an opening", "my owl flaps in his face", "can I set up the fighter's next swing", "I keep the ogre busy for the rogue", "I can't hurt it, can I assist someone", "I bang my pan to draw its eye"]
  fr: ["je fais diversion pour que le nain touche", "mon familier lui vole dans la figure", "je crée une ouverture pour la guerrière", "j'occupe l'ogre pendant qu'elle vise", "je sers à rien, je file un coup de main", "j'agite ma cape pour détourner son regard"]

hide_in_combat:
  names: {en: ["hide", "hiding in combat"], fr: ["se cacher", "se cacher en combat", "furtivité"]}
  rule: {en: "A creature out of its enemies' sight can take an action and make a stealth check to become hidden.", fr: "Une créature hors de vue de ses ennemis peut, par une action et un test de discrétion, se cacher."}
  en: ["I duck behind the crates so they lose me", "can I vanish again after shooting", "he's staring right at me, can I sneak off", "I melt into the shadows mid-fight", "the halfling tucks in behind the barbarian", "same pillar every round, does that keep working"]
  fr: ["je me planque derrière les tonneaux en pleine bagarre", "je tire puis je disparais à nouveau", "il me regarde, je peux me faire oublier", "je me fonds dans l'ombre entre deux coups", "le halfelin se glisse derrière le barbare", "je plonge dans les fourrés pour qu'ils me perdent"]

ready:
  names: {en: ["ready", "readied action", "holding an action"], fr: ["se tenir prêt", "préparer une action", "intention"]}
  rule: {en: "A creature can prepare an action and name a trigger, then perform it as a reaction when that occurs.", fr: "Une créature peut préparer une action et choisir un déclencheur, puis l'accomplir en réaction lorsqu'il survient."}
  en: ["I shoot whoever comes through that door", "if he moves, I stab him", "I hold the spell until they bunch up", "I'm on overwatch covering the stairs", "nobody showed up, is my shot wasted", "the moment she's across I cut the rope"]
  fr: ["dès qu'il passe la tête, je tire", "s'il bouge un doigt, je frappe", "je garde mon sort jusqu'à ce qu'ils approchent", "je tiens le couloir en joue", "personne n'est venu, mon coup est perdu", "au signal, je fais tomber la herse"]

search_in_combat:
  names: {en: ["search action", "study action"], fr: ["chercher", "observation", "étude"]}
  rule: {en: "A creature can spend its action to look for something concealed or study a foe, making an appropriate check.", fr: "Une créature peut consacrer son action à chercher un élément dissimulé ou à étudier un adversaire, par un test approprié."}
  en: ["I scan the rafters for that sniper", "where did the goblin go, I look around", "does spotting a weak point cost my turn", "I hunt for the switch while they fight", "I size the beast up before swinging", "I listen for its footsteps mid-battle"]
  fr: ["je scrute les toits pour trouver le tireur", "il est passé où, je regarde partout", "repérer son point faible, ça prend mon tour", "je tâte le mur pendant qu'ils se battent", "je jauge la bête avant de taper", "je tends l'oreille pour localiser l'assassin"]

improvised_action:
  names: {en: ["improvising an action", "stunts", "combat maneuvers"], fr: ["improviser une action", "manœuvres de combat", "prouesses"]}
  rule: {en: "When a combatant attempts something not covered by the listed actions, the referee decides what roll is required.", fr: "Lorsqu'un combattant tente une manœuvre non prévue par les règles, le meneur décide du jet nécessaire."}
  en: ["I swing from the chandelier into them", "I throw sand in his eyes", "can I yank the rug from under the guards", "I kick the brazier onto the cultist", "I pull his helmet down over his face", "I surf down the stairs on my shield"]
  fr: ["je me balance au lustre pour leur tomber dessus", "je lui jette ma cape sur la tête", "je fais basculer l'étagère sur eux", "une poignée de farine dans les yeux, ça marche", "je tranche sa ceinture pour qu'il s'empêtre", "je fais rouler un tonneau dans l'escalier"]

casting_in_melee:
  names: {en: ["casting a spell in combat", "magic action", "interrupted casting"], fr: ["lancer un sort en combat", "action de magie", "incantation interrompue"]}
  rule: {en: "Casting a spell in combat takes the stated action, and nearby enemies may hinder or interrupt the caster.", fr: "Lancer un sort en combat demande l'action indiquée, et les ennemis proches peuvent gêner ou interrompre le lanceur."}
  en: ["can I do magic with an orc in my face", "I whack the necromancer before he finishes chanting", "sword and spell in the same go", "does he get a swipe when I start incanting", "I got hit before my spell went off", "does zapping him use my whole turn"]
  fr: ["je peux incanter avec un orque collé à moi", "je cogne le sorcier avant qu'il finisse sa formule", "un coup d'épée et un sort, ça passe", "il me frappe si je fais de la magie", "touché avant de finir, mon sort part quand même", "ma boule de feu me prend tout le tour"]

opportunity_attack:
  names: {en: ["opportunity attacks", "free attack", "parting blow"], fr: ["attaque d'opportunité", "attaque gratuite"]}
  rule: {en: "When an enemy leaves its reach, a creature can use its reaction to make a melee attack against it.", fr: "Lorsqu'un ennemi quitte son allonge, une créature peut utiliser sa réaction pour lui porter une attaque au corps à corps."}
  en: ["he's running off, do I get a swipe", "I walk past the guard, can he hit me", "the goblin turns its back and bolts", "if I circle around him does he swing", "I teleport away, does it get a bite", "the bat swoops by me and leaves"]
  fr: ["il se barre, je lui en colle une", "je passe devant le garde, il peut me taper", "le gobelin me tourne le dos et détale", "si je tourne autour de lui, il frappe", "je quitte le contact, je me prends un coup", "il file sous mon nez, je le cueille"]

parry:
  names: {en: ["parry", "blocking", "riposte"], fr: ["parade", "bloquer un coup", "riposte"]}
  rule: {en: "A defender may attempt to parry an incoming melee attack, reducing its effect or creating a chance to counterattack.", fr: "Un défenseur peut tenter de parer une attaque au corps à corps pour en réduire l'effet ou contre-attaquer."}
  en: ["I catch his blade on mine", "can I knock that thrust aside", "he missed, do I get to hit back", "do I roll anything when they swing at me", "I raise my staff to stop the axe", "can I swat the arrow out of the air"]
  fr: ["je dévie sa lame avec la mienne", "il me rate, je contre aussitôt", "je lance un dé quand on me frappe", "je lève mon bâton pour arrêter la hache", "je croise le fer pour pas être touché", "j'écarte la flèche d'un revers"]

protecting_ally:
  names: {en: ["defend", "protecting an ally", "interposing"], fr: ["défendre", "protéger un allié", "s'interposer"]}
  rule: {en: "A character can guard a nearby ally, hindering attacks against that ally or suffering them in its place.", fr: "Un personnage peut protéger un allié proche, en gênant les attaques qui le visent ou en les subissant à sa place."}
  en: ["I throw myself in front of the arrow", "can I take that hit for her", "I stand over the body and keep them off", "I'm bodyguarding the prince in this fight", "I get between the wolf and the kid", "I put my shield over the wizard"]
  fr: ["je me jette devant la flèche", "je prends le coup à sa place", "je fais rempart de mon corps", "je joue les gardes du corps pour le marchand", "je me mets entre l'ours et la gamine", "j'abrite le prêtre derrière mon écu"]

movement_in_combat:
  names: {en: ["movement and position", "speed", "moving in combat"], fr: ["déplacement et position", "vitesse", "mouvement en combat"]}
  rule: {en: "On its turn, a creature can move a distance up to its speed, combining any available modes of movement.", fr: "À son tour, une créature peut parcourir une distance limitée par sa vitesse, en combinant ses modes de déplacement."}
  en: ["how far can I get and still swing", "can I reach the archer this go", "how many squares does my dwarf cover", "I walk a bit then climb, what's left", "do unused feet carry over to next time", "is the altar too far for one turn"]
  fr: ["j'avance de combien tout en tapant", "j'arrive jusqu'à l'archer ce tour-ci", "mon nain fait combien de cases", "je marche puis je grimpe, il me reste quoi", "les mètres pas utilisés, je les garde", "l'autel est trop loin pour y aller d'un coup"]

splitting_move:
  names: {en: ["breaking up your move", "moving between attacks"], fr: ["fractionner son déplacement", "se déplacer entre les attaques"]}
  rule: {en: "A creature can divide its movement, using part before and part after an action or between attacks.", fr: "Une créature peut fractionner son déplacement, en l'utilisant avant et après une action ou entre ses attaques."}
  en: ["I pop out, shoot, and duck back", "can I keep walking after I swing", "I drop this one then go hit the other", "hit and run in a single go", "ten feet, stab, then the rest", "I stopped to cast, is my leftover distance gone"]
  fr: ["je sors, je tire et je me remets derrière", "je peux repartir après avoir frappé", "je tue celui-là puis je vais taper l'autre", "trois mètres, un coup, et encore trois mètres", "un aller-retour avec une baffe au milieu", "je me suis arrêté pour incanter, je continue"]

difficult_terrain:
  names: {en: ["difficult terrain", "rough ground"], fr: ["terrain difficile", "terrain encombré"]}
  rule: {en: "Moving through rubble, undergrowth, deep snow or similar obstacles costs additional movement for the distance covered.", fr: "Traverser des gravats, des broussailles, de la neige ou des obstacles similaires coûte un déplacement supplémentaire."}
  en: ["we're fighting knee deep in mud", "do the brambles slow me down", "I scramble over the rubble to reach him", "the floor is covered in bodies and broken chairs", "snow and webs together, is that even slower", "how far can I wade through this swamp"]
  fr: ["on patauge dans la boue jusqu'aux genoux", "les ronces me ralentissent de combien", "j'enjambe les tables renversées pour l'atteindre", "le sol est plein d'éboulis, j'avance moins", "on se bat dans la poudreuse", "monter ces marches raides, ça coûte plus"]

moving_through_creatures:
  names: {en: ["moving around other creatures", "moving through an occupied space"], fr: ["se déplacer parmi d'autres créatures", "traverser un espace occupé"]}
  rule: {en: "Whether a creature can pass through or stop in another's space depends on their sizes and hostility.", fr: "Traverser l'espace d'une autre créature ou s'y arrêter dépend de leurs tailles respectives et de leur hostilité."}
  en: ["the fighter's blocking the corridor, can I get by", "I dive between the giant's legs", "can we both stand on one square", "I barge through the line of guards", "can I tumble past the orc in the doorway", "my friend's in the way, I slip past"]
  fr: ["le guerrier bouche le couloir, je peux passer", "je file entre les jambes du géant", "on tient à deux sur la même case", "je force le passage entre les gardes", "une roulade pour passer de l'autre côté de l'orque", "mon pote est devant, je le double"]

squeezing:
  names: {en: ["squeezing into a smaller space", "fighting in tight spaces"], fr: ["se faufiler dans un espace réduit", "espace exigu"]}
  rule: {en: "A creature squeezing through a space too small for it moves slowly and is hindered in attack and defense.", fr: "Une créature qui se faufile dans un espace trop étroit avance lentement et est gênée pour attaquer et se défendre."}
  en: ["can the ogre fit down this little tunnel", "I shuffle sideways through the crack", "we're fighting inside a sewer pipe", "no room to swing in this chimney", "will my horse get through that door", "he's wedged in the gap, is he easier to hit"]
  fr: ["l'ogre passe dans ce petit boyau", "je me glisse de profil dans la fissure", "on se bat dans un conduit d'égout", "pas la place de manier ma hache ici", "le dragon peut nous suivre par la porte", "il est à l'étroit, on le touche mieux"]

creature_size:
  names: {en: ["creature size", "space", "size categories"], fr: ["taille des créatures", "espace occupé", "catégories de taille"]}
  rule: {en: "A creature's size category determines the space it controls in combat and how many foes can surround it.", fr: "La catégorie de taille d'une créature détermine l'espace qu'elle contrôle et le nombre d'adversaires pouvant l'encercler."}
  en: ["how many squares does the giant take up", "how many goblins can crowd around me", "can three of us stand abreast here", "what base do I use for the dragon", "I just got enlarged, how much room do I need", "can one guy plug the whole hallway"]
  fr: ["le géant prend combien de cases", "ils peuvent être combien autour de moi", "on tient à trois de front ici", "quel socle pour la figurine du dragon", "je viens de grandir, j'occupe quelle place", "à lui seul il bouche tout le couloir"]

standing_up:
  names: {en: ["standing up", "dropping prone"], fr: ["se relever", "se jeter à terre"]}
  rule: {en: "A creature can drop prone at will, but standing up costs part of its movement or its action.", fr: "Une créature peut se jeter à terre, mais se relever lui coûte une partie de son déplacement ou son action."}
  en: ["I get back on my feet, what's it cost", "can I pick myself up and still run", "I hit the deck, is that free", "does he get a swing as I rise", "just healed on the floor, can I get up", "I haul my friend upright again"]
  fr: ["je me remets debout, ça coûte quoi", "je me redresse et je cours encore", "je me plaque au sol, c'est gratuit", "il me tape pendant que je me remets sur pied", "soigné par terre, je peux repartir direct", "je tends la main pour le remettre d'aplomb"]

crawling:
  names: {en: ["crawling", "moving while prone"], fr: ["ramper", "se déplacer à terre"]}
  rule: {en: "A prone creature that does not stand can move by crawling, which costs additional movement.", fr: "Une créature à terre qui ne se relève pas peut se déplacer en rampant, pour un coût supplémentaire."}
  en: ["I drag myself along on my belly", "how far on hands and knees", "I stay low and wriggle to the wall", "can I move without getting up", "I worm under the wagon through the mud", "I roll away along the floor"]
  fr: ["j'avance à plat ventre sous les flèches", "à quatre pattes, je fais combien de mètres", "je me traîne jusqu'à la potion", "je bouge sans me remettre debout", "je progresse sur les coudes dans la boue", "je me tortille sous la charrette"]

grid_and_distance:
  names: {en: ["playing on a grid", "diagonals", "range bands", "zones"], fr: ["jouer sur un quadrillage", "diagonales", "distances abstraites", "zones"]}
  rule: {en: "Positions and distances in combat are measured in squares, zones or abstract range bands agreed by the table.", fr: "Les positions et distances en combat se mesurent en cases, en zones ou en catégories de portée abstraites."}
  en: ["does going corner to corner count extra", "how big is one square on this map", "we have no minis, who's near whom", "can I cut around the edge of that wall", "what does nearby actually mean in feet", "can we use hexes for this battle"]
  fr: ["en biais, ça compte une case ou deux", "un carreau sur le plan fait combien de mètres", "sans figurines, comment on sait qui est où", "je peux couper l'angle du mur", "proche ou lointain, ça veut dire quoi", "on joue sur des hexagones, ça change quoi"]

forced_movement:
  names: {en: ["forced movement", "knockback"], fr: ["déplacement forcé", "projection"]}
  rule: {en: "A creature pushed, pulled or thrown by an effect moves without using its own speed and may strike obstacles.", fr: "Une créature poussée, tirée ou projetée par un effet se déplace sans utiliser sa vitesse et peut heurter un obstacle."}
  en: ["the blast sends him into a wall", "she's blown past me, do I get a swipe", "the tentacle reels me across the room", "does getting flung use up my own steps", "can I catch the ledge as I'm hurled back", "he gets launched into his buddy"]
  fr: ["le souffle l'envoie valser contre le mur", "il est éjecté devant moi, je peux le taper", "le tentacule me tire à travers la salle", "me faire balader, ça entame mon mouvement", "la vague me propulse dans le brasier", "il part en arrière et percute son copain"]

charge:
  names: {en: ["charge", "bracing against a charge"], fr: ["charge", "réception de charge"]}
  rule: {en: "A combatant that rushes straight at a foe before attacking may gain a benefit, and braced weapons may counter it.", fr: "Un combattant qui se rue sur un adversaire avant d'attaquer peut obtenir un bénéfice, que contrent les armes de réception."}
  en: ["I take a run-up and slam into him", "does momentum add anything to my swing", "I plant my spear as the boar comes", "I rush them screaming with my axe up", "the minotaur lowers its horns and barrels in", "we set pikes against the riders"]
  fr: ["je prends de l'élan et je lui rentre dedans", "arriver en courant, ça fait plus mal", "je cale ma lance pour accueillir le sanglier", "je me rue sur eux en hurlant", "le taureau déboule cornes en avant", "on plante les piques face aux cavaliers"]

attack_roll:
  names: {en: ["attack rolls", "making an attack", "rolling to hit"], fr: ["jet d'attaque", "effectuer une attaque", "jet pour toucher"]}
  rule: {en: "An attacker rolls, adds the relevant modifiers and compares the result with the target's defense to determine a hit.", fr: "L'attaquant lance un dé, ajoute les modificateurs appropriés et compare le résultat à la défense de la cible."}
  en: ["what do I add to see if it lands", "I got exactly his number, does that connect", "which die do I throw to whack him", "is a fifteen good enough against the orc", "where does that plus five on my sheet come from", "do blows just land automatically in this game"]
  fr: ["j'ajoute quoi pour savoir si ça touche", "j'ai fait pile son score, ça passe", "quel dé je lance pour le cogner", "un quatorze, ça suffit contre le garde", "il sort d'où mon plus cinq", "on touche d'office dans ce jeu"]

melee_attack:
  names: {en: ["melee attacks", "hand-to-hand combat", "hack and slash"], fr: ["attaque au corps à corps", "combat de mêlée", "tailler en pièces"]}
  rule: {en: "A melee attack targets a creature within reach, using a handheld weapon or a natural weapon.", fr: "Une attaque au corps à corps vise une créature à portée d'allonge, avec une arme tenue ou naturelle."}
  en: ["I wade in and chop at the orc", "which stat for swinging a sword", "we're trading blows toe to toe", "do I have to be adjacent to stab", "I bring my hammer down on its skull", "does he hit me back when I slash him"]
  fr: ["je lui mets un grand coup de hache", "quelle carac pour taper à l'épée", "on s'échange des coups nez à nez", "faut être collé à lui pour frapper", "j'abats mon marteau sur le zombie", "je vais au contact et je le découpe"]

multiple_attacks:
  names: {en: ["extra attack", "multiattack", "multiple attacks"], fr: ["attaque supplémentaire", "attaques multiples"]}
  rule: {en: "Some creatures can make several attacks with one action and may divide them among different targets.", fr: "Certaines créatures peuvent porter plusieurs attaques en une action et les répartir entre différentes cibles."}
  en: ["how many swings do I get now", "can my second blow go to someone else", "the bear does claws and bite all at once", "first one killed him, what about the rest", "can I swap one of my hits for a grab", "do I pick every target up front"]
  fr: ["je tape combien de fois par tour", "mon deuxième coup peut aller sur un autre", "l'ours fait griffes et morsure d'affilée", "il meurt au premier, les autres sont perdus", "je remplace une de mes frappes par une prise", "je dois annoncer toutes mes cibles avant"]

two_weapon_fighting:
  names: {en: ["two-weapon fighting", "dual wielding", "light weapons"], fr: ["combat à deux armes", "ambidextrie", "arme légère"]}
  rule: {en: "A combatant holding a suitable weapon in each hand can attack with both, subject to restrictions on the second.", fr: "Un combattant tenant une arme adaptée dans chaque main peut attaquer avec les deux, sous certaines restrictions."}
  en: ["I've got a dagger in each fist", "do I add my modifier to the offhand", "can I go at him with both longswords", "rapier plus knife, is that two hits", "I follow up with my left hatchet", "twin scimitars, do I roll both dice"]
  fr: ["j'ai une dague dans chaque main", "ma main gauche ajoute le bonus aux dégâts", "je peux manier une paire d'épées longues", "rapière et poignard, ça fait deux coups", "j'enchaîne avec la hachette de l'autre côté", "avec mes lames jumelles je lance quoi"]

unarmed:
  names: {en: ["unarmed strike", "brawling", "unarmed attacks"], fr: ["attaque à mains nues", "frappe à mains nues", "pugilat"]}
  rule: {en: "A creature without a weapon can strike with its body, dealing limited damage on a hit.", fr: "Une créature sans arme peut frapper avec son corps et inflige des dégâts limités si elle touche."}
  en: ["I punch him right in the mouth", "how much does a headbutt do", "they took our gear, so it's fists", "my hands are full, I kick him", "I knee the jailer in the gut", "does slapping with a gauntlet hurt more"]
  fr: ["je lui colle mon poing dans la figure", "un coup de boule, ça fait combien", "on nous a tout pris, on y va aux poings", "je lui balance un coup de pied", "je mords le geôlier au bras", "distribution de baffes à la taverne"]

grappling:
  names: {en: ["grappling", "wrestling", "grabbing a creature"], fr: ["lutte", "empoignade", "agripper"]}
  rule: {en: "A creature with a free hand can attempt to seize a target within reach, which resists being held.", fr: "Une créature ayant une main libre peut tenter de saisir une cible à sa portée, qui résiste à la prise."}
  en: ["I grab him by the collar", "can I put the ogre in a headlock", "I bear hug the cultist so he can't leave", "I pin her arms behind her back", "can I hang on to him while holding a shield", "I tackle the thief and hold on"]
  fr: ["je le chope par le col", "je ceinture le cultiste pour qu'il reste là", "je lui fais une clé de bras", "je peux attraper un ogre à bras-le-corps", "je le retiens par le poignet", "je saute sur le voleur pour le maîtriser"]

escaping_grapple:
  names: {en: ["escaping a grapple", "breaking free"], fr: ["échapper à une empoignade", "se libérer d'une lutte"]}
  rule: {en: "A held creature can attempt a check of strength or agility to end the grapple on it.", fr: "Une créature agrippée peut tenter un test de force ou d'agilité pour mettre fin à l'empoignade."}
  en: ["how do I wriggle out of its grip", "I pry the crocodile's jaws open", "can I pull my friend from the tentacle", "I twist loose from the guard's hold", "the snake is wrapped around me, I want out", "if we knock him back does he let go"]
  fr: ["comment je me dégage de sa prise", "j'écarte les mâchoires du croco", "j'arrache mon pote au tentacule", "je me débats pour qu'il me lâche", "le serpent m'enserre, je veux sortir", "si on l'assomme, il lâche la prêtresse"]

dragging_creature:
  names: {en: ["moving a grappled creature", "dragging a creature"], fr: ["déplacer une créature agrippée", "traîner une créature"]}
  rule: {en: "A creature can drag or carry a held or helpless creature, moving at a reduced speed.", fr: "Une créature peut traîner ou porter une créature agrippée ou sans défense, à une vitesse réduite."}
  en: ["I've got him, I haul him to the cliff", "how far can I lug our downed cleric", "the eagle flies off holding the gnome", "I march the hostage backward to the door", "I pull her out of the fight by her boots", "can I scrape him through the spikes"]
  fr: ["je le tiens, je l'emmène vers le vide", "je tire le blessé à l'abri", "l'aigle s'envole avec le gnome dans ses serres", "je recule avec mon otage", "je charge le nain sur l'épaule et je file", "je l'entraîne de force dans le feu"]

shoving:
  names: {en: ["shoving a creature", "pushing"], fr: ["bousculer une créature", "pousser", "bousculade"]}
  rule: {en: "Instead of dealing damage, an attacker can attempt to push a creature within reach away from itself.", fr: "Au lieu d'infliger des dégâts, un attaquant peut tenter de repousser une créature à sa portée."}
  en: ["I boot him off the ledge", "I shoulder the guard out of the doorway", "can I bash her back with my shield", "I want him in the fire pit behind him", "can a gnome budge an ogre", "I ram him away from the wizard"]
  fr: ["je le vire du pont d'un coup de pied", "un coup d'épaule pour dégager le garde", "je le fais reculer avec mon bouclier", "je l'envoie dans le puits derrière lui", "un gnome peut faire bouger un ogre", "je l'écarte violemment de la magicienne"]

tripping:
  names: {en: ["tripping", "knocking prone"], fr: ["renverser", "faire tomber", "croc-en-jambe"]}
  rule: {en: "An attacker can attempt to knock a creature prone, and the target resists with strength or agility.", fr: "Un attaquant peut tenter de jeter une créature à terre, et la cible résiste par la force ou l'agilité."}
  en: ["I sweep his legs out", "can I put the knight on his back", "I hook her ankle with my staff", "I stick my foot out as he runs by", "can you topple something with four legs", "I judo throw him to the floor"]
  fr: ["je lui fais un croche-patte", "je lui fauche les jambes au bâton", "une balayette pour l'envoyer au tapis", "je veux mettre le chevalier sur le dos", "on peut faire basculer une bête à quatre pattes", "je lui tire la cheville avec mon fouet"]

disarming:
  names: {en: ["disarming", "disarm"], fr: ["désarmer", "désarmement"]}
  rule: {en: "An attacker can attempt to make an opponent drop a held weapon or item instead of dealing damage.", fr: "Un attaquant peut tenter de faire lâcher à un adversaire une arme ou un objet au lieu de le blesser."}
  en: ["I knock the sword out of his hand", "can I snatch the wand from her", "I shoot the knife from his grip", "I twist his wrist until he drops it", "I whip the crossbow away from the guard", "I flick his rapier across the room"]
  fr: ["je lui fais sauter l'épée des mains", "je lui arrache sa baguette", "je tape sur ses doigts pour qu'il lâche", "je lui pique son couteau en plein duel", "j'envoie voler sa hache d'un moulinet", "je veux lui ôter son arbalète sans le blesser"]

climbing_creature:
  names: {en: ["climbing onto a bigger creature", "riding a foe"], fr: ["grimper sur une créature", "escalader un adversaire"]}
  rule: {en: "A smaller creature can attempt to climb and cling to a much larger opponent, which may try to dislodge it.", fr: "Une créature peut tenter d'escalader un adversaire bien plus grand et de s'y accrocher, celui-ci pouvant la déloger."}
  en: ["I leap onto the dragon's back", "I scramble up the giant's leg", "can it shake me off its neck", "I hang from its fur and keep stabbing", "I run up the tail to reach the head", "it rolls over with me on top"]
  fr: ["je saute sur le dos du dragon", "je monte le long de la jambe du géant", "il se secoue pour me faire lâcher", "accroché à sa crinière, je le poignarde", "je me hisse jusqu'à sa nuque", "le troll m'écrase au mur, je suis sur ses épaules"]

ranged_attack:
  names: {en: ["ranged attacks", "missile fire", "volley"], fr: ["attaque à distance", "tir", "salve"]}
  rule: {en: "A ranged attack sends a projectile at a distant target and uses the attacker's dexterity or aim.", fr: "Une attaque à distance envoie un projectile sur une cible éloignée et repose sur la dextérité de l'attaquant."}
  en: ["I loose an arrow at the sentry", "which stat do I use with a bow", "I pepper them from the back row", "I sling a stone at the wolf", "can I fire after running", "what do I roll to snipe him"]
  fr: ["je décoche une flèche sur la sentinelle", "quelle carac pour me servir d'un arc", "je les arrose depuis l'arrière", "un caillou de fronde sur le loup", "je peux tirer après avoir couru", "je lui envoie un carreau, je lance quoi"]

weapon_range:
  names: {en: ["range", "long range"], fr: ["portée", "longue portée"]}
  rule: {en: "A ranged weapon has a normal and a maximum range, and attacks beyond the normal range are less accurate.", fr: "Une arme à distance possède une portée normale et maximale, et les tirs au-delà de la première sont moins précis."}
  en: ["he's two hundred feet off, can I hit him", "what do the two numbers after my bow mean", "can my arrow carry across the river", "the rider's getting tiny on the horizon, I fire", "is it harder from this far away", "how far does a sling go"]
  fr: ["il est à cent mètres, je peux l'avoir", "c'est quoi les deux distances de mon arc", "ma flèche va jusqu'à l'autre rive", "le fuyard est déjà loin, je tente quand même", "de si loin, j'ai un malus", "une fronde, ça envoie jusqu'où"]

ranged_in_melee:
  names: {en: ["ranged attacks in close combat", "point-blank shots"], fr: ["attaque à distance au corps à corps", "tir au contact"]}
  rule: {en: "A ranged attack is hindered or impossible when a hostile creature is adjacent to the attacker.", fr: "Une attaque à distance est gênée ou impossible lorsqu'une créature hostile se trouve au contact de l'attaquant."}
  en: ["the orc's in my face, can I still shoot", "I fire the crossbow right into his belly", "a wolf's on me but I aim at the shaman", "can I use my bow while being stabbed at", "does my fire bolt suffer with him adjacent", "they closed in on our archer"]
  fr: ["l'orque est collé à moi, je tire quand même", "un carreau à bout portant dans le ventre", "un loup me harcèle mais je vise le chaman", "je peux bander mon arc nez à nez", "mon rayon a un malus s'il est juste devant", "ils sont arrivés sur notre archère"]

firing_into_melee:
  names: {en: ["firing into melee", "friendly fire"], fr: ["tirer dans la mêlée", "tir allié"]}
  rule: {en: "A shot at a target engaged with allies may be penalized or may strike another creature on a miss.", fr: "Un tir sur une cible engagée avec des alliés peut être pénalisé ou atteindre une autre créature en cas d'échec."}
  en: ["if I miss do I hit our fighter", "they're tangled together and I shoot anyway", "can I aim past my friend's shoulder", "where does the stray arrow end up", "he's using a hostage and I take the shot", "I loose into the middle of the scrum"]
  fr: ["si je rate, je touche le nain", "ils sont emmêlés et je décoche quand même", "mon copain est dans la ligne de mire", "la flèche perdue finit dans qui", "il tient un otage, je tente le coup", "je tire dans le tas, tant pis"]

ammunition:
  names: {en: ["ammunition", "tracking ammunition"], fr: ["munitions", "décompte des munitions"]}
  rule: {en: "A weapon that fires projectiles requires ammunition, which is expended as attacks are made with it.", fr: "Une arme qui tire des projectiles nécessite des munitions, dépensées à mesure des attaques effectuées."}
  en: ["do we really count every arrow", "my quiver's empty, now what", "how many shots do I have left", "can I put pebbles in my sling", "will bolts work in a bow", "do I tick one off after the fight"]
  fr: ["faut vraiment compter chaque flèche", "mon carquois est vide, je fais quoi", "il me reste combien de tirs", "je mets des cailloux dans ma fronde", "des carreaux, ça va dans un arc", "je suis bientôt à sec de billes"]

recovering_ammunition:
  names: {en: ["recovering ammunition", "retrieving arrows"], fr: ["récupérer des munitions", "ramasser les projectiles"]}
  rule: {en: "After a battle, a character can search the field to recover a portion of the ammunition expended.", fr: "Après un combat, un personnage peut fouiller les lieux pour récupérer une partie des munitions dépensées."}
  en: ["I pull my arrows out of the corpses", "how many bolts are still usable", "I comb the grass for the ones that missed", "did my shafts break on impact", "can I reuse that silver one I fired", "fight's over, I refill my quiver off the ground"]
  fr: ["je retire mes flèches des cadavres", "combien de carreaux sont encore bons", "je cherche dans l'herbe celles qui ont raté", "mes traits ont cassé ou je les reprends", "je peux réutiliser ma pointe en argent", "c'est fini, je fais le tour pour regarnir mon carquois"]

loading:
  names: {en: ["loading", "reloading"], fr: ["chargement", "recharger une arme"]}
  rule: {en: "A weapon that is slow to load limits how often it can be fired within a turn.", fr: "Une arme lente à recharger limite le nombre de tirs possibles au cours d'un même tour."}
  en: ["can I shoot my crossbow twice this go", "how long to crank it back", "do I need a spare hand to fit a bolt", "I walk around with it already cocked", "can I fire the musket every round", "I've got two attacks but a slow weapon"]
  fr: ["je tire deux fois à l'arbalète", "ça prend combien de temps de la retendre", "faut une main libre pour remettre un carreau", "je me balade avec le mécanisme déjà armé", "le mousquet peut faire feu à chaque tour", "je mouline pour réarmer, je perds mon action"]

thrown_weapons:
  names: {en: ["thrown weapons", "throwing a weapon"], fr: ["armes de jet", "lancer une arme"]}
  rule: {en: "A weapon suited to throwing can be used for a ranged attack, with its own range and ability modifier.", fr: "Une arme conçue pour être lancée permet une attaque à distance, avec sa propre portée et son modificateur."}
  en: ["I chuck my hatchet at him", "do javelins use muscle or aim", "how many knives can I fling at once", "I hurl my spear at the runner", "how far can I toss a dagger", "my hammer's over there now that I lobbed it"]
  fr: ["je lui balance ma hachette", "la javeline, c'est force ou dextérité", "j'envoie combien de couteaux d'un coup", "je projette ma lance sur le fuyard", "ma dague peut voler jusqu'où", "j'ai jeté mon marteau, faut aller le chercher"]

improvised_weapons:
  names: {en: ["improvised weapons", "objects as weapons"], fr: ["armes improvisées", "armes de fortune"]}
  rule: {en: "An object not designed as a weapon can be wielded as one, dealing damage set by the referee.", fr: "Un objet non conçu comme une arme peut en tenir lieu et inflige des dégâts fixés par le meneur."}
  en: ["I smash a chair over his head", "what does a broken bottle do", "I clobber him with the frying pan", "can I club someone with my bow", "I swing a dead goblin at them", "all I have is a shovel"]
  fr: ["je lui casse un tabouret sur le crâne", "un tesson de bouteille, ça fait combien", "je tape avec la poêle à frire", "je cogne avec la crosse de l'arbalète", "j'attrape un chandelier et je frappe", "je lui jette ma chope à la figure"]

finesse:
  names: {en: ["finesse", "finesse weapons"], fr: ["finesse", "armes de finesse"]}
  rule: {en: "A finesse weapon lets its wielder choose between strength and dexterity for attack and damage rolls.", fr: "Une arme de finesse laisse choisir entre la force et la dextérité pour les jets d'attaque et de dégâts."}
  en: ["can I use Dex with my rapier", "I'm weak but nimble, which blade works", "does agility go on dagger damage too", "can I just muscle a shortsword instead", "one stat to hit and another to hurt", "is a scimitar about speed or power"]
  fr: ["je peux prendre ma dex avec la rapière", "je suis gringalet mais agile, quelle lame choisir", "l'agilité compte aussi aux dégâts de la dague", "je manie l'épée courte en force si je veux", "une carac pour toucher, l'autre pour blesser", "le cimeterre, c'est adresse ou muscles"]

reach:
  names: {en: ["reach", "reach weapons", "polearms"], fr: ["allonge", "armes d'hast"]}
  rule: {en: "A weapon or creature with extended reach can make melee attacks against targets farther away than usual.", fr: "Une arme ou créature dotée d'allonge peut attaquer au corps à corps des cibles plus éloignées que d'ordinaire."}
  en: ["can I poke him from the second rank", "my halberd hits two squares away, right", "how far can the giant's arm get", "I jab over the dwarf's head with my pike", "can my whip get him across the gap", "I keep the wolf at spear's length"]
  fr: ["je le pique depuis le deuxième rang", "ma hallebarde touche à deux cases", "le bras du géant va jusqu'où", "je frappe par-dessus le nain avec ma pique", "mon fouet l'atteint de l'autre côté de la table", "je le tiens à distance au bout de ma lance"]

two_handed:
  names: {en: ["two-handed weapons", "hands required"], fr: ["armes à deux mains", "nombre de mains"]}
  rule: {en: "A two-handed weapon requires both hands to attack, preventing the use of a shield or another held item.", fr: "Une arme à deux mains exige les deux mains pour attaquer, empêchant de tenir un bouclier ou un autre objet."}
  en: ["greatsword and shield together, is that allowed", "can I hold a torch and shoot my bow", "I let go of the maul to cast", "I'm strong, can I one-hand the greataxe", "hanging from a rope, can I swing my glaive", "my arm's broken, can I use the claymore"]
  fr: ["espadon et bouclier ensemble, c'est permis", "je tiens la torche et je tire à l'arc", "je lâche mon maillet d'un côté pour incanter", "je suis costaud, la grande hache d'un seul bras", "pendu à la corde, je manie ma hallebarde", "avec un bras cassé je garde ma claymore"]

versatile:
  names: {en: ["versatile", "versatile weapons"], fr: ["polyvalente", "armes polyvalentes"]}
  rule: {en: "A versatile weapon can be wielded with one or both hands, dealing different damage with each grip.", fr: "Une arme polyvalente se manie à une ou deux mains et inflige des dégâts différents selon la prise."}
  en: ["I grip the longsword with both hands, more damage", "why does my staff list two dice", "I ditch the shield to swing harder", "can I change my grip between blows", "which die for a spear held one-handed", "I put my whole body behind the battleaxe"]
  fr: ["je prends l'épée longue à deux mains, ça change quoi", "pourquoi mon bâton a deux dés", "je pose le bouclier pour taper plus fort", "je change de prise entre deux coups", "quel dé pour la lance d'une seule main", "ma bâtarde fait plus mal tenue des deux poings"]

heavy_weapons:
  names: {en: ["heavy weapons", "oversized weapons", "bulky weapons"], fr: ["armes lourdes", "armes surdimensionnées", "armes encombrantes"]}
  rule: {en: "A creature too small or too weak for a heavy weapon is penalized when attacking with it.", fr: "Une créature trop petite ou trop faible pour une arme lourde est pénalisée lorsqu'elle attaque avec."}
  en: ["can my halfling swing a greataxe", "I pick up the giant's club", "that longbow is taller than my gnome", "am I strong enough for the maul", "the sword weighs more than the kobold does", "what if a scrawny wizard hefts a halberd"]
  fr: ["mon halfelin peut manier une grande hache", "je ramasse la massue du géant", "cet arc est plus grand que mon gnome", "je suis assez fort pour ce maillet", "l'épée pèse plus que le kobold", "un maigrichon avec une hallebarde, ça donne quoi"]

weapon_proficiency:
  names: {en: ["weapon proficiency", "permitted weapons", "untrained weapon use"], fr: ["maîtrise des armes", "armes autorisées", "arme non maîtrisée"]}
  rule: {en: "A character attacking with a weapon it is not trained to use loses a bonus or suffers a penalty.", fr: "Un personnage qui attaque avec une arme qu'il ne maîtrise pas perd un bonus ou subit un malus."}
  en: ["can my wizard use this longsword", "I've never held a crossbow in my life", "is my cleric allowed anything with a blade", "that axe isn't on my class list", "simple or martial, which can I handle", "what do I lose swinging something I never learned"]
  fr: ["mon mage peut se servir de cette épée", "j'ai jamais touché une arbalète de ma vie", "mon clerc a droit aux lames", "cette hache est pas dans la liste de ma classe", "courante ou de guerre, je sais manier quoi", "je perds quoi si j'ai pas appris le fléau"]

weapon_mastery:
  names: {en: ["weapon mastery", "mastery properties", "weapon tags"], fr: ["bottes d'arme", "propriétés des armes", "marqueurs d'arme"]}
  rule: {en: "Certain weapons have special properties that a trained wielder can use to add an effect to an attack.", fr: "Certaines armes ont des propriétés spéciales qu'un combattant entraîné exploite pour ajouter un effet à son attaque."}
  en: ["what special trick does my warhammer get", "I missed but doesn't my greatsword still scratch him", "what's this keyword next to my axe", "can my javelin slow him when it lands", "is there any reason to pick a flail", "can I change which blades I'm expert with"]
  fr: ["mon marteau a un effet spécial quand je touche", "j'ai raté mais mon espadon l'érafle quand même", "c'est quoi ce mot-clé à côté de ma hache", "ma javeline peut le ralentir", "quel intérêt de prendre un fléau", "je change de technique favorite demain matin"]

nets:
  names: {en: ["nets", "entangling weapons"], fr: ["filet", "armes d'entrave"]}
  rule: {en: "A net or similar weapon entangles the target instead of dealing damage, until it escapes or is cut free.", fr: "Un filet ou une arme similaire entrave la cible au lieu de la blesser, jusqu'à ce qu'elle se libère."}
  en: ["I toss the fishing mesh over him", "can I lasso the runaway", "bolas around his ankles, what happens", "I cut myself out of the weighted cords", "will that snare something as big as a troll", "the gladiator tangles me up"]
  fr: ["je lui jette les mailles sur la tête", "j'attrape le fuyard au lasso", "mes bolas s'enroulent autour de ses chevilles", "je tranche les cordelettes pour me dépêtrer", "on peut prendre un troll comme un poisson", "le rétiaire m'a emberlificoté des pieds à la tête"]

silvered_weapons:
  names: {en: ["silvered weapons", "magical weapons and immunity"], fr: ["armes en argent", "armes argentées", "armes magiques et immunité"]}
  rule: {en: "Some creatures can be fully harmed only by weapons that are silvered, magical or made of a special material.", fr: "Certaines créatures ne sont pleinement blessées que par des armes argentées, magiques ou faites d'un matériau particulier."}
  en: ["my steel just bounces off the werewolf", "can the smith coat my blade for hunting lycanthropes", "do I need an enchanted sword for ghosts", "does cold iron bother the fey", "I stab the wererat with the fancy cutlery", "ordinary arrows do nothing to this thing"]
  fr: ["mon acier ne fait rien au loup-garou", "le forgeron peut plaquer ma lame contre les lycanthropes", "faut une épée enchantée pour le spectre", "le fer froid marche sur les fées", "je plante le rat-garou avec l'argenterie", "mes flèches ordinaires lui passent au travers"]

weapon_breakage:
  names: {en: ["weapon breakage", "sundering", "damaged equipment"], fr: ["bris d'arme", "usure de l'équipement", "qualité des armes"]}
  rule: {en: "Weapons and armor can be worn down or broken in combat and lose effectiveness until they are repaired.", fr: "Les armes et armures peuvent s'user ou se briser en combat et perdent leur efficacité jusqu'à réparation."}
  en: ["I try to snap his spear in half", "does my blade chip on the stone golem", "the ooze is eating my chainmail", "my bowstring went, can I fix it", "how long will this rusty sword last", "my breastplate's all dented after that"]
  fr: ["j'essaie de casser sa lance en deux", "ma lame s'ébrèche sur le golem", "la vase ronge ma cotte de mailles", "ma corde d'arc a pété, je répare", "cette épée rouillée va tenir longtemps", "mon plastron est tout cabossé, il protège encore"]

armor_class:
  names: {en: ["armor class", "armor value", "defense"], fr: ["classe d'armure", "valeur d'armure", "défense"]}
  rule: {en: "A creature's defense is determined by its armor, shield and agility, and sets how hard it is to harm.", fr: "La défense d'une créature dépend de son armure, de son bouclier et de son agilité, et fixe la difficulté à la blesser."}
  en: ["what number do they need to hit me", "does my Dex count in chainmail", "I'm in my nightshirt, how easy a target am I", "can I layer leather under plate for more", "does a helmet add anything", "two features set my protection, which applies"]
  fr: ["il leur faut combien pour me toucher", "ma dex compte avec une cotte de mailles", "torse nu, je suis à combien", "je cumule le cuir et le harnois", "un casque, ça rajoute quelque chose", "j'ai acheté une cuirasse, je note quoi"]

armor_absorption:
  names: {en: ["damage reduction", "armor points", "armor piercing"], fr: ["réduction des dégâts", "points d'armure", "perforant"]}
  rule: {en: "Armor may absorb part of the damage from each hit, unless the attack ignores or pierces armor.", fr: "L'armure peut absorber une partie des dégâts de chaque coup, sauf si l'attaque l'ignore ou la perce."}
  en: ["does my mail soak any of that", "do I subtract my plate from the hit", "this bolt goes straight through steel, right", "its hide stopped everything, is that zero", "does leather help against the burn", "when does my used-up protection come back"]
  fr: ["ma cotte encaisse une partie du coup", "je retire ma protection de ce que je prends", "ce carreau traverse les plaques", "sa carapace arrête tout, ça fait zéro", "le cuir amortit aussi les brûlures", "ma cuirasse a tout pris, elle resert quand"]

armor_proficiency:
  names: {en: ["armor proficiency", "armor training", "casting in armor"], fr: ["maîtrise des armures", "formation aux armures", "sorts en armure"]}
  rule: {en: "A character wearing armor without the required training suffers penalties and may be unable to cast spells.", fr: "Un personnage portant une armure sans la formation requise subit des pénalités et peut être incapable de lancer des sorts."}
  en: ["what if the wizard puts on plate", "can I do magic in chainmail", "my class only lists leather, I wear scale anyway", "the rogue borrows a knight's suit as a disguise", "I never learned to use a shield", "is my druid allowed a metal breastplate"]
  fr: ["et si le mage enfile un harnois", "je peux incanter en cotte de mailles", "ma classe a droit qu'au cuir, je mets des écailles", "le voleur emprunte la cuirasse du garde", "j'ai jamais appris à porter un bouclier", "mon druide peut porter du métal"]

heavy_armor_drawbacks:
  names: {en: ["heavy armor", "armor and stealth", "armor strength requirement"], fr: ["armure lourde", "armure et discrétion", "force requise"]}
  rule: {en: "Heavy armor can hamper stealth and physical activity, and slows a wearer who lacks the required strength.", fr: "Une armure lourde peut gêner la discrétion et l'activité physique, et ralentit un porteur manquant de force."}
  en: ["the paladin clanks, can he even sneak", "am I strong enough to walk in plate", "does all this steel slow me down", "can I swim in chainmail", "I wrap my mail in rags to quiet it", "climbing the wall in full harness, any penalty"]
  fr: ["le paladin fait un bruit de casserole", "je suis assez costaud pour porter des plates", "toute cette ferraille me ralentit", "je nage avec ma cotte de mailles", "j'avance en silence malgré mon clibanion", "grimper en harnois, ça donne un malus"]

donning_armor:
  names: {en: ["donning and doffing armor", "getting into and out of armor"], fr: ["enfiler et retirer une armure", "mettre et ôter une armure"]}
  rule: {en: "Putting on or removing armor or a shield takes an amount of time that depends on its category.", fr: "Enfiler ou retirer une armure ou un bouclier demande un temps qui dépend de sa catégorie."}
  en: ["night attack, can I get my plate on", "I'm sinking, how fast can I shed this mail", "does a squire make suiting up quicker", "how long to strap on my shield", "my breastplate's red hot, I rip it off", "we have one minute to gear up"]
  fr: ["attaque de nuit, j'ai le temps de m'équiper", "je coule, je vire ma cotte en vitesse", "avec un écuyer, je m'harnache plus vite", "sangler mon bouclier, ça prend combien", "ma cuirasse est brûlante, je l'arrache", "on a une minute pour se mettre en tenue"]

shields:
  names: {en: ["shields", "sacrificing a shield"], fr: ["boucliers", "sacrifier son bouclier"]}
  rule: {en: "A shield carried in one hand improves its bearer's defense and may in some cases be sacrificed to stop a blow.", fr: "Un bouclier tenu en main améliore la défense de son porteur et peut parfois être sacrifié pour arrêter un coup."}
  en: ["what does this buckler actually give me", "can I carry one on each arm", "does it count while slung on my back", "I let it splinter to cancel the hit", "can I hold a torch in that same hand", "I crouch behind my kite against the arrows"]
  fr: ["ma rondache me rapporte quoi au juste", "j'en prends un à chaque bras", "dans le dos, mon écu protège encore", "je le laisse éclater pour annuler le coup", "je tiens une torche du côté de ma targe", "je lève mon pavois contre les flèches"]

cover:
  names: {en: ["cover", "half cover", "three-quarters cover"], fr: ["abri", "abri partiel", "couvert"]}
  rule: {en: "Obstacles between an attacker and its target make the target harder to hit, according to how much they conceal.", fr: "Les obstacles entre un attaquant et sa cible la rendent plus difficile à toucher, selon la part du corps protégée."}
  en: ["I crouch behind the overturned table", "he's shooting through an arrow slit", "does the tree make me harder to hit", "only his head shows above the wall", "will the pillar help against the fireball", "there's another goblin standing in front of him"]
  fr: ["je m'accroupis derrière la table renversée", "il nous canarde depuis une meurtrière", "le tronc d'arbre me protège un peu", "y a que sa tête qui dépasse du muret", "la colonne m'aide contre le souffle", "un autre gobelin se tient devant lui"]

line_of_sight:
  names: {en: ["line of sight", "total cover", "clear path to the target"], fr: ["ligne de vue", "abri total", "ligne de mire"]}
  rule: {en: "A target completely behind an obstacle cannot be directly targeted, since an attack requires a clear path.", fr: "Une cible entièrement derrière un obstacle ne peut être visée directement, car une attaque exige une trajectoire dégagée."}
  en: ["can I shoot him around the corner", "she's behind a closed window, can I target her", "I lob an arrow over the wall", "can I see him from this square", "he shut the door, can I still zap him", "I aim using a mirror"]
  fr: ["je peux l'avoir derrière l'angle du couloir", "elle est derrière une vitre, je la cible", "je tire en cloche par-dessus le rempart", "depuis ma case, je le vois ou pas", "il a fermé la porte, je peux le viser", "le rocher le masque complètement, je fais quoi"]

unseen_target:
  names: {en: ["unseen targets", "attacking blind"], fr: ["cibles invisibles", "attaquer à l'aveugle"]}
  rule: {en: "An attacker that cannot see its target is penalized and may have to guess the target's location.", fr: "Un attaquant qui ne voit pas sa cible est pénalisé et peut devoir deviner où elle se trouve."}
  en: ["I swing where I heard the footsteps", "I fire at the spot he vanished from", "do I have to guess the square", "something's in those bushes and I shoot", "I slash wildly at thin air", "I stab through the curtain at whoever's there"]
  fr: ["je frappe là où j'ai entendu du bruit", "je tire à l'endroit où il a disparu", "faut que je devine sa case", "ça bouge dans le buisson, je décoche", "je fais des moulinets au hasard", "je plante ma lame à travers le rideau"]

unseen_attacker:
  names: {en: ["unseen attackers", "attacking from hiding", "backstab"], fr: ["attaquants invisibles", "attaque sournoise", "attaque dans le dos"]}
  rule: {en: "An attacker unseen by its target gains a benefit on the attack, which usually reveals its position.", fr: "Un attaquant que sa cible ne voit pas obtient un bénéfice à l'attaque, laquelle révèle généralement sa position."}
  en: ["he has no idea I'm here, I shoot", "I creep up and knife the sentry", "do they spot me once I fire", "I missed from the shadows, am I exposed", "sniping from the loft, do I get a bonus", "I slip a blade between his shoulders unnoticed"]
  fr: ["il sait pas que je suis là, je tire", "j'arrive en douce et je surine la sentinelle", "ils me repèrent une fois la flèche partie", "j'ai raté depuis ma cachette, je suis grillé", "embusqué dans le grenier, j'ai un bonus", "je le poignarde sans qu'il me voie venir"]

fighting_in_darkness:
  names: {en: ["fighting in darkness", "obscured areas", "concealment"], fr: ["combattre dans le noir", "visibilité réduite", "visibilité nulle"]}
  rule: {en: "Darkness, fog and dense foliage obscure an area, hindering the sight and attacks of creatures within it.", fr: "L'obscurité, le brouillard et la végétation dense réduisent la visibilité et gênent les attaques des créatures présentes."}
  en: ["the torch went out mid-fight", "we're all swinging in thick fog", "neither of us can see, is it even", "can I shoot by moonlight alone", "the room fills with smoke as they attack", "they see in the dark and we don't"]
  fr: ["la torche s'éteint en pleine baston", "on se tape dessus dans la purée de pois", "personne n'y voit rien, ça s'équilibre", "je tire à la lueur de la lune", "la salle est pleine de fumée, on vise comment", "eux voient la nuit et pas nous"]

mounted_combat:
  names: {en: ["mounted combat", "controlling a mount"], fr: ["combat monté", "contrôler une monture"]}
  rule: {en: "A rider can direct a trained mount in combat, using its movement while taking the rider's own actions.", fr: "Un cavalier peut diriger une monture dressée en combat, en utilisant son déplacement tout en accomplissant ses propres actions."}
  en: ["does my horse get its own turn", "I ride by and slash at him", "can my warhorse kick while I swing", "do they hit me or the pony", "shooting a bow from the saddle, any penalty", "I couch my lance and gallop in"]
  fr: ["mon cheval joue à quel moment", "je passe au galop et je le sabre", "mon destrier peut ruer pendant que je frappe", "ils visent mon poney ou moi", "je tire à l'arc depuis la selle", "à cheval contre un piéton, j'ai un bonus"]

mounting:
  names: {en: ["mounting and dismounting", "getting on a mount"], fr: ["monter et descendre de monture", "se mettre en selle"]}
  rule: {en: "Mounting or dismounting a willing creature within reach costs part of the rider's movement for the turn.", fr: "Monter sur une créature consentante ou en descendre coûte une partie du déplacement du cavalier pour ce tour."}
  en: ["I vault into the saddle and go", "how long to hop off my horse", "can I get on and ride this same turn", "I pull her up behind me", "can the gnome ride on the barbarian", "I slide off the mule and draw"]
  fr: ["je saute en selle et je file", "mettre pied à terre, ça coûte quoi", "j'enfourche le cheval et je pars aussitôt", "je la prends en croupe au passage", "le gnome peut chevaucher le barbare", "je descends de ma mule pour me battre"]

unhorsed:
  names: {en: ["being unhorsed", "falling off a mount"], fr: ["être désarçonné", "chute de monture"]}
  rule: {en: "A rider may be thrown from the saddle when the rider or mount is knocked down or forcibly moved.", fr: "Un cavalier peut être désarçonné lorsque lui ou sa monture est renversé ou déplacé contre son gré."}
  en: ["they killed my horse under me", "I drag the knight out of his saddle", "my pony rears, do I stay on", "the blast shoves my mount sideways", "his lance hits me square in the joust", "the camel trips while I'm riding it"]
  fr: ["mon cheval se fait tuer sous moi", "je tire le chevalier à bas de sa selle", "ma jument se cabre, je tiens dessus", "le souffle bouscule mon destrier", "sa lance me fait vider les étriers", "mon chameau s'écroule en pleine course"]

underwater_combat:
  names: {en: ["underwater combat", "fighting in water"], fr: ["combat sous-marin", "combat sous l'eau"]}
  rule: {en: "Underwater, most melee and ranged attacks are hindered, and immersion alters the effect of fire.", fr: "Sous l'eau, la plupart des attaques de mêlée et à distance sont gênées, et l'immersion modifie l'effet du feu."}
  en: ["can I swing my axe at the lake bottom", "does a crossbow work while diving", "the shark's on me and I've got a dagger", "does a fireball hurt someone submerged", "is a trident better down here", "we're fighting merfolk in a flooded tunnel"]
  fr: ["je manie ma hache au fond du lac", "mon arbalète marche encore en plongée", "le requin m'attaque et j'ai qu'une dague", "une boule de feu sur quelqu'un d'immergé", "le trident est meilleur dans la flotte", "on se bat en nageant dans la salle inondée"]

flying_combat:
  names: {en: ["flying movement", "aerial combat"], fr: ["déplacement en vol", "combat aérien"]}
  rule: {en: "A flying creature moves in three dimensions and may fall if knocked prone or deprived of its speed.", fr: "Une créature volante se déplace en trois dimensions et peut chuter si elle est renversée ou privée de sa vitesse."}
  en: ["how do we bring the harpy down", "I net the wyvern in midair, does it drop", "can I hover in place and shoot", "the dragon stays above our swords", "I got stunned with my wings out, high up", "dogfight on griffons, how does altitude work"]
  fr: ["comment on fait descendre la harpie", "la vouivre prend un filet en l'air, elle tombe", "je fais du surplace au-dessus d'eux", "le dragon reste hors d'atteinte dans le ciel", "on lui bloque les ailes à vingt mètres", "duel de griffons, on gère l'altitude comment"]

ganging_up:
  names: {en: ["multiple attackers", "ganging up", "outnumbering"], fr: ["attaquants multiples", "surnombre", "attaquer à plusieurs"]}
  rule: {en: "When several combatants attack the same target, their attacks may be combined or gain a benefit from numbers.", fr: "Lorsque plusieurs combattants attaquent la même cible, leurs attaques peuvent être combinées ou profiter du surnombre."}
  en: ["we all pile on the same ogre", "four goblins stab me at once, add it all", "is three against one any easier", "everyone focus the boss, do we each roll damage", "I'm surrounded by wolves biting together", "we dogpile the captain in one go"]
  fr: ["on se met tous sur le même ogre", "quatre gobelins me tapent, on additionne tout", "à trois contre un, c'est plus facile", "tous sur le chef, chacun lance ses dégâts", "la meute entière me mord en même temps", "on lui tombe dessus à toute la bande"]

mobs:
  names: {en: ["mobs", "minions", "swarms", "hordes"], fr: ["hordes", "sbires", "nuées", "groupes de monstres"]}
  rule: {en: "Large numbers of similar creatures can be treated as a single group with shared attacks and hit points.", fr: "De nombreuses créatures semblables peuvent être traitées comme un seul groupe aux attaques et points de vie communs."}
  en: ["thirty skeletons, do I roll for every one", "can the mooks just die in one hit", "how do I stab a cloud of bats", "I want to run the angry crowd as one thing", "rats are pouring all over me", "any shortcut for twenty archers firing"]
  fr: ["trente squelettes, je lance pour chacun", "les sous-fifres peuvent mourir en un coup", "comment on tape un essaim de guêpes", "je gère la foule comme un seul monstre", "des centaines de rats me grimpent dessus", "un raccourci pour vingt archers qui tirent"]

mass_battles:
  names: {en: ["mass combat", "detachments", "warfare"], fr: ["combat de masse", "détachements", "batailles rangées"]}
  rule: {en: "Battles between armies are resolved with units of troops, whose size, quality and leadership determine the outcome.", fr: "Les batailles entre armées se résolvent par unités, dont l'effectif, la qualité et le commandement déterminent l'issue."}
  en: ["our five hundred militia meet the orc army", "I lead the cavalry against their left wing", "can one hero hurt a whole regiment", "who wins the war outside while we duel", "how many soldiers did we lose today", "we hold the walls against a thousand men"]
  fr: ["nos cinq cents miliciens affrontent l'armée orque", "je mène la cavalerie sur leur aile gauche", "un héros seul peut entamer un régiment", "qui l'emporte dans la plaine pendant notre duel", "on a perdu combien de soldats", "on défend les remparts contre mille hommes"]

morale:
  names: {en: ["morale", "morale checks"], fr: ["moral", "test de moral"]}
  rule: {en: "Enemies and followers check morale after serious losses, and flee or give up if they fail.", fr: "Les ennemis et les suivants testent leur moral après de lourdes pertes et fuient ou abandonnent en cas d'échec."}
  en: ["their chief is dead, do they keep fighting", "half the bandits are down, do the rest bolt", "would a wolf really fight to the death", "does our torchbearer lose his nerve", "I hold up the severed head to break them", "when do these goblins chicken out"]
  fr: ["leur chef est mort, ils continuent", "la moitié est au tapis, les autres détalent", "un loup se bat vraiment jusqu'à la mort", "notre porteur de torche va craquer", "je brandis la tête coupée pour les faire flancher", "à quel moment les kobolds se débinent"]

retreat:
  names: {en: ["retreat", "fleeing from combat"], fr: ["retraite", "fuir le combat", "fuite"]}
  rule: {en: "Characters who abandon a fight must reach safety, which may require a roll and invite pursuit.", fr: "Les personnages qui abandonnent un combat doivent se mettre en sécurité, ce qui peut exiger un jet et entraîner une poursuite."}
  en: ["this is going badly, everybody run", "can we just bail on this fight", "do they follow if we leg it", "I drop food so the beast stops chasing", "what do we roll to get out alive", "I hold the rear while the others escape"]
  fr: ["ça tourne mal, on se casse", "on peut lâcher l'affaire et partir en courant", "ils nous suivent si on décampe", "sauve qui peut, on lance quoi", "je jette mon or pour couvrir notre départ", "on se replie vers l'escalier avant d'y passer"]

surrender:
  names: {en: ["surrender", "conceding", "ending a fight"], fr: ["reddition", "concéder", "fin du combat"]}
  rule: {en: "A side may end a conflict by yielding before defeat, accepting terms or consequences set with the victor.", fr: "Un camp peut mettre fin au conflit en cédant avant la défaite et en acceptant les conditions du vainqueur."}
  en: ["I throw down my sword and raise my hands", "the last bandit begs for mercy", "can I give up before they kill me", "I tell them to drop their weapons", "can we call a truce mid-fight", "I want to lose on my own terms"]
  fr: ["je jette mon épée et je lève les mains", "le dernier brigand demande grâce", "je peux abandonner avant de me faire tuer", "je leur crie de déposer les armes", "on agite un drapeau blanc", "je m'avoue vaincu, il m'arrive quoi"]

advantage:
  names: {en: ["advantage and disadvantage", "enhanced and impaired attacks"], fr: ["avantage et désavantage", "attaques renforcées et affaiblies"]}
  rule: {en: "Favorable or unfavorable circumstances change the dice rolled, making the better or the worse result apply.", fr: "Des circonstances favorables ou défavorables modifient les dés lancés, en faisant retenir le meilleur ou le pire résultat."}
  en: ["do I roll two and keep the best", "I've clearly got the upper hand, what's that give", "the deck is pitching, is my swing worse", "which of the two dice counts", "can clever positioning earn me an extra die", "I'm fighting with one hand tied"]
  fr: ["je lance deux dés et je garde le meilleur", "j'ai clairement le dessus, ça me donne quoi", "le pont tangue, je frappe moins bien", "lequel des deux dés je prends", "ma bonne idée mérite un dé en plus", "je me bats dans de sales conditions"]

advantage_cancelling:
  between: {en: ["advantage", "disadvantage"], fr: ["avantage", "désavantage"]}
  names: {en: ["advantage and disadvantage cancel", "stacking advantage"], fr: ["annulation de l'avantage et du désavantage", "cumul des avantages"]}
  rule: {en: "When several circumstances grant advantage or disadvantage on one roll, the rules state whether they accumulate or cancel.", fr: "Lorsque plusieurs circonstances confèrent avantage ou désavantage à un même jet, les règles précisent si elles se cumulent ou s'annulent."}
  en: ["two things help me and one hurts, so what", "do I get three dice for two good reasons", "I'm poisoned but he's on the floor", "does it all wash out to a straight roll", "blind and far away, is that doubly bad", "with a reroll, do I redo both dice"]
  fr: ["deux trucs pour moi, un contre, ça donne quoi", "deux bonnes raisons, je lance trois dés", "je suis empoisonné mais il est au sol", "l'un dans l'autre, ça fait un jet normal", "aveuglé et trop loin, c'est deux fois pire", "avec ma relance, je refais les deux dés"]

critical_hits:
  names: {en: ["critical hits", "natural twenty"], fr: ["coups critiques", "vingt naturel", "réussite critique"]}
  rule: {en: "An exceptional attack roll is a critical hit, which succeeds and deals additional damage or a special effect.", fr: "Un jet d'attaque exceptionnel est un coup critique, qui touche et inflige des dégâts supplémentaires ou un effet spécial."}
  en: ["nat twenty, what do I double", "do my sneak dice get rolled twice too", "best possible roll, does it hit no matter what", "is the modifier doubled or just the dice", "can a spell crit as well", "the ogre rolled max against me, how bad"]
  fr: ["j'ai fait vingt, je double quoi", "mes dés de sournoise comptent deux fois aussi", "le meilleur jet possible, ça touche forcément", "le bonus est doublé ou juste les dés", "un sort peut faire un crit", "l'ogre sort un jet parfait contre moi"]

fumbles:
  names: {en: ["fumbles", "critical miss", "natural one"], fr: ["maladresses", "échec critique", "un naturel"]}
  rule: {en: "The worst possible attack roll misses automatically and may cause a mishap for the attacker.", fr: "Le pire jet d'attaque possible échoue automatiquement et peut provoquer un incident pour l'attaquant."}
  en: ["I rolled a one, do I drop my sword", "total whiff, does something awful happen", "is there a table for botched swings", "worst roll but my bonus still beats his armor", "did I just stab my own foot", "the goblin blew it spectacularly, now what"]
  fr: ["j'ai fait un, je lâche mon épée", "raté lamentable, il m'arrive une tuile", "y a une table pour les coups foirés", "pire jet possible mais mon bonus suffit", "je me plante la hache dans le pied", "le gobelin se loupe en beauté"]

damage_rolls:
  names: {en: ["damage rolls", "dealing damage"], fr: ["jets de dégâts", "infliger des dégâts"]}
  rule: {en: "On a hit, the attacker rolls the weapon's damage, adds any modifiers and subtracts the total from hit points.", fr: "Quand il touche, l'attaquant lance les dégâts de l'arme, ajoute ses modificateurs et retranche le total des points de vie."}
  en: ["it connects, how much does he take", "do I add Strength to the axe die", "with my penalty can a hit do nothing", "which die does a mace use", "can I just use the average for monsters", "does my bow get a stat on top"]
  fr: ["ça touche, il perd combien", "j'ajoute ma force au dé de la hache", "avec mon malus, je peux faire zéro", "c'est quel dé pour une masse", "je prends la moyenne pour les monstres", "je lui enlève combien avec ma flèche"]

damage_types:
  names: {en: ["damage types", "kinds of damage"], fr: ["types de dégâts", "nature des dégâts"]}
  rule: {en: "Each source of damage has a type, such as slashing, fire or poison, on which other rules depend.", fr: "Chaque source de dégâts possède un type, comme tranchant, feu ou poison, dont dépendent d'autres règles."}
  en: ["is a morningstar blunt or pointy", "what does necrotic even mean", "does it matter that it's acid rather than cold", "my flaming sword counts as what", "are thunder and lightning the same thing", "I hit with the pommel, is that still cutting"]
  fr: ["la morgenstern, ça écrase ou ça perce", "nécrotique, ça veut dire quoi", "acide ou froid, ça change quelque chose", "mon épée enflammée compte comme quoi", "tonnerre et foudre, c'est pareil", "avec le pommeau, c'est encore du tranchant"]

resistance:
  names: {en: ["damage resistance", "stacking resistances"], fr: ["résistance aux dégâts", "cumul des résistances"]}
  rule: {en: "A creature with resistance to a damage type takes reduced damage of that type, after other modifiers apply.", fr: "Une créature résistante à un type de dégâts en subit une quantité réduite, après application des autres modificateurs."}
  en: ["I'm a tiefling, do I halve the flames", "two things protect me from cold, is it a quarter", "I saved and I'm raging, how much gets through", "half of seven, up or down", "it seems to shrug off part of my blows", "do I subtract first or halve first"]
  fr: ["je suis tieffelin, je divise les flammes", "deux protections contre le froid, ça fait un quart", "sauvegarde réussie plus ma rage, je prends combien", "la moitié de sept, on arrondit comment", "mes coups ont l'air de lui faire moins mal", "je soustrais d'abord ou je divise d'abord"]

vulnerability_immunity:
  names: {en: ["damage vulnerability", "damage immunity"], fr: ["vulnérabilité aux dégâts", "immunité aux dégâts"]}
  rule: {en: "A vulnerable creature takes increased damage of a given type, while an immune creature takes none of it.", fr: "Une créature vulnérable subit des dégâts accrus d'un type donné, tandis qu'une créature immunisée n'en subit aucun."}
  en: ["the mummy's dry, does my torch hurt extra", "hammers are great against skeletons, right", "does venom do anything to a golem", "I hit its weakness on a crit", "burning a fire elemental, is that pointless", "it's both weak to and protected from cold"]
  fr: ["la momie est sèche, ma torche fait plus mal", "le marteau marche mieux sur les squelettes", "le venin fait quelque chose à un golem", "je tape dans sa faiblesse, on double", "brûler un élémentaire de feu, ça sert à rien", "il craint le froid mais en est protégé"]

area_damage:
  names: {en: ["area attacks", "blast", "damage against multiple targets"], fr: ["attaques de zone", "explosion", "dégâts sur plusieurs cibles"]}
  rule: {en: "An area attack affects every creature within it, each of which may be allowed a save to reduce the damage.", fr: "Une attaque de zone affecte toutes les créatures présentes, chacune pouvant tenter une sauvegarde pour réduire les dégâts."}
  en: ["the bomb lands among five of them", "do I roll once or for each victim", "is our fighter caught in the flames too", "I dive clear of the dragon's breath", "how many goblins fit in the cone", "he's right on the edge of the burst"]
  fr: ["la bombe tombe au milieu des cinq", "je lance une fois ou pour chaque victime", "notre guerrier est pris dans les flammes aussi", "je plonge pour éviter le souffle du dragon", "j'en attrape combien dans le cône", "il est pile au bord de la déflagration"]

ongoing_damage:
  names: {en: ["ongoing damage", "burning", "bleeding"], fr: ["dégâts continus", "en feu", "saignement"]}
  rule: {en: "Some effects deal damage again each round until the victim or an ally acts to end them.", fr: "Certains effets infligent de nouveau des dégâts à chaque round, jusqu'à ce que la victime ou un allié y mette fin."}
  en: ["my cloak caught fire, does it keep hurting", "I stop, drop and roll", "the gash won't stop pouring blood", "the acid's still eating at me next turn", "when do I take the repeat hit", "I throw water on the flaming dwarf"]
  fr: ["ma cape flambe, je reprends des dégâts", "je me roule par terre pour m'éteindre", "la plaie pisse le sang à chaque tour", "l'acide continue de me ronger", "je perds des points au début ou à la fin", "je jette un seau sur le nain qui crame"]

attacking_objects:
  names: {en: ["attacking objects", "breaking objects"], fr: ["attaquer des objets", "briser des objets"]}
  rule: {en: "Objects have a defense and hit points based on material and size, and break when these are exhausted.", fr: "Les objets ont une défense et des points de vie selon leur matière et leur taille, et cèdent une fois ceux-ci épuisés."}
  en: ["I hack at the door with my axe", "can I shoot through the hangman's rope", "how many hits to smash the crystal", "I chop the bridge supports", "will a sword cut this chain", "I take a hammer to the statue"]
  fr: ["je défonce la porte à la hache", "je coupe la corde du pendu d'une flèche", "combien de coups pour exploser le cristal", "je m'attaque aux piliers du pont", "une épée peut trancher cette chaîne", "je démolis la statue au marteau"]

hit_points:
  names: {en: ["hit points", "hit protection", "bloodied", "stress"], fr: ["points de vie", "points de protection", "en sang", "stress"]}
  rule: {en: "Hit points measure a creature's capacity to endure harm, falling with damage and never exceeding their maximum.", fr: "Les points de vie mesurent la capacité à encaisser, diminuent avec les dégâts et ne dépassent jamais leur maximum."}
  en: ["I'm down to three, do I fight any worse", "how beaten up does the ogre look", "is that real injury or just luck running out", "how much more can I take", "he's under half, does that trigger anything", "where do I mark that hit on my sheet"]
  fr: ["il m'en reste trois, je me bats moins bien", "l'ogre a l'air amoché ou pas", "c'est de vraies plaies ou juste de la fatigue", "je peux encore encaisser combien", "il est sous la moitié, ça déclenche quelque chose", "je note où le coup que j'ai pris"]

temporary_hit_points:
  names: {en: ["temporary hit points", "temporary health"], fr: ["points de vie temporaires", "pv temporaires"]}
  rule: {en: "Temporary hit points form a separate buffer that is lost before actual hit points and is not restored by healing.", fr: "Les points de vie temporaires forment une réserve distincte, perdue avant les autres et que les soins ne restaurent pas."}
  en: ["I've got five bonus health and get eight more", "which pool does the hit come off first", "does that extra padding last overnight", "can the cleric refill my buffer", "will the false life wake him up", "can the boost put me above my max"]
  fr: ["j'ai cinq pv en rab et on m'en redonne huit", "le coup entame quelle réserve en premier", "ce surplus de vie tient jusqu'à demain", "le prêtre peut recharger mon tampon", "les pv bonus le réveillent s'il est à zéro", "ce petit matelas dépasse mon maximum"]

zero_hit_points:
  names: {en: ["dropping to zero hit points", "out of action", "taken out"], fr: ["tomber à zéro point de vie", "hors de combat"]}
  rule: {en: "A creature reduced to zero hit points falls unconscious, is put out of action or dies, as the rules specify.", fr: "Une créature réduite à zéro point de vie tombe inconsciente, est mise hors de combat ou meurt, selon les règles."}
  en: ["that takes my last point, am I dead", "do we go into negatives", "the fighter just went down, what now", "I had four left and took nine", "do monsters die straight away when emptied", "can I do one last thing as I collapse"]
  fr: ["j'ai plus rien, je suis mort", "on descend dans les négatifs ou pas", "le guerrier vient de s'écrouler, et maintenant", "il m'en restait quatre et j'en prends neuf", "un monstre vidé de ses pv meurt direct", "je suis au tapis, il se passe quoi"]

death_saves:
  names: {en: ["death saving throws", "dying", "last breath"], fr: ["jets de sauvegarde contre la mort", "agonie", "dernier soupir"]}
  rule: {en: "A dying character makes special rolls to determine whether it slips closer to death or clings to life.", fr: "Un personnage mourant effectue des jets spéciaux pour déterminer s'il se rapproche de la mort ou s'accroche à la vie."}
  en: ["I'm bleeding out, what do I roll", "two failures already, is the next one it", "I got a twenty while down, do I get up", "how long has she got before she's gone", "do my old strikes reset after being healed", "do I add anything to cling to life"]
  fr: ["je me vide de mon sang, je lance quoi", "déjà deux échecs, au prochain j'y passe", "un vingt alors que je suis au sol", "elle tient combien de tours avant de claquer", "mes croix s'effacent une fois soigné", "je suis entre la vie et la mort"]

damage_at_zero:
  names: {en: ["damage at zero hit points", "hitting a dying creature"], fr: ["dégâts à zéro point de vie", "frapper un mourant"]}
  rule: {en: "A creature that takes damage while at zero hit points moves closer to death or dies outright.", fr: "Une créature qui subit des dégâts alors qu'elle est à zéro point de vie se rapproche de la mort ou meurt."}
  en: ["the ghoul keeps chewing on me while I'm down", "the fireball catches our fallen friend too", "he stabs the dying cleric again", "I'm out cold and lying in the flames", "does an arrow cost me a failure now", "she was stable and just got trampled"]
  fr: ["la goule continue de me bouffer au sol", "l'explosion touche aussi notre copain qui agonise", "il s'acharne sur le prêtre déjà tombé", "je suis dans les pommes au milieu des flammes", "une flèche de plus, ça me fait un échec", "elle était stable et se fait piétiner"]

instant_death:
  names: {en: ["instant death", "massive damage"], fr: ["mort instantanée", "dégâts massifs"]}
  rule: {en: "Damage that greatly exceeds a creature's remaining hit points can kill it outright, with no chance of recovery.", fr: "Des dégâts dépassant largement les points de vie restants peuvent tuer une créature sur le coup, sans recours."}
  en: ["forty damage and I only have eight total", "can one hit kill me with no rolls", "the giant flattens the first level wizard", "does the leftover damage matter", "is that enough overkill to be gone for good", "the dragon one-shots me from full health"]
  fr: ["quarante dégâts alors que j'en ai huit en tout", "un seul coup peut me tuer net", "le géant aplatit le mage débutant", "ce qui dépasse, ça compte pour quelque chose", "je suis pulvérisé ou j'ai droit à mes jets", "le dragon me one-shot, j'étais au max"]

stabilizing:
  names: {en: ["stabilizing a creature", "first aid"], fr: ["stabiliser une créature", "premiers soins"]}
  rule: {en: "A dying creature can be stabilized with first aid, which stops its decline without restoring it to action.", fr: "Une créature mourante peut être stabilisée par des premiers soins, ce qui arrête son déclin sans la remettre sur pied."}
  en: ["I press on the wound to keep him alive", "no magic left, how do we save her", "I tie a tourniquet on the fallen dwarf", "he's stopped dying, when does he wake", "do I need a kit to stop the bleeding", "I kneel and try to keep her breathing"]
  fr: ["je comprime la plaie pour qu'il tienne", "plus de magie, comment on la sauve", "je pose un garrot au nain qui agonise", "il est hors de danger, il se réveille quand", "faut une trousse pour arrêter l'hémorragie", "je fais du bouche-à-bouche à la rôdeuse"]

nonlethal:
  names: {en: ["knocking a creature out", "nonlethal damage", "subduing"], fr: ["assommer une créature", "dégâts non létaux", "dégâts temporaires"]}
  rule: {en: "An attacker can choose to knock a creature unconscious instead of killing it with a final blow.", fr: "Un attaquant peut choisir d'assommer une créature au lieu de la tuer lorsqu'il porte le dernier coup."}
  en: ["we need this one alive for questioning", "I use the flat of my blade", "can I bonk the guard without killing him", "can an arrow just put him out", "she's mind controlled, I pull my punches", "I sap him on the back of the head"]
  fr: ["il nous le faut vivant pour l'interroger", "je frappe du plat de la lame", "je veux juste mettre le garde KO", "une flèche peut le neutraliser sans le tuer", "elle est possédée, je retiens mes coups", "un bon coup de gourdin pour l'endormir"]

coup_de_grace:
  names: {en: ["coup de grace", "attacking a helpless foe"], fr: ["coup de grâce", "achever un adversaire sans défense"]}
  rule: {en: "An attack against a helpless or sleeping creature may hit automatically, deal increased damage or kill outright.", fr: "Une attaque contre une créature sans défense ou endormie peut toucher automatiquement, infliger davantage de dégâts ou tuer."}
  en: ["I slit the sleeping guard's throat", "he's tied up, do I really need to roll", "I finish off the wounded", "knife at her neck, can I just kill her", "we behead the prisoner on the block", "the ogre's snoring, I drive my sword in"]
  fr: ["j'égorge le garde pendant qu'il dort", "il est ligoté, faut vraiment lancer", "je finis les blessés un par un", "couteau sous la gorge, je le tue direct", "on exécute le prisonnier à genoux", "l'ogre ronfle, je lui perce le cœur"]

character_death:
  names: {en: ["character death", "replacing a dead character"], fr: ["mort d'un personnage", "remplacer un personnage mort"]}
  rule: {en: "A dead character cannot be healed by ordinary means, and its player may introduce a replacement character.", fr: "Un personnage mort ne peut être soigné par des moyens ordinaires, et son joueur peut introduire un remplaçant."}
  en: ["my guy's gone, what do I play now", "can I take over the hireling", "who gets her stuff now she's dead", "what level does my new one start at", "will a potion work on a corpse", "the whole party got wiped out"]
  fr: ["mon perso a claqué, je joue quoi", "je peux reprendre le mercenaire", "qui hérite de son équipement", "le nouveau arrive à quel niveau", "une potion marche sur un cadavre", "tout le groupe y est passé"]

lingering_injuries:
  names: {en: ["lingering injuries", "scars", "wounds", "consequences"], fr: ["blessures persistantes", "cicatrices", "séquelles", "blessures graves"]}
  rule: {en: "A severe blow can leave a lasting injury or scar that affects the character until treated, or permanently.", fr: "Un coup sévère peut laisser une blessure durable ou une cicatrice qui affecte le personnage jusqu'à guérison, ou définitivement."}
  en: ["could I lose an eye from that", "my leg's broken, do I limp now", "does nearly dying leave a mark", "the croc took my hand off", "that hit left me at exactly nothing, which table", "how long until these cracked ribs mend"]
  fr: ["je peux perdre un œil sur ce coup", "jambe cassée, je boite combien de temps", "frôler la mort, ça laisse des traces", "le croco m'a arraché la main", "je vais garder une balafre", "mes côtes fêlées me gênent encore"]

ability_damage:
  names: {en: ["ability score damage", "critical damage", "life drain"], fr: ["perte de caractéristique", "dégâts critiques", "absorption de vie"]}
  rule: {en: "Some harm reduces an ability score or maximum hit points, with grave results if the value is exhausted.", fr: "Certaines atteintes réduisent une caractéristique ou le maximum de points de vie, avec de graves effets si la valeur s'épuise."}
  en: ["the shadow is sapping my Strength", "the overflow comes off my stat, then what", "the wight lowered my max, is that forever", "what if my Dex hits nothing", "how do I get those drained points back", "the vampire's touch costs me a level"]
  fr: ["l'ombre me pompe ma force", "le surplus part dans ma carac, et après", "le spectre a baissé mon maximum, c'est définitif", "ma dextérité arrive à zéro, je deviens quoi", "comment je regagne les points drainés", "le vampire m'a bouffé un niveau"]

healing:
  names: {en: ["healing", "regaining hit points"], fr: ["soins", "guérison", "récupérer des points de vie"]}
  rule: {en: "Magic, remedies or care restore lost hit points, up to the creature's hit point maximum.", fr: "La magie, les remèdes ou les soins rendent des points de vie perdus, dans la limite du maximum."}
  en: ["can the cure take me over my max", "she's down, does a prayer get her up", "how do we patch up without a cleric", "do bandages give anything back", "do I count up from zero or from negative", "I'm badly hurt, how do I get health back"]
  fr: ["le sort peut me monter au-dessus du max", "elle est au sol, une prière la relève", "on se retape comment sans prêtre", "des bandages, ça rend quelque chose", "je repars de zéro ou du négatif", "je suis mal en point, comment je remonte"]

potion_in_combat:
  names: {en: ["drinking a potion", "administering a potion"], fr: ["boire une potion", "administrer une potion"]}
  rule: {en: "Drinking a potion or administering it to another creature during combat takes the action specified by the rules.", fr: "Boire une potion ou l'administrer à une autre créature en combat demande l'action prévue par les règles."}
  en: ["can I chug this and still attack", "I pour the vial down his throat", "can someone passed out swallow it", "I gulp two red bottles in one go", "does swigging it with an orc adjacent hurt", "my hands are full, can I uncork it"]
  fr: ["je siffle la fiole et je tape quand même", "je lui verse l'élixir dans le gosier", "un type évanoui peut avaler", "j'en descends deux dans le même tour", "je bois un coup avec l'orque devant moi", "mains prises, je débouche le flacon avec les dents"]

short_rest:
  names: {en: ["short rest", "catching your breath", "breather"], fr: ["repos court", "reprendre son souffle", "courte pause"]}
  rule: {en: "A brief period of light activity lets characters recover some hit points and certain expended abilities.", fr: "Une brève période d'activité légère permet de récupérer une partie des points de vie et certaines aptitudes dépensées."}
  en: ["we sit down for a bit after the fight", "what comes back if we stop an hour", "can we take five and drink some water", "how many breaks can we have a day", "I bind my cuts while they search the room", "quick lunch in the dungeon, do I recover anything"]
  fr: ["on souffle un peu après la baston", "une heure assis, je récupère quoi", "on se pose cinq minutes pour boire", "on peut faire combien de haltes par jour", "je panse mes plaies pendant qu'ils fouillent", "casse-croûte dans le donjon, ça me rend quelque chose"]

hit_dice:
  names: {en: ["spending hit dice", "hit point dice"], fr: ["dépenser des dés de vie", "dés de vie"]}
  rule: {en: "A resting character can spend hit dice to regain hit points, and recovers spent dice after longer rest.", fr: "Un personnage au repos peut dépenser des dés de vie pour guérir et les récupère après un repos prolongé."}
  en: ["how many of these can I roll during the break", "do I add Con to each recovery die", "I've burned them all, when do they return", "can I roll one, look, then roll another", "what's this pool of d10s on my sheet for", "can I use my self-heal dice mid-fight"]
  fr: ["j'en lance combien pendant la pause", "j'ajoute ma constit à chaque dé de récup", "je les ai tous cramés, ils reviennent quand", "j'en jette un, je vois, puis un autre", "elle sert à quoi ma réserve de d10", "je peux puiser dans mes dés pour me retaper"]

long_rest:
  names: {en: ["long rest", "night's rest", "making camp"], fr: ["repos long", "nuit de repos", "établir le camp"]}
  rule: {en: "An extended period of sleep and light activity restores hit points and expended abilities, at limited intervals.", fr: "Une longue période de sommeil et d'activité légère restaure les points de vie et les aptitudes, à intervalles limités."}
  en: ["we sleep till morning, am I back to full", "can we bed down twice in one day", "what do I get back at the inn overnight", "does standing watch spoil my night", "we barricade the room and crash for eight hours", "we just woke up and want to camp again"]
  fr: ["on dort jusqu'au matin, je suis au max", "on peut pioncer deux fois dans la journée", "une nuit à l'auberge me rend quoi", "mon tour de garde gâche ma récup", "on barricade la salle et on se couche", "au réveil j'ai retrouvé tous mes sorts"]

interrupted_rest:
  names: {en: ["interrupted rest", "interrupting a rest"], fr: ["repos interrompu", "interruption du repos"]}
  rule: {en: "Fighting or strenuous activity during a rest interrupts it, delaying or cancelling the benefits it would grant.", fr: "Un combat ou une activité intense pendant un repos l'interrompt, ce qui en retarde ou annule les bénéfices."}
  en: ["wolves hit the camp at three in the morning", "do we start the night over after that fight", "we only got four hours before moving", "I cast one spell on watch, is it ruined", "a patrol walks in halfway through our break", "can we go back to sleep and still recover"]
  fr: ["des loups attaquent le camp en pleine nuit", "après ce combat, on recommence la nuit à zéro", "on a dormi que quatre heures", "un sort pendant ma garde, ça fiche tout en l'air", "une patrouille débarque au milieu de la pause", "on se rendort, ça compte quand même"]

sleeping_in_armor:
  names: {en: ["sleeping in armor", "uncomfortable rest"], fr: ["dormir en armure", "repos inconfortable"]}
  rule: {en: "Sleeping in armor or in poor conditions may reduce the benefits that a character gains from resting.", fr: "Dormir en armure ou dans de mauvaises conditions peut réduire les bénéfices qu'un personnage tire du repos."}
  en: ["I keep my plate on all night", "can you really nap in chainmail", "no bedroll and it's pouring, do I recover", "will I wake up sore in this breastplate", "I never take my gear off, any downside", "we doze on cold stone without a fire"]
  fr: ["je garde mon harnois toute la nuit", "on peut vraiment roupiller en cotte de mailles", "pas de couverture et il pleut, je récupère", "je me réveille courbaturé avec ma cuirasse", "j'enlève jamais mon équipement, c'est grave", "on se couche sur la pierre froide sans feu"]

slow_recovery:
  names: {en: ["natural healing", "recuperating", "slow healing"], fr: ["guérison naturelle", "convalescence", "récupération lente"]}
  rule: {en: "Serious harm heals over days or weeks of rest in a safe place, sometimes requiring a healer's care.", fr: "Les atteintes graves guérissent en plusieurs jours ou semaines de repos en lieu sûr, parfois avec l'aide d'un soigneur."}
  en: ["how many days in bed until I'm fine", "we lay up in town for a week", "does a doctor speed things along", "can we make overnight recovery less generous", "I stay at the temple until I mend", "how much comes back per day without magic"]
  fr: ["combien de jours au lit pour être d'aplomb", "on reste une semaine en ville à se remettre", "un médecin accélère les choses", "tout regagner en une nuit, on peut durcir ça", "je reste à l'hospice le temps de cicatriser", "sans magie je regagne combien par jour"]

conditions_general:
  names: {en: ["conditions", "ending a condition", "stacking conditions"], fr: ["états", "mettre fin à un état", "cumul des états"]}
  rule: {en: "A condition alters a creature's capabilities until it is countered or expires, and several may apply at once.", fr: "Un état modifie les capacités d'une créature jusqu'à ce qu'il soit contré ou expire, plusieurs pouvant s'appliquer simultanément."}
  en: ["when does this effect wear off", "I got hit by the same thing twice, worse", "can I roll each turn to shake it", "can I be scared and blind together", "where's the list of status effects", "how do we get this debuff off her"]
  fr: ["ça s'arrête quand, ce truc sur moi", "deux fois le même effet, c'est pire", "je relance à chaque tour pour m'en débarrasser", "je peux être terrifié et aveugle à la fois", "elle est où la liste des altérations", "comment on lui enlève ce malus"]

blinded:
  names: {en: ["blinded", "blindness"], fr: ["aveuglé", "cécité"]}
  rule: {en: "A blinded creature cannot see, fails checks requiring sight, attacks poorly and is easier to hit.", fr: "Une créature aveuglée ne voit pas, rate les tests liés à la vue, attaque mal et est plus facile à toucher."}
  en: ["the flash went off and I can't see", "it spat ink in my eyes", "can I fight with a sack over my head", "I shut my eyes against the medusa", "we poked out the cyclops's eye", "blindfolded, can I still aim spells"]
  fr: ["l'éclair m'a ébloui, j'y vois plus rien", "il m'a craché de l'encre dans les yeux", "je me bats avec un sac sur la tête", "je ferme les paupières face à la méduse", "on a crevé l'œil du cyclope", "avec un bandeau, je peux viser"]

charmed:
  names: {en: ["charmed", "charm effects"], fr: ["charmé", "effets de charme"]}
  rule: {en: "A charmed creature cannot harm its charmer, who is more persuasive in social dealings with it.", fr: "Une créature charmée ne peut nuire à son charmeur, qui l'influence plus facilement lors des interactions sociales."}
  en: ["the vampire's my best friend now, can I hit him", "does she have to obey the dryad", "I'm smitten by the siren, what can I do", "will the bewitched guard attack his mates", "can I still fight her minions while enthralled", "does a slap break the infatuation"]
  fr: ["le vampire est mon meilleur ami, je peux le taper", "elle doit obéir à la dryade", "je suis envoûté par la sirène", "le garde ensorcelé va attaquer ses collègues", "sous son emprise, je frappe quand même ses sbires", "une gifle suffit à le désenvoûter"]

deafened:
  names: {en: ["deafened", "deafness"], fr: ["assourdi", "surdité"]}
  rule: {en: "A deafened creature cannot hear and automatically fails any check that depends on hearing.", fr: "Une créature assourdie n'entend rien et rate automatiquement tout test qui repose sur l'ouïe."}
  en: ["my ears are ringing after the blast", "we plug our ears with wax", "can I cast if I can't hear myself", "does she catch my shouted warning after that thunderclap", "the bell burst his eardrums", "does the bard's song help someone who hears nothing"]
  fr: ["j'ai les oreilles qui sifflent après l'explosion", "on se met de la cire dans les oreilles", "je peux incanter sans m'entendre", "elle capte mon cri après ce coup de tonnerre", "la cloche lui a crevé les tympans", "le chant du barde marche sur un sourd"]

exhaustion:
  names: {en: ["exhaustion", "fatigue"], fr: ["épuisement", "fatigue"]}
  rule: {en: "Exhaustion accumulates in levels that impose growing penalties and is removed by rest and nourishment.", fr: "L'épuisement s'accumule par niveaux qui imposent des pénalités croissantes et se dissipe avec du repos et de la nourriture."}
  en: ["we've been up two days, how wrecked are we", "I'm worn out three times over, what's the penalty", "can you die from being too tired", "does one night's sleep clear it all", "fighting right after that forced march", "I'm running on fumes after my frenzy"]
  fr: ["deux jours sans dormir, on est dans quel état", "je suis crevé au troisième cran, ça fait quoi", "on peut mourir d'être trop claqué", "une nuit suffit à tout effacer", "on se bat juste après la marche forcée", "je suis lessivé après ma frénésie"]

frightened:
  names: {en: ["frightened", "fear", "panic"], fr: ["effrayé", "terrorisé", "peur"]}
  rule: {en: "A frightened creature is hindered while the source of its fear is visible and cannot willingly approach it.", fr: "Une créature effrayée est pénalisée tant qu'elle voit la source de sa peur et ne peut s'en approcher volontairement."}
  en: ["the dragon's roar has me shaking", "do I have to run from the ghost", "I'm scared stiff, can I step closer", "if I look away am I still spooked", "can I shoot the thing that terrifies me", "how do I calm our trembling fighter"]
  fr: ["le rugissement du dragon me file la trouille", "je suis obligé de fuir le fantôme", "mort de frousse, je peux avancer vers lui", "si je le vois plus, je tremble encore", "je tire sur ce qui me glace le sang", "comment rassurer le guerrier qui flippe"]

grappled:
  names: {en: ["grappled", "held"], fr: ["agrippé", "empoigné"]}
  rule: {en: "A grappled creature cannot move away and remains held until it escapes or the grappler releases it.", fr: "Une créature agrippée ne peut s'éloigner et reste tenue jusqu'à ce qu'elle s'échappe ou soit relâchée."}
  en: ["it's got me in its claw, can I swing", "can I cast while the bugbear holds me", "he has my arm, can I walk at all", "is the guy I'm clutching easier to hit", "can I shoot someone else from inside its grip", "a tentacle has my ankle, what's off limits"]
  fr: ["il me tient dans sa pince, je peux taper", "j'incante pendant que le gobelours me serre", "il m'a par le bras, je peux marcher", "le type que je tiens est plus facile à toucher", "pris dans sa poigne, je vise quelqu'un d'autre", "un tentacule à la cheville, ça m'interdit quoi"]

incapacitated:
  names: {en: ["incapacitated", "unable to act"], fr: ["neutralisé", "incapable d'agir"]}
  rule: {en: "An incapacitated creature cannot take actions or reactions and loses effects that require its concentration.", fr: "Une créature neutralisée ne peut entreprendre ni action ni réaction et perd les effets exigeant sa concentration."}
  en: ["he's helpless with laughter, can he do anything", "it says no actions, can I still walk", "does my spell drop while I'm out of it", "she's staring at the pretty lights, can she react", "can I at least talk in this state", "he's too busy retching to fight"]
  fr: ["il est plié de rire, il peut faire quoi", "privé d'actions, je peux encore marcher", "mon sort tombe pendant que je suis hors service", "elle fixe les lumières, elle peut réagir", "je peux au moins parler dans cet état", "il vomit trop pour se battre"]

invisible:
  names: {en: ["invisible", "invisibility"], fr: ["invisible", "invisibilité"]}
  rule: {en: "An invisible creature cannot be seen unaided, attacks more easily and is harder to hit, though noise may betray it.", fr: "Une créature invisible échappe à la vue, attaque plus facilement et est plus dure à toucher, mais le bruit peut la trahir."}
  en: ["nobody can see me, do they know where I am", "I throw flour to outline the imp", "do my footprints give me away while vanished", "the mage faded from sight, how do we fight him", "with the ring on, am I automatically hidden", "can the dog smell me while I'm transparent"]
  fr: ["personne me voit, ils savent où je suis", "je jette de la farine pour révéler le diablotin", "mes traces de pas me trahissent", "le mage s'est volatilisé mais il est toujours là", "avec l'anneau au doigt, je suis caché d'office", "le chien me flaire même transparent"]

paralyzed:
  names: {en: ["paralyzed", "paralysis"], fr: ["paralysé", "paralysie"]}
  rule: {en: "A paralyzed creature cannot move, speak or act, and attacks against it are especially likely to be deadly.", fr: "Une créature paralysée ne peut ni bouger, ni parler, ni agir, et les attaques contre elle sont particulièrement dangereuses."}
  en: ["the ghoul scratched me and I locked up", "he's frozen in place, is it an auto crit", "can I talk while my muscles won't respond", "the sting left her rigid but awake", "can I dodge a fireball when I can't twitch", "he's magically held stiff, I line up my axe"]
  fr: ["la goule m'a griffé, je suis tout raide", "il est figé, c'est critique d'office", "je peux parler si mes muscles répondent plus", "la piqûre l'a tétanisée mais elle est consciente", "j'évite le souffle sans pouvoir remuer un cil", "le sort l'a cloué sur place, je frappe"]

petrified:
  names: {en: ["petrified", "turned to stone"], fr: ["pétrifié", "pétrification"]}
  rule: {en: "A petrified creature is transformed into inert stone, unable to act or perceive and resistant to harm.", fr: "Une créature pétrifiée est changée en pierre inerte, incapable d'agir ou de percevoir, et résiste aux dégâts."}
  en: ["the medusa made a statue of him", "how heavy is our friend now she's granite", "if an arm chips off, is it gone", "I met the basilisk's gaze and went grey", "does the poison keep working while he's rock", "is she still aware inside the marble"]
  fr: ["la méduse en a fait une statue", "il pèse combien maintenant qu'il est en granit", "si on lui casse un bras de marbre", "j'ai croisé le regard du basilic", "le poison continue alors qu'il est en caillou", "elle vieillit encore, changée en roc"]

poisoned:
  names: {en: ["poisoned", "sickened"], fr: ["empoisonné", "intoxiqué"]}
  rule: {en: "A poisoned creature is hindered on its attack rolls and ability checks for as long as the condition lasts.", fr: "Une créature empoisonnée est pénalisée à ses jets d'attaque et tests de caractéristique tant que dure cet état."}
  en: ["the spider bit me and I feel awful", "does the venom make my swings worse", "I'm queasy from the stench, what's affected", "do I lose health each turn from the toxin", "that dart was coated, how long am I ill", "does being green at the gills affect saves"]
  fr: ["l'araignée m'a mordu, je me sens mal", "le venin me fait taper moins bien", "la puanteur me donne la nausée, ça change quoi", "je perds de la vie à cause de la toxine", "la fléchette était enduite, je suis patraque", "malade après le vin trafiqué, j'ai quels malus"]

prone:
  names: {en: ["prone", "lying on the ground"], fr: ["à terre", "au sol"]}
  rule: {en: "A prone creature attacks poorly, is easier to hit from nearby and harder to hit from a distance.", fr: "Une créature à terre attaque mal, est plus facile à toucher de près et plus difficile à atteindre de loin."}
  en: ["he's flat on his back, do I get a bonus", "can I swing from the floor", "is it harder to shoot someone lying down", "the wolf bowled me over, how bad is that", "I fire my crossbow on my stomach", "I jab the sprawled orc with a pike"]
  fr: ["il est sur le dos, j'ai un bonus", "je peux frapper en étant allongé", "c'est plus dur de tirer sur un type couché", "le loup m'a mis les quatre fers en l'air", "je tire à l'arbalète à plat ventre", "l'orque est étalé, je le pique de loin"]

restrained:
  names: {en: ["restrained", "entangled", "bound"], fr: ["entravé", "enchevêtré", "ligoté"]}
  rule: {en: "A restrained creature cannot move, is hindered in attacking and dodging, and is easier to hit.", fr: "Une créature entravée ne peut se déplacer, attaque et esquive difficilement, et est plus facile à toucher."}
  en: ["I'm stuck in the web, can I attack", "vines have wrapped up both my legs", "he's in chains, is he easier to hit", "can I cast while trussed up", "sunk to the waist in tar, can I duck", "the bear trap has me pinned"]
  fr: ["je suis collé dans la toile, je peux taper", "des lianes me bloquent les deux jambes", "il est enchaîné, on le touche mieux", "je lance un sort tout saucissonné", "englué jusqu'à la taille, je peux éviter", "le piège à loup me retient sur place"]

stunned:
  names: {en: ["stunned", "dazed"], fr: ["étourdi", "sonné"]}
  rule: {en: "A stunned creature cannot act, fails certain saving throws and is easier to hit until it recovers.", fr: "Une créature étourdie ne peut agir, rate certains jets de sauvegarde et est plus facile à toucher."}
  en: ["the monk rang his bell, does he skip a turn", "I'm seeing stars, can I do anything", "the mind blast left me reeling", "he's staggering senseless, do we hit easier", "can I stumble away while my head spins", "that shock knocked her silly for a round"]
  fr: ["le moine l'a mis groggy, il passe son tour", "je vois trente-six chandelles, je peux jouer", "l'onde mentale m'a laissé hébété", "il titube complètement, on le touche mieux", "la tête qui tourne, je peux m'éloigner", "le choc l'a mise dans le coaltar"]

unconscious:
  names: {en: ["unconscious", "asleep"], fr: ["inconscient", "endormi"]}
  rule: {en: "An unconscious creature falls prone, drops what it holds, is unaware of its surroundings and cannot act.", fr: "Une créature inconsciente tombe à terre, lâche ce qu'elle tient, ignore ce qui l'entoure et ne peut agir."}
  en: ["I'm out cold, do I hear any of this", "does he drop his sword when he passes out", "I shake her to wake her up", "does armor still count while I'm knocked out", "the wizard fainted, can he avoid the blast", "does the noise of battle rouse the sleepers"]
  fr: ["je suis dans les vapes, j'entends quelque chose", "il lâche son épée en s'évanouissant", "je la secoue pour la réveiller", "mon armure compte quand je suis KO", "le mage a tourné de l'œil, il peut esquiver", "le vacarme réveille ceux qui ronflent"]

swallowed:
  names: {en: ["swallowed", "engulfed"], fr: ["avalé", "englouti"]}
  rule: {en: "A swallowed creature is trapped inside another, takes damage over time and must force or cut its way out.", fr: "Une créature avalée est piégée dans une autre, subit des dégâts réguliers et doit se frayer une sortie."}
  en: ["the worm gulped me down whole", "can I cut my way out of its stomach", "I'm stuck inside the jelly cube", "if we hit the toad do we hurt her too", "how do we make it spit him out", "it's dead and I'm still in its belly"]
  fr: ["le ver m'a gobé tout rond", "je lui ouvre le bide de l'intérieur", "je suis coincé dans le cube de gelée", "si on tape le crapaud, on blesse la naine", "comment on le fait recracher", "il est mort et je suis toujours dans son estomac"]

flanking:
  names: {en: ["flanking", "attacking from opposite sides"], fr: ["prise en tenaille", "attaque de flanc"]}
  rule: {en: "Allies on opposite sides of an enemy may gain a benefit on their melee attacks against it.", fr: "Des alliés placés de part et d'autre d'un ennemi peuvent obtenir un bénéfice à leurs attaques de mêlée."}
  en: ["we've got him sandwiched between us", "I circle to the far side from the fighter", "one in front and one behind, any bonus", "do we need to be exactly across from each other", "there's a goblin on either side of me", "we pincer the troll, does that help"]
  fr: ["on le prend en sandwich tous les deux", "je contourne pour me mettre à l'opposé du nain", "un devant, un derrière, ça donne un bonus", "faut être pile en face l'un de l'autre", "j'ai un gobelin de chaque côté", "on coince le troll entre nous"]

facing:
  names: {en: ["facing", "rear attacks"], fr: ["orientation", "attaque par l'arrière"]}
  rule: {en: "A combatant may face a given direction, leaving its sides and rear more exposed to attack.", fr: "Un combattant peut être orienté dans une direction, ce qui expose davantage ses côtés et son dos."}
  en: ["does it matter which way my mini points", "he's got his back to me", "does my shield cover blows from behind", "does turning around cost anything", "can the guard see all around him in a fight", "we stand back to back"]
  fr: ["le sens de ma figurine, ça compte", "il me tourne le dos, j'en profite", "mon bouclier couvre aussi derrière", "faire demi-tour, ça coûte quelque chose", "le garde a des yeux dans le dos", "on se met dos à dos"]

high_ground:
  names: {en: ["high ground", "elevation"], fr: ["position surélevée", "avantage de la hauteur"]}
  rule: {en: "A combatant attacking from a higher position than its target may gain a benefit on the attack.", fr: "Un combattant qui attaque depuis une position plus élevée que sa cible peut obtenir un bénéfice."}
  en: ["I jump on the table to fight", "shooting down from the roof, any bonus", "I'm above him on the stairs", "is it harder attacking uphill", "does my bow go farther from the tower", "we take the ridge and let them climb"]
  fr: ["je monte sur la table pour me battre", "je tire depuis le toit, j'ai un bonus", "je le domine dans l'escalier", "attaquer en montée, c'est plus dur", "du haut de la tour, mon arc porte mieux", "on tient la butte, ils sont en contrebas"]

called_shots:
  names: {en: ["called shots", "hit locations", "aiming"], fr: ["attaque ciblée", "localisation des coups", "viser"]}
  rule: {en: "An attacker may aim at a specific body part, accepting a harder roll for a particular effect.", fr: "Un attaquant peut viser une partie précise du corps, acceptant un jet plus difficile pour un effet particulier."}
  en: ["I go for the cyclops's eye", "arrow to the knee so he can't run", "can I try for a headshot", "I want to lop off that tentacle", "I stab at the gap in his armor", "where on the body did that land"]
  fr: ["je cherche l'œil du cyclope", "une flèche dans le genou pour l'arrêter", "je tente de le toucher en pleine tête", "je veux lui trancher le tentacule", "je frappe au défaut de la cuirasse", "le coup l'atteint à quel endroit"]

cleaving:
  names: {en: ["cleaving through creatures", "sweeping attacks"], fr: ["enchaînement", "attaque en balayage"]}
  rule: {en: "A melee blow that fells one creature may carry its remaining force into another creature within reach.", fr: "Un coup de mêlée qui abat une créature peut reporter sa force restante sur une autre créature à portée."}
  en: ["does the leftover go into the next goblin", "I swing in a wide arc at all three", "can I skewer two with one thrust", "I killed him, do I keep chopping", "I spin with my greataxe through the crowd", "can I mow down several rats per blow"]
  fr: ["le surplus passe sur le gobelin d'à côté", "je fais un grand arc pour toucher les trois", "j'en embroche deux d'un coup", "je l'ai tué, je continue sur le suivant", "je tournoie avec ma hache dans le tas", "je fauche plusieurs rats à la fois"]

all_out_attack:
  names: {en: ["all-out attack", "power attack", "reckless attack"], fr: ["attaque à outrance", "attaque en puissance", "attaque téméraire"]}
  rule: {en: "A combatant may sacrifice accuracy or defense in exchange for a more powerful or more certain attack.", fr: "Un combattant peut sacrifier sa précision ou sa défense en échange d'une attaque plus puissante ou plus sûre."}
  en: ["I put everything into this one swing", "forget defense, I just want him dead", "can I trade accuracy for more damage", "I leave myself wide open to land it", "I wind up a huge haymaker", "I go berserk and ignore their blades"]
  fr: ["je mets tout dans ce coup", "tant pis pour ma garde, je veux le tuer", "je prends un malus pour faire plus mal", "je me découvre complètement pour le toucher", "je tape comme un sourd de toutes mes forces", "j'y vais en bourrin sans me protéger"]

legendary_actions:
  names: {en: ["legendary actions", "lair actions"], fr: ["actions légendaires", "actions de repaire"]}
  rule: {en: "Certain powerful creatures can take special actions outside their own turn or call on their lair during combat.", fr: "Certaines créatures puissantes peuvent agir en dehors de leur tour ou faire appel à leur repaire pendant le combat."}
  en: ["why does the dragon get to go again", "the boss tail swipes right after my turn", "the cave itself is attacking us now", "how many extra moves does the lich have", "can it still butt in while stunned", "when do its between-turn tricks refresh"]
  fr: ["pourquoi le dragon rejoue encore", "le boss met un coup de queue après mon tour", "la caverne elle-même nous attaque", "la liche a combien de coups en plus", "même sonné, il intervient entre nos tours", "ses interventions se rechargent quand"]
