help_parts:
  fr: "Liste les tables, profils et entrées trouvés dans un livre, ou en montre un."
  en: "List the tables, stat blocks and entries found in a book, or show one."
help_name: {fr: "Nom d'une table, d'une créature, d'une entrée ou d'une section.", en: "The name of a table, creature, entry or section."}
help_kind: {fr: "Ne garde que ce genre de partie.", en: "Keep only this kind of part."}

stat_block: {fr: "Profils", en: "Stat blocks"}
table: {fr: "Tables", en: "Tables"}
entry: {fr: "Entrées", en: "Entries"}
row: {fr: "Lignes de table nommées", en: "Named table rows"}
section: {fr: "Sections", en: "Sections"}
see_kind: {fr: "--kind {kind} en donne la liste.", en: "--kind {kind} lists them."}
rows: {fr: "{rows} ligne{rows:s}", en: "{rows} row{rows:s}"}
read_as: {fr: "Lu ainsi : {figures}", en: "Read as: {figures}"}
health: {fr: "santé", en: "health"}
hit_dice: {fr: "dés de vie", en: "hit dice"}
armour: {fr: "armure", en: "armour"}
others: {fr: "Et aussi :", en: "Also:"}
unknown:
  fr: "Rien ne s'appelle « {name} » dans « {book} ». `gm ask` cherche dans tout son texte."
  en: "Nothing is named “{name}” in “{book}”. `gm ask` searches all of its text."
