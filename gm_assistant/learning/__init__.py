"""What the offline readers learn with: one text classifier, one ranker and one store of sentence vectors.

Its modules load numpy, so whatever must start quickly imports them late.
"""
