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

# Lists of words, as in text/patterns.py.
words:
  asking: qui, que, qu, quoi, ou, quand, comment, pourquoi, combien, quel, quelle, quels, quelles, lequel, laquelle, lesquels, who, whom, whose, what, whats, where, when, why, how, which
  # Further on in a question with no inversion, these leave it open.
  asking_within: quoi, combien, quel|quelle|quels|quelles, c est|etait qui, where|why|how|what is|are|was|were|did|do|does|s
  before_asking: >-
    et, mais, alors, donc, bon, a, de, d, par, pour, avec, dans, en, sur, vers, chez, depuis, jusqu, dis, dites, moi, je, me, demande, deja, maintenant,
    and, but, so, ok, to, for, with, in, at, on, from, tell, i, wonder, then, now, again, exactly
  whether: is, are, am, was, were, do, does, did, has, have, had, can, could, will, would, should, shall, may, must, est ce, y a, isn, doesn
  alternative: or, ou
  # With these, an "or" leaves a yes and a no.
  no_alternative: or not|no|so|more|less, ou pas|non|plus|moins, is|are there, y a, any, anyone, anything
  trust: trust*, rely, believe, confiance, fier, fiable, croire
  may_i_trust: >-
    can|could|should|do i|we .. trust|believe|rely, puis|dois|devrais je .. confiance|fier|croire, peut|doit on .. confiance|fier|croire,
    je|on peux|peut|dois|doit .. confiance|fier|croire
  hurt: hurt, wounded, injured, unhurt, blesse, blessee, indemne
  you: you, tu, vous
  # These ask the rules, unless the question is about somebody in the story.
  allowed: peut on, on peut, puis je, le droit, can i|you|one, can a character, am i allowed, action, actions, fonctionne, work, works, coute, cost, costs
  having: >-
    do|did i|we have|carry|own, do i|we still have|carry, have i|we got, have i|we, am i carrying|wearing|holding, i have,
    ai je, j ai, avons nous, je porte|possede, on a
  on_oneself: on|with me, in my, carry*, wearing, sur|avec moi, dans mon|ma|mes
  before_things: a, an, any, my, our, the, some, still, got, un, une, des, du, de, d, mon, ma, mes, le, la, l, les, encore, toujours, bien
  arms: weapon, weapons, arme, armes
  being_at: am i at|in|on|inside, are we at|in|on|inside, am i still, are we still, suis je, je suis, sommes nous, est on, on est
  here: here, present, around, with me|us, ici, la, presente, avec moi|nous
  at: at, in, on, inside, a, au, aux, dans, sur
  # A question made of these and of names asks nothing more.
  small: est, ce, que, qu, t, il, elle, se, trouve, is, are, the, still, encore, toujours, bien, le, la, l, les
  recap: >-
    recap*, resume, resumer, resumez, summar*, sum up, sum _ up, catch me up, story so far, happened so far, where was|were i|we,
    ou .. en suis|etais|est|etait|sommes|etions, en suis|etais|est|etait|sommes|etions ou, rappelle moi l histoire, fais|faire le point
  around_recap: >-
    give, me, us, a, an, the, of, my, our, can, could, would, you, i, d, get, have, need, want, like, please, quick, short, brief, little, do, it, what, s, has, so, far, story, game, things, again, remind, tell, ok, wait, gm,
    fais, faire, faites, donne, donner, moi, nous, un, le, la, l, de, du, petit, rapide, tu, peux, pourrais, pouvez, vous, je, j, veux, voudrais, on, est, ce, que, qu, histoire, partie, situation, deja, stp, svp, il, te, plait, bon, alors, attends, rappelle, dis, mj
  # "Will it rain?" and « un mur en pierre » name nobody.
  after_auxiliary: i, it, he, she, we, they, you, there, the, this, that, my, anyone
  before_noun: le, la, les, l, un, une, des, du, en, ce, cette, ces, mon, ma, mes, sa, ses, the, a, an, this, my, his, her, their, some, any
  of: of, of the, de, d, du, de la|l
  young: boy, lad, kid, child, girl, lass, urchin, garcon, gamin, gamine, gosse, enfant, fillette
  old: old, elderly, aged, vieux, vieil, vieille, vieillard

cues:
  asks: "^(?:est[ -]ce qu|y a[ -]t[ -']il|is there |are there |(?:is|are|does|did) \\w+ [^.!]*$)|^(?!peut-etre|sans doute|ainsi|aussi|a peine).*\\b(?:est|sont|a-t|ont)-(?:il|elle)s?\\b[^.!»\"]*$"
  # The answer holds only where it was asked.
  local: >-
    \b(?:ici|cet?te|cet|ces|quelqu'un|maintenant|here|there|this|these|anyone|anybody|someone|somebody|now)\b|\by a\b|\b(?:la|the) (?:porte|door|piece|room)\b|\bla ?\?|^(?:\w+(?:-t)?-(?:ils?|elles?|on)|\w+ (?:he|she|it|they))\b
  dead: "\\b(?:morte?s?|decedee?|dead|died|deceased)\\b"
  alive: "\\b(?:vivante?s?|en vie|surv[ei]\\w+|ressuscit\\w+|respire|alive|living|surviv\\w+|breathing)\\b"
  # What may still be asked of the dead.
  bygone: >-
    \b(?:\w{2,}(?<!\bf)ait|\w+aient|a-t-(?:il|elle) \w+(?:e|is|it|u)|corps|cadavre|poches?|tombe|mort d[eu]?|meurtre|venger?|famille|was|were|did|had|body|corpse|pockets?|grave|death|murder|avenge|family)\b|\w's\b
  rules: >-
    \b(?:regles?|rules?|bonus|malus|modifi\w+|penalty|jets?|rolls?|d\d+|degats?|damage|initiative|rounds?|pv|hp|points? d|parer|parade|parry|esquiver?|dodge)\b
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
