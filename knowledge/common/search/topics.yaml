# What role-playing games have rules about. One topic a line: French | English.
# A question on a topic is not settled by cards that never name it.
# Words match whole, singular or plural. word* is any ending, a/b either word, … up to three words, ^ the start,
# $ the end and GOODS any of the goods. ~phrase is understood in a question and does not make a card cover the topic.
goods: >-
  arme armure gilet casque bouclier épée dague couteau hache lance arc arbalète rapière masse gourdin bâton cotte
  gorgerin pistolet revolver flingue fusil mitrailleuse mitraillette grenade munition cartouche balle chargeur flèche
  potion trousse kit medikit garrot pansement stimulant corde torche cheval voiture moto véhicule équipement matériel
  weapon armour armor vest helmet shield sword greatsword dagger knife axe spear bow crossbow rapier mace club staff mail
  gorget pistol gun handgun rifle ammo ammunition bullet magazine arrow medkit tourniquet rope torch horse car bike
  vehicle gear equipment
# Turns of phrase in which NAME, a word or two, is the very thing asked about.
frames:
  fr: >-
    talent/atout/don/compétence/pouvoir/sortilège NAME, le sort de NAME, que/combien fait/font/donne/apporte/coûte/vaut un/une NAME,
    bonus/malus/dégât donne/apporte/fait/inflige un/une NAME,
    portée/dégât/cadence/fiabilité/pénétration/protection/effet/vitesse/profil/caractéristique/score d un/une NAME,
    ^un/une NAME fait/a/donne/inflige/ajoute/enlève/ça … combien/quel/quelle/quoi
  en: >-
    the NAME talent/perk/feat/spell, what/bonus/penalty/damage does a/an NAME do/add/give/deal/grant,
    range/damage/penetration/protection/reliability/effect/speed/stat/radius of a/an NAME, many … does a/an NAME have/hold
# Seldom named unless the question is about them.
matters:
  # Money and goods
  - >-
    monnaie, euro, dollar, écu, pièce d'or/argent/cuivre, ~argent, ~fric, ~thune, ~vendre, ~revendre, ~boutique, ~magasin,
    ~marché noir, ~loyer, ~acheter/prix/tarif GOODS, ~acheter/prix/tarif * GOODS, ~prix/tarif/coût d/de un/une/la/l GOODS,
    ~combien/que coûte/coûtent un/une/le/la/les/l/des GOODS, ~^un/une/le/la/les/l/des GOODS … coûte/coûtent combien/cher $
    | money, coin, gold, euro, dollar, gp, ~cash, ~sell, ~shop, ~rent, ~buy/purchase GOODS, ~buy/purchase a/an/some GOODS,
    ~what/much does/do a/an/the GOODS cost, ~what/much does/do a/an/the * GOODS cost $, ~price/cost of a/an/the GOODS,
    ~much/expensive is/are/for a/an GOODS $, ~much/expensive is/are/for a/an * GOODS $
  - salaire, solde, paie mensuelle, rémunér*, ~gagne … par mois/an | salary, wage, income, ~monthly/weekly/daily pay, ~get paid
  - budget … mission/équipement, réquisition* | requisition*, ~budget … mission/equipment
  - rareté, disponibilité, ~est/sont rare | rarity, availability, ~how rare/common
  - poids, ~pèse*, ~peser, kilo, kg, encombrement, ~soulever, ~transporter | weight, ~weigh, kilo, kg, encumb*, ~how heavy, ~can … carry/lift, ~carrying capacity
  - trésor, butin | treasure, loot
  - réparer, répare, réparation, entretien, enray* | repair*, maintenance, jam
  - usure, solidité, point de structure, ~se briser/brise/casser/casse | durability, structure point, ~weapon/sword/shield/blade break
  - fabriqu*, fabrication, forger, alchimi*, concocter | crafting, forge, brew*, alchem*, ~to/i craft
  - arme/armure/épée de … qualité | quality weapon/armour/sword, craftsmanship, masterwork
  # Characters
  - xp, px, point d'expérience, ~expérience | xp, experience point, ~much experience
  - >-
    progression, mission, ~monte*/passe*/gagne*/change*/montant de/un/au niveau, ~atteindre le niveau, ~par niveau, ~entre deux/les mission/scénario/aventure
    | advancement, mission, ~level/levelling/leveling up, ~reach/gain/per … level, ~between mission/session/adventure
  - ~gagne*/reçoit/rapporte* … xp/px, ~xp/px gagne*/reçoit/rapporte* | ~earn*/award* … xp/experience, ~xp/experience … earn*/award*/worth
  - apprentissage, point d'entraînement/formation, pf, ~apprendre un/une | learning, training point, ~learn a/an/new/another
  - création, ~crée/créer … personnage/perso | creation, ~create/build/generate … character, ~roll up
  - prérequis, pré requis | prerequisite
  - classe de personnage, carrière, multiclass*, ~quelle classe | character class, career, multiclass*, ~which/what class/classes
  - race, peuple, espèce jouable | race, ancestry, species
  - alignement | alignment
  - grade, promotion, hiérarchie | promotion, promoted, hierarchy
  - âge, vieill*, sa retraite | age, ageing, aging, retire*, ~how old
  - langue, dialecte | language, dialect
  - réputation, renommée, gloire, honneur | reputation, fame, renown, honour, honor
  - point de destin/chance/héroïsme, karma, inspiration | fate/luck/hero point, karma, inspiration
  - indic, informateur | informant
  - mercenaire, familier, apprivois*, dresser un | hireling, a familiar, tame, taming, animal companion
  # Magic and the mind
  - magie, sortilège, un/du sort, sorts | magic, a/the/new spell, spells, spellcast*
  - école, grimoire, parchemin, ~sort … connaît/connus/connaître | school of, spellbook, scroll, ~spell … know/known
  - contresort, contre sort, dissipation, ~contrer un/le sort | counterspell, dispel*, ~counter … spell
  - enchant*, relique, artefact, objet/arme/épée/anneau/armure magique | enchant*, relic, artifact, artefact, magic/magical item/weapon/sword/ring/armour
  - mana | mana
  - rituel, invocation, invoquer | ritual, summon*
  - ressuscit*, résurrection | resurrect*, raise dead, raise the dead
  - malédiction | curse, cursed
  - dieu, divinité, religion, prière, miracle | god, deity, religion, prayer, miracle, worship
  - télépath*, télékin*, téléport*, divination, illusion, lévit* | telepath*, telekin*, teleport*, divination, illusion, levitat*
  - boule de feu | fireball
  - phénomène, péril, warp | phenomena, phenomenon, peril, warp
  - corruption, mutation | corruption, mutation
  - folie, santé mentale, démence, stress, phobie | insanity, sanity, madness, stress, phobia
  - peur, effroi, terreur, panique | fear, frightened, terror, panic
  - moral | morale
  # Health
  - maladie, infect*, gangrène, contagi* | disease, infect*, illness, plague
  - poison, empoisonn*, venin, antidote | poison*, venom, antidote
  - radiation, radioacti* | radiation, radioactiv*
  - dépendance, accoutumance, accro, overdose, sevrage | addict*, overdose, withdrawal
  - ivre, ivresse, bourré, saoul, alcool | drunk*, alcohol, intoxicat*
  - faim, soif, ration, nourriture, vivres | hunger, thirst, ration, food, starv*
  - fatigue, épuisement, ~fatigué | fatigue, exhaustion, ~tired
  - repos, sommeil, dormir | sleep, long/short/s rest, resting
  - >-
    convalescence, guérison naturelle, ~jour/semaine d'hôpital, ~récup*/guéri*/regagne* … par jour/semaine/nuit, ~temps/jour/semaine … guérir/cicatriser/rétablir
    | natural healing, convalesc*, ~heal/recover … per/a/each day/week/night, ~take/days/weeks to heal/mend/recover
  - soin, soign*, guéri*, rend … pv/vie | heal, healing, restore, first aid, medicine
  - saign*, hémorragie | bleed*
  - fracture, amput*, cicatrice, séquelle, membre … arraché/perdu, ~perd/perdre un bras/œil/membre | fracture, amput*, scar, lost/severed limb, ~broken arm/leg/bone/rib, ~lose/losing a/an arm/leg/eye/limb
  - prothèse, implant, bionique, cybern* | prosthe*, implant, bionic, cyber*
  - jet de sauvegarde | saving throw, death save
  - aveuglé, cécité, assourdi, ébloui | blinded, blindness, deafened, dazzled
  - pétrifi*, paralys* | petrif*, paralys*, paralyz*
  # The world
  - obscurité, ténèbres, pénombre, nocturne, infravision, ~dans le noir, ~tir*/combat*/battre de/la nuit | darkness, darkvision, night vision, dim light, ~the dark, ~at night
  - torche, lanterne, éclairage | torch, torches, lantern, flashlight
  - météo, pluie, neige, brouillard, brume, tempête, le/du vent | weather, rain, snow, fog, mist, storm, ~wind affect*, ~strong/high wind
  - fumée, fumigène | smoke
  - le/du froid, chaleur, hypothermie, canicule | the/extreme cold/heat, hypothermia, frostbite
  - incendie, brûlure, enflamm*, incendiaire, ~prend*/pris feu, ~en feu | burning, incendiary, ablaze, ~catch*/caught fire, ~on fire
  - acide, électrocut*, électricité | acid, electrocut*, electricity
  - gaz, lacrymo* | gas, pepper spray
  - nager, nage, natation, sous l'eau | swim*, underwater
  - noyade, noyer, noie, apnée, asphyxi*, suffo*, ~retenir son souffle, ~sous l'eau | drown*, suffocat*, ~hold … breath
  - une/de/la chute, ~tombe* d'un/une toit/falaise/étage | falling, a fall, fall damage
  - escalad* | climbing, ~climb a/the wall/cliff/rope
  - saut, ~sauter … loin/haut/mètre | jumping, ~far/high … jump/leap, ~long/high jump
  - terrain difficile, boue, marécage, verglas | difficult/rough terrain, mud, swamp
  - surplomb, surélevé, en hauteur, contrebas | high/higher ground, elevation
  - voyage*, ~kilomètre/km/lieue … jour | travel*, journey, overland, ~mile/kilometre … * * day
  - monture, à cheval, cavalier, cavalerie | mount, horseback, ~mounted, cavalry
  - carburant, essence, autonomie | fuel, petrol
  - accident, collision | crash, collision, ramming
  - vitesse max*/de … moto/voiture/véhicule/camion | top speed, ~fast … car/motorbike/vehicle/truck
  - siège d'une, catapulte, bataille de masse/rangée | siege, catapult, mass battle/combat
  - serrure, crochet*, cadenas, ~enfoncer/défoncer/forcer une/la porte | lockpick*, a/the lock, ~break/kick/force … door
  - piège, désamor*, une mine | trap, defus*, landmine, ~disarm … bomb
  - pirat*, hack* | hacking, hacker, ~hack a/into
  - déguis*, camouflage | disguis*, camouflage
  - discrétion, furtiv*, filature, pickpocket | stealth, sneaking, tailing, pickpocket*
  - interrogatoire, interroger, tortur* | interrogat*, tortur*
  - marchand*, négoci*, soudoyer, corrompre, pot de vin | haggl*, negotiat*, bribe*, barter*
  - sédui*, séduction, persua*, intimid* | seduc*, persua*, intimidat*
  - mandat, perquisition*, garde à vue, avocat, procès, prison, menotte* | warrant, custody, lawyer, trial, prison, jail, handcuff*
  - empreinte, adn, autopsie, balistique | fingerprint, dna, autopsy, forensic*
  # Fighting
  - critique, fumble | critical, crit, fumble
  - tenaille, flanc, ~attaqu*/frapp* … dos/derrière/revers | flank*, backstab*, ~attack*/strik* from behind
  - attaque sournoise, coup de grâce | sneak attack, coup de grace
  - surnombre, supériorité numérique, contre un seul, ~deux/trois/quatre/plusieurs contre un, un contre un | outnumber*, ganging/gang up, one against one
  - surprise, embuscade, ~par surprise | surprise*, ambush*, unaware
  - invisib* | invisib*
  - désarmer, désarmement | disarm*
  - une/la/de charge | a charge, charging
  - empoign*, lutte, saisie, saisir, ~agripp* | grappl*, grab, wrestl*
  - feint* | feint*
  - attaque d'opportunité, attaque gratuite, intercept* | opportunity attack, attack of opportunity, free attack, intercept*
  - deux/plusieurs armes/pistolets, seconde/deuxième/autre main, main non directrice, ambidext*, main faible/secondaire | two/several weapons/guns/pistols, second weapon, off hand, dual wield*, ambidext*
  - la/quelle/sa/de/grande/petite taille, gabarit | size 1/2/3/of, ~what/its/their/target/creature size
  - enray*, fiabilité | jam, jammed, misfire, reliability
  - surchauff*, le/du recul | overheat*, recoil
  - bout portant | point blank
  - enfiler, revêtir | ~put/putting on … armour/armor/mail/vest, donning
  - pénétration, perforant* | penetration, armour/armor piercing
  # Equipment with rules of its own
  - silencieux, modérateur de son | silencer, suppressor
  - lunette, viseur, point rouge, collimateur, jumelles | scope, red dot, laser/telescopic/optical/holographic/reflex sight, goggles, binoculars
  - baïonnette | bayonet
  - bipied, trépied | bipod, tripod
  - pointe creuse, traçante, dum dum, balle explosive, munition spéciale | hollow point, tracer, dum dum, special ammo/ammunition
  - lance flamme, molotov, napalm | flamethrower, flamer, molotov, napalm
  - roquette, bazooka, mortier, missile guidé, artillerie | rocket, bazooka, mortar, artillery
  - taser, flashbang, flashball, grenade assourdissante/aveuglante | taser, flashbang, stun gun/grenade
  - laser, plasma, énergétique, bolter, tronçonneu* | laser, lasgun, plasma, power sword/fist/armour, bolter, chainsword, chainsaw
  - champ de force, exosquelette | force field, exoskeleton
  - radio, drone, robot, caméra | radio, drone, robot, camera
# Often mere scenery, so they count only in the clause that asks.
props:
  - arc, flèche, carquois | bow, longbow, arrow, quiver
  - arbalète, arbalétrier | crossbow*
  - fronde, javelot, javeline, arme/couteau/hache de jet | sling, javelin, throwing knife/axe
  - hallebarde, fléau, marteau, fouet, katana | halberd, flail, hammer, warhammer, whip, pike, scythe, katana
  - hache | axe, battleaxe
  - bouclier | shield
  - mailles, plaques, harnois, armure de cuir | mail, chainmail, plate, leather
  - pistolet, fusil, arme à feu | pistol, rifle, firearm
  - mousquet, silex, arquebuse | musket, flintlock, arquebus
  - fusil à pompe, chevrotine | shotgun, buckshot
  - grenade, explosif, dynamite, bombe | grenade, explosive, dynamite, bomb
  - porte blindée, une porte, brique, béton | door, brick, concrete
  - voiture, moto, camion, véhicule | car, motorbike, truck, vehicle
  - char, tank, blindé | tank
  - bateau, navire, avion, hélico*, vaisseau | boat, ship, plane, helicopter, spaceship
  - cheval, chevaux, chien, ours | horse, dog
  - elfe, nain, halfelin, gnome | elf, elves, dwarf, dwarves, halfling, gnome
  - dragon, troll, géant, démon, vampire, zombie, mort vivant, ork | dragon, troll, giant, demon, daemon, vampire, zombie, undead, ork
  - paladin, druide, clerc, barde, prêtre, nécromancien | paladin, druid, cleric, bard, priest, necromancer
