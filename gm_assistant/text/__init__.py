"""French and English, one of each: words, clauses, negation, yes and no, names, slips and messages."""
