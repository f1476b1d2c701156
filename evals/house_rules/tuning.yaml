# Model-labelled. Each rule has questions that it bears on, and near ones that it does not.
# A system's rules are all in force together, and each bears on no question of another.
percentile:
  - rule: "Un 01 à l'attaque double les dégâts."
    bears: ["Que se passe-t-il sur un 01 ?", "Is there extra damage when I roll 01 to hit?", "Il y a des coups critiques si je fais 01 ?", "Quand est-ce que les dégâts sont doublés ?"]
    near: ["Comment calcule-t-on les dégâts ?", "How does armour reduce damage?", "Combien coûte une attaque standard ?"]
  - rule: "Reloading a pistol is a free action."
    bears: ["How long does it take to reload?", "Recharger mon pistolet, ça coûte quoi ?", "Je peux changer de chargeur gratuitement ?", "What does putting a fresh clip in my handgun cost?"]
    near: ["Can I fire a pistol in melee?", "Quelle est la portée d'un pistolet ?", "How many actions do I get in a turn?"]
  - rule: "Dans l'obscurité totale, tous les tirs sont à -30."
    bears: ["Quel malus pour tirer dans le noir ?", "What is the penalty for shooting in darkness?", "Il fait nuit noire, je peux viser quand même ?", "Does the dark affect my shots?"]
    near: ["Quel malus pour un tir à longue portée ?", "How does full auto fire work?", "Comment marche le tir de couverture ?"]
  - rule: "A fighter who falls from a height takes 1d10 damage for every 3 metres."
    bears: ["How much does a fall hurt?", "Combien de dégâts pour une chute de 6 mètres ?", "Je tombe du toit, je prends combien ?", "What if I get pushed off a balcony?"]
    near: ["How many metres can I run?", "Combien de dégâts fait une épée ?", "How do I stand up?"]
  - rule: "On ne peut pas parer une arme à deux mains avec un couteau."
    bears: ["Je peux parer avec mon couteau ?", "Can a knife block a greatsword?", "Can I parry a two-handed weapon?", "Une dague suffit pour bloquer une hache à deux mains ?"]
    near: ["Comment fonctionne l'esquive ?", "Can I attack with two weapons?", "Combien de temps pour dégainer une arme ?"]
  - rule: "Each hero has one fate point per session, which rerolls any test."
    bears: ["Can I reroll a failed test?", "À quoi servent les points de destin ?", "How many fate points do I have?", "Je peux relancer un jet raté ?"]
    near: ["How does a test work?", "Comment calcule-t-on les degrés de réussite ?", "How many wound points does a hero have?"]
  - rule: "La charge donne +30 au lieu du bonus habituel, mais interdit toute réaction jusqu'au tour suivant."
    bears: ["Quel est le bonus de charge ?", "How does charging work?", "Can I dodge after I charge?", "Si je fonce sur lui pour le frapper, j'ai un bonus ?"]
    near: ["Quel bonus donne la visée ?", "How does a feint work?", "Qui joue en premier au début du tour ?"]
action-points:
  - rule: "Boire une potion ne coûte pas de point d'action."
    bears: ["Combien coûte une potion ?", "How many AP to drink a potion?", "Avaler une fiole de soin, c'est gratuit ?", "Does quaffing a healing potion take my action?"]
    near: ["Combien de points d'action par tour ?", "Combien coûte une attaque ?", "What does it cost to run?"]
  - rule: "Casting a spell in heavy armour costs one extra point."
    bears: ["Can I cast spells in plate armour?", "Lancer un sort en armure lourde, ça gêne ?", "Is magic harder when armoured?", "Mon mage porte une cotte de mailles, ça change quoi à ses sorts ?"]
    near: ["How much damage does armour stop?", "Comment gagne-t-on des points d'action ?", "What does a heavy weapon cost to swing?"]
  - rule: "Un 1 naturel en attaque fait lâcher son arme."
    bears: ["Que se passe-t-il si je fais 1 au dé en attaquant ?", "Are there fumbles?", "What happens on a natural 1?", "Il y a des échecs critiques ?"]
    near: ["Comment ramasser une arme ?", "How do I attack with two weapons?", "Comment fonctionne une attaque ?"]
  - rule: "Trolls regain 5 hit points each round unless they were burnt."
    bears: ["Do trolls regenerate?", "Comment empêcher un troll de se soigner ?", "Does fire stop a troll healing?", "Le troll récupère combien de PV ?"]
    near: ["How many hit points does an ogre have?", "Combien de temps dure un round ?", "What happens at 0 hit points?"]
  - rule: "À cheval, on se déplace deux fois plus vite et on a +2 contre les piétons."
    bears: ["Quel bonus quand je suis à cheval ?", "How does mounted combat work?", "How fast do I move on horseback?", "Un cavalier est-il avantagé contre un fantassin ?"]
    near: ["Comment marche le pas de côté ?", "Quel bonus pour une prise en tenaille ?", "Can I shove someone?"]
  - rule: "Ties on initiative go to the players."
    bears: ["Who goes first on a tie?", "En cas d'égalité à l'initiative, qui commence ?", "On a le même score d'initiative, on fait quoi ?", "How are initiative ties broken?"]
    near: ["Can a player hold an action?", "Who wins a tied grab?", "Combien de joueurs faut-il ?"]
  - rule: "Un bouclier peut être sacrifié pour annuler tous les dégâts d'un coup."
    bears: ["Je peux sacrifier mon bouclier ?", "Can I break my shield to cancel a hit?", "Can my shield absorb a whole blow?", "À quoi sert un bouclier ?"]
    near: ["Comment calcule-t-on les dégâts d'un coup ?", "How does dodging work?", "Je peux m'interposer pour un allié ?"]
dice-pool:
  - rule: "Un silencieux retire un dé aux dégâts mais personne n'entend le tir."
    bears: ["Que fait un silencieux ?", "Does a suppressor reduce damage?", "Can I shoot without being heard?", "Mon arme a un silencieux, j'ai un malus ?"]
    near: ["Combien de dés pour un tir visé ?", "How is damage worked out?", "Comment marche le tir à la hanche ?"]
  - rule: "Grenades can be thrown back with a successful reflex test."
    bears: ["Can I throw a grenade back?", "Je peux renvoyer la grenade ?", "Une grenade tombe à mes pieds, je la relance ?", "Can I kick the grenade back at them?"]
    near: ["How does a skill test work?", "Combien de réussites faut-il pour un test ?", "Can I throw a knife?"]
  - rule: "Les armes ne s'enrayent jamais."
    bears: ["Quand une arme s'enraye-t-elle ?", "Can my gun jam?", "How do I clear a jam?", "Mon flingue peut s'enrayer sur une rafale ?"]
    near: ["Combien de temps pour dégainer une arme ?", "What weapons are there?", "Je peux tirer avec deux armes ?"]
  - rule: "A car door counts as light cover only."
    bears: ["Does a car door protect me?", "Je m'abrite derrière la portière, ça vaut quoi ?", "What cover does a vehicle give?", "Une voiture, c'est un bon couvert ?"]
    near: ["How do car chases work?", "How does suppressing fire work?", "What is a light wound?"]
  - rule: "L'adrénaline revient entièrement après une nuit de sommeil."
    bears: ["Comment récupère-t-on l'adrénaline ?", "When do I get adrenaline back?", "Does a night's rest restore anything?", "Dormir, ça rend des points d'adrénaline ?"]
    near: ["À quoi sert l'ancienneté ?", "Quel malus pour tirer de nuit ?", "How do I stop the bleeding?"]
  - rule: "Drunk characters lose two dice on everything."
    bears: ["What if my character is drunk?", "Mon perso est ivre, il a un malus ?", "L'alcool a un effet sur les jets ?", "I had six whiskies, does it matter?"]
    near: ["How many dice do I roll?", "Combien de dés perd-on quand on est blessé ?", "What does a character do in a segment?"]
duel:
  - rule: "On ne peut pas viser la gorge d'un adversaire qui porte un casque."
    bears: ["Je peux viser la gorge ?", "Can I go for the throat if he wears a helmet?", "Does a helmet do anything?", "Un heaume protège le cou ?"]
    near: ["Quel malus pour viser la jambe ?", "Can I aim at the arm?", "Qui est mon adversaire ?"]
  - rule: "A duel ends at first blood if both sides agreed to it."
    bears: ["When does a duel end?", "On peut se battre au premier sang ?", "Can we stop at the first wound?", "Comment se termine un duel ?"]
    near: ["Who strikes first?", "Can both sides hit at once?", "Combien de points de blessure a-t-on ?"]
  - rule: "Les gauchers ont +10 pour toucher au premier round."
    bears: ["Un gaucher a un avantage ?", "Do left-handed fighters get a bonus?", "I fight with my left hand, does that help?", "Mon perso est gaucher, ça change quoi ?"]
    near: ["Comment fait-on pour toucher ?", "How long is a round?", "Qui frappe en premier ?"]
  - rule: "You cannot dodge twice in a row."
    bears: ["Can I dodge every round?", "Je peux esquiver deux fois de suite ?", "How does dodging work?", "J'ai esquivé au tour d'avant, je peux recommencer ?"]
    near: ["Can I attack twice?", "Comment fonctionne la parade ?", "What happens if I do nothing?"]
  - rule: "Une lame empoisonnée inflige 1 point de plus à chaque round pendant 3 rounds."
    bears: ["Comment marche le poison ?", "What does a poisoned blade do?", "How long does venom last?", "J'enduis ma dague de poison, quel effet ?"]
    near: ["Combien de dégâts inflige une épée ?", "Que se passe-t-il à chaque round ?", "Can I change weapons?"]
  - rule: "Rain makes the ground slippery: -10 to every attack."
    bears: ["Does the weather matter?", "Il pleut, j'ai un malus ?", "What is the penalty for fighting in the rain?", "Le sol est mouillé et glissant, ça change quoi ?"]
    near: ["What is the penalty for attacking the head?", "Comment marche une attaque ?", "What does haste give to an attack?"]
