"""French and English: messages, grammar and text folding."""
