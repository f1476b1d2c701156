# What the oracle's common tables leave to this system.
trades: ["forgeron[/ne] | smith", "aubergiste | innkeeper", "colporteu[r/se] | pedlar", "alchimiste | alchemist", "herboriste | herbalist",
  "pilleu[r/se] de tombes | tomb robber", "apprenti[/e] mage | apprentice mage", "chasseu[r/se] de monstres | monster hunter", "barde | bard",
  "prêtre[/sse] | priest[/ess]", "caravani[er/ère] | caravan driver", "mercenaire | mercenary", "devin[/eresse] | soothsayer", "geôli[er/ère] | jailer",
  "cartographe | mapmaker", "dresseu[r/se] de loups | wolf tamer", "contrebandi[er/ère] | smuggler", "ermite | hermit", "guérisseu[r/se] | healer",
  "graveu[r/se] de runes | rune carver"]
places: [le moulin noyé | the drowned mill, l'auberge du gué | the inn at the ford, le cercle de pierres | the stone circle,
  le marché aux sortilèges | the charm market, le temple effondré | the fallen temple, le tertre | the barrow, la carrière | the quarry,
  le village sur pilotis | the stilt village, la tour du mage | the mage's tower, le camp des charbonniers | the charcoal burners' camp,
  la source chaude | the hot spring, la crypte | the crypt, le caravansérail | the caravanserai, la mine de sel | the salt mine,
  le fort abandonné | the abandoned fort, le verger pétrifié | the petrified orchard, le champ de foire | the fairground, la forge | the smithy,
  le col | the mountain pass, la bibliothèque engloutie | the sunken library]
bands:
  - [goblin, goblin, shaman, goblin, ogre]
  - [ordinary, archer, ordinary, brute]
  - [wolf]
  - [soldier, archer, soldier]
  - [ogre, goblin, shaman]
