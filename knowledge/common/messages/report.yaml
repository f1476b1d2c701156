by_hand: {fr: "votre dé", en: "your die"}
against: {fr: "contre {against}", en: "vs {against}"}
near: {fr: "{of}", en: "{of}"}
behind: {fr: "derrière {of}", en: "behind {of}"}
away: {fr: "loin {of:de}", en: "away from {of}"}
cover: {fr: "à l'abri {of:de}", en: "to cover by {of}"}
north: {fr: "au nord", en: "north"}
south: {fr: "au sud", en: "south"}
east: {fr: "à l'est", en: "east"}
west: {fr: "à l'ouest", en: "west"}
text: {fr: "règle", en: "rule"}
reading: {fr: "notre lecture", en: "our reading"}
house: {fr: "maison", en: "house"}
table: {fr: "votre table", en: "your table"}
