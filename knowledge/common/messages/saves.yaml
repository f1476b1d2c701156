bad_name:
  fr: "« {name} » ne peut pas nommer une partie : il faut au plus {most} lettres, chiffres, espaces, tirets, points ou apostrophes, en commençant par une lettre ou un chiffre."
  en: "“{name}” cannot name a game: use at most {most} letters, digits, spaces, hyphens, dots or apostrophes, starting with a letter or a digit."
no_such_game:
  fr: "Aucune partie ne s'appelle « {name} ». Parties enregistrées : {known}."
  en: "There is no game called “{name}”. Saved games: {known}."
exists:
  fr: "La partie « {name} » existe déjà. Reprenez-la avec gm play, ou choisissez un autre nom."
  en: "The game “{name}” already exists. Resume it with gm play, or pick another name."
damaged:
  fr: "La sauvegarde {file} est endommagée. Elle n'a pas été modifiée."
  en: "The save {file} is damaged. It has been left untouched."
too_new:
  fr: "{file} vient d'une version plus récente (format {version}, contre {known} ici). Mettez gm-assistant à jour."
  en: "{file} comes from a newer version (format {version}; this one reads {known}). Upgrade gm-assistant."
unreachable:
  fr: "Impossible d'utiliser la sauvegarde {file} : {cause}. Rien n'a été modifié."
  en: "Cannot use the save {file}: {cause}. Nothing was changed."
moved_on:
  fr: "La partie a avancé ailleurs entre-temps ; cette ligne n'a pas été jouée."
  en: "The game moved on elsewhere in the meantime; this line was not played."
