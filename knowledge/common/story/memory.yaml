# Lines about what is remembered. Both languages are always understood.
prefix: "/ ?|(?:mj|gm) ?[:,]? |(?:au fait|d[ée]j[àa]|attends|by the way|wait|so|alors|et|and),? "
lines:
  notes:
    - "(?:(?:montre|affiche|liste)(?:[ -]moi)? |voir )?(?:la |les |mes |ma |mon )?(?:m[ée]moire|notes|faits|souvenirs|carnet)"
    - "(?:(?:show|list)(?: me)? )?(?:the |my )?(?:memory|memories|notes|facts|notebook)"
    - "(?:qu'est[ -]ce que je sais|que sais[ -]je|what do (?:i|we) know)(?: d[ée]j[àa]| pour (?:l'instant|le moment)| jusqu'(?:ici|[àa] pr[ée]sent)| au juste| so far| for now| at this point)?"
    - "(?:qu'est[ -]ce que j'ai|qu'ai[ -]je) (?:appris|d[ée]couvert)(?: jusqu'ici| pour l'instant)?|what have (?:i|we) (?:learn(?:t|ed)|found out)(?: so far)?"
    - "(?:la )?liste des (?:notes|faits|personnes|personnages|pnj|lieux|fils)|(?:mes |les )?(?:personnages|pnjs?)|qui ai[ -]je rencontr[ée]"
    - "list (?:of |the |my )?(?:people|characters|npcs|places|threads)|(?:my )?(?:characters|npcs)|who have i met"
  dead:
    - "qui (?:est morte?|sont les morts)|(?:les |liste des )morts|who(?: is|'s| has)? (?:dead|died)|(?:list )?the dead"
  add:
    - "(?:note|fait|retiens|fact|remember) ?: ?(?P<text>.+)"
    - "(?:note|retiens|souviens[ -]toi) (?:que |qu')(?P<text>[^?]+)"
    - "(?:note|remember) that (?P<text>[^?]+)"
  rename:
    - "(?:renomme|rename) (?:(?:la |the )?note )?(?P<which>[^:]+?) ?(?::| en | to | as ) ?(?P<text>.+)"
  correct:
    - "(?:corrige|correct|amend) (?:(?:la |the )?note )?(?P<which>[^:]+?) ?: ?(?P<text>.+)"
  strike:
    - "(?:raye|strike out|oublie|efface|supprime|forget|delete|strike) (?:la |le |the )?(?:note|fait|fact) (?P<which>.+?)"
    - "(?:raye|strike out) (?P<which>.+?)"
  strike_named: ["(?:oublie|efface|supprime|forget|delete|strike) (?P<which>.+?)"]
  # Asked in a fight too. The others only between fights.
  who_was:
    - "(?:qui (?:[ée]tait|[ée]taient)(?:[ -]ce)?|c'[ée]tait qui|comment s'appelait|(?:c'[ée]tait quoi|quel [ée]tait) le nom d[eu']|qu'est devenue?|qu'est[ -]il arriv[ée] (?:[àa]|au)),? ?(?P<about>.+?)"
    - "(?P<about>.+?),? (?:c'[ée]tait qui|(?:il|elle) s'appelait comment|c'[ée]tait quoi son nom)(?: d[ée]j[àa])?"
    - "(?:who (?:was|were)|what was the name of|what (?:happened to|became of)) (?P<about>.+?)"
    - "what was (?P<about>.+?)(?:'s name| called)(?: again)?"
    - "qui (?:ai[ -]je|j'ai|est[ -]ce que j'ai) (?:vu|rencontr[ée]|crois[ée]) (?P<about>.+?)"
    - "[àa] qui (?:ai[ -]je|j'ai) parl[ée] (?P<about>.+?)"
    - "whom? did (?:i|we) (?:meet|see|talk to|speak to) (?P<about>.+?)"
    - "(?P<about>.+?), (?:who was (?:he|she|that)|what was (?:his|her|their) name)(?: again)?"
  what_of:
    - "(?:que sais[ -]je|qu'est[ -]ce que je sais|qu'ai[ -]je appris|qu'est[ -]ce que j'ai appris|je sais quoi) (?:sur |de |du |des |d'|[àa] propos d[eu']s? ?)(?P<about>.+?)"
    - "rappelle[ -]moi (?!.*r[èe]gle)(?P<about>.+?)"
    - "o[ùu] (?:ai[ -]je|est[ -]ce que j'ai|j'ai) (?:vu|trouv[ée]|rencontr[ée]|laiss[ée]|crois[ée]) (?P<about>.+?)"
    - "(?:what (?:do (?:i|we) know|did (?:i|we) (?:learn|find out)) (?:about|of)|remind me (?!.*rule)(?:about |of )?|where did (?:i|we) (?:see|find|meet|leave)) ?(?P<about>.+?)"
  # These may also be put to somebody in the story.
  remember:
    - "(?:(?:est[ -]ce que )?tu te (?:souviens|rappelles)|te (?:souviens|rappelles)[ -]tu|vous (?:souvenez|rappelez)[ -]vous) (?:de |du |des |d')?(?P<about>.+?) ?\\?"
    - "(?:do you )?(?:remember|recall) (?P<about>.+?) ?\\?"
  happened:
    - "(?:que s'est[ -]il pass[ée]|qu'est[ -]ce qui s'est pass[ée]|what happened) (?:[àa]|au|dans|chez|avec|at|in|with) (?P<about>.+?)"
  who_is:
    - "(?:qui (?:est|sont)(?:[ -]ce)?|c'est qui|comment s'appelle|who(?: is| are|'s)),? (?!(?:l[àa]|ici|here|there|pr[ée]sente?s?|around)\\b[ ?]*$)(?P<about>.+?)"
    - "(?:(?:c'est quoi|quel est) le nom d[eu']|what(?:'s| is) the name of) ?(?P<about>.+?)"
    - "(?P<about>.+?),? (?:c'est qui|(?:il|elle) s'appelle comment)(?: d[ée]j[àa])? ?\\?"
    - "what(?:'s| is) (?P<about>.+?)(?:'s name| called)(?: again)?"
  lives:
    - "(?:est[ -]ce que |is )?(?P<about>.+?)(?: est(?:[ -](?:il|elle))?)? (?:encore |toujours |still )?(?:morte?|vivante?|en vie|dead|alive) ?\\?"
