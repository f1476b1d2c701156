# Sheets and trackers, in a game with no engine. Both languages are always understood.
prefix: "/ ?|(?:mj|gm) ?: ?"
lines:
  sheet: ["(?:fiche|sheet)(?: de| du| for| of)? (?:d')?(?P<who>[^:]+?)(?: ?: ?(?P<fields>.+))?"]
  order: ["(?:ordre(?: de jeu)?|(?:turn )?order) ?: ?(?P<names>.+?)"]
  initiative: ["init(?:iative)?(?: ?: ?| (?=.*\\d))(?P<names>.+?)(?!.*\\?)"]
  next_round: ["(?:round|manche) suivante?|nouveau round|(?:next|new) round"]
  next_turn: ["(?:au |tour )?suivant|fin d[eu] tour|next(?: turn)?|end (?:of )?turn"]
  end_fight: ["fin du combat|end (?:of )?(?:the )?(?:fight|combat)"]
  hurt: ["(?P<who>[^:?,.]{1,40}?) (?:perd|subit|prend|loses|takes) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?|hp|hit points?|health|damage))?(?!.*\\?)", "(?P<who>[^:?,.]{1,40}?) [−-](?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:pv|pdv|points? de vie|d[ée]g[âa]ts?|hp|hit points?|health|damage))?"]
  heal: ["(?P<who>[^:?,.]{1,40}?) (?:regagne|r[ée]cup[èe]re|regains|recovers|heals) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:pv|pdv|points? de vie|d[ée]g[âa]ts?|hp|hit points?|health|damage))?(?!.*\\?)", "(?P<who>[^:?,.]{1,40}?) \\+(?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:pv|pdv|points? de vie|d[ée]g[âa]ts?|hp|hit points?|health|damage))?"]
  health:
    - "(?:ajoute |add |mets |set )?(?P<who>[^:?,.]{1,40}?)(?: ?:| a| [àa]| est [àa]| has| is at| to| with)? (?P<amount>-?\\d{1,6})(?: ?/ ?(?P<most>\\d{1,6}))? (?:pv|pdv|points? de vie|hp|hit points?)(?!.*\\?)"
    - "(?:pv|hp) (?:de |du |of )?(?P<who>[^:?,.]{1,40}?)(?: ?[:=] ?| )(?P<amount>-?\\d{1,6})(?: ?/ ?(?P<most>\\d{1,6}))?"
  remove: ["(?:retire|enl[èe]ve|remove) (?P<who>[^:?,.]{1,40}?)"]
  lift: ["(?P<who>[^:?,.]{1,40}?) (?:n'est plus|is no longer) (?P<what>[^?]+?)(?!.*\\?)"]
  condition:
    - "(?:[ée]tat|condition) (?P<who>[^:?,.]{1,40}?) ?: ?(?P<what>.+?)(?: \\(?(?:pendant |pour |for )?(?P<rounds>\\d{1,3}) (?:rounds?|tours?|turns?)\\)?)?"
    - "(?P<who>[^:?,.]{1,40}?) (?:est|is) (?P<what>(?:[àa] |en |on )?[\\w-]+(?: \\d)?)(?: \\(?(?:pendant |pour |for )?(?P<rounds>\\d{1,3}) (?:rounds?|tours?|turns?)\\)?)?(?!.*\\?)"
