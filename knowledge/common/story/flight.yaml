# Lines by which the hero leaves a story's fight for good.
prefix: "(?:bon|allez|tant pis|ok|okay|right|fine),? "
lines:
  flee:
    - "(?:je |j'|on )?(?:(?:essaie|essaye|tente) d[e'] ?|veux |vais )?(?:[ms]'enfui[rst]|fui[rst]|fuite|prend(?:s|re)? (?:la fuite|mes jambes [àa] mon cou)|[ms]e (?:sauve|barre|casse|tire)r?|d[ée]guerpi[rst]|d[ée]taler?|quitter? le combat)(?: (?:le|du|ce) combat| d'ici| en courant)?"
    - "(?:i |we )?(?:try to |want to )?(?:flee|escape|run away|run for (?:it|my life)|make a run for it|bolt|leg it|get out of here|leave the fight)(?: (?:from )?the (?:fight|battle|scene))?"
