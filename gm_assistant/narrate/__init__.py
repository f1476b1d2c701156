"""Events into words: the exact report of what the engine did, and prose."""
