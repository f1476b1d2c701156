"""The table between the fights of an adventure."""
