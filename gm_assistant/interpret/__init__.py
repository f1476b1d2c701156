"""A line into intents: exact commands, the offline interpreter, a model, and the policy between them."""
