# Commands
help_ask: {fr: "Répond à une question de règle, sources à l'appui.", en: "Answer a rule question, with its sources."}
help_learn:
  fr: "Importe vos livres : PDF, EPUB, Markdown, Obsidian, HTML, DOCX, XLSX, CSV, texte."
  en: "Import your books: PDF, EPUB, Markdown, Obsidian, HTML, DOCX, XLSX, CSV, text."
help_list: {fr: "Liste les livres importés.", en: "List the imported books."}
help_forget: {fr: "Retire un livre ; vos fichiers restent intacts.", en: "Remove a book; your files are left alone."}
help_open: {fr: "Ouvre une citation : toute sa section ou sa table.", en: "Open a citation: its whole section or table."}
help_question:
  fr: "La question ; à défaut, une par ligne sur l'entrée standard."
  en: "The question; without it, one a line from standard input."
help_follow:
  fr: "Lit l'entrée standard comme une conversation : « et à deux mains ? » s'appuie sur la question d'avant."
  en: "Read standard input as one conversation: “and two-handed?” leans on the question before."
help_books: {fr: "Livre où chercher ; peut se répéter.", en: "A book to search; may be repeated."}
help_paths: {fr: "Fichiers ou dossiers.", en: "Files or folders."}
help_name: {fr: "Nom du livre.", en: "The book's name."}
help_join: {fr: "Ajoute le livre aux sources de ce système.", en: "Add the book to this system's sources."}
help_ref: {fr: "La référence entre crochets d'une réponse.", en: "The reference in square brackets in an answer."}
type_questions: {fr: "Une question par ligne ; Ctrl-D pour finir.", en: "One question a line; Ctrl-D to finish."}

# Answers
silent: {fr: "Les règles ne le disent pas.", en: "The rules do not say."}
no_entry: {fr: "Ce livre ne décrit pas « {name} ».", en: "This book has no entry for \"{name}\"."}
silent_on:
  fr: "Le livre ne dit rien sur ce point, c'est au MJ de trancher : {matter}."
  en: "The book is silent on this, so the GM must rule: {matter}."
origin_reading: {fr: "notre lecture", en: "our reading"}
origin_house: {fr: "règle maison", en: "house ruling"}
origin_table: {fr: "votre table", en: "your table"}
otherwise: {fr: "Sous cette réserve :\n{text}", en: "Subject to that:\n{text}"}
labelled: {fr: "{title} : {text}", en: "{title}: {text}"}
page: {fr: "p. {page}", en: "p. {page}"}
original: {fr: "Dans votre exemplaire :", en: "In your copy:"}
see_also: {fr: "Voir aussi :", en: "See also:"}
nearest: {fr: "Passages les plus proches :", en: "Nearest passages:"}
model_declined:
  fr: "Le modèle n'a pas trouvé de réponse ; voici ce que la recherche a trouvé."
  en: "The model found no answer; here is what the search found."
model_unchecked:
  fr: "La réponse du modèle ne tient pas devant les passages cités ; elle est écartée."
  en: "The model's answer does not hold against the passages it cites, and is set aside."
cards_only:
  fr: "Vos livres sont laissés de côté : {cause}"
  en: "Your books are left aside: {cause}"
keywords_only:
  fr: "Recherche par mots-clés seuls : {cause}"
  en: "Searching by keywords alone: {cause}"

# The library
reading: {fr: "Lecture de {book}", en: "Reading {book}"}
indexing: {fr: "Indexation de {book}", en: "Indexing {book}"}
learning_cards: {fr: "Apprentissage des fiches de règles (une seule fois)", en: "Learning the rule cards (only once)"}
waiting: {fr: "Un autre import est en cours ; on attend sa fin.", en: "Another import is running; waiting for it to end."}
learnt:
  fr: "{book} : {passages} passage{passages:s} importé{passages:s} de {files} fichier{files:s}."
  en: "{book}: {passages} passage{passages:s} imported from {files} file{files:s}."
unchanged:
  fr: "{book} est déjà à jour : {passages} passage{passages:s}."
  en: "{book} is already up to date: {passages} passage{passages:s}."
listed:
  fr: "{book} · {passages} passage{passages:s} · {files} fichier{files:s}"
  en: "{book} · {passages} passage{passages:s} · {files} file{files:s}"
none:
  fr: "Aucun livre. Importez-en un : gm learn FICHIER --book NOM"
  en: "No books yet. Import one: gm learn FILE --book NAME"
forgotten_in_use:
  fr: "Il est joint à ces parties, qui continuent sans lui : {games}. Réimportez-le, ou tapez-y « retire le livre {book} »."
  en: "It is attached to these games, which go on without it: {games}. Import it again, or type “remove book {book}” in them."
forgotten: {fr: "{book} est retiré.", en: "{book} is removed."}
skipped: {fr: "{file} est ignoré : {cause}.", en: "{file} is skipped: {cause}."}
kept: {fr: "Sa version déjà importée est conservée.", en: "Its version imported earlier is kept."}
dropped:
  fr: "{book} ne contient plus : {files}. Pour les garder, nommez tous les fichiers du livre dans la même commande."
  en: "{book} no longer holds: {files}. To keep them, name all the book's files in one command."
passed_over:
  fr: "{count} fichiers ou dossiers sont ignorés, car cachés, inaccessibles ou d'un autre format : {kinds}. --json les nomme tous."
  en: "{count} files or folders are skipped as hidden, out of reach or of another format: {kinds}. --json names them all."
more: {fr: "Et {count} de plus.", en: "And {count} more."}
in_turn: {fr: "{first} {then}", en: "{first} {then}"}

# What is left out of a file that is read, or is in doubt in it
remark: {fr: "{file} : {remark}", en: "{file}: {remark}"}
pages_without_text:
  fr: "pas de texte sur ces pages (images ou scans) : {places}."
  en: "no text on these pages (pictures or scans): {places}."
sideways_text:
  fr: "le texte écrit de travers est laissé de côté sur ces pages : {places}."
  en: "text that runs sideways is left out on these pages: {places}."
struck:
  fr: "le texte barré ou masqué est laissé de côté : {places}."
  en: "struck or hidden text is left out: {places}."
embedded:
  fr: "des documents incorporés ne sont pas lus ({places}) ; réenregistrez le fichier dans Word."
  en: "embedded documents are not read ({places}); save the file again in Word."
chapters_unread:
  fr: "ces chapitres manquent ou ne sont pas du texte : {places}."
  en: "these chapters are missing or are not text: {places}."
hidden_cells:
  fr: "les feuilles, lignes ou colonnes masquées sont laissées de côté : {places}."
  en: "hidden sheets, rows or columns are left out: {places}."
formulas:
  fr: "ces formules n'ont pas de valeur enregistrée : {places}. Ouvrez le fichier dans un tableur et réenregistrez-le."
  en: "these formulas have no saved value: {places}. Open the file in a spreadsheet and save it again."
formula_errors:
  fr: "les cellules en erreur sont laissées de côté : {places}."
  en: "cells that show an error are left out: {places}."
ranges_restored:
  fr: "le tableur avait changé ces intervalles en dates ; ils sont rétablis : {places}."
  en: "the spreadsheet had turned these ranges into dates; they are restored: {places}."
dates:
  fr: "ces dates sont lues telles quelles : {places}. Si vous aviez tapé 1-2 ou 1/2, mettez ces cellules au format Texte."
  en: "these dates are read as they stand: {places}. If you typed 1-2 or 1/2, format those cells as Text."
long_rows:
  fr: "ces lignes ont plus de cellules que leur en-tête : {places}. Un séparateur dans une cellule demande des guillemets."
  en: "these lines have more cells than their header: {places}. A separator inside a cell needs quotes."

# Faults
empty_question: {fr: "La question est vide.", en: "The question is empty."}
long_question:
  fr: "La question fait {length} caractères ; la limite est de {most}."
  en: "The question has {length} characters; the limit is {most}."
nothing_to_search:
  fr: "Dites où chercher : --system SYSTÈME ou --book NOM."
  en: "Say where to search: --system SYSTEM or --book NAME."
no_such_book:
  fr: "Aucun livre ne s'appelle « {name} ». Livres importés : {known}."
  en: "No book is called \"{name}\". Imported books: {known}."
no_such_book_yet:
  fr: "Aucun livre ne s'appelle « {name} » : rien n'est encore importé (gm learn FICHIER --book NOM)."
  en: "No book is called \"{name}\": nothing is imported yet (gm learn FILE --book NAME)."
mixed_systems:
  fr: "Ces sources relèvent de systèmes différents ({systems}) ; une réponse ne les mélange jamais."
  en: "These sources belong to different systems ({systems}); an answer never mixes them."
ref_gone:
  fr: "Le passage « {ref} » n'est plus dans le livre {book} : celui-ci a été remplacé depuis."
  en: "The passage \"{ref}\" is no longer in {book}: the book has been replaced since."
unknown_ref:
  fr: "Rien à ouvrir sous « {ref} ». Une référence s'écrit SYSTÈME/règle ou LIVRE#numéro."
  en: "Nothing to open at \"{ref}\". A reference is written SYSTEM/rule or BOOK#number."
bad_name:
  fr: "Le nom d'un livre tient sur une ligne de 1 à 80 caractères."
  en: "A book's name is one line of 1 to 80 characters."
nothing_imported:
  fr: "Aucun fichier n'a pu être lu ; la bibliothèque est inchangée."
  en: "No file could be read; the library is unchanged."
too_many_files:
  fr: "Plus de {most} fichiers à parcourir : désignez un dossier plus précis."
  en: "More than {most} files to go through: name a narrower folder."
book_too_large:
  fr: "Ce livre dépasse {most} millions de caractères : répartissez-le en plusieurs livres."
  en: "This book is over {most} million characters: split it into several books."
home_unusable: {fr: "Impossible d'écrire dans {folder} ({cause}).", en: "Cannot write in {folder} ({cause})."}
index_unusable:
  fr: "Impossible d'utiliser l'index {folder} ({cause}). Vérifiez que ce dossier est accessible en écriture et que le disque n'est pas plein."
  en: "Cannot use the index {folder} ({cause}). Check that this folder can be written to and that the disk is not full."
catalogue_damaged:
  fr: "La bibliothèque {file} est endommagée. Elle n'a pas été modifiée : restaurez-la, ou déplacez-la et réimportez vos livres."
  en: "The library {file} is damaged. It has been left untouched: restore it, or move it away and import your books again."
server:
  fr: "Le serveur Chroma {url} (GM_CHROMA_URL) ne répond pas comme prévu ({cause})."
  en: "The Chroma server {url} (GM_CHROMA_URL) does not answer as expected ({cause})."
server_url:
  fr: "GM_CHROMA_URL s'écrit http://hôte:port, et non « {url} »."
  en: "GM_CHROMA_URL is written http://host:port, not \"{url}\"."

# Why a file is skipped
file_missing: {fr: "il n'existe pas", en: "it does not exist"}
file_unreadable: {fr: "sa lecture a échoué ({cause})", en: "reading it failed ({cause})"}
file_special: {fr: "ce n'est pas un fichier ordinaire", en: "it is not an ordinary file"}
file_empty: {fr: "il est vide", en: "it is empty"}
file_no_text: {fr: "il ne contient aucun texte", en: "it holds no text"}
file_no_text_left: {fr: "il n'en reste aucun texte ({remarks})", en: "no text is left of it ({remarks})"}
file_hidden: {fr: "il est caché ; nommez-le pour l'importer", en: "it is hidden; name it to import it"}
folder_link:
  fr: "c'est un lien vers un dossier ; nommez-le pour l'importer"
  en: "it is a link to a folder; name it to import it"
file_drm:
  fr: "il est protégé par des DRM ; importez un exemplaire sans DRM"
  en: "it is locked by DRM; import a copy without DRM"
file_quotes:
  fr: "à la ligne {line}, une cellule entre guillemets est mal fermée ; doublez les guillemets qu'elle contient"
  en: "on line {line}, a quoted cell is not closed properly; double the quotes inside it"
file_too_many_cells:
  fr: "il dépasse {most} millions de cellules"
  en: "it is over {most} million cells"
file_binary: {fr: "c'est un fichier binaire, ou du texte dans un codage inconnu (enregistrez-le en UTF-8)", en: "it is a binary file, or text in an unknown encoding (save it as UTF-8)"}
file_format:
  fr: "ce format n'est pas pris en charge (formats lus : {known})"
  en: "that format is not supported (formats read: {known})"
file_too_large: {fr: "il dépasse la limite de {most} Mo", en: "it is over the limit of {most} MB"}
file_unpacks_too_large:
  fr: "une fois décompressé, il dépasse la limite de {most} Mo"
  en: "unpacked, it is over the limit of {most} MB"
file_too_much_text:
  fr: "son texte dépasse {most} millions de caractères"
  en: "its text is over {most} million characters"
file_crowded_page:
  fr: "sa page {page} compte plus de {most} caractères"
  en: "its page {page} holds over {most} characters"
file_too_many_pages:
  fr: "il compte {pages} pages, pour une limite de {most}"
  en: "it has {pages} pages, and the limit is {most}"
file_scanned:
  fr: "c'est un scan, sans texte ; passez-le d'abord à l'OCR"
  en: "it is a scan with no text; run OCR on it first"
file_encrypted:
  fr: "il est chiffré ; enregistrez-en une copie sans mot de passe"
  en: "it is encrypted; save a copy without the password"
file_damaged:
  fr: "il est tronqué ou endommagé, ou ce n'est pas un {format}"
  en: "it is truncated or damaged, or it is not a {format}"
folder_empty:
  fr: "ce dossier ne contient aucun fichier lisible ({known})"
  en: "that folder holds no file that can be read ({known})"
