"""Scores questions on imported books. Run from the project's root: python -m evals.book_questions"""
