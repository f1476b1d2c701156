# Settings.
bad_spec:
  fr: "Modèle « {spec} » incompris. Écrivez none, ou fournisseur:nom, par exemple openai:gpt-5.4-mini (GM_MODEL ou --model)."
  en: "Cannot read the model \"{spec}\". Write none, or provider:name such as openai:gpt-5.4-mini (GM_MODEL or --model)."
bad_provider:
  fr: "LangChain ne connaît pas le fournisseur « {provider} ». Pour un serveur compatible OpenAI, écrivez openai:NOM et définissez OPENAI_BASE_URL."
  en: "LangChain has no provider \"{provider}\". For an OpenAI-compatible server, write openai:NAME and set OPENAI_BASE_URL."
no_package:
  fr: "Le modèle {name} demande un paquet absent : pip install {package}"
  en: "The model {name} needs a package that is not installed: pip install {package}"
no_key:
  fr: "Le modèle {name} demande une clé : définissez OPENAI_API_KEY, ou OPENAI_BASE_URL pour un serveur local, ou jouez avec --model none."
  en: "The model {name} needs a key: set OPENAI_API_KEY, or OPENAI_BASE_URL for a local server, or play with --model none."
bad_key:
  fr: "OPENAI_API_KEY contient un caractère qui ne peut pas figurer dans une clé. Copiez-la de nouveau."
  en: "OPENAI_API_KEY holds a character that no key has. Copy it again."
bad_url:
  fr: "OPENAI_BASE_URL vaut « {url} » : il faut une adresse comme http://127.0.0.1:11434/v1."
  en: "OPENAI_BASE_URL is \"{url}\": it must be an address such as http://127.0.0.1:11434/v1."
bad_number:
  fr: "{name} vaut « {value} » : il faut un nombre supérieur à 0, {most} au plus."
  en: "{name} is \"{value}\": it must be a number above 0 and at most {most}."
bad_switch:
  fr: "{name} vaut « {value} » : il faut 1 ou 0."
  en: "{name} is \"{value}\": it must be 1 or 0."
bad_setup:
  fr: "Le modèle {name} n'a pas pu être configuré : {detail}."
  en: "The model {name} could not be set up: {detail}."

# Notices, and the causes that they name.
paused:
  fr: "Modèle indisponible : {cause}. On continue sans lui, et on le réessaiera plus tard."
  en: "The model is unavailable: {cause}. Going on without it, and trying it again later."
set_aside:
  fr: "Réponse du modèle écartée : {cause}. On s'en passe pour cette fois."
  en: "The model's reply was set aside: {cause}. Doing without it this time."
timeout:
  fr: "pas de réponse en {seconds} s (voir GM_MODEL_TIMEOUT)"
  en: "no answer within {seconds} s (see GM_MODEL_TIMEOUT)"
unreachable:
  fr: "connexion impossible à {url} (le serveur est-il lancé ?)"
  en: "cannot connect to {url} (is the server running?)"
key_refused:
  fr: "le serveur refuse la clé d'API ({detail})"
  en: "the server refuses the API key ({detail})"
not_found:
  fr: "{url} ne connaît pas {name} ({detail}) ; vérifiez le nom, et le /v1 de l'adresse"
  en: "{url} does not know {name} ({detail}); check the name, and the /v1 of the address"
rate_limit:
  fr: "limite de débit ou quota atteint ({detail})"
  en: "the rate limit or quota is reached ({detail})"
server: {fr: "erreur du serveur ({detail})", en: "the server failed ({detail})"}
rejected: {fr: "le serveur a rejeté la requête ({detail})", en: "the server rejected the request ({detail})"}
refusal: {fr: "il a refusé de répondre", en: "it refused to answer"}
cut_off:
  fr: "elle est tronquée (pour un modèle qui raisonne, voir GM_THINKING_TOKENS)"
  en: "it was cut off (for a reasoning model, see GM_THINKING_TOKENS)"
empty: {fr: "elle est vide", en: "it was empty"}
not_json: {fr: "ce n'est pas du JSON valide", en: "it was not valid JSON"}
invalid: {fr: "elle ne suit pas le schéma ({detail})", en: "it did not follow the schema ({detail})"}
misfit: {fr: "elle ne correspond pas à la scène", en: "it did not fit the scene"}
untrue: {fr: "son récit ne correspond pas aux faits", en: "its prose did not match what happened"}

# Narration.
write_in: {fr: "Raconte ces évènements en français.", en: "Tell these events in English."}
third_person: {fr: "Écris à la troisième personne.", en: "Write in the third person."}
second_person: {fr: "Dis « vous » pour {hero}, et nomme les autres.", en: "Say “you” for {hero}, and name the others."}

# gm doctor.
help_doctor: {fr: "Vérifie l'installation et dit quoi corriger.", en: "Check the set-up, and say what to fix."}
home_ok: {fr: "Parties et livres : {folder}", en: "Games and books: {folder}"}
home_unusable:
  fr: "Impossible d'écrire dans {folder} ({cause}). Choisissez un autre dossier avec GM_HOME."
  en: "Cannot write to {folder} ({cause}). Choose another folder with GM_HOME."
embedder_ok: {fr: "Modèle de recherche : {name}", en: "Search model: {name}"}
reranker_ok: {fr: "Modèle de classement : {name}", en: "Ranking model: {name}"}
reranker_off:
  fr: "Pas de modèle de classement : les réponses de règles sont moins précises (voir GM_RERANKER)."
  en: "No ranking model: rule answers are less precise (see GM_RERANKER)."
reranker_unused:
  fr: "Pas de modèle de classement : il ne sert qu'avec un modèle de recherche."
  en: "No ranking model: it is only used with a search model."
embedder_off:
  fr: "Pas de modèle de recherche : les mots-clés seuls sont utilisés (voir GM_EMBEDDER)."
  en: "No search model: keywords alone are used (see GM_EMBEDDER)."
none:
  fr: "Pas de modèle de langage : le jeu fonctionne sans. Pour en utiliser un, définissez GM_MODEL."
  en: "No language model: the game works without one. To use one, set GM_MODEL."
reachable: {fr: "{name} répond sur {url} ({seconds} s).", en: "{name} answers at {url} ({seconds} s)."}
failed: {fr: "Modèle inutilisable : {cause}.", en: "The model cannot be used: {cause}."}
schema_ok: {fr: "Le serveur impose le schéma JSON.", en: "The server enforces the JSON schema."}
schema_ignored:
  fr: "Le serveur n'impose pas le schéma JSON : davantage de réponses seront écartées. Mettez-le à jour, ou activez ses sorties structurées."
  en: "The server does not enforce the JSON schema, so more replies will be set aside. Update it, or turn on its structured output."
sampling: {fr: "Lecture de quelques phrases d'essai", en: "Reading a few sample lines"}
reads_well:
  fr: "Phrases d'essai bien lues : {right} sur {tried}. Le mode prudent (GM_CAUTIOUS) est inutile."
  en: "Sample lines read right: {right} of {tried}. The cautious setting (GM_CAUTIOUS) is not needed."
reads_badly:
  fr: "Phrases d'essai bien lues : {right} sur {tried}. Définissez GM_CAUTIOUS=1 : le jeu demandera confirmation quand ce modèle contredit l'interprète hors ligne."
  en: "Sample lines read right: {right} of {tried}. Set GM_CAUTIOUS=1: the game then asks when this model and the offline interpreter disagree."
cautious_on:
  fr: "Phrases d'essai bien lues : {right} sur {tried}. Gardez GM_CAUTIOUS=1 avec ce modèle."
  en: "Sample lines read right: {right} of {tried}. Keep GM_CAUTIOUS=1 with this model."
slow:
  fr: "Une phrase a pris {seconds} s, et le jeu n'attend que {limit} s. Définissez GM_MODEL_TIMEOUT={advised}, ou prenez un modèle plus rapide."
  en: "A line took {seconds} s, and play waits only {limit} s. Set GM_MODEL_TIMEOUT={advised}, or use a faster model."
exchanges: {fr: "Requêtes et réponses : {file}", en: "Prompts and replies: {file}"}
unplayable:
  fr: "le moteur a refusé ce que le modèle proposait"
  en: "the engine refused what the model proposed"
