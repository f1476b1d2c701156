# What tells a rule question that leans on the one before, or points at its asker. Lists of words, as in text/patterns.py.

# At the start of the line, beside the `links` of search/words.yaml.
opener: so, ok, okay, right, alors, donc, du coup, bon, d accord
# Only these make a question of a line with no question mark.
unmarked: what|how about, what if, quid, qu en est il, and if|with|without|against|for, et si|s|avec|sans|contre|pour|a
asks: what|how about, quid, quid de|du|des|d, qu en est il, qu en est il de|du|des|d, same question, meme question|chose
supposing: if, what if, even if, what happens if|when|on, when, unless, once, si, s il|ils, meme si, quand, lorsque|lorsqu, une fois que|qu
# They bring in a circumstance.
circumstance: >-
  with, without, against, for, at, on a|an|the|my|foot|horseback, in, from, to, by, while, under, after, before, during, as, even, per, using, versus, vs,
  avec, sans, contre, pour, a, au, aux, en, sur, dans, de, d, depuis, par, sous, apres, avant, pendant, meme, chez, face
indefinite: a, an, some, un, une, des
own: i, we, je, j, on, nous
subject: i, we, he, she, they, it, there, je, j, il, elle, ils, elles, on, nous, ca, cela, c
# A line that holds one of these has a verb or a question of its own.
whole: >-
  is, are, am, was, were, do, does, did, can, could, will, would, should, has, have, who, where, why, let, what s,
  est, sont, suis, ai, peut, peux, puis, faut, y, qui, pourquoi
# What was just spoken of, and what is asked of a rule.
that: it, that, this, those, ca, cela, c
workings: >-
  how long|much|many|far|often, stack*, apply, applies, work, works, count, counts, cost, costs, last, lasts, same, change, changes, too, also, either, action, include*,
  combien, cumul*, applique*, marche, fonctionne, compte, coute, dure, vaut, valable, pareil, aussi, longtemps, inclut
# Asked of a rule, even when no word points at it: "and is there a limit?".
terms: >-
  limit, limits, limited, maximum, max, minimum, a cap, exception*, restriction*, prerequisite*, cooldown, penalty, penalties, a save, saving throw, dc,
  how often, how many times, per day|turn|round|rest|fight, more than once, do|use|try|cast it|that|this again|twice, retry, redo, reroll,
  limite, limites, limitee, plafond, prerequis, malus, jet de sauvegarde, dd, combien de fois, plusieurs|deux fois, par jour|tour|round|repos|combat,
  refaire, recommencer, retenter, reessayer, reutiliser, relancer
# What is asked of one's weapon or condition, beside `workings`.
effects: >-
  hinder*, hamper*, affect*, prevent*, penal*, bonus, stop, stops, protect*, range, damage, handed, what does|do .. do, can|may i reload|shoot|fire|throw|parry|attack|move|run|dodge|fight,
  gene*, empeche*, affecte*, handicap*, malus, protege*, portee, degats, mains, effet*, que fait|font, fait quoi,
  je peux|pourrais recharger|tirer|lancer|parer|attaquer|bouger|courir|esquiver, puis je recharger|tirer|lancer|parer|attaquer|bouger|courir|esquiver
# The line is then about the scene, or said to somebody.
scene: >-
  here, now, left, around, nearby, anyone, anybody, anything, odds, chance, chances, you, your, my hp|health|turn, whose, worth,
  ici, la bas, maintenant, reste, restent, autour, quelqu un, vous, votre, vos, tu, toi, ton, ta, tes, mes pv, mon tour, ou est|sont|en
# Alone, these ask nothing of a rule.
empty: what, next, else, really, sure, me, us, quoi, ensuite, apres, puis, la, hein, vraiment, moi, serieux, hello, pardon, sorry, how, comment
