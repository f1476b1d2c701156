"""From a stunt in words to a ruling in words: drafts, arguments, things that nobody listed, precedents."""
