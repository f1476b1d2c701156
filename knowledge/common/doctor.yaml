# Lines that `gm doctor` has the model read in this system's drill. A capable model reads them all.
system: percentile
lines:
  - {lang: fr, text: "pas de rafale : je laisse le mutant et je plante mon épée dans le cultiste", actions: [standard_attack], target: cultist}
  - {lang: en, text: "does a parry work against bullets?", kind: question}
  - {lang: fr, text: "je prends le temps de viser le sniper, puis je lui envoie une balle", actions: [aim, standard_attack], target: sniper}
  - {lang: en, text: "I kick the brazier over so the coals spill on the mutant", actions: [improvise], target: mutant}
  - {lang: fr, text: "« Rends-toi ! » Je le charge… non, finalement je change de chargeur", actions: [reload]}
  - {lang: en, text: "a rap of the pommel on the cultist's skull, we need him alive", actions: [stun], target: cultist}
