name: {fr: Un autre jeu, en: Another game}
summary:
  fr: "Sans moteur de combat : c'est vous qui appliquez les règles."
  en: "No combat engine: you apply the rules yourself."
