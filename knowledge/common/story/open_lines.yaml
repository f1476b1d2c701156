# The commands of open play. Both languages are always understood.
prefix: "/ ?"
lines:
  opening: ["draw (?:an )?opening|tirer? (?:un d[ée]but|une ouverture)"]
  scene:
    - "(?:(?:nouvelle|new) )?sc[èe]ne ?: ?(?P<text>.+)"
    - "(?:j'ouvre|ouvre|ouvrir|(?:i )?open|start) (?:une |a )?(?:nouvelle |new )?sc[èe]ne(?:(?: ?: ?| (?:dans|[àa]|sur|in|at|on) )(?P<text>.+))?"
    - "(?:nouvelle|new) sc[èe]ne(?:(?:, | dans | [àa] | in | at )(?P<text>.+))?"
    - "(?:tirer?|draw) (?:une |a )?sc[èe]ne"
  place:
    - "(?:(?:nouveau|new) )?(?:lieu|place|location) ?: ?(?P<text>.+)"
    - "(?:ajouter?|add|tirer?|draw|(?:nouveau|new)(?= \\w+$)) (?:une? |le |a |the )?(?:lieu|place|location)(?:(?: ?: ?| )(?P<text>.+))?"
    - "(?:nouveau lieu|new (?:place|location)),? (?P<text>(?:(?:l[ea]s?|une?|the|an?) |l'|(?-i:[A-ZÀ-Ý])).+)"
  person:
    - "(?:(?:nouveau|nouvelle|new) )?(?:personne|personnage|pnj|person|character|npc) ?: ?(?P<text>.+)"
    - "(?:ajouter?|add|tirer?|draw|(?:nouveau|nouvelle|new)(?= \\w+$)) (?:une? |le |la |an? |the )?(?:personnage|personne|pnj|person|character|npc)(?:(?: ?: ?| )(?P<text>.+))?"
    - "(?:nouveau (?:personnage|pnj)|nouvelle personne|new (?:person|character|npc)),? (?P<text>(?:(?:l[ea]|une?|the|an?) |l'|(?-i:[A-ZÀ-Ý])).+)"
    - "(?:ajouter?|add) (?P<text>(?-i:[A-ZÀ-Ý][^\\s\\d,:.]*(?: [A-ZÀ-Ý][^\\s\\d,:.]*){0,3})(?:, .+)?)"
    - "(?:g[ée]n[èe]re|invente|generate|random) (?:une? |an? )?(?:personnage|pnj|person|character|npc)|pnj al[ée]atoire"
  close_thread:
    - "(?:fermer?|clos|clore|d[ée]nouer?|close|resolve) (?:le |the )?(?:fil|thread)(?:(?: ?: ?| )(?P<text>.+?))?"
    - "(?:fil (?:clos|d[ée]nou[ée]|r[ée]solu)|thread (?:closed|resolved)) ?: ?(?P<text>.+?)"
  thread:
    - "(?:(?:nouveau|new) )?(?:fil|intrigue|objectif|qu[êe]te|thread|goal|quest) ?: ?(?P<text>.+)"
    - "(?:ajouter?|add|tirer?|draw|(?:nouveau|new)(?= \\w+$)|ouvre|open) (?:un |le |a |the )?(?:fil|thread)(?:(?: ?: ?| )(?P<text>.+))?"
    - "(?:nouveau fil|new thread),? (?!(?:de|of) |d')(?P<text>.+)"
  end: ["fin|fin de l'(?:histoire|aventure)|terminer? l'(?:histoire|aventure)|the end|end (?:the |of (?:the )?)?(?:story|adventure)"]
  look:
    - "regarder?(?: autour)?|o[ùu] suis[ -]je|qui est (?:l[àa]|ici)|(?:mes |les )?(?:fils|fiches|lieux|personnes)|ordre|initiative"
    - "quels sont (?:mes|les) fils|what are (?:my|the) (?:open )?threads|(?:what|which) threads are open"
    - "pv|sant[ée]|suivi|hp|health|trackers?|conditions"
    - "look around|where am i|who(?: is|'s) here|(?:my )?(?:threads|sheets|places|people)|(?:turn )?order"
  attach: ["(?:attacher?|joins|ajouter?|attach|add) (?:le |the )?(?:livre|book)(?: ?: ?| )(?P<text>.+?)", "(?:livre|book) ?: ?(?P<text>.+?)"]
  detach: ["(?:d[ée]tacher?|retirer?|detach|remove) (?:le |the )?(?:livre|book)(?: ?: ?| )(?P<text>.+?)"]
  books: ["(?:mes |les |my |the )?(?:livres|books)"]
  experience: ["xp|exp[ée]rience|level up|monter? de niveau"]
  rule: ["(?:r[èe]gles?|rules?) ?: ?(?P<text>.+)"]
  fight:
    - "(?:(?:lancer?|commencer?|d[ée]clenche|start|begin) )?(?:une? |an? )?(?:(?P<level>easy|fair|hard|tough) )?(?:fight|encounter|combat)(?: breaks out| starts)?(?:(?: ?: ?| against |(?<=out) with )(?P<foes>.+?))?"
    - "(?:(?:lancer?|commencer?|d[ée]clenche) )?(?:une? )?(?:combat|bagarre)(?: (?P<level>facile|[ée]quilibr[ée]e?|moyen(?:ne)?|difficile|dure?))?(?: [ée]clate| commence| s'engage)?(?:(?: ?: ?| contre |(?<=clate) avec )(?P<foes>.+?))?"
    - "rencontre al[ée]atoire|random (?:encounter|fight)"
  attack: ["(?:j'attaque|je frappe|je tue|je poignarde|je charge|je tire sur|je me bats contre|attaquer?|i attack|i fight|i kill|i stab|i hit|i charge|i shoot(?: at)?|attack) (?P<who>.+?)"]
  attempt: ["(?:test ?: ?|(?:je tente|j'essaie|j'essaye) (?:de |d')|i (?:try|attempt) to )(?P<text>.+)"]
  rest: ["repos|je (?:me repose|souffle|fais une pause)(?: un (?:peu|moment|instant)| une heure)?|se reposer|(?:i )?(?:rest|take a (?:break|breather|short rest))(?: (?:for )?(?:a (?:while|bit|moment)|an hour))?|i catch my breath"]
  care: ["soins|je (?:me soigne|(?:soigne|panse|bande) mes (?:blessures|plaies))|(?:i )?(?:tend(?: to)?|bandage|dress|treat) (?:my )?wounds|i (?:heal|patch) myself(?: up)?"]
  sleep: ["dormir|je (?:dors|vais dormir|me couche)(?: jusqu'(?:au matin|[àa] l'aube)| toute la nuit)?|(?:i )?(?:sleep|go to (?:sleep|bed))(?: (?:un)?till? (?:morning|dawn)| for the night| all night)?"]
  drink: ["(?:je bois|j'avale|j'utilise|i (?:drink|use)) (?:ma|une|la|my|a|the) (?:\\w+ )?(?:potion|trousse|medkit)(?: de soins?)?"]
  reload: ["je recharge(?: m\\w+ (?:armes?|fusil|pistolet|revolver))?|i reload(?: my \\w+)?"]
  # These are commands only when they name a known place or person.
  go: ["(?:je (?:retourne|reviens|vais|rentre)|j'(?:entre|arrive)|retour|retourne[rz]?|va|aller) (?:[àa]|aux?|vers|dans|sur) (?P<text>.+?)", "(?:i )?(?:go back|return|go|head|back) to (?P<text>.+?)", "i (?:enter|(?:walk|go|step) into|arrive (?:at|in)) (?P<text>.+?)"]
  revives: ["(?:mj|gm) ?: ?(?P<who>[^?]+?) (?:est (?:vivante?|en vie)|n'est pas morte?|is alive|is not dead)", "(?:ressuscite|revive|resurrect) (?P<who>.+?)"]
  dies: ["(?:(?:mj|gm) ?: ?)?(?P<who>[^?]+?) (?:est (?:morte?|tu[ée]e?)|sont mort(?:e?s)|a [ée]t[ée] tu[ée]e?|meurt|meurent|(?:is|are) dead|dies?|(?:has )?died|(?:is|was) killed)(?!.*\\?)", "(?:mort|dead) ?: ?(?P<who>.+?)"]
  leaves: ["(?P<who>[^?]+?) (?:part|s'en va|est partie?|leaves|(?:has )?left|is gone)(?!.*\\?)"]
  arrives: ["(?P<who>[^?]+?) (?:arrive|revient|me rejoint|arrives|returns|joins me)(?!.*\\?)"]
