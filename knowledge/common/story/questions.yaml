# Lines about the game as it stands, between fights. Both languages are always understood.
prefix: "(?:bon|alors|et|au fait|attends|ok|so|and|wait|well),? "
lines:
  give_up:
    - "j' ?abandonne(?: (?:l'aventure|la partie|la mission|l'enqu[êe]te|la qu[êe]te|tout))?|abandonner(?: l'aventure)?|(?:je renonce|renoncer) [àa] (?:l'aventure|la mission|la qu[êe]te|l'enqu[êe]te)"
    - "(?:i )?give up(?: (?:on )?(?:the|this) (?:adventure|quest|mission|case))?|(?:i )?abandon (?:the|this) (?:adventure|quest|mission|case)"
  saved: ["(?:je )?(?:sauvegarder?|enregistrer?)(?: (?:la|ma) partie)?|save(?: (?:the |my )?game)?"]
  again: ["r[ée]p[èe]te[rz]?|tu peux r[ée]p[ée]ter|(?:can you )?repeat(?: that)?|say (?:that )?again"]
  said_by:
    - "(?:qu'est[ -]ce qu[e'] ?)(?P<who>.+?) (?:m'|nous )?a(?:vait)? (?:dit|racont[ée]|appris)(?: d[ée]j[àa])?"
    - "(?:que m'a|qu'a|qu'est[ -]ce que m'a|qu'est[ -]ce qu'a) (?:dit|racont[ée]|appris) (?P<who>.+?)(?: d[ée]j[àa])?"
    - "(?P<who>.+?) (?:m'|nous )?a dit quoi(?: d[ée]j[àa])?"
    - "what did (?P<who>.+?) (?:say|tell (?:me|us))(?: again| earlier)?"
  hero:
    - "qui (?:suis[ -]je|je suis|est mon perso(?:nnage)?)|je (?:suis|joue) qui|mon perso(?:nnage)?|je m'examine"
    - "who (?:am i(?: playing)?|is my character)|my character|(?:examine|x|look at) (?:me|myself)"
  help:
    - "je (?:ne )?comprends? (?:rien|pas)(?: du tout)?|au secours|aide[z -]+moi|comment [çc]a marche"
    - "i (?:don'?t|do not) (?:understand|get it)|i'?m confused|how does (?:this|it) work"
  hint:
    - "(?:donne[ -]moi )?(?:un )?(?:indice|coup de pouce)|je suis (?:bloqu|coinc|perdu)[ée]*|je (?:ne )?sais (?:pas|plus) quoi faire|aucune id[ée]e"
    - "(?:give me )?(?:a )?hint|i(?:'m| am) (?:stuck|lost)|i (?:don'?t|do not) know what to do|no idea"
  goal:
    - "(?:que dois[ -]je|qu'est[ -]ce que je dois|je dois) faire(?: quoi)?(?: d[ée]j[àa])?|(?:quel(?:le)? est|c'est quoi) (?:mon|ma|le|la|l') ?(?:but|objectif|mission|qu[êe]te)(?: d[ée]j[àa])?|objectifs?|pourquoi (?:suis[ -]je|je suis) (?:ici|l[àa])"
    - "what (?:should|must|do) i do(?: now| next)?|what am i (?:supposed to do|doing here)|what(?:'s| is) (?:my|the) (?:goal|mission|objective|quest)(?: again)?|goals?|objectives?|quests?"
    - "et (?:maintenant|ensuite|apr[èe]s|alors)|(?:je fais|on fait) quoi(?: maintenant)?|what(?:'s)? (?:now|next)|now what"
  company:
    - "(?:qui est|qui se trouve|(?:il )?y ?'?a qui|qui y a[ -]t[ -]il|qui vois[ -]je|(?:est[ -]ce qu')?(?:il )?y ?'?a(?:[ -]t[ -]il)? (?:quelqu'un|du monde|des gens))(?: (?:l[àa]|ici|pr[ée]sent|avec moi|autour(?: de moi)?|dans (?:la pi[èe]ce|la salle|le coin)))*"
    - "(?:who(?:'s| is| else is)|is (?:there )?(?:any|some)(?:one|body)(?: else)?)(?: (?:here|there|around|present|with me|in the room|nearby))+|is there (?:any|some)(?:one|body)|am i alone"
  place:
    - "o[ùu] (?:suis[ -]je|sommes[ -]nous|est[ -]on|est[ -]ce que je suis)|(?:je suis|on est) o[ùu](?: l[àa])?|(?:que vois[ -]je|qu'est[ -]ce que je vois|je vois quoi|qu'y a[ -]t[ -]il|qu'est[ -]ce qu'il y a|(?:il )?y ?'?a quoi)(?: ici| autour(?: de moi)?)?|regarder?"
    - "where (?:am i|are we)|what (?:do|can) i see(?: here| around me)?|what(?:'s| is) (?:here|around(?: me)?|this place)"
  ways:
    - "o[ùu] (?:puis[ -]je|peut[ -]on|est[ -]ce que je peux) aller|(?:je peux|on peut) aller o[ùu]|(?:(?:quelles|o[ùu]) sont )?(?:les )?(?:sorties|issues)|(?:il )?y ?'?a(?:[ -]t[ -]il)? (?:une (?:autre )?(?:sortie|issue)|une? autre (?:entr[ée]e|chemin|passage|acc[èe]s))"
    - "where can (?:i|we) go(?: from here)?|(?:(?:what|where) are the )?(?:exits|ways out)|is there (?:an(?:other)? exit|a(?:nother)? way out|another (?:way(?: in| down| up| round)?|entrance|route|path))"
  time:
    - "quelle heure (?:est[ -]il|il est)|il est quelle heure|.*combien de temps.*\\b(?:reste|ai)\\b.*|.*reste.* combien de temps"
    - "what time is it|how (?:much time|long) (?:do (?:i|we) have|is|have (?:i|we) got)(?: left)?"
  state:
    - "(?:il me reste|me reste[ -]t[ -]il|j'ai|ai[ -]je) combien .+|combien .*\\b(?:me reste|ai[ -]je|j'ai)\\b.*|(?:est[ -]ce qu')?(?:il me reste|me reste[ -]t[ -]il) .+\\?|(?:qu'est[ -]ce que j'ai|qu'ai[ -]je|j'ai quoi)(?: sur moi| dans m\\w+ \\w+| comme \\w+)?"
    - "(?:suis[ -]je|est[ -]ce que je suis) bless[ée]+|je suis bless[ée]+ ?\\?|comment (?:je vais|vais[ -]je)|(?:je (?:regarde|v[ée]rifie|consulte|fouille|ouvre)|j'ouvre) (?:dans )?(?:mon (?:sac|inventaire|[ée]quipement)|mes (?:poches|affaires|munitions))"
    - "how (?:many|much) (?!.*\\byou\\b).*\\b(?:do i have|have i|i have|left)\\b.*|what (?:do i have|am i carrying|have i got)(?: on me| with me)?|what(?:'s| is) in my \\w+|am i (?:hurt|wounded|injured)|how (?:hurt )?am i(?: doing)?|do i (?:still )?have .+ left"
    - "(?:i )?(?:check|open|look (?:at|in)) my (?:bag|pack|backpack|inventory|gear|pockets|ammo)|inv"
  may_i:
    - "(?:est[ -]ce que je peux|puis[ -]je|peut[ -]on|est[ -]ce qu'on peut|est[ -]il possible d[e']|(?:et )?si j(?:e|')|can (?:i|we)|could (?:i|we)|may i|is it possible to|what if i) ?(?P<deed>.+?)"
    - "(?:je peux|on peut) (?P<deed>.+?) ?\\?"
    - "(?:qu(?:e |'est[ -]ce qu)|je risque |(?:il|[çc]a) se passe|what )(?:(?!\\b(?:tu|vous|you)\\b).)*? (?:si j(?:e |')|if i )(?P<deed>.+?)"
