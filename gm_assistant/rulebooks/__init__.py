"""Rule questions: readers, passages, indexes, search and answers. `library.Library` is the way in."""
