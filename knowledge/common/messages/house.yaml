
section: {fr: "Règles maison", en: "House rules"}
text_title: {fr: "Règle maison {id}", en: "House rule {id}"}
overriding: {fr: "{rule} Sous cette réserve : {text}", en: "{rule} Subject to that: {text}"}
denied: {fr: "{title} ? Non", en: "{title}? No"}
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
precedent: {fr: "{id} « {line} » : {summary}", en: "{id} “{line}”: {summary}"}
precedent_deleted: {fr: "Précédent {id} oublié : « {line} ».", en: "Precedent {id} deleted: “{line}”."}
no_precedents:
  fr: "Aucun précédent. Chaque arbitrage accepté en devient un."
  en: "No precedents yet. Each ruling that is accepted becomes one."
more_precedents:
  fr: "Il y en a {count} en tout : gm precedents --system {system}"
  en: "There are {count} in all: gm precedents --system {system}"
edit_unclear:
  fr: "Je ne comprends pas « {words} » ; {id} reste tel quel. Essayez « difficile », « 3 rounds » ou « effet : à terre », ou ajoutez une remarque avec --note."
  en: "I do not understand “{words}”; {id} is left as it was. Try “hard”, “3 rounds” or “effect: knock down”, or add a remark with --note."

edit_refused: {fr: "{id} reste tel quel. {reason}", en: "{id} is left as it was. {reason}"}

entry: {fr: "{id} : {text}", en: "{id}: {text}"}
added:
  fr: "Règle maison {id} notée : « {text} ». Elle sera citée quand le cas se présentera ; c'est à vous de l'appliquer."
  en: "House rule {id} recorded: “{text}”. It will be cited when the case comes up; applying it is up to you."
like_a_switch:
  fr: "Une option proche existe, que le moteur applique lui-même : « règle maison : {setting} »."
  en: "A switch comes close, and the engine applies it itself: “house rule: {setting}”."
like_a_switch_command:
  fr: "Une option proche existe, que le moteur applique lui-même : gm house set {setting} --system {system}"
  en: "A switch comes close, and the engine applies it itself: gm house set {setting} --system {system}"
removed: {fr: "Règle maison {id} retirée : « {text} ».", en: "House rule {id} removed: “{text}”."}
now_set:
  fr: "{name} s'applique désormais à toutes les parties de ce système. {text}"
  en: "{name} now applies to every game of this system. {text}"
now_unset: {fr: "{name} revient à la règle ordinaire. {text}", en: "{name} is back to the usual rule. {text}"}
applied: {fr: "Règles maison appliquées : {switches}.", en: "House rules applied: {switches}."}
none_in_play:
  fr: "Aucune règle maison. Pour en noter une : « règle maison : … »."
  en: "No house rules. To record one: “house rule: …”."
spare_switches:
  fr: "Options que le moteur sait appliquer, avec « règle maison : option = valeur » :"
  en: "Switches that the engine can apply, with “house rule: switch = value”:"
switches_heading: {fr: "Options : gm house set NOM VALEUR --system {system}", en: "Switches: gm house set NAME VALUE --system {system}"}
texts_heading: {fr: "Règles écrites : gm house add TEXTE", en: "Text rules: gm house add TEXT"}
switch_set: {fr: "votre table ; {default} par défaut", en: "your table; {default} by default"}
switch_default: {fr: "par défaut", en: "default"}
which_system:
  fr: "Précisez le système avec --system : {known}."
  en: "Name the system with --system: {known}."
system_or_book:
  fr: "Une règle maison tient à un système ou à un livre : donnez --system ({known}) ou --book, un seul des deux."
  en: "A house rule belongs to a system or to a book: give --system ({known}) or --book, and not both."
no_switches_in_books:
  fr: "Un livre importé n'a pas de moteur, donc pas d'options. Écrivez la règle avec gm house add."
  en: "An imported book has no engine, so it has no switches. Write the rule with gm house add."

help_house: {fr: "Règles maison : options du moteur et règles écrites.", en: "House rules: the engine's switches, and text rules."}
help_list_rules: {fr: "Liste les options, leurs valeurs, et les règles écrites.", en: "List the switches, their values, and the text rules."}
help_set: {fr: "Règle une option pour toutes les parties du système.", en: "Set a switch for every game of the system."}
help_unset: {fr: "Rend à une option sa valeur ordinaire.", en: "Put a switch back to its usual value."}
help_add: {fr: "Note une règle écrite, citée avant le livre.", en: "Record a text rule, cited ahead of the book."}
help_remove: {fr: "Retire une règle écrite.", en: "Remove a text rule."}
help_switch: {fr: "L'option, telle que gm house la nomme.", en: "The switch, as gm house names it."}
help_value: {fr: "Sa nouvelle valeur.", en: "Its new value."}
help_text: {fr: "La règle, en français ou en anglais.", en: "The rule, in French or English."}
help_rule: {fr: "Son numéro, comme H3.", en: "Its number, such as H3."}
help_book: {fr: "Un livre importé, à la place d'un système.", en: "An imported book, in place of a system."}
help_precedents: {fr: "Précédents : les arbitrages acceptés.", en: "Precedents: the rulings that were accepted."}
help_list_precedents: {fr: "Liste les précédents.", en: "List the precedents."}
help_edit: {fr: "Modifie un précédent, en toutes lettres.", en: "Change a precedent, in plain words."}
help_delete: {fr: "Supprime un précédent.", en: "Delete a precedent."}
help_export: {fr: "Écrit les précédents en Markdown, ou en JSON.", en: "Write the precedents as Markdown, or as JSON."}
help_precedent: {fr: "Son numéro, comme P3.", en: "Its number, such as P3."}
help_words: {fr: "Ce qui change, comme « difficile, 3 rounds ».", en: "What changes, such as “hard, lasts 3 rounds”."}
help_note: {fr: "Une remarque gardée avec le précédent.", en: "A remark kept with the precedent."}
