# What a ruling promises. The system's gist of it follows in brackets.
promise_harm: {fr: "{actor} subit des dégâts", en: "{actor} takes damage"}
promise_prone: {fr: "{actor} se retrouve à terre", en: "{actor} ends up on the ground"}
promise_pushed: {fr: "{actor} est repoussé{actor:e} de {squares} case{squares:s} au plus", en: "{actor} is pushed up to {squares} square{squares:s}"}
promise_driven_back: {fr: "{actor} recule, en mauvaise posture pendant {rounds} round{rounds:s}", en: "{actor} is driven back, off balance for {rounds} round{rounds:s}"}
promise_disarmed: {fr: "{actor} lâche {item:son}", en: "{actor} drops {item}"}
promise_blinded: {fr: "{actor} est aveuglé{actor:e} pendant {rounds} round{rounds:s}", en: "{actor} is blinded for {rounds} round{rounds:s}"}
promise_distracted: {fr: "{actor} est distrait{actor:e} pendant {rounds} round{rounds:s}", en: "{actor} is distracted for {rounds} round{rounds:s}"}
promise_restrained: {fr: "{actor} est entravé{actor:e} pendant {rounds} round{rounds:s}", en: "{actor} is restrained for {rounds} round{rounds:s}"}
promise_frightened: {fr: "{actor} est effrayé{actor:e} pendant {rounds} round{rounds:s}", en: "{actor} is frightened for {rounds} round{rounds:s}"}
promise_exposed: {fr: "{actor} est à découvert pendant {rounds} round{rounds:s}", en: "{actor} is exposed for {rounds} round{rounds:s}"}
promise_weak_spot: {fr: "le point faible {actor:de} est connu pendant {rounds} round{rounds:s}", en: "{actor}'s weak spot is known for {rounds} round{rounds:s}"}
promise_sheltered: {fr: "{actor} est à l'abri pendant {rounds} round{rounds:s}", en: "{actor} is sheltered for {rounds} round{rounds:s}"}
promise_out_of_reach: {fr: "{actor} devient difficile à atteindre pendant {rounds} round{rounds:s}", en: "{actor} is hard to reach for {rounds} round{rounds:s}"}
promise_swayed: {fr: "{actor} hésite, et laisse passer son prochain tour", en: "{actor} hesitates, and lets a turn go by"}
promise_morale: {fr: "{actor} teste son moral, et se rend en cas d'échec ({chance} %)", en: "{actor} tests morale, and surrenders on a failure ({chance}%)"}
promise_morale.flees: {fr: "{actor} teste son moral, et s'enfuit en cas d'échec ({chance} %)", en: "{actor} tests morale, and flees on a failure ({chance}%)"}
promise_fled: {fr: "{actor} s'enfuit et quitte le combat", en: "{actor} flees the fight"}
promise_surrendered: {fr: "{actor} se rend et quitte le combat", en: "{actor} surrenders and is out of the fight"}
promise_edge: {fr: "{actor} prend l'avantage", en: "{actor} gains an edge"}
promise_cover: {fr: "{actor} se fait un couvert avec {item}", en: "{actor} turns {item} into cover"}
promise_no_cover: {fr: "plus personne ne peut s'abriter derrière {item}", en: "nobody can shelter behind {item} any more"}
promise_no_cover.plain: {fr: "il ne reste rien {item:de}", en: "nothing is left of {item}"}
promise_spoilt: {fr: "le coup abîme {item}, sans autre effet sur le combat", en: "the blow damages {item}, with no other effect on the fight"}
promise_spoilt.shelters: {fr: "le coup abîme {item}, mais on peut toujours s'abriter derrière", en: "the blow damages {item}, but the cover remains"}
promise_hazard:
  fr: "le sol se couvre {hazard:bare} autour de {square} pendant {rounds} round{rounds:s} : qui y passe ou y reste doit réussir un test ou {bite}"
  en: "the ground around {square} is covered with {hazard} for {rounds} round{rounds:s}: whoever crosses it or stays there must pass a test or {bite}"
promise_hazard.mapless:
  fr: "le sol se couvre {hazard:bare} sous les pieds de l'adversaire pendant {rounds} round{rounds:s} : à chaque nouveau round, il doit réussir un test ou {bite}"
  en: "the ground under the foe is covered with {hazard} for {rounds} round{rounds:s}: as each round opens, the foe must pass a test or {bite}"
promise_hazard.unmapped:
  fr: "le sol se couvre {hazard:bare} à l'endroit visé pendant {rounds} round{rounds:s} : qui y passe ou y reste doit réussir un test ou {bite}"
  en: "the ground there is covered with {hazard} for {rounds} round{rounds:s}: whoever crosses it or stays there must pass a test or {bite}"
promise_leap: {fr: "{actor} arrive en {square}", en: "{actor} lands on {square}"}
promise_leap.unmapped: {fr: "{actor} arrive à l'endroit voulu", en: "{actor} lands on the chosen spot"}
promise_learns: {fr: "{actor} repère ce qui est caché à sa vue", en: "{actor} spots whatever is hidden in plain sight"}

# What happens.
stunt_works: {fr: "La manœuvre {actor:de} réussit.", en: "{actor:The}'s stunt works."}
stunt_works.with_prop: {fr: "La manœuvre {actor:de} avec {item} réussit.", en: "{actor:The}'s stunt with {item} works."}
stunt_fails: {fr: "La manœuvre {actor:de} échoue.", en: "{actor:The}'s stunt fails."}
stunt_fails.with_prop: {fr: "La manœuvre {actor:de} avec {item} échoue.", en: "{actor:The}'s stunt with {item} fails."}
stunt_shown: {fr: "{actor:The} le fait, sans jet.", en: "{actor:The} does so, with no roll."}
stunt_shown.yields: {fr: "{actor:The} cesse de se battre.", en: "{actor:The} stops fighting."}
stunt_cut_short: {fr: "{actor:The} n'arrive pas au bout : la manœuvre n'a pas lieu.", en: "{actor:The} does not get there: the stunt is off."}
stunt_pushed: {fr: "{actor:The} est repoussé{actor:e} en {square}.", en: "{actor:The} is pushed to {square}."}
stunt_cornered: {fr: "{actor:The} ne peut pas reculer davantage.", en: "{actor:The} has no room to give."}
stunt_leaps: {fr: "{actor:The} arrive en {square}.", en: "{actor:The} lands on {square}."}
afflicted: {fr: "Nouvel état {actor:de} : {state:bare}.", en: "{actor:The} is now {state}."}
recovers: {fr: "L'état « {state:bare} » {actor:de} prend fin.", en: "{actor:The} is no longer {state}."}
hesitates: {fr: "{actor:The} hésite et laisse passer son tour.", en: "{actor:The} hesitates and lets the turn go by."}
surrendered: {fr: "{actor:The} se rend.", en: "{actor:The} surrenders."}
cover_made: {fr: "{actor:The} dresse {item} en {square}, comme couvert.", en: "{actor:The} sets {item} on {square} as cover."}
cover_destroyed: {fr: "Il ne reste rien {item:de} pour s'abriter.", en: "Nothing is left of {item} to shelter behind."}
cover_destroyed.plain: {fr: "Il ne reste rien {item:de}.", en: "Nothing is left of {item}."}
thing_spoilt: {fr: "Le coup abîme {item}.", en: "The blow damages {item}."}
hazard_made: {fr: "Le sol se couvre {hazard:bare} autour de {square}.", en: "The ground around {square} is covered with {hazard}."}
hazard_made.mapless: {fr: "Le sol se couvre {hazard:bare}.", en: "The ground is covered with {hazard}."}
hazard_avoided: {fr: "{actor:The} se tire sans mal du sol couvert {hazard:bare}.", en: "{actor:The} gets past the {hazard} unharmed."}
hazard_bites: {fr: "{actor:The} se fait prendre sur le sol couvert {hazard:bare}.", en: "{actor:The} is caught by the {hazard}."}
hazard_fades: {fr: "Le sol n'est plus couvert {hazard:bare}.", en: "The ground is clear of {hazard}."}
nobody_lurks: {fr: "{actor:The} ne voit personne de caché.", en: "{actor:The} sees nobody hiding."}
notices_item: {fr: "{actor:The} remarque {target:que} porte {item}.", en: "{actor:The} notices that {target} carries {item}."}
item_used_up: {fr: "{actor:The} n'a plus {item:son}.", en: "{actor:The} no longer has {item}."}
thing_used_up: {fr: "On ne pourra plus se servir {item:de}.", en: "{item:The} cannot be used again."}

# Refusals.
prop_missing: {fr: "{actor:The} n'a rien de tel sous la main.", en: "{actor:The} has no such thing at hand."}
prop_spent: {fr: "On ne peut plus se servir {item:de} : c'est déjà fait.", en: "Nothing more can be done with {item}."}
prop_too_far:
  fr: "Il y a {squares} cases entre {item} et ce qui est visé, et un tel coup ne porte qu'à {most}."
  en: "There are {squares} squares between {item} and the mark, and such a stunt carries {most} at most."
stunt_out_of_reach:
  fr: "C'est à {squares} case{squares:s}, hors d'atteinte pour {actor}, qui ne peut en franchir que {stride} dans le même élan."
  en: "That is {squares} square{squares:s} away, out of reach for {actor}, who can cover only {stride} in the same breath."
stunt_cannot_move: {fr: "{actor:The} ne peut pas se déplacer pour l'instant.", en: "{actor:The} cannot move just now."}
stunt_already_down: {fr: "{target:The} est déjà à terre.", en: "{target:The} is already on the ground."}
stunt_too_hard: {fr: "C'est trop demander d'un seul coup.", en: "That is too much to ask of one move."}
nothing_to_disarm: {fr: "{target:The} ne tient aucune arme à lui faire lâcher.", en: "{target:The} holds no weapon to lose."}
nothing_to_shoot_with: {fr: "{actor:The} n'a en main aucune arme prête à tirer.", en: "{actor:The} holds nothing that is ready to shoot."}
no_cover_to_destroy: {fr: "Il n'y a là aucun couvert à détruire.", en: "There is no cover there to destroy."}
needs_means: {fr: "Rien ici ne s'y prête : dites avec quoi.", en: "Nothing here lends itself to that: say with what."}
no_such_score: {fr: "Ce test n'existe pas ici. Les tests sont : {known}.", en: "There is no such test here. The tests are: {known}."}
free_stunt_spent: {fr: "{actor:The} a déjà tenté une manœuvre gratuite à ce tour.", en: "{actor:The} has already tried a free stunt this turn."}
