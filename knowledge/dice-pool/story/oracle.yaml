# The oracle's tables for the present day.
names_m: Karim Julien Marco Yann Samir Thierry Lucas Dimitri Paulo Moussa Franck Hugo Mehdi Serge Victor Anton Bruno Elias Tom Rémi
names_f: Nadia Claire Inès Sonia Maud Fatou Léa Irina Carole Yasmine Agnès Lucie Mei Sandra Eva Salomé Nora Odile Manon Rita
surnames: Benali Marchetti Kowalski Lemaire Nguyen Ferreira Traoré Vidal Rossi Keller Haddad Perrin Novak Garnier Costa Weiss Lacroix Okafor Sabatier Ortega
trades: ["garagiste | mechanic", "infirmi[er/ère] de nuit | night nurse", "journaliste | reporter", "avocat[/e] | lawyer", "[chauffeur/conductrice] de taxi | taxi driver",
  "receleu[r/se] | fence", "vigile | security guard", "comptable | accountant", "serveu[r/se] | bartender", "douani[er/ère] | customs officer",
  "médecin légiste | pathologist", "livreu[r/se] | courier", "élu[/e] municipal[/e] | town councillor", "ancien[/ne] flic | former cop", "serruri[er/ère] | locksmith",
  "informaticien[/ne] | IT technician", "concierge | caretaker", "promot[eur/rice] | property developer", "gruti[er/ère] | crane operator", "indic | informant"]
places: [le parking souterrain | the underground car park, la laverie | the launderette, le terminal à conteneurs | the container terminal, le motel | the motel,
  la casse | the scrapyard, la boîte de nuit | the nightclub, le chantier | the building site, la morgue | the morgue, la station-service | the petrol station,
  la gare de triage | the rail yard, la salle de boxe | the boxing gym, le marché de gros | the wholesale market, la villa | the villa,
  la piscine fermée | the disused pool, le garde-meuble | the storage depot, la péniche | the houseboat, le commissariat | the police station,
  la clinique privée | the private clinic, le toit de la tour | the tower roof, le bar des docks | the dockside bar]
scenery:
  - {id: table, name: {fr: l'établi, en: the workbench, gender: m}, size: 2, cover: light}
  - {id: barrel, name: {fr: le fût, en: the drum, aliases: [bidon, baril, barrel]}, size: 1, cover: solid, properties: [heavy]}
  - {id: car, name: {fr: la voiture, en: the car}, size: 2, cover: solid, properties: [heavy, fixed]}
  - {id: crates, name: {fr: les caisses, en: the crates, gender: f}, size: 2, cover: light, properties: [heavy]}
  - {id: bin, name: {fr: la benne, en: the skip, aliases: [poubelle, dumpster]}, size: 2, cover: solid, properties: [heavy]}
  - {id: pillar, name: {fr: le pilier, en: the pillar}, size: 1, cover: solid, properties: [fixed]}
  - {id: lamp, name: {fr: le projecteur, en: the floodlight}, size: 1, properties: [fragile, hanging]}
  - {id: oil, name: {fr: le bidon d'huile, en: the oil can, aliases: [huile, oil]}, size: 1, properties: [slippery]}
  - {id: tarp, name: {fr: la bâche, en: the tarp}, size: 1, properties: [binding]}
  - {id: gravel, name: {fr: le gravier, en: the gravel}, properties: [loose]}
  - {id: glass, name: {fr: le verre brisé, en: the broken glass}, properties: [loose, sharp]}
bands:
  - [henchman, henchman, robber, henchman, mercenary]
  - [lookout, driver, robber, robber]
  - [bruiser, henchman, ordinary, ordinary]
  - [ordinary, henchman, bruiser, mercenary]
  - [mercenary, henchman, marksman]
# Health here is blood, and losing it takes a located wound.
wounded_foes: false
# What makes a foe frail, in place of half its health.
frail: {role: extra}
