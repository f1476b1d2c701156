"""One module for each group of routes. Their docstrings are the OpenAPI descriptions."""
