no_career:
  fr: "Le système {system} n'a pas de règles de personnage."
  en: "The {system} system has no rules for characters."
bad_name:
  fr: "« {name} » ne peut pas servir de nom : il faut au plus {most} caractères, dont une lettre ou un chiffre."
  en: "“{name}” cannot be a name: use at most {most} characters, one of them a letter or a digit."
other_system:
  fr: "{name} est un personnage du système {system}, pas de {asked}."
  en: "{name} is a character of the {system} system, not of {asked}."
ambiguous:
  fr: "« {name} » existe dans plusieurs systèmes ({systems}) : précisez --system."
  en: "“{name}” exists in several systems ({systems}): give --system."
not_saved:
  fr: "Aucun personnage enregistré ne s'appelle « {name} ». Vos personnages : {known}."
  en: "No saved character is called “{name}”. Your characters: {known}."
unknown:
  fr: "Aucun personnage ne s'appelle « {name} ». Les vôtres : {saved}. Prêts à jouer : {ready}. Ou donnez le chemin d'une fiche YAML."
  en: "There is no character called “{name}”. Yours: {saved}. Ready-made: {ready}. Or give the path of a YAML sheet."
exists:
  fr: "{name} existe déjà dans le système {system}. Choisissez un autre nom, ou ajoutez --replace."
  en: "{name} already exists in the {system} system. Pick another name, or add --replace."
unwritable:
  fr: "Impossible d'écrire {file} : {cause}. Rien n'a été modifié."
  en: "Cannot write {file}: {cause}. Nothing was changed."
too_dear:
  fr: "Cela coûte {price} en expérience, et il en reste {left} à {name}."
  en: "That costs {price} experience, and {name} has {left} left."
