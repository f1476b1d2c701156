# Things that a scene may hold though nobody listed them.
# `chance` is out of 100; of two figures, the first is for a world without firearms. At 0 it is no scenery.
# `like` names the things that stand in for this one when the scene lists them.

sand: {chance: 45, properties: [loose], like: [dust, dirt], name: {fr: le sable, en: the sand, aliases: [sablon]}}
dirt: {chance: 70, properties: [loose], like: [sand, dust, mud, ballast], name: {fr: la terre, en: the dirt, aliases: [motte, soil, earth, clod, grit]}}
dust: {chance: 80, properties: [loose], like: [sand], name: {fr: la poussière, en: the dust, aliases: [plâtre, plaster, sciure, sawdust]}}
mud: {chance: 35, properties: [loose, slippery], name: {fr: la boue, en: the mud, aliases: [gadoue, fange, muck, sludge]}}
gravel: {chance: 60, properties: [loose], like: [ballast], name: {fr: le gravier, en: the gravel, aliases: [gravillon, caillou, galet, pebble]}}
stone: {chance: 75, like: [ballast], name: {fr: la pierre, en: the stone, aliases: [pavé, caillasse, rock, cobble, cobblestone]}}
boulder: {chance: 20, properties: [heavy], name: {fr: le rocher, en: the boulder, aliases: [bloc de pierre, meule, millstone]}}
rubble: {chance: 45, properties: [loose], name: {fr: les gravats, en: the rubble, gender: m, aliases: [débris, décombres, debris]}}
brick: {chance: [45, 60], name: {fr: la brique, en: the brick, aliases: [parpaing, tuile, cinder block, tile]}}
ash: {chance: [45, 25], properties: [loose], like: [brazier], name: {fr: la cendre, en: the ash, aliases: [ashes, suie, soot, cinder]}}
embers: {chance: [25, 10], properties: [burning, loose], like: [brazier, cauldron, campfire], name: {fr: les braises, en: the embers, gender: f, aliases: [charbon, tison, brandon, coal, hot coal, firebrand, brand]}}
flour: {chance: [25, 10], properties: [loose], name: {fr: la farine, en: the flour, aliases: [sac de farine, sack of flour, craie, chalk, chaux, talc]}}
salt: {chance: [20, 15], properties: [loose], name: {fr: le sel, en: the salt, aliases: [poivre, piment, épice, pepper, spice]}}
straw: {chance: [50, 10], properties: [loose], name: {fr: la paille, en: the straw, aliases: [foin, botte de foin, hay, hay bale]}}
snow: {chance: 5, properties: [loose, slippery], name: {fr: la neige, en: the snow, aliases: [boule de neige, snowball, verglas]}}
marbles: {chance: [10, 15], properties: [loose, slippery], name: {fr: les billes, en: the marbles, gender: f, aliases: [pois secs, ball bearing, dried pea]}}
nails: {chance: [35, 50], properties: [loose, sharp], name: {fr: les clous, en: the nails, gender: m, aliases: [punaise, boulon, tack, chausse trappe, caltrop]}}
glass: {chance: [20, 50], properties: [loose, sharp], name: {fr: les éclats de verre, en: the broken glass, gender: m, aliases: [tesson, verre pilé, verre brisé, shard]}}
coins: {chance: 70, properties: [loose], name: {fr: les piécettes, en: the coins, gender: f, aliases: [pièce, monnaie, bourse, purse, loose change, billet, cash, portefeuille, wallet]}}
water: {chance: 55, properties: [slippery], name: {fr: l'eau, en: the water, gender: f, aliases: [flotte, flaque, puddle]}}
oil: {chance: [35, 45], properties: [slippery], name: {fr: l'huile, en: the oil, gender: f, aliases: [graisse, suif, cambouis, grease, tallow, lamp oil, bidon d'huile]}}
fuel: {chance: [0, 25], properties: [slippery, burning], name: {fr: l'essence, en: the petrol, gender: f, aliases: [jerrican, gazole, carburant, gasoline, gas can, jerrycan, fuel, diesel]}}
tar: {chance: 15, properties: [binding], name: {fr: le goudron, en: the tar, aliases: [poix, colle, résine, mélasse, miel, glue, honey]}}
soap: {chance: [15, 20], properties: [slippery], name: {fr: le savon, en: the soap, aliases: [beurre, peau de banane, butter, banana peel]}}
paint: {chance: [10, 35], properties: [slippery], name: {fr: la peinture, en: the paint, aliases: [pot de peinture, encre, ink, paint can]}}
drink: {chance: 40, properties: [slippery], name: {fr: la boisson, en: the drink, aliases: [vin, bière, gnôle, alcool, rhum, whisky, café, soupe, wine, beer, ale, booze, liquor, coffee, soup]}}
food: {chance: 35, name: {fr: la nourriture, en: the food, aliases: [pain, pomme, jambon, saucisson, fromage, poisson, tomate, oeuf, viande, sandwich, bread, apple, ham, sausage, cheese, fish, tomato, egg, meat]}}
dung: {chance: [35, 5], properties: [loose, slippery], name: {fr: le crottin, en: the dung, aliases: [purin, bouse, manure]}}
bottle: {chance: [55, 65], properties: [fragile], name: {fr: la bouteille, en: the bottle, aliases: [flacon, fiole, canette, flask, vial]}}
mug: {chance: 45, properties: [fragile], name: {fr: la chope, en: the mug, aliases: [gobelet, tasse, pichet, cruche, carafe, tankard, cup, jug, pitcher]}}
plate: {chance: [35, 25], properties: [fragile], name: {fr: l'assiette, en: the plate, gender: f, aliases: [vaisselle, écuelle, plateau, dish, dishes, tray, platter, bowl]}}
jar: {chance: [40, 20], properties: [fragile], name: {fr: la jarre, en: the jar, aliases: [amphore, bocal, urne, poterie, pot de fleurs, urn, flowerpot]}}
window: {chance: [40, 60], properties: [fragile, fixed], name: {fr: la fenêtre, en: the window, aliases: [vitre, vitrine, vitrail, pane]}}
mirror: {chance: [10, 20], properties: [fragile], name: {fr: le miroir, en: the mirror, aliases: [rétroviseur]}}
lantern: {chance: [50, 15], properties: [burning, fragile], name: {fr: la lanterne, en: the lantern, aliases: [lampe à huile, fanal, oil lamp]}}
lamp: {chance: [30, 70], properties: [fragile], like: [lantern], name: {fr: la lampe, en: the lamp, aliases: [ampoule, néon, projecteur, plafonnier, bulb, light bulb, spotlight, floodlight]}}
flashlight: {chance: [0, 55], name: {fr: la lampe torche, en: the flashlight, aliases: [lampe de poche]}}
torch: {chance: [55, 10], properties: [burning], name: {fr: la torche, en: the torch, aliases: [flambeau]}}
candles: {chance: [45, 15], properties: [burning], name: {fr: les bougies, en: the candles, gender: f, aliases: [cierge, chandelle, candélabre, bougeoir, candlestick]}}
lighter: {chance: [40, 60], properties: [burning], name: {fr: le briquet, en: the lighter, aliases: [allumette, amadou, tinderbox, matches]}}
brazier: {chance: [20, 10], properties: [burning], name: {fr: le brasero, en: the brazier, aliases: [réchaud, stove]}}
campfire: {chance: [25, 5], properties: [burning, fixed], like: [brazier], name: {fr: le feu de camp, en: the campfire, aliases: [cheminée, âtre, foyer, flammes, fireplace, hearth, flames]}}
cauldron: {chance: [25, 5], properties: [heavy], name: {fr: le chaudron, en: the cauldron, aliases: [marmite, cooking pot, kettle]}}
pan: {chance: [25, 20], name: {fr: la poêle, en: the frying pan, aliases: [casserole, louche, pan, skillet, ladle]}}
chandelier: {chance: [20, 10], properties: [heavy, hanging], name: {fr: le lustre, en: the chandelier}}
bell: {chance: [10, 5], properties: [heavy, hanging], name: {fr: la cloche, en: the bell, aliases: [gong]}}
signboard: {chance: [25, 35], properties: [hanging], name: {fr: l'enseigne, en: the signboard, gender: f, aliases: [pancarte, panneau, sign]}}
hook: {chance: [30, 35], properties: [hanging], name: {fr: le crochet, en: the hook, aliases: [grappin, palan, poulie, treuil, hoist, pulley, winch, grappling hook]}}
beam: {chance: 55, properties: [heavy, hanging, fixed], name: {fr: la poutre, en: the beam, aliases: [poutrelle, chevron, charpente, rafter, girder]}}
rope: {chance: [60, 40], properties: [binding], name: {fr: la corde, en: the rope, aliases: [cordage, cordelette, ficelle, lasso, cord, twine]}}
chain: {chance: [35, 40], properties: [binding], name: {fr: la chaîne, en: the chain}}
cable: {chance: [5, 60], properties: [binding], name: {fr: le câble, en: the cable, aliases: [fil de fer, fil électrique, rallonge, wire, extension cord]}}
hose: {chance: [0, 25], properties: [binding], name: {fr: le tuyau d'arrosage, en: the hose, aliases: [lance à incendie, fire hose]}}
tape: {chance: [0, 35], properties: [binding], name: {fr: le ruban adhésif, en: the duct tape, aliases: [scotch, chatterton, tape, serflex, zip tie]}}
handcuffs: {chance: [5, 40], properties: [binding], name: {fr: les menottes, en: the handcuffs, gender: f, aliases: [cuffs, manacles, shackles]}}
net: {chance: [20, 10], properties: [binding], name: {fr: le filet, en: the net, aliases: [fishing net]}}
belt: {chance: 90, properties: [binding], name: {fr: la ceinture, en: the belt, aliases: [ceinturon, sangle, lanière, lacet, bretelle, strap, shoelace, lace]}}
scarf: {chance: 70, properties: [binding], name: {fr: l'écharpe, en: the scarf, gender: f, aliases: [foulard, chiffon, mouchoir, torchon, rag, handkerchief, towel]}}
jacket: {chance: 90, properties: [binding], name: {fr: la veste, en: the jacket, aliases: [blouson, chemise, tunique, shirt, tunic]}}
tarp: {chance: 50, properties: [binding], name: {fr: la bâche, en: the tarp, aliases: [toile, couverture de laine, drap, nappe, tarpaulin, canvas, blanket, sheet, tablecloth]}}
curtain: {chance: [30, 25], properties: [binding, hanging], name: {fr: le rideau, en: the curtain, aliases: [tenture, tapisserie, bannière, drapeau, drape, tapestry, banner, flag]}}
rug: {chance: 25, properties: [binding], name: {fr: le tapis, en: the rug, aliases: [paillasson, carpet, mat]}}
sack: {chance: 65, properties: [binding], name: {fr: le sac, en: the sack, aliases: [besace, sacoche, sac à dos, bag, backpack, satchel]}}
sandbag: {chance: 25, properties: [heavy], name: {fr: le sac de sable, en: the sandbag, aliases: [sac de ciment, sac de grain, sack of grain]}}
hat: {chance: 60, name: {fr: le chapeau, en: the hat, aliases: [casquette, bonnet, cap]}}
boot: {chance: 95, name: {fr: la botte, en: the boot, aliases: [chaussure, godasse, soulier, shoe]}}
table: {chance: 50, properties: [heavy], name: {fr: la table, en: the table, aliases: [bureau, établi, tréteau, desk, workbench]}}
chair: {chance: 55, name: {fr: la chaise, en: the chair, aliases: [tabouret, fauteuil, siège, stool, armchair]}}
pew: {chance: 40, properties: [heavy], name: {fr: le banc, en: the bench, aliases: [banquette, canapé, pew, sofa, couch]}}
shelf: {chance: [40, 50], properties: [heavy], name: {fr: l'étagère, en: the shelf, gender: f, aliases: [rayonnage, bibliothèque, râtelier, shelves, shelving, bookcase, bookshelf, rack]}}
cupboard: {chance: [30, 35], properties: [heavy], name: {fr: l'armoire, en: the cupboard, gender: f, aliases: [buffet, commode, casier, frigo, meuble, wardrobe, cabinet, locker, fridge, furniture]}}
trunk: {chance: 25, properties: [heavy], name: {fr: la malle, en: the trunk, aliases: [coffre, valise, suitcase]}}
counter: {chance: 20, properties: [heavy, fixed], name: {fr: le comptoir, en: the counter, aliases: [étal, stall]}}
crates: {chance: 60, properties: [heavy], name: {fr: la caisse, en: the crate, aliases: [cageot, carton, boîte, box, boxes]}}
barrel: {chance: [50, 40], properties: [heavy], name: {fr: le tonneau, en: the barrel, aliases: [baril, fût, barrique, tonnelet, bidon, cask, keg]}}
bucket: {chance: 60, name: {fr: le seau, en: the bucket, aliases: [baquet, bassine, panier, pail, tub, basket]}}
bin: {chance: [5, 60], properties: [heavy], name: {fr: la poubelle, en: the bin, aliases: [benne, trash can, garbage can, dumpster, dustbin]}}
pallet: {chance: [0, 50], properties: [heavy], name: {fr: la palette, en: the pallet}}
tyre: {chance: [15, 35], name: {fr: le pneu, en: the tyre, aliases: [roue, wheel]}}
cart: {chance: [35, 25], properties: [heavy], name: {fr: la charrette, en: the cart, aliases: [chariot, brouette, carriole, caddie, wheelbarrow, wagon, trolley]}}
car: {chance: [0, 35], properties: [heavy, fixed], like: [van], name: {fr: la voiture, en: the car, aliases: [bagnole, camion, moto, truck, motorbike]}}
extinguisher: {chance: [0, 55], properties: [loose], name: {fr: l'extincteur, en: the fire extinguisher, gender: m, aliases: [extinguisher]}}
gas_bottle: {chance: [0, 15], properties: [heavy, burning], name: {fr: la bonbonne de gaz, en: the gas cylinder, aliases: [bonbonne, bouteille de gaz, propane tank, gas tank]}}
pipe: {chance: [10, 60], name: {fr: le tuyau, en: the pipe, aliases: [conduite, canalisation, barre de fer, iron bar, steam pipe]}}
tool: {chance: [50, 55], name: {fr: l'outil, en: the tool, gender: m, aliases: [pied de biche, clé à molette, pelle, pioche, maillet, tisonnier, démonte-pneu, cric, tyre iron, tire iron, crowbar, wrench, shovel, spade, mallet, poker]}}
pitchfork: {chance: [30, 5], properties: [sharp], name: {fr: la fourche, en: the pitchfork, aliases: [râteau, rake]}}
broom: {chance: 45, name: {fr: le balai, en: the broom, aliases: [serpillière, mop]}}
stick: {chance: [65, 45], name: {fr: le bâton, en: the stick, aliases: [branche, perche, bûche, bout de bois, branch, pole, log]}}
plank: {chance: 60, name: {fr: la planche, en: the plank, aliases: [madrier, board]}}
ladder: {chance: [35, 40], name: {fr: l'échelle, en: the ladder, gender: f, aliases: [escabeau, stepladder]}}
scaffold: {chance: [20, 30], properties: [fixed], name: {fr: l'échafaudage, en: the scaffolding, gender: m, aliases: [passerelle, balcon, mezzanine, catwalk, balcony, scaffold]}}
stairs: {chance: 40, properties: [fixed], name: {fr: l'escalier, en: the stairs, gender: m, aliases: [staircase, stair]}}
railing: {chance: [35, 45], properties: [fixed], name: {fr: la rambarde, en: the railing, aliases: [rampe, balustrade, barrière, clôture, banister, fence]}}
wall: {chance: 95, properties: [fixed], name: {fr: le mur, en: the wall, aliases: [paroi, muret, cloison]}}
pillar: {chance: 50, properties: [fixed], name: {fr: le pilier, en: the pillar, aliases: [colonne, poteau, lampadaire, column, post]}}
door: {chance: 65, like: [gate], name: {fr: la porte, en: the door, aliases: [portière, volet, trappe, shutter, trapdoor]}}
tree: {chance: [30, 20], properties: [fixed], name: {fr: l'arbre, en: the tree, gender: m, aliases: [buisson, bush]}}
pit: {chance: 15, properties: [fixed], name: {fr: la fosse, en: the pit, aliases: [fossé, trou, puits, ravin, ditch]}}
statue: {chance: [12, 8], properties: [heavy], name: {fr: la statue, en: the statue, aliases: [buste, idole, enclume, anvil, idol]}}
book: {chance: [20, 35], name: {fr: le livre, en: the book, aliases: [registre, bouquin, ledger]}}
bone: {chance: [20, 5], name: {fr: l'os, en: the bone, gender: m, aliases: [ossement]}}
phone: {chance: [0, 80], name: {fr: le téléphone, en: the phone, aliases: [portable, smartphone, radio, talkie, walkie]}}
weapon: {chance: 0, name: {fr: l'arme, en: the weapon, gender: f, aliases: [épée, hache, arc, arbalète, hallebarde, javelot, dague, sword, axe, crossbow, spear, halberd, dagger, katana]}}
firearm: {chance: 0, name: {fr: l'arme à feu, en: the firearm, gender: f, aliases: [pistolet, fusil, revolver, mitrailleuse, bazooka, lance roquette, lance flamme, canon, gun, pistol, rifle, shotgun, rocket launcher, flamethrower, cannon, sabre laser, lightsaber]}}
explosive: {chance: 0, name: {fr: l'explosif, en: the explosive, gender: m, aliases: [bombe, grenade, dynamite, c4, poudre à canon, baril de poudre, missile, bomb, tnt, gunpowder, powder keg, nuke, land mine]}}
poison: {chance: 0, name: {fr: le poison, en: the poison, aliases: [acide, venin, acid, venom]}}
treasure: {chance: 0, name: {fr: le trésor, en: the treasure, aliases: [lingot, diamant, joyau, bijou, pièce d'or, gold, gem, jewel, diamond]}}
magic: {chance: 0, name: {fr: l'objet magique, en: the magic item, gender: m, aliases: [baguette magique, anneau magique, épée magique, potion, parchemin, amulette, artefact, grimoire, wand, magic ring, magic sword, scroll, amulet, artifact]}}
war_machine: {chance: 0, name: {fr: l'engin de guerre, en: the war machine, gender: m, aliases: [char, char d'assaut, tank, hélicoptère, hélico, catapulte, baliste, avion, helicopter, catapult, ballista, jetpack, fighter jet]}}
