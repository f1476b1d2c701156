# Model-labelled, like tuning.yaml. Nothing is fitted on these.
percentile:
  - rule: "Viser pendant un tour entier donne +30."
    bears: ["Quel bonus si je vise tout un tour ?", "What do I get for aiming?", "How good is a full-turn aim?"]
    near: ["Quel bonus donne une attaque à outrance ?", "How many actions in a turn?"]
  - rule: "Flamethrowers ignore cover and set the target on fire."
    bears: ["Does cover help against a flamethrower?", "Que fait un lance-flammes ?", "Le lance-flammes met le feu à la cible ?"]
    near: ["How does semi-auto fire work?", "Comment choisir sa cible ?"]
  - rule: "Un personnage à terre ne peut pas esquiver."
    bears: ["Je suis au sol, je peux esquiver ?", "Can I dodge while prone?", "What are the effects of being knocked down?"]
    near: ["Comment marche la parade ?", "Can a character run and shoot?"]
  - rule: "Psychic powers fail automatically near a null field."
    bears: ["What does a null field do?", "Un pouvoir psy peut-il échouer automatiquement ?", "Can anything block psychic powers?"]
    near: ["Does a 100 always fail?", "Comment marche le tir automatique ?"]
action-points:
  - rule: "Se relever coûte 2 points d'action."
    bears: ["Combien pour se relever ?", "What does it cost to stand up?", "I'm on the floor, how do I get back on my feet?"]
    near: ["Combien de points d'action coûte un sort ?", "What does drawing a weapon cost?"]
  - rule: "Silver weapons deal double damage to werewolves."
    bears: ["How do I hurt a werewolf?", "Une épée en argent fait plus mal aux loups-garous ?", "What is silver good for?"]
    near: ["How much damage does a weapon deal?", "Je peux attaquer avec deux armes ?"]
  - rule: "Sous l'eau, on retient son souffle autant de rounds que sa Constitution."
    bears: ["Combien de temps je tiens en apnée ?", "How long can I hold my breath?", "When do I start drowning?"]
    near: ["Combien de temps dure un round ?", "Can I hold an action?"]
  - rule: "Flanking gives +4 instead of the usual bonus."
    bears: ["What is the flanking bonus?", "Prendre en tenaille, ça rapporte quoi ?", "On est deux de chaque côté de lui, on a un bonus ?"]
    near: ["What bonus does analysing give?", "Comment intercepter un ennemi ?"]
dice-pool:
  - rule: "Un garrot se pose sans jet."
    bears: ["Il faut un jet pour poser un garrot ?", "Do I roll for a tourniquet?", "How does a tourniquet work?"]
    near: ["Comment se fait un jet ?", "Do I roll to reload?"]
  - rule: "Shotguns get two extra dice within five metres."
    bears: ["Is a shotgun better up close?", "Un fusil à pompe à bout portant, ça donne quoi ?", "How many dice for a shotgun?"]
    near: ["How many metres can I move?", "Combien de dés pour une rafale ?"]
  - rule: "Un taser met hors de combat pour trois rounds, sans blessure."
    bears: ["Que fait un taser ?", "How long does a taser knock someone out?", "Can I stun him with my taser without hurting him?"]
    near: ["Comment soigner une blessure ?", "How does a round of combat go?"]
  - rule: "Police dogs act right after their handler."
    bears: ["When does my dog act?", "Le chien joue quand ?", "Mon berger allemand a sa propre initiative ?"]
    near: ["Can I act twice?", "Qui agit après moi ?"]
duel:
  - rule: "Une parade avec un bouclier arrête 2 points de plus."
    bears: ["Combien pare un bouclier ?", "Is a shield better for parrying?", "How much does my shield block?"]
    near: ["Combien de points de blessure a un héros ?", "How does dodging work?"]
  - rule: "Insulting your opponent's mother gives him -10 for a round."
    bears: ["Can I taunt my opponent?", "Insulter l'adversaire, ça sert à quelque chose ?", "What do insults do?"]
    near: ["What does my opponent do each round?", "Quel malus pour viser le bras ?"]
  - rule: "Sur un 100, l'arme se brise."
    bears: ["Mon épée peut casser ?", "What happens if I roll 100?", "Can weapons break?"]
    near: ["Je peux changer d'arme ?", "What do I roll to hit?"]
  - rule: "A head hit always knocks the victim unconscious."
    bears: ["What does a blow to the head do?", "Un coup à la tête assomme ?", "Comment mettre quelqu'un KO ?"]
    near: ["What does a leg hit do?", "Est-ce qu'on touche toujours sur un 01 ?"]
