# Log-odds that a house rule bears on a question. Written by: python -m evals.house_rules --fit
with_embedder:
  bias: -4.4
  asked: 0.57
  said: 3.9
  new_word: 2.88
  all_shared: 1.16
  same_entries: 3.93
  same_topic: 2.66
  cosine: 2.29
without_embedder:
  bias: -3.88
  asked: 0.8
  said: 4.27
  new_word: 2.88
  all_shared: 1.37
  same_entries: 4.07
  same_topic: 2.79
