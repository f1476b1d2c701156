# The words of what follows a ruling or comes before a stunt, written like the cues.

# A question about a thing. The thing is named after one of these.
seeking:
  opens: >-
    y a, y aurait, y avait, ya, y a|aurait t il, je vois, vois je, j apercois, je trouve, trouver, je cherche, je repere, on voit|trouve, existe t il, reste t il, en quete de, a la recherche de, je regarde s il,
    is|are there, there s|is|are, there be, i see|spot|find|notice, see|find any|a|an|some, look*|search*|hunt* for, look*|search* around for, any, got any|a, does .. have
  # Asks with no question mark, and with no "?" needed.
  plainly: y a t il, est ce, je cherche, a la recherche de, en quete de, je regarde s il, is|are there, do|can i, look*|search*|hunt* .. for
  # Says that it must be there, which also asks.
  insists: >-
    doit|devrait .. y avoir, y a|aura forcement|surement|bien|certainement|probablement|obligatoirement|quand|sans|toujours, forcement|surement|sur|parie .. y a, doit bien trainer, doit|dois .. pouvoir trouver,
    there must|should|gotta|oughta .. be, there .. got|has|have|ought|bound|sure to be, there s gotta be, theres .. be, surely|bet|sure|certainly there s|is|are, there s|is|are surely|probably|certainly|definitely|always, must|gotta be a|an|some
  # Asks when it ends a question that only names the thing.
  nearby: dans le coin|piece|salle|parages, dans les parages|environs, quelque part, par ici, ici, a portee, sous la main, qui traine*, a proximite, pres de moi, autour, around, nearby, here, anywhere, handy, at hand, within reach, lying, by any chance, par hasard
  # Not things of the scenery.
  abstract: >-
    regle*, bonus, malus, moyen, facon, chance*, jet, test, limite, difference, risque*, penalite*, modificateur*, action*, reaction*, tour, round, munition*, balle*, cartouche*, chargeur*, point*, pv, couvert, abri, ennemi*, adversaire*, monde, quelqu, quelque, quoi, combien, qui, rien, autre*, ligne, faille, faiblesse, ouverture, temps, place, assez, blesse*, renfort*, danger, probleme, cout, degat*, initiative, critique*, distance, portee, attaque*, parade, esquive, sort, sorts, allie*, temoin*, survivant*, gens, personne, option*, solution, angle, avantage, effet*, besoin, seuil, erreur, bug,
    gap*, chink*, flaw*, defaut*, rule*, penalt*, way, roll, limit, modifier*, turn, ammo, ammunition, bullet*, rounds, magazine*, hp, cover, enem*, foe*, anyone, anybody, anything, someone, something, one, other*, more, line, weak*, opening*, time, room, enough, wounded, reinforcement*, problem, cost, damage, crit*, range, attack*, parry, dodge, spell*, allies, ally, people, advantage, effect*, need, risk, idea*, advice, tip*, help, hint*, flanking, difficulty, save, reason, mistake, error

# An argument over a ruling.
arguing:
  what_if: et si, si je|j|on, et en, et avec, et sur, et contre, what if, how|what about, and if, if i, suppose, disons, say i, je peux, can|could i
  instead: plutot, a la place, au lieu, finalement, en fait, instead, rather, actually, make it|that
  only: juste, seulement, simplement, uniquement, me contente, ne .. que|qu, only, just, merely, settle for
  using: avec, utilis*, prend*, sers, vise*, cible*, fais ca|le, with, use, using, take, aim*, target*, go for, do it
  also: aussi, en plus, en meme temps, also, too, as well
  # A printed action, or a question on the rules.
  other: >-
    attaque*, attack*, charge, recharg*, reload*, bois, drink*, soign*, heal*, pare, parry, esquive, dodge, passe mon, end my, fin de|du, degain*, draw, me deplace, move to, je frappe, je tire sur, i shoot, i hit|strike,
    comment, combien, pourquoi, c est quoi, qu est ce, quel*, regle*, how does|do|many|much|is, why, what is|are|does|s, which, rules

# Added to the grammar of ../words.yaml: these too take an effort back.
grammar:
  without: skip, forget, oublie*, plus d

# The GM's edit. A key opens a part, and a value may stand alone.
keys:
  score: test, jet, caracteristique, carac, competence, score, roll, check, skill, stat
  difficulty: difficulte, diff, difficulty
  pace: cout, coute, cost, costs
  effects: effet, effets, effect, effects
  target: cible, vise, target, targets
  size: degat*, dommage*, damage
  rounds: duree, dure, pendant, duration, lasts, lasting
  risk: risque, echec, rate, risk, failure, fail, fails, miss
values:
  difficulty:
    -2: tres facile, trivial*, very easy
    -1: facile, aise*, easy
    0: normal*, moyen*, ordinaire, standard, average, ordinary, medium, moderate
    1: difficile, dur, hard, difficult, tough
    2: tres difficile|dur, ardu*, very hard|difficult|tough
    3: extreme*, extremement difficile|dur, heroique, presque|quasi impossible, extremely hard|difficult, heroic, nearly|almost impossible
  shift:
    -2: beaucoup|bien plus facile, much|far easier
    -1: plus facile|simple, moins dur|difficile, easier, less hard|difficult
    1: plus dur|difficile, moins facile, harder, tougher, more difficult
    2: beaucoup|bien plus dur|difficile, much|far harder
  pace:
    free: gratuit*, libre, free, action gratuite|libre, free action
    brief: court*, bref, breve, rapide, demi action, action simple|courte, short, brief, quick, half action
    long: long, longue, action complete|longue, tour complet|entier, tout le tour, full action|turn|round, whole turn
  size:
    1: leger*, faible*, petit*, light, low, small, minor
    2: moyen*, norma*, solide*, serieux, solid, medium, moderate
    3: lourd*, gros, ecrasant*, enorme*, eleve*, fort*, crushing, heavy, high, big, huge, massive
  risk:
    none: aucun*, sans, pas de, rien, none, no, nothing, without
    fall: chute*, tombe*, a terre, fall*, prone, trips
    hurt: bless*, brul*, mal, degat*, hurt*, injur*, burn*, damage, harm
    exposed: decouvert*, expos*, open
  uses_up:
    true: consomm*, detruit*, perdu*, use, y passe, casse*, usage unique, used up, uses .. up, consumed, destroyed, lost, spent, breaks, single use
    false: pas|non consomm*|detruit*|perdu*|use|casse*, y passe pas, intact*, reutilisable, conserve*, reste, survit, not|t used|consumed|destroyed|lost|spent, not|t used up, reusable, kept, stays, survives, remains
  effects:
    damage: degat*, blesse*, blessure, damage*, hurt*, harm*
    area: zone, area, aoe
    knock_down: renvers*, tomb*, chute, a terre, knock* .. down, knockdown, prone, trip*
    push: pouss*, repouss*, recul*, push*, shov*, knockback
    disarm: desarm*, disarm*
    blind: aveugl*, distrai*, distract*, diversion, blind*
    restrain: entrav*, immobilis*, ligot*, restrain*, entangl*
    frighten: effra*, peur, intimid*, convain*, frighten*, scare*, fear, win* over
    edge: avantage, edge, advantage
    make_cover: couvert, abri, cover
    destroy_cover: detrui*|destruction .. couvert|abri, destroy* .. cover
    hazard: danger*, piege, zone dangereuse, hazard*
    move: deplac*, mouvement, move*
    learn: appren*, information*, renseign*, learn*
    colour: couleur, aucun, cosmetique, colour, color, none, flavour, flavor
# Words that an edit may hold besides.
filler: >-
  le, la, l, les, un, une, de, d, du, a, au, en, et, c, ce, ca, est, sera, n, ne, pas, cas, si, il, elle, que, plutot, fais, fait, mets, disons, non, ok, objet, sur, avec, peu, cran*, mais, seulement,
  him, her, he, them, the, an, of, and, it, s, is, isn, be, make, that, this, on, in, if, to, instead, rather, say, object, item, prop, with, bit, step*, but, only, for
rounds: tour, tours, round, rounds, turn, turns
