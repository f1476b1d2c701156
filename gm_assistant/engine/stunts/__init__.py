"""Improvised stunts: a draft goes in, a priced ruling comes out, each system plays it in its own terms."""
