# Log-odds that the first passage answers the question. Written by: python -m evals.rule_questions.fit
with_reranker:
  bias: 2.28
  cards: 0.23
  keywords: 2.4
  things_missed: -4.06
  ideas_not_in_book: -1.89
  reranker: 0.22
without_reranker:
  bias: 1.09
  cards: 0.14
  keywords: 3.41
  things_missed: -4.01
  ideas_not_in_book: -2.15
