keywords: {bias: -3, asked: 4, said: 4, best_shared: 1, best_missed: -1}
keywords+cosine: {bias: -5, asked: 3, said: 3, best_shared: 1, best_missed: -1, cosine: 5}
keywords+cosine+reranker: {bias: -4, asked: 3, said: 3, best_shared: 1, best_missed: -1, cosine: 4, reranker: 0.3}
