# Matters outside the fight itself, laid out as in fighting.yaml. Model-written.
ability_check:
  names: {en: ["ability checks", "attribute test", "overcome action"], fr: ["tests de caractéristique", "jet de caractéristique", "test d'attribut"]}
  rule: {en: "When the outcome of a task is uncertain, roll and apply the relevant ability against a target number.", fr: "Quand l'issue d'une tâche est incertaine, on lance le dé avec la caractéristique appropriée contre un seuil."}
  en: ["she's trying something that's not on her sheet, what die", "how do we find out whether he pulls it off", "do I add anything when I fiddle with the winch", "I got exactly the number, does it work", "is this even worth picking up the dice for", "I want to catch the runaway chicken, which stat"]
  fr: ["il tente un truc pas prévu, je lui fais lancer quoi", "comment on sait si j'y arrive", "j'ajoute quoi au dé pour rattraper le vase", "pile le chiffre demandé, ça passe ou pas", "faut vraiment jeter les dés pour ça", "je dois faire au-dessus ou en dessous de mon score"]

difficulty:
  names: {en: ["difficulty class", "typical difficulties", "setting opposition"], fr: ["degré de difficulté", "difficultés typiques", "seuil de réussite"]}
  rule: {en: "The game master assigns a target number to each task, on a scale from very easy to nearly impossible.", fr: "Le meneur fixe pour chaque tâche un nombre à atteindre, sur une échelle allant de très facile à presque impossible."}
  en: ["what number should I ask for on something tricky", "is fifteen too harsh for a rusty lever", "it's a real long shot, what must she beat", "the module gives no target here, what do I pick", "any kid could do this, how low do I go", "where do I set the bar for an expert job"]
  fr: ["je mets la barre à combien pour un truc ardu", "vingt, c'est abusé pour une bête manivelle", "il doit faire combien, c'est quasi infaisable", "le scénario donne aucun chiffre à battre", "c'est fastoche, je demande quel résultat", "je sais jamais doser ce qu'ils doivent atteindre"]

agility_stunt:
  names: {en: ["Dexterity checks", "stunts", "defy danger"], fr: ["tests de Dextérité", "cascades", "défier le danger"]}
  rule: {en: "A Dexterity check resolves any attempt to move nimbly, quickly or precisely, including improvised stunts using the surroundings.", fr: "Un test de Dextérité résout toute tentative de mouvement agile, rapide ou précis, y compris les cascades improvisées."}
  en: ["I swing across the ballroom on the chandelier", "she surfs down the stairs on a shield", "can I slide under the closing gate in time", "he vaults the bar and lands on a barrel", "I run along the wall and backflip off it", "steering the mine cart round a hairpin bend"]
  fr: ["je me balance au lustre pour atteindre le balcon", "elle dévale la rampe d'escalier debout", "je descends le long du rideau façon pirate", "il tente un salto par-dessus la table", "je passe d'une charrette à l'autre en pleine course", "je rattrape la fiole du bout du pied"]

strength_feat:
  names: {en: ["Strength checks", "feats of strength", "bend bars, lift gates"], fr: ["tests de Force", "tour de force", "tordre les barreaux"]}
  rule: {en: "A Strength check resolves any attempt to apply brute force in order to lift, bend, topple or hold something.", fr: "Un test de Force résout toute tentative d'employer la puissance brute pour soulever, tordre, renverser ou retenir quelque chose."}
  en: ["I hold the portcullis up while everyone crawls through", "can the barbarian topple that statue", "he tries to pry the cell bars apart", "I brace myself to stop the rolling wagon", "she heaves the lid off the sarcophagus", "I rip the chain right out of the wall"]
  fr: ["je retiens la herse à bout de bras", "le nain veut renverser la colonne", "j'écarte les barreaux à mains nues", "elle dégage la poutre qui écrase le gamin", "je bloque la meule avec mon épaule", "il arrache l'anneau scellé dans la pierre"]

endurance_check:
  names: {en: ["Constitution checks", "endurance"], fr: ["tests de Constitution", "endurance"]}
  rule: {en: "A Constitution check measures stamina when a character deliberately pushes the body beyond its ordinary limits.", fr: "Un test de Constitution mesure l'endurance d'un personnage qui pousse volontairement son corps au-delà de ses limites."}
  en: ["can I keep rowing all afternoon without stopping", "he sticks his hand in ice water on a dare", "I try to finish the entire roast boar", "how long can she keep working the bellows", "does he crack under the flogging", "I stand motionless for the whole ceremony"]
  fr: ["je rame des heures, est-ce que je tiens", "il veut gagner le concours du plus gros mangeur", "elle serre les dents pendant qu'on la recoud", "je pioche toute la journée sans souffler", "il encaisse la douleur sans broncher", "j'ai assez de coffre pour courir jusqu'au village"]

saving_throw:
  names: {en: ["saving throws", "saves"], fr: ["jets de sauvegarde", "sauvegardes", "jet de protection"]}
  rule: {en: "A creature exposed to a harmful effect makes a saving throw with the indicated ability to avoid or reduce it.", fr: "Une créature exposée à un effet néfaste fait un jet de sauvegarde pour l'éviter ou en réduire les conséquences."}
  en: ["the ceiling's coming down, can I get out of the way", "what do I roll to shake off the witch's influence", "does he get any chance to resist that", "can I choose to just let it affect me", "flames fill the corridor, which stat keeps me alive", "what do I add when I'm resisting something"]
  fr: ["le plafond s'écroule, j'ai une chance d'y échapper", "je lance quoi pour résister au chant de la sirène", "il a droit à un dé pour pas subir ça", "je peux rater exprès et me laisser faire", "elle plonge de côté quand ça explose", "j'ai résisté, je prends quand même quelque chose"]

contest:
  names: {en: ["contests", "opposed checks"], fr: ["oppositions", "tests opposés", "jet en opposition"]}
  rule: {en: "When two creatures directly oppose each other, both make a check and the better result prevails.", fr: "Quand deux créatures s'opposent directement, chacune effectue un test et le meilleur résultat l'emporte."}
  en: ["we arm wrestle for the last room", "both of us dive for the dropped ring", "I hold the door shut while the orc pushes", "tug of war and we both rolled twelve", "two players want to see who's faster", "she's yanking the map out of my hands"]
  fr: ["bras de fer avec le forgeron, qui gagne", "on se jette tous les deux sur la clé", "il pousse la porte, moi je la retiens", "on a fait le même score l'un contre l'autre", "chacun tire le sac de son côté", "deux joueurs font la course jusqu'au puits"]

helping:
  names: {en: ["working together", "aid another", "teamwork"], fr: ["travailler ensemble", "aider un allié", "coopération"]}
  rule: {en: "A character who is able to assist with a task grants a benefit to the one making the check.", fr: "Un personnage capable de prêter assistance dans une tâche confère un bénéfice à celui qui effectue le test."}
  en: ["I give her a boost over the wall", "can two of us push the slab at once", "I hold the lantern and pass him his picks", "I back up the bard's story by nodding along", "everyone wants to chip in, does that add up", "can I lend a hand without knowing the trade"]
  fr: ["je lui fais la courte échelle", "on s'y met à deux, ça change quoi", "je lui file un coup de main pour chercher", "j'en rajoute une couche pour appuyer son discours", "je tiens les outils pendant qu'elle bricole", "trois copains l'épaulent, il gagne quoi"]

group_check:
  names: {en: ["group checks"], fr: ["tests de groupe", "test collectif"]}
  rule: {en: "When the whole party attempts one task, everyone rolls and the number of successes decides the collective outcome.", fr: "Quand tout le groupe tente une même tâche, chacun lance et le nombre de réussites décide du résultat commun."}
  en: ["all five creep past, does one bad roll ruin it", "three made it and two blew it, so what happens", "can the skilled ones cover for the clumsy paladin", "the entire party wades through the bog together", "we're all posing as monks, one result for everybody", "does each of us have to succeed"]
  fr: ["on passe tous en douce, un seul raté gâche tout", "deux réussites sur quatre, l'équipe s'en sort", "les bons peuvent compenser pour le boulet", "toute la bande traverse le marais encordée", "on se fait tous passer pour des marchands", "je fais lancer toute la table pour un seul résultat"]

passive_check:
  names: {en: ["passive checks", "passive Perception"], fr: ["tests passifs", "Perception passive", "valeur passive"]}
  rule: {en: "A passive check uses a fixed score without a roll, for routine effort or for outcomes determined secretly.", fr: "Un test passif utilise une valeur fixe sans lancer de dé, pour un effort routinier ou un résultat secret."}
  en: ["would she notice it without actually looking", "I don't want to tip them off by asking for dice", "nobody said they were watching, do they spot the wire", "what's the bored guard's baseline awareness", "he taps every wall all day, must he keep rolling", "how do I work out my always-on noticing number"]
  fr: ["il le remarque même sans chercher", "je veux savoir s'ils voient sans leur mettre la puce à l'oreille", "personne fait gaffe, ils repèrent quand même le guetteur", "c'est quoi la vigilance de base du garde", "elle sonde chaque dalle, je vais pas lancer cent fois", "comment je calcule ce que je capte d'office"]

advantage:
  names: {en: ["advantage and disadvantage", "situational modifiers"], fr: ["avantage et désavantage", "modificateurs de circonstances"]}
  rule: {en: "Favourable or unfavourable circumstances make a character roll an additional die and keep the better or worse result.", fr: "Des circonstances favorables ou défavorables font lancer un dé supplémentaire et garder le meilleur ou le pire résultat."}
  en: ["two things help me and one hinders, how many dice", "clever plan, how do I give him an edge", "do I keep the higher or the lower one", "can I get three dice from several sources", "everything's against her here, how do I show that", "I'm rolling two, which can I reroll"]
  fr: ["j'ai un truc pour moi et deux contre, ça s'annule", "son idée est maligne, je le favorise comment", "je lance deux dés et je garde lequel", "deux raisons d'être favorisé, ça fait trois dés", "les conditions sont pourries, je le pénalise comment", "j'ai le matériel idéal, ça me facilite le jet"]

retry:
  names: {en: ["trying again", "multiple ability checks", "automatic success"], fr: ["réessayer", "tests multiples", "réussite automatique"]}
  rule: {en: "A failed task may be attempted again only if circumstances allow; ample time can make success automatic.", fr: "Une tâche ratée ne peut être retentée que si les circonstances le permettent ; avec du temps, la réussite peut être automatique."}
  en: ["I flubbed it, can I just go again", "now everybody wants a turn after he failed", "we've got all night, I keep at it until it works", "what stops them rolling forever", "no pressure at all, can I skip the dice", "I come back tomorrow and have another crack"]
  fr: ["j'ai foiré, je peux recommencer", "ils veulent tous tenter leur chance l'un après l'autre", "on a tout notre temps, j'insiste jusqu'à y arriver", "il relance en boucle, c'est permis", "je m'y reprends avec une autre méthode", "rien ne presse, je réussis d'office"]

partial_success:
  names: {en: ["success at a cost", "partial success", "degrees of failure"], fr: ["réussite partielle", "succès à un coût", "marge d'échec"]}
  rule: {en: "A middling or narrowly failed roll may achieve the goal with a complication, a cost or a hard choice.", fr: "Un résultat moyen ou un échec de peu peut atteindre l'objectif avec une complication, un coût ou un choix difficile."}
  en: ["missed by one, can I still scrape through", "I got an eight, so it sort of works", "they failed and now the story's stuck", "can I get it done but lose something", "he botched it badly, is that worse than barely missing", "natural twenty on a skill, anything extra"]
  fr: ["raté d'un point, je peux y arriver quand même", "j'ai fait huit, c'est un oui mais", "ils ont échoué et l'histoire est bloquée", "j'accepte un pépin pour que ça passe", "un naturel en crochetant, c'est la catastrophe", "elle dépasse largement le seuil, elle gagne plus"]

proficiency:
  names: {en: ["proficiency bonus", "skills", "expertise"], fr: ["bonus de maîtrise", "compétences", "expertise"]}
  rule: {en: "A character trained in a skill adds a bonus, once only, to the checks that involve it.", fr: "Un personnage formé à une compétence ajoute un bonus, une seule fois, aux tests qui la mettent en jeu."}
  en: ["I never learned this, can I still try", "what does the ticked box on my sheet give me", "I'm trained in it twice, does that double", "when does that plus two go up", "I used to be a sailor, does that count here", "what's my total for things I'm good at"]
  fr: ["j'ai pas la case cochée, je peux tenter", "ça rapporte quoi d'être formé là-dedans", "je l'ai par ma classe et ma race, je cumule", "mon plus deux augmente à quel moment", "mon ancien métier me donne un plus ici", "le roublard double quoi exactement"]

skill_other_ability:
  names: {en: ["skills with different abilities"], fr: ["compétences associées à d'autres caractéristiques"]}
  rule: {en: "The game master may pair a skill proficiency with an ability other than its usual one when the approach warrants.", fr: "Le meneur peut associer une compétence à une autre caractéristique que celle habituelle lorsque la méthode le justifie."}
  en: ["can I scare him with muscles instead of charm", "it's a marathon swim, shouldn't stamina be the stat", "I blend into the crowd using personality, not agility", "can I swap which score goes with this", "she treats wounds from book learning, so brains", "same training, different attribute, is that allowed"]
  fr: ["je lui fais peur avec mes muscles plutôt qu'au bagout", "nager des heures, ce serait pas plutôt la Constitution", "je peux changer la carac liée à ce talent", "il soigne avec sa science, donc avec l'Intelligence", "je me fonds dans la foule grâce à mon charme", "elle veut grimper avec son agilité à la place"]

athletics:
  names: {en: ["Athletics"], fr: ["Athlétisme"]}
  rule: {en: "Athletics covers demanding physical exertion, such as difficult climbs, unusually long leaps and struggling against strong currents.", fr: "L'Athlétisme couvre les efforts physiques exigeants, comme les escalades difficiles, les bonds exceptionnels et la lutte contre le courant."}
  en: ["I cling on while the giant shakes the tree", "which skill for hauling myself onto the ledge", "he enters the village caber toss", "she powers through the obstacle course", "hand over hand along the chain, what do I roll", "I try to leap further than I normally could"]
  fr: ["je m'accroche pendant qu'il secoue l'échelle", "je me hisse à la force des bras", "quelle compétence pour une épreuve sportive", "elle grimpe au mât de cocagne", "il force pour bondir plus loin que d'habitude", "je reste suspendu à la corniche d'une main"]

acrobatics:
  names: {en: ["Acrobatics", "balancing"], fr: ["Acrobaties", "équilibre"]}
  rule: {en: "Acrobatics covers keeping one's footing on narrow, slippery or unstable surfaces, as well as tumbling manoeuvres.", fr: "Les Acrobaties servent à garder l'équilibre sur une surface étroite, glissante ou instable, et à exécuter des cabrioles."}
  en: ["I walk the clothesline between the two houses", "the deck lurches, do I stay upright", "she edges along a beam over the pit", "crossing the stream on a mossy log", "I tuck and roll as I land", "he sprints over wet roof tiles"]
  fr: ["je traverse sur la corde raide", "le pont tangue, je reste debout ou pas", "elle avance sur une poutre large comme la main", "je marche sur le tronc couvert de mousse", "il fait une roulade pour se réceptionner", "je cours sur les tonneaux qui roulent"]

sleight_of_hand:
  names: {en: ["Sleight of Hand", "picking pockets"], fr: ["Escamotage", "vol à la tire", "pickpocket"]}
  rule: {en: "Sleight of Hand covers manual trickery, such as taking, planting or concealing a small object without being noticed.", fr: "L'Escamotage couvre les tours de main, comme dérober, placer ou dissimuler un petit objet sans se faire remarquer."}
  en: ["I lift the keys off the jailer's belt", "she slips something into the duke's wine", "I tuck a dagger up my sleeve before the frisk", "he plants the letter in her coat", "I swap the real gem for the fake", "cutting a merchant's purse in the crowd"]
  fr: ["je lui fais les poches", "elle pique le trousseau du geôlier", "je planque une lame dans ma botte avant la fouille", "il glisse la bague dans le sac du voisin", "je chipe une pomme sur l'étal", "je sors un as de ma manche ni vu ni connu"]

stealth:
  names: {en: ["Stealth", "moving silently"], fr: ["Discrétion", "déplacement silencieux"]}
  rule: {en: "Stealth is tested when a character tries to move past or approach others without being seen or heard.", fr: "La Discrétion est testée lorsqu'un personnage tente de passer ou d'approcher sans être vu ni entendu."}
  en: ["I tiptoe past the sleeping ogre", "we tail the courier through the alleys", "does the sentry hear me on the creaky stairs", "she slips out of the banquet unnoticed", "creeping up on their camp in clanking mail", "I crawl closer to scout without alerting them"]
  fr: ["je passe à pas de loup devant le chien", "on file le suspect dans les ruelles", "le garde m'entend sur le gravier", "elle s'éclipse de la fête en douce", "je me faufile dans le camp endormi", "il approche sans bruit malgré sa ferraille"]

hiding:
  names: {en: ["hiding", "hide in shadows"], fr: ["se cacher", "se dissimuler dans l'ombre"]}
  rule: {en: "A creature out of clear view may hide, remaining undetected until it reveals itself or a searcher finds it.", fr: "Une créature hors de vue peut se cacher et reste indétectée jusqu'à ce qu'elle se trahisse ou soit découverte."}
  en: ["I duck behind the curtains as they come in", "can I vanish while he's staring right at me", "she's under the bed, do the guards find her", "the halfling crouches behind the fighter", "I sneeze inside the barrel, am I busted", "how long do I stay unnoticed in the bushes"]
  fr: ["je me planque dans l'armoire", "il me regarde, je peux quand même disparaître", "elle se tapit derrière les caisses, ils la trouvent", "je m'enfouis dans le foin quand la patrouille arrive", "si je sors la tête je suis grillé", "il se colle dans un recoin sombre"]

arcana:
  names: {en: ["Arcana", "magical lore"], fr: ["Arcanes", "connaissances magiques"]}
  rule: {en: "Arcana measures knowledge of spells, magical symbols, enchanted objects, other planes and the beings that inhabit them.", fr: "Les Arcanes mesurent la connaissance des sorts, des symboles magiques, des objets enchantés, des plans et de leurs habitants."}
  en: ["do I know what these glowing runes are for", "what was this chalk circle meant to summon", "has my wizard studied portals like this", "which school of wizardry built that thing", "I try to make sense of the humming crystal", "what did the academy teach me about elementals"]
  fr: ["ces glyphes qui brillent, ça me parle", "à quoi sert ce pentacle au sol", "mon mage a déjà étudié ce genre de portail", "j'essaie de comprendre le cristal qui vibre", "elle sait comment on fabrique un golem", "je reconnais cette tradition de sorcellerie"]

history:
  names: {en: ["History", "spout lore", "recalling lore"], fr: ["Histoire", "étaler sa science", "érudition"]}
  rule: {en: "History measures the ability to recall past events, old realms, notable figures, wars and vanished civilisations.", fr: "L'Histoire mesure la capacité à se rappeler les événements passés, les anciens royaumes, les personnages illustres et les guerres."}
  en: ["do I recognise the crest on that banner", "who built these ruins, would I know", "have I heard of this dead king", "what was that old war about", "she racks her brain for legends of this sword", "which dynasty minted this coin"]
  fr: ["ce blason me dit quelque chose", "je sais qui a bâti cette forteresse", "j'ai déjà entendu parler de cette reine", "elle se souvient de la bataille qui a eu lieu ici", "de quelle époque date la fresque", "mon perso connaît la légende du coin"]

investigation:
  names: {en: ["Investigation", "searching for clues"], fr: ["Investigation", "chercher des indices", "fouille"]}
  rule: {en: "Investigation covers examining details and drawing deductions from clues, documents or the arrangement of a place.", fr: "L'Investigation couvre l'examen des détails et les déductions tirées d'indices, de documents ou de la disposition des lieux."}
  en: ["I go over the crime scene inch by inch", "we toss the study looking for the will", "can I work out how the killer got in", "she combs the ledgers for anything odd", "what do these scratches on the floor tell me", "I rummage through the desk drawers"]
  fr: ["je passe la chambre au peigne fin", "on retourne le bureau pour trouver la lettre", "je peux déduire par où est entré le voleur", "elle épluche les registres du port", "que m'apprennent ces traces de brûlure", "il cherche ce qui cloche dans le mécanisme"]

nature:
  names: {en: ["Nature", "natural lore"], fr: ["Nature", "connaissance de la nature"]}
  rule: {en: "Nature measures knowledge of plants, animals, terrain, weather patterns and the cycles of the natural world.", fr: "La compétence Nature mesure la connaissance des plantes, des animaux, des terrains, du climat et des cycles naturels."}
  en: ["are these mushrooms safe to eat", "what kind of bird makes that call", "do I know when bears come out of their dens", "she wants to name that purple flower", "is it normal for trees to grow like this", "what sort of rock is this cliff"]
  fr: ["ces baies sont comestibles ou pas", "c'est quoi comme bestiole, je la connais", "elle reconnaît cette herbe au bord du sentier", "je sais à quelle heure monte la marée", "les loups se comportent comme ça d'habitude", "dans quel coin pousse cette racine"]

religion:
  names: {en: ["Religion", "religious lore"], fr: ["Religion", "connaissances religieuses"]}
  rule: {en: "Religion measures knowledge of deities, rites, holy symbols, priestly hierarchies and the practices of cults.", fr: "La Religion mesure la connaissance des divinités, des rites, des symboles sacrés, des clergés et des pratiques des cultes."}
  en: ["whose altar is this, can I tell", "do I know the proper funeral prayer", "that tattoo looks like a cult thing", "what offering would this goddess expect", "how should I address the high priest", "she tries to place the monks' chanting"]
  fr: ["cet autel est dédié à qui", "je connais la prière pour les morts", "ce tatouage, c'est celui d'une secte", "quelle offrande on fait à cette déesse", "elle reconnaît la cérémonie des moines", "que représente cette idole à six bras"]

animal_handling:
  names: {en: ["Animal Handling", "calming animals"], fr: ["Dressage", "calmer un animal"]}
  rule: {en: "Animal Handling covers calming, controlling or reading the intentions of a beast, including a frightened mount.", fr: "Le Dressage sert à calmer, diriger ou comprendre une bête, y compris une monture effrayée."}
  en: ["the horse is panicking, I try to soothe it", "I offer the guard dog a sausage", "the mule won't set foot on the bridge", "can I tame the wolf cub", "is that bear about to charge us", "she teaches her hawk to fetch"]
  fr: ["le cheval s'emballe, je le retiens", "j'amadoue le molosse avec un bout de lard", "l'âne refuse d'avancer sur le sentier", "je veux apprivoiser le louveteau", "elle parle doucement au taureau furieux", "j'apprends un tour à mon furet"]

insight:
  names: {en: ["Insight", "sensing motives", "Empathy"], fr: ["Perspicacité", "Intuition", "Psychologie"]}
  rule: {en: "Insight determines whether a character discerns a creature's true intentions, mood or lies from its behaviour.", fr: "La Perspicacité détermine si un personnage devine les intentions, l'humeur ou les mensonges d'une créature à son comportement."}
  en: ["is this guy lying to us", "I watch her face when I mention the murder", "something's off about the innkeeper, what's my gut say", "can I tell what he really wants", "does the guide seem nervous", "is the captain bluffing about reinforcements"]
  fr: ["il nous mène en bateau, là", "j'observe sa réaction quand je parle du mort", "je le sens pas, ce marchand", "elle a l'air sincère ou pas", "j'essaie de lire dans son jeu", "est-ce qu'il nous cache quelque chose"]

medicine:
  names: {en: ["Medicine", "diagnosis"], fr: ["Médecine", "diagnostic"]}
  rule: {en: "Medicine covers diagnosing illness, examining wounds and giving mundane care to the sick or the dying.", fr: "La Médecine sert à diagnostiquer une maladie, examiner des blessures et prodiguer des soins ordinaires aux malades ou mourants."}
  en: ["what killed this man, can I tell", "I splint the farmer's leg", "how long has the body been here", "what's wrong with the feverish child", "she digs the arrowhead out and stitches him", "can I help deliver the baby"]
  fr: ["j'examine le cadavre, il est mort de quoi", "je pose une attelle au berger", "elle ausculte la vieille qui tousse", "le décès remonte à quand", "je recouds la plaie avec du fil", "je sais d'où vient sa fièvre"]

perception:
  names: {en: ["Perception", "listening", "discern realities"], fr: ["Perception", "écouter aux portes", "discerner la réalité"]}
  rule: {en: "Perception determines whether a character sees, hears or otherwise senses something that is faint or concealed.", fr: "La Perception détermine si un personnage voit, entend ou sent une chose ténue ou dissimulée."}
  en: ["I press my ear to the door", "do I see anything moving in the treeline", "can she overhear the next table", "I sniff the air, anything weird", "I scan the room from the doorway", "does the lookout spot the sail on the horizon"]
  fr: ["je colle l'oreille contre le battant", "je vois quelque chose bouger dans les fourrés", "elle capte ce qu'ils chuchotent", "ça sent bizarre ici, non", "je jette un œil autour de moi", "il scrute l'horizon depuis la tour"]

survival:
  names: {en: ["Survival", "tracking"], fr: ["Survie", "pistage", "suivre une piste"]}
  rule: {en: "Survival covers following tracks, reading signs in the wild and avoiding the natural hazards of the wilderness.", fr: "La Survie sert à suivre des traces, lire les signes en pleine nature et éviter les dangers du milieu."}
  en: ["which way did the kidnappers go", "I follow the hoofprints after the rain", "how many passed through here and how long ago", "can I get a fire going with wet wood", "she sweeps away our footprints with a branch", "the blood trail ends at the creek"]
  fr: ["par où sont partis les ravisseurs", "je suis les empreintes dans la boue", "ils étaient combien à passer par ici", "j'efface nos traces derrière nous", "elle bricole un abri avec des branches", "je remonte jusqu'à la tanière de la bête"]

deception:
  names: {en: ["Deception", "bluffing"], fr: ["Tromperie", "Supercherie", "bluff"]}
  rule: {en: "Deception determines whether a character convincingly conceals the truth through lies, half-truths or misleading behaviour.", fr: "La Tromperie détermine si un personnage dissimule la vérité de façon convaincante par le mensonge ou l'ambiguïté."}
  en: ["I tell the guard we're the health inspectors", "she swears she's never seen that necklace", "does he buy my story", "I sell him ditchwater as a miracle cure", "I play dead and hope they leave", "keeping a straight face under questioning"]
  fr: ["je baratine le garde, on vient de la part du duc", "elle jure qu'elle n'a rien volé", "est-ce qu'il gobe mon histoire", "je lui refourgue une fausse relique", "je fais semblant d'être malade", "il raconte un gros bobard au juge"]

intimidation:
  names: {en: ["Intimidation", "interrogation", "Provoke"], fr: ["Intimidation", "interrogatoire", "Provocation"]}
  rule: {en: "Intimidation determines whether threats, hostile displays or violence make a creature comply or give up information.", fr: "L'Intimidation détermine si des menaces ou une démonstration de violence font céder ou parler une créature."}
  en: ["talk or I start breaking fingers", "I slam my axe on the table and glare", "can we make the captured goblin spill", "she stares the thugs down until they leave", "nice shop, shame if it burned", "I dangle him over the balcony for a name"]
  fr: ["parle ou je te coupe une oreille", "je plante ma dague dans le comptoir", "on cuisine le prisonnier pour qu'il crache le morceau", "elle lui met un coup de pression", "je fais craquer mes doigts pour qu'il dégage", "je le fais chanter avec ses lettres"]

performance:
  names: {en: ["Performance", "entertaining"], fr: ["Représentation", "se produire en public"]}
  rule: {en: "Performance determines how well a character entertains an audience through music, dance, acting or storytelling.", fr: "La Représentation détermine si un personnage captive un public par la musique, la danse, le théâtre ou le conte."}
  en: ["I get on the table and sing", "does the crowd like my ballad", "she dances to keep all eyes on her", "busking in the square for tips", "we put on a play for the queen", "I tell a ghost story round the fire"]
  fr: ["je sors mon luth et je mets l'ambiance", "le public applaudit ou il me hue", "elle danse devant toute la cour", "je jongle sur la place pour quelques pièces", "il déclame un poème au banquet", "on improvise un spectacle de marionnettes"]

persuasion:
  names: {en: ["Persuasion", "parley", "negotiation"], fr: ["Persuasion", "négocier", "diplomatie"]}
  rule: {en: "Persuasion determines whether tact, honest argument or an offer leads a creature to agree to a request.", fr: "La Persuasion détermine si le tact, des arguments sincères ou une offre amènent une créature à accepter une demande."}
  en: ["I ask the gatekeeper nicely to let us in", "can I talk the baron into lending troops", "she flirts with the clerk to see the records", "I try to calm the angry mob with reason", "we offer the troll a deal instead of fighting", "I slip the guard some coins to look away"]
  fr: ["j'essaie de convaincre le capitaine de nous embarquer", "elle plaide notre cause devant le conseil", "je drague la serveuse pour avoir la clé", "on tente de réconcilier les deux clans", "je graisse la patte du portier", "je le supplie de nous laisser partir"]

disguise_forgery:
  names: {en: ["disguise kit", "forgery kit", "impersonation"], fr: ["accessoires de déguisement", "matériel de contrefaçon", "imposture"]}
  rule: {en: "Suitable tools allow a character to alter their appearance or falsify documents, which observers may detect with a check.", fr: "Des outils adaptés permettent de changer d'apparence ou de falsifier des documents, ce qu'un observateur peut déceler par un test."}
  en: ["I dress up as a palace maid", "can I fake the duke's signature", "will a false beard fool his own brother", "we need travel papers that look real", "she copies the wax seal", "passing as cultists in stolen robes"]
  fr: ["je me grime en vieille mendiante", "j'imite la signature du bailli", "avec une perruque il va me reconnaître", "on se fabrique un faux laissez-passer", "elle reproduit le sceau royal", "on enfile les uniformes des gardes assommés"]

tools:
  names: {en: ["tools", "tool proficiency", "artisan's tools"], fr: ["outils", "maîtrise des outils", "outils d'artisan"]}
  rule: {en: "Proficiency with a tool adds a bonus to checks made with it, and some tasks require the tool.", fr: "La maîtrise d'un outil ajoute un bonus aux tests qui l'emploient, et certaines tâches exigent cet outil."}
  en: ["what good is my mason's kit anyway", "I've got the smith's gear but never learned it", "which stat goes with carpentry", "can I do the job without my equipment", "does being a brewer help me here", "she draws a chart with her mapmaking set"]
  fr: ["ça sert à quoi mon matériel de maçon", "j'ai la trousse mais je sais pas m'en servir", "quelle carac pour faire de la menuiserie", "je peux bosser sans mon attirail", "mon nécessaire de cuisinier m'apporte un plus", "elle sort ses instruments de cartographe"]

travel_pace:
  names: {en: ["travel pace", "overland travel", "journeys"], fr: ["rythme de voyage", "allure de déplacement", "voyages"]}
  rule: {en: "The pace chosen by a party sets the distance covered each hour or day and affects its alertness.", fr: "Le rythme choisi par le groupe fixe la distance parcourue par heure ou par jour et influe sur sa vigilance."}
  en: ["how many days to walk to the capital", "we hurry, do we miss things along the road", "how far do we get before sundown", "we go slow and careful through enemy country", "sixty miles off, can we make the wedding", "how many hexes can we cross today"]
  fr: ["on met combien de jours jusqu'à la capitale", "on presse le pas, ça change quoi", "on fait combien de bornes avant la nuit", "on avance doucement pour pas se faire voir", "à pied, on arrive avant la pleine lune", "c'est long de rejoindre la côte"]

forced_march:
  names: {en: ["forced march"], fr: ["marche forcée"]}
  rule: {en: "Characters who travel beyond the normal daily hours must resist exhaustion for each additional period on the road.", fr: "Les personnages qui voyagent au-delà de la durée quotidienne normale risquent l'épuisement à chaque période supplémentaire."}
  en: ["we don't camp, we keep walking all night", "twelve hours on the road, what's the toll", "can we push on a bit after a full day", "no stopping until we reach the fort", "they want to do two days' hike in one", "my feet are bleeding but we press on"]
  fr: ["on campe pas, on continue toute la nuit", "quatorze heures de route d'affilée, on risque quoi", "on pousse encore un peu après l'étape", "ils veulent doubler l'étape pour les rattraper", "pas de halte avant le col", "on marche jusqu'à tomber de fatigue"]

rough_travel:
  names: {en: ["difficult terrain", "wilderness travel"], fr: ["terrain difficile", "voyage en milieu sauvage"]}
  rule: {en: "Dense forest, swamp, mountains and similar ground reduce the distance that travellers can cover in a given time.", fr: "Les forêts denses, marais, montagnes et terrains semblables réduisent la distance que les voyageurs parcourent en un temps donné."}
  en: ["we leave the road and cut through the swamp", "how much does the jungle slow us", "is the mountain pass quicker than going round", "trudging through waist-deep snow all day", "there's no trail, just brambles for miles", "crossing the dunes on foot takes how long"]
  fr: ["on quitte la route pour couper par les marais", "la jungle nous ralentit de combien", "passer par la montagne, ça rallonge beaucoup", "de la neige jusqu'aux cuisses toute la journée", "pas de sentier, que des ronces sur des lieues", "on patauge dans la boue depuis ce matin"]

mounts_vehicles:
  names: {en: ["mounts and vehicles", "mounted travel"], fr: ["montures et véhicules", "voyage à cheval"]}
  rule: {en: "Mounts and drawn vehicles have listed prices, speeds and loads, and can shorten a journey or haul cargo.", fr: "Les montures et véhicules ont un prix, une vitesse et une charge, et peuvent abréger un trajet ou transporter du fret."}
  en: ["do we get there sooner on horseback", "how much can the mule haul", "I gallop flat out, how long will she last", "what's a wagon and two oxen cost", "I want armour and a saddle for my pony", "we swap horses at every inn"]
  fr: ["à cheval on gagne combien de temps", "la mule peut trimballer combien", "je pars au triple galop, elle tient longtemps", "on achète une charrette pour le butin", "je veux une selle et une barde pour mon destrier", "ça coûte quoi de nourrir le poney"]

getting_lost:
  names: {en: ["navigation", "becoming lost"], fr: ["orientation", "se perdre", "s'égarer"]}
  rule: {en: "Travellers without a road or landmark must make a check to keep their course or stray from it.", fr: "Des voyageurs sans route ni repère doivent réussir un test pour garder leur cap, sous peine de s'égarer."}
  en: ["no map and thick fog, do we find the way", "haven't we passed this tree already", "I steer us by the stars", "our guide's dead, which way is north", "can we retrace our steps out of the caves", "the ranger failed, where do they end up"]
  fr: ["sans carte dans la brume, on retrouve le chemin", "on tourne en rond dans cette forêt, non", "je me repère aux étoiles", "le guide est mort, c'est par où le nord", "on sait revenir à l'entrée du labyrinthe", "ils ont dévié, ils arrivent où"]

marching_order:
  names: {en: ["marching order", "activities while travelling"], fr: ["ordre de marche", "activités en voyage"]}
  rule: {en: "The party sets an order of march and roles, which determine who notices and first meets a threat.", fr: "Le groupe fixe un ordre de marche et des rôles, qui déterminent qui remarque et rencontre d'abord une menace."}
  en: ["who's in front when we enter the tunnel", "can the guy at the back spot the ambush", "I draw the map as we go, still alert", "she scouts ahead of the rest", "can we walk two abreast here", "who does which job on the trek"]
  fr: ["qui passe devant dans le couloir", "celui qui ferme la file voit le danger", "je dessine le plan en avançant, je surveille aussi", "elle part en éclaireuse devant nous", "on met le mage au milieu", "qui s'occupe de quoi pendant le trajet"]

foraging:
  names: {en: ["foraging", "hunting"], fr: ["chercher de la nourriture", "chasse et cueillette"]}
  rule: {en: "A character may search the wilderness for food and water, with a yield depending on the region and a check.", fr: "Un personnage peut chercher eau et nourriture dans la nature, avec un rendement dépendant de la région et d'un test."}
  en: ["I set snares for rabbits", "can we live off the land out here", "she goes looking for a spring", "I fish while the others rest", "how many mouths does that deer feed", "packs are empty, any berries around"]
  fr: ["je pose des collets pour le dîner", "on peut vivre sur le pays", "elle cherche un point d'eau", "je vais pêcher pendant la pause", "ce sanglier nous fait combien de repas", "je ramasse des champignons en chemin"]

camp_watch:
  names: {en: ["making camp", "keeping watch"], fr: ["monter le camp", "tours de garde", "bivouac"]}
  rule: {en: "A party that camps in dangerous country assigns watches, and the sentry may detect anything approaching during the night.", fr: "Un groupe qui campe en territoire dangereux répartit les tours de garde, et la sentinelle peut détecter ce qui approche."}
  en: ["who stays up while the rest sleep", "I take the second shift by the fire", "something creeps up on the tents at midnight", "does standing guard spoil my night's sleep", "we bed down in the dungeon and spike the door", "nobody stayed awake, what happens"]
  fr: ["qui veille pendant que les autres dorment", "je prends le deuxième quart", "un truc rôde autour des tentes", "faire le guet, ça gâche ma nuit", "on s'installe dans la grotte jusqu'au matin", "la sentinelle pique du nez"]

random_encounters:
  names: {en: ["random encounters", "wandering monsters", "dungeon events"], fr: ["rencontres aléatoires", "monstres errants"]}
  rule: {en: "At regular intervals or after noise, the game master rolls to determine whether creatures come upon the party.", fr: "À intervalles réguliers ou après du bruit, le meneur lance un dé pour savoir si des créatures surviennent."}
  en: ["they're making a racket, does anything show up", "do we run into anyone on the road", "how often do I check for trouble down here", "they've dawdled an hour in the crypt", "what's roaming these woods tonight", "how far off is the thing when they meet it"]
  fr: ["ils font un boucan pas possible, ça attire du monde", "on croise quelqu'un sur la route", "je tire tous les combien pour voir si ça débarque", "ils traînent depuis une heure dans la crypte", "qu'est-ce qui leur tombe dessus dans les collines", "les bestioles surgissent à quelle distance"]

time_tracking:
  names: {en: ["time", "exploration turns"], fr: ["le temps", "tours d'exploration", "écoulement du temps"]}
  rule: {en: "Time is tracked in rounds, minutes, turns, hours or days according to the scale of the activity.", fr: "Le temps se compte en rounds, minutes, tours, heures ou jours selon l'échelle de l'activité."}
  en: ["how long did clearing that room take", "how many rounds make a minute", "how do I keep the clock running underground", "what can we get done in ten minutes", "is it still daylight when we come out", "how many corridors do we cover in an hour"]
  fr: ["ça nous a pris combien de fouiller la salle", "une minute, ça fait combien de rounds", "je compte les heures comment dans le donjon", "on a le temps de faire quoi en dix minutes", "il est quelle heure quand on ressort", "on explore combien de couloirs avant midi"]

long_jump:
  names: {en: ["long jump", "jumping"], fr: ["saut en longueur", "sauter"]}
  rule: {en: "The horizontal distance that a creature can jump depends on its Strength and on whether it has a run-up.", fr: "La distance horizontale qu'une créature franchit d'un saut dépend de sa Force et de son élan."}
  en: ["can I clear a fifteen foot gap", "I leap from this roof to the next", "no room for a run-up, how far do I get", "she hops from the dock to the departing boat", "can the dwarf make it over the pit", "I hurdle the ditch in full armour"]
  fr: ["je peux franchir une crevasse de quatre mètres", "je bondis d'un toit à l'autre", "sans élan je vais jusqu'où", "elle s'élance du quai vers la barque", "le nain passe par-dessus la fosse", "il manque un bout du pont, je tente le coup"]

high_jump:
  names: {en: ["high jump", "jumping"], fr: ["saut en hauteur", "sauter"]}
  rule: {en: "The height that a creature can jump and reach depends on its Strength, its size and its run-up.", fr: "La hauteur qu'une créature atteint en sautant dépend de sa Force, de sa taille et de son élan."}
  en: ["can I grab the ledge ten feet up", "I spring up to catch the ladder's bottom rung", "how far off the ground can I get", "she tries to snatch the key off the ceiling hook", "I hop straight onto the wagon roof", "can the gnome reach that branch with a leap"]
  fr: ["j'attrape le rebord à trois mètres", "je bondis pour choper le bas de l'échelle", "je décolle de combien à pieds joints", "elle veut toucher le plafond", "bras tendus, j'atteins la branche", "il a assez de détente pour le balcon"]

climbing:
  names: {en: ["climbing", "scaling walls"], fr: ["escalade", "grimper"]}
  rule: {en: "Climbing costs extra movement, and a sheer or slippery surface may require a check to avoid falling.", fr: "L'escalade coûte du déplacement supplémentaire, et une paroi lisse ou glissante peut exiger un test pour ne pas tomber."}
  en: ["I go up the ivy to her window", "how fast can I get up this cliff", "the wall's wet and has no handholds", "do I need to roll with a knotted rope", "she shins up the mast", "we rappel down the well"]
  fr: ["je monte par le lierre jusqu'à la fenêtre", "il me faut combien de temps pour gravir la falaise", "le mur est trempé et sans prises", "avec un grappin faut quand même un jet", "elle monte en haut du chêne", "on descend en rappel dans le puits"]

swimming:
  names: {en: ["swimming"], fr: ["nage", "natation"]}
  rule: {en: "Swimming costs extra movement, and rough water or a heavy load may require a check to make progress.", fr: "La nage coûte du déplacement supplémentaire, et des eaux agitées ou une lourde charge peuvent exiger un test."}
  en: ["I dive in and head for the far bank", "does he sink in plate mail", "the current's dragging her toward the falls", "how fast am I in the water", "I tow the unconscious kid to shore", "we cross the moat without a boat"]
  fr: ["je plonge et je rejoins l'autre rive", "en cotte de mailles il coule à pic", "le courant l'emporte vers les rapides", "j'avance de combien dans la flotte", "je ramène le mousse jusqu'à la plage", "on traverse les douves à la brasse"]

falling:
  names: {en: ["falling", "fall damage"], fr: ["chute", "dégâts de chute"]}
  rule: {en: "A creature that falls takes damage on landing in proportion to the height, and may end up prone.", fr: "Une créature qui chute subit à l'impact des dégâts proportionnels à la hauteur et peut finir à terre."}
  en: ["he got knocked off the battlements, how bad", "the floor gives way and she drops two storeys", "my flight runs out way above the trees", "does landing in the lake soften it", "I lose my grip near the top", "would I survive stepping off the airship"]
  fr: ["il bascule du rempart, il prend combien", "le plancher cède, deux étages plus bas", "mon vol s'arrête en plein ciel", "atterrir dans l'eau, ça amortit", "elle lâche prise et s'écrase en bas", "je me jette du clocher, je survis"]

breath:
  names: {en: ["suffocating", "holding breath", "drowning"], fr: ["asphyxie", "suffocation", "retenir son souffle", "noyade"]}
  rule: {en: "A creature can hold its breath for a time based on Constitution, after which it begins to suffocate.", fr: "Une créature retient son souffle pendant une durée liée à sa Constitution, après quoi elle commence à suffoquer."}
  en: ["how long can I stay under", "the room's flooded to the ceiling", "he's buried alive and the air's running out", "I try not to inhale while crossing the smoke", "she's being strangled, when does she black out", "the tentacle holds me at the bottom of the pool"]
  fr: ["je tiens combien de temps en apnée", "la salle est inondée jusqu'au plafond", "enfermé dans le cercueil, il manque d'air", "je traverse la fumée sans respirer", "on lui maintient la tête sous l'eau", "elle boit la tasse et remonte pas"]

hunger:
  names: {en: ["food and water", "starvation", "deprivation"], fr: ["nourriture et eau", "faim", "privation"]}
  rule: {en: "A character who goes without enough food for too long suffers exhaustion and cannot recover until fed.", fr: "Un personnage privé trop longtemps de nourriture subit de l'épuisement et ne récupère pas avant d'avoir mangé."}
  en: ["we haven't eaten in three days", "can we stretch supplies by halving meals", "the rats got all our provisions", "how much grub do we need for the trip", "they leave him in the cell with no meals", "I skip dinner, does it matter"]
  fr: ["on a rien avalé depuis trois jours", "on se serre la ceinture avec des demi-portions", "les rats ont bouffé toutes les provisions", "faut prévoir combien de vivres", "il a le ventre vide au fond du cachot", "je jeûne une semaine, je risque quoi"]

thirst:
  names: {en: ["water", "dehydration"], fr: ["eau", "soif", "déshydratation"]}
  rule: {en: "A character needs a daily amount of water, more in hot weather, and suffers exhaustion without it.", fr: "Un personnage a besoin d'eau chaque jour, davantage par temps chaud, et subit de l'épuisement s'il en manque."}
  en: ["our skins are empty and the oasis is days off", "how much do we each need to drink", "adrift at sea with nothing but brine", "the well's dry, how long do we last", "four of us sharing one canteen", "she's parched, not a sip since yesterday"]
  fr: ["les gourdes sont vides et l'oasis est loin", "faut boire combien par jour", "à la dérive sans une goutte potable", "le puits est à sec, on tient combien", "une seule outre pour quatre", "il a le gosier sec depuis hier"]

sleep_loss:
  names: {en: ["going without sleep", "exhaustion", "fatigue"], fr: ["manque de sommeil", "épuisement", "fatigue"]}
  rule: {en: "Lack of rest and prolonged hardship inflict cumulative fatigue, which imposes penalties until the character rests properly.", fr: "Le manque de repos et les épreuves prolongées infligent une fatigue cumulative, pénalisante jusqu'à un vrai repos."}
  en: ["we pull an all-nighter at the stakeout", "third day awake, what does that do to me", "nightmares kept her up until dawn", "he's dead on his feet, any penalties", "how do I stop being so worn out", "can I just never go to bed"]
  fr: ["on fait nuit blanche pour surveiller la maison", "trois jours sans fermer l'œil, ça fait quoi", "les cauchemars l'ont tenue éveillée", "il est crevé, il a des malus", "comment je récupère quand je suis lessivé", "je peux me passer de dormir"]

light_sources:
  names: {en: ["light sources", "torches and lanterns"], fr: ["sources de lumière", "torches et lanternes", "éclairage"]}
  rule: {en: "Each light source illuminates a given radius and burns for a limited time before it must be replaced.", fr: "Chaque source de lumière éclaire un rayon donné et brûle un temps limité avant de devoir être remplacée."}
  en: ["how far down the hall does my torch reach", "is the lamp about to run out of oil", "all we've got is one candle", "can I shutter it so they don't see the glow", "how many torches for a day underground", "does the draught blow out our flame"]
  fr: ["ma torche porte jusqu'où dans la caverne", "il reste de l'huile dans la lampe", "on a juste une bougie pour tout le monde", "je rabats le volet pour masquer la lueur", "ça brûle combien de temps ce machin", "le courant d'air souffle notre flamme"]

darkness:
  names: {en: ["vision and light", "obscured areas", "darkness"], fr: ["vision et lumière", "visibilité réduite", "ténèbres"]}
  rule: {en: "Dim light, fog or foliage hinders sight, while darkness or dense obscurement blocks vision entirely.", fr: "Une lumière faible, la brume ou le feuillage gênent la vue, tandis que les ténèbres la bloquent entièrement."}
  en: ["it's pitch black, what can the human do", "can I make anything out by moonlight", "the fog's so thick I can't see my hand", "we grope along after the lamp dies", "does dusk make spotting things harder", "peering through dense leaves at the camp"]
  fr: ["il fait noir comme dans un four", "au clair de lune je distingue quoi", "une purée de pois, on voit rien", "on avance à tâtons, la lampe est morte", "dans la pénombre c'est plus dur de repérer", "la fumée nous bouche la vue"]

special_senses:
  names: {en: ["darkvision", "blindsight", "truesight", "infravision"], fr: ["vision dans le noir", "vision aveugle", "vision parfaite", "infravision"]}
  rule: {en: "Special senses let a creature perceive within a given range despite darkness, invisibility or illusion.", fr: "Des sens spéciaux permettent de percevoir dans un rayon donné malgré l'obscurité, l'invisibilité ou les illusions."}
  en: ["I'm a dwarf, do I even need a torch", "can the elf tell colours with no light", "does the bat know where I am anyway", "can she read in the unlit crypt", "the worm feels our footsteps through the ground", "does the angel see through my illusion"]
  fr: ["je suis nain, j'ai besoin d'une torche", "l'elfe distingue les couleurs sans lumière", "la chauve-souris me repère quand même", "elle est nyctalope, ça porte à combien", "le ver sent nos pas dans le sol", "ce démon voit à travers mon illusion"]

weather:
  names: {en: ["weather", "strong wind", "heavy precipitation"], fr: ["météo", "climat", "vent fort", "intempéries"]}
  rule: {en: "Weather is chosen or rolled each day; wind and heavy rain hamper perception, flames, missiles and travel.", fr: "La météo est choisie ou tirée chaque jour ; vent et fortes pluies gênent perception, flammes, projectiles et voyage."}
  en: ["what's the sky like this morning", "it's bucketing down, does that change anything", "a gale is howling across the moor", "a sandstorm rolls over the caravan", "is there a table for rain or shine", "we're caught in the open by thunder and hail"]
  fr: ["il fait quel temps aujourd'hui", "il pleut des cordes, ça nous gêne", "ça souffle à décorner les bœufs", "une tempête de sable arrive sur la caravane", "je tire au dé s'il fait beau", "l'orage nous surprend en rase campagne"]

extreme_cold:
  names: {en: ["extreme cold", "frigid water", "hypothermia"], fr: ["froid extrême", "eau glaciale", "hypothermie"]}
  rule: {en: "Creatures exposed to severe cold without protection must periodically resist or suffer exhaustion or damage.", fr: "Les créatures exposées sans protection à un froid intense doivent régulièrement résister ou subir épuisement ou dégâts."}
  en: ["a night in the blizzard with no furs", "he went through the ice into the lake", "do I get frostbite up on the glacier", "we're soaked and it's below freezing", "does a winter cloak keep me safe", "no firewood and my teeth are chattering"]
  fr: ["une nuit dans le blizzard sans fourrure", "la glace cède, il finit dans le lac", "je risque des engelures là-haut", "on est trempés et il gèle à pierre fendre", "un gros manteau suffit à me protéger", "on se les caille sans feu"]

extreme_heat:
  names: {en: ["extreme heat", "heatstroke"], fr: ["chaleur extrême", "insolation"]}
  rule: {en: "Creatures exposed to severe heat must periodically resist exhaustion, especially when wearing heavy armour or lacking water.", fr: "Les créatures exposées à une chaleur intense doivent régulièrement résister à l'épuisement, surtout en armure lourde ou sans eau."}
  en: ["crossing the desert at noon in full plate", "it's like an oven inside this volcano", "does the sun get to us with no shade", "she's sweating buckets and getting dizzy", "should we walk by night to stay cool", "hours in the fire giants' forge"]
  fr: ["le désert à midi en harnois", "c'est une fournaise dans ce volcan", "le soleil tape et y a pas d'ombre", "elle cuit sous son casque", "on marche de nuit pour éviter la canicule", "des heures en plein cagnard, on risque quoi"]

natural_hazards:
  names: {en: ["wilderness hazards", "quicksand", "avalanches", "high altitude"], fr: ["dangers naturels", "sables mouvants", "avalanches", "haute altitude"]}
  rule: {en: "Natural hazards such as quicksand, thin ice or rockslides require a check or save to avoid or escape.", fr: "Les dangers naturels comme les sables mouvants, la glace fine ou les éboulements exigent un jet pour y échapper."}
  en: ["I'm sinking into the bog up to my waist", "the whole snowy slope comes down on us", "will the frozen pond hold my weight", "the air's so thin on this peak", "the mine tunnel caves in", "the ground shakes and cracks open"]
  fr: ["je m'enlise jusqu'à la taille", "tout un pan de neige nous dévale dessus", "l'étang gelé va supporter mon poids", "on a le mal des montagnes au sommet", "la galerie s'effondre sur nous", "la terre tremble et se fend"]

fire_hazard:
  names: {en: ["fire", "burning", "lava", "improvised damage"], fr: ["feu", "prendre feu", "lave", "dégâts improvisés"]}
  rule: {en: "Contact with flames or another harmful environment deals damage according to its severity, repeated while exposure lasts.", fr: "Le contact des flammes ou d'un milieu nocif inflige des dégâts selon sa gravité, répétés tant que dure l'exposition."}
  en: ["I run into the blazing barn for the kid", "my cloak's alight, how do I put it out", "he steps in molten rock", "how much does a vat of acid hurt", "we torch the place, how fast does it spread", "she walks barefoot over hot coals"]
  fr: ["je fonce dans la grange en flammes", "ma cape crame, je me roule par terre", "il met le pied dans le magma", "une cuve d'acide, ça fait mal comment", "l'incendie gagne l'étage où on dort", "elle reçoit un chaudron d'eau bouillante"]

finding_traps:
  names: {en: ["detecting traps", "finding traps"], fr: ["détecter les pièges", "trouver les pièges"]}
  rule: {en: "A character may notice a trap by inspecting the area or succeeding on a check before it is triggered.", fr: "Un personnage peut repérer un piège en inspectant les lieux ou en réussissant un test avant son déclenchement."}
  en: ["I check the chest for anything nasty", "I prod the floor ahead with my pole", "does she spot the tripwire", "this hallway looks way too clean", "any little holes in the walls", "I look the handle over before touching it"]
  fr: ["je vérifie que le coffre est pas trafiqué", "je sonde le sol avec ma perche", "elle voit le fil tendu", "ce couloir est trop tranquille, je me méfie", "y a des petits trous dans les murs", "j'inspecte la poignée avant d'y toucher"]

disarming_traps:
  names: {en: ["disarming traps", "disabling a trap"], fr: ["désamorcer un piège", "désarmer les pièges"]}
  rule: {en: "A discovered trap can be disabled with suitable tools and a check; failure may set it off.", fr: "Un piège découvert peut être neutralisé avec des outils adaptés et un test ; un échec peut le déclencher."}
  en: ["I wedge the pressure plate with a spike", "can I snip the wire safely", "she tries to remove the needle from the latch", "I jam the gears of the swinging blade", "if I slip does it go off in my face", "can the wizard scratch out the warding rune"]
  fr: ["je cale la dalle avec un piton", "je coupe le fil tout doucement", "elle retire l'aiguille du fermoir", "je bloque l'engrenage de la lame", "si je me loupe ça me pète à la figure", "le mage peut neutraliser la rune"]

trap_effects:
  names: {en: ["traps", "triggering a trap", "trap damage"], fr: ["pièges", "déclenchement d'un piège", "effets des pièges"]}
  rule: {en: "A triggered trap makes an attack or forces a save, with damage set by its severity.", fr: "Un piège déclenché porte une attaque ou impose une sauvegarde, avec des dégâts fixés par sa dangerosité."}
  en: ["he stepped on the plate, click, now what", "darts shoot out of the walls", "the floor opens onto spikes", "a boulder comes rolling down the passage", "how deadly should my scything blade be", "we rig a net above the path for the bandits"]
  fr: ["il a marché sur la dalle, clic", "des fléchettes jaillissent des murs", "une trappe s'ouvre sur des pieux", "une énorme boule dévale le couloir", "je règle comment ma lame cachée pour des débutants", "on creuse une fosse camouflée pour les bandits"]

locks:
  names: {en: ["picking locks", "thieves' tools", "locks"], fr: ["crocheter une serrure", "outils de voleur", "serrures"]}
  rule: {en: "Opening a lock without its key requires thieves' tools and a successful check against the lock's difficulty.", fr: "Ouvrir une serrure sans sa clé exige des outils de voleur et un test réussi contre sa difficulté."}
  en: ["no key, can the rogue get it open", "I try the padlock with a hairpin", "how long to crack the strongbox", "do my picks snap if I fail", "can the fighter borrow her tools and try", "I jiggle the tumblers on the cell door"]
  fr: ["on a pas la clé, la voleuse peut ouvrir", "je tente le cadenas avec une épingle", "combien de temps pour venir à bout du coffre-fort", "mon rossignol casse si je rate", "c'est verrouillé, je sors mes crochets", "je trifouille la porte de la cellule"]

forcing_doors:
  names: {en: ["forcing doors", "stuck doors"], fr: ["enfoncer une porte", "portes bloquées"]}
  rule: {en: "A stuck, barred or locked door can be forced with a Strength check, aided by suitable tools.", fr: "Une porte coincée, barrée ou verrouillée peut être forcée par un test de Force, facilité par des outils adaptés."}
  en: ["I kick it in with my boot", "he takes a run and shoulders the oak door", "does a crowbar help with the swollen hatch", "it's barred from the other side", "we use the bench as a battering ram", "how loud is busting through"]
  fr: ["je la défonce d'un coup de pied", "il y va à l'épaule", "le pied-de-biche aide pour la trappe coincée", "c'est barricadé de l'autre côté", "on prend le banc comme bélier", "je fais sauter les gonds"]

secret_doors:
  names: {en: ["secret doors", "concealed passages"], fr: ["portes secrètes", "passages secrets", "portes dérobées"]}
  rule: {en: "Finding a secret door requires searching the right place, and opening it may require discovering its mechanism.", fr: "Trouver une porte secrète exige de fouiller au bon endroit, et l'ouvrir peut demander d'en découvrir le mécanisme."}
  en: ["I knock on the walls listening for hollow spots", "there must be a way behind this bookcase", "I pull every candlestick in the room", "the footprints end at a blank wall", "does the elf sense the hidden opening walking by", "I feel for a draught along the stones"]
  fr: ["je tape aux murs pour voir si ça sonne creux", "y a forcément un truc derrière la bibliothèque", "je tire sur tous les chandeliers", "les traces s'arrêtent devant la paroi", "je regarde derrière la tapisserie", "je cherche un courant d'air entre les pierres"]

breaking_objects:
  names: {en: ["objects", "breaking objects", "object hit points"], fr: ["objets", "briser un objet", "solidité des objets"]}
  rule: {en: "An object has an armour class and hit points based on material and size, and breaks when they run out.", fr: "Un objet possède une classe d'armure et des points de vie selon sa matière et sa taille, et peut être détruit."}
  en: ["I hack at the rope bridge until it goes", "how many whacks to smash the chest", "can I shoot through the chain", "she takes a hammer to the crystal", "how tough is a brick wall", "does poison do anything to a statue"]
  fr: ["je tranche les cordes du pont", "combien de coups de hache pour éclater le coffre", "je tire sur la chaîne pour la rompre", "elle fracasse le miroir à la masse", "un mur de briques, ça encaisse combien", "je veux démolir l'idole de pierre"]

bonds:
  names: {en: ["manacles", "rope", "escaping bonds"], fr: ["menottes", "corde", "se libérer de ses liens"]}
  rule: {en: "A bound creature may slip or burst its restraints with a successful Dexterity or Strength check.", fr: "Une créature attachée peut se défaire de ses liens ou les rompre par un test de Dextérité ou de Force."}
  en: ["we tie the bandit to a chair, will it hold", "I wriggle my wrists out of the cuffs", "can he just flex and snap the cords", "how good is my knot", "she wakes up shackled to the wall", "I saw at my bindings with a shard"]
  fr: ["on ligote le bandit, ça va tenir", "je me tortille pour sortir des fers", "il fait péter ses cordes en forçant", "mon nœud est solide ou pas", "elle se réveille enchaînée au mur", "on le saucissonne pour la nuit"]

poison:
  names: {en: ["poisons", "poison effects", "antitoxin"], fr: ["poisons", "empoisonnement", "antidote"]}
  rule: {en: "A creature exposed to poison by injury, contact, inhalation or ingestion must save or suffer its effects.", fr: "Une créature exposée à un poison par blessure, contact, inhalation ou ingestion doit réussir une sauvegarde ou en subir les effets."}
  en: ["the wine was spiked and he drank it all", "a viper bit me, what now", "green gas hisses out of the vents", "is there anything she can take against the venom", "there was something smeared on the doorknob", "how long before the hemlock kicks in"]
  fr: ["le vin était drogué et il a tout bu", "une vipère m'a mordu au mollet", "un gaz verdâtre sort des grilles", "elle peut prendre un truc contre le venin", "y avait une substance sur la poignée", "la ciguë agit au bout de combien de temps"]

using_poison:
  names: {en: ["applying poison", "harvesting poison", "buying poison"], fr: ["appliquer un poison", "récolter du poison", "acheter du poison"]}
  rule: {en: "Poison may be bought, harvested or prepared by the dose, and stays potent on a weapon for a limited time.", fr: "Le poison s'achète, se récolte ou se prépare par dose, et reste actif sur une arme un temps limité."}
  en: ["I coat my dagger with the black stuff", "can I milk the dead spider's fangs", "how many arrows does one vial cover", "where do I get something to kill a duke quietly", "does it dry off my blade", "she brews nightshade into a paste"]
  fr: ["j'enduis ma dague avec la fiole", "je récupère le venin de l'araignée morte", "une dose, ça fait combien de flèches", "où je trouve de l'arsenic en ville", "ça sèche au bout de combien sur la lame", "elle prépare une décoction de belladone"]

disease:
  names: {en: ["diseases", "infection"], fr: ["maladies", "infection", "contagion"]}
  rule: {en: "A creature exposed to a disease must save or become infected, with symptoms appearing after an incubation period.", fr: "Une créature exposée à une maladie doit réussir une sauvegarde ou être infectée, les symptômes apparaissant après incubation."}
  en: ["the rat bite is starting to fester", "we waded through sewage with open cuts", "can I catch what the villagers have", "she wakes with a fever and spots", "how does he get over the plague", "I drank from the stagnant pond"]
  fr: ["la morsure du rat commence à suppurer", "on a pataugé dans les égouts avec nos plaies", "je peux choper ce qu'ont les villageois", "elle se réveille fiévreuse et couverte de boutons", "comment il guérit de la peste", "j'ai bu l'eau croupie de la mare"]

madness:
  names: {en: ["madness", "insanity"], fr: ["folie", "démence"]}
  rule: {en: "Terrible experiences or magic can inflict short-term, long-term or indefinite madness, with effects determined on a table.", fr: "Des expériences terribles ou la magie peuvent infliger une folie passagère, durable ou permanente, aux effets tirés sur une table."}
  en: ["he read the forbidden book and his mind snapped", "how long does she keep babbling", "what quirk does he get from staring into the void", "can we cure the wizard's paranoia", "the whispers are driving me out of my head", "she's been seeing things since the ritual"]
  fr: ["il a lu le livre interdit et il disjoncte", "elle délire pendant combien de temps", "quelle manie il récolte après avoir vu l'abîme", "on peut soigner sa paranoïa", "les murmures me font perdre la boule", "il a des hallucinations depuis le rituel"]

sanity:
  names: {en: ["sanity", "stress", "horror checks"], fr: ["santé mentale", "stress", "test d'horreur"]}
  rule: {en: "A sanity or stress score erodes when a character faces horrors, with lasting consequences when it is exhausted.", fr: "Une valeur de santé mentale ou de stress s'érode face aux horreurs, avec des séquelles lorsqu'elle est épuisée."}
  en: ["is there a meter for how shaken we are", "they find the pile of flayed bodies, any mental toll", "I want a Cthulhu-style gauge for their minds", "how many points do I lose seeing that thing", "weeks in the dark are fraying her nerves", "how do I get my composure back in town"]
  fr: ["y a une jauge pour les nerfs qui lâchent", "ils découvrent le charnier, ça les marque", "je veux un compteur façon Cthulhu", "je perds combien de points en voyant cette chose", "elle craque après des semaines sous terre", "comment je me remets du traumatisme"]

curses:
  names: {en: ["curses", "lycanthropy", "removing a curse"], fr: ["malédictions", "lycanthropie", "lever une malédiction"]}
  rule: {en: "A curse imposes a lasting supernatural affliction until it is lifted by magic or by meeting a stated condition.", fr: "Une malédiction impose une affliction surnaturelle durable jusqu'à sa levée par la magie ou par une condition précise."}
  en: ["the werewolf bit me, will I turn", "the hag put the evil eye on her", "how do we get this hex off him", "it's the full moon and I feel itchy", "we robbed the tomb and now nothing goes right", "can a priest undo what the mummy did"]
  fr: ["le loup-garou m'a mordu, je vais me transformer", "la sorcière lui a jeté le mauvais œil", "comment on le désenvoûte, ce pauvre gars", "c'est la pleine lune et ça me gratte", "depuis qu'on a pillé le tombeau tout va mal", "un prêtre peut défaire ce qu'a fait la momie"]

alcohol:
  names: {en: ["drunkenness", "intoxication", "drugs"], fr: ["ivresse", "alcool", "drogues"]}
  rule: {en: "A character who consumes alcohol or drugs must resist with Constitution or suffer penalties until the effect wears off.", fr: "Un personnage qui consomme alcool ou drogue doit résister avec sa Constitution ou subir des malus temporaires."}
  en: ["I try to drink the dwarf under the table", "six ales in, am I wasted", "does she have a hangover this morning", "he smokes the strange lotus", "can I get hooked on this stuff", "we ply the guard with brandy"]
  fr: ["je défie le nain à la picole", "six pintes, je suis bourré ou pas", "elle a la gueule de bois ce matin", "il fume l'herbe bizarre du chaman", "je peux devenir accro à ce truc", "on fait boire le garde jusqu'à ce qu'il roule"]

carrying_capacity:
  names: {en: ["carrying capacity", "lifting and carrying"], fr: ["capacité de charge", "soulever et transporter"]}
  rule: {en: "Strength and size determine the maximum weight that a creature can carry, lift, push or drag.", fr: "La Force et la taille déterminent le poids maximal qu'une créature peut porter, soulever, pousser ou traîner."}
  en: ["can I sling the knocked-out dwarf over my shoulder", "how much loot can I walk out with", "we drag the gold statue to the exit", "is the anvil too heavy for her", "can the halfling haul as much as the orc", "could my owl fly off with the gnome"]
  fr: ["je peux prendre le nain évanoui sur mon dos", "j'embarque combien de kilos de butin", "on traîne la statue jusqu'à la sortie", "l'enclume est trop lourde pour elle", "le halfelin trimballe autant que l'orque", "mon aigle peut emporter le gnome"]

encumbrance:
  names: {en: ["encumbrance", "load"], fr: ["encombrement", "surcharge"]}
  rule: {en: "A character whose load exceeds certain thresholds moves more slowly and suffers penalties on physical rolls.", fr: "Un personnage dont la charge dépasse certains seuils se déplace moins vite et subit des malus aux jets physiques."}
  en: ["I'm loaded like a mule, am I slower", "does all this junk hurt my rolls", "three suits of armour in his backpack, really", "I drop my pack to run faster", "she's just over her limit, what happens", "do thousands of coins weigh me down"]
  fr: ["je suis chargé comme un mulet, ça me ralentit", "tout ce barda me donne des malus", "il a trois armures dans son sac, sérieux", "je largue mon paquetage pour courir", "elle dépasse un peu sa limite", "des milliers de pièces, ça pèse"]

inventory_slots:
  names: {en: ["inventory", "item slots", "container capacity"], fr: ["inventaire", "emplacements d'objets", "contenance"]}
  rule: {en: "A character has limited room for items; bulky objects take more space and small ones may be bundled.", fr: "Un personnage dispose d'une place limitée pour ses objets ; les plus volumineux en prennent davantage, les petits se regroupent."}
  en: ["my sheet's full, can I still take the idol", "does a ladder take one line or two", "do ten candles count as one thing", "how much fits in a backpack", "what must I drop to make room", "does what I'm wearing use up space"]
  fr: ["ma fiche est pleine, je peux prendre l'idole", "une échelle, ça prend une case ou deux", "dix bougies comptent pour un seul truc", "il rentre quoi dans un sac à dos", "je jette quoi pour faire de la place", "ce que j'ai sur moi occupe une ligne"]

supplies:
  names: {en: ["usage die", "consumables", "uses of gear"], fr: ["dé d'usage", "consommables", "utilisations"]}
  rule: {en: "Consumable supplies are tracked by uses or by a die that shrinks until the item is spent.", fr: "Les consommables sont suivis par des utilisations ou par un dé qui diminue jusqu'à épuisement de l'objet."}
  en: ["do I have to count every bandage", "have we run out of oil yet", "I rolled a one for my rations, now what", "do I happen to have chalk in my kit", "how many goes are left in this bundle", "when do I tick off a box of supplies"]
  fr: ["faut que je compte chaque bandage", "il nous reste encore de l'huile", "j'ai fait un sur mes rations, il se passe quoi", "j'aurais pas une craie au fond du sac", "je peux m'en servir encore combien de fois", "quand est-ce que je coche une case de matériel"]

wear_repair:
  names: {en: ["repairs", "item quality", "equipment damage"], fr: ["réparations", "usure du matériel", "qualité des objets"]}
  rule: {en: "Weapons and armour may lose quality through damage and can be repaired for a share of their price.", fr: "Armes et armures peuvent se dégrader et se réparent contre une fraction de leur prix."}
  en: ["my sword's all notched, can the smith fix it", "the ooze ate holes in her mail", "does gear ever wear out", "I patch my shield by the campfire", "what's it cost to hammer out these dents", "the bow snapped, is it done for"]
  fr: ["mon épée est ébréchée, le forgeron peut la reprendre", "la vase a rongé sa cotte", "le matos finit par s'abîmer", "je rafistole mon bouclier au bivouac", "combien pour décabosser ma cuirasse", "l'arc a cassé, il est fichu"]

coinage:
  names: {en: ["coinage", "currency", "exchange rates"], fr: ["monnaie", "pièces", "taux de change"]}
  rule: {en: "Coins of different metals convert into one another at fixed rates and have a standard weight.", fr: "Les pièces de différents métaux se convertissent entre elles à taux fixe et ont un poids standard."}
  en: ["how many silvers make a gold", "what on earth is electrum worth", "can the barman break a platinum", "we found four thousand coppers, is that much", "is one gold a lot to a peasant", "I need change to split this five ways"]
  fr: ["une pièce d'or, ça fait combien d'argent", "ça vaut quoi l'électrum au juste", "le tavernier peut me rendre sur du platine", "quatre mille cuivres, c'est beaucoup", "un écu, c'est une fortune pour un paysan", "je convertis toute ma ferraille en or"]

buying_gear:
  names: {en: ["adventuring gear", "equipment prices"], fr: ["équipement d'aventurier", "prix du matériel", "liste d'équipement"]}
  rule: {en: "Common equipment can be bought in settlements at listed prices, subject to local availability.", fr: "L'équipement courant s'achète dans les localités aux prix indiqués, selon la disponibilité locale."}
  en: ["how much for fifty feet of rope", "we go shopping before heading out", "would this hamlet stock a spyglass", "what comes in the explorer's bundle", "can I afford a tent and a shovel", "I need a new crossbow, what's the damage"]
  fr: ["c'est combien quinze mètres de corde", "on fait les courses avant de partir", "ce hameau vend des longues-vues", "y a quoi dans le sac d'explorateur", "j'ai de quoi me payer une tente", "je passe à l'échoppe refaire le plein"]

selling:
  names: {en: ["selling treasure", "selling equipment", "trade goods"], fr: ["vendre un trésor", "revente d'équipement", "marchandises"]}
  rule: {en: "Used equipment sells for a fraction of its price, whereas gems, art and trade goods keep their value.", fr: "L'équipement d'occasion se revend une fraction de son prix, tandis que gemmes, œuvres d'art et marchandises gardent leur valeur."}
  en: ["what'll the smith give us for six goblin swords", "I want to cash in these rubies", "do I get full price for my old armour", "we need a fence for the stolen painting", "can we pay with bolts of silk", "who'd take this pile of loot off our hands"]
  fr: ["le forgeron nous reprend les épées des gobelins à combien", "je veux écouler ces rubis", "je récupère le prix plein sur ma vieille armure", "il nous faut un receleur pour le tableau", "on peut payer en sacs d'épices", "je refourgue tout le butin au marché"]

haggling:
  names: {en: ["haggling", "appraisal"], fr: ["marchandage", "estimation"]}
  rule: {en: "A character may estimate an item's value or negotiate its price with a check against the merchant.", fr: "Un personnage peut estimer la valeur d'un objet ou en négocier le prix par un test face au marchand."}
  en: ["can I talk him down to thirty", "is this pedlar ripping us off", "what's this necklace really worth", "I ask for a discount since we saved the town", "she pretends to walk away from the stall", "is the diamond real or glass"]
  fr: ["j'essaie de lui faire baisser son prix", "ce camelot est en train de nous arnaquer", "il vaut combien en vrai, ce collier", "je demande une ristourne, on a sauvé le village", "elle discute le tarif pendant une heure", "c'est un vrai diamant ou du toc"]

services:
  names: {en: ["services", "passage and tolls"], fr: ["services", "transport et péages"]}
  rule: {en: "Ordinary services such as messengers, coaches, ship passage and tolls are paid by distance or by the day.", fr: "Les services ordinaires comme messagers, diligences, traversées et péages se paient à la distance ou à la journée."}
  en: ["what's the fare to sail to the islands", "I send a runner with a letter", "we take the coach instead of walking", "how much does the ferryman want", "is there a fee at the city gate", "I pay a scribe to copy this"]
  fr: ["c'est combien la traversée jusqu'aux îles", "j'envoie un coursier porter la lettre", "on prend la diligence, c'est cher", "le passeur demande combien par tête", "faut payer pour franchir le pont", "je fais recopier ça par un scribe"]

spell_services:
  names: {en: ["spellcasting services", "temple healing"], fr: ["services magiques", "services d'incantation", "soins au temple"]}
  rule: {en: "A non-player spellcaster may cast a spell for a fee or favour that rises with the spell's level.", fr: "Un lanceur de sorts non joueur peut lancer un sort contre une somme ou un service croissant avec son niveau."}
  en: ["what does the temple charge to bring him back", "can we pay a mage to teleport us", "is there a priest in town who'd cure this", "we hire someone to examine the ring magically", "we're broke, would the druid do it for a favour", "going rate for a bit of divine healing"]
  fr: ["le temple prend combien pour le ramener à la vie", "on peut payer un mage pour nous téléporter", "y a un prêtre en ville qui guérirait ça", "je consulte une devineresse, c'est cher", "on est fauchés, le druide accepterait un service", "quel tarif pour me faire désenvoûter"]

lodging:
  names: {en: ["food, drink, and lodging", "inns"], fr: ["nourriture, boisson et hébergement", "auberges"]}
  rule: {en: "Meals, drink and a night's lodging have listed prices that vary with the quality of the establishment.", fr: "Les repas, les boissons et la nuitée ont des prix qui varient selon la qualité de l'établissement."}
  en: ["how much for a room and a hot bath", "I buy a round for the whole tavern", "we take the cheapest beds in town", "what's a bowl of stew go for", "she wants the finest suite and a banquet", "supper and stabling for five, what's the bill"]
  fr: ["c'est combien la chambre pour la nuit", "je paie ma tournée à toute la salle", "on dort au dortoir le moins cher", "un ragoût et une chope, ça fait combien", "elle veut la plus belle suite", "le tavernier apporte l'addition pour cinq"]

lifestyle:
  names: {en: ["lifestyle expenses", "cost of living", "upkeep"], fr: ["train de vie", "dépenses courantes", "niveau de vie"]}
  rule: {en: "Between adventures, characters pay a regular sum for their chosen standard of living, which affects their social contacts.", fr: "Entre les aventures, les personnages paient régulièrement le train de vie choisi, qui influe sur leurs fréquentations."}
  en: ["we winter in the city, what does that cost", "I live like a lord for a month", "can I sleep rough and spend nothing", "what's rent and groceries per week", "will nobles receive me if I live in a slum", "the ranger just camps in the woods between jobs"]
  fr: ["on passe l'hiver en ville, ça revient à combien", "je vis comme un prince pendant un mois", "je dors sous les ponts pour économiser", "le loyer et la bouffe, c'est combien par semaine", "les nobles me reçoivent si j'habite un taudis", "je retire combien pour le quotidien"]

hirelings:
  names: {en: ["hirelings", "retainers", "henchmen"], fr: ["employés", "recrues", "suivants", "mercenaires"]}
  rule: {en: "Characters may recruit skilled or unskilled followers, who serve for a daily wage or a share of treasure.", fr: "Les personnages peuvent recruter des suivants, qualifiés ou non, contre un salaire journalier ou une part du trésor."}
  en: ["we want some lad to hold the torch", "what does a sellsword ask per day", "can I find a guide in this village", "how many porters can I bring along", "does the bodyguard get a cut", "what stats has the guy we just took on"]
  fr: ["on cherche un gars pour porter la torche", "un spadassin, ça se paie combien par jour", "je peux embaucher un guide au village", "j'emmène combien de porteurs maximum", "le garde du corps veut sa part", "il a quelles stats, le type qu'on a engagé"]

loyalty:
  names: {en: ["loyalty", "hireling morale"], fr: ["loyauté", "moral des suivants"]}
  rule: {en: "A follower ordered into danger or badly treated tests loyalty and may refuse, desert or betray the employer.", fr: "Un suivant mis en danger ou maltraité teste sa loyauté et peut refuser, déserter ou trahir son employeur."}
  en: ["I order the porter to go in first", "we haven't paid the men in weeks", "will the squire stick around after that horror", "does our guide sell us out", "the crew's muttering about mutiny", "I give her a bonus to keep her sweet"]
  fr: ["j'ordonne au porteur de passer devant", "on a pas payé les gars depuis des semaines", "l'écuyer reste avec nous après ce carnage", "notre guide va nous vendre", "l'équipage parle de mutinerie dans notre dos", "je lui file une prime pour qu'elle reste fidèle"]

npc_reactions:
  names: {en: ["reaction rolls", "NPC attitudes", "social interaction"], fr: ["jet de réaction", "attitude des PNJ", "interactions sociales"]}
  rule: {en: "When a creature's disposition is uncertain, a roll determines whether it is hostile, indifferent or friendly.", fr: "Quand la disposition d'une créature est incertaine, un jet détermine si elle est hostile, indifférente ou amicale."}
  en: ["do the lizardfolk attack on sight or talk", "we wave at the strangers, how do they take it", "I haven't decided what mood the ogre's in", "what's the hermit's first impression of us", "are the villagers glad to see outsiders", "can we warm up the grumpy ferryman"]
  fr: ["les hommes-lézards attaquent direct ou ils discutent", "on salue les inconnus, ils le prennent comment", "j'ai pas prévu l'humeur de l'ogre", "l'ermite nous accueille bien ou mal", "les villageois nous regardent de travers", "la patrouille nous a à la bonne"]

luck_roll:
  names: {en: ["die of fate", "luck roll", "oracle"], fr: ["dé du destin", "jet de chance", "oracle"]}
  rule: {en: "When an outcome depends on pure chance, the game master rolls a die, high results favouring the characters.", fr: "Quand une issue relève du pur hasard, le meneur lance un dé, un résultat élevé favorisant les personnages."}
  en: ["is there by any chance a boat tied up here", "no stat applies, it's a pure coin flip", "is the shopkeeper home right now, I didn't plan it", "who does the falling brick land on", "did the potion survive the tumble", "I need a quick yes or no from the dice"]
  fr: ["y aurait pas une barque dans le coin par hasard", "aucune carac ne joue, c'est du pile ou face", "le marchand est chez lui, j'en sais rien", "la tuile tombe sur qui", "avec un peu de bol la fiole est intacte", "je veux un oui ou non au pif"]

downtime:
  names: {en: ["downtime activities", "between adventures"], fr: ["intermèdes", "entre les aventures", "temps libre"]}
  rule: {en: "Days spent between adventures may be devoted to activities that take time and money and yield lasting benefits.", fr: "Les jours passés entre deux aventures peuvent être consacrés à des activités coûtant temps et argent pour des bénéfices durables."}
  en: ["we've got a month off, what can we do", "the ship leaves in ten days, how do I fill them", "we skip ahead to spring", "must my free days be all in a row", "everyone has a side project back in town", "what's there to do while the wizard studies"]
  fr: ["on a un mois devant nous, on fait quoi", "le bateau part dans dix jours, je m'occupe comment", "on fait une ellipse jusqu'au printemps", "mes jours de relâche doivent se suivre", "chacun a son petit projet en ville", "je fais quoi pendant que le mage étudie"]

crafting:
  names: {en: ["crafting", "making equipment"], fr: ["artisanat", "fabrication d'objets"]}
  rule: {en: "A character proficient with the right tools can make mundane items by spending materials and days of work.", fr: "Un personnage maîtrisant les bons outils peut fabriquer des objets ordinaires en dépensant des matériaux et des jours de travail."}
  en: ["I want to forge my own breastplate", "can I make arrows in the evenings", "how long to sew a coat from this hide", "is it cheaper if I build it myself", "three of us work on the raft together", "she turns the dragon scales into a shield"]
  fr: ["je veux forger ma propre épée", "je taille des flèches le soir au camp", "combien de temps pour coudre une armure de cuir", "ça revient moins cher de le faire moi-même", "on construit un radeau à trois", "elle fait un bouclier avec les écailles"]

crafting_magic:
  names: {en: ["crafting magic items", "brewing potions", "scribing scrolls"], fr: ["création d'objets magiques", "préparer des potions", "écrire un parchemin"]}
  rule: {en: "Creating a magic item requires a formula, special materials, gold and working time that increase with its rarity.", fr: "Créer un objet magique exige une formule, des composants spéciaux, de l'or et un temps croissant avec sa rareté."}
  en: ["can I enchant my own sword", "I brew a few healing draughts this week", "she wants to put fireball on paper for later", "what would making a wand take", "can I use troll blood in an elixir", "how long to weave a flying carpet"]
  fr: ["je peux enchanter mon épée moi-même", "je concocte des fioles de soin cette semaine", "elle veut coucher un sort sur vélin pour plus tard", "il faut quoi pour me faire une baguette", "le sang de troll peut servir pour un élixir", "ça prend combien de tisser un tapis volant"]

training:
  names: {en: ["training", "learning a language or tool"], fr: ["formation", "entraînement", "apprentissage"]}
  rule: {en: "With an instructor, time and money, a character can learn a new language, tool proficiency or other ability.", fr: "Avec un instructeur, du temps et de l'argent, un personnage peut apprendre une langue, un outil ou une autre aptitude."}
  en: ["I want to pick up Elvish over the winter", "can the rogue teach me locks", "what does a tutor charge", "she studies under the old swordmaster", "can I get a new skill without levelling", "how many weeks of lessons to play the lute"]
  fr: ["je veux me mettre à l'elfique cet hiver", "la voleuse peut m'enseigner le crochetage", "un précepteur, ça prend combien", "elle suit les leçons du vieux maître d'armes", "je peux gagner une compétence sans monter de niveau", "combien de semaines de cours pour jouer du luth"]

profession:
  names: {en: ["practising a profession", "running a business"], fr: ["exercer une profession", "gérer un commerce"]}
  rule: {en: "A character may work or run a business between adventures, earning upkeep or a variable profit.", fr: "Un personnage peut travailler ou tenir un commerce entre les aventures, pour couvrir ses frais ou dégager un bénéfice variable."}
  en: ["I get a job at the docks for a while", "did our tavern make money this month", "what can I earn as a town healer", "she opens a little potion shop", "can honest work cover my rent", "who minds the store while we're away"]
  fr: ["je me fais embaucher aux docks", "notre taverne a rapporté ce mois-ci", "je gagne combien comme guérisseur", "elle ouvre une petite boutique", "un petit boulot suffit à payer le loyer", "qui tient l'affaire en notre absence"]

research:
  names: {en: ["research", "gathering information", "rumours"], fr: ["recherches", "collecte d'informations", "rumeurs"]}
  rule: {en: "A character may spend time and money consulting libraries or local people to obtain information on a subject.", fr: "Un personnage peut consacrer temps et argent à consulter bibliothèques ou habitants pour obtenir des informations sur un sujet."}
  en: ["I spend a week in the library on the lich", "we ask around the docks about the ship", "what's the gossip in this town", "can a sage tell us about the amulet", "I buy drinks and keep my ears open", "do I know a guy who'd know"]
  fr: ["je passe la semaine aux archives sur la liche", "on se renseigne sur le port", "qu'est-ce qui se raconte en ville", "un érudit saurait nous parler de l'amulette", "je fais le tour des tavernes pour les ragots", "je fais jouer mes contacts dans la pègre"]

recuperating:
  names: {en: ["recuperating", "convalescence"], fr: ["récupération", "convalescence"]}
  rule: {en: "Extended rest in a safe place helps a character overcome lingering injuries, diseases, poisons or lost ability points.", fr: "Un repos prolongé en lieu sûr aide à surmonter blessures persistantes, maladies, poisons ou pertes de caractéristique."}
  en: ["I stay in bed a week to shake this off", "how do I get my drained Strength back", "the nuns nurse him for a fortnight", "how long for a broken leg to mend", "will some quiet days clear the fever", "she takes the waters at the spa"]
  fr: ["je garde le lit une semaine", "comment je retrouve ma Force perdue", "les sœurs le soignent quinze jours", "une jambe cassée se remet en combien de temps", "quelques jours au calme feront passer la fièvre", "elle part se refaire une santé aux thermes"]

carousing:
  names: {en: ["carousing", "revelry"], fr: ["faire la fête", "bamboche", "festoyer"]}
  rule: {en: "A character who spends money on revelry rolls to determine the contacts, rumours or complications that result.", fr: "Un personnage qui dépense son argent en réjouissances lance les dés pour déterminer contacts, rumeurs ou complications."}
  en: ["we blow the loot on a three-day bender", "where do I wake up after last night", "I throw a huge party for the town", "does painting the town red earn us anything", "she schmoozes at every ball this season", "pub crawl, any trouble come of it"]
  fr: ["on claque le butin en trois jours de beuverie", "je me réveille où après cette nuit", "j'organise un énorme banquet pour notre retour", "faire la bringue, ça rapporte quelque chose", "elle écume tous les bals de la saison", "tournée des bars, il nous arrive quoi"]

gambling:
  names: {en: ["gambling", "gaming sets"], fr: ["jeux d'argent", "jeux de hasard", "paris"]}
  rule: {en: "A character may stake money on a game, with checks or random rolls determining winnings and losses.", fr: "Un personnage peut miser de l'argent à un jeu, des tests ou des jets déterminant gains et pertes."}
  en: ["I sit in on the card game", "ten gold on the skinny pit fighter", "can I use my loaded dice", "she challenges the captain to chess for the ship", "double or nothing, how do we settle it", "a night at the casino, am I up or down"]
  fr: ["je m'assois à la table de cartes", "dix pièces sur le coq noir", "je sors mes dés pipés", "elle joue son cheval aux osselets", "quitte ou double, on règle ça comment", "une soirée au tripot, je ressors avec combien"]

crime:
  names: {en: ["crime and punishment", "fines", "outstanding warrants"], fr: ["crimes et châtiments", "amendes", "avis de recherche"]}
  rule: {en: "A character who breaks the law risks pursuit, fines or imprisonment in proportion to the offence.", fr: "Un personnage qui enfreint la loi risque poursuites, amende ou emprisonnement en proportion du délit."}
  en: ["the watch caught him stealing, what's the sentence", "we go back to the town we burned down", "is there a price on my head", "can we bail her out of jail", "I spend the week burgling mansions", "they drag us before the magistrate"]
  fr: ["le guet l'a pris la main dans le sac", "on retourne dans la ville où on a tout cassé", "ma tête est mise à prix", "on peut payer pour la sortir de taule", "je passe la semaine à cambrioler", "ils nous traînent devant le juge"]

character_creation:
  names: {en: ["character creation", "creating a character"], fr: ["création de personnage", "créer un personnage"]}
  rule: {en: "A player creates a character by following steps that determine abilities, origin, class, equipment and personal details.", fr: "Un joueur crée son personnage en suivant des étapes qui déterminent caractéristiques, origine, classe, équipement et détails personnels."}
  en: ["a friend's joining tonight and has no sheet", "where do I start with this blank page", "my guy died, I need a new one fast", "what do I pick first, people or job", "can I roll up someone totally random", "walk me through building a hero"]
  fr: ["un pote arrive ce soir et il a pas de fiche", "je commence par quoi sur cette feuille vierge", "mon perso est mort, j'en refais un vite", "je choisis d'abord le peuple ou le métier", "je peux tout tirer au hasard", "explique-moi comment monter un héros"]

generating_scores:
  names: {en: ["determining ability scores", "point buy", "standard array"], fr: ["déterminer les caractéristiques", "répartition de points", "tirage des caractéristiques"]}
  rule: {en: "Ability scores are generated by rolling dice, assigning a fixed set of values or spending a pool of points.", fr: "Les valeurs de caractéristique s'obtiennent en lançant les dés, en attribuant une série fixe ou en dépensant des points."}
  en: ["is it four dice drop the lowest", "my stats are garbage, can I redo them", "may I swap two of my numbers", "I'd rather buy them than roll", "do they go in order down the sheet", "what's the highest I can start with"]
  fr: ["on lance quatre dés et on vire le pire", "mes stats sont nulles, je peux les retirer", "j'ai le droit d'échanger deux scores", "je préfère les acheter que les lancer", "on les met dans l'ordre ou comme on veut", "je peux démarrer avec dix-huit"]

ability_modifiers:
  names: {en: ["ability scores and modifiers"], fr: ["valeurs et modificateurs de caractéristique"]}
  rule: {en: "Each ability score yields a modifier, which is added to the rolls that depend on that ability.", fr: "Chaque valeur de caractéristique donne un modificateur, ajouté aux jets qui dépendent de cette caractéristique."}
  en: ["I have fifteen, so that's plus what", "do I add the big number or the little one", "is an eight really that bad", "does going from twelve to thirteen change anything", "what does Wisdom actually stand for", "what's an ordinary person's score"]
  fr: ["j'ai quinze, ça fait plus combien", "j'ajoute le gros chiffre ou le petit", "huit, c'est vraiment mauvais comme score", "passer de douze à treize change un truc", "la Sagesse, ça représente quoi au juste", "un type normal a combien"]

starting_equipment:
  names: {en: ["starting equipment", "starting wealth"], fr: ["équipement de départ", "richesse de départ"]}
  rule: {en: "A new character receives equipment from class and background, or a sum of money with which to buy it.", fr: "Un nouveau personnage reçoit l'équipement de sa classe et de son historique, ou une somme pour l'acheter."}
  en: ["what's in my pockets on day one", "can I take cash instead of the kit", "how much gold does a fresh fighter get", "do I begin with any armour", "she's joining at level five, what does she own", "do I roll for my first gear"]
  fr: ["j'ai quoi dans les poches au début", "je peux prendre des sous à la place du paquetage", "un guerrier tout neuf a combien d'or", "je commence avec une armure", "elle arrive niveau cinq, elle possède quoi", "mon premier matos, je le tire au dé"]

ancestry:
  names: {en: ["races", "racial traits", "ancestry"], fr: ["races", "traits raciaux", "peuples"]}
  rule: {en: "A character's race grants traits such as ability increases, size, speed, senses and languages, and sets a lifespan.", fr: "La race d'un personnage confère des traits comme bonus de caractéristique, taille, vitesse, sens et langues, et fixe sa longévité."}
  en: ["what do I get for being a dwarf", "how long do elves live", "can I play a half-giant or something odd", "how tall and heavy is a gnome", "my parents are different peoples, whose perks apply", "is there any point in being human"]
  fr: ["ça m'apporte quoi d'être nain", "un elfe vit jusqu'à quel âge", "je peux jouer un demi-géant", "un gnome mesure et pèse combien", "mes parents sont de deux espèces, je prends quoi", "y a un intérêt à jouer humain"]

background:
  names: {en: ["backgrounds", "personality traits", "bonds"], fr: ["historiques", "traits de personnalité", "liens"]}
  rule: {en: "A background describes a character's former life and provides proficiencies, a feature and suggested ideals, bonds and flaws.", fr: "Un historique décrit la vie passée du personnage et fournit maîtrises, aptitude, ainsi qu'idéaux, liens et défauts."}
  en: ["I was a soldier before, does that give me anything", "would my old temple put us up", "can I invent my own past", "I need a flaw and a goal for her", "how do our heroes already know each other", "can I trade one of my upbringing's skills"]
  fr: ["j'étais soldat avant, ça me donne quoi", "mon ancien temple peut nous héberger", "je peux inventer mon propre passé", "il me faut un défaut et un but", "comment nos persos se connaissent déjà", "elle a grandi dans la rue, ça compte"]

alignment:
  names: {en: ["alignment"], fr: ["alignement"]}
  rule: {en: "Alignment broadly describes a creature's moral outlook and its attitude toward order, and may change through conduct.", fr: "L'alignement décrit globalement la morale d'une créature et son rapport à l'ordre, et peut évoluer selon sa conduite."}
  en: ["can a good guy torture a prisoner", "what does chaotic neutral even mean", "he keeps murdering people, is he evil now", "are all orcs born bad", "may I play a villain in this party", "she broke her word, is she still lawful"]
  fr: ["un gentil peut torturer un prisonnier", "ça veut dire quoi chaotique neutre", "il massacre tout le monde, il devient mauvais", "les orques naissent tous méchants", "je peux jouer un salaud dans ce groupe", "elle a trahi sa parole, elle reste loyale"]

levelling:
  names: {en: ["gaining a level", "advancement", "level up"], fr: ["gain de niveau", "progression", "monter de niveau"]}
  rule: {en: "A character who gains a level receives the class features and other improvements listed for the new level.", fr: "Un personnage qui gagne un niveau reçoit les aptitudes de classe et autres améliorations prévues pour ce niveau."}
  en: ["I just hit four, what changes on my sheet", "can I ding in the middle of the dungeon", "how many points until the next one", "do we need to rest before getting new powers", "is there a cap on how high we go", "how do characters get better in this game"]
  fr: ["je passe quatre, je change quoi sur ma fiche", "je peux monter en plein donjon", "il me manque combien pour le prochain", "faut se reposer avant d'avoir les nouveaux pouvoirs", "y a un plafond à notre puissance", "comment les persos s'améliorent dans ce jeu"]

hp_on_level:
  names: {en: ["hit points at higher levels", "starting hit points"], fr: ["points de vie aux niveaux supérieurs", "points de vie de départ"]}
  rule: {en: "Maximum hit points derive from class hit dice and Constitution, and increase with each level gained.", fr: "Le maximum de points de vie découle des dés de vie et de la Constitution, et augmente à chaque niveau."}
  en: ["do I roll for more health or take the average", "I got a one on my new health die", "my Constitution went up, is it retroactive", "how tough is a brand new wizard", "do I start with the maximum on the die", "how much beefier do I get each time"]
  fr: ["je lance mes nouveaux PV ou je prends la moyenne", "j'ai fait un sur mon dé en montant", "ma Constitution augmente, c'est rétroactif", "un mage débutant a combien de vie", "on démarre avec le max du dé", "je gagne combien de vie à chaque palier"]

feats:
  names: {en: ["feats", "ability score improvement"], fr: ["dons", "amélioration de caractéristiques"]}
  rule: {en: "At certain levels a character may raise ability scores or instead take a feat whose prerequisites are met.", fr: "À certains niveaux, un personnage peut augmenter ses caractéristiques ou choisir un don dont il remplit les prérequis."}
  en: ["when do I get to bump my stats", "can I take a special talent instead of plus two", "can Strength go above twenty", "may I pick the same perk twice", "I no longer meet the requirement, do I lose it", "can I split the raise between two scores"]
  fr: ["quand est-ce que je monte mes stats", "je peux prendre un talent à la place du plus deux", "ma Force peut dépasser vingt", "je peux choisir deux fois le même atout", "je remplis plus la condition, je le perds", "je répartis la hausse sur deux scores"]

multiclassing:
  names: {en: ["multiclassing", "multiclass prerequisites"], fr: ["multiclassage", "prérequis de multiclassage"]}
  rule: {en: "A character who meets the prerequisites may gain a level in another class, receiving only some of its proficiencies.", fr: "Un personnage remplissant les prérequis peut prendre un niveau dans une autre classe et n'en reçoit que certaines maîtrises."}
  en: ["my fighter wants to dabble in wizardry", "can I dip one level of rogue", "what stats do I need to branch into paladin", "do I get heavy armour from my second career", "both my classes give an extra attack", "can I borrow a move from another playbook"]
  fr: ["mon guerrier veut se mettre à la magie", "je peux prendre juste un niveau de roublard", "faut quelles stats pour bifurquer paladin", "ma deuxième carrière me donne les armures lourdes", "je suis moitié moine moitié barbare, ça se cumule", "je peux piocher dans un autre livret"]

multiclass_spells:
  names: {en: ["multiclass spellcasting", "multiclass spell slots"], fr: ["incantation multiclassée", "emplacements des multiclassés"]}
  rule: {en: "A character with several spellcasting classes combines levels to determine slots but prepares spells separately for each class.", fr: "Un personnage à plusieurs classes d'incantateur combine ses niveaux pour les emplacements, mais prépare ses sorts séparément."}
  en: ["cleric three wizard two, how many slots", "can my warlock slots fuel paladin stuff", "I have a third-level slot but no spells that high", "which stat do I cast with, I've got two classes", "does ranger count half toward my magic", "one shared pool or two separate ones"]
  fr: ["clerc trois mage deux, j'ai combien d'emplacements", "ma magie de pacte peut alimenter mes sorts de paladin", "j'ai un emplacement trop haut pour mes sorts connus", "avec deux classes je lance sur quelle carac", "le rôdeur compte pour moitié dans ma magie", "une seule réserve ou deux séparées"]

retraining:
  names: {en: ["retraining", "replacing spells", "changing class"], fr: ["reconversion", "remplacer un sort", "changer de classe"]}
  rule: {en: "At set moments a character may replace a previously chosen spell, skill or feature with another.", fr: "À certains moments, un personnage peut remplacer un sort, une compétence ou une aptitude déjà choisis par un autre."}
  en: ["I regret this pick, can I swap it", "I never use that spell, may I trade it", "she's bored of being a druid", "can I respec between sessions", "he wants a different subclass now", "may I shuffle two of my skills around"]
  fr: ["je regrette mon choix, je peux revenir dessus", "ce sort me sert jamais, je l'échange", "elle en a marre d'être druide", "je peux refaire mon build entre deux séances", "il veut un autre archétype finalement", "j'intervertis deux compétences, c'est permis"]

experience:
  names: {en: ["experience points", "awarding experience"], fr: ["points d'expérience", "attribuer l'expérience"]}
  rule: {en: "Characters earn experience for overcoming challenges, recovering treasure or meeting goals, usually shared among the participants.", fr: "Les personnages gagnent de l'expérience en surmontant des défis, rapportant des trésors ou atteignant des objectifs, généralement partagée entre participants."}
  en: ["what do we each earn for those ogres", "we talked our way past, does that still count", "does the absent player get a share", "is hauling gold home worth any XP", "session's over, what do I hand out", "do I mark something when I fail a roll"]
  fr: ["on gagne combien chacun pour les ogres", "on a évité le combat, ça rapporte quand même", "le joueur absent touche sa part", "ramener de l'or donne des XP", "fin de séance, je distribue quoi", "je coche quelque chose quand je rate"]

milestones:
  names: {en: ["milestones", "story-based advancement"], fr: ["jalons", "progression par étapes"]}
  rule: {en: "Characters may advance when they reach significant points in the story instead of by counting experience points.", fr: "Les personnages peuvent progresser lorsqu'ils atteignent des étapes importantes de l'histoire plutôt qu'en comptant l'expérience."}
  en: ["I'm sick of tallying XP, any alternative", "they finished the chapter, do they go up", "how many sessions between levels", "can I just tell them when they advance", "we beat the big villain, is that a breakthrough", "the arc's wrapped up, what can we improve"]
  fr: ["marre de compter les XP, y a autre chose", "ils ont fini le chapitre, ils montent", "combien de séances entre deux niveaux", "je peux décider moi-même quand ils progressent", "le grand méchant est tombé, on évolue", "fin de l'arc, on améliore quoi"]

inspiration:
  names: {en: ["inspiration"], fr: ["inspiration"]}
  rule: {en: "The game master may reward good roleplaying with inspiration, which the player spends to improve a roll.", fr: "Le meneur peut récompenser une bonne interprétation par l'inspiration, que le joueur dépense pour améliorer un jet."}
  en: ["that speech was great, how do I reward her", "I cash in the token you gave me earlier", "can I pass my roleplay reward to him", "can I bank more than one", "he played his flaw even though it hurt", "must I spend it before I roll"]
  fr: ["sa tirade était géniale, je la récompense comment", "je claque le jeton que tu m'as donné", "je peux refiler mon bonus de roleplay au voisin", "on peut en stocker plusieurs", "il a joué son défaut à ses dépens", "faut l'annoncer avant de lancer"]

hero_points:
  names: {en: ["hero points", "fate points", "luck points"], fr: ["points d'héroïsme", "points de destin", "points de chance"]}
  rule: {en: "Players hold a limited pool of points that can be spent to alter rolls or influence the story.", fr: "Les joueurs disposent d'une réserve limitée de points à dépenser pour modifier un jet ou influencer l'histoire."}
  en: ["can I burn a point to reroll that", "when do my bennies come back", "I pay a chip so there's a window here", "is there some currency for cheating death", "I use my trait for a bonus, what's it cost", "do I earn one for accepting trouble"]
  fr: ["je crame un point pour relancer", "mes jetons reviennent quand dans la partie", "je paie pour dire qu'il y a une fenêtre", "y a un joker pour échapper à la mort", "j'invoque mon aspect, ça coûte quoi", "j'en regagne un si j'accepte la tuile"]

languages:
  names: {en: ["languages", "literacy"], fr: ["langues", "lire et écrire"]}
  rule: {en: "A character speaks, reads and writes the languages granted by race and background, and cannot understand others.", fr: "Un personnage parle, lit et écrit les langues accordées par sa race et son historique, sans comprendre les autres."}
  en: ["do any of us understand what the goblins are saying", "can I read the dwarven inscription", "how many tongues do I start with", "we try getting through to him with gestures", "can my barbarian even read", "is Giant written in the same alphabet"]
  fr: ["quelqu'un pige ce que disent les gobelins", "je sais déchiffrer l'inscription naine", "je parle quoi au départ", "on essaie de se faire comprendre par gestes", "mon barbare sait lire au moins", "elle cause en elfique pour que le garde capte rien"]

spell_slots:
  names: {en: ["spell slots", "spells per day"], fr: ["emplacements de sorts", "sorts par jour"]}
  rule: {en: "Casting a spell expends a slot of its level or higher, and expended slots return after a rest.", fr: "Lancer un sort dépense un emplacement de son niveau ou supérieur, et les emplacements reviennent après un repos."}
  en: ["how many more can I cast today", "I'm tapped out, when does my magic return", "can I do the same one twice", "can two little ones pay for a big one", "it missed, is it still used up", "what does casting actually cost me"]
  fr: ["je peux encore en lancer combien aujourd'hui", "je suis à sec, ma magie revient quand", "je peux refaire le même deux fois", "deux petits pour en payer un gros, ça marche", "ça a raté, c'est quand même dépensé", "ça me coûte quoi de jeter un sort"]

upcasting:
  names: {en: ["casting a spell at a higher level"], fr: ["lancer un sort à un niveau supérieur"]}
  rule: {en: "A spell cast with a higher-level slot takes on that level and may have a stronger effect.", fr: "Un sort lancé avec un emplacement supérieur adopte ce niveau et peut produire un effet plus puissant."}
  en: ["can I pump more power into my missiles", "only big slots left, can I use one for shield", "does the heal get better with a third-level slot", "I want to overcharge it to hit more people", "does a beefed-up version resist dispelling better", "how many extra dice if I spend my top slot"]
  fr: ["je peux booster mes projectiles", "il me reste que des gros emplacements pour un petit sort", "le soin rend plus si je mets le paquet", "je le surcharge pour toucher plus de monde", "la version gonflée est plus dure à dissiper", "combien de dés en plus avec mon meilleur emplacement"]

preparing_spells:
  names: {en: ["known and prepared spells", "memorising spells"], fr: ["sorts connus et préparés", "mémorisation des sorts"]}
  rule: {en: "A caster has a limited number of spells known or prepared, and may change prepared ones after resting.", fr: "Un lanceur dispose d'un nombre limité de sorts connus ou préparés, et peut changer sa préparation après un repos."}
  en: ["can I switch my list this morning", "it's in my book but I didn't pick it today", "how many can the cleric have ready", "do I forget it once it's cast", "I pray at dawn for different miracles", "do the domain ones count against my limit"]
  fr: ["je peux changer ma liste ce matin", "il est dans mon livre mais je l'ai pas choisi", "le clerc en a combien sous la main", "je l'oublie une fois lancé", "je prie à l'aube pour en avoir d'autres", "ceux du domaine comptent dans mon total"]

cantrips:
  names: {en: ["cantrips", "at-will spells"], fr: ["tours de magie", "sorts mineurs"]}
  rule: {en: "Cantrips can be cast at will without slots or preparation, and some grow stronger with character level.", fr: "Les tours de magie se lancent à volonté, sans emplacement ni préparation, et certains se renforcent avec le niveau."}
  en: ["can I spam fire bolt all day", "is the little light trick free", "I'm out of slots, have I any magic left", "do my zero-level zaps ever get stronger", "must I ready the minor ones too", "he keeps using mage hand for everything"]
  fr: ["je peux balancer mon trait de feu en boucle", "la petite lumière, c'est gratuit", "plus d'emplacements, il me reste un peu de magie", "mes sorts de niveau zéro deviennent plus forts", "faut aussi préparer les tout petits", "il abuse de sa main de mage sans arrêt"]

rituals:
  names: {en: ["rituals", "ritual casting"], fr: ["rituels", "incantation rituelle"]}
  rule: {en: "A ritual takes longer to cast than an ordinary spell but expends no slot, if the caster has that ability.", fr: "Un rituel demande plus de temps qu'un sort ordinaire mais ne dépense aucun emplacement, si le lanceur en est capable."}
  en: ["we're in no rush, can I cast it for free", "I take ten extra minutes to detect magic", "can I do the slow version straight from my book", "can any caster do the long ceremony", "I chant it while we walk to save a slot", "I want to work a big spell at the standing stones"]
  fr: ["on est pas pressés, je peux le lancer gratos", "je prends dix minutes de plus pour détecter la magie", "je fais la version lente depuis mon livre", "n'importe quel mage peut faire la cérémonie", "je sors les bougies pour économiser un emplacement", "je veux accomplir un grand œuvre au cercle de pierres"]

casting_time:
  names: {en: ["casting time", "longer casting times"], fr: ["temps d'incantation", "incantations longues"]}
  rule: {en: "A spell with a long casting time demands the caster's action and concentration throughout, and fails if interrupted.", fr: "Un sort à incantation longue exige l'action et la concentration du lanceur tout du long, et échoue s'il est interrompu."}
  en: ["it takes a minute, can I start it mid-fight", "they jumped us halfway through my summoning", "do I lose the slot if I stop chanting", "can I move around during the hour it needs", "how many turns until it goes off", "can I pause and finish it later"]
  fr: ["ça prend une minute, je peux commencer en pleine bagarre", "on nous tombe dessus au milieu de mon invocation", "je perds l'emplacement si j'arrête de psalmodier", "je peux bouger pendant l'heure que ça demande", "ça part dans combien de tours", "je fais une pause et je finis après"]

verbal_component:
  names: {en: ["verbal components"], fr: ["composantes verbales"]}
  rule: {en: "A spell with a verbal component requires audible speech and cannot be cast by a silenced or gagged caster.", fr: "Un sort à composante verbale exige de parler distinctement et ne peut être lancé bâillonné ou dans le silence."}
  en: ["they gagged the wizard, can he still cast", "can I whisper it so nobody hears", "I'm inside a zone of silence", "does magic work with a mouthful of water", "she's lost her voice, can she cast", "what's the V next to the spell"]
  fr: ["ils ont bâillonné le mage, il peut encore lancer", "je peux le chuchoter pour qu'on m'entende pas", "je suis dans une zone de silence", "sous l'eau j'arrive à dire la formule", "elle est aphone, sa magie marche", "c'est quoi le V à côté du sort"]

somatic_component:
  names: {en: ["somatic components"], fr: ["composantes gestuelles", "composantes somatiques"]}
  rule: {en: "A spell with a somatic component requires the caster to have a free hand to perform its gestures.", fr: "Un sort à composante gestuelle exige que le lanceur ait une main libre pour exécuter les gestes."}
  en: ["sword in one hand, shield in the other, can I cast", "my wrists are tied behind my back", "can I do magic while hanging from a rope", "will they see me wiggling my fingers", "must I put the torch down first", "we break the witch's fingers so she can't hex us"]
  fr: ["épée et bouclier en main, je peux lancer", "j'ai les poignets liés dans le dos", "suspendu à une corde je peux faire ma magie", "ils me voient agiter les doigts", "je dois poser ma torche d'abord", "on menotte la sorcière, ça suffit à la bloquer"]

material_component:
  names: {en: ["material components", "spellcasting focus", "component pouch"], fr: ["composantes matérielles", "focaliseur", "sacoche à composantes"]}
  rule: {en: "A pouch or focus replaces material components, except those that have a stated cost or are consumed.", fr: "Une sacoche ou un focaliseur remplace les composantes matérielles, sauf celles qui ont un coût ou sont consommées."}
  en: ["do I really need bat guano on me", "they confiscated my staff and pouch", "is the diamond gone afterwards", "can I pay gold instead of having the pearl", "does the emblem on my shield do the job", "must I track all these little ingredients"]
  fr: ["il me faut vraiment de la fiente de chauve-souris", "ils m'ont confisqué mon bâton et ma sacoche", "le diamant disparaît après le sort", "je peux payer en or au lieu d'avoir la perle", "mon symbole sacré suffit pour ce sort", "faut noter tous ces petits ingrédients"]

concentration:
  names: {en: ["concentration", "maintaining a spell"], fr: ["concentration", "maintenir un sort"]}
  rule: {en: "A caster can concentrate on only one spell, which may end upon taking damage or being incapacitated.", fr: "Un lanceur ne se concentre que sur un sort, qui peut cesser s'il subit des dégâts ou est neutralisé."}
  en: ["I got hit, does my bless drop", "can I keep fly and invisibility going together", "the cleric's out cold, is her spell still up", "three arrows, do I roll three times to hold it", "can I throw a fireball while keeping the wall up", "does it stay on while I nap"]
  fr: ["je prends un coup, ma bénédiction saute", "je peux garder vol et invisibilité en même temps", "la prêtresse est dans les pommes, son sort tient", "trois flèches, trois jets pour pas le lâcher", "je lance autre chose sans faire tomber mon mur", "ça reste actif si je m'endors"]

spell_duration:
  names: {en: ["spell duration", "ending a spell"], fr: ["durée des sorts", "mettre fin à un sort"]}
  rule: {en: "A spell persists for its stated duration unless dismissed or dispelled; instantaneous effects cannot be undone that way.", fr: "Un sort persiste pendant la durée indiquée sauf s'il est révoqué ou dissipé ; un effet instantané ne persiste pas."}
  en: ["is my armour spell still on from this morning", "can I switch it off early", "the mage is dead, does his enchantment linger", "will it last until the next fight", "what does instantaneous mean here", "when does the charm wear off"]
  fr: ["mon armure magique de ce matin tient encore", "je peux l'arrêter avant la fin", "le mage est mort, son enchantement continue", "ça tiendra jusqu'au prochain combat", "instantané, ça veut dire quoi", "le charme s'estompe quand sur le garde"]

spell_targets:
  names: {en: ["spell range", "targets", "a clear path to the target"], fr: ["portée des sorts", "cibles", "chemin dégagé jusqu'à la cible"]}
  rule: {en: "A spell's target must be within range and reachable by a clear path, and sometimes visible to the caster.", fr: "La cible d'un sort doit être à portée, accessible par un chemin dégagé et parfois visible du lanceur."}
  en: ["can I cast through a closed window", "he's round the corner but I know he's there", "can I put it on myself", "she ran out of reach after I cast, does it end", "can I zap a door when it says creature", "does he realise I just enchanted him"]
  fr: ["je peux lancer à travers la vitre", "il est derrière l'angle mais je sais où", "je peux me le mettre à moi-même", "elle s'éloigne après coup, ça s'arrête", "ça dit créature, je peux viser une porte", "il se rend compte que je l'ai ensorcelé"]

areas_of_effect:
  names: {en: ["areas of effect", "cone, cube, line, sphere"], fr: ["zones d'effet", "cône, cube, ligne, sphère"]}
  rule: {en: "An area spell extends from a point of origin in a given shape and affects everything not fully shielded.", fr: "Un sort de zone s'étend depuis un point d'origine selon une forme donnée et affecte tout ce qui n'est pas abrité."}
  en: ["how many goblins can I catch in the blast", "will my fireball roast our fighter too", "how wide is the spray at the far end", "does the explosion go round the corner", "he's only half inside the circle", "am I caught in my own thunderclap"]
  fr: ["je chope combien de gobelins dans l'explosion", "ma boule de feu crame aussi notre guerrier", "le souffle est large comment au bout", "ça contourne le pilier en explosant", "il est à moitié dans le cercle", "je suis pris dans ma propre déflagration"]

spell_dc:
  names: {en: ["spell save DC", "spellcasting ability", "spell attack bonus"], fr: ["DD de sauvegarde des sorts", "caractéristique d'incantation", "bonus d'attaque de sort"]}
  rule: {en: "The difficulty of resisting a spell and its attack bonus derive from the caster's spellcasting ability and proficiency.", fr: "La difficulté pour résister à un sort et son bonus d'attaque découlent de la caractéristique d'incantation et de la maîtrise."}
  en: ["what does he have to beat to resist my charm", "which stat powers a bard's magic", "what do I add to hit with my ray", "do I roll or does the target", "are bigger spells harder to shrug off", "how do I fill in that box on my spell sheet"]
  fr: ["il doit faire combien pour résister à mon charme", "la magie du barde dépend de quelle carac", "j'ajoute quoi pour toucher avec mon rayon", "c'est moi qui lance le dé ou la cible", "un gros sort est plus dur à contrer", "je remplis comment la case en haut de mes sorts"]

stacking:
  names: {en: ["combining magical effects", "stacking bonuses"], fr: ["combiner les effets magiques", "cumul des bonus"]}
  rule: {en: "Effects of different spells add together, but overlapping castings of the same spell apply only the strongest.", fr: "Les effets de sorts différents s'additionnent, mais plusieurs applications du même sort ne donnent que la plus puissante."}
  en: ["two clerics blessed me, do I get both dice", "can I be hasted twice", "do these two different buffs add up", "he's standing in two identical clouds", "I wear two of the same protective ring", "recasting it on her, does it double or refresh"]
  fr: ["deux prêtres m'ont béni, j'ai deux dés", "je peux être accéléré deux fois", "ces deux buffs différents s'additionnent", "il est dans deux nuages identiques", "je porte deux anneaux de protection pareils", "je le relance sur elle, ça double"]

casting_in_armour:
  names: {en: ["casting in armor", "armor proficiency"], fr: ["lancer un sort en armure", "maîtrise des armures"]}
  rule: {en: "A character wearing armour without the required proficiency cannot cast spells and is hampered in physical tasks.", fr: "Un personnage portant une armure qu'il ne maîtrise pas ne peut lancer de sorts et est gêné physiquement."}
  en: ["can my wizard wear chain mail and still do magic", "the sorcerer straps on a shield", "does plate mess with my spells", "she's disguised in a guard's breastplate and wants to cast", "why does the cleric get to wear mail and I don't", "is leather light enough for a mage"]
  fr: ["mon mage peut faire sa magie en cotte de mailles", "l'ensorceleur prend un bouclier, ça le bloque", "le harnois gêne mes sorts", "déguisée avec la cuirasse d'un garde, elle peut incanter", "pourquoi le clerc a droit à la maille et pas moi", "du cuir, c'est assez léger pour un magicien"]

scrolls:
  names: {en: ["spell scrolls", "using a scroll"], fr: ["parchemins de sort", "utiliser un parchemin"]}
  rule: {en: "A scroll lets an eligible reader cast its spell once; a spell above the reader's level may require a check.", fr: "Un parchemin permet à un lecteur qualifié de lancer son sort une fois ; un sort trop puissant peut exiger un test."}
  en: ["can the fighter read this magic paper aloud", "it's a higher level than I can cast, can I try", "does it crumble once I've used it", "it's a cleric spell and I'm a wizard", "do I spend a slot reading it off the page", "whose numbers apply, mine or the writer's"]
  fr: ["le guerrier peut lire ce rouleau magique", "c'est trop haut niveau pour moi, je tente", "il tombe en poussière après usage", "c'est un sort de prêtre et je suis mage", "je dépense un emplacement en le lisant", "on prend mon score ou celui du scribe"]

spellbooks:
  names: {en: ["spellbooks", "copying a spell"], fr: ["grimoires", "copier un sort", "livre de sorts"]}
  rule: {en: "A wizard records spells in a spellbook and can copy new ones into it, at a cost in time and gold.", fr: "Un magicien consigne ses sorts dans un grimoire et peut en copier de nouveaux, moyennant du temps et de l'or."}
  en: ["we looted the necromancer's tome, can I learn from it", "my book fell in the river", "what's the ink cost to add this one", "can I transcribe the scroll for keeps", "I want a backup of all my notes", "can anyone holding the tome cast from it"]
  fr: ["on a pris le tome du nécromancien, je peux l'apprendre", "mon bouquin est tombé dans la rivière", "l'encre coûte combien pour ajouter celui-là", "je retranscris le parchemin pour le garder", "je veux un double de toutes mes formules", "n'importe qui peut lancer avec le livre en main"]

dispelling:
  names: {en: ["dispelling magic", "counterspell", "antimagic"], fr: ["dissipation de la magie", "contresort", "antimagie"]}
  rule: {en: "Magic can be interrupted, ended or suppressed by opposing magic, with a check required against more powerful spells.", fr: "La magie peut être interrompue, dissipée ou supprimée par une magie adverse, avec un test contre les sorts plus puissants."}
  en: ["can I shut down his spell as he's casting", "I try to strip the enchantment off the door", "does my sword still glow in the dead zone", "can I tell what she's casting before I stop it", "his ward is stronger than my slot", "he cancels my cancel, is that legal"]
  fr: ["je peux bloquer son sort pendant qu'il le lance", "j'essaie d'enlever l'enchantement de la porte", "mon épée marche encore dans la zone morte", "je reconnais ce qu'elle incante avant de l'arrêter", "sa protection est plus puissante que mon emplacement", "il annule mon annulation, il a le droit"]

illusions:
  names: {en: ["illusions", "disbelieving"], fr: ["illusions", "percer une illusion"]}
  rule: {en: "A creature may recognise an illusion through physical interaction or by examining it with a successful check.", fr: "Une créature peut reconnaître une illusion par une interaction physique ou en l'examinant avec un test réussi."}
  en: ["do the guards fall for my fake wall", "I poke the dragon to see if it's real", "an arrow went right through the image", "I tell the others it's not really there", "can the phantom fire hurt anyone", "I don't believe that bridge exists"]
  fr: ["les gardes croient à mon faux mur", "je touche le dragon pour voir s'il est vrai", "une flèche a traversé l'image", "je crie aux autres que c'est du flan", "les fausses flammes peuvent blesser", "j'y crois pas, à ce pont"]

wild_magic:
  names: {en: ["wild magic", "spell mishaps", "miscasting"], fr: ["magie sauvage", "incidents magiques", "échec d'incantation"]}
  rule: {en: "A failed or unstable casting can produce an unintended magical effect, determined by a roll on a table.", fr: "Une incantation ratée ou instable peut produire un effet magique imprévu, déterminé par un jet sur une table."}
  en: ["I fumbled the spell, does it blow up", "is there a table of weird side effects", "magic's gone haywire in this valley", "I'm drained but I force one more out", "could I turn into a potted plant", "does the backlash mutate her"]
  fr: ["j'ai foiré mon sort, ça m'explose à la tête", "y a une table d'effets bizarres", "la magie est détraquée dans cette vallée", "je suis vidé mais j'en force un dernier", "je risque de me changer en mouton", "le contrecoup la fait muter"]

attunement:
  names: {en: ["attunement"], fr: ["harmonisation", "lien avec un objet magique"]}
  rule: {en: "Some magic items function only after a period of bonding, and a creature can be attuned to a limited number.", fr: "Certains objets magiques exigent une période d'harmonisation, et une créature ne peut être liée qu'à un nombre limité."}
  en: ["I just picked up the ring, does it work right away", "can I use a fourth one of these", "I lend her my cloak, does she get the benefit", "how do I break my bond with the staff", "it says wizards only, can the bard bond with it", "my sword's been miles away for days"]
  fr: ["je viens de ramasser l'anneau, il marche direct", "je peux en utiliser un quatrième", "je lui prête ma cape, elle en profite", "comment je me délie du bâton", "c'est réservé aux mages, le barde peut s'y lier", "mon épée est loin de moi depuis des jours"]

identifying:
  names: {en: ["identifying a magic item"], fr: ["identifier un objet magique"]}
  rule: {en: "The properties of a magic item can be learned through a spell, study during a rest or experimentation.", fr: "Les propriétés d'un objet magique se découvrent par un sort, une étude pendant un repos ou l'expérimentation."}
  en: ["what does this glowing sword do", "I take a tiny sip to see what it is", "can I figure out the wand over lunch", "is this ring special or just jewellery", "how do we learn the command word", "I put the boots on and hop about"]
  fr: ["elle fait quoi, cette épée qui brille", "je goûte une goutte pour savoir ce que c'est", "j'étudie la baguette pendant la pause", "cet anneau est spécial ou c'est juste un bijou", "comment on trouve le mot de commande", "j'enfile les bottes pour voir"]

item_charges:
  names: {en: ["charges", "activating a magic item", "relics"], fr: ["charges", "activer un objet magique", "reliques"]}
  rule: {en: "A magic item is activated as its description states and may hold charges that return under set conditions.", fr: "Un objet magique s'active selon sa description et peut contenir des charges qui reviennent sous certaines conditions."}
  en: ["how many zaps are left in the wand", "I used the last one, does it crumble", "does the staff refill overnight", "can a non-caster fire this thing", "do I have to say the word out loud", "how do I juice the amulet back up"]
  fr: ["il reste combien de coups dans la baguette", "j'ai vidé la dernière, elle se désagrège", "le bâton se remplit pendant la nuit", "un guerrier peut déclencher ce truc", "faut dire le mot à voix haute", "comment je recharge l'amulette une fois vide"]

wearing_items:
  names: {en: ["wearing and wielding items", "multiple items of the same kind"], fr: ["porter et manier des objets magiques", "objets de même type"]}
  rule: {en: "A magic item must be worn as intended, and only one item of a kind can normally be worn.", fr: "Un objet magique doit être porté comme prévu, et on ne porte normalement qu'un objet de chaque sorte."}
  en: ["can I wear two cloaks at once", "will the giant's belt fit a halfling", "we each take one of the boots", "a ring on every finger, all working", "does the amulet help from inside my bag", "can the orc's armour be resized for me"]
  fr: ["je peux mettre deux capes l'une sur l'autre", "la ceinture du géant va au halfelin", "on prend une botte chacun", "une bague à chaque doigt, tout fonctionne", "l'amulette agit depuis mon sac", "l'armure de l'orque est à ma taille"]

potions:
  names: {en: ["potions", "mixing potions"], fr: ["potions", "mélange de potions"]}
  rule: {en: "A potion takes effect when drunk or administered and is consumed; mixing several may have unpredictable results.", fr: "Une potion agit lorsqu'elle est bue ou administrée et disparaît ; en mélanger plusieurs peut avoir des effets imprévisibles."}
  en: ["I chug two different vials back to back", "can we split one bottle between us", "I pour it down her throat while she's out", "is this century-old elixir still good", "what if I stir them together", "does it work on my horse"]
  fr: ["je descends deux fioles différentes coup sur coup", "on peut se partager un flacon", "je lui verse dans le gosier pendant qu'elle dort", "cet élixir centenaire est encore bon", "et si je les touille ensemble", "ça marche sur mon cheval"]

cursed_sentient_items:
  names: {en: ["cursed items", "sentient magic items"], fr: ["objets maudits", "objets magiques intelligents"]}
  rule: {en: "A cursed or sentient item may bind itself to its bearer, resist removal and try to impose its will.", fr: "Un objet maudit ou conscient peut se lier à son porteur, refuser d'être retiré et tenter d'imposer sa volonté."}
  en: ["the ring won't come off my finger", "my sword talks and wants blood", "can the axe take control of him", "would we have known it was bad before wearing it", "I throw it away and it's back in my pack", "the blade disagrees and refuses to work"]
  fr: ["l'anneau veut plus quitter mon doigt", "mon épée parle et réclame du sang", "la hache peut prendre le contrôle", "on pouvait savoir qu'il était néfaste avant", "je le jette et il revient dans mon sac", "la lame boude et refuse d'obéir"]

magic_item_market:
  names: {en: ["magic item rarity", "buying and selling magic items"], fr: ["rareté des objets magiques", "acheter et vendre des objets magiques"]}
  rule: {en: "The rarity of a magic item indicates its value, its availability and the level at which it is appropriate.", fr: "La rareté d'un objet magique indique sa valeur, sa disponibilité et le niveau auquel il convient."}
  en: ["can I just buy a plus one sword", "what would a collector pay for this wand", "is a flying carpet too much at level three", "is there an enchanted goods shop in the capital", "how do I price a bottomless bag", "we auction off the spare amulet"]
  fr: ["je peux acheter une épée plus un", "un collectionneur paierait combien cette baguette", "un tapis volant au niveau trois, c'est trop", "y a une boutique d'enchantements à la capitale", "je mets quel prix sur un sac sans fond", "on met l'amulette aux enchères"]

treasure_tables:
  names: {en: ["treasure tables", "random treasure", "hoards"], fr: ["tables de trésors", "trésors aléatoires", "butin"]}
  rule: {en: "Treasure is chosen or rolled on tables according to the challenge of the creatures that guard it.", fr: "Le trésor est choisi ou tiré sur des tables selon la dangerosité des créatures qui le gardent."}
  en: ["I go through the dead bandit's pockets", "what's in the dragon's pile", "they opened a chest I never stocked", "how much gold should they have by now", "give me some random gems and trinkets", "did the ogre have anything good"]
  fr: ["je fouille les poches du bandit mort", "y a quoi dans le magot du dragon", "ils ouvrent un coffre que j'ai pas rempli", "je leur file combien d'or à ce niveau", "il me faut des gemmes et des babioles au hasard", "l'ogre avait des trucs intéressants"]

encounter_building:
  names: {en: ["building encounters", "encounter difficulty", "challenge rating"], fr: ["créer une rencontre", "difficulté d'une rencontre", "facteur de puissance"]}
  rule: {en: "Encounter difficulty is estimated by comparing the number and challenge of the monsters with the party's size and level.", fr: "La difficulté d'une rencontre s'estime en comparant le nombre et la puissance des monstres à la taille et au niveau du groupe."}
  en: ["how many orcs can four third-levels handle", "will a troll wipe my party", "two players are missing, how do I scale it", "my fights are all pushovers", "how many battles before they need a rest", "what does the CR number tell me"]
  fr: ["combien d'orques pour quatre persos niveau trois", "un troll va massacrer mon groupe", "il manque deux joueurs, j'ajuste comment", "mes bastons sont toutes trop faciles", "combien de combats ils encaissent par jour", "le FP, ça m'indique quoi"]

creating_monsters:
  names: {en: ["creating a monster", "modifying monsters", "creating NPCs"], fr: ["créer un monstre", "modifier un monstre", "créer un PNJ"]}
  rule: {en: "A new creature is built by assigning hit points, defence, attacks and traits suited to its intended threat.", fr: "Une nouvelle créature se construit en lui attribuant points de vie, défense, attaques et traits adaptés à sa dangerosité."}
  en: ["I need stats for a beast I made up", "how do I beef this goblin into a boss", "they attacked the baker and he has no numbers", "can I give the ogre wizard levels", "how do I convert a critter from another game", "how much should my homebrew horror hit for"]
  fr: ["il me faut des stats pour une bestiole inventée", "je transforme ce gobelin en boss comment", "ils attaquent le boulanger et j'ai aucun chiffre", "je peux donner des niveaux de mage à l'ogre", "j'adapte une créature d'un autre jeu", "mon horreur maison doit taper à combien"]

chases:
  names: {en: ["chases", "pursuit", "evasion"], fr: ["poursuites", "course-poursuite"]}
  rule: {en: "In a chase, speed, endurance and obstacles determine whether the quarry escapes or the pursuers catch up.", fr: "Dans une poursuite, la vitesse, l'endurance et les obstacles déterminent si la proie s'échappe ou est rattrapée."}
  en: ["the thief bolts through the market and I go after him", "we're the same speed, do I ever catch her", "can we lose the guards in the alleys", "how long can I keep sprinting", "I tip a fruit cart over behind us", "riders are gaining on our carriage"]
  fr: ["le voleur détale dans le marché, je lui cours après", "on va à la même vitesse, je la rattrape un jour", "on peut semer les gardes dans les ruelles", "je sprinte combien de temps avant de craquer", "je renverse un étal derrière nous", "des cavaliers talonnent notre carrosse"]

renown:
  names: {en: ["renown", "reputation", "factions", "honor"], fr: ["renommée", "réputation", "factions", "honneur"]}
  rule: {en: "Deeds raise or lower a character's standing with a faction or community, granting ranks, favours or hostility.", fr: "Les actes modifient le prestige d'un personnage auprès d'une faction ou communauté, apportant rangs, faveurs ou hostilité."}
  en: ["have people here heard of us", "how do I climb the ranks of the guild", "we saved the town, do we get perks", "does running from the duel shame my family", "can I call in a favour from the order", "word of what we did is spreading"]
  fr: ["les gens d'ici ont entendu parler de nous", "comment je monte en grade dans la guilde", "on a sauvé la ville, ça nous ouvre des portes", "fuir le duel salit mon nom", "je peux demander une faveur à l'ordre", "on est grillés auprès des marchands"]

sea_travel:
  names: {en: ["ships", "waterborne vehicles", "sea travel"], fr: ["navires", "bateaux", "voyage en mer"]}
  rule: {en: "A vessel has a price, speed, crew and cargo capacity, and its progress depends on wind and current.", fr: "Un navire possède un prix, une vitesse, un équipage et une capacité, et sa progression dépend du vent et du courant."}
  en: ["how far does the galley go in a day", "we want to buy our own boat", "how many hands to sail this thing", "is rowing downstream faster than walking", "I take the helm through the reef", "we're becalmed a week from port"]
  fr: ["la galère fait combien par jour", "on veut s'acheter notre propre rafiot", "faut combien de matelots pour manœuvrer", "en descendant le fleuve on va plus vite", "je prends la barre dans les récifs", "plus un souffle de vent, on fait quoi"]

ship_combat:
  names: {en: ["ship combat", "naval battles", "boarding"], fr: ["combat naval", "bataille navale", "abordage"]}
  rule: {en: "Ships in battle manoeuvre, fire and ram using their own statistics, and sink when the hull is destroyed.", fr: "Les navires au combat manœuvrent, tirent et éperonnent selon leurs propres caractéristiques, et coulent si leur coque est détruite."}
  en: ["we ram the pirate sloop", "give them a full broadside", "how much can our hull take", "we throw grapnels and swarm their deck", "I aim for their mast", "we're holed and taking on water"]
  fr: ["on éperonne le bateau pirate", "envoyez toute la bordée sur leur galion", "notre coque encaisse combien de boulets", "on lance les grappins et on saute sur leur pont", "je vise leur grand mât", "on a une voie d'eau, on coule quand"]

strongholds:
  names: {en: ["strongholds", "building a stronghold", "domains"], fr: ["forteresses", "construire une place forte", "domaines"]}
  rule: {en: "Characters may build or acquire a stronghold, paying for construction, staff and upkeep over time.", fr: "Les personnages peuvent bâtir ou acquérir une place forte, en payant construction, personnel et entretien."}
  en: ["we want to fix up the ruined keep", "what does a wizard's tower cost to put up", "can we buy a house as our base", "how many guards and servants does the manor need", "the king gave me land, can I tax it", "how long to add a wall and moat"]
  fr: ["on veut retaper le fortin en ruine", "une tour de mage, ça coûte combien à bâtir", "on s'achète une maison comme QG", "il faut combien de gardes pour le manoir", "le roi m'a donné un fief, je lève l'impôt", "combien de temps pour ajouter des remparts"]

mass_battle:
  names: {en: ["mass combat", "sieges", "detachments"], fr: ["combat de masse", "sièges", "détachements"]}
  rule: {en: "Large forces are treated as units with their own statistics, and siege engines can damage fortifications.", fr: "Les grandes troupes sont traitées comme des unités dotées de caractéristiques, et les engins de siège endommagent les fortifications."}
  en: ["two hundred orcs against our militia, how do I run it", "I lead the cavalry into their flank", "we fire the catapult at the gate", "can one hero hurt a whole regiment", "how long can the castle hold out", "I'm not rolling for every soldier"]
  fr: ["deux cents orques contre notre milice, je gère comment", "je mène la cavalerie sur leur flanc", "on tire au trébuchet sur la muraille", "un héros seul peut entamer un régiment", "le château tient combien de temps encerclé", "je vais pas lancer pour chaque soldat"]

firearms:
  names: {en: ["firearms", "gunpowder", "explosives"], fr: ["armes à feu", "poudre noire", "explosifs"]}
  rule: {en: "Firearms and explosives have their own damage, range and reloading properties, and may misfire.", fr: "Les armes à feu et explosifs ont leurs propres dégâts, portées et règles de rechargement, et peuvent faire long feu."}
  en: ["can my character have a pistol", "how long to reload a musket", "we light the keg and run", "does it still shoot after a dunking", "my gun jams, now what", "I lob a stick of dynamite"]
  fr: ["mon perso peut avoir un pistolet", "c'est long de recharger un mousquet", "on allume le baril et on court", "mon arquebuse a pris l'eau, elle tire encore", "mon flingue s'enraye, je fais quoi", "je balance un bâton de dynamite"]

planes:
  names: {en: ["planes of existence", "planar travel"], fr: ["plans d'existence", "voyage planaire"]}
  rule: {en: "Other planes are reached through spells or portals, and each may impose its own effects on visitors.", fr: "Les autres plans s'atteignent par des sorts ou des portails, et chacun peut imposer ses effets aux visiteurs."}
  en: ["we step through the portal, where are we", "how do we get to the realm of the dead", "does time pass differently in fairyland", "can the ghost see us from the other side", "how would we get home from hell", "where does a banished demon go"]
  fr: ["on franchit le portail, on arrive où", "comment on rejoint le royaume des morts", "le temps passe pareil chez les fées", "le fantôme nous voit depuis l'autre côté", "comment on rentre des enfers", "un démon banni, il va où"]
