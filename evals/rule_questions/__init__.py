"""Scores rule questions. Run from the project's root: python -m evals.rule_questions"""
