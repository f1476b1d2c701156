# Lines by which the hero leaves a fight for good.
prefix: "(?:(?:bon|c'est bon|allez|tant pis|stop|piti[ée]|assez|ok|okay|right|all right|fine|mercy|enough) ?[,!]? )+"
lines:
  flee:
    - "(?:je |j'|on )?(?:(?:essaie|essaye|tente) d[e'] ?|veux |vais )?(?:[ms]'enfui[rst]|fui[rst]|fuite|prend(?:s|re)? (?:la fuite|mes jambes [àa] mon cou)|[ms]e (?:sauve|barre|casse|tire)r?|d[ée]guerpi[rst]|d[ée]taler?|quitter? le combat)(?: (?:le|du|ce) combat| d'ici| en courant)?"
    - "(?:i |we )?(?:try to |want to )?(?:flee|escape|run away|run for (?:it|my life)|make a run for it|bolt|leg it|get out of here|leave the fight)(?: (?:from )?the (?:fight|battle|scene))?"
  # What comes first is only how it is shown: a weapon dropped, hands raised.
  surrender:
    - "(?:je (?:l[âa]che|jette|pose|d[ée]pose|baisse|l[èe]ve|laisse tomber|m'agenouille)\\b[\\w' ]{0,30}?(?:,| et| puis|, et) (?:je )?|je |on )?(?:[ms]e rend[sr]?e?|capitule|d[ée]pose les armes|demande (?:gr[âa]ce|quartier))(?:,? ne (?:tirez|me tuez) pas)?|j'abandonne(?: le combat)?"
    - "(?:i (?:drop|throw|lay|put|lower|raise|kneel|toss)\\b[\\w' ]{0,30}?(?:,| and| then|, and) (?:i )?|i |we )(?:surrender|yield|give up|give myself up|beg for mercy)(?:,? (?:don't|do not) (?:shoot|kill me))?|surrender(?![ .?]*!)"
