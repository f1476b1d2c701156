# A ruling: its test, its cost, and what each outcome means in play.
stunt_test: {fr: "{score} à {shift:+}", en: "{score} at {shift:+}"}
stunt_test.plain: {fr: "{score} sans modificateur", en: "{score}, unmodified"}
stunt_figures: {fr: "d100, {against} ou moins", en: "d100, {against} or less"}
cost_free: {fr: "aucune action", en: "no action"}
cost_brief: {fr: "une demi-action", en: "a half action"}
cost_long: {fr: "une action complète", en: "a full action"}
gist_harm: {fr: "{dice}, moins le bonus d'Endurance et l'armure", en: "{dice}, less Toughness bonus and armour"}
gist_prone: {fr: "frappe à {own:+}, est frappé à {against:+}, une demi-action pour se lever", en: "strikes at {own:+}, is struck at {against:+}, a half action to stand"}
gist_pushed: {fr: "sans attaque gratuite", en: "with no free attack"}
gist_disarmed: {fr: "une action complète pour ramasser", en: "a full action to pick it up"}
gist_blinded: {fr: "{own:+} à tous ses tests", en: "{own:+} on every test"}
gist_frightened: {fr: "{own:+} à tous ses tests", en: "{own:+} on every test"}
gist_distracted: {fr: "{own:+} à tous ses tests, {against:+} pour l'attaquer", en: "{own:+} on every test, attacked at {against:+}"}
gist_restrained: {fr: "aucun déplacement, {own:+} à tous ses tests, {against:+} pour l'attaquer", en: "cannot move, {own:+} on every test, attacked at {against:+}"}
gist_exposed: {fr: "{against:+} pour l'attaquer", en: "attacked at {against:+}"}
gist_sheltered: {fr: "{against:+} pour l'attaquer", en: "attacked at {against:+}"}
gist_edge: {fr: "{bonus:+} à son prochain test", en: "{bonus:+} on the next test"}
gist_cover: {fr: "{armour:+} d'armure contre les tirs venus de ce côté", en: "{armour:+} armour against shots from that side"}
gist_leap: {fr: "par-dessus les obstacles, sans attaque gratuite", en: "over obstacles, with no free attack"}

# What happens.
battered: {fr: "{target:The} perd {damage} point{damage:s} de blessure, reste {health}.", en: "{target:The} loses {damage} wound{damage:s}, {health} left."}
unbruised: {fr: "{target:The} encaisse sans dégât.", en: "{target:The} takes no damage."}
floored: {fr: "{actor:The} est à terre.", en: "{actor:The} is prone."}
gains_edge: {fr: "{actor:The} aura {bonus:+} à son prochain test.", en: "{actor:The} gets {bonus:+} on the next test."}
lets_fall: {fr: "{actor:The} lâche {item:son}.", en: "{actor:The} drops {item}."}
lands_at: {fr: "{item:The} finit au sol, en {square}.", en: "{item:The} ends up on the ground at {square}."}
lies_at: {fr: "(au sol en {square})", en: "(on the ground at {square})"}

# Refusals.
cannot_move_restrained: {fr: "Entravé{actor:e}, {actor} ne peut pas se déplacer.", en: "{actor:The} is restrained and cannot move."}
lies_too_far: {fr: "Pour ramasser {item}, il faut revenir près de {square}.", en: "To pick up {item}, {actor} must get back beside {square}."}
stunt_is_the_attack: {fr: "Une manœuvre qui blesse tient lieu d'attaque standard : c'est l'une ou l'autre dans un tour.", en: "A stunt that wounds stands for the standard attack: a turn has one or the other."}
