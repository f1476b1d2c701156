training:
  fr: "Apprentissage des actions improvisées (une seule fois)"
  en: "Learning improvised actions (only once)"
