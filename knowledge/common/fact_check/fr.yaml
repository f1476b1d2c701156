# Single words of a fight's prose. After changing a concept or the grammar: python -m evals.fit narration

# Matched by their stems, and the same in each language. They let what is learnt of one word serve others: the ranker
# learns what each is worth. A name in capitals is a family of concepts.
concepts:
  attacks: attaque frappe tire charge assène cogne mitraille arrose décoche rue fonce bondit détente vise ajuste élance
  touches BLOW: touche atteint atteignent percute heurte cueille trouve écrase happe rattrape accroche rencontre cingle fauche mouche plein fouet impact choc encaisse reçoit
  wounds BLOW: >-
    blesse entaille entame taillade transperce perce perfore lacère déchire laboure mord ouvre fend tranche traverse embroche éventre
    érafle écorche balafre zèbre brise fracasse broie crible troue enfonce plante loge plonge pénètre poignarde défonce pique
    arrache emporte creuse crève craque brûle calcine embrase roussit dévore enveloppe
  fells OUT: tue terrasse foudroie assomme achève abat fatal mortel égorge décapite
  misses SPARED: rate manque loupe côté large perd perdu égare haut court travers ailleurs enraye dissipe maladroit gaspille hâte
  avoids SPARED: esquive pare évite dérobe bloque dévie détourne écarte efface baisse décale intercepte repousse pivote bond abri
  unhurt SPARED: indemne intact sauf inoffensif épargne dommage égratignure mal
  suffers PAIN: >-
    douleur souffre hurle hurlement cri crie gémit grimace rugit beugle couine glapit hoquet râle suffoque tord serre crispe
    engourdi blême livide boite titube chancelle vacille tressaille plie fléchit
  bleeds PAIN: >-
    sang sanglant ensanglanté saigne plaie blessure estafilade rouge rougit écarlate pourpre poisseux tiède chaud gicle jaillit
    ruisselle coule goutte trempe imbibe tache éclabousse cicatrice
  falls OUT: effondre écroule affale affaisse étale tombe retombe chute bascule gît renverse étendu recroqueville pantin sac tapis couche
  out OUT: mort meurt cadavre succombe inerte inanimé inconscient connaissance évanouit immobile vaincu révulse hors
  ends: silence tait dernier vie fini terminé cesse éteint bouge relève plus compte âme
  endures ON: debout reste tient demeure refuse redresse ressaisit ébroue survit superficiel équilibre campé
  goes_on ON: nouveau encore toujours continue repart revient prêt furieux fureur rage hargne colère gronde grogne jure juron défi avance
  body: >-
    oreille arcade menton poumon estomac tripes omoplate tête crâne visage front tempe joue mâchoire nez gorge cou nuque épaule bras
    coude poignet torse poitrine thorax côtes flanc ventre dos hanche cuisse jambe genou mollet tibia cheville chair peau os cœur
    muscle clavicule sternum
  inside: dans profond profondément jusqu sous entre long
  weapon: >-
    lame épée hache massue gourdin dague couteau poignard lance bâton poing coup arme balle plomb acier fer tir rafale flamme feu
    trait griffe pointe tranchant flèche projectile pistolet fusil estoc botte revers
  gear: bouclier écu garde armure maille cotte cuirasse plastron casque gilet cape manteau manche tissu étoffe robe capuche veste cheveux
  scenery ASTRAY: >-
    mur muraille paroi plafond poutre pierre bois métal béton brique plâtre vitre comptoir tôle pilier poteau caisse tonneau table
    brasero planche camionnette palissade rempart décor étincelle éclat écharde gerbe
  ground: sable sol terre poussière boue pavé dalle
  air ASTRAY: air vide vent rien personne fumée ombre obscurité nuit ciel
  passes ASTRAY: >-
    passe file siffle frôle effleure rase miaule décoiffe cheveu pouce doigt près dessus autour derrière
    rebondit ripe dérape crisse sonne glisse ricoche
  only: que qu seulement seul simplement peine contente
  too_late: tard lent retard vain malgré assez
  in_time: temps justesse extremis agile souple preste vif rapide réflexe déjà
  mocks: ricane rit rire moque nargue sourit sourire goguenard narquois
  answers: riposte réplique répond réponse tour retour rend profite aussitôt
  readies: dégaine recharge attend observe guette prépare recule approche accroupit apprête commence
  stunt: pousse bouscule ramasse poignée jette empoigne saisit menace bluff ruse manœuvre
  hampered: aveugle frotte empêtre entrave coince désarme distrait tâtonne hésite peur terreur panique épouvante fuite enfuit
  resists: bronche dupe impassible résiste dégage échoue échec

# These reject prose by themselves when no event supports them, so they are whole words and seldom figures of speech.
dies: meurt meurent cadavre succombe
kills: tue tuent égorge décapite
flees: enfuit enfuient fuite détale capitule décampe déguerpit
heals: soigne guérit potion

# For the text toolkit: a clause ends at an `and`; what follows a `without` is denied, only tried or a comparison, up to an `only`.
grammar:
  and: et, mais, puis, or, qui, dont, lorsque, lorsqu, quand, tandis, pendant, car, où
  without: ne, n, sans, ni, jamais, tente, essaie, cherche, veut, espère, faillit, presque, aurait, comme, refuse, si, tel
  only: avec
  determiner: le, la, les, l, un, une, des, du, au, son, sa, ses, leur, leurs, ce, cet, cette, ces, deux, trois, chaque, aucun, aucune
  indefinite: un, une, deux, trois, quatre, des, plusieurs
  another: second, deuxième, troisième, autre, autres
  of: de, du, d
  # Rejects prose by itself, before the name of a fighter who did nothing.
  blow_from: attaque|coup|tir manqué|manquée|raté|ratée de
  m: il
  f: elle
# After one of these, what came before counts for less.
turns: mais or
articles: le la les l
# They tell which language a text is in.
small_words: le la les l un une des du de d et mais dans sur sous avec sans sa ses il elle ils elles qui que qu se ne pas au aux est sont en par vers puis ce cette lui leur

# What makes a number a figure of the rules.
damage_units: point points dégât dégâts pv blessures
count_units: cases balles impacts cartouches fois coups projectiles

# Who should not join a fight. `people` may describe a fighter of the scene; `outsiders` never do.
people: >-
  garde soldat chevalier prêtre mage sorcier bandit mercenaire policier flic complice assassin tireur guerrier voleur sentinelle
  acolyte sbire cultiste sniper chien loup démon homme femme silhouette
outsiders: >-
  dragon orc orque troll gobelin ogre squelette zombie vampire elfe nain goule robot drone renfort inconnu archer
  arbalétrier enfant gamin fillette vieillard villageoi paysan badaud otage marchand cavalier aubergiste tavernier servante
  palefrenier veilleur gardien vigile médecin infirmier guérisseur moine nonne écuyer sergent capitaine lieutenant commissaire foule patrouille
