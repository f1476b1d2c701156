# Why a fighter is out.
down: {fr: hors de combat, en: out of the fight}
dead: {fr: sans vie, en: dead}
unconscious: {fr: sans connaissance, en: unconscious}
fled: {fr: en fuite, en: gone}
removed: {fr: hors de la scène, en: off the scene}

bare_hands: {fr: les poings, en: the fists}
auto: {fr: la meilleure réaction, en: the best reaction}
roll: {fr: lancer pour moi, en: roll for me}

# Relations of a place.
near: {fr: vers, en: towards}
behind: {fr: derrière, en: behind}
away: {fr: à l'écart, en: away}
cover: {fr: à couvert, en: to cover}
north: {fr: au nord, en: north}
south: {fr: au sud, en: south}
east: {fr: à l'est, en: east}
west: {fr: à l'ouest, en: west}
morale_first: {fr: première perte, en: first loss}
morale_half: {fr: moitié du groupe perdue, en: half the group lost}
morale_alone: {fr: "grave blessure, sans personne à ses côtés", en: alone and badly hurt}
morale_pressed: {fr: sous la pression, en: under pressure}
morale_temper: {fr: tempérament, en: temper}
