yes_plain: {fr: "Oui.", en: "Yes."}
yes_and: {fr: "Oui, et {more}.", en: "Yes, and {more}."}
yes_but: {fr: "Oui, mais {more}.", en: "Yes, but {more}."}
no_plain: {fr: "Non.", en: "No."}
no_and: {fr: "Non, et {more}.", en: "No, and {more}."}
no_but: {fr: "Non, mais {more}.", en: "No, but {more}."}
account: {fr: "{chance} de oui · d100 = {roll}, oui jusqu'à {most}", en: "{chance} for a yes · d100 = {roll}, yes up to {most}"}
question_mark: {fr: " ?", en: "?"}
twist: {fr: "Rebondissement : {text}", en: "Twist: {text}"}
prompt: {fr: "Idée : {text}", en: "Idea: {text}"}
complication: {fr: "Complication : {text}", en: "Complication: {text}"}
thrown: {fr: "Total : {total}", en: "Total: {total}"}
thrown_for: {fr: "{reason} : {total}", en: "{reason}: {total}"}

already: {fr: "Déjà tranché. {text}", en: "Already settled. {text}"}
to_ask_again: {fr: "Si les choses ont changé, « raye {number} » rouvre la question.", en: "If things have changed, “strike {number}” reopens the question."}
is_dead: {fr: "Pas de jet : {name} est mort{name:e}, et le restera.", en: "No roll: {name} is dead, and will stay so."}
is_alive: {fr: "Pas de jet : d'après ce qui est établi, {name} est en vie.", en: "No roll: by what is established, {name} is alive."}
noted: {fr: "Pas de jet, c'est noté. {text}", en: "No roll: it is in the notes. {text}"}
carried: {fr: "Pas de jet : oui, vous avez {name}.", en: "No roll: yes, you have {name}."}
not_carried: {fr: "Pas de jet : non, rien de tel sur votre fiche.", en: "No roll: no, there is nothing of the kind on your sheet."}
all_carried: {fr: "Pas de jet. Vous avez : {names}.", en: "No roll. You have: {names}."}
you_are_at: {fr: "Pas de jet. Vous êtes ici : {name:bare}.", en: "No roll. You are here: {name:bare}."}
is_here: {fr: "Pas de jet : {name} est ici, avec vous.", en: "No roll: {name} is here with you."}
is_away: {fr: "Pas de jet : {name} n'est pas ici.", en: "No roll: {name} is not here."}
reply: {fr: "{name:The} vous répond. À vous d'en tirer ses mots : {text}", en: "{name:The} answers. Make the words from this: {text}"}
only_details:
  fr: "L'oracle ne règle que des détails : ce que l'aventure a écrit passe avant lui."
  en: "The oracle settles only details: what the adventure has written comes first."
open_question:
  fr: "Ni oui ni non ne répondrait à cela. Posez une question fermée, ou tirez une idée : gm oracle --draw prompt."
  en: "Neither yes nor no would answer that. Ask a yes/no question, or draw an idea: gm oracle --draw prompt."
not_closed:
  fr: "Ni oui ni non ne répondrait à cela : voici de quoi l'imaginer."
  en: "Neither yes nor no would answer that, so here is something to read an answer into."
how:
  fr: "Posez une question fermée, avec ses chances si vous voulez : « oracle : la porte est-elle gardée ? probable », « … ? 20 % ». Ou tirez : « idée », « complication », « rebondissement »."
  en: "Ask a yes/no question, with its odds if you like: “oracle: is the door guarded? likely”, “…? 20%”. Or draw: “idea”, “complication”, “twist”."

no_question: {fr: "Il manque la question à poser à l'oracle.", en: "The oracle needs a question."}
long_question: {fr: "Une question à l'oracle tient en {most} caractères.", en: "A question for the oracle is at most {most} characters long."}
bad_chance: {fr: "« {odds} » : les chances vont de 1 à 99 %. Ce qui est sûr se passe d'oracle.", en: "“{odds}”: odds run from 1 to 99%. What is certain needs no oracle."}
unknown_odds:
  fr: "« {odds} » : chances inconnues. Donnez un pourcentage, ou : presque sûr, très probable, probable, 50/50, improbable, très improbable, presque impossible."
  en: "“{odds}”: unknown odds. Give a percentage, or: almost certain, very likely, likely, even, unlikely, very unlikely, almost impossible."
question_or_draw: {fr: "Posez une question ou tirez dans une table, pas les deux.", en: "Ask a question or draw from a table, not both."}

help_oracle: {fr: "Répondre par oui ou par non, ou tirer une idée, une personne, un lieu.", en: "Answer yes or no, or draw an idea, a person or a place."}
help_question: {fr: "Une question fermée.", en: "A yes/no question."}
help_odds: {fr: "Chances d'un oui : probable, improbable, 30 %… (50 % par défaut).", en: "Odds of a yes: likely, unlikely, 30%... (50% by default)."}
help_draw: {fr: "Tirer dans une table ; --system en donne l'époque.", en: "Draw from a table; --system sets the era."}
