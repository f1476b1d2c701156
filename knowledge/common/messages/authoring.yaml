help_adventure: {fr: "Faire écrire une aventure par un modèle de langage, à partir d'une phrase.", en: "Have a language model write an adventure from one sentence."}
help_premise: {fr: "Le point de départ.", en: "The premise."}
help_to: {fr: "Le fichier à créer ; par défaut dans GM_HOME/adventures.", en: "The file to create; by default in GM_HOME/adventures."}
needs_model:
  fr: "Il faut un modèle de langage (GM_MODEL ou --model) pour écrire une aventure. Sans modèle : gm play --adventure open."
  en: "Writing an adventure takes a language model (GM_MODEL or --model). With none: gm play --adventure open."
bad_premise: {fr: "Donnez un point de départ de 1 à {most} caractères.", en: "Give a premise of 1 to {most} characters."}
exists: {fr: "{file} existe déjà.", en: "{file} already exists."}
writing: {fr: "Le modèle écrit l'aventure", en: "The model is writing the adventure"}
failed:
  fr: "Le modèle n'a pas donné d'aventure jouable : {cause}. {detail} Ses réponses sont dans {log}."
  en: "The model gave no playable adventure: {cause}. {detail} Its replies are in {log}."
unwritable:
  fr: "Impossible d'écrire {file} : {cause}. La réponse du modèle est dans {log}."
  en: "Cannot write {file}: {cause}. The model's reply is in {log}."
written:
  fr: "« {title} » est écrite et vérifiée. Le fichier dévoile tout ; pour y jouer :\ngm play --adventure \"{file}\""
  en: "“{title}” is written and checked. The file gives everything away; to play it:\ngm play --adventure \"{file}\""
