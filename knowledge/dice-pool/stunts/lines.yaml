# The test and its cost.
stunt_terms: {fr: "{score}, {needed} réussite{needed:s} au seuil {threshold}", en: "{score}, {needed} to score at threshold {threshold}"}
stunt_figures: {fr: "{count}d{die}, réussite sur {reach} ou plus", en: "{count}d{die}, scoring on {reach} or more"}
stunt_cost: {fr: "{delay} segment{delay:s} et un des tirs du round", en: "{delay} segment{delay:s} and one of the round's shots"}
stunt_cost.long: {fr: "{lead} segment{lead:s} avant, {delay} après et un des tirs du round", en: "{lead} segment{lead:s} before, {delay} after and one of the round's shots"}
stunt_cost.free: {fr: "aucun segment", en: "no segments"}

# What each outcome means in play.
gist_harm: {fr: "{trauma} NT à une localisation au hasard, malgré l'armure", en: "{trauma} trauma to a random location, whatever the armour"}
gist_harm.light: {fr: "{trauma} NT à une localisation au hasard, si aucune armure ne la couvre", en: "{trauma} trauma to a random location, unless armour covers it"}
gist_prone: {fr: "{unsteady:+}D à ses tests, aucun déplacement ; {stand} segments pour se relever", en: "{unsteady:+}D to their tests, no moving; {stand} segments to get up"}
gist_pushed: {fr: "le couvert quitté ne compte plus", en: "any cover left behind no longer counts"}
gist_disarmed: {fr: "{pick_up} segments pour ramasser", en: "{pick_up} segments to pick it up"}
gist_blinded: {fr: "{own:+}D à ses tests, −1 en défense de mêlée", en: "{own:+}D to their tests, −1 melee defence"}
gist_distracted: {fr: "{own:+}D à ses tests, {against:+} au seuil pour l'atteindre", en: "{own:+}D to their tests, {against:+} threshold to hit them"}
gist_restrained: {fr: "aucun déplacement, {own:+}D à ses tests, {against:+} au seuil pour l'atteindre", en: "no moving, {own:+}D to their tests, {against:+} threshold to hit them"}
gist_frightened: {fr: "{own:+}D à ses tests", en: "{own:+}D to their tests"}
gist_exposed: {fr: "{against:+} au seuil pour l'atteindre", en: "{against:+} threshold to hit them"}
gist_sheltered: {fr: "{against:+} au seuil pour l'atteindre", en: "{against:+} threshold to hit them"}
gist_edge: {fr: "{edge:+}D à son prochain test", en: "{edge:+}D on the next test"}
gist_cover: {fr: "{solid_cover:+} en défense à distance, {light_cover:+} pour un objet frêle", en: "{solid_cover:+} ranged defence, {light_cover:+} for a flimsy thing"}
gist_leap: {fr: "par-dessus les obstacles", en: "over any obstacle"}

# What happens.
goes_prone: {fr: "{actor:The} est à terre.", en: "{actor:The} is prone."}
stands: {fr: "{actor:The} se relève.", en: "{actor:The} gets up."}
gains_edge: {fr: "{bonus:+}D au prochain test {actor:de}.", en: "{bonus:+}D on {actor}'s next test."}
drops_item: {fr: "{actor:The} lâche {item:son}.", en: "{actor:The} drops {item}."}
picks_up: {fr: "{actor:The} ramasse {item} ({segments} segment{segments:s}).", en: "{actor:The} picks up {item} ({segments} segment{segments:s})."}
lies_dropped: {fr: "au sol", en: "on the ground"}

# Refusals.
on_the_ground: {fr: "{actor:The} est à terre et doit d'abord se relever.", en: "{actor:The} is prone, and must get up first."}
bound_in_place: {fr: "{actor:The} est entravé{actor:e} et ne peut pas se déplacer.", en: "{actor:The} is restrained and cannot move."}
flight_is_a_chase: {fr: "Ici, fuir se joue comme une poursuite.", en: "Here, running away is played as a chase."}
push_is_a_fall: {fr: "{target:The} est au bord du vide : l'y pousser a sa propre règle.", en: "{target:The} is at the edge of a drop, and a push over it has its own rule."}
