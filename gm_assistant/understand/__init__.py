"""Text into commands. Reading changes nothing."""
