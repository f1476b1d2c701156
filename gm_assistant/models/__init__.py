"""The only place that knows of the chat model, the embedder and the reranker."""
