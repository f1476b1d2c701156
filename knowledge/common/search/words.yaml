# Never searched for, in a book or in a question.
stop:
  fr: >-
    à a ai aie aient ainsi ait alors as au aura aurait auquel aussi autant aux avait avec avez avoir avons ayant
    c ça car ce ceci cela celle celles celui ces cet cette ceux chez ci comme d dans de depuis des dès donc dont du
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
# Spellings to restore in a question typed without accents, where the books do not show them.
accents: >-
  ça où déjà très après être même côté coûte coût dégâts règle règles mêlée épée réussir réussite échec intérêt
  différence conséquence arrête récupère récupérer protège gère détermine fenêtre tête blessé touché raté obligé
  équipe équipement défense réaction compétence caractéristique capacité créature première deuxième dernière
# The word after one of these names a thing, which a book that answers the question is likely to name too.
articles:
  fr: un une le la les l du des de d au aux en quel quelle quels quelles dans avec sur sous
  en: a an the of for which what does much many on in with from
# Matters that a game either has rules for or has not. A book's passage that never names one does not settle it.
# Cards are held to the stricter topics.yaml.
subjects:
  fr: >-
    argent monnaie prix euros dollars crédits acheter vendre loyer trésor butin xp expérience niveau classe race peuple
    elfe nain halfelin alignement dieu dieux religion prière miracle mana enchanter enchantement artisanat fabriquer forger
    alchimie rituel invocation démon dragon vampire folie corruption destin karma chance réputation moral
    maladie poison venin radiation infection faim soif fatigue repos sommeil convalescence hôpital prothèse implant
    obscurité noir nuit lumière météo pluie neige brouillard vent froid chaleur incendie brûlure acide électricité gaz
    fumée eau nager noyade apnée chute escalade saut voyage monture cheval véhicule voiture bateau navire avion
    hélicoptère vaisseau drone robot siège armée encombrement poids kilos serrure crocheter piège piratage langue
    critique tenaille surnombre surprise embuscade hauteur camouflage déguisement interrogatoire séduction grade
  en: >-
    money coins price euros dollars credits gold sell rent treasure loot xp experience level class multiclass race elf
    dwarf halfling alignment god gods religion prayer miracle mana enchant craft forge brew alchemy ritual summon demon
    dragon vampire undead insanity madness corruption fate karma luck reputation morale disease poison venom radiation
    infection hunger thirst fatigue rest sleep hospital prosthetic implant darkness dark night weather rain snow fog wind
    cold heat burning acid electricity gas smoke water underwater swim drown falling climb jump travel mounted horse
    horseback vehicle car boat ship plane helicopter spaceship drone robot siege army encumbrance weight weigh lock trap
    hacking language critical fumble flanking outnumbered surprise ambush height camouflage disguise interrogation
