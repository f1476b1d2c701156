"""Lines with a set form: table commands, ids, corrections, called dice, and the stock questions."""
