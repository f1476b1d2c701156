# The oracle's tables for a worn-out far future.
names_m: Kasimir Orrin Dax Lucan Tiber Joren Matthias Silas Anatol Corvo Ezra Hadrien Ivo Lazar Nikos Osk Radek Severin Ulric Zeno
names_f: Ilka Sabra Nyx Octavia Runa Tamsin Vesna Yara Zofia Livia Mirel Katrin Jessa Hesper Galia Freya Edda Dagny Cassia Brenna
surnames: Voss Karsk Drell Maddox Orlov Quill Rask Stroud Tarn Ulmer Vantry Wrede Yorke Zell Brandt Crake Dunmar Halder Jurek Kessim
trades: ["mécanicien[/ne] de sas | airlock mechanic", "ferrailleu[r/se] | scrap dealer", "prédicat[eur/rice] | preacher", "pilote de navette | shuttle pilot",
  "archiviste | archivist", "chirurgien[/ne] clandestin[/e] | back-room surgeon", "contrôleu[r/se] des rations | ration inspector", "déserteu[r/se] | deserter",
  "chasseu[r/se] de primes | bounty hunter", "opérat[eur/rice] radio | radio operator", "cultivat[eur/rice] d'algues | algae farmer", "foreu[r/se] | driller",
  "télépathe en fuite | runaway telepath", "passeu[r/se] | people smuggler", "armuri[er/ère] | gunsmith", "égouti[er/ère] | sewer worker",
  "hériti[er/ère] déchu[/e] | disgraced heir[/ess]", "milicien[/ne] | militia[man/woman]", "marchand[/e] d'air | air seller", "prothésiste | limb fitter"]
places: [le dock orbital | the orbital dock, la ferme d'algues | the algae farm, la fonderie | the foundry, le marché des bas niveaux | the low-level market,
  la chapelle du réacteur | the reactor chapel, l'épave | the wreck, le poste de quarantaine | the quarantine post, la cantine | the canteen,
  le puits d'aération | the air shaft, le bloc d'habitation | the housing block, la tour de relais | the relay tower, la salle des archives | the data vault,
  le terminus du monorail | the monorail terminus, la décharge | the slag dump, la serre du gouverneur | the governor's greenhouse,
  le dispensaire | the dispensary, la citerne | the cistern, le bunker scellé | the sealed bunker, l'arène clandestine | the fighting pit, la mine de glace | the ice mine]
scenery:
  - {id: table, name: {fr: la console, en: the console}, size: 2, cover: light}
  - {id: barrel, name: {fr: le fût, en: the drum, aliases: [bidon, baril, barrel]}, size: 1, cover: light, properties: [heavy]}
  - {id: brazier, name: {fr: le brûleur, en: the burner}, size: 1, cover: light, properties: [burning]}
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f}, size: 2, cover: solid, properties: [heavy]}
  - {id: cart, name: {fr: le wagonnet, en: the ore cart}, size: 2, cover: solid, properties: [heavy]}
  - {id: pillar, name: {fr: le pilier, en: the pillar}, size: 1, cover: solid, properties: [fixed]}
  - {id: chain, name: {fr: la chaîne, en: the chain}, size: 1, properties: [binding, hanging]}
  - {id: oil, name: {fr: le bidon d'huile, en: the oil can, aliases: [huile, oil]}, size: 1, properties: [slippery]}
  - {id: cable, name: {fr: le câble, en: the cable}, size: 1, properties: [binding]}
  - {id: ash, name: {fr: la cendre, en: the ash}, properties: [loose]}
  - {id: rubble, name: {fr: les gravats, en: the rubble, gender: m}, properties: [loose]}
bands:
  - [cultist, cultist, psyker, mutant]
  - [mutant, mutant, cultist]
  - [ordinary, ganger, enforcer, sniper]
  - [enforcer, ordinary, duellist]
  - [trooper, trooper, gunner]
