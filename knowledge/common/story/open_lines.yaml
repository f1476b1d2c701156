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
  person:
    - "(?:(?:nouveau|nouvelle|new) )?(?:personne|personnage|pnj|person|character|npc) ?: ?(?P<text>.+)"
    - "(?:ajouter?|add|tirer?|draw|(?:nouveau|nouvelle|new)(?= \\w+$)) (?:une? |le |la |an? |the )?(?:personnage|personne|pnj|person|character|npc)(?:(?: ?: ?| )(?P<text>.+))?"
  close_thread:
    - "(?:fermer?|clos|clore|d[ée]nouer?|close|resolve) (?:le |the )?(?:fil|thread)(?:(?: ?: ?| )(?P<text>.+?))?"
    - "(?:fil (?:clos|d[ée]nou[ée]|r[ée]solu)|thread (?:closed|resolved)) ?: ?(?P<text>.+?)"
  thread:
    - "(?:(?:nouveau|new) )?(?:fil|intrigue|objectif|qu[êe]te|thread|goal|quest) ?: ?(?P<text>.+)"
    - "(?:ajouter?|add|tirer?|draw|(?:nouveau|new)(?= \\w+$)|ouvre|open) (?:un |le |a |the )?(?:fil|thread)(?:(?: ?: ?| )(?P<text>.+))?"
  end: ["fin|fin de l'(?:histoire|aventure)|terminer? l'(?:histoire|aventure)|the end|end (?:the |of (?:the )?)?(?:story|adventure)"]
  look:
    - "regarder?(?: autour)?|o[ùu] suis[ -]je|qui est (?:l[àa]|ici)|(?:mes |les )?(?:fils|fiches|lieux|personnes)|ordre|initiative"
    - "look around|where am i|who(?: is|'s) here|(?:my )?(?:threads|sheets|places|people)|(?:turn )?order"
  attach: ["(?:attacher?|joins|ajouter?|attach|add) (?:le |the )?(?:livre|book)(?: ?: ?| )(?P<text>.+?)", "(?:livre|book) ?: ?(?P<text>.+?)"]
  rule: ["(?:r[èe]gles?|rules?) ?: ?(?P<text>.+)"]
  fight:
    - "(?:(?:lancer?|commencer?|d[ée]clenche|start|begin) )?(?:une? |an? )?(?:(?P<level>easy|fair|hard|tough) )?(?:fight|encounter|combat)(?: breaks out| starts)?(?:(?: ?: ?| against |(?<=out) with )(?P<foes>.+?))?"
    - "(?:(?:lancer?|commencer?|d[ée]clenche) )?(?:une? )?(?:combat|bagarre)(?: (?P<level>facile|[ée]quilibr[ée]e?|moyen(?:ne)?|difficile|dure?))?(?: [ée]clate| commence| s'engage)?(?:(?: ?: ?| contre |(?<=clate) avec )(?P<foes>.+?))?"
  attack: ["(?:j'attaque|je frappe|je tire sur|je me bats contre|attaquer?|i attack|i fight|i shoot|attack) (?P<who>.+?)"]
  attempt: ["(?:test ?: ?|(?:je tente|j'essaie|j'essaye) (?:de |d')|i (?:try|attempt) to )(?P<text>.+)"]
  rest: ["repos|je (?:me repose|souffle)(?: un peu)?|(?:i )?rest|i catch my breath"]
  care: ["soins|je (?:me soigne|soigne mes blessures)|(?:i )?tend (?:my )?wounds"]
  sleep: ["dormir|je dors|(?:i )?sleep"]
  # These are commands only when they name a known place or person.
  go: ["(?:je (?:retourne|reviens|vais|rentre)|retour|retourne[rz]?|va|aller) (?:[àa]|aux?|vers|dans|sur) (?P<text>.+?)", "(?:i )?(?:go back|return|go|head|back) to (?P<text>.+?)"]
  dies: ["(?:(?:mj|gm) ?: ?)?(?P<who>[^?]+?) (?:est morte?|meurt|is dead|dies)(?!.*\\?)", "(?:mort|dead) ?: ?(?P<who>.+?)"]
  leaves: ["(?P<who>[^?]+?) (?:part|s'en va|leaves)(?!.*\\?)"]
  arrives: ["(?P<who>[^?]+?) (?:arrive|revient|me rejoint|arrives|returns|joins me)(?!.*\\?)"]
