help_serve: {fr: "Ouvre la table dans le navigateur.", en: "Open the table in a browser."}
help_port: {fr: "Le port (par défaut 8420, ou le suivant qui soit libre).", en: "The port (default: 8420, or the next that is free)."}
help_host:
  fr: "L'adresse d'écoute. Hors de cette machine, un jeton est exigé."
  en: "The address to listen on. Beyond this machine, a token is required."
help_token: {fr: "Le jeton à exiger (par défaut, un nouveau s'il en faut un).", en: "The token to ask for (default: a new one, where one is needed)."}
help_names: {fr: "Un autre nom auquel le serveur répond ; un jeton est alors exigé.", en: "Another name that the server answers to; a token is then required."}
help_open: {fr: "Ouvre la page dans le navigateur.", en: "Open the page in the browser."}

ready: {fr: "La table est prête : {link}\nCtrl+C pour arrêter.", en: "The table is ready: {link}\nPress Ctrl+C to stop."}
shared:
  fr: "Qui a ce lien peut jouer toutes vos parties et lire vos livres. La connexion n'est pas chiffrée."
  en: "Anyone with this link can play all your games and read your books. The connection is not encrypted."
cannot_listen:
  fr: "Impossible d'écouter sur {host}, port {port} : {cause}. Voyez --port et --host."
  en: "Cannot listen on {host}, port {port}: {cause}. See --port and --host."
bad_token:
  fr: "Un jeton compte au moins {least} lettres sans accent, chiffres, tirets ou points."
  en: "A token has at least {least} plain letters, digits, hyphens or dots."

foreign_host:
  fr: "Ce serveur ne répond pas au nom « {host} ». Ouvrez le lien qu'affiche gm serve, ou voyez --allow-host."
  en: "This server does not answer to the name “{host}”. Open the link that gm serve prints, or see --allow-host."
foreign_origin: {fr: "La page d'un autre site ne peut pas se servir de cette table.", en: "Another site's page may not use this table."}
token_needed:
  fr: "Il faut le jeton : ouvrez le lien complet qu'affiche gm serve."
  en: "The token is needed: open the whole link that gm serve prints."
bad_request: {fr: "Requête incorrecte ({field}) : {cause}", en: "Bad request ({field}): {cause}"}
body_too_large: {fr: "Une requête pèse au plus {most} ko.", en: "A request holds at most {most} kB."}
upload_too_large:
  fr: "Un fichier envoyé pèse au plus {most} Mo. Importez celui-ci avec gm learn."
  en: "An upload holds at most {most} MB. Import this one with gm learn."
unknown_format: {fr: "« {name} » n'est pas dans un format connu : {known}.", en: "“{name}” is not in a known format: {known}."}
book_exists: {fr: "Un livre s'appelle déjà « {name} ».", en: "There is already a book called “{name}”."}
no_such_spot: {fr: "« {at} » n'est ni une case ni un combattant.", en: "“{at}” is neither a square nor a fighter."}
unknown_character: {fr: "« {name} » n'est pas parmi ces personnages : {known}.", en: "“{name}” is not among these characters: {known}."}

start_or_premise: {fr: "Donnez soit system et start, soit premise.", en: "Give either system and start, or premise."}
