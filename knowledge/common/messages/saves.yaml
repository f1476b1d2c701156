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
file_damaged:
  fr: "Le fichier {file} est endommagé. Il n'a pas été modifié : restaurez-le, ou déplacez-le pour continuer sans lui."
  en: "The file {file} is damaged. It has been left untouched: restore it, or move it away to go on without it."
too_new:
  fr: "{file} vient d'une version plus récente (format {version}, contre {known} ici). Mettez gm-assistant à jour."
  en: "{file} comes from a newer version (format {version}; this one reads {known}). Upgrade gm-assistant."
unreachable:
  fr: "Impossible d'utiliser {file} : {cause}. Rien n'a été modifié."
  en: "Cannot use {file}: {cause}. Nothing was changed."
cause_busy: {fr: "un autre programme le tient occupé", en: "another program is keeping it busy"}
cause_full: {fr: "le disque est plein", en: "the disk is full"}
cause_disk: {fr: "le disque est plein ou défaillant", en: "the disk is full or failing"}
cause_read_only: {fr: "ce fichier ou son dossier est en lecture seule", en: "it or its folder is read-only"}
cause_cannot_open:
  fr: "ce fichier a disparu, ou les droits d'accès l'interdisent"
  en: "it is gone, or its permissions forbid it"
system_fault: {fr: "Impossible d'utiliser {file} : {cause}.", en: "Cannot use {file}: {cause}."}
output_fault: {fr: "Impossible de lire ou d'écrire : {cause}.", en: "Cannot read or write: {cause}."}
caught_up: {fr: "{notice}", en: "{notice}"}
moved_on:
  fr: "La partie a avancé ailleurs entre-temps ; cette ligne n'a pas été jouée."
  en: "The game moved on elsewhere in the meantime; this line was not played."
