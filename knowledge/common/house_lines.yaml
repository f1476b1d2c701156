# Lines about house rules and precedents. These regular expressions run on the line as it was typed, so that
# `what` keeps its accents. Both languages are always understood.
prefix: "/ ?|(?:mj|gm) ?[:,]? "
lines:
  rules:
    - "(?:(?:montre|affiche|liste)(?:[ -]moi)? |voir |quelles sont )?(?:les |nos |mes )?r[èeé]gles?[ -]maisons?"
    - "(?:(?:show|list)(?: me)? |what are )?(?:the |our |my )?house[ -]?rules?"
  drop:
    - "(?:oublie|supprime|retire|enl[èe]ve|efface|annule)[rz]? (?:la )?r[èeé]gle[ -]maison ?:? ?(?P<what>.+?)"
    - "(?:forget|delete|remove|drop|unset|cancel) (?:the )?house[ -]?rule ?:? ?(?P<what>.+?)"
    - "(?:oublie|supprime|retire|efface|forget|delete|remove) (?P<what>h\\d+)"
  # Not when it ends as a question.
  record:
    - "(?:nouvelle |(?:ajoute|note)[rz]? (?:une |la |cette )?)?r[èeé]gles?[ -]maison ?(?:[:,=]|[-–—] ) ?(?!.*\\?$)(?P<what>.*)"
    - "(?:new |(?:add|note) (?:a |the |this )?)?house[ -]?rules? ?(?:[:,=]|[-–—] ) ?(?!.*\\?$)(?P<what>.*)"
  precedents:
    - "(?:(?:montre|affiche|liste)(?:[ -]moi)? |voir |quels sont )?(?:les |nos |mes )?pr[ée]c[ée]dents"
    - "(?:(?:show|list)(?: me)? |what are )?(?:the |our |my )?precedents"
    - "(?:oublie|supprime|retire|enl[èe]ve|efface|forget|delete|remove|drop)[rz]? (?:le |the )?pr[ée]c[ée]dent (?P<what>(?:p ?|#|n[o°] ?)?\\d+|\\S+?)"
    - "(?:oublie|supprime|retire|efface|forget|delete|remove) (?P<what>p\\d+)"
