# How a rule question asked in a game points at the asker. Lists of words, as in text/patterns.py.

# The search reads a name in place of these words.
pointers:
  conditions: >-
    my condition|conditions|state|status, my current|present condition|conditions|state|status, the state|shape i m|am in
  etats: mon etat, mon etat actuel, mes etats|conditions, ma condition, cet etat, l etat ou|dans .. suis
  weapon: >-
    my|this weapon, my current|main|own weapon, the weapon i m|am holding|using|wielding, the weapon i hold|have, the weapon in my hand|hands,
    what i m|am holding|wielding, what i have in hand, what i have in my hand|hands, what s|is in my hand|hands,
    mon|cette arme, mon arme actuelle|principale, l arme que je|j tiens|porte|ai|utilise, l arme que j ai en main, ce que je tiens, ce que j ai en main
  ranged: my|this gun|firearm, my ranged weapon, mon|ce flingue, mon|cette arme a feu|distance, ma petoire
  blade: my|this blade, ma|cette lame
  armour: my|this armour|armor, mon|cette armure
  # Only after a word of `handling`: elsewhere they stand for what was just said.
  this: this, this thing|one, ca, ceci, ce truc|machin

cues:
  handling: >-
    reload*, load, unjam, throw, wield, swing, fire, draw, sheathe, holster, parry|shoot|attack|hit|aim|block|strike|fight with,
    recharg*, lancer, manier, degainer, rengainer, parer|pare|tirer|tire|attaquer|attaque|frapper|frappe|viser|vise avec
  # After one of these, "this" is no article.
  after_this: at, in, on, with, without, while, as, and, or, if, when, from, for, during, after, before, against, again, now, quickly, twice, one|two handed
  # The question is then about a weapon that shoots.
  shooting: >-
    reload*, load, unjam, jam*, shoot*, shot, shots, fire, fires, firing, range, ammo, ammunition, burst, magazine, clip,
    recharg*, enray*, tir, tire|tirer|tirs, portee, munition*, rafale*, chargeur, balles

# Beside a condition, these verbs would find the rules on hindering. The search reads the list's name instead.
plain_verbs:
  affect: hinder, hinders, hamper, hampers, impede, impedes, bother, bothers
  affecte: gene, genent, handicape, handicapent, derange

# What the name of a piece of gear holds, for each kind that can be pointed at.
kinds:
  ranged: >-
    gun, handgun, shotgun, pistol*, laspistol, revolver, rifle, carbine, musket, blaster, bow, longbow, shortbow, crossbow, sling,
    fusil, carabine, mitraill*, mousquet, arc, arbalete, fronde
  blade: sword, longsword, shortsword, greatsword, dagger, knife, sabre, saber, rapier, scimitar, blade, epee, dague, poignard, couteau, rapiere, cimeterre, glaive, lame
  armour: armour, armor, mail, chainmail, plate, breastplate, vest, armure, cotte, cuirasse, gilet, harnois, haubert
