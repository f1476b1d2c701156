# Lines for the oracle and the dice, in any game. Both languages are always understood.
prefix: "/ ?"
lines:
  prompt:
    - "(?:oracle ?:? ?|tirer? |draw )?(?:une? |an? )?(?:id[ée]e|inspiration|amorce|idea|prompt)|inspire[ -]m(?:oi|e)"
  complication:
    - "(?:oracle ?:? ?|tirer? |draw )?(?:une |a )?complication"
  twist:
    - "(?:oracle ?:? ?|tirer? |draw )?(?:un |a )?(?:rebondissement|coup de th[ée][âa]tre|twist)|[ée]v[ée]nement al[ée]atoire|random event"
  how: ["(?:l'|the |ask the |interroger? l')?oracle ?:?"]
  question:
    - "oracle ?[(\\[](?P<odds>[^)\\]]+)[)\\]] ?[:,]? ?(?P<question>.+)"
    - "(?:oracle|(?:je )?demande [àa] l'oracle|(?:i )?ask the oracle)(?: ?[:,] ?| )(?:si |if |whether )?(?P<question>.+)"
  # Whatever opens like dice: the dice parser judges it.
  dice:
    - "(?:(?P<ordered>lancer? |roll )|(?:je |i )?(?:lancer?|jette|jet de|jet|roll|r) ?:? ?(?:un |an? )?)?(?P<expression>\\(?\\d* ?d ?(?:[\\d%]|f\\b).*?!?)(?: (?:pour |for |to |de |# ?)(?P<reason>.+?))?"
