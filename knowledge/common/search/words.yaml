# Never searched for, in a book or in a question.
stop:
  fr: >-
    à a ai aie aient ainsi ait alors as au aura aurait auquel aussi autant aux avait avec avez avoir avons ayant
    c car ce ceci cela celle celles celui ces cet cette ceux chez ci comme d dans de depuis des dès donc dont du
    elle elles en entre es est et étaient était étant été êtes être eu eux il ils j je jusqu jusque l la là laquelle
    le lequel les lesquelles lesquels leur leurs lors lorsqu lorsque lui m ma mais me mes moi mon n ne ni nos notre nous
    on ont ou où par pas pour puis qu quand que quel quelle quelles quels qui quoi s sa se sera serait ses si soi soient
    soit sommes son sont suis sur t ta te tes toi ton tu un une vos votre vous y
    peut peux peuvent pouvez doit dois doivent devez faut fait faire fais faites font
  en: >-
    a about am an and any are aren as at be been being but by can cannot could d did didn do does doesn doing don for
    from had has have having he her here hers him his how i if in into is isn it its itself ll m may me might must my
    myself no nor not of on onto or our re s shall she should so some such t than that the their them themselves then
    there these they this those to us ve was we were what when where whether which while who whom whose why will with
    won would you your yourself
# How people talk at a table. A passage that holds these words gains a little; one that lacks them loses nothing.
chatter:
  fr: >-
    combien comment pourquoi déjà exactement vraiment juste bien bon ben bah euh ok svp stp merci salut dis dit dire dites
    rappelle rappel explique expliquer question règle règles jeu livre bouquin système truc chose quelque quelqu quelques
    genre fois cas façon manière moyen sorte type joueur joueuse joueurs perso persos personnage personnages pj mj
    gars mec nana pote copain quelconque veut veux veulent voudrait voudrais vouloir aimerait essaie essaye essayer tente
    tenter décide marche marchent fonctionne fonctionnent fonctionnement passe passer arrive donne donnent donner apporte
    rapporte sert servent servir change prend prends prennent prendre met mets mettre va vais vont aller vient viens
    reste possible droit permet permettre besoin obligé obligée existe prévu compte vaut valent revient représente
    signifie correspond consiste gère gérer calcule calculer calcul détermine déterminer sais sait savoir connaître
    encore toujours jamais trop très assez peu beaucoup plus moins tout toute tous toutes même mêmes autre autres
    aucun aucune rien sans sous vers après avant pendant contre chaque seul seule seulement plutôt non oui
    vrai final finalement normalement concrètement précisément environ total train plein pleine maintenant ensuite
    obtenir obtient gagne gagner perd perdre subit subir reçoit recevoir utilise utiliser choisir choisit effet effets
    pourrait puisse faudra faudrait devrait parle demande demander appelle voir vois pense bonne grand gros grosse petit
    intérêt différence conséquence conséquences risque moment partir bout côté côtés échange place applique appliquer
    dedans dehors dessus dessous derrière devant pile exprès complètement carrément directement sûr sûre
    rentre rentrer laisse laisser continue continuer tient tiens tenir arrivent passent
    face affaire histoire idée souci moindre pareil mieux pire meilleur utile normal bizarre super vachement
    fini finit finis trouve retrouve devient deviennent semble parait considère regarde pose poser envoie envoyer
    place placer faisant fera ferait pris mis donné dit voulu quitte malgré hier soir joue jouer jouent
    lol mdr ptdr xd xptdr haha ahah hihi hein heu hum hmm bof pff pfff ouf oups oh ah eh hé ho ha ouh ouais ouaip
    nan mouais yep yo wesh coucou bonjour bonsoir hello bref grave putain ptn merde bordel purée punaise zut diantre
    fichtre sacrément foutu foutue fichu fichue chiant chiante chiants relou reloue connerie conneries connard conne
    enfoiré salaud abruti débile crétin idiot sérieux sérieusement franchement honnêtement sincèrement clairement
    évidemment forcément apparemment visiblement manifestement absolument totalement tellement extrêmement hyper
    méga ultra archi drôlement rudement littéralement globalement généralement simplement bêtement basiquement
    techniquement théoriquement logiquement officiellement réellement effectivement justement sûrement certainement
    probablement éventuellement heureusement malheureusement bizarrement personnellement décidément accessoirement
    quasiment quasi presque enfin voilà voici sinon pourtant cependant toutefois néanmoins puisque parce tandis
    surtout notamment tant tel telle tels telles machin machins bidule bidules trucs choses gens meuf meufs mecs
    potes frérot copine copains aujourd hui demain tantôt bientôt récemment dernièrement actuellement autrefois
    parfois souvent désormais soirée weekend samedi dimanche vendredi lundi mardi mercredi jeudi aprem désolé
    désolée pardon excuse excusez plaît cool sympa génial nickel top marrant drôle dingo ouah waouh bravo hélas
    allez allons allait allais allé allée irait ira vas venait venu venue venir viennent disait disais disent disons
    dirait dirais disant voulait voulais voulons voulez voudrions aimerais aimerions souhaite souhaiterais pouvait
    pouvais pouvons pourra pourrais pourraient pu devait devais devons devra devrais devraient fallait fallu faisait
    faisais faisons fasse feras ferais savais savait savez savent sache su pensais pensait penses pensez pensent
    penser crois croit croyais croyait croire imagine imaginons imaginer suppose supposons admettons mettons
    demandais demandait demandent prétend prétendait affirme soutient insiste râle râlent râler chipote chipoter
    pinaille pinailler capte capter pige piger hésite hésitais avoue espère souviens rappelez expliquez expliques
    semblait étais étions serais seraient seront avais avaient avions aurais auraient auront essayait essaient
    décident déroule déroulait censé censée censés censées curieux curiosité doute doutes débat dispute engueulade
    engueule avis réponse répondre réponds exact correct ouai okay oki accord
  en: >-
    much many exactly actually really just ok okay please thanks hey tell say says remind explain question rule rules game
    book system thing things something someone somebody anyone anybody anything everyone kind sort way player players
    character characters pc pcs gm dm guy dude buddy want wants wanted like try tries trying attempt decide decides work
    works working happen happens happening give gives given get gets getting got take takes taking took make makes making
    made go goes going gone come comes put puts need needs needed allowed allow allows possible able let lets mean means
    count counts handle calculate calculated determine determined figure know still again ever never always already too
    very enough more less most all both same other another each every only even also without after before during against
    up down out off over back now once yes well right good bad big use uses used using choose pick gain gains lose loses
    suffer receive effect effects difference instead order worth supposed apply applies keep keeps end top
    long far often else whole
    came tells told think guess look looks seem seems better worse best fine normal
    around away through across along inside outside behind past onto anyway somehow basically totally
    idea matter matters benefit downside lot bit little pretty quite maybe folks play plays playing
    lol lmao lmfao rofl haha hahaha hehe heh wtf wth omg omfg ffs smh tbh imo imho ngl btw fyi afaik iirc idc irl
    tldr gonna wanna gotta kinda sorta seriously honestly literally obviously clearly apparently definitely
    absolutely completely utterly entirely simply merely technically theoretically officially essentially generally
    usually typically normally probably possibly perhaps presumably supposedly surely certainly hopefully
    unfortunately luckily sadly frankly personally specifically precisely genuinely truly super extremely incredibly
    ridiculously insanely awfully terribly fairly rather somewhat almost nearly roughly anyways anyhow whatever
    whenever wherever however though although besides meanwhile otherwise therefore thus hence because since um umm
    uh uhh uhm er erm hmm hm huh eh ah ahh oh ooh oof oops ugh argh meh wow whoa yikes yay yeah yea yep yup nope nah
    yo hi hello hiya howdy cheers thank sorry welp alright gosh geez jeez dang darn heck damn damned dammit goddamn
    fuck fucking fucked fuckin freaking frickin frigging effing shit shitty bullshit crap crappy bollocks bugger ass
    asshole idiot stupid dumb silly weird annoying awesome cool nice funny ridiculous bro bruh dudes guys buddies
    pal pals fella fellas lads gal yall everybody nobody tonight today yesterday tomorrow weekend evening afternoon
    monday tuesday wednesday thursday friday saturday sunday lately recently currently earlier later soon ago
    sometimes someday eventually finally suddenly anymore yet wonder wondering wondered curious unsure sure ask asks
    asked asking said saying telling thinks thinking reckon reckons suppose supposing assume assumes assuming
    believe believes guessing guessed imagine knows knew knowing remember remembered recall forgot argue argues
    argued arguing argument insist insists insisted insisting claims claimed claiming swears complain complains
    complaining disagree disagrees debate debating clarify clarification confirm explained explains explaining
    answer answers questions wanting tried decided deciding happened worked gave giving gotten went coming putting
    needing letting meant meaning looked looking seemed kept keeping played figured figuring handled handles
    handling hoping hope legit correct wrong dilemma situation scenario hypothetically lots loads tons kinds sorts
    thingy whatnot etc
# Spellings to restore in a question typed without accents, where the books do not show them.
accents: >-
  où déjà très après être même côté coûte coût dégâts règle règles mêlée épée réussir réussite échec intérêt
  différence conséquence arrête récupère récupérer protège gère détermine fenêtre tête blessé touché raté obligé
  équipe équipement défense réaction compétence caractéristique capacité créature première deuxième dernière
# Typed without its cedilla, "ca" is "ça", unless it comes after or before one of these.
armour_class:
  after: la sa ma ta leur notre votre une quelle en de sans
  before: d du de des
# The word after one of these names a thing, which a book that answers the question is likely to name too.
articles:
  fr: un une le la les l du des de d au aux en quel quelle quels quelles dans avec sur sous
  en: a an the of for which what does much many on in with from
# Signs that a question goes on from the one before. How it opens (a hyphen joins two words),
links:
  fr: et mais sinon pareil idem ou puis même-chose même-question
  en: and n but then what-about how-about what-if same or also
prepositions:
  fr: à au aux avec sans pour si contre en sur dans
  en: with without for if against at on in even
# that it only points at its subject,
pronouns:
  fr: cela il ils elle elles lui eux son sa ses leur leurs celui celle ceux cet cette ce
  en: it its that he him his she her they them their those one
# or that names only what it wants to know of it.
attributes:
  fr: >-
    prix coût coûte poids pèse portée durée dure temps dégâts dégât vitesse ca pv points vie armure dd difficulté niveau
    bonus malus charges taille xp sauvegarde jet attaque attaques
  en: >-
    price cost costs weight weigh weighs heavy range duration last lasts damage speed fast ac hp hit points armor armour
    dc difficulty level bonus penalty charges size xp cr save roll attack attacks stats
question_words:
  fr: combien comment quoi quel quelle quels quelles que qu quand
  en: how what which when does do can is
# One of these may part two cases in one question.
between_clauses:
  fr: et mais puis pendant
  en: and but while then
# A question with one of these asks for a rule whole.
explain:
  fr: marche marchent fonctionne fonctionnent rappelle rappel redis explique règle règles effets gère
  en: work works remind explain rule rules again effects
# What people type in a hurry.
shorthand:
  fr: {
    "cb": "combien", "cmb": "combien", "cbn": "combien", "cbien": "combien", "jsuis": "je suis", "chuis": "je suis",
    "chui": "je suis", "jsui": "je suis", "jsais": "je sais", "chais": "je sais", "jsai": "je sais",
    "jsp": "je ne sais pas", "jpeux": "je peux", "jpeu": "je peux", "jveux": "je veux", "jveu": "je veux",
    "jvais": "je vais", "jfais": "je fais", "jdois": "je dois", "jcrois": "je crois", "jpense": "je pense",
    "jlance": "je lance", "jprends": "je prends", "jtire": "je tire", "jme": "je me", "jte": "je te",
    "jle": "je le", "jai": "j'ai", "jattaque": "j'attaque", "cest": "c'est", "cetait": "c'était",
    "cquoi": "c'est quoi", "ckoi": "c'est quoi", "ya": "il y a", "yen": "il y en", "yavait": "il y avait",
    "ny": "n'y", "quil": "qu'il", "kil": "qu'il", "quils": "qu'ils", "quon": "qu'on", "quun": "qu'un",
    "sil": "s'il", "dun": "d'un", "keske": "qu'est-ce que", "kesk": "qu'est-ce que", "quesque": "qu'est-ce que",
    "keski": "qu'est-ce qui", "eske": "est-ce que", "esk": "est-ce que", "estce": "est-ce que", "koi": "quoi",
    "kwa": "quoi", "ke": "que", "kel": "quel", "kelle": "quelle", "kan": "quand", "qd": "quand", "qnd": "quand",
    "pk": "pourquoi", "pq": "pourquoi", "pkoi": "pourquoi", "prq": "pourquoi", "pourkoi": "pourquoi",
    "pcq": "parce que", "psk": "parce que", "pck": "parce que", "parske": "parce que", "cmt": "comment",
    "cmnt": "comment", "komen": "comment", "qq": "quelque", "qlq": "quelque", "qqn": "quelqu'un",
    "qqun": "quelqu'un", "kelkun": "quelqu'un", "qqch": "quelque chose", "qqc": "quelque chose",
    "qqchose": "quelque chose", "bcp": "beaucoup", "tjs": "toujours", "tjr": "toujours", "tjrs": "toujours",
    "jms": "jamais", "tt": "tout", "tte": "toute", "ttes": "toutes", "ts": "tous", "tlm": "tout le monde",
    "ds": "dans", "pr": "pour", "avc": "avec", "ss": "sans", "dnc": "donc", "pdt": "pendant", "avt": "avant",
    "aprs": "après", "mtn": "maintenant", "mnt": "maintenant", "ajd": "aujourd'hui", "auj": "aujourd'hui",
    "tps": "temps", "nbr": "nombre", "nbre": "nombre", "pbm": "problème", "vrmt": "vraiment", "vrm": "vraiment",
    "ptet": "peut-être", "ptetre": "peut-être", "dsl": "désolé", "slt": "salut", "bjr": "bonjour", "bsr": "bonsoir",
    "mrc": "merci", "cad": "c'est-à-dire", "popo": "potion", "popos": "potions", "gobo": "gobelin",
    "gob": "gobelin", "gobos": "gobelins", "gobs": "gobelins", "niv": "niveau", "nv": "niveau", "lvl": "niveau",
    "nivs": "niveaux", "dgt": "dégâts", "dgts": "dégâts", "dmg": "dégâts", "degs": "dégâts", "atk": "attaque",
    "atq": "attaque", "att": "attaque", "def": "défense", "init": "initiative", "avtg": "avantage",
    "desav": "désavantage", "desavtg": "désavantage", "carac": "caractéristique", "caracs": "caractéristiques",
    "comp": "compétence", "comps": "compétences", "capa": "capacité", "capas": "capacités", "dext": "dextérité",
    "consti": "constitution", "intel": "intelligence", "percep": "perception", "discre": "discrétion",
    "acro": "acrobaties", "athle": "athlétisme", "concentr": "concentration", "concen": "concentration",
    "compo": "composante", "compos": "composantes", "invoc": "invocation", "invi": "invisible",
    "invis": "invisible", "rez": "résurrection", "regen": "régénération", "recup": "récupération",
    "depl": "déplacement", "mvt": "mouvement", "dist": "distance", "diff": "difficulté", "oppo": "opportunité",
    "sauv": "sauvegarde", "svg": "sauvegarde", "mago": "magicien", "magos": "magiciens", "palouf": "paladin",
    "barb": "barbare", "enso": "ensorceleur", "necro": "nécromancien", "squelo": "squelette",
    "squelos": "squelettes", "parcho": "parchemin", "parchos": "parchemins", "arba": "arbalète", "mun": "munitions",
    "muns": "munitions", "equip": "équipement", "crea": "création", "bdf": "boule de feu", "heal": "soin",
    "healer": "soigner", "loot": "butin", "mob": "monstre", "mobs": "monstres", "stuff": "équipement",
    "spell": "sort", "spells": "sorts", "supp": "supplémentaire", "jdr": "jeu de rôle"
  }
  en: {
    "thru": "through", "u": "you", "ur": "your", "w": "with", "wo": "without", "whats": "what is",
    "wats": "what is", "im": "i am", "ive": "i have", "youre": "you are", "youve": "you have", "theyre": "they are",
    "theyve": "they have", "hes": "he is", "shes": "she is", "thats": "that is", "theres": "there is",
    "whos": "who is", "hows": "how is", "wheres": "where is", "whens": "when is", "dont": "do not",
    "doesnt": "does not", "dosent": "does not", "didnt": "did not", "isnt": "is not", "aint": "is not",
    "arent": "are not", "wasnt": "was not", "werent": "were not", "couldnt": "could not", "wouldnt": "would not",
    "shouldnt": "should not", "hasnt": "has not", "havent": "have not", "wat": "what", "wut": "what", "wht": "what",
    "wen": "when", "hw": "how", "y": "why", "r": "are", "abt": "about", "bc": "because", "cuz": "because",
    "coz": "because", "bcuz": "because", "b4": "before", "tho": "though", "til": "until", "pls": "please",
    "plz": "please", "thx": "thanks", "ty": "thanks", "ppl": "people", "sb": "somebody", "sth": "something",
    "smth": "something", "rly": "really", "prob": "probably", "prolly": "probably", "idk": "i do not know",
    "dunno": "do not know", "lemme": "let me", "gimme": "give me", "outta": "out of", "btwn": "between",
    "rn": "right now", "shld": "should", "wld": "would", "cld": "could", "dmg": "damage", "lvl": "level",
    "lv": "level", "lvls": "levels", "adv": "advantage", "disadv": "disadvantage", "disad": "disadvantage",
    "dadv": "disadvantage", "atk": "attack", "att": "attack", "atks": "attacks", "def": "defense",
    "init": "initiative", "prof": "proficiency", "profs": "proficiencies", "conc": "concentration",
    "opp": "opportunity", "oppy": "opportunity", "crit": "critical", "crits": "critical hits", "nat": "natural",
    "nat20": "natural 20", "nat1": "natural 1", "toon": "character", "chars": "characters", "wpn": "weapon",
    "wep": "weapon", "weap": "weapon", "weps": "weapons", "xbow": "crossbow", "xbows": "crossbows",
    "gobbo": "goblin", "gobo": "goblin", "gobbos": "goblins", "skelly": "skeleton", "skellies": "skeletons",
    "pally": "paladin", "wiz": "wizard", "sorc": "sorcerer", "necro": "necromancer", "invis": "invisible",
    "invi": "invisible", "rez": "resurrect", "regen": "regeneration", "tele": "teleport", "perc": "perception",
    "percep": "perception", "acro": "acrobatics", "athl": "athletics", "intim": "intimidation",
    "inspo": "inspiration", "mvmt": "movement", "spd": "speed", "rng": "range", "dist": "distance",
    "dur": "duration", "rnd": "round", "rnds": "rounds", "mins": "minutes", "secs": "seconds", "hrs": "hours",
    "wk": "week", "yr": "year", "yrs": "years", "amt": "amount", "qty": "quantity", "num": "number",
    "avg": "average", "req": "requirement", "reqs": "requirements", "prereq": "prerequisite",
    "prereqs": "prerequisites", "eq": "equipment", "eqpt": "equipment", "inv": "inventory", "enc": "encumbrance",
    "vuln": "vulnerability", "uncon": "unconscious", "diff": "difference", "addl": "additional",
    "approx": "approximately", "bg": "background", "bbeg": "villain", "vs": "against", "rxn": "reaction",
    "insta": "instant"
  }

# Beside the numbers that players type: a model's answer may not slip a figure past the checks in these words.
rare_numbers:
  fr: {douzaine: 12, douzaines: 12, vingts: 20, septante: 70, huitante: 80, nonante: 90, cents: 100, million: 1000000,
       millions: 1000000}
  en: {thrice: 3, dozen: 12, seventy: 70, eighty: 80, ninety: 90, million: 1000000}
