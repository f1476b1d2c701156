downloading:
  fr: "Téléchargement de {name} ({size} Mo, une seule fois)"
  en: "Downloading {name} ({size} MB, only once)"
converting:
  fr: "Préparation de {name} (une seule fois)"
  en: "Preparing {name} (only once)"
unavailable:
  fr: "Le modèle de recherche {name} est indisponible : {cause}. On continue avec les mots-clés seuls."
  en: "The search model {name} is unavailable: {cause}. Going on with keywords alone."
no_book_embedder:
  fr: "Le modèle de recherche des livres {name} est indisponible : {cause}. Les réponses seront moins précises."
  en: "The search model for books {name} is unavailable: {cause}. Answers will be less precise."
no_reranker:
  fr: "Le modèle de classement {name} est indisponible : {cause}. Les réponses seront moins précises."
  en: "The ranking model {name} is unavailable: {cause}. Answers will be less precise."
unreachable: {fr: "le téléchargement a échoué ({cause})", en: "the download failed ({cause})"}
failed_lately:
  fr: "son téléchargement vient d'échouer, et sera retenté d'ici {minutes} minutes"
  en: "its download has just failed, and will be tried again within {minutes} minutes"
refused:
  fr: "le hub ne fournit pas ses fichiers safetensors (HTTP {status})"
  en: "the hub does not serve its safetensors files (HTTP {status})"
bad_name: {fr: "ce n'est ni un dossier ni un nom du hub", en: "it is neither a folder nor a hub name"}
no_folder: {fr: "ce dossier n'existe pas", en: "that folder does not exist"}
missing_file: {fr: "il manque {file} dans ce dossier", en: "that folder has no {file}"}
architecture:
  fr: "son architecture ({kind}) n'est pas prise en charge ; connues : {known}"
  en: "its architecture ({kind}) is not supported; known: {known}"
damaged: {fr: "ses fichiers sont illisibles ({cause})", en: "its files cannot be read ({cause})"}
cache_unusable:
  fr: "le cache {folder} est inutilisable ({cause}) ; supprimez-le ou changez GM_CACHE"
  en: "the cache {folder} is unusable ({cause}); delete it or change GM_CACHE"
not_a_reranker: {fr: "ce n'est pas un cross-encoder", en: "it is not a cross-encoder"}
no_key: {fr: "OPENAI_API_KEY n'est pas défini", en: "OPENAI_API_KEY is not set"}
no_model:
  fr: "il manque le nom du modèle (openai:MODÈLE ou URL#MODÈLE)"
  en: "the model's name is missing (openai:MODEL or URL#MODEL)"
endpoint:
  fr: "le serveur de vecteurs n'a pas répondu comme prévu ({cause})"
  en: "the embedding server did not answer as expected ({cause})"
endpoint_reply:
  fr: "le serveur de vecteurs n'a pas renvoyé un vecteur par texte"
  en: "the embedding server did not return one vector for each text"
