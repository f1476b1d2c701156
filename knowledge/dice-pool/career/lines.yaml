comes_round:
  fr: "{actor:The} revient à {actor:lui}, plaies refermées : {health} PS et {trauma} NT en tout."
  en: "{actor:The} comes round, wounds closed: {health} blood and {trauma} trauma in all."
mishap: {fr: "{actor:The} prend {trauma} NT ({location:bare}).", en: "{actor:The} takes {trauma} trauma ({location:bare})."}
sleeps:
  fr: "Une nuit de repos pour {actor} : +{gain} PS, et {trauma} NT en moins."
  en: "A night's rest for {actor}: +{gain} blood, and {trauma} trauma healed."
adrenaline_back: {fr: "L'adrénaline {actor:de} revient à {points}.", en: "{actor:The}'s adrenaline is back to {points}."}
gains_seniority:
  fr: "Une mission de plus : {actor} a {points} points d'ancienneté, tous disponibles."
  en: "One more mission: {actor} has {points} seniority points, all of them ready to spend."
may_raise_trait: {fr: "{actor:The} peut augmenter un trait d'un point.", en: "{actor:The} may raise one trait by a point."}
