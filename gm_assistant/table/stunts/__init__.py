"""Stunts at the table: from the words to a ruling that is accepted or dropped."""
