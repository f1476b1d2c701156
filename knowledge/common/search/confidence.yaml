# Log-odds that the first passage answers the question. Written by: python -m evals.rule_questions.fit
with_reranker:
  bias: 2.32
  cards: 0.22
  keywords: 2.38
  things_missed: -4.05
  ideas_not_in_book: -1.91
  reranker: 0.23
without_reranker:
  bias: 1.11
  cards: 0.14
  keywords: 3.37
  things_missed: -4.01
  ideas_not_in_book: -2.2
