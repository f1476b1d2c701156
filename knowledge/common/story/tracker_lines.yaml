# Sheets and trackers, in a game with no engine. Both languages are always understood.
prefix: "/ ?|(?:mj|gm) ?: ?"
lines:
  sheet:
    - "(?:(?:montre|affiche|voir|show)(?:[ -]moi| me)? (?:la |the )?)?(?:fiche|sheet)(?: de| du| for| of)? (?:d')?(?P<who>[^:]+?)(?: ?: ?(?P<fields>.+))?"
    - "(?:show (?:me )?)?(?P<who>[^:?,.]{1,40}?)'s sheet"
  whose_turn:
    - "(?:c'est )?[àa] qui(?: le tour| de jouer)?|qui joue|whose turn(?: is it)?|who(?:'s| is) (?:next|up)"
  roll_initiative:
    - "(?:lancer?|jet d') ?(?:l')?initiative|roll (?:for )?initiative"
  order: ["(?:ordre(?: de jeu)?|(?:turn )?order) ?: ?(?P<names>.+?)"]
  initiative: ["init(?:iative)?(?: ?: ?| (?=.*\\d))(?P<names>.+?)(?!.*\\?)"]
  next_round: ["(?:round|manche) suivante?|nouveau round|(?:next|new) round"]
  next_turn: ["(?:au |tour )?suivant|fin d[eu] tour|next(?: turn)?|end (?:of )?turn"]
  end_fight: ["fin du combat|end (?:of )?(?:the )?(?:fight|combat)"]
  hurt:
    - "(?P<who>[^:?,.]{1,40}?) (?:perds?|subi[st]|prends?|encaisse|loses?|takes?|suffers?) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?(?!.*\\?)"
    - "(?:[^:?,.]{1,40} )?(?:inflige|fait|deals?|does) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))? (?:[àa]|au|to) (?P<who>[^:?,.]{1,40}?)(?!.*\\?)"
    - "(?:[^:?,.]{1,40} )?(?:touche|frappe|hits?) (?P<who>[^:?,.]{1,40}?) (?:pour|for) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?(?!.*\\?)"
    - "(?:blesse|damage|hurt) (?P<who>[^:?,.]{1,40}?) (?:de |by |for )?(?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?"
    - "[−-](?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))? (?:[àa]|au|pour|to|for) (?P<who>[^:?,.]{1,40}?)"
    - "(?P<who>[^:?,.]{1,40}?)(?: ?:)? [−-](?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?"
  heal:
    - "(?P<who>[^:?,.]{1,40}?) (?:(?:re)?gagne|r[ée]cup[èe]re|(?:re)?gains?|recovers?|heals?) (?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?(?!.*\\?)"
    - "(?:soigne|heal) (?P<who>[^:?,.]{1,40}?) (?:de |by |for )?(?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?"
    - "\\+(?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))? (?:[àa]|au|pour|to|for) (?P<who>[^:?,.]{1,40}?)"
    - "(?P<who>[^:?,.]{1,40}?)(?: ?:)? \\+(?P<amount>\\d{1,6}|\\d*d\\d[\\dd+-]*)(?: (?:points? de )?(?:pv|pdv|points? de vie|d[ée]g[âa]ts?(?: d[e'] ?\\w+| \\w+)?|hp|hit points?|health|(?:points? of )?(?:\\w+ )?damage))?"
  health:
    - "(?:ajoute |add |mets |set )?(?P<who>[^:?,.]{1,40}?)(?: ?[:,]| a| [àa]| est [àa]| has| have| is at| to| with)? (?P<amount>-?\\d{1,6})(?: ?/ ?(?P<most>\\d{1,6}))? (?:pv|pdv|points? de vie|hp|hit points?)(?!.*\\?)"
    - "(?:pv|hp) (?:de |du |of )?(?P<who>[^:?,.]{1,40}?)(?: ?[:=] ?| )(?P<amount>-?\\d{1,6})(?: ?/ ?(?P<most>\\d{1,6}))?"
  lift:
    - "(?P<who>[^:?,.]{1,40}?) (?:n'est plus|is no longer|is not|isn't) (?P<what>[^?]+?)(?: any ?more)?(?!.*\\?)"
    - "(?:retire|enl[èe]ve|remove) (?P<what>[^?]+?) (?:[àa]|de|from) (?P<who>[^:?,.]{1,40}?)"
  remove: ["(?:retire|enl[èe]ve|remove) (?P<who>[^:?,.]{1,40}?)"]
  condition:
    - "(?:[ée]tat|condition) (?P<who>[^:?,.]{1,40}?) ?: ?(?P<what>.+?)(?: \\(?(?:pendant |pour |for )?(?P<rounds>\\d{1,3}) (?:rounds?|tours?|turns?)\\)?)?"
    - "(?P<who>[^:?,.]{1,40}?) (?:est|is) (?!(?:l[àa]|ici|here|there|back)\\b)(?P<what>(?:à |a (?=terre)|en |on )?[\\w-]+(?: \\d)?(?:(?:,| et| and) (?:à |a (?=terre)|en |on )?[\\w-]+(?: \\d)?)*)(?: \\(?(?:pendant |pour |for )?(?P<rounds>\\d{1,3}) (?:rounds?|tours?|turns?)\\)?)?(?!.*\\?)"
  gain: ["(?P<who>[^:?,.]{1,40}?) (?:gagne|re[çc]oit|trouve|gains?|gets?|finds?) (?P<amount>\\d{1,6}) (?:en |de |d')?(?P<key>[^:?,.]{1,30}?)"]
  spend: ["(?P<who>[^:?,.]{1,40}?) (?:perds?|d[ée]pense|utilise|loses?|spends?|uses?) (?P<amount>\\d{1,6}) (?:en |de |d')?(?P<key>[^:?,.]{1,30}?)"]
  field:
    - "(?:set |mets )?(?P<who>[^:?,. ]{1,40}?)(?:'s| ?:)? (?P<key>[^:?,.\\d]{1,30}?)(?: ?[:=]| to| [àa]| is)? (?P<value>[+−-]?\\d[\\d/]*)(?!.*\\?)"
