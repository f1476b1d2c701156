# Regular expressions over a line in lower case with no accents. <name> stands for one of these parts.
parts:
  article: "(?:(?:le|la|les|un|une|des|du|son|sa|ses|the|a|an|his|her|its|their) |l')"
  me: "moi|je|me|i|myself|mon perso(?:nnage)?|my character"
  everyone: "tout le monde|tous|everyone|everybody|all"
  others: "\\b(?:qui|ennemis?|adversaires?|allies?|autres?|who|enem(?:y|ies)|foes?|ally|others?)\\b"
  count: "\\d{1,6}|une?|deux|trois|quatre|cinq|six|sept|huit|neuf|dix|an?|one|two|three|four|five|seven|eight|nine|ten"
  hp: "pv|pdv|ps|points? de (?:vie|blessures?|sang|sante)|blessures?|degats?|hp|hit points?|health|wounds?|damage"
  health: "pv|sante|vie|points de (?:vie|blessures?|sang)|hp|health|hit points|wounds"
  near: "pres (?:de|du|des)|pres d(?=')|a cote (?:de|du|des)|devant|derriere|contre|vers|en|sur|au|a|next to|near|beside|behind|by|at|on|to|in"
  to: "a|au|aux|to"
  show: "(?:(?:montre|affiche)(?:[ -]moi)? |voir |show (?:me )?)?(?:la |le |les |l'|the |mon |mes |ma |my )?"

numbers: {un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10,
  a: 1, an: 1, one: 1, two: 2, three: 3, four: 4, five: 5, seven: 7, eight: 8, nine: 9, ten: 10}

table:
  help: ["aide|help|\\?|h|commandes|commands|comment (?:on joue|jouer)|how (?:do i|to) play"]
  map: ["<show>(?:carte|plan|map|scene)|look"]
  state: ["<show>(?:etat|etats|statut|fiche|inventaire|equipement|state|status|sheet|inventory|gear)"]
  options:
    - "<show>(?:actions|options|choix|moves)(?: possibles)?"
    - "(?:que puis[ -]je|qu'est[ -]ce que je peux|je peux) faire(?: quoi)?(?: maintenant| la)?|je fais quoi"
    - "what can i do(?: now)?|what are my options|quelles sont mes options"
  odds: ["<show>(?:chances|probas?|probabilites|odds)|quelles sont mes chances|what are my (?:odds|chances)"]
  why: ["pourquoi|explique|why|explain"]
  history: ["<show>(?:historique|journal|recap|history|log)"]
  tokens: ["<show>(?:jetons|tokens?|token use|usage|consommation)"]
  undo: ["annule[rz]?(?: (?:ca|le dernier coup|mon (?:dernier )?coup))?|undo(?: that)?|reviens en arriere|take that back"]
  forget: ["oublie(?: (?:ca|cette tournure))?|forget (?:that|that phrasing)"]
  quit: ["quitter|quitte|q|quit|exit|bye|au revoir"]
  own_dice: ["je lance mes (?:propres )?des|mes des|des (?:physiques|manuels)|i roll my own dice|(?:my|own|physical|manual) dice"]
  engine_dice: ["lance les des pour moi|des auto(?:matiques)?|roll the dice for me|auto(?:matic)? dice"]
  ask_all: ["demande[ -]moi tout|tout demander|always ask|ask me everything"]
  ask_less: ["choix auto(?:matiques)?|demande[ -]moi moins|auto(?:matic)? choices|ask me less"]
  roll: ["lance|lance pour moi|roll|roll for me"]
  yes: ["oui|ouais|o|ok|okay|d'accord|vas[ -]y|yes|yeah|yep|y|sure|go"]
  no: ["non|nan|n|no|nope|non merci|no thanks"]

verdicts:
  yes:
    - "(?:(?:oui|ouais|ok|d'accord|bon|allez|tant pis)[ ,!]*)*(?:j'accepte|accepte|je (?:le |la )?tente(?: le coup| ma chance| quand meme)?|on tente|je le fais|je prends|j'y vais|on y va|allons[ -]y|vas[ -]y|c'est parti|ca marche|ca me va|banco|allez|parfait|tres bien|entendu|je lance(?: les? des?)?|go|merci)"
    - "(?:(?:yes|yeah|ok|okay|fine|sure|alright)[ ,!]*)*(?:(?:i )?accept(?:ed)?|deal|agreed|fine|alright|(?:let's |i |i'll )?(?:do it|go for it|try(?: it)?|take it|roll(?: it)?)(?: anyway)?|let's go|go ahead|sounds (?:good|fair)|please)"
  no:
    - "(?:(?:non|nan|bon|finalement)[ ,!]*)*(?:laisse tomber|je laisse tomber|je renonce|je refuse|trop risque|tant pis|oublie(?: ca)?|finalement,? non|pas ca)"
    - "(?:(?:no|nah|actually)[ ,!]*)*(?:nah|never ?mind|(?:i )?drop it|forget it|too risky|cancel|i decline|i'?d rather not|actually,? no)"

# These run on the line as it was typed.
called_dice: >-
  (?:\b(?:et|and)\s+)?\b(?:j'?\s?ai\s+(?:fait|obtenu|roul[ée]|sorti)|I(?:'ve|\s+have)?\s+(?:rolled|got|threw)|(?:d[ée]s?|dice|jets?|rolls?)\s*[:=])\s*(?:(?:un|an?)\s+)?(?P<faces>\d{1,9}(?:(?:\s*,\s*|\s+(?:(?:et|puis|and|then)\s+)?(?:(?:un|an?)\s+)?)\d{1,9})*)(?:\s+(?:aux?|sur\s+(?:le|un|mon)|on\s+(?:the|an?|my))\s+(?:d[ée]s?|d\d+|jet|die|dice|roll)\b|(?=\s*(?:$|[,.;:!)]|(?:pour|et|for|to|and)\b)))
meant: >-
  \s*(?:(?:non|nan|no|nope|pardon|oups|oops|sorry)[\s,.!:]+(?:je\s+voulais(?:\s+dire)?|I\s+(?:meant|wanted)(?:\s+to)?)|je\s+voulais\s+dire|I\s+meant(?:\s+to)?)\b[\s,:]*
hearsay: >-
  \s*(?:(?:a|the|my|one of my)\s+(?:players?|PCs?|character)\s+(?:wants|would like|tries|is trying)\s+to\s+|(?:une?|le|la|mon|ma)\s+(?:joueur|joueuse|PJ|perso(?:nnage)?)\s+(?:veut|voudrait|aimerait|souhaite|(?:essaie|tente)\s+d[e'])\s*)
called_total: "\\b(?:j'? ?ai (?:fait|obtenu)|i (?:rolled|got)) \\d+ (?:reussites?|succes|success(?:es)?|degres?|degrees?)\\b"

# A question on the scene that says this, and nothing of <others>, is about the speaker.
oneself: "\\b(?:je|j|me|m|mon|ma|mes|i|my)\\b"

gm_prefix: "/ ?|(?:mj|gm) ?[:,] ?|(?:mj|gm) "

# Corrections that no player would say as an action. They need no prefix.
orders:
  add:
    - "(?:r?ajoute[rz]?|fais entrer|add|spawn|bring in) (?:(?P<n><count>) )?(?:autres? |more |other |another )?(?P<what>.+?)(?: de plus)?(?P<ally> (?:comme |en |as (?:an )?)?(?:alliee?s?|ally|allies)| de notre cote| on our side)?(?: <near>[ '](?P<where>.+))?"
  health:
    - "(?:mets?|remets?|passe|set|put) (?P<who>.+?) (?:a|to|at) (?P<n>\\d{1,9}) <hp>"
    - "set (?P<who>.+?)(?:'s)? <health> (?:to )?(?P<n>\\d{1,9})"
    - "<health>(?: de| du| of)? (?:d')?(?P<who>.+?) ?(?:[:=]| a| to| ) ?(?P<n>\\d{1,9})"
  hurt: ["(?:retire|enleve|remove|take) (?P<n><count>) <hp> (?:a|au|from|off) (?P<who>.+)"]
  heal: ["(?:rends?|redonne|restore) (?P<n><count>) <hp> <to> (?P<who>.+)"]
  position: ["(?:place|teleporte|teleport) (?P<who>.+?) <near>[ '](?P<where>.+)"]
  order: ["(?:ordre(?: de jeu)?|order|turn order) ?:? (?P<who>.+)"]
  take: ["(?:retire|enleve|remove) (?P<what>.+?) (?:a|au|from) (?P<who>.+)"]
  remove: ["(?:retire|enleve|supprime|remove|delete) (?P<who>.+?)(?: du combat| de la scene| from the (?:fight|scene))?"]
  by_player: ["(?:je joue|je controle|je reprends|je prends le controle (?:de|du)|i play|i control|i take over|let me play) (?P<who>.+)"]
  by_tactics:
    - "(?:tu joues|joue|l'ia joue|la tactique joue|you play|tactics plays?|autoplay) (?P<who>.+?)(?: pour moi| a ma place| for me)?"
    - "(?P<who>.+?) (?:en auto(?:matique)?|on auto(?:pilot)?)"
  no_standing_order:
    - "(?:plus de|aucune|sans|annule la) consigne(?: (?:pour|de) (?P<who>.+))?"
    - "(?:no|clear(?: the)?|cancel(?: the)?) standing order(?: for (?P<who>.+))?"
  standing_order:
    - "(?:consigne|standing order)(?: (?:pour|de|for) (?P<who>[^:]+?))? ?: ?(?:toujours |always )?(?P<what>.+)"
    - "(?:consigne|standing order) (?P<what>.+)"
    - "(?:toujours|always) (?P<what>.+)"
    - "(?:j'|(?P<who>.+?) )(?P<what>\\w+) (?:toujours|systematiquement|automatiquement|a chaque fois)"
    - "(?P<who>.+?) always (?P<what>.+)"

standing_orders:
  dodge: ["esquiver?|dodges?"]
  parry: ["parer?|parade|parry|parries"]
  pass: ["pass|rien|encaisser?|ne rien faire|nothing|takes? (?:it|the hit)"]
  auto: ["auto|au mieux|la meilleure(?: reaction)?|reagir|best|react"]

# Corrections that a player might say as a wish or an action. Without the prefix they are confirmed first.
statements:
  health: ["(?P<who>.+?) (?:a|est a|passe a|has|is at|is on) (?P<n>\\d{1,9}) <hp>"]
  hurt: ["(?P<who>.+?) (?:perd|subit|loses|takes) (?P<n><count>) <hp>", "(?P<who>.+?) -(?P<n>\\d{1,6})(?: <hp>)?"]
  heal: ["(?P<who>.+?) (?:regagne|recupere|gagne|regains|recovers|gains) (?P<n><count>) <hp>", "(?P<who>.+?) \\+(?P<n>\\d{1,6})(?: <hp>)?"]
  flee:
    - "(?:fais fuir|faire fuir|flee) (?P<who>.+)"
    - "(?:have|make) (?P<who>.+?) flee"
    - "(?P<who>.+?) (?:s'enfuit|fuit|prend la fuite|flees)"
  give: ["(?:donne|give) (?P<what>.+?) <to> (?P<who>.+)", "give (?P<who>.+?) (?P<what>(?:an?|the) .+)", "(?P<who>.+?) (?:recoit|gets|receives) (?P<what>.+)"]
  take: ["(?P<who>.+?) (?:perd|n'a plus|loses|no longer has) (?P<what>.+)", "take (?P<what>.+?) from (?P<who>.+)"]
  lift_condition: ["(?P<who>.+?) (?:n'est plus|is no longer|is not) (?P<what>.+)"]
  condition: ["(?P<who>.+?) (?:est|is) (?P<what>.+)"]
  position: ["(?P<who>.+?) (?:est|is) <near>[ '](?P<where>.+)", "(?:mets?|deplace|put|move) (?P<who>.+?) (?:en|to|on|at) (?P<where>[a-z]{1,2}\\d{1,3})"]

# Corrections that only ever come after the prefix.
prefixed:
  kill: ["(?:tue|kill) (?P<who>.+)", "(?P<who>.+?) (?:est morte?|meurt|is dead|dies)"]
  fell: ["(?P<who>.+?) (?:est hors de combat|is out(?: of the fight)?)"]
  reveal: ["(?:revele|montre|reveal) (?P<who>.+)"]
  condition: ["(?:mets?|rends?|make|set) (?P<who>.+?) (?P<what>a \\w+|\\w+)"]
  position: ["(?:mets?|deplace|put|move) (?P<who>.+?) <near>[ '](?P<where>.+)"]
