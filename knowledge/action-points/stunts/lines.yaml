# The test and its cost.
stunt_terms: {fr: "{score} contre {against}", en: "{score} against {against}"}
stunt_figures: {fr: "d12 {bonus:+}, soit {needs} ou plus au dé", en: "d12 {bonus:+}, so {needs} or more on the die"}
stunt_figures.helped: {fr: "d12 {bonus:+} avec avantage, soit {needs} ou plus sur l'un des deux dés", en: "d12 {bonus:+} with advantage, so {needs} or more on either of two dice"}
stunt_figures.hindered: {fr: "d12 {bonus:+} avec désavantage, soit {needs} ou plus sur les deux dés", en: "d12 {bonus:+} at disadvantage, so {needs} or more on both dice"}
stunt_cost: {fr: "{points} PA", en: "{points} AP"}
stunt_cost.free: {fr: "aucun PA", en: "no AP"}

# What each outcome means in play.
gist_harm: {fr: "{dice} PV", en: "{dice} HP"}
gist_prone: {fr: "attaque avec désavantage, subit la mêlée avec avantage ; {stand} PA pour se relever", en: "attacks at disadvantage, melee against has advantage; {stand} AP to stand"}
gist_pushed: {fr: "les prises cèdent, sans interception possible", en: "holds break, and nobody can intercept"}
gist_disarmed: {fr: "l'arme reste au sol, à {squares} case{squares:s} au plus ; il faut être dessus pour la ramasser", en: "it lands up to {squares} square{squares:s} off, and is picked up from that square"}
gist_blinded: {fr: "{own:+} à ses jets, aucune réaction", en: "{own:+} to their rolls, no reactions"}
gist_distracted: {fr: "{own:+} à ses jets, {against:+} pour l'atteindre", en: "{own:+} to their rolls, {against:+} to hit them"}
gist_restrained: {fr: "aucun déplacement, {own:+} à ses jets, {against:+} pour l'atteindre ; {break_free} PA et un jet pour se dégager", en: "no moving, {own:+} to their rolls, {against:+} to hit them; {break_free} AP and a roll to break free"}
gist_frightened: {fr: "{own:+} à ses jets", en: "{own:+} to their rolls"}
gist_exposed: {fr: "{against:+} pour l'atteindre", en: "{against:+} to hit them"}
gist_sheltered: {fr: "{against:+} pour l'atteindre", en: "{against:+} to hit them"}
gist_edge: {fr: "le meilleur de deux d12 à son prochain jet", en: "the better of two d12 on the next roll"}
gist_cover: {fr: "un obstacle barre le passage", en: "an obstacle bars the way"}
gist_leap: {fr: "par-dessus les obstacles, sans interception possible", en: "over any obstacle, and nobody can intercept"}

# What happens.
wounded.by_stunt: {fr: "{target:The} perd {damage} PV, reste {health}.", en: "{target:The} loses {damage} HP, {health} left."}
goes_prone: {fr: "{actor:The} est à terre.", en: "{actor:The} is prone."}
gains_edge: {fr: "{actor:The} aura l'avantage à son prochain jet.", en: "{actor:The} will have advantage on the next roll."}
drops_item: {fr: "{actor:The} lâche {item:son}, qui tombe en {square}.", en: "{actor:The} drops {item}, which lands on {square}."}

# Refusals.
bound_in_place: {fr: "{actor:The} est entravé{actor:e} et ne peut pas se déplacer.", en: "{actor:The} is restrained and cannot move."}
