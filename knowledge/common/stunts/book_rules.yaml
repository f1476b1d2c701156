# What to look up in a book with no engine: for a stunt's main effect, and for the test that any stunt calls for.
test: {fr: "tests de caractéristique", en: "ability checks"}
damage: {fr: "armes improvisées", en: "improvised weapons"}
area: {fr: "zones d'effet", en: "areas of effect"}
knock_down: {fr: "à terre", en: "prone"}
push: {fr: "bousculer une créature", en: "shoving a creature"}
disarm: {fr: "désarmer", en: "disarming"}
blind: {fr: "aveuglé", en: "blinded"}
restrain: {fr: "entravé", en: "restrained"}
frighten: {fr: "terrorisé", en: "frightened"}
edge: {fr: "avantage", en: "advantage"}
make_cover: {fr: "abri", en: "cover"}
destroy_cover: {fr: "briser un objet", en: "breaking objects"}
hazard: {fr: "terrain difficile", en: "difficult terrain"}
