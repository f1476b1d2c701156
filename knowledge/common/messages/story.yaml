help:
  fr: |-
    Dites ce que vous faites, avec vos mots : « j'interroge l'aubergiste », « je fouille le bureau ».
    Ou tapez le numéro d'une suggestion. Ce qui est incertain est arbitré avant le jet : oui, non, ou argumentez.

    Voir      regarde · état · actions · chances · pourquoi · historique
    Souffler  « je souffle un peu » · « je me soigne » · « je dors »
    Revenir   annule · « non, je voulais… » · quitter (tout est déjà enregistré)
  en: |-
    Say what you do, in your own words: “I question the innkeeper”, “I search the desk”.
    Or type a suggestion's number. What is uncertain is ruled on before the roll: yes, no, or argue.

    Look      look · state · actions · odds · why · history
    Recover   “I catch my breath” · “I tend my wounds” · “I sleep”
    Go back   undo · “no, I meant…” · quit (everything is already saved)
unclear: {fr: "Je n'ai pas compris ce que vous faites. Dites-le autrement, ou tapez un numéro.", en: "I did not catch what you do. Say it another way, or type a number."}
over: {fr: "L'aventure est terminée. « annule » revient au coup précédent.", en: "The adventure is over. “undo” goes back one move."}
the_end: {fr: "Fin", en: "The end"}
no_fight: {fr: "Aucun combat n'est en cours.", en: "No fight is under way."}
endless: {fr: "L'aventure tourne en rond autour de la scène « {scene} » : ses `go` se renvoient l'un à l'autre.", en: "The adventure goes round in circles at the scene “{scene}”: its `go` fields lead to each other."}
unknown_start: {fr: "Le système {system} n'a rien qui s'appelle « {name} ». Choisissez parmi {known}.", en: "The {system} system has nothing called “{name}”. Pick one of {known}."}
graduated:
  fr: "{name} a {unspent} point{unspent:s} d'expérience à dépenser : gm character advance \"{name}\". Sa fiche est gardée pour la prochaine aventure."
  en: "{name} has {unspent} experience to spend: gm character advance \"{name}\". The sheet is kept for the next adventure."
not_graduated: {fr: "La fiche du personnage n'a pas pu être mise à jour ; ce sera retenté à la prochaine ligne. {cause}", en: "The character's sheet could not be updated; the next line tries again. {cause}"}

talk_to: {fr: "Parler {name:à}", en: "Talk to {name}"}
look_at: {fr: "Examiner {name}", en: "Look at {name}"}
go_to: {fr: "Aller vers {name}", en: "Go to {name}"}

died: {fr: "{name:The} est mort{name:e}.", en: "{name:The} is dead."}
ticks: {fr: "{name} : {filled}/{size}.", en: "{name}: {filled}/{size}."}
learnt: {fr: "Appris : {text}", en: "Learnt: {text}"}
gained: {fr: "Obtenu : {name:bare}.", en: "Gained: {name:bare}."}
lost: {fr: "En moins : {name:bare}.", en: "Gone: {name:bare}."}
thread_opens: {fr: "Nouveau fil : {name}", en: "New thread: {name}"}
thread_closes: {fr: "Fil dénoué : {name}", en: "Thread closed: {name}"}
joins: {fr: "{name:The} vous accompagne.", en: "{name:The} comes with you."}

is_dead: {fr: "{name:The} est mort{name:e}, et le restera.", en: "{name:The} is dead, and will stay so."}
not_here: {fr: "{name:The} n'est pas ici.", en: "{name:The} is not here."}
not_now: {fr: "Ce n'est pas possible pour l'instant.", en: "That cannot be done just now."}
already_tried: {fr: "Vous avez déjà tenté cela ici : il faudra vous y prendre autrement.", en: "You have tried that here already: it will take another way."}
whom: {fr: "Qui donc ? Il y a ici {names}.", en: "Who do you mean? Here you have {names}."}
nobody: {fr: "Il n'y a personne ici.", en: "There is nobody here."}
where_to: {fr: "Où allez-vous ?", en: "Where do you go?"}
companion: {fr: "{name:The} est de votre côté.", en: "{name:The} is on your side."}
nothing_special: {fr: "Rien de particulier.", en: "Nothing out of the ordinary."}
shrug: {fr: "{name:The} n'a rien à vous dire là-dessus.", en: "{name:The} has nothing to tell you about that."}
no_effect: {fr: "Cela ne change rien ici.", en: "That changes nothing here."}
time_passes: {fr: "Vous laissez passer le temps.", en: "You let time go by."}
rest_breather: {fr: "Vous prenez le temps de souffler.", en: "You stop to catch your breath."}
rest_care: {fr: "Vous soignez ce qui peut l'être.", en: "You tend what can be tended."}
rest_night: {fr: "Vous dormez, et les heures passent.", en: "You sleep, and the hours go by."}
after_victory: {fr: "Le calme revient. Ce qui vient d'arriver ne passera pas inaperçu.", en: "Quiet returns. What has just happened will not go unnoticed."}
after_defeat: {fr: "Vous revenez à vous bien plus tard, là où l'on vous a laissé tomber.", en: "You come to much later, where you were left lying."}
after_flight: {fr: "Vous semez vos poursuivants, et ne revenez qu'une fois l'alerte passée.", en: "You shake off pursuit, and come back only once the alarm has died down."}
after_surrender: {fr: "On vous fait longuement regretter votre geste, puis on vous laisse aller.", en: "You are made to regret it at length, and then let go."}

why_hard: {fr: tâche ardue, en: a hard task}
why_easy: {fr: tâche aisée, en: an easy task}
why_other_way: {fr: "ce n'est pas la voie la plus simple", en: not the plainest way}
why_edge: {fr: avantage acquis, en: an edge gained}
why_time: {fr: temps pris, en: extra time taken}
why_risk: {fr: risque couru, en: risk taken}
why_bound: {fr: limite de l'échelle, en: the end of the scale}
why_gm: {fr: décision du MJ, en: GM's call}
gain_edge: {fr: "vous prenez un avantage : votre prochain test est plus facile d'un cran", en: "you gain an edge: your next test is one step easier"}
gain_open: {fr: "vous obtenez ce que vous cherchez", en: "you get what you are after"}
cost_moment: {fr: quelques instants, en: a few moments}
cost_time: {fr: un bon moment, en: a good while}
cost_clock: {fr: "un cran de « {name} »", en: "one step of “{name}”"}
also: {fr: " ; et ", en: "; and "}
risk_complication: {fr: "l'occasion est perdue", en: the chance is lost}
risk_hurt: {fr: vous vous faites mal, en: you get hurt}
risk_time: {fr: le temps passe, en: time passes}
risk_clock: {fr: "« {name} » avance d'un cran", en: "“{name}” moves on one step"}
odds: {fr: "Vos chances ici :", en: "Your odds here:"}
no_odds: {fr: "Rien de ce qui est suggéré ici ne demande de jet.", en: "Nothing that is suggested here takes a roll."}

feat_persuade: {fr: convaincre, en: persuade}
feat_intimidate: {fr: intimider, en: intimidate}
feat_deceive: {fr: bluffer, en: bluff}
feat_search: {fr: fouiller, en: search}
feat_sneak: {fr: se faire discret, en: sneak}
feat_climb: {fr: grimper, en: climb}
feat_force: {fr: forcer, en: force}
feat_tinker: {fr: bricoler, en: tinker}
feat_know: {fr: comprendre, en: work it out}
feat_endure: {fr: tenir bon, en: endure}
persuade_works: {fr: "Vos mots portent : on vous écoute autrement.", en: "Your words land: you are heard differently now."}
persuade_fails: {fr: "Vous parlez longtemps, pour rien.", en: "You talk at length, for nothing."}
intimidate_works: {fr: "On ne soutient pas votre regard.", en: "Your stare is not met."}
intimidate_fails: {fr: "La menace tombe à plat.", en: "The threat falls flat."}
deceive_works: {fr: "Votre histoire tient debout.", en: "Your story holds up."}
deceive_fails: {fr: "On ne vous croit pas, et l'on vous le fait sentir.", en: "You are not believed, and you are made to feel it."}
search_works: {fr: "Vous savez maintenant ce qu'il y a ici, et où.", en: "You now know what is here, and where."}
search_fails: {fr: "Vous retournez tout sans rien y gagner.", en: "You turn everything over and gain nothing."}
sneak_works: {fr: "Personne ne vous remarque.", en: "Nobody notices you."}
sneak_fails: {fr: "Un bruit vous trahit ; il faut vous tenir tranquille un bon moment.", en: "A noise gives you away; you have to keep still for a good while."}
climb_works: {fr: "Vous y arrivez, et l'endroit vous apparaît sous un autre angle.", en: "You make it, and see the place from a new angle."}
climb_fails: {fr: "Une prise vous échappe.", en: "You lose your hold."}
force_works: {fr: "Cela finit par céder un peu.", en: "In the end it gives a little."}
force_fails: {fr: "C'est vous qui cédez en premier.", en: "You are the first to give."}
tinker_works: {fr: "Vos doigts trouvent le bon geste.", en: "Your fingers find the knack."}
tinker_fails: {fr: "Vous vous acharnez en vain.", en: "You fiddle away in vain."}
know_works: {fr: "Les pièces commencent à s'assembler.", en: "The pieces begin to fit."}
know_fails: {fr: "Vous y réfléchissez longtemps, sans rien en tirer.", en: "You think it over for a long time, and get nowhere."}
endure_works: {fr: "Vous serrez les dents, et cela passe.", en: "You grit your teeth, and it passes."}
endure_fails: {fr: "Vous avez trop présumé de vos forces.", en: "You asked too much of your strength."}

row_people: {fr: "Présents : {names}", en: "Here: {names}"}
row_things: {fr: "À voir : {names}", en: "To see: {names}"}
row_exits: {fr: "Issues : {names}", en: "Ways out: {names}"}
row_items: {fr: "Trouvailles : {names}", en: "Finds: {names}"}
row_threads: {fr: "Fils : {names}", en: "Threads: {names}"}

fight_title: {fr: "Un simple combat", en: "Just one fight"}
fight_pitch: {fr: "Un quart d'heure, pour essayer un système.", en: "A quarter of an hour, to try a system."}
open_title: {fr: "Partie libre", en: "Open play"}
open_pitch: {fr: "Vous inventez l'histoire ; l'oracle, les tests et les combats vous répondent.", en: "You make up the story; the oracle, tests and fights answer you."}
no_engine_title: {fr: "Partie sans moteur", en: "Game with no engine"}
no_engine_pitch: {fr: "Pour un autre jeu : vos livres, des fiches libres, les dés, l'oracle et le journal.", en: "For another game: your books, free-form sheets, dice, the oracle and the journal."}
menu_game: {fr: "À quoi jouez-vous ?", en: "What will you play?"}
menu_resume: {fr: "Reprendre « {name} »", en: "Resume “{name}”"}
menu_system: {fr: "Avec quel système ?", en: "With which system?"}
menu_character: {fr: "Qui êtes-vous ?", en: "Who are you?"}
menu_create: {fr: "Créer mon personnage", en: "Make my own character"}
menu_saved: {fr: "Votre personnage ; expérience : {experience}.", en: "Your character; experience: {experience}."}
help_character: {fr: "Votre personnage : un nom enregistré, un prétiré ou un fichier YAML.", en: "Your character: a saved name, a ready-made one or a YAML file."}
