# What is said aloud in a fight, as word lists (see words.yaml).

# To an ally. The first list that fits is the order.
orders:
  cover: couvre*|couvrir|proteg*|defend*, garde* mes arrieres, avec moi, cover*, protect*, defend*, guard me, watch* my back, with|on me
  fall_back: >-
    recul*, repli*, en arriere, retraite, decroch*, ecarte*, eloigne*, a l abri,
    fall|get|pull|stay|stand|move|keep back, retreat*, withdraw, back off|away, get away|clear, stay out
  hold: bouge* pas|plus, reste* la|ici, attend*, ne fai* rien, arret*, cesse*, halte, hold, wait, stay put|there|here, don t move|attack|shoot, stop, stand down
  attack: >-
    attaqu*, frapp*, tue*, tir*, vise*, charg*, fonce*, occupe*, descend*, abat*, cogn*, achev*, prends, sus, a l assaut, comme tu veux,
    attack*, hit, kill, shoot, strike, charge, get, take, focus, target, finish, go for|after, deal with, handle, fire, as you like
# Stands for every ally.
everyone: tous, tout le monde, les gars|amis, everyone, everybody, all of you, guys, lads
# Before the ally's name, in an order that is reported and not quoted.
telling: dis|crie|demande|ordonne|hurle a|au, fais signe a|au, tell|order|ask|signal, shout|yell|call to|at
# With no name, these alone are for every ally.
to_all: couvre|couvrez moi, repliez vous, repli, on se replie, cover me, fall back

# To the foes.
parley: negoci*, parlement*, s arranger, discutons, parlons, on peut parler|discuter, treve, negotiat*, parley, let s talk, we can talk, talk this, truce
demand: >-
  rends toi, rendez vous, exige* .. reddition, demand* .. surrender, demand* .. s surrender, ordonne*|somme*|dis .. rendre, tell|order|call* .. to|on surrender|yield
