# How questions are put to the oracle. Regular expressions over lower case with no accents.
odds:
  95: "(?:presque|quasi|quasiment) (?:sur|certain)e?|(?:almost|nearly|near) (?:certain|sure)(?:ly)?|certain|sure thing"
  85: "(?:tres|fort) probable(?:ment)?|surement|(?:very|highly|most) (?:likely|probable)"
  70: "(?:plutot |assez )?probable(?:ment)?|sans doute|vraisemblable|(?:quite |fairly )?likely|probably"
  50: "50[ /]50|fifty fifty|pile ou face|une chance sur deux|moitie moitie|egales?|incertain|peut etre|even(?: odds)?|maybe|unsure|toss up"
  30: "(?:plutot |assez )?improbable|peu probable|douteux|probablement pas|(?:quite |fairly )?unlikely|doubtful|probably not"
  15: "(?:tres|fort) (?:improbable|peu probable)|(?:very|highly|most) (?:unlikely|improbable)"
  5: "(?:(?:presque|quasi|quasiment|almost|nearly|near) )?impossible|no way"
before_odds: "^(?:c'est |it's |it is |a |at |(?:chances?|odds) ?:? ?)"

# Words that do not tell two questions apart.
empty: est ce que qu t il elle ils elles le la les l y a sont donc alors vraiment is are the does do so really

cues:
  asks: "^(?:est[ -]ce qu|y a[ -]t[ -']il|is there |are there |(?:is|are|does|did) \\w+ [^.!]*$)|^(?!peut-etre|sans doute|ainsi|aussi|a peine).*\\b(?:est|sont|a-t|ont)-(?:il|elle)s?\\b[^.!»\"]*$"
  open: >-
    (?:^|, )(?:(?:et|mais|alors|and|but|so) )?(?:(?:a|de|par|pour|avec|dans|en|sur|to|for|with|in|at|on) |d')?(?:qui|que|qu'|quoi|ou|quand|comment|pourquoi|combien|quel(?:le)?s?|lequel|laquelle|who|whom|whose|what|where|when|why|how|which)\b|\b(?:quoi|combien|comment|c'est qui)\b
  # The answer holds only where it was asked.
  local: >-
    \b(?:ici|cet?te|cet|ces|quelqu'un|maintenant|here|there|this|these|anyone|anybody|someone|somebody|now)\b|\by a\b|\b(?:la|the) (?:porte|door|piece|room)\b|\bla ?\?|^(?:\w+(?:-t)?-(?:ils?|elles?|on)|\w+ (?:he|she|it|they))\b
  dead: "\\b(?:morte?s?|decedee?|dead|died|deceased)\\b"
  alive: "\\b(?:vivante?s?|en vie|surv[ei]\\w+|ressuscit\\w+|respire|alive|living|surviv\\w+|breathing)\\b"
  # What may still be asked of the dead.
  bygone: >-
    \b(?:\w{2,}(?<!\bf)ait|\w+aient|a-t-(?:il|elle) \w+(?:e|is|it|u)|corps|cadavre|poches?|tombe|mort d[eu]?|meurtre|venger?|famille|was|were|did|had|body|corpse|pockets?|grave|death|murder|avenge|family)\b|\w's\b
  rules: >-
    \b(?:regles?|rules?|peut-on|on peut|puis-je|ai-je le droit|a-t-on le droit|can (?:i|you|one|a character)|am i allowed|bonus|malus|modifi\w+|penalty|jets?|rolls?|d\d+|degats?|damage|initiative|rounds?|pv|hp|points? d|actions?|parer|parade|parry|esquiver?|dodge|fonctionne|works?|coute|costs?)\b
  # In open play.
  how: "\\b(?:comment|combien|how|qu'est-ce qu'une?|c'est quoi|what is an?)\\b"
  vital: "^(?:est-ce qu|is |[^:]+ est-(?:il|elle) )[^:]*\\b(?:morte?|vivante?|en vie|dead|alive) ?\\?$"
  speech: "^[«\"“-]"
  own: "^(?:je |j'|i )"
  addresses: "\\b(?:parler?|demander?|interroger?|convain\\w+|persuade\\w*|intimide\\w*|menacer?|ask|talk|speak|question|convince|intimidate|threaten)\\b"
  feminine: "^(?:la|une) |^\\w+(?:euse|iere|trice|ienne|esse)\\b|\\b(?:femme|fille|soeur|mere|veuve|elle|woman|girl|sister|mother|widow|she)\\b"
  masculine: "^(?:le|un) |\\b(?:homme|garcon|frere|pere|man|boy|brother|father)\\b"
  myself: "^(?:je|j'|moi|i|me)$"
  pronoun: "^(?:j'|(?:je|il|elle|on|nous|i|he|she|we|they|it)\\b)"
  wounds: "\\d (?:pv|points? de vie|degats?|hp|hit points?|damage)\\b"
  somebody: "^(?:une?|des|deux|trois|an?|two|three|\\d+) "
  standing: "\\b(?:combien|how many|how much|reste|left)\\b.*\\b(?:pv|points? de vie|hp|hit points?|health)\\b|\\b(?:pv|hp|health)\\b.*\\b(?:reste|left)\\b"
  # Not « j'ai combien de frères ? ».
  own_state: "\\b(?:pv|vie|sante|blesse\\w*|vais|reste|sur moi|sac|poches|inventaire|equipement|munitions|balles|hp|health|hurt|wounded|injured|left|carrying|bag|pack|pockets|gear|inventory|ammo|inv|how am i)\\b"
  died_f: "\\bmorte\\b"
  health: "^(?:pv|pdv|points de vie|vie|sante|hp|hit points|health)$"
  easy: "\\b(?:facile|easy)\\b"
  fair: "\\b(?:equilibree?|moyen(?:ne)?|normale?|fair|medium)\\b"
  hard: "\\b(?:difficile|dure?|hard|tough)\\b"
