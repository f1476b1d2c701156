# A story that a model runs.
rejected: {fr: "Refusé par le moteur : {why}.", en: "Refused by the engine: {why}."}
not_played:
  fr: "Rien n'a été joué : {cause}. Redites-le, ou tapez « journal seul » pour continuer sans modèle."
  en: "Nothing was played: {cause}. Say it again, or type “journal only” to go on without the model."
not_begun: {fr: "L'histoire n'a pas pu commencer : {cause}.", en: "The story could not begin: {cause}."}
bad_premise: {fr: "Un point de départ compte de 1 à {most} caractères.", en: "A premise is from 1 to {most} characters long."}
avoids_too_much: {fr: "Une histoire évite {most} sujets au plus.", en: "A story avoids {most} subjects at most."}
premise_alone:
  fr: "--premise commence une nouvelle histoire : il ne va pas avec --scenario ou --adventure."
  en: "--premise begins a new story: it does not go with --scenario or --adventure."
needs_premise: {fr: "--tone et --avoid accompagnent --premise. En cours de partie, dites-le au MJ.", en: "--tone and --avoid go with --premise. In a game, tell the GM."}
nothing_to_tell: {fr: "Aucun jet n'attend d'être raconté.", en: "No roll is waiting to be told."}
preparing: {fr: "Le MJ prépare l'histoire", en: "The GM is preparing the story"}
thinking: {fr: "Le MJ réfléchit…", en: "The GM is thinking…"}
welcome:
  fr: "Dites qui vous êtes, où, et quelle histoire vous tente : le MJ fait le reste. « aide » donne les commandes."
  en: "Say who you are, where, and what story you would like: the GM does the rest. “help” lists the commands."
what_a_model_adds:
  fr: "Avec un modèle de langage, un MJ répond à tout, invente le monde et fait parler les gens. Pour en brancher un : OPENAI_API_KEY, ou OPENAI_BASE_URL et GM_MODEL, puis gm doctor ; ou gm mcp depuis votre assistant de discussion."
  en: "With a language model, a GM answers anything, invents the world and plays its people. To connect one: OPENAI_API_KEY, or OPENAI_BASE_URL and GM_MODEL, then gm doctor; or gm mcp from your chat assistant."
no_model:
  fr: "Il faut un modèle de langage pour cela : définissez OPENAI_API_KEY, ou OPENAI_BASE_URL et GM_MODEL, puis lancez gm doctor."
  en: "That takes a language model: set OPENAI_API_KEY, or OPENAI_BASE_URL and GM_MODEL, then run gm doctor."
help:
  fr: |-
    Dites ce que vous faites, dites ou demandez, avec vos mots. Vous pouvez aussi parler au MJ : un rappel, le ton, un sujet à éviter.
    Un test est annoncé avant le jet, avec ses enjeux : oui, non, ou argumentez.

    Voir      état · résumé · historique · /pourquoi · règle : …
    Mémoire   notes · corrige 3 : … · renomme Odo en Otto · raye 3 · note : …
    Style     lance directement · demande avant de lancer · mes dés · journal seul · mode mj
    Partie    annule · fin de l'histoire · quitter (tout est déjà enregistré)
  en: |-
    Say what you do, say or ask, in your own words. You can also talk to the GM: a reminder, the tone, a subject to avoid.
    A test is announced before the roll, with its stakes: yes, no, or argue.

    Look      state · recap · history · /why · rule: …
    Memory    notes · correct 3: … · rename Odo to Otto · strike out 3 · note: …
    Style     just roll · ask before rolling · my dice · journal only · gm mode
    Game      undo · end the story · quit (everything is already saved)

style_just_roll: {fr: "Les tests sont désormais lancés aussitôt. Pour revenir : « demande avant de lancer ».", en: "Tests are now rolled at once. To go back: “ask before rolling”."}
style_ask_first: {fr: "Chaque test est désormais annoncé avant le jet.", en: "Each test is now announced before the roll."}
style_journal: {fr: "Le modèle ne mène plus l'histoire. Pour la lui rendre : « mode mj ».", en: "The model no longer runs the story. To hand it back: “gm mode”."}
style_gm: {fr: "Le MJ mène l'histoire. Pour écrire seul : « journal seul ».", en: "The GM runs the story. To write alone: “journal only”."}
sure_to_end: {fr: "L'histoire s'arrête ici ? « quitter » la garde pour plus tard.", en: "Does the story end here? “quit” keeps it for later."}
end_it: {fr: "Finir l'histoire", en: "End the story"}

coins: {fr: pièces, en: coins}
purse: {fr: "Bourse : {purse}", en: "Purse: {purse}"}
earned: {fr: "+{amount}. Bourse : {purse}.", en: "+{amount}. Purse: {purse}."}
paid: {fr: "−{amount}. Bourse : {purse}.", en: "−{amount}. Purse: {purse}."}
foiled: {fr: "Menace écartée : {name}", en: "Threat foiled: {name}"}
why_hostile: {fr: on vous est hostile, en: they are hostile}
why_loyal: {fr: on vous est dévoué, en: they are loyal}
light_wound: {fr: blessure légère, en: a light wound}
grave_wound: {fr: blessure grave, en: a grave wound}
a_fight: {fr: un combat, en: a fight}

menu_premise: {fr: "Ou décrivez en une phrase l'histoire que vous voulez jouer.", en: "Or describe, in a sentence, the story that you want to play."}
help_premise: {fr: "Commencer une histoire à partir d'une phrase ; avec un modèle, un MJ la mène.", en: "Begin a story from a sentence; with a model, a GM runs it."}
help_tone: {fr: "Le ton de cette histoire.", en: "The tone of that story."}
help_avoid: {fr: "Un sujet à en écarter ; peut se répéter.", en: "A subject to keep out of it; may be repeated."}

# Not shown: the words after a figure that make it a rule's, and those by which somebody speaks.
rule_units: {fr: "pv pdv dégâts xp px", en: "hp damage xp"}
speech_verbs:
  fr: "dit répond murmure demande crie chuchote ajoute grogne"
  en: "says replies answers whispers asks shouts mutters adds"
