heading: {fr: "{title} · round {round}", en: "{title} · round {round}"}
banner: {fr: "partie {name} · {system} · {model} · « aide » pour les commandes", en: "game {name} · {system} · {model} · “help” for commands"}
offline: {fr: "sans modèle de langage", en: "no language model"}
with_model: {fr: "modèle {model}", en: "model {model}"}
previously: {fr: "Dernier coup : « {line} »", en: "Last move: “{line}”"}
understood: {fr: "Compris :", en: "Understood:"}
narrating: {fr: "Le modèle raconte", en: "The model is narrating"}
after_reaction: {fr: "{chance} malgré sa réaction", en: "{chance} past its reaction"}
to_play: {fr: "{name} peut : {actions}.", en: "{name} can: {actions}."}
saved: {fr: "Partie enregistrée. Pour la reprendre : gm play \"{name}\"", en: "Game saved. To resume it: gm play \"{name}\""}
other_game:
  fr: "La partie « {name} » existe déjà, et joue « {title} » ({system}). Reprenez-la sans --system ni --scenario, ou choisissez un autre nom."
  en: "The game “{name}” already exists, and plays “{title}” ({system}). Resume it without --system or --scenario, or pick another name."
commands:
  fr: "aide, carte, état, actions, chances, pourquoi, historique, annule, quitter"
  en: "help, map, state, actions, odds, why, history, undo, quit"
