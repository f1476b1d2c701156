# The words by which the parts of an imported book are told. Case and accents do not count.
tables:
  # What opens a caption, as in "Table 3: Storms".
  caption: [table, tableau, tab]
  # After a number, in a table's first column.
  and_more: ["+", or more, or higher, or above, or over, or better, and more, and up, and above, and over, ou plus, et plus, et +, ou +, et au-dela]
  and_less: ["-", or less, or lower, or below, or under, or fewer, and less, and below, and under, ou moins, et moins, et -, ou -]
  ordinal: [st, nd, rd, th, e, er, re, ere, eme, nde]
  # Before a number.
  up_to: [up to, "jusqu'a", "<=", "≤"]
  from: [">=", "≥"]
  under: [less than, under, below, moins de, "<"]
  over: [more than, over, above, plus de, ">"]
  level: [level, niveau, lvl, niv]
  # Between two numbers.
  to: ["-", to, a, or, ou]
  # A column or an introduction with one of these words is about a roll.
  roll: [roll, rolls, die, dice, result, random, randomly, jet, jetez, lancez, lancer, tirez, tirage, resultat, hasard, aleatoire, aleatoires, "#"]
