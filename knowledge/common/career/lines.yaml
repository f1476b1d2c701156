story_test: {fr: "{score} à {shift:+}", en: "{score} at {shift:+}"}
story_test.plain: {fr: "{score} sans modificateur", en: "{score}, unmodified"}
story_figures: {fr: "d100, {against} ou moins", en: "d100, {against} or less"}
comes_round: {fr: "{actor:The} revient à {actor:lui}, mal en point : santé {health}.", en: "{actor:The} comes round, in a bad way: health {health}."}
mishap: {fr: "{actor:The} perd {loss} point{loss:s} de santé, reste {health}.", en: "{actor:The} loses {loss} health, {health} left."}
breathes: {fr: "{actor:The} reprend son souffle : santé +{gain}, soit {health}.", en: "{actor:The} takes a breather: health +{gain}, now {health}."}
breathes.no_gain: {fr: "{actor:The} souffle un moment, sans que sa santé y gagne.", en: "{actor:The} takes a breather, with no gain in health."}
bandaged: {fr: "Les plaies {actor:de} sont pansées : santé +{gain}, soit {health}.", en: "{actor:The}'s wounds are bandaged: health +{gain}, now {health}."}
nothing_to_tend: {fr: "Les blessures {actor:de} ont déjà été soignées : il faut maintenant du repos.", en: "{actor:The}'s wounds have had their care: what they need now is sleep."}
nothing_to_tend.unhurt: {fr: "{actor:The} n'a aucune blessure à soigner.", en: "{actor:The} has no wound to tend."}
sleeps: {fr: "Une nuit de repos pour {actor} : santé +{gain}, soit {health}.", en: "A night's rest for {actor}: health +{gain}, now {health}."}
sleeps.no_gain: {fr: "{actor:The} passe une bonne nuit.", en: "{actor:The} has a good night's sleep."}
recovers_fully: {fr: "{actor:The} se remet de tout et refait son paquetage.", en: "{actor:The} makes a full recovery and restocks."}
