"""What a language model writes for a story: adventures from a premise, and voices."""
