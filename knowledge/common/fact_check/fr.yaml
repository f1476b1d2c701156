# The words by which a fight's prose is checked. `claims` and `grammar` are word lists, as in words.yaml; `@` is a fighter's name.

# Each rejects prose that no event supports, so they are verbs in the present that are seldom figures of speech.
claims:
  # Said of somebody who is not in the fight, or who attacked nobody.
  attacks: attaque|attaquent|frappe|frappent|tire|tirent|charge|chargent|bondit
  # Held against whom the verb reaches.
  wounds: >-
    blesse|blessez|transperce|transpercez|embroche|embrochez|poignarde|poignardez|entaille|entaillez|lacère|lacérez|touche|touchez,
    perce|percez|laboure|labourez|déchire|déchirez|érafle|éraflez|broie|broyez|fracasse|fracassez|ouvre|ouvrez|griffe
  fells: abat|abattez|terrasse|terrassez
  kills: tue|tuez|égorge|égorgez|décapite|décapitez
  # Held against its subject.
  dies: meurt|mourez|succombe|succombez, tombe|tombez|gît|est mort|morte, tombe|tombez raide
  falls: effondre|effondrez|écroule|écroulez
  leaves: enfuit|enfuyez|détale|détalez|capitule|capitulez|décampe|déguerpit, prend|prenez la fuite, se rend
  stands: reste|restez|tient|tenez debout
  misses: rate|ratez, manque|manquez @
  heals: soigne|guérit

grammar:
  # A clause ends at an `and`. What follows a `without` is denied, only tried or a comparison, up to an `only`.
  and: et, mais, puis, or, qui, dont, lorsque, lorsqu, quand, tandis, pendant, car, où
  relative: qui
  without: ne, n, sans, ni, jamais, tente, essaie, cherche, veut, espère, faillit, presque, aurait, comme, refuse, si, tel
  only: avec
  determiner: le, la, les, l, un, une, des, du, son, sa, ses, leur, leurs, ce, cet, cette, ces
  pronoun: il
  # May open a sentence, and is no name.
  neuter: elle, ça, cela, rien, tout, chacun, personne, on
  reflexive: s, se
  indefinite: un, une, deux, trois, quatre, des, plusieurs
  another: autre
  of: de, du, d
  # After one of these, a fighter is only where a blow goes by.
  towards: vers, près, derrière, devant, dessus, côté, autour, contre, sur
  body: >-
    oreille|menton|crâne|torse|tête|visage|front|tempe|joue|mâchoire|nez|gorge|cou|épaule|bras|coude|poignet|poitrine,
    côtes|flanc|ventre|hanche|cuisse|jambe|genou|mollet|cheville|chair|peau|cœur
  people: >-
    garde*|soldat*|chevalier*|prêtre|mage|sorcier|bandit*|mercenaire*|policier*|flic*|complice*|assassin|tireur*|guerrier*|voleur*,
    sentinelle|acolyte*|sbire*|cultiste*|sniper|chien*|loup*|démon|homme*|femme|silhouette|dragon|orc|orque*|troll|gobelin*|ogre,
    squelette*|zombie*|goule*|robot|drone|inconnu*|archer*|arbalétrier*|gamin|villageois|paysan*|cavalier*|vigile*|moine|nonne|autre
# The hero of a story.
you: vous
your: votre vos
articles: le la les l
# They tell which language a text is in.
small_words: le la les l un une des du de d et mais dans sur sous avec sans sa ses il elle ils elles qui que qu se ne pas au aux est sont en par vers puis ce cette lui leur

# What makes a number a figure of the rules.
damage_units: point points dégât dégâts pv blessures
count_units: cases balles impacts cartouches fois coups projectiles
