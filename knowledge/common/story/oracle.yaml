# The oracle's tables. An entry is "French | English"; [x/y] is a masculine and a feminine form.
# A system's story/oracle.yaml replaces those that depend on its era. The ones here suit a world of candles.
forms:
  prompt: "{action} {theme}. | {action} {theme}."
  person: "{trade} ; {trait}. Veut {want}. | {trade}; {trait}. Wants {want}."
  place: "{look} {stir} | {look} {stir}"

yes_and: [cela va plus loin que vous ne pensiez | it goes further than you thought, cela ne date pas d'hier | it has been so for a long time,
  cela saute aux yeux | it is plain for all to see, ce n'est qu'un début | that is only the start,
  une autre surprise vient avec | another surprise comes with it, vous en avez la preuve | you have proof of it]
yes_but: [cela ne durera pas | it will not last, en partie seulement | only in part, pas comme vous l'imaginiez | not the way you pictured it,
  il y a une contrepartie | there are strings attached, quelqu'un d'autre le sait | somebody else knows it, de justesse | only just]
no_and: [c'est même tout le contraire | it is quite the opposite, cela n'est pas près de changer | that is not about to change,
  quelqu'un y a veillé | somebody has seen to that, une autre de vos certitudes tombe | another of your certainties goes with it,
  il est trop tard pour y changer quoi que ce soit | it is too late to do anything about it]
no_but: [il s'en faut de peu | it is a near thing, cela pourrait changer | that could change, quelque chose en tient lieu | something else comes close,
  tout porte à le croire | it certainly looks that way, cela a été vrai | it once was so, vous apprenez autre chose | you learn something else]

actions: [cacher | hide, marchander | haggle over, réclamer | lay claim to, saboter | sabotage, escorter | escort, contrefaire | fake,
  déterrer | dig up, renier | disown, surveiller | keep watch on, racheter | buy back, brûler | burn, réparer | mend, égarer | mislay,
  fêter | celebrate, dénoncer | denounce, partager | share out, fuir | run from, convoiter | covet, enterrer | bury, retarder | hold up,
  emprunter | borrow, exhiber | show off, interdire | forbid, pleurer | mourn, troquer | trade away, défendre | stand up for,
  attendre | wait for, confisquer | seize, léguer | hand down, mettre à l'épreuve | put to the test, réveiller | stir up, étouffer | hush up,
  miser | gamble, reconnaître | recognise, remplacer | replace, traquer | track down, offrir | give away, redouter | dread,
  abandonner | walk away from, déchiffrer | make sense of]
themes: [une vieille dette | an old debt, un nom d'emprunt | a borrowed name, la dernière réserve | the last of the stores, un héritage | an inheritance,
  une promesse | a promise, un passage oublié | a forgotten way in, un témoin | a witness, une frontière | a border, un remède | a cure,
  une rumeur | a rumour, un uniforme | a uniform, une clé | a key, un enfant du pays | a local child, une trêve | a truce, un trophée | a trophy,
  une cargaison | a shipment, un aveu | a confession, une machine | a machine, un refuge | a safe place, une vocation | a calling,
  un rival | a rival, une tombe | a grave, un privilège | a privilege, une carte | a map, un mariage | a marriage, une blessure | a wound,
  un signal | a signal, une bête | an animal, un portrait | a portrait, une faveur | a favour, l'eau | the water, un rituel | a ritual,
  une liste de noms | a list of names, un otage | a hostage, une erreur de jeunesse | a youthful mistake, un chef-d'œuvre | a masterpiece,
  le pouvoir en place | those in power, une amitié | a friendship, un verdict | a verdict, la route du retour | the way home]

traits:
  - rit toujours un peu trop tard | always laughs a little too late
  - ne s'assoit jamais dos à la porte | never sits with [his/her] back to the door
  - bavard[/e] dès qu'il s'agit des autres | talkative on the subject of other people
  - compte tout à voix basse | counts everything under [his/her] breath
  - "trop bien habillé[/e] pour son état | too well dressed for [his/her] station"
  - superstitieu[x/se] jusqu'à la manie | superstitious to a fault
  - n'a pas dormi depuis trois jours | has not slept in three days
  - répond aux questions par des questions | answers questions with questions
  - d'une politesse glaciale | icily polite
  - cache une main brûlée | hides a burnt hand
  - généreu[x/se] avec le bien d'autrui | generous with other people's things
  - ment mal, et le sait | a poor liar, and knows it
  - mange sans arrêt | never stops eating
  - cite sa mère à tout propos | quotes [his/her] mother at every turn
  - sourd[/e] quand cela l'arrange | deaf when it suits [him/her]
  - n'oublie aucun visage | never forgets a face
  - fi[er/ère] d'une cicatrice dont l'histoire varie | proud of a scar whose story keeps changing
  - parle si bas qu'il faut se pencher | speaks so softly that you have to lean in
  - rancuni[er/ère] et patient[/e] | bears a grudge, patiently
  - prend des paris sur tout | will bet on anything
  - porte un deuil récent | newly in mourning
  - franc[/he] jusqu'à la grossièreté | frank to the point of rudeness
  - sursaute au moindre bruit | jumps at the least noise
  - vous appelle par un autre nom | calls you by the wrong name
  - loyal[/e] à qui ne le mérite pas | loyal to somebody who does not deserve it
  - fredonne quand [il/elle] a peur | hums when [he/she] is afraid
  - curieu[x/se] de tout, surtout de vous | curious about everything, you most of all
  - boite, mais pas toujours du même pied | limps, though not always on the same side
  - note tout dans un carnet | writes everything down
  - dou[x/ce] avec les bêtes, dur[/e] avec les gens | gentle with animals and hard on people
wants:
  - partir d'ici avant demain | to be gone by tomorrow
  - effacer une dette | to wipe out a debt
  - retrouver son frère | to find [his/her] brother
  - être pris[/e] au sérieux | to be taken seriously
  - la place de son chef | [his/her] chief's job
  - qu'on cesse de poser des questions | people to stop asking questions
  - récupérer ce qu'on lui a pris | to get back what was taken from [him/her]
  - mettre sa fille à l'abri | to get [his/her] daughter to safety
  - vendre un secret au plus offrant | to sell a secret to the highest bidder
  - se faire pardonner | to be forgiven
  - voir tomber un puissant | to see somebody powerful fall
  - un dernier gros coup | one last big score
  - savoir qui l'a dénoncé[/e] | to know who informed on [him/her]
  - faire passer un paquet sans être vu[/e] | to get a parcel through unseen
  - laver le nom de sa famille | to clear the family name
  - un remède pour un proche | a cure for somebody close
  - rompre un serment sans en payer le prix | to break an oath and not pay for it
  - que tout reste exactement comme avant | everything to stay just as it was
  - une escorte, sans dire pourquoi | an escort, and will not say why
  - prouver qu'[il/elle] avait raison | to prove that [he/she] was right
  - reconquérir un ancien amour | to win back an old love
  - entrer là où on lui refuse l'entrée | to get in where [he/she] is not allowed
  - finir l'ouvrage d'un mort | to finish a dead man's work
  - quelqu'un à qui se confier | somebody to confide in

looks:
  - Tout y a été réparé deux fois. | Everything here has been mended twice.
  - Il y fait plus froid que dehors. | It is colder here than it should be.
  - Cela sent la fumée et le linge mouillé. | It smells of smoke and wet cloth.
  - La lumière n'atteint pas les coins. | The light does not reach the corners.
  - On y devine une richesse ancienne. | There was money here once.
  - L'eau goutte quelque part. | Water drips somewhere.
  - Tout est d'une propreté suspecte. | It is all suspiciously clean.
  - Le moindre pas résonne. | Every footstep rings.
  - Un incendie a laissé sa marque. | A fire has left its mark.
  - On s'y faufile entre des piles de marchandises. | Goods are stacked on every side.
  - Des noms sont gravés partout. | Names are scratched on every surface.
  - Le vent y siffle sans arrêt. | The wind never stops whistling.
  - Des travaux ont été laissés en plan. | Building work has been left half done.
  - La chaleur colle à la peau. | The heat clings to the skin.
  - Les restes d'une fête traînent encore. | The leavings of a party still lie about.
  - D'ici, on voit venir de loin. | From here you can see anyone coming.
stirs:
  - Une dispute s'arrête net à votre arrivée. | A quarrel breaks off as you arrive.
  - Quelqu'un vient de partir en hâte. | Somebody has just left in a hurry.
  - On attend visiblement quelqu'un d'autre. | Somebody else is clearly expected.
  - Un chien ne vous quitte pas des yeux. | A dog does not take its eyes off you.
  - Une porte est gardée, sans raison apparente. | One door is guarded, for no obvious reason.
  - On décharge quelque chose à la dérobée. | Something is being unloaded on the quiet.
  - Un avis de recherche vient d'être arraché. | A wanted notice has just been torn down.
  - Il y a du sang par terre, mal essuyé. | There is blood on the ground, badly wiped.
  - Une file de gens patiente en silence. | A line of people waits in silence.
  - Quelqu'un chante, hors de vue. | Somebody is singing, out of sight.
  - Un bagage attend, sans propriétaire. | A bag sits with no owner.
  - Un enfant vous suit à distance. | A child trails you at a distance.
  - On s'apprête à fermer. | They are about to shut for the night.
  - Des coups sourds montent d'en dessous. | Dull knocks come up from below.
  - Un repas refroidit, intact. | A meal is going cold, untouched.
  - Rien ne bouge, et c'est bien le plus étrange. | Nothing stirs, which is the strangest part.

complications:
  - Quelqu'un a tout vu. | Somebody saw everything.
  - Cela prend bien plus de temps que prévu. | It takes far longer than planned.
  - Vous laissez derrière vous de quoi vous reconnaître. | You leave behind something that points to you.
  - Le chemin par lequel vous veniez n'est plus praticable. | The way you came is no longer open.
  - On vous prend pour quelqu'un d'autre. | You are taken for somebody else.
  - Un innocent va payer à votre place. | Somebody blameless is going to pay for it.
  - Le prix vient de doubler. | The price has just doubled.
  - Des pas approchent. | Footsteps are coming.
  - La lumière vient à manquer. | The light fails.
  - Un rival est passé avant vous. | A rival got there first.
  - Ce qu'on vous avait dit était faux. | What you were told was wrong.
  - Il faut l'aide de quelqu'un que vous préféreriez éviter. | You need help from somebody you would rather avoid.
  - Quelque chose de précieux se casse. | Something valuable breaks.
  - L'autorité locale s'en mêle. | The local authorities take an interest.
  - Le temps tourne à l'orage. | The weather turns foul.
  - On vous demande un service en retour, tout de suite. | A favour is asked in return, right now.
  - Un attroupement se forme. | A crowd gathers.
  - Vous trouvez ce qu'il aurait mieux valu ne pas voir. | You find something you were better off not seeing.
  - Deux urgences se présentent, et vous ne pouvez en traiter qu'une. | Two things need you at once, and you can see to only one.
  - Quelqu'un appelle à l'aide, au pire moment. | Somebody calls for help, at the worst moment.
  - Le sol n'est pas aussi solide qu'il en a l'air. | The floor is not as sound as it looks.
  - Votre nom circule déjà. | Your name is already going round.
  - Une porte se verrouille derrière vous. | A door locks behind you.
  - Un feu prend. | A fire starts.
  - On vous suit depuis un moment. | You have been followed for some time.
  - Vous venez d'offenser quelqu'un d'important. | You have just offended somebody who matters.
  - Le rendez-vous est avancé. | The meeting has been brought forward.
  - Une bête donne l'alerte. | An animal raises the alarm.
  - Il en manque la moitié. | Half of it is missing.
  - Une vieille connaissance vous reconnaît à voix haute. | An old acquaintance greets you, loudly.

# {person} is alive, {thread} is open, and {place} is known.
twists:
  - Un inconnu arrive, à bout de souffle, et vous cherche. | A stranger arrives out of breath, looking for you.
  - Un message vous parvient, destiné à un autre. | A message reaches you that was meant for somebody else.
  - Ceux qui commandaient ici ne commandent plus. | Whoever was in charge here no longer is.
  - Un objet banal se révèle très recherché. | An ordinary object turns out to be much sought after.
  - Un adversaire propose une trêve. | An opponent offers a truce.
  - Tout le monde se met à partir dans la même direction. | Everyone starts leaving in the same direction.
  - Une aide arrive d'où vous ne l'attendiez pas. | Help comes from where you least expected it.
  - Quelqu'un se fait passer pour vous. | Somebody is passing for you.
  - Un accident ouvre un passage. | An accident opens a way through.
  - Une dette de votre passé vient à échéance. | A debt from your past falls due.
  - Une récompense vient d'être promise, et attire du monde. | A reward has just been posted, and it is drawing a crowd.
  - Ce que vous preniez pour un hasard était préparé. | What you took for chance was arranged.
  - "{person} vous a menti sur un point. | {person} has lied to you on one point."
  - "{person} a besoin de vous, et vite. | {person} needs you, and soon."
  - "{person} est surveillé{person:e}. | {person} is being watched."
  - "{person} travaille pour quelqu'un d'autre. | {person} is working for somebody else."
  - "{person} vous fait parvenir un cadeau embarrassant. | {person} sends you an awkward gift."
  - "On accuse {person}, peut-être à tort. | {person} stands accused, perhaps wrongly."
  - "{person} s'apprête à partir sans prévenir. | {person} is about to leave without a word."
  - "Le passé {person:de} refait surface. | The past is catching up with {person}."
  - "{person} a pris un risque pour vous. | {person} has taken a risk for you."
  - "{person} en sait long sur « {thread} ». | {person} knows a good deal about “{thread}”."
  - "{person} a tout à perdre dans « {thread} ». | {person} has everything to lose in “{thread}”."
  - "« {thread} » : il reste moins de temps que vous ne pensiez. | “{thread}”: there is less time than you thought."
  - "« {thread} » : un indice vous tombe entre les mains. | “{thread}”: a clue falls into your hands."
  - "« {thread} » : quelqu'un d'autre est sur le coup. | “{thread}”: somebody else is on the same trail."
  - "« {thread} » : votre meilleure piste était un leurre. | “{thread}”: your best lead was a decoy."
  - "« {thread} » : on vous paierait cher pour renoncer. | “{thread}”: you would be well paid to drop it."
  - "« {thread} » : l'affaire remonte plus haut que prévu. | “{thread}”: it goes higher up than you knew."
  - "« {thread} » : la piste mène vers {place}. | “{thread}”: the trail leads to {place}."
  - "Un détail vous avait échappé : il faut revoir {place}. | You missed something: {place} needs a second look."
threads:
  - Retrouver un messager qui n'est jamais arrivé | Find a messenger who never arrived
  - Découvrir qui a mis votre tête à prix | Learn who has put a price on your head
  - Livrer un paquet scellé avant trois jours | Deliver a sealed parcel within three days
  - Comprendre pourquoi l'eau rend malade | Work out why the water is making people ill
  - Faire sortir un témoin de la ville | Get a witness out of town
  - Rendre à sa famille le bien d'un mort | Return a dead man's property to his family
  - Empêcher deux clans d'en venir aux mains | Keep two clans from coming to blows
  - Savoir où vont ceux qui disparaissent la nuit | Find out where those who vanish at night are going
  - Rembourser un créancier à bout de patience | Pay off a creditor who has run out of patience
  - Innocenter un condamné avant l'aube | Clear a condemned prisoner before dawn
  - Reprendre un registre volé | Recover a stolen ledger
  - Démasquer un faux bienfaiteur | Unmask a false benefactor
  - "Découvrir ce que cache {person} | Find out what {person} is hiding"
  - "Tirer {person} d'un mauvais pas | Get {person} out of trouble"
  - "Gagner la confiance {person:de} | Win the trust of {person}"
  - "Retrouver ce qu'on a volé {person:à} | Recover what was stolen from {person}"
  - "Savoir qui menace {person} | Learn who is threatening {person}"
  - "Tenir une promesse faite {person:à} | Keep a promise made to {person}"
  - "Apprendre qui convoite {place} | Learn who has designs on {place}"

names_m: Odo Garin Thibaut Renaud Milon Aubin Josse Lambert Foulques Evrard Colin Hugon Baudry Gaspard Anselme Tancrède Merric Osric Corvin Amaury
names_f: Aude Mahaut Perrine Sibylle Isaut Berthe Alix Ermine Guillemette Oriane Clémence Héloïse Jehanne Maud Brune Edda Rosamonde Tiphaine Linnet Odile
surnames: Varenne Corbel Malherbe Tessier Brisach Orlan Fauvel Garrec Lestrade Morvan Quesnel Rocheval Sarrat Tourmel Valcourt Dorn Harlin Kerbrat Noiret Pellerin
trades: ["forgeron[/ne] | smith", "aubergiste | innkeeper", "colporteu[r/se] | pedlar", "bateli[er/ère] | ferry[man/woman]", "herboriste | herbalist",
  "fossoyeu[r/se] | gravedigger", "scribe | scribe", "meuni[er/ère] | miller", "braconni[er/ère] | poacher", "[moine/nonne] | [monk/nun]",
  "prêteu[r/se] sur gages | pawnbroker", "mercenaire | mercenary", "berg[er/ère] | shepherd", "geôli[er/ère] | jailer", "cartographe | mapmaker",
  "saltimbanque | street player", "contrebandi[er/ère] | smuggler", "percept[eur/rice] | tax collector", "guérisseu[r/se] | healer", "noble ruiné[/e] | ruined noble"]
places: [le moulin noyé | the drowned mill, l'auberge du gué | the inn at the ford, la tannerie | the tannery, le marché couvert | the covered market,
  la chapelle en ruine | the ruined chapel, le poste de péage | the toll house, la carrière | the quarry, le quai aux grains | the grain wharf,
  la tour de guet | the watchtower, le camp des charbonniers | the charcoal burners' camp, les étuves | the bathhouse, la crypte | the crypt,
  le relais de poste | the coaching inn, la mine de sel | the salt mine, le manoir fermé | the shuttered manor, l'hospice | the almshouse,
  le champ de foire | the fairground, la forge | the smithy, le col | the mountain pass, la salle des archives | the hall of records]

# For encounters. `size` is in squares; with none, it lies about anywhere.
scenery:
  - {id: table, name: {fr: la table, en: the table}, size: 2, cover: light}
  - {id: barrel, name: {fr: le tonneau, en: the barrel}, size: 1, cover: light, properties: [heavy]}
  - {id: brazier, name: {fr: le brasero, en: the brazier}, size: 1, cover: light, properties: [burning]}
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f}, size: 2, cover: solid, properties: [heavy]}
  - {id: cart, name: {fr: la charrette, en: the cart}, size: 2, cover: solid, properties: [heavy]}
  - {id: pillar, name: {fr: le pilier, en: the pillar}, size: 1, cover: solid, properties: [fixed]}
  - {id: lantern, name: {fr: la lanterne, en: the lantern}, size: 1, properties: [burning, hanging]}
  - {id: oil, name: {fr: la jarre d'huile, en: the oil jar, aliases: [huile, oil]}, size: 1, properties: [fragile, slippery]}
  - {id: net, name: {fr: le filet, en: the net}, size: 1, properties: [binding]}
  - {id: rope, name: {fr: la corde, en: the rope}, size: 1, properties: [binding, hanging]}
  - {id: sand, name: {fr: le sable, en: the sand}, properties: [loose]}
  - {id: straw, name: {fr: la paille, en: the straw}, properties: [loose]}
  - {id: mud, name: {fr: la boue, en: the mud}, properties: [loose, slippery]}
# Who fights together, by profile, in the order that they join in.
bands: [[ordinary]]
# Whether a foe may start with part of its health gone.
wounded_foes: true
