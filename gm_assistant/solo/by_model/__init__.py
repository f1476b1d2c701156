"""What a language model adds to a story: adventures from a premise, people's voices, and hard lines."""
