"""The adventure format: its models, its checks, and where adventures are found."""
