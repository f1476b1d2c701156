about: {fr: "Le maître de jeu qui ne triche jamais.", en: "The game master that never cheats."}
json: {fr: "Écrit du JSON, un objet par ligne.", en: "Print JSON, one object a line."}
lang: {fr: "Langue ; par défaut celle de la partie ou du système.", en: "Language; by default the game's or the locale's."}
model: {fr: "Modèle de langage : none, ou fournisseur:nom.", en: "Language model: none, or provider:name."}
system: {fr: "Système de règles.", en: "Rule system."}
