"""The table in a browser: routes that hand on what `Table` returns, and the static page that renders it."""
