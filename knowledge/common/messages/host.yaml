help_mcp: {fr: "Servir la table à un assistant de discussion (MCP, sur stdio).", en: "Serve the table to a chat assistant (MCP, on stdio)."}
help_gm_powers:
  fr: "Laisse l'assistant annoncer des dés, corriger la partie, retoucher un arbitrage et changer les règles maison."
  en: "Let the assistant call dice, correct the game, edit a ruling and change house rules."
text_or_actions: {fr: "Donnez `text` ou `actions`, et un seul des deux.", en: "Give `text` or `actions`, and only one of them."}
