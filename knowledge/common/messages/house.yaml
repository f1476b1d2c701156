damaged:
  fr: "Le fichier {file} est endommagé. Il n'a pas été modifié : restaurez-le, ou déplacez-le pour continuer sans lui."
  en: "The file {file} is damaged. It has been left untouched: restore it, or move it away to go on without it."
unreachable:
  fr: "Impossible d'utiliser {file} : {cause}. Rien n'a été modifié."
  en: "Cannot use {file}: {cause}. Nothing was changed."

section: {fr: "Règles maison", en: "House rules"}
text_title: {fr: "Règle maison {id}", en: "House rule {id}"}
words_for_true: {fr: "oui, vrai, actif, active, activée, autorisé, autorisée, permis", en: "yes, true, on, enabled, allowed"}
words_for_false: {fr: "non, faux, inactif, désactivé, désactivée, interdit, interdite", en: "no, false, off, disabled, forbidden"}
no_such_switch:
  fr: "{system} n'a pas d'option « {name} ». Essayez : {known}."
  en: "{system} has no switch called “{name}”. Try: {known}."
bad_choice:
  fr: "{name} ne peut pas valoir « {value} ». Valeurs possibles : {known}."
  en: "{name} cannot be “{value}”. Its values are: {known}."
bad_figure: {fr: "{name} : {problem}", en: "{name}: {problem}"}
empty_rule:
  fr: "Il manque le texte de la règle, par exemple « règle maison : boire une potion est gratuit »."
  en: "The rule's text is missing, as in “house rule: drinking a potion is free”."
long_rule:
  fr: "Cette règle fait {length} caractères, pour {most} au plus. Coupez-la en plusieurs."
  en: "This rule has {length} characters; the most is {most}. Split it into several."
no_such_rule:
  fr: "Il n'y a pas de règle maison « {name} ». Règles écrites : {known}."
  en: "There is no house rule “{name}”. Text rules: {known}."

no_such_precedent:
  fr: "{system} n'a pas de précédent « {name} ». Les derniers : {known}."
  en: "{system} has no precedent “{name}”. The latest: {known}."
precedents_of: {fr: "Précédents : {system}", en: "Precedents: {system}"}
precedent_game: {fr: "Partie : {text}", en: "Game: {text}"}
precedent_note: {fr: "Note : {text}", en: "Note: {text}"}
