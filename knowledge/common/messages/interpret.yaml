embedding:
  fr: "Lecture des tournures des joueurs (une seule fois)"
  en: "Reading how players put things (only once)"
training:
  fr: "Apprentissage des actions de ce système (une seule fois)"
  en: "Learning this system's actions (only once)"
